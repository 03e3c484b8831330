//! Rolling ground: each cell is near those above and left of it.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "hills",
    attacks: "confusing a height with a step, or the range of a path with its worst step",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let low = canvas.low;
    let high = canvas.high;
    let reach = (canvas.span() / 8).max(1);
    let mut above = vec![canvas.any(); canvas.cols];
    canvas.fill(|canvas, _, col| {
        let near = above[col].midpoint(above[col.saturating_sub(1)]);
        let least = near.saturating_sub(reach);
        let most = near.saturating_add(reach + 1);
        above[col] = canvas.rng.value(least.max(low), most.min(high));
        above[col]
    })
}
