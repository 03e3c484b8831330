//! Finds a language's tools on this machine. Nothing of a submission's is involved.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::access;
use super::language::Language;
use crate::text;

#[derive(Clone, Debug)]
pub struct Toolchain {
    /// The real file behind each command that the language names.
    tools: BTreeMap<String, PathBuf>,
    /// All that the version command printed.
    pub version: String,
}

impl Toolchain {
    /// The error says what is missing and what to install.
    pub fn find(language: &Language) -> Result<Self, String> {
        let remedy = if language.install.is_empty() { &language.name } else { &language.install };
        let mut tools = BTreeMap::new();
        let commands = [&language.version, &language.locate, &language.compile, &language.run];
        for name in commands
            .into_iter()
            .filter_map(|command| command.first())
            .filter(|name| !name.contains('{'))
        {
            let path = which::which(name)
                .map_err(|_| format!("`{name}` is not on the PATH; install {remedy}"))?;
            tools.insert(name.clone(), path);
        }
        let mut toolchain = Self { tools, version: String::new() };
        let broken = |cause: String| format!("{cause}; repair or install {remedy}");
        // A version manager's shim is slow and reads much, so it is asked once for the real tool.
        if let Some(name) = language.locate.first() {
            let place = PathBuf::from(
                toolchain.ask(&language.locate).map_err(broken)?.lines().next().unwrap_or_default(),
            );
            let real = if place.is_dir() { place.join("bin").join(name) } else { place };
            if real.is_file() {
                toolchain.tools.insert(name.clone(), real);
            }
        }
        toolchain.version = toolchain.ask(&language.version).map_err(broken)?;
        Ok(toolchain)
    }

    fn ask(&self, command: &[String]) -> Result<String, String> {
        let Some((name, args)) = command.split_first() else { return Ok(String::new()) };
        let output = Command::new(self.path(name)).args(args).stdin(Stdio::null()).output();
        let output = output.map_err(|error| format!("`{name}` does not start: {error}"))?;
        let said = [output.stdout, output.stderr].concat();
        match output.status.success() {
            true => Ok(String::from_utf8_lossy(&said).trim().to_owned()),
            false => Err(format!(
                "`{}` fails: {}",
                text::command(command),
                text::clip(said.trim_ascii(), 200)
            )),
        }
    }

    pub fn path<'a>(&'a self, name: &'a str) -> &'a Path {
        self.tools.get(name).map_or(Path::new(name), PathBuf::as_path)
    }

    /// What the tools need to read.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.tools.values().flat_map(|tool| access::tool_paths(tool)).collect()
    }
}
