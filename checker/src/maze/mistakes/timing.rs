//! The slow mistakes of a maze, with the models whose steps a real program's times are compared
//! with: those of the catalogue, and the other ways in which each is commonly written.

use super::facts::MazeFacts;
use super::programs::counts::queue_every_tie;
use super::programs::orders::{SIDES, permutations};
use super::programs::search::MazeStop;
use super::programs::unmarked::{queue_every_walk, queue_every_walk_in_turn};
use super::programs::{has_arrived, pop_steps};
use super::{MazeMistake, MazeModel, catalogue};
use crate::maze::{Graph, MazeProblem, Visit};
use crate::mistakes::StepCounter;
use crate::mistakes::timing::SlowSuspect;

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
        models: unmarked_searches(facts),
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

/// A plain queue gets to the goal in the middle of its last and longest round, at a place that
/// depends on the order of the moves.
fn unmarked_searches(facts: &MazeFacts) -> Vec<MazeModel> {
    let mut models = vec![MazeModel::counting(facts, queue_every_walk)];
    if facts.even_step().is_some() {
        let moves: Vec<usize> = (0..facts.rules().moves.len()).collect();
        models.extend(orders(&moves).into_iter().map(|order| {
            MazeModel::counting(facts, move |graph, counter| {
                queue_every_walk_in_turn(graph, &order, counter)
            })
        }));
    }
    models
}

/// Every order of a few moves, and of many the given one and its reverse.
fn orders<T: Clone>(moves: &[T]) -> Vec<Vec<T>> {
    let mut orders = permutations(moves);
    if moves.len() > SIDES.len() {
        orders.push(moves.iter().rev().cloned().collect());
    }
    orders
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
