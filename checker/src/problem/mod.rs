//! A problem as data: its objective, bounds, layout and limits.

mod file;
mod narrow;
pub(crate) mod own_case;
pub(crate) mod source;
pub(crate) mod subtask;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::Deserialize;

use crate::{Objective, TextError};

pub use own_case::OwnCase;
pub use subtask::{Narrowed, Subtask};

/// Everything that the judge knows about a problem.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Problem {
    /// A short name of letters, digits, `-` and `_`.
    pub id: String,
    /// Other names that select a built-in problem.
    pub aliases: Vec<String>,
    /// One line for lists and reports.
    pub title: String,
    /// Where the problem comes from. May be empty.
    pub source: String,
    /// The task in prose, without its formats and bounds. May be empty.
    pub statement: String,
    /// What the best path minimises.
    pub objective: Objective,
    /// Which grids are legal.
    pub bounds: Bounds,
    /// How grids are written in a file.
    pub layout: Layout,
    /// The line printed for each grid, with `{answer}` and perhaps `{k}` in it.
    pub output_line: String,
    /// What a submission may use.
    pub limits: Limits,
    /// The function that the original judge calls, where it takes one in place of a program.
    pub function: Option<Function>,
    /// In the order of the file. Most problems have none.
    pub subtasks: Vec<Narrowed<Problem>>,
    /// The file's examples, and then its other cases. A subtask's problem has none.
    pub own_cases: Vec<OwnCase>,
}

impl Problem {
    /// Reads a problem file.
    pub fn parse(bytes: &[u8]) -> Result<Self, TextError> {
        file::parse(bytes)
    }

    /// The same problem, with the shapes that it only tolerates made legal.
    #[must_use]
    pub fn widened(&self) -> Self {
        Self { bounds: self.bounds.widened(), ..self.clone() }
    }

    /// No legal grid has a larger answer. Fixed corners or a permutation may keep all below it.
    pub fn largest_answer(&self) -> u64 {
        let bounds = &self.bounds;
        let (low, high) = (*bounds.values.start(), *bounds.values.end());
        let (rows, cols) = bounds.largest();
        let corner = bounds.corners.unwrap_or(high);
        match (self.objective, rows + cols - 1) {
            (objective, 1) => objective.start(corner),
            (objective, 2) if bounds.corners.is_some() => objective.cost([corner, corner]),
            (Objective::MaxStep | Objective::MaxClimb, _) => (high - low).into(),
            (objective, length) => {
                let between = std::iter::repeat_n(high, length - 2);
                objective.cost([corner].into_iter().chain(between).chain([corner]))
            }
        }
    }
}

/// Which grids are legal.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bounds {
    /// The legal heights.
    pub rows: RangeInclusive<usize>,
    /// The legal widths.
    pub cols: RangeInclusive<usize>,
    /// Whether the height must equal the width.
    pub square: bool,
    /// The legal values.
    pub values: RangeInclusive<u32>,
    /// The value that the start and the goal must have, if any.
    pub corners: Option<u32>,
    /// Whether the cells are consecutive numbers from the least value, each exactly once.
    pub permutation: bool,
    /// Further shapes that are read, and made on request, though the judge never uses them.
    pub tolerate: Option<Tolerate>,
}

/// Shapes besides the legal ones, from 1 x 1 up to the largest legal grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Tolerate {
    /// Every square.
    SmallerSquares,
    /// Every shape.
    SmallerRectangles,
}

impl Bounds {
    /// The same bounds, with the shapes that they only tolerate made legal.
    #[must_use]
    pub fn widened(&self) -> Self {
        let Some(tolerate) = self.tolerate else { return self.clone() };
        Self {
            rows: 1..=*self.rows.end(),
            cols: 1..=*self.cols.end(),
            square: tolerate == Tolerate::SmallerSquares,
            tolerate: None,
            ..self.clone()
        }
    }

    /// The rows and columns of the smallest legal grid.
    pub fn smallest(&self) -> (usize, usize) {
        (*self.rows.start(), *self.cols.start())
    }

    /// The rows and columns of the largest legal grid.
    pub fn largest(&self) -> (usize, usize) {
        (*self.rows.end(), *self.cols.end())
    }

    /// The cells of the largest legal grid.
    pub fn most_cells(&self) -> usize {
        self.rows.end() * self.cols.end()
    }

    /// Whether a grid may have this shape.
    pub fn allows(&self, rows: usize, cols: usize) -> bool {
        self.rows.contains(&rows) && self.cols.contains(&cols) && (rows == cols || !self.square)
    }
}

/// How grids are written in a file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Layout {
    /// What comes before a grid's cells.
    pub header: Header,
    /// How the cells are written.
    pub cells: Cells,
    /// How many grids a file holds, and how a reader knows.
    pub grids: Grids,
    /// The most grids in one file.
    pub max_grids: usize,
    /// The most cells in one file, over all its grids.
    pub max_cells: usize,
    /// Where the original judge gave a file: one name under which a submission finds the input.
    pub file: Option<String>,
}

/// What comes before a grid's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Header {
    /// Nothing: the cells show the shape.
    #[serde(rename = "none")]
    None,
    /// The side of a square.
    #[serde(rename = "n")]
    Side,
    /// The height, then the width, on one line.
    #[serde(rename = "rows columns")]
    RowsColumns,
    /// The width, then the height, on one line.
    #[serde(rename = "columns rows")]
    ColumnsRows,
    /// The height and the width, on a line each.
    #[serde(rename = "rows/columns")]
    RowsThenColumns,
}

/// How a grid's cells are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cells {
    /// A line for each row: `1 2 3`.
    Spaced,
    /// A line for each row: `123`.
    Digits,
    /// A line for each row: `1,2,3`.
    Commas,
    /// One line for the grid: `[[1,2],[3,4]]`.
    Brackets,
}

/// How many grids a file holds, and how a reader knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grids {
    /// Exactly one.
    #[default]
    One,
    /// As many as the first line says.
    Counted,
    /// Until a header of zeros.
    UntilZero,
}

/// A function that takes one grid and returns its answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Function {
    /// An identifier of ASCII letters, digits and `_`.
    pub name: String,
    /// Whose conventions it follows.
    pub judge: FunctionJudge,
}

/// A judge that calls a function.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum FunctionJudge {
    /// Calls a method of `Solution`, and has imported the usual libraries.
    #[default]
    LeetCode,
    /// Imports nothing.
    Programmers,
}

/// What a submission may use on one input file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Limits {
    /// CPU time, before any allowance for the language.
    pub time: Duration,
    /// Resident bytes, before any allowance for the language.
    pub memory: u64,
    /// Whether slower languages get their usual allowance of time.
    pub language_bonus: bool,
    /// Whether languages get their usual allowance of memory.
    pub memory_bonus: bool,
    /// Final limits for single languages, by language id.
    pub languages: BTreeMap<String, LanguageLimits>,
}

/// Limits that replace a language's usual allowance.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct LanguageLimits {
    /// CPU time.
    pub time: Option<Duration>,
    /// Resident bytes.
    pub memory: Option<u64>,
    /// The line of the problem file that names the language.
    pub line: usize,
}
