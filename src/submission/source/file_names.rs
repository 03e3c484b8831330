//! The strings in a source that may name a file which it opens.

use std::path::{Component, Path};
use std::sync::LazyLock;

use regex_lite::Regex;

use super::{Literal, Source, regex};

/// More than any solution opens. Each may cost a copy of the input on every run.
const MOST: usize = 16;

static OPENS: LazyLock<Regex> = LazyLock::new(|| {
    regex(concat!(
        r"(?i)(open\w*|fstream\s*\w*|file(input|output|reader|writer|stream|sync)?\w*|\bpaths?(\.\w+|::new)?",
        r"|read_to_string|readall\w+|writeall\w+|fs::\w+|file(::|\.)\w+|os\.create|io\.\w+",
        r"|stream(reader|writer)|print(writer|stream)|loadtxt|genfromtxt)\s*[({]\s*[r@]?$"
    ))
});
static OPENS_TO_WRITE: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?i)(ofstream|write|output|create|printstream)[\w\s]*[({]\s*[r@]?$"));
static IMPORTS: LazyLock<Regex> =
    LazyLock::new(|| regex(r"\b(include|import|require|require_relative|from)\b[\s(]*$"));
static LOOKS_LIKE_A_FILE: LazyLock<Regex> =
    LazyLock::new(|| regex(r"[^\s.]\.[A-Za-z]\w{0,4}$|^\S*input[^\s:]*$"));
static REDIRECTS_INPUT: LazyLock<Regex> = LazyLock::new(|| regex(r"(?i)stdin|setin"));
static REDIRECTS_OUTPUT: LazyLock<Regex> = LazyLock::new(|| regex(r"(?i)stdout|setout"));

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// Also where nothing shows the purpose.
    Read,
    Write,
    /// It takes the place of standard output.
    Redirect,
}

#[derive(Clone, Debug)]
pub struct FileName {
    pub path: String,
    pub purpose: Purpose,
    /// Whether the statement puts it in the place of standard input.
    pub replaces_stdin: bool,
    /// The source that names it, and the line there.
    pub source: String,
    pub line: usize,
}

/// Whether `path` names a file in the folder that it starts from, or beneath.
pub fn stays_inside(path: &str) -> bool {
    let mut parts = Path::new(path).components();
    parts.all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
        && Path::new(path).file_name().is_some()
}

/// Those that a call plainly opens come first.
pub fn find<'a>(sources: impl Iterator<Item = &'a Source>) -> Vec<FileName> {
    let mut opened = Vec::new();
    let mut others = Vec::new();
    for source in sources {
        for literal in source.literals.iter().filter(|literal| could_be_a_path(&literal.value)) {
            let before = source.code_before(literal.start);
            let list = if OPENS.is_match(before) {
                &mut opened
            } else if LOOKS_LIKE_A_FILE.is_match(&literal.value) && !IMPORTS.is_match(before) {
                &mut others
            } else {
                continue;
            };
            if list.len() < MOST {
                list.push(FileName {
                    path: literal.value.clone(),
                    purpose: purpose(source, literal),
                    replaces_stdin: REDIRECTS_INPUT.is_match(&statement(source, literal)),
                    source: source.name.clone(),
                    line: source.line_at(literal.start),
                });
            }
        }
    }
    opened.into_iter().chain(others).take(MOST).collect()
}

fn could_be_a_path(text: &str) -> bool {
    let is_device =
        ["/dev/", "dev/", "./dev/", "/proc/"].iter().any(|start| text.starts_with(start));
    (1..=200).contains(&text.len())
        && !is_device
        && !text.contains(|c: char| c.is_control() || "%{}".contains(c))
}

/// The text after a literal, to the end of its statement or its line.
fn text_after<'a>(source: &'a Source, literal: &Literal) -> &'a str {
    source.text[literal.end..].split(['\n', ';']).next().unwrap_or_default()
}

/// The statement around a literal, without it.
fn statement(source: &Source, literal: &Literal) -> String {
    let before = source.code_before(literal.start).rsplit(';').next().unwrap_or_default();
    [before, text_after(source, literal)].concat()
}

fn purpose(source: &Source, literal: &Literal) -> Purpose {
    let mode =
        text_after(source, literal).trim_start_matches([',', ' ']).trim_start_matches("mode=");
    let writes = ["\"w", "'w", "\"a\"", "'a'"].iter().any(|start| mode.starts_with(start));
    if !writes && !OPENS_TO_WRITE.is_match(source.code_before(literal.start)) {
        Purpose::Read
    } else if REDIRECTS_OUTPUT.is_match(&statement(source, literal)) {
        Purpose::Redirect
    } else {
        Purpose::Write
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::submission::source::Comments;

    #[test]
    fn finds_what_each_language_opens_and_nothing_else() {
        let text = r#"#include "debug.h"
            freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout);
            ifstream in("day15"); ofstream log("log");
            System.setIn(new FileInputStream("res/sample input.txt"));
            name = "inputs/15"; // open("old.txt")
            printf("%d.txt", 1); puts("Problem"); fs.readFileSync("/dev/stdin"); bw.write("NO");"#;
        let source = Source::new("a", text.to_owned(), Comments::Slashes);
        let found = find([&source].into_iter());
        let found: Vec<_> =
            found.iter().map(|name| (&*name.path, name.purpose, name.line)).collect();
        let expected = [
            ("in.txt", Purpose::Read, 2),
            ("out.txt", Purpose::Redirect, 2),
            ("day15", Purpose::Read, 3),
            ("log", Purpose::Write, 3),
            ("res/sample input.txt", Purpose::Read, 4),
            ("inputs/15", Purpose::Read, 5),
        ];
        assert_eq!(found, expected);
    }

    #[test]
    fn no_path_leads_out() {
        assert!(["a", "./a/b.txt"].into_iter().all(stays_inside));
        assert!(!["/a", "../a", "a/../../b", ".", ""].into_iter().any(stays_inside));
    }
}
