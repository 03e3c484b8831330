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
/// A call whose arguments are the parts of one path.
static JOINS_ARGUMENTS: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"\b([Jj]oin|joinpath|resolve|Combine|Path|File|Path\.of|Paths\.get)\s*$")
});
/// What stands between two parts of a path, as in `Path("a") / "b"` and `Path::new("a").join("b")`.
static JOINS_NEXT: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^\s*(\)?\s*/|\)\s*\.(join|joinpath|resolve)\()\s*[r@]?$"));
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
        for literal in joined(source).iter().filter(|literal| could_be_a_path(&literal.value)) {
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
    opened.append(&mut others);
    let paths: Vec<String> = opened.iter().map(|name| name.path.clone()).collect();
    opened.retain(|name| !paths.iter().any(|path| is_folder_of(&name.path, path)));
    opened.truncate(MOST);
    opened
}

fn is_folder_of(folder: &str, path: &str) -> bool {
    Path::new(path).ancestors().skip(1).any(|above| above == Path::new(folder))
}

/// The source's strings, with those that it joins into one path as one.
fn joined(source: &Source) -> Vec<Literal> {
    let mut paths: Vec<Literal> = Vec::new();
    for literal in &source.literals {
        if let Some(path) = paths.last_mut()
            && let Some(separator) = separator(source, path, literal)
        {
            path.value.extend([separator, &literal.value]);
            path.end = literal.end;
            continue;
        }
        let mut path = literal.clone();
        // In `folder + "/a.txt"` the slash is not the root.
        if source.code_before(literal.start).trim_end().ends_with('+') {
            path.value = literal.value.trim_start_matches('/').to_owned();
        }
        paths.push(path);
    }
    paths
}

/// What comes between two neighbouring strings in the path that they make, if they make one.
fn separator(source: &Source, first: &Literal, second: &Literal) -> Option<&'static str> {
    let between = &source.code[first.end..second.start];
    let is_joined = match between.trim() {
        "+" => return Some(""),
        "," => JOINS_ARGUMENTS.is_match(before_open_bracket(source.code_before(first.start))),
        _ => JOINS_NEXT.is_match(between),
    };
    is_joined.then_some("/")
}

/// The code before the last round bracket that is still open at its end.
fn before_open_bracket(code: &str) -> &str {
    let mut closed = 0;
    for (at, c) in code.char_indices().rev() {
        match c {
            ')' | ']' => closed += 1,
            '(' if closed == 0 => return &code[..at],
            '[' if closed == 0 => break,
            '(' | '[' => closed -= 1,
            _ => {}
        }
    }
    ""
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
    let mut after = text_after(source, literal);
    if JOINS_ARGUMENTS.is_match(before_open_bracket(source.code_before(literal.start))) {
        after = after.strip_prefix(')').unwrap_or(after);
    }
    let mode = after.trim_start_matches([',', ' ']).trim_start_matches("mode=");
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
    fn strings_that_are_joined_make_one_name() {
        let find_in =
            |text: &str| find([&Source::new("a", text.to_owned(), Comments::Slashes)].into_iter());
        for text in [
            "open(os.path.join('in', 'day', '1.txt'), 'r')",
            "open(os.path.join(os.getcwd(), 'in', 'day', '1.txt'))",
            "(Path('in') / 'day' / '1.txt').read_text()",
            "Files.readString(Path.of('in/day', '1.txt'))",
            "new Scanner(new File('in/day', '1.txt'))",
            "File.ReadAllText(Path.Combine('in', 'day/1.txt'))",
            "Path::new('in').join('day').join('1.txt')",
            "open('in/day/' + '1.txt')",
            "readFileSync(process.cwd() + '/in/day/1.txt', 'utf8')",
            "Path('in').exists(); open('in/day/1.txt')",
            "new RandomAccessFile('in/day/1.txt', 'r')",
        ] {
            let found = find_in(text);
            let found: Vec<_> = found.iter().map(|name| (&*name.path, name.purpose)).collect();
            assert_eq!(found, [("in/day/1.txt", Purpose::Read)], "{text}");
        }
        assert_eq!(find_in("open(os.path.join('out', 'a.txt'), 'w')")[0].purpose, Purpose::Write);
        assert_eq!(find_in("' '.join(['a.txt', 'b.txt'])").len(), 2);
    }

    #[test]
    fn no_path_leads_out() {
        assert!(["a", "./a/b.txt"].into_iter().all(stays_inside));
        assert!(!["/a", "../a", "a/../../b", ".", ""].into_iter().any(stays_inside));
    }
}
