//! How a maze is walked, and what is asked. Each rule is independent of the others.
//!
//! A step costs the move, plus the change of heading, plus the tile that it enters. Only that tile
//! matters: a long move jumps whatever lies between.

use std::ops::RangeInclusive;

use super::{Extent, Instance, Legend, Offset, Symbol};

/// All that decides the answer to an [`Instance`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MazeRules {
    /// The tiles. A problem with no map has one, which is open.
    pub legend: Legend,
    /// At most [`MazeRules::MAX_MOVES`].
    pub moves: Vec<Move>,
    /// A walker begins on any of these cells that is not closed.
    pub starts: Place,
    /// A walker may pass through these cells without ending there.
    pub goals: Place,
    /// How many units the tiles and the moves that spend may take in all. None of them need be used.
    pub budget: Option<Amount>,
    /// Set where the heading matters. Its costs are those of the tile that is left.
    pub turning: Option<Turning>,
    /// A key is picked up by standing on its mark, and is kept.
    pub keys: Vec<Key>,
    /// Something that spreads while the walker walks.
    pub spread: Option<Spread>,
    /// What is asked.
    pub question: Question,
}

/// One way to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Where it leads. It is not zero.
    pub offset: Offset,
    /// What the move itself costs.
    pub cost: u32,
    /// Whether it takes a unit of the budget, on top of any that the tile takes.
    pub spends: bool,
}

/// A set of cells where walks begin or end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// The first cell of the first layer.
    TopLeft,
    /// In the first layer.
    TopRight,
    /// In the last layer.
    BottomLeft,
    /// The last cell of the last layer.
    BottomRight,
    /// Every cell that holds one of these symbols, which need not be of kind `Mark`.
    Symbols(Vec<Symbol>),
    /// Where one mark, which a map has twice, serves for both ends: the first in reading order.
    First(Symbol),
    /// The other one.
    Last(Symbol),
    /// The coordinates that the input gives.
    Given,
    /// One side of every layer.
    Side(Side),
    /// The first and last row and column of every layer.
    Border,
    /// The border without the starts. Only for goals.
    BorderButStart,
    /// Every cell.
    Anywhere,
}

/// A side of a layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Side {
    /// The first row.
    Top,
    /// The last row.
    Bottom,
    /// The first column.
    Left,
    /// The last column.
    Right,
}

/// A number that the problem fixes, or that the input gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Amount {
    /// This number.
    Fixed(i64),
    /// The one at this place in [`Instance::parameters`].
    Parameter(usize),
}

/// The rules of the heading, which is the direction of the last move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turning {
    /// The heading before the first move.
    pub first: FirstHeading,
    /// A walker that has moved makes this many moves in one direction before it changes direction
    /// or ends. At least 1.
    pub least_run: u32,
    /// It makes no more than this many in one direction.
    pub longest_run: Option<u32>,
}

/// The heading before the first move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FirstHeading {
    /// The first move pays nothing for its direction, and none is banned.
    Any,
    /// This direction.
    Fixed(Offset),
    /// The input says which.
    Given {
        /// The place in [`Instance::parameters`] of the number that says it.
        parameter: usize,
        /// The number that stands for the first of `headings`.
        first_number: i64,
        /// The directions, by their numbers.
        headings: Vec<Offset>,
    },
}

/// Something to pick up. The tiles say whether it opens them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Key {
    /// The symbol of the cells where it lies.
    pub mark: Symbol,
    /// Whether a walk may end without it.
    pub need: KeyNeed,
}

/// What the goal requires of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum KeyNeed {
    /// Nothing.
    Optional,
    /// One of its cells was visited. On a map that has none, there is no path.
    One,
    /// Each of its cells was visited. On a map that has none, that holds.
    All,
}

/// Something that is on its tiles at time 0, and takes one step of `moves` in each unit of time.
/// The walker's time is its cost so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spread {
    /// The steps that it takes.
    pub moves: Vec<Offset>,
    /// What it does to the walker.
    pub effect: SpreadEffect,
}

/// What a spread does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SpreadEffect {
    /// The walker must be on each cell strictly before the spread is.
    Blocks,
    /// As `Blocks`, but the walker may get there at the same time.
    BlocksAfterTie,
    /// Some closed tiles open when it reaches them. The walker waits for that, so its cost on such
    /// a cell is at least the spread's time. With free moves, the answer is the day on which a
    /// way opens.
    Opens,
}

/// What is asked about the best walks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// The form of the answer.
    pub kind: AnswerKind,
    /// What the start adds.
    pub counting: Counting,
    /// Added to each cost that is reported.
    pub offset: i64,
    /// The greatest cost that is reported, with the offset in it.
    pub cap: Option<Amount>,
}

/// The form of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnswerKind {
    /// The least cost of reaching any goal.
    Least,
    /// The greatest of the least costs of the goals that are not closed. There is no path if one
    /// of them is cut off.
    Farthest,
    /// As `Farthest`, among the goals that are reached. There is no path if all are cut off.
    FarthestReached,
    /// The least cost of every cell. The goals are [`Place::Anywhere`].
    Table,
    /// The least cost of each goal, in their order.
    List,
    /// Whether a goal can be reached.
    YesOrNo,
    /// As `Least`, with any walk that has that cost. No two moves have the same offset.
    ShortestPath,
    /// As `ShortestPath`, but any legal walk within the cap will do.
    AnyPath,
}

/// What a cost counts. The costs of moves and tiles are added in each case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Counting {
    /// The start adds nothing.
    Moves,
    /// The start adds 1 to what is reported, but takes no time.
    Cells,
    /// The start adds the cost of its tile.
    Values,
    /// The start adds nothing.
    ValuesAfterStart,
}

impl MazeRules {
    /// The most moves that rules may have.
    pub const MAX_MOVES: usize = 128;

    /// The least number of moves from the top left to the bottom right, with no further rule.
    pub fn plain(legend: Legend, moves: Vec<Move>) -> Self {
        Self {
            legend,
            moves,
            starts: Place::TopLeft,
            goals: Place::BottomRight,
            budget: None,
            turning: None,
            keys: Vec::new(),
            spread: None,
            question: Question {
                kind: AnswerKind::Least,
                counting: Counting::Moves,
                offset: 0,
                cap: None,
            },
        }
    }

    /// What the spread does, if there is one.
    #[inline]
    pub(super) fn spread_effect(&self) -> Option<SpreadEffect> {
        self.spread.as_ref().map(|spread| spread.effect)
    }

    /// Whether a walker may have to wait for the spread to open a tile.
    pub(super) fn has_waits(&self) -> bool {
        self.spread_effect() == Some(SpreadEffect::Opens)
    }

    /// Whether a walk ends only after it has picked something up.
    pub(super) fn goal_needs_key(&self) -> bool {
        self.keys.iter().any(|key| key.need != KeyNeed::Optional)
    }
}

impl Place {
    /// Its cell on a board of this size, if it is a corner.
    pub(super) fn corner_cell(&self, extent: Extent) -> Option<usize> {
        match self {
            Self::TopLeft => Some(0),
            Self::TopRight => Some(extent.cols - 1),
            Self::BottomLeft => Some(extent.cells() - extent.cols),
            Self::BottomRight => Some(extent.cells() - 1),
            _ => None,
        }
    }

    /// Whether [`EndTiles`](super::EndTiles) says what lies on it.
    pub(super) fn is_corner_or_given(&self) -> bool {
        self.is_corner() || *self == Self::Given
    }

    /// Whether it is a part of the border, which the board's size alone decides.
    pub(super) fn is_on_border(&self) -> bool {
        self.is_corner() || matches!(self, Self::Side(_) | Self::Border | Self::BorderButStart)
    }

    fn is_corner(&self) -> bool {
        matches!(self, Self::TopLeft | Self::TopRight | Self::BottomLeft | Self::BottomRight)
    }
}

impl Move {
    /// A move that spends nothing.
    pub const fn new(offset: Offset, cost: u32) -> Self {
        Self { offset, cost, spends: false }
    }
}

impl Amount {
    /// Its value in one instance.
    pub fn of(self, instance: &Instance) -> i64 {
        match self {
            Self::Fixed(amount) => amount,
            Self::Parameter(index) => instance.parameters[index],
        }
    }
}

impl Turning {
    /// The lengths of a run that a state tells apart.
    pub(super) fn runs(&self) -> RangeInclusive<u32> {
        match self.longest_run {
            Some(longest) => 0..=longest,
            None if self.least_run > 1 => 0..=self.least_run,
            None => 0..=0,
        }
    }
}

impl FirstHeading {
    /// The direction in one instance, unless it is free.
    pub fn of(&self, instance: &Instance) -> Option<Offset> {
        match self {
            Self::Any => None,
            Self::Fixed(heading) => Some(*heading),
            Self::Given { parameter, first_number, headings } => {
                let index = instance.parameters[*parameter] - first_number;
                headings.get(usize::try_from(index).ok()?).copied()
            }
        }
    }
}

impl AnswerKind {
    /// Whether a path is printed, so that outputs cannot simply be compared.
    pub fn is_path(self) -> bool {
        matches!(self, Self::ShortestPath | Self::AnyPath)
    }

    /// Whether the answer is the cost of the farthest goal.
    pub(super) fn is_farthest(self) -> bool {
        matches!(self, Self::Farthest | Self::FarthestReached)
    }

    /// Whether the answer is a table or a list.
    pub(super) fn has_entries(self) -> bool {
        matches!(self, Self::Table | Self::List)
    }

    /// Whether each goal counts, and not only the nearest.
    pub fn asks_of_each_goal(self) -> bool {
        self.is_farthest() || self.has_entries()
    }
}

impl Question {
    /// What is reported for a walk of this cost.
    pub fn reported(&self, cost: u64) -> i64 {
        cost as i64 + i64::from(self.counting == Counting::Cells) + self.offset
    }

    /// The greatest cost that is reported in one instance: the cap, or else `i64::MAX`.
    pub(super) fn cap_in(&self, instance: &Instance) -> i64 {
        self.cap.map_or(i64::MAX, |cap| cap.of(instance))
    }
}
