//! The real program as the subject that shrinking and diagnosis put their questions to.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use gridjudge_checker::{Grid, Problem};
use gridjudge_generators::shrink::weight;
use gridjudge_generators::{Subject, Trial};

use super::shapes::Shapes;
use super::{answers, slip};
use crate::cases::Solved;
use crate::exit::Interrupted;
use crate::interrupt;
use crate::judge::{Hearing, Judge, Judgement, Verdict};
use crate::run::{Ending, TooBusy};

/// Two runs fail in the same way if these are equal.
#[derive(PartialEq)]
struct Manner {
    verdict: Verdict,
    ending: Ending,
    /// Whether the output has one answer for each grid, in the right format.
    well_formed: bool,
    slip: Option<&'static str>,
}

impl Manner {
    fn of(hearing: &Hearing, solved: &Solved, judgement: &Judgement) -> Self {
        Self {
            verdict: judgement.verdict,
            ending: judgement.run.usage.ending,
            well_formed: answers(hearing, solved, judgement).is_some(),
            slip: slip(hearing, solved, judgement).map(|slip| slip.id),
        }
    }
}

/// A judge that gives up at a deadline.
struct TimedJudge<'a> {
    judge: Judge<'a>,
    deadline: Instant,
}

impl TimedJudge<'_> {
    fn run(&mut self, solved: &Solved) -> Result<Judgement> {
        let deadline = self.deadline;
        ensure!(!is_over(deadline), Interrupted);
        self.judge.once(&solved.data(self.judge.hearing.problem), &|| is_over(deadline))
    }
}

fn is_over(deadline: Instant) -> bool {
    interrupt::requested() || Instant::now() >= deadline
}

/// It remembers the simplest input that the program failed on.
pub struct Witness<'a> {
    timed: TimedJudge<'a>,
    manner: Manner,
    shapes: Shapes<'a>,
    /// Small inputs come up again and again, and a run of a slow starter is dear.
    known: HashMap<Vec<Grid>, Trial>,
    /// Whether a run got too little of the machine, after which nothing more is asked.
    is_starved: bool,
    pub simplest: Solved,
    /// The program's run on `simplest`.
    pub judgement: Judgement,
    /// An error of ours, after which nothing more is asked.
    pub error: Option<anyhow::Error>,
}

impl<'a> Witness<'a> {
    pub fn new(hearing: &'a Hearing<'a>, failing: Solved, judgement: Judgement) -> Self {
        Self {
            timed: TimedJudge { judge: hearing.judge(), deadline: Instant::now() },
            manner: Manner::of(hearing, &failing, &judgement),
            shapes: Shapes::new(hearing.problem),
            known: HashMap::new(),
            is_starved: false,
            simplest: failing,
            judgement,
            error: None,
        }
    }

    /// Allows questions for this long from now, and returns the simplest failing input so far.
    pub fn allow(&mut self, time: Duration) -> Vec<Grid> {
        self.timed.deadline = Instant::now() + time;
        self.simplest.grids.clone()
    }

    /// The problem with the bounds that suit this program, unless the effort ran out.
    pub fn problem_for_shrinking(&mut self) -> Option<Problem> {
        let ask = &mut |solved: &Solved| self.timed.run(solved);
        let problem = self.shapes.for_shrinking(&self.simplest.grids, ask);
        self.keep_error(problem)
    }

    /// Whether the program handles the shapes of the simplest input, unless the effort ran out.
    pub fn handles_simplest(&mut self) -> Option<bool> {
        let ask = &mut |solved: &Solved| self.timed.run(solved);
        let handles = self.shapes.handles_all(&self.simplest.grids, ask);
        self.keep_error(handles)
    }

    /// Whether one more run on the simplest input ends as the last did. It has no deadline.
    pub fn repeats(&mut self) -> Option<bool> {
        if self.has_stopped() {
            return None;
        }
        let data = self.simplest.data(self.timed.judge.hearing.problem);
        let again = self.timed.judge.once(&data, &interrupt::requested);
        let again = self.keep_error(again)?;
        Some(
            again.verdict == self.judgement.verdict
                && again.run.stdout == self.judgement.run.stdout,
        )
    }

    fn has_stopped(&self) -> bool {
        self.error.is_some() || self.is_starved
    }

    /// A run that was given up is no error. Nor is a busy machine, which only uses up the effort.
    fn keep_error<T>(&mut self, result: Result<T>) -> Option<T> {
        match result {
            Ok(value) => return Some(value),
            Err(error) if error.is::<Interrupted>() => {}
            Err(error) if error.is::<TooBusy>() => self.is_starved = true,
            Err(error) => self.error = self.error.take().or(Some(error)),
        }
        None
    }

    fn trial(&mut self, grids: &[Grid]) -> Result<Trial> {
        let hearing = self.timed.judge.hearing;
        let solved = Solved::new(hearing.problem, grids.to_vec())?;
        let judgement = self.timed.run(&solved)?;
        let fails = Manner::of(hearing, &solved, &judgement) == self.manner;
        let costs = solved.costs.clone();
        if fails && !self.shapes.handles_all(grids, &mut |solved| self.timed.run(solved))? {
            return Ok(Trial { fails: false, costs, answers: None });
        }
        let answers = answers(hearing, &solved, &judgement);
        if fails && weight(grids) < weight(&self.simplest.grids) {
            self.simplest = solved;
            self.judgement = judgement;
        }
        Ok(Trial { fails, costs, answers })
    }
}

impl Subject for Witness<'_> {
    fn run(&mut self, grids: &[Grid]) -> Option<Trial> {
        if let Some(trial) = self.known.get(grids) {
            return Some(trial.clone());
        }
        if self.is_spent() {
            return None;
        }
        let trial = self.trial(grids);
        let trial = self.keep_error(trial)?;
        if weight(grids).0 <= 100 {
            self.known.insert(grids.to_vec(), trial.clone());
        }
        Some(trial)
    }

    fn is_spent(&self) -> bool {
        self.has_stopped() || is_over(self.timed.deadline)
    }
}
