//! A snake whose lanes are staircases along the anti-diagonals. Two cells in three are on it,
//! where a straight snake has one in two, and it turns at nearly every step.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::{Canvas, Route};

pub(super) const FAMILY: Family = Family {
    name: "diagonal-snake",
    attacks: "sweeps from any side, and limits on turns: a long route with no straight part",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let route = route(canvas);
    canvas.paint(&route)
}

pub(super) fn route(canvas: &Canvas) -> Route {
    let (bottom, right) = (canvas.rows - 1, canvas.cols - 1);
    canvas.route_where(|row, col| {
        let diagonal = row + col;
        let gates = [row == 0 || col == right, col == 0 || row == bottom];
        diagonal % 3 != 2 || gates[diagonal / 3 % 2]
    })
}
