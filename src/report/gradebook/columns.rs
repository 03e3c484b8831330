//! The columns that gridjudge writes, and their cells.

use gridjudge_generators::suite::Group;
use unicode_normalization::UnicodeNormalization;

use crate::judge::Tally;
use crate::report::{CommandName, Report, SubmissionResult};

pub const PATH: &str = "path";
pub const VERDICT: &str = "verdict";
pub const LANGUAGE: &str = "language";
const MISTAKE: &str = "mistake";
pub const NOTE: &str = "note";
pub const INTERRUPTED: &str = "interrupted";
pub const STUDENT: &str = "student";
pub const SCORE: &str = "score";
pub const MAX_SCORE: &str = "max_score";
const PROBLEM: &str = "problem";
/// Before the name of a group or a subtask.
const PART_SCORE: &str = "score.";

/// Of all cases, and as `GROUP_passed` and so on of each group.
const COUNTS: [&str; 3] = ["passed", "skipped", "total"];
const AFTER_COUNTS: [&str; 7] = [LANGUAGE, MISTAKE, NOTE, INTERRUPTED, STUDENT, SCORE, MAX_SCORE];
/// Those that may hold a student's words.
pub const OF_TEXT: [&str; 5] = [PATH, LANGUAGE, NOTE, STUDENT, PROBLEM];

/// The header of a new gradebook.
pub fn header(report: &Report) -> Vec<String> {
    let mut header: Vec<String> =
        [PATH, VERDICT].into_iter().chain(COUNTS).map(Into::into).collect();
    for group in report.groups() {
        header.extend(COUNTS.map(|count| format!("{}_{count}", group.name())));
    }
    header.extend(AFTER_COUNTS.map(String::from));
    if report.command == CommandName::Test {
        header.push(PROBLEM.to_owned());
    } else if let Some(first) = report.submissions.first() {
        header.extend(first.marks.parts.iter().map(|part| format!("{PART_SCORE}{}", part.name)));
    }
    header
}

/// Whether `grade` writes a column of this name, given the right groups and subtasks.
pub fn is_ours(name: &str) -> bool {
    [PATH, VERDICT].contains(&name)
        || COUNTS.contains(&name)
        || AFTER_COUNTS.contains(&name)
        || is_score(name)
        || group_count(name).is_some()
}

pub fn is_score(name: &str) -> bool {
    [SCORE, MAX_SCORE].contains(&name) || name.starts_with(PART_SCORE)
}

fn group_count(name: &str) -> Option<(Group, &str)> {
    let (group, count) = name.rsplit_once('_').filter(|(_, count)| COUNTS.contains(count))?;
    Some((serde_json::from_value(group.into()).ok()?, count))
}

/// Whether these cells head a gradebook, from which some columns may have been removed.
pub fn is_header(cells: &[String]) -> bool {
    /// Of the names that another sheet would hardly have.
    const FEWEST_TYPICAL: usize = 3;
    let names: Vec<String> = cells.iter().map(|cell| cell.trim().to_lowercase()).collect();
    let has = |name: &str| names.iter().any(|other| other == name);
    let is_typical = |name: &&String| {
        COUNTS.contains(&name.as_str())
            || [MISTAKE, INTERRUPTED, MAX_SCORE].contains(&name.as_str())
            || group_count(name).is_some()
    };
    has(VERDICT)
        && (has(PATH) || (has(STUDENT) && has(MAX_SCORE)))
        && names.iter().filter(is_typical).count() >= FEWEST_TYPICAL
}

/// Spells our names as we do, where spaces have crept in or the whole header is in capitals. Beside
/// a `verdict`, a `Score` is the teacher's.
pub fn tidy_names(header: &mut [String]) {
    let is_recased = !header.iter().any(|name| name.trim() == VERDICT);
    for name in header {
        let tidy = if is_recased { name.trim().to_lowercase() } else { name.trim().to_owned() };
        if is_ours(&tidy) || tidy == PROBLEM {
            *name = tidy;
        }
    }
}

/// What a submission's row holds under `name`, before it is guarded against being a formula.
pub fn value(report: &Report, one: &SubmissionResult, name: &str) -> String {
    let number = |score: Option<f64>| score.map(|score| score.to_string()).unwrap_or_default();
    let count = |tally: Tally, count: &str| match count {
        "passed" => tally.passed.to_string(),
        "skipped" => tally.skipped.to_string(),
        _ => tally.total.to_string(),
    };
    match name {
        PATH => one.path.clone(),
        VERDICT => one.verdict.to_string(),
        LANGUAGE => one.language.clone().unwrap_or_default(),
        MISTAKE => one.diagnosis.as_ref().map_or("", |named| named.mistake).to_owned(),
        NOTE => note(one),
        INTERRUPTED => report.interrupted.to_string(),
        STUDENT => one.student.clone().unwrap_or_default(),
        SCORE => number(one.marks.score),
        MAX_SCORE => number(one.marks.max_score),
        PROBLEM => one.problem.clone().unwrap_or_default(),
        _ if is_score(name) => {
            let part = one.marks.parts.iter().find(|part| part.name == name[PART_SCORE.len()..]);
            number(part.and_then(|part| part.score))
        }
        _ => match group_count(name) {
            Some((group, name)) => count(one.tally_of(group), name),
            None => {
                count(Tally { passed: one.passed, skipped: one.skipped, total: one.total }, name)
            }
        },
    }
}

/// A student's row also says such things as which of several submissions counts.
fn note(one: &SubmissionResult) -> String {
    let headline = one.headline();
    if one.student.is_none() || one.notes.is_empty() {
        return headline;
    }
    format!("{}. {}", headline.trim_end_matches('.'), one.notes.join(" "))
}

/// Puts an apostrophe before what a spreadsheet would take for a formula. It does so too after a
/// separator other than the file's own, where another locale starts a new cell.
pub fn as_text(cell: &str, delimiter: u8) -> String {
    let starts_a_cell = |c: char| c == ';' || (c == ',' && delimiter != b',');
    let guard = |part: &str| if is_formula(part) { format!("'{part}") } else { part.to_owned() };
    cell.split_inclusive(starts_a_cell).map(guard).collect()
}

/// The same for a cell with or without the apostrophes of [`as_text`], and however its accents and
/// syllables are composed.
pub fn comparable(cell: &str) -> String {
    let cell: String = cell.trim().nfc().collect();
    let parts = cell.split_inclusive([';', ',']);
    parts
        .map(|part| part.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(part))
        .collect()
}

fn is_formula(text: &str) -> bool {
    text.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guard_is_added_once_and_comes_off() {
        for (cell, delimiter, guarded) in [
            ("=1+1", b',', "'=1+1"),
            ("a;@b,-c", b',', "a;'@b,-c"),
            ("a;@b,-c", b';', "a;'@b,'-c"),
            ("'t Hart", b',', "'t Hart"),
        ] {
            assert_eq!(as_text(cell, delimiter), guarded);
            assert_eq!(as_text(guarded, delimiter), guarded);
            assert_eq!(comparable(guarded), cell);
        }
        assert_eq!(comparable("Mu\u{308}ller "), "Müller");
    }
}
