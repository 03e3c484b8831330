//! The submission as a task may question it while shrinking: within an effort, and until an error.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::Judged;
use crate::cases::Data;
use crate::exit::Interrupted;
use crate::run::{TooBusy, interrupt};
use crate::verdict::Judgement;

/// Runs the submission on one input, unless the test that it is given says to give up.
pub type RunOnce<'a> = dyn FnMut(&Data, &dyn Fn() -> bool) -> Result<Judgement> + 'a;

pub struct Trials<'a> {
    run_once: &'a mut RunOnce<'a>,
    effort: Duration,
    /// Of the whole effort.
    end: Instant,
    /// Of the present step.
    deadline: Instant,
    /// Whether a run got too little of the machine, after which nothing more is asked.
    is_starved: bool,
    /// An error of ours, after which nothing more is asked.
    error: Option<anyhow::Error>,
}

impl<'a> Trials<'a> {
    pub fn new(effort: Duration, run_once: &'a mut RunOnce<'a>) -> Self {
        let end = Instant::now() + effort;
        Self { run_once, effort, end, deadline: end, is_starved: false, error: None }
    }

    /// Gives the next step this share of the effort that is left.
    pub fn allow(&mut self, share: f64) {
        let now = Instant::now();
        self.deadline = now + self.end.saturating_duration_since(now).mul_f64(share);
    }

    /// Does work that is not part of the effort.
    pub fn without_counting(&mut self, work: impl FnOnce()) {
        let started = Instant::now();
        work();
        self.end += started.elapsed();
        self.deadline += started.elapsed();
    }

    /// Whether the present step must end.
    pub fn is_spent(&self) -> bool {
        self.has_stopped() || is_over(self.deadline)
    }

    /// Fails with [`Interrupted`] once the step's time is up.
    pub fn run(&mut self, data: &Data) -> Result<Judgement> {
        ensure!(!self.is_spent(), Interrupted);
        let deadline = self.deadline;
        (self.run_once)(data, &|| is_over(deadline))
    }

    /// Whether one more run ends as `earlier` did. It has no deadline, but is not made with no effort.
    pub fn repeats(&mut self, earlier: &Judged) -> Option<bool> {
        if self.has_stopped() || self.effort.is_zero() {
            return None;
        }
        let again = (self.run_once)(&earlier.data, &interrupt::requested);
        let again = self.keep_error(again)?;
        Some(
            again.verdict == earlier.judgement.verdict
                && again.run.stdout == earlier.judgement.run.stdout,
        )
    }

    /// A run that was given up is no error. Nor is a busy machine, which only uses up the effort.
    pub fn keep_error<T>(&mut self, result: Result<T>) -> Option<T> {
        match result {
            Ok(value) => return Some(value),
            Err(error) if error.is::<Interrupted>() => {}
            Err(error) if error.is::<TooBusy>() => self.is_starved = true,
            Err(error) => self.error = self.error.take().or(Some(error)),
        }
        None
    }

    /// The error that cut the work short, if one did.
    pub fn into_error(self) -> Option<anyhow::Error> {
        self.error
    }

    fn has_stopped(&self) -> bool {
        self.error.is_some() || self.is_starved
    }
}

fn is_over(deadline: Instant) -> bool {
    interrupt::requested() || Instant::now() >= deadline
}
