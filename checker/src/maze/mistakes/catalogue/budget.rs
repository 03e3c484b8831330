//! The budget: how much of it there is, and what the visited marks keep of it.

use super::{any_of, forgetting, misreads, programs, tie_breaks};
use crate::maze::mistakes::facts::MazeFacts;
use crate::maze::mistakes::model::ModelCase;
use crate::maze::mistakes::programs::MazeProgram;
use crate::maze::mistakes::programs::search::{MarkRule, MazeSearch};
use crate::maze::mistakes::{MazeMistake, MazeModel, MazeOutcome};
use crate::maze::{Graph, State, TileKind};
use crate::mistakes::require;

pub(super) const MISTAKES: &[MazeMistake] = &[
    MazeMistake {
        id: "visited-forgets-budget",
        summary: "Visits a cell only once, whatever is left of the budget.",
        hint: "Keep a mark for each cell and each amount spent, and set the one for the amount \
               after the step: a later arrival with more budget left can be the better one.",
        models: |facts| {
            at_least(facts, 1)?;
            let mut variants = forgetting(facts, |_, state| State { spent: 0, ..state });
            // Jumps that mark the layer which they leave shut out the walkers behind them just so.
            if moves_spend(facts) && facts.even_step().is_some() {
                for checks_old in [false, true] {
                    variants.extend(marking_by(facts, MarkRule::OnPushInOldLayer { checks_old }));
                }
            }
            programs(facts, variants)
        },
    },
    MazeMistake {
        id: "budget-as-flag",
        summary: "Keeps in its visited marks only whether any of the budget is spent, not how \
                  much.",
        hint: "Keep a mark for each amount spent, from 0 to the whole budget.",
        models: |facts| {
            at_least(facts, 2)?;
            let flag = |_: &Graph, state: State| State { spent: state.spent.min(1), ..state };
            programs(facts, forgetting(facts, flag))
        },
    },
    MazeMistake {
        id: "wrong-layer-marked",
        summary: "Marks the cell of a step that spends under the amount spent before it.",
        hint: "Check, mark and queue one and the same state: the one after the step.",
        models: |facts| {
            at_least(facts, 2)?;
            facts.even_steps()?;
            require(!moves_spend(facts), "that is `visited-forgets-budget` here")?;
            programs(facts, marking_by(facts, MarkRule::OnPushInOldLayer { checks_old: false }))
        },
    },
    MazeMistake {
        id: "budget-one-more",
        summary: "Spends one unit more than the budget.",
        hint: "Spend a unit only while the amount spent is below the budget: < and not <=.",
        models: |facts| {
            facts.budgets()?;
            misreads(facts, |reading| reading.change_budget(|budget| budget + 1))
        },
    },
    MazeMistake {
        id: "budget-one-less",
        summary: "Never spends the last unit of the budget.",
        hint: "Allow every amount from 0 to the whole budget, both included.",
        models: |facts| {
            at_least(facts, 2)?;
            misreads(facts, |reading| reading.change_budget(|budget| budget - 1))
        },
    },
    MazeMistake {
        id: "budget-unused",
        summary: "Never spends any of the budget.",
        hint: "Check that the steps that spend are tried, and that nothing then refuses the \
               states that they lead to.",
        models: |facts| {
            at_least(facts, 1)?;
            misreads(facts, |reading| reading.change_budget(|_| 0))
        },
    },
    MazeMistake {
        id: "budget-of-one",
        summary: "Spends at most one unit, whatever the budget.",
        hint: "Count the units that are spent, and compare the count with the budget.",
        models: |facts| {
            at_least(facts, 3)?;
            misreads(facts, |reading| reading.change_budget(|budget| budget.min(1)))
        },
    },
    MazeMistake {
        id: "budget-unlimited",
        summary: "Never runs out of budget.",
        hint: "Carry the amount spent in each entry of the queue, add to it with each step that \
               spends, and compare it with the budget.",
        models: |facts| {
            facts.budgets()?;
            misreads(facts, |reading| {
                reading.rules.budget = None;
                reading.rules.moves.iter_mut().for_each(|step| step.spends = false);
                reading.change_tiles(|tile| {
                    if std::mem::take(&mut tile.spends) {
                        tile.kind = TileKind::Open;
                    }
                });
            })
        },
    },
    MazeMistake {
        id: "budget-all-spent",
        summary: "Counts only walks that spend the whole budget, as when only the last layer is \
                  read.",
        hint: "Take the best over every amount spent: none of the budget need be.",
        models: |facts| {
            at_least(facts, 1)?;
            let may_end =
                |graph: &Graph, state: State| state.spent == graph.budget && graph.may_end(state);
            let search = MazeSearch { may_end, ..MazeSearch::right(facts) };
            programs(facts, [MazeProgram::searching(search)])
        },
    },
    MazeMistake {
        id: "no-move-without-budget",
        summary: "Makes no move at all when the budget is 0, or once it is spent.",
        hint: "Keep the steps that spend nothing outside any test of the budget: they are always \
               allowed.",
        models: |facts| {
            let may_be_zero = facts.budgets()?.contains(&0);
            let once_spent = MazeProgram::stepping(facts, |graph, from, index| {
                graph.step(from, index).ok().filter(|_| from.state.spent < graph.budget)
            });
            let at_zero = once_spent.clone().only_where(|case| budget_of(case) == 0);
            // Where only tiles spend, stopping after the last unit is `budget-one-less`.
            let variants =
                [may_be_zero.then_some(at_zero), moves_spend(facts).then_some(once_spent)];
            any_of(programs(facts, variants.into_iter().flatten()), "the budget is never 0")
        },
    },
    MazeMistake {
        id: "budget-array-short",
        summary: "Has an array of states that is one layer short for the largest budget.",
        hint: "Give a budget of K its K + 1 layers, for the amounts from 0 to K.",
        models: |facts| {
            at_least(facts, 2)?;
            facts.even_steps()?;
            let largest = *facts.budgets()?.end();
            let is_largest = move |case: &ModelCase| budget_of(case) == largest;
            let search = MazeSearch { remembers: into_next_cell, ..MazeSearch::right(facts) };
            let unchecked = MazeProgram::searching(search).only_where(is_largest);
            let right = MazeProgram::searching(MazeSearch::right(facts)).only_where(is_largest);
            let checked = MazeModel::new(facts, move |case, _| {
                right.run_with(case, |graph| {
                    let fits = right.search.run(graph, |popped| {
                        (popped.visit.state.spent < graph.budget).then_some(())
                    });
                    Some(fits.map_or(MazeOutcome::Undefined, |_| case.right()))
                })
            });
            Ok(vec![unchecked.model(facts), checked])
        },
    },
];

/// Requires that the budget can be so large.
fn at_least(facts: &MazeFacts, units: i64) -> Result<(), String> {
    let most = *facts.budgets()?.end();
    require(most >= units, &format!("the budget is at most {most}"))
}

/// The searches that are right but for their `marking`.
fn marking_by(facts: &MazeFacts, marking: MarkRule) -> Vec<MazeProgram> {
    tie_breaks(facts, MazeSearch { marking, ..MazeSearch::right(facts) })
}

fn moves_spend(facts: &MazeFacts) -> bool {
    facts.rules().moves.iter().any(|step| step.spends)
}

fn budget_of(case: &ModelCase) -> i64 {
    case.problem.rules.budget.map_or(0, |budget| budget.of(case.instance))
}

/// In a C array with the layer as its last index, one layer too far is the next cell's first.
fn into_next_cell(graph: &Graph, state: State) -> State {
    let ends_row = (state.cell as usize + 1).is_multiple_of(graph.instance.extent.cols);
    if state.spent == graph.budget && !ends_row {
        State { cell: state.cell + 1, spent: 0, ..state }
    } else {
        state
    }
}
