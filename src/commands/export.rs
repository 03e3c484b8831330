//! `export`: a problem and its suite as a package for another judge.

use anyhow::Result;

use super::cli::ExportArgs;
use super::say;
use crate::exit::Exit;
use crate::options::PackageFormat;
use crate::run::interrupt;
use crate::{export, style, text};

pub fn run(args: &ExportArgs) -> Result<Exit> {
    let task = args.programs.load(&args.problem, None)?;
    interrupt::catch()?;
    task.prepare();
    let count =
        export::export(&*task, &task.suite(args.seed)?, args.format, &args.out, args.jobs.get())?;
    say(&format!(
        "Wrote {} with {} to {}\n",
        task.about().id,
        text::counted(count, "case"),
        text::name(&args.out)
    ))?;
    let name = args.out.file_name().unwrap_or_default().as_encoded_bytes();
    let plain = name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    if matches!(args.format, PackageFormat::Kattis | PackageFormat::KattisLegacy) && !plain {
        style::note("Kattis tools want a package's folder to be named with a-z and 0-9 only");
    }
    Ok(Exit::OK)
}
