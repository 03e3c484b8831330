//! Packages for other judges.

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
use crate::task::package::PackageFile;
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
    let mut package =
        if format == PackageFormat::Zip { Package::zip(out)? } else { Package::folder(out)? };
    let bar = style::progress("generating".to_owned(), cases.len());
    let mut seen = BTreeSet::new();
    let mut dmoj_cases = String::new();
    let add = |(case, data): (&TestCase, Data)| {
        bar.inc(1);
        if seen.insert(text::sha256(&data.input)) {
            // Numbered, since other judges run cases in the order of their names.
            let name = format!("{:02}-{}", seen.len(), case.name);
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
            dmoj_cases +=
                &format!("- {{in: {name}.in, out: {name}.out, points: {}}}\n", u8::from(!sample));
        }
        Ok(ControlFlow::Continue(()))
    };
    parallel::ordered(jobs, cases.iter(), || (), |(), case, _| Ok((case, task.data(case)?)), add)?;
    let files = match format {
        PackageFormat::KattisLegacy => {
            kattis::legacy(task.about(), task.package(&statement::LATEX)?)
        }
        PackageFormat::Kattis => kattis::current(task.about(), task.package(&statement::LATEX)?),
        PackageFormat::Dmoj => vec![
            PackageFile::new("init.yml", format!("test_cases:\n{dmoj_cases}")),
            PackageFile::new(
                "statement.md",
                statement::markdown(&task.package(&statement::MARKDOWN)?),
            ),
        ],
        PackageFormat::Zip => Vec::new(),
    };
    for file in files {
        package.add(&file.name, &file.bytes)?;
    }
    package.finish(out)?;
    Ok(seen.len())
}
