//! Where a hazard may begin without catching the walker.

use std::collections::VecDeque;

use gridjudge_checker::maze::{Instance, MazeRules, SpreadEffect, Visit, prove};

use crate::maze::palette::Palette;
use crate::rng::Rng;

/// The best route if there were no hazard, and what a hazard would do to it.
pub(in crate::maze) struct Margins {
    pub(in crate::maze) route: Vec<usize>,
    /// For each cell, how many turns the walker could lose, and still beat a hazard that begins
    /// there. At 0 it only just wins, and at -1 it only just loses.
    pub(in crate::maze) of_cell: Vec<i64>,
}

/// `None` if nothing spreads, or if there is no route even without it.
pub(in crate::maze) fn margins(rules: &MazeRules, instance: &Instance) -> Option<Margins> {
    let mut without_spread = rules.clone();
    let spread = without_spread.spread.take()?;
    let route = prove(&without_spread, instance).ok()?.deciding_route()?;
    let stops = |cell: usize| {
        let tile = rules.legend.tile(instance.cells[cell]);
        tile.is_some_and(|tile| tile.stops_spread && !tile.starts_spread)
    };
    let lead = i64::from(spread.effect == SpreadEffect::Blocks);
    let on_route = |visit: &Visit| (visit.state.cell as usize, -(visit.cost as i64) - lead);
    // A search backwards from the route, which its cells join as their turn comes.
    let mut joining = route.iter().rev().map(on_route).filter(|&(cell, _)| !stops(cell)).peekable();
    let mut queue: VecDeque<(usize, i64)> = VecDeque::new();
    let mut of_cell = vec![i64::MAX; instance.cells.len()];
    loop {
        let is_due =
            |&(_, margin): &(usize, i64)| queue.front().is_none_or(|&(_, next)| margin <= next);
        let Some((cell, margin)) = joining.next_if(is_due).or_else(|| queue.pop_front()) else {
            break;
        };
        if margin > of_cell[cell] {
            continue;
        }
        of_cell[cell] = margin;
        for from in spread.moves.iter().filter_map(|by| instance.extent.shift(cell, by.reversed()))
        {
            if margin + 1 < of_cell[from] {
                of_cell[from] = margin + 1;
                queue.extend((!stops(from)).then_some((from, margin + 1)));
            }
        }
    }
    let route: Vec<usize> = route.iter().map(|visit| visit.state.cell as usize).collect();
    // A hazard on the route itself is never a close call.
    route.iter().for_each(|&cell| of_cell[cell] = of_cell[cell].min(-2));
    Some(Margins { route, of_cell })
}

/// Moves each hazard that would catch the walker to where it does not. Returns the route.
pub(super) fn move_hazards_away(
    palette: &Palette,
    instance: &mut Instance,
    rng: &mut Rng,
) -> Vec<usize> {
    let rules = palette.rules;
    let Some(Margins { route, of_cell }) = margins(rules, instance) else { return Vec::new() };
    let all = 0..instance.cells.len();
    let mut is_free: Vec<bool> =
        instance.cells.iter().map(|&symbol| palette.is_terrain(symbol)).collect();
    let ends = instance.given_starts.iter().chain(&instance.given_goals);
    route.iter().chain(ends).for_each(|&cell| is_free[cell] = false);
    let is_walled = palette.problem.guarantees.has_walled_border;
    let may_hold =
        |cell: &usize| is_free[*cell] && !(is_walled && instance.extent.is_on_border(*cell));
    let places: Vec<usize> = all.clone().filter(may_hold).collect();
    let safe: Vec<usize> = places.iter().copied().filter(|&cell| of_cell[cell] >= 0).collect();
    let steps = rules.spread.iter().flat_map(|spread| &spread.moves);
    let extent = instance.extent;
    let around = |cell: usize| steps.clone().filter_map(move |&by| extent.shift(cell, by));
    let sealable = places.iter().copied().find(|&cell| around(cell).all(|next| is_free[next]));
    for cell in all.filter(|&cell| of_cell[cell] < 0) {
        let symbol = instance.cells[cell];
        if !rules.legend.tile(symbol).is_some_and(|tile| tile.starts_spread)
            || Some(cell) == sealable
        {
            continue;
        }
        instance.cells[cell] = if route.contains(&cell) { palette.ground } else { palette.wall };
        if !safe.is_empty() {
            instance.cells[rng.pick(&safe)] = symbol;
        } else if let Some(sealed) = sealable {
            around(sealed).for_each(|next| instance.cells[next] = palette.wall);
            instance.cells[sealed] = symbol;
        }
    }
    route
}
