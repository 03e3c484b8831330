//! What can be told of a source without building it.

use std::path::{Path, PathBuf};

use super::companions::{Companion, CompanionSearch, Imports};
use super::language::Language;
use super::source::{Source, is_in_word};
use super::{from_source, function};
use crate::files;

/// Each is in the code of a function that LeetCode or Programmers calls.
const FUNCTION_MARKS: [&str; 6] = [
    "class Solution",
    "impl Solution",
    "object Solution",
    " solution(",
    " solution (",
    " solution =",
];

pub struct Outline<'a> {
    pub language: &'a Language,
    path: PathBuf,
    source: Source,
}

impl<'a> Outline<'a> {
    /// A file that cannot be read counts as empty. Whoever builds it is told why.
    pub fn read(path: &Path, language: &'a Language) -> Self {
        let source = from_source::read(path, language);
        let empty = |_| Source::new("", String::new(), language.comments);
        Self { language, path: path.to_owned(), source: source.unwrap_or_else(empty) }
    }

    #[cfg(test)]
    pub fn of_text(text: &str, language: &'a Language) -> Self {
        let source = Source::new("", text.to_owned(), language.comments);
        Self { language, path: PathBuf::new(), source }
    }

    pub fn text(&self) -> &str {
        &self.source.text
    }

    /// Its comments, its docstrings and its `package` line, each on its own line, with spaces for the rest.
    pub fn comments(&self) -> String {
        let Source { text, code, literals, .. } = &self.source;
        let blank = |byte: u8| if byte == b'\n' { byte } else { b' ' };
        let pairs = text.bytes().zip(code.bytes());
        let mut kept: Vec<u8> =
            pairs.map(|(byte, in_code)| if in_code == b' ' { byte } else { blank(byte) }).collect();
        for literal in literals {
            if !["\"\"\"", "'''"].iter().any(|quotes| text[literal.start..].starts_with(quotes)) {
                kept[literal.start..literal.end].iter_mut().for_each(|byte| *byte = blank(*byte));
            }
        }
        let mut comments = String::from_utf8_lossy(&kept).into_owned();
        if let Some(package) =
            code.trim_start().lines().next().and_then(|line| line.strip_prefix("package "))
        {
            comments.insert_str(0, &format!("{}\n", package.replace('.', " ")));
        }
        comments
    }

    /// Every word of its code.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.source.code.split(|c: char| !is_in_word(c)).filter(|name| !name.is_empty())
    }

    /// Whether its code has this name, as `leastCost`, `least_cost` or `LeastCost`.
    pub fn has_name(&self, wanted: &str) -> bool {
        fn letters(name: &str) -> impl Iterator<Item = u8> {
            name.bytes().filter(|byte| *byte != b'_').map(|byte| byte.to_ascii_lowercase())
        }
        // That is the class around a function, whatever the function's name.
        self.names().any(|name| name != "Solution" && letters(name).eq(letters(wanted)))
    }

    /// Whether this word of its code is a class that it does not declare itself.
    pub fn uses_class(&self, name: &str) -> bool {
        let before = self.names().zip(self.names().skip(1)).filter(|(_, word)| *word == name);
        let mut before = before.map(|(before, _)| before);
        self.language.imports == Some(Imports::Declarations)
            && name.starts_with(char::is_uppercase)
            && !["Main", "Solution", "Program"].contains(&name)
            && !before.any(|word| {
                ["class", "interface", "enum", "record", "struct", "object"].contains(&word)
            })
    }

    /// Whether it has what a whole program has, such as a `main`.
    pub fn has_entry(&self) -> bool {
        self.language.entry.is_empty() || self.language.has_entry(&self.source)
    }

    /// Whether it is written for a judge that calls a function, and reads no input.
    pub fn is_function(&self) -> bool {
        let Source { text, code, .. } = &self.source;
        let is_marked = FUNCTION_MARKS.iter().any(|mark| code.contains(mark))
            || text.contains("@param {")
            || (code.contains("func ") && !self.has_entry())
            || function::is_bare(self.language, &self.source);
        is_marked
            && self.language.reads_input.is_some()
            && function::first_read(self.language, &self.source).is_none()
    }

    /// Whether it may be built with sources beside it that it does not name.
    pub fn sees_its_folder(&self) -> bool {
        match self.language.imports {
            Some(Imports::Declarations) => true,
            Some(Imports::Include) => self.source.code.contains("include \""),
            _ => false,
        }
    }

    /// The files that it includes or imports, and those that they do.
    pub fn named_files(&self) -> Vec<PathBuf> {
        self.paths(self.search().named().unwrap_or_default())
    }

    /// Itself, and all that it may be built with.
    pub fn all_files(&self) -> Vec<PathBuf> {
        let search = self.search();
        let all = search.named().and_then(|named| search.inferred(&named));
        [vec![self.path.clone()], self.paths(all.unwrap_or_default())].concat()
    }

    /// Whether a string in it is the absolute path of something that is no device.
    pub fn names_a_path_elsewhere(&self) -> bool {
        let mut paths = self.source.literals.iter().map(|literal| Path::new(&literal.value));
        paths.any(|path| {
            path.is_absolute()
                && path.parent().is_some()
                && !path.starts_with("/dev")
                && path.exists()
        })
    }

    fn search(&self) -> CompanionSearch<'_> {
        CompanionSearch::new(&self.path, &self.source, self.language)
    }

    fn paths(&self, companions: Vec<Companion>) -> Vec<PathBuf> {
        let folder = files::folder_of(&self.path);
        companions.iter().map(|one| folder.join(&one.source.name)).collect()
    }
}
