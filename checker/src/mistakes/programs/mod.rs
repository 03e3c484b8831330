//! The algorithms that solutions are built on, with a setting for each way to get them wrong.

pub(super) mod bidirectional;
pub(super) mod duplicates;
pub(super) mod frontier;
pub(super) mod search;
pub(super) mod sweeps;
#[cfg(test)]
mod tests;
pub(super) mod union_find;
pub(super) mod walks;

use super::Outcome;
use crate::Grid;

/// A change of row and of column.
pub(super) type Move = (isize, isize);

/// Where a move from a cell leads, if anywhere. [`step`] is the right one.
pub(super) type Step = fn(&Grid, usize, Move) -> Option<usize>;

pub(super) const RIGHT: Move = (0, 1);
pub(super) const DOWN: Move = (1, 0);
pub(super) const LEFT: Move = (0, -1);
pub(super) const UP: Move = (-1, 0);
pub(super) const FOUR_WAYS: [Move; 4] = [RIGHT, DOWN, LEFT, UP];

/// The label of a cell that has not been reached.
pub(super) const INFINITY: u64 = u64::MAX;

/// The 24 orders in which a solution may try its neighbours.
pub(super) fn neighbour_orders() -> impl Iterator<Item = [Move; 4]> {
    (0..24).map(|code: usize| {
        let mut order = FOUR_WAYS;
        order.swap(0, code % 4);
        order.swap(1, 1 + code / 4 % 3);
        order.swap(2, 2 + code / 12);
        order
    })
}

/// The cell one move away, if it is in the grid.
pub(super) fn step(grid: &Grid, cell: usize, (down, right): Move) -> Option<usize> {
    let row = (cell / grid.cols()).checked_add_signed(down).filter(|&row| row < grid.rows())?;
    let col = (cell % grid.cols()).checked_add_signed(right).filter(|&col| col < grid.cols())?;
    Some(row * grid.cols() + col)
}

/// The outcome of following `previous` back from `goal`, whose label is `value`.
pub(super) fn arrive(value: u64, previous: &[u32], goal: usize) -> Outcome {
    if value == INFINITY {
        return Outcome::Unset;
    }
    let back = |&cell: &u32| previous.get(cell as usize).copied().filter(|_| cell != 0);
    let mut path: Vec<u32> =
        std::iter::successors(Some(goal as u32), back).take(previous.len()).collect();
    path.reverse();
    if path[0] != 0 {
        path.clear();
    }
    Outcome::Answer { value, path }
}
