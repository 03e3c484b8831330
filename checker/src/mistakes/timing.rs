//! The slow mistakes, with the models whose steps a real program's times are compared with.
//!
//! An audit needs one hard-to-catch model of each mistake. A comparison needs one for each way in
//! which it is commonly written, and also the mistakes that no suite has to aim at.

use super::facts::Facts;
use super::programs::duplicates::queue_ties;
use super::programs::frontier::{Order, Ties};
use super::programs::neighbour_orders;
use super::programs::search::{Marking, PathSearch, StopRule};
use super::programs::sweeps::{Sweep, sweep};
use super::programs::walks::{Entering, depth_first};
use super::{Model, catalogue};
use crate::{Objective, Problem};

/// A slow mistake, with a model for each choice that its author might have made.
#[non_exhaustive]
pub struct SlowSuspect<M> {
    /// The name that reports use.
    pub id: &'static str,
    /// What a solution with this mistake does, from the verb on.
    pub summary: &'static str,
    /// How to put it right.
    pub hint: &'static str,
    /// They count their steps.
    pub models: Vec<M>,
}

/// Each slow mistake that a solution to `problem` can make, even if it is usually fast enough.
pub fn suspects(problem: &Problem) -> Vec<SlowSuspect<Model>> {
    let facts = Facts { trusts_estimates: false, ..Facts::of(problem) };
    let objective = problem.objective;
    let listed = catalogue::SLOW.iter().filter_map(|mistake| {
        let usual = (mistake.models)(&facts).ok()?;
        let models = variants(mistake.id, objective).unwrap_or(usual);
        Some(SlowSuspect { id: mistake.id, summary: mistake.summary, hint: mistake.hint, models })
    });
    let on_ties = SlowSuspect {
        id: "relax-on-ties",
        summary: "Queues a cell again when its cost is merely equalled, so that equal entries \
                  multiply, and circle for ever where steps are free.",
        hint: "Push a cell only if the new cost is strictly smaller: < and not <=.",
        models: Vec::from(STOP_RULES.map(|stop| {
            Model::counting_steps(move |grid, counter| queue_ties(grid, objective, stop, counter))
        })),
    };
    listed.chain([on_ties]).collect()
}

const STOP_RULES: [StopRule; 2] = [StopRule::QueueEmpty, StopRule::GoalPopped];

/// The models of a mistake whose steps depend on more choices than the catalogue makes.
fn variants(id: &str, objective: Objective) -> Option<Vec<Model>> {
    let right = PathSearch::new(objective);
    let with_each_stop =
        |order| STOP_RULES.map(|stop| PathSearch { order, stop, ..right.clone() }.model()).into();
    Some(match id {
        "linear-scan" => with_each_stop(Order::Scanned),
        "sort-before-pop" => with_each_stop(Order::Sorted),
        "max-heap-relaxation" => {
            let search = PathSearch { order: Order::Dearest, stop: StopRule::QueueEmpty, ..right };
            let all_ties = [Ties::LastRow, Ties::Heap, Ties::FirstRow, Ties::LastColumn];
            let with_ties = |marking| {
                all_ties.map(|ties| PathSearch { ties, marking, ..search.clone() }.model())
            };
            [Marking::Relax, Marking::RelaxAlways].into_iter().flat_map(with_ties).collect()
        }
        "recursive-relaxation" => neighbour_orders()
            .map(|moves| {
                Model::counting_steps(move |grid, counter| {
                    depth_first(grid, objective, moves, Entering::Improving, counter)
                })
            })
            .collect(),
        "sweep-until-stable" => [Sweep::Pull, Sweep::Push, Sweep::BothWays]
            .map(|kind| {
                Model::counting_steps(move |grid, counter| {
                    sweep(grid, objective, kind, usize::MAX, counter)
                })
            })
            .into(),
        _ => return None,
    })
}
