//! What is said and kept about a submission's failure.

use std::path::{Path, PathBuf};

use anyhow::Result;
use gridjudge_checker::{Grid, Problem, format};
use gridjudge_generators::suite::Group;

use super::explain::explain;
use super::hint::sandbox_hint;
use super::{Hearing, Judgement, Verdict, describe_ending, missing_file};
use crate::cases::store::Store;
use crate::cases::{Case, Data, Origin};
use crate::exit::Fault;
use crate::report::{Event, Failure, Reporters, SubmissionResult, diff};
use crate::text;

const SHRINKING_FAILED: Fault =
    Fault("the verdict stands, but the judge itself failed while shrinking the failure");

pub struct Failed<'a> {
    pub case: &'a Case,
    pub data: Data,
    pub judgement: Judgement,
    /// The command that fails in this way again.
    pub reproduce: String,
}

/// Describes the failure in `result`, with its counterexample and diagnosis, and saves it if asked.
/// `result` has the failure even if this returns an error.
pub fn conclude(
    hearing: &Hearing,
    failed: Failed,
    result: &mut SubmissionResult,
    reporters: &mut Reporters,
) -> Result<()> {
    let Failed { case, data, judgement, reproduce } = failed;
    let (verdict, run) = (judgement.verdict, &judgement.run);
    let by_output = verdict.blames_output();
    let ending = describe_ending(&run.usage, hearing.program.limits);
    let mut failure = Failure {
        case: case.name.clone(),
        ending: (!by_output).then(|| format!("The program {ending}.")),
        stresses: case.attacks(),
        diff: if by_output { diff::diff(&data.answer, &run.stdout, verdict) } else { Vec::new() },
        stderr: text::excerpt(&run.stderr, 16),
        sandbox_hint: hearing
            .program
            .launch
            .sandbox
            .as_ref()
            .and_then(|_| sandbox_hint(&judgement)),
        reproduce,
        saved: None,
    };
    result.location = missing_file::locate(hearing, &data, &judgement)?;
    result.notes.extend(missing_file::unwritten(hearing, &judgement));
    let mut grids = format::read(hearing.problem, &data.input)?;
    let mut error = None;
    if by_output || verdict == Verdict::RuntimeError {
        reporters.send(&Event::Explaining)?;
        match explain(hearing, grids.clone(), judgement) {
            Ok(explanation) => {
                grids = explanation.grids;
                result.counterexample = Some(explanation.counterexample);
                result.diagnosis = explanation.diagnosis;
                error = explanation.error;
            }
            Err(failed) => error = Some(failed),
        }
    }
    if result.location.is_some() {
        result.diagnosis = None;
        failure.sandbox_hint = None;
    }
    let folder = hearing.args.save.as_deref();
    let saved = folder.map(|folder| save(hearing.problem, folder, grids, case, &failure.reproduce));
    let saved = saved.transpose().map(|path| failure.saved = path.map(text::name));
    result.failure = Some(failure);
    match error {
        Some(error) => Err(error.context(SHRINKING_FAILED)),
        None => saved,
    }
}

/// Adds the `grids` that `case` was shrunk to, and returns the path of their input file.
fn save(
    problem: &Problem,
    folder: &Path,
    grids: Vec<Grid>,
    case: &Case,
    reproduce: &str,
) -> Result<PathBuf> {
    let hash = text::sha256(format::write(&problem.layout, &grids));
    let name = format!("counterexample-{}", &hash[..10]);
    let kept = Case { name, group: Group::Adversarial, origin: Origin::Grids(grids) };
    let store = Store::open(folder, false)?.begin()?;
    let staged = store.stage(problem, &kept, "ans")?.found_by(reproduce, case.recipe());
    store.commit(problem, vec![staged])?;
    Ok(folder.join(format!("{}.in", kept.name)))
}
