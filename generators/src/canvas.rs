//! What a family draws on, and the one way to turn a route into values for any objective.

use gridjudge_checker::problem::Bounds;
use gridjudge_checker::{Grid, Objective, solve_for_display};

use crate::fit;
use crate::rng::Rng;

pub(crate) struct Canvas<'a> {
    pub(crate) objective: Objective,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) low: u32,
    pub(crate) high: u32,
    /// What the drawing will be fitted to.
    pub(crate) bounds: &'a Bounds,
    pub(crate) rng: &'a mut Rng,
}

impl Canvas<'_> {
    pub(crate) fn span(&self) -> u32 {
        self.high - self.low
    }

    /// The value that lies `part` of `whole` of the way from the lowest to the highest.
    pub(crate) fn level(&self, part: usize, whole: usize) -> u32 {
        self.low + (u128::from(self.span()) * part as u128 / whole.max(1) as u128) as u32
    }

    /// Any value.
    pub(crate) fn any(&mut self) -> u32 {
        self.rng.value(self.low, self.high)
    }

    pub(crate) fn fill(&mut self, mut value: impl FnMut(&mut Self, usize, usize) -> u32) -> Grid {
        Grid::from_fn(self.rows, self.cols, |row, col| value(self, row, col))
    }

    /// The number of the goal's anti-diagonal. Every path crosses each one.
    pub(crate) fn last_diagonal(&self) -> usize {
        self.rows + self.cols - 2
    }

    /// How thick a wall must be here to force a detour of `steps` there and back.
    pub(crate) fn wall(&self, steps: usize) -> usize {
        self.objective.wall_thickness(steps, self.low.into(), self.span().into())
    }

    /// A route with nothing open yet.
    pub(crate) fn route(&self) -> Route {
        Route { cols: self.cols, open: vec![false; self.rows * self.cols], pen_row: 0, pen_col: 0 }
    }

    /// The route of the cells for which `open(row, column)` holds.
    pub(crate) fn route_where(&self, open: impl Fn(usize, usize) -> bool) -> Route {
        let cells = (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| (row, col)));
        Route {
            cols: self.cols,
            open: cells.map(|(row, col)| open(row, col)).collect(),
            pen_row: 0,
            pen_col: 0,
        }
    }

    /// The value of a route that costs as little as any can, and that of the dearest wall beside it.
    /// Where steps cost, the route must be level with the corners.
    pub(crate) fn ground(&self) -> Ground {
        let level = self.bounds.corners.filter(|_| self.objective.is_difference());
        let route = level.map_or(self.low, |corner| corner.clamp(self.low, self.high));
        let wall = if self.high - route >= route - self.low { self.high } else { self.low };
        Ground { route, wall }
    }

    /// The route and the walls in the two values of [`ground`](Self::ground).
    pub(crate) fn paint_level(&mut self, route: &Route) -> Grid {
        let ground = self.ground();
        self.fill(|_, row, col| if route.is_open(row, col) { ground.route } else { ground.wall })
    }

    /// The cells of a best path of the fewest steps, once `grid` is fitted to the problem.
    pub(crate) fn path_length(&self, grid: &Grid) -> usize {
        let fitted = fit::values(self.bounds, grid.clone());
        solve_for_display(&fitted, self.objective).map_or(0, |best| best.path.len())
    }

    /// Low values on the route and high ones off it, so that touching a wall costs more than any
    /// part of the route. The route is a little uneven, so that the answer cannot be guessed.
    pub(crate) fn paint(&mut self, route: &Route) -> Grid {
        let (low, high) = (self.low, self.high);
        let span = self.span();
        let route_spread = if self.objective.is_sum() { 0 } else { span / 3 };
        let wall_spread = if self.objective.is_sum() { 0 } else { span / 8 };
        let mut grid = self.fill(|canvas, row, col| match route.is_open(row, col) {
            true => canvas.rng.value(low, low + route_spread),
            false => canvas.rng.value(high - wall_spread, high),
        });
        if self.objective.is_sum() {
            let goal = grid.goal();
            grid.cells_mut()[0] = self.any();
            grid.cells_mut()[goal] = self.any();
        }
        grid
    }
}

/// The two values of a grid that is all route or wall.
#[derive(Clone, Copy)]
pub(crate) struct Ground {
    pub(crate) route: u32,
    pub(crate) wall: u32,
}

/// The open cells of a grid, drawn with a pen that starts at the top left.
pub(crate) struct Route {
    cols: usize,
    open: Vec<bool>,
    pen_row: usize,
    pen_col: usize,
}

impl Route {
    pub(crate) fn is_open(&self, row: usize, col: usize) -> bool {
        self.open[row * self.cols + col]
    }

    /// Moves the pen without drawing.
    pub(crate) fn jump(&mut self, row: usize, col: usize) -> &mut Self {
        self.pen_row = row;
        self.pen_col = col;
        self
    }

    /// Draws along the pen's row to `col`, then along that column to `row`.
    pub(crate) fn to(&mut self, row: usize, col: usize) -> &mut Self {
        let start = self.pen_row * self.cols;
        self.open[start + self.pen_col.min(col)..=start + self.pen_col.max(col)].fill(true);
        for between in self.pen_row.min(row)..=self.pen_row.max(row) {
            self.open[between * self.cols + col] = true;
        }
        self.jump(row, col)
    }

    /// Draws along the pen's column to `row`.
    pub(crate) fn down_to(&mut self, row: usize) -> &mut Self {
        self.to(row, self.pen_col)
    }

    pub(crate) fn draw_to_goal(&mut self) {
        self.to(self.open.len() / self.cols - 1, self.cols - 1);
    }
}
