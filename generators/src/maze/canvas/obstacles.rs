//! What stands in a walker's way, and what it needs to get past.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use super::MazeCanvas;
use crate::maze::fit::margins;
use crate::maze::palette::EndRole;

impl MazeCanvas<'_> {
    /// So many walls across the view, spread over `rows`. Each takes a unit of the budget.
    pub(crate) fn barriers(&mut self, rows: Range<usize>, count: usize) {
        let free = self.palette.rules.moves.iter().filter(|step| !step.spends);
        let thickness =
            free.map(|step| self.view.seen(step.offset)[1]).max().unwrap_or(1).max(1) as usize;
        let pitch = ((rows.len() + 1) / count.max(1)).max(thickness);
        for first in rows.clone().step_by(pitch).take(count) {
            self.paint_rows(first..rows.end.min(first + thickness), self.palette.barrier);
        }
    }

    /// Open ground. Where walls take the budget, some stand about, so that every cell is reached
    /// with every amount left.
    pub(crate) fn fill_with_field(&mut self) {
        self.fill(self.palette.ground);
        let barrier = self.palette.barrier;
        if self.palette.rules.legend.tile(barrier).is_some_and(|tile| tile.spends) {
            for row in (1..self.view.rows - 1).step_by(4) {
                for col in (1..self.view.cols - 1).step_by(4) {
                    self.paint(row..row + 1, col..col + 1, barrier);
                }
            }
        }
    }

    /// Walls in the end on `cell`, so thickly that the budget does not get through.
    pub(crate) fn seal(&mut self, cell: usize, role: EndRole) {
        let rules = self.palette.rules;
        let extent = self.extent();
        let wall = self.palette.wall;
        let is_soft = rules.legend.tile(wall).is_some_and(|wall| wall.spends);
        let ends = [&self.instance.given_starts[..], &self.instance.given_goals].concat();
        let mut ring = vec![cell];
        let mut sealed = BTreeSet::from([cell]);
        for _ in 0..=if is_soft { self.budget() } else { 0 } {
            let steps = rules.moves.iter().map(|step| {
                if role == EndRole::Start { step.offset } else { step.offset.reversed() }
            });
            let around = |from: usize| steps.clone().filter_map(move |by| extent.shift(from, by));
            let mut outer = Vec::new();
            for next in ring.into_iter().flat_map(around) {
                let is_plain =
                    self.holds_ground(next) || self.instance.cells[next] == self.palette.barrier;
                if is_plain && !ends.contains(&next) && sealed.insert(next) {
                    self.set(next, wall);
                    outer.push(next);
                }
            }
            ring = outer;
        }
    }

    /// Puts each key that opens no wall on the ground from `cell` on, twice if it may be there twice.
    pub(crate) fn put_keys_near(&mut self, cell: usize) {
        let palette = self.palette;
        let is_start = cell == self.view.first();
        let keys = palette.rules.keys.iter().enumerate();
        let keys =
            keys.filter(|&(index, _)| !is_start || palette.door(index) != Some(palette.wall));
        let marks = keys.flat_map(|(_, key)| vec![key.mark; palette.most(key.mark).min(2)]);
        let mut cells = self.view.cells().skip_while(|&other| other != cell).skip(is_start.into());
        for mark in marks {
            if let Some(free) = cells.find(|&cell| self.holds_ground(cell)) {
                self.set(free, mark);
            }
        }
    }

    /// Starts the hazard on up to `count` cells that leave the walker one of these margins.
    /// Returns whether there was such a cell.
    pub(crate) fn put_hazard(&mut self, wanted: RangeInclusive<i64>, count: usize) -> bool {
        let palette = self.palette;
        let Some(hazard) = palette.hazard().filter(|_| count > 0) else { return false };
        let Some(margins) = margins(palette.rules, &self.instance) else { return false };
        let is_plain =
            |cell: usize| self.holds_ground(cell) || self.instance.cells[cell] == palette.wall;
        let suits = |&cell: &usize| wanted.contains(&margins.of_cell[cell]) && is_plain(cell);
        let mut cells: Vec<usize> = self.view.cells().filter(suits).collect();
        let count = count.min(palette.most(hazard));
        if count < cells.len() {
            cells = self.rng.sample(cells, count);
        }
        cells.iter().for_each(|&cell| self.set(cell, hazard));
        !cells.is_empty()
    }
}
