//! Schema 1: numbers on a grid, corner to corner, with every answer proved.

mod audit;
pub mod built_in;
mod caller;
mod cost;
mod describe;
mod draw;
mod explain;
mod export;
mod family;
mod heat_map;
mod heavy;
pub mod notes;
mod picture;
mod solved;
mod stress;
mod suite;

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use gridjudge_checker::{Grid, Problem, format};

use super::cost::Scaling;
use super::heavy::{HeavyDraw, HeavyInput};
use super::package::{Notation, PackagePrograms, PackageStatement};
use super::{
    About, Description, Drawn, FamilyRequest, Judged, NamedMistake, Shrunk, Stress, Task, Trials,
};
use super::{own_cases, subtasks};
use crate::cases::{Data, Origin, TestCase};
use crate::options::Compare;
use crate::submission::Rules;
use crate::text;
use crate::verdict::Check;

use picture::GridPicture;
pub use solved::Solved;

/// The ways in which a family's grid can be turned.
const TURNS: usize = 4;

pub struct Weighted {
    pub problem: Problem,
    about: About,
    /// By the name of each subtask that has tighter bounds.
    narrowed: BTreeMap<String, Self>,
}

impl Weighted {
    /// `file` is what the problem was read from.
    pub fn new(problem: Problem, file: &[u8], compare: Compare) -> Self {
        let about = About {
            id: problem.id.clone(),
            rules: rules(&problem),
            is_proved: true,
            compare,
            unit: "grid",
            explains_shortest: false,
            fingerprint: text::sha256(file),
            secrets: Vec::new(),
            subtasks: problem.subtasks.iter().map(|one| one.subtask.clone()).collect(),
        };
        let narrowed = subtasks::tighter(&problem.subtasks)
            .map(|one| (one.subtask.name.clone(), Self::new(one.problem.clone(), file, compare)))
            .collect();
        Self { problem, about, narrowed }
    }
}

fn rules(problem: &Problem) -> Rules {
    Rules {
        input_file: problem.layout.file.clone(),
        function: caller::GridCaller::of(problem).map(|caller| Arc::new(caller) as _),
        ..super::rules_of(&problem.limits)
    }
}

/// How many grids of so many rows and columns one file may hold.
fn capacity(problem: &Problem, (rows, cols): (usize, usize)) -> usize {
    problem.layout.max_grids.min(problem.layout.max_cells / (rows * cols))
}

impl Task for Weighted {
    fn about(&self) -> &About {
        &self.about
    }

    fn suite(&self, seed: u64) -> Result<Vec<TestCase>> {
        let generated = subtasks::with_generated(self, suite::cases(&self.problem, seed)?, seed)?;
        own_cases::with_those_of_file(self, &self.problem.own_cases, generated)
    }

    fn within(&self, subtask: &str) -> Option<&dyn Task> {
        self.narrowed.get(subtask).map(|task| task as _)
    }

    fn data(&self, case: &TestCase) -> Result<Data> {
        match &case.origin {
            Origin::Ready(data) => Ok(data.clone()),
            _ => Ok(Solved::of_case(&self.problem, case)?.data(&self.problem)),
        }
    }

    fn family_case(&self, request: &FamilyRequest) -> Result<TestCase> {
        family::case(&self.problem, request)
    }

    fn input(&self, case: &TestCase) -> Result<Vec<u8>> {
        match case.recipe() {
            Some(recipe) => {
                let bounded = subtasks::bounding(&self.problem, &self.problem.subtasks, case);
                Ok(format::write(&self.problem.layout, &recipe.build(bounded)?))
            }
            None => Ok(self.data(case)?.input),
        }
    }

    fn draw(&self, case: &TestCase, show: &mut dyn FnMut(Drawn) -> Result<()>) -> Result<()> {
        let solved = Solved::of_case(&self.problem, case)?;
        let lines = solved.answer(&self.problem);
        for (grid, answer) in solved.grids.into_iter().zip(lines.split(|&byte| byte == b'\n')) {
            show(Drawn { answer, picture: &GridPicture::new(grid, self.problem.objective)? })?;
        }
        Ok(())
    }

    fn review(&self, cases: &[TestCase]) {
        notes::tell_of_excess(&self.problem, cases);
    }

    fn stress(&self, seed: u64, max_size: Option<usize>) -> Result<Box<dyn Stress + '_>> {
        Ok(Box::new(stress::GridStress::new(&self.problem, seed, max_size)?))
    }

    fn validate(&self, input: &[u8]) -> Result<Vec<String>> {
        Ok(format::validate(&self.problem, input).iter().map(ToString::to_string).collect())
    }

    fn objection(&self, input: &[u8]) -> Result<Option<String>> {
        let problem = &self.problem;
        let is_legal = |grid: &Grid| problem.bounds.allows(grid.rows(), grid.cols());
        if !format::read(problem, input)?.iter().all(is_legal) {
            return Ok(Some(format!("{}; use such a grid", notes::legal_shapes(problem))));
        }
        Ok(self.validate(input)?.into_iter().next())
    }

    fn check(&self, data: &Data, output: &[u8]) -> Result<Check> {
        Ok(Check::by_comparing(self.about.compare.into(), &data.answer, output))
    }

    fn slip(&self, data: &Data, output: &[u8]) -> Option<NamedMistake> {
        let answers = format::read_answers(&self.problem, &data.answer)?;
        let costs: Vec<u64> =
            answers.into_iter().filter_map(|answer| answer.try_into().ok()).collect();
        gridjudge_checker::mistakes::find_slip(&self.problem, &costs, output)
            .map(NamedMistake::from)
    }

    fn shrink(&self, failure: Judged, trials: &mut Trials) -> Result<Shrunk> {
        if let Some(narrowed) = subtasks::around(self, &failure.data.input)? {
            return narrowed.shrink(failure, trials);
        }
        explain::shrink_and_diagnose(&self.problem, failure, trials)
    }

    fn describe(&self, notation: &Notation) -> Description {
        describe::description(&self.problem, notation)
    }

    fn scaling(
        &self,
        case: &TestCase,
        data: &Data,
        _give_up: &dyn Fn() -> bool,
    ) -> Result<Box<dyn Scaling + '_>> {
        let own = case.subtasks.first().and_then(|subtask| self.narrowed.get(subtask));
        Ok(Box::new(cost::GridScaling::new(&own.unwrap_or(self).problem, case, data)?))
    }

    fn heavy_input(&self, draw: HeavyDraw, like: Option<&TestCase>) -> Result<Option<HeavyInput>> {
        heavy::input(&self.problem, draw, like).map(Some)
    }

    fn package_statement(&self, notation: &Notation) -> PackageStatement {
        export::statement::of(&self.problem, notation)
    }

    fn package_programs(&self, cases: &[TestCase]) -> Result<PackagePrograms> {
        export::programs(&self.problem, cases)
    }

    fn as_weighted(&self) -> Option<&Weighted> {
        Some(self)
    }
}
