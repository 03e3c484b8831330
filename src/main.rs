//! gridjudge grades solutions to grid shortest-path problems, and generates their test data.
//!
//! Data flows one way: a problem and a recipe make a case, the judge runs a submission on it, and
//! the reporters consume the events. docs/design.md has the map.

mod audit;
mod cases;
mod cli;
mod commands;
mod exit;
mod export;
mod files;
mod interrupt;
mod judge;
mod parallel;
mod problems;
mod report;
mod run;
mod submission;
mod text;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use exit::Exit;

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args_os().collect();
    let outcome = match &args[..] {
        [_, first, scratch] if first == run::HELPER_ARGUMENT => {
            return if run::serve(scratch.as_ref()).is_ok() {
                ExitCode::SUCCESS
            } else {
                ExitCode::FAILURE
            };
        }
        _ => commands::run(cli::Cli::parse_from(args).command),
    };
    let Exit(status) = outcome.unwrap_or_else(|error| {
        let style = report::style::BAD;
        writeln!(anstream::stderr(), "{style}error:{style:#} {}", report::error_text(&error)).ok();
        Exit::of(&error)
    });
    status.into()
}
