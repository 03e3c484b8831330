//! Packages for other judges.

mod kattis;
mod package;
mod programs;
mod statement;

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use anyhow::Result;
use gridjudge_checker::Problem;
use gridjudge_generators::suite::Group;

use crate::cases::{Case, Data};
use crate::cli::{ExportArgs, Format};
use crate::report::style;
use crate::{parallel, text};
use package::Package;

/// Writes the package, and returns the number of cases in it. A repeated input is left out.
pub fn export(problem: &Problem, cases: &[Case], args: &ExportArgs) -> Result<usize> {
    let format = args.format;
    let mut package =
        if format == Format::Zip { Package::zip(&args.out)? } else { Package::folder(&args.out)? };
    let bar = style::progress("generating".to_owned(), cases.len());
    let (mut seen, mut dmoj_cases) = (BTreeSet::new(), String::new());
    let add = |(case, data): (&Case, Data)| {
        bar.inc(1);
        if seen.insert(text::sha256(&data.input)) {
            // Numbered, since other judges run cases in the order of their names.
            let (name, sample) =
                (format!("{:02}-{}", seen.len(), case.name), case.group == Group::Sample);
            let (folder, extension) = match format {
                Format::Kattis | Format::KattisLegacy => {
                    (if sample { "data/sample/" } else { "data/secret/" }, "ans")
                }
                Format::Dmoj => ("", "out"),
                Format::Zip => ("", "ans"),
            };
            package.add(&format!("{folder}{name}.in"), &data.input)?;
            package.add(&format!("{folder}{name}.{extension}"), &data.answer)?;
            dmoj_cases +=
                &format!("- {{in: {name}.in, out: {name}.out, points: {}}}\n", u8::from(!sample));
        }
        Ok(ControlFlow::Continue(()))
    };
    parallel::ordered(
        args.jobs.get(),
        cases.iter(),
        || (),
        |(), case, _| Ok((case, case.data(problem)?)),
        add,
    )?;
    let files = match format {
        Format::KattisLegacy => kattis::legacy(problem),
        Format::Kattis => kattis::current(problem),
        Format::Dmoj => vec![
            ("init.yml", format!("test_cases:\n{dmoj_cases}")),
            ("statement.md", statement::markdown(problem)),
        ],
        Format::Zip => Vec::new(),
    };
    for (name, contents) in files {
        package.add(name, contents.as_bytes())?;
    }
    package.finish(&args.out)?;
    Ok(seen.len())
}
