//! The one place that makes a grid legal for a problem, for families, mutation and shrinking alike.

use gridjudge_checker::Grid;
use gridjudge_checker::problem::Bounds;

use crate::shape::Shape;

/// The legal shape nearest to this one.
pub(crate) fn shape(bounds: &Bounds, rows: usize, cols: usize) -> Shape {
    let (rows, cols) = if bounds.square { (rows.max(cols), rows.max(cols)) } else { (rows, cols) };
    let least = Shape::smallest(bounds);
    let most = Shape::largest(bounds);
    Shape { rows: rows.clamp(least.rows, most.rows), cols: cols.clamp(least.cols, most.cols) }
}

/// The legal grid nearest to this one. A short side repeats its last line, and a permutation keeps
/// the order of the values.
pub(crate) fn grid(bounds: &Bounds, mut grid: Grid) -> Grid {
    let Shape { rows, cols } = shape(bounds, grid.rows(), grid.cols());
    if (rows, cols) != (grid.rows(), grid.cols()) {
        let value = |r: usize, c: usize| grid[(r.min(grid.rows() - 1), c.min(grid.cols() - 1))];
        grid = Grid::from_fn(rows, cols, value);
    }
    values(bounds, grid)
}

/// The grid with legal values, whatever its shape.
pub(crate) fn values(bounds: &Bounds, mut grid: Grid) -> Grid {
    let goal = grid.goal();
    let (low, high) = (*bounds.values.start(), *bounds.values.end());
    let cells = grid.cells_mut();
    if bounds.permutation {
        let mut order: Vec<usize> = (0..cells.len()).collect();
        order.sort_by_key(|&cell| cells[cell]);
        for (rank, cell) in order.into_iter().enumerate() {
            cells[cell] = low + rank as u32;
        }
    } else {
        cells.iter_mut().for_each(|value| *value = (*value).clamp(low, high));
    }
    if let Some(corner) = bounds.corners {
        cells[0] = corner;
        cells[goal] = corner;
    }
    grid
}
