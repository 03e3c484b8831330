//! The corridors that several families draw. Each is cut into walls, and has no short cut.

use std::ops::Range;

use gridjudge_checker::maze::{
    Graph, Instance, Legend, MazeRules, Move, Place, Tile, TileKind, Visit,
};

use super::MazeCanvas;
use crate::maze::palette::{EndRole, corner};

/// How a corridor that follows the rules' own moves grows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Growth {
    /// As close to its own past as it can, giving up its dead ends.
    Tight,
    /// At random, keeping its dead ends.
    Branching,
}

impl MazeCanvas<'_> {
    /// Lanes to and fro in every other row and layer, for moves of one cell. Returns its cells in
    /// order, which begin at the first of `rows` and `cols`.
    pub(crate) fn lanes(&mut self, rows: Range<usize>, cols: Range<usize>) -> Vec<usize> {
        let view = self.view;
        let mut flat = Vec::new();
        for (lane, row) in rows.clone().step_by(2).enumerate().filter(|_| !cols.is_empty()) {
            let col = |step| if lane % 2 == 0 { cols.start + step } else { cols.end - 1 - step };
            flat.extend((lane > 0).then(|| view.cell(0, row - 1, col(0))));
            flat.extend((0..cols.len()).map(|step| view.cell(0, row, col(step))));
        }
        self.pave_layers(flat)
    }

    /// Paints a corridor of the first layer in every other layer, each joined to the one before at
    /// its end. Returns the cells of the whole.
    fn pave_layers(&mut self, mut flat: Vec<usize>) -> Vec<usize> {
        let view = self.view;
        let in_layer = |layer, cell: usize| {
            cell.wrapping_add(view.cell(layer, 0, 0)).wrapping_sub(view.first())
        };
        let mut cells = flat.clone();
        for layer in (2..view.layers).step_by(2) {
            flat.reverse();
            cells.extend(flat.first().map(|&cell| in_layer(layer - 1, cell)));
            cells.extend(flat.iter().map(|&cell| in_layer(layer, cell)));
        }
        cells.iter().for_each(|&cell| self.instance.cells[cell] = self.palette.road);
        cells
    }

    /// Staircases to and fro along the diagonals, for moves to the four sides.
    /// They hold two cells in three, which no corridor betters by much. Returns its cells in order.
    pub(crate) fn stairs(&mut self) -> Vec<usize> {
        let view = self.view;
        let (last_row, last_col) = (view.rows - 1, view.cols - 1);
        let mut cells = vec![view.first()];
        let (mut row, mut col) = (0, 0);
        // A staircase holds the diagonals `first` and `first + 1`. The next diagonal is its wall.
        let mut first = 0;
        let mut descends = true;
        while (row, col) != (last_row, last_col) {
            if row + col + 1 == last_row + last_col {
                cells.push(view.cell(0, last_row, last_col));
                break;
            }
            let is_on_first = row + col == first;
            let is_at_edge = match (descends, is_on_first) {
                (true, true) => row == last_row,
                (true, false) => col == 0 || row + 1 >= last_row,
                (false, true) => col == last_col,
                (false, false) => row == 0 || col + 1 >= last_col,
            };
            if is_at_edge {
                while row + col < first + 3 && (row, col) != (last_row, last_col) {
                    // Along the edge as far as the wall, and then away from it.
                    let prefers_down = descends == (row + col < first + 2);
                    let goes_down = if prefers_down { row < last_row } else { col == last_col };
                    if goes_down {
                        row += 1
                    } else {
                        col += 1
                    }
                    cells.push(view.cell(0, row, col));
                }
                first += 3;
                descends = !descends;
                continue;
            }
            match (descends, is_on_first) {
                (true, true) => row += 1,
                (true, false) => col -= 1,
                (false, true) => col += 1,
                (false, false) => row -= 1,
            }
            cells.push(view.cell(0, row, col));
        }
        self.pave_layers(cells)
    }

    /// A long corridor from the view's first cell, for any moves and any rules of turning. Returns
    /// its cells in order.
    pub(crate) fn tight_corridor(&mut self) -> Vec<usize> {
        self.grow(self.view.first(), Growth::Tight)
    }

    /// A tree of random corridors from `root`, likewise. Returns the way to its deepest cell.
    pub(crate) fn burrow(&mut self, root: usize) -> Vec<usize> {
        self.grow(root, Growth::Branching)
    }

    /// The longest of the corridors that suits the rules. Returns its cells in order.
    pub(crate) fn long_corridor(&mut self) -> Vec<usize> {
        let is_wide = self.view.rows.min(self.view.cols) >= 12;
        match self.palette.has_side_moves() && self.palette.turns_freely(self.palette.road) {
            true if is_wide => self.stairs(),
            true => self.lanes(0..self.view.rows, 0..self.view.cols),
            false => self.tight_corridor(),
        }
    }

    /// Puts the ends on those of a corridor. A goal that is fixed gets a way from the corridor's end.
    pub(crate) fn put_ends_on(&mut self, corridor: &[usize]) {
        let view = self.view;
        let first = corridor.first().copied().unwrap_or(view.first());
        let mut last = corridor.last().copied().unwrap_or(view.last());
        if !self.palette.is_movable(EndRole::Goal) && self.palette.rules.goals != Place::Anywhere {
            // A corridor may end a layer and a row short of the last.
            last = view.last();
            if view.layers.is_multiple_of(2) {
                self.open(view.cell(view.layers - 2, view.rows - 1, view.cols - 1));
            }
        }
        self.put_ends(first, last);
    }

    /// Puts the ends on those of a corridor, and sees to it that it is a path.
    pub(crate) fn follow(&mut self, corridor: &[usize]) {
        self.put_ends_on(corridor);
        self.connect();
    }

    /// A search in depth that enters only cells to which no other open cell has a move.
    fn grow(&mut self, root: usize, growth: Growth) -> Vec<usize> {
        let extent = self.extent();
        let moves = &self.palette.rules.moves;
        let has_free_moves = moves.iter().any(|step| !step.spends);
        let rules =
            self.rules_of_open_ground(moves.iter().filter(|step| !step.spends || !has_free_moves));
        let blank = self.blank();
        let Ok(graph) = Graph::new(&rules, &blank) else { return vec![root] };
        let Ok(start) = graph.start_on(root) else { return vec![root] };
        let mut order: Vec<usize> = (0..rules.moves.len()).collect();
        order.sort_by_key(|&index| self.view.seen(rules.moves[index].offset));
        let goal = corner(&self.palette.rules.goals, extent).filter(|_| growth == Growth::Tight);

        let mut is_untried = vec![false; extent.cells()];
        self.view.cells().for_each(|cell| is_untried[cell] = cell != root);
        let mut moves_into = vec![0_u8; extent.cells()];
        let targets = |cell: usize| {
            rules.moves.iter().filter_map(move |step| extent.shift(cell, step.offset))
        };
        targets(root).for_each(|next| moves_into[next] += 1);
        let mut before = vec![u32::MAX; extent.cells()];
        let mut stack = vec![start];
        let mut deepest = root;
        let mut greatest_depth = 1;
        while let Some(&here) = stack.last() {
            let from = here.state.cell as usize;
            if growth == Growth::Branching {
                order = self.rng.sample(order, usize::MAX);
                self.set(from, self.palette.road);
            }
            let is_new = |next: &Visit| {
                is_untried[next.state.cell as usize] && moves_into[next.state.cell as usize] == 1
            };
            let steps =
                order.iter().filter_map(|&index| graph.step(here, index).ok()).filter(is_new);
            let arrives = |next: &Visit| Some(next.state.cell as usize) == goal;
            let arrival = goal.and_then(|_| steps.clone().find(arrives));
            let Some(next) = arrival.or_else(|| steps.clone().next()) else {
                stack.pop();
                if growth == Growth::Tight {
                    targets(from).for_each(|next| moves_into[next] -= 1);
                }
                continue;
            };
            let cell = next.state.cell as usize;
            is_untried[cell] = false;
            before[cell] = from as u32;
            targets(cell).for_each(|next| moves_into[next] += 1);
            stack.push(next);
            if arrival.is_some() {
                deepest = cell;
                break;
            } else if stack.len() > greatest_depth && graph.may_end(next.state) {
                deepest = cell;
                greatest_depth = stack.len();
            }
        }
        let back = |&cell: &usize| Some(before[cell] as usize).filter(|_| cell != root);
        let mut cells: Vec<usize> = std::iter::successors(Some(deepest), back).collect();
        cells.reverse();
        cells.iter().for_each(|&cell| self.instance.cells[cell] = self.palette.road);
        cells
    }

    /// This board with nothing but ground.
    pub(crate) fn blank(&self) -> Instance {
        let mut blank =
            Instance::new(self.extent(), vec![self.palette.ground; self.instance.cells.len()]);
        blank.parameters = self.instance.parameters.clone();
        blank
    }

    /// Rules for [`Self::blank`]: these moves, each once and spending nothing, and the rules of
    /// turning if ground lets a walker turn.
    pub(crate) fn rules_of_open_ground<'m>(
        &self,
        moves: impl Iterator<Item = &'m Move>,
    ) -> MazeRules {
        let rules = self.palette.rules;
        let mut ground = Tile::new(self.palette.ground, TileKind::Open);
        ground.turns = self.palette.grounds[0].turns;
        let mut plain = MazeRules::plain(Legend::new(vec![ground]), Vec::new());
        for &(mut step) in moves {
            step.spends = false;
            if plain.moves.iter().all(|known| known.offset != step.offset) {
                plain.moves.push(step);
            }
        }
        plain.turning =
            rules.turning.clone().filter(|_| self.palette.grounds[0].turns.turn.is_some());
        plain
    }
}
