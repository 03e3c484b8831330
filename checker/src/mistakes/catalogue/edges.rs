//! The grid's edges, and the sizes of arrays.

use super::{breaks_on, breaks_on_paths_over, for_each, searches};
use crate::Grid;
use crate::mistakes::facts::require;
use crate::mistakes::programs::search::{Memory, PathSearch};
use crate::mistakes::programs::union_find::{Flaw, join};
use crate::mistakes::programs::{Move, Step, step};
use crate::mistakes::{Mistake, Model, Outcome};

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake {
        id: "first-row-or-column-skipped",
        summary: "Never enters the first row, or never the first column.",
        hint: "Let index 0 in: the bounds test is >= 0.",
        models: |facts| {
            facts.some_step()?;
            let steps: [Step; 2] = [
                |g, cell, way| step(g, cell, way).filter(|to| to / g.cols() > 0),
                |g, cell, way| step(g, cell, way).filter(|to| to % g.cols() > 0),
            ];
            searches(steps.map(|step| PathSearch { step, ..PathSearch::new(facts.objective) }))
        },
    },
    Mistake {
        id: "never-arrives",
        summary: "Never reaches the goal, and prints its number for infinity.",
        hint: "Print each cell that the search takes on this input to standard error, and see \
               where it stops. Many slips end a search early, and the answers cannot tell them \
               apart.",
        models: |facts| {
            facts.some_step()?;
            searches([PathSearch { moves: Vec::new(), ..PathSearch::new(facts.objective) }])
        },
    },
    Mistake {
        id: "past-the-edge",
        summary: "Walks one cell outside the grid, where it finds zeros.",
        hint: "Test < n with indices from 0, and >= 1 with indices from 1. A search that stays \
               inside, but stops at any cell of the last row or column, can give the same \
               answers.",
        models: |facts| {
            facts.some_step()?;
            let search = PathSearch::new(facts.objective);
            let margins = [(1, 1), (1, 0), (0, 1)].map(|(below, beside)| {
                let search = search.clone();
                Model::counting_steps(move |grid, counter| {
                    search.run_past_edges(grid, &grid.with_margin(below, beside, |_, _| 0), counter)
                })
            });
            Ok(margins.into())
        },
    },
    Mistake {
        id: "rows-wrap",
        summary: "Steps right from the end of a row onto the start of the next.",
        hint: "Check the column before stepping to index + 1 or index - 1. A column that is one \
               too large does the same in C's arrays.",
        models: |facts| {
            facts.paths_differ()?;
            let step = |grid: &Grid, cell: usize, (down, right): Move| {
                let to = cell.checked_add_signed(down * grid.cols() as isize + right);
                to.filter(|&to| to <= grid.goal())
            };
            searches([PathSearch { step, ..PathSearch::new(facts.objective) }])
        },
    },
    Mistake {
        id: "negative-index-wraps",
        summary: "Steps off the top or the left onto the far side, as index -1 does in Python.",
        hint: "Test 0 <= row and 0 <= column as well as the upper bounds.",
        models: |facts| {
            facts.some_step()?;
            let search = PathSearch::new(facts.objective);
            let step = |grid: &Grid, cell: usize, (down, right): Move| {
                let wrap = |at: usize, by: isize, len: usize| match at.checked_add_signed(by) {
                    None => Some(len - 1),
                    to => to.filter(|&to| to < len),
                };
                let row = wrap(cell / grid.cols(), down, grid.rows())?;
                Some(row * grid.cols() + wrap(cell % grid.cols(), right, grid.cols())?)
            };
            // An entry that keeps its negative coordinates can also step from -1 back to 0.
            let round = |grid: &Grid, cell: usize, (down, right): Move| {
                let (rows, cols) = (grid.rows(), grid.cols());
                let row = (cell / cols + rows).wrapping_add_signed(down) % rows;
                Some(row * cols + (cell % cols + cols).wrapping_add_signed(right) % cols)
            };
            searches([PathSearch { step, ..search.clone() }, PathSearch { step: round, ..search }])
        },
    },
    Mistake {
        id: "far-edges-unjoined",
        summary: "Never joins the cells along the last row and the last column to each other.",
        hint: "Loop over every cell when listing edges, and test each of its two edges by itself.",
        models: |facts| {
            let objective = facts.objective;
            facts.solved_by_joining()?;
            facts.some_step()?;
            Ok(vec![Model::counting_steps(move |g, counter| {
                join(g, objective, Flaw::ShortLoops, counter)
            })])
        },
    },
    Mistake {
        id: "one-cell-grid",
        summary: "Has no answer for a grid of one cell, where the start is the goal.",
        hint: "Set the answer when the goal is popped, not when a neighbour turns out to be it.",
        models: |facts| {
            require(facts.fewest_cells() == 1, "every grid has more than one cell")?;
            Ok(vec![Model::without_search(|grid, cost| match grid.goal() {
                0 => Outcome::Unset,
                _ => Outcome::number(cost),
            })])
        },
    },
    Mistake {
        id: "assumes-square",
        summary: "Mixes up the height and the width, which only squares forgive.",
        hint: "Check which comes first in the input, and which each loop and test uses.",
        models: |facts| {
            let tall = facts.rows > facts.fewest_cols;
            let wide = facts.cols > facts.fewest_rows;
            require(!facts.square && (tall || wide), "every grid is a square")?;
            let tall = tall.then(|| breaks_on(|g| g.rows() > g.cols()));
            let wide = wide.then(|| breaks_on(|g| g.rows() < g.cols()));
            Ok(tall.into_iter().chain(wide).collect())
        },
    },
    Mistake {
        id: "array-too-small",
        summary: "Has an array that is too small for the largest grid, often by one.",
        hint: "Size arrays for the largest grid, plus one if indices start at 1.",
        models: |facts| {
            let (rows, cols) = (facts.rows, facts.cols);
            Ok(vec![
                breaks_on(move |grid| grid.rows() == rows),
                breaks_on(move |grid| grid.cols() == cols),
            ])
        },
    },
    Mistake {
        id: "heap-too-small",
        summary: "Has a hand-made heap with room for the grid's rim, though far more cells can \
                  wait in it.",
        hint: "Give the heap four entries for each cell, or let it grow.",
        models: |facts| {
            let room = 2 * (facts.rows + facts.cols);
            // A cell is pushed once where cost lies on cells, and otherwise once for each edge.
            let edges = 2 * facts.rows * facts.cols - facts.rows - facts.cols;
            let pushes =
                if facts.objective.is_difference() { edges } else { facts.rows * facts.cols };
            require(pushes > room, "all that is ever pushed fits in that room")?;
            let search = PathSearch::new(facts.objective);
            Ok(vec![Model::counting_steps(move |grid, counter| {
                let mut memory = Memory::clean(grid);
                let outcome = search.resume(grid, grid.goal(), &mut memory, counter)?;
                Some(if memory.longest_queue > room { Outcome::Undefined } else { outcome })
            })])
        },
    },
    Mistake {
        id: "recursion-too-deep",
        summary: "Recurses deeper than the language, or the limit that it was given, allows.",
        hint: "Use a stack or a queue of your own: a path can hold most of the cells.",
        models: |facts| {
            let limits = [1_000, 10_000, 100_000].into_iter();
            let limits = limits.filter(|&limit| limit < facts.longest_path());
            for_each(limits, "no best path here is over a thousand cells long", |limit| {
                breaks_on_paths_over(limit, facts.objective)
            })
        },
    },
];
