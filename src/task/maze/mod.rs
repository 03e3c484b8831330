//! Mazes: walls, other moves, many ends and state, with every answer proved.

mod audit;
mod caller;
mod check;
mod cost;
mod explain;
mod export;
mod family;
mod heavy;
mod picture;
mod statement;
mod stress;
mod suite;

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use gridjudge_checker::maze::format::{self, SolvedMazes, Unanswered};
use gridjudge_checker::maze::{CaseCount, Instance, MazeProblem, Offset, Place};
use gridjudge_checker::problem::Narrowed;
use gridjudge_generators::maze::any_instance;

use super::cost::Scaling;
use super::heavy::{HeavyDraw, HeavyInput};
use super::package::{Notation, PackagePrograms, PackageStatement};
use super::{
    About, Description, Drawn, FamilyRequest, Judged, NamedMistake, Shrunk, Stress, Task, Trials,
};
use super::{own_cases, subtasks};
use crate::cases::data_file::DataFile;
use crate::cases::{Data, Origin, TestCase};
use crate::exit::Fault;
use crate::options::Compare;
use crate::verdict::Check;
use crate::{style, text};
use picture::MazePicture;

/// A right path need not be as short to write as the answer's.
const LEAST_OUTPUT_WITH_PATHS: u64 = 16 << 20;

pub struct Maze {
    pub problem: MazeProblem,
    about: About,
    /// By the name of each subtask that has tighter bounds.
    narrowed: BTreeMap<String, Self>,
}

impl Maze {
    /// `file` is what the problem was read from.
    pub fn new(problem: MazeProblem, file: &[u8], compare: Compare) -> Self {
        let mut rules = super::rules_of(&problem.limits);
        rules.input_file.clone_from(&problem.input.file);
        rules.function = caller::MazeCaller::of(&problem).map(|caller| Arc::new(caller) as _);
        let about = About {
            id: problem.id.clone(),
            rules,
            is_proved: true,
            compare,
            unit: "maze",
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

    /// Makes or reads a case's instances, and proves their answers.
    pub fn solved(&self, case: &TestCase) -> Result<SolvedMazes> {
        let problem = &self.problem;
        match &case.origin {
            Origin::MazeRecipe(recipe) => {
                self.solve(recipe.build(subtasks::bounding(problem, &problem.subtasks, case))?)
            }
            Origin::Ready(data) => SolvedMazes::read(problem, &data.input).map_err(blamed),
            Origin::Files { input, answer } => self.read(input, answer.as_ref()),
            Origin::Recipe(_) | Origin::Call { .. } => {
                bail!("{} is a case of another kind of problem than {}", case.name, problem.id)
            }
        }
    }

    /// Proves the answers to instances of our own making.
    pub fn solve(&self, instances: Vec<Instance>) -> Result<SolvedMazes> {
        SolvedMazes::new(&self.problem, instances).map_err(blamed)
    }

    /// An answer file, if there is one, must be right.
    fn read(&self, input: &DataFile, answer: Option<&DataFile>) -> Result<SolvedMazes> {
        let solved = SolvedMazes::read(&self.problem, &input.read()?);
        let solved = solved.map_err(blamed).with_context(|| input.label())?;
        if let Some(answer) = answer {
            let checked = format::check_answer_file(&self.problem, &solved, &answer.read()?);
            checked.map_err(blamed).with_context(|| {
                format!("{} is not the answer to {}", answer.label(), input.label())
            })?;
        }
        Ok(solved)
    }

    /// The input in canonical form, and its answer.
    pub fn data_of(&self, solved: &SolvedMazes) -> Data {
        Data::new(
            format::write(&self.problem, &solved.instances),
            format::write_answers(&self.problem, &solved.instances, &solved.answers),
        )
    }

    /// Why the problem's own judge would never give this file, if that is for its size.
    fn excess(&self, case: &TestCase) -> Option<String> {
        let Origin::Files { input: file, .. } = &case.origin else { return None };
        // A file that cannot be read is an error once its case is used.
        let instances = format::read(&self.problem, &file.read().ok()?).ok()?;
        let limits = &self.problem.input;
        let cells = instances.iter().map(|instance| instance.cells.len()).sum();
        let note = |total, most, what| super::excess_note(&self.about.id, file, total, most, what);
        note(instances.len(), limits.max_cases, "mazes")
            .or_else(|| note(cells, limits.max_cells, "cells"))
    }
}

/// Fails unless the problem, and each of its subtasks, has some legal input.
pub fn check_guarantees(problem: &MazeProblem) -> Result<()> {
    any_instance(problem)?;
    for Narrowed { subtask, problem, .. } in subtasks::tighter(&problem.subtasks) {
        any_instance(problem).with_context(|| {
            format!("line {}: no input keeps the bounds of {}", subtask.line, subtask.name)
        })?;
    }
    Ok(())
}

/// Whether the place is a corner or given by coordinates, so that no symbol marks it.
fn is_unmarked_point(place: &Place) -> bool {
    use Place::{BottomLeft, BottomRight, Given, TopLeft, TopRight};
    matches!(place, TopLeft | TopRight | BottomLeft | BottomRight | Given)
}

/// Whether the offset has a name, such as "up".
fn is_named(offset: Offset) -> bool {
    Offset::NAMED.iter().any(|(_, named)| *named == offset)
}

/// Only what is wrong in a file is the caller's fault.
fn blamed(error: Unanswered) -> anyhow::Error {
    match error {
        Unanswered::File(error) => error.into(),
        Unanswered::Unproved(error) => error.into(),
        other => anyhow!(other).context(Fault("the judge made a maze that is not legal")),
    }
}

impl Task for Maze {
    fn about(&self) -> &About {
        &self.about
    }

    fn suite(&self, seed: u64) -> Result<Vec<TestCase>> {
        let generated = subtasks::with_generated(self, suite::cases(self, seed), seed)?;
        own_cases::with_those_of_file(self, &self.problem.own_cases, generated)
    }

    fn within(&self, subtask: &str) -> Option<&dyn Task> {
        self.narrowed.get(subtask).map(|task| task as _)
    }

    fn family_case(&self, request: &FamilyRequest) -> Result<TestCase> {
        family::case(&self.problem, request)
    }

    fn data(&self, case: &TestCase) -> Result<Data> {
        match &case.origin {
            Origin::Ready(data) => Ok(data.clone()),
            _ => Ok(self.data_of(&self.solved(case)?)),
        }
    }

    fn input(&self, case: &TestCase) -> Result<Vec<u8>> {
        match &case.origin {
            Origin::MazeRecipe(recipe) => {
                let bounded = subtasks::bounding(&self.problem, &self.problem.subtasks, case);
                Ok(format::write(&self.problem, &recipe.build(bounded)?))
            }
            _ => Ok(self.data(case)?.input),
        }
    }

    fn draw(&self, case: &TestCase, show: &mut dyn FnMut(Drawn) -> Result<()>) -> Result<()> {
        let solved = self.solved(case)?;
        for (number, (instance, answer)) in (1..).zip(solved.instances.iter().zip(&solved.answers))
        {
            let answer = format::write_answer(&self.problem, number, instance, answer);
            show(Drawn { answer: &answer, picture: &MazePicture::new(&self.problem, instance)? })?;
        }
        Ok(())
    }

    fn review(&self, cases: &[TestCase]) {
        if self.problem.input.cases != CaseCount::One {
            style::notes(&cases.iter().filter_map(|case| self.excess(case)).collect::<Vec<_>>());
        }
    }

    fn stress(&self, seed: u64, max_size: Option<usize>) -> Result<Box<dyn Stress + '_>> {
        Ok(Box::new(stress::MazeStress::new(self, seed, max_size)?))
    }

    fn validate(&self, input: &[u8]) -> Result<Vec<String>> {
        Ok(format::validate(&self.problem, input).iter().map(ToString::to_string).collect())
    }

    fn check(&self, data: &Data, output: &[u8]) -> Result<Check> {
        check::check(self, data, output)
    }

    fn output_limit(&self, data: &Data) -> u64 {
        let has_paths = self.problem.rules.question.kind.is_path();
        super::usual_output_limit(data).max(if has_paths { LEAST_OUTPUT_WITH_PATHS } else { 0 })
    }

    fn slip(&self, data: &Data, output: &[u8]) -> Option<NamedMistake> {
        explain::slip(self, data, output)
    }

    fn shrink(&self, failure: Judged, trials: &mut Trials) -> Result<Shrunk> {
        if let Some(narrowed) = subtasks::around(self, &failure.data.input)? {
            return narrowed.shrink(failure, trials);
        }
        explain::shrink_and_diagnose(self, failure, trials)
    }

    fn as_maze(&self) -> Option<&Maze> {
        Some(self)
    }

    fn describe(&self, notation: &Notation) -> Description {
        statement::description(&self.problem, notation)
    }

    fn scaling(
        &self,
        case: &TestCase,
        data: &Data,
        _give_up: &dyn Fn() -> bool,
    ) -> Result<Box<dyn Scaling + '_>> {
        let own = case.subtasks.first().and_then(|subtask| self.narrowed.get(subtask));
        Ok(Box::new(cost::MazeScaling::new(own.unwrap_or(self), case, data)?))
    }

    fn heavy_input(&self, draw: HeavyDraw, like: Option<&TestCase>) -> Result<Option<HeavyInput>> {
        heavy::input(self, draw, like).map(Some)
    }

    fn package_statement(&self, notation: &Notation) -> PackageStatement {
        statement::of(&self.problem, notation)
    }

    fn package_programs(&self, cases: &[TestCase]) -> Result<PackagePrograms> {
        export::programs(self, cases)
    }
}
