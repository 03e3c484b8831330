//! Files that are full of one grid of the largest size.

use anyhow::Result;
use gridjudge_checker::Problem;
use gridjudge_generators::suite::Group;
use gridjudge_generators::{Recipe, families};

use super::{Solved, TURNS, capacity};
use crate::cases::{Origin, TestCase};
use crate::task::heavy::{self, HeavyDraw, HeavyInput};

pub fn input(problem: &Problem, draw: HeavyDraw, like: Option<&TestCase>) -> Result<HeavyInput> {
    let names: Vec<&str> = families::listing().map(|(name, _)| name).collect();
    let mut recipe = Recipe::new(problem, draw.family(&names), draw.random("seed"));
    recipe.turn = draw.below("turn", TURNS);
    if let Some(like) = like.and_then(TestCase::recipe).filter(|_| draw.is_variation()) {
        recipe.family.clone_from(&like.family);
        recipe.values = match draw.below("whether values", 3) {
            0 => other_values(recipe.values, draw),
            _ => like.values,
        };
    }
    let (rows, cols) = recipe.size;
    let copies = capacity(problem, recipe.size).max(1);
    let one = Solved::new(problem, recipe.build(problem)?)?;
    let full =
        Solved { grids: vec![one.grids[0].clone(); copies], costs: one.costs.repeat(copies) };
    let name = heavy::name(&recipe.family, &format!("{rows} x {cols}"), copies);
    Ok(HeavyInput {
        case: TestCase::new(name, Group::Slow, Origin::Recipe(recipe)),
        data: full.data(problem),
    })
}

/// A range at either end of the `whole` one, of any order of magnitude.
fn other_values(whole: (u32, u32), draw: HeavyDraw) -> (u32, u32) {
    let (low, high) = whole;
    let magnitudes = (high - low).checked_ilog2().unwrap_or(0) as usize + 1;
    let width = (high - low) >> draw.below("width", magnitudes);
    if draw.below("end", 2) == 0 { (low, low + width) } else { (high - width, high) }
}
