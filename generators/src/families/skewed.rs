//! Most cells near the bottom of the range, and a few far above.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "skewed",
    attacks: "solutions tuned to even values; ties among the many cheap cells",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    canvas.fill(|canvas, _, _| {
        let any = canvas.any();
        let halvings = canvas.rng.below(4);
        let bits = canvas.span().max(1).ilog2() as usize + 1;
        canvas.low + ((any - canvas.low) >> (halvings * bits / 4))
    })
}
