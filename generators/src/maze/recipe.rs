//! A case of a maze as the few numbers that make it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use gridjudge_checker::maze::{Extent, Formula, Instance, MazeProblem, Operator, Span};
use serde::{Deserialize, Serialize};

use super::palette::Palette;
use super::{UnmetGuarantee, any_instance, extents, families, mixed};
use crate::rng::Rng;

/// Gives the same instances on every machine and in every later release.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MazeRecipe {
    /// One of the names in [`families::listing`].
    pub family: String,
    /// Rows and columns. For `mixed`, those of the first and largest board.
    pub size: (usize, usize),
    /// 1 on a flat board.
    pub layers: usize,
    /// The parameters that are set, by name. The family chooses the others.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub parameters: BTreeMap<String, i64>,
    /// The number of instances. Each is turned one further than the one before.
    pub count: usize,
    /// How the first is turned or flipped, as far as its ends allow, and which of the family's
    /// variants it is.
    pub turn: usize,
    /// The seed of the random stream.
    pub seed: u64,
}

/// Why a recipe makes no legal input for a maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MazeRecipeError {
    /// No family has this name.
    #[error("there is no family {0:?}")]
    Family(String),
    /// The size is not legal.
    #[error("a board of {wanted} is not legal, since {cause}; the nearest that is, is {nearest}")]
    Size {
        /// The recipe's size.
        wanted: Extent,
        /// What is wrong with it.
        cause: &'static str,
        /// A legal size.
        nearest: Extent,
    },
    /// The problem has no parameter of this name. Also holds the remedy.
    #[error("there is no parameter {0:?}; {1}")]
    Parameter(String, String),
    /// A parameter's value is out of bounds. Holds its name, and its least and greatest value.
    #[error("{0} is out of bounds; on that board, choose a value from {1} to {2}")]
    Value(String, i64, i64),
    /// The instances do not fit in one file. Holds how many would.
    #[error("one file holds from 1 to {0} of these boards; choose a count in that range")]
    Count(usize),
    /// No legal instance was found at all.
    #[error(transparent)]
    Unmet(#[from] UnmetGuarantee),
}

impl MazeRecipe {
    /// One unturned instance of `family`, on the problem's largest board.
    pub fn new(problem: &MazeProblem, family: &str, seed: u64) -> Self {
        Self::on(extents::largest(problem), family, seed)
    }

    /// One unturned instance of `family`, on this board.
    pub fn on(extent: Extent, family: &str, seed: u64) -> Self {
        Self {
            family: family.to_owned(),
            size: (extent.rows, extent.cols),
            layers: extent.layers,
            parameters: BTreeMap::new(),
            count: 1,
            turn: 0,
            seed,
        }
    }

    /// Its layers, rows and columns.
    pub fn extent(&self) -> Extent {
        Extent::new(self.layers, self.size.0, self.size.1)
    }

    /// The instances of the input file, each of them legal. Where the guarantees cannot be met on
    /// the recipe's board, as a knight's path on 3 x 2, they are on the nearest where they can.
    pub fn build(&self, problem: &MazeProblem) -> Result<Vec<Instance>, MazeRecipeError> {
        self.check(problem)?;
        let problem = &*self.with_parameters(problem);
        let palette = Palette::new(problem);
        let family = families::find(&self.family);
        let rng = &mut Rng::new(self.seed, &self.family);
        let mut instances = Vec::new();
        let mut cells = 0;
        for index in 0..self.count {
            // `mixed` starts large, small, large, so that what one leaves behind shows in the next.
            let extent = match (family, index) {
                (Some(_), _) | (None, 0 | 2) => self.extent(),
                (None, 1) => extents::smallest(problem),
                (None, _) => mixed::extent(problem, self.extent(), rng),
            };
            let mut draw = |extent| match family {
                Some(family) => {
                    family.instance(&palette, extent, self.turn.wrapping_add(index), rng)
                }
                None => mixed::instance(problem, extent, rng),
            };
            let boards = std::iter::once(extent).chain(extents::nearby(problem, extent));
            let tries = if extent.cells() > 100_000 { 4 } else { 30 };
            let instance = match boards.take(tries).find_map(&mut draw) {
                Some(instance) => instance,
                None => any_instance(problem)?,
            };
            cells += instance.cells.len();
            if cells > problem.input.max_cells && index > 0 {
                break;
            }
            instances.push(instance);
        }
        Ok(instances)
    }

    /// Fails as [`build`](Self::build) would for the recipe's own numbers, without making anything.
    pub fn check(&self, problem: &MazeProblem) -> Result<(), MazeRecipeError> {
        if families::listing().all(|(name, _)| name != self.family) {
            return Err(MazeRecipeError::Family(self.family.clone()));
        }
        let wanted = self.extent();
        if let Some(cause) = extents::objection(problem, wanted) {
            return Err(MazeRecipeError::Size {
                wanted,
                cause,
                nearest: extents::nearest(problem, wanted),
            });
        }
        for (name, value) in &self.parameters {
            let Some(parameter) = problem.parameters.iter().find(|known| known.name == *name)
            else {
                let names: Vec<&str> =
                    problem.parameters.iter().map(|known| &*known.name).collect();
                let remedy = match names.is_empty() {
                    true => "this problem has none".to_owned(),
                    false => format!("choose among {}", names.join(", ")),
                };
                return Err(MazeRecipeError::Parameter(name.clone(), remedy));
            };
            let legal = parameter.span.on(wanted);
            if !legal.contains(value) {
                return Err(MazeRecipeError::Value(name.clone(), *legal.start(), *legal.end()));
            }
        }
        match extents::capacity(problem, wanted) {
            most if (1..=most).contains(&self.count) => Ok(()),
            most => Err(MazeRecipeError::Count(most)),
        }
    }

    /// The problem in which each parameter that is set can have no other value.
    fn with_parameters<'a>(&self, problem: &'a MazeProblem) -> Cow<'a, MazeProblem> {
        let mut problem = Cow::Borrowed(problem);
        for (name, &value) in &self.parameters {
            let parameters = problem.to_mut().parameters.iter_mut();
            for parameter in parameters.filter(|parameter| parameter.name == *name) {
                // The span stays empty on a board that is too small for the value.
                let narrowed = |bound: &Formula, operator| {
                    Formula::Binary(
                        Box::new(bound.clone()),
                        operator,
                        Box::new(Formula::Number(value)),
                    )
                };
                let Span { least, most, .. } = &mut parameter.span;
                *least = narrowed(least, Operator::Max);
                *most = narrowed(most, Operator::Min);
            }
        }
        problem
    }
}
