//! From the paths that `test` is given to the solutions in them, each with its problem.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use serde::Serialize;

use super::helpers::{self, SurveyedSource};
use super::place::{self, Unplaced};
use super::walk::{Reach, WalkedFile, Walker};
use super::{Catalog, Config};
use crate::submission::find::{self, Submission, SubmissionKind};
use crate::submission::language::Language;
use crate::submission::languages::Languages;
use crate::submission::outline::Outline;
use crate::{files, parallel, text};

pub struct Solution<'a> {
    /// How reports name it: as it was given, or relative to the one folder that was.
    pub name: String,
    pub path: PathBuf,
    pub real: PathBuf,
    /// Its path from the top of its repository.
    pub(super) inner: PathBuf,
    pub language: &'a Language,
    /// Its index in the catalog.
    pub problem: usize,
    /// The real paths of the files that it names.
    pub uses: Vec<PathBuf>,
    /// Whether it may also use files beside it that it does not name.
    sees_its_folder: bool,
}

/// Serialised, this is an item of the JSON report's `unknown`.
#[derive(Clone, Serialize)]
pub struct UnknownSolution {
    pub path: String,
    /// The problem that it seems to be for, known or not.
    pub guess: Option<String>,
    /// Why it is not graded.
    pub reason: String,
    #[serde(skip)]
    pub real: PathBuf,
}

#[derive(Default)]
pub struct Survey<'a> {
    /// By problem, and then by path.
    pub solutions: Vec<Solution<'a>>,
    pub unknown: Vec<UnknownSolution>,
    /// The sources that are no solutions, and the other files that were named.
    pub skipped: Vec<String>,
    pub notes: Vec<String>,
    /// The real paths of all solutions that were seen, also of those that are not to be graded.
    pub all_solutions: Arc<BTreeSet<PathBuf>>,
    /// The folders among the paths.
    pub folders: Vec<PathBuf>,
}

pub struct Surveyor<'a> {
    pub config: Arc<Config>,
    pub catalog: Arc<Catalog>,
    /// The problem of each line of the config's `[place]`.
    pub placed_problems: Vec<usize>,
    pub languages: &'a Languages,
    /// By extension, where it is not the usual one.
    pub chosen: BTreeMap<String, &'a Language>,
    pub jobs: usize,
}

impl<'a> Solution<'a> {
    pub fn submission(&self) -> Submission<'a> {
        let kind = SubmissionKind::Source(self.path.clone(), self.language);
        Submission { name: self.name.clone(), kind, student: None }
    }
}

impl<'a> Survey<'a> {
    /// For each solution, whether it is, or may use, one of the files at these real paths.
    pub fn touched_by(&self, changed: &BTreeSet<PathBuf>) -> Vec<bool> {
        let others = changed.iter().filter(|path| !self.all_solutions.contains(*path));
        let kinds: BTreeSet<_> = others.map(|path| (path.parent(), path.extension())).collect();
        let is_touched = |one: &Solution| {
            one.uses.iter().chain([&one.real]).any(|path| changed.contains(path))
                || (one.sees_its_folder
                    && kinds.contains(&(one.real.parent(), one.real.extension())))
        };
        self.solutions.iter().map(is_touched).collect()
    }

    pub fn keep(&mut self, wanted: Vec<bool>) {
        let mut wanted = wanted.into_iter();
        self.solutions.retain(|_| wanted.next() == Some(true));
    }

    /// Enters each as a solution, as unknown or as skipped. Returns for each solution whether it was
    /// asked for, and does not just lie near a file that was.
    fn add_sources(&mut self, sources: Vec<SurveyedSource<'a>>, given: &[PathBuf]) -> Vec<bool> {
        let is_helper = helpers::find(&sources);
        let mut is_asked_for = Vec::new();
        for (source, is_helper) in sources.into_iter().zip(is_helper) {
            let SurveyedSource { file, outline, placement, uses, .. } = source;
            let name = name_of(&file.path, given);
            match placement {
                Ok(placed) if !is_helper => {
                    is_asked_for.push(file.reach > Reach::Nearby);
                    self.solutions.push(Solution {
                        name,
                        inner: file.real.strip_prefix(&file.root).unwrap_or(&file.real).to_owned(),
                        path: file.path,
                        real: file.real,
                        language: outline.language,
                        problem: placed.problem,
                        uses,
                        sees_its_folder: outline.sees_its_folder(),
                    });
                }
                _ if file.reach == Reach::Nearby => {}
                Err(Unplaced { guess, reason }) if !is_helper => {
                    let real = file.real;
                    self.unknown.push(UnknownSolution { path: name, guess, reason, real });
                }
                _ => self.skipped.push(name),
            }
        }
        self.all_solutions = Arc::new(self.solutions.iter().map(|one| one.real.clone()).collect());
        is_asked_for
    }

    fn note_solutions_that_use_others(&mut self) {
        for one in &self.solutions {
            if let Some(other) = one.uses.iter().find(|path| self.all_solutions.contains(*path)) {
                self.notes.push(format!(
                    "{} uses {}, which is a solution itself and so is not built with it; move what they share to a file of its own",
                    one.name,
                    text::name(other.file_name().unwrap_or_default())
                ));
            }
        }
    }
}

impl<'a> Surveyor<'a> {
    pub fn survey(&self, paths: &[PathBuf]) -> Result<Survey<'a>> {
        let walker = Walker { config: self.config.clone(), catalog: self.catalog.clone() };
        let walked = walker.walk(paths)?;
        let mut survey =
            Survey { notes: walked.notes, folders: walked.folders, ..Survey::default() };
        if let [first, ..] = &walked.missing[..] {
            let count = text::counted(walked.missing.len(), "missing file");
            survey.notes.push(format!("passed over {count}, such as {}", text::name(first)));
        }
        let mut all: Vec<WalkedFile> = walked.files.into_values().collect();
        all.sort_by(|a, b| files::natural_order(&a.real, &b.real));
        let named: BTreeSet<PathBuf> = all
            .iter()
            .filter(|one| one.reach == Reach::Named)
            .map(|one| one.real.clone())
            .collect();

        let mut sources = self.read_sources(all, paths, &mut survey)?;
        helpers::add_classes_used(&mut sources);
        let is_asked_for = survey.add_sources(sources, paths);
        // A module that was named stands for the solutions that use it.
        let named_helpers = named.difference(&survey.all_solutions).cloned().collect();
        let touched = survey.touched_by(&named_helpers);
        survey.keep(
            is_asked_for.iter().zip(touched).map(|(asked, touched)| *asked || touched).collect(),
        );
        survey.note_solutions_that_use_others();
        survey.solutions.sort_by(|a, b| {
            let name = |one: &Solution| &self.catalog[one.problem].name;
            natord::compare(name(a), name(b)).then(a.problem.cmp(&b.problem))
        });
        Ok(survey)
    }

    /// Reads and places the files in a known language. `survey` is told of those that are skipped.
    fn read_sources(
        &self,
        all: Vec<WalkedFile>,
        given: &[PathBuf],
        survey: &mut Survey,
    ) -> Result<Vec<SurveyedSource<'a>>> {
        let mut sources = Vec::new();
        let mut in_other_languages = Vec::new();
        for file in all {
            let other = find::other_language(&file.path).filter(|_| file.reach > Reach::Nearby);
            match self.language_of(&file.path).filter(|_| is_plain_file(&file)) {
                Some(language) => sources.push((file, language)),
                None if other.is_some() || file.reach == Reach::Named => {
                    let name = name_of(&file.path, given);
                    in_other_languages.extend(other.map(|language| (language, name.clone())));
                    survey.skipped.push(name);
                }
                None => {}
            }
        }
        if let [(language, first), ..] = &in_other_languages[..] {
            survey.notes.push(format!(
                "passed over {} that gridjudge cannot run, such as {first} in {language}; add a language with --languages FILE",
                text::counted(in_other_languages.len(), "source")
            ));
        }
        let examine = |(file, language)| Ok(self.examine(file, language));
        parallel::map(self.jobs, sources.into_iter(), examine)
    }

    fn language_of(&self, path: &Path) -> Option<&'a Language> {
        let extension = path.extension()?.to_string_lossy().to_lowercase();
        self.chosen.get(&extension).copied().or_else(|| self.languages.by_extension(path))
    }

    fn examine(&self, file: WalkedFile, language: &'a Language) -> SurveyedSource<'a> {
        let outline = Outline::read(&file.real, language);
        let configured = self.config.rule_for(&file.real).map(|rule| self.placed_problems[rule]);
        let placement = place::place(&file.names(), &outline, configured, &self.catalog);
        let (is_program, uses) = match &placement {
            Ok(placed) => {
                let is_called = self.catalog[placed.problem].is_called(&outline);
                (outline.has_entry() || is_called, outline.named_files())
            }
            Err(_) => (false, Vec::new()),
        };
        SurveyedSource { file, outline, placement, is_program, uses }
    }
}

/// See [`Solution::name`].
fn name_of(path: &Path, given: &[PathBuf]) -> String {
    let [only] = given else { return text::name(path) };
    text::name(path.strip_prefix(only).ok().filter(|rest| *rest != "").unwrap_or(path))
}

/// A link out of the repository could put any file of the grader's into a compiler's message.
fn is_plain_file(file: &WalkedFile) -> bool {
    match file.real.symlink_metadata() {
        Ok(metadata) if metadata.is_symlink() => file
            .real
            .canonicalize()
            .is_ok_and(|real| real.is_file() && real.starts_with(&file.root)),
        metadata => metadata.is_ok_and(|metadata| metadata.is_file()),
    }
}
