//! Level ground that is reached at exactly the cost of a number that solutions reserve.

use gridjudge_checker::mistakes::POPULAR_INFINITIES;
use gridjudge_checker::{Grid, Objective};

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "plateaus",
    attacks: "a number used for not visited, where level ground costs exactly that",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    if canvas.objective.is_sum() {
        return terraces(canvas);
    }
    let base = if canvas.objective.is_difference() { canvas.low } else { 0 };
    let values = canvas.low..=canvas.high;
    let fits = |cost: &u32| cost.checked_add(base).is_some_and(|value| values.contains(&value));
    let costs: Vec<u32> = POPULAR_INFINITIES.into_iter().filter(fits).collect();
    let cost = if costs.is_empty() { canvas.high - base } else { canvas.rng.pick(&costs) };
    if canvas.bounds.permutation { gate(canvas, base + cost) } else { one_level(canvas, cost) }
}

/// Anti-diagonals that add up to one popular number after another, with two of the least value
/// after each. A random number of the smallest are left out, which leaves room for larger ones.
fn terraces(canvas: &mut Canvas) -> Grid {
    let (low, high) = (u64::from(canvas.low), u64::from(canvas.high));
    let reach = high * canvas.last_diagonal() as u64;
    let reachable = POPULAR_INFINITIES.partition_point(|&number| u64::from(number) <= reach);
    let skipped = canvas.rng.below(reachable.max(1));
    let mut diagonals = vec![canvas.bounds.corners.unwrap_or(canvas.low)];
    let mut sum = canvas.objective.start(diagonals[0]);
    for target in POPULAR_INFINITIES[skipped..].iter().map(|&number| u64::from(number)) {
        while sum < target && diagonals.len() <= canvas.last_diagonal() {
            let value = (target - sum).clamp(low, high);
            diagonals.push(value as u32);
            sum += value;
        }
        if sum == target {
            diagonals.extend([canvas.low; 2]);
            sum += 2 * low;
        }
    }
    canvas.fill(|canvas, row, col| diagonals.get(row + col).copied().unwrap_or(canvas.high))
}

/// One level all over, which is reached at `cost` from the start or else from a dip after it.
fn one_level(canvas: &mut Canvas, cost: u32) -> Grid {
    if !canvas.objective.is_difference() {
        return canvas.fill(|_, _, _| cost);
    }
    let start = canvas.ground().route;
    let above = start.checked_add(cost).filter(|&level| level <= canvas.high);
    let below = start.checked_sub(cost).filter(|&level| level >= canvas.low);
    let level = above.or(below.filter(|_| canvas.objective == Objective::MaxStep));
    canvas.fill(|canvas, row, col| match (row + col, level) {
        (0, _) => start,
        (_, Some(level)) => level,
        (1, None) => canvas.low,
        (_, None) => canvas.low + cost,
    })
}

/// Consecutive values, with a few swapped so that the best way on from the start is over `gate`.
fn gate(canvas: &mut Canvas, gate: u32) -> Grid {
    let low = canvas.low;
    let high = canvas.high;
    let cols = canvas.cols;
    let mut grid =
        canvas.fill(|_, row, col| low.saturating_add((row * cols + col) as u32).min(high));
    let cells = grid.cells_mut();
    let mut place = |cell: usize, value: u32| {
        if let Some(from) = cells.iter().position(|&other| other == value)
            && cell < cells.len()
        {
            cells.swap(cell, from);
        }
    };
    if canvas.objective.is_difference() {
        place(cols, gate.saturating_add(1));
        place(1, gate);
        place(2, gate.saturating_sub(1));
    } else {
        place(0, gate);
    }
    grid
}
