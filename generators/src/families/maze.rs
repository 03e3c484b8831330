//! A random maze with exactly one way between any two of its rooms.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "maze",
    attacks: "heuristics and greed: one irregular route among many dead ends",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let (rows, cols) = (canvas.rows, canvas.cols);
    let mut route = canvas.route();
    route.to(0, 0);
    let mut stack = vec![(0_usize, 0_usize)];
    while let Some(&(row, col)) = stack.last() {
        let around = [
            (row, col + 2),
            (row + 2, col),
            (row, col.wrapping_sub(2)),
            (row.wrapping_sub(2), col),
        ];
        let mut closed =
            around.into_iter().filter(|&(r, c)| r < rows && c < cols && !route.is_open(r, c));
        let count = closed.clone().count();
        match closed.nth(canvas.rng.below(count)) {
            Some((next_row, next_col)) => {
                route.jump(row, col).to(next_row, next_col);
                stack.push((next_row, next_col));
            }
            None => drop(stack.pop()),
        }
    }
    route.jump((rows - 1) / 2 * 2, (cols - 1) / 2 * 2).draw_to_goal();
    canvas.paint(&route)
}
