//! Which of a project's sources use which. Only the student's own files are ever looked at.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::code::CodeFile;
use super::role::{self, FileRole};
use crate::submission::companions::{self, Imports, normalised};
use crate::submission::source::{is_in_word, regex};

/// One source's use of another.
pub struct FileUse {
    /// Its place among the sources.
    pub used: usize,
    /// The folder in which the compiler or the interpreter must search to find it.
    pub search_in: Option<String>,
    /// The path that an `#include` gives, where only Windows or macOS would find the file by it.
    pub misspelled: Option<String>,
}

/// For each source, by its place in the list, what it uses directly.
pub struct UseGraph(Vec<Vec<FileUse>>);

struct NameIndex<'a> {
    code: &'a [CodeFile<'a>],
    /// The sources by their file names, in lower case.
    by_file_name: BTreeMap<String, Vec<usize>>,
    /// The sources that declare each name.
    declarers: BTreeMap<&'a str, Vec<usize>>,
    /// The package of each source, or nothing.
    packages: Vec<&'a str>,
}

impl UseGraph {
    pub fn of(code: &[CodeFile]) -> Self {
        if let [_] = code {
            return Self(vec![Vec::new()]);
        }
        let index = NameIndex::new(code);
        let usages = |at: usize| {
            let mut usages = match code[at].imports() {
                Some(Imports::Include) => index.includes(&code[at]),
                Some(Imports::Python) => index.modules(&code[at]),
                Some(Imports::Declarations) => index.declarations(at),
                _ => index.named_files(&code[at]),
            };
            usages.retain(|usage| usage.used != at);
            usages
        };
        Self((0..code.len()).map(usages).collect())
    }

    /// What the source at this place uses directly.
    pub fn used_by(&self, at: usize) -> &[FileUse] {
        &self.0[at]
    }

    /// These sources, and all that they use, however indirectly.
    pub fn reach(&self, from: impl IntoIterator<Item = usize>) -> BTreeSet<usize> {
        let mut reached = BTreeSet::new();
        let mut waiting: Vec<usize> = from.into_iter().collect();
        while let Some(at) = waiting.pop() {
            if reached.insert(at) {
                waiting.extend(self.used_by(at).iter().map(|usage| usage.used));
            }
        }
        reached
    }
}

impl FileUse {
    fn of(used: usize) -> Self {
        Self { used, search_in: None, misspelled: None }
    }
}

/// Greater for a file that lies nearer to `name`.
fn nearness(name: &str, other: &str) -> (usize, Reverse<usize>) {
    (role::common_folder([name, other]).len(), Reverse(other.len()))
}

impl<'a> NameIndex<'a> {
    fn new(code: &'a [CodeFile<'a>]) -> Self {
        static PACKAGE: LazyLock<Regex> = LazyLock::new(|| regex(r"(?m)^\s*package\s+([^\s;]+)"));
        let mut index = Self {
            code,
            by_file_name: BTreeMap::new(),
            declarers: BTreeMap::new(),
            packages: Vec::new(),
        };
        for (at, file) in code.iter().enumerate() {
            let file_name = role::file_name(file.name()).to_lowercase();
            index.by_file_name.entry(file_name).or_default().push(at);
            let mut package = None;
            if file.imports() == Some(Imports::Declarations) && file.role != FileRole::NeverRun {
                package = PACKAGE.captures(&file.source.code).and_then(|found| found.get(1));
                for name in companions::declared(&file.source) {
                    index.declarers.entry(name).or_default().push(at);
                }
            }
            index.packages.push(package.map_or("", |package| package.as_str()));
        }
        index
    }

    fn namesakes(&self, path: &str) -> impl Iterator<Item = usize> {
        self.by_file_name.get(&role::file_name(path).to_lowercase()).into_iter().flatten().copied()
    }

    fn exactly(&self, path: &Path) -> Option<usize> {
        let name = normalised(path)?;
        self.namesakes(&name).find(|&at| self.code[at].name() == name)
    }

    /// The source nearest to `user` whose name ends with `path`.
    fn anywhere(&self, user: &CodeFile, path: &str) -> Option<FileUse> {
        let found = self.namesakes(path).filter_map(|used| {
            let above = self.code[used].name().strip_suffix(path)?;
            let search_in = Some(above.to_owned());
            (above == role::folder(above)).then(|| FileUse { search_in, ..FileUse::of(used) })
        });
        found.max_by_key(|usage| nearness(user.name(), self.code[usage.used].name()))
    }

    fn includes(&self, file: &CodeFile) -> Vec<FileUse> {
        static INCLUDE: LazyLock<Regex> =
            LazyLock::new(|| regex(r#"(?m)^[ \t]*#[ \t]*include[ \t]*["<]"#));
        let here = Path::new(role::folder(file.name()));
        let find = |start: usize| {
            let path = file.source.text[start..].split(['"', '>', '\n']).next()?;
            let is_quoted = file.source.text[..start].ends_with('"');
            let beside = self.exactly(&here.join(path)).filter(|_| is_quoted).map(FileUse::of);
            let misspelled = || {
                let mut namesakes = self.namesakes_by_any_slash(path);
                namesakes.retain(|&at| self.code[at].language.is_none() && is_quoted);
                let used = namesakes
                    .into_iter()
                    .max_by_key(|&at| nearness(file.name(), self.code[at].name()))?;
                Some(FileUse {
                    misspelled: Some(normalised(&here.join(path))?),
                    ..FileUse::of(used)
                })
            };
            beside.or_else(|| self.anywhere(file, path)).or_else(misspelled)
        };
        INCLUDE.find_iter(&file.source.code).filter_map(|found| find(found.end())).collect()
    }

    fn namesakes_by_any_slash(&self, path: &str) -> Vec<usize> {
        self.namesakes(&path.replace('\\', "/")).collect()
    }

    fn modules(&self, file: &CodeFile) -> Vec<FileUse> {
        let here = Path::new(role::folder(file.name()));
        let mut usages = Vec::new();
        for import in companions::python_imports(&file.source) {
            for ending in [".py", "/__init__.py"] {
                let path = format!("{}{ending}", import.path.display());
                usages.extend(if import.is_relative {
                    self.exactly(path.as_ref()).map(FileUse::of)
                } else if import.is_standard {
                    self.exactly(&here.join(path)).map(FileUse::of)
                } else {
                    self.anywhere(file, &path)
                });
            }
        }
        if file.source.code.contains("from .") {
            usages.extend(self.exactly(&here.join("__init__.py")).map(FileUse::of));
        }
        usages
    }

    fn named_files(&self, file: &CodeFile) -> Vec<FileUse> {
        let paths =
            file.language.map(|language| companions::imported_paths(language, &file.source));
        paths.iter().flatten().filter_map(|path| self.exactly(path)).map(FileUse::of).collect()
    }

    /// For each name that the source uses and does not declare, the likeliest declarer in each
    /// package that it can see. Another program counts only if its file has that very name.
    fn declarations(&self, user: usize) -> Vec<FileUse> {
        let file = &self.code[user];
        let code = &file.source.code;
        let words: BTreeSet<&str> = code.split(|c| !is_in_word(c)).collect();
        let mut usages = Vec::new();
        for word in words.into_iter().filter(|word| *word != "main") {
            let Some(declarers) = self.declarers.get(word).filter(|all| !all.contains(&user))
            else {
                continue;
            };
            let is_named = |at: usize| role::stem(self.code[at].name()) == word;
            let mut usable: Vec<usize> = declarers.clone();
            usable.retain(|&at| {
                let package = self.packages[at];
                let is_visible =
                    package == self.packages[user] || code.contains(&format!("{package}."));
                is_visible
                    && self.code[at].goes_with(file)
                    && (is_named(at) || !self.code[at].has_entry)
            });
            usable.sort_by_key(|&at| (is_named(at), nearness(file.name(), self.code[at].name())));
            let by_package: BTreeMap<&str, usize> =
                usable.iter().map(|&at| (self.packages[at], at)).collect();
            usages.extend(by_package.into_values().map(FileUse::of));
        }
        usages
    }
}
