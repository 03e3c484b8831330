//! What a problem's bounds allow a grid to demand, from which follows what is a mistake there.

use crate::{Objective, Problem};

/// Numbers that solutions use for "infinity" or "not visited", in ascending order.
pub const POPULAR_INFINITIES: [u32; 21] = [
    99,
    100,
    255,
    999,
    1_000,
    9_999,
    10_000,
    32_767,
    65_535,
    99_999,
    100_000,
    999_999,
    1_000_000,
    9_999_999,
    10_000_000,
    99_999_999,
    100_000_000,
    123_456_789,
    987_654_321,
    999_999_999,
    1_000_000_000,
];

#[derive(Clone, Copy)]
pub(super) struct Facts {
    pub(super) objective: Objective,
    /// The shape of the largest grid.
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) square: bool,
    pub(super) fewest_cells: usize,
    pub(super) low: u64,
    pub(super) high: u64,
    pub(super) corners: Option<u32>,
    pub(super) permutation: bool,
    pub(super) largest_answer: u64,
    pub(super) max_grids: usize,
    /// How many of the largest grids one file may hold.
    pub(super) full_grids: u64,
    /// The steps that fit in the time limit.
    pub(super) budget: u64,
    /// A wrong answer of the solution that is being diagnosed.
    pub(super) printed: Option<u64>,
}

/// `Ok` where `condition` holds, and otherwise the reason why there is no mistake.
pub(super) fn require(condition: bool, otherwise: &str) -> Result<(), String> {
    if condition { Ok(()) } else { Err(otherwise.to_owned()) }
}

impl Facts {
    pub(super) fn of(problem: &Problem) -> Self {
        let bounds = &problem.bounds;
        let (rows, cols) = bounds.largest();
        let fewest_cells = bounds.rows.start() * bounds.cols.start();
        Self {
            objective: problem.objective,
            rows,
            cols,
            square: bounds.square,
            fewest_cells,
            low: (*bounds.values.start()).into(),
            high: (*bounds.values.end()).into(),
            corners: bounds.corners,
            permutation: bounds.permutation,
            largest_answer: problem.largest_answer(),
            max_grids: problem.layout.max_grids.min(problem.layout.max_cells / fewest_cells),
            full_grids: (problem.layout.max_cells / bounds.most_cells()) as u64,
            budget: problem.limits.time.as_nanos() as u64,
            printed: None,
        }
    }

    pub(super) fn cells(&self) -> u64 {
        (self.rows * self.cols) as u64
    }

    pub(super) fn span(&self) -> u64 {
        self.high - self.low
    }

    /// Requires that paths differ in cost, on grids with at least `side` rows and columns.
    pub(super) fn choice(&self, side: usize) -> Result<(), String> {
        require(self.span() > 0, "every cell has the same value")?;
        require(self.rows.min(self.cols) >= side, "the grids are too narrow to show it")
    }

    /// How thick a wall must be before a detour of `steps` there and back is cheaper.
    pub(super) fn wall(&self, steps: usize) -> usize {
        match self.objective.is_sum() {
            true => (2 * steps as u64 * self.low / self.span().max(1)) as usize + 1,
            false => 1,
        }
    }

    /// Requires that a best path can be made to step back along lanes of this `length`, of which
    /// `width` lie side by side.
    pub(super) fn turning_back(&self, length: usize, width: usize) -> Result<(), String> {
        self.choice(2)?;
        let room = match self.objective.is_difference() && self.span() >= 3 {
            true => width >= 3,
            false => width >= 2 * self.wall(1) + 3,
        };
        require(length >= 2 && room, "no grid here is large enough to reward that step back")
    }

    /// The steps up or left that a walled snake forces on the best path.
    pub(super) fn back_steps(&self) -> usize {
        let snake = |length: usize, width: usize| {
            (width - 1) / (2 * (self.wall(length) + 1)) * (length - 1)
        };
        if self.span() == 0 {
            0
        } else {
            snake(self.rows, self.cols).max(snake(self.cols, self.rows))
        }
    }

    pub(super) fn many_grids(&self) -> Result<(), String> {
        require(self.max_grids > 1, "a file holds one grid")?;
        self.choice(2)
    }

    pub(super) fn sums(&self) -> Result<(), String> {
        require(self.objective.is_sum(), "costs do not add up here")
    }

    pub(super) fn worst_step(&self) -> Result<(), String> {
        require(!self.objective.is_sum(), "a path's cost is a sum here, not its worst step")
    }

    pub(super) fn differences(&self) -> Result<(), String> {
        require(self.objective.is_difference(), "cost lies on cells here, not on steps")?;
        self.choice(2)
    }

    /// Requires that two steps into one cell can both cost something, and differ.
    pub(super) fn rival_steps(&self) -> Result<(), String> {
        self.differences()?;
        require(self.span() >= 2, "with two values, the first step into a cell is as good as any")
    }

    /// Requires that the start and the goal can cost something.
    pub(super) fn corners_count(&self) -> Result<(), String> {
        require(self.corners != Some(0) && self.high > 0, "the start and the goal are always 0")
    }

    /// Whether a step can leave the cost as it is.
    pub(super) fn has_plateaus(&self) -> bool {
        (self.low == 0 && !self.permutation) || !self.objective.is_sum()
    }

    /// Whether a path can cost nothing beyond its first step.
    pub(super) fn can_be_free(&self) -> bool {
        let free_cells = self.low == 0 && self.corners.is_none_or(|corner| corner == 0);
        !self.permutation && (self.objective.is_difference() || free_cells)
    }
}
