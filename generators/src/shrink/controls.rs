//! Easy grids that show whether a program handles a shape at all.

use gridjudge_checker::{Grid, Problem};

use crate::fit;

/// Three grids of a legal `shape` that most wrong programs still answer rightly, and that one which
/// assumes another shape does not: each answer depends on the last cell, which alone holds the
/// greatest value. Empty where the problem's values do not allow that.
pub fn controls(problem: &Problem, shape: (usize, usize)) -> Vec<Grid> {
    let (rows, cols) = shape;
    let (low, high) = problem.bounds.values.clone().into_inner();
    if problem.bounds.corners.is_some() || high - low < 3 {
        return Vec::new();
    }
    let with_road = |is_road: &dyn Fn(usize, usize) -> bool| {
        let value = |row, col| match is_road(row, col) {
            _ if (row, col) == (rows - 1, cols - 1) => high,
            true => low + 1,
            false => high - 1,
        };
        fit::grid(&problem.bounds, Grid::from_fn(rows, cols, value))
    };
    vec![
        with_road(&|_, _| true),
        with_road(&|row, col| row == 0 || col == cols - 1),
        with_road(&|row, col| col == 0 || row == rows - 1),
    ]
}
