//! Turns a source file into a program. The compiler sees only a copy, under the same protection.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use anyhow::anyhow;

use super::language::Language;
use super::toolchain::Toolchain;
use super::{Builder, Refusal, source};
use crate::exit::{Fault, Interrupted};
use crate::judge::{Limits, Program, describe_ending};
use crate::run::{Ending, RunError, Runner};
use crate::{files, interrupt, text};

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory: 4 << 30 };
const COMPILER_OUTPUT: u64 = 1 << 20;
/// What a compiler says when the machine is at fault, and not the source.
const MACHINE_FAULTS: [&str; 4] = [
    "No space left on device",
    "linker `cc` not found",
    "cannot execute \u{2018}cc1",
    "Error occurred during initialization of VM",
];
const BARE_FUNCTION: &str = "This is a function for LeetCode to call, and nothing here calls it. Add a main \
    program that reads the grid from standard input, calls the function and prints the result.";

/// The values of a command's placeholders.
struct Names<'a> {
    source: &'a str,
    class: &'a str,
    heap_mib: u64,
}

impl Names<'_> {
    fn fill(&self, command: &[String], toolchain: &Toolchain, dir: &Path) -> Vec<OsString> {
        let fill = |(position, word): (usize, &String)| {
            if position == 0 && !word.contains('{') {
                return toolchain.path(word).into();
            }
            let word = word.replace("{heap}", &self.heap_mib.to_string());
            let word = word.replace("{source}", self.source).replace("{class}", self.class);
            word.split("{dir}").map(OsString::from).collect::<Vec<_>>().join(dir.as_os_str())
        };
        command.iter().enumerate().map(fill).collect()
    }
}

impl Builder<'_> {
    pub(super) fn compile(&self, path: &Path, language: &Language) -> Result<Program, Refusal> {
        let text =
            source::text(&files::read(path, files::LARGEST_TEXT).map_err(Refusal::Unusable)?);
        if source::is_bare_function(language, &text) {
            return Err(Refusal::CompileError(BARE_FUNCTION.to_owned()));
        }
        let toolchain = self.toolchain(language).map_err(Refusal::NoToolchain)?;
        let classes =
            if language.java_classes { source::java_classes(&text) } else { Default::default() };
        let own_extension = path.extension().filter(|_| language.has_extension(path));
        let extension = own_extension.map(|ext| ext.to_string_lossy().to_lowercase());
        let extension =
            extension.or_else(|| language.extensions.first().cloned()).unwrap_or_default();
        let name = format!("{}.{extension}", classes.public.as_deref().unwrap_or("main"));
        let limits = self.limits(language.limits(self.problem));
        // The rest is left for the runtime itself, so that a lazy collector cannot cause an MLE.
        let heap_mib = ((limits.memory >> 20) * 7 / 8).saturating_sub(32).max(8);
        let names =
            Names { source: &name, class: classes.main.as_deref().unwrap_or("Main"), heap_mib };

        let recipe = (
            &text,
            &name,
            &language.compile,
            &language.link_if_possible,
            &language.env,
            &toolchain.version,
        );
        let key = text::sha256(serde_json::to_vec(&recipe).map_err(anyhow::Error::from)?);
        let dir = self.cache()?.entry(&key[..32], (&name, &text), |dir| {
            let preferred = [&language.compile[..], &language.link_if_possible].concat();
            match self.run_compiler(
                names.fill(&preferred, &toolchain, dir),
                language,
                &toolchain,
                dir,
            ) {
                Err(Refusal::CompileError(said))
                    if preferred != language.compile && lacks_a_library(&said) =>
                {
                    self.run_compiler(
                        names.fill(&language.compile, &toolchain, dir),
                        language,
                        &toolchain,
                        dir,
                    )
                }
                outcome => outcome,
            }
        })?;
        if language.java_classes && classes.main.is_none() {
            let remedy =
                "No class has a main method. Add `public static void main(String[] args)`.";
            return Err(Refusal::CompileError(remedy.to_owned()));
        }
        let argv = names.fill(&language.run, &toolchain, &dir);
        let mut launch = self.launch(argv, [toolchain.paths(), vec![dir]].concat(), limits);
        launch.env.extend(language.env.iter().map(|(name, value)| (name.into(), value.into())));
        Ok(Program { launch, limits, out_of_memory: language.out_of_memory.clone() })
    }

    fn run_compiler(
        &self,
        argv: Vec<OsString>,
        language: &Language,
        toolchain: &Toolchain,
        dir: &Path,
    ) -> Result<(), Refusal> {
        if argv.is_empty() {
            return Ok(());
        }
        let mut launch = self.launch(argv, toolchain.paths(), COMPILER_LIMITS);
        launch.env.extend(language.env.iter().map(|(name, value)| (name.into(), value.into())));
        launch.folder = Some(dir.into());
        launch.input_files.clear();
        launch.sandbox.iter_mut().for_each(|sandbox| sandbox.build = Some(dir.into()));
        let run = Runner::new(&launch).run(&[], COMPILER_OUTPUT, &interrupt::requested).map_err(|error| match error {
            RunError::Cancelled => Refusal::Failed(Interrupted.into()),
            RunError::Start(error) => Refusal::NoToolchain(format!(
                "the {} compiler does not start: {error}; repair it, or try --allow-read or --no-sandbox",
                language.name
            )),
            RunError::TooBusy(share) => Refusal::Failed(anyhow!(share).context(Fault("the machine is too busy to compile"))),
            RunError::Judge(error) => Refusal::Failed(anyhow!(error).context(Fault("cannot run the compiler"))),
        })?;
        let said = String::from_utf8_lossy(&[run.stdout, run.stderr].concat())
            .replace(&format!("{}/", dir.display()), "");
        let said = text::excerpt(said.as_bytes(), 40);
        // Lines that quote the source are indented, and could hold any words.
        let blames_machine = |line: &str| {
            !line.starts_with(' ') && MACHINE_FAULTS.iter().any(|words| line.contains(words))
        };
        match run.usage.ending {
            Ending::Exited(0) => Ok(()),
            _ if said.lines().any(blames_machine) => {
                Err(anyhow!(said).context(Fault("the compiler cannot work on this machine")).into())
            }
            Ending::Exited(_) if !said.is_empty() => Err(Refusal::CompileError(said)),
            _ => Err(Refusal::CompileError(format!(
                "The compiler {}.\n{said}",
                describe_ending(&run.usage, COMPILER_LIMITS)
            ))),
        }
    }
}

fn lacks_a_library(said: &str) -> bool {
    ["cannot find -l", "library not found", "crt0.o"].iter().any(|words| said.contains(words))
}
