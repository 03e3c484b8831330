//! Low ground cut in two by one high anti-diagonal in the goal's half.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "wall",
    attacks: "bounds checks: leaving the grid, or wrapping round it, avoids the wall",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let before_goal = canvas.last_diagonal().saturating_sub(1);
    // Past the far corners, so that the bottom and right edges can be reached before the wall.
    let earliest = canvas.rows.max(canvas.cols).min(before_goal);
    let wall = canvas.rng.between(earliest, before_goal);
    let route = canvas.route_where(|row, col| row + col != wall);
    canvas.paint(&route)
}
