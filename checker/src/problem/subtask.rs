//! Subtasks, as problem files of every kind have them.

use std::fmt::Display;
use std::ops::RangeInclusive;

use toml::Spanned;

use super::source::{ProblemText, is_plain_name, remedy_for_name};
use crate::TextError;

const MOST_SUBTASKS: usize = 20;
const MOST_POINTS: f64 = 1e6;
const LONGEST_NAME: usize = 40;
/// A filter takes one of these for the group of that name.
const GROUPS: [&str; 6] = ["sample", "edge", "random", "adversarial", "slow", "custom"];

/// A part of a problem, whose points are earned by passing all of its cases.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Subtask {
    /// Unique in its problem, and safe as a file name.
    pub name: String,
    /// From 0, in hundredths at the finest.
    pub points: f64,
    /// What it promises beyond the problem's own bounds, in words. May be empty.
    pub bounds: String,
    /// Whether its inputs are all those of the problem.
    pub is_whole: bool,
    /// The names of all other subtasks whose inputs are among its own.
    pub includes: Vec<String>,
    /// The line of the problem file that names it.
    pub line: usize,
}

/// A subtask, with the problem as its bounds leave that.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Narrowed<P> {
    /// Its name and its points.
    pub subtask: Subtask,
    /// It has no subtasks of its own.
    pub problem: P,
}

impl Subtask {
    /// Reads the keys that every subtask has, which lie in `text`. As yet it includes no other.
    pub fn read<'a>(
        text: &str,
        name: &Spanned<String>,
        points: &Spanned<f64>,
        earlier: impl IntoIterator<Item = &'a Self>,
    ) -> Result<Self, TextError> {
        let source = ProblemText(text);
        let word = name.get_ref();
        let is_long = word.chars().count() > LONGEST_NAME;
        if is_long || !is_plain_name(word, "-_") {
            let usual = format!("use up to {LONGEST_NAME} letters, digits, - and _");
            let remedy = if is_long { usual } else { remedy_for_name(word, "-_", &usual) };
            return source.fail(name, "the subtask's name is not plain", &remedy);
        }
        if GROUPS.contains(&&*word.to_lowercase()) {
            let cause = format!("{word} is the name of a group of cases");
            return source.fail(name, cause, "give the subtask another");
        }
        for (number, other) in (1..).zip(earlier) {
            if other.name.to_lowercase() == word.to_lowercase() {
                let cause = format!("the subtask on line {} has this name too", other.line);
                return source.fail(name, cause, "rename one");
            }
            if number == MOST_SUBTASKS {
                let cause = format!("there are more than {MOST_SUBTASKS} subtasks");
                return source.fail(name, cause, "give fewer");
            }
        }
        let worth = *points.get_ref();
        if !(0.0..=MOST_POINTS).contains(&worth) || (worth * 100.0).round() / 100.0 != worth {
            let remedy = format!("write one from 0 to {MOST_POINTS}, with at most two decimals");
            return source.fail(points, "this is not a number of points", &remedy);
        }
        Ok(Self {
            name: word.clone(),
            // -0.0 is within the range, and would be printed with its sign.
            points: worth.abs(),
            bounds: String::new(),
            is_whole: false,
            includes: Vec::new(),
            line: source.line_of(name),
        })
    }

    /// Such as "small (30 points): size 2 to 10".
    pub fn in_words(&self) -> String {
        let heading = format!(
            "{} ({} point{})",
            self.name,
            self.points,
            if self.points == 1.0 { "" } else { "s" }
        );
        match &*self.bounds {
            "" if self.is_whole => format!("{heading}: no further bounds"),
            "" => heading,
            bounds => format!("{heading}: {bounds}"),
        }
    }

    /// An error at the start of the line that names it.
    pub fn error(&self, cause: impl Into<String>, remedy: impl Into<String>) -> TextError {
        TextError { line: self.line, column: 1, cause: cause.into(), remedy: remedy.into() }
    }
}

/// Finds which subtasks include which, and refuses two that have the same inputs.
pub(crate) fn relate<P>(
    whole: &P,
    all: &mut [Narrowed<P>],
    lies_within: fn(&P, &P) -> bool,
) -> Result<(), TextError> {
    for index in 0..all.len() {
        let Narrowed { subtask, problem } = &all[index];
        let mut includes = Vec::new();
        for other in all.iter().filter(|other| other.subtask.name != subtask.name) {
            if !lies_within(&other.problem, problem) {
                continue;
            }
            if lies_within(problem, &other.problem) {
                let cause =
                    format!("{} has the same bounds as {}", other.subtask.name, subtask.name);
                return Err(other.subtask.error(cause, "tighten one, or make the two one subtask"));
            }
            includes.push(other.subtask.name.clone());
        }
        let is_whole = lies_within(whole, problem);
        all[index].subtask.is_whole = is_whole;
        all[index].subtask.includes = includes;
    }
    Ok(())
}

pub(crate) fn is_within<T: PartialOrd>(
    inner: &RangeInclusive<T>,
    outer: &RangeInclusive<T>,
) -> bool {
    outer.start() <= inner.start() && inner.end() <= outer.end()
}

/// Such as "2 to 10", or "5".
pub(crate) fn range_in_words<T: Display + PartialEq>(range: &RangeInclusive<T>) -> String {
    match range.start() == range.end() {
        true => range.start().to_string(),
        false => format!("{} to {}", range.start(), range.end()),
    }
}

impl ProblemText<'_> {
    /// Refuses a subtask's `range` of `what` unless the problem's own holds it.
    pub(crate) fn tighter<T: Display + PartialOrd, V>(
        &self,
        at: &Spanned<V>,
        what: &str,
        range: RangeInclusive<T>,
        whole: &RangeInclusive<T>,
    ) -> Result<RangeInclusive<T>, TextError> {
        if is_within(&range, whole) {
            return Ok(range);
        }
        let cause = format!(
            "{what} is {} in the subtask, but only {} in the problem",
            range_in_words(&range),
            range_in_words(whole)
        );
        self.fail(at, cause, "keep within the problem's bounds, or widen those")
    }
}

/// How much one input file holds.
#[derive(Clone, Copy)]
pub(crate) struct FileRoom {
    /// Grids or mazes.
    pub units: usize,
    pub cells: usize,
}

/// A subtask's keys for how much one file holds.
pub(crate) struct RoomKeys<'a> {
    /// What is counted, such as "grid".
    pub noun: &'static str,
    pub most: &'a Option<Spanned<usize>>,
    pub full_size: &'a Option<Spanned<usize>>,
}

impl RoomKeys<'_> {
    /// What they leave of the `whole` problem's room, where one unit has at most `largest` cells.
    /// Each key that is given is added to `words`.
    pub fn narrow(
        &self,
        source: ProblemText,
        whole: FileRoom,
        largest: usize,
        words: &mut Vec<String>,
    ) -> Result<FileRoom, TextError> {
        let noun = self.noun;
        let count = |key: &Spanned<usize>, most: usize, what: &str| {
            let count = source.count_of_cases(Some(key), most)?;
            source.tighter(key, what, 1..=count, &(1..=most)).map(|_| count)
        };
        let mut room = whole;
        if let Some(key) = self.most {
            room.units = count(key, whole.units, &format!("`max_{noun}s`"))?;
            words.push(format!("at most {} in a file", crate::text::counted(room.units, noun)));
        }
        let mut full_size = room.units;
        if let Some(key) = self.full_size {
            let most = whole.units.min(whole.cells / largest);
            let what = format!("`full_size_{noun}s`");
            full_size = count(key, most, &what)?.min(room.units);
            words.push(format!("at most {} cells in a file", full_size * largest));
        }
        room.cells = whole.cells.min(full_size * largest);
        Ok(room)
    }
}
