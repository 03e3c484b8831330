//! Names the mistake behind wrong answers to a maze, by asking what tells the models apart.

use std::collections::HashSet;

use gridjudge_checker::maze::format::{SolvedMazes, print_alike, read_answers};
use gridjudge_checker::maze::mistakes::{self, MazeMistake, MazeModel, MazeOutcome};
use gridjudge_checker::maze::{Answer, Instance, MazeProblem};

use super::small::SmallMazes;
use super::subject::{MazeReply, MazeSubject, MazeTrial};
use crate::diagnose::inquiry::{Conclusion, Inquiry, Suspect};
use crate::rng::Rng;
use crate::subject::{Board, cell_count};

/// Models are too slow to be run by the hundred on a larger counterexample.
const MOST_CELLS: usize = 20_000;

/// A model that explains a subject's answers.
#[non_exhaustive]
pub struct MazeDiagnosis<'a> {
    /// The instances on which it was compared with the subject.
    pub compared: usize,
    /// How many of those both got wrong.
    pub wrong: usize,
    suspect: MazeSuspect<'a>,
    is_certain: bool,
}

impl MazeDiagnosis<'_> {
    /// Its mistake, if no other explains the answers too, and they are enough to go by.
    pub fn mistake(&self) -> Option<&'static MazeMistake> {
        self.is_certain.then_some(self.suspect.mistake)
    }

    /// The model, which answered as the subject did.
    pub fn model(&self) -> &MazeModel {
        &self.suspect.model
    }

    /// Whether the model also answers as the subject did in one more trial.
    pub fn explains(&mut self, instances: &[Instance], trial: &MazeTrial) -> bool {
        self.suspect.predicts(instances, trial)
    }
}

/// A model that explains why `subject` fails on `failing`, which should be small.
pub fn diagnose_maze<'a>(
    small: &SmallMazes<'a>,
    failing: &[Instance],
    subject: &mut dyn MazeSubject,
) -> Option<MazeDiagnosis<'a>> {
    let problem = small.problem;
    if cell_count(failing) > MOST_CELLS {
        return None;
    }
    let trial = subject.run(failing)?;
    let printed = match trial.replies.as_ref()?.iter().find(|&reply| *reply != MazeReply::Right)? {
        MazeReply::Wrong(Answer::Cost(cost)) => Some(*cost),
        _ => None,
    };
    let mut suspects = Vec::new();
    for mistake in mistakes::all().take_while(|_| !subject.is_spent()) {
        let models = mistake.suspects(problem, printed).into_iter();
        let all = models.map(|model| MazeSuspect::new(problem, mistake, model));
        suspects.extend(all.filter_map(|mut one| one.predicts(failing, &trial).then_some(one)));
    }
    let prove = |probe: &[Instance]| Some(SolvedMazes::new(problem, probe.to_vec()).ok()?.answers);
    let mut inquiry = Inquiry::new(problem.into(), failing, suspects);
    // A probe that is asked again would be no more evidence.
    let mut seen = HashSet::from([failing.to_vec()]);
    let mut is_new = |file: &Vec<Instance>| {
        cell_count(file) <= problem.input.max_cells && seen.insert(file.clone())
    };
    inquiry.question(probes(small, failing).filter(&mut is_new), prove, subject);
    let scarce = inquiry.scarce_wrong_probes();
    inquiry.question(near_copies(small, &scarce).filter(is_new), prove, subject);
    let Conclusion { suspect, is_certain, compared, wrong } = inquiry.conclude()?;
    Some(MazeDiagnosis { suspect, is_certain, compared, wrong })
}

struct MazeSuspect<'a> {
    problem: &'a MazeProblem,
    mistake: &'static MazeMistake,
    model: MazeModel,
    /// What the subject prints where this model has no answer. Never `Right`.
    unset: Option<MazeReply>,
    /// The first thing that it predicted the subject to print.
    first_printed: Option<MazeReply>,
    /// Whether it has predicted anything else since.
    has_varied: bool,
}

impl<'a> MazeSuspect<'a> {
    fn new(problem: &'a MazeProblem, mistake: &'static MazeMistake, model: MazeModel) -> Self {
        Self { problem, mistake, model, unset: None, first_printed: None, has_varied: false }
    }

    /// Whether the model's `outcome` on one instance is what the subject replied.
    fn gives(
        &mut self,
        instance: &Instance,
        truth: &Answer,
        outcome: &MazeOutcome,
        reply: &MazeReply,
    ) -> bool {
        let problem = self.problem;
        // `Right` does not say what was printed, so here `Wrong` holds the true answer too.
        let printed = match reply {
            MazeReply::Right => MazeReply::Wrong(truth.clone()),
            other => other.clone(),
        };
        let is_printed = |other: &MazeReply| match (other, &printed) {
            (MazeReply::Wrong(a), MazeReply::Wrong(b)) => print_alike(problem, instance, a, b),
            (a, b) => a == b,
        };
        self.has_varied |= !is_printed(self.first_printed.get_or_insert_with(|| printed.clone()));
        match (outcome, reply) {
            (MazeOutcome::Unset, _) => {
                is_printed(self.unset.get_or_insert_with(|| printed.clone()))
            }
            (_, MazeReply::Right) => outcome.is(truth),
            _ if outcome.is(truth) => false,
            (MazeOutcome::Answer { answer, .. }, MazeReply::Wrong(wrong)) => {
                print_alike(problem, instance, answer, wrong)
            }
            (MazeOutcome::Text(text), MazeReply::Wrong(wrong)) => {
                let instances = std::slice::from_ref(instance);
                read_answers(problem, instances, text.as_bytes()).first() == Some(wrong)
            }
            (MazeOutcome::Text(text), MazeReply::Unreadable(unreadable)) => {
                text.as_bytes().trim_ascii() == unreadable.trim_ascii()
            }
            _ => false,
        }
    }
}

impl Suspect for MazeSuspect<'_> {
    type Board = Instance;
    type Trial = MazeTrial;
    type Truth = Answer;
    type Prediction = MazeOutcome;

    /// More than on grids of numbers, since "no path" is easy to predict by chance.
    const LEAST_EVIDENCE: usize = 8;

    fn mistake_id(&self) -> &'static str {
        self.mistake.id
    }

    fn predict(&self, instances: &[Instance], answers: &[Answer]) -> Vec<MazeOutcome> {
        self.model.run(instances, answers).into_iter().map(MazeOutcome::without_path).collect()
    }

    fn is_right(outcome: &MazeOutcome, truth: &Answer) -> bool {
        outcome.is(truth)
    }

    fn predicts(&mut self, instances: &[Instance], trial: &MazeTrial) -> bool {
        let Some(replies) = &trial.replies else { return false };
        let outcomes = self.model.run(instances, &trial.answers);
        (0..instances.len()).all(|index| {
            self.gives(&instances[index], &trial.answers[index], &outcomes[index], &replies[index])
        })
    }

    /// A program that prints one thing whatever it is asked could have any number of mistakes.
    fn is_plausible(&self) -> bool {
        self.has_varied
    }
}

/// Files like `failing`. First come the mazes that show the most mistakes, so that a program with
/// one more does not pass for a suspect. Then near copies, and fresh mazes from tiny to somewhat larger.
fn probes<'a>(
    small: &'a SmallMazes,
    failing: &'a [Instance],
) -> impl Iterator<Item = Vec<Instance>> + 'a {
    let side = failing.iter().map(Board::longest_side).max().unwrap_or(1);
    let mut rng = Rng::new(0, "maze probes");
    let probe = move |index: usize| -> Option<Vec<Instance>> {
        match [5, side + 2, 8, side + side / 2, 12].get(index % 8) {
            Some(&cap) => failing.iter().map(|_| small.random(cap, &mut rng)).collect(),
            None => failing.iter().map(|near| small.near(near, 1 + index % 5, &mut rng)).collect(),
        }
    };
    let chosen = small.dozen_chosen().map(|instance| vec![instance; failing.len()]);
    chosen.chain((0..if side > 30 { 200 } else { 1500 }).filter_map(probe))
}

/// For a mistake that fresh mazes seldom show, and whose counterexample is too small to vary.
fn near_copies<'a>(
    small: &'a SmallMazes,
    files: &'a [Vec<Instance>],
) -> impl Iterator<Item = Vec<Instance>> + 'a {
    let mut rng = Rng::new(0, "near copies");
    let copy = move |file: &Vec<Instance>| -> Option<Vec<Instance>> {
        file.iter().map(|instance| small.near(instance, 2, &mut rng)).collect()
    };
    files.iter().cycle().take(100).filter_map(copy)
}
