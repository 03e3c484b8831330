//! The mistakes, by kind. To add one, add an entry to the table of its kind.

mod algorithms;
mod answers;
mod budget;
mod edges;
mod ends;
mod heading;
mod keys;
mod moves;
mod numbers;
mod paths;
mod slow;
mod spread;
mod state;

use super::facts::MazeFacts;
use super::model::ModelCase;
use super::programs::MazeProgram;
use super::programs::queue::{HeapKey, HeapTies, QueueOrder};
use super::programs::reading::Misreading;
use super::programs::search::{MarkRule, MazeSearch, MazeStop};
use super::{MazeMistake, MazeModel, MazeModels, MazeOutcome};
use crate::maze::{Graph, State};
use crate::mistakes::require;

pub(super) const SLOW: &[MazeMistake] = slow::MISTAKES;

pub(super) const SECTIONS: [&[MazeMistake]; 13] = [
    moves::MISTAKES,
    edges::MISTAKES,
    ends::MISTAKES,
    answers::MISTAKES,
    algorithms::MISTAKES,
    budget::MISTAKES,
    heading::MISTAKES,
    keys::MISTAKES,
    spread::MISTAKES,
    numbers::MISTAKES,
    state::MISTAKES,
    paths::MISTAKES,
    SLOW,
];

/// A model of each program. To predict a printed path, each is tried with every order of the moves.
fn programs(facts: &MazeFacts, programs: impl IntoIterator<Item = MazeProgram>) -> MazeModels {
    let order_shows = facts.is_diagnosing && facts.kind().is_path();
    let variants = |program: MazeProgram| match order_shows && program.move_order.is_empty() {
        true => program.in_each_order(facts),
        false => vec![program],
    };
    Ok(programs.into_iter().flat_map(variants).map(|program| program.model(facts)).collect())
}

/// The `models`, or the reason why there are none.
fn any_of(models: MazeModels, otherwise: &str) -> MazeModels {
    models.and_then(|models| require(!models.is_empty(), otherwise).map(|()| models))
}

/// A right search of what `read` makes of the rules and the instance.
fn misreads(
    facts: &MazeFacts,
    read: impl Fn(&mut Misreading) + Send + Sync + 'static,
) -> MazeModels {
    programs(facts, [MazeProgram::misreading(facts, read)])
}

/// A program for each way in which a search's ties may fall: by the order of the moves, or in a
/// heap by the coordinates.
fn tie_breaks(facts: &MazeFacts, search: MazeSearch) -> Vec<MazeProgram> {
    let QueueOrder::Heap(key, _) = search.order else {
        return MazeProgram::searching(search).in_each_order(facts);
    };
    let with = |ties| MazeSearch { order: QueueOrder::Heap(key, ties), ..search.clone() };
    HeapTies::ALL.map(with).map(MazeProgram::searching).into()
}

/// A search that takes the entry with the least `key` first.
fn heap(key: HeapKey, marking: MarkRule) -> MazeSearch {
    MazeSearch::new(QueueOrder::Heap(key, HeapTies::FirstRow), marking)
}

/// Dijkstra, and a 0-1 BFS where the costs allow one.
fn cheapest_first(facts: &MazeFacts, marking: MarkRule) -> Vec<MazeSearch> {
    let mut searches = vec![heap(HeapKey::Cost, marking)];
    if facts.is_zero_or_one() {
        searches.push(MazeSearch::new(QueueOrder::FreeStepsFirst, marking));
    }
    searches
}

/// The searches that would be right, if what each `remembers` of a state were all of it.
fn forgetting(facts: &MazeFacts, remembers: fn(&Graph, State) -> State) -> Vec<MazeProgram> {
    let searches = match facts.even_step() {
        Some(_) => vec![MazeSearch::right(facts)],
        None => improving(facts, EqualCost::Dropped),
    };
    remembering(facts, searches, remembers)
}

/// What a search does with an arrival that costs as much as the best so far.
#[derive(Clone, Copy, PartialEq)]
enum EqualCost {
    Dropped,
    Queued,
}

/// The usual searches that queue a state again whenever its cost improves.
fn improving(facts: &MazeFacts, equal_cost: EqualCost) -> Vec<MazeSearch> {
    let keeps_ties = equal_cost == EqualCost::Queued;
    let expanding_stale = MarkRule::Improving { keeps_ties, skips_stale: false };
    let skipping_stale = MarkRule::Improving { keeps_ties, skips_stale: true };
    let plain_queue = MazeSearch::new(QueueOrder::Oldest, expanding_stale);
    let mut searches = cheapest_first(facts, expanding_stale);
    searches.push(heap(HeapKey::Cost, skipping_stale));
    searches.push(MazeSearch { stop: MazeStop::QueueEmpty, ..plain_queue });
    searches
}

/// The `searches`, each marking only what it `remembers` of a state.
fn remembering(
    facts: &MazeFacts,
    searches: Vec<MazeSearch>,
    remembers: fn(&Graph, State) -> State,
) -> Vec<MazeProgram> {
    let forgetful = |search| tie_breaks(facts, MazeSearch { remembers, ..search });
    searches.into_iter().flat_map(forgetful).collect()
}

/// A solution that is right, except that it has this `outcome` on cases of one kind.
fn slips_on(
    facts: &MazeFacts,
    slips: impl Fn(&ModelCase) -> bool + Send + Sync + 'static,
    outcome: MazeOutcome,
) -> MazeModel {
    MazeModel::without_search(facts, move |case| match slips(case) {
        true => outcome.clone(),
        false => case.right(),
    })
}
