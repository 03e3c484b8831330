//! An open board, with the hazard on many of the cells from which it only just fails, or fails by more.

use super::{MazeCanvas, MazeFamily, Method};

pub(super) const FAMILY: MazeFamily = MazeFamily {
    name: "siege",
    attacks: "one search for each source of the hazard; a hazard that moves too soon",
    applies: |palette| palette.hazard().is_some(),
    method: Method::Drawn(draw),
};

fn draw(canvas: &mut MazeCanvas) {
    canvas.fill(canvas.palette.ground);
    canvas.put_ends(canvas.central_start(), canvas.view.last());
    // A margin of `i64::MAX` is that of a cell from which the hazard never meets the route.
    canvas.put_hazard(0..=i64::MAX - 1, usize::MAX);
}
