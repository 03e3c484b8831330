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
mod staging;
mod submission;
mod text;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use cli::CheckArgs;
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
        _ if CheckArgs::is_testlib_call(&args) => run_as_testlib(args),
        _ => commands::run(cli::Cli::parse_from(args).command),
    };
    let Exit(status) = outcome.unwrap_or_else(|error| {
        let style = report::style::BAD;
        writeln!(anstream::stderr(), "{style}error:{style:#} {}", report::error_text(&error)).ok();
        Exit::of(&error)
    });
    status.into()
}

/// To a judge that calls a testlib checker, the usual status of a bad call would blame the output.
fn run_as_testlib(args: Vec<OsString>) -> anyhow::Result<Exit> {
    match cli::Cli::try_parse_from(args.into_iter().map(CheckArgs::respell)) {
        Ok(cli) => commands::run(cli.command),
        Err(error) if error.use_stderr() => {
            write!(anstream::stderr(), "FAIL {error}").ok();
            Ok(Exit::JUDGE_FAILED)
        }
        Err(help) => help.exit(),
    }
}
