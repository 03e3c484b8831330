//! A small random grid, which one level route leads into and another out of.

use std::ops::Range;

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "patch",
    attacks: "what small grids show, where only large ones are legal",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let rows = few_lines(canvas, canvas.rows);
    let cols = few_lines(canvas, canvas.cols);
    let mut route = canvas.route();
    route.to(rows.start, cols.start).jump(rows.end - 1, cols.end - 1).draw_to_goal();
    let mut grid = canvas.paint_level(&route);
    let levels = super::few_levels::levels(canvas);
    for row in rows {
        for col in cols.clone() {
            grid[(row, col)] = canvas.rng.pick(&levels);
        }
    }
    grid
}

/// A few of `lines` rows or columns: the first, the last or the middle ones.
fn few_lines(canvas: &mut Canvas, lines: usize) -> Range<usize> {
    let length = canvas.rng.between(2, 7).min(lines);
    let spare = lines - length;
    let start = canvas.rng.pick(&[0, spare / 2, spare]);
    start..start + length
}
