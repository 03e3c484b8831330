//! A rectangle of cell values. Cells are numbered row by row from the top left.

use std::ops::{Index, IndexMut};

/// The most cells that a grid, or one generated file, may hold.
pub const MAX_CELLS: usize = 25_000_000;

/// A rectangle of at least one cell. Paths run from its first cell to its last.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    rows: usize,
    cols: usize,
    cells: Vec<u32>,
}

impl Grid {
    /// A grid of `cells` in row order.
    ///
    /// # Panics
    /// Unless `cells` holds `rows * cols` values, from 1 to [`MAX_CELLS`].
    pub fn new(rows: usize, cols: usize, cells: Vec<u32>) -> Self {
        assert!((1..=MAX_CELLS).contains(&cells.len()) && rows * cols == cells.len());
        Self { rows, cols, cells }
    }

    /// A grid whose cells are `value(row, column)`, asked for in row order.
    pub fn from_fn(rows: usize, cols: usize, mut value: impl FnMut(usize, usize) -> u32) -> Self {
        let mut cells = Vec::with_capacity(rows * cols);
        for row in 0..rows {
            cells.extend((0..cols).map(|col| value(row, col)));
        }
        Self::new(rows, cols, cells)
    }

    /// This grid with more rows `below` it and more columns `beside` it, whose cells are
    /// `outside(row, column)`. It may pass [`MAX_CELLS`], so it is not for the solver.
    pub(crate) fn with_margin(
        &self,
        below: usize,
        beside: usize,
        outside: impl Fn(usize, usize) -> u32,
    ) -> Self {
        let (rows, cols) = (self.rows + below, self.cols + beside);
        let mut cells = Vec::with_capacity(rows * cols);
        for row in 0..rows {
            let inside = self.cells.chunks(self.cols).nth(row).unwrap_or_default();
            cells.extend_from_slice(inside);
            cells.extend((inside.len()..cols).map(|col| outside(row, col)));
        }
        Self { rows, cols, cells }
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Every value, in row order.
    pub fn cells(&self) -> &[u32] {
        &self.cells
    }

    /// Every value, in row order, to change.
    pub fn cells_mut(&mut self) -> &mut [u32] {
        &mut self.cells
    }

    /// The number of the bottom right cell.
    pub fn goal(&self) -> usize {
        self.cells.len() - 1
    }

    /// The least and the greatest value.
    pub fn extremes(&self) -> (u32, u32) {
        self.cells.iter().fold((u32::MAX, 0), |(low, high), &v| (low.min(v), high.max(v)))
    }

    /// The cells right of, below, left of and above `cell`, where they exist.
    #[inline]
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let cols = self.cols;
        let col = cell % cols;
        let sides = [
            (col + 1 < cols, cell + 1),
            (cell + cols < self.cells.len(), cell + cols),
            (col > 0, cell.wrapping_sub(1)),
            (cell >= cols, cell.wrapping_sub(cols)),
        ];
        // Every search spends its time here, and this compiles to no branch.
        let mut found = [0; 4];
        let mut count = 0;
        for (exists, neighbour) in sides {
            found[count] = neighbour;
            count += usize::from(exists);
        }
        (0..count).map(move |index| found[index])
    }
}

impl Index<(usize, usize)> for Grid {
    type Output = u32;

    fn index(&self, (row, col): (usize, usize)) -> &u32 {
        &self.cells[row * self.cols + col]
    }
}

impl IndexMut<(usize, usize)> for Grid {
    fn index_mut(&mut self, (row, col): (usize, usize)) -> &mut u32 {
        &mut self.cells[row * self.cols + col]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::grid;

    #[test]
    fn a_margin_goes_below_and_beside_even_the_largest_grid() {
        let outside = |row: usize, col: usize| (10 * row + col) as u32;
        assert_eq!(grid("7 8/9 6").with_margin(1, 1, outside), grid("7 8 2/9 6 12/20 21 22"));
        assert_eq!(grid("7 8").with_margin(0, 1, outside), grid("7 8 2"));
        let largest = Grid::new(5000, 5000, vec![0; MAX_CELLS]);
        assert_eq!(largest.with_margin(1, 1, |_, _| 0).cells().len(), 5001 * 5001);
    }
}
