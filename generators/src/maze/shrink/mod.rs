//! Makes a failing maze smaller. Every candidate keeps the problem's bounds and guarantees.

mod cuts;
mod plainer;
#[cfg(test)]
mod tests;

use std::ops::Range;

use gridjudge_checker::maze::mistakes::MazeModel;
use gridjudge_checker::maze::{Amount, Instance, MazeProblem};

use super::probe::uncapped_cost;
use super::small::SmallMazes;
use super::subject::{MazeStandIn, MazeSubject};
use crate::rng::Rng;
use crate::shrink::shrinker::{self, Candidates};
use crate::subject::{Board, FileLimits};

pub use plainer::{MazeWeight, maze_weight};

/// How many failing mazes a model is shrunk from, at most.
const MOST_STARTS: usize = 12;
/// How many mazes are drawn to find those, and how many cells they have in all.
const DRAWS_FOR_A_MODEL: usize = 1500;
const CELLS_FOR_A_MODEL: usize = 200_000;
/// The cells that a model is run on while it is shrunk from one start.
const CELLS_OF_A_SHRINKING: usize = 200_000;
/// How many more fresh mazes a program is run on when nothing else helps.
const MORE_FRESH: usize = 40;

/// The simplest input found on which `subject` fails as it does on `instances`.
pub fn shrink_maze(
    small: &SmallMazes,
    instances: Vec<Instance>,
    subject: &mut dyn MazeSubject,
) -> Vec<Instance> {
    shrinker::simplest(&MazeCandidates { small, tries_fresh: true }, instances, subject)
}

/// As [`shrink_maze`], where `model` is known to answer as `subject` does. The model takes the many
/// questions that the subject would be too slow for, and the subject confirms the result.
pub fn shrink_maze_guided(
    small: &SmallMazes,
    instances: Vec<Instance>,
    model: &MazeModel,
    subject: &mut dyn MazeSubject,
) -> Vec<Instance> {
    let problem = small.problem;
    let stand_in =
        || MazeStandIn { problem, model, crashes: false, cells_left: CELLS_OF_A_SHRINKING };
    let shrunk = |start| {
        let candidates = MazeCandidates { small, tries_fresh: false };
        shrinker::simplest(&candidates, start, &mut stand_in() as &mut dyn MazeSubject)
    };
    // Cuts end where no one line can go, which may be well above the least size. Other starts end
    // elsewhere.
    let mut proposal = shrunk(instances.clone());
    let mut rng = Rng::new(0, "starts of a model");
    let mut starts = 0;
    let mut cells = 0;
    for draw in 0..DRAWS_FOR_A_MODEL {
        if proposal.len() > 1
            || starts == MOST_STARTS
            || cells > CELLS_FOR_A_MODEL
            || subject.is_spent()
        {
            break;
        }
        let best = &proposal[0];
        // By turns: a near copy of the best, a fresh maze of its size, and one a line larger.
        let is_near_copy = draw % 3 == 0;
        let drawn = match is_near_copy {
            true => small.near(best, 2, &mut rng),
            false => small.random(best.longest_side() + draw % 3 - 1, &mut rng),
        };
        let Some(drawn) = drawn.map(|drawn| vec![drawn]) else { continue };
        cells += drawn[0].cell_count();
        if stand_in().run(&drawn).is_some_and(|trial| trial.fails) {
            let other = if is_near_copy {
                cut_once(small, drawn, &mut stand_in()).map_or(proposal.clone(), shrunk)
            } else {
                starts += 1;
                shrunk(drawn)
            };
            if maze_weight(problem, &other) < maze_weight(problem, &proposal) {
                proposal = other;
            }
        }
    }
    shrinker::confirmed(&MazeCandidates { small, tries_fresh: true }, instances, proposal, subject)
}

/// The one instance without one of its lines, if `subject` still fails on that.
fn cut_once(
    small: &SmallMazes,
    mut file: Vec<Instance>,
    subject: &mut dyn MazeSubject,
) -> Option<Vec<Instance>> {
    let candidates = MazeCandidates { small, tries_fresh: false };
    let cut = candidates.cuts(file.pop()?, 1).filter_map(|cut| candidates.fit(cut));
    cut.map(|cut| vec![cut]).find(|file| subject.run(file).is_some_and(|trial| trial.fails))
}

struct MazeCandidates<'a> {
    small: &'a SmallMazes<'a>,
    tries_fresh: bool,
}

impl Candidates for MazeCandidates<'_> {
    type Board = Instance;
    type Weight = MazeWeight;

    fn file_limits(&self) -> FileLimits {
        self.small.problem.into()
    }

    fn weight(&self, instances: &[Instance]) -> MazeWeight {
        maze_weight(self.small.problem, instances)
    }

    fn fit(&self, instance: Instance) -> Option<Instance> {
        self.small.fit(instance)
    }

    fn fresh(&self, than: Instance) -> impl Iterator<Item = impl Iterator<Item = Instance>> {
        let cells = if self.tries_fresh { than.cell_count() } else { 0 };
        self.small.chosen_below(cells).map(|group| group.iter().cloned())
    }

    fn more_fresh(&self, than: Instance) -> impl Iterator<Item = Instance> {
        let count = if self.tries_fresh { MORE_FRESH } else { 0 };
        self.small.just_below(than.cell_count()).take(count)
    }

    fn cuts(&self, instance: Instance, width: usize) -> impl Iterator<Item = Instance> {
        let slack = CapSlack::of(self.small.problem, &instance);
        cuts::cuts(self.small.problem, instance, width).map(move |cut| self.keeping(slack, cut))
    }

    fn plainer_as_a_whole(&self, instance: Instance) -> impl Iterator<Item = Instance> {
        plainer::as_a_whole(self.small.problem, instance)
    }

    fn plainer_in(
        &self,
        instance: Instance,
        cells: Range<usize>,
    ) -> impl Iterator<Item = Instance> {
        let plainer = plainer::in_cells(self.small.problem, &instance, cells);
        let slack = plainer.first().and_then(|_| CapSlack::of(self.small.problem, &instance));
        plainer.into_iter().map(move |plainer| self.keeping(slack, plainer))
    }
}

/// A cap that the input gives, where the cost is within 1 of it. The fault may need just that.
#[derive(Clone, Copy)]
struct CapSlack {
    parameter: usize,
    /// The cap less the cost.
    slack: i64,
}

impl CapSlack {
    fn of(problem: &MazeProblem, instance: &Instance) -> Option<Self> {
        let Some(Amount::Parameter(parameter)) = problem.rules.question.cap else { return None };
        let slack = instance.parameters[parameter] - uncapped_cost(&problem.rules, instance)?;
        (slack.abs() <= 1).then_some(Self { parameter, slack })
    }
}

impl MazeCandidates<'_> {
    /// The candidate with its cap moved as far as its cost has.
    fn keeping(&self, slack: Option<CapSlack>, candidate: Instance) -> Instance {
        let with_cap = |CapSlack { parameter, slack }| {
            let mut legal = self.fit(candidate.clone())?;
            legal.parameters[parameter] = uncapped_cost(&self.small.problem.rules, &legal)? + slack;
            Some(legal)
        };
        slack.and_then(with_cap).unwrap_or(candidate)
    }
}
