//! Whether a program handles the shapes that its problem only tolerates.
//!
//! A right program may assume the judge's shapes, so a failure on another says nothing by itself.

use std::collections::HashMap;

use anyhow::Result;
use gridjudge_checker::{Grid, Problem};
use gridjudge_generators::shrink::controls;

use super::subject::Observation;
use crate::task::Trials;
use crate::verdict::Verdict;

type RowsAndCols = (usize, usize);

/// How many of a shape's control grids must show that the program handles it.
const LEAST_EVIDENCE: usize = 2;
/// The side at which a program is first asked whether it handles small grids.
const SMALL_SIDE: usize = 5;

/// What a program made of a control grid.
#[derive(Clone, Copy, PartialEq)]
enum Reply {
    /// The right number, if perhaps in the wrong format.
    Right,
    OffBy(i128),
    Unusable,
}

pub struct Shapes<'a> {
    problem: &'a Problem,
    replies: HashMap<RowsAndCols, Vec<Reply>>,
}

impl<'a> Shapes<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Self { problem, replies: HashMap::new() }
    }

    /// The problem within whose bounds the `failing` grids are to be shrunk.
    pub fn for_shrinking(&mut self, failing: &[Grid], trials: &mut Trials) -> Result<Problem> {
        let bounds = &self.problem.bounds;
        let mut wider = self.problem.widened();
        if failing.iter().all(|grid| grid.rows() == grid.cols()) {
            wider.bounds.square = bounds.square;
        }
        let (rows, cols) = bounds.largest();
        let small = (rows.min(SMALL_SIDE), cols.min(SMALL_SIDE));
        let is_open = !all_legal(self.problem, failing)
            || (wider.bounds.smallest() != bounds.smallest() && self.handles(small, trials)?);
        Ok(if is_open { wider } else { self.problem.clone() })
    }

    /// Whether each grid has a legal shape, or one that the program is seen to handle.
    pub fn handles_all(&mut self, grids: &[Grid], trials: &mut Trials) -> Result<bool> {
        for grid in grids {
            if !self.handles((grid.rows(), grid.cols()), trials)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// An answer is evidence if it is right, or off by just as much as on the like legal grid.
    fn handles(&mut self, shape: RowsAndCols, trials: &mut Trials) -> Result<bool> {
        let (rows, cols) = shape;
        if self.problem.bounds.allows(rows, cols) {
            return Ok(true);
        }
        let mut evidence = 0;
        for (index, reply) in self.replies(shape, trials)?.into_iter().enumerate() {
            evidence += usize::from(match reply {
                Reply::Right => true,
                Reply::OffBy(_) => {
                    reply == self.replies(self.problem.bounds.largest(), trials)?[index]
                }
                Reply::Unusable => false,
            });
        }
        Ok(evidence >= LEAST_EVIDENCE)
    }

    fn replies(&mut self, shape: RowsAndCols, trials: &mut Trials) -> Result<Vec<Reply>> {
        if let Some(replies) = self.replies.get(&shape) {
            return Ok(replies.clone());
        }
        let mut replies = Vec::new();
        for grid in controls(&self.problem.widened(), shape) {
            replies.push(reply(&Observation::make(self.problem, vec![grid], trials)?));
        }
        self.replies.insert(shape, replies.clone());
        Ok(replies)
    }
}

fn all_legal(problem: &Problem, grids: &[Grid]) -> bool {
    grids.iter().all(|grid| problem.bounds.allows(grid.rows(), grid.cols()))
}

fn reply(observation: &Observation) -> Reply {
    let judgement = &observation.judged.judgement;
    if judgement.verdict == Verdict::Accepted {
        return Reply::Right;
    }
    if !judgement.verdict.blames_output() || judgement.run.stdout.trim_ascii().is_empty() {
        return Reply::Unusable;
    }
    if observation.slip.is_some() {
        return Reply::Right;
    }
    match observation.answers.as_deref() {
        Some(&[answer]) => Reply::OffBy(answer.saturating_sub(observation.solved.costs[0].into())),
        _ => Reply::Unusable,
    }
}
