//! One case of a family of grids.

use anyhow::{Result, anyhow, ensure};
use gridjudge_checker::Problem;
use gridjudge_generators::suite::Group;
use gridjudge_generators::{Recipe, RecipeError, families};

use super::{TURNS, notes};
use crate::cases::{Origin, TestCase};
use crate::style;
use crate::task::FamilyRequest;

/// Its name differs whenever its recipe does.
pub fn case(problem: &Problem, request: &FamilyRequest) -> Result<TestCase> {
    let id = &problem.id;
    ensure!(request.parameters.is_empty(), "--set: {id} has no parameters; leave it out");
    ensure!(request.turn < TURNS, "--turn: a grid has four turns; give one from 0 to 3");
    let mut recipe = Recipe::new(problem, request.family, request.seed);
    if let Some(size) = request.size {
        ensure!(size.layers.is_none(), "--size: {id} has no layers; give N or RxC");
        recipe.size = (size.rows, size.cols);
    }
    let unusual_values = request.values.filter(|&values| values != recipe.values);
    recipe.values = unusual_values.unwrap_or(recipe.values);
    recipe.count = request.count;
    recipe.turn = request.turn;
    recipe.check(problem).map_err(|error| match error {
        RecipeError::Family(_) => request.unknown_family(families::listing().map(|(name, _)| name)),
        RecipeError::Size(_) => anyhow!("--size: {error}"),
        RecipeError::Values(..) => anyhow!("--values: {error}"),
        _ => anyhow!("--count: {error}"),
    })?;
    let (rows, cols) = recipe.size;
    if !problem.bounds.allows(rows, cols) {
        let shapes = notes::legal_shapes(problem);
        style::note(&format!("a right program may fail on this size: {shapes}"));
    }
    let values = unusual_values.map(|(low, high)| format!("-values{low}to{high}"));
    let ending = values.unwrap_or_default() + &request.name_ending();
    let name = format!("{}-{rows}x{cols}{ending}", request.family);
    Ok(TestCase::new(name, Group::Custom, Origin::Recipe(recipe)))
}
