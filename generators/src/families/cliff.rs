//! A low plain, then a high one, with an edge that every path must cross.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "cliff",
    attacks: "an exact answer: one rise (reversed, one drop) of the whole range",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let edge = canvas.rng.between(1, canvas.last_diagonal());
    canvas.fill(|canvas, row, col| canvas.level(usize::from(row + col >= edge), 1))
}
