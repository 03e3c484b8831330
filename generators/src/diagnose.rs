//! Names the mistake behind wrong answers, by asking the subject what tells the models apart.
//!
//! A wrong diagnosis is worse than none. A model stays a suspect only while it foretells every
//! answer exactly, and a mistake is named only when its models alone are left after enough grids.

use gridjudge_checker::mistakes::{self, Mistake, Model, Outcome};
use gridjudge_checker::{Grid, Problem};

use crate::mutate::mutate;
use crate::rng::Rng;
use crate::subject::costs;
use crate::{Subject, Trial, families, fit, mixed};

/// The fewest wrong answers, and right ones where it has any, that a named model must foretell.
const LEAST_EVIDENCE: usize = 6;
/// How many of each are asked for, effort allowing.
const AMPLE_EVIDENCE: usize = 24;
/// Models are too slow to be run by the hundred on a larger counterexample.
const MOST_CELLS: usize = 40_000;

/// A mistake that explains a subject's answers.
#[non_exhaustive]
pub struct Diagnosis {
    /// The mistake.
    pub mistake: &'static Mistake,
    /// A model of it that answered as the subject did.
    pub model: Model,
    /// The grids on which they were compared.
    pub compared: usize,
    /// How many of those both got wrong.
    pub wrong: usize,
}

struct Suspect {
    mistake: &'static Mistake,
    model: Model,
    /// What the subject prints where this model never reaches the goal.
    unset: Option<i128>,
    /// The largest number that it foretold.
    largest: u64,
}

impl Suspect {
    /// A program that prints one small number whatever it is asked is not searching and failing.
    fn is_plausible(&self) -> bool {
        self.unset.is_none_or(|unset| !(0..9_999).contains(&unset) || self.largest > 0)
    }

    fn foretold(&mut self, grids: &[Grid], trial: &Trial) -> bool {
        let Some(answers) = &trial.answers else { return false };
        let outcomes = self.model.run(grids, &trial.costs);
        outcomes.iter().zip(answers).all(|(outcome, &answer)| match outcome {
            Outcome::Answer { value, .. } => {
                self.largest = self.largest.max(*value);
                answer == (*value).into()
            }
            Outcome::Unset => *self.unset.get_or_insert(answer) == answer,
            _ => false,
        })
    }
}

/// The one mistake that explains why `subject` fails on `failing`, which should be small.
pub fn diagnose(
    problem: &Problem,
    failing: &[Grid],
    subject: &mut dyn Subject,
) -> Option<Diagnosis> {
    if failing.iter().map(|grid| grid.cells().len()).sum::<usize>() > MOST_CELLS {
        return None;
    }
    let trial = subject.run(failing)?;
    let printed = trial.answers.as_ref()?[trial.wrong().next()?];
    let mut suspects = Vec::new();
    for mistake in mistakes::all().take_while(|_| !subject.is_spent()) {
        let models = mistake.suspects(problem, printed).into_iter();
        let all = models.map(|model| Suspect { mistake, model, unset: None, largest: 0 });
        suspects.extend(all.filter_map(|mut one| one.foretold(failing, &trial).then_some(one)));
    }
    let mut inquiry = Inquiry { suspects, wrong: 1, right: 0, could_be_right: false };
    inquiry.question(problem, failing, subject);
    let Inquiry { mut suspects, wrong, right, could_be_right } = inquiry;
    suspects.retain(Suspect::is_plausible);
    let alone = suspects.windows(2).all(|pair| pair[0].mistake.id == pair[1].mistake.id);
    let enough = wrong >= LEAST_EVIDENCE && (right >= LEAST_EVIDENCE || !could_be_right);
    let Suspect { mistake, model, .. } = suspects.into_iter().next().filter(|_| alone && enough)?;
    Some(Diagnosis { mistake, model, compared: wrong + right, wrong })
}

struct Inquiry {
    suspects: Vec<Suspect>,
    wrong: usize,
    right: usize,
    /// Whether the suspects get enough probes right for right answers to count as evidence.
    could_be_right: bool,
}

impl Inquiry {
    /// Puts each probe to the subject that would part the suspects or add to the evidence.
    fn question(
        &mut self,
        problem: &Problem,
        failing: &[Grid],
        subject: &mut dyn Subject,
    ) -> Option<()> {
        let (mut leader, mut passes) = ("", 0);
        let mut batch: Vec<Grid> = Vec::new();
        let shares_files = failing.len() == 1 && problem.layout.max_grids > 1;
        let (mut wrong, mut right) = (0, 0);
        for probe in probes(problem, failing) {
            let costs = costs(&probe, problem.objective).filter(|_| !subject.is_spent())?;
            let foretell = |suspect: &Suspect| -> Vec<Outcome> {
                suspect.model.run(&probe, &costs).into_iter().map(Outcome::without_path).collect()
            };
            let (first, others) = self.suspects.split_first()?;
            let foretold = foretell(first);
            let rivals = others.iter().filter(|other| other.mistake.id != first.mistake.id);
            let parts = rivals.map(foretell).any(|other| other != foretold);
            let passing = foretold.iter().zip(&costs).all(|(outcome, &cost)| outcome.is(cost));
            if std::mem::replace(&mut leader, first.mistake.id) != leader {
                passes = 0;
            }
            passes += usize::from(passing);
            self.could_be_right = passes >= LEAST_EVIDENCE;
            let asked = if passing { &mut right } else { &mut wrong };
            let ample = if shares_files { 4 * AMPLE_EVIDENCE } else { AMPLE_EVIDENCE };
            if !parts && *asked >= ample {
                continue;
            }
            *asked += 1;
            let cells: usize = batch.iter().chain(&probe).map(|grid| grid.cells().len()).sum();
            let full =
                batch.len() >= problem.layout.max_grids.min(64) || cells > problem.layout.max_cells;
            if full {
                self.ask(&std::mem::take(&mut batch), subject)?;
            }
            if shares_files { batch.extend(probe) } else { self.ask(&probe, subject)? }
        }
        if batch.is_empty() { Some(()) } else { self.ask(&batch, subject) }
    }

    fn ask(&mut self, grids: &[Grid], subject: &mut dyn Subject) -> Option<()> {
        let trial = subject.run(grids)?;
        self.suspects.retain_mut(|suspect| suspect.foretold(grids, &trial));
        let wrong = trial.wrong().count();
        (self.wrong, self.right) = (self.wrong + wrong, self.right + grids.len() - wrong);
        Some(())
    }
}

/// Files like `failing`: near copies of it, and fresh grids from tiny to somewhat larger.
fn probes<'a>(problem: &'a Problem, failing: &'a [Grid]) -> impl Iterator<Item = Vec<Grid>> + 'a {
    let bounds = &problem.bounds;
    let side = failing.iter().map(|grid| grid.rows().max(grid.cols())).max().unwrap_or(1);
    let mut rng = Rng::new(0, "probes");
    let probe = move |index: usize| -> Vec<Grid> {
        let Some(&cap) = [6, 12, side + 2, 9, 20, side + side / 2].get(index % 8) else {
            let near = |grid: &Grid| {
                (0..=index % 3).fold(grid.clone(), |g, _| mutate(bounds, g, &mut rng))
            };
            return failing.iter().map(near).collect();
        };
        let shape = mixed::shape(bounds, fit::shape(bounds, cap, cap), &mut rng);
        let values = bounds.values.clone().into_inner();
        failing
            .iter()
            .map(|_| mixed::grid(problem, families::ALL, shape, values, &mut rng))
            .collect()
    };
    let legal = |grids: &Vec<Grid>| {
        grids.iter().map(|grid| grid.cells().len()).sum::<usize>() <= problem.layout.max_cells
    };
    (0..if side > 30 { 200 } else { 1000 }).map(probe).filter(legal)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::defeat;
    use crate::shrink::shrink;
    use crate::stream::Stream;
    use crate::subject::StandIn;
    use crate::testing::{model, problem};

    #[test]
    fn names_what_only_just_shows_on_three_by_three() {
        let problem = problem("sum", "size = [2, 3]\nvalues = [0, 9]");
        for id in ["bidirectional-first-meeting", "past-the-edge", "rows-wrap"] {
            let model = &model(&problem, id);
            let failing = [defeat(&problem, model, (3, 3), 0, 20_000).unwrap()];
            let mut subject = StandIn { model, objective: problem.objective, cells_left: 100_000 };
            let named = diagnose(&problem, &failing, &mut subject).map(|named| named.mistake.id);
            assert_eq!(named, Some(id));
        }
    }

    #[test]
    fn no_model_is_taken_for_another_mistake() {
        let sum = problem("sum", "size = [2, 40]\nvalues = [0, 9]");
        let mut step = problem("max-step", "size = [1, 40]\nvalues = [1, 1000000000]");
        step.layout.max_grids = 1;
        for problem in [sum, step] {
            let (mut tried, mut named) = (0, 0);
            for mistake in mistakes::all() {
                let Some(model) = mistake.suspects(&problem, -1).pop() else { continue };
                let (model, objective) = (&model, problem.objective);
                let mut subject = StandIn { model, objective, cells_left: 3_000_000 };
                let stream = Stream::new(&problem, 0, 12);
                let mut files = (0..300).map(|batch| stream.batch(batch).collect::<Vec<_>>());
                let fails = |grids: &Vec<Grid>| subject.run(grids).is_some_and(|trial| trial.fails);
                let Some(failing) = files.find(fails) else { continue };
                let failing = shrink(&problem, failing, &mut subject);
                tried += 1;
                if let Some(diagnosis) = diagnose(&problem, &failing, &mut subject) {
                    assert_eq!(diagnosis.mistake.id, mistake.id);
                    named += 1;
                }
            }
            assert!(tried >= 20 && named * 10 >= tried * 8, "{named} of {tried}");
        }
    }
}
