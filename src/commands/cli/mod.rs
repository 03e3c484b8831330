//! The command line. Scripts rely on the names of its commands and flags, so none may change.

mod calibrate;
mod check;
mod grade;
mod locate;
mod programs;
mod run;
mod show;
mod stress;
mod test;
mod test_data;
mod values;

use std::ffi::OsString;

use clap::{Parser, Subcommand};

pub use calibrate::CalibrateArgs;
pub use check::CheckArgs;
pub use grade::{ClassArgs, GradeArgs};
pub use programs::{MachineArgs, ProblemArgs, Protocol};
pub use run::{Jobs, RunArgs};
pub use show::ShowArgs;
pub use stress::StressArgs;
pub use test::TestArgs;
pub use test_data::{AuditArgs, ExportArgs, GenArgs, SolveArgs, ValidateArgs};

/// Grades solutions to shortest-path problems on grids and in mazes, and generates their test data.
///
/// PROBLEM is a built-in id or alias (boj4485, 4485) or a path: of a problem file, a folder of cases,
/// a Kattis package or a testcase.ac problem.
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "Examples:
  gridjudge grade boj4485 sol.cpp
  gridjudge stress boj22116 sol.py --for 30s
  gridjudge test solutions/
  gridjudge grade tests/ sol.py
  gridjudge stress sol.cpp --generator gen.py --reference brute.py

Exit status: 0 accepted or done, 1 rejected, 2 bad call or input, 3 the judge failed, 130 interrupted."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the built-in problems, or print one as TOML to start your own from
    #[command(
        after_help = "Examples:\n  gridjudge problems\n  gridjudge problems boj4485 > mine.toml"
    )]
    Problems {
        /// The problem to print
        problem: Option<OsString>,
    },
    /// Describe a problem as a person reads it, with examples
    #[command(after_help = "Examples:\n  gridjudge show boj4485\n  gridjudge show mine.toml")]
    Show(ShowArgs),
    /// Write a problem's suite, or one input of a family
    #[command(after_help = test_data::gen_help())]
    Gen(GenArgs),
    /// Print the answer to an input
    #[command(
        after_help = "Examples:\n  gridjudge solve boj4485 case.in\n  gridjudge gen boj4485 --family snake --size 9 | gridjudge solve boj4485 --show"
    )]
    Solve(SolveArgs),
    /// Check that input files are canonical and within the problem's bounds
    #[command(after_help = "Examples:\n  gridjudge validate boj4485 tests/ extra.in")]
    Validate(ValidateArgs),
    /// Judge an output that already exists, as grade would
    Check(CheckArgs),
    /// Run submissions on a problem's suite, and explain their failures
    #[command(after_help = "Examples:
  gridjudge grade boj4485 sol.cpp
  gridjudge grade boj4485 solutions/ --csv grades.csv --html report.html
  gridjudge grade boj22116 --time-limit 10s -- java Main
  gridjudge grade tests/ sol.py --tolerance 1e-6")]
    Grade(GradeArgs),
    /// Run a submission on fresh inputs until it fails
    #[command(after_help = "Examples:
  gridjudge stress boj4485 sol.cpp --for 30s --save regressions/
  gridjudge stress boj22116 --seed 7 --iterations 500 -- python3 sol.py
  gridjudge stress sol.cpp --generator gen.py --reference brute.py --validator valid.py")]
    Stress(StressArgs),
    /// Grade every solution in a repository, each on its own problem
    #[command(
        after_help = "A solution's problem is taken from its path (boj/4485.cpp, 0778-swim-in-rising-water/) or from a
comment: an address, `BOJ 4485`, or `gridjudge: boj4485`. Accepted results are cached.

Examples:
  gridjudge test
  gridjudge test week3/ --problems problems/ --quiet
  gridjudge test boj/4485.cpp --watch"
    )]
    Test(TestArgs),
    /// Show which known mistakes a set of cases catches
    #[command(
        after_help = "Examples:\n  gridjudge audit boj4485\n  gridjudge audit boj4485 --cases my-tests/"
    )]
    Audit(AuditArgs),
    /// Find each program's slowest input, and a time limit that parts right programs from slow ones
    #[command(after_help = "Examples:
  gridjudge calibrate mine.toml --accept dijkstra.cpp dijkstra.py --reject spfa.cpp
  gridjudge calibrate boj4485 --accept right/ --reject slow/ --for 1m --save hard/")]
    Calibrate(CalibrateArgs),
    /// Write a problem and its suite as a package for another judge
    #[command(
        after_help = "Examples:\n  gridjudge export boj4485 --format kattis --out boj4485\n  gridjudge export mine.toml --format domjudge --cases extra/ --out mine.zip"
    )]
    Export(ExportArgs),
    /// Run a tiny program in each language, and list the protections in force
    #[command(
        after_help = "Examples:\n  gridjudge doctor\n  gridjudge doctor --allow-read ~/tools --env TOOLS_HOME"
    )]
    Doctor(MachineArgs),
    /// Show where compiled programs and accepted results are kept, and how much room they take
    #[command(after_help = "Examples:\n  gridjudge cache\n  gridjudge cache --clean")]
    Cache {
        /// Remove all that no run is using
        #[arg(long)]
        clean: bool,
    },
    /// Print a completion script for a shell
    #[command(
        after_help = "Examples:\n  gridjudge completions bash > ~/.local/share/bash-completion/completions/gridjudge"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Examples:\n  gridjudge man > ~/.local/share/man/man1/gridjudge.1")]
    Man,
}

#[test]
fn the_definition_is_consistent() {
    <Cli as clap::CommandFactory>::command().debug_assert();
}
