//! Finds instances in which some rule decides the answer, by asking the solver.
//!
//! The probes are the families' own and not the catalogue's mistakes, since a recipe must give the
//! same bytes after the catalogue has grown.

mod forgetful;
mod saving;

use gridjudge_checker::maze::{
    Answer, AnswerKind, Extent, Graph, Instance, MazeRules, Proof, Turning, prove,
};

pub(crate) use forgetful::{Forgetful, NextVisit, Revisit, StatePart};
pub(crate) use saving::Saving;

use super::mutate::mutated;
use super::palette::Palette;
use super::{families, mixed};
use crate::rng::Rng;

/// Another way to answer an instance.
pub(crate) enum Probe {
    /// By other rules, or on another map.
    Change(Box<Change>),
    /// By a search that forgets a part of the state.
    Forgetful(Forgetful),
    /// By a search that saves work where it should not.
    Saving(Saving),
}

struct ProbeOutcome {
    answer: Option<Answer>,
    /// How many cells a search gave a wrong cost.
    wrong_cells: usize,
}

type Change = dyn Fn(&mut MazeRules, &mut Instance);

impl Probe {
    pub(crate) fn new(change: impl Fn(&mut MazeRules, &mut Instance) + 'static) -> Self {
        Self::Change(Box::new(change))
    }

    pub(crate) fn rules(change: impl Fn(&mut MazeRules) + 'static) -> Self {
        Self::new(move |rules, _| change(rules))
    }

    fn outcome(&self, proof: &Proof) -> ProbeOutcome {
        let graph = proof.graph();
        match self {
            Self::Change(change) => {
                let mut rules = graph.rules().clone();
                let mut instance = graph.instance().clone();
                change(&mut rules, &mut instance);
                ProbeOutcome {
                    answer: prove(&rules, &instance).ok().map(|proof| answer_of(&proof)),
                    wrong_cells: 0,
                }
            }
            Self::Forgetful(search) => ProbeOutcome::of_costs(proof, &search.costs(graph)),
            Self::Saving(search) => ProbeOutcome::of_costs(proof, &search.costs(proof)),
        }
    }
}

impl ProbeOutcome {
    fn of_costs(proof: &Proof, costs: &[Option<u64>]) -> Self {
        let is_wrong = |&cell: &usize| costs[cell] != proof.cost_at(cell);
        let wrong_cells = (0..costs.len()).filter(is_wrong).count();
        Self { answer: Some(proof.graph().answer(|cell| costs[cell])), wrong_cells }
    }
}

/// One of some orders in which a search may try the moves.
fn move_order(graph: &Graph, number: usize) -> Vec<usize> {
    let mut order: Vec<usize> = (0..graph.rules().moves.len()).collect();
    let count = order.len().max(1);
    order.rotate_left(number / 2 % count);
    if number % 2 == 1 {
        order.reverse();
    }
    order
}

/// What makes one candidate better than another, the weightiest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// How many of the probes change its answer.
    hits: usize,
    /// An answer that is a number tells more than one that is not.
    has_path: bool,
    /// How many cells the other probes get wrong. The more, the likelier that a goal becomes one.
    wrong_cells: usize,
    /// Minus the distance of its cost from the cap.
    nearness: i64,
    /// A longer walk gives other mistakes more room.
    cost: u64,
}

/// A search ends once its candidates have had this many states, counted once for each probe.
const MOST_WORK: usize = 600_000;
const MOST_CANDIDATES: usize = 1_500;

/// The legal instance, of those that a bounded search tries, whose answer most of `probes` change.
pub(crate) fn deciding(
    palette: &Palette,
    extent: Extent,
    probes: &[Probe],
    rng: &mut Rng,
) -> Option<Instance> {
    let mut rules = palette.rules.clone();
    if rules.question.kind == AnswerKind::AnyPath {
        rules.question.kind = AnswerKind::YesOrNo;
    }
    let mut best: Option<Instance> = None;
    let mut best_score = Score::default();
    let mut work = 0;
    let patience = patience(palette, probes);
    let wants_near_ties = probes.iter().any(|probe| matches!(probe, Probe::Saving(_)));
    let mut last_gain = 0;
    for round in 0..MOST_CANDIDATES {
        let is_fresh = round < 12
            || rng.chance(if best_score.hits + best_score.wrong_cells == 0 { 40 } else { 10 });
        let candidate = match best.as_ref().filter(|_| !is_fresh) {
            Some(best) => mutated(palette.problem, best, rng),
            None if wants_near_ties => families::NEAR_TIES.instance(palette, extent, 0, rng),
            // A pattern would often do, but the suite has the patterns already.
            None if round < patience / 2 => mixed::irregular(palette, extent, rng),
            None => mixed::instance(palette.problem, extent, rng),
        };
        let Some(candidate) = candidate else {
            if best.is_none() && round >= 2 {
                break;
            }
            continue;
        };
        let (score, searches) = score(&rules, &candidate, probes, best_score.hits);
        work += searches * states(&rules, &candidate);
        if score.hits > best_score.hits {
            last_gain = round;
        }
        // Until every probe is met, length must not hold the search where it is.
        let is_open = score.hits < probes.len();
        let bar = if is_open { Score { cost: 0, ..best_score } } else { best_score };
        if best.is_none() || score >= bar {
            best = Some(candidate);
            best_score = score;
        }
        // Some probes show only where there is no path, so one is not sought for long.
        let least_rounds = if best_score.has_path { 20 } else { 100 };
        let is_done = best_score.hits == probes.len() && round > least_rounds;
        if is_done || round > last_gain + patience || work > MOST_WORK {
            break;
        }
    }
    best
}

/// How many candidates in a row may meet no further probe before the search ends.
fn patience(palette: &Palette, probes: &[Probe]) -> usize {
    if !palette.has_map() {
        // The ends of an empty board are soon tried.
        16
    } else if probes.iter().all(|probe| matches!(probe, Probe::Change(_))) {
        200
    } else {
        // A wrong search seldom gives a wrong answer.
        800
    }
}

/// Also returns how many searches that took. It gives up once `rival` hits are out of reach.
fn score(rules: &MazeRules, instance: &Instance, probes: &[Probe], rival: usize) -> (Score, usize) {
    let Ok(proof) = prove(rules, instance) else { return (Score::default(), 1) };
    let answer = answer_of(&proof);
    let cost = proof.deciding_goal().and_then(|goal| proof.cost_at(goal));
    let cap = rules.question.cap.map(|cap| cap.of(instance));
    let distance =
        cost.zip(cap).map_or(0, |(cost, cap)| rules.question.reported(cost).abs_diff(cap));
    let nearness = 0_i64.saturating_sub_unsigned(distance);
    let mut score = Score {
        hits: 0,
        has_path: cost.is_some(),
        wrong_cells: 0,
        nearness,
        cost: cost.unwrap_or(0),
    };
    let mut searches = 1;
    for (index, probe) in probes.iter().enumerate() {
        if score.hits + probes.len() - index < rival {
            break;
        }
        searches += 1;
        let outcome = probe.outcome(&proof);
        if outcome.answer.is_some_and(|other| other != answer) {
            score.hits += 1;
        } else {
            score.wrong_cells += outcome.wrong_cells;
        }
    }
    (score, searches)
}

/// Of a path, only its cost.
fn answer_of(proof: &Proof) -> Answer {
    proof.graph().answer(|cell| proof.cost_at(cell))
}

/// The cost that decides the answer, as it would be reported without a cap.
pub(crate) fn uncapped_cost(rules: &MazeRules, instance: &Instance) -> Option<i64> {
    let proof = prove(rules, instance).ok()?;
    Some(rules.question.reported(proof.cost_at(proof.deciding_goal()?)?))
}

/// About as many as a search visits.
pub(crate) fn states(rules: &MazeRules, instance: &Instance) -> usize {
    let levels =
        rules.budget.map_or(0, |budget| budget.of(instance).clamp(0, 1 << 20) as usize) + 1;
    let is_key = |symbol: &&_| rules.keys.iter().any(|key| key.mark == **symbol);
    let keys = instance.cells.iter().filter(is_key).count().min(8);
    let runs =
        |turning: &Turning| turning.longest_run.unwrap_or(turning.least_run).min(100) as usize;
    let headings = rules.turning.as_ref().map_or(1, |turning| 2 * runs(turning));
    (instance.cells.len() + 30) * levels.div_ceil(2) * headings * (1 + (1 << keys) / 4)
}
