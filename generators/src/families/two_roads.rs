//! Two roads round the rim. The better has one dear cell in its middle; the other is level there.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "two-roads",
    attacks: "searches from both ends, which meet on the worse road first",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let (bottom, right) = (canvas.rows - 1, canvas.cols - 1);
    canvas.fill(|canvas, row, col| match (row, col) {
        _ if (row, col) == (0, right) => canvas.level(3, 4),
        _ if (row, col) == (1, 0) || (row, col + 1) == (bottom, right) => canvas.level(1, 2),
        _ if row == 0 || col == 0 || row == bottom || col == right => canvas.low,
        _ => canvas.high,
    })
}
