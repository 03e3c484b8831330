//! Verdicts, limits, and the rule that gives a run its verdict.

use std::fmt;
use std::time::Duration;

use gridjudge_checker::Problem;
use gridjudge_checker::compare::{Comparison, Mode, compare};
use serde::Serialize;

use super::Program;
use crate::run::{Ending, Limit, Run, Usage};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    Presentation,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    /// We could not judge.
    JudgeError,
    Skipped,
}

impl Verdict {
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "accepted"),
            Self::Presentation => ("PE", "presentation error"),
            Self::WrongAnswer => ("WA", "wrong answer"),
            Self::RuntimeError => ("RE", "runtime error"),
            Self::TimeLimit => ("TLE", "time limit exceeded"),
            Self::MemoryLimit => ("MLE", "memory limit exceeded"),
            Self::OutputLimit => ("OLE", "output limit exceeded"),
            Self::CompileError => ("CE", "compilation error"),
            Self::JudgeError => ("JE", "could not be judged"),
            Self::Skipped => ("SKIP", "skipped"),
        }
    }

    pub fn meaning(self) -> &'static str {
        self.names().1
    }

    /// Whether the submission did something wrong.
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Accepted | Self::Skipped | Self::JudgeError)
    }

    /// Whether the program ended well and the fault is in what it printed.
    pub fn blames_output(self) -> bool {
        matches!(self, Self::WrongAnswer | Self::Presentation)
    }

    pub fn of_output(mode: Mode, expected: &[u8], actual: &[u8]) -> Self {
        match compare(mode, expected, actual) {
            Comparison::Same => Self::Accepted,
            Comparison::Spacing => Self::Presentation,
            Comparison::Different => Self::WrongAnswer,
        }
    }

    /// Where several apply, the first of OLE, MLE, TLE and RE wins over the output.
    pub fn of_run(run: &Run, program: &Program, mode: Mode, expected: &[u8]) -> Self {
        let Usage { ending, cpu, memory, .. } = run.usage;
        let heap_is_full = program.out_of_memory.as_ref().is_some_and(|sign| {
            let says = |output: &Vec<u8>| String::from_utf8_lossy(output).contains(&sign.says);
            ending == Ending::Exited(sign.status) && (says(&run.stdout) || says(&run.stderr))
        });
        match ending {
            Ending::Stopped(Limit::Output) => Self::OutputLimit,
            _ if memory > program.limits.memory || heap_is_full => Self::MemoryLimit,
            Ending::Stopped(_) => Self::TimeLimit,
            _ if cpu > program.limits.time => Self::TimeLimit,
            Ending::Exited(0) => Self::of_output(mode, expected, &run.stdout),
            Ending::Exited(_) | Ending::Signalled(_) => Self::RuntimeError,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.names().0)
    }
}

impl Serialize for Verdict {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// CPU time over all threads and children.
    pub time: Duration,
    pub memory: u64,
}

impl Limits {
    pub fn of(problem: &Problem) -> Self {
        Self { time: problem.limits.time, memory: problem.limits.memory }
    }

    /// These limits, but for those that are given.
    pub fn with(self, time: Option<Duration>, memory: Option<u64>) -> Self {
        Self { time: time.unwrap_or(self.time), memory: memory.unwrap_or(self.memory) }
    }

    /// A run goes on a little past its limit, which shows whether it was a close call.
    pub fn cutoff(self) -> Duration {
        self.time + (self.time / 2).min(Duration::from_secs(2))
    }

    /// Catches a program that sleeps or waits. A wait for a core does not count towards it.
    pub fn wall(self) -> Duration {
        2 * self.time + Duration::from_secs(1)
    }
}

/// How a run ended, as the rest of a sentence about the program.
pub fn describe_ending(usage: &Usage, limits: Limits) -> String {
    let (time, memory) = (text::duration(limits.time), text::size(limits.memory));
    match usage.ending {
        Ending::Stopped(Limit::Output) => "was stopped for printing too much".to_owned(),
        _ if usage.memory > limits.memory => {
            format!("held {}, and the limit is {memory}", text::size(usage.memory))
        }
        Ending::Stopped(Limit::Wall) => {
            let slept = usage.idle.is_some_and(|idle| idle >= usage.cpu / 10);
            format!(
                "had not ended after {}, of which it used {} of CPU time{}",
                text::duration(usage.wall),
                text::duration(usage.cpu),
                if slept { ": it sleeps or waits" } else { "" }
            )
        }
        Ending::Stopped(_) => format!(
            "was stopped after {} of CPU time, and the limit is {time}",
            text::duration(usage.cpu)
        ),
        _ if usage.cpu > limits.time => {
            format!("used {} of CPU time, and the limit is {time}", text::duration(usage.cpu))
        }
        Ending::Exited(status) => format!("exited with status {status}"),
        Ending::Signalled(signal) => {
            let name = signal_hook::low_level::signal_name(signal)
                .map_or(format!("signal {signal}"), str::to_owned);
            let cause = match signal {
                libc::SIGSEGV | libc::SIGBUS => {
                    " (a bad memory access, such as an index out of range)"
                }
                libc::SIGFPE => " (such as from a division by zero)",
                libc::SIGABRT => " (a failed assertion, an uncaught exception or a damaged heap)",
                _ => "",
            };
            format!("was killed by {name}{cause}")
        }
    }
}
