//! A submission's failure as text, for the terminal and for reports that quote it.

use super::{Counterexample, Failure, SubmissionResult, cost, diff, edit};
use crate::explain::{Location, with_own_names};
use crate::style::{self, BAD, BOLD, DIM, WARN, paint, wrapped};
use crate::text;
use crate::verdict::Verdict;

pub const ON_EVERY_INPUT: &str = "It crashes on every input that was tried.";
pub const PRINTED_BEFORE: &str = "Before it crashed, it printed:";

/// An input of so many bytes, or of more lines, is not printed.
const TOO_LONG_INPUT: usize = 2000;
const MOST_INPUT_LINES: usize = 24;
/// The bytes that are shown of a line of source.
const WIDEST_SOURCE: usize = 200;

pub fn plain(one: &SubmissionResult) -> String {
    style::unstyled(&styled(one))
}

/// Paragraphs with a blank line between them. Empty if there is nothing to say.
pub fn styled(one: &SubmissionResult) -> String {
    let mut parts = Vec::new();
    parts.extend(one.failure.iter().map(|failure| first_failure(one, failure)));
    if let Some(example) = one.example_to_show() {
        parts.extend(counterexample(one, example));
    }
    parts.extend(one.cost.iter().map(cost::styled));
    parts.extend(mistake(one));
    parts.extend(
        one.reason.iter().map(|reason| quoted(&with_own_names(reason, &one.sources, None))),
    );
    parts.extend(one.locations.failure.iter().map(|location| located(one, location)));
    parts.push(
        one.remarks()
            .iter()
            .map(|remark| wrapped(&format!("{} {remark}", paint(WARN, "Note:"))))
            .collect(),
    );
    parts.extend(one.failure.iter().map(next_steps));
    parts.extend(one.reproduce.as_deref().map(reproduce_line));
    parts.push(edit::styled(one));
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

fn first_failure(one: &SubmissionResult, failure: &Failure) -> String {
    let by_limit = matches!(one.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
    let title = if by_limit { "Smallest case over the limit" } else { "First failure" };
    let mut text = format!(
        "{}\n{}",
        paint(BOLD, format_args!("{title}: {}", failure.case)),
        diff::render(&failure.diff)
    );
    text += &checker_line(failure.message.as_deref());
    text.extend(failure.ending.iter().map(|ending| format!("  {ending}\n")));
    if failure.crashes_on_every_input {
        text += &format!("  {ON_EVERY_INPUT}\n");
    }
    match one.example_to_show() {
        None => text + &printed_and_stderr(one, &failure.stderr),
        Some(_) if shows_stderr_with_example(one) => text,
        Some(_) => text + &quoted(&failure.stderr),
    }
}

/// Its paragraphs, of which some may be empty.
fn counterexample(one: &SubmissionResult, example: &Counterexample) -> Vec<String> {
    let mut parts = vec![format!("{}\n{}", paint(BOLD, title(example)), input(example))];
    parts.extend(example.picture.as_ref().map(|picture| picture.text()));
    let is_stderr_new = shows_stderr_with_example(one)
        || one.failure.as_ref().is_none_or(|failure| failure.stderr != example.stderr);
    parts.push(
        diff::render(&example.diff)
            + &checker_line(example.message.as_deref())
            + &printed_and_stderr(one, if is_stderr_new { &example.stderr } else { "" }),
    );
    let warning = |caveat: &str| format!("{}\n", paint(WARN, caveat));
    parts.push(caveats(one, example).into_iter().map(warning).collect());
    parts
}

/// The named mistake with its hint, or else what is certain of the counterexample.
fn mistake(one: &SubmissionResult) -> Option<String> {
    let Some(diagnosis) = &one.diagnosis else {
        return one.example_to_show()?.observation.as_deref().map(wrapped);
    };
    let name = paint(BAD, format_args!("Mistake ({}):", diagnosis.mistake));
    let hint = paint(BOLD, "Hint:");
    Some(
        wrapped(&format!("{name} {}", diagnosis.message))
            + &wrapped(&format!("{hint} {}", diagnosis.hint)),
    )
}

fn next_steps(failure: &Failure) -> String {
    let mut text = failure.sandbox_hint.map(wrapped).unwrap_or_default();
    text.extend(failure.saved.iter().map(|path| format!("Saved as {path}\n")));
    if !failure.reproduce.is_empty() {
        text += &reproduce_line(&failure.reproduce);
    }
    text
}

fn reproduce_line(command: &str) -> String {
    format!("{} {command}\n", paint(BOLD, "Reproduce:"))
}

/// One traceback is enough, and it belongs with the input that is shown.
fn shows_stderr_with_example(one: &SubmissionResult) -> bool {
    one.verdict == Verdict::RuntimeError
        && one.example_to_show().is_some_and(|example| !example.stderr.is_empty())
}

/// What a crashed program had printed, and then its `stderr`.
fn printed_and_stderr(one: &SubmissionResult, stderr: &str) -> String {
    match one.failure.as_ref().map_or("", |failure| &failure.printed) {
        "" => quoted(stderr),
        printed if stderr.is_empty() => format!("  {PRINTED_BEFORE}\n{}", quoted(printed)),
        printed => format!(
            "  {PRINTED_BEFORE}\n{}  And on standard error:\n{}",
            quoted(printed),
            quoted(stderr)
        ),
    }
}

/// A location's message, and the line itself.
fn located(one: &SubmissionResult, location: &Location) -> String {
    let Location { file, line, message, .. } = location;
    let place = paint(BAD, format_args!("In {file}:{line}:"));
    let source =
        one.source_of(location).and_then(|source| source.text.lines().nth(line.checked_sub(1)?));
    let source = source.map(|source| {
        let source = text::clip(source.trim().replace('\t', " ").as_bytes(), WIDEST_SOURCE);
        format!("  {} {source}\n", paint(DIM, format_args!("{line} |")))
    });
    wrapped(&format!("{place} {message}")) + &source.unwrap_or_default()
}

fn checker_line(message: Option<&str>) -> String {
    message.map(|message| format!("  {} {message}\n", paint(BOLD, "Checker:"))).unwrap_or_default()
}

pub fn title(example: &Counterexample) -> String {
    let title = if example.deterministic.is_none() && !example.shrunk_to_the_end {
        "Failing input"
    } else {
        "Smallest failing input found"
    };
    format!("{title}: {}", example.size)
}

/// What the reader should know about how far the counterexample can be trusted.
pub fn caveats(one: &SubmissionResult, example: &Counterexample) -> Vec<&'static str> {
    let is_shrinking_on = one.failure.as_ref().is_some_and(|failure| failure.is_shrinking_on);
    let by_format = example.observation.is_none() && !example.diff.is_empty();
    let all = [
        (
            example.grids > 1 && example.shrunk_to_the_end && !by_format && one.cost.is_none(),
            "No fewer grids fail in this way: it takes an earlier grid in the same file.",
        ),
        (
            example.deterministic == Some(false),
            "The program is not deterministic: a second run on this input gave another result.",
        ),
        (
            is_shrinking_on && !example.shrunk_to_the_end,
            "Shrinking stopped early, so a smaller input may fail too, or a mistake be unnamed; --shrink-for sets its time.",
        ),
    ];
    all.into_iter().filter_map(|(applies, caveat)| applies.then_some(caveat)).collect()
}

/// The input to copy, if it is short enough.
pub fn short_input(example: &Counterexample) -> Option<&str> {
    let input = &example.input;
    (input.len() < TOO_LONG_INPUT && input.lines().count() <= MOST_INPUT_LINES).then_some(input)
}

fn input(example: &Counterexample) -> String {
    match short_input(example) {
        Some(input) => input.lines().map(|line| format!("  {line}\n")).collect(),
        None => format!("  {}\n", paint(DIM, "Too long to print; --save DIR keeps it.")),
    }
}

/// Someone's lines, each behind a mark of ours.
fn quoted(lines: &str) -> String {
    lines.lines().map(|line| format!("  {} {}\n", paint(DIM, '|'), text::escape(line))).collect()
}
