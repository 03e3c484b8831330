//! A case as the few numbers that make it.

use gridjudge_checker::{Grid, Problem};
use serde::{Deserialize, Serialize};

use crate::rng::Rng;
use crate::shape::Shape;
use crate::{families, mixed};

/// Gives the same grids on every machine and in every later release.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Recipe {
    /// One of the names in [`families::listing`].
    pub family: String,
    /// Rows and columns. For `mixed`, those of the first and largest grid.
    pub size: (usize, usize),
    /// The least and the greatest value to draw.
    pub values: (u32, u32),
    /// The number of grids. Each is turned one further than the one before.
    pub count: usize,
    /// How the first grid is turned: 1 transposes it, 2 swaps its ends, 3 does both.
    pub turn: usize,
    /// The seed of the random stream.
    pub seed: u64,
}

/// Why a recipe makes no legal input for a problem.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecipeError {
    /// No family has this name.
    #[error("there is no family {0:?}")]
    Family(String),
    /// The size is out of bounds. Holds the legal sizes in words.
    #[error("that size is out of bounds; choose {0}")]
    Size(String),
    /// The values are not a range within the problem's.
    #[error("those values are out of bounds; choose a range within {0}..{1}, the lower first")]
    Values(u32, u32),
    /// The grids do not fit in one file. Holds how many would.
    #[error("one file holds from 1 to {0} of these grids; choose a count in that range")]
    Count(usize),
}

impl Recipe {
    /// One unturned grid of `family`, with the problem's largest size and whole range of values.
    pub fn new(problem: &Problem, family: &str, seed: u64) -> Self {
        let size = problem.bounds.largest();
        let values = &problem.bounds.values;
        let values = (*values.start(), *values.end());
        Self { family: family.to_owned(), size, values, count: 1, turn: 0, seed }
    }

    pub(crate) fn shape(&self) -> Shape {
        self.size.into()
    }

    /// The grids of the input file. The size may be one that the problem only tolerates.
    pub fn build(&self, problem: &Problem) -> Result<Vec<Grid>, RecipeError> {
        self.check(problem)?;
        let size = self.shape();
        let is_legal = problem.bounds.allows(size.rows, size.cols);
        let problem = if is_legal { problem } else { &problem.widened() };
        let family = families::find(&self.family);
        let rng = &mut Rng::new(self.seed, &self.family);
        let grid = |index: usize| match family {
            Some(family) => family.grid(problem, size, self.values, self.turn % 4 + index, rng),
            None => {
                // Large, small, large, so that what one grid leaves behind shows in the next.
                let shape = match index {
                    0 | 2 => size,
                    1 => Shape::smallest(&problem.bounds),
                    _ => mixed::shape(&problem.bounds, size, rng),
                };
                mixed::grid(problem, mixed::RECIPE_FAMILIES, shape, self.values, rng)
            }
        };
        Ok((0..self.count).map(grid).collect())
    }

    /// Fails as [`build`](Self::build) would, without making anything.
    pub fn check(&self, problem: &Problem) -> Result<(), RecipeError> {
        if families::listing().all(|(name, _)| name != self.family) {
            return Err(RecipeError::Family(self.family.clone()));
        }
        let bounds = problem.bounds.widened();
        let size = self.shape();
        if !bounds.allows(size.rows, size.cols) {
            let least = Shape::smallest(&bounds);
            let most = Shape::largest(&bounds);
            return Err(RecipeError::Size(match bounds.square {
                true => format!("a square with a side from {} to {}", least.rows, most.rows),
                false => {
                    format!("from {}x{} to {}x{}", least.rows, least.cols, most.rows, most.cols)
                }
            }));
        }
        let (low, high) = self.values;
        if low > high || !bounds.values.contains(&low) || !bounds.values.contains(&high) {
            return Err(RecipeError::Values(*bounds.values.start(), *bounds.values.end()));
        }
        match capacity(problem, size) {
            most if (1..=most).contains(&self.count) => Ok(()),
            most => Err(RecipeError::Count(most)),
        }
    }
}

/// How many grids of this shape one file may hold.
pub(crate) fn capacity(problem: &Problem, shape: Shape) -> usize {
    problem.layout.max_grids.min(problem.layout.max_cells / shape.cells())
}
