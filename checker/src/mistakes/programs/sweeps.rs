//! Relaxing every cell in turn, round after round.

use std::ops::Range;

use super::{INFINITY, arrive};
use crate::mistakes::Outcome;
use crate::mistakes::model::StepCounter;
use crate::{Grid, Objective};

/// The steps that relaxing one cell against its four neighbours takes.
pub(crate) const CELL_STEPS: u64 = 4;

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

/// The cells whose neighbourhood has changed since they were relaxed, a bit each. A round counts
/// the others, but does not look at them.
struct Stale {
    words: Vec<u64>,
}

impl Stale {
    fn all(cells: usize) -> Self {
        let mut stale = Self { words: vec![0; cells.div_ceil(64)] };
        (0..cells).for_each(|cell| stale.insert(cell));
        stale
    }

    fn insert(&mut self, cell: usize) {
        self.words[cell / 64] |= 1 << (cell % 64);
    }

    /// Removes the next stale cell from what is `ahead` in a round, which then goes on after it.
    fn take_next(&mut self, ahead: &mut Range<usize>, backwards: bool) -> Option<usize> {
        let cell =
            if backwards { self.last_before(ahead.end) } else { self.first_from(ahead.start) }?;
        *ahead = if backwards { ahead.start..cell } else { cell + 1..ahead.end };
        self.words[cell / 64] &= !(1 << (cell % 64));
        Some(cell)
    }

    fn first_from(&self, start: usize) -> Option<usize> {
        let mut index = start / 64;
        let mut word = self.words.get(index)? & (u64::MAX << (start % 64));
        while word == 0 {
            index += 1;
            word = *self.words.get(index)?;
        }
        Some(index * 64 + word.trailing_zeros() as usize)
    }

    fn last_before(&self, end: usize) -> Option<usize> {
        let last = end.checked_sub(1)?;
        let mut index = last / 64;
        let mut word = self.words[index] & (u64::MAX >> (63 - last % 64));
        while word == 0 {
            index = index.checked_sub(1)?;
            word = self.words[index];
        }
        Some(index * 64 + word.ilog2() as usize)
    }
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
    let mut stale = Stale::all(values.len());
    let passes = if kind == Sweep::BothWays { rounds.saturating_mul(2) } else { rounds };
    for pass in 0..passes {
        counter.spend(CELL_STEPS * values.len() as u64)?;
        let backwards = kind == Sweep::BothWays && pass % 2 == 1;
        let mut changed = false;
        let mut ahead = 0..values.len();
        while let Some(cell) = stale.take_next(&mut ahead, backwards) {
            for other in grid.neighbours(cell) {
                let (from, to) = if kind == Sweep::Push { (cell, other) } else { (other, cell) };
                if labels[from] == INFINITY {
                    continue;
                }
                let new = objective.extend(labels[from], values[from], values[to]);
                if new < labels[to] {
                    labels[to] = new;
                    previous[to] = from as u32;
                    changed = true;
                    stale.insert(to);
                    grid.neighbours(to).for_each(|near| stale.insert(near));
                }
            }
        }
        if !changed {
            break;
        }
    }
    Some(arrive(labels[grid.goal()], &previous, grid.goal()))
}
