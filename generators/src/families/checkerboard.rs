//! The lowest and the highest value by turns.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "checkerboard",
    attacks: "diagonal moves, and the largest difference at every step",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    canvas.fill(|canvas, row, col| canvas.level((row + col) % 2, 1))
}
