//! Names for problems and generated cases that are given none, and the default generator calls.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use gridjudge_generators::suite::Group;

use super::definition::{Call, ToolSource};

/// Stands for the seed in a call's arguments.
pub const SEED_PLACEHOLDER: &str = "{seed}";
const DEFAULT_CALLS: usize = 20;
const FEWEST_CALLS_EACH: usize = 5;
/// In bytes.
const LONGEST_NAME: usize = 80;

pub fn has_seed(args: &[String]) -> bool {
    args.iter().any(|arg| arg.contains(SEED_PLACEHOLDER))
}

/// `name` in letters, digits, `-` and `_`, with a letter or a digit first.
pub fn plain(name: &OsStr) -> String {
    let name = name.to_string_lossy();
    let words = name.split(|c: char| !c.is_alphanumeric() && c != '_');
    let joined = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    let mut plain = joined.trim_start_matches(['_', '-']).to_owned();
    while plain.len() > LONGEST_NAME {
        plain.pop();
    }
    if plain.is_empty() { "unnamed".to_owned() } else { plain }
}

/// A path to `folder` that ends in its name, as `.` does not.
pub fn named_path(folder: &Path) -> PathBuf {
    fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned())
}

pub fn id_of_folder(folder: &Path) -> String {
    plain(named_path(folder).file_name().unwrap_or_default())
}

/// Names calls after their generators: `gen-01`, `gen-02` and so on.
#[derive(Default)]
pub struct CallNames {
    used: BTreeMap<String, usize>,
}

impl CallNames {
    pub fn next(&mut self, generator: &ToolSource) -> String {
        let stem = plain(generator.path.file_stem().unwrap_or_default());
        let number = self.used.entry(stem.to_lowercase()).or_default();
        *number += 1;
        format!("{stem}-{number:02}")
    }
}

/// Calls with only a seed, shared among `generators`.
pub fn default_calls(generators: &[ToolSource]) -> Vec<Call> {
    let mut names = CallNames::default();
    let mut calls = Vec::new();
    for (index, generator) in generators.iter().enumerate() {
        let share = (DEFAULT_CALLS - index.min(DEFAULT_CALLS)).div_ceil(generators.len());
        for _ in 0..share.max(FEWEST_CALLS_EACH) {
            calls.push(Call {
                name: names.next(generator),
                group: Group::Random,
                generator: generator.clone(),
                args: vec![SEED_PLACEHOLDER.to_owned()],
                answer: None,
            });
        }
    }
    calls
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_become_plain() {
        for (name, expected) in
            [("_Week 3 (a)", "Week-3-a"), ("미로.v2", "미로-v2"), ("..", "unnamed")]
        {
            assert_eq!(plain(name.as_ref()), expected);
        }
    }

    #[test]
    fn twenty_calls_are_shared_and_each_generator_gets_five() {
        let shares = |count: usize| -> Vec<usize> {
            let tool =
                |at| ToolSource { path: format!("{at}/gen.py").into(), ..Default::default() };
            let generators: Vec<ToolSource> = (0..count).map(tool).collect();
            let calls = default_calls(&generators);
            assert_eq!(calls.last().unwrap().name, format!("gen-{}", calls.len()));
            calls.chunk_by(|a, b| a.generator == b.generator).map(<[Call]>::len).collect()
        };
        assert_eq!(shares(1), [20]);
        assert_eq!(shares(3), [7, 7, 6]);
        assert_eq!(shares(6), [5; 6]);
    }
}
