//! Joining neighbours in order of cost until the corners meet.

use crate::mistakes::Outcome;
use crate::mistakes::model::StepCounter;
use crate::{Grid, Objective};

/// The steps of following one parent link.
pub(crate) const LINK_STEPS: u64 = 2;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flaw {
    /// Both loops stop one short, so the last row and column have no edges along them.
    ShortLoops,
    /// Nothing keeps the trees flat.
    Chains { earlier_root_stays: bool },
}

/// Ordered by its weight first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    weight: u64,
    a: u32,
    b: u32,
}

/// `None` means out of time.
pub(crate) fn join(
    grid: &Grid,
    objective: Objective,
    flaw: Flaw,
    counter: &mut StepCounter,
) -> Option<Outcome> {
    let values = grid.cells();
    let cols = grid.cols();
    let goal = grid.goal();
    let along_far_edge = |a: usize| a % cols == cols - 1 || a + cols > goal;
    let mut edges: Vec<Edge> = (0..goal)
        .flat_map(|a| grid.neighbours(a).filter(move |&b| b > a).map(move |b| (a, b)))
        .filter(|&(a, b)| flaw != Flaw::ShortLoops || b == goal || !along_far_edge(a))
        .map(|(a, b)| Edge {
            weight: objective.cost([values[a], values[b]]),
            a: a as u32,
            b: b as u32,
        })
        .collect();
    edges.sort_unstable();
    let mut parents: Vec<u32> = (0..=goal as u32).collect();
    let mut cost = objective.start(values[0]);
    for Edge { weight, a, b } in edges {
        let mut root = |mut cell: u32| {
            while parents[cell as usize] != cell {
                counter.spend(LINK_STEPS)?;
                let parent = parents[cell as usize];
                if flaw == Flaw::ShortLoops {
                    parents[cell as usize] = parents[parent as usize];
                }
                cell = parent;
            }
            Some(cell)
        };
        if root(0)? == root(goal as u32)? {
            break;
        }
        let (a, b) = (root(a)?, root(b)?);
        let earlier_stays = flaw == Flaw::Chains { earlier_root_stays: true };
        let (child, parent) = if earlier_stays { (b, a) } else { (a, b) };
        parents[child as usize] = parent;
        cost = weight;
    }
    Some(Outcome::number(cost))
}
