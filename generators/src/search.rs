//! Seeded hill climbing over grids. It finds hard inputs for people to turn into families, and
//! small inputs that defeat a model.

use gridjudge_checker::mistakes::Model;
use gridjudge_checker::{Grid, Problem};

use crate::mutate::mutate;
use crate::rng::Rng;
use crate::subject::costs;
use crate::{families, fit, mixed};

/// The grid of about this shape with the highest `score` among `tries`, and that score.
///
/// The first quarter of the tries sample the families; the rest mutate the best so far. The search
/// ends early at a score of `enough`.
pub fn maximise(
    problem: &Problem,
    (rows, cols): (usize, usize),
    seed: u64,
    tries: usize,
    enough: u64,
    mut score: impl FnMut(&Grid) -> u64,
) -> (Grid, u64) {
    let bounds = &problem.bounds;
    let rng = &mut Rng::new(seed, "search");
    let shape = fit::shape(bounds, rows, cols);
    let values = bounds.values.clone().into_inner();
    let mut best = mixed::grid(problem, families::ALL, shape, values, rng);
    let mut best_score = score(&best);
    for attempt in 1..tries {
        if best_score >= enough {
            break;
        }
        let grid = match attempt < tries / 4 {
            true => mixed::grid(problem, families::ALL, shape, values, rng),
            false => mutate(bounds, best.clone(), rng),
        };
        let found = score(&grid);
        // Equal scores are taken too, so that the search drifts across plateaus.
        if found >= best_score {
            best = grid;
            best_score = found;
        }
    }
    (best, best_score)
}

/// A grid of about this shape that `model` gets wrong, if `tries` find one.
pub fn defeat(
    problem: &Problem,
    model: &Model,
    shape: (usize, usize),
    seed: u64,
    tries: usize,
) -> Option<Grid> {
    let defeats = |grid: &Grid| {
        let grids = std::slice::from_ref(grid);
        costs(grids, problem.objective).is_ok_and(|costs| model.fails(grids, &costs)).into()
    };
    let (grid, score) = maximise(problem, shape, seed, tries, 1, defeats);
    (score > 0).then_some(grid)
}

#[cfg(test)]
mod tests {
    use gridjudge_checker::solve;

    use super::*;
    use crate::testing::{model, problem};

    #[test]
    fn defeats_a_model_at_the_least_size_that_can() {
        let problem = problem("sum", "size = [2, 99]\nvalues = [0, 9]");
        let model = model(&problem, "right-down-only");
        assert_eq!(defeat(&problem, &model, (4, 4), 0, 2000), None);
        let grid = defeat(&problem, &model, (5, 5), 0, 2000).unwrap();
        let cost = solve(&grid, problem.objective).unwrap().cost;
        assert!(model.fails(&[grid], &[cost]));
    }

    #[test]
    fn climbs_above_every_family_and_repeats_from_its_seed() {
        let problem = problem("sum", "size = [2, 2000]\nvalues = [0, 9]");
        let model = model(&problem, "fifo-relaxation");
        let steps = |grid: &Grid| {
            let cost = solve(grid, problem.objective).unwrap().cost;
            model.steps(std::slice::from_ref(grid), &[cost])
        };
        let climbed = maximise(&problem, (8, 8), 3, 4000, u64::MAX, steps);
        let (_, climbed_steps) = climbed;
        let recipes = families::ALL.iter().map(|family| crate::Recipe {
            size: (8, 8),
            ..crate::Recipe::new(&problem, family.name, 0)
        });
        assert!(recipes.map(|r| steps(&r.build(&problem).unwrap()[0])).all(|s| s < climbed_steps));
        assert_eq!(climbed, maximise(&problem, (8, 8), 3, 4000, u64::MAX, steps));
    }
}
