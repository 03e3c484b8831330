//! The program that the shrinking and the diagnosis of a maze put questions to.

use gridjudge_checker::maze::format::SolvedMazes;
use gridjudge_checker::maze::mistakes::{MazeModel, MazeOutcome};
use gridjudge_checker::maze::{Answer, Instance, MazeProblem};

use crate::subject::{AnySubject, Board, FileLimits, cell_count};

/// What a program printed for one instance.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MazeReply {
    /// An answer that is accepted.
    Right,
    /// Another answer.
    Wrong(Answer),
    /// Text that has the form of no answer, or none at all.
    Unreadable(Vec<u8>),
}

/// What a program did with one input file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MazeTrial {
    /// Whether it failed in the way that is being studied.
    pub fails: bool,
    /// The true answer to each instance.
    pub answers: Vec<Answer>,
    /// What it printed for each, if it ended well and that can be told.
    pub replies: Option<Vec<MazeReply>>,
}

impl MazeTrial {
    /// The trial with these fields.
    pub fn new(fails: bool, answers: Vec<Answer>, replies: Option<Vec<MazeReply>>) -> Self {
        Self { fails, answers, replies }
    }
}

/// A program that can be run on legal mazes, for as long as the effort allowed lasts.
pub trait MazeSubject {
    /// Runs it on one file of instances. `None` once the effort is spent.
    fn run(&mut self, instances: &[Instance]) -> Option<MazeTrial>;

    /// Whether the effort is spent.
    fn is_spent(&self) -> bool;

    /// As [`Subject::is_dear_to_start`](crate::Subject::is_dear_to_start).
    fn is_dear_to_start(&self) -> bool {
        false
    }
}

impl Board for Instance {
    fn cell_count(&self) -> usize {
        self.cells.len()
    }

    fn longest_side(&self) -> usize {
        self.extent.layers.max(self.extent.rows).max(self.extent.cols)
    }
}

impl From<&MazeProblem> for FileLimits {
    fn from(problem: &MazeProblem) -> Self {
        Self { boards: problem.input.max_cases, cells: problem.input.max_cells }
    }
}

impl AnySubject for dyn MazeSubject + '_ {
    type Board = Instance;
    type Trial = MazeTrial;

    fn ask(&mut self, instances: &[Instance]) -> Option<MazeTrial> {
        self.run(instances)
    }

    fn has_effort_left(&self) -> bool {
        !self.is_spent()
    }

    fn is_dear_to_ask(&self) -> bool {
        self.is_dear_to_start()
    }

    fn fails(trial: &MazeTrial) -> bool {
        trial.fails
    }

    fn wrong(trial: &MazeTrial) -> Option<Vec<usize>> {
        let replies = trial.replies.as_ref()?;
        Some((0..replies.len()).filter(|&index| replies[index] != MazeReply::Right).collect())
    }
}

/// A model in a program's place, for a limited number of cells in all.
pub(super) struct MazeStandIn<'a> {
    pub(super) problem: &'a MazeProblem,
    pub(super) model: &'a MazeModel,
    /// Whether the failure that is being studied is a crash, and not a wrong output.
    pub(super) crashes: bool,
    pub(super) cells_left: usize,
}

impl MazeSubject for MazeStandIn<'_> {
    fn run(&mut self, instances: &[Instance]) -> Option<MazeTrial> {
        self.cells_left = self.cells_left.saturating_sub(cell_count(instances));
        if self.is_spent() {
            return None;
        }
        let answers = SolvedMazes::new(self.problem, instances.to_vec()).ok()?.answers;
        let outcomes = self.model.run(instances, &answers);
        let is_wrong = outcomes.iter().zip(&answers).any(|(outcome, truth)| !outcome.is(truth));
        let reply = |(outcome, truth): (MazeOutcome, &Answer)| match outcome {
            _ if outcome.is(truth) => Some(MazeReply::Right),
            MazeOutcome::Answer { answer, .. } => Some(MazeReply::Wrong(answer)),
            MazeOutcome::Text(text) => Some(MazeReply::Unreadable(text.into_bytes())),
            MazeOutcome::Unset => Some(MazeReply::Unreadable(Vec::new())),
            _ => None,
        };
        let replies: Option<_> = outcomes.into_iter().zip(&answers).map(reply).collect();
        let fails = is_wrong && replies.is_none() == self.crashes;
        Some(MazeTrial { fails, answers, replies })
    }

    fn is_spent(&self) -> bool {
        self.cells_left == 0
    }
}
