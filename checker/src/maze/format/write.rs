//! Canonical input: the template filled in, with LF, single separators and one final newline.

use crate::maze::{
    Axis, CaseCount, CellStyle, Field, InputFormat, InputLine, Instance, LayerGap, MazeProblem,
    Piece, Position, Symbol,
};

/// The input file that holds `instances`, which must be legal.
pub fn write(problem: &MazeProblem, instances: &[Instance]) -> Vec<u8> {
    let format = &problem.input;
    let mut out = Vec::new();
    if format.cases == CaseCount::Counted {
        push_number(&mut out, instances.len());
        out.push(b'\n');
    }
    for (number, instance) in (1..).zip(instances) {
        CaseWriter { format, instance, number }.push(&mut out);
    }
    if let (CaseCount::UntilZero, Some(InputLine::Once(pieces))) =
        (format.cases, format.lines.first())
    {
        push_pieces(&mut out, pieces, |_| 0);
        out.push(b'\n');
    }
    out
}

struct CaseWriter<'a> {
    format: &'a InputFormat,
    instance: &'a Instance,
    /// From 1.
    number: usize,
}

impl CaseWriter<'_> {
    fn push(&self, out: &mut Vec<u8>) {
        for line in &self.format.lines {
            let (pieces, count) = match line {
                InputLine::Map => {
                    self.push_map(out);
                    continue;
                }
                InputLine::Once(pieces) => (pieces, 1),
                InputLine::EachStart(pieces) => (pieces, self.instance.given_starts.len()),
                InputLine::EachGoal(pieces) => (pieces, self.instance.given_goals.len()),
            };
            for index in 0..count {
                push_pieces(out, pieces, |field| self.value(field, index));
                out.push(b'\n');
            }
        }
    }

    /// `index` is the line's place in its list.
    fn value(&self, field: Field, index: usize) -> i64 {
        let Instance { extent, parameters, given_starts, given_goals, .. } = self.instance;
        let coordinate = |cells: &[usize], axis| {
            along(extent.position(cells[index.min(cells.len() - 1)]), axis) + self.format.origin
        };
        let value = match field {
            Field::Parameter(index) => return parameters[index],
            Field::Length(Axis::Layer) => extent.layers,
            Field::Length(Axis::Row) | Field::Size => extent.rows,
            Field::Length(Axis::Column) => extent.cols,
            Field::StartCount => given_starts.len(),
            Field::GoalCount => given_goals.len(),
            Field::Start(axis) => coordinate(given_starts, axis),
            Field::Goal(axis) => coordinate(given_goals, axis),
            Field::Case => self.number,
        };
        value as i64
    }

    fn push_map(&self, out: &mut Vec<u8>) {
        let Instance { extent, cells, .. } = self.instance;
        let gap = self.format.layer_gap;
        out.reserve(2 * cells.len() + 64);
        for (index, layer) in cells.chunks(extent.rows * extent.cols).enumerate() {
            if gap == LayerGap::Between && index > 0 {
                out.push(b'\n');
            }
            push_layer(out, self.format.cells, layer.chunks(extent.cols), push_symbol);
            out.extend_from_slice(if gap == LayerGap::After { b"\n\n" } else { b"\n" });
        }
    }
}

pub(super) fn along(position: Position, axis: Axis) -> usize {
    match axis {
        Axis::Layer => position.layer,
        Axis::Row => position.row,
        Axis::Column => position.col,
    }
}

pub(super) fn push_pieces(out: &mut Vec<u8>, pieces: &[Piece], value: impl Fn(Field) -> i64) {
    for piece in pieces {
        match piece {
            Piece::Text(text) => out.extend_from_slice(text.as_bytes()),
            Piece::Field(field) => push_number(out, value(*field)),
        }
    }
}

#[inline]
pub(super) fn push_number(out: &mut Vec<u8>, number: impl itoa::Integer) {
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}

/// One layer of a map or a table, with no line end after it.
pub(super) fn push_layer<'a, T: Copy + 'a>(
    out: &mut Vec<u8>,
    style: CellStyle,
    rows: impl Iterator<Item = &'a [T]>,
    push_cell: impl Fn(&mut Vec<u8>, T),
) {
    let (open, close) = match style {
        CellStyle::Spaced | CellStyle::Unspaced | CellStyle::Commas => ("", ""),
        CellStyle::Brackets => ("[", "]"),
        CellStyle::QuotedRows => ("\"", "\""),
        CellStyle::QuotedCells => ("[\"", "\"]"),
    };
    let is_one_line = style.is_one_line();
    out.extend(is_one_line.then_some(b'['));
    for (index, row) in rows.enumerate() {
        if index > 0 {
            out.push(if is_one_line { b',' } else { b'\n' });
        }
        out.extend_from_slice(open.as_bytes());
        match style {
            CellStyle::Unspaced | CellStyle::QuotedRows => push_row(out, row, b"", &push_cell),
            CellStyle::Spaced => push_row(out, row, b" ", &push_cell),
            CellStyle::Commas | CellStyle::Brackets => push_row(out, row, b",", &push_cell),
            CellStyle::QuotedCells => push_row(out, row, b"\",\"", &push_cell),
        }
        out.extend_from_slice(close.as_bytes());
    }
    out.extend(is_one_line.then_some(b']'));
}

/// The separator's length is a constant, which makes the loop several times quicker.
fn push_row<T: Copy, const LEN: usize>(
    out: &mut Vec<u8>,
    row: &[T],
    separator: &[u8; LEN],
    push_cell: impl Fn(&mut Vec<u8>, T),
) {
    for &cell in row {
        push_cell(out, cell);
        out.extend_from_slice(separator);
    }
    out.truncate(out.len() - LEN);
}

#[inline(always)]
fn push_symbol(out: &mut Vec<u8>, symbol: Symbol) {
    match (symbol.number(), symbol.character()) {
        (Some(digit @ 0..=9), _) => out.push(b'0' + digit as u8),
        (Some(number @ -9..0), _) => out.extend_from_slice(&[b'-', b'0' + -number as u8]),
        (Some(number), _) => push_number(out, number),
        (None, Some(character)) if character.is_ascii() => out.push(character as u8),
        (None, character) => {
            let character = character.unwrap_or(char::REPLACEMENT_CHARACTER);
            out.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
        }
    }
}
