//! Two ways to write Dijkstra so that its heap fills with copies of one entry.
//!
//! The copies are kept as a count here, so that a model needs little time or memory to find that
//! the real program needs too much.

use std::collections::BTreeMap;

use super::INFINITY;
use super::search::StopRule;
use crate::mistakes::Outcome;
use crate::mistakes::model::StepCounter;
use crate::{Grid, Objective};

/// The steps of one pop from a heap that is full of equal entries.
const POP_STEPS: u64 = 80;

/// Dijkstra that pushes every unvisited neighbour and expands every entry, stale or not. `None`
/// means out of time.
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

/// Dijkstra that pushes a cell whose label is equalled. `None` means out of time.
pub(crate) fn queue_ties(
    grid: &Grid,
    objective: Objective,
    stop: StopRule,
    counter: &mut StepCounter,
) -> Option<Outcome> {
    let values = grid.cells();
    let mut labels = vec![INFINITY; values.len()];
    labels[0] = objective.start(values[0]);
    let mut heap = BTreeMap::from([((labels[0], 0), 1_u64)]);
    while let Some(((label, from), copies)) = heap.pop_first() {
        if from == grid.goal() && stop == StopRule::GoalPopped {
            break;
        }
        counter.spend(copies.saturating_mul(POP_STEPS))?;
        for to in grid.neighbours(from) {
            let new = objective.extend(label, values[from], values[to]);
            // Where the step back is free too, the two cells queue each other for ever.
            let circles = new == label && objective.extend(new, values[to], values[from]) == label;
            if new <= labels[to] {
                if circles && labels[from] == label && stop == StopRule::QueueEmpty {
                    return None;
                }
                labels[to] = new;
                let count = heap.entry((new, to)).or_default();
                *count = count.saturating_add(copies);
            }
        }
    }
    Some(Outcome::number(labels[grid.goal()]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(grid: &Grid, stop: StopRule) -> Option<u64> {
        let mut counter = StepCounter::new(1_000_000);
        queue_ties(grid, Objective::Sum, stop, &mut counter).map(|_| counter.spent() / POP_STEPS)
    }

    #[test]
    fn ties_are_popped_once_for_each_best_path_and_for_ever_on_free_cells() {
        // The cells of Pascal's triangle that fit in 3 x 3 add up to 19.
        assert_eq!(steps(&Grid::from_fn(3, 3, |_, _| 1), StopRule::QueueEmpty), Some(19));
        assert_eq!(steps(&Grid::from_fn(3, 3, |_, _| 1), StopRule::GoalPopped), Some(13));
        for stop in [StopRule::QueueEmpty, StopRule::GoalPopped] {
            assert_eq!(steps(&Grid::from_fn(2, 2, |_, _| 0), stop), None);
        }
    }
}
