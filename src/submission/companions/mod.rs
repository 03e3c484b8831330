//! The headers, modules and classes beside a source that it uses.
//!
//! Only files in the source's own folder, or beneath it, are ever taken.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Result, ensure};
use regex_lite::Regex;
use serde::Deserialize;

use super::language::Language;
use super::source::{Literal, Source, regex};
use crate::{files, text};

const MOST_FILES: usize = 200;
/// Of the files beside a source, this many are searched for a name that it uses.
const MOST_SEARCHED: usize = 2000;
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

#[derive(Clone)]
pub struct Companion {
    pub source: Source,
    /// Whether the compiler must be given it, since no source names the file.
    pub is_inferred: bool,
}

/// The search from one source.
pub struct CompanionSearch<'a> {
    path: &'a Path,
    main: &'a Source,
    language: &'a Language,
    excluded: Option<&'a BTreeSet<PathBuf>>,
}

impl<'a> CompanionSearch<'a> {
    pub fn new(path: &'a Path, main: &'a Source, language: &'a Language) -> Self {
        Self { path, main, language, excluded: None }
    }

    /// The same search, which never takes a file at one of these canonical paths.
    pub fn without(self, excluded: &'a BTreeSet<PathBuf>) -> Self {
        Self { excluded: Some(excluded), ..self }
    }

    /// The files that the source names, and those that they name.
    pub fn named(&self) -> Result<Vec<Companion>> {
        let mut found = Vec::new();
        self.follow(self.main, &mut found)?;
        Ok(found)
    }

    /// `named`, and the files that define what these sources use and do not define. That is a
    /// guess, so it is only for a source that does not compile without them.
    pub fn inferred(&self, named: &[Companion]) -> Result<Vec<Companion>> {
        let mut found = named.to_vec();
        let beside = match self.language.imports {
            Some(Imports::Declarations) => self.sources_beside(),
            _ => Vec::new(),
        };
        loop {
            let next = match self.language.imports {
                Some(Imports::Include) => self.implementation(&found),
                _ => self.declarer(&beside, &found),
            };
            let Some(source) = next else { return Ok(found) };
            self.add(Companion { source, is_inferred: true }, &mut found)?;
        }
    }

    fn add(&self, companion: Companion, found: &mut Vec<Companion>) -> Result<()> {
        ensure!(
            found.len() < MOST_FILES,
            "{} uses more than {MOST_FILES} files beside it; build it yourself, and grade the executable",
            text::name(self.path)
        );
        let source = companion.source.clone();
        found.push(companion);
        self.follow(&source, found)
    }

    fn follow(&self, source: &Source, found: &mut Vec<Companion>) -> Result<()> {
        for name in imported_paths(self.language, source).iter().filter_map(|name| normalised(name))
        {
            if let Some(source) = self.read_new(&name, found) {
                self.add(Companion { source, is_inferred: false }, found)?;
            }
        }
        Ok(())
    }

    /// The file of this name, unless it is taken already, or is no file in the source's folder.
    fn read_new(&self, name: &str, found: &[Companion]) -> Option<Source> {
        if name == self.main.name || found.iter().any(|other| other.source.name == name) {
            return None;
        }
        let folder = fs::canonicalize(files::folder_of(self.path)).ok()?;
        let real = fs::canonicalize(folder.join(name)).ok()?;
        let is_excluded = self.excluded.is_some_and(|paths| paths.contains(&real));
        (real.is_file() && real.starts_with(&folder) && !is_excluded)
            .then(|| Source::read(&real, name, self.language.comments).ok())?
    }

    /// A source beside one of the headers, of the same name, that is no program of its own.
    fn implementation(&self, found: &[Companion]) -> Option<Source> {
        let names = found.iter().flat_map(|header| {
            let header = Path::new(&header.source.name);
            self.language.extensions.iter().map(move |extension| header.with_extension(extension))
        });
        let mut sources = names.filter_map(|name| self.read_new(name.to_str()?, found));
        sources.find(|source| !self.language.has_entry(source))
    }

    /// The language's other sources in the folder, and in the packages beneath that are imported.
    fn sources_beside(&self) -> Vec<Source> {
        let imports = regex(r"(?m)^\s*import\s+(?:static\s+)?([\w.]+)\.[\w*]+");
        let packages =
            imports.captures_iter(&self.main.code).map(|import| import[1].replace('.', "/"));
        let mut names = BTreeSet::new();
        for folder in packages.chain([String::new()]) {
            let entries = fs::read_dir(files::folder_of(self.path).join(&folder));
            let entries = entries.into_iter().flatten().flatten();
            names.extend(entries.map(|entry| Path::new(&folder).join(entry.file_name())));
        }
        let names = names.iter().filter(|name| self.language.has_extension(name));
        names.take(MOST_SEARCHED).filter_map(|name| self.read_new(name.to_str()?, &[])).collect()
    }

    /// A source that declares a name which is used, and declared nowhere, so far. Another program
    /// counts only if its file has that very name.
    fn declarer(&self, beside: &[Source], found: &[Companion]) -> Option<Source> {
        let taken: Vec<&Source> = found.iter().map(|one| &one.source).chain([self.main]).collect();
        let words = taken.iter().flat_map(|one| one.code.split(|c: char| !is_in_word(c)));
        let mut missing: BTreeSet<&str> = words.collect();
        for name in taken.iter().flat_map(|source| declared(source)) {
            missing.remove(name);
        }
        let mut others =
            beside.iter().filter(|one| taken.iter().all(|other| other.name != one.name));
        let is_named_for_one = |source: &&Source| {
            let stem = Path::new(&source.name).file_stem().and_then(|stem| stem.to_str());
            stem.is_some_and(|stem| missing.contains(stem) && declared(source).contains(&stem))
        };
        let is_library_with_one = |source: &&Source| {
            !self.language.has_entry(source)
                && declared(source).iter().any(|name| missing.contains(name))
        };
        let types: Vec<&str> = taken.iter().flat_map(|source| declared(source)).collect();
        let extensions: Vec<&str> = taken.iter().flat_map(|one| extension_methods(one)).collect();
        let adds_a_method = |source: &&Source| {
            let own = declared(source);
            let is_for_a_type = |name: &&str| types.contains(name) && !own.contains(name);
            let is_called = |name: &&str| missing.contains(name) && !extensions.contains(name);
            !self.language.has_entry(source)
                && (receivers(source).iter().any(is_for_a_type)
                    || extension_methods(source).iter().any(is_called))
        };
        let named = others.clone().find(is_named_for_one);
        let library = named.or_else(|| others.clone().find(is_library_with_one));
        library.or_else(|| others.find(adds_a_method)).cloned()
    }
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

pub fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The types that a source declares, and the functions and values at its outermost level.
pub fn declared(source: &Source) -> Vec<&str> {
    static DECLARES: LazyLock<Regex> = LazyLock::new(|| {
        regex(concat!(
            r"(?m)(?:\b(?:class|interface|enum|record|struct|object|type)[ \t]+(?:class |struct )?",
            r"|^(?:\w+ )*(?:fun|func|var|val|const) (?:<[^>]*> )?(?:\w+\.)?)([^\s({<:;=,\[]+)"
        ))
    });
    first_groups(&DECLARES, source)
}

/// The types that a Go source declares methods of.
fn receivers(source: &Source) -> Vec<&str> {
    static METHOD: LazyLock<Regex> =
        LazyLock::new(|| regex(r"(?m)^func\s*\(\s*(?:\w+[\s*]+|\*)?(\w+)"));
    first_groups(&METHOD, source)
}

/// The extension methods that a C# source declares.
fn extension_methods(source: &Source) -> Vec<&str> {
    static METHOD: LazyLock<Regex> =
        LazyLock::new(|| regex(r"(\w+)\s*(?:<[^<>()]*>)?\s*\(\s*this\s+[\w(]"));
    first_groups(&METHOD, source)
}

fn first_groups<'a>(pattern: &Regex, source: &'a Source) -> Vec<&'a str> {
    let names = pattern.captures_iter(&source.code).filter_map(|found| found.get(1));
    names.map(|name| name.as_str()).collect()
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
