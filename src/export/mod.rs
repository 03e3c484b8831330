//! Packages for other judges.

mod dmoj;
mod kattis;
mod package;
mod statement;

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::Result;
use gridjudge_generators::suite::Group;

use crate::cases::{Data, TestCase};
use crate::options::PackageFormat;
use crate::task::Task;
use crate::task::package::PackageParts;
use crate::{parallel, style, text};
use package::Package;

/// Writes the package, and returns the number of cases in it. A repeated input is left out.
pub fn export(
    task: &dyn Task,
    cases: &[TestCase],
    format: PackageFormat,
    out: &Path,
    jobs: usize,
) -> Result<usize> {
    let parts = parts(task, format)?;
    let mut package =
        if format == PackageFormat::Zip { Package::zip(out)? } else { Package::folder(out)? };
    let bar = style::progress("generating".to_owned(), cases.len());
    let mut seen = BTreeSet::new();
    let mut listed = Vec::new();
    let add = |(case, data): (&TestCase, Data)| {
        bar.inc(1);
        if seen.insert(text::sha256(&data.input)) {
            // Numbered, since other judges run cases in the order of their names.
            let name = format!("{:02}-{}", seen.len(), case.flat_name());
            let sample = case.group == Group::Sample;
            let (folder, extension) = match format {
                PackageFormat::Kattis | PackageFormat::KattisLegacy => {
                    (if sample { "data/sample/" } else { "data/secret/" }, "ans")
                }
                PackageFormat::Dmoj => ("", "out"),
                PackageFormat::Zip => ("", "ans"),
            };
            package.add(&format!("{folder}{name}.in"), &data.input)?;
            package.add(&format!("{folder}{name}.{extension}"), &data.answer)?;
            listed.push(dmoj::Listed { name, is_sample: sample });
        }
        Ok(ControlFlow::Continue(()))
    };
    parallel::ordered(jobs, cases.iter(), || (), |(), case, _| Ok((case, task.data(case)?)), add)?;
    let files = match (format, parts) {
        (PackageFormat::KattisLegacy, Some(parts)) => kattis::legacy(task.about(), parts),
        (PackageFormat::Kattis, Some(parts)) => kattis::current(task.about(), parts),
        (PackageFormat::Dmoj, Some(parts)) => dmoj::files(parts, &listed),
        _ => Vec::new(),
    };
    for file in files {
        package.add(&file.name, &file.bytes)?;
        if file.is_executable {
            package.make_executable(&file.name)?;
        }
    }
    package.finish(out)?;
    Ok(seen.len())
}

/// What the package holds besides the cases, if anything. It fails before any case is made.
fn parts(task: &dyn Task, format: PackageFormat) -> Result<Option<PackageParts>> {
    match format {
        PackageFormat::Zip => Ok(None),
        PackageFormat::Dmoj => {
            let parts = task.package(&statement::MARKDOWN)?;
            dmoj::check(&parts)?;
            Ok(Some(parts))
        }
        PackageFormat::Kattis | PackageFormat::KattisLegacy => {
            let parts = task.package(&statement::LATEX)?;
            for (files, what) in [
                (&parts.validators, "an input validator"),
                (&parts.accepted, "an accepted submission"),
            ] {
                if files.is_empty() {
                    style::note(&format!(
                        "Kattis tools want {what}, and the problem has none to give"
                    ));
                }
            }
            Ok(Some(parts))
        }
    }
}
