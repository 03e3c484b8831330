//! Starts all down the first column of an open board. Each is the nearest to the rows below it, until
//! the next is searched.

use super::{MazeCanvas, MazeFamily, Method};
use crate::maze::palette::EndRole;

pub(super) const FAMILY: MazeFamily = MazeFamily {
    name: "shore",
    attacks: "one search for each start, even one that stops where it improves nothing",
    applies: |palette| palette.may_have_several(EndRole::Start),
    method: Method::Drawn(draw),
};

fn draw(canvas: &mut MazeCanvas) {
    let view = canvas.view;
    canvas.fill(canvas.palette.ground);
    canvas.put(EndRole::Goal, view.last());
    let column = |layer| (0..view.rows).map(move |row| view.cell(layer, row, 0));
    canvas.put_many(EndRole::Start, (0..view.layers).flat_map(column));
}
