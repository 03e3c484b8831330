//! The fewer cells an anti-diagonal has, the higher they are. Every path crosses each one.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "narrows",
    attacks: "the largest sum where no value may repeat",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let last = canvas.last_diagonal();
    canvas.fill(|canvas, row, col| {
        let diagonal = row + col;
        // The order is: the last, the first, the last but one, the second, and so on inwards.
        let place = (2 * diagonal + 1).min(2 * (last - diagonal));
        let free = diagonal == 0 && canvas.objective.start(1) == 0;
        if free { canvas.low } else { canvas.level(last - place, last) }
    })
}
