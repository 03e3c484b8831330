//! Makes a failing input smaller. Every candidate is legal, and is kept only if the subject fails
//! on it by itself. Whenever the effort runs out, the best so far is the result.

mod candidates;
mod controls;
mod shared_files;
pub(crate) mod shrinker;
#[cfg(test)]
mod tests;

use std::ops::Range;

use gridjudge_checker::mistakes::Model;
use gridjudge_checker::{Grid, Problem};

use crate::subject::{FileLimits, StandIn};
use crate::{Subject, fit, search};
use shrinker::Candidates;

pub use controls::controls;

/// The simplest input found on which `subject` fails as it does on `grids`.
pub fn shrink(problem: &Problem, grids: Vec<Grid>, subject: &mut dyn Subject) -> Vec<Grid> {
    shrinker::simplest(&GridCandidates(problem), grids, subject)
}

/// As [`shrink`], where `model` is known to answer as `subject` does. The model takes the many
/// questions that the subject would be too slow for, and the subject confirms the result.
pub fn shrink_guided(
    problem: &Problem,
    grids: Vec<Grid>,
    model: &Model,
    subject: &mut dyn Subject,
) -> Vec<Grid> {
    let mut start = grids.clone();
    if let [grid] = &grids[..] {
        let tiny = candidates::smaller_shapes(&problem.bounds, grid).into_iter();
        let mut tiny = tiny.take_while(|shape| shape.cells() <= 64);
        if let Some(found) =
            tiny.find_map(|shape| search::defeat(problem, model, shape.into(), 0, 3000))
        {
            start = vec![found];
        }
    }
    let mut stand_in = StandIn { model, objective: problem.objective, cells_left: 2_000_000 };
    let proposal = shrink(problem, start, &mut stand_in);
    shrinker::confirmed(&GridCandidates(problem), grids, proposal, subject)
}

/// What shrinking lowers: the cells, then the sum of the values.
pub fn weight(grids: &[Grid]) -> (usize, u64) {
    let values = grids.iter().flat_map(|grid| grid.cells());
    values.fold((0, 0), |(cells, sum), &value| (cells + 1, sum + u64::from(value)))
}

struct GridCandidates<'a>(&'a Problem);

impl Candidates for GridCandidates<'_> {
    type Board = Grid;
    type Weight = (usize, u64);

    fn file_limits(&self) -> FileLimits {
        (&self.0.layout).into()
    }

    fn weight(&self, grids: &[Grid]) -> Self::Weight {
        weight(grids)
    }

    fn fit(&self, grid: Grid) -> Option<Grid> {
        Some(fit::grid(&self.0.bounds, grid))
    }

    fn fresh(&self, than: Grid) -> impl Iterator<Item = impl Iterator<Item = Grid>> {
        let shapes = candidates::smaller_shapes(&self.0.bounds, &than).into_iter();
        shapes.map(|shape| candidates::members(self.0, shape))
    }

    fn cuts(&self, grid: Grid, width: usize) -> impl Iterator<Item = Grid> {
        candidates::cuts(grid, self.0.bounds.square, width)
    }

    fn plainer_as_a_whole(&self, grid: Grid) -> impl Iterator<Item = Grid> {
        candidates::compressions(grid, *self.0.bounds.values.start())
    }

    fn plainer_in(&self, grid: Grid, cells: Range<usize>) -> impl Iterator<Item = Grid> {
        candidates::lowerings(grid, *self.0.bounds.values.start(), cells)
    }
}
