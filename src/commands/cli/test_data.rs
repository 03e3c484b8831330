//! The arguments of the commands that make, answer, audit and export test data.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, ValueHint};
use gridjudge_generators::{families, maze};

use super::values::{board_size, range, setting};
use super::{Jobs, ProblemArgs};
use crate::options::PackageFormat;
use crate::task::{BoardSize, Setting};

pub fn gen_help() -> String {
    let line = |(name, attacks): (&str, &str)| format!("  {name:<14} {attacks}\n");
    let of_grids: String = families::listing().map(line).collect();
    let of_mazes: String = maze::families::listing().map(line).collect();
    format!(
        "Families of weighted grids, and what each attacks:\n{of_grids}
Families of mazes:\n{of_mazes}
Examples:
  gridjudge gen boj4485 --out tests/
  gridjudge gen boj22116 --family snake --size 200 --values 1..99 > snake.in
  gridjudge gen boj14442 --family snake --size 20x30 --set k=3 > maze.in"
    )
}

#[derive(Args)]
#[command(group = clap::ArgGroup::new("what").args(["out", "family"]).required(true).multiple(true))]
pub struct GenArgs {
    /// A built-in problem, a problem file, or a folder
    pub problem: OsString,
    /// Write NAME.in, NAME.ans and manifest.json to this folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub out: Option<PathBuf>,
    /// The same seed gives the same bytes
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Replace files that gridjudge did not write
    #[arg(long, requires = "out")]
    pub force: bool,
    /// The extension of answer files; online-judge-tools wants `out`
    #[arg(long, value_name = "EXT", default_value = "ans", value_parser = ["ans", "out"], requires = "out")]
    pub answer_ext: String,
    /// Make one input of this family, on stdout unless --out is given
    #[arg(long, value_name = "F")]
    pub family: Option<String>,
    /// Make that input within the bounds of this subtask
    #[arg(long, value_name = "NAME", requires = "family")]
    pub subtask: Option<String>,
    /// The side; or rows and columns; or layers, rows and columns [default: the largest]
    #[arg(long, value_name = "N|RxC|LxRxC", value_parser = board_size, requires = "family")]
    pub size: Option<BoardSize>,
    /// Give a parameter of a maze this value; repeats [default: the family's choice]
    #[arg(long, value_name = "NAME=N", value_parser = setting, requires = "family")]
    pub set: Vec<Setting>,
    /// The least and the greatest value of a weighted grid [default: the problem's]
    #[arg(long, value_name = "LO..HI", value_parser = range, requires = "family")]
    pub values: Option<(u32, u32)>,
    /// The number of grids or mazes in the file, each turned one further than the last
    #[arg(long, value_name = "K", default_value_t = 1, requires = "family")]
    pub count: usize,
    /// 1 transposes a weighted grid, 2 swaps its ends, 3 does both. Any number picks a variant of a maze
    #[arg(long, value_name = "N", default_value_t = 0, requires = "family")]
    pub turn: usize,
    #[command(flatten)]
    pub jobs: Jobs,
    #[command(flatten)]
    pub programs: ProblemArgs,
}

#[derive(Args)]
pub struct SolveArgs {
    /// A built-in problem, a problem file, or a folder
    pub problem: OsString,
    /// The input; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Draw each grid or maze with its best path
    #[arg(long)]
    pub show: bool,
    #[command(flatten)]
    pub programs: ProblemArgs,
}

#[derive(Args)]
pub struct ValidateArgs {
    /// A built-in problem, a problem file, or a folder
    pub problem: OsString,
    /// Input files, or folders or zips of them
    #[arg(required = true, value_name = "FILE|DIR")]
    pub paths: Vec<PathBuf>,
    /// Hold them to the bounds of this subtask
    #[arg(long, value_name = "NAME")]
    pub subtask: Option<String>,
    #[command(flatten)]
    pub programs: ProblemArgs,
}

#[derive(Args)]
pub struct AuditArgs {
    /// A built-in problem, a problem file, or a folder
    pub problem: OsString,
    /// Audit the cases in this folder, zip or file in place of the suite
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub cases: Option<PathBuf>,
    /// The seed of the suite
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Audit this subtask's own cases, for the mistakes that can show within its bounds
    #[arg(long, value_name = "NAME")]
    pub subtask: Option<String>,
    /// Leave out the slow algorithms, which take most of the time to model
    #[arg(long)]
    pub no_slow: bool,
    #[command(flatten)]
    pub jobs: Jobs,
}

#[derive(Args)]
pub struct ExportArgs {
    /// A built-in problem, a problem file, or a folder
    pub problem: OsString,
    /// The kind of package
    #[arg(long)]
    pub format: PackageFormat,
    /// A new folder; or a new zip file, if the name ends in .zip or the format is zip
    #[arg(long, value_name = "PATH")]
    pub out: PathBuf,
    /// Add the cases in this folder, zip or file to the suite; repeats
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub cases: Vec<PathBuf>,
    /// The seed of the suite
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub jobs: Jobs,
    #[command(flatten)]
    pub programs: ProblemArgs,
}
