//! Runs one program on the stress stream until it fails or the allowance is used up.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use gridjudge_generators::stream::Stream;
use gridjudge_generators::suite::Group;

use super::failure::{Failed, conclude};
use super::{Hearing, Judgement, Verdict};
use crate::cases::{Case, Origin, Solved};
use crate::cli::StressArgs;
use crate::parallel;
use crate::report::{CaseResult, Event, Reporters, SubmissionResult};

const USUAL_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
struct Batch {
    number: u64,
    len: usize,
    /// The grids in this batch and all before it, in every shard.
    end: u64,
}

/// How long to go on, if time is what ends it.
pub fn allowance(args: &StressArgs) -> Option<Duration> {
    args.duration.or(args.iterations.is_none().then_some(USUAL_TIME))
}

/// Fills in `result`, where a case is one batch. `reproduce` is given the iterations that reach it.
pub fn stress(
    hearing: &Hearing,
    args: &StressArgs,
    seed: u64,
    reproduce: impl Fn(u64) -> String,
    result: &mut SubmissionResult,
    reporters: &mut Reporters,
) -> Result<()> {
    let problem = hearing.problem;
    let stream = Stream::new(problem, seed, args.max_size.unwrap_or(usize::MAX));
    let grids = |batch: Batch| stream.batch(batch.number).take(batch.len).collect();
    let deadline = allowance(args).map(|time| Instant::now() + time);
    let batches = (0..).scan(0, |end: &mut u64, number| {
        let len = (stream.batch_len(number) as u64).min(args.iterations.unwrap_or(u64::MAX) - *end);
        *end += len;
        (len > 0).then_some(Batch { number, len: len as usize, end: *end })
    });
    let batches =
        batches.filter(|batch| args.run.shard.is_none_or(|shard| shard.holds(batch.number)));
    // The first batch always runs, so that no allowance is too short to test anything.
    let in_time =
        |(nth, _): &(usize, Batch)| *nth == 0 || deadline.is_none_or(|end| Instant::now() < end);

    let mut failure = None;
    let consume = |(batch, judgement): (Batch, Judgement)| {
        (result.total, result.grids) = (result.total + 1, result.grids + batch.len as u64);
        reporters.send(&Event::Tried { grids: result.grids })?;
        if judgement.verdict == Verdict::Accepted {
            result.passed += 1;
            return Ok(ControlFlow::Continue(()));
        }
        failure = Some((batch, judgement));
        Ok(ControlFlow::Break(()))
    };
    parallel::ordered(
        hearing.args.jobs.get(),
        batches.enumerate().take_while(in_time),
        || hearing.judge(),
        |judge, (_, batch), cancelled| {
            let data = Solved::new(problem, grids(batch))?.data(problem);
            Ok((batch, judge.fairly(&data, cancelled)?))
        },
        consume,
    )?;
    let Some((batch, judgement)) = failure else {
        result.verdict = if result.grids == 0 { Verdict::Skipped } else { Verdict::Accepted };
        return Ok(());
    };
    let case = Case {
        name: format!("batch-{}", batch.number + 1),
        group: Group::Random,
        origin: Origin::Grids(grids(batch)),
    };
    result.verdict = judgement.verdict;
    result.cases.push(CaseResult::of(&case.name, case.group, &judgement));
    let failed = Failed {
        case: &case,
        data: case.data(problem)?,
        judgement,
        reproduce: reproduce(batch.end),
    };
    conclude(hearing, failed, result, reporters)
}
