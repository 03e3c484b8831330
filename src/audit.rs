//! Runs the models of mistakes on a set of cases.
//!
//! A mistake counts as caught only if every one of its models is, whatever order of neighbours or
//! choice of constant that model stands for.

use anyhow::Result;
use gridjudge_checker::Problem;
use gridjudge_checker::mistakes::{Mistake, Model};
use gridjudge_generators::suite::Group;

use crate::cases::{Case, Solved};
use crate::parallel;

pub enum Finding<'a> {
    /// With the reason.
    NoMistake(String),
    Missed,
    /// `twice` says that every model is caught by two cases or more.
    Caught {
        by: Vec<&'a Case>,
        twice: bool,
    },
}

pub struct Bench<'a> {
    problem: &'a Problem,
    /// The smallest first.
    cases: Vec<(&'a Case, Solved)>,
}

impl<'a> Bench<'a> {
    pub fn new(problem: &'a Problem, cases: &'a [Case], jobs: usize) -> Result<Self> {
        let mut cases = parallel::map(jobs, cases.iter(), |case| Ok((case, case.solve(problem)?)))?;
        cases.sort_by_key(|(case, solved)| (cells(solved), case.group == Group::Slow));
        Ok(Self { problem, cases })
    }

    /// A slow model takes its whole time limit to catch, so one case is enough for it.
    pub fn examine(&self, mistake: &Mistake) -> Finding<'a> {
        let wanted = if mistake.is_slow() { 1 } else { 2 };
        match mistake.models(self.problem).map(|models| self.catch(mistake, &models, wanted)) {
            Err(reason) => Finding::NoMistake(reason),
            Ok(None) => Finding::Missed,
            Ok(Some((by, fewest))) => Finding::Caught { by, twice: fewest >= 2 },
        }
    }

    /// A few cases that together catch every model.
    pub fn cover(&self, mistake: &Mistake) -> Option<Vec<&'a Case>> {
        Some(self.catch(mistake, &mistake.models(self.problem).ok()?, 1)?.0)
    }

    /// The cases that catch the models, and the fewest that catch any one, counted up to `wanted`.
    fn catch(
        &self,
        mistake: &Mistake,
        models: &[Model],
        wanted: usize,
    ) -> Option<(Vec<&'a Case>, usize)> {
        let mut order: Vec<usize> = (0..self.cases.len()).collect();
        if mistake.is_slow() {
            order.reverse();
        }
        let (mut by, mut fewest): (Vec<usize>, _) = (Vec::new(), wanted);
        // The last models are the hardest to catch, and what catches them tends to catch the rest.
        for model in models.iter().rev() {
            let untried = order.iter().filter(|index| !by.contains(index));
            let fails = |&index: &usize| {
                model.fails(&self.cases[index].1.grids, &self.cases[index].1.costs)
            };
            let found: Vec<usize> =
                by.iter().chain(untried).copied().filter(fails).take(wanted).collect();
            fewest = Some(fewest.min(found.len())).filter(|&fewest| fewest > 0)?;
            by.extend(found.into_iter().filter(|index| !by.contains(index)).collect::<Vec<_>>());
            by.sort_unstable();
        }
        Some((by.into_iter().map(|index| self.cases[index].0).collect(), fewest))
    }
}

fn cells(solved: &Solved) -> usize {
    solved.grids.iter().map(|grid| grid.cells().len()).sum()
}
