//! The C++ programs of a package: a block of constants for the problem, and then a fixed template.

use anyhow::Result;
use gridjudge_checker::{Problem, mistakes};

use crate::cases::TestCase;
use crate::task::package::{HOPELESS_STEPS_A_SECOND, cpp_string};
use crate::task::weighted::Solved;

/// A way to find the least cost.
struct SolutionMethod {
    summary: &'static str,
    code: &'static str,
}

const DIJKSTRA: SolutionMethod = SolutionMethod {
    summary: "Dijkstra on a binary heap. It is right if it tries all four directions and adds no excess.",
    code: include_str!("templates/dijkstra.cpp"),
};
const EVERY_PATH: SolutionMethod = SolutionMethod {
    summary: "This is too slow on purpose: it tries every path.",
    code: include_str!("templates/every_path.cpp"),
};

/// What makes a solution wrong on purpose.
#[derive(Clone, Copy, PartialEq)]
enum PlantedFlaw {
    OnlyRightAndDown,
    OneTooMany,
}

pub fn validator(problem: &Problem) -> String {
    constants(problem) + include_str!("templates/validate.cpp")
}

pub fn right_solution(problem: &Problem) -> String {
    solution(problem, &DIJKSTRA, None)
}

/// It goes only right and down, or where `cases` would pass that, prints one too many.
pub fn wrong_solution(problem: &Problem, cases: &[TestCase]) -> Result<String> {
    let flaw = match need_a_turn_back(problem, cases)? {
        true => PlantedFlaw::OnlyRightAndDown,
        false => PlantedFlaw::OneTooMany,
    };
    Ok(solution(problem, &DIJKSTRA, Some(flaw)))
}

fn need_a_turn_back(problem: &Problem, cases: &[TestCase]) -> Result<bool> {
    let mistake = mistakes::all().find(|mistake| mistake.id == "right-down-only");
    let Some(Ok(models)) = mistake.map(|mistake| mistake.models(problem)) else { return Ok(false) };
    for case in cases {
        let solved = Solved::of_case(problem, case)?;
        if models.iter().all(|model| model.fails(&solved.grids, &solved.costs)) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// `None` where the grids are so small that it might end in time.
pub fn too_slow_solution(problem: &Problem, cases: &[TestCase]) -> Option<String> {
    let hopeless = HOPELESS_STEPS_A_SECOND * problem.limits.time.as_secs_f64();
    // A path may pass from each column to the next in any row.
    let least_paths = |rows: usize, cols: usize| (rows as f64).powf(cols as f64 - 1.0);
    let mut sizes = cases.iter().filter_map(TestCase::recipe).map(|recipe| recipe.size);
    sizes
        .any(|(rows, cols)| least_paths(rows, cols).max(least_paths(cols, rows)) >= hopeless)
        .then(|| solution(problem, &EVERY_PATH, None))
}

fn solution(problem: &Problem, method: &SolutionMethod, flaw: Option<PlantedFlaw>) -> String {
    let directions = if flaw == Some(PlantedFlaw::OnlyRightAndDown) { 2 } else { 4 };
    let excess = u8::from(flaw == Some(PlantedFlaw::OneTooMany));
    format!(
        "{}constexpr int kDirections = {directions};\nconstexpr int kExcess = {excess};\n\n// {}\n{}{}{}",
        constants(problem),
        method.summary,
        include_str!("templates/read.cpp"),
        method.code,
        include_str!("templates/main.cpp")
    )
}

fn constants(problem: &Problem) -> String {
    let bounds = &problem.bounds;
    let layout = &problem.layout;
    let (least_rows, least_cols) = bounds.smallest();
    let (most_rows, most_cols) = bounds.largest();
    let line = cpp_string(&problem.output_line);
    let objective = problem.objective;
    let cells = layout.cells;
    let header = layout.header;
    let grids = layout.grids;
    format!(
        "// Written by gridjudge for {id}.
enum class Objective {{ Sum, SumWithoutStart, MaxStep, MaxClimb, MaxCell }};
enum class Header {{ None, Side, RowsColumns, ColumnsRows, RowsThenColumns }};
enum class Cells {{ Spaced, Digits, Commas, Brackets }};
enum class Grids {{ One, Counted, UntilZero }};
constexpr Objective kObjective = Objective::{objective:?};
constexpr Header kHeader = Header::{header:?};
constexpr Cells kCells = Cells::{cells:?};
constexpr Grids kGrids = Grids::{grids:?};
constexpr long long kMinRows = {}, kMaxRows = {}, kMinCols = {}, kMaxCols = {};
constexpr long long kMinValue = {}, kMaxValue = {}, kCorner = {};  // -1: the corners are free
constexpr long long kMaxGrids = {}, kMaxCells = {};
constexpr bool kSquare = {}, kPermutation = {};
constexpr char kLine[] = {line};
",
        least_rows,
        most_rows,
        least_cols,
        most_cols,
        bounds.values.start(),
        bounds.values.end(),
        bounds.corners.map_or(-1, i64::from),
        layout.max_grids,
        layout.max_cells,
        bounds.square,
        bounds.permutation,
        id = problem.id,
    )
}
