//! The programs that are written for speed take the very steps of the plain ones that they stand for.

use proptest::prelude::*;

use super::sweeps::{CELL_STEPS, Sweep, sweep};
use super::walks::{CALL_STEPS, Entering, depth_first};
use super::{INFINITY, Move, neighbour_orders, step};
use crate::mistakes::Outcome;
use crate::mistakes::model::StepCounter;
use crate::testing::{OBJECTIVES, seeded};
use crate::{Grid, Objective};

fn grids(longest_side: usize) -> impl Strategy<Value = Grid> {
    (1..=longest_side, 1..=longest_side).prop_flat_map(|(rows, cols)| {
        prop::collection::vec(0..9_u32, rows * cols)
            .prop_map(move |cells| Grid::new(rows, cols, cells))
    })
}

struct Recursion<'a> {
    grid: &'a Grid,
    objective: Objective,
    moves: [Move; 4],
    entering: Entering,
    labels: Vec<u64>,
    best: u64,
    calls: u64,
}

impl Recursion<'_> {
    fn visit(&mut self, from: usize, label: u64) {
        let grid = self.grid;
        self.labels[from] = label;
        if from == grid.goal() {
            self.best = self.best.min(label);
        } else {
            for to in self.moves.into_iter().filter_map(|way| step(grid, from, way)) {
                let new = self.objective.extend(label, grid.cells()[from], grid.cells()[to]);
                let enters = match self.entering {
                    Entering::Once => self.labels[to] == INFINITY && self.best == INFINITY,
                    Entering::OffPath => self.labels[to] == INFINITY && new < self.best,
                    Entering::Improving => new < self.labels[to],
                };
                if enters {
                    self.calls += 1;
                    self.visit(to, new);
                }
            }
        }
        if self.entering == Entering::OffPath {
            self.labels[from] = INFINITY;
        }
    }
}

/// The goal's label, and the passes made.
fn sweep_every_cell(grid: &Grid, objective: Objective, kind: Sweep, rounds: usize) -> (u64, u64) {
    let values = grid.cells();
    let mut labels = vec![INFINITY; values.len()];
    labels[0] = objective.start(values[0]);
    let mut order: Vec<usize> = (0..values.len()).collect();
    let mut passes = 0;
    for _ in 0..if kind == Sweep::BothWays { 2 * rounds } else { rounds } {
        let before = labels.clone();
        for &cell in &order {
            for other in grid.neighbours(cell) {
                let (from, to) = if kind == Sweep::Push { (cell, other) } else { (other, cell) };
                if labels[from] != INFINITY {
                    let new = objective.extend(labels[from], values[from], values[to]);
                    labels[to] = labels[to].min(new);
                }
            }
        }
        passes += 1;
        if labels == before {
            break;
        }
        if kind == Sweep::BothWays {
            order.reverse();
        }
    }
    (labels[grid.goal()], passes)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_depth_first_search_makes_the_calls_of_a_recursion(
        grid in grids(5),
        objective in prop::sample::select(&OBJECTIVES[..]),
        moves in prop::sample::select(neighbour_orders().collect::<Vec<_>>()),
    ) {
        for entering in [Entering::Once, Entering::OffPath, Entering::Improving] {
            let labels = vec![INFINITY; grid.cells().len()];
            let mut plain = Recursion { grid: &grid, objective, moves, entering, labels, best: INFINITY, calls: 0 };
            plain.visit(0, objective.start(grid.cells()[0]));
            let mut counter = StepCounter::new(u64::MAX);
            let outcome = depth_first(&grid, objective, moves, entering, &mut counter).unwrap();
            prop_assert!(outcome.is(plain.best));
            prop_assert_eq!(counter.spent(), plain.calls * CALL_STEPS);
        }
    }

    #[test]
    fn skipping_settled_cells_changes_no_sweep(
        grid in grids(16),
        objective in prop::sample::select(&OBJECTIVES[..]),
        rounds in 1..6_usize,
    ) {
        for kind in [Sweep::Pull, Sweep::Push, Sweep::BothWays] {
            let (label, passes) = sweep_every_cell(&grid, objective, kind, rounds);
            let mut counter = StepCounter::new(u64::MAX);
            let outcome = sweep(&grid, objective, kind, rounds, &mut counter).unwrap();
            prop_assert_eq!(outcome.without_path(), Outcome::number(label));
            prop_assert_eq!(counter.spent(), passes * CELL_STEPS * grid.cells().len() as u64);
        }
    }
}
