//! The mistakes, by kind. To add one, add an entry to the table of its kind.

mod algorithms;
mod costs;
mod edges;
mod numbers;
mod slow;
mod state;

use super::programs::search::PathSearch;
use super::{Mistake, Model, Models, Outcome};
use crate::{Grid, Objective};

pub(super) const SLOW: &[Mistake] = slow::MISTAKES;

pub(super) const SECTIONS: [&[Mistake]; 6] = [
    algorithms::MISTAKES,
    costs::MISTAKES,
    numbers::MISTAKES,
    edges::MISTAKES,
    state::MISTAKES,
    SLOW,
];

fn searches(searches: impl IntoIterator<Item = PathSearch>) -> Models {
    Ok(searches.into_iter().map(PathSearch::model).collect())
}

/// A model for each of the `constants` that is wrong on the problem, or the reason if none is.
fn for_each<T>(
    constants: impl IntoIterator<Item = T>,
    otherwise: &str,
    model: impl Fn(T) -> Model,
) -> Models {
    let models: Vec<Model> = constants.into_iter().map(model).collect();
    if models.is_empty() { Err(otherwise.to_owned()) } else { Ok(models) }
}

/// A solution that is right, except that anything may happen on grids of one kind.
fn breaks_on(breaks: impl Fn(&Grid) -> bool + Send + Sync + 'static) -> Model {
    Model::without_search(move |grid, cost| match breaks(grid) {
        true => Outcome::Undefined,
        false => Outcome::number(cost),
    })
}

/// A solution that is right, unless every best path is longer than `limit` cells.
fn breaks_on_paths_over(limit: usize, objective: Objective) -> Model {
    Model::new(move |grid, cost| {
        let too_long = grid.cells().len() > limit
            && crate::solve_for_display(grid, objective).is_ok_and(|best| best.path.len() > limit);
        if too_long { Outcome::Undefined } else { Outcome::number(cost) }
    })
}
