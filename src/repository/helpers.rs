//! Tells solutions from the sources around them: modules, tests and generators.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::place::words::words;
use super::place::{Basis, Placed, Placement};
use super::walk::WalkedFile;
use crate::files;
use crate::submission::outline::Outline;

/// In a problem's folder, a file with such a word in its name is no attempt at the problem.
const TOOLS: &str = "gen generator generate checker validator brute bruteforce stress template \
    setup conftest build init";
const TEST_WORDS: [&str; 8] =
    ["unittest", "pytest", "junit", "testing", "gtest", "assert", "describe", "expect"];

/// A source that has been read, and placed if it can be.
pub struct SurveyedSource<'a> {
    pub file: WalkedFile,
    pub outline: Outline<'a>,
    pub placement: Placement,
    /// Whether it has a main program, or a function for a judge to call.
    pub is_program: bool,
    /// The real paths of the files that it names. Empty unless it is placed.
    pub uses: Vec<PathBuf>,
}

impl SurveyedSource<'_> {
    fn placed(&self) -> Option<Placed> {
        self.placement.as_ref().ok().copied()
    }

    fn folder(&self) -> &Path {
        files::folder_of(&self.file.real)
    }

    /// The folder in which all belongs to its problem.
    fn home(&self) -> &Path {
        match self.placed().map(|placed| placed.basis) {
            Some(Basis::Folder(depth)) => {
                self.file.real.ancestors().nth(depth).unwrap_or(self.folder())
            }
            _ => self.folder(),
        }
    }

    fn is_test_or_tool(&self) -> bool {
        let words = words(&self.file.stem());
        let is_test = words.iter().any(|word| word.is_in("test tests spec"))
            && (!self.uses.is_empty() || TEST_WORDS.iter().any(|word| self.outline.has_name(word)));
        let is_by_folder = self.placed().is_some_and(|one| matches!(one.basis, Basis::Folder(_)));
        // A title may hold any word, and a tool's name is short.
        let is_tool = words.len() <= 2 && words.iter().any(|word| word.is_in(TOOLS));
        is_test || (is_by_folder && is_tool)
    }
}

/// Adds to each placed source the classes beside it that it names, where nothing need be imported.
pub fn add_classes_used(sources: &mut [SurveyedSource]) {
    let mut by_folder: BTreeMap<PathBuf, BTreeMap<String, PathBuf>> = BTreeMap::new();
    for one in sources.iter().filter(|one| one.outline.sees_its_folder()) {
        let stems = by_folder.entry(one.folder().to_owned()).or_default();
        stems.insert(one.file.stem(), one.file.real.clone());
    }
    for one in sources.iter_mut().filter(|one| one.placement.is_ok()) {
        let Some(stems) = by_folder.get(one.folder()) else { continue };
        let named: BTreeSet<&str> =
            one.outline.names().filter(|name| stems.contains_key(*name)).collect();
        let classes = named.into_iter().filter(|name| one.outline.uses_class(name));
        let paths = classes.map(|name| stems[name].clone());
        let is_its_kind = |path: &PathBuf| {
            *path != one.file.real && path.extension() == one.file.real.extension()
        };
        let paths: Vec<PathBuf> = paths.filter(is_its_kind).collect();
        one.uses.extend(paths);
    }
}

/// For each source, whether it only serves another.
pub fn find(sources: &[SurveyedSource]) -> Vec<bool> {
    let is_tool: Vec<bool> = sources.iter().map(SurveyedSource::is_test_or_tool).collect();
    let mut problems_of_users: BTreeMap<&Path, BTreeSet<usize>> = BTreeMap::new();
    // The stems of the programs for each problem in each folder.
    let mut programs: BTreeMap<(usize, &Path), BTreeSet<String>> = BTreeMap::new();
    for (one, _) in sources.iter().zip(&is_tool).filter(|(_, is_tool)| !**is_tool) {
        let Some(Placed { problem, .. }) = one.placed() else { continue };
        for used in &one.uses {
            problems_of_users.entry(used).or_default().insert(problem);
        }
        if one.is_program {
            programs.entry((problem, one.home())).or_default().insert(one.file.stem());
        }
    }
    let serves_another = |one: &SurveyedSource| {
        let users = problems_of_users.get(&*one.file.real);
        let Some(Placed { problem, basis }) = one.placed() else { return users.is_some() };
        if one.is_program {
            return users.is_some_and(|problems| problems.contains(&problem));
        }
        let beside = programs.get(&(problem, one.home()));
        let stem = one.file.stem();
        users.is_some()
            || match basis {
                Basis::Comment => true,
                Basis::Folder(_) => beside.is_some(),
                Basis::FileName => beside.is_some_and(|stems| {
                    stem.char_indices().any(|(len, _)| stems.contains(&stem[..len]))
                }),
            }
    };
    sources.iter().zip(is_tool).map(|(one, is_tool)| is_tool || serves_another(one)).collect()
}
