//! A source that is a function for a judge to call, and the driver that calls it.
//!
//! The driver reads the number of grids and then each one's rows, columns and cells, all as plain
//! numbers. It writes one result a line to a file, so what the function prints does not count.

use std::sync::LazyLock;

use gridjudge_checker::problem::{Function, FunctionJudge};
use include_dir::{Dir, include_dir};
use regex_lite::Regex;

use super::language::Language;
use super::source::{Source, regex};

/// Where a driver writes, in the scratch folder.
pub const RESULTS_FILE: &str = "gridjudge-results";

static DRIVERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/submission/drivers");
static OWNER: LazyLock<Regex> =
    LazyLock::new(|| regex(r"\b(class|struct|impl|object)\s+([^\s({<:;]+)[^;]*$"));

/// The built-in template of this name, or else `driver` itself.
pub fn template(driver: &str) -> &str {
    DRIVERS.get_file(driver).and_then(|file| file.contents_utf8()).unwrap_or(driver)
}

/// The problem's function as one source defines it.
pub struct DefinedFunction<'a> {
    source: &'a Source,
    judge: FunctionJudge,
    name: String,
    /// The types around it, the outermost first.
    owners: Vec<Owner>,
}

struct Owner {
    name: String,
    /// Whether it is the only instance of itself, as a Kotlin `object` is.
    is_object: bool,
}

/// A template, filled in.
pub enum Driven {
    /// It holds the source, and takes its place.
    Whole(String),
    /// It is a program of its own, which loads the source.
    Separate(String),
}

impl<'a> DefinedFunction<'a> {
    /// The name may be spelled as the language likes: `leastCost`, `least_cost` or `LeastCost`.
    pub fn find(function: &Function, source: &'a Source) -> Option<Self> {
        let mut spellings = vec![function.name.clone(), snake_case(&function.name)];
        spellings.extend(Some(pascal_case(&function.name)).filter(|name| name != "Solution"));
        spellings.into_iter().find_map(|name| {
            let escaped = regex_lite::escape(&name);
            let defines =
                regex(&format!(r"\bdef\s+{escaped}\b|[^.\w>]{escaped}\s*[(=:<]|^{escaped}\b"));
            let at = defines.find(&source.code)?.end();
            Some(Self { source, judge: function.judge, name, owners: owners(&source.code[..at]) })
        })
    }

    /// `copy` is the name that the source has if the driver is separate. docs/languages.md explains
    /// the template's marks.
    pub fn drive(&self, template: &str, copy: &str) -> Driven {
        let lines = template.split_inclusive('\n').filter_map(|line| self.keep(line));
        let owner = self.owners.iter().map(|owner| &*owner.name).collect::<Vec<_>>().join(".");
        let driver = (lines.collect::<String>().replace("\\\n", ""))
            .replace("{name}", &self.name)
            .replace("{owner}", &owner)
            .replace("{results}", RESULTS_FILE)
            .replace("{source}", copy);
        let Some((before, after)) = driver.split_once("{solution}") else {
            return Driven::Separate(driver);
        };
        let Source { text, code, .. } = self.source;
        let mut text = text.clone();
        // A main program that only tries the function out gives way to the driver's.
        let main = regex(r"\b(?:int|int32_t|void|signed|auto|fn|func|fun)\s+([mM]ain)\s*\(");
        for name in main.captures_iter(code).filter_map(|found| found.get(1)) {
            text.replace_range(name.range(), "mai_");
        }
        let mut package = "";
        if let Some(clause) = regex(r"(?m)^[ \t]*package[ \t]+[^\s;]+;?").find(code) {
            package = clause.as_str().trim_end_matches(';');
            text.replace_range(clause.range(), "");
        }
        let package = if package.is_empty() { String::new() } else { format!("{package};") };
        Driven::Whole(before.replace("{package}", &package) + &text + after)
    }

    /// A line without its `@` conditions, if they all hold.
    fn keep<'l>(&self, line: &'l str) -> Option<&'l str> {
        let Some((condition, rest)) = line.strip_prefix('@').and_then(|line| line.split_once(' '))
        else {
            return Some(line);
        };
        let innermost = self.owners.last();
        let holds = match condition {
            "leetcode" => self.judge == FunctionJudge::LeetCode,
            "programmers" => self.judge == FunctionJudge::Programmers,
            "free" => innermost.is_none(),
            "method" => innermost.is_some_and(|owner| !owner.is_object),
            "object" => innermost.is_some_and(|owner| owner.is_object),
            _ => match condition.strip_prefix("lacks:") {
                Some(name) => lacks(self.source, name),
                None => return Some(line),
            },
        };
        holds.then(|| self.keep(rest))?
    }
}

/// Whether the source uses a package or a type that it neither imports nor declares.
fn lacks(source: &Source, name: &str) -> bool {
    let word = regex_lite::escape(name);
    let uses = regex(&format!(r"[^.\w]{word}[.<(]"));
    let has = regex(&format!(r"(?m)(\b(class|record)\s+|^(type|var|func) |^import .*\.){word}\b"));
    let imports = |path: &str| path.rsplit('/').next() == Some(name);
    uses.is_match(&source.code)
        && !has.is_match(&source.code)
        && !source.literals.iter().any(|literal| imports(&literal.value))
}

/// The types that are still open at the end of `code`, by braces or else by indentation.
fn owners(code: &str) -> Vec<Owner> {
    let owner = |head: &str| {
        let found = OWNER.captures(head)?;
        Some(Owner { name: found[2].to_owned(), is_object: &found[1] == "object" })
    };
    let last_line = code.rsplit('\n').next().unwrap_or_default();
    if last_line.trim_start().starts_with("def ") {
        let outermost = code.lines().rfind(|line| line.starts_with(char::is_alphabetic));
        return outermost.and_then(owner).into_iter().collect();
    }
    let mut open = Vec::new();
    for piece in code.split_inclusive(['{', '}']) {
        if piece.ends_with('{') {
            open.push(piece);
        } else if piece.ends_with('}') {
            open.pop();
        }
    }
    // Kotlin ends a declaration with its line, so only the last before the brace opens it.
    let last_declaration = |head: &str| {
        let starts = regex(r"\b(class|struct|impl|object|fun)\s").find_iter(head).last()?.start();
        owner(&head[starts..])
    };
    open.into_iter().filter_map(last_declaration).collect()
}

fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    for c in name.chars() {
        if c.is_uppercase() && !snake.is_empty() {
            snake.push('_');
        }
        snake.extend(c.to_lowercase());
    }
    snake
}

fn pascal_case(name: &str) -> String {
    let mut chars = name.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// Whether the source has a main program that reads its input. One that only calls the function on
/// an example does not.
pub fn is_whole_program(language: &Language, source: &Source) -> bool {
    let opens_stdin = source.literals.iter().any(|literal| literal.value.ends_with("dev/stdin"));
    let reads = language.reads_input.as_ref().is_none_or(|reads| reads.0.is_match(&source.code));
    opens_stdin || (reads && language.has_entry(source))
}

/// Whether the source looks like some judge's function, with no program around it.
pub fn is_bare(language: &Language, source: &Source) -> bool {
    const MARKS: [&str; 7] = [
        "class Solution",
        "impl Solution",
        "object Solution",
        "@param {number[][]}",
        "@param {Integer[][]}",
        " [][]int) int",
        "(int** ",
    ];
    MARKS.iter().any(|mark| source.text.contains(mark))
        && !language.entry.is_empty()
        && !language.has_entry(source)
}
