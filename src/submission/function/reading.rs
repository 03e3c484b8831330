//! Whether a source reads input of its own, and so is a whole program.

use std::ops::Range;

use super::MOST_PLACES;
use crate::submission::language::Language;
use crate::submission::source::{Source, is_in_word};

/// Whether the source has a main program that reads its input. One that only calls the function on
/// an example does not.
pub fn is_whole_program(language: &Language, source: &Source) -> bool {
    let reads = language.reads_input.is_none() || first_read(language, source).is_some();
    opened_stdin(source).is_some() || (reads && language.has_entry(source))
}

/// The offset at which the source first reads input that it uses.
pub fn first_read(language: &Language, source: &Source) -> Option<usize> {
    let ignored = ignored_reads(language, &source.code);
    let counts = |at: &usize| {
        let next = ignored.partition_point(|range| range.end <= *at);
        !ignored.get(next).is_some_and(|range| range.contains(at))
    };
    let reads = language.reads_input.iter().flat_map(|reads| reads.0.find_iter(&source.code));
    reads.map(|read| read.start()).find(counts).or_else(|| opened_stdin(source))
}

fn opened_stdin(source: &Source) -> Option<usize> {
    let path = source.literals.iter().find(|literal| literal.value.ends_with("dev/stdin"))?;
    Some(path.start)
}

/// The pauses, and the readers that are given a name and never used, in order.
fn ignored_reads(language: &Language, code: &str) -> Vec<Range<usize>> {
    let Some(pattern) = &language.ignored_input else { return Vec::new() };
    let is_used = |name: &str| {
        let words = code.split(|c: char| !is_in_word(c));
        words.filter(|word| *word == name).nth(1).is_some()
    };
    (pattern.0.captures_iter(code).take(MOST_PLACES))
        .filter(|found| !found.get(1).is_some_and(|name| is_used(name.as_str())))
        .filter_map(|found| Some(found.get(0)?.range()))
        .collect()
}
