//! What a problem's bounds allow a grid to demand.
//!
//! A requirement here rules a mistake out only where no legal input can show it. Whether one does
//! is otherwise left to a search.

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

/// A method that returns a `Result` is a requirement, and its error says why there is no mistake.
#[derive(Clone, Copy)]
pub(super) struct Facts {
    pub(super) objective: Objective,
    /// The shape of the largest grid.
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) square: bool,
    pub(super) fewest_rows: usize,
    pub(super) fewest_cols: usize,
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
    /// Whether an estimate of its steps may rule a slow mistake out.
    pub(super) trusts_estimates: bool,
    /// A wrong answer of the solution that is being diagnosed.
    pub(super) printed: Option<u64>,
}

/// `Ok` where `condition` holds, and otherwise the reason why there is no mistake.
pub(crate) fn require(condition: bool, otherwise: &str) -> Result<(), String> {
    if condition { Ok(()) } else { Err(otherwise.to_owned()) }
}

/// The steps that a slow model gets, if the `estimate` of a hard file is well past those in the time
/// `limit`. With no estimate to trust, it gets as many as are well past.
pub(crate) fn slow_budget(limit: u64, estimate: Option<f64>) -> Result<u64, String> {
    const WELL_PAST: u64 = 2;
    let Some(steps) = estimate else { return Ok(limit.saturating_mul(WELL_PAST)) };
    let share = steps / limit as f64;
    let reason = match share {
        ..0.5 => {
            format!("a hard file takes it an estimated {:.0}% of the limit", (100.0 * share).ceil())
        }
        _ => {
            "a hard file takes it near the limit, so the verdict depends on the machine".to_owned()
        }
    };
    require(share >= WELL_PAST as f64, &reason).map(|()| limit)
}

impl Facts {
    pub(super) fn of(problem: &Problem) -> Self {
        let bounds = &problem.bounds;
        let (rows, cols) = bounds.largest();
        let (fewest_rows, fewest_cols) = bounds.smallest();
        let fewest_cells = fewest_rows * fewest_cols;
        Self {
            objective: problem.objective,
            rows,
            cols,
            square: bounds.square,
            fewest_rows,
            fewest_cols,
            low: (*bounds.values.start()).into(),
            high: (*bounds.values.end()).into(),
            corners: bounds.corners,
            permutation: bounds.permutation,
            largest_answer: problem.largest_answer(),
            max_grids: problem.layout.max_grids.min(problem.layout.max_cells / fewest_cells),
            full_grids: (problem.layout.max_cells / bounds.most_cells()) as u64,
            budget: problem.limits.time.as_nanos() as u64,
            trusts_estimates: true,
            printed: None,
        }
    }

    pub(super) fn cells(&self) -> u64 {
        (self.rows * self.cols) as u64
    }

    pub(super) fn span(&self) -> u64 {
        self.high - self.low
    }

    pub(super) fn fewest_cells(&self) -> u64 {
        (self.fewest_rows * self.fewest_cols) as u64
    }

    pub(super) fn some_step(&self) -> Result<(), String> {
        require(self.cells() > 1, "the start is the goal")
    }

    pub(super) fn several_paths(&self) -> Result<(), String> {
        require(self.rows.min(self.cols) > 1, "a single row or column has only one path")
    }

    /// Requires that one path can cost more than another.
    pub(super) fn paths_differ(&self) -> Result<(), String> {
        self.several_paths()?;
        let length_counts = self.objective.is_sum() && self.low > 0;
        require(self.span() > 0 || length_counts, "every cell has the same value")?;
        let highest_corners = self.corners.is_some_and(|corner| u64::from(corner) == self.high);
        let settled = self.objective == Objective::MaxCell && highest_corners;
        require(!settled, "no cell is above the corners, so every path costs the same")
    }

    /// Requires room for a best path to step back, with this many `lanes` side by side.
    ///
    /// The step needs a lane before it and one after it. Where cost lies on cells, a path gains
    /// nothing by passing next to itself, so a wall must stand on each side as well.
    pub(super) fn turning_back(&self, lanes: usize) -> Result<(), String> {
        self.paths_differ()?;
        require(self.span() > 0, "every cell has the same value")?;
        let needed = if self.objective.is_difference() { 3 } else { 5 };
        require(lanes >= needed, "no grid here is large enough to reward that step back")
    }

    /// Requires room for a step up or a step left.
    pub(super) fn winding(&self) -> Result<(), String> {
        self.turning_back(self.rows.max(self.cols))
    }

    /// No best path has more cells than this.
    pub(super) fn longest_path(&self) -> usize {
        match self.objective.is_sum() && self.low > 0 {
            true => self.cells().min(self.largest_answer / self.low + 1) as usize,
            false => self.rows * self.cols,
        }
    }

    /// The steps up or left that a walled snake forces on the best path.
    pub(super) fn back_steps(&self) -> usize {
        let snake = |length: usize, width: usize| {
            let wall = self.objective.wall_thickness(length, self.low, self.span());
            (width - 1) / (2 * (wall + 1)) * (length - 1)
        };
        if self.span() == 0 {
            0
        } else {
            snake(self.rows, self.cols).max(snake(self.cols, self.rows))
        }
    }

    pub(super) fn many_grids(&self) -> Result<(), String> {
        require(self.max_grids > 1, "a file holds one grid")
    }

    pub(super) fn sums(&self) -> Result<(), String> {
        require(self.objective.is_sum(), "costs do not add up here")
    }

    pub(super) fn worst_step(&self) -> Result<(), String> {
        require(!self.objective.is_sum(), "a path's cost is a sum here, not its worst step")
    }

    /// Requires a worst step that costs the same both ways, which a union-find can minimise.
    pub(super) fn solved_by_joining(&self) -> Result<(), String> {
        let undirected = matches!(self.objective, Objective::MaxStep | Objective::MaxCell);
        require(undirected, "joining sets does not solve this cost")
    }

    pub(super) fn differences(&self) -> Result<(), String> {
        require(self.objective.is_difference(), "cost lies on cells here, not on steps")
    }

    /// Requires that two steps into one cell can both cost something, and differ.
    pub(super) fn rival_steps(&self) -> Result<(), String> {
        self.differences()?;
        self.paths_differ()?;
        let alike = self.objective == Objective::MaxStep && self.span() == 1;
        require(!alike, "with two values, the first step into a cell is as good as any")
    }

    /// Requires that the start and the goal can cost something.
    pub(super) fn corners_count(&self) -> Result<(), String> {
        require(self.corners != Some(0) && self.high > 0, "the start and the goal are always 0")
    }

    /// Whether a step can leave the cost as it is.
    pub(super) fn has_plateaus(&self) -> bool {
        (self.low == 0 && !self.permutation) || !self.objective.is_sum()
    }

    /// Whether a path of two cells can cost nothing.
    pub(super) fn can_be_free(&self) -> bool {
        match self.objective {
            Objective::MaxClimb => true,
            Objective::MaxStep => !self.permutation,
            Objective::SumWithoutStart => self.low == 0,
            Objective::Sum | Objective::MaxCell => {
                self.low == 0 && !self.permutation && self.corners.is_none_or(|corner| corner == 0)
            }
        }
    }
}
