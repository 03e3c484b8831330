//! A snake, and walled off from it, a field where the hazard spreads.

use super::{MazeCanvas, MazeFamily, Method};

pub(super) const FAMILY: MazeFamily = MazeFamily {
    name: "sealed-hazard",
    attacks: "taking a cell that the hazard never reaches for one that it reaches at once",
    applies: |palette| palette.hazard().is_some(),
    method: Method::Drawn(draw),
};

fn draw(canvas: &mut MazeCanvas) {
    let view = canvas.view;
    let field = view.rows / 3;
    let palette = canvas.palette;
    canvas.paint_rows(0..field, palette.ground);
    if let Some(hazard) = palette.hazard().filter(|_| field > 0) {
        let rows = if palette.most(hazard) >= field * view.cols * view.layers { field } else { 1 };
        canvas.paint(0..rows, view.cols - 1..view.cols, hazard);
    }
    let corridor = canvas.lanes((field + 1).min(view.rows - 1)..view.rows, 0..view.cols);
    canvas.follow(&corridor);
    if view.is_framed && !palette.problem.guarantees.has_walled_border {
        put_hazard_in_corners(canvas);
    }
}

/// A hazard in a walled corner gets to the way out only by leaving the board.
fn put_hazard_in_corners(canvas: &mut MazeCanvas) {
    let palette = canvas.palette;
    let Some(hazard) = palette.hazard().filter(|&hazard| palette.most(hazard) == usize::MAX) else {
        return;
    };
    let extent = canvas.extent();
    let steps = palette.rules.spread.iter().flat_map(|spread| &spread.moves);
    for corner in [0, extent.cols - 1, extent.cells() - extent.cols, extent.cells() - 1] {
        let mut around = steps.clone().filter_map(|&by| extent.shift(corner, by));
        if around.all(|cell| canvas.instance.cells[cell] == palette.wall) {
            canvas.set(corner, hazard);
        }
    }
}
