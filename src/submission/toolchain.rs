//! Finds a language's tools on this machine. Nothing of a submission's is involved.

use std::collections::BTreeMap;
use std::env;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::access::{self, Needs};
use super::language::Language;
use crate::run::{Ending, Launch, RunError, Runner, interrupt};
use crate::run::{RunLimits, describe_ending};
use crate::text;

/// For a `version` or a `locate` command.
const LIMITS: RunLimits = RunLimits { time: Duration::from_secs(20), memory: 4 << 30 };
const MOST_OUTPUT: u64 = 1 << 20;

#[derive(Clone, Debug, Default)]
pub struct Toolchain {
    /// The real file behind each command that the language names.
    pub tools: BTreeMap<String, PathBuf>,
    /// All that the version command printed.
    pub version: String,
    /// For the compiler and for the program.
    pub needs: Needs,
}

impl Toolchain {
    /// The error says what is missing and what to install.
    pub fn find(language: &Language) -> Result<Self, String> {
        let remedy = if language.install.is_empty() { &language.name } else { &language.install };
        let mut toolchain = Self::default();
        let commands = [&language.version, &language.locate, &language.compile, &language.run];
        let names = commands.into_iter().filter_map(|command| command.first());
        for name in names.filter(|name| !name.contains('{')) {
            let path = which::which(name)
                .map_err(|_| format!("`{name}` is not on the PATH; install {remedy}"))?;
            toolchain.tools.insert(name.clone(), path);
        }
        let broken = |cause: String| format!("{cause}; repair or install {remedy}");
        // A version manager's shim is slow and reads much, so it is asked once for the real tool.
        if let Some(name) = language.locate.first() {
            let printed = toolchain.ask(&language.locate).map_err(broken)?;
            toolchain.take_location(name, &printed, language.locate_after.as_deref());
        }
        toolchain.version = toolchain.ask(&language.version).map_err(broken)?;

        let Needs { read, variables } = &mut toolchain.needs;
        read.extend(toolchain.tools.values().flat_map(|tool| access::tool_paths(tool)));
        let started = language.starts.iter().filter_map(|name| which::which(name).ok());
        read.extend(started.flat_map(|tool| access::tool_paths(&tool)));
        let homes = language.homes.iter().filter_map(env::var_os).filter(|home| !home.is_empty());
        read.extend(homes.flat_map(|home| access::prefix_paths(Path::new(&home))));
        variables.extend(language.env.iter().map(|(name, value)| (name.into(), value.into())));
        Ok(toolchain)
    }

    /// Takes in what the `locate` command, whose tool is `name`, printed.
    fn take_location(&mut self, name: &str, printed: &str, after: Option<&str>) {
        let mut lines: Vec<&str> = printed.lines().collect();
        if let Some(after) = after {
            lines = lines.iter().filter_map(|line| Some(line.split_once(after)?.1)).collect();
        }
        let Some((place, further)) = lines.split_first() else { return };
        let place = Path::new(place);
        if place.is_file() {
            self.tools.insert(name.to_owned(), place.to_owned());
        } else if place.is_dir() {
            self.take_folder(&place.join("bin"));
        }
        for line in further {
            if line.starts_with('/') {
                self.needs.read.push(line.into());
            } else if let Some((name, value)) = line.split_once('=')
                && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
            {
                self.needs.variables.insert(name.into(), value.into());
            }
        }
    }

    /// Uses the tools in `bin`, and puts it first on the path, where one tool looks for another.
    fn take_folder(&mut self, bin: &Path) {
        let mut replaced = false;
        for (name, tool) in &mut self.tools {
            let real = bin.join(name);
            if real.is_file() && fs::canonicalize(&real).ok() != fs::canonicalize(&tool).ok() {
                *tool = real;
                replaced = true;
            }
        }
        if replaced && let Some(path) = self.search_path_after([bin.to_owned()]) {
            self.needs.variables.insert("PATH".into(), path);
        }
    }

    /// A `PATH` of the folders `first`, and then of those in which the tools look now.
    pub fn search_path_after(&self, first: impl IntoIterator<Item = PathBuf>) -> Option<OsString> {
        let usual = self.needs.variables.get(OsStr::new("PATH")).cloned();
        let usual = usual.or_else(|| env::var_os("PATH")).unwrap_or_default();
        env::join_paths(first.into_iter().chain(env::split_paths(&usual))).ok()
    }

    /// Runs one of the user's own commands as they would: in their folder, with their variables.
    fn ask(&self, command: &[String]) -> Result<String, String> {
        let Some((name, args)) = command.split_first() else { return Ok(String::new()) };
        let launch = Launch {
            argv: [self.path(name).into()]
                .into_iter()
                .chain(args.iter().map(OsString::from))
                .collect(),
            env: env::vars_os().collect(),
            folder: env::current_dir().ok().map(OsString::from),
            input_files: Vec::new(),
            output_file: None,
            cpu: LIMITS.time,
            wall: LIMITS.time,
            memory: LIMITS.memory,
            reports_memory: false,
            stack: None,
            sandbox: None,
        };
        let shown = text::command(command);
        let run = Runner::new(&launch).run(&[], MOST_OUTPUT, &interrupt::requested);
        let run = run.map_err(|error| match error {
            RunError::Cancelled => format!("`{shown}` was interrupted"),
            RunError::Start(error) => format!("`{name}` does not start: {error}"),
            RunError::TooBusy(share) => format!("the machine is too busy for `{shown}`: {share}"),
            RunError::Judge(error) => format!("`{shown}` could not be run: {error}"),
        })?;
        let printed = [run.stdout, run.stderr].concat();
        match run.usage.ending {
            Ending::Exited(0) => Ok(String::from_utf8_lossy(&printed).trim().to_owned()),
            Ending::Exited(_) => {
                Err(format!("`{shown}` fails: {}", text::clip(printed.trim_ascii(), 200)))
            }
            _ => Err(format!("`{shown}` {}", describe_ending(&run.usage, LIMITS))),
        }
    }

    pub fn path<'a>(&'a self, name: &'a str) -> &'a Path {
        self.tools.get(name).map_or(Path::new(name), PathBuf::as_path)
    }
}
