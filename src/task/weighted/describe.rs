//! A problem in words, for a reader.

use gridjudge_checker::Problem;
use gridjudge_checker::problem::Grids;
use gridjudge_generators::Recipe;
use gridjudge_generators::suite::Group;

use super::export::statement;
use crate::cases::{Origin, TestCase};
use crate::task::Description;
use crate::task::package::Notation;

/// Of an example that is made to be read.
const READABLE_SIDE: usize = 5;

pub fn description(problem: &Problem, notation: &Notation) -> Description {
    let (rows, cols) = problem.bounds.largest();
    let size = match problem.bounds.smallest() == (rows, cols) {
        true => format!("A grid is always {rows} x {cols}."),
        false => statement::sizes(problem),
    };
    let mut input = statement::input(problem, notation, size);
    let example = small_example(problem);
    if example.is_some() {
        input += "\nThe example is smaller, to be easy to read.";
    }
    let output = match problem.layout.grids == Grids::One && problem.output_line == "{answer}" {
        true => "Print the answer.".to_owned(),
        false => statement::output(problem, notation),
    };
    let mut sections = vec![("Input", input), ("Output", output)];
    // Someone's prose need not say what is judged, least of all in an edited copy of a file.
    if !problem.statement.is_empty() {
        sections.insert(0, ("Rules", statement::rules(problem)));
    }
    Description {
        title: problem.title.clone(),
        source: problem.source.clone(),
        statement: statement::task(problem, notation),
        sections,
        example,
        ..Description::default()
    }
}

/// Where every legal grid is large, a small one that the problem tolerates.
fn small_example(problem: &Problem) -> Option<TestCase> {
    let (rows, cols) = problem.bounds.smallest();
    let mut recipe = Recipe::new(problem, "uniform", 0);
    recipe.size = (READABLE_SIDE, READABLE_SIDE);
    let is_needed = rows.max(cols) > 2 * READABLE_SIDE;
    (is_needed && recipe.check(problem).is_ok())
        .then(|| TestCase::new("small".to_owned(), Group::Sample, Origin::Recipe(recipe)))
}
