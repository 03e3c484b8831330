//! A start that is a goal already: the same coordinates, or a cell of the border.

use super::{MazeCanvas, MazeFamily, Method};
use crate::maze::palette::EndRole;

pub(super) const FAMILY: MazeFamily = MazeFamily {
    name: "arrived",
    attacks: "a goal that is only noticed on entering it",
    applies: |palette| palette.ends_may_meet(),
    method: Method::Drawn(draw),
};

fn draw(canvas: &mut MazeCanvas) {
    canvas.scatter(30);
    let palette = canvas.palette;
    let is_free = palette.is_movable(EndRole::Start) && palette.is_movable(EndRole::Goal);
    let extent = canvas.extent();
    let sides = [extent.cols / 2, extent.cells() - 1 - extent.cols / 2];
    let edges = [0, extent.cols - 1].map(|col| extent.rows / 2 * extent.cols + col);
    let on_border = [sides, edges].concat()[canvas.turn % 4];
    let fixed =
        [canvas.instance.goals(palette.rules), canvas.instance.starts(palette.rules)].concat();
    let cell = match fixed.first() {
        Some(&first) if !is_free && !fixed.contains(&on_border) => first,
        _ => on_border,
    };
    for role in [EndRole::Goal, EndRole::Start].into_iter().filter(|&role| palette.is_movable(role))
    {
        canvas.put(role, cell);
    }
    canvas.scatter_other_tiles();
}
