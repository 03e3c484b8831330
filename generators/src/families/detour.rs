//! A level route with one step up, in the middle column, where the walls on both sides are thickest.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "detour",
    attacks: "a missing direction, where values are close or the corners are fixed",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let mut route = canvas.route();
    route.to((canvas.rows - 1).min(1), 0).to(0, (canvas.cols - 1) / 2).draw_to_goal();
    if !canvas.bounds.permutation {
        return canvas.paint_level(&route);
    }
    // Only one cell can be the highest, so the walls are highest in the rows of the step.
    canvas.fill(|canvas, row, col| match route.is_open(row, col) {
        true => canvas.low,
        false => canvas.level(canvas.rows - row, canvas.rows),
    })
}
