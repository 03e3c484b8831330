//! One run of a compiler, on copies of sources and under the protection.

use std::ffi::OsString;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};

use super::access::Access;
use super::cache::{BuildKey, NO_ROOM, Stamp};
use super::language::Language;
use super::project::products;
use super::toolchain::Toolchain;
use super::unit::Unit;
use super::{CompileError, Refusal};
use crate::exit::{Fault, Interrupted};
use crate::run::{self, Ending, Launch, RunError, RunLimits, Runner, describe_ending, interrupt};
use crate::{files, text};

const COMPILER_LIMITS: RunLimits = RunLimits { time: Duration::from_secs(120), memory: 4 << 30 };
const COMPILER_OUTPUT: u64 = 1 << 20;
/// With less free space than this, a compiler that says that the disk is full is believed.
const NEARLY_FULL: u64 = 64 << 20;

/// Whether a compiler can read only what it is allowed.
pub(super) fn is_confined(access: &Access) -> bool {
    access.protected && run::Protection::Files.needs().is_none()
}

/// One unit to compile in one language.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub access: &'a Access,
    pub language: &'a Language,
    pub toolchain: &'a Toolchain,
    pub unit: &'a Unit,
    pub limits: RunLimits,
}

impl Job<'_> {
    /// A command with its placeholders filled, and the real file of its tool.
    pub fn fill(&self, command: &[String], sources: &[String], folder: &Path) -> Vec<OsString> {
        let mut words = fill(command, self.language, self.unit, sources, self.limits, folder);
        if let Some(tool) = command.first().and_then(|name| self.toolchain.tools.get(name)) {
            words[0] = tool.into();
        }
        words
    }

    fn compiler_launch(&self, command: &[String], folder: &Path) -> Launch {
        let argv = self.fill(command, &self.unit.to_compile, folder);
        let mut launch = self.access.launch(argv, self.toolchain.needs.clone(), COMPILER_LIMITS);
        launch.folder = Some(folder.into());
        launch.reports_memory = false;
        if let Some(sandbox) = &mut launch.sandbox {
            sandbox.build = Some(folder.into());
        }
        launch
    }

    fn preferred_command(&self) -> Vec<String> {
        [&self.language.compile[..], &self.language.link_if_possible].concat()
    }

    /// Covers the sources, the compiler's whole launch, and the tools and files that it can see.
    pub fn key(&self, visible_files: &str) -> BuildKey {
        let launch = self.compiler_launch(&self.preferred_command(), Path::new("{dir}"));
        let tools: Vec<_> =
            self.toolchain.tools.values().map(|tool| (tool, Stamp::of(tool))).collect();
        let description = format!(
            "{:?}",
            (
                &self.unit.files,
                launch,
                &self.language.compile,
                tools,
                &self.toolchain.version,
                visible_files
            )
        );
        let reads_beyond = !is_confined(self.access) && !self.language.reads_only_its_sources;
        BuildKey { description: description.into_bytes(), reads_beyond, is_large: false }
    }

    pub fn build(&self, folder: &Path) -> Result<(), Refusal> {
        for (name, text) in &self.unit.files {
            let path = folder.join(name);
            fs::create_dir_all(files::folder_of(&path))
                .and_then(|()| fs::write(&path, text))
                .context(NO_ROOM)?;
            // A Makefile may call it, and a zip need not keep its mode.
            if text.starts_with("#!") {
                fs::set_permissions(path, Permissions::from_mode(0o755)).context(NO_ROOM)?;
            }
        }
        let preferred = self.preferred_command();
        match self.run_compiler(&preferred, folder) {
            Err(Refusal::CompileError(error))
                if preferred != self.language.compile && lacks_a_library(&error.printed) =>
            {
                self.run_compiler(&self.language.compile, folder)
            }
            outcome => outcome,
        }?;
        if products::is_found_by_search(self.language) {
            products::tidy(folder)?;
        }
        Ok(())
    }

    /// Whether the sources can make their compiler say that it ran out of memory.
    fn dictates_messages(&self) -> bool {
        self.unit.files.values().any(|text| run::reads_as_refused_memory(text))
    }

    fn run_compiler(&self, command: &[String], folder: &Path) -> Result<(), Refusal> {
        if command.is_empty() {
            return Ok(());
        }
        let launch = self.compiler_launch(command, folder);
        let run = Runner::new(&launch).run(&[], COMPILER_OUTPUT, &interrupt::requested);
        let run = run.map_err(|error| match error {
            RunError::Cancelled => Refusal::Failed(Interrupted.into()),
            RunError::Start(error) => Refusal::NoToolchain(format!(
                "the {} compiler does not start: {error}; repair it, or try --allow-read or --no-sandbox",
                self.language.name
            )),
            RunError::TooBusy(share) => Refusal::Failed(anyhow!(share).context(Fault("the machine is too busy to compile"))),
            RunError::Judge(error) => Refusal::Failed(anyhow!(error).context(Fault("cannot run the compiler"))),
        })?;
        if let Some(cap) = run::cap_behind(&launch, &run).filter(|_| !self.dictates_messages()) {
            return Err(anyhow!("it failed, but {cap}")
                .context(Fault("cannot tell whose fault the compiler's failure is"))
                .into());
        }
        let printed = String::from_utf8_lossy(&[run.stdout, run.stderr].concat())
            .replace(&format!("{}/", folder.display()), "");
        // The words alone prove nothing, since a source can make its compiler print any.
        let says_full = ["no space left on device", "quota exceeded"]
            .iter()
            .any(|words| printed.to_lowercase().contains(words));
        let stopped = match run.usage.ending {
            Ending::Exited(0) => return Ok(()),
            _ if says_full && (is_nearly_full(folder) || is_nearly_full(&std::env::temp_dir())) => {
                let fault = Fault(
                    "the compiler has no room; free space, or set GRIDJUDGE_CACHE and TMPDIR",
                );
                return Err(anyhow!(text::excerpt(printed.as_bytes(), 8)).context(fault).into());
            }
            Ending::Exited(_) if !printed.trim().is_empty() => None,
            _ => Some(format!("The compiler {}.", describe_ending(&run.usage, COMPILER_LIMITS))),
        };
        Err(Refusal::CompileError(CompileError {
            stopped,
            printed,
            advice: None,
            sources: Vec::new(),
        }))
    }
}

/// A command with its placeholders filled. A word that is `{source}` becomes all of `sources`.
pub(super) fn fill(
    command: &[String],
    language: &Language,
    unit: &Unit,
    sources: &[String],
    limits: RunLimits,
    folder: &Path,
) -> Vec<OsString> {
    // The rest is left for the runtime itself, so that a lazy collector cannot cause an MLE.
    let heap_mib = ((limits.memory >> 20) * 7 / 8).saturating_sub(32).max(8);
    let mut words = Vec::new();
    for word in command {
        if word == "{source}" {
            words.extend(sources.iter().map(OsString::from));
        } else {
            let word = word
                .replace("{heap}", &heap_mib.to_string())
                .replace("{standard}", &language.standard)
                .replace("{source}", &sources[0])
                .replace("{class}", unit.class.as_deref().unwrap_or("Main"));
            let parts: Vec<OsString> = word.split("{dir}").map(OsString::from).collect();
            words.push(parts.join(folder.as_os_str()));
        }
    }
    words
}

fn is_nearly_full(folder: &Path) -> bool {
    rustix::fs::statvfs(folder)
        .is_ok_and(|disk| disk.f_bavail.saturating_mul(disk.f_frsize) < NEARLY_FULL)
}

fn lacks_a_library(printed: &str) -> bool {
    ["cannot find -l", "library not found", "crt0.o"].iter().any(|words| printed.contains(words))
}
