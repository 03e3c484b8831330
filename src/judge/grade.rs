//! Runs one program on every case, in order.

use std::ops::ControlFlow;

use anyhow::Result;

use super::{CaseCache, CaseOutcome, FailedCase, Judge, Stop, SubmissionOutcome};
use crate::options::GradeOptions;
use crate::parallel;
use crate::task::Judged;
use crate::verdict::{Judgement, Verdict};

/// After this many, the rest of a submission's cases are skipped.
const MOST_TIMEOUTS: usize = 3;

/// A case that has run, without its data.
struct Ran {
    index: usize,
    input_len: usize,
    judgement: Judgement,
}

/// `on_case` hears of each case as it is settled.
pub fn grade(
    judge: &Judge,
    cache: &CaseCache,
    options: GradeOptions,
    mut on_case: impl FnMut(&CaseOutcome) -> Result<()> + Send,
) -> SubmissionOutcome {
    let cases = cache.cases();
    let explains_shortest = judge.task.about().explains_shortest;
    let mut outcome = SubmissionOutcome::of_skipped(cases);
    let mut to_explain: Option<Ran> = None;
    let mut timeouts = 0;
    let consume = |ran: Ran| {
        let index = ran.index;
        let verdict = ran.judgement.verdict;
        outcome.cases[index] = CaseOutcome::of(&cases[index], &ran.judgement);
        on_case(&outcome.cases[index])?;
        if verdict.is_failure()
            && to_explain.as_ref().is_none_or(|other| ran.shows_more_than(other, explains_shortest))
        {
            to_explain = Some(ran);
        }
        timeouts += usize::from(verdict == Verdict::TimeLimit);
        let stop = if options.fail_fast && verdict.is_failure() {
            Stop::FirstFailure
        } else if options.skip_after_timeouts && timeouts == MOST_TIMEOUTS {
            Stop::ThirdTimeout
        } else {
            return Ok(ControlFlow::Continue(()));
        };
        outcome.stop = Some(stop).filter(|_| index + 1 < cases.len());
        Ok(ControlFlow::Break(()))
    };
    let ended = parallel::ordered(
        judge.options.jobs,
        0..cases.len(),
        || judge.worker(),
        |worker, index, cancelled| {
            let data = cache.get(index)?;
            Ok(Ran {
                index,
                input_len: data.input.len(),
                judgement: worker.judge(&data, cancelled)?,
            })
        },
        consume,
    );
    outcome.tally();
    outcome.error = ended.err();
    if let Some(Ran { index, judgement, .. }) = to_explain {
        match cache.get(index) {
            Ok(data) => {
                outcome.failed = Some(FailedCase {
                    case: cases[index].clone(),
                    judged: Judged { data, judgement },
                })
            }
            Err(error) => outcome.error = Some(error),
        }
    }
    outcome
}

impl Ran {
    /// The first failure is explained, or a shorter one of its kind where no shrinking is sure to follow.
    fn shows_more_than(&self, earlier: &Self, explains_shortest: bool) -> bool {
        let verdict = earlier.judgement.verdict;
        (explains_shortest || matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit))
            && self.judgement.verdict == verdict
            && self.input_len < earlier.input_len
    }
}
