//! A small change to an instance, for searches that climb.

use gridjudge_checker::maze::{Instance, MazeProblem};

use super::fit::fit;
use super::palette::{Palette, any_symbol};
use crate::rng::Rng;

/// A legal instance of the same size that differs a little from `instance`, or at times not at all.
pub(crate) fn mutated(
    problem: &MazeProblem,
    instance: &Instance,
    rng: &mut Rng,
) -> Option<Instance> {
    let palette = Palette::new(problem);
    let mut next = instance.clone();
    for _ in 0..rng.pick(&[1, 1, 2, 3]) {
        change(&palette, &mut next, rng);
    }
    fit(problem, next, rng)
}

fn change(palette: &Palette, instance: &mut Instance, rng: &mut Rng) {
    let cell = rng.below(instance.cells.len());
    let starts = instance.given_starts.len();
    let ends = starts + instance.given_goals.len();
    match rng.below(10) {
        0 if !instance.parameters.is_empty() => {
            let index = rng.below(instance.parameters.len());
            instance.parameters[index] =
                instance.parameters[index].saturating_add(rng.pick(&[-1, 1]));
        }
        choice if ends > 0 && (choice == 1 || !palette.has_map()) => match rng.below(ends) {
            end if end < starts => instance.given_starts[end] = cell,
            end => instance.given_goals[end - starts] = cell,
        },
        2 | 3 => {
            let all = 0..instance.cells.len();
            let marked: Vec<usize> =
                all.filter(|&cell| !palette.is_terrain(instance.cells[cell])).collect();
            let other =
                if marked.is_empty() { rng.below(instance.cells.len()) } else { rng.pick(&marked) };
            instance.cells.swap(cell, other);
        }
        4 => {
            let tiles = palette.rules.legend.tiles();
            instance.cells[cell] = any_symbol(&tiles[rng.below(tiles.len())], rng);
        }
        _ if palette.has_walls() && palette.is_ground(instance.cells[cell]) && rng.chance(80) => {
            instance.cells[cell] = rng.pick(&palette.obstacles);
        }
        _ => instance.cells[cell] = palette.any_ground(rng),
    }
}
