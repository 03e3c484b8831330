//! The diagonal snake in two values, level with the corners.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "level-stairs",
    attacks: "what the diagonal snake does, whatever value the corners have",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let route = super::diagonal_snake::route(canvas);
    canvas.paint_level(&route)
}
