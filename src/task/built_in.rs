//! The problems that are embedded from `cases/`.

use std::path::Path;

use anyhow::{Context, Result};
use gridjudge_checker::Problem;
use gridjudge_checker::maze::MazeProblem;
use gridjudge_generators::suite::Group;
use include_dir::{Dir, include_dir};

use crate::exit::Fault;

static CASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/cases");
const BROKEN: Fault = Fault("a built-in problem is broken");

/// A problem file, not yet parsed.
#[derive(Clone, Copy)]
pub struct BuiltIn {
    pub id: &'static str,
    pub text: &'static str,
}

impl BuiltIn {
    fn of(folder: &'static Dir) -> Option<Self> {
        let text = folder.get_file(folder.path().join("problem.toml"))?.contents_utf8()?;
        Some(Self { id: folder.path().to_str()?, text })
    }

    pub fn is_maze(self) -> bool {
        self.text.lines().any(|line| line == "kind = \"maze\"")
    }

    /// Its id and its aliases, which a built-in file has on one line.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let list = self.text.lines().find_map(|line| line.strip_prefix("aliases = ["));
        let list = list.and_then(|list| list.split(']').next()).unwrap_or_default();
        list.split('"').skip(1).step_by(2).chain([self.id])
    }

    pub fn weighted(self) -> Result<Problem> {
        Problem::parse(self.text.as_bytes()).context(BROKEN)
    }

    pub fn maze(self) -> Result<MazeProblem> {
        MazeProblem::parse(self.text.as_bytes()).context(BROKEN)
    }
}

/// In the order of their ids.
pub fn all() -> impl Iterator<Item = BuiltIn> {
    CASES.dirs().filter_map(BuiltIn::of)
}

pub fn weighted() -> Result<Vec<Problem>> {
    all().filter(|file| !file.is_maze()).map(BuiltIn::weighted).collect()
}

pub fn mazes() -> Result<Vec<MazeProblem>> {
    all().filter(|file| file.is_maze()).map(BuiltIn::maze).collect()
}

/// The one that has this id or alias.
pub fn find(name: &str) -> Option<BuiltIn> {
    all().find(|file| file.names().any(|known| known == name))
}

/// Other names of the judges, each with the one that our ids have.
const JUDGE_NAMES: [(&str, &str); 11] = [
    ("baekjoon", "boj"),
    ("acmicpc", "boj"),
    ("bj", "boj"),
    ("백준", "boj"),
    ("lc", "leetcode"),
    ("projecteuler", "euler"),
    ("pe", "euler"),
    ("adventofcode", "aoc"),
    ("pgs", "programmers"),
    ("프로그래머스", "programmers"),
    ("swexpertacademy", "swea"),
];

/// The id of the problem that `given` is a slip for, if there is one.
///
/// Another number is another problem, however alike it looks, unless two digits that stand side by
/// side are swapped. The judge's name may be misspelt, but may not be that of another judge.
pub fn nearest(given: &str) -> Option<&'static str> {
    let given = NameParts::of(given);
    let distances = all().flat_map(|file| {
        let given = &given;
        file.names()
            .filter_map(move |name| Some((given.distance_to(&NameParts::of(name))?, file.id)))
    });
    distances.min().map(|(_, id)| id)
}

/// A problem's name without its case and its punctuation.
struct NameParts {
    letters: String,
    /// Without zeros in front.
    digits: String,
}

impl NameParts {
    fn of(name: &str) -> Self {
        let lower = name.to_lowercase();
        let letters: String = lower.chars().filter(|c| c.is_alphabetic()).collect();
        let letters =
            ["problem", "day", "kattis"].iter().fold(letters, |rest, word| rest.replace(word, ""));
        let judge = JUDGE_NAMES.iter().find(|(name, _)| *name == letters);
        let digits = lower.chars().filter(char::is_ascii_digit).skip_while(|&digit| digit == '0');
        Self {
            letters: judge.map_or(letters, |(_, ours)| (*ours).to_owned()),
            digits: digits.collect(),
        }
    }

    /// How many slips make it of `known`, if it is near that.
    fn distance_to(&self, known: &Self) -> Option<usize> {
        let letters = strsim::osa_distance(&self.letters, &known.letters);
        if self.digits != known.digits {
            let sorted = |digits: &str| {
                let mut digits: Vec<char> = digits.chars().collect();
                digits.sort_unstable();
                digits
            };
            let is_swap = strsim::osa_distance(&self.digits, &known.digits) == 1
                && sorted(&self.digits) == sorted(&known.digits);
            return (is_swap && letters == 0).then_some(2);
        }
        let is_other_judge = letters > 0 && OTHER_JUDGES.contains(&&*self.letters);
        let is_start = self.letters.len() >= 4 && known.letters.starts_with(&self.letters);
        let is_near = letters <= known.letters.len().div_ceil(5) || is_start;
        (is_near && !is_other_judge).then_some(letters)
    }
}

/// Judges whose names are a letter away from those of ours.
const OTHER_JUDGES: [&str; 9] = ["poj", "aoj", "zoj", "loj", "hoj", "koj", "toj", "uoj", "qoj"];

/// An input that ships with a problem.
pub struct BundledInput {
    pub name: String,
    pub group: Group,
    pub bytes: &'static [u8],
}

/// The samples and then the regressions of the problem that has this id.
pub fn inputs(id: &str) -> Vec<BundledInput> {
    let mut inputs = Vec::new();
    for (subfolder, group) in [("samples", Group::Sample), ("regressions", Group::Adversarial)] {
        let files = CASES.get_dir(Path::new(id).join(subfolder)).into_iter().flat_map(Dir::files);
        inputs.extend(files.filter_map(|file| {
            let name = file.path().file_name()?.to_str()?.strip_suffix(".in")?;
            Some(BundledInput { name: name.to_owned(), group, bytes: file.contents() })
        }));
    }
    inputs
}

#[test]
fn names_are_those_of_the_parsed_files_and_none_is_used_twice() {
    let mut taken = std::collections::BTreeSet::new();
    for file in all() {
        let (mut names, id) = match file.is_maze() {
            true => file.maze().map(|problem| (problem.aliases, problem.id)).unwrap(),
            false => file.weighted().map(|problem| (problem.aliases, problem.id)).unwrap(),
        };
        names.push(id);
        assert_eq!(file.names().collect::<Vec<_>>(), names);
        assert!(file.names().all(|name| taken.insert(name)), "{}", file.id);
    }
}

#[test]
fn only_what_is_really_near_is_suggested() {
    for (given, near) in [
        ("boj_4485", Some("boj4485")),
        ("BOJ 4485", Some("boj4485")),
        ("baekjoon-04485", Some("boj4485")),
        ("백준4485", Some("boj4485")),
        ("bjo4485", Some("boj4485")),
        ("boj4458", Some("boj4485")),
        ("leetcod1631", Some("leetcode1631")),
        ("leet1631", Some("leetcode1631")),
        ("lc64", Some("leetcode64")),
        ("aoc-2021-day15", Some("aoc2021-15")),
        ("milionaire-madnes", Some("millionaire-madness")),
        ("kattis-millionaire", Some("millionaire-madness")),
        ("boj1753", None),
        ("boj4486", None),
        ("boj448", None),
        ("boj1631", None),
        ("poj4485", None),
        ("leetcode62", None),
        ("aoc2021-16", None),
        ("1753", None),
        ("boj", None),
        ("maze", None),
        ("", None),
    ] {
        assert_eq!(nearest(given), near, "{given}");
    }
}
