//! What is reported of a submission's failure.

use std::path::Path;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::SubmissionResult;
use crate::explain::{Explanation, Location, LocationKind};
use crate::judge::FailedCase;
use crate::report::diff::{DiffLine, diff};
use crate::submission::OwnSource;
use crate::task::{Judged, Picture, Shrunk};
use crate::text;
use crate::verdict::Verdict;

/// The lines of a program's stderr that are shown.
const STDERR_LINES: usize = 16;

/// The failing case that is explained.
#[derive(Default, Serialize)]
pub struct Failure {
    pub case: String,
    /// How the program ended, unless the fault is in its output.
    pub ending: Option<String>,
    /// What the problem's checker says is wrong.
    pub message: Option<String>,
    /// What the case is built to expose.
    pub stresses: Option<&'static str>,
    #[serde(skip)]
    pub diff: Vec<DiffLine>,
    pub stderr: String,
    /// For an RE, the start and the end of what it had printed: on the counterexample, or on this
    /// case if it crashes on every input.
    pub printed: String,
    /// As far as is known: no case and no other input that was tried went otherwise.
    pub crashes_on_every_input: bool,
    #[serde(skip)]
    pub is_shrinking_on: bool,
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
    pub message: Option<String>,
    /// In words, such as "5 x 5".
    #[serde(skip)]
    pub size: String,
    #[serde(skip)]
    pub picture: Option<Box<dyn Picture>>,
}

/// The lines of the user's own files that are known to matter.
#[derive(Default)]
pub struct Locations {
    /// Where the failure shows.
    pub failure: Option<Location>,
    /// Where an edit makes it pass.
    pub edit: Option<Location>,
}

impl Locations {
    /// The one that tells the most.
    pub fn best(&self) -> Option<&Location> {
        self.edit.as_ref().or(self.failure.as_ref())
    }
}

impl Serialize for Locations {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let all: Vec<&Location> = self.failure.iter().chain(&self.edit).collect();
        let mut fields = serializer.serialize_struct("locations", 2)?;
        fields.serialize_field("location", &self.best())?;
        fields.serialize_field("locations", &all)?;
        fields.end()
    }
}

impl Failure {
    pub(super) fn new(
        failed: &FailedCase,
        explanation: &Explanation,
        reproduce: String,
        saved: Option<&Path>,
    ) -> Self {
        let judgement = &failed.judged.judgement;
        Self {
            case: failed.case.name.clone(),
            ending: explanation.ending.clone(),
            message: judgement.message.clone(),
            stresses: failed.case.attacks(),
            diff: output_diff(&failed.judged),
            stderr: text::excerpt(&explanation.stderr, STDERR_LINES),
            printed: explanation.printed.clone(),
            crashes_on_every_input: explanation.crashes_on_every_input,
            is_shrinking_on: explanation.is_shrinking_on,
            sandbox_hint: explanation.sandbox_hint,
            reproduce,
            saved: saved.map(text::name),
        }
    }
}

impl Counterexample {
    pub(super) fn new(shrunk: Shrunk) -> Self {
        let Judged { data, judgement } = &shrunk.simplest;
        let stdout = &judgement.run.stdout;
        let kept_output = &stdout[..stdout.len().min(2 * data.answer.len() + 4096)];
        Self {
            input: String::from_utf8_lossy(&data.input).into_owned(),
            expected: String::from_utf8_lossy(&data.answer).into_owned(),
            actual: String::from_utf8_lossy(kept_output).into_owned(),
            grids: shrunk.units,
            deterministic: shrunk.repeats,
            shrunk_to_the_end: shrunk.is_finished,
            observation: shrunk.observation,
            diff: output_diff(&shrunk.simplest),
            stderr: text::excerpt(&judgement.run.stderr, STDERR_LINES),
            message: judgement.message.clone(),
            size: shrunk.size,
            picture: shrunk.picture,
        }
    }
}

/// Empty unless the fault is in the output.
fn output_diff(Judged { data, judgement }: &Judged) -> Vec<DiffLine> {
    let expected = judgement.nearest_answer.as_ref().unwrap_or(&data.answer);
    match judgement.verdict.blames_output() {
        true => diff(expected, &judgement.run.stdout, judgement.verdict),
        false => Vec::new(),
    }
}

impl SubmissionResult {
    /// The counterexample, unless no input is to blame.
    pub fn example_to_show(&self) -> Option<&Counterexample> {
        let misses_a_file = self
            .locations
            .failure
            .as_ref()
            .is_some_and(|location| location.kind == LocationKind::File);
        let always_crashes =
            self.failure.as_ref().is_some_and(|failure| failure.crashes_on_every_input);
        self.counterexample.as_ref().filter(|_| !misses_a_file && !always_crashes)
    }

    /// The user's file that a location is in.
    pub fn source_of(&self, location: &Location) -> Option<&OwnSource> {
        self.sources.iter().find(|source| source.path == location.file)
    }

    /// One line on what went wrong, or on how it went.
    pub fn headline(&self) -> String {
        let observation =
            self.counterexample.as_ref().and_then(|example| example.observation.clone());
        let located = self.locations.best().and_then(|location| match location.kind {
            LocationKind::Compile => None,
            LocationKind::Crash => {
                Some(format!("{}:{}: {}", location.file, location.line, location.message))
            }
            LocationKind::File | LocationKind::Edit => Some(location.message.clone()),
        });
        located
            .or_else(|| self.diagnosis.as_ref().map(|diagnosis| diagnosis.message.clone()))
            .or_else(|| self.cost.as_ref().map(|cost| cost.message.clone()))
            .or(observation)
            .or_else(|| self.failure.as_ref()?.ending.clone())
            .or_else(|| self.failure.as_ref()?.message.clone())
            .or_else(|| self.main_line_of_reason().map(str::to_owned))
            .unwrap_or_else(|| self.verdict.meaning().to_owned())
    }

    /// A compiler's first error, or else the first line.
    fn main_line_of_reason(&self) -> Option<&str> {
        let reason = self.reason.as_ref()?;
        let is_error = |line: &&str| {
            self.verdict == Verdict::CompileError && line.to_lowercase().contains("error")
        };
        reason.lines().find(is_error).or(reason.lines().next())
    }
}
