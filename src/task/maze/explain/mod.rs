//! Shrinks failing mazes against the real program, and asks which mistake explains them.

mod observation;
mod subject;

use anyhow::Result;
use gridjudge_checker::maze::find_maze_slip;
use gridjudge_checker::maze::format::{SolvedMazes, WrongAnswer};
use gridjudge_checker::maze::mistakes::MazeOutcome;
use gridjudge_generators::maze::{
    MazeDiagnosis, MazeSubject, SmallMazes, diagnose_maze, shrink_maze, shrink_maze_guided,
};

use super::Maze;
use super::picture::MazePicture;
use crate::cases::Data;
use crate::task::steps::{
    DIAGNOSIS_SHARE, EARLY_DIAGNOSIS_SHARE, ROUGH_CUT_SHARE, is_diagnosed_early,
};
use crate::task::{Judged, NamedMistake, Shrunk, Trials};
use subject::{MazeRun, MazeSubmission};

/// Out of effort, on an interrupt or after an error, it gives the best so far.
pub fn shrink_and_diagnose(maze: &Maze, failure: Judged, trials: &mut Trials) -> Result<Shrunk> {
    let problem = &maze.problem;
    let solved = SolvedMazes::read(problem, &failure.data.input)?;
    let mut subject = MazeSubmission::new(maze, MazeRun::new(problem, solved, failure)?, trials);
    let small = &SmallMazes::new(problem);

    let given_cells = subject.simplest.solved.instances[0].cells.len();
    let mut diagnosis = None;
    if is_diagnosed_early(problem.input.max_cases, given_cells) {
        diagnosis = diagnose(small, EARLY_DIAGNOSIS_SHARE, &mut subject)
            .filter(|diagnosis| diagnosis.mistake().is_some());
    }
    let mut cut_short = false;
    if diagnosis.is_none() {
        shrink_maze(small, subject.allow(ROUGH_CUT_SHARE), &mut subject);
        cut_short = subject.is_spent();
        diagnosis = diagnose(small, DIAGNOSIS_SHARE, &mut subject);
    }
    let best = subject.allow(1.0);
    // A model that cannot be named is a guide all the same, but may not lead to the end.
    let guided = match &diagnosis {
        Some(diagnosis) => shrink_maze_guided(small, best, diagnosis.model(), &mut subject),
        None => best,
    };
    if cut_short && diagnosis.as_ref().and_then(MazeDiagnosis::mistake).is_none() {
        shrink_maze(small, guided, &mut subject);
    }
    let is_finished = !subject.is_spent();
    let MazeSubmission { trials, simplest, .. } = subject;
    let repeats = trials.repeats(&simplest.judged);

    // The model may never have been asked about the final counterexample.
    let instances = &simplest.solved.instances;
    let is_named =
        |diagnosis: &MazeDiagnosis| diagnosis.mistake().is_some() && repeats != Some(false);
    let diagnosis = diagnosis.filter(is_named).and_then(|mut diagnosis| {
        diagnosis.explains(instances, &simplest.trial(true)).then_some(diagnosis)
    });
    let picture = picture(maze, &simplest, diagnosis.as_ref())?;
    let size = match &instances[..] {
        [instance] => instance.extent.to_string(),
        instances => format!("{} mazes", instances.len()),
    };
    Ok(Shrunk {
        units: instances.len(),
        size,
        is_finished,
        repeats,
        observation: observation::certain(problem, &simplest),
        mistake: diagnosis.and_then(named_mistake).or(simplest.slip.map(NamedMistake::from)),
        note: None,
        picture: Some(Box::new(picture)),
        simplest: simplest.judged,
    })
}

/// Within this `share` of the effort that is left.
fn diagnose<'a>(
    small: &SmallMazes<'a>,
    share: f64,
    subject: &mut MazeSubmission,
) -> Option<MazeDiagnosis<'a>> {
    // A slip explains the failure, unless nothing was printed: that may be a search that fails.
    let has_printed = !subject.simplest.judged.judgement.run.stdout.trim_ascii().is_empty();
    match subject.simplest.slip {
        Some(_) if has_printed => None,
        _ => diagnose_maze(small, &subject.allow(share), subject),
    }
}

/// The slip of format that a rejected output shows by itself, if any.
pub fn slip(maze: &Maze, data: &Data, output: &[u8]) -> Option<NamedMistake> {
    let solved = SolvedMazes::read(&maze.problem, &data.input).ok()?;
    find_maze_slip(&maze.problem, &solved, output).map(NamedMistake::from)
}

fn named_mistake(diagnosis: MazeDiagnosis) -> Option<NamedMistake> {
    let mistake = diagnosis.mistake()?;
    let MazeDiagnosis { compared, wrong, .. } = diagnosis;
    let evidence =
        format!("It answers as this mistake does on {compared} mazes, {wrong} of them wrongly.");
    Some(NamedMistake::by_answers(mistake.id, mistake.summary, mistake.hint, evidence))
}

/// Of the first maze with a wrong answer, or else the last. Beside the best path it has the one that
/// the program printed, or else the one that the diagnosed model takes.
fn picture(maze: &Maze, run: &MazeRun, diagnosis: Option<&MazeDiagnosis>) -> Result<MazePicture> {
    let SolvedMazes { instances, answers, .. } = &run.solved;
    let case = run.wrong.as_ref().map_or(instances.len() - 1, |wrong| wrong.case);
    let picture = MazePicture::new(&maze.problem, &instances[case])?;
    let predicted = diagnosis.map(|found| found.model().run(instances, answers).swap_remove(case));
    Ok(match (&run.wrong, predicted) {
        (Some(WrongAnswer { cell: Some(cell), .. }), _) => picture.with_focus(*cell)?,
        (Some(WrongAnswer { path, step, .. }), _) if !path.is_empty() => {
            picture.with_taken(path.clone(), *step)
        }
        (_, Some(MazeOutcome::Answer { path, .. })) => picture.with_inferred(path),
        _ => picture,
    })
}
