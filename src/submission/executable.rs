//! Programs that need no compiler: an executable file, or a command as the user typed it.

use std::ffi::OsString;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};

use super::access::{self, Needs};
use super::{Builder, Program, Refusal, find};
use crate::text;

impl Builder<'_> {
    pub(super) fn executable(&self, path: &Path) -> Result<Program, Refusal> {
        if rustix::fs::access(path, rustix::fs::Access::EXEC_OK).is_err() {
            let chmod = text::command(["chmod".as_ref(), "+x".as_ref(), path.as_os_str()]);
            return Err(Refusal::Failed(anyhow!(
                "{} is not executable; run `{chmod}`",
                text::name(path)
            )));
        }
        let path = std::path::absolute(path).map_err(anyhow::Error::from)?;
        let mut read = self.interpreter_paths(&path);
        read.push(path.clone());
        Ok(self.plain_program(vec![path.into()], read))
    }

    /// It runs in the caller's folder, and may read that and whatever it names.
    pub(super) fn command(&self, command: &[OsString]) -> Result<Program, Refusal> {
        let Ok(program) = which::which(&command[0]) else {
            let path = Path::new(&command[0]);
            if path.is_file() && path.components().count() > 1 {
                return self.executable(path);
            }
            let remedy = if path.is_file() {
                "write ./ before a file in this folder"
            } else {
                "check its name, or install it"
            };
            return Err(Refusal::Failed(anyhow!(
                "the command {} is not found; {remedy}",
                text::name(path)
            )));
        };
        let here = std::env::current_dir().context("the current folder is gone")?;
        let program = here.join(program);
        let parts = command[1..].iter().flat_map(|word| {
            let parts =
                word.as_bytes().split(|byte| b":= ".contains(byte)).filter(|part| part.len() > 1);
            parts.chain([word.as_bytes()]).map(|part| here.join(std::ffi::OsStr::from_bytes(part)))
        });
        let mut read: Vec<PathBuf> = parts.filter(|path| path.exists()).collect();
        read.extend(
            [access::tool_paths(&program), self.interpreter_paths(&program), self.runtime_paths()]
                .concat(),
        );
        read.push(here.clone());
        let mut program = self.plain_program([&[program.into()], &command[1..]].concat(), read);
        program.launch.folder = Some(here.into());
        program.launch.input_files.clear();
        Ok(program)
    }

    fn plain_program(&self, argv: Vec<OsString>, read: Vec<PathBuf>) -> Program {
        let limits = self.limits(self.rules.limits);
        let needs = Needs { read, ..Needs::default() };
        self.program(self.compiler.access.launch(argv, needs, limits), limits)
    }

    /// For a script, its interpreter and the runtimes that it may start in turn.
    fn interpreter_paths(&self, script: &Path) -> Vec<PathBuf> {
        let head = String::from_utf8_lossy(&find::head(script)).into_owned();
        let Some(line) = head.strip_prefix("#!").and_then(|rest| rest.lines().next()) else {
            return Vec::new();
        };
        let tools = line.split_whitespace().filter_map(|word| which::which(word).ok());
        tools.flat_map(|tool| access::tool_paths(&tool)).chain(self.runtime_paths()).collect()
    }

    fn runtime_paths(&self) -> Vec<PathBuf> {
        let languages = self.languages.all().iter().filter(|language| language.base.is_none());
        let tools = languages.filter_map(|language| which::which(language.run.first()?).ok());
        tools.flat_map(|tool| access::tool_paths(&tool)).collect()
    }
}
