//! Every cell at the top of the range.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "constant",
    attacks: "the largest sum, an answer of zero, and ties everywhere",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    canvas.fill(|canvas, _, _| canvas.high)
}
