//! A maze problem as data: its rules, which inputs are legal, and how they and the answers are written.

use std::ops::RangeInclusive;

use super::{Extent, MazeRules, Span, Symbol};
use crate::problem::{Function, Limits, Narrowed, OwnCase};

/// Everything that the judge knows about a maze.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MazeProblem {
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
    /// What decides an answer.
    pub rules: MazeRules,
    /// The numbers of the input besides sizes and coordinates.
    pub parameters: Vec<Parameter>,
    /// Which instances are legal, with the parameters' bounds and the tiles' counts.
    pub guarantees: Guarantees,
    /// How instances are written in a file.
    pub input: InputFormat,
    /// How answers are printed.
    pub output: OutputFormat,
    /// What a submission may use.
    pub limits: Limits,
    /// The function that the original judge calls. Its one argument is a flat map of integers, and
    /// it returns an integer.
    pub function: Option<Function>,
    /// In the order of the file. Most problems have none.
    pub subtasks: Vec<Narrowed<MazeProblem>>,
    /// The file's examples, and then its other cases. A subtask's problem has none.
    pub own_cases: Vec<OwnCase>,
}

/// A number of the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parameter {
    /// What the input's template calls it.
    pub name: String,
    /// Its legal values.
    pub span: Span,
}

/// What every legal instance keeps to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Guarantees {
    /// The legal numbers of layers: just 1 on a flat board.
    pub layers: RangeInclusive<usize>,
    /// The legal heights.
    pub rows: RangeInclusive<usize>,
    /// The legal widths.
    pub cols: RangeInclusive<usize>,
    /// Whether the height must equal the width.
    pub is_square: bool,
    /// The legal numbers of cells, over all layers.
    pub cells: RangeInclusive<usize>,
    /// How many starts the input gives: 0 unless they are given, and 1 unless it lists them.
    pub given_starts: Span,
    /// Likewise for goals.
    pub given_goals: Span,
    /// What lies on the ends that are corners or given coordinates.
    pub end_tiles: EndTiles,
    /// No start is a goal, and no coordinates are given twice.
    pub has_distinct_ends: bool,
    /// [`Proof::has_path`](super::Proof::has_path) holds.
    pub has_path: bool,
    /// Every cell of every layer's border is a wall.
    pub has_walled_border: bool,
    /// At least one cell is not closed.
    pub has_ground: bool,
}

/// What lies on an end that is a corner or a given coordinate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EndTiles {
    /// A tile of kind `Open`.
    Open,
    /// Any tile, perhaps a wall.
    Any,
    /// This symbol.
    Exactly(Symbol),
}

/// How instances are written in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InputFormat {
    /// The lines of one case. A size that none of them gives is fixed, or the map shows it.
    pub lines: Vec<InputLine>,
    /// How the map is written.
    pub cells: CellStyle,
    /// Where blank lines stand among the map's layers.
    pub layer_gap: LayerGap,
    /// The number of the first layer, row and column in coordinates, printed ones too: 0 or 1.
    pub origin: usize,
    /// How many cases a file holds, and how a reader knows.
    pub cases: CaseCount,
    /// The most cases in one file.
    pub max_cases: usize,
    /// The most cells in one file, over all its cases.
    pub max_cells: usize,
    /// Where the original judge gave a file: one name under which a submission finds the input.
    pub file: Option<String>,
}

/// One entry of the input's template.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputLine {
    /// The lines of the map.
    Map,
    /// One line, which is blank if it has no pieces. Its coordinates are of the one start or goal.
    Once(Vec<Piece>),
    /// A line for each start. [`Field::StartCount`] stands on an earlier line.
    EachStart(Vec<Piece>),
    /// A line for each goal. [`Field::GoalCount`] stands on an earlier line.
    EachGoal(Vec<Piece>),
}

/// A part of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece {
    /// Text as it stands. Some that is no digit lies between any two fields.
    Text(String),
    /// A number.
    Field(Field),
}

/// A number in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Field {
    /// One of the board's sizes.
    Length(Axis),
    /// The side of a square: both its rows and its columns.
    Size,
    /// The parameter at this place.
    Parameter(usize),
    /// How many starts are listed.
    StartCount,
    /// How many goals are listed.
    GoalCount,
    /// A coordinate of a start.
    Start(Axis),
    /// A coordinate of a goal.
    Goal(Axis),
    /// The case's number, from 1.
    Case,
}

/// One of a board's three dimensions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Axis {
    /// Through the layers.
    Layer,
    /// Down the rows.
    Row,
    /// Along the columns.
    Column,
}

/// How the cells of a map or a table are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CellStyle {
    /// A line for each row: `1 0 -1`.
    Spaced,
    /// A line for each row: `.#.`.
    Unspaced,
    /// A line for each row: `1,0,-1`.
    Commas,
    /// One line: `[[1,0],[0,1]]`. Only on a flat board, as are the next two.
    Brackets,
    /// One line: `[".#","#."]`.
    QuotedRows,
    /// One line: `[[".","#"],["#","."]]`.
    QuotedCells,
}

/// Where blank lines stand among a map's layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LayerGap {
    /// Nowhere.
    None,
    /// Between each two.
    Between,
    /// After each, the last too.
    After,
}

/// How many cases a file holds, and how a reader knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CaseCount {
    /// Exactly one.
    One,
    /// As many as the first line says.
    Counted,
    /// Until a case's first line, which gives a size, has 0 in every field.
    UntilZero,
    /// Until the file ends.
    UntilEnd,
}

/// How answers are printed. Each text may hold line ends and `{case}`, the case's number from 1,
/// and a line end follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OutputFormat {
    /// `{answer}` is the cost, or the whole table or list, and `{path}` is the path. For yes or no
    /// it has neither, and for a path it may lack `{answer}`.
    pub line: String,
    /// Where there is no path. In a table or a list, it is one word that stands for an entry.
    pub no_path: String,
    /// Likewise, where the cost passes the cap.
    pub over_cap: String,
    /// Where the farthest goal is asked for, and there is no goal.
    pub no_goal: String,
    /// The word for a table's walls. With none, they are entries like any other.
    pub wall: Option<String>,
    /// How a table is written: `Spaced`, `Commas` or `Brackets`. Its layers follow one another.
    pub table: CellStyle,
    /// What stands between the entries of a list, and between the cells of a path.
    pub separator: String,
    /// How a path is written.
    pub path: PathStyle,
}

/// How a path is written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PathStyle {
    /// A letter for each step, unspaced. Holds one for each of the rules' moves, or none where no
    /// path is printed. An instance has at most one start.
    Letters(Vec<char>),
    /// Each cell, the start too. Holds the pieces of one, whose fields are [`Field::Start`].
    Cells(Vec<Piece>),
}

impl Guarantees {
    /// Whether the bounds on sizes allow this board. The spans and the counts may still forbid it.
    pub fn allows(&self, extent: Extent) -> bool {
        self.layers.contains(&extent.layers)
            && self.rows.contains(&extent.rows)
            && self.cols.contains(&extent.cols)
            && self.cells.contains(&extent.cells())
            && (extent.rows == extent.cols || !self.is_square)
    }
}

impl CellStyle {
    /// Whether the whole map is in brackets on one line, and not on a line for each row.
    pub(super) fn is_one_line(self) -> bool {
        matches!(self, Self::Brackets | Self::QuotedRows | Self::QuotedCells)
    }

    /// Whether nothing stands between the cells of a row, so that each is one character.
    #[inline]
    pub(super) fn is_unspaced(self) -> bool {
        matches!(self, Self::Unspaced | Self::QuotedRows)
    }
}

impl InputFormat {
    /// Whether the input has a map. Without one, the board is empty.
    pub fn has_map(&self) -> bool {
        self.lines.contains(&InputLine::Map)
    }
}
