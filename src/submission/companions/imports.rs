//! The files that a source names, in each language's way of importing.

use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;
use serde::Deserialize;

use super::Companion;
use crate::submission::language::Language;
use crate::submission::source::{Literal, Source, regex};

const HEADERS: [&str; 9] = ["h", "hpp", "hh", "hxx", "inc", "inl", "ipp", "tcc", "tpp"];
/// A file of such a name is another solution, and no judge would let it hide the real module.
const PYTHON_MODULES: &str = "abc array ast bisect builtins cmath collections concurrent contextlib \
    copy csv dataclasses datetime decimal doctest enum fileinput fractions functools gc graphlib heapq \
    io itertools json logging math multiprocessing numbers numpy operator os pathlib pprint queue \
    random re resource select shutil signal statistics string struct sys tempfile threading time \
    timeit types typing unittest";

/// How the sources of a language name other files.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Imports {
    /// `#include "x.h"`, whose functions may be in `x.c`.
    Include,
    Rust,
    Python,
    Node,
    Ruby,
    /// They do not: what one file declares, the others in its folder can use.
    Declarations,
}

/// Every path that an import in `source` could mean, from the submission's folder.
pub fn imported_paths(language: &Language, source: &Source) -> Vec<PathBuf> {
    let here = Path::new(&source.name).parent().unwrap_or(Path::new(""));
    let strings_after = |pattern: &str| {
        let pattern = regex(pattern);
        let literals = source.literals.iter();
        let imports = literals.filter(|one| pattern.is_match(source.code_before(one.start)));
        imports.map(|literal| here.join(&literal.value)).collect::<Vec<_>>()
    };
    let is_code = |path: &PathBuf| {
        language.has_extension(path)
            || (language.imports == Some(Imports::Node)
                && path.extension().is_some_and(|own| own == "json"))
            || is_header(path)
    };
    let names = match language.imports {
        None => Vec::new(),
        Some(Imports::Include) => strings_after(r"^\s*#\s*include\s*$"),
        Some(Imports::Ruby) => {
            let mut names = strings_after(r"\b(require_relative|require|load)[\s(]*$");
            names.extend(loads_from_working_folder(source).map(|one| one.value.clone().into()));
            with_endings(names, &[".rb"])
        }
        Some(Imports::Node) => {
            let paths = strings_after(r"\b(require|import|from)[\s(]*$");
            let mut relative: Vec<PathBuf> =
                paths.into_iter().filter(|path| path.to_string_lossy().contains("./")).collect();
            // TypeScript names a module by the file that it will become.
            relative.extend(relative.clone().iter().map(|path| path.with_extension("ts")));
            with_endings(relative, &[".js", ".ts", ".json", "/index.js", "/index.ts"])
        }
        Some(Imports::Rust) => {
            let mut names = strings_after(r"(include!\s*\(|#\[path\s*=)\s*$");
            let own_folder = Path::new(&source.name).with_extension("");
            for module in regex(r"\bmod\s+(\w+)\s*;").captures_iter(&source.code) {
                names.extend([here.join(&module[1]), own_folder.join(&module[1])]);
            }
            with_endings(names, &[".rs", "/mod.rs"])
        }
        Some(Imports::Python) => {
            let own = python_imports(source).into_iter().filter(|one| !one.is_standard);
            with_endings(own.map(|one| one.path).collect(), &[".py", "/__init__.py"])
        }
        Some(Imports::Declarations) => Vec::new(),
    };
    names.into_iter().filter(is_code).collect()
}

pub fn is_header(path: &Path) -> bool {
    path.extension().is_some_and(|own| HEADERS.iter().any(|header| own == *header))
}

/// The text of a source's copy. Ruby looks for `require "./x"` in the folder that it runs in, where
/// no companion lies, so the copy looks in the build folder. Its lines keep their numbers.
pub fn text_to_build(language: &Language, source: &Source, companions: &[Companion]) -> String {
    if language.imports != Some(Imports::Ruby) {
        return source.text.clone();
    }
    let is_brought = |literal: &&Literal| {
        let paths = with_endings(vec![PathBuf::from(&literal.value)], &[".rb"]);
        let mut names = paths.iter().filter_map(|path| normalised(path));
        names.any(|name| companions.iter().any(|one| one.source.name == name))
    };
    let build_folder =
        format!("__dir__ + '/{}' + ", "../".repeat(source.name.matches('/').count()));
    let mut text = String::new();
    let mut copied = 0;
    for literal in loads_from_working_folder(source).filter(is_brought) {
        text.extend([&source.text[copied..literal.start], " ", &build_folder]);
        copied = literal.start;
    }
    text + &source.text[copied..]
}

/// The paths in Ruby's `require "./x"` and `load "x.rb"`.
fn loads_from_working_folder(source: &Source) -> impl Iterator<Item = &Literal> {
    static LOADS: LazyLock<Regex> = LazyLock::new(|| regex(r"(?:^|[\s;])(require|load)[\s(]*$"));
    source.literals.iter().filter(|literal| {
        let call = LOADS.captures(source.code_before(literal.start));
        call.is_some_and(|call| &call[1] == "load" || literal.value.starts_with("./"))
    })
}

pub fn is_python_module(name: &str) -> bool {
    PYTHON_MODULES.split_whitespace().any(|one| one == name)
}

/// A module or a package that an import may load.
pub struct PythonImport {
    /// With no ending. It starts from the submission's folder if the import is relative.
    pub path: PathBuf,
    pub is_relative: bool,
    pub is_standard: bool,
}

pub fn python_imports(source: &Source) -> Vec<PythonImport> {
    static STATEMENT: LazyLock<Regex> = LazyLock::new(|| {
        regex(r"(?m)(?:^|[;:])[ \t]*(?:from[ \t]+(\S+)[ \t]+)?import\b[ \t]*(\([^)]*\)|[^\n;]*)")
    });
    let here = Path::new(&source.name).parent().unwrap_or(Path::new(""));
    let mut imports = Vec::new();
    for import in STATEMENT.captures_iter(&source.code) {
        let package = import.get(1).map_or("", |package| package.as_str());
        let dots = package.len() - package.trim_start_matches('.').len();
        let start = if dots == 0 { Some(Path::new("")) } else { here.ancestors().nth(dots - 1) };
        let Some(start) = start else { continue };
        for item in import[2].trim_matches(['(', ')']).split(',') {
            let item = item.split_whitespace().next().unwrap_or_default();
            let parts: Vec<&str> =
                package.split('.').chain(item.split('.')).filter(|part| !part.is_empty()).collect();
            imports.extend((1..=parts.len()).map(|len| PythonImport {
                path: start.join(parts[..len].join("/")),
                is_relative: dots > 0,
                is_standard: dots == 0 && is_python_module(parts[0]),
            }));
        }
    }
    imports
}

/// Each path as it is, and with each ending.
fn with_endings(paths: Vec<PathBuf>, endings: &[&str]) -> Vec<PathBuf> {
    let ended = paths.iter().flat_map(|path| {
        endings.iter().map(move |ending| PathBuf::from(format!("{}{ending}", path.display())))
    });
    ended.chain(paths.iter().cloned()).collect()
}

/// The path without `.` and `..`, unless it leaves the folder that it starts from.
pub fn normalised(path: &Path) -> Option<String> {
    let mut parts = Vec::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => parts.push(name.to_str()?),
            Component::CurDir => {}
            Component::ParentDir => drop(parts.pop()?),
            Component::RootDir | Component::Prefix(_) => return None,
        }
    }
    Some(parts.join("/"))
}
