//! Corridors that fork again and again, so that all their tips are equally far from the start.

use std::ops::Range;

use super::{MazeCanvas, MazeFamily, Method};
use crate::maze::palette::EndRole;

pub(super) const FAMILY: MazeFamily = MazeFamily {
    name: "h-tree",
    attacks: "a queue with room for the frontier of an open board",
    applies: |palette| palette.has_walls() && palette.has_short_moves(),
    method: Method::Drawn(draw),
};

/// A cell's layer, row and column in the view.
type Point = [usize; 3];

struct Tree<'a, 'b> {
    canvas: &'a mut MazeCanvas<'b>,
    lengths: Point,
    /// The axes along which it forks, in turn.
    axes: Vec<usize>,
    /// The rows that it may take. The others are kept for the ways in and out.
    rows: Range<usize>,
}

fn draw(canvas: &mut MazeCanvas) {
    let view = canvas.view;
    let lengths = [view.layers, view.rows, view.cols];
    let root = lengths.map(|length| length / 2);
    let last = lengths.map(|length| length - 1);
    let starts_at_root = canvas.palette.is_movable(EndRole::Start);
    let has_way_out = !canvas.palette.goals_are_ground();
    let budget = canvas.budget_up_to(view.rows / 10).min(view.rows / 10);
    let is_solid = view.layers >= 7;
    let axes = if is_solid { vec![2, 1, 0] } else { vec![2, 1] };
    let first_row = if starts_at_root { 0 } else { 2 + budget };
    let rows = first_row..view.rows.saturating_sub(if has_way_out { 2 } else { 0 });
    let mut tree = Tree { canvas, lengths, axes, rows };

    // The root's own column parts the tree in two, so both ways run along it.
    tree.dig(root, root);
    if !starts_at_root {
        // Walls at the start take the budget, which would else break into the tree.
        let entrance = [0, 0, (budget + usize::from(budget > 0)).min(root[2])];
        tree.dig(entrance, [root[0], 0, root[2]]);
        tree.dig([root[0], 0, root[2]], root);
    }
    let beyond = |axis: usize| (root[axis] + 2).min(last[axis]);
    let exit = [if is_solid { beyond(0) } else { root[0] }, beyond(1), root[2]];
    if has_way_out {
        tree.dig([exit[0], exit[1], beyond(2)], [exit[0], last[1], exit[2]]);
        tree.dig([exit[0], last[1], exit[2]], last);
    }
    // An arm of 2 holds tips 4 apart, and each longer arm holds two of those before it.
    let arm = (view.rows.min(view.cols) * 2 / 5).max(2);
    tree.fork(root, 1 << arm.ilog2(), 0);
    let start = canvas.central_start();
    canvas.put_ends(start, if has_way_out { view.last() } else { start });
    canvas.connect();
}

impl Tree<'_, '_> {
    fn cell(&self, [layer, row, col]: Point) -> usize {
        self.canvas.view.cell(layer, row, col)
    }

    fn shifted(&self, mut point: Point, axis: usize, by: isize) -> Option<Point> {
        point[axis] = point[axis].checked_add_signed(by).filter(|&to| to < self.lengths[axis])?;
        Some(point)
    }

    /// Opens the way between two points: along the columns, then the rows, then the layers.
    fn dig(&mut self, mut from: Point, to: Point) {
        self.canvas.set(self.cell(from), self.canvas.palette.ground);
        for axis in [2, 1, 0] {
            while from[axis] != to[axis] {
                from[axis] = if from[axis] < to[axis] { from[axis] + 1 } else { from[axis] - 1 };
                self.canvas.set(self.cell(from), self.canvas.palette.ground);
            }
        }
    }

    fn fork(&mut self, point: Point, arm: isize, step: usize) {
        if arm < 2 {
            return self.bud(point);
        }
        let axis = self.axes[step];
        let step = (step + 1) % self.axes.len();
        let ends = [-arm, arm]
            .map(|by| self.shifted(point, axis, by).filter(|end| self.rows.contains(&end[1])));
        for end in ends.into_iter().flatten() {
            self.dig(point, end);
            self.fork(end, if step == 0 { arm / 2 } else { arm }, step);
        }
        if ends == [None, None] {
            self.fork(point, if step == 0 { arm / 2 } else { arm }, step);
        }
    }

    /// Opens each neighbour of a tip that touches nothing else.
    fn bud(&mut self, tip: Point) {
        for bud in self.neighbours(tip).into_iter().flatten() {
            let touched = self.neighbours(bud).into_iter().flatten();
            if touched.filter(|&next| self.canvas.holds_ground(self.cell(next))).count() == 1 {
                self.canvas.set(self.cell(bud), self.canvas.palette.ground);
            }
        }
    }

    fn neighbours(&self, point: Point) -> [Option<Point>; 6] {
        std::array::from_fn(|index| {
            self.shifted(point, index / 2, if index % 2 == 0 { -1 } else { 1 })
        })
    }
}
