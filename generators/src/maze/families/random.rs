//! Obstacles at about the density at which paths grow long, with every other tile among them.

use gridjudge_checker::maze::AnswerKind;

use super::{MazeCanvas, MazeFamily, Method};
use crate::maze::canvas::SEARCHED_CELLS;

pub(super) const FAMILY: MazeFamily = MazeFamily {
    name: "random",
    attacks: "mistakes that no one foresaw",
    applies: |_| true,
    method: Method::Drawn(draw),
};

fn draw(canvas: &mut MazeCanvas) {
    lay_out(canvas);
    if canvas.turn % 8 != 7 {
        canvas.connect();
    }
}

pub(super) fn lay_out(canvas: &mut MazeCanvas) {
    let percent = canvas.critical_percent();
    if canvas.instance.cells.len() <= SEARCHED_CELLS {
        canvas.scatter(percent);
        canvas.scatter_ends();
        return canvas.scatter_other_tiles();
    }
    // No path is dug through a large board, so it must be sparse enough to have one.
    let view = canvas.view;
    let palette = canvas.palette;
    let needs_all = palette.rules.question.kind == AnswerKind::Farthest && palette.has_walls();
    canvas.scatter(if needs_all { 20 } else { percent * 2 / 3 });
    canvas.paint(0..8, 0..8, palette.ground);
    canvas.paint(
        view.rows.saturating_sub(8)..view.rows,
        view.cols.saturating_sub(8)..view.cols,
        palette.ground,
    );
    if needs_all {
        fill_pockets(canvas);
    }
    canvas.put_ends_in_corners();
    match palette.hazard() {
        Some(_) => _ = canvas.put_hazard(0..=2, 5),
        None => canvas.scatter_other_tiles(),
    }
}

/// Walls in each cell that has no open cell before it, so that all ground hangs together.
fn fill_pockets(canvas: &mut MazeCanvas) {
    let view = canvas.view;
    let wall = canvas.palette.wall;
    canvas.paint(0..1, 0..view.cols, canvas.palette.ground);
    canvas.paint(0..view.rows, 0..1, canvas.palette.ground);
    let cells = &mut canvas.instance.cells;
    for layer in 0..view.layers {
        for row in 1..view.rows {
            for col in 1..view.cols {
                let before = [view.cell(layer, row - 1, col), view.cell(layer, row, col - 1)];
                if before.map(|cell| cells[cell]) == [wall; 2] {
                    cells[view.cell(layer, row, col)] = wall;
                }
            }
        }
    }
}
