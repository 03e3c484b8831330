//! Right answers, too late. These count steps against the time limit and never read a clock.
//!
//! Each entry estimates from the bounds what a hard file can cost it. It is a mistake only where
//! that is well past the limit, since a close call depends on the machine.

use crate::Objective;
use crate::mistakes::facts::{Facts, require};
use crate::mistakes::programs::duplicates::expand_every_entry;
use crate::mistakes::programs::frontier::{FIFO_POP_STEPS, Order, Ties};
use crate::mistakes::programs::search::{Marking, PathSearch, StopRule};
use crate::mistakes::programs::sweeps::{CELL_STEPS, Sweep, sweep};
use crate::mistakes::programs::union_find::{Flaw, LINK_STEPS, join};
use crate::mistakes::programs::walks::{CALL_STEPS, Entering, depth_first};
use crate::mistakes::programs::{DOWN, FOUR_WAYS, LEFT, RIGHT, UP};
use crate::mistakes::{Mistake, Model, Models, Outcome, slow_budget};

/// What an estimate takes one pop from a heap to cost.
const HEAP_POP_STEPS: f64 = 30.0;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake {
        id: "backtracking",
        summary: "Tries every path, of which there are exponentially many.",
        hint: "Remember the best cost of each cell, and take cells cheapest first.",
        models: |facts| {
            require_side(facts, 12)?;
            slow(facts, f64::INFINITY, depth_first_models(facts, Entering::OffPath))
        },
    },
    Mistake {
        id: "recursive-relaxation",
        summary: "Searches depth first, and explores onward again each time that a cell improves.",
        hint: "Use a heap, with which a cell is expanded once: it can improve thousands of times.",
        models: |facts| {
            let visits = facts.full_grids as f64 * cells(facts) * improvements(facts);
            slow(facts, visits * CALL_STEPS as f64, depth_first_models(facts, Entering::Improving))
        },
    },
    Mistake {
        id: "linear-scan",
        summary: "Looks at every cell to find the cheapest, for every cell.",
        hint: "Keep the frontier in a heap.",
        models: |facts| {
            let search = PathSearch { order: Order::Scanned, ..PathSearch::new(facts.objective) };
            slow(facts, facts.full_grids as f64 * cells(facts).powi(2), [search.model()])
        },
    },
    Mistake {
        id: "sort-before-pop",
        summary: "Sorts the whole queue before each pop.",
        hint: "Use a heap, which keeps the cheapest entry on top without sorting the rest.",
        models: |facts| {
            require_side(facts, 3)?;
            let waiting =
                if facts.has_plateaus() { cells(facts) / 8.0 } else { cells(facts).sqrt() };
            let steps = facts.full_grids as f64 * cells(facts) * waiting * waiting.log2();
            let search = PathSearch { order: Order::Sorted, ..PathSearch::new(facts.objective) };
            slow(facts, steps, [search.model()])
        },
    },
    Mistake {
        id: "bellman-ford",
        summary: "Relaxes every edge as many times as there are cells.",
        hint: "Use Dijkstra: no cost is negative, so it needs each edge only once.",
        models: |facts| {
            let model = Model::with_state(|grid, cost, (): &mut (), counter| {
                counter.spend(CELL_STEPS.saturating_mul((grid.cells().len() as u64).pow(2)))?;
                Some(Outcome::number(cost))
            });
            slow(facts, (facts.full_grids * CELL_STEPS) as f64 * cells(facts).powi(2), [model])
        },
    },
    Mistake {
        id: "sweep-until-stable",
        summary: "Sweeps the whole grid until nothing changes, once for every step up or left.",
        hint: "Revisit only the cells that changed, cheapest first.",
        models: |facts| {
            let objective = facts.objective;
            let model = Model::counting_steps(move |grid, counter| {
                sweep(grid, objective, Sweep::Pull, usize::MAX, counter)
            });
            let rounds = facts.full_grids * facts.back_steps() as u64;
            slow(facts, (rounds * CELL_STEPS) as f64 * cells(facts), [model])
        },
    },
    Mistake {
        id: "fifo-relaxation",
        summary: "Puts a cell in a plain queue again whenever it improves, which can be very \
                  often.",
        hint: "Take cells from a heap, cheapest first, so that each is expanded once.",
        models: |facts| {
            let search = relaxation(facts.objective, Order::Oldest, Ties::Heap);
            slow(facts, cells(facts) * waves(facts) * FIFO_POP_STEPS as f64, [search.model()])
        },
    },
    Mistake {
        id: "heap-by-coordinates",
        summary: "Orders its heap by row and column, not by cost.",
        hint: "Put the cost first in the tuple, or compare by it.",
        models: |facts| {
            let search = |ties| relaxation(facts.objective, Order::Position, ties).model();
            let models = [Ties::FirstRow, Ties::FirstColumn].map(search);
            slow(facts, cells(facts) * waves(facts) * HEAP_POP_STEPS, models)
        },
    },
    Mistake {
        id: "max-heap-relaxation",
        summary: "Takes the dearest cell from its heap first, so that cells improve again and \
                  again.",
        hint: "Reverse the comparison, or negate the cost. C++'s priority_queue gives the largest \
               entry unless it has greater<>.",
        models: |facts| {
            let search = PathSearch {
                marking: Marking::Relax,
                ..relaxation(facts.objective, Order::Dearest, Ties::LastRow)
            };
            let pops = facts.full_grids as f64 * cells(facts) * improvements(facts);
            slow(facts, pops * HEAP_POP_STEPS, [search.model()])
        },
    },
    Mistake {
        id: "stale-entries",
        summary: "Expands a cell each time that it is popped, so that equal entries multiply.",
        hint: "Skip an entry whose cell is already visited, and push a cell only when it \
               improves.",
        models: |facts| {
            require_side(facts, 24)?;
            require_by_estimate(
                facts,
                !facts.permutation,
                "no two cells tie, so entries barely multiply",
            )?;
            let objective = facts.objective;
            let model = Model::counting_steps(move |grid, counter| {
                expand_every_entry(grid, objective, counter)
            });
            slow(facts, f64::INFINITY, [model])
        },
    },
    Mistake {
        id: "threshold-by-one",
        summary: "Tries each possible answer in turn, with a flood fill for each.",
        hint: "Use a binary search: if a bound lets the flood through, so does every larger one.",
        models: |facts| {
            facts.worst_step()?;
            // Only the clearing of the visited marks is counted: 32 of them to a step.
            let model = Model::with_state(|grid, answer, (): &mut (), counter| {
                counter.spend(answer * (10 + grid.cells().len() as u64 / 32))?;
                Some(Outcome::number(answer))
            });
            slow(facts, facts.largest_answer as f64 * (10.0 + cells(facts) / 32.0), [model])
        },
    },
    Mistake {
        id: "union-find-chains",
        summary: "Has a union-find that neither compresses paths nor joins by size, so that its \
                  trees become chains.",
        hint: "Point each cell on the way at the root.",
        models: |facts| {
            let objective = facts.objective;
            facts.solved_by_joining()?;
            let models = [false, true].map(|earlier_root_stays| {
                Model::counting_steps(move |grid, counter| {
                    join(grid, objective, Flaw::Chains { earlier_root_stays }, counter)
                })
            });
            slow(facts, cells(facts).powi(2) / 20.0 * LINK_STEPS as f64, models)
        },
    },
];

/// The models under the time limit, if a hard file costs them `steps` and that is well past it.
fn slow(facts: &Facts, steps: f64, models: impl IntoIterator<Item = Model>) -> Models {
    let budget = slow_budget(facts.budget, facts.trusts_estimates.then_some(steps))?;
    Ok(models.into_iter().map(|model| model.limited_to(budget)).collect())
}

/// Requires a `condition` without which the mistake is thought to be fast enough.
fn require_by_estimate(facts: &Facts, condition: bool, otherwise: &str) -> Result<(), String> {
    require(condition || !facts.trusts_estimates, otherwise)
}

/// Requires grids with at least `side` rows and columns, and more than one value.
fn require_side(facts: &Facts, side: usize) -> Result<(), String> {
    require_by_estimate(
        facts,
        facts.span() > 0,
        "with one value, it is estimated to be fast enough",
    )?;
    let large = facts.rows.min(facts.cols) >= side;
    require_by_estimate(facts, large, "on grids this narrow, it is estimated to be fast enough")
}

fn cells(facts: &Facts) -> f64 {
    facts.cells() as f64
}

/// How many different costs a cell can be made to pass through.
fn levels(facts: &Facts) -> f64 {
    let lanes = if facts.objective.is_sum() { facts.rows.min(facts.cols) / 2 } else { 1 };
    facts.span() as f64 * lanes as f64
}

/// How often a snake with graded walls improves the average cell in a breadth-first order.
fn waves(facts: &Facts) -> f64 {
    levels(facts).min(facts.back_steps() as f64) / 4.0
}

/// How often the average cell improves when the search starts with the longest way round.
fn improvements(facts: &Facts) -> f64 {
    match facts.objective.is_sum() && facts.span() > 0 {
        true => cells(facts) / 8.0,
        false => levels(facts).min(cells(facts)) / 16.0,
    }
}

fn relaxation(objective: Objective, order: Order, ties: Ties) -> PathSearch {
    let marking = Marking::RelaxAlways;
    let stop = StopRule::QueueEmpty;
    PathSearch { order, ties, marking, stop, ..PathSearch::new(objective) }
}

fn depth_first_models(facts: &Facts, entering: Entering) -> [Model; 2] {
    let objective = facts.objective;
    [FOUR_WAYS, [UP, DOWN, LEFT, RIGHT]].map(|moves| {
        Model::counting_steps(move |grid, counter| {
            depth_first(grid, objective, moves, entering, counter)
        })
    })
}
