//! Dijkstra as people write it. [`PathSearch::new`] is right; a mistake changes one field.

use super::frontier::{Frontier, Order, Queued, Ties};
use super::{FOUR_WAYS, INFINITY, Move, Step, arrive, neighbour_orders, step};
use crate::mistakes::model::StepCounter;
use crate::mistakes::{Model, Outcome};
use crate::{Grid, Objective};

/// When a cell is queued, and when it is done with.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Marking {
    /// Queued whenever it improves. An outdated entry is skipped.
    Relax,
    /// Queued whenever it improves, and expanded for every entry at its current label.
    RelaxAlways,
    /// Queued once, with the cost by which it was first seen.
    OnPush,
    /// Queued whenever it improves, and expanded once.
    OnPop,
    /// Queued whenever it is seen, until it is expanded, and expanded once.
    OnPopUnchecked,
    /// As `Relax`, but a cell that has this label counts as never seen.
    Sentinel(u64),
}

/// When the search ends.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum StopRule {
    GoalPopped,
    GoalPushed,
    QueueEmpty,
}

#[derive(Clone)]
pub(crate) struct PathSearch {
    pub(crate) objective: Objective,
    pub(crate) start: fn(Objective, u32) -> u64,
    pub(crate) extend: fn(Objective, u64, u32, u32) -> u64,
    pub(crate) moves: Vec<Move>,
    pub(crate) step: Step,
    /// How far from the diagonal a cell may lie.
    pub(crate) band: Option<usize>,
    pub(crate) order: Order,
    pub(crate) ties: Ties,
    pub(crate) marking: Marking,
    pub(crate) stop: StopRule,
}

/// What a search starts from and leaves behind.
pub(crate) struct Memory {
    pub(crate) labels: Vec<u64>,
    pub(crate) marked: Vec<bool>,
    pub(crate) queue: Vec<Queued>,
    pub(crate) longest_queue: usize,
}

impl Memory {
    pub(crate) fn clean(grid: &Grid) -> Self {
        let cells = grid.cells().len();
        let (labels, marked) = (vec![INFINITY; cells], vec![false; cells]);
        Self { labels, marked, queue: Vec::new(), longest_queue: 0 }
    }
}

impl PathSearch {
    pub(crate) fn new(objective: Objective) -> Self {
        Self {
            objective,
            start: Objective::start,
            extend: Objective::extend,
            moves: FOUR_WAYS.to_vec(),
            step,
            band: None,
            order: Order::Cheapest,
            ties: Ties::FirstRow,
            marking: Marking::Relax,
            stop: StopRule::GoalPopped,
        }
    }

    pub(crate) fn model(self) -> Model {
        Model::counting_steps(move |grid, counter| self.run(grid, counter))
    }

    /// This search with each way of breaking ties, for mistakes whose answers depend on them.
    pub(crate) fn tie_breaks(self) -> Vec<Self> {
        let by_position = [Ties::FirstRow, Ties::LastRow, Ties::FirstColumn, Ties::LastColumn];
        let by_position = by_position.map(|ties| Self { ties, ..self.clone() });
        let by_heap = neighbour_orders().map(|order| Self {
            ties: Ties::Heap,
            moves: order.to_vec(),
            ..self.clone()
        });
        by_position.into_iter().chain(by_heap).collect()
    }

    pub(crate) fn run(&self, grid: &Grid, counter: &mut StepCounter) -> Option<Outcome> {
        self.resume(grid, grid.goal(), &mut Memory::clean(grid), counter)
    }

    /// Searches for the goal of `grid` on `larger`, which has `grid` in its top left corner.
    pub(crate) fn run_past_edges(
        &self,
        grid: &Grid,
        larger: &Grid,
        counter: &mut StepCounter,
    ) -> Option<Outcome> {
        let goal = (grid.rows() - 1) * larger.cols() + grid.cols() - 1;
        self.resume(larger, goal, &mut Memory::clean(larger), counter).map(Outcome::without_path)
    }

    /// Searches for `goal` with whatever `memory` holds. `None` means out of time.
    pub(crate) fn resume(
        &self,
        grid: &Grid,
        goal: usize,
        memory: &mut Memory,
        counter: &mut StepCounter,
    ) -> Option<Outcome> {
        let Memory { labels, marked, queue, longest_queue } = memory;
        let values = grid.cells();
        let mut previous = vec![u32::MAX; values.len()];
        let mut frontier = Frontier::new(grid, self.order, self.ties);
        labels[0] = (self.start)(self.objective, values[0]);
        marked[0] |= self.marking == Marking::OnPush;
        for Queued { label, cell } in queue.drain(..).chain([Queued { label: labels[0], cell: 0 }])
        {
            frontier.push(label, cell);
        }
        let mut revisits = 0;
        'search: while let Some(Queued { mut label, cell: from }) = frontier.pop() {
            counter.spend(frontier.pop_steps())?;
            match self.marking {
                Marking::Relax | Marking::Sentinel(_) if label > labels[from] => continue,
                Marking::OnPop | Marking::OnPopUnchecked if marked[from] => continue,
                Marking::RelaxAlways => label = labels[from],
                _ => labels[from] = label,
            }
            marked[from] = true;
            if from == goal && self.stop == StopRule::GoalPopped {
                break;
            }
            for to in self.moves.iter().filter_map(|&way| self.neighbour(grid, from, way)) {
                let new = (self.extend)(self.objective, label, values[from], values[to]);
                let wanted = match self.marking {
                    Marking::Relax | Marking::RelaxAlways => new < labels[to],
                    Marking::OnPush => !std::mem::replace(&mut marked[to], true),
                    Marking::OnPop => new < labels[to] && !marked[to],
                    Marking::OnPopUnchecked => !marked[to],
                    Marking::Sentinel(sentinel) if labels[to] == sentinel => {
                        // Short of a cycle that feeds itself, a cell is seen from four sides.
                        revisits += 1;
                        if revisits >= 100 * values.len() {
                            return None;
                        }
                        true
                    }
                    Marking::Sentinel(_) => new < labels[to],
                };
                if wanted {
                    labels[to] = new;
                    previous[to] = from as u32;
                    frontier.push(new, to);
                    if to == goal && self.stop == StopRule::GoalPushed {
                        break 'search;
                    }
                }
            }
            *longest_queue = frontier.len().max(*longest_queue);
        }
        queue.extend(std::iter::from_fn(|| frontier.pop()));
        Some(arrive(labels[goal], &previous, goal))
    }

    fn neighbour(&self, grid: &Grid, from: usize, way: Move) -> Option<usize> {
        let (rows, cols) = (grid.rows(), grid.cols());
        let in_band = |cell: usize, band: usize| {
            (cell / cols * cols).abs_diff(cell % cols * rows) <= band * rows.max(cols)
        };
        (self.step)(grid, from, way).filter(|&to| self.band.is_none_or(|band| in_band(to, band)))
    }
}
