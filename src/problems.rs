//! Finds a problem by its id, an alias or a path. The built-in ones are embedded from `cases/`.

use std::ffi::OsStr;
use std::path::Path;

use anyhow::{Context, Result, bail};
use gridjudge_checker::Problem;
use include_dir::{Dir, include_dir};

use crate::exit::Fault;
use crate::{files, text};

static CASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/cases");

/// A problem with the file that it was read from.
pub struct Loaded {
    pub problem: Problem,
    pub file: Vec<u8>,
}

fn parse_built_in(folder: &Dir) -> Option<Result<Loaded>> {
    let file = folder.get_file(folder.path().join("problem.toml"))?.contents().to_vec();
    let problem = Problem::parse(&file).context(Fault("a built-in problem is broken"));
    Some(problem.map(|problem| Loaded { problem, file }))
}

pub fn built_in() -> Result<Vec<Loaded>> {
    CASES.dirs().filter_map(parse_built_in).collect()
}

/// A built-in name wins over a file of the same name, which `./NAME` selects.
pub fn load(given: &OsStr) -> Result<Loaded> {
    let name = given.to_string_lossy().to_lowercase();
    if let Some(loaded) =
        CASES.dirs().find(|folder| folder.path() == Path::new(&name)).and_then(parse_built_in)
    {
        return loaded;
    }
    let mut all = built_in()?;
    if let Some(index) = all.iter().position(|loaded| loaded.problem.aliases.contains(&name)) {
        return Ok(all.swap_remove(index));
    }
    let mut path = Path::new(given).to_owned();
    if !path.exists() && !name.contains(['/', '.']) {
        let names = all.iter().flat_map(|one| one.problem.aliases.iter().chain([&one.problem.id]));
        let near = text::suggestion(&name, names.map(String::as_str));
        bail!(
            "there is no problem \"{}\"{near}; `gridjudge problems` lists them",
            text::name(given)
        );
    }
    if path.is_dir() {
        path.push("problem.toml");
    }
    let file = files::read(&path, files::LARGEST_TEXT)?;
    let problem =
        Problem::parse(&file).with_context(|| format!("problem file {}", files::label(&path)))?;
    Ok(Loaded { problem, file })
}

/// The names and bytes of the inputs that ship in one subfolder of the problem that has this id.
pub fn bundled_inputs(id: &str, subfolder: &str) -> impl Iterator<Item = (String, &'static [u8])> {
    let files = CASES.get_dir(Path::new(id).join(subfolder)).into_iter().flat_map(Dir::files);
    files.filter_map(|file| {
        let name = file.path().file_name()?.to_str()?.strip_suffix(".in")?;
        Some((name.to_owned(), file.contents()))
    })
}
