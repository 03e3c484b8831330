//! Runs one program on every case, in order.

use std::ops::ControlFlow;

use anyhow::Result;

use super::failure::{Failed, conclude};
use super::{Hearing, Judgement, Verdict};
use crate::cases::shelf::Shelf;
use crate::cli::GradeArgs;
use crate::parallel;
use crate::report::{CaseResult, Event, Reporters, SubmissionResult};

/// After this many, the rest of a submission's cases are skipped.
const MOST_TIMEOUTS: usize = 3;

/// Fills in `result`, which starts with every case skipped and keeps what it has if this fails.
pub fn grade(
    hearing: &Hearing,
    args: &GradeArgs,
    shelf: &Shelf,
    reproduce: impl Fn(&str) -> String,
    result: &mut SubmissionResult,
    reporters: &mut Reporters,
) -> Result<()> {
    let cases = shelf.cases();
    let mut shown: Option<Shown> = None;
    let mut timeouts = 0;
    let consume = |judged: Shown| {
        let (index, verdict) = (judged.index, judged.judgement.verdict);
        result.cases[index] =
            CaseResult::of(&cases[index].name, cases[index].group, &judged.judgement);
        reporters.send(&Event::Case(&result.cases[index]))?;
        if verdict.is_failure() && shown.as_ref().is_none_or(|shown| shown.gives_way_to(&judged)) {
            shown = Some(judged);
        }
        timeouts += usize::from(verdict == Verdict::TimeLimit);
        let why = match () {
            () if args.fail_fast && verdict.is_failure() => {
                "after the first failure, as --fail-fast asks"
            }
            () if timeouts == MOST_TIMEOUTS && !args.no_skip => {
                "after the third TLE; --no-skip runs them"
            }
            () => return Ok(ControlFlow::Continue(())),
        };
        result.skipped_because = Some(why).filter(|_| index + 1 < cases.len());
        Ok(ControlFlow::Break(()))
    };
    let ran = parallel::ordered(
        hearing.args.jobs.get(),
        0..cases.len(),
        || hearing.judge(),
        |judge, index, cancelled| {
            let data = shelf.get(index)?;
            Ok(Shown {
                index,
                input_len: data.input.len(),
                judgement: judge.fairly(&data, cancelled)?,
            })
        },
        consume,
    );
    result.tally();
    if let Some(Shown { index, judgement, .. }) = shown {
        let case = &cases[index];
        let failed =
            Failed { case, data: shelf.get(index)?, judgement, reproduce: reproduce(&case.name) };
        conclude(hearing, failed, result, reporters)?;
    }
    ran
}

/// A judged case. The one that is explained is the first failure, or for a limit, which is not
/// shrunk, the smallest input that exceeds it.
struct Shown {
    index: usize,
    input_len: usize,
    judgement: Judgement,
}

impl Shown {
    fn gives_way_to(&self, other: &Self) -> bool {
        let verdict = self.judgement.verdict;
        matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
            && other.judgement.verdict == verdict
            && other.input_len < self.input_len
    }
}
