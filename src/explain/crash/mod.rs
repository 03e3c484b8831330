//! The line at which a program crashes: from its traceback, or by running it again in a build that
//! gives one.

mod every_input;
mod rerun;
mod site;

use std::time::Duration;

use super::{Explanation, Location};
use crate::judge::{FailedCase, Judge};
use crate::run::{Ending, Run};
use crate::submission::Program;
use crate::task::Judged;
use crate::text;
use crate::verdict::Verdict;
use site::CrashSite;

pub use every_input::crashes_on_every_input;
pub use rerun::EarlyBuild;

/// The lines that are shown of what a program printed before it crashed.
const PRINTED_LINES: usize = 8;

/// A failing run whose line is looked for: the one that the report shows, or the failing case.
struct SuspectRun<'a> {
    judged: &'a Judged,
    /// The name of the failing case, unless it is the input that the report shows.
    other_case: Option<&'a str>,
}

/// What is learnt from one run.
struct Sighting {
    site: CrashSite,
    /// The start of a sentence about it.
    lead: String,
    /// What the run printed, if it was of the input that the report shows.
    printed: Vec<u8>,
}

/// Adds the line, and what a crashed program printed, to `explanation`.
pub fn explain(
    judge: &Judge,
    failed: &FailedCase,
    early: EarlyBuild,
    effort: Duration,
    explanation: &mut Explanation,
) {
    let verdict = failed.judged.judgement.verdict;
    let example = explanation.shrunk.as_ref().filter(|_| !explanation.crashes_on_every_input);
    let shown = example.map_or(&failed.judged, |shrunk| &shrunk.simplest);
    let mut suspects = vec![SuspectRun { judged: shown, other_case: None }];
    if shown.data.input != failed.judged.data.input {
        suspects.push(SuspectRun { judged: &failed.judged, other_case: Some(&failed.case.name) });
    }
    let sighting = look(judge, &suspects, early, effort);

    if verdict == Verdict::RuntimeError {
        // A build with checks may empty the buffers that a crash loses.
        let usual = printed(judge.program, &shown.judgement.run);
        let checked = sighting.as_ref().map_or(&[][..], |sighting| &sighting.printed);
        let longer = if checked.len() > usual.len() { checked } else { usual };
        explanation.printed = text::excerpt(longer, PRINTED_LINES);
    }
    let Some(Sighting { site, lead, .. }) = sighting else { return };
    let cause = site.cause.map(|cause| format!(": {cause}")).unwrap_or_default();
    match site.location {
        Some(location) => {
            explanation.location =
                Some(Location { message: format!("{lead} here{cause}"), ..location });
        }
        None => explanation.notes.push(format!("{lead}{cause}")),
    }
}

/// The first sighting with a line, or else the first that says more than the program's own stderr.
fn look(
    judge: &Judge,
    suspects: &[SuspectRun],
    early: EarlyBuild,
    effort: Duration,
) -> Option<Sighting> {
    let program = judge.program;
    if let Some(sighting) = suspects.iter().find_map(|suspect| in_own_run(program, suspect)) {
        return Some(sighting);
    }
    let failure = &suspects.last()?.judged.judgement;
    let has_crashed = failure.verdict == Verdict::RuntimeError;
    // With no limit on the stack, calls without end use up the memory or the time.
    let may_recurse = super::is_over_a_limit(failure.verdict)
        && failure.run.usage.memory > Program::SMALL_STACK
        && !effort.is_zero();
    let site = CrashSite::read(program, &failure.run);
    let was_killed = matches!(failure.run.usage.ending, Ending::Signalled(_));
    if always_needs_checks(program, failure.verdict, effort) {
        rerun::with_checks(judge, suspects, early, None)
    } else if may_recurse && checks_any_failure(program) {
        rerun::with_checks(judge, suspects, early, Some(Program::SMALL_STACK))
    } else if may_recurse || (has_crashed && site.is_overflow) {
        rerun::with_small_stack(judge, suspects)
    } else if has_crashed && (was_killed || site.cause.is_some()) {
        rerun::with_checks(judge, suspects, early, None)
    } else {
        None
    }
}

/// Whether its language lets a bad access pass unseen.
fn checks_any_failure(program: &Program) -> bool {
    program.checks().is_some_and(|checks| checks.for_any_failure)
}

/// Whoever gives no time for shrinking is not kept waiting for a build, unless it is for a crash.
fn always_needs_checks(program: &Program, verdict: Verdict, effort: Duration) -> bool {
    checks_any_failure(program)
        && (verdict == Verdict::RuntimeError || (verdict.blames_output() && !effort.is_zero()))
}

/// The traceback of a run that has been made already. A thread may crash, or an exception be caught
/// and printed, in a program that ends well.
fn in_own_run(program: &Program, suspect: &SuspectRun) -> Option<Sighting> {
    let judgement = &suspect.judged.judgement;
    let site = CrashSite::read(program, &judgement.run);
    let what = match judgement.verdict {
        _ if site.location.is_none() => return None,
        _ if judgement.is_finding => rerun::STOPS_WITH_CHECKS,
        Verdict::RuntimeError => "it crashes",
        _ if site.cause.is_some() => "it reports an error",
        _ => return None,
    };
    Some(Sighting { site, lead: suspect.sentence(what), printed: Vec::new() })
}

impl SuspectRun<'_> {
    /// `words` as the start of a sentence about this input.
    fn sentence(&self, words: &str) -> String {
        match self.other_case {
            Some(case) => format!("On the case {case}, {words}"),
            None => words[..1].to_uppercase() + &words[1..],
        }
    }
}

/// Its standard output, even where a file is what is judged.
fn printed<'a>(program: &Program, run: &'a Run) -> &'a [u8] {
    if program.launch.output_file.is_some() { &run.ignored_stdout } else { &run.stdout }
}
