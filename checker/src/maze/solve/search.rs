//! Dijkstra over the states, with the labels and the queue that the costs call for.
//!
//! A state is left without a label if one that has spent less of the budget, and is otherwise the
//! same, already has a label as good. On most maps that leaves few of the budget's levels to search.

use crate::certificate::Labels;
use crate::maze::graph::{Features, Specialised};
use crate::maze::{Graph, State, Visit};
use crate::solve::label::Label;
use crate::solve::queue::{Queue, RING_SPAN, RadixHeap, Ring};

/// A label for each state, which nothing has verified yet.
pub(super) fn labels(graph: &Graph) -> Labels {
    let waits = graph.rules.has_waits();
    let step = graph.rules.greatest_step();
    // A best walk repeats no state, and a wait ends within as many turns as there are cells.
    let greatest = (graph.space.len() as u64 + 1).saturating_mul(step + u64::from(waits));
    if greatest >= u32::MAX.into() {
        search(graph, RadixHeap::<u64>::new())
    } else if step < RING_SPAN as u64 && !waits {
        search(graph, Ring::default())
    } else {
        search(graph, RadixHeap::<u32>::new())
    }
}

fn search<L: Label>(graph: &Graph, queue: impl Queue<L>) -> Labels {
    graph.specialise(LabelSearch { graph, labels: vec![L::UNREACHED; graph.space.len()], queue })
}

struct LabelSearch<'a, L, Q> {
    graph: &'a Graph<'a>,
    labels: Vec<L>,
    queue: Q,
}

impl<L: Label, Q: Queue<L>> Specialised for LabelSearch<'_, L, Q> {
    type Output = Labels;

    fn run<F: Features>(self) -> Labels {
        let Self { graph, mut labels, mut queue } = self;
        for start in graph.starts() {
            offer(&mut labels, &mut queue, graph.space.index(start.state), start);
        }
        let mut level = Vec::new();
        while let Some(label) = queue.take_least(&mut level) {
            settle::<L, F>(graph, &mut labels, &mut queue, &level, label);
            level.clear();
        }
        L::wrap(labels)
    }
}

/// Steps on from the states that were queued with `label`, as far as they still need it.
#[inline(never)]
fn settle<L: Label, F: Features>(
    graph: &Graph,
    labels: &mut [L],
    queue: &mut impl Queue<L>,
    level: &[u32],
    label: L,
) {
    let space = graph.space;
    for index in level.iter().map(|&index| index as usize) {
        if labels[index] != label {
            continue;
        }
        let state = space.state_under::<F>(index);
        if is_outdone(labels, index, state, label) {
            labels[index] = L::UNREACHED;
            continue;
        }
        graph.steps::<F>(Visit { state, cost: label.into() }, |next| {
            offer(labels, queue, space.index_under::<F>(next.state), next);
        });
    }
}

#[inline(always)]
fn offer<L: Label>(labels: &mut [L], queue: &mut impl Queue<L>, index: usize, visit: Visit) {
    let label = L::store(visit.cost);
    if label < labels[index] && !is_outdone(labels, index, visit.state, label) {
        labels[index] = label;
        queue.push(label, index as u32);
    }
}

#[inline(always)]
fn is_outdone<L: Label>(labels: &[L], index: usize, state: State, label: L) -> bool {
    (1..state.spent as usize + 1).any(|less| labels[index - less] <= label)
}
