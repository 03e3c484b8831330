//! All that is reported of one submission.

use std::path::Path;

use gridjudge_generators::suite::Group;
use serde::Serialize;

use super::{Counterexample, Failure, Locations};
use crate::explain::Explanation;
use crate::explain::cost::Cost;
use crate::explain::locate::EditSearch;
use crate::judge::marks::Marks;
use crate::judge::{CaseOutcome, FailedCase, Stop, SubmissionOutcome, Tally};
use crate::run::RunLimits;
use crate::submission::find::Submission;
use crate::submission::{OwnSource, Program};
use crate::task::NamedMistake;
use crate::text;
use crate::verdict::Verdict;

#[derive(Serialize)]
pub struct SubmissionResult {
    pub path: String,
    /// The path from the current folder, which `path` need not be.
    #[serde(skip)]
    pub file: Option<String>,
    /// In a class, whose work it is.
    pub student: Option<String>,
    /// In `test`, the problem that it was found to be for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
    /// In `test`, whether the result is an earlier run's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cached: Option<bool>,
    pub language: Option<String>,
    pub verdict: Verdict,
    /// For CE the compiler's message, and for JE why we could not judge.
    pub reason: Option<String>,
    /// The command that shows a JE again, where a program of the problem caused it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reproduce: Option<String>,
    pub passed: usize,
    pub skipped: usize,
    pub total: usize,
    #[serde(flatten)]
    pub marks: Marks,
    pub limits: Option<RunLimits>,
    pub cases: Vec<CaseOutcome>,
    pub failure: Option<Failure>,
    pub counterexample: Option<Counterexample>,
    pub diagnosis: Option<NamedMistake>,
    #[serde(flatten)]
    pub locations: Locations,
    /// For a TLE or an MLE, what was measured.
    pub cost: Option<Cost>,
    /// If one was made.
    pub edit_search: Option<EditSearch>,
    /// The main one first.
    #[serde(skip)]
    pub sources: Vec<OwnSource>,
    /// The files beside its source that were built with it.
    pub companions: Vec<String>,
    /// What else the reader should know, such as the standard that it was compiled under.
    pub notes: Vec<String>,
    #[serde(skip)]
    pub skipped_because: Option<&'static str>,
    /// How many inputs `stress` tried, in the report's `unit`.
    #[serde(skip)]
    pub grids: u64,
}

impl SubmissionResult {
    /// Of a submission that has not run, whose cases are those of `outcome`.
    pub fn new(submission: &Submission, outcome: &SubmissionOutcome) -> Self {
        let mut result = Self {
            path: submission.name.clone(),
            file: submission.path().map(text::name),
            student: submission.student.as_ref().map(|student| student.name.clone()),
            problem: None,
            cached: None,
            language: submission.language().map(|language| language.id.clone()),
            verdict: Verdict::JudgeError,
            reason: None,
            reproduce: None,
            passed: 0,
            skipped: 0,
            total: 0,
            marks: Marks::default(),
            limits: None,
            cases: Vec::new(),
            failure: None,
            counterexample: None,
            diagnosis: None,
            locations: Locations::default(),
            cost: None,
            edit_search: None,
            sources: Vec::new(),
            companions: Vec::new(),
            notes: submission.student.iter().flat_map(|student| student.notes.clone()).collect(),
            skipped_because: None,
            grids: 0,
        };
        result.take_outcome(outcome);
        result
    }

    pub fn take_program(&mut self, program: &Program) {
        self.limits = Some(program.limits);
        self.notes.extend(program.notes.iter().cloned());
        self.sources = program.sources();
        self.companions.clone_from(&program.companions);
    }

    pub fn take_outcome(&mut self, outcome: &SubmissionOutcome) {
        self.verdict = outcome.verdict;
        Tally { passed: self.passed, skipped: self.skipped, total: self.total } = outcome.tally;
        self.cases.clone_from(&outcome.cases);
        self.grids = outcome.units_tried;
        self.skipped_because = outcome.stop.map(|stop| match stop {
            Stop::FirstFailure => "after the first failure, as --fail-fast asks",
            Stop::ThirdTimeout => "after the third TLE; --no-skip runs them",
            Stop::Replay => "since the last counterexample still fails",
        });
    }

    pub fn take_explanation(
        &mut self,
        failed: &FailedCase,
        explanation: Explanation,
        reproduce: String,
        saved: Option<&Path>,
    ) {
        self.failure = Some(Failure::new(failed, &explanation, reproduce, saved));
        self.cost = explanation.cost;
        self.diagnosis = self.cost.as_mut().and_then(|cost| cost.mistake.take());
        self.locations.failure = explanation.location;
        self.notes.extend(explanation.notes);
        if let Some(mut shrunk) = explanation.shrunk {
            self.diagnosis = self.diagnosis.take().or(shrunk.mistake.take());
            self.counterexample = Some(Counterexample::new(shrunk));
        }
    }

    pub fn tally_of(&self, group: Group) -> Tally {
        Tally::of(self.cases.iter().filter(|case| case.group == group))
    }

    /// Such as "3/4", or "-" if none of the group's cases ran.
    pub fn tally_in_words(&self, group: Group) -> String {
        match self.tally_of(group) {
            tally if tally.skipped == tally.total => "-".to_owned(),
            tally => format!("{}/{}", tally.passed, tally.total),
        }
    }

    /// The student's, or else the submission's.
    pub fn name(&self) -> &str {
        self.student.as_ref().unwrap_or(&self.path)
    }

    pub fn is_cached(&self) -> bool {
        self.cached == Some(true)
    }

    /// Its notes, after one that lists the files that it brought.
    pub fn remarks(&self) -> Vec<String> {
        let brought = Some(&self.companions).filter(|files| !files.is_empty());
        let brought = brought.map(|files| format!("It is built with {}.", files.join(", ")));
        brought.into_iter().chain(self.notes.iter().cloned()).collect()
    }
}
