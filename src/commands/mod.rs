//! One file for each command, and `session` and `reproduce` for what `grade` and `stress` share.

mod audit;
mod cache;
mod check;
mod doctor;
mod export;
mod generate;
mod grade;
mod install;
mod problems;
mod reproduce;
mod session;
mod solve;
mod stress;
mod validate;

use std::io::Write;

use anyhow::Result;

use crate::cli::Command;
use crate::exit::Exit;
use crate::report::unless_closed;

pub fn run(command: Command) -> Result<Exit> {
    match command {
        Command::Problems { problem } => problems::run(problem.as_deref()),
        Command::Gen(args) => generate::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Validate(args) => validate::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Grade(args) => grade::run(&args),
        Command::Stress(args) => stress::run(&args),
        Command::Audit(args) => audit::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Doctor(args) => doctor::run(&args),
        Command::Cache { clean } => cache::run(clean),
        Command::Completions { shell } => install::completions(shell),
        Command::Man => install::man(),
    }
}

/// Prints styled text.
fn say(text: &str) -> Result<()> {
    unless_closed(anstream::stdout().write_all(text.as_bytes()))
}

/// Prints bytes as they are.
fn emit(bytes: &[u8]) -> Result<Exit> {
    let mut stdout = std::io::stdout();
    unless_closed(stdout.write_all(bytes).and_then(|()| stdout.flush()))?;
    Ok(Exit::OK)
}
