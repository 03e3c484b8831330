//! Right answers, too late. These count steps against the time limit and never read a clock.
//!
//! Each entry estimates from the bounds what a hard file can cost it. It is a mistake only where
//! that is well past the limit, since a close call depends on the machine.

use crate::maze::mistakes::facts::MazeFacts;
use crate::maze::mistakes::programs::counts::{
    BYTES_IN_A_STEP, improve_from_each, queue_every_tie, relax_depth_first,
    search_afresh_from_each, try_every_path,
};
use crate::maze::mistakes::programs::search::{MazeSearch, MazeStop, Popped};
use crate::maze::mistakes::programs::{MazeProgram, pop_steps, spread_rules};
use crate::maze::mistakes::{MazeMistake, MazeModel, MazeModels};
use crate::maze::{Graph, State};
use crate::mistakes::{require, slow_budget};

/// The bytes of a pair of coordinates.
const ENTRY_BYTES: u64 = 8;
/// How many items of an array one step compares with a value.
const TESTS_IN_A_STEP: u64 = 3;
/// How many letters of a path one step copies into a queue and out again.
const LETTERS_IN_A_STEP: u64 = 10;

pub(super) const MISTAKES: &[MazeMistake] = &[
    MazeMistake {
        id: "mark-on-pop",
        summary: "Marks a cell only when it is popped, and so queues it once for every shortest \
                  path to it.",
        hint: "Mark a cell when it is pushed.",
        models: |facts| {
            facts.even_steps()?;
            room(facts, 20)?;
            let model = MazeModel::counting(facts, |graph, counter| {
                queue_every_tie(graph, |state| state, MazeStop::GoalPopped, counter)
            });
            slow(facts, f64::INFINITY, [model])
        },
    },
    MazeMistake {
        id: "relax-on-ties",
        summary: "Queues a state again when its cost is merely equalled, so that equal entries \
                  multiply.",
        hint: "Push a state only if the new cost is strictly smaller: < and not <=. Where \
               arrivals that tie differ in their heading, keep a cost for each heading.",
        models: |facts| {
            require(facts.even_step().is_none(), "that is `mark-on-pop` here")?;
            room(facts, 50)?;
            let model = MazeModel::counting(facts, |graph, counter| {
                let cell_only = |state| State { heading: 0, run: 0, ..state };
                queue_every_tie(graph, cell_only, MazeStop::QueueEmpty, counter)
            });
            slow(facts, f64::INFINITY, [model])
        },
    },
    MazeMistake {
        id: "backtracking",
        summary: "Tries every path, of which there are exponentially many.",
        hint: "Remember the best cost of each state, and take states cheapest first.",
        models: |facts| {
            room(facts, if facts.only_goes_forward() { 20 } else { 12 })?;
            slow(facts, f64::INFINITY, [MazeModel::counting(facts, try_every_path)])
        },
    },
    MazeMistake {
        id: "recursive-relaxation",
        summary: "Searches depth first, and explores onward again each time that a cell improves.",
        hint: "Use a queue, with which a cell is expanded once: it can improve thousands of \
               times.",
        models: |facts| {
            facts.cost_matters()?;
            estimate(facts, !facts.only_goes_forward(), "cells are estimated to improve seldom")?;
            let model = MazeModel::counting(facts, relax_depth_first);
            slow(facts, whole_search(facts) * cells(facts) / 8.0, [model])
        },
    },
    MazeMistake {
        id: "search-per-source",
        summary: "Searches anew from each start, or from each source of the spread.",
        hint: "Put all the sources in one queue at time 0, and search once.",
        models: |facts| {
            facts.even_steps()?;
            let sources = most_sources(facts);
            require(sources > 1.0, "there is only one source")?;
            let models = [search_afresh_from_each, improve_from_each].map(|count| {
                MazeModel::counting(facts, move |graph, counter| {
                    with_spread(graph, |graph| count(graph, counter))
                })
            });
            // Sources along one line improve on each other the most.
            let in_line = sources.min(facts.largest.rows.max(facts.largest.cols) as f64);
            slow(facts, whole_search(facts) * in_line / 2.0, models)
        },
    },
    MazeMistake {
        id: "search-per-goal",
        summary: "Searches anew for each cell that is asked about.",
        hint: "Search once from the start, which gives the cost of every cell.",
        models: |facts| {
            require(facts.kind().asks_of_each_goal(), "only the nearest goal counts")?;
            let search = MazeSearch::right(facts);
            let model = MazeModel::counting(facts, move |graph, counter| {
                let mut asked = vec![0_u32; graph.instance.cells.len()];
                graph.goals().iter().for_each(|&goal| asked[goal] += 1);
                let mut steps = graph.space.len() as u64 / BYTES_IN_A_STEP;
                let watch = |popped: Popped| {
                    steps += pop_steps(graph.rules);
                    let times = std::mem::take(&mut asked[popped.visit.state.cell as usize]);
                    counter.spend(steps * u64::from(times))
                };
                search.run(graph, watch).map(drop)
            });
            slow(facts, whole_search(facts) * *facts.goal_count().end() as f64 / 2.0, [model])
        },
    },
    MazeMistake {
        id: "search-per-wall",
        summary: "Takes each wall away in turn, with a search for each.",
        hint: "Make \"has broken a wall\" part of the state, and search once.",
        models: |facts| {
            let breaks_walls = facts.tiles().iter().any(|tile| tile.is_closed() && tile.spends);
            require(
                breaks_walls && *facts.budgets()?.end() == 1,
                "not just one wall may be broken",
            )?;
            let unbroken = MazeProgram::misreading(facts, |reading| reading.change_budget(|_| 0));
            let model = MazeModel::new(facts, move |case, counter| {
                unbroken.run_with(case, |graph| {
                    let cells = graph.instance.cells.len();
                    let walls = (0..cells).filter(|&cell| graph.is_closed(cell)).count() as u64;
                    counter.spend(walls * cells as u64 / BYTES_IN_A_STEP)?;
                    unbroken
                        .search
                        .run(graph, |_| counter.spend(walls * pop_steps(graph.rules)))?;
                    Some(case.right())
                })
            });
            slow(facts, whole_search(facts) * cells(facts) / 8.0, [model])
        },
    },
    MazeMistake {
        id: "rescan-each-turn",
        summary: "Scans the whole board in each turn, for the cells that spread next.",
        hint: "Keep the cells that were reached in the last turn in a queue: only they can \
               spread.",
        models: |facts| {
            facts.even_steps()?;
            let spreads = facts.kind().asks_of_each_goal() || facts.rules().spread.is_some();
            require(spreads, "nothing fills the board turn by turn")?;
            let search = MazeSearch::right(facts);
            let model = MazeModel::counting(facts, move |graph, counter| {
                let scan = graph.instance.cells.len() as u64 / TESTS_IN_A_STEP;
                let mut last_turn = None;
                let watch = |popped: Popped| {
                    let is_new_turn = last_turn != Some(popped.visit.cost);
                    last_turn = Some(popped.visit.cost);
                    counter.spend(if is_new_turn { scan } else { 0 })
                };
                search.run(graph, watch).map(drop)
            });
            slow(
                facts,
                boards(facts) * cells(facts).powi(2) / 2.0 / TESTS_IN_A_STEP as f64,
                [model],
            )
        },
    },
    MazeMistake {
        id: "queue-shifts",
        summary: "Moves up all the entries of its queue at each pop, as list.pop(0) does.",
        hint: "Use a deque, or keep the index of the front.",
        models: |facts| {
            facts.even_steps()?;
            let per_cell = states(facts) / cells(facts);
            let rim = facts.largest.rows.min(facts.largest.cols) as f64;
            let waiting = most_sources(facts).max(rim * per_cell) / 2.0;
            let search = MazeSearch::right(facts);
            let model = MazeModel::counting(facts, move |graph, counter| {
                with_spread(graph, |graph| {
                    let shift =
                        |popped: Popped| popped.waiting as u64 * ENTRY_BYTES / BYTES_IN_A_STEP;
                    let steps = pop_steps(graph.rules);
                    search.run(graph, |popped| counter.spend(steps + shift(popped))).map(drop)
                })
            });
            let shift = waiting * ENTRY_BYTES as f64 / BYTES_IN_A_STEP as f64;
            slow(facts, boards(facts) * states(facts) * shift, [model])
        },
    },
    MazeMistake {
        id: "visited-list",
        summary: "Keeps the visited states in a list, and searches it for each neighbour.",
        hint: "Keep a flag for each state in an array, or use a hash set.",
        models: |facts| {
            facts.even_steps()?;
            let model = paying(facts, |graph, pops, _| {
                pops / 2 * graph.rules.moves.len() as u64 / TESTS_IN_A_STEP
            });
            let tests = cells(facts) / 4.0 * facts.rules().moves.len() as f64;
            slow(facts, boards(facts) * states(facts) * tests / TESTS_IN_A_STEP as f64, [model])
        },
    },
    MazeMistake {
        id: "linear-scan",
        summary: "Looks at every state to find the cheapest, for every state.",
        hint: "Keep the frontier in a heap.",
        models: |facts| {
            facts.uneven_steps()?;
            let model = paying(facts, |graph, _, _| graph.space.len() as u64);
            slow(facts, boards(facts) * states(facts).powi(2) / 2.0, [model])
        },
    },
    MazeMistake {
        id: "path-copied",
        summary: "Keeps a copy of the path so far in each entry of the queue.",
        hint: "Keep only each cell's predecessor, and follow those back from the goal once.",
        models: |facts| {
            require(facts.kind().is_path(), "no path is printed")?;
            let step = facts.even_step().filter(|&step| step > 0);
            let step = u64::from(step.ok_or("a cost does not tell a path's length here")?);
            let model = paying(facts, move |_, _, cost| cost / step / LETTERS_IN_A_STEP);
            let snake = if facts.only_goes_forward() { 0.0 } else { cells(facts) / 2.0 };
            slow(facts, boards(facts) * snake.powi(2) / 2.0 / LETTERS_IN_A_STEP as f64, [model])
        },
    },
    MazeMistake {
        id: "clears-largest-board",
        summary: "Clears arrays for the largest board before each case, however small that is.",
        hint: "Clear only the part that the case uses.",
        models: |facts| {
            facts.many_cases()?;
            let steps = facts.most_states() as u64 * size_of::<i32>() as u64 / BYTES_IN_A_STEP;
            let model = MazeModel::new(facts, move |case, counter| {
                counter.spend(steps).map(|()| case.right())
            });
            let input = &facts.problem.input;
            let cases = input.max_cases.min(input.max_cells / facts.smallest.cells());
            slow(facts, cases as f64 * steps as f64, [model])
        },
    },
];

/// The models under the time limit, if a hard file costs them `steps` and that is well past it.
fn slow(facts: &MazeFacts, steps: f64, models: impl IntoIterator<Item = MazeModel>) -> MazeModels {
    let most_steps = slow_budget(facts.steps_in_limit(), facts.trusts_estimates.then_some(steps))?;
    Ok(models.into_iter().map(|model| model.limited_to(most_steps)).collect())
}

/// Requires a `condition` without which the mistake is thought to be fast enough.
fn estimate(facts: &MazeFacts, condition: bool, otherwise: &str) -> Result<(), String> {
    require(condition || !facts.trusts_estimates, otherwise)
}

/// Requires boards with at least `side` rows and columns, and a choice of moves.
fn room(facts: &MazeFacts, side: usize) -> Result<(), String> {
    require(facts.rules().moves.len() > 1, "there is only one path")?;
    let is_large =
        facts.largest.rows.min(facts.largest.cols) >= side && facts.most_cells() >= side * side;
    estimate(facts, is_large, "on boards this narrow, it is estimated to be fast enough")
}

/// A right search that takes `extra` steps at each pop, by the pops so far and the entry's cost.
fn paying(
    facts: &MazeFacts,
    extra: impl Fn(&Graph, u64, u64) -> u64 + Send + Sync + 'static,
) -> MazeModel {
    let search = MazeSearch::right(facts);
    MazeModel::counting(facts, move |graph, counter| {
        let mut pops = 0;
        let watch = |popped: Popped| {
            pops += 1;
            counter.spend(pop_steps(graph.rules) + extra(graph, pops, popped.visit.cost))
        };
        search.run(graph, watch).map(drop)
    })
}

/// Counts for the search of the spread, if there is one, and then for the walker's.
fn with_spread(walker: &Graph, mut count: impl FnMut(&Graph) -> Option<()>) -> Option<()> {
    if let Some(rules) = spread_rules(walker.rules)
        && let Ok(spread) = Graph::new(&rules, walker.instance)
    {
        count(&spread)?;
    }
    count(walker)
}

/// The most cells on which the walker's search, or the spread's, may begin.
fn most_sources(facts: &MazeFacts) -> f64 {
    let spreading = facts.count_of(facts.tiles().iter().filter(|tile| tile.starts_spread));
    *facts.start_count().end().max(spreading.end()) as f64
}

fn cells(facts: &MazeFacts) -> f64 {
    facts.most_cells() as f64
}

fn states(facts: &MazeFacts) -> f64 {
    facts.most_states() as f64
}

fn boards(facts: &MazeFacts) -> f64 {
    facts.full_boards() as f64
}

/// The steps of a right search over a hard file.
fn whole_search(facts: &MazeFacts) -> f64 {
    boards(facts) * states(facts) * pop_steps(facts.rules()) as f64
}
