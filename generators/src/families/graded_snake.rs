//! A snake whose walls fall towards their openings, so that improvements arrive in waves.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "graded-snake",
    attacks: "queues that take a cell more than once: each wall cell is a better short cut",
    slows_queues: true,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let (rows, cols) = (canvas.rows, canvas.cols);
    // A sum improves whenever any one wall is crossed lower. A worst step improves only if the
    // walls fall all along the snake.
    let sum = canvas.objective.is_sum();
    let whole = if sum { cols } else { rows / 2 * cols };
    canvas.fill(|canvas, row, col| {
        let along = if row % 4 == 1 { col } else { cols - 1 - col };
        if row % 2 == 0 || along + 1 == cols {
            return canvas.low;
        }
        let passed = if sum { along } else { row / 2 * cols + along };
        canvas.high - (canvas.level(passed, whole) - canvas.low)
    })
}
