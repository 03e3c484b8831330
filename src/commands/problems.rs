//! `problems`: the list of built-in problems, or one of them as a file to edit.

use std::ffi::OsStr;

use anyhow::Result;

use super::{emit, say};
use crate::exit::Exit;
use crate::problems;
use crate::report::style::{self, BOLD, paint};

pub fn run(problem: Option<&OsStr>) -> Result<Exit> {
    if let Some(problem) = problem {
        return emit(&problems::load(problem)?.file);
    }
    let mut rows = vec![
        ["id", "largest", "values", "minimises", "source"].map(|name| paint(BOLD, name)).into(),
    ];
    for problems::Loaded { problem, .. } in problems::built_in()? {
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
