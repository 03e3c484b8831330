//! Verdicts, and a run or an output with its verdict.

use std::fmt;

use gridjudge_checker::compare::{Comparison, Mode, compare};
use serde::Serialize;

use crate::run::Run;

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
    pub const ALL: [Self; 10] = [
        Self::Accepted,
        Self::Presentation,
        Self::WrongAnswer,
        Self::RuntimeError,
        Self::TimeLimit,
        Self::MemoryLimit,
        Self::OutputLimit,
        Self::CompileError,
        Self::JudgeError,
        Self::Skipped,
    ];

    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::Presentation => "PE",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
            Self::JudgeError => "JE",
            Self::Skipped => "SKIP",
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::Presentation => "presentation error",
            Self::WrongAnswer => "wrong answer",
            Self::RuntimeError => "runtime error",
            Self::TimeLimit => "time limit exceeded",
            Self::MemoryLimit => "memory limit exceeded",
            Self::OutputLimit => "output limit exceeded",
            Self::CompileError => "compilation error",
            Self::JudgeError => "could not be judged",
            Self::Skipped => "skipped",
        }
    }

    /// Whether the submission did something wrong.
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Accepted | Self::Skipped | Self::JudgeError)
    }

    /// Whether the program ended well and the fault is in what it printed.
    pub fn blames_output(self) -> bool {
        matches!(self, Self::WrongAnswer | Self::Presentation)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.code())
    }
}

impl Serialize for Verdict {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// What a task says of an output: AC, PE or WA.
pub struct Check {
    pub verdict: Verdict,
    /// What is wrong, in a checker's words, escaped.
    pub message: Option<String>,
    /// Where several outputs are right, the one that the output is best compared with.
    pub nearest_answer: Option<Vec<u8>>,
}

impl Check {
    /// With nothing more to say.
    pub fn of(verdict: Verdict) -> Self {
        Self { verdict, message: None, nearest_answer: None }
    }

    pub fn by_comparing(mode: Mode, expected: &[u8], actual: &[u8]) -> Self {
        Self::of(compare(mode, expected, actual).into())
    }
}

impl From<Comparison> for Verdict {
    fn from(comparison: Comparison) -> Self {
        match comparison {
            Comparison::Same => Self::Accepted,
            Comparison::Spacing => Self::Presentation,
            Comparison::Different => Self::WrongAnswer,
        }
    }
}

#[derive(Clone)]
pub struct Judgement {
    pub verdict: Verdict,
    /// As in [`Check`].
    pub message: Option<String>,
    /// As in [`Check`].
    pub nearest_answer: Option<Vec<u8>>,
    pub run: Run,
    /// Whether the time was near the limit, so that this is the better of two runs.
    pub close: bool,
    /// Whether this is an RE only because a run-time check failed. The run is then the checked one.
    pub is_finding: bool,
}

impl Judgement {
    pub fn ends_as(&self, other: &Self) -> bool {
        self.verdict == other.verdict && self.run.usage.ending == other.run.usage.ending
    }
}
