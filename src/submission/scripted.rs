//! A program as a Kattis package may hold it: a folder with a `build` script and a `run` script.
//! And the reverse: any compiled program as such scripts would build and run it.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, anyhow};

use super::compile::Freshness;
use super::job;
use super::language::Language;
use super::program::Compiled;
use super::source::encoding;
use super::unit::Unit;
use super::{Builder, Program, Refusal};
use crate::{files, text};

const MOST_FILES: usize = 200;
/// Stands for the program's folder while a command is quoted.
const HERE: &str = "\u{1}";

/// A program's sources, with shell commands in which `$here` is their folder.
pub struct Portable {
    pub files: BTreeMap<String, String>,
    /// Runs in that folder.
    pub compile: String,
    pub run: String,
}

impl Builder<'_> {
    /// The scripts may use the toolchain of any language.
    pub fn scripted(&self, folder: &Path) -> Result<Program, Refusal> {
        let paths = files::walk(folder)?;
        let is_scripted = ["build", "run"].iter().any(|script| folder.join(script).is_file());
        if !is_scripted || paths.len() > MOST_FILES {
            let name = text::name(folder);
            return Err(anyhow!("{name} is a folder; name a source in it, or give it a `run` script and at most {MOST_FILES} files").into());
        }
        let mut sources = BTreeMap::new();
        for path in paths {
            let name = path.strip_prefix(folder).context("a file lies outside its folder")?;
            let text = encoding::text(&files::read(&path, files::LARGEST_TEXT)?);
            sources.insert(name.to_string_lossy().into_owned(), text.replace("\r\n", "\n"));
        }
        let build = "find . -name build -o -name run | xargs chmod +x; test ! -f build || ./build";
        let commands =
            self.languages.all().iter().flat_map(|one| [one.compile.first(), one.run.first()]);
        let mut language = Language::default();
        language.id = "script".to_owned();
        language.compile = ["sh", "-c", build].map(String::from).into();
        language.run = vec!["{dir}/run".to_owned()];
        language.starts = commands.flatten().cloned().collect();
        let unit = Unit {
            files: sources,
            to_compile: vec!["build".to_owned()],
            main: "run".to_owned(),
            start: "run".to_owned(),
            class: None,
        };
        let limits = self.limits(self.rules.limits);
        let (built, launch) = self.compiler.compile(&language, &unit, limits, Freshness::Cached)?;
        let mut program = self.program(launch, limits);
        program.compiled = Some(Compiled::new(built, unit, None, &self.compiler, language));
        Ok(program)
    }
}

impl Program {
    /// `None` for an executable or a command.
    pub fn portable(&self) -> Option<Portable> {
        let Compiled { unit, language, .. } = self.compiled.as_ref()?;
        let line = |command: &[String], sources: &[String]| {
            let mut words: Vec<String> = language
                .env
                .iter()
                .map(|(name, value)| format!("{name}={}", quoted(&value.into())))
                .collect();
            let filled = job::fill(command, language, unit, sources, self.limits, Path::new(HERE));
            words.extend(filled.iter().map(quoted));
            words.join(" ")
        };
        Some(Portable {
            files: unit.files.clone(),
            // Its own folder is searched for headers, as it is when a library's header is brought.
            compile: format!("CPATH=. {}", line(&language.compile, &unit.to_compile)),
            run: line(&language.run, std::slice::from_ref(&unit.start)),
        })
    }
}

fn quoted(word: &OsString) -> String {
    let word = word.to_string_lossy();
    let parts = word
        .split(HERE)
        .map(|part| if part.is_empty() { part.into() } else { shell_words::quote(part) });
    parts.collect::<Vec<_>>().join("\"$here\"")
}
