//! `export`: a problem and its suite as a package for another judge.

use anyhow::Result;

use super::say;
use crate::cli::{ExportArgs, Format};
use crate::exit::Exit;
use crate::{cases, export, interrupt, problems, report, text};

pub fn run(args: &ExportArgs) -> Result<Exit> {
    let problem = problems::load(&args.problem)?.problem;
    interrupt::catch()?;
    let count = export::export(&problem, &cases::of_suite(&problem, args.seed), args)?;
    say(&format!(
        "Wrote {} with {} to {}\n",
        problem.id,
        text::counted(count, "case"),
        text::name(&args.out)
    ))?;
    let name = args.out.file_name().unwrap_or_default().as_encoded_bytes();
    let plain = name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    if matches!(args.format, Format::Kattis | Format::KattisLegacy) && !plain {
        report::note("Kattis tools want a package's folder to be named with a-z and 0-9 only");
    }
    Ok(Exit::OK)
}
