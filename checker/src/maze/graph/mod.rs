//! The states of a walker, and the steps between them. No edge is stored.
//!
//! This is the one place where the rules take effect. The search, the verifier, the check of a
//! printed path and the models of mistakes all step through it.

mod build;
mod features;
mod states;

use super::{Counting, Instance, MazeRules, Offset, SpreadEffect, TurnCosts};

pub(super) use build::rules_of_spread;
use features::AnyRules;
pub(super) use features::{Features, Specialised};
pub(super) use states::StateSpace;
pub use states::{MAX_STATES, State};

/// The spread's time on a cell that it never reaches.
pub(super) const NEVER: u32 = u32::MAX;

/// The graph of one instance under some rules.
pub struct Graph<'a> {
    pub(super) rules: &'a MazeRules,
    pub(super) instance: &'a Instance,
    pub(super) space: StateSpace,
    pub(super) start_cells: Vec<usize>,
    pub(super) goal_cells: Vec<usize>,
    /// When the spread gets to each cell. Empty if there is none.
    pub(super) arrivals: Vec<u32>,
    pub(super) budget: u32,
    /// The keys without which no walk ends, or `None` if the map lacks one of them.
    pub(super) needed_keys: Option<u32>,
    squares: Vec<Square>,
    terrains: Vec<Terrain>,
    moves: Vec<BoardMove>,
    first_heading: u8,
}

/// A walker in some state, having paid so much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Visit {
    /// Where it is, and what it carries.
    pub state: State,
    /// Its cost so far, without what the question adds.
    pub cost: u64,
}

/// Why a step cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Obstacle {
    /// It leaves the board.
    #[error("leaves the board")]
    Edge,
    /// It enters a closed cell that no key opens.
    #[error("enters a wall")]
    Wall,
    /// It enters a closed cell without its key.
    #[error("enters a cell whose key it does not hold")]
    Locked,
    /// The budget is used up.
    #[error("spends more than the budget")]
    Budget,
    /// That change of heading is banned there.
    #[error("takes a direction that is banned there")]
    BannedTurn,
    /// The run is too short to end.
    #[error("turns before its straight run is long enough")]
    ShortRun,
    /// The run cannot go on.
    #[error("makes its straight run too long")]
    LongRun,
    /// The spread is there first.
    #[error("is too late for the spread")]
    Spread,
}

/// What a step needs to know about a cell.
#[derive(Clone, Copy)]
struct Square {
    terrain: u8,
    /// Whether every move from it stays on the board.
    is_inner: bool,
}

/// A tile, with its keys as bits. A key of which each cell is needed has one for each cell.
#[derive(Clone, Copy)]
struct Terrain {
    is_closed: bool,
    /// Closed, and not to be entered for a unit of the budget.
    is_barred: bool,
    spends: bool,
    waits_for_spread: bool,
    /// `None` if it is the cell's own number.
    cost: Option<u32>,
    opened_by: u32,
    gives: u32,
    turns: TurnCosts,
}

/// A move, on a board of a known size.
#[derive(Clone, Copy)]
struct BoardMove {
    offset: Offset,
    /// What it adds to a cell's number.
    stride: isize,
    cost: u32,
    spends: bool,
    heading: u8,
    /// The heading to which it is a reversal, or 0.
    opposite: u8,
}

impl<'a> Graph<'a> {
    /// The rules that it follows.
    pub fn rules(&self) -> &'a MazeRules {
        self.rules
    }

    /// The instance that it is of.
    pub fn instance(&self) -> &'a Instance {
        self.instance
    }

    /// The cells of [`Instance::goals`].
    pub fn goals(&self) -> &[usize] {
        &self.goal_cells
    }

    /// For each cell, whether it is a goal.
    pub(super) fn goal_flags(&self) -> Vec<bool> {
        let mut is_goal = vec![false; self.instance.cells.len()];
        self.goal_cells.iter().for_each(|&goal| is_goal[goal] = true);
        is_goal
    }

    /// Whether a cell is a wall or a door.
    #[inline]
    pub fn is_closed(&self, cell: usize) -> bool {
        self.terrain(cell).is_closed
    }

    /// When the spread gets to a cell, if it does.
    pub fn arrival(&self, cell: usize) -> Option<u32> {
        self.arrivals.get(cell).copied().filter(|&time| time != NEVER)
    }

    /// Where walks begin.
    pub fn starts(&self) -> impl Iterator<Item = Visit> {
        self.start_cells.iter().filter_map(|&cell| self.start_on(cell).ok())
    }

    /// A walker that begins on `cell`, whether or not that is a start.
    pub fn start_on(&self, cell: usize) -> Result<Visit, Obstacle> {
        let terrain = self.terrain(cell);
        if terrain.is_closed {
            return Err(Obstacle::Wall);
        }
        let cost = match self.rules.question.counting {
            Counting::Values => self.cost_of(cell, terrain),
            _ => 0,
        };
        self.beat_spread(cell, cost)?;
        let heading = self.first_heading;
        let state = State { cell: cell as u32, heading, run: 0, keys: terrain.gives, spent: 0 };
        Ok(Visit { state, cost })
    }

    /// Whether a walk may end in this state, if it is on a goal.
    #[inline]
    pub fn may_end(&self, state: State) -> bool {
        self.needed_keys.is_some_and(|needed| state.keys & needed == needed)
            && self.run_may_end(state)
    }

    /// Calls `each` with every visit that is one step on from this one.
    #[inline(always)]
    pub fn for_each_step(&self, from: Visit, each: impl FnMut(Visit)) {
        self.steps::<AnyRules>(from, each);
    }

    /// One step, by the move at this place in [`MazeRules::moves`].
    #[inline]
    pub fn step(&self, from: Visit, index: usize) -> Result<Visit, Obstacle> {
        self.step_by::<AnyRules>(from, self.squares[from.state.cell as usize], &self.moves[index])
    }

    /// As [`Self::step`], if the move led to `cell`.
    pub(super) fn step_onto(&self, from: Visit, index: usize, cell: usize) -> Option<Visit> {
        let here = from.state.cell as usize;
        let square = Square { is_inner: true, ..self.squares[here] };
        let by = BoardMove { stride: cell as isize - here as isize, ..self.moves[index] };
        self.step_by::<AnyRules>(from, square, &by).ok()
    }

    /// The bits of the keys that open a cell.
    pub(super) fn keys_opening(&self, cell: usize) -> u32 {
        self.terrain(cell).opened_by
    }

    /// The bit of the key that lies on a cell, or 0.
    pub(super) fn key_on(&self, cell: usize) -> u32 {
        self.terrain(cell).gives
    }

    /// As [`Self::for_each_step`], within [`Self::specialise`].
    #[inline(always)]
    pub(super) fn steps<F: Features>(&self, from: Visit, mut each: impl FnMut(Visit)) {
        let square = self.squares[from.state.cell as usize];
        for by in &self.moves {
            if let Ok(next) = self.step_by::<F>(from, square, by) {
                each(next);
            }
        }
    }

    #[inline(always)]
    fn step_by<F: Features>(
        &self,
        from: Visit,
        square: Square,
        by: &BoardMove,
    ) -> Result<Visit, Obstacle> {
        let Visit { mut state, mut cost } = from;
        let cell = match square.is_inner {
            true => (state.cell as usize).wrapping_add_signed(by.stride),
            false => self.shift_near_edge(state.cell as usize, by).ok_or(Obstacle::Edge)?,
        };
        let terrain = self.terrain(cell);
        let is_unlocked = F::OTHERS && state.keys & terrain.opened_by != 0;
        let mut opens_at = 0;
        if terrain.is_barred && !is_unlocked {
            opens_at = match self.arrival(cell) {
                Some(time) if F::OTHERS && terrain.waits_for_spread => time.into(),
                _ if terrain.opened_by != 0 => return Err(Obstacle::Locked),
                _ => return Err(Obstacle::Wall),
            };
        }
        if F::BUDGET {
            state.spent += u32::from(by.spends) + u32::from(terrain.spends && !is_unlocked);
            if state.spent > self.budget {
                return Err(Obstacle::Budget);
            }
        }
        cost += u64::from(by.cost) + self.cost_of(cell, terrain);
        if F::OTHERS {
            if self.rules.turning.is_some() {
                let turns = &self.terrains[usize::from(square.terrain)].turns;
                cost += u64::from(self.turn(&mut state, turns, by)?);
            }
            cost = cost.max(opens_at);
            self.beat_spread(cell, cost)?;
            state.keys |= terrain.gives;
        }
        state.cell = cell as u32;
        Ok(Visit { state, cost })
    }

    #[cold]
    fn shift_near_edge(&self, cell: usize, by: &BoardMove) -> Option<usize> {
        self.instance.extent.shift(cell, by.offset)
    }

    /// Gives `state` the move's heading, and returns what that costs.
    #[inline]
    fn turn(&self, state: &mut State, turns: &TurnCosts, by: &BoardMove) -> Result<u32, Obstacle> {
        let goes_straight = state.heading == by.heading;
        let cost = match state.heading {
            0 => Some(0),
            _ if goes_straight => turns.straight,
            heading if heading == by.opposite => turns.reverse,
            _ => turns.turn,
        };
        let cost = cost.ok_or(Obstacle::BannedTurn)?;
        if !goes_straight && !self.run_may_end(*state) {
            return Err(Obstacle::ShortRun);
        }
        let run = if goes_straight { state.run + 1 } else { 1 };
        let longest = self.rules.turning.as_ref().and_then(|turning| turning.longest_run);
        if longest.is_some_and(|longest| run > longest) {
            return Err(Obstacle::LongRun);
        }
        state.run = run.min(self.space.runs - 1);
        state.heading = by.heading;
        Ok(cost)
    }

    #[inline]
    fn run_may_end(&self, state: State) -> bool {
        let least = self.rules.turning.as_ref().map_or(1, |turning| turning.least_run);
        state.run == 0 || state.run >= least
    }

    #[inline(always)]
    fn beat_spread(&self, cell: usize, time: u64) -> Result<(), Obstacle> {
        let Some(arrival) = self.arrival(cell).map(u64::from) else { return Ok(()) };
        match self.rules.spread_effect() {
            Some(SpreadEffect::Blocks) if time >= arrival => Err(Obstacle::Spread),
            Some(SpreadEffect::BlocksAfterTie) if time > arrival => Err(Obstacle::Spread),
            _ => Ok(()),
        }
    }

    #[inline(always)]
    fn terrain(&self, cell: usize) -> &Terrain {
        &self.terrains[usize::from(self.squares[cell].terrain)]
    }

    #[inline(always)]
    fn cost_of(&self, cell: usize, terrain: &Terrain) -> u64 {
        let own = || self.instance.cells[cell].number().map_or(0, i32::unsigned_abs);
        terrain.cost.unwrap_or_else(own).into()
    }
}
