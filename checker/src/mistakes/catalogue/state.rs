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
        summary: "The table of costs is not reset between grids.",
        hint: "Fill it with infinity before each grid, not once at the start.",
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
        summary: "The visited marks are not cleared between grids.",
        hint: "Clear them before each grid.",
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
        summary: "The search stops at the goal, and the next grid starts with what was left in the heap.",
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
        summary: "The best answer so far is not reset, so a grid never gets more than the one before.",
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
        summary: "The search can step just outside a small grid, onto what a larger one left there.",
        hint: "A wall of infinity around the grid must be rebuilt for each grid's size.",
        models: |facts| {
            facts.many_grids()?;
            require(facts.cells() > facts.fewest_cells(), "every grid has the same size")?;
            let search = PathSearch::new(facts.objective);
            Ok(vec![Model::with_state(move |grid, _, kept: &mut Array<u32>, counter| {
                kept.store(grid, grid.cells());
                let (rows, cols) = (grid.rows(), grid.cols());
                let frame = Grid::from_fn(rows + 1, cols + 1, |_, _| 0);
                let larger = Grid::new(rows + 1, cols + 1, kept.load(&frame, u32::MAX));
                let goal = rows * (cols + 1) - 2;
                let outcome = search.resume(&larger, goal, &mut Memory::clean(&larger), counter);
                outcome.map(Outcome::without_path)
            })])
        },
    },
    Mistake {
        id: "too-many-grids",
        summary: "There is room for only so many grids in a file, in an array or in a one-digit counter.",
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
