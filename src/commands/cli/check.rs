//! The arguments of `check`, which other judges call in their own ways.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Args;
use clap::builder::NonEmptyStringValueParser;

use super::{ProblemArgs, Protocol};
use crate::options::Compare;

#[derive(Args)]
#[command(after_help = "Examples:
  gridjudge check boj4485 case.in my.out
  gridjudge check boj4485 --protocol testlib case.in my.out case.ans report.xml -appes
  gridjudge check boj4485 --protocol kattis case.in case.ans feedback/ < my.out")]
pub struct CheckArgs {
    /// A built-in problem, a problem file, or a folder
    pub problem: OsString,
    /// The input
    pub input: PathBuf,
    /// The output to judge; - is standard input. With --protocol kattis, the answer
    pub output: PathBuf,
    /// An answer, which the reference must agree with. With --protocol kattis, the feedback folder
    pub answer: Option<PathBuf>,
    /// With --protocol testlib, a file for the report, and then -appes to have it in XML.
    /// With --protocol kattis, further arguments are ignored
    #[arg(value_name = "REPORT", requires = "protocol")]
    pub further: Vec<OsString>,
    /// How much whitespace may differ [default: lines, unless the problem says]
    #[arg(long, value_name = "MODE", conflicts_with_all = ["tolerance", "checker"])]
    pub compare: Option<Compare>,
    /// Use this tool's arguments and exit statuses
    #[arg(long)]
    pub protocol: Option<Protocol>,
    /// With --protocol testlib: accepted, and changes nothing
    #[arg(long, value_name = "NAME", overrides_with = "testset", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    pub testset: Option<String>,
    /// With --protocol testlib: accepted, and changes nothing
    #[arg(long, value_name = "NAME", overrides_with = "group", allow_hyphen_values = true)]
    pub group: Option<OsString>,
    /// testlib's `-appes`, as [`CheckArgs::respell`] writes it.
    #[arg(long, hide = true)]
    pub appes: bool,
    #[command(flatten)]
    pub programs: ProblemArgs,
}

impl CheckArgs {
    /// Whether a whole command line, even a broken one, asks for testlib's exit statuses.
    pub fn is_testlib_call(words: &[OsString]) -> bool {
        words.get(1).is_some_and(|command| command == "check")
            && (words.iter().any(|word| word == "--protocol=testlib")
                || words.windows(2).any(|pair| pair == ["--protocol", "testlib"]))
    }

    /// Writes testlib's `-appes` with two dashes, since with one it would read as five flags.
    pub fn respell(word: OsString) -> OsString {
        if word == "-appes" || word == "-APPES" { "--appes".into() } else { word }
    }
}
