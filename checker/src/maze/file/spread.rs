//! Reads what spreads, and what it does.

use super::moves::MoveReader;
use super::tables::{Setting, SpreadTable};
use super::tiles::{TileList, name_of};
use super::values::{self, OrRefused, refuse};
use crate::maze::{Spread, SpreadEffect};

const TIES: [(&str, SpreadEffect); 2] =
    [("spread", SpreadEffect::Blocks), ("walker", SpreadEffect::BlocksAfterTie)];

/// Also tells the tiles whether they start it, stop it or wait for it.
pub fn read(table: &SpreadTable, has_layers: bool, list: &mut TileList) -> OrRefused<Spread> {
    let moves = MoveReader { has_layers, cost: 1 }.read_or_sides(&table.moves)?;
    if let Some(entry) = table.moves.as_ref().filter(|_| moves.iter().any(|step| step.cost != 1)) {
        return refuse(entry, "each step of a spread takes one unit of time", "remove `cost`");
    }
    for index in list.single_symbols(&table.from, "")? {
        list.tiles[index].starts_spread = true;
    }
    let mut effect = values::choice_or(&table.ties, &TIES, SpreadEffect::Blocks)?;
    if let Some(entry) = &table.opens {
        values::refuse_if_given(&table.ties, "ties", "a spread that opens tiles blocks nobody")?;
        effect = SpreadEffect::Opens;
        mark_opened(entry, list)?;
    }
    mark_stoppers(table, list)?;
    Ok(Spread { moves: moves.iter().map(|step| step.offset).collect(), effect })
}

fn mark_opened(entry: &Setting, list: &mut TileList) -> OrRefused<()> {
    let opened = list.named(entry)?;
    if opened.is_empty() {
        return refuse(entry, "the list is empty", "name the tiles that open, or remove `opens`");
    }
    for index in opened {
        let tile = &mut list.tiles[index];
        let name = name_of(tile);
        if !tile.is_closed() {
            let cause = format!("`{name}` is not closed, so nothing opens it");
            return refuse(entry, cause, "make it a \"wall\" in [tiles]");
        }
        if tile.spends {
            let cause = format!("`{name}` both spends the budget and waits for the spread");
            return refuse(entry, cause, "remove it from `opens`, or from the budget's `tiles`");
        }
        tile.waits_for_spread = true;
    }
    Ok(())
}

/// The tiles must know already whether they start the spread or wait for it.
fn mark_stoppers(table: &SpreadTable, list: &mut TileList) -> OrRefused<()> {
    let stoppers = table.stopped_by.as_ref().map(|entry| list.named(entry)).transpose()?;
    for (index, tile) in list.tiles.iter_mut().enumerate() {
        let must_enter = tile.starts_spread || tile.waits_for_spread;
        tile.stops_spread = match &stoppers {
            Some(stoppers) => stoppers.contains(&index),
            None => tile.is_closed() && !must_enter,
        };
        if let Some(entry) = table.stopped_by.as_ref().filter(|_| tile.stops_spread && must_enter) {
            let other = if tile.starts_spread { "from" } else { "opens" };
            let cause = format!("`{}` is both in `stopped_by` and in `{other}`", name_of(tile));
            return refuse(entry, cause, "remove it from one of them");
        }
    }
    Ok(())
}
