//! Writes a package's cases, under the names that its format gives them.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use anyhow::Result;
use gridjudge_generators::suite::Group;

use super::groups::Listed;
use super::kattis_scoring;
use super::package::Package;
use crate::cases::{Data, TestCase};
use crate::options::PackageFormat;
use crate::task::Task;
use crate::task::package::PackageFile;
use crate::task::subtasks::Subtask;
use crate::{parallel, style, text};

/// In bytes. A longer sample is not printed in a statement.
const LONGEST_EXAMPLE: usize = 2000;

/// Returns the cases that were written, which leaves out repeated inputs.
pub fn write(
    task: &dyn Task,
    cases: &[TestCase],
    subtasks: &[Subtask],
    format: PackageFormat,
    package: &mut Package,
    jobs: usize,
) -> Result<Vec<Listed>> {
    let bar = style::progress("generating".to_owned(), cases.len());
    let width = cases.len().to_string().len().max(2);
    // Each input's place in `listed`.
    let mut seen: BTreeMap<String, usize> = BTreeMap::new();
    let mut listed: Vec<Listed> = Vec::new();
    let add = |(case, data): (&TestCase, Data)| {
        bar.inc(1);
        let counts_for = if subtasks.is_empty() { &[][..] } else { &case.subtasks };
        let mut identity = text::sha256(&data.input);
        // In Polygon a test is in one group only.
        if format == PackageFormat::Polygon {
            identity.extend(counts_for.first().cloned());
        }
        let place = *seen.entry(identity).or_insert(listed.len());
        if let Some(earlier) = listed.get_mut(place) {
            earlier.subtasks.extend_from_slice(counts_for);
            return Ok(ControlFlow::Continue(()));
        }
        let is_sample = case.group == Group::Sample;
        let is_short = data.input.len() + data.answer.len() <= LONGEST_EXAMPLE;
        // Numbered, since other judges run cases in the order of their names.
        let name = format!("{:0width$}-{}", place + 1, case.flat_name());
        let entry = Listed {
            name: if has_kattis_layout(format) { kattis_scoring::legal_name(&name) } else { name },
            is_sample,
            example: (is_sample && is_short).then(|| data.clone()),
            own_subtask: counts_for.first().cloned(),
            subtasks: counts_for.to_vec(),
        };
        let [input, answer] = file_names(&entry, place + 1, subtasks, format);
        package.add(&PackageFile::new(input, data.input))?;
        package.add(&PackageFile::new(answer, data.answer))?;
        listed.push(entry);
        Ok(ControlFlow::Continue(()))
    };
    parallel::ordered(jobs, cases.iter(), || (), |(), case, _| Ok((case, task.data(case)?)), add)?;
    Ok(listed)
}

fn has_kattis_layout(format: PackageFormat) -> bool {
    matches!(format, PackageFormat::Kattis | PackageFormat::KattisLegacy | PackageFormat::Domjudge)
}

/// Of the input and the answer of the case that has this `number`, from 1.
fn file_names(
    case: &Listed,
    number: usize,
    subtasks: &[Subtask],
    format: PackageFormat,
) -> [String; 2] {
    let name = &case.name;
    match format {
        PackageFormat::Kattis | PackageFormat::KattisLegacy | PackageFormat::Domjudge => {
            let folder = kattis_scoring::folder(subtasks, case);
            [format!("data/{folder}/{name}.in"), format!("data/{folder}/{name}.ans")]
        }
        PackageFormat::Dmoj => [format!("{name}.in"), format!("{name}.out")],
        PackageFormat::Zip => [format!("{name}.in"), format!("{name}.ans")],
        PackageFormat::Polygon => [format!("tests/{number:02}"), format!("tests/{number:02}.a")],
    }
}
