//! Times one program on many inputs, and keeps the worst.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::cases::{Data, TestCase};
use crate::judge::{CaseCache, Judge, Worker};
use crate::parallel;
use crate::run::interrupt;
use crate::task::heavy::{HeavyDraw, HeavyInput};
use crate::verdict::Verdict;

/// So many of the slowest inputs are timed again, since noise may have put one in front.
const MOST_KEPT: usize = 3;
/// How many more times each of those is run.
const REPEATS: usize = 2;

/// An input, and how a program fared on it.
#[derive(Clone)]
pub struct Timed {
    pub case: TestCase,
    pub data: Data,
    /// TLE if the run was stopped.
    pub verdict: Verdict,
    /// For a run that was stopped, its limit.
    pub cpu: Duration,
}

fn time(
    judge: &Judge,
    worker: &mut Worker,
    input: HeavyInput,
    cancelled: &dyn Fn() -> bool,
) -> Result<Timed> {
    let HeavyInput { case, data } = input;
    let judgement = worker.judge(&data, cancelled)?;
    let cpu = match judgement.verdict {
        Verdict::TimeLimit => judge.program.limits.time,
        _ => judgement.run.usage.cpu,
    };
    Ok(Timed { case, data, verdict: judgement.verdict, cpu })
}

/// The worst inputs so far, from the worst on: one that it fails, and then the slowest.
#[derive(Default)]
struct WorstInputs(Vec<Timed>);

impl WorstInputs {
    fn offer(&mut self, timed: Timed) {
        if self.0.iter().all(|known| known.data.input != timed.data.input) {
            self.0.push(timed);
            self.0.sort_by_key(|one| std::cmp::Reverse((one.verdict.is_failure(), one.cpu)));
            self.0.truncate(MOST_KEPT);
        }
    }

    fn has_failure(&self) -> bool {
        self.0.first().is_some_and(|worst| worst.verdict.is_failure())
    }

    /// Times those of these that exist in turn, until it fails one. Returns how many it timed.
    fn offer_each(
        &mut self,
        judge: &Judge,
        jobs: usize,
        count: usize,
        input: impl Fn(usize) -> Result<Option<HeavyInput>> + Sync,
    ) -> Result<usize> {
        let mut offered = 0;
        parallel::ordered(
            jobs,
            0..count,
            || judge.worker(),
            |worker, index, cancelled| {
                input(index)?.map(|input| time(judge, worker, input, cancelled)).transpose()
            },
            |timed| {
                if let Some(timed) = timed {
                    self.offer(timed);
                    offered += 1;
                }
                Ok(if self.has_failure() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                })
            },
        )?;
        Ok(offered)
    }

    /// Each is run again alone, and its least time counts.
    fn worst(mut self, judge: &Judge) -> Result<Option<Timed>> {
        if self.has_failure() {
            return Ok(Some(self.0.swap_remove(0)));
        }
        let mut worker = judge.worker();
        for timed in &mut self.0 {
            for _ in 0..REPEATS {
                let again = worker.judge(&timed.data, &interrupt::requested)?;
                timed.cpu = timed.cpu.min(again.run.usage.cpu);
            }
        }
        Ok(self.0.into_iter().max_by_key(|timed| timed.cpu))
    }
}

/// The first case that it fails, or else its slowest. `None` if there is no case.
pub fn on_suite(judge: &Judge, suite: &CaseCache, jobs: usize) -> Result<Option<Timed>> {
    let mut kept = WorstInputs::default();
    kept.offer_each(judge, jobs, suite.cases().len(), |index| {
        Ok(Some(HeavyInput { case: suite.cases()[index].clone(), data: suite.get(index)? }))
    })?;
    kept.worst(judge)
}

/// Likewise of the inputs that were timed on other programs.
pub fn on_inputs(judge: &Judge, inputs: &[&Timed], jobs: usize) -> Result<Option<Timed>> {
    let mut kept = WorstInputs::default();
    kept.offer_each(judge, jobs, inputs.len(), |index| {
        let Timed { case, data, .. } = inputs[index].clone();
        Ok(Some(HeavyInput { case, data }))
    })?;
    kept.worst(judge)
}

#[derive(Clone, Copy)]
pub struct SlowestSearch {
    pub seed: u64,
    pub jobs: usize,
    /// No new round of runs is begun after this long.
    pub effort: Duration,
}

impl SlowestSearch {
    /// An input that is worse than the one to `start` from, if one is found.
    pub fn worse_than(self, judge: &Judge, start: &Timed) -> Result<Option<Timed>> {
        let deadline = Instant::now() + self.effort;
        let mut kept = WorstInputs(vec![start.clone()]);
        let round = 2 * self.jobs;
        if kept.has_failure() || self.effort.is_zero() {
            return Ok(None);
        }
        for before in (0..).step_by(round) {
            let like = kept.0[0].case.clone();
            let timed = kept.offer_each(judge, self.jobs, round, |index| {
                let draw = HeavyDraw { seed: self.seed, number: before + index as u64 };
                judge.task.heavy_input(draw, Some(&like))
            })?;
            let makes_no_inputs = timed == 0;
            if makes_no_inputs || kept.has_failure() || Instant::now() >= deadline {
                break;
            }
        }
        kept.0.retain(|timed| timed.data.input != start.data.input);
        Ok(kept.worst(judge)?.filter(|found| found.is_worse_than(start)))
    }
}

impl Timed {
    pub fn is_worse_than(&self, other: &Self) -> bool {
        (self.verdict.is_failure(), self.cpu) > (other.verdict.is_failure(), other.cpu)
    }

    /// Whether it fails there under any time limit.
    pub fn is_wrong(&self) -> bool {
        self.verdict.is_failure() && self.verdict != Verdict::TimeLimit
    }
}
