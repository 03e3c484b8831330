//! The key of a solution's result: a hash of all that could change it.
//!
//! Files count by their bytes and not by their times, so that a fresh checkout finds its results.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::time::Duration;

use walkdir::WalkDir;

use super::{KnownProblem, Solution};
use crate::once::Once;
use crate::run::{Protection, RunLimits};
use crate::submission::cache::{self, Results};
use crate::submission::language::Language;
use crate::submission::languages::Languages;
use crate::submission::outline::Outline;
use crate::submission::{Access, Compiler};
use crate::{files, parallel, text};

/// If programs may read more of the user's files than this, no result is kept.
const MOST_VISIBLE_FILES: usize = 20_000;

/// Each method gives `None` where it cannot tell what a result depends on.
pub struct Fingerprints<'a> {
    results: &'a Results,
    compiler: &'a Compiler,
    access: &'a Access,
    languages: &'a Languages,
    /// Of what is the same for every solution.
    common: String,
    toolchains: Once<String, Option<String>>,
}

impl<'a> Fingerprints<'a> {
    /// `settings` is every flag that bears on a verdict.
    pub fn new(
        settings: &str,
        results: &'a Results,
        compiler: &'a Compiler,
        access: &'a Access,
        languages: &'a Languages,
    ) -> Option<Self> {
        let binary = results.hash_of(&env::current_exe().ok()?)?;
        let visible = hash_files(results, &visible_files(access)?, Path::new(""))?;
        let protections = Protection::ALL.map(|one| one.needs().is_none());
        let common = text::sha256(format!(
            "{binary} {settings} {visible} {protections:?} {:?}",
            languages.all()
        ));
        Some(Self { results, compiler, access, languages, common, toolchains: Once::default() })
    }

    /// Asks the toolchains of these solutions for their versions, side by side.
    pub fn prepare(&self, solutions: &[Solution]) {
        let used: BTreeMap<_, _> =
            solutions.iter().map(|one| (&one.language.id, one.language)).collect();
        parallel::map(used.len(), used.into_values(), |language| Ok(self.toolchain(language))).ok();
    }

    pub fn of_problem(&self, problem: &KnownProblem) -> Option<String> {
        let own = problem.files(self.languages);
        let is_run = |path: &&PathBuf| {
            let mut names = path.iter().map(|name| name.as_encoded_bytes());
            !names.any(|name| name == b"submissions" || name.starts_with(b"rejected"))
        };
        let mut toolchains = BTreeMap::new();
        for path in own.iter().filter(is_run) {
            // Each implementation counts, as a problem may ask for any. A standard, such as C++20,
            // has the toolchain of its base.
            let languages = self.languages.all().iter().filter(|one| one.base.is_none());
            for language in languages.filter(|language| language.has_extension(path)) {
                toolchains.insert(&language.id, self.toolchain(language));
            }
        }
        let top = files::folder_of(problem.path.as_deref().unwrap_or(Path::new("")));
        let contents = hash_files(self.results, &own, top)?;
        Some(text::sha256(format!("{} {contents} {toolchains:?}", problem.name)))
    }

    /// `problem` is what [`Self::of_problem`] gave.
    pub fn of_solution(&self, solution: &Solution, problem: &str) -> Option<String> {
        let sources = [std::slice::from_ref(&solution.real), &solution.uses].concat();
        let reads_beyond =
            |path: &PathBuf| Outline::read(path, solution.language).names_a_path_elsewhere();
        if !is_confined(self.access) && sources.iter().any(reads_beyond) {
            return None;
        }
        let contents = hash_files(self.results, &sources, files::folder_of(&solution.real))?;
        let toolchain = self.toolchain(solution.language)?;
        let Solution { inner, language, .. } = solution;
        Some(format!("{} {problem} {toolchain} {} {inner:?} {contents}", self.common, language.id))
    }

    /// Covers the tools, their version, and the environment and folders that a program is given.
    fn toolchain(&self, language: &Language) -> Option<String> {
        self.toolchains.get(language.id.clone(), || {
            let toolchain = self.compiler.toolchain(language).ok()?;
            let tools: Vec<PathBuf> = toolchain.tools.into_values().collect();
            let tools = hash_files(self.results, &tools, Path::new(""))?;
            let any_limits = RunLimits { time: Duration::ZERO, memory: 0 };
            let launch = self.access.launch(Vec::new(), toolchain.needs, any_limits);
            Some(text::sha256(format!("{} {tools} {launch:?}", toolchain.version)))
        })
    }
}

fn is_confined(access: &Access) -> bool {
    access.protected && Protection::Files.needs().is_none()
}

/// One hash of the files' bytes, and of their paths from `top`.
fn hash_files(results: &Results, paths: &[PathBuf], top: &Path) -> Option<String> {
    let line = |path: &PathBuf| {
        Some(format!("{:?} {}\n", path.strip_prefix(top).unwrap_or(path), results.hash_of(path)?))
    };
    Some(text::sha256(paths.iter().map(line).collect::<Option<String>>()?))
}

/// The files that the user has let programs read, or has pointed them to in a variable.
fn visible_files(access: &Access) -> Option<Vec<PathBuf>> {
    let mut roots = access.allow_read.clone();
    for (_, value) in access.asked_variables().filter(|_| !is_confined(access)) {
        roots.extend(env::split_paths(&value).filter(|path| path.is_absolute()));
    }
    let cache = cache::location().and_then(|cache| cache.canonicalize().ok());
    let walks = roots.iter().filter_map(|root| root.canonicalize().ok()).flat_map(|root| {
        let walk = WalkDir::new(root).sort_by_file_name().into_iter();
        walk.filter_entry(|entry| Some(entry.path()) != cache.as_deref()).flatten()
    });
    let paths = walks.map(walkdir::DirEntry::into_path).filter(|path| path.is_file());
    let paths: Vec<PathBuf> = paths.take(MOST_VISIBLE_FILES + 1).collect();
    (paths.len() <= MOST_VISIBLE_FILES).then_some(paths)
}
