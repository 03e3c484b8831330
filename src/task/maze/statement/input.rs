//! A maze's input, with all its bounds and guarantees, in words.

use std::ops::RangeInclusive;

use gridjudge_checker::maze::{
    AnswerKind, Axis, CaseCount, CellStyle, EndTiles, Field, Formula, InputLine, LayerGap,
    Operator, Piece, Span, Tile, TileKind,
};

use super::words::{Writer, axis_name, distinct, filled, list, paragraphs};
use crate::task::maze::is_unmarked_point;
use crate::text::counted;

impl Writer<'_> {
    pub fn input(&self) -> String {
        paragraphs([self.cases(), self.lines(), self.bounds(), self.guarantees()])
    }

    fn cases(&self) -> Vec<String> {
        let format = &self.problem.input;
        let first = match (format.cases, format.lines.first()) {
            (CaseCount::One, _) => return Vec::new(),
            (CaseCount::Counted, _) => {
                "The first line holds the number of cases, which follow.".to_owned()
            }
            (CaseCount::UntilZero, Some(InputLine::Once(pieces))) => format!(
                "The input holds cases one after another, and ends with the line {}, which is not a case.",
                self.code(&filled(pieces, |_| "0".to_owned()))
            ),
            _ => "The input holds cases one after another, until it ends.".to_owned(),
        };
        let bounds = format!(
            "There are from 1 to {} cases, with at most {} cells in all.",
            format.max_cases, format.max_cells
        );
        vec![first, bounds]
    }

    fn lines(&self) -> Vec<String> {
        let format = &self.problem.input;
        let pattern = |pieces| self.pattern(pieces, |field| self.field(field));
        let each = |end, pieces| format!("a line {} for each {end}", pattern(pieces));
        let lines: Vec<String> = (format.lines.iter())
            .map(|line| match line {
                InputLine::Once(pieces) if pieces.is_empty() => "a blank line".to_owned(),
                InputLine::Once(pieces) => format!("a line {}", pattern(pieces)),
                InputLine::EachStart(pieces) => each("start", pieces),
                InputLine::EachGoal(pieces) => each("goal", pieces),
                _ => "the map".to_owned(),
            })
            .collect();
        let subject = if format.cases == CaseCount::One { "The input" } else { "A case" };
        let mut text = vec![format!("{subject} is {}.", lines.join(", then "))];
        let meanings = [
            (Field::Size, "the number of rows and of columns"),
            (Field::StartCount, "the number of starts"),
            (Field::GoalCount, "the number of goals"),
            (Field::Case, "the number of the case, counted from 1"),
        ];
        for (field, meaning) in meanings.into_iter().filter(|(field, _)| self.has_field(*field)) {
            text.push(format!("Here {} is {meaning}.", self.code(&self.field(field))));
        }
        if self.has_field(Field::Start(Axis::Row)) || self.has_field(Field::Goal(Axis::Row)) {
            text.push(self.origin());
        }
        if format.has_map() {
            text.extend(self.map());
        }
        text
    }

    fn has_field(&self, field: Field) -> bool {
        self.problem.input.lines.iter().any(|line| match line {
            InputLine::Once(pieces)
            | InputLine::EachStart(pieces)
            | InputLine::EachGoal(pieces) => pieces.contains(&Piece::Field(field)),
            _ => false,
        })
    }

    pub fn origin(&self) -> String {
        let layers = if self.has_layers() { " So are the layers, from the first." } else { "" };
        let origin = self.problem.input.origin;
        format!("Rows and columns are numbered from {origin}, from the top left.{layers}")
    }

    fn map(&self) -> Vec<String> {
        let format = &self.problem.input;
        let mut text = vec![format!("The map is {}.", self.layout(format.cells, "cells"))];
        if self.has_layers() {
            let gap = match format.layer_gap {
                LayerGap::Between => "a blank line between each two",
                LayerGap::After => "a blank line after each",
                _ => "nothing between them",
            };
            text.push(format!("Its layers follow one another, with {gap}."));
        }
        text
    }

    /// How a map or a table is written.
    pub fn layout(&self, style: CellStyle, cells: &str) -> String {
        let lines = |between| format!("a line for each row, with {between} between its {cells}");
        let one_line = |form| format!("one line, row by row, in the form {}", self.code(form));
        match style {
            CellStyle::Spaced => lines("single spaces"),
            CellStyle::Unspaced => lines("nothing"),
            CellStyle::Commas => lines("commas"),
            CellStyle::Brackets => one_line("[[a,b],[c,d]]"),
            CellStyle::QuotedRows => one_line(r#"["ab","cd"]"#),
            _ => one_line(r#"[["a","b"],["c","d"]]"#),
        }
    }

    fn bounds(&self) -> Vec<String> {
        let bounds = &self.problem.guarantees;
        let mut lengths = vec![how_many(&bounds.rows, "row")];
        lengths.push(match bounds.is_square {
            true => "as many columns".to_owned(),
            false => how_many(&bounds.cols, "column"),
        });
        if self.has_layers() {
            lengths.insert(0, how_many(&bounds.layers, "layer"));
        }
        let mut text = vec![format!("The board has {}.", list(&lengths, "and"))];
        let sides = [&bounds.layers, &bounds.rows, &bounds.cols];
        let least = sides.iter().fold(1, |cells, side| side.start().saturating_mul(cells));
        let most = sides.iter().fold(1, |cells, side| side.end().saturating_mul(cells));
        if *bounds.cells.start() > least || *bounds.cells.end() < most {
            let cells = least.max(*bounds.cells.start())..=most.min(*bounds.cells.end());
            text.push(format!("It has {}.", how_many(&cells, "cell")));
        }
        let parameters = self.problem.parameters.iter().enumerate();
        let spans = parameters.map(|(index, parameter)| (Field::Parameter(index), &parameter.span));
        let counts =
            [(Field::StartCount, &bounds.given_starts), (Field::GoalCount, &bounds.given_goals)];
        for (field, span) in spans.chain(counts).filter(|(field, _)| self.has_field(*field)) {
            let name = self.code(&self.field(field));
            text.push(format!("The integer {name} is {}.", self.span(span)));
        }
        text
    }

    fn span(&self, span: &Span) -> String {
        let bound = |bound: &Formula| match bound {
            Formula::Number(number) => number.to_string(),
            _ => self.code(&self.formula(bound)),
        };
        let divides = [&span.least, &span.most].iter().any(|one| self.formula(one).contains('/'));
        let rounding = if divides { ", where a division rounds towards 0" } else { "" };
        match span.least == span.most {
            true => format!("{}{rounding}", bound(&span.least)),
            false => format!("from {} to {}{rounding}", bound(&span.least), bound(&span.most)),
        }
    }

    fn formula(&self, formula: &Formula) -> String {
        let length = |axis| match axis != Axis::Layer && self.has_field(Field::Size) {
            true => self.field(Field::Size),
            false => format!("{}s", axis_name(axis)),
        };
        let (left, operator, right) = match formula {
            Formula::Binary(left, operator, right) => (left, operator, right),
            Formula::Number(number) => return number.to_string(),
            Formula::Layers => return length(Axis::Layer),
            Formula::Rows => return length(Axis::Row),
            _ => return length(Axis::Column),
        };
        let call = |name| format!("{name}({}, {})", self.formula(left), self.formula(right));
        let operand = |operand: &Formula| match operand {
            Formula::Binary(_, Operator::Min | Operator::Max, _) => self.formula(operand),
            Formula::Binary(..) => format!("({})", self.formula(operand)),
            _ => self.formula(operand),
        };
        let infix = |sign| format!("{} {sign} {}", operand(left), operand(right));
        match operator {
            Operator::Add => infix('+'),
            Operator::Subtract => infix('-'),
            Operator::Multiply => infix('*'),
            Operator::Divide => infix('/'),
            Operator::Min => call("min"),
            _ => call("max"),
        }
    }

    fn guarantees(&self) -> Vec<String> {
        let guarantees = &self.problem.guarantees;
        let mut text = Vec::new();
        if self.problem.input.has_map() {
            text.extend(self.counts());
            text.extend(self.end_tiles());
        }
        let path = match self.problem.rules.question.kind {
            AnswerKind::Table => "Every open cell can be reached.",
            AnswerKind::Farthest | AnswerKind::List => "Every open goal can be reached.",
            _ => "Some walk ends on a goal.",
        };
        let is_listed = self.has_field(Field::StartCount) || self.has_field(Field::GoalCount);
        let promises = [
            (guarantees.has_distinct_ends, "No start is a goal."),
            (guarantees.has_distinct_ends && is_listed, "No cell is listed twice."),
            (guarantees.has_walled_border, "The first and last rows and columns are all walls."),
            (guarantees.has_ground, "At least one cell is open."),
            (guarantees.has_path, path),
        ];
        text.extend(
            promises.iter().filter(|(holds, _)| *holds).map(|(_, promise)| promise.to_string()),
        );
        text
    }

    fn counts(&self) -> Vec<String> {
        let tiles = self.problem.rules.legend.tiles();
        let ranges = distinct(tiles.iter().map(|tile| &tile.count));
        let counts = ranges.into_iter().filter(|&count| *count != (0..=usize::MAX)).map(|count| {
            let cells = match (*count.start(), *count.end()) {
                (least, usize::MAX) => format!("at least {}", counted(least, "cell")),
                (0, most) => format!("at most {}", counted(most, "cell")),
                _ => how_many(count, "cell"),
            };
            let alike = tiles.iter().filter(|tile| tile.count == *count);
            let names: Vec<String> = alike.map(|tile| self.tile(tile)).collect();
            let each = if names.len() > 1 { "each of " } else { "" };
            format!("The map has {cells} with {each}{}.", list(&names, "and"))
        });
        let free = self.tiles(|tile| tile.kind == TileKind::Mark && tile.count == (0..=usize::MAX));
        let free = free.map(|marks| format!("Any number of cells, or none, may hold {marks}."));
        counts.chain(free).collect()
    }

    /// Only corners and given coordinates have this guarantee.
    fn end_tiles(&self) -> Option<String> {
        let rules = &self.problem.rules;
        let ends = match (is_unmarked_point(&rules.starts), is_unmarked_point(&rules.goals)) {
            (true, true) => "Each start and goal",
            (true, false) => "Each start",
            (false, true) => "Each goal",
            (false, false) => return None,
        };
        let is_open = |tile: &Tile| tile.kind == TileKind::Open;
        let others = self.tiles(|tile| !is_open(tile));
        match self.problem.guarantees.end_tiles {
            EndTiles::Exactly(only) => Some(format!("{ends} holds {}.", self.symbol(only))),
            EndTiles::Open => others.and(Some(format!("{ends} holds {}.", self.tiles(is_open)?))),
            _ => others.map(|others| format!("{ends} may hold anything, even {others}.")),
        }
    }
}

/// "exactly 1 row", or "from 1 to 5 rows".
fn how_many(range: &RangeInclusive<usize>, noun: &str) -> String {
    match range.start() == range.end() {
        true => format!("exactly {}", counted(*range.end(), noun)),
        false => format!("from {} to {}", range.start(), counted(*range.end(), noun)),
    }
}
