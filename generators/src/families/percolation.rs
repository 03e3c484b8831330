//! Level ground with walls scattered so thickly that a way through barely remains.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "percolation",
    attacks: "plateaus, and best paths that wander in all four directions",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let open = canvas.rng.between(52, 64);
    let lowest_wall = canvas.high - canvas.span() / 2;
    canvas.fill(|canvas, _, _| match canvas.rng.chance(open) {
        true => canvas.low,
        false => canvas.rng.value(lowest_wall, canvas.high),
    })
}
