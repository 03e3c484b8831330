//! The program that shrinking and diagnosis put questions to.

use std::hash::Hash;

use gridjudge_checker::mistakes::{Model, Outcome};
use gridjudge_checker::problem::Layout;
use gridjudge_checker::{Grid, Objective, ProofError, solve};

/// What a program did with one input file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trial {
    /// Whether it failed in the way that is being studied.
    pub fails: bool,
    /// The true cost of each grid.
    pub costs: Vec<u64>,
    /// The program's answers, if it ended well and gave one for each grid.
    pub answers: Option<Vec<i128>>,
}

impl Trial {
    /// The positions of the grids that got a wrong number.
    pub(crate) fn wrong(&self) -> impl Iterator<Item = usize> {
        let pairs = self.answers.iter().flatten().zip(&self.costs).enumerate();
        pairs.filter(|&(_, (&answer, &cost))| answer != cost.into()).map(|(index, _)| index)
    }
}

/// A program that can be run on legal inputs, for as long as the effort allowed lasts.
pub trait Subject {
    /// Runs it on one file of grids. `None` once the effort is spent.
    fn run(&mut self, grids: &[Grid]) -> Option<Trial>;

    /// Whether the effort is spent.
    fn is_spent(&self) -> bool;

    /// Whether a run costs more than many small grids in it do, as when it starts a process.
    /// Shrinking then asks more grids in fewer runs.
    fn is_dear_to_start(&self) -> bool {
        false
    }
}

/// One case of an input file, of any kind of problem.
pub(crate) trait Board: Clone + Eq + Hash {
    fn cell_count(&self) -> usize;
    fn longest_side(&self) -> usize;
}

/// The cells of a whole file.
pub(crate) fn cell_count(boards: &[impl Board]) -> usize {
    boards.iter().map(Board::cell_count).sum()
}

/// The most that one input file holds.
#[derive(Clone, Copy)]
pub(crate) struct FileLimits {
    pub(crate) boards: usize,
    pub(crate) cells: usize,
}

/// A subject of any kind of problem, as the loops that shrink and diagnose see it.
pub(crate) trait AnySubject {
    type Board: Board;
    type Trial;

    /// Runs it on one file. `None` once the effort is spent.
    fn ask(&mut self, boards: &[Self::Board]) -> Option<Self::Trial>;
    fn has_effort_left(&self) -> bool;
    fn is_dear_to_ask(&self) -> bool {
        false
    }
    /// Whether it failed in the way that is being studied.
    fn fails(trial: &Self::Trial) -> bool;
    /// The positions of the boards that got a wrong answer, if each got one.
    fn wrong(trial: &Self::Trial) -> Option<Vec<usize>>;
}

impl Board for Grid {
    fn cell_count(&self) -> usize {
        self.cells().len()
    }

    fn longest_side(&self) -> usize {
        self.rows().max(self.cols())
    }
}

impl From<&Layout> for FileLimits {
    fn from(layout: &Layout) -> Self {
        Self { boards: layout.max_grids, cells: layout.max_cells }
    }
}

impl AnySubject for dyn Subject + '_ {
    type Board = Grid;
    type Trial = Trial;

    fn ask(&mut self, grids: &[Grid]) -> Option<Trial> {
        self.run(grids)
    }

    fn has_effort_left(&self) -> bool {
        !self.is_spent()
    }

    fn is_dear_to_ask(&self) -> bool {
        self.is_dear_to_start()
    }

    fn fails(trial: &Trial) -> bool {
        trial.fails
    }

    fn wrong(trial: &Trial) -> Option<Vec<usize>> {
        trial.answers.is_some().then(|| trial.wrong().collect())
    }
}

/// The proved cost of each grid. A proof that fails is a fault of the solver.
pub(crate) fn costs(grids: &[Grid], objective: Objective) -> Result<Vec<u64>, ProofError> {
    grids.iter().map(|grid| Ok(solve(grid, objective)?.cost)).collect()
}

/// A model in a program's place, for a limited number of cells in all.
pub(crate) struct StandIn<'a> {
    pub(crate) model: &'a Model,
    pub(crate) objective: Objective,
    pub(crate) cells_left: usize,
}

impl Subject for StandIn<'_> {
    fn run(&mut self, grids: &[Grid]) -> Option<Trial> {
        self.cells_left = self.cells_left.checked_sub(cell_count(grids))?;
        let costs = costs(grids, self.objective).ok()?;
        let printed = |outcome: Outcome| match outcome {
            Outcome::Answer { value, .. } => Some(value.into()),
            Outcome::Unset => Some(-1),
            _ => None,
        };
        let answers = self.model.run(grids, &costs).into_iter().map(printed).collect();
        let trial = Trial { fails: false, costs, answers };
        let fails = trial.wrong().next().is_some();
        Some(Trial { fails, ..trial })
    }

    fn is_spent(&self) -> bool {
        self.cells_left == 0
    }
}
