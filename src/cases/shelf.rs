//! Makes each case once, when it is first wanted, and keeps it for every submission.
//!
//! Large inputs are kept in one nameless temporary file, so memory does not grow with the suite.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use gridjudge_checker::Problem;

use super::{Case, Data};
use crate::exit::Fault;
use crate::{parallel, text};

const LARGEST_IN_MEMORY: usize = 16 << 10;
const NO_ROOM: Fault =
    Fault("cannot keep the cases in the temporary folder; free space there, or set TMPDIR");

pub struct Shelf<'a> {
    problem: &'a Problem,
    cases: &'a [Case],
    slots: Vec<Mutex<Option<Slot>>>,
    /// The file, once it is needed, and its length.
    spool: Mutex<Option<(File, u64)>>,
}

struct Slot {
    /// With an empty input, if that is spooled.
    data: Data,
    /// The input's offset and length in the spool.
    spooled: Option<(u64, usize)>,
    sha256: String,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Shelf<'a> {
    pub fn new(problem: &'a Problem, cases: &'a [Case]) -> Self {
        let slots = cases.iter().map(|_| Mutex::default()).collect();
        Self { problem, cases, slots, spool: Mutex::default() }
    }

    pub fn cases(&self) -> &'a [Case] {
        self.cases
    }

    pub fn get(&self, index: usize) -> Result<Data> {
        let mut slot = lock(&self.slots[index]);
        let Some(Slot { data, spooled, .. }) = &*slot else {
            let data = self.cases[index].data(self.problem)?;
            *slot = Some(self.keep(&data)?);
            return Ok(data);
        };
        let mut data = data.clone();
        if let (Some((offset, len)), Some((file, _))) = (*spooled, &*lock(&self.spool)) {
            data.input.resize(len, 0);
            file.read_exact_at(&mut data.input, offset).context(NO_ROOM)?;
        }
        Ok(data)
    }

    fn keep(&self, data: &Data) -> Result<Slot> {
        let sha256 = text::sha256(&data.input);
        if data.input.len() <= LARGEST_IN_MEMORY {
            return Ok(Slot { data: data.clone(), spooled: None, sha256 });
        }
        let mut spool = lock(&self.spool);
        let (file, end) = match &mut *spool {
            Some(spool) => spool,
            none => none.insert((tempfile::tempfile().context(NO_ROOM)?, 0)),
        };
        file.write_all_at(&data.input, *end).context(NO_ROOM)?;
        let spooled = Some((*end, data.input.len()));
        *end += data.input.len() as u64;
        Ok(Slot { data: Data { input: Vec::new(), answer: data.answer.clone() }, spooled, sha256 })
    }

    /// One hash of every case's name and input. Makes the cases that are not made yet.
    pub fn hash(&self, jobs: usize) -> Result<String> {
        let line = |index: usize| loop {
            if let Some(slot) = &*lock(&self.slots[index]) {
                return Ok(format!("{}  {}\n", slot.sha256, self.cases[index].name));
            }
            self.get(index)?;
        };
        Ok(text::sha256(parallel::map(jobs, 0..self.cases.len(), line)?.concat()))
    }
}
