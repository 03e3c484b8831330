//! Anti-diagonals of one value each, rising ever more steeply.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "equal-entries",
    attacks: "expanding a cell more than once: direct paths all tie, and entries multiply",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let last = canvas.last_diagonal();
    canvas.fill(|canvas, row, col| canvas.level((row + col).pow(2), last.pow(2)))
}
