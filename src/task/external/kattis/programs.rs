//! Finds the source of a package's program, which is a file or a folder.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::super::definition::ToolSource;
use super::super::folder;
use super::metadata::Metadata;
use crate::text;

/// What can be run, with the best for a reference first.
const EXTENSIONS: [&str; 15] =
    ["cpp", "cc", "cxx", "c++", "C", "c", "rs", "go", "java", "kt", "cs", "py", "py3", "js", "rb"];
const SCRIPTS: [&str; 2] = ["build", "run"];

/// The programs in the folder at `path`. Headers and notes beside them are none.
pub fn listed_in(path: &Path) -> Result<Vec<PathBuf>> {
    let is_program = |path: &PathBuf| {
        let is_note = path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("readme"));
        let is_other = ["h", "hh", "hpp", "md", "txt", "yaml"].contains(&extension(path));
        !is_note && !is_other && !path.ends_with("__pycache__")
    };
    Ok(folder::entries(path)?.into_iter().filter(is_program).collect())
}

/// Whether the folder at `path` is one program, and not a folder of programs.
pub fn is_one_program(path: &Path) -> Result<bool> {
    Ok(listed_in(path)?.iter().any(|entry| entry.is_file()))
}

fn has_scripts(program: &Path) -> bool {
    SCRIPTS.iter().any(|script| program.join(script).is_file())
}

/// Lower is better for a reference. `None` for what is no source.
pub fn preference(source: &Path) -> Option<usize> {
    EXTENSIONS.iter().position(|known| *known == extension(source))
}

fn extension(path: &Path) -> &str {
    path.extension().and_then(|extension| extension.to_str()).unwrap_or_default()
}

/// The error says why `program` cannot be run, and leaves the remedy to the caller.
pub fn tool(program: &Path, metadata: &Metadata) -> Result<ToolSource> {
    if has_scripts(program) {
        return Ok(ToolSource { path: program.to_owned(), ..ToolSource::default() });
    }
    let path = if program.is_dir() { main_source(program)? } else { program.to_owned() };
    let name = text::name(&path);
    ensure!(preference(&path).is_some(), "{name} is in no language that gridjudge runs");
    let Some(source) = folder::read_text(&path)? else { bail!("{name} is not a file") };
    let first_line = source.lines().next().unwrap_or_default();
    ensure!(
        !(first_line.starts_with("#!") && first_line.contains("python2")),
        "{name} is in Python 2"
    );
    let mut parts = folder::entries(program)?;
    parts.retain(|part| preference(part).is_some() || ["h", "hpp"].contains(&extension(part)));
    for part in parts.iter().chain([&path]) {
        let source = folder::read_text(part)?.unwrap_or_default();
        ensure!(
            metadata.with_constants(&source).is_some_and(|filled| filled == source),
            "{} needs the package's constants written into it",
            text::name(part)
        );
    }
    let language = match extension(&path) {
        "C" => Some("cpp".to_owned()),
        "py3" => Some("python".to_owned()),
        _ => None,
    };
    Ok(ToolSource { path, language, args: Vec::new() })
}

/// The one that is called main, or the only one that is not imported and has a main function.
fn main_source(program: &Path) -> Result<PathBuf> {
    let mut sources = folder::entries(program)?;
    sources.retain(|path| path.is_file() && preference(path).is_some());
    let is_called_main = |path: &&PathBuf| {
        path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("main") || stem == "__main__")
    };
    if let Some(main) = sources.iter().find(is_called_main) {
        return Ok(main.clone());
    }
    let texts = sources.iter().filter_map(|path| folder::read_text(path).ok().flatten());
    let all_text: String = texts.collect::<Vec<_>>().join("\n");
    sources.retain(|path| !is_imported(path, &all_text));
    if sources.len() > 1 {
        sources.retain(|path| {
            let source = folder::read_text(path).ok().flatten().unwrap_or_default();
            [" main(", " main (", "\nmain(", "__main__"].iter().any(|mark| source.contains(mark))
        });
    }
    match &sources[..] {
        [only] => Ok(only.clone()),
        _ => bail!("{} has no single main source", text::name(program)),
    }
}

/// Whether a line of `code` imports the Python module at `path`.
fn is_imported(path: &Path, code: &str) -> bool {
    let module = path.file_stem().and_then(|stem| stem.to_str());
    code.lines().any(|line| {
        let mut words = line.split([' ', ',']).filter(|word| !word.is_empty());
        match words.next() {
            Some("from") => words.next() == module,
            Some("import") => words.any(|word| Some(word) == module),
            _ => false,
        }
    })
}
