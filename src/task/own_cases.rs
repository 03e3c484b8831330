//! A setter's own cases, which join the suite: those in the problem file, and those of a folder.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail};
use gridjudge_checker::problem::OwnCase;
use gridjudge_generators::suite::Group;

use super::{Task, subtasks};
use crate::cases::data_file::DataFile;
use crate::cases::{Origin, TestCase};

/// Reads and answers the cases of a problem file. Fails on one that is not legal, or whose given
/// answer is wrong.
pub fn answered(task: &dyn Task, own: &[OwnCase]) -> Result<Vec<TestCase>> {
    let answer = |own: &OwnCase| {
        let file = |key: &str, text: &str| DataFile::Piped {
            label: format!("the `{key}` of {}", own.name),
            bytes: text.as_bytes().into(),
        };
        let origin = Origin::Files {
            input: file("input", &own.input),
            answer: own.output.as_ref().map(|output| file("output", output)),
        };
        let group = if own.is_example { Group::Sample } else { Group::Custom };
        let case = TestCase::new(own.name.clone(), group, origin);
        with_answer(task, case).with_context(|| format!("line {}", own.line))
    };
    own.iter().map(answer).collect()
}

/// The case, read and answered. Fails on an input that the problem's own judge would never give.
pub fn with_answer(task: &dyn Task, case: TestCase) -> Result<TestCase> {
    let data = task.data(&case)?;
    match (task.objection(&data.input)?, &case.origin) {
        (None, _) => Ok(TestCase { origin: Origin::Ready(data), ..case }),
        (Some(objection), Origin::Files { input, .. }) => bail!("{}: {objection}", input.label()),
        (Some(objection), _) => bail!("{}: {objection}", case.name),
    }
}

/// `suite` with the cases of the problem file. Its examples, if it has any, are the only samples.
pub(super) fn with_those_of_file(
    task: &dyn Task,
    own: &[OwnCase],
    mut suite: Vec<TestCase>,
) -> Result<Vec<TestCase>> {
    if own.is_empty() {
        return Ok(suite);
    }
    if own.iter().any(|case| case.is_example) {
        let samples = suite.iter_mut().filter(|case| case.group == Group::Sample);
        samples.for_each(|case| case.group = Group::Random);
    }
    joined(task, answered(task, own)?, suite, 1)
}

/// The samples of both, then the rest of `own`, and then the rest of `suite`.
pub fn joined(
    task: &dyn Task,
    mut own: Vec<TestCase>,
    suite: Vec<TestCase>,
    jobs: usize,
) -> Result<Vec<TestCase>> {
    subtasks::place(task, &mut own, jobs)?;
    let mut taken: BTreeSet<String> = suite.iter().map(TestCase::flat_name).collect();
    for case in &mut own {
        subtasks::take_free_name(case, &mut taken);
    }
    own.extend(suite);
    own.sort_by_key(|case| case.group != Group::Sample);
    Ok(own)
}
