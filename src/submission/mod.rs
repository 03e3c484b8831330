//! From the paths on the command line to programs that are ready to run.

mod access;
pub mod cache;
mod compile;
mod executable;
pub mod find;
pub mod language;
mod source;
pub mod toolchain;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::Result;
use gridjudge_checker::Problem;

use crate::cli::RunArgs;
use crate::judge::{Limits, Program};
use crate::run::{Launch, Sandbox};
use cache::Cache;
use find::{Kind, Submission};
use language::{Language, Languages};
use toolchain::Toolchain;

/// Why there is no program to run.
pub enum Refusal {
    /// The submission's fault, with the compiler's message.
    CompileError(String),
    /// This machine's, with what to install.
    NoToolchain(String),
    /// The caller's: the file cannot be read or run.
    Unusable(anyhow::Error),
    /// Ours, or an interrupt.
    Failed(anyhow::Error),
}

impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Self {
        Self::Failed(error)
    }
}

/// Prepares submissions for one problem. Each toolchain is looked for once.
pub struct Builder<'a> {
    problem: &'a Problem,
    args: &'a RunArgs,
    languages: &'a Languages,
    toolchains: BTreeMap<&'a str, OnceLock<Result<Toolchain, String>>>,
    cache: OnceLock<Cache>,
}

impl<'a> Builder<'a> {
    pub fn new(problem: &'a Problem, args: &'a RunArgs, languages: &'a Languages) -> Self {
        let toolchains = languages.all().iter().map(|one| (&*one.id, OnceLock::new())).collect();
        Self { problem, args, languages, toolchains, cache: OnceLock::new() }
    }

    pub fn build(&self, submission: &Submission) -> Result<Program, Refusal> {
        match &submission.kind {
            Kind::Source(path, language) => self.compile(path, language),
            Kind::Executable(path) => self.executable(path),
            Kind::Command(command) => self.command(command),
        }
    }

    fn toolchain(&self, language: &Language) -> Result<Toolchain, String> {
        self.toolchains[&*language.id].get_or_init(|| Toolchain::find(language)).clone()
    }

    fn cache(&self) -> Result<&Cache> {
        match self.cache.get() {
            Some(cache) => Ok(cache),
            None => Cache::open().map(|cache| self.cache.get_or_init(|| cache)),
        }
    }

    /// Limits on the command line are final.
    fn limits(&self, usual: Limits) -> Limits {
        usual.with(self.args.time_limit, self.args.memory_limit)
    }

    fn launch(&self, argv: Vec<OsString>, read: Vec<PathBuf>, limits: Limits) -> Launch {
        let sandbox = (!self.args.no_sandbox).then(|| {
            let all = [access::system_paths(), read, self.args.allow_read.clone()].concat();
            let mut read: Vec<OsString> =
                all.iter().filter_map(|path| Some(path.canonicalize().ok()?.into())).collect();
            read.sort();
            read.dedup();
            Sandbox { read, build: None }
        });
        Launch {
            argv,
            env: access::environment(&self.args.env),
            folder: None,
            input_files: self.problem.layout.file.iter().cloned().collect(),
            output_file: None,
            cpu: limits.cutoff(),
            wall: limits.wall(),
            memory: limits.memory,
            sandbox,
        }
    }
}
