//! Whether going only right and down is wrong, found without gridjudge's solver, models or search.

use gridjudge_checker::problem::Bounds;
use gridjudge_checker::{Grid, Objective, Problem};
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::random_problem::pick;

fn step(objective: Objective, cost: u64, from: u32, to: u32) -> u64 {
    let (from, to) = (u64::from(from), u64::from(to));
    match objective {
        Objective::MaxStep => cost.max(from.abs_diff(to)),
        Objective::MaxClimb => cost.max(to.saturating_sub(from)),
        Objective::MaxCell => cost.max(to),
        _ => cost + to,
    }
}

/// One sweep in reading order gives the best path that goes right and down. Later ones mend it.
pub fn is_wrong_on(objective: Objective, grid: &Grid) -> bool {
    let cells = grid.cells();
    let mut costs = vec![u64::MAX; cells.len()];
    let start_counts = matches!(objective, Objective::Sum | Objective::MaxCell);
    costs[0] = if start_counts { cells[0].into() } else { 0 };
    let mut right_down = None;
    loop {
        let mut changed = false;
        for to in 1..cells.len() {
            for from in grid.neighbours(to) {
                if costs[from] < u64::MAX {
                    let cost = step(objective, costs[from], cells[from], cells[to]);
                    changed |= cost < costs[to];
                    costs[to] = costs[to].min(cost);
                }
            }
        }
        if costs[grid.goal()] < *right_down.get_or_insert(costs[grid.goal()]) {
            return true;
        }
        if !changed {
            return false;
        }
    }
}

/// A legal grid on which it is wrong, among random ones of about this many `cells` in all.
pub fn counterexample(problem: &Problem, rng: &mut StdRng, cells: usize) -> Option<Grid> {
    let bounds = &problem.bounds;
    let mut drawn = 0;
    while drawn < cells {
        let mut rows = rng.random_range(bounds.rows.clone());
        let mut cols = if bounds.square { rows } else { rng.random_range(bounds.cols.clone()) };
        if rng.random_bool(0.7) {
            (rows, cols) = bounds.largest();
        }
        let grid = match rng.random_bool(0.5) {
            true => scattered(bounds, rng, rows, cols),
            false => routed(bounds, rng, rows, cols),
        };
        let grid = made_legal(bounds, rng, grid);
        if is_wrong_on(problem.objective, &grid) {
            return Some(grid);
        }
        drawn += rows * cols;
    }
    None
}

fn some_value(bounds: &Bounds, rng: &mut StdRng) -> u32 {
    let any = rng.random_range(bounds.values.clone());
    pick(rng, &[*bounds.values.start(), *bounds.values.end(), bounds.corners.unwrap_or(any), any])
}

fn scattered(bounds: &Bounds, rng: &mut StdRng, rows: usize, cols: usize) -> Grid {
    let values: Vec<u32> = (0..rng.random_range(2..12)).map(|_| some_value(bounds, rng)).collect();
    Grid::from_fn(rows, cols, |_, _| pick(rng, &values))
}

/// One value all over, and another along straight lines that join a few random cells.
fn routed(bounds: &Bounds, rng: &mut StdRng, rows: usize, cols: usize) -> Grid {
    let (wall, route) = (some_value(bounds, rng), some_value(bounds, rng));
    let mut grid = Grid::from_fn(rows, cols, |_, _| wall);
    let (mut row, mut col) = (0, 0);
    for stops_left in (0..rng.random_range(2..5)).rev() {
        let mut near_or_any = |at: usize, len: usize| {
            let any = rng.random_range(..len);
            pick(rng, &[at.saturating_sub(1), at, any, any])
        };
        let stop = match stops_left {
            0 => (rows - 1, cols - 1),
            _ => (near_or_any(row, rows), near_or_any(col, cols)),
        };
        (col.min(stop.1)..=col.max(stop.1)).for_each(|between| grid[(row, between)] = route);
        (row.min(stop.0)..=row.max(stop.0)).for_each(|between| grid[(between, stop.1)] = route);
        (row, col) = stop;
    }
    grid
}

fn made_legal(bounds: &Bounds, rng: &mut StdRng, mut grid: Grid) -> Grid {
    let goal = grid.goal();
    let cells = grid.cells_mut();
    if bounds.permutation {
        let mut order: Vec<usize> = (0..=goal).collect();
        order.shuffle(rng);
        order.sort_by_key(|&cell| cells[cell]);
        order.into_iter().zip(bounds.values.clone()).for_each(|(cell, value)| cells[cell] = value);
    }
    if let Some(corner) = bounds.corners {
        (cells[0], cells[goal]) = (corner, corner);
    }
    grid
}
