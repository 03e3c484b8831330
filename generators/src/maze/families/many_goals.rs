//! A sparse map with as many goals as it may have, at its far end.

use gridjudge_checker::maze::Place;

use super::{MazeCanvas, MazeFamily, Method};
use crate::maze::palette::EndRole;

pub(super) const FAMILY: MazeFamily = MazeFamily {
    name: "many-goals",
    attacks: "one search for each goal; a list of goals that is too short",
    applies: |palette| palette.may_have_several(EndRole::Goal) && !palette.goals_are_ground(),
    method: Method::Drawn(draw),
};

fn draw(canvas: &mut MazeCanvas) {
    let view = canvas.view;
    canvas.scatter(12);
    let half = (view.layers * view.rows * view.cols).div_ceil(2);
    let is_listed = canvas.palette.rules.goals == Place::Given;
    let cells = view.cells().rev().take(if is_listed { usize::MAX } else { half });
    canvas.put_many(EndRole::Goal, cells.filter(|&cell| cell != view.first()));
    canvas.instance.given_goals =
        canvas.rng.sample(canvas.instance.given_goals.clone(), usize::MAX);
    canvas.put(EndRole::Start, view.first());
    canvas.connect();
}
