//! Results on stdout as they come, and progress on stderr if that is a terminal.

mod closing;

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use anyhow::Result;
use indicatif::ProgressBar;

use super::{CommandName, Event, Report, Reporter, SubmissionResult, edit, explanation};
use crate::judge::CaseOutcome;
use crate::judge::marks::PartMarks;
use crate::style::{self, BOLD, DIM, WARN, paint};
use crate::text;
use crate::verdict::Verdict;

/// A longer name of a case pushes its own figures aside, and no other's.
const WIDEST_NAME: usize = 40;

pub(super) struct Terminal {
    /// False if a report has stdout. Results then go to stderr, if someone is watching that.
    on_stdout: bool,
    /// On a screen the cases fold into the progress bar, so that the failure is what one sees.
    pub(super) is_on_screen: bool,
    /// What has been printed of the present submission's failure, before its verdict.
    explained: String,
    /// Whether only failures and the summary are printed.
    is_quiet: bool,
    /// With several submissions, each gets a line and not a line for each case.
    is_several: bool,
    is_stress: bool,
    /// What `stress` counts.
    unit: &'static str,
    name_width: usize,
    bar: ProgressBar,
    /// When the present submission began to run.
    since: Instant,
}

impl Terminal {
    pub(super) fn new(on_stdout: bool, is_quiet: bool) -> Self {
        Self {
            on_stdout,
            is_on_screen: if on_stdout {
                io::stdout().is_terminal()
            } else {
                io::stderr().is_terminal()
            },
            explained: String::new(),
            is_quiet,
            is_several: false,
            is_stress: false,
            unit: "",
            name_width: 0,
            bar: ProgressBar::hidden(),
            since: Instant::now(),
        }
    }

    fn print(&self, text: &str) -> Result<()> {
        let written = self.bar.suspend(|| match self.on_stdout {
            true => anstream::stdout().write_all(text.as_bytes()),
            false if io::stderr().is_terminal() => anstream::stderr().write_all(text.as_bytes()),
            false => Ok(()),
        });
        super::unless_closed(written)
    }

    fn progress(&mut self, message: String, len: usize) {
        self.bar.finish_and_clear();
        self.bar = style::progress(message, len);
    }

    fn start_report(&mut self, report: &Report, submissions: usize) -> Result<()> {
        self.is_several = submissions > 1;
        self.is_stress = report.command == CommandName::Stress;
        self.unit = report.unit;
        let header = format!("{}: {}\n", paint(BOLD, &report.problem), report.scope_in_words());
        // Nothing else is printed then, but a log needs the seed that `stress` chose.
        if self.is_stress && !self.on_stdout && !io::stderr().is_terminal() {
            anstream::stderr().write_all(header.as_bytes()).ok();
        }
        if self.is_quiet { Ok(()) } else { self.print(&header) }
    }

    fn start_submission(&mut self, one: &SubmissionResult) -> Result<()> {
        let widest = one.cases.iter().map(|case| style::width(&case.name)).max();
        self.name_width = widest.unwrap_or(0).min(WIDEST_NAME);
        self.since = Instant::now();
        if let Some(limits) = one.limits.filter(|_| !self.is_several && !self.is_quiet) {
            let language = one.language.as_ref().map(|id| format!(" for {id}")).unwrap_or_default();
            let time = text::duration(limits.time);
            let memory = text::size(limits.memory);
            self.print(&format!("Limits{language}: {time}, {memory}\n"))?;
        }
        self.progress(one.path.clone(), one.cases.len());
        Ok(())
    }

    /// With as much of the explanation as has not been printed yet.
    fn print_verdict(&mut self, one: &SubmissionResult) -> Result<()> {
        self.bar.finish_and_clear();
        let summary = self.summary(one);
        let explanation = not_in(&std::mem::take(&mut self.explained), &explanation::styled(one));
        self.print(&match (self.is_several, explanation.is_empty()) {
            (true, true) => summary,
            (false, true) if self.is_quiet => summary,
            (false, true) => format!("\n{summary}"),
            (true, false) => format!("\n{summary}\n{explanation}\n"),
            (false, false) => format!("\n{summary}\n{explanation}"),
        })
    }

    fn case_line(&self, case: &CaseOutcome) -> String {
        let time = text::duration(case.cpu);
        let memory = text::size(case.memory);
        let close = if case.close {
            paint(WARN, "  close to the limit, so run again alone")
        } else {
            String::new()
        };
        let name = style::pad(&case.name, self.name_width);
        let group = case.group.name();
        let figures = paint(DIM, format_args!("{group:<11} {time:>7} {memory:>10}"));
        format!("  {} {name}  {figures}{close}\n", style::verdict(case.verdict))
    }

    fn summary(&self, one: &SubmissionResult) -> String {
        let mut facts = vec![one.verdict.meaning().to_owned()];
        let ran = || one.cases.iter().filter(|case| case.verdict != Verdict::Skipped);
        if one.is_cached() {
            facts.push("from the cache".to_owned());
        } else if self.is_stress && one.limits.is_some() {
            facts.push(format!(
                "{} tried in {}",
                text::counted(one.grids as usize, self.unit),
                text::duration(self.since.elapsed())
            ));
        } else if let Some((time, memory)) =
            ran().map(|case| case.cpu).max().zip(ran().map(|case| case.memory).max())
        {
            facts.push(format!("{} of {} passed", one.passed, one.total));
            facts.push(format!("at most {} and {}", text::duration(time), text::size(memory)));
        }
        facts.extend(one.marks.in_words().map(|marks| format!("{marks} points")));
        facts.extend(one.marks.range_in_words());
        let name = match (&one.student, &one.problem) {
            (Some(student), _) if *student != one.path => {
                format!("{} ({})", paint(BOLD, student), one.path)
            }
            (_, Some(problem)) => format!("{} ({problem})", paint(BOLD, &one.path)),
            _ => paint(BOLD, &one.path),
        };
        let mut text = format!("{} {name}: {}\n", style::verdict(one.verdict), facts.join(", "));
        if !self.is_several {
            let row = |part: &PartMarks| {
                vec![format!("     {}", part.name), part.in_words(), part.cases_in_words()]
            };
            text += &style::table(&one.marks.parts.iter().map(row).collect::<Vec<_>>());
        }
        if self.is_on_screen && !self.is_several {
            text += &failed_cases(one);
        }
        if let Some(why) = one.skipped_because {
            text += &format!("     {} skipped {why}\n", text::counted(one.skipped, "case"));
        }
        if let close @ 1.. = ran().filter(|case| case.close).count() {
            text += &format!(
                "     {} came close to the time limit, and ran again alone\n",
                text::counted(close, "case")
            );
        }
        text
    }
}

/// A line for each verdict of several failing cases, with the first of their names.
fn failed_cases(one: &SubmissionResult) -> String {
    const MOST_NAMES: usize = 4;
    let mut names: Vec<(Verdict, Vec<&str>)> = Vec::new();
    for case in one.cases.iter().filter(|case| case.verdict.is_failure()) {
        match names.iter_mut().find(|(verdict, _)| *verdict == case.verdict) {
            Some((_, names)) => names.push(&case.name),
            None => names.push((case.verdict, vec![&case.name])),
        }
    }
    let line = |(verdict, names): (Verdict, Vec<&str>)| {
        let (shown, rest) = names.split_at(names.len().min(MOST_NAMES));
        let more =
            if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
        format!("     {verdict} on {}{more}\n", shown.join(", "))
    };
    names.into_iter().map(line).collect()
}

/// The paragraphs of `text` that have not been `printed`.
fn not_in(printed: &str, text: &str) -> String {
    let new =
        text.split_inclusive("\n\n").filter(|paragraph| !printed.contains(paragraph.trim_end()));
    if printed.is_empty() { text.to_owned() } else { new.collect() }
}

impl Reporter for Terminal {
    fn on(&mut self, event: &Event) -> Result<()> {
        match *event {
            Event::Started(report, submissions) => self.start_report(report, submissions)?,
            Event::Note(note) => self.bar.suspend(|| style::note(note)),
            Event::Preparing(name) => self.progress(format!("preparing {name}"), 0),
            Event::Running(one) => self.start_submission(one)?,
            Event::Case(case) => {
                self.bar.inc(1);
                let is_folded = self.is_on_screen
                    && (!self.explained.is_empty()
                        || (case.verdict == Verdict::Accepted && !case.close));
                if !self.is_several && !self.is_quiet && !is_folded {
                    self.print(&self.case_line(case))?;
                }
            }
            Event::Tried { grids } => {
                self.bar.set_message(text::counted(grids as usize, self.unit))
            }
            Event::Explaining => self.progress("shrinking the failure".to_owned(), 0),
            Event::Explained(one) => {
                self.explained = explanation::styled(one);
                self.progress("the other cases; Ctrl-C stops".to_owned(), one.cases.len());
                self.bar.inc((one.total - one.skipped) as u64);
                self.print(&format!("\n{}", self.explained))?;
            }
            Event::Judged(one)
                if self.is_quiet && self.is_several && one.verdict == Verdict::Accepted => {}
            Event::Judged(one) => self.print_verdict(one)?,
            Event::Locating => {
                self.progress("trying small edits of the source; Ctrl-C stops".to_owned(), 0)
            }
            Event::Settled(one) => {
                self.bar.finish_and_clear();
                let found = edit::styled(one);
                if !found.is_empty() {
                    self.print(&if self.is_several { found + "\n" } else { format!("\n{found}") })?;
                }
            }
            Event::Finished(report) => {
                self.bar.finish_and_clear();
                self.print(&closing::closing(report, self.is_several, self.is_quiet))?;
            }
        }
        Ok(())
    }
}
