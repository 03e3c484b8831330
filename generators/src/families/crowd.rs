//! A comb, changed cell by cell for as long as no fewer entries wait in Dijkstra's heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gridjudge_checker::{Grid, Objective};

use super::Family;
use crate::canvas::Canvas;
use crate::fit;

pub(super) const FAMILY: Family = Family {
    name: "crowd",
    attacks: "a small heap, on a grid too small for a comb",
    slows_queues: false,
    draw,
};

/// The cells of all the grids that one drawing tries.
pub(crate) const WORK: usize = 60_000;

fn draw(canvas: &mut Canvas) -> Grid {
    let mut best = fit::values(canvas.bounds, (super::comb::FAMILY.draw)(canvas));
    let mut most = most_waiting(&best, canvas.objective);
    let cells = best.cells().len();
    for _ in 0..WORK / cells.max(16) {
        let mut grid = best.clone();
        let at = canvas.rng.below(cells);
        let other = canvas.rng.below(cells);
        match canvas.bounds.permutation {
            true => grid.cells_mut().swap(at, other),
            false => grid.cells_mut()[at] = canvas.any(),
        }
        let grid = fit::values(canvas.bounds, grid);
        let waiting = most_waiting(&grid, canvas.objective);
        if waiting >= most {
            most = waiting;
            best = grid;
        }
    }
    best
}

/// The most entries in the heap before the goal is popped, outdated ones included.
fn most_waiting(grid: &Grid, objective: Objective) -> usize {
    let values = grid.cells();
    let mut labels = vec![u64::MAX; values.len()];
    labels[0] = objective.start(values[0]);
    let mut heap = BinaryHeap::from([Reverse((labels[0], 0))]);
    let mut most = 0;
    while let Some(Reverse((label, from))) = heap.pop()
        && from != grid.goal()
    {
        for to in grid.neighbours(from) {
            let new = objective.extend(label, values[from], values[to]);
            if label == labels[from] && new < labels[to] {
                labels[to] = new;
                heap.push(Reverse((new, to)));
            }
        }
        most = most.max(heap.len());
    }
    most
}
