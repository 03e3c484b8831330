//! `doctor`: the toolchains that work, and the protections in force.

use anyhow::Result;

use super::cli::MachineArgs;
use super::say;
use crate::exit::Exit;
use crate::run::interrupt;
use crate::style::{self, BAD, BOLD, GOOD, WARN, paint};
use crate::submission::language::Language;
use crate::submission::languages::Languages;
use crate::submission::{Compiler, Freshness, cache};
use crate::{parallel, run, text};

fn row(name: &str, state: String, detail: &str) -> Vec<String> {
    vec![format!("  {}", text::escape(name)), state, text::escape(detail)]
}

pub fn run(args: &MachineArgs) -> Result<Exit> {
    let languages = Languages::load(args.languages.as_deref())?;
    let compiler = Compiler::new(args.access()?);
    interrupt::catch()?;
    let bases: Vec<&Language> = languages.all().iter().filter(|one| one.base.is_none()).collect();
    let bar = style::progress("running a tiny program in each language".to_owned(), bases.len());
    let toolchains = parallel::map(parallel::cores(), bases.into_iter(), |language| {
        let rows = toolchain_rows(&compiler, language);
        bar.inc(1);
        Ok(rows)
    })?;
    bar.finish_and_clear();
    interrupt::check()?;

    let protection = |one: run::Protection| match one.needs() {
        None if args.no_sandbox => row(one.name(), paint(WARN, "lifted"), "by --no-sandbox"),
        None => row(one.name(), paint(GOOD, "in force"), one.stops()),
        Some(needs) => row(one.name(), paint(WARN, "missing"), &format!("needs {needs}")),
    };
    let mut protections: Vec<_> = run::Protection::ALL.into_iter().map(protection).collect();
    protections.push(row("environment", paint(GOOD, "in force"), "seeing your variables"));
    let cache = cache::writable_location().map_or("a temporary folder".to_owned(), text::name);
    say(&format!(
        "{}\n{}\n{}\n{}\nCompiled programs are kept in {cache}\n",
        paint(BOLD, "Toolchains"),
        style::table(&toolchains.concat()),
        paint(BOLD, "Protections, and what each stops"),
        style::table(&protections)
    ))?;
    for shortfall in run::shortfalls() {
        say(&format!("{} {shortfall}\n", paint(WARN, "Note:")))?;
    }
    Ok(Exit::OK)
}

/// One row, and for a broken toolchain one more for each line of what went wrong.
fn toolchain_rows(compiler: &Compiler, language: &Language) -> Vec<Vec<String>> {
    let toolchain = match compiler.toolchain(language) {
        Ok(toolchain) => toolchain,
        Err(remedy) => return vec![row(&language.id, paint(WARN, "missing"), &remedy)],
    };
    let version =
        toolchain.version.lines().find(|line| !line.contains("warning")).unwrap_or_default();
    match compiler.prove(language, Freshness::Fresh) {
        Ok(()) if language.tiny_program.is_none() => {
            vec![row(
                &language.id,
                paint(GOOD, "found"),
                format!("{version} (not tried: it has no tiny_program)").trim(),
            )]
        }
        Ok(()) => vec![row(&language.id, paint(GOOD, "found"), version)],
        Err(cause) => {
            let lines = cause.lines().map(|line| row("", String::new(), &format!("| {line}")));
            [row(&language.id, paint(BAD, "broken"), version)].into_iter().chain(lines).collect()
        }
    }
}
