//! Shrinks a failure with the task's own loop, taking any run over a small budget for a failure.

use std::time::Duration;

use anyhow::{Result, bail};

use super::stopwatch::{TimedRun, was_stopped};
use super::study::Study;
use crate::cases::Data;
use crate::exit::Interrupted;
use crate::run::{Ending, Limit};
use crate::task::cost::{SizeClass, SizedInput};
use crate::task::{Judged, Shrunk, Task, Trials};
use crate::verdict::{Judgement, Verdict};

/// On top of twice the program's start-up.
pub const SMALL_BUDGET: Duration = Duration::from_millis(20);
/// A good program in a slow language gets through a byte of input in this time.
const TIME_FOR_A_BYTE: Duration = Duration::from_micros(2);
/// Of the effort that is left. The rest is for the long run, and for naming the mistake.
const SHARE: f64 = 0.4;

/// A long run on the simplest input found that is over the small budget, if that is a small one.
pub fn shrink(study: &mut Study, start: &Data) -> Result<Option<TimedRun>> {
    study.stopwatch.check()?;
    let budget = 2 * study.startup + SMALL_BUDGET;
    let long_limit = study.long_limit();
    let effort = study.stopwatch.left().mul_f64(SHARE);
    let stopwatch = &mut study.stopwatch;
    let mut run_once = |data: &Data, cancelled: &dyn Fn() -> bool| {
        // In doublings, since each new limit takes a new worker.
        let needed = TIME_FOR_A_BYTE.mul_f64(data.input.len() as f64).min(long_limit);
        let factor = (needed.div_duration_f64(budget).ceil() as u32).next_power_of_two();
        let judgement = stopwatch.run_until(data, factor * budget, cancelled)?;
        Ok(if was_stopped(&judgement) { over_budget(judgement) } else { judgement })
    };
    let mut trials = Trials::new(effort, &mut run_once);
    let judgement = over_budget(study.failed.judged.judgement.clone());
    let shrunk = study.judge.task.shrink(Judged { data: start.clone(), judgement }, &mut trials)?;
    if let Some(error) = trials.into_error() {
        return Err(error);
    }
    let data = shrunk.simplest.data;
    let size = study.scaling.size_of(&data)?;
    if size.class == SizeClass::Large {
        return Ok(None);
    }
    let input = SizedInput { data, size, is_legal: true };
    let mut run = study.stopwatch.run_to_limit(input, long_limit)?;
    run.is_simplest = shrunk.is_finished;
    Ok(Some(run))
}

/// All such runs fail alike, whichever limit came first and whatever they had printed.
fn over_budget(mut judgement: Judgement) -> Judgement {
    judgement.verdict = Verdict::TimeLimit;
    judgement.run.usage.ending = Ending::Stopped(Limit::Cpu);
    judgement.run.stdout.clear();
    judgement
}

/// The input of a run as a counterexample. Its size and its picture come from shrinking it with no
/// time to run anything.
pub fn shown(task: &dyn Task, run: TimedRun) -> Result<Shrunk> {
    let TimedRun { input, judgement, is_simplest } = run;
    let mut no_run = |_: &Data, _: &dyn Fn() -> bool| bail!(Interrupted);
    let stand_in = Judged { data: input.data, judgement: over_budget(judgement.clone()) };
    let mut shrunk = task.shrink(stand_in, &mut Trials::new(Duration::ZERO, &mut no_run))?;
    shrunk.simplest.judgement = judgement;
    shrunk.is_finished = is_simplest;
    shrunk.mistake = None;
    shrunk.observation = None;
    shrunk.note = None;
    Ok(shrunk)
}
