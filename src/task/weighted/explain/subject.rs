//! The real program as the subject that shrinking and diagnosis put their questions to.

use std::collections::HashMap;

use anyhow::Result;
use gridjudge_checker::mistakes::{Slip, find_slip};
use gridjudge_checker::{Grid, Problem, format};
use gridjudge_generators::shrink::weight;
use gridjudge_generators::{Subject, Trial};

use super::shapes::Shapes;
use crate::task::weighted::Solved;
use crate::task::{Judged, Trials};
use crate::verdict::Verdict;

/// Inputs of up to this many cells are remembered.
const SMALL: usize = 100;

/// One run of the program, with its output read.
pub struct Observation {
    pub solved: Solved,
    pub judged: Judged,
    /// `None` unless it ended well and printed one answer for each grid, in the right format.
    pub answers: Option<Vec<i128>>,
    pub slip: Option<Slip>,
}

impl Observation {
    pub fn new(problem: &Problem, solved: Solved, judged: Judged) -> Self {
        let verdict = judged.judgement.verdict;
        let stdout = &judged.judgement.run.stdout;
        let ended_well = matches!(verdict, Verdict::Accepted | Verdict::WrongAnswer);
        let answers = ended_well.then(|| format::read_answers(problem, stdout)).flatten();
        let slip =
            verdict.blames_output().then(|| find_slip(problem, &solved.costs, stdout)).flatten();
        Self {
            answers: answers.filter(|answers| answers.len() == solved.costs.len()),
            slip,
            solved,
            judged,
        }
    }

    /// Runs the program on `grids`.
    pub fn make(problem: &Problem, grids: Vec<Grid>, trials: &mut Trials) -> Result<Self> {
        let solved = Solved::new(problem, grids)?;
        let data = solved.data(problem);
        let judgement = trials.run(&data)?;
        Ok(Self::new(problem, solved, Judged { data, judgement }))
    }

    fn fails_as(&self, other: &Self) -> bool {
        let slip = |one: &Self| one.slip.as_ref().map(|slip| slip.id);
        self.judged.judgement.ends_as(&other.judged.judgement)
            && self.answers.is_some() == other.answers.is_some()
            && slip(self) == slip(other)
    }
}

/// It remembers the simplest input that the program failed on.
pub struct ProgramSubject<'a, 'b> {
    problem: &'a Problem,
    pub trials: &'a mut Trials<'b>,
    shapes: Shapes<'a>,
    /// Small inputs come up again and again, and a run of a slow starter is dear.
    known: HashMap<Vec<Grid>, Trial>,
    pub simplest: Observation,
}

impl<'a, 'b> ProgramSubject<'a, 'b> {
    pub fn new(problem: &'a Problem, failure: Observation, trials: &'a mut Trials<'b>) -> Self {
        Self {
            problem,
            trials,
            shapes: Shapes::new(problem),
            known: HashMap::new(),
            simplest: failure,
        }
    }

    /// Allows questions for this share of the effort that is left, and returns the simplest failing
    /// input so far.
    pub fn allow(&mut self, share: f64) -> Vec<Grid> {
        self.trials.allow(share);
        self.simplest.solved.grids.clone()
    }

    /// The problem with the bounds that suit this program, unless the effort ran out.
    pub fn problem_for_shrinking(&mut self) -> Option<Problem> {
        let problem = self.shapes.for_shrinking(&self.simplest.solved.grids, self.trials);
        self.trials.keep_error(problem)
    }

    /// Whether the program handles the shapes of the simplest input, unless the effort ran out.
    pub fn handles_simplest(&mut self) -> Option<bool> {
        let handles = self.shapes.handles_all(&self.simplest.solved.grids, self.trials);
        self.trials.keep_error(handles)
    }

    /// Spares a second run on the input that it was given, whose shapes it must handle.
    pub fn remember_failure(&mut self) {
        let Observation { solved, answers, .. } = &self.simplest;
        let trial = Trial { fails: true, costs: solved.costs.clone(), answers: answers.clone() };
        self.known.insert(solved.grids.clone(), trial);
    }

    fn trial(&mut self, grids: &[Grid]) -> Result<Trial> {
        let observation = Observation::make(self.problem, grids.to_vec(), self.trials)?;
        let fails = observation.fails_as(&self.simplest);
        let costs = observation.solved.costs.clone();
        if fails && !self.shapes.handles_all(grids, self.trials)? {
            return Ok(Trial { fails: false, costs, answers: None });
        }
        let answers = observation.answers.clone();
        if fails && weight(grids) < weight(&self.simplest.solved.grids) {
            self.simplest = observation;
        }
        Ok(Trial { fails, costs, answers })
    }
}

impl Subject for ProgramSubject<'_, '_> {
    fn run(&mut self, grids: &[Grid]) -> Option<Trial> {
        if let Some(trial) = self.known.get(grids) {
            return Some(trial.clone());
        }
        if self.is_spent() {
            return None;
        }
        let trial = self.trial(grids);
        let trial = self.trials.keep_error(trial)?;
        if grids.iter().map(|grid| grid.cells().len()).sum::<usize>() <= SMALL {
            self.known.insert(grids.to_vec(), trial.clone());
        }
        Some(trial)
    }

    fn is_spent(&self) -> bool {
        self.trials.is_spent()
    }

    fn is_dear_to_start(&self) -> bool {
        true
    }
}
