//! Counts the work of slow searches, mostly without doing it. `None` means out of time.

use std::collections::{BTreeMap, VecDeque};
use std::mem::{replace, take};

use super::pop_steps;
use super::queue::{QueueOrder, Waiting};
use super::search::{MazeStop, UNREACHED, lower};
use crate::maze::graph::{Features, Specialised};
use crate::maze::{Graph, State, Visit};
use crate::mistakes::StepCounter;

/// How many bytes one step clears or moves.
pub(crate) const BYTES_IN_A_STEP: u64 = 32;
/// No stack holds more calls than this.
const MOST_CALLS: usize = 2_000_000;

/// A search, cheapest first, that queues a state again for each walk that ties with the best label
/// under what it `remembers`. The copies of an entry are handled as one, with their number.
pub(crate) fn queue_every_tie(
    graph: &Graph,
    remembers: fn(State) -> State,
    stop: MazeStop,
    counter: &mut StepCounter,
) -> Option<()> {
    let space = graph.space;
    let is_goal = goals_that_stop(graph, stop);
    let mut labels = vec![UNREACHED; space.len()];
    let mut labelled = 0;
    let mut waiting: BTreeMap<u64, BTreeMap<usize, u64>> = BTreeMap::new();
    for start in graph.starts() {
        lower(&mut labels[space.index(remembers(start.state))], start.cost);
        waiting.entry(start.cost).or_default().insert(space.index(start.state), 1);
    }
    let mut last_cost = UNREACHED;
    let mut free_rounds = 0;
    while let Some((cost, round)) = waiting.pop_first() {
        free_rounds = if cost == last_cost { free_rounds + 1 } else { 0 };
        last_cost = cost;
        // So many free steps in a row have come back to some state, and will for ever.
        if free_rounds > labelled * space.of_cell(0).len() {
            counter.spend(u64::MAX)?;
        }
        for (index, copies) in round {
            let state = space.state(index);
            if labels[space.index(remembers(state))] < cost {
                continue;
            }
            if is_goal[state.cell as usize] && graph.may_end(state) {
                return Some(());
            }
            counter.spend(copies.saturating_mul(pop_steps(graph.rules)))?;
            graph.for_each_step(Visit { state, cost }, |next| {
                let label = &mut labels[space.index(remembers(next.state))];
                labelled += usize::from(lower(label, next.cost));
                if *label == next.cost {
                    let round = waiting.entry(next.cost).or_default();
                    let count = round.entry(space.index(next.state)).or_default();
                    *count = count.saturating_add(copies);
                }
            });
        }
    }
    Some(())
}

/// A call of a recursive search.
struct RecursiveCall {
    visit: Visit,
    next_move: usize,
    /// The paths that begin here, as far as they are counted.
    paths: u64,
}

/// A recursive search that tries every path with no state twice. Only those are counted that never
/// step to a state which was open when a plain DFS got there, so this is a lower bound.
pub(crate) fn try_every_path(graph: &Graph, counter: &mut StepCounter) -> Option<()> {
    let is_goal = goals_that_stop(graph, MazeStop::GoalPopped);
    let steps = pop_steps(graph.rules);
    let mut is_entered = vec![false; graph.space.len()];
    // 0 while a state's call is open.
    let mut paths_from = vec![0_u32; graph.space.len()];
    for visit in graph.starts() {
        if replace(&mut is_entered[graph.space.index(visit.state)], true) {
            continue;
        }
        let mut calls = vec![RecursiveCall { visit, next_move: 0, paths: 1 }];
        while let Some(call) = calls.last_mut() {
            let state = call.visit.state;
            let has_arrived = is_goal[state.cell as usize] && graph.may_end(state);
            if has_arrived || call.next_move == graph.rules.moves.len() {
                let paths = take(&mut call.paths);
                paths_from[graph.space.index(state)] = paths.try_into().unwrap_or(u32::MAX);
                counter.spend(steps)?;
                calls.pop();
                if let Some(caller) = calls.last_mut() {
                    caller.paths += paths;
                }
                continue;
            }
            call.next_move += 1;
            let Ok(visit) = graph.step(call.visit, call.next_move - 1) else { continue };
            let index = graph.space.index(visit.state);
            if replace(&mut is_entered[index], true) {
                call.paths += u64::from(paths_from[index]);
                counter.spend(steps * u64::from(paths_from[index]))?;
            } else if calls.len() < MOST_CALLS {
                calls.push(RecursiveCall { visit, next_move: 0, paths: 1 });
            } else {
                counter.spend(u64::MAX)?;
            }
        }
    }
    Some(())
}

/// A recursive search that goes on from a state each time that its cost improves.
pub(crate) fn relax_depth_first(graph: &Graph, counter: &mut StepCounter) -> Option<()> {
    graph.specialise(Relaxation { graph, counter, order: QueueOrder::Newest })
}

/// A whole BFS from each start, with new marks. Starts that one of them meets are taken to reach
/// as much as it does.
pub(crate) fn search_afresh_from_each(graph: &Graph, counter: &mut StepCounter) -> Option<()> {
    let mut is_start = vec![false; graph.space.len()];
    graph.starts().for_each(|start| is_start[graph.space.index(start.state)] = true);
    let mut is_met = vec![false; graph.space.len()];
    for start in graph.starts() {
        counter.spend(graph.space.len() as u64 / BYTES_IN_A_STEP)?;
        let mut states = 0;
        let mut starts = 0;
        let mut queue = VecDeque::from([start]);
        if replace(&mut is_met[graph.space.index(start.state)], true) {
            continue;
        }
        while let Some(visit) = queue.pop_front() {
            states += 1;
            starts += u64::from(is_start[graph.space.index(visit.state)]);
            graph.for_each_step(visit, |next| {
                if !replace(&mut is_met[graph.space.index(next.state)], true) {
                    queue.push_back(next);
                }
            });
        }
        counter.spend(starts * states * pop_steps(graph.rules))?;
    }
    Some(())
}

/// A BFS from each start in turn, which goes on wherever it improves on those before.
pub(crate) fn improve_from_each(graph: &Graph, counter: &mut StepCounter) -> Option<()> {
    graph.specialise(Relaxation { graph, counter, order: QueueOrder::Oldest })
}

/// Searches from each start in turn over one table of costs. Nothing short of doing this work counts
/// it, so it is done quickly.
struct Relaxation<'a> {
    graph: &'a Graph<'a>,
    counter: &'a mut StepCounter,
    /// `Newest` is a recursion, which labels a state when it gets to it. A queue does so at the push.
    order: QueueOrder,
}

impl Specialised for Relaxation<'_> {
    type Output = Option<()>;

    fn run<F: Features>(self) -> Option<()> {
        let Self { graph, counter, order } = self;
        let space = graph.space;
        let steps = pop_steps(graph.rules);
        let recurses = order == QueueOrder::Newest;
        let mut labels = vec![UNREACHED; space.len()];
        let entry = |visit: Visit| Waiting {
            cost: visit.cost,
            state: space.index_under::<F>(visit.state) as u32,
            link: 0,
        };
        if !recurses {
            graph.starts().for_each(|start| labels[space.index(start.state)] = start.cost);
        }
        let mut queue = VecDeque::new();
        for start in graph.starts() {
            queue.push_back(entry(start));
            while let Some(next) = if recurses { queue.pop_back() } else { queue.pop_front() } {
                if recurses && !lower(&mut labels[next.state as usize], next.cost) {
                    continue;
                }
                let overflows = recurses && queue.len() > MOST_CALLS;
                counter.spend(if overflows { u64::MAX } else { steps })?;
                let state = space.state_under::<F>(next.state as usize);
                graph.steps::<F>(Visit { state, cost: next.cost }, |visit| {
                    let label = &mut labels[space.index_under::<F>(visit.state)];
                    if visit.cost < *label {
                        if !recurses {
                            *label = visit.cost;
                        }
                        queue.push_back(entry(visit));
                    }
                });
            }
        }
        Some(())
    }
}

/// For each cell, whether a search ends there.
fn goals_that_stop(graph: &Graph, stop: MazeStop) -> Vec<bool> {
    let stops = stop != MazeStop::QueueEmpty && !graph.rules.question.kind.asks_of_each_goal();
    if stops { graph.goal_flags() } else { vec![false; graph.instance.cells.len()] }
}
