//! Chosen so that the best walk gets somewhere later than another: with more budget left, another
//! heading or more keys. Where steps differ in cost, also so that it has more steps.

use super::{MazeFamily, Method};
use crate::maze::palette::Palette;
use crate::maze::probe::{Forgetful, NextVisit, Probe, Revisit, StatePart};

pub(super) const FAMILY: MazeFamily = MazeFamily {
    name: "late-arrival",
    attacks: "one visit or one cost for each cell, in whatever order the moves are tried",
    applies: |_| true,
    method: Method::Chosen { probes, per_case: 4 },
};

fn probes(palette: &Palette) -> Vec<Probe> {
    let rules = palette.rules;
    let turning = rules.turning.as_ref();
    let has_runs =
        turning.is_some_and(|turning| turning.least_run > 1 || turning.longest_run.is_some());
    let parts = [
        (StatePart::Budget, rules.budget.is_some()),
        (StatePart::Heading, turning.is_some()),
        (StatePart::Run, has_runs),
        (StatePart::Keys, !rules.keys.is_empty()),
    ];
    let relaxing = |part, queue, order| Forgetful {
        queue,
        revisit: Revisit::UnlessDearer,
        order,
        ..Forgetful::first_come(part)
    };
    let mut searches = Vec::new();
    for (part, _) in parts.into_iter().filter(|&(_, is_present)| is_present) {
        searches.push(relaxing(part, NextVisit::Cheapest, 0));
        // Only where steps differ in cost does the order of a plain queue matter.
        let orders = if part == StatePart::Heading { 0..7 } else { 0..1 };
        searches.extend(orders.map(|order| relaxing(part, NextVisit::Oldest, order)));
        if part != StatePart::Heading {
            searches.push(Forgetful::first_come(part));
        }
    }
    let costs = rules.legend.tiles().iter().filter(|tile| !tile.is_closed() || tile.spends);
    let costs = costs.flat_map(|tile| [tile.cost_of(tile.symbol()), tile.greatest_cost()]);
    let has_uneven_tiles = costs.clone().min() != costs.max();
    if has_uneven_tiles
        || turning.is_some()
        || rules.moves.iter().any(|step| step.cost != rules.moves[0].cost)
    {
        searches.push(Forgetful::first_come(StatePart::Nothing));
        searches.push(Forgetful {
            queue: NextVisit::Cheapest,
            ..Forgetful::first_come(StatePart::Nothing)
        });
        let hasty = |order| Forgetful {
            is_hasty: true,
            ..relaxing(StatePart::Nothing, NextVisit::Cheapest, order)
        };
        searches.extend((0..if turning.is_some() { 6 } else { 2 }).map(hasty));
    }
    searches.into_iter().map(Probe::Forgetful).collect()
}
