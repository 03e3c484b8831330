//! The strict reader: every way in which a file departs from the canonical form.

use super::scanner::space_len;
use super::{read, write};
use crate::problem::{Cells, Grids};
use crate::{Grid, Problem, TextError, decode};

/// Why `bytes` is not a canonical, legal input: the first place of each kind of departure, in
/// order. Empty if it is one. A shape that the problem tolerates is no departure.
pub fn validate(problem: &Problem, bytes: &[u8]) -> Vec<TextError> {
    let cells = problem.layout.cells;
    let form = CanonicalForm {
        has_spaced_cells: cells == Cells::Spaced,
        has_unspaced_cells: cells == Cells::Digits,
        sample: Vec::new(),
    };
    departures(bytes, &form, |text| {
        let grids = read(problem, bytes)?;
        let canonical = write(&problem.layout, &grids);
        Ok(Rewritten { canonical, departures: structure(problem, text, &grids) })
    })
}

/// What may stand in the canonical files of one problem.
pub(crate) struct CanonicalForm {
    pub(crate) has_spaced_cells: bool,
    /// Then a `0` before another digit is no leading zero.
    pub(crate) has_unspaced_cells: bool,
    /// Text with each kind of unusual spacing that they have, such as a blank line.
    pub(crate) sample: Vec<u8>,
}

/// What the lenient reader made of a file.
pub(crate) struct Rewritten {
    pub(crate) canonical: Vec<u8>,
    /// Those that only show once it is read.
    pub(crate) departures: Vec<TextError>,
}

/// The departures of a file of any kind of problem. `rewrite` is given its decoded text.
pub(crate) fn departures(
    bytes: &[u8],
    form: &CanonicalForm,
    rewrite: impl FnOnce(&[u8]) -> Result<Rewritten, TextError>,
) -> Vec<TextError> {
    let (text, encoding) = decode(bytes);
    let mut departures = Vec::new();
    if let Some(encoding) = encoding {
        let remedy = "save it as UTF-8 with no mark";
        departures.push(TextError::at(&text, 0, format!("saved with {encoding}"), remedy));
    }
    let usual = spacing(&form.sample, form);
    let is_unusual = |error: &TextError| usual.iter().all(|usual| usual.cause != error.cause);
    departures.extend(spacing(&text, form).into_iter().filter(is_unusual));
    match rewrite(&text) {
        Err(error) => departures.push(error),
        Ok(rewritten) => {
            departures.extend(rewritten.departures);
            if departures.is_empty() && rewritten.canonical != *text {
                departures.push(first_difference(&text, &rewritten.canonical));
            }
            if departures.is_empty() {
                return departures;
            }
        }
    }
    if !form.has_unspaced_cells
        && let Some(at) = leading_zero(&text)
    {
        let error = TextError::at(&text, at, "a leading zero", "remove it");
        departures.retain(|other| (other.line, other.column) != (error.line, error.column));
        departures.push(error);
    }
    departures.sort_by_key(|error| (error.line, error.column));
    departures
}

/// The offset of the first.
fn leading_zero(text: &[u8]) -> Option<usize> {
    (0..text.len()).find(|&at| {
        text[at] == b'0'
            && text.get(at + 1).is_some_and(u8::is_ascii_digit)
            && (at == 0 || !text[at - 1].is_ascii_digit())
    })
}

fn first_difference(text: &[u8], canonical: &[u8]) -> TextError {
    let at = canonical.iter().zip(text).take_while(|(a, b)| a == b).count();
    let starts_line = at == 0 || text[at - 1] == b'\n';
    let (cause, remedy) = match (text.get(at), canonical.get(at)) {
        (Some(b'\n'), _) if starts_line => ("a blank line", "remove it"),
        (_, Some(b'\n')) if starts_line => ("no blank line", "add one"),
        _ => ("a separator is out of place", "lay it out as `gridjudge gen` does"),
    };
    TextError::at(text, at, cause, remedy)
}

/// Departures that show in the bytes alone.
fn spacing(text: &[u8], form: &CanonicalForm) -> Vec<TextError> {
    let mut found: Vec<TextError> = Vec::new();
    let ends_line = |byte: Option<&u8>| matches!(byte, None | Some(b'\n' | b'\r'));
    for (at, &byte) in text.iter().enumerate().filter(|(_, byte)| !byte.is_ascii_graphic()) {
        let before = at.checked_sub(1).map(|at| &text[at]);
        let after = text.get(at + 1);
        let (cause, remedy) = match byte {
            b'\n' | b'\r' if matches!(before, None | Some(b'\n')) => ("a blank line", "remove it"),
            b'\r' => ("a carriage return", "end lines with LF alone"),
            b'\t' => ("a tab", "use one space"),
            b' ' if ends_line(after) => ("a space at the end of a line", "remove it"),
            b' ' if ends_line(before) => ("a space at the start of a line", "remove it"),
            b' ' if before == Some(&b' ') => ("two spaces in a row", "use one"),
            b' ' if !form.has_spaced_cells && before == Some(&b',') => {
                ("a space after a comma", "remove it")
            }
            b' ' => continue,
            // The tail of a UTF-8 character may look like a Latin-1 space.
            0x80..0xC0 if before.is_some_and(|byte| !byte.is_ascii()) => continue,
            _ if space_len(&text[at..]) > 0 => ("a special space", "use a plain one"),
            _ => continue,
        };
        if found.iter().all(|error| error.cause != cause) {
            found.push(TextError::at(text, at, cause, remedy));
        }
    }
    if !ends_line(text.last()) {
        found.push(TextError::at(text, text.len(), "no newline at the end", "add one"));
    }
    found
}

/// Departures of the file as a whole: its closing line, and how much it holds.
fn structure(problem: &Problem, text: &[u8], grids: &[Grid]) -> Vec<TextError> {
    let layout = &problem.layout;
    let mut found = Vec::new();
    if layout.grids == Grids::UntilZero {
        // A file that is already closed does not read with a second closing line after it.
        let closed_twice = [text, b"\n", &write(layout, &[])].concat();
        if read(problem, &closed_twice).is_ok() {
            found.push(unclosed(text));
        }
    }
    let cells = grids.iter().map(|grid| grid.cells().len()).sum();
    let totals = [(grids.len(), layout.max_grids, "grids"), (cells, layout.max_cells, "cells")];
    found.extend(totals.into_iter().filter_map(|(total, most, what)| excess(total, most, what)));
    found
}

/// The departure of a file that lacks its closing line.
pub(crate) fn unclosed(text: &[u8]) -> TextError {
    TextError::at(text, text.len(), "no closing 0", "add it as the last line")
}

/// The departure of a file that holds more than `most` of something, if it does.
pub(crate) fn excess(total: usize, most: usize, what: &str) -> Option<TextError> {
    let cause = || format!("{total} {what} in one file, where the problem allows {most}");
    (total > most).then(|| TextError::at(&[], 0, cause(), "split the file"))
}
