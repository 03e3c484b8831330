//! The headers, modules and classes beside a source that it uses.
//!
//! Only files in the source's own folder, or beneath it, are ever taken.

mod declarations;
mod imports;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::language::Language;
use super::source::{Source, regex};
use crate::{files, text};

pub use declarations::declared;
pub use imports::{
    Imports, imported_paths, is_header, is_python_module, normalised, python_imports, text_to_build,
};

const MOST_FILES: usize = 200;
/// Of the files beside a source, this many are searched for a name that it uses.
const MOST_SEARCHED: usize = 2000;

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

    /// A source that declares a name which is used, and declared nowhere, so far.
    fn declarer(&self, beside: &[Source], found: &[Companion]) -> Option<Source> {
        let taken: Vec<&Source> = found.iter().map(|one| &one.source).chain([self.main]).collect();
        declarations::next_declarer(self.language, &taken, beside).cloned()
    }
}
