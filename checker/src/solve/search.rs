//! Dijkstra's algorithm on a framed copy of the grid.
//!
//! A row is followed by one frame cell, and the grid lies between two rows of them. Frame cells
//! have label 0, which no step improves, so the loop needs no test for the edges.

use super::label::Label;
use super::queue::{Queue, RING_SPAN, RadixHeap, Ring};
use crate::objective::specialise;
use crate::{Certificate, Grid, Objective};

/// The cells that are expanded before what they improved is queued.
const CHUNK: usize = 64;

/// A cell's label and its value, side by side so that one cache line brings both.
type Cell<L> = [L; 2];

/// The least cost of crossing `grid`, as a claim still to be [verified](Certificate::verify).
pub fn dijkstra(grid: &Grid, objective: Objective) -> Certificate {
    let (_, highest) = grid.extremes();
    let highest = u64::from(highest);
    // No label exceeds the cost of the direct route to the goal by more than one step.
    let steps = if objective.is_sum() { grid.rows() + grid.cols() } else { 1 };
    let start = objective.start(grid.cells()[0]);
    specialise!(objective, |extend| {
        if highest < RING_SPAN as u64 {
            search::<u32>(grid, start, extend, Ring::default())
        } else if highest * (steps as u64) < u32::UNREACHED.into() {
            search::<u32>(grid, start, extend, RadixHeap::new())
        } else {
            search::<u64>(grid, start, extend, RadixHeap::new())
        }
    })
}

/// Up, left, down and right, as wrapping offsets between cells `stride` to a row.
fn moves(stride: usize) -> [usize; 4] {
    [stride.wrapping_neg(), usize::MAX, stride, 1]
}

fn search<L: Label>(
    grid: &Grid,
    start: u64,
    extend: impl Fn(u64, u32, u32) -> u64,
    queue: impl Queue<L>,
) -> Certificate {
    let cols = grid.cols();
    let stride = grid.cols() + 1;
    let frame = [L::store(0); 2];
    let mut cells = Vec::with_capacity((grid.rows() + 2) * stride);
    cells.resize(stride, frame);
    for row in grid.cells().chunks(cols) {
        cells.extend(row.iter().map(|&value| [L::UNREACHED, L::store(value.into())]));
        cells.push(frame);
    }
    let goal = cells.len() - 2;
    cells.resize(cells.len() + stride, frame);
    cells[stride][0] = L::store(start);

    let arrived_by = settle(&mut cells, stride, goal, extend, queue);

    // Every cell that is cheaper than the goal is settled, so the rest may take the goal's label.
    let cost = cells[goal][0];
    // The labels are packed, without values or frame, into the front of the same memory.
    let mut labels = cells.into_flattened();
    let mut clamped = Vec::with_capacity(cols);
    for row in 0..grid.rows() {
        let (framed, _) = labels[2 * (row + 1) * stride..][..2 * cols].as_chunks::<2>();
        clamped.clear();
        clamped.extend(framed.iter().map(|&[label, _]| label.min(cost)));
        labels[row * cols..][..cols].copy_from_slice(&clamped);
    }
    labels.truncate(grid.cells().len());
    Certificate { cost: cost.into(), path: trace(grid, &arrived_by, goal), labels: L::wrap(labels) }
}

/// Settles cells until it settles the goal, and returns the move that reached each. A queue entry
/// is a cell times four, plus that move.
#[inline(never)]
fn settle<L: Label>(
    cells: &mut [Cell<L>],
    stride: usize,
    goal: usize,
    extend: impl Fn(u64, u32, u32) -> u64,
    mut queue: impl Queue<L>,
) -> Vec<u8> {
    let mut arrived_by = vec![0; cells.len()];
    let mut level = Vec::new();
    let mut improved = [(L::store(0), 0); 4 * CHUNK];
    queue.push(cells[stride][0], 4 * stride as u32);
    'search: while let Some(label) = queue.take_least(&mut level) {
        for chunk in level.chunks(CHUNK) {
            let mut count = 0;
            for &entry in chunk {
                let from = entry as usize / 4;
                let [current, here] = cells[from];
                if current != label {
                    continue;
                }
                arrived_by[from] = entry as u8 % 4;
                if from == goal {
                    break 'search;
                }
                for (direction, offset) in moves(stride).into_iter().enumerate() {
                    let to = from.wrapping_add(offset);
                    let [old, there] = cells[to];
                    let new =
                        L::store(extend(label.into(), here.into() as u32, there.into() as u32));
                    cells[to][0] = old.min(new);
                    // Whether a step improves is close to a coin toss, and a branch on it would be
                    // the largest cost here. So it is always written, and counted only if it does.
                    improved[count % (4 * CHUNK)] = (new, (4 * to + direction) as u32);
                    count += usize::from(new < old);
                }
            }
            for &(label, entry) in &improved[..count] {
                queue.push(label, entry);
            }
        }
        level.clear();
    }
    arrived_by
}

/// Follows the moves back from the goal, in framed and in plain numbering at once.
fn trace(grid: &Grid, arrived_by: &[u8], goal: usize) -> Vec<u32> {
    let framed_moves = moves(grid.cols() + 1);
    let plain_moves = moves(grid.cols());
    let mut framed = goal;
    let mut plain = grid.goal();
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
