//! Few obstacles, so that very many walks are nearly the best.

use super::{MazeCanvas, MazeFamily, Method};

pub(super) const FAMILY: MazeFamily = MazeFamily {
    name: "sparse",
    attacks: "settling for a walk that is nearly the best",
    applies: |palette| palette.has_map(),
    method: Method::Drawn(draw),
};

fn draw(canvas: &mut MazeCanvas) {
    let critical = canvas.critical_percent();
    let percent = canvas.rng.between(critical / 3, 2 * critical / 3);
    canvas.scatter(percent);
    canvas.scatter_ends();
    canvas.scatter_other_tiles();
    canvas.connect();
}
