//! Wrong searches that keep more, or less, than a queue of states.

use std::collections::VecDeque;

use super::search::{MazeStop, Reached, UNREACHED, lower};
use super::{distance, pop_steps};
use crate::maze::{Graph, Position, Visit};
use crate::mistakes::StepCounter;

/// What a walk that never looks ahead wants of its next step.
#[derive(Clone, Copy)]
pub(crate) enum Greed {
    Cheapest,
    NearestToGoal,
}

/// Walks from the first start, by the best step to a state that it has not been in.
pub(crate) fn walk_greedily(graph: &Graph, greed: Greed) -> Reached {
    let mut reached = Reached::nothing(graph);
    let Some(&goal) = graph.goals().first() else { return reached };
    let mut is_visited = vec![false; graph.space.len()];
    let mut next = graph.starts().next();
    while let Some(here) = next {
        let cell = here.state.cell as usize;
        is_visited[graph.space.index(here.state)] = true;
        reached.path.push(cell);
        if cell == goal && graph.may_end(here.state) {
            reached.costs[cell] = here.cost;
            break;
        }
        let steps = (0..graph.rules.moves.len()).filter_map(|index| graph.step(here, index).ok());
        let new = steps.filter(|step| !is_visited[graph.space.index(step.state)]);
        next = new.min_by_key(|step| match greed {
            Greed::Cheapest => step.cost,
            Greed::NearestToGoal => distance(graph, step.state.cell as usize, goal),
        });
    }
    reached
}

/// An entry whose layer, row and column may be negative.
struct SignedVisit {
    visit: Visit,
    coordinates: [i32; 3],
}

/// A BFS in Python that tests only the upper bounds. It knows a goal that it pops by its
/// coordinates, and so not from the far side. `None` if an index is out of range even for Python,
/// or if time runs out.
pub(crate) fn search_with_negative_indices(
    graph: &Graph,
    stop: MazeStop,
    counter: &mut StepCounter,
) -> Option<Reached> {
    let extent = graph.instance.extent;
    let lengths = [extent.layers, extent.rows, extent.cols].map(|length| length as i32);
    let is_goal = graph.goal_flags();
    let mut reached = Reached::nothing(graph);
    let mut labels = vec![UNREACHED; graph.space.len()];
    let mut queue = VecDeque::new();
    for visit in graph.starts() {
        let Position { layer, row, col } = extent.position(visit.state.cell as usize);
        labels[graph.space.index(visit.state)] = visit.cost;
        queue.push_back(SignedVisit { visit, coordinates: [layer, row, col].map(|at| at as i32) });
    }
    while let Some(SignedVisit { visit, coordinates }) = queue.pop_front() {
        counter.spend(pop_steps(graph.rules))?;
        let cell = visit.state.cell as usize;
        let is_known = stop == MazeStop::QueueEmpty || coordinates.iter().all(|&at| at >= 0);
        if is_goal[cell] && is_known && graph.may_end(visit.state) {
            lower(&mut reached.costs[cell], visit.cost);
            if stop == MazeStop::GoalPopped {
                break;
            }
        }
        for (index, step) in graph.rules.moves.iter().enumerate() {
            let by = [step.offset.layers, step.offset.rows, step.offset.cols];
            let coordinates = [0, 1, 2].map(|axis| coordinates[axis].saturating_add(by[axis]));
            if (0..3).any(|axis| coordinates[axis] >= lengths[axis]) {
                continue;
            }
            if (0..3).any(|axis| coordinates[axis] < -lengths[axis]) {
                return None;
            }
            let [layer, row, col] =
                [0, 1, 2].map(|axis| coordinates[axis].rem_euclid(lengths[axis]) as usize);
            if let Some(visit) =
                graph.step_onto(visit, index, extent.cell(Position { layer, row, col }))
                && lower(&mut labels[graph.space.index(visit.state)], visit.cost)
            {
                queue.push_back(SignedVisit { visit, coordinates });
            }
        }
    }
    Some(reached)
}
