//! The arguments of `check`, which other judges call in their own ways.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::Compare;

#[derive(Args)]
#[command(after_help = "Examples:
  gridjudge check boj4485 case.in my.out
  gridjudge check boj4485 --protocol testlib case.in my.out case.ans
  gridjudge check boj4485 --protocol kattis case.in case.ans feedback/ < my.out")]
pub struct CheckArgs {
    /// A built-in problem or a problem file
    pub problem: OsString,
    /// The input
    pub input: PathBuf,
    /// The output to judge; - is standard input. With --protocol kattis, the answer
    pub output: PathBuf,
    /// An answer, which the reference must agree with. With --protocol kattis, the feedback folder
    pub answer: Option<PathBuf>,
    /// Further arguments that a Kattis judge passes, which are ignored
    #[arg(hide = true, requires = "protocol")]
    pub ignored: Vec<OsString>,
    /// How much whitespace may differ
    #[arg(long, value_name = "MODE", default_value = "lines")]
    pub compare: Compare,
    /// Use this tool's arguments and exit statuses
    #[arg(long)]
    pub protocol: Option<Protocol>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Protocol {
    /// INPUT OUTPUT ANSWER; exits 0 accepted, 1 wrong, 2 presentation, 3 failure
    Testlib,
    /// INPUT ANSWER FEEDBACK_DIR, the output on stdin; exits 42 accepted, 43 wrong
    Kattis,
}
