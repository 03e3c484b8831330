//! What sources declare and use, in the languages whose files do not name each other.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::submission::language::Language;
use crate::submission::source::{Source, is_in_word, regex};

/// The source among `beside` that is likeliest to declare what those that are `taken` lack. Another
/// program counts only if its file has the very name that is lacking.
pub fn next_declarer<'a>(
    language: &Language,
    taken: &[&Source],
    beside: &'a [Source],
) -> Option<&'a Source> {
    let declarations: Vec<&str> = taken.iter().flat_map(|one| declared(one)).collect();
    let extensions: Vec<&str> = taken.iter().flat_map(|one| extension_methods(one)).collect();
    let words = taken.iter().flat_map(|one| one.code.split(|c: char| !is_in_word(c)));
    let mut missing: BTreeSet<&str> = words.collect();
    for name in &declarations {
        missing.remove(name);
    }

    let is_named_for_one = |source: &&Source| {
        let stem = Path::new(&source.name).file_stem().and_then(|stem| stem.to_str());
        stem.is_some_and(|stem| missing.contains(stem) && declared(source).contains(&stem))
    };
    let declares_one =
        |source: &&Source| declared(source).iter().any(|name| missing.contains(name));
    let adds_a_method = |source: &&Source| {
        let own = declared(source);
        let is_for_a_type = |name: &&str| declarations.contains(name) && !own.contains(name);
        let is_called = |name: &&str| missing.contains(name) && !extensions.contains(name);
        receivers(source).iter().any(is_for_a_type)
            || extension_methods(source).iter().any(is_called)
    };

    let others = || beside.iter().filter(|one| taken.iter().all(|other| other.name != one.name));
    let libraries = || others().filter(|source| !language.has_entry(source));
    others()
        .find(is_named_for_one)
        .or_else(|| libraries().find(declares_one))
        .or_else(|| libraries().find(adds_a_method))
}

/// The types that a source declares, and the functions and values at its outermost level.
pub fn declared(source: &Source) -> Vec<&str> {
    static DECLARES: LazyLock<Regex> = LazyLock::new(|| {
        regex(concat!(
            r"(?m)(?:\b(?:class|interface|enum|record|struct|object|type)[ \t]+(?:class |struct )?",
            r"|^(?:\w+ )*(?:fun|func|var|val|const) (?:<[^>]*> )?(?:\w+\.)?)([^\s({<:;=,\[]+)"
        ))
    });
    first_groups(&DECLARES, source)
}

/// The types that a Go source declares methods of.
fn receivers(source: &Source) -> Vec<&str> {
    static METHOD: LazyLock<Regex> =
        LazyLock::new(|| regex(r"(?m)^func\s*\(\s*(?:\w+[\s*]+|\*)?(\w+)"));
    first_groups(&METHOD, source)
}

/// The extension methods that a C# source declares.
fn extension_methods(source: &Source) -> Vec<&str> {
    static METHOD: LazyLock<Regex> =
        LazyLock::new(|| regex(r"(\w+)\s*(?:<[^<>()]*>)?\s*\(\s*this\s+[\w(]"));
    first_groups(&METHOD, source)
}

fn first_groups<'a>(pattern: &Regex, source: &'a Source) -> Vec<&'a str> {
    let names = pattern.captures_iter(&source.code).filter_map(|found| found.get(1));
    names.map(|name| name.as_str()).collect()
}
