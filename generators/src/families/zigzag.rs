//! A cheap staircase down the diagonal.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "zigzag",
    attacks: "a limit on turns: the route turns at every step",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let mut route = canvas.route();
    for step in 0..canvas.rows.min(canvas.cols) {
        route.to(step, step);
    }
    route.draw_to_goal();
    canvas.paint(&route)
}
