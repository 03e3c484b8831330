//! Uniform values, with the dearest last step that there can be.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "sealed-goal",
    attacks: "solutions that are fast only if they stop early: the goal is settled last",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let last = canvas.last_diagonal();
    let beside = if canvas.objective.is_difference() { canvas.low } else { canvas.high };
    canvas.fill(|canvas, row, col| match last - row - col {
        0 => canvas.high,
        1 => beside,
        _ => canvas.any(),
    })
}
