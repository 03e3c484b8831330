//! One wall more across an open board than the budget pays for, or just one if there is no budget.

use super::{MazeCanvas, MazeFamily, Method};

pub(super) const FAMILY: MazeFamily = MazeFamily {
    name: "split",
    attacks: "a budget that is one too great; indexes that wrap round to the far side",
    applies: |palette| palette.may_lack_path(),
    method: Method::Drawn(draw),
};

fn draw(canvas: &mut MazeCanvas) {
    canvas.fill_with_field();
    let rows = canvas.view.rows;
    let budget = canvas.budget_up_to(rows.saturating_sub(3) / 2);
    // The walls lie late, so that a search has most of the board to visit.
    let first = rows.saturating_sub(3 * budget + 3).max(1);
    canvas.barriers(first..rows - 1, budget + 1);
    canvas.put_ends_in_corners();
}
