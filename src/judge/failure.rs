//! What is said and kept about a submission's failure.

use anyhow::Result;
use gridjudge_checker::format;
use gridjudge_generators::suite::Group;

use super::explain::explain;
use super::hint::sandbox_hint;
use super::{Hearing, Judgement, Verdict, describe_ending};
use crate::cases::store::Store;
use crate::cases::{Case, Data, Origin};
use crate::report::{Event, Failure, Reporters, SubmissionResult, diff};
use crate::text;

pub struct Failed<'a> {
    pub case: &'a Case,
    pub data: Data,
    pub judgement: Judgement,
    /// The command that fails in this way again.
    pub reproduce: String,
}

/// Describes the failure in `result`, with its counterexample and diagnosis, and saves it if asked.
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
    let mut grids = format::read(hearing.problem, &data.input)?;
    if by_output || verdict == Verdict::RuntimeError {
        reporters.send(&Event::Explaining)?;
        let explanation = explain(hearing, grids, judgement)?;
        grids = explanation.grids;
        (result.counterexample, result.diagnosis) =
            (Some(explanation.counterexample), explanation.diagnosis);
    }
    let mut saved = Ok(());
    if let Some(folder) = &hearing.args.save {
        let name = format!(
            "counterexample-{}",
            &text::sha256(format::write(&hearing.problem.layout, &grids))[..10]
        );
        let kept = Case { name, group: Group::Adversarial, origin: Origin::Grids(grids) };
        saved = Store::open(folder, false).and_then(|store| {
            let staged = store
                .stage(hearing.problem, &kept, "ans")?
                .found_by(&failure.reproduce, case.recipe());
            store.commit(hearing.problem, vec![staged])
        });
        failure.saved = saved.is_ok().then(|| text::name(folder.join(format!("{}.in", kept.name))));
    }
    result.failure = Some(failure);
    saved
}
