//! Grids like the one that a program is too slow on, at other sizes and of other families.

use anyhow::Result;
use gridjudge_checker::mistakes::{Model, timing};
use gridjudge_checker::{Grid, Problem, format};
use gridjudge_generators::{Recipe, families};

use super::{Solved, TURNS, capacity};
use crate::cases::{Data, TestCase};
use crate::task::cost::{
    InputSize, NeededTime, Scaling, Series, SizeClass, SizedInput, Suspect, Yardstick, scaled_side,
};

/// A program may count up to a larger value, which takes time on any grid.
const MOST_TINY_VALUE: u32 = 1000;

/// A family, its turn, and how far above the least value its values go at most.
struct Contrast(&'static str, usize, u32);

const CONTRASTS: &[Contrast] = &[
    Contrast("uniform", 0, u32::MAX),
    Contrast("constant", 0, 0),
    Contrast("snake", 0, u32::MAX),
    Contrast("graded-snake", 1, u32::MAX),
    Contrast("constant", 0, u32::MAX),
    Contrast("sealed-goal", 0, u32::MAX),
    Contrast("border", 0, u32::MAX),
    Contrast("snake", 1, u32::MAX),
    Contrast("equal-entries", 0, u32::MAX),
    Contrast("graded-snake", 0, u32::MAX),
    Contrast("checkerboard", 0, u32::MAX),
    Contrast("spiral", 0, u32::MAX),
    Contrast("equal-entries", 2, u32::MAX),
    Contrast("uniform", 0, 1),
    Contrast("diagonal-snake", 0, u32::MAX),
    Contrast("maze", 0, u32::MAX),
];
/// So many of them stand in for a failing input that is of no one family.
const STAND_INS: usize = 6;

pub struct GridScaling<'a> {
    problem: &'a Problem,
    /// With the shapes that it only tolerates.
    widened: Problem,
    /// Of the failing case, if that is of one family.
    recipe: Option<Recipe>,
    /// Of the failing input's largest grid.
    rows: usize,
    cols: usize,
}

impl<'a> GridScaling<'a> {
    pub fn new(problem: &'a Problem, case: &TestCase, data: &Data) -> Result<Self> {
        let widened = problem.widened();
        let grids = format::read(&widened, &data.input)?;
        let largest = largest(&grids);
        let recipe = case.recipe().filter(|recipe| recipe.family != families::MIXED);
        Ok(Self {
            problem,
            recipe: recipe.cloned(),
            rows: largest.rows(),
            cols: largest.cols(),
            widened,
        })
    }

    fn made(&self, recipe: &Recipe) -> Result<SizedInput> {
        let solved = Solved::new(self.problem, recipe.build(self.problem)?)?;
        let (rows, cols) = recipe.size;
        Ok(SizedInput {
            data: solved.data(self.problem),
            size: size(&solved.grids),
            is_legal: self.problem.bounds.allows(rows, cols),
        })
    }

    fn series(&self, recipe: Recipe) -> Series<'_> {
        let family = Some(recipe.family.clone());
        let at = move |n| {
            let bounds = &self.widened.bounds;
            let scaled = |side| scaled_side(side, self.rows.max(self.cols), n);
            let rows = scaled(self.rows).clamp(*bounds.rows.start(), *bounds.rows.end());
            let cols = scaled(self.cols).clamp(*bounds.cols.start(), *bounds.cols.end());
            let mut recipe = recipe.clone();
            recipe.size = (rows, if bounds.square { rows } else { cols });
            recipe.count = 1;
            self.made(&recipe)
        };
        Series { family, at: Box::new(at) }
    }

    fn recipe_of(&self, &Contrast(family, turn, width): &Contrast) -> Recipe {
        let mut recipe = Recipe::new(self.problem, family, 0);
        let (low, high) = recipe.values;
        recipe.values = (low, high.min(low.saturating_add(width)));
        recipe.turn = turn;
        recipe
    }

    /// Its values are small and differ, so that nothing about it is special.
    fn plain(&self, size: (usize, usize)) -> Recipe {
        let mut recipe = self.recipe_of(&Contrast("uniform", 0, 9));
        let (low, high) = recipe.values;
        recipe.values = (high.min(low.max(1)), high);
        recipe.size = size;
        recipe
    }
}

fn largest(grids: &[Grid]) -> &Grid {
    grids.iter().max_by_key(|grid| grid.cells().len()).expect("an input holds a grid")
}

fn size(grids: &[Grid]) -> InputSize {
    let cells: Vec<usize> = grids.iter().map(|grid| grid.cells().len()).collect();
    let largest = largest(grids);
    let mut size = InputSize::of_boards(&[largest.rows(), largest.cols()], &cells, "grid");
    let has_large_value = |grid: &Grid| grid.cells().iter().any(|&value| value > MOST_TINY_VALUE);
    if size.class == SizeClass::Tiny && grids.iter().any(has_large_value) {
        size.class = SizeClass::Small;
    }
    size
}

impl Scaling for GridScaling<'_> {
    fn yardstick(&self) -> Yardstick {
        Yardstick::LongestSide
    }

    fn size_of(&self, data: &Data) -> Result<InputSize> {
        Ok(size(&format::read(&self.widened, &data.input)?))
    }

    fn smallest(&self) -> Result<Vec<SizedInput>> {
        let legal = self.problem.bounds.smallest();
        // A lone cell is a special case, and says little about what a program can handle.
        let tolerated = Some((3, 3)).filter(|&(rows, cols)| {
            self.widened.bounds.allows(rows, cols) && rows * cols < legal.0 * legal.1
        });
        tolerated.into_iter().chain([legal]).map(|size| self.made(&self.plain(size))).collect()
    }

    fn many_smallest(&self, count: usize) -> Result<Option<SizedInput>> {
        let mut recipe = self.plain(self.problem.bounds.smallest());
        recipe.count = count.min(capacity(self.problem, recipe.size));
        self.made(&recipe).map(Some)
    }

    fn like_the_failure(&self) -> Vec<Series<'_>> {
        let Some(recipe) = &self.recipe else {
            return self.contrasts().into_iter().take(STAND_INS).collect();
        };
        let turned = |turns| {
            let mut recipe = recipe.clone();
            recipe.turn += turns;
            self.series(recipe)
        };
        (0..recipe.count.min(TURNS)).map(turned).collect()
    }

    fn contrasts(&self) -> Vec<Series<'_>> {
        CONTRASTS.iter().map(|contrast| self.series(self.recipe_of(contrast))).collect()
    }

    fn needed(&self) -> Option<NeededTime> {
        Some(NeededTime::WithLogarithm)
    }

    fn suspects(&self) -> Vec<Suspect<'_>> {
        let with_counters = |suspect| {
            Suspect::new(suspect, |model: Model| {
                Box::new(move |data, most| {
                    let grids = format::read(&self.widened, &data.input)?;
                    let Solved { grids, costs } = Solved::new(self.problem, grids)?;
                    Ok(model.steps_within(&grids, &costs, most))
                })
            })
        };
        timing::suspects(self.problem).into_iter().map(with_counters).collect()
    }
}
