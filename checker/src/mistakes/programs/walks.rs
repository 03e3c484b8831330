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
struct Frame {
    cell: usize,
    label: u64,
    /// How many moves it has tried.
    tried: usize,
}

/// `None` means out of time.
pub(crate) fn depth_first(
    grid: &Grid,
    objective: Objective,
    moves: [Move; 4],
    entering: Entering,
    counter: &mut StepCounter,
) -> Option<Outcome> {
    let values = grid.cells();
    let mut labels = vec![INFINITY; values.len()];
    labels[0] = objective.start(values[0]);
    let mut best = INFINITY;
    let mut stack = vec![Frame { cell: 0, label: labels[0], tried: 0 }];
    while let Some(&mut Frame { cell: from, label, ref mut tried }) = stack.last_mut() {
        if from == grid.goal() {
            if entering == Entering::Once {
                return Some(walked(grid, objective, stack.iter().map(|frame| frame.cell)));
            }
            best = best.min(label);
            *tried = moves.len();
        }
        let Some(&way) = moves.get(*tried) else {
            if entering == Entering::OffPath {
                labels[from] = INFINITY;
            }
            stack.pop();
            continue;
        };
        *tried += 1;
        let Some(to) = step(grid, from, way) else { continue };
        let new = objective.extend(label, values[from], values[to]);
        let enters = match entering {
            Entering::Once => labels[to] == INFINITY,
            Entering::OffPath => labels[to] == INFINITY && new < best,
            Entering::Improving => new < labels[to],
        };
        if enters {
            counter.spend(CALL_STEPS)?;
            labels[to] = new;
            stack.push(Frame { cell: to, label: new, tried: 0 });
        }
    }
    Some(Outcome::number(best))
}
