//! A wrong solution that runs in process, and what counts as its getting a case right.

use std::sync::Arc;

use super::facts::MazeFacts;
use crate::maze::format::print_alike;
use crate::maze::{Answer, AnswerKind, Graph, Instance, MazeProblem};
use crate::mistakes::StepCounter;

/// What a model does with one instance.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MazeOutcome {
    /// It prints an answer.
    Answer {
        /// The true answer itself if the judge would accept what is printed, as it does another
        /// shortest path, or a cost of 0 where "no goal" is written `0`.
        answer: Answer,
        /// The cells by which it got there. Empty if it follows no path on the board, and on large
        /// boards.
        path: Vec<usize>,
    },
    /// It prints this wrong text, which no [`Answer`] can hold: letters that may leave the board.
    /// The last line end is left out.
    Text(String),
    /// It has no answer, and prints whatever stood for "no answer yet".
    Unset,
    /// It crashes, or prints something that cannot be predicted.
    Undefined,
    /// It runs past the time limit.
    TooSlow,
}

impl MazeOutcome {
    pub(super) fn of(answer: Answer) -> Self {
        Self::Answer { answer, path: Vec::new() }
    }

    /// Only what is printed.
    #[must_use]
    pub fn without_path(self) -> Self {
        match self {
            Self::Answer { answer, .. } => Self::of(answer),
            other => other,
        }
    }

    /// Whether this is right, given the `truth` that the model was run with.
    pub fn is(&self, truth: &Answer) -> bool {
        matches!(self, Self::Answer { answer, .. } if answer == truth)
    }
}

/// One case of a file, as a model gets it.
pub(super) struct ModelCase<'a> {
    pub problem: &'a MazeProblem,
    pub instance: &'a Instance,
    /// A model whose flaw is simple to state may start from the true answer.
    pub truth: &'a Answer,
    /// Its place in the file, from 1.
    pub number: usize,
}

/// A solution in the course of one file. `None` means out of time.
type Solver = Box<dyn FnMut(&ModelCase, &mut StepCounter) -> Option<MazeOutcome>>;

/// One wrong solution.
pub struct MazeModel {
    problem: Arc<MazeProblem>,
    start: Box<dyn Fn() -> Solver + Send + Sync>,
    /// With more on one file, it is too slow.
    most_steps: u64,
    searches: bool,
}

impl MazeModel {
    /// A model that keeps a `Kept` from one case of a file to the next.
    pub(super) fn with_state<Kept: Default + 'static>(
        facts: &MazeFacts,
        solve: impl Fn(&ModelCase, &mut Kept, &mut StepCounter) -> Option<MazeOutcome>
        + Send
        + Sync
        + 'static,
    ) -> Self {
        let solve = Arc::new(solve);
        let start = move || -> Solver {
            let solve = Arc::clone(&solve);
            let mut kept = Kept::default();
            Box::new(move |case, counter| solve(case, &mut kept, counter))
        };
        Self {
            problem: Arc::clone(&facts.problem),
            start: Box::new(start),
            most_steps: facts.ample_steps(),
            searches: true,
        }
    }

    /// A model that treats each case afresh.
    pub(super) fn new(
        facts: &MazeFacts,
        solve: impl Fn(&ModelCase, &mut StepCounter) -> Option<MazeOutcome> + Send + Sync + 'static,
    ) -> Self {
        Self::with_state(facts, move |case, (): &mut (), counter| solve(case, counter))
    }

    /// A model that works from the true answer and a look at the instance.
    pub(super) fn without_search(
        facts: &MazeFacts,
        solve: impl Fn(&ModelCase) -> MazeOutcome + Send + Sync + 'static,
    ) -> Self {
        Self { searches: false, ..Self::new(facts, move |case, _| Some(solve(case))) }
    }

    /// A model that is right once it has done the work that `count` counts.
    pub(super) fn counting(
        facts: &MazeFacts,
        count: impl Fn(&Graph, &mut StepCounter) -> Option<()> + Send + Sync + 'static,
    ) -> Self {
        Self::new(facts, move |case, counter| {
            if let Some(graph) = case.graph() {
                count(&graph, counter)?;
            }
            Some(case.right())
        })
    }

    /// The same model, too slow once a file takes more than `most_steps` steps.
    pub(super) fn limited_to(self, most_steps: u64) -> Self {
        Self { most_steps, ..self }
    }

    /// Whether a run may walk the boards. If not, it takes next to no time, however large they are.
    pub fn searches(&self) -> bool {
        self.searches
    }

    /// What it does with each instance of one input file, given their true `answers`.
    pub fn run(&self, instances: &[Instance], answers: &[Answer]) -> Vec<MazeOutcome> {
        self.outcomes(instances, answers, &mut StepCounter::new(self.most_steps)).collect()
    }

    /// Whether it gets any instance of the file wrong.
    pub fn fails(&self, instances: &[Instance], answers: &[Answer]) -> bool {
        let mut counter = StepCounter::new(self.most_steps);
        let outcomes = self.outcomes(instances, answers, &mut counter);
        outcomes.zip(answers).any(|(outcome, truth)| !outcome.is(truth))
    }

    /// The steps that it takes on the file. Counting stops soon after the time limit.
    pub fn steps(&self, instances: &[Instance], answers: &[Answer]) -> u64 {
        let mut counter = StepCounter::new(self.most_steps);
        self.outcomes(instances, answers, &mut counter).for_each(drop);
        counter.spent()
    }

    /// The steps that it takes on the file, whatever the time limit. `None` if they are over `most`.
    pub fn steps_within(
        &self,
        instances: &[Instance],
        answers: &[Answer],
        most: u64,
    ) -> Option<u64> {
        let mut counter = StepCounter::new(most);
        let is_over = self
            .outcomes(instances, answers, &mut counter)
            .any(|outcome| outcome == MazeOutcome::TooSlow);
        (!is_over).then_some(counter.spent())
    }

    fn outcomes(
        &self,
        instances: &[Instance],
        answers: &[Answer],
        counter: &mut StepCounter,
    ) -> impl Iterator<Item = MazeOutcome> {
        let mut solve = (self.start)();
        instances.iter().zip(answers).zip(1..).map(move |((instance, truth), number)| {
            let case = ModelCase { problem: &self.problem, instance, truth, number };
            let outcome = counter.spend(0).and_then(|()| solve(&case, counter));
            outcome.map_or(MazeOutcome::TooSlow, |outcome| case.judge(outcome))
        })
    }
}

impl ModelCase<'_> {
    /// The outcome of a solution that gets this case right.
    pub fn right(&self) -> MazeOutcome {
        MazeOutcome::of(self.truth.clone())
    }

    /// The graph under the true rules. A legal instance has one.
    pub fn graph(&self) -> Option<Graph<'_>> {
        Graph::new(&self.problem.rules, self.instance).ok()
    }

    /// Puts the true answer in the place of one that would be accepted.
    fn judge(&self, outcome: MazeOutcome) -> MazeOutcome {
        let MazeOutcome::Answer { answer, path } = outcome else { return outcome };
        let answer = match answer {
            _ if answer == *self.truth => answer,
            // A solution to such a problem has no line to print for this.
            Answer::NoPath if self.problem.guarantees.has_path => return MazeOutcome::Unset,
            Answer::Path { cost, cells } => return self.judge_path(cost, cells),
            _ if print_alike(self.problem, self.instance, &answer, self.truth) => {
                self.truth.clone()
            }
            _ => answer,
        };
        MazeOutcome::Answer { answer, path }
    }

    fn judge_path(&self, cost: i64, cells: Vec<usize>) -> MazeOutcome {
        let Some(graph) = self.graph() else { return MazeOutcome::Undefined };
        if self.accepts_walk(cost, graph.walk_cells(&cells).cost()) {
            return MazeOutcome::Answer { answer: self.truth.clone(), path: cells };
        }
        let is_move = |pair: &[usize]| graph.move_between(pair[0], pair[1]).is_some();
        if cells.is_empty() || !cells.windows(2).all(is_move) {
            return MazeOutcome::Undefined;
        }
        MazeOutcome::Answer { path: cells.clone(), answer: Answer::Path { cost, cells } }
    }

    /// Whether a path is right that is said to cost `printed`, and was `walked` for so much.
    pub fn accepts_walk(&self, printed: i64, walked: Option<u64>) -> bool {
        let question = &self.problem.rules.question;
        let Answer::Path { cost: least, .. } = *self.truth else { return false };
        let most = match question.kind {
            AnswerKind::AnyPath => question.cap_in(self.instance),
            _ => least,
        };
        let prints_cost = self.problem.output.line.contains("{answer}");
        let cost = walked.map(|walked| question.reported(walked));
        cost.is_some_and(|cost| cost <= most && (cost == printed || !prints_cost))
    }
}
