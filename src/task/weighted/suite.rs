//! A problem's suite: the files that ship with it, and the planned cases.

use anyhow::Result;
use gridjudge_checker::{Grid, Problem, format};
use gridjudge_generators::suite::{self, searched_suite, suite};

use super::Solved;
use super::built_in::has_suite_of;
use crate::cases::{Origin, TestCase};
use crate::task::built_in::{self, BundledInput};

/// Samples first, and then small cases first. It holds the files that ship under the problem's id,
/// as far as they are legal under its present bounds.
pub fn cases(problem: &Problem, seed: u64) -> Result<Vec<TestCase>> {
    let mut placed = Vec::new();
    for BundledInput { name, group, bytes } in built_in::inputs(&problem.id) {
        let Some(grids) =
            format::read(problem, bytes).ok().filter(|grids| is_legal(problem, grids))
        else {
            continue;
        };
        let place = group.place(grids[0].cells().len());
        let data = Solved::new(problem, grids)?.data(problem);
        if data.input == bytes {
            placed.push((place, TestCase::new(name, group, Origin::Ready(data))));
        }
    }
    for suite::Case { name, group, recipe, .. } in generated(problem, seed)? {
        let (rows, cols) = recipe.size;
        placed.push((group.place(rows * cols), TestCase::new(name, group, Origin::Recipe(recipe))));
    }
    placed.sort_by_key(|(place, _)| *place);
    Ok(placed.into_iter().map(|(_, case)| case).collect())
}

fn is_legal(problem: &Problem, grids: &[Grid]) -> bool {
    grids.len() <= problem.layout.max_grids
        && grids.iter().map(|grid| grid.cells().len()).sum::<usize>() <= problem.layout.max_cells
        && grids.iter().all(|grid| problem.bounds.allows(grid.rows(), grid.cols()))
}

/// A name stands for one recipe, whether the smaller shapes are legal or only tolerated. Where
/// narrowing brings another recipe to that name, it gets the suffix `-b`.
fn generated(problem: &Problem, seed: u64) -> Result<Vec<suite::Case>> {
    let mut cases =
        if has_suite_of(problem)? { suite(problem, seed) } else { searched_suite(problem, seed) };
    if problem.bounds.tolerate.is_none() {
        return Ok(cases);
    }
    for wide in suite(&problem.widened(), seed) {
        match cases.iter_mut().find(|case| case.name == wide.name) {
            Some(case) if case.recipe == wide.recipe => *case = wide,
            Some(case) if wide.recipe.count == 1 => {
                case.name += "-b";
                cases.push(wide);
            }
            _ => {}
        }
    }
    Ok(cases)
}
