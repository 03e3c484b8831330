//! Searches for one small edit with which a failing source passes.
//!
//! `code` reads a source, `edits` proposes and ranks, `screen` throws most of them out cheaply on
//! a few `probes`, and `confirm` puts what is left to the whole suite. `search` drives these.

mod code;
mod confirm;
mod describe;
mod edits;
mod probes;
mod screen;
mod search;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use gridjudge_generators::suite::Group;
use serde::Serialize;

use crate::cases::{Origin, TestCase};
use crate::exit::Interrupted;
use crate::explain::{Location, LocationKind};
use crate::judge::{CaseCache, CaseOutcome, Judge};
use crate::options::JudgeOptions;
use crate::run::interrupt;
use crate::submission::{OwnSource, Program};
use crate::task::{Judged, Task};
use crate::verdict::Verdict;
use code::{Code, CodeOutline, Syntax};
use edits::{Clues, Edit};
use search::Searcher;

pub use code::MOST_TOKENS;
pub use describe::PassingEdit;

/// How many of `stress`'s inputs stand in for the suite of a problem that has none.
const STAND_IN_CASES: u64 = 40;
/// So many bytes of the input are searched for characters that a literal may have been meant as.
const INPUT_AS_CLUE: usize = 4096;

/// A failure, with all that a search needs.
pub struct EditRequest<'a> {
    pub judge: &'a Judge<'a>,
    pub options: JudgeOptions,
    pub failure: &'a Judged,
    pub counterexample: Option<&'a Judged>,
    /// Where the failure shows, if that is known.
    pub location: Option<&'a Location>,
    /// How the cases went that were run.
    pub outcomes: &'a [CaseOutcome],
    pub budget: Duration,
}

/// How a search went. Serialised, this is the JSON report's `edit_search`.
#[derive(Serialize)]
pub struct EditSearch {
    pub outcome: SearchOutcome,
    /// How many edits were thought of, and how many of those were tried.
    pub candidates: usize,
    pub tried: usize,
    pub time_ms: u64,
    pub edit: Option<PassingEdit>,
    /// An error of ours that ended it.
    pub error: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum SearchOutcome {
    Found,
    NonePasses,
    /// As many edits as are put to the whole suite passed the small cases, and failed it.
    Unconfirmed,
    OutOfTime,
    Interrupted,
    /// Unedited, it passed the input that it had failed.
    Unrepeatable,
    /// It is in another language, or came with no source.
    Unsupported,
    TooLong,
    Error,
}

/// One of the program's sources, read.
struct ReadSource<'a> {
    /// Its place among the program's sources.
    index: usize,
    own: &'a OwnSource,
    code: Code<'a>,
    outline: CodeOutline<'a>,
}

/// When the search must end.
#[derive(Clone, Copy)]
struct Deadline(Instant);

impl Deadline {
    fn is_over(self) -> bool {
        interrupt::requested() || Instant::now() >= self.0
    }

    fn check(self) -> Result<(), Interrupted> {
        if self.is_over() { Err(Interrupted) } else { Ok(()) }
    }
}

pub fn is_supported(program: &Program) -> bool {
    program.language().and_then(Syntax::of).is_some() && !program.sources().is_empty()
}

/// `suite` gives all that an edit must pass. An error ends the search, and is told in the result.
pub fn search(request: &EditRequest, suite: impl FnOnce() -> Result<Vec<TestCase>>) -> EditSearch {
    let started = Instant::now();
    let mut report = EditSearch {
        outcome: SearchOutcome::Unsupported,
        candidates: 0,
        tried: 0,
        time_ms: 0,
        edit: None,
        error: None,
    };
    // Sources are read by rules of thumb, and one that defeats them must not cost the reports.
    let ended = catch_unwind(AssertUnwindSafe(|| run(request, suite, &mut report)));
    report.outcome = match ended.unwrap_or_else(|_| Err(anyhow!("it met a bug in gridjudge"))) {
        Ok(outcome) => outcome,
        Err(_) if interrupt::requested() => SearchOutcome::Interrupted,
        Err(error) if error.is::<Interrupted>() => SearchOutcome::OutOfTime,
        Err(error) => {
            report.error = Some(crate::style::error_lines(&error).join(" "));
            SearchOutcome::Error
        }
    };
    report.time_ms = started.elapsed().as_millis() as u64;
    report
}

fn run(
    request: &EditRequest,
    suite: impl FnOnce() -> Result<Vec<TestCase>>,
    report: &mut EditSearch,
) -> Result<SearchOutcome> {
    let deadline = Deadline(Instant::now() + request.budget);
    let Judge { task, program, .. } = *request.judge;
    let Some(syntax) = program.language().and_then(Syntax::of).filter(|_| is_supported(program))
    else {
        return Ok(SearchOutcome::Unsupported);
    };
    let own = program.sources();
    let read = |(index, own)| read_source(index, own, syntax);
    let sources: Vec<ReadSource> = own.iter().enumerate().filter_map(read).collect();
    if sources.first().is_none_or(|first| first.index != 0) {
        return Ok(SearchOutcome::TooLong);
    }
    let edits = propose(&sources, request);
    report.candidates = edits.len();
    let cases = suite()?;
    let cases = if cases.is_empty() { stand_in_suite(task, deadline)? } else { cases };
    let suite = CaseCache::new(task, &cases);
    let mut searcher = Searcher::new(request, &sources, &suite, deadline)?;
    let outcome = searcher.run(edits);
    report.tried = searcher.tried.min(report.candidates);
    report.edit = searcher.found;
    outcome
}

fn read_source(index: usize, own: &OwnSource, syntax: Syntax) -> Option<ReadSource<'_>> {
    let code = Code::read(&own.text, syntax)?;
    Some(ReadSource { index, own, outline: code.outline(), code })
}

/// The edits of all sources, the likeliest first.
fn propose(sources: &[ReadSource], request: &EditRequest) -> Vec<Edit> {
    let Judged { data, judgement } = request.counterexample.unwrap_or(request.failure);
    let mut edits = Vec::new();
    for (file, source) in sources.iter().enumerate() {
        let location = request.location.filter(|location| location.file == source.own.path);
        let clues = Clues {
            crash_line: location.map(|location| location.line),
            is_crash: judgement.verdict == Verdict::RuntimeError
                || request.location.is_some_and(|location| location.kind == LocationKind::Crash),
            input: &data.input[..data.input.len().min(INPUT_AS_CLUE)],
            expected: &data.answer,
            actual: &judgement.run.stdout,
        };
        edits.extend(edits::propose(file, &source.code, &source.outline, &clues));
    }
    edits.sort_by(Edit::likeliest_first);
    edits
}

fn stand_in_suite(task: &dyn Task, deadline: Deadline) -> Result<Vec<TestCase>> {
    let inputs = task.stress(0, None)?;
    let case = |number: u64| {
        deadline.check()?;
        let data = inputs.batch(number, inputs.batch_len(number))?;
        Ok(TestCase::new(format!("batch-{}", number + 1), Group::Random, Origin::Ready(data)))
    };
    (0..STAND_IN_CASES).map(case).collect()
}
