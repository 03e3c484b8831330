//! Values that rise evenly along a snake with no walls, so that any short cut is a steeper step.
//!
//! Where both sides are even, no path covers the grid, and one cell is left out.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "full-snake",
    attacks: "the longest path of all, for costs on steps: it visits every cell",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let (rows, cols) = (canvas.rows, canvas.cols);
    let place = |row: usize, col: usize| {
        // Rows by turns end on the right only if they are odd in number: the last two of an even
        // number are taken column by column.
        if rows % 2 == 1 || row + 2 < rows {
            return row * cols + if row.is_multiple_of(2) { col } else { cols - 1 - col };
        }
        let before = (rows - 2) * cols + 2 * col;
        let lower = row + 1 == rows;
        match (cols % 2 == 0 && col + 1 == cols, lower) {
            (true, true) => before,
            (true, false) => 0,
            _ => before + usize::from(lower == col.is_multiple_of(2)),
        }
    };
    let places = (rows * cols) as u32;
    let rise = canvas.rng.value(1, (canvas.span() / places).max(1));
    let first =
        canvas.rng.value(canvas.low, canvas.high.saturating_sub(rise * places).max(canvas.low));
    canvas.fill(|canvas, row, col| {
        first.saturating_add(rise * place(row, col) as u32).min(canvas.high)
    })
}
