//! Starts and goals: where they lie, how many there are, and what happens when they meet.

use super::{misreads, programs, slips_on};
use crate::maze::mistakes::facts::MazeFacts;
use crate::maze::mistakes::model::ModelCase;
use crate::maze::mistakes::programs::reading::Misreading;
use crate::maze::mistakes::programs::search::{MazeSearch, MazeStop, Seeding};
use crate::maze::mistakes::programs::{MazeProgram, distance};
use crate::maze::mistakes::{MazeMistake, MazeOutcome};
use crate::maze::{Answer, Graph, Place, Symbol};
use crate::mistakes::require;

pub(super) const MISTAKES: &[MazeMistake] = &[
    MazeMistake {
        id: "start-wall-unchecked",
        summary: "Begins on the start even when that is a wall.",
        hint: "Test the start before the search: it may be a wall, and then there is no path.",
        models: |facts| {
            require(facts.may_be_wall(&facts.rules().starts), "the start is never a wall")?;
            let ground = facts.ground()?;
            misreads(facts, move |reading| {
                clear(reading, reading.instance.starts(&reading.rules), ground);
            })
        },
    },
    MazeMistake {
        id: "goal-wall-unchecked",
        summary: "Counts a step onto the goal even when that is a wall.",
        hint: "Test a cell for a wall before testing it for the goal, which may be one.",
        models: |facts| {
            require(facts.may_be_wall(&facts.rules().goals), "the goal is never a wall")?;
            facts.nearest_goal()?;
            let ground = facts.ground()?;
            misreads(facts, move |reading| {
                clear(reading, reading.instance.goals_but_starts(&reading.rules), ground)
            })
        },
    },
    MazeMistake {
        id: "one-cell-grid",
        summary: "Has no answer for a board of one cell, where the start is the goal.",
        hint: "Set the answer when the goal is popped, not when a neighbour turns out to be it.",
        models: |facts| {
            let guarantees = &facts.problem.guarantees;
            let may_be_one = facts.smallest.cells() == 1 && guarantees.cells.contains(&1);
            require(may_be_one && !guarantees.has_distinct_ends, "every board has several cells")?;
            require(facts.is_corner_to_corner(), "the walk is not from corner to corner")?;
            let is_one = |case: &ModelCase| case.instance.cells.len() == 1;
            Ok(vec![slips_on(facts, is_one, MazeOutcome::of(Answer::NoPath))])
        },
    },
    MazeMistake {
        id: "start-is-goal",
        summary: "Misses a start that is already a goal, or counts it only after a step away and \
                  back.",
        hint: "Test for the goal when a cell is popped, or test the start before the search.",
        models: |facts| {
            facts.nearest_goal()?;
            require(facts.start_may_be_goal(), "the start is no goal")?;
            let mut variants = vec![MazeProgram::misreading(facts, |reading| {
                let goals = reading.instance.goals_but_starts(&reading.rules);
                reading.list_ends();
                reading.instance.given_goals = goals;
            })];
            if facts.even_step().is_some() {
                variants.push(with_start_unmarked(facts, MazeStop::GoalPushed));
            }
            programs(facts, variants.into_iter().map(|program| program.only_where(starts_on_goal)))
        },
    },
    MazeMistake {
        id: "zero-means-unvisited",
        summary: "Does not mark the start as visited, so that a step back onto it replaces its \
                  cost of 0.",
        hint: "Fill the table with -1 first, or keep a separate visited flag and set it for the \
               start.",
        models: |facts| {
            facts.even_steps()?;
            let is_asked = facts.kind().has_entries() && facts.start_may_be_goal();
            require(is_asked, "no table or list has an entry for the start")?;
            require(!facts.only_goes_forward(), "no walk returns to the start")?;
            let program = with_start_unmarked(facts, MazeStop::QueueEmpty);
            programs(facts, [program.only_where(starts_on_goal)])
        },
    },
    MazeMistake {
        id: "one-source-only",
        summary: "Begins on only the first or the last of the starts.",
        hint: "Put all the starts in the queue before the search begins: there may be several.",
        models: |facts| {
            several_starts(facts)?;
            let mut bases = vec![MazeProgram::right(facts)];
            if let Place::Symbols(marks) = facts.rules().starts.clone() {
                bases.push(MazeProgram::filtering(facts, move |graph, _, to| {
                    !marks.contains(&graph.instance.cells[to])
                }));
            }
            let choices: [fn(&mut Graph); 2] = [
                |graph| graph.start_cells = open(graph, &graph.start_cells).take(1).collect(),
                |graph| graph.start_cells = open(graph, &graph.start_cells).rev().take(1).collect(),
            ];
            let with =
                |base: MazeProgram| choices.map(|prepare| MazeProgram { prepare, ..base.clone() });
            programs(facts, bases.into_iter().flat_map(with))
        },
    },
    MazeMistake {
        id: "sources-in-turn",
        summary: "Runs the search from one start to its end before the next begins, over the same \
                  visited marks.",
        hint: "Put all the starts in the queue, and search one time: they all begin at once.",
        models: |facts| {
            several_starts(facts)?;
            facts.even_steps()?;
            facts.cost_matters()?;
            let search = MazeSearch { seeding: Seeding::InTurn, ..MazeSearch::right(facts) };
            programs(facts, [MazeProgram::searching(search)])
        },
    },
    MazeMistake {
        id: "no-source-mishandled",
        summary: "Takes a board with no start to need no moves.",
        hint: "Look for unreached goals after any search: with no start, nothing is reached.",
        models: |facts| {
            require(*facts.start_count().start() == 0, "there is always a start")?;
            let has_no_start = |case: &ModelCase| {
                *case.truth == Answer::NoPath
                    && case.instance.starts(&case.problem.rules).is_empty()
            };
            facts.may_have_no_path()?;
            Ok(vec![slips_on(facts, has_no_start, MazeOutcome::of(Answer::Cost(0)))])
        },
    },
    MazeMistake {
        id: "one-goal-only",
        summary: "Counts only the first or the last of the goals.",
        hint: "Test each cell's tile, not one pair of coordinates: there may be several goals.",
        models: |facts| {
            several_goals(facts)?;
            let choices: [fn(&mut Graph); 2] = [
                |graph| graph.goal_cells = open(graph, graph.goals()).take(1).collect(),
                |graph| graph.goal_cells = open(graph, graph.goals()).rev().take(1).collect(),
            ];
            programs(
                facts,
                choices.map(|prepare| MazeProgram { prepare, ..MazeProgram::right(facts) }),
            )
        },
    },
    MazeMistake {
        id: "goal-chosen-by-distance",
        summary: "Heads for the goal that looks nearest, as if there were no walls.",
        hint: "Stop at the first goal that the search reaches: another may be nearer by the way \
               that has to be walked.",
        models: |facts| {
            several_goals(facts)?;
            require(*facts.start_count().end() == 1, "there may be several starts")?;
            let prepare = |graph: &mut Graph| {
                let Some(&start) = graph.start_cells.first() else { return };
                let goals = open(graph, graph.goals());
                let nearest = goals.min_by_key(|&goal| distance(graph, start, goal));
                graph.goal_cells = nearest.into_iter().collect();
            };
            programs(facts, [MazeProgram { prepare, ..MazeProgram::right(facts) }])
        },
    },
];

fn several_starts(facts: &MazeFacts) -> Result<(), String> {
    require(*facts.start_count().end() > 1, "there is only one start")
}

fn several_goals(facts: &MazeFacts) -> Result<(), String> {
    facts.nearest_goal()?;
    require(*facts.goal_count().end() > 1, "there is only one goal")
}

fn with_start_unmarked(facts: &MazeFacts, stop: MazeStop) -> MazeProgram {
    MazeProgram::searching(MazeSearch {
        seeding: Seeding::Unmarked,
        stop,
        ..MazeSearch::right(facts)
    })
}

fn open(graph: &Graph, cells: &[usize]) -> impl DoubleEndedIterator<Item = usize> {
    cells.iter().copied().filter(|&cell| !graph.is_closed(cell))
}

fn starts_on_goal(case: &ModelCase) -> bool {
    let mut starts = case.instance.starts(&case.problem.rules);
    starts.sort_unstable();
    case.instance.goals(&case.problem.rules).iter().any(|goal| starts.binary_search(goal).is_ok())
}

/// Puts `ground` on those of the `cells` that are closed.
fn clear(reading: &mut Misreading, cells: Vec<usize>, ground: Symbol) {
    for cell in cells {
        if reading.rules.legend.is_closed(reading.instance.cells[cell]) {
            reading.instance.cells[cell] = ground;
        }
    }
}
