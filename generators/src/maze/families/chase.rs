//! The longest corridor, with the hazard one step behind the walker all the way.

use super::{MazeCanvas, MazeFamily, Method};
use crate::maze::palette::EndRole;

pub(super) const FAMILY: MazeFamily = MazeFamily {
    name: "chase",
    attacks: "a hazard that moves too soon; spreading it over the whole board at each step",
    applies: |palette| palette.hazard().is_some(),
    method: Method::Drawn(draw),
};

fn draw(canvas: &mut MazeCanvas) {
    let corridor = canvas.long_corridor();
    let has_head_start = canvas.palette.is_movable(EndRole::Start) && corridor.len() > 3;
    canvas.put_ends_on(&corridor[usize::from(has_head_start)..]);
    match canvas.palette.hazard().filter(|_| has_head_start) {
        Some(hazard) => canvas.set(corridor[0], hazard),
        None => _ = canvas.put_hazard(0..=0, 1),
    }
    canvas.connect();
}
