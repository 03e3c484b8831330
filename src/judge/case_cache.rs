//! Makes each case once, when it is first wanted, and keeps it for every submission.
//!
//! Large inputs and answers are kept in one nameless temporary file, so memory does not grow with
//! the suite.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};

use crate::cases::{Data, TestCase};
use crate::exit::Fault;
use crate::task::Task;
use crate::{parallel, text};

const LARGEST_IN_MEMORY: usize = 16 << 10;
const NO_ROOM: Fault =
    Fault("cannot keep the cases in the temporary folder; free space there, or set TMPDIR");

pub struct CaseCache<'a> {
    task: &'a dyn Task,
    cases: &'a [TestCase],
    slots: Vec<Mutex<Option<Slot>>>,
    /// Made once it is needed.
    spool: Mutex<Option<Spool>>,
}

struct Slot {
    input: Kept,
    answer: Kept,
    flags: Vec<String>,
}

enum Kept {
    InMemory(Vec<u8>),
    Spooled { offset: u64, len: usize },
}

struct Spool {
    file: File,
    len: u64,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> CaseCache<'a> {
    pub fn new(task: &'a dyn Task, cases: &'a [TestCase]) -> Self {
        let slots = cases.iter().map(|_| Mutex::default()).collect();
        Self { task, cases, slots, spool: Mutex::default() }
    }

    pub fn cases(&self) -> &'a [TestCase] {
        self.cases
    }

    pub fn get(&self, index: usize) -> Result<Data> {
        let mut slot = lock(&self.slots[index]);
        if let Some(Slot { input, answer, flags }) = &*slot {
            return Ok(Data {
                input: self.bytes(input)?,
                answer: self.bytes(answer)?,
                flags: flags.clone(),
            });
        }
        let data = self.task.data(&self.cases[index])?;
        *slot = Some(Slot {
            input: self.keep(&data.input)?,
            answer: self.keep(&data.answer)?,
            flags: data.flags.clone(),
        });
        Ok(data)
    }

    fn keep(&self, bytes: &[u8]) -> Result<Kept> {
        if bytes.len() <= LARGEST_IN_MEMORY {
            return Ok(Kept::InMemory(bytes.to_vec()));
        }
        let mut spool = lock(&self.spool);
        let spool = match &mut *spool {
            Some(spool) => spool,
            none => none.insert(Spool { file: tempfile::tempfile().context(NO_ROOM)?, len: 0 }),
        };
        let offset = spool.len;
        spool.file.write_all_at(bytes, offset).context(NO_ROOM)?;
        spool.len += bytes.len() as u64;
        Ok(Kept::Spooled { offset, len: bytes.len() })
    }

    fn bytes(&self, kept: &Kept) -> Result<Vec<u8>> {
        match *kept {
            Kept::InMemory(ref bytes) => Ok(bytes.clone()),
            Kept::Spooled { offset, len } => {
                let mut bytes = vec![0; len];
                let spool = lock(&self.spool);
                spool
                    .as_ref()
                    .context(NO_ROOM)?
                    .file
                    .read_exact_at(&mut bytes, offset)
                    .context(NO_ROOM)?;
                Ok(bytes)
            }
        }
    }

    /// Makes the cases that are not made yet.
    pub fn fill(&self, jobs: usize) -> Result<()> {
        parallel::map(jobs, 0..self.cases.len(), |index| self.get(index).map(drop)).map(drop)
    }

    /// One hash of every case's name and input.
    pub fn hash(&self, jobs: usize) -> Result<String> {
        let line = |index: usize| {
            Ok(format!("{}  {}\n", text::sha256(self.get(index)?.input), self.cases[index].name))
        };
        Ok(text::sha256(parallel::map(jobs, 0..self.cases.len(), line)?.concat()))
    }
}
