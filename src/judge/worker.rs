//! Gives one run its verdict.

use std::io;
use std::sync::PoisonError;

use anyhow::{Result, anyhow};

use super::decision::{is_within, settle, verdict_of_ending};
use super::{Judge, MACHINE, share_the_machine};
use crate::cases::Data;
use crate::exit::{Fault, Interrupted};
use crate::run::{Launch, Run, RunError, Runner, Usage, cap_behind, describe_ending};
use crate::submission::Program;
use crate::text;
use crate::verdict::{Check, Judgement, Verdict};

/// One thread's means to run the program.
pub struct Worker<'a> {
    pub(super) judge: &'a Judge<'a>,
    pub(super) runner: Runner,
    /// For the build with run-time checks, if the program has one.
    pub(super) checked_runner: Option<Runner>,
}

impl Worker<'_> {
    /// A verdict that depends neither on the other jobs nor on this machine's own caps.
    pub fn judge(&mut self, data: &Data, cancelled: &dyn Fn() -> bool) -> Result<Judgement> {
        let Program { launch, limits, .. } = self.judge.program;
        let judgement = self.best_of_two(data, cancelled)?;
        let usage = &judgement.run.usage;
        match cap_behind(launch, &judgement.run).filter(|_| is_within(usage, *limits)) {
            Some(cap) => {
                let doubt = anyhow!("the program {}, but {cap}", describe_ending(usage, *limits));
                Err(doubt.context(Fault("cannot tell whose fault it is")))
            }
            None => Ok(judgement),
        }
    }

    /// Runs it beside the other jobs, and again alone if those may have changed its verdict.
    fn best_of_two(&mut self, data: &Data, cancelled: &dyn Fn() -> bool) -> Result<Judgement> {
        let limit = self.judge.program.limits.time;
        let first = {
            let _shared = share_the_machine();
            self.run_once(data, cancelled)
        };
        settle(first, limit, || {
            let _alone = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
            self.run_once(data, cancelled)
        })
    }

    pub fn run_once(&mut self, data: &Data, cancelled: &dyn Fn() -> bool) -> Result<Judgement> {
        let Judge { task, program, .. } = self.judge;
        let input = program.input(&data.input)?;
        let output_limit = self.judge.output_limit(data);
        let run = self.runner.run(&input, output_limit, cancelled);
        let run = program.finish(run.map_err(|error| not_run(&program.launch, error))?)?;
        let by_ending = verdict_of_ending(&run, program.limits, program.out_of_memory.as_ref());
        let Check { verdict, message, nearest_answer } = match by_ending {
            Some(verdict) => Check::of(verdict),
            None => task.check(data, &run.stdout)?,
        };
        let usual =
            Judgement { verdict, message, nearest_answer, run, close: false, is_finding: false };
        let ended_well = verdict == Verdict::Accepted || verdict.blames_output();
        let Some(runner) = self.checked_runner.as_mut().filter(|_| ended_well) else {
            return Ok(usual);
        };
        let checked = runner.run(&input, output_limit, cancelled);
        let checked = checked.map_err(|error| not_run(&program.launch, error))?;
        Ok(if program.is_finding(&checked) { finding(checked, usual.run.usage) } else { usual })
    }
}

/// What the checks use is not the program's doing, so the figures are those of its `usual` run.
fn finding(mut run: Run, usual: Usage) -> Judgement {
    run.usage = Usage { ending: run.usage.ending, ..usual };
    Judgement {
        verdict: Verdict::RuntimeError,
        message: None,
        nearest_answer: None,
        run,
        close: false,
        is_finding: true,
    }
}

fn not_run(launch: &Launch, error: RunError) -> anyhow::Error {
    match error {
        RunError::Cancelled => Interrupted.into(),
        RunError::Judge(error) => anyhow!(error).context(Fault("the runner failed")),
        RunError::TooBusy(share) => {
            anyhow!(share).context(Fault("the machine is too busy to tell"))
        }
        RunError::Start(error) => not_started(launch, error),
    }
}

fn not_started(launch: &Launch, error: io::Error) -> anyhow::Error {
    let cause = match error.raw_os_error() {
        Some(libc::ENOEXEC) => {
            "it is for another CPU or system, or is a script with no #! line; build it here, or give its source"
        }
        Some(libc::ENOENT) => {
            "the interpreter or loader that it names is not found; correct its #! line (and any CRLF after it), build it here, or give --allow-read for one in a temporary folder"
        }
        Some(libc::EACCES) => {
            "permission is denied; check that its folder allows programs to run, and give --allow-read for an interpreter in an unusual place"
        }
        _ => return anyhow!(error).context(Fault("the system would not start the program")),
    };
    anyhow!("cannot run {}: {cause}", text::name(&launch.argv[0]))
}

#[test]
fn a_finding_ends_as_the_checked_run_and_has_the_usual_runs_figures() {
    use crate::run::Ending;
    use std::time::Duration;

    let usage = |ending, memory| {
        let cpu = Duration::ZERO;
        Usage { ending, cpu, wall: cpu, memory, idle: None, children_cpu: cpu }
    };
    let checked = Run {
        usage: usage(Ending::Signalled(6), 900),
        stdout: Vec::new(),
        ignored_stdout: Vec::new(),
        output_file_missing: false,
        stderr: Vec::new(),
    };
    let found = finding(checked, usage(Ending::Exited(0), 100)).run.usage;
    assert_eq!((found.ending, found.memory), (Ending::Signalled(6), 100));
}
