//! Starts on every cell but the last few, as far as their count allows.

use super::{MazeCanvas, MazeFamily, Method};
use crate::maze::palette::EndRole;

pub(super) const FAMILY: MazeFamily = MazeFamily {
    name: "crowd",
    attacks: "one search for each start; a queue with no room for them all",
    applies: |palette| palette.may_have_several(EndRole::Start),
    method: Method::Drawn(draw),
};

fn draw(canvas: &mut MazeCanvas) {
    let view = canvas.view;
    canvas.fill(canvas.palette.ground);
    let spared = canvas.rng.between(1, 3);
    let cells = (view.layers * view.rows * view.cols).saturating_sub(spared).max(1);
    canvas.put(EndRole::Goal, view.last());
    canvas.put_many(EndRole::Start, view.cells().take(cells));
}
