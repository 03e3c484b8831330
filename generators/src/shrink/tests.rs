//! Shrinking against models, through a subject that checks every candidate.

use gridjudge_checker::format;

use super::*;
use crate::testing::{model, problem};
use crate::{Recipe, Trial};

struct Strict<'a> {
    problem: &'a Problem,
    inner: StandIn<'a>,
    runs: usize,
    is_dear: bool,
}

impl Subject for Strict<'_> {
    fn run(&mut self, grids: &[Grid]) -> Option<Trial> {
        assert_eq!(format::validate(self.problem, &format::write(&self.problem.layout, grids)), []);
        self.runs = self.runs.checked_sub(1)?;
        self.inner.run(grids)
    }

    fn is_spent(&self) -> bool {
        self.runs == 0
    }

    fn is_dear_to_start(&self) -> bool {
        self.is_dear
    }
}

/// What is left of a failing mixed file after at most `runs` runs, and how many runs that took.
fn shrink_mixed(problem: &Problem, id: &str, runs: usize, is_dear: bool) -> (Vec<Grid>, usize) {
    let model = model(problem, id);
    let mut inner = StandIn { model: &model, objective: problem.objective, cells_left: usize::MAX };
    let count = problem.layout.max_grids.min(20);
    let files =
        (0..).map(|seed| Recipe { size: (30, 30), count, ..Recipe::new(problem, "mixed", seed) });
    let mut files = files.map(|recipe| recipe.build(problem).unwrap());
    let failing = files.find(|grids| inner.run(grids).unwrap().fails).unwrap();
    let mut subject = Strict { problem, inner, runs, is_dear };
    let grids = shrink(problem, failing, &mut subject);
    assert!(subject.inner.run(&grids).unwrap().fails);
    (grids, runs - subject.runs)
}

/// The shapes that are left.
fn shrunk(problem: &Problem, id: &str, runs: usize) -> Vec<(usize, usize)> {
    let (grids, _) = shrink_mixed(problem, id, runs, true);
    grids.iter().map(|grid| (grid.rows(), grid.cols())).collect()
}

#[test]
fn reaches_the_known_minimum() {
    let sum = problem("sum", "size = [2, 99]\nvalues = [0, 9]");
    assert_eq!(shrunk(&sum, "right-down-only", 60), [(5, 5)]);
    let mut step = problem("max-step", "size = [1, 99]\nvalues = [1, 1000000000]");
    step.layout.max_grids = 1;
    assert_eq!(shrunk(&step, "right-down-only", 1000), [(3, 3)]);
}

#[test]
fn keeps_the_earlier_grid_that_a_fault_needs() {
    let problem = problem("sum", "size = [2, 99]\nvalues = [0, 9]");
    assert_eq!(shrunk(&problem, "stale-distances", 1000), [(2, 2), (2, 2)]);
}

#[test]
fn keeps_to_corners_permutations_and_rectangles() {
    let corners = problem("sum", "rows = [1, 99]\ncolumns = [1, 99]\nvalues = [0, 1]\ncorners = 0");
    assert_eq!(shrunk(&corners, "never-up", 1000), [(2, 5)]);
    let permutation = problem("max-cell", "size = [1, 99]\nvalues = [0, 9800]\npermutation = true");
    assert_eq!(shrunk(&permutation, "diagonal-moves", 1000), [(2, 2)]);
}

#[test]
fn any_effort_leaves_a_failing_input() {
    let problem = problem("sum", "size = [2, 99]\nvalues = [0, 9]");
    assert_eq!(shrunk(&problem, "right-down-only", 0).len(), 20);
    assert_eq!(shrunk(&problem, "right-down-only", 2).len(), 1);
}

#[test]
fn looking_ahead_finds_the_same_grid_in_fewer_runs() {
    let problem = problem("sum", "size = [2, 99]\nvalues = [0, 9]");
    for id in ["right-down-only", "never-up", "rows-wrap", "diagonal-moves"] {
        let (plain, plain_runs) = shrink_mixed(&problem, id, 1000, false);
        let (ahead, ahead_runs) = shrink_mixed(&problem, id, 1000, true);
        assert_eq!(ahead, plain, "{id}");
        assert!(ahead_runs < plain_runs, "{id}: {ahead_runs} runs against {plain_runs}");
    }
}
