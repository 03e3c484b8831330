//! Random cells from a handful of values, some far more common than others.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "few-levels",
    attacks: "whatever needs exact ties or extremes on a small grid",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let levels = levels(canvas);
    canvas.fill(|canvas, _, _| canvas.rng.pick(&levels))
}

/// The values to pick from, each as often as it is to be picked. They are evenly spread, next to
/// each other, or anywhere.
pub(super) fn levels(canvas: &mut Canvas) -> Vec<u32> {
    let steps = canvas.rng.pick(&[1, 1, 2, 2, 3, 4, 6, 9]);
    let spacing = canvas.rng.below(4);
    let below = canvas.rng.value(0, steps as u32);
    let first = canvas.ground().route.saturating_sub(below).max(canvas.low);
    let mut levels = Vec::new();
    for step in 0..=steps {
        let level = match spacing {
            0 => first.saturating_add(step as u32).min(canvas.high),
            1 => canvas.any(),
            _ => canvas.level(step, steps),
        };
        levels.extend(std::iter::repeat_n(level, canvas.rng.pick(&[1, 1, 2, 4])));
    }
    levels
}
