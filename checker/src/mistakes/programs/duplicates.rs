//! Dijkstra that pushes every unvisited neighbour and expands every entry, stale or not.
//!
//! Its heap fills with copies of one entry. They are kept as a count here, so that the model needs
//! little time or memory to find that the real program needs too much.

use std::collections::BTreeMap;

use crate::mistakes::Outcome;
use crate::mistakes::model::StepCounter;
use crate::{Grid, Objective};

const POP_STEPS: u64 = 80;

/// `None` means out of time.
pub(crate) fn expand_every_entry(
    grid: &Grid,
    objective: Objective,
    counter: &mut StepCounter,
) -> Option<Outcome> {
    let values = grid.cells();
    let mut visited = vec![false; values.len()];
    let mut heap = BTreeMap::from([((objective.start(values[0]), 0), 1_u64)]);
    while let Some(((label, from), copies)) = heap.pop_first() {
        if from == grid.goal() {
            return Some(Outcome::number(label));
        }
        visited[from] = true;
        let unvisited = grid.neighbours(from).filter(|&to| !visited[to]);
        let pushes: Vec<_> =
            unvisited.map(|to| (objective.extend(label, values[from], values[to]), to)).collect();
        // The copies come out together, unless the first pushes an entry that goes before them.
        let popped = if pushes.iter().any(|&entry| entry < (label, from)) { 1 } else { copies };
        counter.spend(popped.saturating_mul(POP_STEPS))?;
        if popped < copies {
            heap.insert((label, from), copies - popped);
        }
        for entry in pushes {
            *heap.entry(entry).or_default() += popped;
        }
    }
    Some(Outcome::Unset)
}
