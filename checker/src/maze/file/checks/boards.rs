//! The sizes of board on which the bounds are tried.

use std::ops::RangeInclusive;

use crate::maze::{Extent, Guarantees};

/// How many lengths are tried along each axis. Each is a multiple of 3, for [`lengths`].
#[derive(Clone, Copy)]
struct LengthsTried {
    layers: usize,
    rows: usize,
    cols: usize,
}

const FLAT: LengthsTried = LengthsTried { layers: 3, rows: 1500, cols: 150 };
const LAYERED: LengthsTried = LengthsTried { layers: 102, rows: 102, cols: 21 };

/// The boards that the bounds on sizes allow, from the largest down. Where there are over about
/// 200,000, a sample that has the shortest and the longest sides.
pub fn boards(sizes: &Guarantees) -> impl DoubleEndedIterator<Item = Extent> {
    let tried = if *sizes.layers.end() == 1 { FLAT } else { LAYERED };
    let (&fewest, &most) = (sizes.cells.start(), sizes.cells.end());
    let on_layers = move |layers: usize| {
        let longest = most / layers / sizes.cols.start();
        let rows = *sizes.rows.start()..=longest.min(*sizes.rows.end());
        lengths(rows, tried.rows).flat_map(move |rows| {
            let legal = if sizes.is_square { rows..=rows } else { sizes.cols.clone() };
            let shortest = fewest.div_ceil(layers * rows).max(*legal.start());
            let longest = (most / (layers * rows)).min(*legal.end());
            lengths(shortest..=longest, tried.cols).map(move |cols| Extent::new(layers, rows, cols))
        })
    };
    lengths(sizes.layers.clone(), tried.layers).flat_map(on_layers)
}

/// At most `most` of the lengths, falling: a third from each end, and a third spread between.
fn lengths(range: RangeInclusive<usize>, most: usize) -> impl DoubleEndedIterator<Item = usize> {
    let (&first, &last) = (range.start(), range.end());
    let count = (last + 1).saturating_sub(first);
    let third = most / 3;
    (0..count.min(most)).rev().map(move |index| match index / third {
        _ if count <= most => first + index,
        0 => first + index,
        1 => first + third + (index - third) * (count - 2 * third) / third,
        _ => last - (most - 1 - index),
    })
}
