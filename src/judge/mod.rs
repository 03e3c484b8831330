//! Puts inputs to a program and judges what comes back.

mod explain;
mod failure;
pub mod grade;
mod hint;
mod missing_file;
pub mod stress;
mod verdict;

use std::io;
use std::sync::{PoisonError, RwLock};

use anyhow::{Result, anyhow};
use gridjudge_checker::Problem;

use crate::cases::Data;
use crate::cli::RunArgs;
use crate::exit::{Fault, Interrupted};
use crate::run::{Ending, Launch, Limit, Run, RunError, Runner, TooBusy, cap_behind};
use crate::submission::Program;
use crate::text;

pub use verdict::{Limits, Verdict, describe_ending};

/// One program before the court: what every judge of it shares.
pub struct Hearing<'a> {
    pub problem: &'a Problem,
    pub args: &'a RunArgs,
    pub program: &'a Program,
    /// Held shared by each run, and alone by a run that must have the machine to itself.
    floor: RwLock<()>,
}

#[derive(Clone)]
pub struct Judgement {
    pub verdict: Verdict,
    pub run: Run,
    /// Whether the time was near the limit, so that this is the better of two runs.
    pub close: bool,
}

impl<'a> Hearing<'a> {
    pub fn new(problem: &'a Problem, args: &'a RunArgs, program: &'a Program) -> Self {
        Self { problem, args, program, floor: RwLock::new(()) }
    }

    /// One for each thread.
    fn judge(&self) -> Judge<'_> {
        Judge { hearing: self, runner: Runner::new(&self.program.launch) }
    }
}

struct Judge<'a> {
    hearing: &'a Hearing<'a>,
    runner: Runner<'a>,
}

impl Judge<'_> {
    /// A verdict that depends neither on the other jobs nor on this machine's own caps.
    fn fairly(&mut self, data: &Data, cancelled: &dyn Fn() -> bool) -> Result<Judgement> {
        let Program { launch, limits, .. } = self.hearing.program;
        let judgement = self.best_of_two(data, cancelled)?;
        let usage = &judgement.run.usage;
        let within_limits = usage.cpu <= limits.time && usage.memory <= limits.memory;
        match cap_behind(launch, &judgement.run).filter(|_| within_limits) {
            Some(cap) => {
                let doubt = anyhow!("the program {}, but {cap}", describe_ending(usage, *limits));
                Err(doubt.context(Fault("cannot tell whose fault it is")))
            }
            None => Ok(judgement),
        }
    }

    /// A close call, or a run that the other jobs may have starved, is run again alone.
    fn best_of_two(&mut self, data: &Data, cancelled: &dyn Fn() -> bool) -> Result<Judgement> {
        let Hearing { floor, program, .. } = self.hearing;
        let first = {
            let _shared = floor.read().unwrap_or_else(PoisonError::into_inner);
            self.once(data, cancelled)
        };
        let mut alone = || {
            let _alone = floor.write().unwrap_or_else(PoisonError::into_inner);
            self.once(data, cancelled)
        };
        let first = match first {
            Err(error) if error.is::<TooBusy>() => return alone(),
            first => first?,
        };
        let usage = first.run.usage;
        let is_close = match usage.ending {
            // Where the system does not tell, it may have been waiting for a core.
            Ending::Stopped(limit) => limit == Limit::Wall && usage.idle.is_none(),
            _ => usage.cpu >= program.limits.time * 9 / 10,
        };
        if !is_close || !matches!(first.verdict, Verdict::Accepted | Verdict::TimeLimit) {
            return Ok(first);
        }
        let second = match alone() {
            Err(error) if error.is::<TooBusy>() && first.verdict == Verdict::Accepted => {
                return Ok(Judgement { close: true, ..first });
            }
            second => second?,
        };
        let keep_first = first.verdict == Verdict::Accepted
            && (second.verdict == Verdict::TimeLimit
                || (second.verdict == Verdict::Accepted && usage.cpu <= second.run.usage.cpu));
        Ok(Judgement { close: true, ..if keep_first { first } else { second } })
    }

    fn once(&mut self, data: &Data, cancelled: &dyn Fn() -> bool) -> Result<Judgement> {
        let Hearing { program, args, .. } = self.hearing;
        let output_limit = args.output_limit.unwrap_or_else(|| output_limit(&data.answer));
        let run = self.runner.run(&program.input(&data.input)?, output_limit, cancelled).map_err(
            |error| match error {
                RunError::Cancelled => Interrupted.into(),
                RunError::Judge(error) => anyhow!(error).context(Fault("the runner failed")),
                RunError::TooBusy(share) => {
                    anyhow!(share).context(Fault("the machine is too busy to tell"))
                }
                RunError::Start(error) => not_started(&program.launch, error),
            },
        )?;
        let run = program.finish(run)?;
        let verdict = Verdict::of_run(&run, program, args.compare.into(), &data.answer);
        Ok(Judgement { verdict, run, close: false })
    }
}

/// The most that a program may print, unless the command line says.
pub fn output_limit(answer: &[u8]) -> u64 {
    (2 * answer.len() as u64).max(1 << 20)
}

fn not_started(launch: &Launch, error: io::Error) -> anyhow::Error {
    let cause = match error.raw_os_error() {
        Some(libc::ENOEXEC) => {
            "it is for another CPU or system, or is a script with no #! line; build it here, or give its source"
        }
        Some(libc::ENOENT) => {
            "the interpreter or loader that it names is missing; correct its #! line (and any CRLF after it), or build it here"
        }
        Some(libc::EACCES) => {
            "permission is denied; check that its folder allows programs to run, and give --allow-read for an interpreter in an unusual place"
        }
        _ => return anyhow!(error).context(Fault("the system would not start the program")),
    };
    anyhow!("cannot run {}: {cause}", text::name(&launch.argv[0]))
}
