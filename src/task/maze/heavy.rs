//! Files that are full of one maze of the largest size.

use anyhow::Result;
use gridjudge_generators::maze::{MazeRecipe, extents, families};
use gridjudge_generators::suite::Group;

use super::Maze;
use crate::cases::{Origin, TestCase};
use crate::task::heavy::{self, HeavyDraw, HeavyInput};

/// More than any family has turns and variants.
const TURNS: usize = 64;

pub fn input(maze: &Maze, draw: HeavyDraw, like: Option<&TestCase>) -> Result<HeavyInput> {
    let problem = &maze.problem;
    let names: Vec<&str> = families::listing().map(|(name, _)| name).collect();
    let like = like.and_then(TestCase::maze_recipe).filter(|_| draw.is_variation());
    let family = like.map_or(draw.family(&names), |like| &like.family);
    let mut recipe = MazeRecipe::new(problem, family, draw.random("seed"));
    recipe.turn = draw.below("turn", TURNS);
    // A large budget makes the most states. Other parameters are left to the family.
    for parameter in &problem.parameters {
        let mut raised = recipe.clone();
        raised.parameters.insert(parameter.name.clone(), *parameter.span.on(recipe.extent()).end());
        if draw.below(&parameter.name, 2) == 0 && raised.check(problem).is_ok() {
            recipe = raised;
        }
    }
    let instance = recipe.build(problem)?.swap_remove(0);
    let copies = extents::capacity(problem, instance.extent);
    let name = heavy::name(family, &instance.extent.to_string(), copies);
    Ok(HeavyInput {
        data: maze.data_of(&maze.solve(vec![instance; copies])?),
        case: TestCase::new(name, Group::Slow, Origin::MazeRecipe(recipe)),
    })
}
