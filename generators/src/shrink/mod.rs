//! Makes a failing input smaller. Every candidate is legal, and is kept only if the subject fails
//! on it by itself. Whenever the effort runs out, the best so far is the result.

mod candidates;
mod controls;
#[cfg(test)]
mod tests;

use gridjudge_checker::mistakes::Model;
use gridjudge_checker::{Grid, Problem};

use crate::subject::StandIn;
use crate::{Subject, fit, search};

pub use controls::controls;

/// The simplest input found on which `subject` fails as it does on `grids`.
pub fn shrink(problem: &Problem, grids: Vec<Grid>, subject: &mut dyn Subject) -> Vec<Grid> {
    let mut shrinker = Shrinker { problem, subject, best: grids, batches: false };
    shrinker.run();
    shrinker.best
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
    match weight(&proposal) < weight(&grids) {
        true if subject.run(&proposal).is_some_and(|trial| trial.fails) => proposal,
        true => shrink(problem, grids, subject),
        false => grids,
    }
}

/// What shrinking lowers: the cells, then the sum of the values.
pub fn weight(grids: &[Grid]) -> (usize, u64) {
    let values = grids.iter().flat_map(|grid| grid.cells());
    values.fold((0, 0), |(cells, sum), &value| (cells + 1, sum + u64::from(value)))
}

/// Its methods return `None` once the effort is spent.
struct Shrinker<'a> {
    problem: &'a Problem,
    subject: &'a mut dyn Subject,
    best: Vec<Grid>,
    /// Whether candidates can share a file, since the output says which of them failed.
    batches: bool,
}

impl Shrinker<'_> {
    fn run(&mut self) -> Option<()> {
        self.extract()?;
        if self.best.len() == 1 {
            self.try_small_members()?;
        }
        loop {
            let before = weight(&self.best);
            for index in (0..self.best.len()).rev() {
                self.cut(index)?;
            }
            self.cut_together()?;
            for index in (0..self.best.len()).rev() {
                self.simplify(index)?;
            }
            self.drop_grids()?;
            if weight(&self.best) == before {
                return Some(());
            }
        }
    }

    /// Keeps `grids` if the subject fails on them.
    fn attempt(&mut self, grids: Vec<Grid>) -> Option<bool> {
        let fails = self.subject.run(&grids)?.fails;
        if fails {
            self.best = grids;
        }
        Some(fails)
    }

    /// Finds a grid that fails alone, or else the fewest that fail together.
    fn extract(&mut self) -> Option<()> {
        if self.problem.layout.max_grids == 1 {
            return Some(());
        }
        let mut wrong: Vec<usize> = self.subject.run(&self.best)?.wrong().collect();
        self.batches = !wrong.is_empty();
        let all = self.best.clone();
        let first = wrong.first().copied();
        wrong.sort_by_key(|&index| all[index].cells().len());
        let alone = wrong.iter().take(3).chain(&first).map(|&index| index..index + 1);
        let with_earlier =
            first.into_iter().flat_map(|at| [at.saturating_sub(1)..at + 1, 0..at + 1]);
        for range in alone.chain(with_earlier) {
            if range.len() == all.len() || self.attempt(all[range].to_vec())? {
                break;
            }
        }
        self.drop_grids()
    }

    fn drop_grids(&mut self) -> Option<()> {
        let mut width = self.best.len() / 2;
        while width > 0 {
            let mut end = self.best.len();
            while end >= width && width < self.best.len() {
                self.attempt([&self.best[..end - width], &self.best[end..]].concat())?;
                end -= width;
            }
            width /= 2;
        }
        Some(())
    }

    fn try_small_members(&mut self) -> Option<()> {
        for shape in candidates::smaller_shapes(&self.problem.bounds, &self.best[0]) {
            if self.replace(0, candidates::members(self.problem, shape))? {
                break;
            }
        }
        Some(())
    }

    fn cut(&mut self, index: usize) -> Option<()> {
        let mut width = self.best[index].rows().max(self.best[index].cols()) / 2;
        while width > 0 {
            let cuts =
                candidates::cuts(self.best[index].clone(), self.problem.bounds.square, width);
            if !self.replace(index, cuts)? {
                width /= 2;
            }
        }
        Some(())
    }

    /// Cuts every grid at once, for a fault that needs grids of one size or of related sizes.
    fn cut_together(&mut self) -> Option<()> {
        let bounds = &self.problem.bounds;
        while self.best.len() > 1 {
            let crop = |grid: &Grid| candidates::cuts(grid.clone(), bounds.square, 1).next();
            let cropped = self.best.iter().map(|g| fit::grid(bounds, crop(g).unwrap_or(g.clone())));
            let cropped: Vec<Grid> = cropped.collect();
            let (cells_before, _) = weight(&self.best);
            let (cells_after, _) = weight(&cropped);
            if cells_after == cells_before || !self.attempt(cropped)? {
                break;
            }
        }
        Some(())
    }

    fn simplify(&mut self, index: usize) -> Option<()> {
        let low = *self.problem.bounds.values.start();
        while self.replace(index, candidates::compressions(self.best[index].clone(), low))? {}
        let cells = self.best[index].cells().len();
        // Cell by cell only where the result is small enough to read.
        let finest = (cells / 100).max(1);
        let widths = std::iter::successors(Some(cells), |&width| {
            (width > finest).then(|| width.div_ceil(3))
        });
        for width in widths {
            let mut start = 0;
            while start < cells {
                // Several runs at a time where they can share a file.
                let end = if self.batches { cells } else { (start + width).min(cells) };
                let grid = self.best[index].clone();
                let runs = (start..end).step_by(width).map(|at| at..(at + width).min(cells));
                let lower = runs.flat_map(|run| candidates::lowerings(grid.clone(), low, run));
                if !self.replace(index, lower)? {
                    start = end;
                }
            }
        }
        Some(())
    }

    /// Puts the first candidate that is simpler and still fails in the place of grid `index`.
    fn replace(&mut self, index: usize, candidates: impl Iterator<Item = Grid>) -> Option<bool> {
        let problem = self.problem;
        let current = weight(&self.best[index..=index]);
        let legal = candidates.map(|grid| fit::grid(&problem.bounds, grid));
        let mut simpler =
            legal.filter(|grid| weight(std::slice::from_ref(grid)) < current).peekable();
        while let Some(first) = simpler.next() {
            let mut batch = vec![first];
            if self.batches && self.best.len() == 1 {
                let mut cells = batch[0].cells().len();
                let room = problem.layout.max_cells.min(40_000);
                while batch.len() < problem.layout.max_grids
                    && let Some(grid) = simpler.next_if(|grid| cells + grid.cells().len() <= room)
                {
                    cells += grid.cells().len();
                    batch.push(grid);
                }
            }
            if batch.len() > 1 {
                let trial = self.subject.run(&batch)?;
                // A batch that crashed says nothing, so its grids are tried one by one.
                if trial.answers.is_some() {
                    batch = trial.wrong().take(3).map(|wrong| batch[wrong].clone()).collect();
                }
            }
            for grid in batch {
                let mut grids = self.best.clone();
                grids[index] = grid;
                if self.attempt(grids)? {
                    return Some(true);
                }
            }
        }
        (!self.subject.is_spent()).then_some(false)
    }
}
