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

/// A cell in an even row and an even column, numbered among those.
#[derive(Clone, Copy)]
struct Room {
    row: usize,
    col: usize,
}

/// Two arms, one from each corner, take a leg each by turns over the even rows and columns.
fn draw(canvas: &mut Canvas) -> Grid {
    let (rows, cols) = (canvas.rows.div_ceil(2), canvas.cols.div_ceil(2));
    let index = |room: Room| room.row * cols + room.col;
    let next = |room: Room, way: usize| {
        let (down, right) = CLOCKWISE[way % 4];
        let row = room.row.checked_add_signed(down).filter(|&row| row < rows)?;
        let col = room.col.checked_add_signed(right).filter(|&col| col < cols)?;
        Some(Room { row, col })
    };
    let mut heads = [Room { row: 0, col: 0 }, Room { row: rows - 1, col: cols - 1 }];
    let mut owners = vec![None; rows * cols];
    owners[0] = Some(0);
    owners[rows * cols - 1] = Some(1);
    let mut route = canvas.route();
    route.to(0, 0).jump(2 * rows - 2, 2 * cols - 2).draw_to_goal();
    for leg in 0..rows + cols {
        for (arm, head) in heads.iter_mut().enumerate() {
            route.jump(2 * head.row, 2 * head.col);
            while let Some(room) = next(*head, leg + 2 * arm)
                && owners[index(room)].is_none()
            {
                owners[index(room)] = Some(arm);
                *head = room;
            }
            route.to(2 * head.row, 2 * head.col);
        }
    }
    let [first, second] = heads;
    let others = (0..4).filter_map(|way| next(first, way));
    let others = others.filter(|&room| owners[index(room)] == Some(1));
    let from_its_head = |room: &Room| room.row.abs_diff(second.row) + room.col.abs_diff(second.col);
    if let Some(room) = others.min_by_key(from_its_head) {
        route.jump(2 * first.row, 2 * first.col).to(2 * room.row, 2 * room.col);
    }
    canvas.paint(&route)
}
