//! The sources among a student's files.

use std::path::Path;

use super::Assignment;
use super::files::{WorkFiles, refused};
use super::role::{self, FileRole};
use crate::submission::companions::{Imports, is_header};
use crate::submission::language::Language;
use crate::submission::source::{Comments, Source, is_in_word};
use crate::submission::{Refusal, find};
use crate::{files, text};

const MOST_SOURCES: usize = 1000;
const LARGEST_SOURCES: u64 = 16 << 20;
/// Of files with no extension, this many of at most this size are searched for a program.
const MOST_UNTYPED: usize = 20;
const LARGEST_UNTYPED: u64 = 1 << 18;
const NEVER_SOURCES: &str = "makefile gnumakefile dockerfile license readme gradlew mvnw";

pub struct CodeFile<'a> {
    pub source: Source,
    /// `None` for a header.
    pub language: Option<&'a Language>,
    pub role: FileRole,
    /// Whether it has what a whole program has, such as a `main`.
    pub has_entry: bool,
}

impl CodeFile<'_> {
    pub fn name(&self) -> &str {
        &self.source.name
    }

    pub fn imports(&self) -> Option<Imports> {
        self.language.map_or(Some(Imports::Include), |language| language.imports)
    }

    /// Whether the two can be parts of one program.
    pub fn goes_with(&self, other: &Self) -> bool {
        let id = |file: &Self| file.language.map(|language| language.id.clone());
        match self.imports() {
            Some(Imports::Include | Imports::Node) => self.imports() == other.imports(),
            _ => id(self) == id(other),
        }
    }
}

/// Those with a source's extension, or else those with none that read as a program.
pub fn read<'a>(
    work: &WorkFiles,
    assignment: &Assignment<'a>,
) -> Result<Vec<CodeFile<'a>>, Refusal> {
    let top = role::common_folder(work.files.keys().map(String::as_str));
    let code_file = |name: &str, text: String, language: Option<&'a Language>| {
        let source =
            Source::new(name, text, language.map_or(Comments::Slashes, |one| one.comments));
        let has_entry = language.is_some_and(|language| {
            let is_c = language.imports == Some(Imports::Include);
            language.has_entry(&source) && !(is_c && has_main_on_request(&source.code))
        });
        CodeFile { role: FileRole::of(&name[top.len()..], &source), source, language, has_entry }
    };
    let mut code = Vec::new();
    let mut bytes = 0;
    for (name, file) in &work.files {
        // Notepad adds the second extension.
        let typed = Path::new(name.strip_suffix(".txt").unwrap_or(name));
        let chosen = assignment.chosen.filter(|chosen| chosen.has_extension(typed));
        let language = chosen.or_else(|| assignment.languages.by_extension(typed));
        if language.is_none() && !is_header(typed) {
            continue;
        }
        bytes += file.entry.size;
        if code.len() == MOST_SOURCES
            || bytes > LARGEST_SOURCES
            || file.entry.size > files::LARGEST_TEXT
        {
            return Err(refused(format!(
                "Its sources are past the limit at {}: a student may have {MOST_SOURCES}, of {} each and {} together.",
                text::escape(name),
                text::size(files::LARGEST_TEXT),
                text::size(LARGEST_SOURCES)
            )));
        }
        code.extend(
            work.text(name, files::LARGEST_TEXT)?.map(|text| code_file(name, text, language)),
        );
    }
    if code.iter().all(|file| file.language.is_none()) {
        for name in work.files.keys().filter(|name| may_be_a_source(name)).take(MOST_UNTYPED) {
            let Some(text) = work.text(name, LARGEST_UNTYPED)? else { continue };
            let Some(guess) = assignment.languages.by_content(&text) else { continue };
            let file = code_file(name, text, Some(assignment.chosen.unwrap_or(guess)));
            code.extend(Some(file).filter(|file| file.has_entry));
        }
    }
    Ok(code)
}

/// Whether each `main` of a C source is compiled only if a macro is defined, as a library's own test is.
fn has_main_on_request(code: &str) -> bool {
    // For each open condition, whether its present branch is left out when no macro is defined.
    let mut is_off: Vec<bool> = Vec::new();
    for line in code.lines() {
        let words: Vec<&str> =
            line.split(|c| !is_in_word(c)).filter(|word| !word.is_empty()).collect();
        let is_directive = line.trim_start().starts_with('#');
        match words[..] {
            ["ifdef", name] | ["if", "defined", name] if is_directive && !line.contains('!') => {
                is_off.push(name != "ONLINE_JUDGE" && !code.contains(&format!("define {name}")));
            }
            ["if" | "ifdef" | "ifndef", ..] if is_directive => is_off.push(words[1..] == ["0"]),
            ["else" | "elif", ..] if is_directive => {
                if let Some(off) = is_off.last_mut() {
                    *off = false;
                }
            }
            ["endif", ..] if is_directive => drop(is_off.pop()),
            _ if words.contains(&"main") && !is_off.contains(&true) => return false,
            _ => {}
        }
    }
    true
}

fn may_be_a_source(name: &str) -> bool {
    !find::has_type(Path::new(name))
        && !NEVER_SOURCES.split(' ').any(|known| role::stem(name).eq_ignore_ascii_case(known))
}
