//! What is said and kept about a submission's failure.

use anyhow::Result;
use gridjudge_checker::format;
use gridjudge_generators::suite::Group;

use super::explain::explain;
use super::{Hearing, Judgement, Verdict, describe_ending};
use crate::cases::store::Store;
use crate::cases::{Case, Data, Origin};
use crate::report::{Event, Failure, Reporters, SubmissionResult, diff};
use crate::run::Ending;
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

/// The flag to try, where the protection is a likely cause of the failure.
fn sandbox_hint(judgement: &Judgement) -> Option<&'static str> {
    let stderr = String::from_utf8_lossy(&judgement.run.stderr).to_lowercase();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| stderr.contains(phrase));
    if says(&[
        "permission denied",
        "permissiondenied",
        "eacces",
        "accessdenied",
        "error while loading shared",
    ]) {
        Some(
            "It was denied a file. --allow-read PATH lets it read one, and --no-sandbox lifts all protection.",
        )
    } else if says(&[
        "operation not permitted",
        "eperm",
        "addresssanitizer failed",
        "reserveshadowmemoryrange",
    ]) {
        Some(
            "It was denied something that the protection forbids, such as a socket. --no-sandbox lifts that.",
        )
    } else if says(&["environ", "notpresent", "getenv", "unbound variable", "parameter not set"]) {
        Some("It cannot see your environment variables. --env NAME passes one on.")
    } else if stderr.is_empty()
        && judgement.run.stdout.is_empty()
        && matches!(judgement.run.usage.ending, Ending::Exited(_))
    {
        Some(
            "If it opens a file or reads a variable of yours, allow that with --allow-read PATH or --env NAME.",
        )
    } else {
        None
    }
}
