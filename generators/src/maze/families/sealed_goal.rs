//! An open board, on which walls too thick for the budget surround the goal.

use super::{MazeCanvas, MazeFamily, Method};
use crate::maze::palette::EndRole;

pub(super) const FAMILY: MazeFamily = MazeFamily {
    name: "sealed-goal",
    attacks: "a wrong word for no path; a search that is slow when it must visit everything",
    applies: |palette| palette.may_lack_path(),
    method: Method::Drawn(draw),
};

fn draw(canvas: &mut MazeCanvas) {
    canvas.fill_with_field();
    canvas.budget_up_to(canvas.view.rows.max(canvas.view.cols) / 3);
    canvas.put_ends_in_corners();
    canvas.seal(canvas.view.last(), EndRole::Goal);
    canvas.put_keys_near(canvas.view.first());
}
