//! A corridor that winds in to the centre and out again.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "spiral",
    attacks: "sweeps in any fixed order: the route keeps turning through all four directions",
    slows_queues: false,
    draw,
};

const CLOCKWISE: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// Two arms, one from each corner, take a leg each by turns over the even rows and columns.
fn draw(canvas: &mut Canvas) -> Grid {
    let (rows, cols) = (canvas.rows.div_ceil(2), canvas.cols.div_ceil(2));
    let next = |(row, col): (usize, usize), way: usize| {
        let (down, right) = CLOCKWISE[way % 4];
        let row = row.checked_add_signed(down).filter(|&row| row < rows)?;
        Some((row, col.checked_add_signed(right).filter(|&col| col < cols)?))
    };
    let mut heads = [(0, 0), (rows - 1, cols - 1)];
    let mut owners = vec![None; rows * cols];
    (owners[0], owners[rows * cols - 1]) = (Some(0), Some(1));
    let mut route = canvas.route();
    route.to(0, 0).jump(2 * rows - 2, 2 * cols - 2).draw_to_goal();
    for leg in 0..rows + cols {
        for (arm, head) in heads.iter_mut().enumerate() {
            route.jump(2 * head.0, 2 * head.1);
            while let Some((row, col)) = next(*head, leg + 2 * arm)
                && owners[row * cols + col].is_none()
            {
                (owners[row * cols + col], *head) = (Some(arm), (row, col));
            }
            route.to(2 * head.0, 2 * head.1);
        }
    }
    let others = (0..4).filter_map(|way| next(heads[0], way));
    let others = others.filter(|(row, col)| owners[row * cols + col] == Some(1));
    let from_its_head =
        |&(row, col): &(usize, usize)| row.abs_diff(heads[1].0) + col.abs_diff(heads[1].1);
    if let Some((row, col)) = others.min_by_key(from_its_head) {
        route.jump(2 * heads[0].0, 2 * heads[0].1).to(2 * row, 2 * col);
    }
    canvas.paint(&route)
}
