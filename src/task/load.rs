//! From what the user calls a problem to a task.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use gridjudge_checker::Problem;

use super::Task;
use super::weighted::{Weighted, built_in};
use crate::options::Compare;
use crate::{files, text};

#[derive(Default)]
pub struct TaskOptions {
    pub compare: Compare,
}

/// Where a problem is.
enum Place {
    /// The bytes of its file.
    BuiltIn(&'static [u8]),
    File(PathBuf),
}

/// A built-in name wins over a file of the same name, which `./NAME` selects.
fn place(given: &OsStr) -> Result<Place> {
    let name = given.to_string_lossy().to_lowercase();
    if let Some(file) = built_in::file(&name)? {
        return Ok(Place::BuiltIn(file));
    }
    let path = Path::new(given);
    if !path.exists() && !name.contains(['/', '.']) {
        let all = built_in::all()?;
        let names = all.iter().flat_map(|problem| problem.aliases.iter().chain([&problem.id]));
        let near = text::suggestion(&name, names.map(String::as_str));
        bail!(
            "there is no problem \"{}\"{near}; `gridjudge problems` lists them",
            text::name(given)
        );
    }
    Ok(Place::File(if path.is_dir() { path.join("problem.toml") } else { path.to_owned() }))
}

pub fn load(given: &OsStr, options: &TaskOptions) -> Result<Box<dyn Task>> {
    let (problem, file) = read(given)?;
    Ok(Box::new(Weighted::new(problem, &file, options.compare)))
}

/// The bytes of a problem's file, once they are known to be sound.
pub fn problem_file(given: &OsStr) -> Result<Vec<u8>> {
    Ok(read(given)?.1)
}

fn read(given: &OsStr) -> Result<(Problem, Vec<u8>)> {
    match place(given)? {
        Place::BuiltIn(file) => Ok((built_in::parse(file)?, file.to_vec())),
        Place::File(path) => {
            let file = files::read(&path, files::LARGEST_TEXT)?;
            let problem = Problem::parse(&file)
                .with_context(|| format!("problem file {}", files::label(&path)))?;
            Ok((problem, file))
        }
    }
}
