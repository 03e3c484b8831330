//! A cheap route along the top and down the right edge.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "border",
    attacks: "searches that keep near the diagonal or skip an outer row or column",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let mut route = canvas.route();
    route.draw_to_goal();
    canvas.paint(&route)
}
