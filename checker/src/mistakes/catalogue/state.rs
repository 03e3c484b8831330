//! What one grid of a file leaves behind for the next.

use std::collections::BTreeMap;

use super::for_each;
use crate::Grid;
use crate::mistakes::facts::require;
use crate::mistakes::programs::INFINITY;
use crate::mistakes::programs::frontier::{Queued, Ties};
use crate::mistakes::programs::search::{Marking, Memory, PathSearch, StopRule};
use crate::mistakes::{Mistake, Model, Outcome};

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake {
        id: "stale-distances",
        summary: "Does not reset its table of costs between grids.",
        hint: "Fill the whole table with infinity before each grid.",
        models: |facts| {
            facts.many_grids()?;
            let models = STOPS.map(|stop| {
                let search = PathSearch { stop, ..PathSearch::new(facts.objective) };
                Model::with_state(move |grid, _, kept: &mut Array<u64>, counter| {
                    let mut memory =
                        Memory { labels: kept.load(grid, INFINITY), ..Memory::clean(grid) };
                    let outcome = search.resume(grid, grid.goal(), &mut memory, counter);
                    kept.store(grid, &memory.labels);
                    outcome.map(Outcome::without_path)
                })
            });
            Ok(models.into())
        },
    },
    Mistake {
        id: "stale-visited",
        summary: "Does not clear its visited marks between grids.",
        hint: "Clear all of them before each grid.",
        models: |facts| {
            facts.many_grids()?;
            let search = PathSearch { marking: Marking::OnPop, ..PathSearch::new(facts.objective) };
            Ok(vec![Model::with_state(move |grid, _, kept: &mut Array<bool>, counter| {
                let mut memory = Memory { marked: kept.load(grid, false), ..Memory::clean(grid) };
                let outcome = search.resume(grid, grid.goal(), &mut memory, counter);
                kept.store(grid, &memory.marked);
                outcome
            })])
        },
    },
    Mistake {
        id: "stale-queue",
        summary: "Stops at the goal, and starts the next grid with what was left in the heap.",
        hint: "Empty the heap before each grid, or make a new one.",
        models: |facts| {
            facts.many_grids()?;
            let models = [Ties::FirstRow, Ties::LastRow, Ties::FirstColumn].map(|ties| {
                let search = PathSearch { ties, ..PathSearch::new(facts.objective) };
                Model::with_state(move |grid, _, kept: &mut Vec<LeftInQueue>, counter| {
                    let cols = grid.cols();
                    let inside =
                        kept.drain(..).filter(|left| left.row < grid.rows() && left.col < cols);
                    let queue = inside.map(|left| left.queued(cols)).collect();
                    let mut memory = Memory { queue, ..Memory::clean(grid) };
                    let outcome = search.resume(grid, grid.goal(), &mut memory, counter);
                    kept.extend(memory.queue.iter().map(|&queued| LeftInQueue::new(queued, cols)));
                    outcome.map(Outcome::without_path)
                })
            });
            Ok(models.into())
        },
    },
    Mistake {
        id: "stale-answer",
        summary: "Does not reset its best answer so far, so that a grid never gets more than the \
                  one before.",
        hint: "Reset the answer with everything else, before each grid.",
        models: |facts| {
            facts.many_grids()?;
            Ok(vec![Model::with_state(move |_, cost, best: &mut Option<u64>, _| {
                let answer = cost.min(best.unwrap_or(INFINITY));
                Some(Outcome::number(*best.insert(answer)))
            })])
        },
    },
    Mistake {
        id: "stale-border",
        summary: "Steps just outside a small grid, onto what a larger one left there.",
        hint: "Test the bounds against each grid's own size, or rebuild the wall of infinity for \
               each grid.",
        models: |facts| {
            facts.many_grids()?;
            require(facts.cells() > facts.fewest_cells(), "every grid has the same size")?;
            let search = PathSearch::new(facts.objective);
            Ok(vec![Model::with_state(move |grid, _, kept: &mut Array<u32>, counter| {
                kept.store(grid, grid.cells());
                let left_there = |row, col| kept.get(row, col).unwrap_or(u32::MAX);
                search.run_past_edges(grid, &grid.with_margin(1, 1, left_there), counter)
            })])
        },
    },
    Mistake {
        id: "too-many-grids",
        summary: "Has room for only so many grids in a file, in an array or in a one-digit \
                  counter.",
        hint: "Print each answer as soon as it is known, and count with an integer.",
        models: |facts| {
            let rooms = [9, 99, 127, 255, 1_024].into_iter().filter(|&room| room < facts.max_grids);
            for_each(rooms, "a file holds fewer than ten grids", |room| {
                Model::with_state(move |_, cost, seen: &mut usize, _| {
                    *seen += 1;
                    let fits = *seen <= room;
                    Some(if fits { Outcome::number(cost) } else { Outcome::Undefined })
                })
            })
        },
    },
];

const STOPS: [StopRule; 2] = [StopRule::GoalPopped, StopRule::QueueEmpty];

/// A global two-dimensional array, of which each grid uses the top left corner.
#[derive(Default)]
struct Array<T>(BTreeMap<usize, Vec<T>>);

impl<T: Copy> Array<T> {
    fn get(&self, row: usize, col: usize) -> Option<T> {
        self.0.get(&row)?.get(col).copied()
    }

    fn load(&self, grid: &Grid, initial: T) -> Vec<T> {
        let row = |row: usize| {
            let kept = self.0.get(&row).into_iter().flatten().copied();
            kept.chain(std::iter::repeat(initial)).take(grid.cols())
        };
        (0..grid.rows()).flat_map(row).collect()
    }

    fn store(&mut self, grid: &Grid, items: &[T]) {
        for (row, items) in items.chunks(grid.cols()).enumerate() {
            let kept = self.0.entry(row).or_default();
            kept.splice(..items.len().min(kept.len()), items.iter().copied());
        }
    }
}

/// An entry that one grid leaves to the next, which may have another width.
struct LeftInQueue {
    label: u64,
    row: usize,
    col: usize,
}

impl LeftInQueue {
    fn new(Queued { label, cell }: Queued, cols: usize) -> Self {
        Self { label, row: cell / cols, col: cell % cols }
    }

    fn queued(&self, cols: usize) -> Queued {
        Queued { label: self.label, cell: self.row * cols + self.col }
    }
}
