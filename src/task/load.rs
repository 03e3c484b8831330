//! From what the user calls a problem, and the parts that they give on the command line, to a task.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use gridjudge_checker::Problem;
use gridjudge_checker::maze::MazeProblem;

use super::built_in::{self, BuiltIn};
use super::external::definition::{Checker, CheckerProtocol, Definition};
use super::external::tokens::TokenRules;
use super::external::tools::{self, ToolOptions};
use super::external::{External, kattis, problem_file, statement, testcase_ac};
use super::maze::{self, Maze};
use super::weighted::Weighted;
use super::{Task, own_cases};
use crate::cases::{archive, listing};
use crate::options::Compare;
use crate::submission::find::{head, is_native};
use crate::{files, style, text};

const PROBLEM_FILE: &str = "problem.toml";
/// Each says how the rest of its folder is to be judged.
const OTHER_TOOLS_FILES: [&str; 3] =
    [kattis::PROBLEM_YAML, kattis::DOMJUDGE_INI, testcase_ac::METADATA];

#[derive(Default)]
pub struct TaskOptions {
    /// `None` leaves it to the problem.
    pub compare: Option<Compare>,
    pub replacements: Replacements,
    pub tools: ToolOptions,
}

/// Each takes the place of that part of the problem.
#[derive(Default, PartialEq)]
pub struct Replacements {
    pub generator: Option<PathBuf>,
    pub references: Vec<PathBuf>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    pub checker_protocol: CheckerProtocol,
    pub tolerance: Option<f64>,
}

/// A problem as it was read.
enum Stated {
    /// A weighted grid or a maze.
    Proved(Box<dyn Task>),
    External(Box<Definition>),
}

struct Loaded {
    stated: Stated,
    /// The bytes of its problem file, if it has one.
    file: Option<Vec<u8>>,
}

/// With no problem `given`, the replacements are all that there is.
pub fn load(given: Option<&OsStr>, options: TaskOptions) -> Result<Box<dyn Task>> {
    let loaded = given.map(|given| read(given, &options)).transpose()?;
    build(loaded.map(|loaded| loaded.stated), options)
}

/// A problem with all that its reader may want to know.
pub struct ReadableTask {
    pub task: Box<dyn Task>,
    /// Its problem file, for the comments in it. Empty if it has none.
    pub file: Vec<u8>,
}

/// As [`load`]. A folder's statement is read too, which nothing else needs.
pub fn load_for_reading(given: &OsStr) -> Result<ReadableTask> {
    let options = TaskOptions::default();
    let mut loaded = read(given, &options)?;
    if let Stated::External(definition) = &mut loaded.stated
        && definition.statement.trim().is_empty()
    {
        definition.statement = statement::read(Path::new(given))?;
    }
    let file = loaded.file.unwrap_or_default();
    Ok(ReadableTask { task: build(Some(loaded.stated), options)?, file })
}

fn build(stated: Option<Stated>, options: TaskOptions) -> Result<Box<dyn Task>> {
    let compare = options.compare.unwrap_or_default();
    let (base, mut definition) = match stated {
        Some(Stated::Proved(task)) if options.replacements == Replacements::default() => {
            return Ok(task);
        }
        Some(Stated::Proved(task)) => (Some(task), Definition::default()),
        Some(Stated::External(definition)) => (None, *definition),
        None => {
            let id = options.replacements.generator.as_deref().map(short_name);
            (None, Definition { id: id.unwrap_or_default(), ..Definition::default() })
        }
    };
    if options.compare.is_some() {
        definition.tokens = None;
    }
    replace(&mut definition, &options.replacements)?;
    Ok(Box::new(External::new(definition, base, compare, options.tools)?))
}

fn replace(definition: &mut Definition, replacements: &Replacements) -> Result<()> {
    if let Some(path) = &replacements.generator {
        definition.generators = vec![tools::named(path)?];
    }
    if !replacements.references.is_empty() {
        definition.references =
            replacements.references.iter().map(|path| tools::named(path)).collect::<Result<_>>()?;
        definition.trusts_given_answers = false;
    }
    if let Some(path) = &replacements.validator {
        definition.validators = vec![tools::named(path)?];
        definition.validators_exit_42 = false;
    }
    if let Some(path) = &replacements.checker {
        definition.checker =
            Some(Checker { tool: tools::named(path)?, protocol: replacements.checker_protocol });
    }
    if let Some(tolerance) = replacements.tolerance {
        definition.checker = None;
        let rules = definition.tokens.take().unwrap_or_else(TokenRules::plain);
        definition.tokens = Some(rules.with_tolerance(tolerance));
    }
    if replacements.checker.is_some() || replacements.tolerance.is_some() {
        definition.fixed_cases.iter_mut().for_each(|case| case.flags.clear());
    }
    Ok(())
}

/// The bytes of a problem's file, once they are known to be sound.
pub fn problem_file(given: &OsStr) -> Result<Vec<u8>> {
    let name = text::name(given);
    read(given, &TaskOptions::default())?.file.with_context(|| {
        format!("{name} has no problem file to print; name a built-in problem or a problem file")
    })
}

/// The name of a weighted built-in problem wins over a file of that name, which `./NAME` selects.
/// The name of a maze never wins over what may be someone's problem.
fn read(given: &OsStr, options: &TaskOptions) -> Result<Loaded> {
    let compare = options.compare.unwrap_or_default();
    let name = given.to_string_lossy().to_lowercase();
    let path = Path::new(given);
    match built_in::find(&name) {
        Some(maze) if maze.is_maze() && may_be_a_problem(path, &options.replacements) => {
            tell_of_hidden(maze, path);
        }
        Some(file) => {
            let bytes = file.text.as_bytes();
            let task: Box<dyn Task> = match file.is_maze() {
                true => Box::new(Maze::new(file.maze()?, bytes, compare)),
                false => Box::new(Weighted::new(file.weighted()?, bytes, compare)),
            };
            return Ok(Loaded { stated: Stated::Proved(task), file: Some(bytes.into()) });
        }
        None => {}
    }
    if path.symlink_metadata().is_err() && !name.contains(['/', '.']) {
        return Err(unknown_problem(given));
    }
    if !listing::holds_files(path) {
        ensure!(
            !OTHER_TOOLS_FILES.iter().any(|name| path.ends_with(name)),
            "{} is only a part of its problem; name the folder that holds it",
            text::name(path)
        );
        return read_file(path, compare);
    }
    if !path.is_dir() {
        refuse_packed_problem(path)?;
    }
    if path.join(PROBLEM_FILE).symlink_metadata().is_ok() {
        return read_file(&path.join(PROBLEM_FILE), compare);
    }
    Ok(Loaded { stated: Stated::External(Box::new(read_folder(path)?)), file: None })
}

/// A folder with no problem file of ours, or a zip of cases.
fn read_folder(path: &Path) -> Result<Definition> {
    if kattis::is_package(path) {
        return kattis::read(path);
    }
    if testcase_ac::is_problem(path) {
        return testcase_ac::read(path);
    }
    ensure!(
        !path.join(kattis::PROBLEM_YAML).exists(),
        "{} is not a whole Kattis package; add its data folder",
        text::name(path)
    );
    Ok(Definition {
        id: short_name(path),
        case_paths: vec![path.to_owned()],
        ..Definition::default()
    })
}

fn unknown_problem(given: &OsStr) -> anyhow::Error {
    let near = built_in::nearest(&given.to_string_lossy());
    anyhow!(
        "there is no problem \"{}\"{}; `gridjudge problems` lists them\n\
         To bring your own, give one of these in its place:\n\
         - a folder of cases (1.in, 1.out, ...), a Kattis package or a testcase.ac problem\n\
         - a problem file: start from a like one, with `gridjudge problems boj2178 > mine.toml`\n\
         - nothing, with `gridjudge stress SUBMISSION --generator PROGRAM --reference PROGRAM`",
        text::name(given),
        near.map(|id| format!(" (did you mean {id}?)")).unwrap_or_default()
    )
}

/// A compiled program is none, nor is a folder of solutions unless programs make a problem of it.
fn may_be_a_problem(path: &Path, replacements: &Replacements) -> bool {
    if !path.is_dir() {
        return path.symlink_metadata().is_ok() && !(path.is_file() && is_native(&head(path)));
    }
    let mut problem_files = OTHER_TOOLS_FILES.iter().chain([&PROBLEM_FILE]);
    *replacements != Replacements::default()
        || problem_files.any(|name| path.join(name).symlink_metadata().is_ok())
        || !listing::has_no_case_files(path)
}

fn tell_of_hidden(maze: BuiltIn, path: &Path) {
    let other_name = maze.names().find(|name| !Path::new(name).exists());
    let remedy = other_name.map(|name| format!(", which is also called {name}"));
    style::note(&format!(
        "using ./{}, and not the built-in problem of that name{}",
        text::name(path),
        remedy.unwrap_or_default()
    ));
}

/// Its cases alone would be judged by other rules than its own.
fn refuse_packed_problem(zip: &Path) -> Result<()> {
    for member in archive::members(zip)?.keys() {
        ensure!(
            !OTHER_TOOLS_FILES.iter().chain([&PROBLEM_FILE]).any(|name| member.ends_with(name)),
            "{} holds {}, so it is a whole problem; unpack it, and name the folder",
            text::name(zip),
            text::name(member)
        );
    }
    Ok(())
}

/// A file's own cases are answered here, so that every command refuses a file with a wrong one.
fn read_file(path: &Path, compare: Compare) -> Result<Loaded> {
    let file = files::read(path, files::LARGEST_TEXT)?;
    let context = || format!("problem file {}", files::label(path));
    let stated = if !problem_file::is_schema_2(&file) {
        let task = Weighted::new(Problem::parse(&file).with_context(context)?, &file, compare);
        own_cases::answered(&task, &task.problem.own_cases).with_context(context)?;
        Stated::Proved(Box::new(task))
    } else if problem_file::is_maze(&file) {
        let task = Maze::new(MazeProblem::parse(&file).with_context(context)?, &file, compare);
        maze::check_guarantees(&task.problem).with_context(context)?;
        own_cases::answered(&task, &task.problem.own_cases).with_context(context)?;
        Stated::Proved(Box::new(task))
    } else {
        Stated::External(Box::new(problem_file::read(path, &file)?))
    };
    Ok(Loaded { stated, file: Some(file) })
}

/// A file's or a folder's own name, even if it is given as `.`.
fn short_name(path: &Path) -> String {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
    text::name(name.unwrap_or_default())
}
