//! The board's edges, its sizes, and coordinates on it.

use super::{any_of, misreads, programs, slips_on};
use crate::maze::mistakes::facts::MazeFacts;
use crate::maze::mistakes::programs::MazeProgram;
use crate::maze::mistakes::programs::reading::Misreading;
use crate::maze::mistakes::programs::search::MazeStop;
use crate::maze::mistakes::programs::walks::search_with_negative_indices;
use crate::maze::mistakes::{MazeMistake, MazeModel, MazeOutcome};
use crate::maze::{AnswerKind, CellStyle, Extent, Place, Position, Tile};
use crate::mistakes::require;

pub(super) const MISTAKES: &[MazeMistake] = &[
    MazeMistake {
        id: "first-row-or-column-skipped",
        summary: "Never enters the first row, or never the first column.",
        hint: "Let index 0 in: the bounds test is >= 0.",
        models: |facts| {
            facts.open_border()?;
            let mut tests: Vec<BoundsTest> = vec![|at, _| at.row > 0, |at, _| at.col > 0];
            // From the corner, both together are `never-arrives`.
            if !facts.is_corner_to_corner() {
                tests.push(|at, _| at.row > 0 && at.col > 0);
            }
            programs(facts, tests.into_iter().map(|test| within(facts, test)))
        },
    },
    MazeMistake {
        id: "last-row-or-column-skipped",
        summary: "Never enters the last row, or never the last column.",
        hint: "Let them in: the bounds test is < n with indices from 0, and <= n with indices \
               from 1.",
        models: |facts| {
            facts.open_border()?;
            require(facts.rules().goals != Place::BottomRight, "that is `never-arrives` here")?;
            let tests: [BoundsTest; 3] = [
                |at, extent| at.row + 1 < extent.rows,
                |at, extent| at.col + 1 < extent.cols,
                |at, extent| at.row + 1 < extent.rows && at.col + 1 < extent.cols,
            ];
            programs(facts, tests.map(|test| within(facts, test)))
        },
    },
    MazeMistake {
        id: "never-arrives",
        summary: "Never reaches a goal, unless it begins on one.",
        hint: "Print each cell that the search takes on this input to standard error, and see \
               where it stops. Many slips end a search early, and the answers cannot tell them \
               apart.",
        models: |facts| misreads(facts, |reading| reading.rules.moves.clear()),
    },
    MazeMistake {
        id: "past-the-edge",
        summary: "Walks one cell outside the board, which it takes for open.",
        hint: "Test < n with indices from 0, and >= 1 with indices from 1.",
        models: |facts| {
            edge_is_passed(facts)?;
            require(!facts.only_goes_forward(), "no move leads back onto the board")?;
            let unread = facts.unread()?;
            let is_open = facts.rules().legend.tile(unread).is_some_and(Tile::can_be_entered);
            require(is_open, "the zeros outside the board are walls")?;
            let margins = [[1, 1], [1, 0], [0, 1]].map(|[below, beside]| {
                MazeProgram::misreading(facts, move |reading| {
                    let Extent { layers, rows, cols } = reading.instance.extent;
                    reading.enlarge(Extent::new(layers, rows + below, cols + beside), unread);
                })
            });
            programs(facts, margins)
        },
    },
    MazeMistake {
        id: "rows-wrap",
        summary: "Steps right from the end of a row onto the start of the next.",
        hint: "Check the column before stepping to index + 1 or index - 1. A column that is one \
               too large does the same in C's arrays.",
        models: |facts| {
            edge_is_passed(facts)?;
            let program = MazeProgram::stepping(facts, |graph, from, index| {
                let stride = graph.instance.extent.stride(graph.rules.moves[index].offset);
                let cell = (from.state.cell as usize).checked_add_signed(stride);
                graph.step_onto(from, index, cell.filter(|&to| to < graph.instance.cells.len())?)
            });
            programs(facts, [MazeProgram { shares_steps: true, ..program }])
        },
    },
    MazeMistake {
        id: "negative-index-wraps",
        summary: "Steps off the top or the left onto the far side, as index -1 does in Python.",
        hint: "Test 0 <= row and 0 <= column as well as the upper bounds.",
        models: |facts| {
            facts.open_border()?;
            require(facts.rules().goals != Place::Border, "the walk ends at the border")?;
            require(!facts.only_goes_forward(), "no move goes up or left")?;
            let right = MazeProgram::right(facts);
            let orders = if facts.is_diagnosing { right.in_each_order(facts) } else { vec![right] };
            let stops_early = facts.nearest_goal().and(facts.even_steps()).is_ok();
            let stops = [MazeStop::QueueEmpty].into_iter();
            let stops = stops.chain(stops_early.then_some(MazeStop::GoalPopped));
            let models = stops.flat_map(|stop| {
                orders.iter().cloned().map(move |program| {
                    MazeModel::new(facts, move |case, counter| {
                        program.run_with(case, |graph| {
                            Some(match search_with_negative_indices(graph, stop, counter) {
                                Some(reached) => program.outcome(case, graph, reached),
                                None => MazeOutcome::Undefined,
                            })
                        })
                    })
                })
            });
            Ok(models.collect())
        },
    },
    MazeMistake {
        id: "assumes-square",
        summary: "Mixes up the height and the width in its bounds test, which only squares \
                  forgive.",
        hint: "Compare the row with the number of rows, and the column with that of columns.",
        models: |facts| {
            oblong(facts)?;
            let sizes: [fn(Extent) -> Extent; 3] = [
                |extent| Extent { rows: extent.cols, cols: extent.rows, ..extent },
                |extent| Extent { cols: extent.rows, ..extent },
                |extent| Extent { rows: extent.cols, ..extent },
            ];
            sizes.into_iter().map(|bounds| bounded_by(facts, bounds)).collect()
        },
    },
    MazeMistake {
        id: "sizes-swapped",
        summary: "Reads the height as the width, and the width as the height.",
        hint: "Check the order in which the input gives the sizes.",
        models: |facts| {
            oblong(facts)?;
            let input = &facts.problem.input;
            let is_in_lines = matches!(input.cells, CellStyle::Spaced | CellStyle::Unspaced);
            require(is_in_lines && input.has_map(), "no map is read by its sizes")?;
            misreads(facts, |reading| {
                let extent = reading.instance.extent;
                let swapped = Extent { rows: extent.cols, cols: extent.rows, ..extent };
                reading.has_crashed =
                    swapped != extent && reading.rules.question.kind == AnswerKind::Table;
                move_given_ends(reading, swapped, Some);
            })
        },
    },
    MazeMistake {
        id: "array-too-small",
        summary: "Has an array that is too small for the largest board, often by one.",
        hint: "Size it from the bounds, with one more where indices start at 1.",
        models: |facts| {
            let Extent { layers, rows, cols } = facts.largest;
            let too_small = [
                Extent { layers: layers - 1, ..facts.largest },
                Extent { rows: rows - 1, ..facts.largest },
                Extent { cols: cols - 1, ..facts.largest },
            ];
            let holds = |array: Extent, board: Extent| {
                board.layers <= array.layers && board.rows <= array.rows && board.cols <= array.cols
            };
            let arrays = too_small.into_iter().filter(|&array| holds(array, facts.smallest));
            let models = arrays.map(|array| {
                slips_on(
                    facts,
                    move |case| !holds(array, case.instance.extent),
                    MazeOutcome::Undefined,
                )
            });
            any_of(Ok(models.collect()), "every board has the same size")
        },
    },
    MazeMistake {
        id: "coordinates-swapped",
        summary: "Reads the coordinates in the input with row and column swapped.",
        hint: "Check which of the two comes first, and which of them x and y stand for.",
        models: |facts| {
            given_ends(facts)?;
            let is_symmetric = !facts.problem.input.has_map()
                && facts.problem.guarantees.is_square
                && facts.offsets().all(|mut by| {
                    std::mem::swap(&mut by.rows, &mut by.cols);
                    facts.has_move(by)
                });
            require(!is_symmetric, "the board and the moves are the same either way round")?;
            misreads(facts, |reading| {
                let swap = |at: Position| Some(Position { row: at.col, col: at.row, ..at });
                move_given_ends(reading, reading.instance.extent, swap);
            })
        },
    },
    MazeMistake {
        id: "wrong-origin",
        summary: "Takes coordinates that count from 1 to count from 0, or the reverse.",
        hint: "Check the number of the first row and column, and convert once, when reading.",
        models: |facts| {
            given_ends(facts)?;
            let by = if facts.problem.input.origin == 0 { -1 } else { 1 };
            misreads(facts, move |reading| {
                move_given_ends(reading, reading.instance.extent, |at| {
                    let row = at.row.checked_add_signed(by)?;
                    Some(Position { row, col: at.col.checked_add_signed(by)?, ..at })
                });
            })
        },
    },
];

/// Whether a position is taken to be on a board.
type BoundsTest = fn(Position, Extent) -> bool;

fn within(facts: &MazeFacts, test: BoundsTest) -> MazeProgram {
    let program = MazeProgram::filtering(facts, move |graph, _, to| {
        test(graph.instance.extent.position(to), graph.instance.extent)
    });
    MazeProgram { shares_steps: true, ..program }
}

/// A solution with large arrays, which tests its steps against the wrong `bounds`.
fn bounded_by(facts: &MazeFacts, bounds: fn(Extent) -> Extent) -> Result<MazeModel, String> {
    let unread = facts.unread()?;
    let right = MazeProgram::right(facts);
    Ok(MazeModel::new(facts, move |case, counter| {
        let extent = case.instance.extent;
        let bounds = bounds(extent);
        let rows = extent.rows.max(bounds.rows);
        let array = Extent { rows, cols: extent.cols.max(bounds.cols), ..extent };
        let program = right.clone().in_array(array, bounds, unread);
        program.only_where(move |_| bounds != extent).run(case, counter)
    }))
}

/// Gives the board a new `extent`, and moves the ends that the input gives. One that lands outside
/// is a crash.
fn move_given_ends(
    reading: &mut Misreading,
    extent: Extent,
    moved: impl Fn(Position) -> Option<Position>,
) {
    let instance = &mut reading.instance;
    let before = std::mem::replace(&mut instance.extent, extent);
    for end in instance.given_starts.iter_mut().chain(&mut instance.given_goals) {
        match moved(before.position(*end)).filter(|&position| extent.holds(position)) {
            Some(position) => *end = extent.cell(position),
            None => reading.has_crashed = true,
        }
    }
}

/// Requires that something can step off the board before the walk ends.
fn edge_is_passed(facts: &MazeFacts) -> Result<(), String> {
    facts.open_border()?;
    let rules = facts.rules();
    require(rules.goals != Place::Border || rules.spread.is_some(), "the walk ends at the border")
}

fn oblong(facts: &MazeFacts) -> Result<(), String> {
    require(!facts.problem.guarantees.is_square, "every board is a square")
}

fn given_ends(facts: &MazeFacts) -> Result<(), String> {
    let rules = facts.rules();
    require([&rules.starts, &rules.goals].contains(&&Place::Given), "the input has no coordinates")
}
