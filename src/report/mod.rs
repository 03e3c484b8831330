//! Every report is a consumer of the same events.

mod cost;
pub mod diff;
mod edit;
mod explanation;
mod feedback;
mod github;
mod gradebook;
mod hide;
mod html;
mod identity;
mod json;
mod junit;
mod model;
mod terminal;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::judge::CaseOutcome;
use crate::options::ReportOptions;
use crate::submission::find::Submission;
use crate::verdict::Verdict;
use crate::{files, text};

pub use hide::{hide, hide_case_names, hide_error};
use identity::Identity;
pub use model::*;

const INTERRUPTED_NOTICE: &str = "Interrupted: only what had finished is reported.";

pub enum Event<'a> {
    /// With no submission in it yet, but the number to come.
    Started(&'a Report, usize),
    /// Something that the user should know once.
    Note(&'a str),
    Preparing(&'a str),
    /// A submission is about to run.
    Running(&'a SubmissionResult),
    Case(&'a CaseOutcome),
    /// `stress` has got this far.
    Tried {
        grids: u64,
    },
    Explaining,
    /// Its failure is explained, and its other cases are yet to run.
    Explained(&'a SubmissionResult),
    /// All but the search for an edit is done.
    Judged(&'a SubmissionResult),
    /// That search has begun.
    Locating,
    /// Nothing more will be added to it.
    Settled(&'a SubmissionResult),
    Finished(&'a Report),
}

trait Reporter: Send {
    /// Fails if it could not report on these.
    fn expect(&self, _submissions: &[Identity]) -> Result<()> {
        Ok(())
    }

    fn on(&mut self, event: &Event) -> Result<()>;
}

/// A report that is one file, written at the end.
struct ReportFormat {
    flag: &'static str,
    path: fn(&ReportOptions) -> &Option<PathBuf>,
    /// Near the start of every such file, and shows that it is safe to replace.
    signature: &'static str,
    render: fn(&Report) -> Result<Vec<u8>>,
}

const FORMATS: [ReportFormat; 3] = [json::FORMAT, junit::FORMAT, html::FORMAT];

struct FileReporter {
    path: PathBuf,
    render: fn(&Report) -> Result<Vec<u8>>,
}

impl Reporter for FileReporter {
    fn on(&mut self, event: &Event) -> Result<()> {
        let Event::Finished(report) = event else { return Ok(()) };
        deliver(&self.path, &(self.render)(report)?)
    }
}

/// To a file, or to standard output for `-`.
fn deliver(path: &Path, bytes: &[u8]) -> Result<()> {
    if path == "-" {
        unless_closed(io::stdout().write_all(bytes))
    } else {
        files::write(path, bytes)
    }
}

/// Whether an interrupt ended its run, so that an earlier result tells more.
fn was_cut_short(report: &Report, one: &SubmissionResult) -> bool {
    let has_gaps = one.limits.is_some() && one.skipped > 0 && one.skipped_because.is_none();
    report.interrupted && (one.verdict == Verdict::JudgeError || has_gaps)
}

pub struct Reporters {
    all: Vec<Box<dyn Reporter>>,
    /// Whether any of them outlasts the terminal.
    pub keeps_a_record: bool,
    /// Whether the results go to a screen.
    pub is_watched: bool,
}

impl Reporters {
    /// Fails now, before any work, if a report could not be written.
    pub fn new(options: &ReportOptions) -> Result<Self> {
        let mut all: Vec<Box<dyn Reporter>> = Vec::new();
        let mut taken: Vec<PathBuf> = Vec::new();
        let flags = FORMATS.iter().map(|format| (format.flag, (format.path)(options)));
        let mut stdout_is_free = true;
        for (flag, path) in flags.chain([("--csv", &options.csv)]) {
            let Some(path) = path else { continue };
            let place = std::path::absolute(path)?;
            ensure!(
                !taken.contains(&place),
                "{flag} and another report both name {}; give each its own file",
                text::name(path)
            );
            taken.push(place);
            stdout_is_free &= path != "-";
        }
        for format in &FORMATS {
            let Some(path) = (format.path)(options) else { continue };
            if path != "-" {
                files::check_replaceable(path, format.signature)?;
            }
            all.push(Box::new(FileReporter { path: path.clone(), render: format.render }));
        }
        if let Some(path) = &options.csv {
            all.push(Box::new(gradebook::Gradebook::open(path, options.updates_csv)?));
        }
        if let Some(folder) = &options.feedback {
            all.push(Box::new(feedback::Feedback::open(folder, taken)?));
        }
        let keeps_a_record = !all.is_empty();
        let terminal = terminal::Terminal::new(stdout_is_free, options.is_quiet);
        let is_watched = terminal.is_on_screen;
        all.insert(0, Box::new(terminal));
        all.extend(github::GitHub::detect(stdout_is_free).map(|github| Box::new(github) as _));
        Ok(Self { all, keeps_a_record, is_watched })
    }

    /// Fails now, before any work, if one of these could not get its row or its page.
    pub fn expect(&self, submissions: &[Submission]) -> Result<()> {
        let identities: Vec<Identity> = submissions.iter().map(Identity::of_submission).collect();
        self.all.iter().try_for_each(|reporter| reporter.expect(&identities))
    }

    /// Every reporter gets the event, even if one fails.
    pub fn send(&mut self, event: &Event) -> Result<()> {
        let results: Vec<_> = self.all.iter_mut().map(|reporter| reporter.on(event)).collect();
        results.into_iter().collect()
    }
}

/// The result of printing. A reader that has gone away changes no verdict, report or exit status.
pub fn unless_closed(written: io::Result<()>) -> Result<()> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error).context("cannot write the output")
        }
        _ => Ok(()),
    }
}
