//! Short ways for tests to make problems and models.

use gridjudge_checker::Problem;
use gridjudge_checker::mistakes::{self, Model};

/// The first model of the mistake with this id.
pub(crate) fn model(problem: &Problem, id: &str) -> Model {
    mistakes::all().find(|mistake| mistake.id == id).unwrap().models(problem).unwrap().remove(0)
}

/// A problem with this objective and `[grid]` table, and up to 50 grids in a file.
pub(crate) fn problem(objective: &str, grid: &str) -> Problem {
    let text = format!(
        "schema = 1\nid = \"test\"\ntitle = \"Test\"\nobjective = \"{objective}\"\n[grid]\n{grid}\n\
         [input]\nheader = \"rows columns\"\ncells = \"spaced\"\ngrids = \"counted\"\n\
         max_grids = 50\nfull_size_grids = 3\n\
         [output]\nline = \"{{answer}}\"\n[limits]\ntime = \"1s\"\nmemory = \"256M\"\n"
    );
    Problem::parse(text.as_bytes()).unwrap()
}

/// Each objective with each awkward kind of bounds.
pub(crate) fn every_kind_of_problem() -> Vec<Problem> {
    let grids = [
        "size = [1, 1]\nvalues = [0, 0]",
        "size = [2, 30]\nvalues = [0, 9]\ncorners = 0",
        "size = [7, 7]\nvalues = [5, 6]",
        "size = [1, 10]\nvalues = [1, 100]\npermutation = true",
        "rows = [1, 1]\ncolumns = [1, 40]\nvalues = [0, 1]",
        "rows = [1, 20]\ncolumns = [1, 8]\nvalues = [0, 4294967295]",
        "rows = [2, 9]\ncolumns = [3, 9]\nvalues = [4294967290, 4294967295]",
    ];
    let objectives = ["sum", "sum-without-start", "max-step", "max-climb", "max-cell"];
    objectives.iter().flat_map(|objective| grids.map(|grid| problem(objective, grid))).collect()
}
