//! A route that goes right and down but for one step, at a random place.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "hook",
    attacks: "a missing direction: the route takes exactly one step up",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let rows = canvas.rows;
    let cols = canvas.cols;
    let wall = canvas.wall(1);
    let row = canvas.rng.between(1, rows - 1).min(rows - 1);
    let col = canvas.rng.between(wall + 1, cols.saturating_sub(wall + 2)).min(cols - 1);
    let mut route = canvas.route();
    route.to(row, 0).to(row.saturating_sub(1), col).draw_to_goal();
    canvas.paint(&route)
}
