//! The table of moves, and what a move may pass.

use super::{any_of, misreads, programs};
use crate::maze::mistakes::facts::MazeFacts;
use crate::maze::mistakes::programs::MazeProgram;
use crate::maze::mistakes::programs::orders::{DOWN, LEFT, RIGHT, SIDES, UP};
use crate::maze::mistakes::{MazeMistake, MazeModels};
use crate::maze::{Extent, Graph, MazeRules, Move, Offset, Position};
use crate::mistakes::require;

const DIAGONALS: [Offset; 4] =
    [Offset::new(0, -1, -1), Offset::new(0, -1, 1), Offset::new(0, 1, -1), Offset::new(0, 1, 1)];

pub(super) const MISTAKES: &[MazeMistake] = &[
    MazeMistake {
        id: "right-down-only",
        summary: "Considers only paths that go right and down.",
        hint: "Search in all four directions: the best path may go up or left. A table filled \
               once misses it, and so may a plain queue that stops at the goal.",
        models: |facts| {
            require(facts.has_move(UP) && facts.has_move(LEFT), "no moves go both up and left")?;
            require(facts.is_corner_to_corner(), "the goal need not lie to the right and below")?;
            keeping(facts, |by| by.rows >= 0 && by.cols >= 0)
        },
    },
    MazeMistake {
        id: "never-up",
        summary: "Never moves up.",
        hint: "Make all four moves. One is easily lost in the table of directions, the loop over \
               it or the bounds test.",
        models: |facts| {
            require(is_only_way(facts, UP), "going up is not one single move here")?;
            keeping(facts, |by| by != UP)
        },
    },
    MazeMistake {
        id: "never-left",
        summary: "Never moves left.",
        hint: "Make all four moves. One is easily lost in the table of directions, the loop over \
               it or the bounds test.",
        models: |facts| {
            require(is_only_way(facts, LEFT), "going left is not one single move here")?;
            keeping(facts, |by| by != LEFT)
        },
    },
    MazeMistake {
        id: "move-missing",
        summary: "Never makes one of the moves.",
        hint: "Check the table of moves for an entry that is left out or written twice, and the \
               bound of the loop over it.",
        models: |facts| {
            let has_own_entry = |by: Offset| {
                let never_arrives = facts.is_corner_to_corner() && is_only_way(facts, by);
                never_arrives || ([UP, LEFT].contains(&by) && is_only_way(facts, by))
            };
            let missing = facts.offsets().enumerate().filter(|&(_, by)| !has_own_entry(by));
            let without = missing.map(|(index, _)| {
                MazeProgram::misreading(facts, move |reading| {
                    reading.change_moves(|moves| {
                        moves.remove(index);
                    });
                })
            });
            any_of(programs(facts, without), "other entries cover the loss of each move")
        },
    },
    MazeMistake {
        id: "move-mistyped",
        summary: "Has a wrong number in one of the moves, which leads where no move does.",
        hint: "Write the table out as pairs, and check each against the statement.",
        models: |facts| {
            let slips = facts.offsets().enumerate().flat_map(|(index, by)| {
                let wrong = mistypings(by).into_iter().filter(|&wrong| !facts.has_move(wrong));
                wrong.map(move |wrong| {
                    MazeProgram::misreading(facts, move |reading| {
                        reading.change_moves(|moves| moves[index].offset = wrong);
                    })
                })
            });
            any_of(programs(facts, slips), "a slip in one move gives another of the moves")
        },
    },
    MazeMistake {
        id: "diagonal-moves",
        summary: "Also moves diagonally.",
        hint: "Keep to the cells that share a side. One index for another, in the tables of \
               directions, can make a diagonal too.",
        models: |facts| {
            require(!DIAGONALS.iter().any(|&by| facts.has_move(by)), "diagonal moves are legal")?;
            let side = facts.rules().moves.iter().find(|step| SIDES.contains(&step.offset));
            let side = *side.ok_or("no move leads to a side")?;
            let between_sides = |by: &Offset| {
                facts.has_move(Offset::new(0, by.rows, 0))
                    && facts.has_move(Offset::new(0, 0, by.cols))
            };
            let diagonals = DIAGONALS.into_iter().filter(between_sides);
            let added: Vec<Move> = diagonals.map(|offset| Move { offset, ..side }).collect();
            require(!added.is_empty(), "all moves lie on one line")?;
            misreads(facts, move |reading| reading.change_moves(|moves| moves.extend(&added)))
        },
    },
    MazeMistake {
        id: "no-diagonals",
        summary: "Moves only to the sides, where it may also move diagonally.",
        hint: "Add the cells that share a corner: they are neighbours too.",
        models: |facts| {
            let is_free_diagonal = |step: &Move| DIAGONALS.contains(&step.offset) && !step.spends;
            let diagonals = facts.rules().moves.iter().filter(|step| is_free_diagonal(step));
            require(diagonals.count() > 1, "there are not several diagonal moves")?;
            require(SIDES.iter().any(|&by| facts.has_move(by)), "no move leads to a side")?;
            keeping(facts, |by| !DIAGONALS.contains(&by))
        },
    },
    MazeMistake {
        id: "moves-both-ways",
        summary: "Also makes each move backwards, which the rules do not allow.",
        hint: "Use only the moves that the statement lists.",
        models: |facts| {
            let moves = facts.rules().moves.iter();
            let back = moves.map(|&step| Move { offset: step.offset.reversed(), ..step });
            let added: Vec<Move> = back.filter(|step| !facts.has_move(step.offset)).collect();
            require(!added.is_empty(), "each move can be made backwards")?;
            let in_all = facts.rules().moves.len() + added.len();
            require(in_all <= MazeRules::MAX_MOVES, "there would be too many moves")?;
            misreads(facts, move |reading| reading.change_moves(|moves| moves.extend(&added)))
        },
    },
    MazeMistake {
        id: "no-squeezing",
        summary: "Refuses a diagonal move that passes a wall's corner, or between two walls.",
        hint: "Test only the cell that a move lands on.",
        models: |facts| {
            require(DIAGONALS.iter().any(|&by| facts.has_move(by)), "no move is diagonal")?;
            require(facts.has_walls(), "there are no walls")?;
            let refusing = |walls: usize| {
                MazeProgram::filtering(facts, move |graph, from, to| {
                    let Some(by) = flat_offset(graph, from, to) else { return true };
                    let beside = [Offset::new(0, by.rows, 0), Offset::new(0, 0, by.cols)];
                    let closed = beside.into_iter().filter(|&by| is_closed_at(graph, from, by));
                    !DIAGONALS.contains(&by) || closed.count() < walls
                })
            };
            programs(facts, [2, 1].map(refusing))
        },
    },
    MazeMistake {
        id: "jumps-blocked",
        summary: "Refuses a long move when a wall lies on the way.",
        hint: "Test only the cell that a long move lands on: it jumps.",
        models: |facts| {
            require(facts.offsets().any(is_long), "every move leads to a neighbour")?;
            require(facts.has_walls(), "there are no walls")?;
            let program = MazeProgram::filtering(facts, |graph, from, to| {
                let long = flat_offset(graph, from, to).filter(|&by| is_long(by));
                long.is_none_or(|by| !is_closed_at(graph, from, first_leg(by)))
            });
            programs(facts, [program])
        },
    },
    MazeMistake {
        id: "layers-unjoined",
        summary: "Never moves from one layer to another.",
        hint: "Add a cell's neighbours in the layers above and below it.",
        models: |facts| {
            layered(facts)?;
            keeping(facts, |by| by.layers == 0)
        },
    },
    MazeMistake {
        id: "layers-as-rows",
        summary: "Stacks the layers into one tall board, so that the last row of one touches the \
                  first row of the next.",
        hint: "Keep the layer as a coordinate of its own, and test each coordinate's bounds.",
        models: |facts| {
            layered(facts)?;
            let stacked = |keeps_layer_moves: bool| {
                MazeProgram::misreading(facts, move |reading| {
                    let Extent { layers, rows, cols } = reading.instance.extent;
                    reading.list_ends();
                    reading.instance.extent = Extent::new(1, layers * rows, cols);
                    reading.change_moves(|moves| {
                        moves.retain(|step| keeps_layer_moves || step.offset.layers == 0);
                        for Move { offset: by, .. } in moves {
                            let down = by.layers.saturating_mul(rows as i32);
                            *by = Offset::new(0, down.saturating_add(by.rows), by.cols);
                        }
                    });
                })
            };
            programs(facts, [true, false].map(stacked))
        },
    },
];

/// A solution that has only some of the moves.
fn keeping(facts: &MazeFacts, keeps: fn(Offset) -> bool) -> MazeModels {
    misreads(facts, move |reading| {
        reading.change_moves(|moves| moves.retain(|step| keeps(step.offset)));
    })
}

/// Whether `way` is a move to a side, and no other free move leads at all in its direction.
fn is_only_way(facts: &MazeFacts, way: Offset) -> bool {
    let leads = |step: &&Move| {
        let by = step.offset;
        !step.spends && by.rows * way.rows + by.cols * way.cols > 0
    };
    let leading = facts.rules().moves.iter().filter(leads).map(|step| step.offset);
    let spending_helps = [DOWN, RIGHT].contains(&way) && facts.offsets().any(is_long);
    SIDES.contains(&way) && leading.eq([way]) && !spending_helps
}

/// The offsets in which one number of a flat move has the size of the other.
fn mistypings(by: Offset) -> Vec<Offset> {
    let like = |own: i32, other: i32| match own {
        0 => vec![other.abs(), -other.abs()],
        _ => vec![own.signum() * other.abs()],
    };
    let rows = like(by.rows, by.cols).into_iter().map(|rows| Offset { rows, ..by });
    let cols = like(by.cols, by.rows).into_iter().map(|cols| Offset { cols, ..by });
    rows.chain(cols).filter(|wrong| wrong.rows != 0 && wrong.cols != 0).collect()
}

fn is_long(by: Offset) -> bool {
    by.layers == 0 && by.rows.abs().max(by.cols.abs()) > 1
}

/// The first step of a long move, along its longer side.
fn first_leg(by: Offset) -> Offset {
    let along = |own: i32, other: i32| if own.abs() >= other.abs() { own.signum() } else { 0 };
    Offset::new(0, along(by.rows, by.cols), along(by.cols, by.rows))
}

/// The offset between two cells of one layer.
fn flat_offset(graph: &Graph, from: usize, to: usize) -> Option<Offset> {
    let Position { layer, row, col } = graph.instance.extent.position(from);
    let to = graph.instance.extent.position(to);
    let offset = Offset::new(0, to.row as i32 - row as i32, to.col as i32 - col as i32);
    (to.layer == layer).then_some(offset)
}

fn is_closed_at(graph: &Graph, cell: usize, by: Offset) -> bool {
    graph.instance.extent.shift(cell, by).is_some_and(|other| graph.is_closed(other))
}

fn layered(facts: &MazeFacts) -> Result<(), String> {
    let has_layer_moves = facts.offsets().any(|by| by.layers != 0);
    require(facts.largest.layers > 1 && has_layer_moves, "no move leads to another layer")
}
