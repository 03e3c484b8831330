//! Shrinks failing grids against the real program, and asks which mistake explains them.

mod shapes;
mod subject;

use std::cmp::Ordering;

use anyhow::Result;
use gridjudge_checker::mistakes::Outcome;
use gridjudge_checker::{Problem, format};
use gridjudge_generators::Subject;
use gridjudge_generators::diagnose::{Diagnosis, diagnose};
use gridjudge_generators::shrink::{shrink, shrink_guided, weight};

use super::{GridPicture, Solved};
use crate::task::steps::{
    DIAGNOSIS_SHARE, EARLY_DIAGNOSIS_SHARE, ROUGH_CUT_SHARE, is_diagnosed_early,
};
use crate::task::{Judged, NamedMistake, Shrunk, Trials};
use subject::{Observation, ProgramSubject};

const MAY_BE_THE_SHAPE: &str = "The problem never has a grid of this shape, and your program also fails easy grids of it. It may be right on the problem's own shapes.";

/// Out of effort, on an interrupt or after an error, it gives the best so far.
pub fn shrink_and_diagnose(
    problem: &Problem,
    failure: Judged,
    trials: &mut Trials,
) -> Result<Shrunk> {
    let solved = Solved::new(problem, format::read(problem, &failure.data.input)?)?;
    let given_weight = weight(&solved.grids);
    let (given_cells, _) = given_weight;
    let mut subject =
        ProgramSubject::new(problem, Observation::new(problem, solved, failure), trials);
    let handles_given_shapes = subject.handles_simplest();
    if handles_given_shapes == Some(true) {
        subject.remember_failure();
    }
    let bounded = &subject.problem_for_shrinking().unwrap_or_else(|| problem.clone());

    let mut diagnosis = None;
    if is_diagnosed_early(problem.layout.max_grids, given_cells) {
        diagnosis = diagnose(bounded, &subject.allow(EARLY_DIAGNOSIS_SHARE), &mut subject);
    }
    let mut cut_short = false;
    if diagnosis.is_none() {
        shrink(bounded, subject.allow(ROUGH_CUT_SHARE), &mut subject);
        cut_short = subject.is_spent();
        diagnosis = diagnose(bounded, &subject.allow(DIAGNOSIS_SHARE), &mut subject);
    }
    let best = subject.allow(1.0);
    match &diagnosis {
        Some(diagnosis) => drop(shrink_guided(bounded, best, &diagnosis.model, &mut subject)),
        None if cut_short => drop(shrink(bounded, best, &mut subject)),
        None => {}
    }
    let is_finished = !subject.is_spent();
    let ProgramSubject { trials, simplest, .. } = subject;
    let repeats = trials.repeats(&simplest.judged);

    // The model may never have been asked about the final counterexample.
    let Observation { solved, judged, answers, slip } = simplest;
    let predicted =
        diagnosis.as_ref().map(|diagnosis| diagnosis.model.run(&solved.grids, &solved.costs));
    let predicted =
        predicted.filter(|outcomes| repeats != Some(false) && agree(outcomes, answers.as_deref()));
    let diagnosis = diagnosis.filter(|_| predicted.is_some());
    let picture = picture(problem, &solved, answers.as_deref(), predicted)?;
    let observation = match handles_given_shapes {
        Some(false) if weight(&solved.grids) == given_weight => Some(MAY_BE_THE_SHAPE.to_owned()),
        _ => picture.printed.and_then(|printed| observation(printed, picture.cost)),
    };
    Ok(Shrunk {
        simplest: judged,
        units: solved.grids.len(),
        size: match &solved.grids[..] {
            [grid] => format!("{} x {}", grid.rows(), grid.cols()),
            grids => format!("{} grids", grids.len()),
        },
        is_finished,
        repeats,
        mistake: slip.map(NamedMistake::from).or(diagnosis.map(named_mistake)),
        observation,
        note: None,
        picture: Some(Box::new(picture)),
    })
}

fn named_mistake(diagnosis: Diagnosis) -> NamedMistake {
    let Diagnosis { mistake, compared, wrong, .. } = diagnosis;
    let evidence =
        format!("It answers as this mistake does on {compared} grids, {wrong} of them wrongly.");
    NamedMistake::by_answers(mistake.id, mistake.summary, mistake.hint, evidence)
}

fn agree(predicted: &[Outcome], answers: Option<&[i128]>) -> bool {
    let agrees = |(outcome, &answer): (&Outcome, &i128)| {
        *outcome == Outcome::Unset || u64::try_from(answer).is_ok_and(|answer| outcome.is(answer))
    };
    answers.is_some_and(|answers| predicted.iter().zip(answers).all(agrees))
}

/// Of the first grid with a wrong answer, or else the last.
fn picture(
    problem: &Problem,
    solved: &Solved,
    answers: Option<&[i128]>,
    predicted: Option<Vec<Outcome>>,
) -> Result<GridPicture> {
    let first_wrong = |answers: &[i128]| {
        answers.iter().zip(&solved.costs).position(|(&answer, &cost)| answer != cost.into())
    };
    let index = answers.and_then(first_wrong).unwrap_or(solved.grids.len() - 1);
    let mut picture = GridPicture::new(solved.grids[index].clone(), problem.objective)?;
    picture.printed = answers.map(|answers| answers[index]);
    if let Some(Outcome::Answer { path, .. }) =
        predicted.map(|mut outcomes| outcomes.swap_remove(index))
        && path != picture.best
    {
        picture.taken = path;
    }
    Ok(picture)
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
