//! Number types, infinities, and the room in queues and on the stack.

use super::any_of;
use crate::maze::mistakes::facts::MazeFacts;
use crate::maze::mistakes::model::ModelCase;
use crate::maze::mistakes::programs::MazeProgram;
use crate::maze::mistakes::programs::search::MazeSearch;
use crate::maze::mistakes::{MazeMistake, MazeModel, MazeOutcome};
use crate::maze::{Answer, AnswerKind, Extent, TableEntry};
use crate::mistakes::{POPULAR_INFINITIES, require};

/// A wrong answer below this is not suspected of being its author's infinity.
const SMALLEST_INFINITY: i64 = 20;

pub(super) const MISTAKES: &[MazeMistake] = &[
    MazeMistake {
        id: "integer-too-narrow",
        summary: "Keeps costs in a number type that is too small for them.",
        hint: "Work out the largest possible answer, and choose a type that holds it: a winding \
               path can visit half of the cells or more.",
        models: |facts| {
            facts.cost_matters()?;
            let types: [fn(i64) -> i64; 5] = [
                |cost| (cost as i8).into(),
                |cost| (cost as u8).into(),
                |cost| (cost as i16).into(),
                |cost| (cost as u16).into(),
                |cost| (cost as i32).into(),
            ];
            // A BFS only copies its costs. Any other search compares them, and is led astray.
            let only_copies = facts.even_step().is_some()
                && matches!(facts.kind(), AnswerKind::Least | AnswerKind::Table | AnswerKind::List)
                && facts.rules().spread.is_none()
                && facts.rules().question.cap.is_none();
            let largest = facts.largest_answer();
            let too_small = types.into_iter().filter(|narrow| narrow(largest) != largest);
            let models = too_small.map(|narrow| {
                misreports(facts, move |_, cost| {
                    (only_copies || narrow(cost) == cost).then(|| TableEntry::Cost(narrow(cost)))
                })
            });
            any_of(Ok(models.collect()), "every answer fits in a signed byte")
        },
    },
    MazeMistake {
        id: "infinity-too-small",
        summary: "Has a number for infinity that is below a real answer.",
        hint: "Work out the largest possible answer from the bounds, and go above it.",
        models: |facts| {
            facts.cost_matters()?;
            let own = facts.printed.filter(|&printed| printed >= SMALLEST_INFINITY);
            let infinities = POPULAR_INFINITIES.map(i64::from).into_iter().chain(own);
            let largest = facts.largest_answer();
            let too_small = infinities.filter(|&infinity| infinity < largest);
            let models = too_small.map(|infinity| below(facts, move |_| infinity));
            any_of(Ok(models.collect()), &format!("no answer is above {largest}"))
        },
    },
    MazeMistake {
        id: "infinity-from-size",
        summary: "Works out infinity from the board's size alone, so that real answers exceed it.",
        hint: "Use a constant far above any answer: steps may cost more than 1, and a walk may \
               pass a cell many times.",
        models: |facts| {
            facts.cost_matters()?;
            let exceeds = facts.rules().greatest_step() > 1 || facts.rules().keys.len() > 1;
            require(exceeds, "answers hardly exceed the number of cells")?;
            Ok(vec![below(facts, |extent| extent.cells() as i64 + 1)])
        },
    },
    MazeMistake {
        id: "queue-too-small",
        summary: "Has a hand-made queue with room for the board's rim, or for each cell once, \
                  though more entries go into it.",
        hint: "Give the queue room for every state: branching corridors, many starts and layers \
               of state all fill it.",
        models: |facts| {
            facts.even_steps()?;
            let Extent { layers, rows, cols } = facts.largest;
            let rim = 2 * layers * (rows + cols);
            let cells = facts.most_cells();
            let ring = (rim < cells).then_some(QueueRoom::AtOnce(rim));
            let array = facts.has_state().then_some(QueueRoom::InAll(cells));
            let models = ring.into_iter().chain(array).map(|room| with_queue(facts, room));
            any_of(Ok(models.collect()), "the rim is as large as the board")
        },
    },
    MazeMistake {
        id: "recursion-too-deep",
        summary: "Recurses along the path deeper than the language, or the limit that it was \
                  given, allows.",
        hint: "Use a loop: a path can visit half of the cells or more.",
        models: |facts| {
            let recurses = facts.kind().is_path() || facts.kind() == AnswerKind::YesOrNo;
            require(recurses, "a right solution has no use for recursion here")?;
            let longest = if facts.only_goes_forward() {
                facts.largest.rows + facts.largest.cols
            } else {
                facts.most_cells() / 2
            };
            let limits = [1_000, 10_000, 100_000].into_iter().filter(|&limit| limit < longest);
            let models = limits.map(|limit| with_stack(facts, limit));
            any_of(Ok(models.collect()), "paths are shorter than Python's limit of 1000 calls")
        },
    },
];

/// A solution that finds each true cost, and prints what `print` makes of it on a board of some
/// size. `None` cannot be predicted.
fn misreports(
    facts: &MazeFacts,
    print: impl Fn(Extent, i64) -> Option<TableEntry> + Send + Sync + 'static,
) -> MazeModel {
    let printed = move |case: &ModelCase| {
        let print = |cost| print(case.instance.extent, cost);
        let entry = |&entry: &TableEntry| match entry {
            TableEntry::Cost(cost) => print(cost),
            other => Some(other),
        };
        Some(match case.truth {
            Answer::Entries(entries) => {
                Answer::Entries(entries.iter().map(entry).collect::<Option<_>>()?)
            }
            Answer::Cost(cost) | Answer::Path { cost, .. } => match print(*cost)? {
                TableEntry::Cost(same) if same == *cost => case.truth.clone(),
                TableEntry::Cost(_) if case.problem.rules.question.kind.is_path() => return None,
                TableEntry::Cost(other) => Answer::Cost(other),
                _ => Answer::NoPath,
            },
            other => other.clone(),
        })
    };
    MazeModel::without_search(facts, move |case| {
        printed(case).map_or(MazeOutcome::Undefined, MazeOutcome::of)
    })
}

/// A solution that reaches only what costs less than its `infinity`.
fn below(facts: &MazeFacts, infinity: impl Fn(Extent) -> i64 + Send + Sync + 'static) -> MazeModel {
    let prints_infinity = facts.problem.guarantees.has_path;
    misreports(facts, move |extent, cost| {
        let infinity = infinity(extent);
        let is_found = cost < infinity || prints_infinity;
        Some(if is_found { TableEntry::Cost(cost.min(infinity)) } else { TableEntry::NoPath })
    })
}

/// How many entries a queue holds.
#[derive(Clone, Copy)]
enum QueueRoom {
    /// A ring.
    AtOnce(usize),
    /// An array whose places are not used again.
    InAll(usize),
}

fn with_queue(facts: &MazeFacts, room: QueueRoom) -> MazeModel {
    let search = MazeSearch::right(facts);
    MazeModel::new(facts, move |case, _| {
        let (QueueRoom::AtOnce(places) | QueueRoom::InAll(places)) = room;
        let Some(graph) = case.graph().filter(|graph| graph.space.len() > places) else {
            return Some(case.right());
        };
        let mut pops = 0;
        let fits = search.run(&graph, |popped| {
            pops += 1;
            let taken = match room {
                QueueRoom::AtOnce(_) => popped.waiting + 1,
                QueueRoom::InAll(_) => popped.waiting + pops,
            };
            (taken <= places).then_some(())
        });
        Some(fits.map_or(MazeOutcome::Undefined, |_| case.right()))
    })
}

/// A solution that is right, unless a best path takes more than `limit` calls.
fn with_stack(facts: &MazeFacts, limit: usize) -> MazeModel {
    let keeping_path = MazeProgram::misreading(facts, |reading| {
        reading.rules.question.kind = AnswerKind::ShortestPath;
    });
    let program = keeping_path.only_where(move |case| case.instance.cells.len() > limit);
    MazeModel::new(facts, move |case, _| {
        program.run_with(case, |graph| {
            let calls = match case.truth {
                Answer::Path { cells, .. } => cells.len(),
                Answer::Yes => program.search.run(graph, |_| Some(()))?.path.len(),
                _ => 0,
            };
            Some(if calls > limit { MazeOutcome::Undefined } else { case.right() })
        })
    })
}
