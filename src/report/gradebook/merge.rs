//! Puts a run's results into a gradebook, and keeps all that a teacher added to it.

use super::columns::{self, MAX_SCORE, NOTE, PATH, SCORE, STUDENT, VERDICT};
use super::matching::{RowMatch, match_rows};
use super::sheet::{Sheet, SheetRow};
use crate::report::{Identity, Report, SubmissionResult, was_cut_short};
use crate::text;
use crate::verdict::Verdict;

/// Starts the note of a row that is kept only for the teacher's sake.
const ABSENT: &str = "Not in the last run. Before that: ";

/// Returns what the user should be told, each to follow the file's name.
pub fn merge(sheet: &mut Sheet, report: &Report, is_update: bool) -> Vec<String> {
    let mut notes = set_namesakes_aside(sheet);
    let wanted = columns::header(report);
    let is_written = |name: &str| columns::is_ours(name) || wanted.iter().any(|one| one == name);
    let keeps_all = is_update || report.interrupted;
    let decimal_mark = decimal_mark(sheet);
    if !keeps_all && !has_additions(sheet, is_written) {
        sheet.header.clear();
        sheet.rows.clear();
    }
    let is_new = sheet.header.is_empty();
    add_missing_columns(sheet, &wanted);

    let identities: Vec<Identity> = report.submissions.iter().map(Identity::of_result).collect();
    let matches = match_rows(sheet, &identities, is_update);
    let written: Vec<bool> = sheet.header.iter().map(|name| is_written(name)).collect();
    let filler =
        RowFiller { report, header: sheet.header.clone(), written, decimal_mark, is_update };
    let mut is_in_run = vec![false; sheet.rows.len()];
    let mut added = Vec::new();
    let mut unscored = 0;
    for (one, found) in report.submissions.iter().zip(matches) {
        let RowMatch::One(index) = found else {
            let mut row = SheetRow { line: 0, cells: vec![String::new(); sheet.header.len()] };
            filler.fill(&mut row, one);
            added.push(row);
            continue;
        };
        is_in_run[index] = true;
        let row = &sheet.rows[index];
        if was_cut_short(report, one) && is_graded(sheet, row) {
            continue;
        }
        let had_points = !sheet.cell(row, MAX_SCORE).is_empty();
        unscored += usize::from(had_points && one.marks.max_score.is_none());
        filler.fill(&mut sheet.rows[index], one);
    }
    if unscored > 0 {
        let rows = text::counted(unscored, "row");
        notes.push(format!("had a score in {rows} for which this run gave no --points"));
    }
    if !keeps_all {
        notes.extend(settle_absent_rows(sheet, &is_in_run, &filler.written));
    }
    if !added.is_empty() && !is_new {
        notes.extend(insert(sheet, added, is_update));
    } else {
        sheet.rows.append(&mut added);
    }
    guard_text(sheet, &filler.written);
    notes
}

/// At the end, so that no column of the teacher's moves.
fn add_missing_columns(sheet: &mut Sheet, wanted: &[String]) {
    let missing: Vec<String> =
        wanted.iter().filter(|name| sheet.column(name).is_none()).cloned().collect();
    sheet.header.extend(missing);
    let width = sheet.header.len();
    sheet.rows.iter_mut().for_each(|row| row.cells.resize(width, String::new()));
}

/// Whether it holds anything that a new gradebook would not.
pub fn has_additions(sheet: &Sheet, is_written: impl Fn(&str) -> bool) -> bool {
    !sheet.header.iter().all(|name| is_written(name))
        || sheet.titles.iter().flatten().any(|cell| cell.starts_with('='))
        || sheet.rows.iter().any(|row| !row.is_blank() && !is_graded(sheet, row))
}

/// Whether it has a verdict, as no row of totals or remarks does.
fn is_graded(sheet: &Sheet, row: &SheetRow) -> bool {
    Verdict::ALL.map(Verdict::code).contains(&sheet.cell(row, VERDICT))
}

/// The teacher's columns that have a name of ours. The first release wrote no `student`, `score` or
/// `max_score`, so where the last is missing the other two are the teacher's.
fn namesakes(sheet: &Sheet) -> Vec<usize> {
    let columns = [STUDENT, SCORE].into_iter().filter_map(|name| sheet.column(name));
    let is_used = |&column: &usize| sheet.rows.iter().any(|row| !row.cells[column].is_empty());
    columns.filter(|_| sheet.column(MAX_SCORE).is_none()).filter(is_used).collect()
}

pub fn set_namesakes_aside(sheet: &mut Sheet) -> Vec<String> {
    let columns = namesakes(sheet);
    let rename = |column: usize| {
        let name = &mut sheet.header[column];
        let note = format!(
            "had a column `{name}`, which gridjudge now writes too; yours is now `{name} (yours)`"
        );
        *name += " (yours)";
        note
    };
    columns.into_iter().map(rename).collect()
}

/// As the scores in it are written, or else as is usual beside its separator.
fn decimal_mark(sheet: &Sheet) -> &'static str {
    let mut scores =
        sheet.rows.iter().filter(|row| is_graded(sheet, row)).map(|row| sheet.cell(row, SCORE));
    let has_comma =
        scores.find(|score| score.contains(['.', ','])).map(|score| score.contains(','));
    if has_comma.unwrap_or(sheet.delimiter == b';') { "," } else { "." }
}

struct RowFiller<'a> {
    report: &'a Report,
    header: Vec<String>,
    /// For each column, whether it is ours.
    written: Vec<bool>,
    decimal_mark: &'static str,
    is_update: bool,
}

impl RowFiller<'_> {
    fn fill(&self, row: &mut SheetRow, one: &SubmissionResult) {
        let cells = row.cells.iter_mut().zip(&self.header).zip(&self.written);
        for ((cell, name), _) in cells.filter(|(_, is_written)| **is_written) {
            let value = columns::value(self.report, one, name);
            match name.as_str() {
                // Named alone, a file has a longer path than the class's run gave it.
                PATH if self.is_update && one.student.is_none() && !cell.is_empty() => {}
                STUDENT if value.is_empty() || (self.is_update && !cell.is_empty()) => {}
                _ if columns::is_score(name) => *cell = value.replace('.', self.decimal_mark),
                _ => *cell = value,
            }
        }
    }
}

/// Removes the rows of submissions that are gone, but for those that the teacher needs.
fn settle_absent_rows(sheet: &mut Sheet, is_in_run: &[bool], written: &[bool]) -> Option<String> {
    // A formula names cells by their places, so no row may move.
    let has_formulas = has_formulas(sheet, written);
    let note = sheet.column(NOTE);
    let mut kept = 0;
    for (mut row, &is_in_run) in std::mem::take(&mut sheet.rows).into_iter().zip(is_in_run) {
        if !is_in_run && is_graded(sheet, &row) {
            if !has_formulas && teachers_cells(&row, written).all(|cell| cell.is_empty()) {
                continue;
            }
            kept += 1;
            let note = note.map(|column| &mut row.cells[column]);
            if let Some(note) = note.filter(|note| !note.starts_with(ABSENT)) {
                note.insert_str(0, ABSENT);
            }
        }
        sheet.rows.push(row);
    }
    (kept > 0).then(|| {
        let rows = text::counted(kept, "row");
        format!("keeps {rows} that this run had no submission for, since your cells need them")
    })
}

fn teachers_cells<'a>(row: &'a SheetRow, written: &'a [bool]) -> impl Iterator<Item = &'a str> {
    row.cells.iter().zip(written).filter(|(_, is_ours)| !**is_ours).map(|(cell, _)| cell.trim())
}

fn has_formulas(sheet: &Sheet, written: &[bool]) -> bool {
    let is_formula = |cell: &str| cell.starts_with('=');
    let in_row = |row: &SheetRow| match is_graded(sheet, row) {
        true => teachers_cells(row, written).any(is_formula),
        false => row.cells.iter().any(|cell| is_formula(cell)),
    };
    sheet.rows.iter().any(in_row) || sheet.titles.iter().flatten().any(|cell| is_formula(cell))
}

/// Below the last submission, and so above any totals.
fn insert(sheet: &mut Sheet, added: Vec<SheetRow>, is_update: bool) -> Option<String> {
    let last = sheet.rows.iter().rposition(|row| is_graded(sheet, row));
    let place = last.map_or(0, |last| last + 1);
    let rows = text::counted(added.len(), "new row");
    let first = [STUDENT, PATH].map(|name| sheet.cell(&added[0], name));
    let first = first.into_iter().find(|name| !name.is_empty()).unwrap_or_default().to_owned();
    let has_totals = place < sheet.rows.len();
    sheet.rows.splice(place..place, added);
    let advice = if has_totals { "; check that the rows below still cover all" } else { "" };
    (is_update || has_totals).then(|| format!("has {rows}, starting with {first}{advice}"))
}

/// In kept rows too, from which a spreadsheet may have taken the apostrophes.
fn guard_text(sheet: &mut Sheet, written: &[bool]) {
    let of_text = columns::OF_TEXT.into_iter().filter_map(|name| sheet.column(name));
    let of_text: Vec<usize> = of_text.filter(|&column| written[column]).collect();
    for index in 0..sheet.rows.len() {
        if is_graded(sheet, &sheet.rows[index]) {
            for &column in &of_text {
                let cell = &mut sheet.rows[index].cells[column];
                *cell = columns::as_text(cell, sheet.delimiter);
            }
        }
    }
}
