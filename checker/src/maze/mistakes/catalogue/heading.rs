//! The heading: what turns cost, how long runs are, and what the labels keep of both.

use super::{
    EqualCost, any_of, cheapest_first, forgetting, improving, misreads, programs, remembering,
    tie_breaks,
};
use crate::maze::mistakes::MazeMistake;
use crate::maze::mistakes::facts::MazeFacts;
use crate::maze::mistakes::programs::MazeProgram;
use crate::maze::mistakes::programs::search::{MarkRule, MazeSearch};
use crate::maze::{FirstHeading, Graph, Offset, Place, State, Turning};
use crate::mistakes::require;

pub(super) const MISTAKES: &[MazeMistake] = &[
    MazeMistake {
        id: "visited-forgets-heading",
        summary: "Lets only one arrival at a cell decide what lies beyond it, whatever its \
                  heading.",
        hint: "Keep a cost for each cell and each heading, and let a cheaper arrival replace it: \
               one that costs the same or more can face the better way.",
        models: |facts| {
            turning(facts)?;
            let mut variants = forgetting(facts, without_heading);
            // The first arrival marks every way on from its cell, so the heading is as good as lost.
            if facts.turns_cost() {
                let marking_on_push = cheapest_first(facts, MarkRule::OnPush).into_iter();
                variants.extend(marking_on_push.flat_map(|search| tie_breaks(facts, search)));
            }
            programs(facts, variants)
        },
    },
    MazeMistake {
        id: "one-cost-with-ties",
        summary: "Keeps one cost a cell for all headings, and goes on only from arrivals that \
                  equal or better it.",
        hint: "Keep a cost for each cell and each heading: an arrival that costs more can still \
               save a turn.",
        models: |facts| {
            turning(facts)?;
            let tiles = facts.tiles().iter();
            let dearest_turn = tiles.map(|tile| tile.turns.turn.unwrap_or(u32::MAX)).max();
            let can_pay_off = dearest_turn > Some(1) || has_runs(facts);
            require(can_pay_off, "an arrival that costs more has paid as much as a turn")?;
            let searches = improving(facts, EqualCost::Queued);
            programs(facts, remembering(facts, searches, without_heading))
        },
    },
    MazeMistake {
        id: "first-heading-fixed",
        summary: "Begins with one fixed heading, which is not what the rules give it.",
        hint: "Check how the walk may begin. Where any heading will do, queue the start once for \
               each.",
        models: |facts| {
            let first = &turning(facts)?.first;
            let can_leave = |by: &Offset| {
                facts.rules().starts != Place::TopLeft || (by.rows >= 0 && by.cols >= 0)
            };
            let headings = facts.offsets().map(Offset::direction).filter(can_leave);
            let wrong = headings.filter(|&heading| *first != FirstHeading::Fixed(heading));
            let facing = wrong.map(|heading| {
                MazeProgram::misreading(facts, move |reading| {
                    if let Some(turning) = &mut reading.rules.turning {
                        turning.first = FirstHeading::Fixed(heading);
                    }
                })
            });
            any_of(programs(facts, facing), "there is only one heading to begin with")
        },
    },
    MazeMistake {
        id: "first-move-turns",
        summary: "Charges the first move as a turn.",
        hint: "Let the first move go any way for free: the walker has no heading before it.",
        models: |facts| {
            require(turning(facts)?.first == FirstHeading::Any, "the first heading is given")?;
            facts.cost_matters()?;
            require(facts.turns_cost(), "turns cost nothing")?;
            let program = MazeProgram::stepping(facts, |graph, from, index| {
                let mut next = graph.step(from, index).ok()?;
                if from.state.heading == 0 {
                    let symbol = graph.instance.cells[from.state.cell as usize];
                    next.cost += u64::from(graph.rules.legend.tile(symbol)?.turns.turn?);
                }
                Some(next)
            });
            programs(facts, [program])
        },
    },
    MazeMistake {
        id: "turn-replaces-move",
        summary: "Pays for the turn in a step that turns, but not for the move.",
        hint: "Add a turn's cost on top of the move's.",
        models: |facts| {
            turning(facts)?;
            facts.cost_matters()?;
            let paid = facts.even_move().unwrap_or(0);
            let is_dearer = facts.tiles().iter().any(|tile| tile.turns.turn > Some(paid));
            require(paid > 0 && is_dearer, "moves are free, or cost as much as turns")?;
            misreads(facts, move |reading| {
                reading.change_tiles(|tile| {
                    tile.turns.turn = tile.turns.turn.map(|turn| turn.saturating_sub(paid));
                });
            })
        },
    },
    MazeMistake {
        id: "visited-forgets-run",
        summary: "Keeps the heading in a state, but not how long the walker has gone straight.",
        hint: "Make the length of the run part of the state: it decides what may come next.",
        models: |facts| {
            require(has_runs(facts), "a straight run may have any length")?;
            programs(facts, forgetting(facts, |_, state| State { run: 0, ..state }))
        },
    },
    MazeMistake {
        id: "run-off-by-one",
        summary: "Is off by one in the least or the greatest straight run.",
        hint: "Count the move that turns as the first of the new run.",
        models: |facts| {
            require(has_runs(facts), "a straight run may have any length")?;
            let right = turning(facts)?;
            let mut wrong = Vec::new();
            for by in [-1, 1] {
                if let Some(longest) = right.longest_run {
                    let longest_run = Some(longest.saturating_add_signed(by));
                    wrong.push(Turning { longest_run, ..right.clone() });
                }
                if right.least_run > 1 {
                    let least_run = right.least_run.saturating_add_signed(by);
                    wrong.push(Turning { least_run, ..right.clone() });
                }
            }
            let misreading = |turning: Turning| {
                MazeProgram::misreading(facts, move |reading| {
                    reading.rules.turning = Some(turning.clone());
                })
            };
            programs(facts, wrong.into_iter().map(misreading))
        },
    },
    MazeMistake {
        id: "short-last-run",
        summary: "Lets the walk end on a run that is shorter than the least.",
        hint: "Test the run at the goal: the least holds for the last one too.",
        models: |facts| {
            require(turning(facts)?.least_run > 1, "a run may be as short as one move")?;
            let may_end = |graph: &Graph, state| graph.may_end(State { run: 0, ..state });
            let search = MazeSearch { may_end, ..MazeSearch::right(facts) };
            programs(facts, [MazeProgram::searching(search)])
        },
    },
];

fn turning(facts: &MazeFacts) -> Result<&Turning, String> {
    facts.rules().turning.as_ref().ok_or_else(|| "the heading does not matter".to_owned())
}

fn has_runs(facts: &MazeFacts) -> bool {
    turning(facts).is_ok_and(|turning| turning.least_run > 1 || turning.longest_run.is_some())
}

fn without_heading(_: &Graph, state: State) -> State {
    State { heading: 0, run: 0, ..state }
}
