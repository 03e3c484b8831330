//! Every cell drawn evenly from the range.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "uniform",
    attacks: "anything that is wrong on ordinary input",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    canvas.fill(|canvas, _, _| canvas.any())
}
