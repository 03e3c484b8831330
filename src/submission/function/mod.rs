//! A source that is a function for a judge to call, and the driver that calls it.
//!
//! The driver reads the number of grids and then each one's rows, columns and cells, all as plain
//! numbers. It writes one result a line to a file, so what the function prints does not count.

mod place;
mod reading;

use gridjudge_checker::problem::{Function, FunctionJudge};
use include_dir::{Dir, include_dir};

use super::language::Language;
use super::source::{Source, regex};
use crate::text;
use place::{OwnerKind, Place};

pub use reading::{first_read, is_whole_program};

/// Where a driver writes, in the scratch folder.
pub const RESULTS_FILE: &str = "gridjudge-results";

static DRIVERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/submission/drivers");

/// How many uses of the function's name, or pauses, are looked at. Each takes a pass over the source.
const MOST_PLACES: usize = 16;

/// The built-in template of this name, or else `driver` itself.
pub fn template(driver: &str) -> &str {
    DRIVERS.get_file(driver).and_then(|file| file.contents_utf8()).unwrap_or(driver)
}

/// The problem's function as one source defines it.
pub struct DefinedFunction<'a> {
    source: &'a Source,
    judge: FunctionJudge,
    name: String,
    place: Place,
    /// Whether another type has a method of that name too.
    has_rivals: bool,
}

/// A template, filled in.
pub enum Driven {
    /// It holds the source, and takes its place.
    Whole(String),
    /// It holds the source and is compiled in its place, but its `#line` sends the compiler to the
    /// source's own file for the lines that errors quote.
    Beside(String),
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
            let found = defines.find_iter(&source.code).take(MOST_PLACES);
            let places: Vec<Place> =
                found.map(|at| Place::after(&source.code[..at.end()])).collect();
            let concrete =
                || places.iter().filter(|place| place.kind() != Some(OwnerKind::Abstract));
            let members = || concrete().filter(|place| place.is_member);
            let place = members()
                .find(|place| place.owners.last().is_some_and(|owner| owner.name == "Solution"))
                .or_else(|| concrete().next())
                .or(places.first())?
                .clone();
            let has_rivals =
                place.is_member && members().any(|other| other.path(".") != place.path("."));
            Some(Self { source, judge: function.judge, name, place, has_rivals })
        })
    }

    /// Names the method that is called, if there is a choice.
    pub fn note_on_choice(&self) -> Option<String> {
        self.has_rivals.then(|| {
            format!(
                "Several classes have {}, and that of {} is called. To grade another, make it the only class named Solution.",
                self.name,
                text::clip(self.place.path(".").as_bytes(), 100)
            )
        })
    }

    /// Says that the function is not called, because the source reads input at `offset`.
    pub fn note_on_program(&self, offset: usize) -> String {
        let imports = match self.judge {
            FunctionJudge::LeetCode => ", without what LeetCode imports",
            _ => "",
        };
        format!(
            "It defines {} but reads input on line {}, so it is run as a whole program{imports}. \
            It must read the problem's input format and print only the answer. \
            To have the function called instead, remove the code that reads input.",
            self.name,
            self.source.line_at(offset)
        )
    }

    /// `copy` is the name that the source has if the driver is separate. docs/languages.md explains
    /// the template's marks.
    pub fn drive(&self, template: &str, copy: &str) -> Driven {
        let lines = template.split_inclusive('\n').filter_map(|line| self.keep(line));
        let driver = (lines.collect::<String>().replace("\\\n", ""))
            .replace("{name}", &self.name)
            .replace("{owner}", &self.place.path("."))
            .replace("{path}", &self.place.path("::"))
            .replace("{results}", RESULTS_FILE)
            .replace("{source}", copy);
        let Some((before, after)) = driver.split_once("{solution}") else {
            return Driven::Separate(driver);
        };
        let Embedded { package, text } = Embedded::of(self.source);
        let whole = before.replace("{package}", &package) + &text + after;
        if before.ends_with(&format!("#line 1 \"{copy}\"\n")) {
            Driven::Beside(whole)
        } else {
            Driven::Whole(whole)
        }
    }

    /// A line without its `@` conditions, if they all hold.
    fn keep<'l>(&self, line: &'l str) -> Option<&'l str> {
        let Some((condition, rest)) = line.strip_prefix('@').and_then(|line| line.split_once(' '))
        else {
            return Some(line);
        };
        let innermost = self.place.kind();
        let holds = match condition {
            "leetcode" => self.judge == FunctionJudge::LeetCode,
            "programmers" => self.judge == FunctionJudge::Programmers,
            "free" => innermost.is_none(),
            "method" => innermost.is_some_and(|kind| kind != OwnerKind::Object),
            "object" => innermost == Some(OwnerKind::Object),
            _ => match condition.strip_prefix("lacks:") {
                Some(name) => lacks(self.source, name),
                None => return Some(line),
            },
        };
        holds.then(|| self.keep(rest))?
    }
}

/// A source as it stands within a driver. Its lines keep their numbers.
struct Embedded {
    /// Its package clause with a semicolon, or nothing.
    package: String,
    /// The rest of it.
    text: String,
}

impl Embedded {
    fn of(source: &Source) -> Self {
        let code = &source.code;
        // Each edit but the last keeps the length, so that offsets in `code` still hold.
        let mut text = source.text.clone();
        // A main program that only tries the function out gives way to the driver's.
        let main = regex(r"\b(?:int|int32_t|void|signed|auto|fn|func|fun)\s+([mM]ain)\s*\(");
        for name in main.captures_iter(code).filter_map(|found| found.get(1)) {
            text.replace_range(name.range(), "mai_");
        }
        // A module of a crate of solutions takes `Solution` from above, and here the driver has it.
        if let Some(import) = regex(r"(?m)^use (super|crate)::Solution;").find(code)
            && Place::open_braces(&code[..import.start()]).is_empty()
        {
            text.replace_range(import.range(), &" ".repeat(import.len()));
        }
        let mut package = String::new();
        if let Some(clause) = regex(r"(?m)^[ \t]*package[ \t]+[^\s;]+;?").find(code) {
            package = format!("{};", clause.as_str().trim_end_matches(';'));
            text.replace_range(clause.range(), "");
        }
        Self { package, text }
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
