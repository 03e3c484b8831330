//! Relaxing every cell in turn, round after round.

use super::{INFINITY, arrive};
use crate::mistakes::Outcome;
use crate::mistakes::model::StepCounter;
use crate::{Grid, Objective};

/// The steps that relaxing one cell against its four neighbours takes.
pub(crate) const CELL_STEPS: u64 = 4;

/// The cells that one flag lets a round skip.
const BLOCK: usize = 256;

/// The order of the cells in a round.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sweep {
    /// Row by row, each cell taking the best of its neighbours.
    Pull,
    /// Row by row, each cell improving its neighbours.
    Push,
    /// As `Pull`, forwards and then backwards.
    BothWays,
}

/// Sweeps until nothing changes, or for `rounds`. `None` means out of time.
pub(crate) fn sweep(
    grid: &Grid,
    objective: Objective,
    kind: Sweep,
    rounds: usize,
    counter: &mut StepCounter,
) -> Option<Outcome> {
    let values = grid.cells();
    let mut labels = vec![INFINITY; values.len()];
    let mut previous = vec![u32::MAX; values.len()];
    labels[0] = objective.start(values[0]);
    // A cell is stale once its neighbourhood changes. The others are counted, but not looked at.
    let mut stale = vec![true; values.len()];
    let mut stale_blocks = vec![true; values.len().div_ceil(BLOCK)];
    let passes = if kind == Sweep::BothWays { rounds.saturating_mul(2) } else { rounds };
    for pass in 0..passes {
        counter.spend(CELL_STEPS * values.len() as u64)?;
        let backwards = kind == Sweep::BothWays && pass % 2 == 1;
        let in_order = |index: usize, len: usize| if backwards { len - 1 - index } else { index };
        let mut changed = false;
        for index in 0..stale_blocks.len() {
            let block = in_order(index, stale_blocks.len());
            if !std::mem::take(&mut stale_blocks[block]) {
                continue;
            }
            let len = BLOCK.min(values.len() - block * BLOCK);
            for cell in (0..len).map(|index| block * BLOCK + in_order(index, len)) {
                if !std::mem::take(&mut stale[cell]) {
                    continue;
                }
                for other in grid.neighbours(cell) {
                    let (from, to) =
                        if kind == Sweep::Push { (cell, other) } else { (other, cell) };
                    if labels[from] == INFINITY {
                        continue;
                    }
                    let new = objective.extend(labels[from], values[from], values[to]);
                    if new < labels[to] {
                        labels[to] = new;
                        previous[to] = from as u32;
                        changed = true;
                        for near in grid.neighbours(to).chain([to]) {
                            stale[near] = true;
                            stale_blocks[near / BLOCK] = true;
                        }
                    }
                }
            }
        }
        if !changed {
            break;
        }
    }
    Some(arrive(labels[grid.goal()], &previous, grid.goal()))
}
