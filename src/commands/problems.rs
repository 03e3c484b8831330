//! `problems`: the list of built-in problems, or one of them as a file to edit.

use std::ffi::OsStr;

use anyhow::Result;
use gridjudge_checker::maze::{Counting, MazeProblem};
use gridjudge_checker::problem::Problem;
use gridjudge_generators::maze::extents;

use super::{emit, say};
use crate::exit::Exit;
use crate::style::{self, BOLD, paint};
use crate::task::{self, built_in};

pub fn run(problem: Option<&OsStr>) -> Result<Exit> {
    if let Some(problem) = problem {
        return emit(&task::problem_file(problem)?);
    }
    let mut rows = vec![
        ["id", "largest", "values", "minimises", "source"].map(|name| paint(BOLD, name)).into(),
    ];
    rows.extend(built_in::weighted()?.into_iter().map(weighted_row));
    rows.extend(built_in::mazes()?.into_iter().map(maze_row));
    say(&style::table(&rows))?;
    Ok(Exit::OK)
}

fn weighted_row(problem: Problem) -> Vec<String> {
    let (rows, cols) = problem.bounds.largest();
    let values = format!("{}..{}", problem.bounds.values.start(), problem.bounds.values.end());
    let minimises = problem.objective.describe().to_owned();
    vec![problem.id, format!("{rows}x{cols}"), values, minimises, problem.source]
}

fn maze_row(problem: MazeProblem) -> Vec<String> {
    let largest = extents::largest(&problem);
    let layers = if largest.layers > 1 { format!("{}x", largest.layers) } else { String::new() };
    let rules = &problem.rules;
    let is_one_a_move = rules.greatest_step() == 1 && rules.moves.iter().all(|by| by.cost == 1);
    let minimises = match rules.question.counting {
        Counting::Moves if is_one_a_move => "the moves of a walk",
        Counting::Cells if is_one_a_move => "the cells of a walk",
        _ => "the cost of a walk",
    };
    let size = format!("{layers}{}x{}", largest.rows, largest.cols);
    vec![problem.id, size, "maze".to_owned(), minimises.to_owned(), problem.source]
}
