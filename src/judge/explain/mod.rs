//! Shrinks a failing input against the real program, and asks which mistake explains it.

mod shapes;
mod witness;

use std::cmp::Ordering;
use std::time::Instant;

use anyhow::Result;
use gridjudge_checker::mistakes::{Model, Outcome, Slip, find_slip};
use gridjudge_checker::{Grid, format, solve_for_display};
use gridjudge_generators::Subject;
use gridjudge_generators::diagnose::diagnose;
use gridjudge_generators::shrink::{shrink, shrink_guided, weight};

use super::{Hearing, Judgement, Verdict};
use crate::cases::Solved;
use crate::report::{Counterexample, Diagnosis, Picture, diff};
use crate::text;
use witness::Witness;

pub struct Explanation {
    pub grids: Vec<Grid>,
    pub counterexample: Counterexample,
    pub diagnosis: Option<Diagnosis>,
    /// An error of ours that cut the work short. The rest holds what was found before it.
    pub error: Option<anyhow::Error>,
}

const MAY_BE_THE_SHAPE: &str = "The problem never has a grid of this shape, and your program also fails easy grids of it. It may be right on the problem's own shapes.";

fn answers(hearing: &Hearing, solved: &Solved, judgement: &Judgement) -> Option<Vec<i128>> {
    let answers = format::read_answers(hearing.problem, &judgement.run.stdout)?;
    let ended_well = matches!(judgement.verdict, Verdict::Accepted | Verdict::WrongAnswer);
    (ended_well && answers.len() == solved.costs.len()).then_some(answers)
}

fn slip(hearing: &Hearing, solved: &Solved, judgement: &Judgement) -> Option<Slip> {
    let by_output = judgement.verdict.blames_output();
    by_output.then(|| find_slip(hearing.problem, &solved.costs, &judgement.run.stdout)).flatten()
}

/// For a WA, a PE or an RE. Out of effort, on an interrupt or after an error, it gives the best so far.
pub fn explain(hearing: &Hearing, grids: Vec<Grid>, judgement: Judgement) -> Result<Explanation> {
    let effort = hearing.args.shrink_effort();
    let mut witness = Witness::new(hearing, Solved::new(hearing.problem, grids)?, judgement);
    let started = Instant::now();
    let left = || effort.saturating_sub(started.elapsed());
    witness.allow(effort);
    let handles_given_shapes = witness.handles_simplest();
    let given = weight(&witness.simplest.grids);
    let problem = &witness.problem_for_shrinking().unwrap_or_else(|| hearing.problem.clone());

    // A rough cut first, since models are compared on small grids. Then the diagnosis, and what is
    // left goes to shrinking again, now with a model to ask in the program's place.
    shrink(problem, witness.allow(left() * 3 / 10), &mut witness);
    let cut_short = witness.is_spent();
    let named = diagnose(problem, &witness.allow(left() * 2 / 3), &mut witness);
    let best = witness.allow(left());
    match &named {
        Some(named) => drop(shrink_guided(problem, best, &named.model, &mut witness)),
        None if cut_short => drop(shrink(problem, best, &mut witness)),
        None => {}
    }
    let finished = !witness.is_spent();
    let repeats = if effort.is_zero() { None } else { witness.repeats() };

    let Witness { simplest: solved, judgement, error, .. } = witness;
    let data = solved.data(problem);
    let answers = answers(hearing, &solved, &judgement);
    let named = named.filter(|named| {
        repeats != Some(false) && foretells(&named.model, &solved, answers.as_deref())
    });
    let diagnosis = match (&named, slip(hearing, &solved, &judgement)) {
        (_, Some(slip)) => Some(Diagnosis {
            mistake: slip.id,
            message: slip.summary,
            hint: slip.hint,
            evidence: None,
        }),
        (Some(named), None) => Some(Diagnosis {
            mistake: named.mistake.id,
            message: named.mistake.summary.to_owned(),
            hint: named.mistake.hint,
            evidence: Some(format!(
                "It answers as this mistake does on {} grids, {} of them wrongly.",
                named.compared, named.wrong
            )),
        }),
        (None, None) => None,
    };
    let picture =
        picture(hearing, &solved, answers.as_deref(), named.as_ref().map(|named| &named.model))?;
    let observation = match handles_given_shapes {
        Some(false) if weight(&solved.grids) == given => Some(MAY_BE_THE_SHAPE.to_owned()),
        _ => picture.printed.and_then(|printed| observation(printed, picture.cost)),
    };
    let stdout = &judgement.run.stdout;
    let counterexample = Counterexample {
        input: String::from_utf8_lossy(&data.input).into_owned(),
        expected: String::from_utf8_lossy(&data.answer).into_owned(),
        actual: String::from_utf8_lossy(&stdout[..stdout.len().min(2 * data.answer.len() + 4096)])
            .into_owned(),
        grids: solved.grids.len(),
        deterministic: repeats,
        shrunk_to_the_end: finished,
        observation,
        diff: if judgement.verdict == Verdict::RuntimeError {
            Vec::new()
        } else {
            diff::diff(&data.answer, stdout, judgement.verdict)
        },
        stderr: text::excerpt(&judgement.run.stderr, 16),
        picture,
    };
    Ok(Explanation { grids: solved.grids, counterexample, diagnosis, error })
}

/// Whether the model also explains the final counterexample, which it may not have been asked about.
fn foretells(model: &Model, solved: &Solved, answers: Option<&[i128]>) -> bool {
    let agrees = |(outcome, &answer): (&Outcome, &i128)| {
        *outcome == Outcome::Unset || u64::try_from(answer).is_ok_and(|a| outcome.is(a))
    };
    answers.is_some_and(|answers| {
        model.run(&solved.grids, &solved.costs).iter().zip(answers).all(agrees)
    })
}

/// Of the first grid with a wrong answer, or else the last.
fn picture(
    hearing: &Hearing,
    solved: &Solved,
    answers: Option<&[i128]>,
    model: Option<&Model>,
) -> Result<Picture> {
    let wrong = |answers: &[i128]| {
        answers.iter().zip(&solved.costs).position(|(&a, &cost)| a != cost.into())
    };
    let index = answers.and_then(wrong).unwrap_or(solved.grids.len() - 1);
    let (grid, objective) = (solved.grids[index].clone(), hearing.problem.objective);
    let taken = match model.map(|model| model.run(&solved.grids, &solved.costs).swap_remove(index))
    {
        Some(Outcome::Answer { path, .. }) => path,
        _ => Vec::new(),
    };
    let best = solve_for_display(&grid, objective)?;
    let printed = answers.map(|answers| answers[index]);
    Ok(Picture {
        taken: if taken == best.path { Vec::new() } else { taken },
        grid,
        objective,
        cost: best.cost,
        best: best.path,
        printed,
    })
}

/// What is certain about a wrong number, whatever the mistake.
fn observation(printed: i128, cost: u64) -> Option<String> {
    match printed.cmp(&cost.into()) {
        Ordering::Less => {
            Some(format!("Your answer {printed} is below the optimum {cost}: no such path exists."))
        }
        Ordering::Greater => Some(format!(
            "Your answer {printed} is above the optimum {cost}: the path shown costs less."
        )),
        Ordering::Equal => None,
    }
}
