//! An open board, on which walls too thick for the budget surround the start.

use super::{MazeCanvas, MazeFamily, Method};
use crate::maze::palette::EndRole;

pub(super) const FAMILY: MazeFamily = MazeFamily {
    name: "sealed-start",
    attacks: "an answer read from cells that were never reached",
    applies: |palette| palette.may_lack_path(),
    method: Method::Drawn(draw),
};

fn draw(canvas: &mut MazeCanvas) {
    canvas.fill(canvas.palette.ground);
    canvas.budget_up_to(canvas.view.rows.max(canvas.view.cols) / 3);
    let start = canvas.central_start();
    canvas.put_ends(start, canvas.view.last());
    canvas.seal(start, EndRole::Start);
}
