//! A random map whose paths are blocked one by one, until the last is gone.

use super::{MazeCanvas, MazeFamily, Method};

use crate::maze::palette::EndRole;

pub(super) const FAMILY: MazeFamily = MazeFamily {
    name: "cut",
    attacks: "a search that gets through where it should not",
    applies: |palette| palette.may_lack_path(),
    method: Method::Drawn(draw),
};

fn draw(canvas: &mut MazeCanvas) {
    let percent = canvas.critical_percent();
    canvas.scatter(percent);
    canvas.scatter_ends();
    canvas.scatter_other_tiles();
    canvas.connect();
    for _ in 0..canvas.searches(40) {
        let mut route = canvas.route();
        if canvas.palette.is_single(EndRole::Goal) {
            route.pop();
        }
        let first = usize::from(canvas.palette.is_single(EndRole::Start));
        let inner: Vec<usize> =
            route.into_iter().skip(first).filter(|&cell| canvas.holds_ground(cell)).collect();
        if inner.is_empty() {
            break;
        }
        let cell = canvas.rng.pick(&inner);
        canvas.set(cell, canvas.palette.wall);
    }
}
