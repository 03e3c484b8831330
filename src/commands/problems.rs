//! `problems`: the list of built-in problems, or one of them as a file to edit.

use std::ffi::OsStr;

use anyhow::Result;

use super::{emit, say};
use crate::exit::Exit;
use crate::style::{self, BOLD, paint};
use crate::task;
use crate::task::weighted::built_in;

pub fn run(problem: Option<&OsStr>) -> Result<Exit> {
    if let Some(problem) = problem {
        return emit(&task::problem_file(problem)?);
    }
    let mut rows = vec![
        ["id", "largest", "values", "minimises", "source"].map(|name| paint(BOLD, name)).into(),
    ];
    for problem in built_in::all()? {
        let ((height, width), values) = (problem.bounds.largest(), &problem.bounds.values);
        let (size, values) =
            (format!("{height}x{width}"), format!("{}..{}", values.start(), values.end()));
        rows.push(vec![
            problem.id,
            size,
            values,
            problem.objective.describe().to_owned(),
            problem.source,
        ]);
    }
    say(&style::table(&rows))?;
    Ok(Exit::OK)
}
