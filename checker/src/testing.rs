//! Short ways for tests to make grids and problems.

use proptest::test_runner::{Config, RngSeed};

use crate::Objective::{self, MaxCell, MaxClimb, MaxStep, Sum, SumWithoutStart};
use crate::{Grid, Problem};

pub(crate) const OBJECTIVES: [Objective; 5] = [Sum, SumWithoutStart, MaxStep, MaxClimb, MaxCell];

/// A grid from rows such as `"1 2/3 4"`.
pub(crate) fn grid(text: &str) -> Grid {
    let rows = text.split('/').count();
    let cells: Vec<u32> = text.split([' ', '/']).map(|value| value.parse().unwrap()).collect();
    Grid::new(rows, cells.len() / rows, cells)
}

/// The text of a problem file with these `[grid]` and `[input]` tables.
pub(crate) fn problem_text(grid: &str, input: &str) -> String {
    format!(
        "schema = 1\nid = \"test\"\ntitle = \"Test\"\nobjective = \"sum\"\n[grid]\n{grid}\n\
         [input]\n{input}\n[output]\nline = \"Case {{k}}: {{answer}}\"\n\
         [limits]\ntime = \"1s\"\nmemory = \"256M\"\n"
    )
}

/// A sum problem with the given layout, on grids of up to 9 x 9 digits.
pub(crate) fn problem(header: &str, cells: &str, grids: &str) -> Problem {
    let size = if header == "n" { "size = [1, 9]" } else { "rows = [1, 9]\ncolumns = [1, 9]" };
    let input = format!("header = {header:?}\ncells = {cells:?}\ngrids = {grids:?}");
    Problem::parse(problem_text(&format!("{size}\nvalues = [0, 9]"), &input).as_bytes()).unwrap()
}

/// Property tests draw the same values on every run.
pub(crate) fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(600) }
}
