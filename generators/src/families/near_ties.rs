//! Low and high cells by turns, each a little off, so that every step is huge and all are close.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "near-ties",
    attacks: "rounding and coarse buckets: only the last digits of large steps decide",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let most = (canvas.span() / 3).min(50);
    canvas.fill(|canvas, row, col| {
        let off = canvas.rng.value(0, most);
        if (row + col) % 2 == 0 { canvas.low + off } else { canvas.high - off }
    })
}
