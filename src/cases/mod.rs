//! Cases: input files with proved answers, from a suite or from someone's files.

mod archive;
pub mod data_file;
mod given;
pub mod listing;
pub mod manifest;
pub mod notes;
mod pairing;
pub mod select;
pub mod shelf;
pub mod store;

use std::path::Path;

use anyhow::{Context, Result};
use gridjudge_checker::{Grid, Problem, format, solve};
use gridjudge_generators::suite::{self, Group, suite};
use gridjudge_generators::{Recipe, families};

use crate::problems;
use data_file::DataFile;

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub group: Group,
    pub origin: Origin,
}

#[derive(Clone)]
pub enum Origin {
    Recipe(Recipe),
    /// Grids that are at hand: a bundled file, or a counterexample.
    Grids(Vec<Grid>),
    Files {
        input: DataFile,
        answer: Option<DataFile>,
    },
}

/// An input in canonical form, and its proved answer.
#[derive(Clone)]
pub struct Data {
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

/// Grids with their proved costs.
pub struct Solved {
    pub grids: Vec<Grid>,
    pub costs: Vec<u64>,
}

impl Solved {
    pub fn new(problem: &Problem, grids: Vec<Grid>) -> Result<Self> {
        let cost = |grid| Ok(solve(grid, problem.objective)?.cost);
        let costs = grids.iter().map(cost).collect::<Result<_>>()?;
        Ok(Self { grids, costs })
    }

    /// Reads and answers an input file. An answer file, if there is one, must agree.
    pub fn read(problem: &Problem, input: &DataFile, answer: Option<&DataFile>) -> Result<Self> {
        let grids = format::read(problem, &input.read()?).with_context(|| input.label())?;
        let solved = Self::new(problem, grids)?;
        if let Some(answer) = answer {
            format::check_answer_file(&answer.read()?, &solved.answer(problem)).with_context(
                || format!("{} is not the answer to {}", answer.label(), input.label()),
            )?;
        }
        Ok(solved)
    }

    pub fn answer(&self, problem: &Problem) -> Vec<u8> {
        format::write_answers(problem, &self.costs)
    }

    pub fn data(&self, problem: &Problem) -> Data {
        Data { input: format::write(&problem.layout, &self.grids), answer: self.answer(problem) }
    }
}

impl Case {
    pub fn solve(&self, problem: &Problem) -> Result<Solved> {
        match &self.origin {
            Origin::Recipe(recipe) => Solved::new(problem, recipe.build(problem)?),
            Origin::Grids(grids) => Solved::new(problem, grids.clone()),
            Origin::Files { input, answer } => Solved::read(problem, input, answer.as_ref()),
        }
    }

    pub fn data(&self, problem: &Problem) -> Result<Data> {
        Ok(self.solve(problem)?.data(problem))
    }

    pub fn recipe(&self) -> Option<&Recipe> {
        if let Origin::Recipe(recipe) = &self.origin { Some(recipe) } else { None }
    }

    /// What its family is built to expose.
    pub fn attacks(&self) -> Option<&'static str> {
        let family = &self.recipe()?.family;
        families::listing().find_map(|(name, attacks)| (name == family).then_some(attacks))
    }
}

/// The problem's whole suite, samples first and then small cases first. It holds the files that
/// ship under the problem's id, as far as they are legal under its present bounds.
pub fn of_suite(problem: &Problem, seed: u64) -> Vec<Case> {
    let bundled = |subfolder: &'static str, group: Group| {
        problems::bundled_inputs(&problem.id, subfolder).filter_map(move |(name, bytes)| {
            let grids = format::read(problem, bytes)
                .ok()
                .filter(|_| format::validate(problem, bytes).is_empty())?;
            let is_legal = grids.iter().all(|grid| problem.bounds.allows(grid.rows(), grid.cols()));
            is_legal.then_some(Case { name, group, origin: Origin::Grids(grids) })
        })
    };
    let generated = generated(problem, seed).into_iter();
    let generated = generated.map(|case| Case {
        name: case.name,
        group: case.group,
        origin: Origin::Recipe(case.recipe),
    });
    let mut cases: Vec<Case> = bundled("samples", Group::Sample)
        .chain(bundled("regressions", Group::Adversarial))
        .chain(generated)
        .collect();
    cases.sort_by_key(|case| match (&case.origin, case.group) {
        (_, Group::Sample) => (0, 0),
        (Origin::Recipe(recipe), group) => {
            (1 + u8::from(group == Group::Slow), recipe.size.0 * recipe.size.1)
        }
        (Origin::Grids(grids), _) => (1, grids[0].cells().len()),
        (Origin::Files { .. }, _) => (1, 0),
    });
    cases
}

/// A name stands for one recipe, whether the smaller shapes are legal or only tolerated. Where
/// narrowing brings another recipe to that name, it gets the suffix `-b`.
fn generated(problem: &Problem, seed: u64) -> Vec<suite::Case> {
    let mut cases = suite(problem, seed);
    if problem.bounds.tolerate.is_none() {
        return cases;
    }
    for wide in suite(&problem.widened(), seed) {
        match cases.iter_mut().find(|case| case.name == wide.name) {
            Some(case) if case.recipe == wide.recipe => *case = wide,
            Some(case) if wide.recipe.count == 1 => {
                case.name += "-b";
                cases.push(wide);
            }
            _ => {}
        }
    }
    cases
}

/// The cases in a folder, a zip or a file if one is given, or else the suite.
pub fn choose(problem: &Problem, path: Option<&Path>, seed: u64) -> Result<Vec<Case>> {
    path.map_or_else(|| Ok(of_suite(problem, seed)), |path| given::cases(problem, path))
}
