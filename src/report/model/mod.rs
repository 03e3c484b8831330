//! What a run of `grade`, `stress` or `test` found. Serialised, this is the JSON report, so the names of
//! these fields are a promise. Text from outside is escaped already, except where it says so.

mod failure;
mod submission;

use gridjudge_generators::suite::Group;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::judge::CaseOutcome;
use crate::options::Compare;
use crate::run::RunLimits;
use crate::verdict::Verdict;

pub use crate::repository::UnknownSolution;
pub use failure::{Counterexample, Failure, Locations};
pub use submission::SubmissionResult;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CommandName {
    Grade,
    Stress,
    Test,
}

#[derive(Serialize)]
pub struct Report {
    pub schema: u32,
    pub generator: &'static str,
    pub version: &'static str,
    pub command: CommandName,
    /// In `test`, how many there are, such as "3 problems". Each submission then names its own.
    pub problem: String,
    /// False where the answers come from someone's reference or files.
    pub proved: bool,
    /// `None` if it is hidden.
    pub seed: Option<u64>,
    pub shard: Option<String>,
    /// `None` if an interrupt came before every case was made.
    pub cases_hash: Option<String>,
    /// For an executable. Each submission carries its own. `None` in `test`.
    pub limits: Option<RunLimits>,
    /// `None` for the default, which depends on the case.
    pub output_limit_bytes: Option<u64>,
    pub compare: Compare,
    pub protections: Vec<&'static str>,
    pub interrupted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grids: Option<u64>,
    pub skipped_files: Vec<String>,
    /// In `test`, the solutions whose problem was not found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unknown: Option<Vec<UnknownSolution>>,
    pub submissions: Vec<SubmissionResult>,
    /// What is being run, in a few words, such as "39 cases".
    #[serde(skip)]
    pub extent: String,
    /// What `grids` counts.
    #[serde(skip)]
    pub unit: &'static str,
}

impl CommandName {
    pub fn name(self) -> &'static str {
        match self {
            Self::Grade => "grade",
            Self::Stress => "stress",
            Self::Test => "test",
        }
    }
}

impl Report {
    /// The groups that have cases, in their usual order.
    pub fn groups(&self) -> Vec<Group> {
        let cases = self.submissions.iter().flat_map(|submission| &submission.cases);
        let groups: std::collections::BTreeSet<Group> = cases.map(|case| case.group).collect();
        groups.into_iter().collect()
    }

    pub fn problem_of<'a>(&'a self, submission: &'a SubmissionResult) -> &'a str {
        submission.problem.as_ref().unwrap_or(&self.problem)
    }

    /// Such as "seed 0".
    pub fn seed_in_words(&self) -> String {
        self.seed.map_or("a hidden seed".to_owned(), |seed| format!("seed {seed}"))
    }

    /// Such as "39 cases, seed 0, shard 1/2".
    pub fn scope_in_words(&self) -> String {
        let shard = self.shard.as_ref().map(|shard| format!(", shard {shard}")).unwrap_or_default();
        let trust = if self.proved { "" } else { ", answers taken on trust" };
        format!("{}, {}{shard}{trust}", self.extent, self.seed_in_words())
    }

    pub fn is_of_a_class(&self) -> bool {
        self.submissions.iter().any(|one| one.student.is_some())
    }

    pub fn has_marks(&self) -> bool {
        self.submissions.iter().any(|one| one.marks.max_score.is_some())
    }

    pub fn accepted(&self) -> usize {
        self.submissions.iter().filter(|one| one.verdict == Verdict::Accepted).count()
    }
}

impl Serialize for CaseOutcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut case = serializer.serialize_struct("case", 7)?;
        case.serialize_field("name", &self.name)?;
        case.serialize_field("group", &self.group)?;
        case.serialize_field("verdict", &self.verdict)?;
        case.serialize_field("cpu_ms", &(self.cpu.as_millis() as u64))?;
        case.serialize_field("wall_ms", &(self.wall.as_millis() as u64))?;
        case.serialize_field("memory_kib", &(self.memory >> 10))?;
        case.serialize_field("close", &self.close)?;
        case.end()
    }
}

impl Serialize for RunLimits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let time = self.time.as_millis() as u64;
        let wall = self.wall().as_millis() as u64;
        serializer.collect_map([
            ("time_ms", time),
            ("wall_ms", wall),
            ("memory_kib", self.memory >> 10),
        ])
    }
}
