//! What a problem's rules and guarantees allow an instance to demand.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::maze::{
    Amount, AnswerKind, EndTiles, Extent, MAX_STATES, MazeProblem, MazeRules, Offset, Place, Span,
    Symbol, Tile, TileCost, TileKind,
};
use crate::mistakes::require;

pub(super) struct MazeFacts {
    pub problem: Arc<MazeProblem>,
    /// The greatest of each size, which one board need not have all at once.
    pub largest: Extent,
    pub smallest: Extent,
    /// Whether an estimate of its steps may rule a slow mistake out.
    pub trusts_estimates: bool,
    /// Whether the models are to predict what a solution prints, and not only whether it fails.
    pub is_diagnosing: bool,
    /// A wrong answer of the solution that is being diagnosed.
    pub printed: Option<i64>,
}

impl MazeFacts {
    pub fn of(problem: &MazeProblem) -> Self {
        let sizes = &problem.guarantees;
        Self {
            problem: Arc::new(problem.clone()),
            largest: Extent::new(*sizes.layers.end(), *sizes.rows.end(), *sizes.cols.end()),
            smallest: Extent::new(*sizes.layers.start(), *sizes.rows.start(), *sizes.cols.start()),
            trusts_estimates: true,
            is_diagnosing: false,
            printed: None,
        }
    }

    pub fn rules(&self) -> &MazeRules {
        &self.problem.rules
    }

    pub fn tiles(&self) -> &[Tile] {
        self.rules().legend.tiles()
    }

    pub fn kind(&self) -> AnswerKind {
        self.rules().question.kind
    }

    pub fn offsets(&self) -> impl Iterator<Item = Offset> {
        self.rules().moves.iter().map(|step| step.offset)
    }

    pub fn has_move(&self, offset: Offset) -> bool {
        self.offsets().any(|other| other == offset)
    }

    pub fn most_cells(&self) -> usize {
        self.largest.cells().min(*self.problem.guarantees.cells.end())
    }

    pub fn most_states(&self) -> usize {
        let budget = self.budgets().map_or(0, |budgets| *budgets.end());
        self.rules().most_states(self.most_cells(), budget.max(0) as u64).unwrap_or(MAX_STATES)
    }

    /// How many of the largest boards one file may hold.
    pub fn full_boards(&self) -> usize {
        let input = &self.problem.input;
        (input.max_cells / self.most_cells()).clamp(1, input.max_cases.max(1))
    }

    /// The steps that fit in the time limit.
    pub fn steps_in_limit(&self) -> u64 {
        self.problem.limits.time.as_nanos() as u64
    }

    /// More steps than a search takes that expands each state a few times, whatever the limit.
    pub fn ample_steps(&self) -> u64 {
        let states = (self.most_states() as u64).saturating_mul(self.full_boards() as u64 + 1);
        self.steps_in_limit().saturating_add(states.saturating_mul(64))
    }

    /// The values of a span, on the smallest and the largest board.
    fn values(&self, span: &Span) -> RangeInclusive<i64> {
        let small = span.on(self.smallest);
        let large = span.on(self.largest);
        *small.start().min(large.start())..=*small.end().max(large.end())
    }

    fn amounts(&self, amount: Amount) -> RangeInclusive<i64> {
        match amount {
            Amount::Fixed(amount) => amount..=amount,
            Amount::Parameter(index) => self.values(&self.problem.parameters[index].span),
        }
    }

    /// The budgets that an instance may have.
    pub fn budgets(&self) -> Result<RangeInclusive<i64>, String> {
        let budgets = self.rules().budget.map(|budget| self.amounts(budget));
        budgets.ok_or_else(|| "there is no budget".to_owned())
    }

    /// No reported cost is above this.
    pub fn largest_answer(&self) -> i64 {
        let rules = self.rules();
        let Extent { layers, rows, cols } = self.largest;
        let budget_levels = self.budgets().map_or(1, |budgets| *budgets.end().max(&0) as usize + 1);
        let steps = if self.only_goes_forward() {
            layers + rows + cols
        } else {
            self.most_states() / budget_levels
        };
        let waits = rules.has_waits();
        let cost = (steps as u64).saturating_mul(rules.greatest_step() + u64::from(waits));
        let cap = rules.question.cap.map_or(i64::MAX, |cap| *self.amounts(cap).end());
        rules.question.reported(cost.min(1 << 62)).min(cap)
    }

    /// Whether no move goes up, left or to an earlier layer.
    pub fn only_goes_forward(&self) -> bool {
        self.offsets().all(|by| by.layers >= 0 && by.rows >= 0 && by.cols >= 0)
    }

    /// What each step costs, if all cost the same.
    pub fn even_step(&self) -> Option<u32> {
        let waits = self.rules().has_waits();
        let tiles = self.tiles().iter().filter(|tile| tile.can_be_entered());
        let tile = common(tiles.map(|tile| match tile.cost {
            TileCost::Fixed(cost) => Some(cost),
            TileCost::Own => None,
        }))??;
        (!waits && !self.turns_cost()).then_some(self.even_move()?.saturating_add(tile))
    }

    /// What each move itself costs, if all cost the same.
    pub fn even_move(&self) -> Option<u32> {
        common(self.rules().moves.iter().map(|step| step.cost))
    }

    /// Whether a change of heading, or keeping it, can cost anything.
    pub fn turns_cost(&self) -> bool {
        let turns = self.tiles().iter().map(|tile| tile.turns);
        let mut costs = turns.flat_map(|turns| [turns.straight, turns.turn, turns.reverse]);
        self.rules().turning.is_some() && costs.any(|cost| cost.is_some_and(|cost| cost > 0))
    }

    /// Whether each step costs 0 or 1, but for going back, which a solution may leave out.
    pub fn is_zero_or_one(&self) -> bool {
        let mut rules = self.rules().clone();
        rules.legend.tiles_mut().iter_mut().for_each(|tile| tile.turns.reverse = None);
        rules.greatest_step() == 1
    }

    /// Whether a state is more than a cell.
    pub fn has_state(&self) -> bool {
        let rules = self.rules();
        rules.budget.is_some() || rules.turning.is_some() || !rules.keys.is_empty()
    }

    pub fn is_corner_to_corner(&self) -> bool {
        self.rules().starts == Place::TopLeft && self.rules().goals == Place::BottomRight
    }

    /// The fewest and the most cells that a place may have.
    fn count(&self, place: &Place, given: &Span) -> RangeInclusive<usize> {
        match place {
            Place::Symbols(symbols) => {
                let tiles = symbols.iter().filter_map(|&symbol| self.rules().legend.tile(symbol));
                self.count_of(tiles)
            }
            Place::Given => {
                let counts = self.values(given);
                *counts.start().max(&0) as usize..=*counts.end().max(&0) as usize
            }
            Place::Side(_) | Place::Border | Place::BorderButStart => {
                let Extent { layers, rows, cols } = self.largest;
                1..=self.most_cells().min(2 * layers * (rows + cols))
            }
            Place::Anywhere => 1..=self.most_cells(),
            _ => 1..=1,
        }
    }

    /// The fewest and the most cells that these tiles may have between them.
    pub fn count_of<'a>(&self, tiles: impl Iterator<Item = &'a Tile>) -> RangeInclusive<usize> {
        tiles.fold(0..=0, |sum, tile| {
            let most = sum.end().saturating_add(*tile.count.end());
            sum.start() + tile.count.start()..=most.min(self.most_cells())
        })
    }

    pub fn start_count(&self) -> RangeInclusive<usize> {
        self.count(&self.rules().starts, &self.problem.guarantees.given_starts)
    }

    pub fn goal_count(&self) -> RangeInclusive<usize> {
        self.count(&self.rules().goals, &self.problem.guarantees.given_goals)
    }

    /// Whether a start may be a goal on a board of several cells.
    pub fn start_may_be_goal(&self) -> bool {
        let rules = self.rules();
        let is_mark = |place: &Place| matches!(place, Place::First(_) | Place::Last(_));
        let are_apart = match (&rules.starts, &rules.goals) {
            (Place::Symbols(starts), Place::Symbols(goals)) => {
                !starts.iter().any(|start| goals.contains(start))
            }
            (_, Place::BorderButStart) => true,
            (starts, goals) => is_mark(starts) && is_mark(goals),
        };
        !are_apart && !self.is_corner_to_corner() && !self.problem.guarantees.has_distinct_ends
    }

    /// Whether an end is a corner or given, and may lie on a wall.
    pub fn may_be_wall(&self, place: &Place) -> bool {
        place.is_corner_or_given()
            && self.problem.guarantees.end_tiles == EndTiles::Any
            && self.has_walls()
    }

    pub fn has_walls(&self) -> bool {
        self.tiles().iter().any(Tile::is_closed)
    }

    /// The symbol of plain ground.
    pub fn ground(&self) -> Result<Symbol, String> {
        let open = self.tiles().iter().find(|tile| tile.kind == TileKind::Open);
        open.map(Tile::symbol).ok_or_else(|| "no tile is plain ground".to_owned())
    }

    /// What a solution takes a cell for that it never read: the number 0, or else no wall.
    pub fn unread(&self) -> Result<Symbol, String> {
        let zero = Symbol::of_number(0);
        let is_plain = |tile: &Tile| matches!(tile.kind, TileKind::Open | TileKind::Wall);
        if self.rules().legend.tile(zero).is_some_and(is_plain) { Ok(zero) } else { self.ground() }
    }

    /// Requires that a walk's cost shows in the answer.
    pub fn cost_matters(&self) -> Result<(), String> {
        let any_will_do = matches!(self.kind(), AnswerKind::YesOrNo | AnswerKind::AnyPath);
        require(!any_will_do || self.rules().question.cap.is_some(), "any path will do")
    }

    /// Requires that one step can cost more than another.
    pub fn uneven_steps(&self) -> Result<(), String> {
        self.cost_matters()?;
        require(self.even_step().is_none(), "every step costs the same")
    }

    pub fn even_steps(&self) -> Result<(), String> {
        require(self.even_step().is_some(), "steps differ in cost, so this is no plain BFS")
    }

    /// Requires that the search may stop at the first goal.
    pub fn nearest_goal(&self) -> Result<(), String> {
        require(!self.kind().asks_of_each_goal(), "each goal counts here")
    }

    /// Requires a single cell to steer towards.
    pub fn one_goal(&self) -> Result<(), String> {
        self.nearest_goal()?;
        require(*self.goal_count().end() == 1, "there may be several goals")
    }

    /// Requires that the whole answer may be "no path".
    pub fn may_have_no_path(&self) -> Result<(), String> {
        require(!self.kind().has_entries(), "each cell has an answer of its own")?;
        require(!self.problem.guarantees.has_path, "there is always a path")
    }

    pub fn open_border(&self) -> Result<(), String> {
        require(!self.problem.guarantees.has_walled_border, "the border is all wall")
    }

    pub fn many_cases(&self) -> Result<(), String> {
        require(self.problem.input.max_cases > 1, "a file holds one case")
    }
}

/// The value that all the items have, if there are some and they agree.
fn common<T: PartialEq>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.all(|item| item == first).then_some(first)
}
