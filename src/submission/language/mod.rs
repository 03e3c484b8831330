//! One language: its commands, its allowance, and how its sources are read.

mod messages;

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use gridjudge_checker::units;
use regex_lite::Regex;
use serde::{Deserialize, Deserializer};

use super::companions::Imports;
use super::prebuilt::Prebuilt;
use super::rules::Rules;
use super::sanitize::Checks;
use super::source::{Comments, Source, is_in_word};
use crate::run::RunLimits;
use crate::text;

pub use messages::{Frame, Messages};

/// The keys are explained in docs/languages.md.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Language {
    #[serde(skip)]
    pub id: String,
    pub name: String,
    pub extensions: Vec<String>,
    pub(super) only_on_request: bool,
    pub(super) gives_way: bool,
    pub(super) hints: Vec<String>,
    pub install: String,

    pub base: Option<String>,
    as_slow_as: Option<String>,
    pub standard: String,
    pub also_try: Vec<String>,

    pub version: Vec<String>,
    pub locate: Vec<String>,
    pub locate_after: Option<String>,
    pub starts: Vec<String>,
    pub homes: Vec<String>,
    pub compile: Vec<String>,
    pub link_if_possible: Vec<String>,
    pub prebuilt: Option<Prebuilt>,
    pub reads_only_its_sources: bool,
    pub run: Vec<String>,
    pub env: BTreeMap<String, String>,
    pub tiny_program: Option<String>,
    pub out_of_memory: Option<OutOfMemory>,
    advice: Vec<Advice>,
    pub messages: Messages,
    pub(super) messages_as: Option<String>,
    pub checks: Option<Checks>,
    pub small_stack: Option<Checks>,

    pub comments: Comments,
    pub entry: Vec<String>,
    pub reads_input: Option<Pattern>,
    pub ignored_input: Option<Pattern>,
    pub imports: Option<Imports>,
    pub driver: Option<String>,
    pub java_classes: bool,

    time_factor: Option<u8>,
    #[serde(deserialize_with = "duration")]
    extra_time: Duration,
    memory_factor: Option<u8>,
    #[serde(deserialize_with = "size")]
    extra_memory: u64,
}

/// How a runtime with a heap limit of its own reports reaching it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OutOfMemory {
    pub status: i32,
    pub says: String,
}

/// What to tell the author when a compiler or a runtime prints something.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Advice {
    when: Pattern,
    /// `$1` is what the pattern's first group matched.
    say: String,
    /// Whether the error has other causes too, so that the other standards are still worth a try.
    #[serde(default)]
    is_guess: bool,
}

/// A regular expression in a language file.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Pattern(pub Regex);

impl TryFrom<String> for Pattern {
    type Error = String;

    fn try_from(pattern: String) -> Result<Self, String> {
        Regex::new(&pattern).map(Self).map_err(|error| format!("a broken pattern: {error}"))
    }
}

fn duration<'de, D: Deserializer<'de>>(from: D) -> Result<Duration, D::Error> {
    units::parse_duration(&String::deserialize(from)?).map_err(serde::de::Error::custom)
}

fn size<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
    match String::deserialize(from)? {
        zero if zero.trim_end_matches(char::is_alphabetic) == "0" => Ok(0),
        size => units::parse_size(&size).map_err(serde::de::Error::custom),
    }
}

impl Language {
    /// The problem's limits with this language's allowance, or the problem's own figures for it.
    pub fn limits(&self, rules: &Rules) -> RunLimits {
        let mut limits = rules.limits;
        if rules.time_bonus {
            limits.time =
                limits.time * self.time_factor.unwrap_or(1).max(1).into() + self.extra_time;
        }
        if rules.memory_bonus {
            limits.memory = limits.memory * u64::from(self.memory_factor.unwrap_or(1).max(1))
                + self.extra_memory;
        }
        let peer = self.as_slow_as.as_ref().and_then(|id| rules.languages.get(id));
        if let Some(time) = peer.and_then(|own| own.time) {
            limits.time = limits.time.max(time);
        }
        let ids = self.base.iter().chain([&self.id]);
        let own = ids.filter_map(|id| rules.languages.get(id));
        own.fold(limits, |limits, own| limits.with(own.time, own.memory))
    }

    pub fn has_extension(&self, path: &Path) -> bool {
        path.extension()
            .is_some_and(|ext| self.extensions.iter().any(|own| ext.eq_ignore_ascii_case(own)))
    }

    /// Whether the source has what a whole program has, such as a `main`.
    pub fn has_entry(&self, source: &Source) -> bool {
        let code = &source.code;
        self.entry.iter().any(|entry| {
            let is_a_word = |(at, _): (usize, &str)| {
                let runs_on =
                    entry.ends_with("main") && code[at + entry.len()..].starts_with(is_in_word);
                !code[..at].ends_with(char::is_alphanumeric) && !runs_on
            };
            // A path such as "/dev/stdin" is in a string.
            let in_a_string =
                || source.literals.iter().any(|literal| literal.value.contains(entry));
            code.match_indices(entry).any(is_a_word) || (!entry.contains("main") && in_a_string())
        })
    }

    /// Whether the advice on a compiler's error is more than a guess.
    pub fn knows_cause(&self, printed: &str) -> bool {
        self.advice.iter().any(|advice| !advice.is_guess && advice.when.0.is_match(printed))
    }

    /// What is known about an error that the compiler or the runtime printed.
    pub fn advice(&self, printed: &str) -> Option<String> {
        self.advice.iter().find_map(|advice| {
            let mut sentence = String::new();
            advice.when.0.captures(printed)?.expand(&advice.say, &mut sentence);
            Some(text::clip(sentence.as_bytes(), 400))
        })
    }
}
