//! A grid of any family, with any range of values, perhaps mutated.

use gridjudge_checker::problem::Bounds;
use gridjudge_checker::{Grid, Problem};

use crate::families::{self, Family};
use crate::fit;
use crate::mutate::mutate;
use crate::rng::Rng;
use crate::shape::Shape;

/// The families that a `mixed` recipe draws from. Fixed, so that new families change no recipe.
pub(crate) const RECIPE_FAMILIES: &[Family] = families::ALL.first_chunk::<24>().unwrap();

/// A legal shape within `cap`, more often large than small.
pub(crate) fn shape(bounds: &Bounds, cap: Shape, rng: &mut Rng) -> Shape {
    let mut side =
        |least: usize, most: usize| rng.between(least, most).max(rng.between(least, most));
    let rows = side(*bounds.rows.start(), cap.rows);
    let cols = if bounds.square { rows } else { side(*bounds.cols.start(), cap.cols) };
    fit::shape(bounds, rows, cols)
}

/// A grid of this shape from one of `families`, with values within `low..=high`.
pub(crate) fn grid(
    problem: &Problem,
    families: &[Family],
    shape: Shape,
    (low, high): (u32, u32),
    rng: &mut Rng,
) -> Grid {
    // The first three are the unstructured ones, which find what nobody thought of.
    let choices = if rng.chance(40) { 3 } else { families.len() };
    let mut family = &families[rng.below(choices)];
    if family.slows_queues && problem.layout.max_grids > 1 && shape.rows.max(shape.cols) > 32 {
        family = &families[0];
    }
    let width = rng.pick(&[1, 2, 4, 9, 9, 99]).min(high - low);
    let values = match rng.below(10) {
        0..3 => (low, low + width),
        3 => (high - width, high),
        _ => (low, high),
    };
    let mut grid = family.grid(problem, shape, values, rng.below(4), rng);
    for _ in 0..rng.pick(&[0, 0, 1, 3]) {
        grid = mutate(&problem.bounds, grid, rng);
    }
    grid
}
