//! Dijkstra's algorithm on a framed copy of the grid.
//!
//! A row is followed by one frame cell, and the grid lies between two rows of them. Frame cells
//! have label 0, which no step improves, so the loop needs no test for the edges.

use super::queue::{Queue, RadixHeap, Ring};
use crate::certificate::Labels;
use crate::objective::specialise;
use crate::{Certificate, Grid, Objective};

/// The least cost of crossing `grid`, as a claim still to be [verified](Certificate::verify).
pub fn dijkstra(grid: &Grid, objective: Objective) -> Certificate {
    let highest = u64::from(grid.extremes().1);
    // No label exceeds the cost of the direct route to the goal by more than one step.
    let steps = if objective.is_sum() { grid.rows() + grid.cols() } else { 1 };
    let start = objective.start(grid.cells()[0]);
    specialise!(objective, |extend| {
        if highest < Ring::SPAN as u64 {
            search::<u32>(grid, start, extend, Ring::new(start))
        } else if highest * (steps as u64) < u32::UNREACHED.into() {
            search::<u32>(grid, start, extend, RadixHeap::new(start))
        } else {
            search::<u64>(grid, start, extend, RadixHeap::new(start))
        }
    })
}

/// How a label is stored. Four bytes, where they are enough, halve the memory that is touched.
trait Label: Copy + Ord + Into<u64> {
    const UNREACHED: Self;
    fn store(label: u64) -> Self;
    fn wrap(labels: Vec<Self>) -> Labels;
}

impl Label for u32 {
    const UNREACHED: Self = Self::MAX;

    fn store(label: u64) -> Self {
        label as Self
    }

    fn wrap(labels: Vec<Self>) -> Labels {
        Labels::Narrow(labels)
    }
}

impl Label for u64 {
    const UNREACHED: Self = Self::MAX;

    fn store(label: u64) -> Self {
        label
    }

    fn wrap(labels: Vec<Self>) -> Labels {
        Labels::Wide(labels)
    }
}

/// Up, left, down and right, as wrapping offsets between cells `stride` to a row.
fn moves(stride: usize) -> [usize; 4] {
    [stride.wrapping_neg(), usize::MAX, stride, 1]
}

fn search<L: Label>(
    grid: &Grid,
    start: u64,
    extend: impl Fn(u64, u32, u32) -> u64,
    mut queue: impl Queue,
) -> Certificate {
    let (cols, stride) = (grid.cols(), grid.cols() + 1);
    let len = (grid.rows() + 2) * stride;
    let (first, goal) = (stride, len - stride - 2);
    let mut values = vec![0; len];
    let mut labels = vec![L::store(0); len];
    for (row, at) in grid.cells().chunks(cols).zip((first..).step_by(stride)) {
        values[at..at + cols].copy_from_slice(row);
        labels[at..at + cols].fill(L::UNREACHED);
    }

    // A queue entry is a cell times four, plus the move that reached it.
    let mut arrived_by = vec![0_u8; len];
    labels[first] = L::store(start);
    queue.push_if(true, start, 4 * first as u32);
    while let Some((label, entry)) = queue.pop() {
        let from = entry as usize / 4;
        if labels[from].into() != label {
            continue;
        }
        arrived_by[from] = entry as u8 % 4;
        if from == goal {
            break;
        }
        let here = values[from];
        for (direction, offset) in moves(stride).into_iter().enumerate() {
            let to = from.wrapping_add(offset);
            let (old, new) = (labels[to], L::store(extend(label, here, values[to])));
            labels[to] = old.min(new);
            queue.push_if(new < old, new.into(), (4 * to + direction) as u32);
        }
    }

    // Every cell that is cheaper than the goal is settled, so the rest may take the goal's label.
    let cost = labels[goal];
    for row in 0..grid.rows() {
        let at = first + row * stride;
        labels.copy_within(at..at + cols, row * cols);
    }
    labels.truncate(grid.cells().len());
    labels.iter_mut().for_each(|label| *label = cost.min(*label));
    let path = trace(grid, &arrived_by, goal);
    Certificate { cost: cost.into(), path, labels: L::wrap(labels) }
}

/// Follows the moves back from the goal, in framed and in plain numbering at once.
fn trace(grid: &Grid, arrived_by: &[u8], goal: usize) -> Vec<u32> {
    let (framed_moves, plain_moves) = (moves(grid.cols() + 1), moves(grid.cols()));
    let (mut framed, mut plain) = (goal, grid.goal());
    let mut path = vec![plain as u32];
    while plain != 0 {
        let direction = usize::from(arrived_by[framed]);
        framed = framed.wrapping_sub(framed_moves[direction]);
        plain = plain.wrapping_sub(plain_moves[direction]);
        path.push(plain as u32);
    }
    path.reverse();
    path
}
