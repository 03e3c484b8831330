//! What a run of `grade` or `stress` found. Serialised, this is the JSON report, so the names of
//! these fields are a promise. Text from outside is escaped already, except where it says so.

use std::time::Duration;

use gridjudge_checker::{Grid, Objective};
use gridjudge_generators::suite::Group;
use serde::{Serialize, Serializer};

use super::diff::DiffLine;
use crate::cli::Compare;
use crate::judge::{Judgement, Limits, Verdict};

#[derive(Serialize)]
pub struct Report {
    pub schema: u32,
    pub generator: &'static str,
    pub version: &'static str,
    /// "grade" or "stress".
    pub command: &'static str,
    pub problem: String,
    pub seed: u64,
    pub shard: Option<String>,
    /// `None` if an interrupt came before every case was made.
    pub cases_hash: Option<String>,
    /// For an executable. Each submission carries its own.
    pub limits: Limits,
    /// `None` for the default, which depends on the case.
    pub output_limit_bytes: Option<u64>,
    pub compare: Compare,
    pub protections: Vec<&'static str>,
    pub interrupted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grids: Option<u64>,
    pub skipped_files: Vec<String>,
    pub submissions: Vec<SubmissionResult>,
    /// What is being run, in a few words, such as "39 cases".
    #[serde(skip)]
    pub extent: String,
}

#[derive(Serialize)]
pub struct SubmissionResult {
    pub path: String,
    /// The path from the current folder, which `path` need not be.
    #[serde(skip)]
    pub file: Option<String>,
    pub language: Option<String>,
    pub verdict: Verdict,
    /// For CE the compiler's message, and for JE why we could not judge.
    pub reason: Option<String>,
    pub passed: usize,
    pub skipped: usize,
    pub total: usize,
    pub limits: Option<Limits>,
    pub cases: Vec<CaseResult>,
    pub failure: Option<Failure>,
    pub counterexample: Option<Counterexample>,
    pub diagnosis: Option<Diagnosis>,
    pub location: Option<Location>,
    /// The files beside its source that were built with it.
    pub companions: Vec<String>,
    /// What else the reader should know, such as the standard that it was compiled under.
    pub notes: Vec<String>,
    #[serde(skip)]
    pub skipped_because: Option<&'static str>,
    #[serde(skip)]
    pub grids: u64,
}

#[derive(Serialize)]
pub struct CaseResult {
    pub name: String,
    pub group: Group,
    pub verdict: Verdict,
    #[serde(rename = "cpu_ms", serialize_with = "millis")]
    pub cpu: Duration,
    #[serde(rename = "wall_ms", serialize_with = "millis")]
    pub wall: Duration,
    pub memory_kib: u64,
    /// Near the time limit, and so run again alone.
    pub close: bool,
}

/// The failing case that is explained.
#[derive(Serialize)]
pub struct Failure {
    pub case: String,
    /// How the program ended, unless the fault is in its output.
    pub ending: Option<String>,
    /// What the case is built to expose.
    pub stresses: Option<&'static str>,
    #[serde(skip)]
    pub diff: Vec<DiffLine>,
    pub stderr: String,
    pub sandbox_hint: Option<&'static str>,
    pub reproduce: String,
    pub saved: Option<String>,
}

#[derive(Serialize)]
pub struct Counterexample {
    pub input: String,
    pub expected: String,
    /// The start of the program's output, not escaped.
    pub actual: String,
    pub grids: usize,
    /// Whether one more run gave the same output. `None` if none was made.
    pub deterministic: Option<bool>,
    /// False if the effort ran out, or was interrupted, while there was more to try.
    pub shrunk_to_the_end: bool,
    /// What is certain, whatever the mistake.
    pub observation: Option<String>,
    #[serde(skip)]
    pub diff: Vec<DiffLine>,
    #[serde(skip)]
    pub stderr: String,
    #[serde(skip)]
    pub picture: Picture,
}

/// A grid to draw.
pub struct Picture {
    pub grid: Grid,
    pub objective: Objective,
    pub cost: u64,
    pub best: Vec<u32>,
    /// The path that the diagnosed mistake takes. Empty if it is not known, or is the best one.
    pub taken: Vec<u32>,
    pub printed: Option<i128>,
}

#[derive(Serialize)]
pub struct Diagnosis {
    pub mistake: &'static str,
    pub message: String,
    pub hint: &'static str,
    pub evidence: Option<String>,
}

/// The line of the user's own file that a failure comes from.
#[derive(Serialize)]
pub struct Location {
    pub file: String,
    pub line: usize,
    pub kind: LocationKind,
    pub message: String,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum LocationKind {
    /// It opens a file that it is not given.
    File,
}

/// One submission's count of cases in one group.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub passed: usize,
    pub skipped: usize,
    pub total: usize,
}

impl Report {
    /// The groups that have cases, in their usual order.
    pub fn groups(&self) -> Vec<Group> {
        let cases = self.submissions.iter().flat_map(|submission| &submission.cases);
        let groups: std::collections::BTreeSet<Group> = cases.map(|case| case.group).collect();
        groups.into_iter().collect()
    }

    pub fn accepted(&self) -> usize {
        self.submissions.iter().filter(|one| one.verdict == Verdict::Accepted).count()
    }
}

impl SubmissionResult {
    /// Not judged yet.
    pub fn new(path: String, file: Option<String>, language: Option<String>) -> Self {
        Self {
            path,
            file,
            language,
            verdict: Verdict::JudgeError,
            reason: None,
            passed: 0,
            skipped: 0,
            total: 0,
            limits: None,
            cases: Vec::new(),
            failure: None,
            counterexample: None,
            diagnosis: None,
            location: None,
            companions: Vec::new(),
            notes: Vec::new(),
            skipped_because: None,
            grids: 0,
        }
    }

    /// The cases of `group`, or of all groups.
    pub fn count(&self, group: Option<Group>) -> Tally {
        let cases =
            || self.cases.iter().filter(|case| group.is_none_or(|group| case.group == group));
        let with = |verdict: Verdict| cases().filter(|case| case.verdict == verdict).count();
        Tally {
            passed: with(Verdict::Accepted),
            skipped: with(Verdict::Skipped),
            total: cases().count(),
        }
    }

    /// Takes the counts and the verdict from the cases. Only passing every one is AC.
    pub fn tally(&mut self) {
        Tally { passed: self.passed, skipped: self.skipped, total: self.total } = self.count(None);
        let failure =
            self.cases.iter().map(|case| case.verdict).find(|verdict| verdict.is_failure());
        self.verdict = failure.unwrap_or(if self.skipped == 0 {
            Verdict::Accepted
        } else {
            Verdict::JudgeError
        });
    }

    /// Its notes, after one that lists the files that it brought.
    pub fn remarks(&self) -> Vec<String> {
        let brought = Some(&self.companions).filter(|files| !files.is_empty());
        let brought = brought.map(|files| format!("It is built with {}.", files.join(", ")));
        brought.into_iter().chain(self.notes.iter().cloned()).collect()
    }

    /// The counterexample, unless no input is to blame.
    pub fn example_to_show(&self) -> Option<&Counterexample> {
        self.counterexample.as_ref().filter(|_| self.location.is_none())
    }

    /// One line on what went wrong, or on how it went.
    pub fn headline(&self) -> String {
        let observation =
            self.counterexample.as_ref().and_then(|example| example.observation.clone());
        let reason = self.reason.as_ref().and_then(|reason| {
            let mut lines = reason.lines();
            lines
                .clone()
                .find(|line| line.to_lowercase().contains("error"))
                .or(lines.next())
                .map(str::to_owned)
        });
        (self.location.as_ref().map(|location| location.message.clone()))
            .or_else(|| self.diagnosis.as_ref().map(|diagnosis| diagnosis.message.clone()))
            .or(observation)
            .or_else(|| self.failure.as_ref()?.ending.clone())
            .or(reason)
            .unwrap_or_else(|| self.verdict.meaning().to_owned())
    }
}

impl CaseResult {
    pub fn skipped(name: &str, group: Group) -> Self {
        let (name, cpu, wall) = (name.to_owned(), Duration::ZERO, Duration::ZERO);
        Self { name, group, verdict: Verdict::Skipped, cpu, wall, memory_kib: 0, close: false }
    }

    pub fn of(name: &str, group: Group, judgement: &Judgement) -> Self {
        let (usage, verdict, close) = (judgement.run.usage, judgement.verdict, judgement.close);
        let (cpu, wall, memory_kib) = (usage.cpu, usage.wall, usage.memory >> 10);
        Self { name: name.to_owned(), group, verdict, cpu, wall, memory_kib, close }
    }
}

fn millis<S: Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u64(time.as_millis() as u64)
}

impl Serialize for Limits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (time, wall) = (self.time.as_millis() as u64, self.wall().as_millis() as u64);
        serializer.collect_map([
            ("time_ms", time),
            ("wall_ms", wall),
            ("memory_kib", self.memory >> 10),
        ])
    }
}
