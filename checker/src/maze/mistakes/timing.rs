//! The slow mistakes of a maze, with the models whose steps a real program's times are compared
//! with: those of the catalogue, and the other ways in which each is commonly written.

use std::collections::BTreeMap;

use super::facts::MazeFacts;
use super::programs::counts::queue_every_tie;
use super::programs::pop_steps;
use super::programs::search::MazeStop;
use super::{MazeMistake, MazeModel, catalogue};
use crate::maze::{Graph, MazeProblem, Move, Visit};
use crate::mistakes::StepCounter;
use crate::mistakes::timing::SlowSuspect;

/// With more moves than this, not every order of them is tried.
const MOST_MOVES_TO_PERMUTE: usize = 4;

/// Whether every step costs the same, so that a plain queue is all that the search needs.
pub fn has_even_steps(problem: &MazeProblem) -> bool {
    MazeFacts::of(problem).even_step().is_some()
}

/// Each slow mistake that a solution to `problem` can make, even if it is usually fast enough.
pub fn suspects(problem: &MazeProblem) -> Vec<SlowSuspect<MazeModel>> {
    let facts = &without_estimates(problem);
    let listed = catalogue::SLOW.iter().filter_map(|mistake| {
        let usual = (mistake.models)(facts).ok()?;
        let models = variants(mistake, facts, usual);
        Some(SlowSuspect { id: mistake.id, summary: mistake.summary, hint: mistake.hint, models })
    });
    let unmarked = SlowSuspect {
        id: "never-marks",
        summary: "Never marks a cell as visited, and so queues it once for every walk to it.",
        hint: "Keep a mark for each state, set it when the state is pushed, and push no state that \
               has it.",
        models: vec![MazeModel::counting(facts, queue_every_walk)],
    };
    listed.chain([unmarked]).collect()
}

fn without_estimates(problem: &MazeProblem) -> MazeFacts {
    MazeFacts { trusts_estimates: false, ..MazeFacts::of(problem) }
}

fn variants(mistake: &MazeMistake, facts: &MazeFacts, mut usual: Vec<MazeModel>) -> Vec<MazeModel> {
    match mistake.id {
        "mark-on-pop" => {
            usual.push(MazeModel::counting(facts, |graph, counter| {
                queue_every_tie(graph, |state| state, MazeStop::QueueEmpty, counter)
            }));
            usual
        }
        // The catalogue's model counts only some of the paths.
        "backtracking" => [Pruning::None, Pruning::AtBestAnswer]
            .map(|pruning| {
                MazeModel::counting(facts, move |graph, counter| {
                    walk_every_path(graph, pruning, counter)
                })
            })
            .into(),
        "recursive-relaxation" => {
            let in_order = |moves| {
                let mut problem = MazeProblem::clone(&facts.problem);
                problem.rules.moves = moves;
                (mistake.models)(&without_estimates(&problem)).unwrap_or_default()
            };
            orders(&facts.rules().moves).into_iter().flat_map(in_order).collect()
        }
        _ => usual,
    }
}

fn orders(moves: &[Move]) -> Vec<Vec<Move>> {
    if moves.len() > MOST_MOVES_TO_PERMUTE {
        return vec![moves.to_vec(), moves.iter().rev().cloned().collect()];
    }
    let Some((last, rest)) = moves.split_last() else { return vec![Vec::new()] };
    let mut all = Vec::new();
    for order in orders(rest) {
        for place in 0..=order.len() {
            all.push([&order[..place], std::slice::from_ref(last), &order[place..]].concat());
        }
    }
    all
}

fn has_arrived(graph: &Graph, visit: Visit) -> bool {
    !graph.rules.question.kind.asks_of_each_goal()
        && graph.goals().contains(&(visit.state.cell as usize))
        && graph.may_end(visit.state)
}

/// A search, cheapest first, that remembers nothing. The copies of an entry are kept as a count.
fn queue_every_walk(graph: &Graph, counter: &mut StepCounter) -> Option<()> {
    let key = |visit: Visit| (visit.cost, graph.space.index(visit.state));
    let mut waiting: BTreeMap<_, u64> = graph.starts().map(|start| (key(start), 1)).collect();
    while let Some(((cost, index), copies)) = waiting.pop_first() {
        let visit = Visit { state: graph.space.state(index), cost };
        if has_arrived(graph, visit) {
            break;
        }
        counter.spend(copies.saturating_mul(pop_steps(graph.rules)))?;
        graph.for_each_step(visit, |next| {
            let count = waiting.entry(key(next)).or_default();
            *count = count.saturating_add(copies);
        });
    }
    Some(())
}

/// When a recursive search gives up a path that could go on.
#[derive(Clone, Copy, PartialEq)]
enum Pruning {
    None,
    AtBestAnswer,
}

/// One call of a recursive search.
struct PathStep {
    visit: Visit,
    next_move: usize,
}

/// A recursive search that marks the states of its path, and takes each mark back.
fn walk_every_path(graph: &Graph, pruning: Pruning, counter: &mut StepCounter) -> Option<()> {
    let mut is_on_path = vec![false; graph.space.len()];
    let mut best = u64::MAX;
    for visit in graph.starts() {
        is_on_path[graph.space.index(visit.state)] = true;
        let mut path = vec![PathStep { visit, next_move: 0 }];
        while let Some(last) = path.last_mut() {
            if last.next_move == graph.rules.moves.len() {
                is_on_path[graph.space.index(last.visit.state)] = false;
                path.pop();
                continue;
            }
            last.next_move += 1;
            let Ok(visit) = graph.step(last.visit, last.next_move - 1) else { continue };
            let index = graph.space.index(visit.state);
            if is_on_path[index] || (pruning == Pruning::AtBestAnswer && visit.cost >= best) {
                continue;
            }
            counter.spend(pop_steps(graph.rules))?;
            if has_arrived(graph, visit) {
                best = best.min(visit.cost);
            } else {
                is_on_path[index] = true;
                path.push(PathStep { visit, next_move: 0 });
            }
        }
    }
    Some(())
}
