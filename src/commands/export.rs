//! `export`: a problem and its suite as a package for another judge.

use anyhow::Result;

use super::cli::ExportArgs;
use super::say;
use crate::cases::given;
use crate::exit::Exit;
use crate::options::PackageFormat;
use crate::run::interrupt;
use crate::task::own_cases;
use crate::{export, parallel, style, text};

pub fn run(args: &ExportArgs) -> Result<Exit> {
    let task = args.programs.load(&args.problem, None)?;
    let jobs = args.jobs.get();
    interrupt::catch()?;
    task.prepare();
    let mut cases = task.suite(args.seed)?;
    // Each folder's cases go in front, so the last is added first.
    for path in args.cases.iter().rev() {
        let given = given::cases(path)?.into_iter();
        let added = parallel::map(jobs, given, |case| own_cases::with_answer(&*task, case))?;
        cases = own_cases::joined(&*task, added, cases, jobs)?;
    }
    let count = export::export(&*task, &cases, args.format, &args.out, jobs)?;
    say(&format!(
        "Wrote {} with {} to {}\n",
        task.about().id,
        text::counted(count, "case"),
        text::name(&args.out)
    ))?;
    let name =
        if export::names_a_zip(&args.out) { args.out.file_stem() } else { args.out.file_name() };
    let name = name.unwrap_or_default().as_encoded_bytes();
    let plain = name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    if matches!(args.format, PackageFormat::Kattis | PackageFormat::KattisLegacy) && !plain {
        style::note("Kattis tools want a package's folder to be named with a-z and 0-9 only");
    }
    Ok(Exit::OK)
}
