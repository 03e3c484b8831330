//! Searches that mark nothing, and so queue a state once for every walk to it. The copies of an
//! entry are kept as a count.

use std::collections::{BTreeMap, HashMap};

use super::{has_arrived, pop_steps};
use crate::maze::{Graph, Visit};
use crate::mistakes::StepCounter;

/// With a heap, cheapest first.
pub(crate) fn queue_every_walk(graph: &Graph, counter: &mut StepCounter) -> Option<()> {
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

/// The ends of some walks of one length, in the order in which a plain queue first holds each.
#[derive(Default)]
struct Round {
    ends: Vec<(Visit, u64)>,
    places: HashMap<(u64, usize), usize>,
}

impl Round {
    fn add(&mut self, graph: &Graph, visit: Visit, copies: u64) {
        let key = (visit.cost, graph.space.index(visit.state));
        let place = *self.places.entry(key).or_insert_with(|| {
            self.ends.push((visit, 0));
            self.ends.len() - 1
        });
        self.ends[place].1 = self.ends[place].1.saturating_add(copies);
    }

    fn next(&self, graph: &Graph, order: &[usize]) -> Self {
        let mut next = Self::default();
        for &(from, copies) in &self.ends {
            successors(graph, from, order).for_each(|to| next.add(graph, to, copies));
        }
        next
    }

    fn visits(&self) -> impl Iterator<Item = Visit> {
        self.ends.iter().map(|&(visit, _)| visit)
    }

    /// The steps of taking all of them from the queue.
    fn steps(&self, graph: &Graph) -> u64 {
        let walks = self.ends.iter().map(|&(_, copies)| copies).fold(0, u64::saturating_add);
        walks.saturating_mul(pop_steps(graph.rules))
    }
}

fn successors(graph: &Graph, from: Visit, order: &[usize]) -> impl Iterator<Item = Visit> {
    order.iter().filter_map(move |&index| graph.step(from, index).ok())
}

/// With a plain queue, trying the moves at these places of the rules in this `order`.
pub(crate) fn queue_every_walk_in_turn(
    graph: &Graph,
    order: &[usize],
    counter: &mut StepCounter,
) -> Option<()> {
    let mut round = Round::default();
    graph.starts().for_each(|start| round.add(graph, start, 1));
    let mut earlier_rounds: Vec<Vec<Visit>> = Vec::new();
    while !round.ends.is_empty() {
        if let Some(goal) = round.visits().find(|&visit| has_arrived(graph, visit)) {
            let walk = first_walk_to(graph, order, goal, &earlier_rounds);
            return counter.spend(ahead_of(graph, order, &walk).steps(graph));
        }
        counter.spend(round.steps(graph))?;
        earlier_rounds.push(round.visits().collect());
        round = round.next(graph, order);
    }
    Some(())
}

/// The walk of the first copy of `end` in the queue, from its start on.
fn first_walk_to(graph: &Graph, order: &[usize], end: Visit, rounds: &[Vec<Visit>]) -> Vec<Visit> {
    let mut walk = vec![end];
    for round in rounds.iter().rev() {
        let to = walk[walk.len() - 1];
        let leads_there = |from: &&Visit| successors(graph, **from, order).any(|next| next == to);
        walk.extend(round.iter().find(leads_there));
    }
    walk.reverse();
    walk
}

/// The walks of the same length that are queued before `walk`: those that part from it by an
/// earlier start or move.
fn ahead_of(graph: &Graph, order: &[usize], walk: &[Visit]) -> Round {
    let mut ahead = Round::default();
    for start in graph.starts().take_while(|&start| start != walk[0]) {
        ahead.add(graph, start, 1);
    }
    for step in walk.windows(2) {
        ahead = ahead.next(graph, order);
        for other in successors(graph, step[0], order).take_while(|&next| next != step[1]) {
            ahead.add(graph, other, 1);
        }
    }
    ahead
}
