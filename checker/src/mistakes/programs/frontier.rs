//! The queue of a search, in each order that a solution may give it, and what a pop costs.

use std::cmp::Ordering;
use std::collections::{BinaryHeap, VecDeque};

use crate::Grid;

/// The steps of one pop from a plain queue.
pub(crate) const FIFO_POP_STEPS: u64 = 16;

/// Which entry comes out first.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Order {
    Cheapest,
    Dearest,
    Oldest,
    /// By the cell's own value, whatever the path to it cost.
    OwnValue,
    /// By cost plus the distance to the goal.
    Estimate {
        cost_breaks_ties: bool,
    },
    /// By the [`Ties`] alone.
    Position,
    /// Cheapest, found by looking at every cell.
    Scanned,
    /// Cheapest, found by sorting the whole queue.
    Sorted,
}

/// Which of two equal entries comes out first.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ties {
    FirstRow,
    LastRow,
    FirstColumn,
    LastColumn,
    /// Whichever a binary heap that compares only costs happens to hold higher.
    Heap,
}

/// A cell that waits in a queue, and the cost at which it was reached.
#[derive(Clone, Copy)]
pub(crate) struct Queued {
    pub(crate) label: u64,
    pub(crate) cell: usize,
}

struct Entry {
    rank: u64,
    tie: u32,
    cell: u32,
    label: u64,
}

impl Entry {
    /// The least comes out first. One number is compared without a branch, unlike a pair.
    fn priority(&self) -> u128 {
        u128::from(self.rank) << 64 | u128::from(self.tie)
    }
}

impl Ord for Entry {
    fn cmp(&self, other: &Self) -> Ordering {
        other.priority().cmp(&self.priority())
    }
}

impl PartialOrd for Entry {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.priority() == other.priority()
    }
}

impl Eq for Entry {}

pub(super) struct Frontier<'a> {
    grid: &'a Grid,
    order: Order,
    ties: Ties,
    heap: BinaryHeap<Entry>,
    line: VecDeque<Queued>,
}

impl<'a> Frontier<'a> {
    pub(super) fn new(grid: &'a Grid, order: Order, ties: Ties) -> Self {
        Self { grid, order, ties, heap: BinaryHeap::new(), line: VecDeque::new() }
    }

    pub(super) fn push(&mut self, label: u64, cell: usize) {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        let rank = match self.order {
            Order::Oldest => return self.line.push_back(Queued { label, cell }),
            Order::Cheapest | Order::Scanned | Order::Sorted => label,
            Order::Dearest => !label,
            Order::OwnValue => self.grid.cells()[cell].into(),
            Order::Estimate { cost_breaks_ties } => {
                let left = rows + cols - 2 - cell / cols - cell % cols;
                // Of equal estimates, the cheaper so far is the one with more left.
                let tie = if cost_breaks_ties { rows + cols - left } else { 0 };
                (label + left as u64)
                    .saturating_mul((rows + cols + 1) as u64)
                    .saturating_add(tie as u64)
            }
            Order::Position => 0,
        };
        let tie = match self.ties {
            Ties::FirstRow => cell,
            Ties::LastRow => !cell,
            Ties::FirstColumn => cell % cols * rows + cell / cols,
            Ties::LastColumn => !(cell % cols * rows + cell / cols),
            Ties::Heap => 0,
        };
        self.heap.push(Entry { rank, tie: tie as u32, cell: cell as u32, label });
    }

    pub(super) fn pop(&mut self) -> Option<Queued> {
        let queued = |entry: Entry| Queued { label: entry.label, cell: entry.cell as usize };
        self.line.pop_front().or_else(|| self.heap.pop().map(queued))
    }

    pub(super) fn len(&self) -> usize {
        self.heap.len() + self.line.len()
    }

    /// The steps that the next pop takes, with its share of pushing and of looking at neighbours.
    pub(super) fn pop_steps(&self) -> u64 {
        let len = self.len() as u64;
        let depth = u64::from(len.max(1).ilog2());
        match self.order {
            Order::Oldest => FIFO_POP_STEPS,
            Order::Scanned => self.grid.cells().len() as u64,
            Order::Sorted => len * depth,
            _ => 20 + 5 * depth,
        }
    }
}
