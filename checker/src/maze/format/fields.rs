//! Reads the lines of a case that are not its map: sizes, parameters and coordinates.

use std::ops::RangeInclusive;

use crate::TextError;
use crate::format::scanner::Scanner;
use crate::maze::guarantees::within;
use crate::maze::{Axis, BreachSite, Extent, Field, InputLine, MazeProblem, Piece, Position};

/// A number, and where it stands in the file.
#[derive(Clone, Copy)]
pub(super) struct Located {
    pub(super) value: i64,
    pub(super) at: usize,
}

/// Something for each axis, as far as it is known.
#[derive(Clone, Copy)]
pub(super) struct ByAxis<T> {
    pub(super) layer: Option<T>,
    pub(super) row: Option<T>,
    pub(super) col: Option<T>,
}

impl<T> ByAxis<T> {
    const UNKNOWN: Self = Self { layer: None, row: None, col: None };

    fn slot(&mut self, axis: Axis) -> &mut Option<T> {
        match axis {
            Axis::Layer => &mut self.layer,
            Axis::Row => &mut self.row,
            Axis::Column => &mut self.col,
        }
    }
}

/// Whether the lines of the template must be the lines of the file.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum LineEnds {
    Kept,
    /// Any space may be a line end, and any line end a space.
    Free,
}

/// What the fields of one case have said so far.
#[derive(Clone)]
pub(super) struct Fields<'a> {
    problem: &'a MazeProblem,
    /// The case's, from 1.
    number: usize,
    /// Those that a field gave, or the map showed.
    pub(super) lengths: ByAxis<usize>,
    /// Each field but the coordinates.
    values: Vec<(Field, Located)>,
    starts: Vec<ByAxis<Located>>,
    goals: Vec<ByAxis<Located>>,
}

impl<'a> Fields<'a> {
    pub(super) fn new(problem: &'a MazeProblem, number: usize) -> Self {
        Self {
            problem,
            number,
            lengths: ByAxis::UNKNOWN,
            values: Vec::new(),
            starts: Vec::new(),
            goals: Vec::new(),
        }
    }

    /// The lengths so far, with those that the problem's bounds leave no choice of.
    pub(super) fn known_lengths(&self) -> ByAxis<usize> {
        let bounds = &self.problem.guarantees;
        let fixed = |legal: &RangeInclusive<usize>| {
            Some(*legal.start()).filter(|least| least == legal.end())
        };
        let row = self.lengths.row.or(fixed(&bounds.rows));
        let col = self.lengths.col.or(fixed(&bounds.cols));
        ByAxis {
            layer: self.lengths.layer.or(fixed(&bounds.layers)),
            row: row.or(col.filter(|_| bounds.is_square)),
            col: col.or(row.filter(|_| bounds.is_square)),
        }
    }

    /// The board's size, once all of it is known.
    pub(super) fn extent(&self) -> Option<Extent> {
        let ByAxis { layer, row, col } = self.known_lengths();
        Some(Extent::new(layer?, row?, col?))
    }

    /// Reads one entry of the template, unless it is the map.
    pub(super) fn read(
        &mut self,
        scanner: &mut Scanner,
        line: &InputLine,
        ends: LineEnds,
    ) -> Result<(), TextError> {
        let count_of = |field| self.find(field).map_or(0, |count| count.value);
        let (pieces, count) = match line {
            InputLine::Map => return Ok(()),
            InputLine::Once(pieces) => (pieces, 1),
            InputLine::EachStart(pieces) => (pieces, count_of(Field::StartCount)),
            InputLine::EachGoal(pieces) => (pieces, count_of(Field::GoalCount)),
        };
        for index in 0..count as usize {
            read_line(self.problem, scanner, pieces, ends, |scanner, field, number| {
                self.take(scanner, field, number, index)
            })?;
        }
        Ok(())
    }

    /// `index` is the line's place in its list.
    fn take(
        &mut self,
        scanner: &Scanner,
        field: Field,
        number: Located,
        index: usize,
    ) -> Result<(), TextError> {
        let note_coordinate = |ends: &mut Vec<ByAxis<Located>>, axis| {
            ends.resize(ends.len().max(index + 1), ByAxis::UNKNOWN);
            *ends[index].slot(axis) = Some(number);
            Ok(())
        };
        match field {
            Field::Start(axis) => return note_coordinate(&mut self.starts, axis),
            Field::Goal(axis) => return note_coordinate(&mut self.goals, axis),
            Field::Length(axis) => self.take_length(scanner, field, number, axis)?,
            Field::Size => {
                self.take_length(scanner, field, number, Axis::Row)?;
                self.take_length(scanner, field, number, Axis::Column)?;
            }
            Field::Case => {
                self.require(scanner, field, number, self.number as i64..=self.number as i64)?;
            }
            Field::StartCount | Field::GoalCount if number.value < 0 => {
                let cause = format!("{} is negative", name(self.problem, field));
                return Err(scanner.error(number.at, cause, "correct it"));
            }
            Field::StartCount | Field::GoalCount | Field::Parameter(_) => {}
        }
        if let Some(extent) = self.extent() {
            let bounds = &self.problem.guarantees;
            let span = match field {
                Field::Parameter(index) => Some(&self.problem.parameters[index].span),
                Field::StartCount => Some(&bounds.given_starts),
                Field::GoalCount => Some(&bounds.given_goals),
                _ => None,
            };
            span.map_or(Ok(()), |span| self.require(scanner, field, number, span.on(extent)))?;
        }
        self.values.push((field, number));
        Ok(())
    }

    fn take_length(
        &mut self,
        scanner: &Scanner,
        field: Field,
        number: Located,
        axis: Axis,
    ) -> Result<(), TextError> {
        let bounds = &self.problem.guarantees;
        let legal = match axis {
            Axis::Layer => &bounds.layers,
            Axis::Row => &bounds.rows,
            Axis::Column => &bounds.cols,
        };
        let signed = |length: usize| i64::try_from(length).unwrap_or(i64::MAX);
        self.require(scanner, field, number, signed(*legal.start())..=signed(*legal.end()))?;
        let length = number.value as usize;
        match *self.lengths.slot(axis).get_or_insert(length) {
            shown if shown == length => Ok(()),
            shown => {
                let name = name(self.problem, field);
                let cause = format!("{name} is {length}, where what came before has {shown}");
                Err(scanner.error(number.at, cause, "correct one of the two"))
            }
        }
    }

    fn require(
        &self,
        scanner: &Scanner,
        field: Field,
        number: Located,
        legal: RangeInclusive<i64>,
    ) -> Result<(), TextError> {
        if legal.contains(&number.value) {
            return Ok(());
        }
        within(BreachSite::Field(field), name(self.problem, field), number.value, &legal).map_err(
            |mut breach| {
                if number.value.unsigned_abs() == i64::MAX.unsigned_abs() {
                    breach.cause = format!("{} has too many digits", name(self.problem, field));
                }
                scanner.error(number.at, breach.cause, breach.remedy)
            },
        )
    }

    fn find(&self, wanted: Field) -> Option<Located> {
        self.values.iter().find(|(field, _)| *field == wanted).map(|(_, number)| *number)
    }

    pub(super) fn parameters(&self) -> Vec<i64> {
        let indices = 0..self.problem.parameters.len();
        indices.filter_map(|index| Some(self.find(Field::Parameter(index))?.value)).collect()
    }

    pub(super) fn starts(&self, scanner: &Scanner, on: Extent) -> Result<Vec<usize>, TextError> {
        self.starts.iter().map(|end| self.cell(scanner, end, Field::Start, on)).collect()
    }

    pub(super) fn goals(&self, scanner: &Scanner, on: Extent) -> Result<Vec<usize>, TextError> {
        self.goals.iter().map(|end| self.cell(scanner, end, Field::Goal, on)).collect()
    }

    fn cell(
        &self,
        scanner: &Scanner,
        end: &ByAxis<Located>,
        field: fn(Axis) -> Field,
        extent: Extent,
    ) -> Result<usize, TextError> {
        let origin = self.problem.input.origin as i64;
        let from_0 = |number: Option<Located>, axis, length: usize| {
            let Some(number) = number else { return Ok(0) };
            self.require(scanner, field(axis), number, origin..=origin + length as i64 - 1)?;
            Ok((number.value - origin) as usize)
        };
        Ok(extent.cell(Position::new(
            from_0(end.layer, Axis::Layer, extent.layers)?,
            from_0(end.row, Axis::Row, extent.rows)?,
            from_0(end.col, Axis::Column, extent.cols)?,
        )))
    }

    /// Where the field or the coordinates stand that a breach concerns, if it is of those.
    pub(super) fn offset_of(&self, site: BreachSite) -> Option<usize> {
        let first = |end: &ByAxis<Located>| {
            [end.layer, end.row, end.col].into_iter().flatten().map(|number| number.at).min()
        };
        match site {
            BreachSite::Field(field) => self.find(field).map(|number| number.at),
            BreachSite::GivenStart(index) => first(self.starts.get(index)?),
            BreachSite::GivenGoal(index) => first(self.goals.get(index)?),
            BreachSite::Cell(_) | BreachSite::Whole => None,
        }
    }
}

/// Reads one line of the template, and hands each of its numbers to `take`.
pub(super) fn read_line(
    problem: &MazeProblem,
    scanner: &mut Scanner,
    pieces: &[Piece],
    ends: LineEnds,
    mut take: impl FnMut(&Scanner, Field, Located) -> Result<(), TextError>,
) -> Result<(), TextError> {
    let skip_spaces = |scanner: &mut Scanner| match ends {
        LineEnds::Kept => scanner.more_on_line(),
        LineEnds::Free => scanner.more(),
    };
    if is_blank(pieces) {
        return Ok(());
    }
    scanner.more();
    for (index, piece) in pieces.iter().enumerate() {
        match piece {
            Piece::Text(text) => {
                for word in text.split_whitespace() {
                    skip_spaces(scanner);
                    if !scanner.rest().starts_with(word.as_bytes()) {
                        return Err(scanner.unexpected(&format!("`{}`", word.escape_debug())));
                    }
                    scanner.at += word.len();
                }
            }
            Piece::Field(field) => {
                skip_spaces(scanner);
                let at = scanner.at;
                let touches_text = matches!(pieces.get(index + 1), Some(Piece::Text(text)) if !text.starts_with(' '));
                let value = scanner.integer().filter(|_| touches_text || !scanner.is_within_word());
                let Some(value) = value else {
                    scanner.at = at;
                    return Err(scanner.unexpected(&name(problem, *field)));
                };
                take(scanner, *field, Located { value, at })?;
            }
        }
    }
    match ends == LineEnds::Kept && scanner.more_on_line() {
        true => Err(scanner.unexpected("the end of the line")),
        false => Ok(()),
    }
}

pub(super) fn is_blank(pieces: &[Piece]) -> bool {
    pieces.iter().all(|piece| matches!(piece, Piece::Text(text) if text.trim().is_empty()))
}

fn name(problem: &MazeProblem, field: Field) -> String {
    let noun = |axis| match axis {
        Axis::Layer => "layer",
        Axis::Row => "row",
        Axis::Column => "column",
    };
    match field {
        Field::Length(axis) => format!("the number of {}s", noun(axis)),
        Field::Size => "the size".to_owned(),
        Field::Parameter(index) => format!("`{}`", problem.parameters[index].name),
        Field::StartCount => "the number of starts".to_owned(),
        Field::GoalCount => "the number of goals".to_owned(),
        Field::Start(axis) => format!("the start's {}", noun(axis)),
        Field::Goal(axis) => format!("the goal's {}", noun(axis)),
        Field::Case => "the case's number".to_owned(),
    }
}
