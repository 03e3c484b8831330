//! Low ground with a high goal, which has a step of middling height on one side.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "false-door",
    attacks: "marking or stopping too early: the first way into the goal is the worse one",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let mut grid = canvas.fill(|canvas, _, _| canvas.rng.value(canvas.low, canvas.level(1, 8)));
    let goal = grid.goal();
    grid.cells_mut()[goal.saturating_sub(1)] = canvas.level(1, 2);
    grid.cells_mut()[goal] = canvas.high;
    grid
}
