//! Lanes from side to side between walls. Transposed, they run up and down.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::{Canvas, Route};

pub(super) const FAMILY: Family = Family {
    name: "snake",
    attacks: "the longest path: bounded sweeps, recursion depth, a missing direction",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let route = route(canvas);
    canvas.paint(&route)
}

pub(super) fn route(canvas: &Canvas) -> Route {
    let pitch = canvas.wall(canvas.cols) + 1;
    let last = canvas.cols - 1;
    let mut route = canvas.route();
    for pair in 0..(canvas.rows - 1) / (2 * pitch) {
        route.to((2 * pair + 1) * pitch, last).to((2 * pair + 2) * pitch, 0);
    }
    route.draw_to_goal();
    route
}
