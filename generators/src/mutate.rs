//! Small random changes to a grid.

use gridjudge_checker::Grid;
use gridjudge_checker::problem::Bounds;

use crate::fit;
use crate::rng::Rng;

/// A legal grid that differs from this one in a cell, a pair of cells or a short line.
pub(crate) fn mutate(bounds: &Bounds, mut grid: Grid, rng: &mut Rng) -> Grid {
    let (low, high) = (*bounds.values.start(), *bounds.values.end());
    let cols = grid.cols();
    let cells = grid.cells_mut();
    let at = rng.below(cells.len());
    let other = rng.below(cells.len());
    match rng.below(6) {
        0 => cells[at] = rng.value(low, high),
        1 => cells[at] = rng.pick(&[low, high]),
        2 => cells[at] = rng.pick(&[cells[at].saturating_sub(1), cells[at].saturating_add(1)]),
        3 => cells[at] = cells[other],
        4 => cells.swap(at, other),
        _ => {
            let value = cells[other];
            let stride = rng.pick(&[1, cols]);
            let length = rng.between(2, cols);
            cells[at..].iter_mut().step_by(stride).take(length).for_each(|cell| *cell = value);
        }
    }
    fit::grid(bounds, grid)
}
