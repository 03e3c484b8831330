//! The orders in which solutions list their moves.

use crate::maze::Offset;
use crate::maze::mistakes::facts::MazeFacts;

pub(crate) const UP: Offset = Offset::new(0, -1, 0);
pub(crate) const DOWN: Offset = Offset::new(0, 1, 0);
pub(crate) const LEFT: Offset = Offset::new(0, 0, -1);
pub(crate) const RIGHT: Offset = Offset::new(0, 0, 1);
pub(crate) const SIDES: [Offset; 4] = [UP, DOWN, LEFT, RIGHT];

/// Every order of the moves to the sides, before and after any others. Where there are others, also
/// the orders of two nested loops and those round the clock.
pub(crate) fn move_orders(facts: &MazeFacts) -> Vec<Vec<Offset>> {
    let (sides, others): (Vec<Offset>, Vec<Offset>) =
        facts.offsets().partition(|offset| SIDES.contains(offset));
    let mut orders = Vec::new();
    for sides in permutations(&sides) {
        orders.push([&sides[..], &others].concat());
        orders.push([&others[..], &sides].concat());
    }
    if !others.is_empty() {
        let sorted = |key: fn(&Offset) -> [i32; 3]| {
            let mut order: Vec<Offset> = facts.offsets().collect();
            order.sort_by_key(key);
            order
        };
        let by_rows = sorted(|by| [by.layers, by.rows, by.cols]);
        let by_columns = sorted(|by| [by.layers, by.cols, by.rows]);
        let clockwise = sorted(|by| match by.cols {
            0.. => [0, by.rows, -by.cols * by.rows.signum()],
            _ => [1, -by.rows, -by.cols * by.rows.signum()],
        });
        for order in [by_rows, by_columns, clockwise] {
            orders.push(order.iter().rev().copied().collect());
            orders.push(order);
        }
    }
    let mut distinct = Vec::new();
    for order in orders {
        if !distinct.contains(&order) {
            distinct.push(order);
        }
    }
    distinct
}

/// Every order of `moves`, or only the given one where they are more than the sides.
pub(crate) fn permutations<T: Clone>(moves: &[T]) -> Vec<Vec<T>> {
    // The budget may repeat a move at a lower cost, which would make the orders too many.
    if moves.len() <= 1 || moves.len() > SIDES.len() {
        return vec![moves.to_vec()];
    }
    let starting_with = |first: usize| {
        let mut rest = moves.to_vec();
        let first = rest.remove(first);
        permutations(&rest).into_iter().map(move |rest| [vec![first.clone()], rest].concat())
    };
    (0..moves.len()).flat_map(starting_with).collect()
}
