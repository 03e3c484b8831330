//! The strict reader: every way in which a file departs from the canonical form.

use super::read::InputFile;
use super::write::{push_pieces, write};
use crate::TextError;
use crate::format::strict::{CanonicalForm, Rewritten, departures, excess, unclosed};
use crate::maze::{CaseCount, CellStyle, InputFormat, InputLine, LayerGap, MazeProblem};

/// Why `bytes` is not a canonical, legal input: the first place of each kind of departure, in
/// order. Empty if it is one.
pub fn validate(problem: &MazeProblem, bytes: &[u8]) -> Vec<TextError> {
    let style = problem.input.cells;
    let form = CanonicalForm {
        has_spaced_cells: style == CellStyle::Spaced,
        has_unspaced_cells: style.is_unspaced(),
        sample: sample(&problem.input),
    };
    departures(bytes, &form, |text| {
        let file = InputFile::read(problem, text)?;
        let canonical = write(problem, &file.instances);
        Ok(Rewritten { canonical, departures: structure(problem, text, &file) })
    })
}

/// A case with 0 for each field and for the map.
fn sample(format: &InputFormat) -> Vec<u8> {
    let mut text = Vec::new();
    for line in &format.lines {
        match line {
            InputLine::Map if format.layer_gap == LayerGap::None => text.push(b'0'),
            InputLine::Map => text.extend_from_slice(b"0\n"),
            InputLine::Once(pieces)
            | InputLine::EachStart(pieces)
            | InputLine::EachGoal(pieces) => push_pieces(&mut text, pieces, |_| 0),
        }
        text.push(b'\n');
    }
    text
}

/// Departures of the file as a whole, and the first maze that lacks a guaranteed path.
fn structure(problem: &MazeProblem, text: &[u8], file: &InputFile) -> Vec<TextError> {
    let format = &problem.input;
    let mut found = Vec::new();
    if format.cases == CaseCount::UntilZero && !file.is_closed {
        found.push(unclosed(text));
    }
    let cells = file.instances.iter().map(|instance| instance.cells.len()).sum();
    found.extend(excess(file.instances.len(), format.max_cases, "mazes"));
    found.extend(excess(cells, format.max_cells, "cells"));
    let mut cases = file.instances.iter().zip(&file.case_starts);
    found.extend(cases.find_map(|(instance, &at)| {
        let breach = problem.check(instance).err()?;
        Some(TextError::at(text, at, breach.cause, breach.remedy))
    }));
    found
}
