//! The last lines on the terminal: a table of a class or of a repository, and what was left out.

use std::collections::BTreeMap;

use crate::report::{CommandName, INTERRUPTED_NOTICE, Report, SubmissionResult, UnknownSolution};
use crate::style::{self, BOLD, DIM, WARN, paint};
use crate::text;
use crate::verdict::Verdict;

/// Under `--quiet`, this many of the solutions with no problem are listed.
const FEW_UNKNOWN: usize = 5;

pub(super) fn closing(report: &Report, is_several: bool, is_quiet: bool) -> String {
    let is_test = report.command == CommandName::Test;
    let mut text = unknown(report.unknown.as_deref().unwrap_or_default(), is_quiet);
    if is_several {
        text += &if is_test { by_problem(report) } else { by_submission(report, is_quiet) };
        text += &totals(report, if is_test { "solution" } else { "submission" });
    }
    if let skipped @ [first, ..] = &report.skipped_files[..] {
        let what = if is_test { "with no solution in" } else { "with no program in" };
        let count = text::counted(skipped.len(), "file");
        text += &format!("Skipped {count} {what}, such as {first}\n");
    }
    if report.interrupted {
        text += &format!("{}\n", paint(WARN, INTERRUPTED_NOTICE));
    }
    text
}

fn table<'a>(header: impl IntoIterator<Item = &'a str>, mut rows: Vec<Vec<String>>) -> String {
    if rows.is_empty() {
        return String::new();
    }
    rows.insert(0, header.into_iter().map(|name| paint(BOLD, name)).collect());
    format!("\n{}", style::table(&rows))
}

fn totals(report: &Report, noun: &str) -> String {
    let total = text::counted(report.submissions.len(), noun);
    let mut text = format!("\n{} of {total} accepted", report.accepted());
    if let cached @ 1.. = report.submissions.iter().filter(|one| one.is_cached()).count() {
        text += &format!(", {cached} from the cache");
    }
    if let unknown @ 1.. = report.unknown.as_ref().map_or(0, Vec::len) {
        text += &format!("; {unknown} more not placed");
    }
    text + "\n"
}

/// Each submission's cases by group. Under `--quiet`, only those that are not accepted.
fn by_submission(report: &Report, is_quiet: bool) -> String {
    let groups = report.groups();
    let who = if report.is_of_a_class() { "student" } else { "submission" };
    let has_marks = report.has_marks();
    let row = |one: &SubmissionResult| {
        let mut row = vec![style::verdict(one.verdict), one.name().to_owned()];
        row.extend(groups.iter().map(|&group| one.tally_in_words(group)));
        row.extend(has_marks.then(|| one.marks.in_words().unwrap_or_default()));
        row.extend(one.diagnosis.iter().map(|diagnosis| diagnosis.mistake.to_owned()));
        row
    };
    let shown =
        report.submissions.iter().filter(|one| !is_quiet || one.verdict != Verdict::Accepted);
    let header = ["", who].into_iter().chain(groups.iter().map(|group| group.name()));
    table(header.chain(has_marks.then_some("score")).chain(["mistake"]), shown.map(row).collect())
}

/// A row for each problem. Those with a failure come last, where they stay in sight.
fn by_problem(report: &Report) -> String {
    let mut problems: Vec<&[SubmissionResult]> =
        report.submissions.chunk_by(|a, b| a.problem == b.problem).collect();
    problems.sort_by_key(|solutions| solutions.iter().any(|one| one.verdict != Verdict::Accepted));
    let row = |solutions: &[SubmissionResult]| {
        let others: Vec<_> =
            solutions.iter().filter(|one| one.verdict != Verdict::Accepted).collect();
        let mut verdicts: BTreeMap<String, usize> = BTreeMap::new();
        for one in &others {
            *verdicts.entry(one.verdict.to_string()).or_default() += 1;
        }
        let verdicts: Vec<String> =
            verdicts.iter().map(|(verdict, count)| format!("{count} {verdict}")).collect();
        vec![
            style::verdict(others.first().map_or(Verdict::Accepted, |one| one.verdict)),
            report.problem_of(&solutions[0]).to_owned(),
            format!("{}/{}", solutions.len() - others.len(), solutions.len()),
            solutions.iter().filter(|one| one.is_cached()).count().to_string(),
            verdicts.join(", "),
        ]
    };
    table(["", "problem", "accepted", "cached", "others"], problems.into_iter().map(row).collect())
}

fn unknown(all: &[UnknownSolution], is_quiet: bool) -> String {
    if all.is_empty() {
        return String::new();
    }
    let count = text::counted(all.len(), "source");
    let mut text = format!("\nNot placed on a problem, and so not graded: {count}\n");
    let shown = if is_quiet { FEW_UNKNOWN } else { all.len() };
    for UnknownSolution { path, guess, reason, .. } in all.iter().take(shown) {
        let guess = guess.as_ref().map(|guess| format!(" ({guess}?)")).unwrap_or_default();
        text += &format!("  - {path}{}\n", paint(DIM, format_args!("{guess}: {reason}")));
    }
    if all.len() > shown {
        text += &format!("  and {} more, which are listed without --quiet\n", all.len() - shown);
    }
    text + "--problems DIR adds problems, and a comment such as `gridjudge: boj4485` places a source.\n"
}
