//! Runs failing inputs on a build that tells more. If that cannot be done, nothing is said.

use std::thread::{self, Scope, ScopedJoinHandle};
use std::time::Duration;

use super::site::CrashSite;
use super::{Sighting, SuspectRun, always_needs_checks, printed};
use crate::judge::Judge;
use crate::parallel;
use crate::run::{Run, Runner, interrupt};
use crate::submission::Program;
use crate::verdict::Verdict;

pub const STOPS_WITH_CHECKS: &str = "with run-time checks it stops";
const OVERFLOWS: &str = "with a smaller stack it crashes";
/// The CPU time for each run.
const LONGEST_RUN: Duration = Duration::from_secs(4);

/// The build with checks, which may be under way while the failure is shrunk.
pub struct EarlyBuild<'scope>(Option<ScopedJoinHandle<'scope, Option<Program>>>);

impl<'scope> EarlyBuild<'scope> {
    /// Starts it if it is sure to be needed, and there is a core for it.
    pub fn start(
        scope: &'scope Scope<'scope, '_>,
        program: &'scope Program,
        verdict: Verdict,
        effort: Duration,
    ) -> Self {
        let is_needed = always_needs_checks(program, verdict, effort);
        let has_a_core = parallel::cores() > 1;
        let start =
            || thread::Builder::new().spawn_scoped(scope, || program.checked_build()?.ok()).ok();
        Self((is_needed && has_a_core).then(start).flatten())
    }

    fn finish(self, program: &Program) -> Option<Program> {
        match self.0 {
            Some(thread) => thread.join().ok()?,
            None => program.checked_build()?.ok(),
        }
    }
}

pub(super) fn with_checks(
    judge: &Judge,
    suspects: &[SuspectRun],
    early: EarlyBuild,
    stack: Option<u64>,
) -> Option<Sighting> {
    let mut build = early.finish(judge.program)?;
    build.launch.stack = stack;
    first_sighting(judge, &build, suspects, |suspect, run, site| {
        if !site.is_overflow {
            return build.is_finding(run).then_some(STOPS_WITH_CHECKS);
        }
        // Checks take room on the stack, so its overflow explains no wrong answer.
        match suspect.judged.judgement.verdict {
            Verdict::RuntimeError => Some(STOPS_WITH_CHECKS),
            _ => stack.map(|_| OVERFLOWS),
        }
    })
}

pub(super) fn with_small_stack(judge: &Judge, suspects: &[SuspectRun]) -> Option<Sighting> {
    let build = judge.program.small_stack_build()?.ok()?;
    first_sighting(judge, &build, suspects, |suspect, _, site| {
        let has_crashed = suspect.judged.judgement.verdict == Verdict::RuntimeError;
        site.is_overflow.then_some(if has_crashed { "it crashes" } else { OVERFLOWS })
    })
}

/// `describe` says what a run did, if that counts.
fn first_sighting(
    judge: &Judge,
    build: &Program,
    suspects: &[SuspectRun],
    describe: impl Fn(&SuspectRun, &Run, &CrashSite) -> Option<&'static str>,
) -> Option<Sighting> {
    let mut launch = build.launch.clone();
    launch.cpu = LONGEST_RUN;
    launch.wall = 2 * LONGEST_RUN;
    let mut runner = Runner::new(&launch);
    suspects.iter().find_map(|suspect| {
        let data = &suspect.judged.data;
        let input = build.input(&data.input).ok()?;
        let run = runner.run(&input, judge.output_limit(data), &interrupt::requested).ok()?;
        let site = CrashSite::read(build, &run);
        let lead = suspect.sentence(describe(suspect, &run, &site)?);
        let printed = if suspect.other_case.is_none() { printed(build, &run) } else { &[] };
        (site.location.is_some() || site.cause.is_some()).then(|| Sighting {
            site,
            lead,
            printed: printed.to_vec(),
        })
    })
}
