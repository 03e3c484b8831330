//! From all the files that a student handed in to a program.

mod arrangement;
mod cargo;
mod choice;
mod code;
pub mod entry;
pub mod files;
mod go;
mod layout;
mod make;
mod plain;
pub mod products;
pub mod role;
mod uses;

use super::companions::Imports;
use super::from_source::SourceSets;
use super::function::{self, DefinedFunction};
use super::language::Language;
use super::languages::Languages;
use super::sources::Sources;
use super::{Builder, CompileError, Program, Refusal, Rules};
use crate::text;
use choice::{Chooser, EntryPoint};
use code::CodeFile;
use files::WorkFiles;
use uses::UseGraph;

pub use layout::ProjectLayout;

const MOST_LISTED: usize = 8;

/// What the work was to be, which helps to find the program in it.
#[derive(Clone, Copy)]
pub struct Assignment<'a> {
    pub problem: &'a str,
    pub rules: &'a Rules,
    pub languages: &'a Languages,
    pub chosen: Option<&'a Language>,
}

/// A student's files, and the program among them.
pub struct Project<'a> {
    work: WorkFiles,
    code: Vec<CodeFile<'a>>,
    uses: UseGraph,
    entry_point: EntryPoint,
    pub language: &'a Language,
}

impl<'a> Project<'a> {
    pub fn of(work: WorkFiles, assignment: &Assignment<'a>) -> Result<Self, Refusal> {
        let code = code::read(&work, assignment)?;
        let uses = UseGraph::of(&code);
        let entry_point = Chooser { work: &work, code: &code, uses: &uses, assignment }.choose()?;
        let language = code[entry_point.main].language.expect("a header is never the entry point");
        Ok(Self { work, code, uses, entry_point, language })
    }

    fn main(&self) -> &CodeFile<'a> {
        &self.code[self.entry_point.main]
    }

    pub fn main_path(&self) -> &std::path::Path {
        &self.work.files[self.main().name()].entry.path
    }

    /// What was chosen, and what was left out.
    pub fn notes(&self) -> Vec<String> {
        let mut notes: Vec<String> = self.work.unopened.iter().take(MOST_LISTED).cloned().collect();
        let others = &self.entry_point.passed_over;
        let main = text::escape(self.main().name());
        if make::makefile_for(&self.work, self.main()).is_some() {
            return notes;
        }
        if !others.is_empty() {
            let others = listed(others.iter().map(|&at| self.code[at].name()));
            notes.push(format!("{main} is taken as the program, and not {others}."));
        } else if self.main().role == role::FileRole::Aside && self.code.len() > 1 {
            notes.push(format!("{main} is taken as the program, as it has no other."));
        }
        notes
    }
}

impl Builder<'_> {
    pub(super) fn project(&self, project: &Project) -> Result<Program, Refusal> {
        let main = project.main();
        let is_function = self.rules.function.as_ref().is_some_and(|caller| {
            DefinedFunction::find(caller.function(), &main.source).is_some()
                && !function::is_whole_program(project.language, &main.source)
        });
        let manifest = |extension: &str, name: &str| {
            project
                .work
                .above(main.name(), &[name])
                .filter(|_| role::has_extension(main.name(), &[extension]))
        };
        if let Some(manifest) = manifest("go", "go.mod") {
            self.go_module(project, &manifest)
        } else if is_function {
            self.without_build_file(project)
        } else if let Some(manifest) = manifest("rs", "Cargo.toml") {
            self.cargo_project(project, &manifest)
        } else if let Some(makefile) = make::makefile_for(&project.work, main) {
            self.make_project(project, &makefile)
        } else {
            self.without_build_file(project)
        }
    }

    fn without_build_file(&self, project: &Project) -> Result<Program, Refusal> {
        self.build_project(project, &plain::source_sets(project), project.language)
    }

    /// However it is built, it has the limits of the language that it is written in.
    fn build_project(
        &self,
        project: &Project,
        sets: &[Sources],
        built_as: &Language,
    ) -> Result<Program, Refusal> {
        let limits = self.limits(project.language.limits(self.rules));
        self.build_sources(SourceSets::Given(sets), built_as, limits)
    }
}

/// Whether more of the project's sources could put this error right.
pub fn may_lack_files(language: &Language, error: &CompileError) -> bool {
    let lacks_a_symbol = ["undefined reference", "undefined symbol", "Undefined symbol"]
        .iter()
        .any(|words| error.printed.contains(words));
    error.stopped.is_none() && (language.imports != Some(Imports::Include) || lacks_a_symbol)
}

/// The text as a JSON string, which TOML and Python read too.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// The first few names, escaped.
fn listed<'n>(names: impl Iterator<Item = &'n str>) -> String {
    let mut names: Vec<String> = names.map(|name| text::clip(name.as_bytes(), 200)).collect();
    if names.len() > MOST_LISTED {
        let more = names.split_off(MOST_LISTED - 1).len();
        names.push(format!("{more} more"));
    }
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}
