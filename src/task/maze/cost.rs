//! Mazes like the one that a program is too slow on, at other sizes and of other families.

use anyhow::Result;
use gridjudge_checker::maze::format::{self, SolvedMazes};
use gridjudge_checker::maze::mistakes::{MazeModel, timing};
use gridjudge_checker::maze::{Extent, Instance};
use gridjudge_generators::maze::{MazeRecipe, extents, families};

use super::{Maze, blamed};
use crate::cases::{Data, TestCase};
use crate::task::cost::{
    InputSize, NeededTime, Scaling, Series, SizedInput, Suspect, Yardstick, scaled_side,
};

/// Families, each with its turn.
const CONTRASTS: &[(&str, usize)] = &[
    ("open", 0),
    ("snake", 0),
    ("sparse", 0),
    ("crowd", 0),
    ("sealed-goal", 0),
    ("random", 0),
    ("diamonds", 1),
    ("shore", 0),
    ("h-tree", 0),
    ("burrow", 0),
    ("rooms", 0),
    ("snake", 1),
    ("many-goals", 0),
    ("open", 3),
];
/// So many of them stand in for a failing input that is of no one family.
const STAND_INS: usize = 6;
/// So many mazes of a failing input are followed, each of which has the next turn.
const MOST_TURNS: usize = 4;
/// With a larger budget, the states that a good search meets grow faster than the cells.
const MOST_FIXED_BUDGET: i64 = 16;

pub struct MazeScaling<'a> {
    maze: &'a Maze,
    /// Of the failing case, if that is of one family.
    recipe: Option<MazeRecipe>,
    /// The failing input's largest.
    failing: Instance,
}

impl<'a> MazeScaling<'a> {
    pub fn new(maze: &'a Maze, case: &TestCase, data: &Data) -> Result<Self> {
        let instances = format::read(&maze.problem, &data.input)?;
        let recipe = case.maze_recipe().filter(|recipe| recipe.family != families::MIXED);
        Ok(Self { maze, recipe: recipe.cloned(), failing: largest(&instances).clone() })
    }

    fn made(&self, recipe: &MazeRecipe) -> Result<SizedInput> {
        let solved = self.maze.solve(recipe.build(&self.maze.problem)?)?;
        let size = size(&solved.instances);
        Ok(SizedInput { data: self.maze.data_of(&solved), size, is_legal: true })
    }

    /// Its parameters stay as near to the failing maze's as each board allows.
    fn series(&self, family: &str, turn: usize, seed: u64) -> Series<'_> {
        let name = family.to_owned();
        let at = move |n| {
            let problem = &self.maze.problem;
            let Extent { layers, rows, cols, .. } = self.failing.extent;
            let scaled = |side| scaled_side(side, layers.max(rows).max(cols), n);
            let wanted = Extent::new(scaled(layers), scaled(rows), scaled(cols));
            let extent = extents::nearest(problem, wanted);
            let mut recipe = MazeRecipe::on(extent, &name, seed);
            recipe.turn = turn;
            for (parameter, &value) in problem.parameters.iter().zip(&self.failing.parameters) {
                let legal = parameter.span.on(extent);
                let value = value.min(*legal.end()).max(*legal.start());
                recipe.parameters.insert(parameter.name.clone(), value);
            }
            self.made(&recipe)
        };
        Series { family: Some(family.to_owned()), at: Box::new(at) }
    }

    fn plain(&self, count: usize) -> Result<SizedInput> {
        let extent = extents::smallest(&self.maze.problem);
        let mut recipe = MazeRecipe::on(extent, "open", 0);
        recipe.count = count.min(extents::capacity(&self.maze.problem, extent));
        self.made(&recipe)
    }
}

fn largest(instances: &[Instance]) -> &Instance {
    instances.iter().max_by_key(|instance| instance.cells.len()).expect("an input holds a maze")
}

fn size(instances: &[Instance]) -> InputSize {
    let cells: Vec<usize> = instances.iter().map(|instance| instance.cells.len()).collect();
    let Extent { layers, rows, cols, .. } = largest(instances).extent;
    let sides = [layers, rows, cols];
    InputSize::of_boards(if layers > 1 { &sides } else { &sides[1..] }, &cells, "maze")
}

impl Scaling for MazeScaling<'_> {
    fn yardstick(&self) -> Yardstick {
        Yardstick::LongestSide
    }

    fn size_of(&self, data: &Data) -> Result<InputSize> {
        Ok(size(&format::read(&self.maze.problem, &data.input)?))
    }

    fn smallest(&self) -> Result<Vec<SizedInput>> {
        Ok(vec![self.plain(1)?])
    }

    fn many_smallest(&self, count: usize) -> Result<Option<SizedInput>> {
        self.plain(count).map(Some)
    }

    fn like_the_failure(&self) -> Vec<Series<'_>> {
        let Some(MazeRecipe { family, count, turn, seed, .. }) = &self.recipe else {
            return self.contrasts().into_iter().take(STAND_INS).collect();
        };
        (0..MOST_TURNS.min(*count))
            .map(|turns| self.series(family, turn.wrapping_add(turns), *seed))
            .collect()
    }

    fn contrasts(&self) -> Vec<Series<'_>> {
        CONTRASTS.iter().map(|&(family, turn)| self.series(family, turn, 0)).collect()
    }

    fn needed(&self) -> Option<NeededTime> {
        let problem = &self.maze.problem;
        if problem.rules.budget.is_some_and(|budget| budget.of(&self.failing) > MOST_FIXED_BUDGET) {
            return None;
        }
        Some(match timing::has_even_steps(problem) {
            true => NeededTime::Linear,
            false => NeededTime::WithLogarithm,
        })
    }

    fn suspects(&self) -> Vec<Suspect<'_>> {
        let problem = &self.maze.problem;
        let with_counters = |suspect| {
            Suspect::new(suspect, |model: MazeModel| {
                Box::new(move |data, most| {
                    let solved = SolvedMazes::read(problem, &data.input).map_err(blamed)?;
                    Ok(model.steps_within(&solved.instances, &solved.answers, most))
                })
            })
        };
        timing::suspects(problem).into_iter().map(with_counters).collect()
    }
}
