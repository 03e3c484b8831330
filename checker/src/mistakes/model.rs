//! A wrong solution that runs in process, and the count of steps that stands in for its clock.

use crate::Grid;

/// What a model does with one grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It prints a number.
    Answer {
        /// The number.
        value: u64,
        /// The cells by which it got there. Empty if it follows no path within the grid.
        path: Vec<u32>,
    },
    /// It never reaches the goal, and prints whatever stood for "no answer yet".
    Unset,
    /// It crashes, or prints something that cannot be predicted.
    Undefined,
    /// It runs past the time limit.
    TooSlow,
}

impl Outcome {
    pub(super) fn number(value: u64) -> Self {
        Self::Answer { value, path: Vec::new() }
    }

    /// Only what is printed.
    pub fn without_path(self) -> Self {
        match self {
            Self::Answer { value, .. } => Self::number(value),
            other => other,
        }
    }

    /// Whether this is the answer `cost`.
    pub fn is(&self, cost: u64) -> bool {
        matches!(self, Self::Answer { value, .. } if *value == cost)
    }
}

/// Counts the steps of one input file. A step is about a nanosecond of optimised C++.
pub(crate) struct StepCounter {
    spent: u64,
    budget: u64,
}

impl StepCounter {
    pub(crate) fn new(budget: u64) -> Self {
        Self { spent: 0, budget }
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    /// Counts `steps`, and returns `None` once the budget is gone.
    #[must_use]
    pub(crate) fn spend(&mut self, steps: u64) -> Option<()> {
        self.spent = self.spent.saturating_add(steps);
        (self.spent <= self.budget).then_some(())
    }
}

type Program = dyn Fn(&[Grid], &[u64], &mut StepCounter) -> Vec<Outcome> + Send + Sync;

/// One wrong solution.
pub struct Model {
    program: Box<Program>,
    budget: u64,
    searches: bool,
}

impl Model {
    /// A model that is told each grid's true cost, and keeps a `State` from one grid of a file to
    /// the next. `None` means out of time.
    pub(super) fn with_state<State: Default>(
        solve: impl Fn(&Grid, u64, &mut State, &mut StepCounter) -> Option<Outcome>
        + Send
        + Sync
        + 'static,
    ) -> Self {
        let program = move |grids: &[Grid], costs: &[u64], counter: &mut StepCounter| {
            let mut state = State::default();
            let outcome = |(grid, &cost)| {
                let outcome =
                    counter.spend(0).and_then(|()| solve(grid, cost, &mut state, counter));
                outcome.unwrap_or(Outcome::TooSlow)
            };
            grids.iter().zip(costs).map(outcome).collect()
        };
        Self { program: Box::new(program), budget: u64::MAX, searches: true }
    }

    /// A model that counts its steps.
    pub(super) fn counting_steps(
        solve: impl Fn(&Grid, &mut StepCounter) -> Option<Outcome> + Send + Sync + 'static,
    ) -> Self {
        Self::with_state(move |grid, _, (): &mut (), counter| solve(grid, counter))
    }

    /// A model that treats each grid afresh. One whose flaw is simple to state may start from the
    /// true cost.
    pub(super) fn new(solve: impl Fn(&Grid, u64) -> Outcome + Send + Sync + 'static) -> Self {
        Self::with_state(move |grid, cost, (): &mut (), _| Some(solve(grid, cost)))
    }

    /// As [`new`](Self::new), for a model that looks at no more than a grid's shape and corners.
    pub(super) fn without_search(
        solve: impl Fn(&Grid, u64) -> Outcome + Send + Sync + 'static,
    ) -> Self {
        Self { searches: false, ..Self::new(solve) }
    }

    /// Whether a run walks the grids. If not, it takes next to no time, however large they are.
    pub fn searches(&self) -> bool {
        self.searches
    }

    /// The same model, too slow once a file takes more than `budget` steps.
    pub(super) fn limited_to(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// What it does with each grid of one input file, given their true `costs`.
    pub fn run(&self, grids: &[Grid], costs: &[u64]) -> Vec<Outcome> {
        (self.program)(grids, costs, &mut StepCounter::new(self.budget))
    }

    /// Whether it gets any grid of the file wrong.
    pub fn fails(&self, grids: &[Grid], costs: &[u64]) -> bool {
        self.run(grids, costs).iter().zip(costs).any(|(outcome, &cost)| !outcome.is(cost))
    }

    /// The steps that it takes on the file. Counting stops soon after the time limit.
    pub fn steps(&self, grids: &[Grid], costs: &[u64]) -> u64 {
        let mut counter = StepCounter::new(self.budget);
        (self.program)(grids, costs, &mut counter);
        counter.spent
    }

    /// The steps that it takes on the file, whatever the time limit. `None` if they are over `most`.
    pub fn steps_within(&self, grids: &[Grid], costs: &[u64], most: u64) -> Option<u64> {
        let mut counter = StepCounter::new(most);
        let outcomes = (self.program)(grids, costs, &mut counter);
        (!outcomes.contains(&Outcome::TooSlow)).then_some(counter.spent)
    }
}
