//! `doctor`: the toolchains found, and the protections in force.

use std::path::Path;

use anyhow::Result;

use super::say;
use crate::exit::Exit;
use crate::report::style::{self, BOLD, GOOD, WARN, paint};
use crate::submission::cache;
use crate::submission::language::{Language, Languages};
use crate::submission::toolchain::Toolchain;
use crate::{parallel, run, text};

pub fn run(languages: Option<&Path>) -> Result<Exit> {
    let languages = Languages::load(languages)?;
    let row = |name: &str, state: String, detail: &str| {
        vec![format!("  {}", text::escape(name)), state, text::escape(detail)]
    };
    let toolchain = |language: &Language| {
        Ok(match Toolchain::find(language) {
            Ok(found) => row(
                &language.id,
                paint(GOOD, "found"),
                found.version.lines().find(|line| !line.contains("warning")).unwrap_or_default(),
            ),
            Err(remedy) => row(&language.id, paint(WARN, "missing"), &remedy),
        })
    };
    let toolchains = parallel::map(parallel::cores(), languages.all().iter(), toolchain)?;
    let protection = |one: run::Protection| match one.needs {
        None => row(one.name, paint(GOOD, "in force"), one.stops),
        Some(needs) => row(one.name, paint(WARN, "missing"), &format!("needs {needs}")),
    };
    let mut protections: Vec<_> = run::protections().into_iter().map(protection).collect();
    protections.push(row("environment", paint(GOOD, "in force"), "seeing your variables"));
    let cache = cache::location().map_or("a temporary folder".to_owned(), text::name);
    say(&format!(
        "{}\n{}\n{}\n{}\nCompiled programs are kept in {cache}\n",
        paint(BOLD, "Toolchains"),
        style::table(&toolchains),
        paint(BOLD, "Protections, and what each stops"),
        style::table(&protections)
    ))?;
    Ok(Exit::OK)
}
