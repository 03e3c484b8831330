//! Every third row is open from the first column, and the goal lies behind a wall.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "comb",
    attacks: "a small heap: two cells in three wait in it at once",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let wall = canvas.last_diagonal().saturating_sub(1);
    let route = canvas.route_where(|row, col| (col == 0 || row % 3 == 1) && row + col != wall);
    canvas.paint_level(&route)
}
