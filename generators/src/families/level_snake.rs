//! The snake in two values, level with the corners.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "level-snake",
    attacks: "what the snake does, whatever value the corners have",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let route = super::snake::route(canvas);
    canvas.paint_level(&route)
}
