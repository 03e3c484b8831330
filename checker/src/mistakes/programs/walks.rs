//! Solutions that hold one path at a time: greedy walks and depth-first searches.

use super::{INFINITY, Move, step};
use crate::mistakes::Outcome;
use crate::mistakes::model::StepCounter;
use crate::{Grid, Objective};

/// The steps of one recursive call.
pub(crate) const CALL_STEPS: u64 = 20;

fn walked(grid: &Grid, objective: Objective, path: impl Iterator<Item = usize>) -> Outcome {
    let path: Vec<u32> = path.map(|cell| cell as u32).collect();
    let value = objective.cost(path.iter().map(|&cell| grid.cells()[cell as usize]));
    Outcome::Answer { value, path }
}

/// Takes the cheapest step to a new cell, the first in `moves` among equals. In a dead end it
/// either `backs_out` or is lost.
pub(crate) fn greedy(
    grid: &Grid,
    objective: Objective,
    moves: &[Move],
    backs_out: bool,
) -> Outcome {
    let values = grid.cells();
    let mut seen = vec![false; values.len()];
    let mut path = vec![0];
    while let Some(&at) = path.last().filter(|&&at| at != grid.goal()) {
        seen[at] = true;
        let open = moves.iter().filter_map(|&way| step(grid, at, way)).filter(|&to| !seen[to]);
        match open.min_by_key(|&to| objective.extend(0, values[at], values[to])) {
            Some(next) => path.push(next),
            None if backs_out => drop(path.pop()),
            None => return Outcome::Unset,
        }
    }
    walked(grid, objective, path.into_iter())
}

/// When a depth-first search enters a cell.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Entering {
    /// If it was never entered. The first path to the goal is the answer.
    Once,
    /// If it is not on the current path, and the cost is below the best answer so far.
    OffPath,
    /// If the cost is below that of its last visit.
    Improving,
}

/// One call of a recursive search.
#[derive(Clone, Copy)]
struct Frame {
    cell: usize,
    label: u64,
    /// A bit for each move that it has yet to try.
    untried: u8,
}

/// Where each move leads from each cell, without a division. A move off the grid stays in place.
struct Exits {
    offsets: [isize; 4],
    /// For each cell, a bit for each move that stays on the grid.
    on_grid: Vec<u8>,
}

impl Exits {
    fn new(grid: &Grid, moves: [Move; 4]) -> Self {
        let stays = |at: usize, by: isize, len: usize| at.wrapping_add_signed(by) < len;
        let in_row = |row: usize| bits(|way| stays(row, moves[way].0, grid.rows()));
        let in_col = |col: usize| bits(|way| stays(col, moves[way].1, grid.cols()));
        let cols: Vec<u8> = (0..grid.cols()).map(in_col).collect();
        let mut on_grid = Vec::with_capacity(grid.cells().len());
        for row in (0..grid.rows()).map(in_row) {
            on_grid.extend(cols.iter().map(|col| row & col));
        }
        Self { offsets: moves.map(|(down, right)| down * grid.cols() as isize + right), on_grid }
    }

    fn target(&self, from: usize, way: usize) -> usize {
        let is_on_grid = self.on_grid[from] >> way & 1;
        from.wrapping_add_signed(self.offsets[way] * isize::from(is_on_grid))
    }
}

/// A bit for each of the four moves for which `holds`.
#[inline(always)]
fn bits(holds: impl Fn(usize) -> bool) -> u8 {
    (0..4).fold(0, |bits, way| bits | u8::from(holds(way)) << way)
}

/// `None` means out of time.
///
/// A slow search makes billions of calls, so a call sifts its four moves at once: one that cannot
/// be entered when the call starts cannot later either.
pub(crate) fn depth_first(
    grid: &Grid,
    objective: Objective,
    moves: [Move; 4],
    entering: Entering,
    counter: &mut StepCounter,
) -> Option<Outcome> {
    let values = grid.cells();
    let exits = Exits::new(grid, moves);
    let enters = |new: u64, old: u64, best: u64| match entering {
        Entering::Once => old == INFINITY,
        Entering::OffPath => (old == INFINITY) & (new < best),
        Entering::Improving => new < old,
    };
    let mut labels = vec![INFINITY; values.len()];
    let mut best = INFINITY;
    let mut callers: Vec<Frame> = Vec::new();
    let mut cell = 0;
    let mut label = objective.start(values[0]);
    loop {
        labels[cell] = label;
        let mut call = Frame { cell, label, untried: 0 };
        if cell != grid.goal() {
            call.untried = bits(|way| {
                let to = exits.target(cell, way);
                enters(objective.extend(label, values[cell], values[to]), labels[to], best)
            });
        } else if entering == Entering::Once {
            let path = callers.iter().map(|caller| caller.cell).chain([cell]);
            return Some(walked(grid, objective, path));
        } else {
            best = best.min(label);
        }
        // Returns from calls until one has a move to make.
        loop {
            if call.untried == 0 {
                if entering == Entering::OffPath {
                    labels[call.cell] = INFINITY;
                }
                let Some(caller) = callers.pop() else { return Some(Outcome::number(best)) };
                call = caller;
                continue;
            }
            let way = call.untried.trailing_zeros() as usize;
            call.untried &= !(1 << way);
            cell = call.cell.wrapping_add_signed(exits.offsets[way]);
            label = objective.extend(call.label, values[call.cell], values[cell]);
            if enters(label, labels[cell], best) {
                break;
            }
        }
        counter.spend(CALL_STEPS)?;
        callers.push(call);
    }
}
