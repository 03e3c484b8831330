//! Dijkstra from both corners, stopped at the first cell that both sides have reached.

use super::INFINITY;
use super::frontier::{Frontier, Order, Queued, Ties};
use crate::mistakes::Outcome;
use crate::{Grid, Objective};

/// Which side settles the next cell.
#[derive(Clone, Copy)]
pub(crate) enum Turns {
    /// One pop each, even of an outdated entry.
    Alternate,
    /// The side whose next entry is cheaper.
    Cheaper,
}

/// When the two sides count as having met.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Meeting {
    /// One side pops a cell that the other has popped.
    Settled,
    /// One side sees a neighbour that the other has seen.
    Seen,
}

/// For sums. The labels of both sides include the cell that they belong to.
pub(crate) fn first_meeting(
    grid: &Grid,
    objective: Objective,
    ties: Ties,
    turns: Turns,
    meeting: Meeting,
) -> Outcome {
    let values = grid.cells();
    let own = |cell: usize| u64::from(values[cell]);
    let starts = [
        Queued { label: objective.start(values[0]), cell: 0 },
        Queued { label: own(grid.goal()), cell: grid.goal() },
    ];
    let mut frontiers = [0; 2].map(|_| Frontier::new(grid, Order::Cheapest, ties));
    let mut labels = [0; 2].map(|_| vec![INFINITY; values.len()]);
    let mut settled = [0; 2].map(|_| vec![false; values.len()]);
    let mut next = starts.map(Some);
    for (side, Queued { label, cell }) in starts.into_iter().enumerate() {
        labels[side][cell] = label;
    }
    for turn in 0.. {
        let [Some(forward), Some(backward)] = next else { break };
        let side = match turns {
            Turns::Alternate => turn % 2,
            Turns::Cheaper => usize::from(backward.label < forward.label),
        };
        let Queued { label, cell } = [forward, backward][side];
        settled[side][cell] = true;
        if settled[1 - side][cell] {
            return Outcome::number(labels[0][cell] + labels[1][cell] - own(cell));
        }
        for other in grid.neighbours(cell) {
            if meeting == Meeting::Seen && labels[1 - side][other] != INFINITY {
                return Outcome::number(label + labels[1 - side][other]);
            }
            let new = label + own(other);
            if new < labels[side][other] {
                labels[side][other] = new;
                frontiers[side].push(new, other);
            }
        }
        next[side] = frontiers[side].pop();
    }
    Outcome::number(labels[0][grid.goal()].min(labels[1][0] + starts[0].label - own(0)))
}
