//! The right search, with its result wrongly counted or reported.

use super::{misreads, programs, slips_on};
use crate::maze::mistakes::facts::MazeFacts;
use crate::maze::mistakes::model::ModelCase;
use crate::maze::mistakes::programs::MazeProgram;
use crate::maze::mistakes::programs::reading::Misreading;
use crate::maze::mistakes::{MazeMistake, MazeModel, MazeModels, MazeOutcome};
use crate::maze::{
    Amount, Answer, AnswerKind, Counting, EndTiles, Graph, Place, TableEntry, Tile, TileKind,
};
use crate::mistakes::require;

pub(super) const MISTAKES: &[MazeMistake] = &[
    MazeMistake {
        id: "cells-for-moves",
        summary: "Counts the start as a move, so that each cost is one move too high.",
        hint: "Start from 0, or take the start off at the end: a path of n cells has n - 1 moves. \
               Any other 1 that is added once gives the same answers.",
        models: |facts| {
            require(counting(facts)? == Counting::Moves, "moves are not what is counted")?;
            let paid = facts.even_move().filter(|&paid| paid > 0);
            adds(facts, paid.ok_or("moves are free, or differ in cost")?.into())
        },
    },
    MazeMistake {
        id: "moves-for-cells",
        summary: "Counts moves where cells are asked for, so that each cost is one too low.",
        hint: "Start from 1: the start is one of the path's cells. Any other 1 that is lost once \
               gives the same answers.",
        models: |facts| {
            require(counting(facts)? == Counting::Cells, "cells are not what is counted")?;
            adds(facts, -1)
        },
    },
    MazeMistake {
        id: "offset-forgotten",
        summary: "Leaves out what the statement adds to the path's cost, such as a last step out.",
        hint: "Work the example through by hand, up to the very end of the walk.",
        models: |facts| {
            let offset = facts.rules().question.offset;
            require(offset != 0, "nothing is added to the cost")?;
            let is_cell = counting(facts)? == Counting::Cells && offset == 1;
            require(!is_cell, "that is `moves-for-cells` here")?;
            adds(facts, -offset)
        },
    },
    MazeMistake {
        id: "start-dropped",
        summary: "Does not count the first cell.",
        hint: "Start the search with the first cell's value.",
        models: |facts| {
            require(counting(facts)? == Counting::Values, "the first cell has no value to count")?;
            end_may_cost(facts, &facts.rules().starts)?;
            misreads(facts, |reading| reading.rules.question.counting = Counting::ValuesAfterStart)
        },
    },
    MazeMistake {
        id: "start-twice",
        summary: "Counts the first cell once too often.",
        hint: "Compare what the search starts with, and what is added at the end, with the \
               statement.",
        models: |facts| {
            counting(facts)?;
            end_may_cost(facts, &facts.rules().starts)?;
            require(*facts.start_count().end() == 1, "there may be several starts")?;
            misreads(facts, |reading| {
                let starts = reading.instance.starts(&reading.rules);
                reading.rules.question.offset += value_of_first(reading, &starts);
            })
        },
    },
    MazeMistake {
        id: "goal-dropped",
        summary: "Does not count the last cell.",
        hint: "Pay for the cell that a step enters, not for the one that it leaves. Printing the \
               cost of the cell before the goal can give the same answers.",
        models: |facts| {
            counting(facts)?;
            end_may_cost(facts, &facts.rules().goals)?;
            facts.one_goal()?;
            misreads(facts, |reading| {
                let goals = reading.instance.goals(&reading.rules);
                reading.rules.question.offset -= value_of_first(reading, &goals);
            })
        },
    },
    MazeMistake {
        id: "walls-ignored",
        summary: "Walks through walls like open ground.",
        hint: "Check the test for a wall, and which cell it looks at. The character '1' is not \
               the number 1.",
        models: |facts| {
            let is_solid = |tile: &Tile| tile.kind == TileKind::Wall && !tile.can_be_entered();
            require(facts.tiles().iter().any(is_solid), "there is no wall that nothing opens")?;
            misreads(facts, move |reading| {
                reading.change_tiles(|tile| {
                    if is_solid(tile) {
                        tile.kind = TileKind::Open;
                    }
                });
            })
        },
    },
    MazeMistake {
        id: "no-path-unhandled",
        summary: "Prints its value for \"not reached\" where there is no path.",
        hint: "Test after the search whether the goal was reached, and print what the statement \
               asks for if it was not.",
        models: |facts| {
            facts.may_have_no_path()?;
            Ok(vec![slips_on(facts, |case| *case.truth == Answer::NoPath, MazeOutcome::Unset)])
        },
    },
    MazeMistake {
        id: "cut-off-ignored",
        summary: "Overlooks goals that it never reaches, and prints the farthest of the rest.",
        hint: "Look at every goal after the search: one that was not reached decides the answer.",
        models: |facts| {
            require(facts.kind() == AnswerKind::Farthest, "not every goal has to be reached")?;
            facts.may_have_no_path()?;
            let reached_only = MazeProgram::misreading(facts, |reading| {
                reading.rules.question.kind = AnswerKind::FarthestReached;
            });
            let report = |graph: &Graph, answer| match answer {
                Answer::NoPath => Answer::Cost(graph.rules.question.reported(0)),
                other => other,
            };
            let program = MazeProgram { report, ..reached_only };
            programs(facts, [program.only_where(|case| *case.truth == Answer::NoPath)])
        },
    },
    MazeMistake {
        id: "no-goal-mishandled",
        summary: "Goes wrong on a board with nothing to reach.",
        hint: "Check what the answer is before any step is made: there may be no goal at all.",
        models: |facts| {
            let is_farthest = facts.kind().is_farthest();
            require(is_farthest && *facts.goal_count().start() == 0, "there is always a goal")?;
            let outcomes = [MazeOutcome::of(Answer::NoPath), MazeOutcome::Unset];
            Ok(outcomes.map(|it| slips_on(facts, |case| *case.truth == Answer::NoGoal, it)).into())
        },
    },
    MazeMistake {
        id: "cut-off-cells-unmarked",
        summary: "Leaves the cells that it never reaches with the number that the table began \
                  with.",
        hint: "Give each open cell that was not reached the value for that, after the search.",
        models: |facts| {
            require(facts.kind().has_entries(), "the answer is no table and no list")?;
            require(!facts.problem.guarantees.has_path, "every cell is reached")?;
            let models = [0, 1].into_iter().chain(facts.printed).map(|initial| {
                rewrites(facts, move |_, entries, place| match entries[place] {
                    TableEntry::NoPath => TableEntry::Cost(initial),
                    entry => entry,
                })
            });
            Ok(models.collect())
        },
    },
    MazeMistake {
        id: "walls-as-cut-off",
        summary: "Prints walls, or those that it never touches, as cut-off cells.",
        hint: "Take a wall's value from the map, not from the search: it is the same wherever the \
               wall lies.",
        models: |facts| {
            let output = &facts.problem.output;
            let differ = output.wall.as_ref().is_some_and(|wall| *wall != output.no_path);
            require(
                facts.kind() == AnswerKind::Table && differ,
                "walls have no value of their own",
            )?;
            let models = [false, true].map(|marks_touched| {
                rewrites(facts, move |case, entries, cell| {
                    let moves = case.problem.rules.moves.iter();
                    let mut before = moves.filter_map(|step| {
                        case.instance.extent.shift(cell, step.offset.reversed())
                    });
                    let mut is_touched =
                        || before.any(|from| matches!(entries[from], TableEntry::Cost(_)));
                    match entries[cell] {
                        TableEntry::Wall if !(marks_touched && is_touched()) => TableEntry::NoPath,
                        entry => entry,
                    }
                })
            });
            Ok(models.into())
        },
    },
    MazeMistake {
        id: "cap-exclusive",
        summary: "Refuses a cost that equals the limit.",
        hint: "Allow the limit itself: <= and not <.",
        models: |facts| {
            let cap = cap(facts)?;
            misreads(facts, move |reading| {
                reading.rules.question.cap = Some(Amount::Fixed(cap.of(&reading.instance) - 1));
            })
        },
    },
    MazeMistake {
        id: "cap-ignored",
        summary: "Prints a cost above the limit like any other.",
        hint: "Compare the final cost with the limit, on each way that leads to an answer.",
        models: |facts| {
            cap(facts)?;
            misreads(facts, |reading| reading.rules.question.cap = None)
        },
    },
];

/// What a cost counts, if costs show.
fn counting(facts: &MazeFacts) -> Result<Counting, String> {
    facts.cost_matters().map(|()| facts.rules().question.counting)
}

fn cap(facts: &MazeFacts) -> Result<Amount, String> {
    facts.rules().question.cap.ok_or_else(|| "there is no limit on the cost".to_owned())
}

fn adds(facts: &MazeFacts, amount: i64) -> MazeModels {
    misreads(facts, move |reading| reading.rules.question.offset += amount)
}

/// Requires that the tile on an end can cost something.
fn end_may_cost(facts: &MazeFacts, end: &Place) -> Result<(), String> {
    let may_lie_there = |tile: &&Tile| match (end, facts.problem.guarantees.end_tiles) {
        (Place::Symbols(marks), _) => marks.iter().any(|mark| tile.symbols.contains(mark)),
        (Place::First(mark) | Place::Last(mark), _) => tile.symbols.contains(mark),
        (_, EndTiles::Exactly(symbol)) => {
            tile.symbols.contains(&symbol) && tile.cost_of(symbol) > 0
        }
        _ => true,
    };
    let costs = facts.tiles().iter().filter(may_lie_there).any(|tile| tile.greatest_cost() > 0);
    require(costs, "that cell costs nothing")
}

fn value_of_first(reading: &Misreading, cells: &[usize]) -> i64 {
    let Some(&cell) = cells.first() else { return 0 };
    let symbol = reading.instance.cells[cell];
    reading.rules.legend.tile(symbol).map_or(0, |tile| tile.cost_of(symbol).into())
}

/// A solution that finds the true entries, and prints what `entry` makes of each place among them.
fn rewrites(
    facts: &MazeFacts,
    entry: impl Fn(&ModelCase, &[TableEntry], usize) -> TableEntry + Send + Sync + 'static,
) -> MazeModel {
    MazeModel::without_search(facts, move |case| {
        let Answer::Entries(entries) = case.truth else { return case.right() };
        let printed = (0..entries.len()).map(|place| entry(case, entries, place));
        MazeOutcome::of(Answer::Entries(printed.collect()))
    })
}
