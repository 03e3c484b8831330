//! Random corridors with dead ends, and a few gaps that make loops.

use super::{MazeCanvas, MazeFamily, Method};

pub(super) const FAMILY: MazeFamily = MazeFamily {
    name: "burrow",
    attacks: "a search that takes the first path for the best",
    applies: |palette| palette.has_map(),
    method: Method::Drawn(draw),
};

fn draw(canvas: &mut MazeCanvas) {
    let root = canvas.any_start();
    let corridor = canvas.burrow(root);
    let cells = canvas.instance.cells.len();
    for _ in 0..canvas.rng.between(0, 1 + cells.isqrt() / 2) {
        let gap = canvas.any_cell();
        let is_beside_ground = canvas.palette.rules.moves.iter().any(|step| {
            canvas.extent().shift(gap, step.offset).is_some_and(|next| canvas.holds_ground(next))
        });
        if is_beside_ground {
            let ground = canvas.palette.any_ground(canvas.rng);
            canvas.set(gap, ground);
        }
    }
    canvas.put_ends_on(&corridor);
    canvas.scatter_other_tiles();
    canvas.connect();
}
