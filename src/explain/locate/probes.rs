//! The few inputs that edits are screened on, in the order that throws most out soonest.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;

use super::{Deadline, EditRequest};
use crate::cases::Data;
use crate::judge::{CaseCache, Judge};
use crate::run::Run;
use crate::task::Judged;
use crate::verdict::Verdict;

/// The bytes of an input that costs little more than starting the program.
const SMALL: usize = 3000;
const MOST_SMALL: usize = 30;
/// A suite has its small cases first, so the look for them ends after this many others.
const MOST_PASSED_OVER: usize = 6;
/// So many small ones come before a failing input that is large.
const FIRST_FEW: usize = 5;

pub struct Probe {
    pub data: Data,
    /// As the program gets it.
    pub input: Vec<u8>,
    /// What the unedited program took on a large one, if it ended by itself.
    pub usual_time: Duration,
    /// How many edits it has thrown out.
    rejections: AtomicUsize,
    /// The check of each short output that has been seen, as many edits print the same.
    checked: Mutex<HashMap<Vec<u8>, bool>>,
}

impl Probe {
    fn new(judge: &Judge, data: Data, usual_time: Duration) -> Result<Self> {
        Ok(Self {
            input: judge.program.input(&data.input)?.into_owned(),
            usual_time: if data.input.len() > SMALL { usual_time } else { Duration::ZERO },
            data,
            rejections: 0.into(),
            checked: Mutex::default(),
        })
    }

    fn of_failure(judge: &Judge, failure: &Judged) -> Result<Self> {
        let Judged { data, judgement } = failure;
        let has_ended = judgement.verdict.blames_output();
        Self::new(
            judge,
            data.clone(),
            if has_ended { judgement.run.usage.cpu } else { Duration::ZERO },
        )
    }

    pub fn is_small(&self) -> bool {
        self.data.input.len() <= SMALL
    }

    pub fn output_limit(&self) -> u64 {
        4 * (self.data.answer.len() + self.data.input.len()) as u64 + (16 << 10)
    }

    /// Whether the output of a run that ended well is right.
    pub fn accepts(&self, judge: &Judge, run: Run) -> Result<bool> {
        let output = judge.program.finish(run)?.stdout;
        let checked = || self.checked.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&known) = checked().get(&output) {
            return Ok(known);
        }
        let is_right = judge.task.check(&self.data, &output)?.verdict == Verdict::Accepted;
        if output.len() <= SMALL {
            checked().insert(output, is_right);
        }
        Ok(is_right)
    }

    pub fn count_rejection(&self) {
        self.rejections.fetch_add(1, Ordering::Relaxed);
    }
}

pub struct Probes {
    /// The counterexample, the case that it came from, and those that a confirmation failed on.
    failing: Vec<Probe>,
    others: Vec<Probe>,
}

/// Groups of probes. An edit meets a group only if it has passed those before.
pub struct Stages<'p> {
    pub cheap: Vec<Vec<&'p Probe>>,
    pub dear: Vec<Vec<&'p Probe>>,
}

impl Probes {
    pub(super) fn gather(
        request: &EditRequest,
        suite: &CaseCache,
        deadline: Deadline,
    ) -> Result<Self> {
        let judge = request.judge;
        let counterexample =
            request.counterexample.filter(|one| one.data.input != request.failure.data.input);
        let failing = counterexample.into_iter().chain([request.failure]);
        let failing = failing.map(|one| Probe::of_failure(judge, one)).collect::<Result<_>>()?;
        let mut probes = Self { failing, others: Vec::new() };
        let mut passed_over = 0;
        for (index, case) in suite.cases().iter().enumerate() {
            deadline.check()?;
            let data = suite.get(index)?;
            if data.input.len() > SMALL {
                passed_over += 1;
            } else if data.input != request.failure.data.input {
                let probe = Probe::new(judge, data, Duration::ZERO)?;
                let outcome = request.outcomes.iter().find(|outcome| outcome.name == case.name);
                if outcome.is_some_and(|outcome| outcome.verdict.is_failure()) {
                    probe.count_rejection();
                }
                probes.others.push(probe);
            }
            if passed_over == MOST_PASSED_OVER || probes.others.len() == MOST_SMALL {
                break;
            }
        }
        Ok(probes)
    }

    /// Adds a case that an edit failed after it had passed all of these.
    pub fn learn(&mut self, judge: &Judge, data: Data, usual_time: Duration) -> Result<()> {
        if self.failing.iter().chain(&self.others).all(|probe| probe.data.input != data.input) {
            self.failing.push(Probe::new(judge, data, usual_time)?);
        }
        Ok(())
    }

    /// The inputs that are known to have shown a fault.
    pub fn failing(&self) -> impl Iterator<Item = &Data> {
        self.failing.iter().map(|probe| &probe.data)
    }

    pub fn stages(&self) -> Stages<'_> {
        let mut others: Vec<&Probe> = self.others.iter().collect();
        others.sort_by_key(|probe| {
            std::cmp::Reverse((probe.rejections.load(Ordering::Relaxed), probe.input.len()))
        });
        let (mut small, large): (Vec<&Probe>, Vec<&Probe>) =
            self.failing.iter().partition(|probe| probe.is_small());
        small.extend(others);
        let (first_few, rest) = small.split_at(FIRST_FEW.min(small.len()));
        let (first, next) = first_few.split_at(1.min(first_few.len()));
        let mut cheap = vec![first.to_vec(), next.to_vec()];
        let mut dear: Vec<Vec<&Probe>> = large.into_iter().map(|probe| vec![probe]).collect();
        // Where only a large input shows the fault, that comes before the other small ones.
        let place_of_rest = if self.failing[0].is_small() { 0 } else { 1 };
        dear.insert(place_of_rest, rest.to_vec());
        cheap.retain(|stage| !stage.is_empty());
        dear.retain(|stage| !stage.is_empty());
        Stages { cheap, dear }
    }
}
