//! A low half and a high half, with one place away from the rim where they come closer.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "bridge",
    attacks: "pruning steep steps: the deciding one is the steepest at both its ends",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let bridge = canvas.rng.between(1, canvas.rows.saturating_sub(2));
    let shore = canvas.cols / 2;
    canvas.fill(|canvas, row, col| {
        let on_bridge = row == bridge && (col == shore || col + 1 == shore);
        let lift = canvas.span() / if on_bridge { 8 } else { 32 };
        let lift = if on_bridge { lift } else { canvas.rng.value(0, lift) };
        if col < shore { canvas.low + lift } else { canvas.high - lift }
    })
}
