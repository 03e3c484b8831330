//! Real costs that equal the numbers which solutions reserve.

use gridjudge_checker::Grid;
use gridjudge_checker::mistakes::POPULAR_INFINITIES;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "sentinels",
    attacks: "numbers used for infinity or for not visited, such as 9999 and 987654321",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let diagonals = if canvas.objective.is_sum() { sum(canvas) } else { ridges(canvas) };
    canvas.fill(|_, row, col| diagonals[row + col])
}

/// Anti-diagonals that add up to a popular number or to one beside it.
fn sum(canvas: &mut Canvas) -> Vec<u32> {
    let mut diagonals = vec![canvas.low; canvas.last_diagonal() + 1];
    let least = canvas.objective.cost(diagonals.iter().copied());
    let most = least + u64::from(canvas.span()) * canvas.last_diagonal().saturating_sub(1) as u64;
    let near = POPULAR_INFINITIES.map(u64::from).into_iter().flat_map(|n| [n - 1, n, n + 1]);
    let targets: Vec<u64> = near.filter(|target| (least..=most).contains(target)).collect();
    let mut left = if targets.is_empty() { most } else { canvas.rng.pick(&targets) } - least;
    for (diagonal, to_come) in diagonals[1..].iter_mut().zip((1..canvas.last_diagonal()).rev()) {
        let share = left / to_come as u64;
        *diagonal += share as u32;
        left -= share;
    }
    diagonals
}

/// Ridges that cost each popular number in turn, with a valley after each that keeps that cost.
fn ridges(canvas: &mut Canvas) -> Vec<u32> {
    let base = if canvas.objective.is_difference() { canvas.low } else { 0 };
    let heights = POPULAR_INFINITIES.into_iter().filter_map(|cost| cost.checked_add(base));
    let heights: Vec<u32> = heights.filter(|h| (canvas.low..=canvas.high).contains(h)).collect();
    let room = canvas.last_diagonal().div_ceil(2);
    let first = canvas.rng.between(0, heights.len().saturating_sub(room));
    let mut diagonals = vec![canvas.low; canvas.last_diagonal() + 1];
    for (ridge, &height) in diagonals.iter_mut().skip(1).step_by(2).zip(&heights[first..]) {
        *ridge = height;
    }
    diagonals
}
