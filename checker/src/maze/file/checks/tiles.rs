//! Each tile has a use, and the tiles can fill a map.

use super::{Draft, most_cells};
use crate::maze::file::question::shows_cost;
use crate::maze::file::tiles::name_of;
use crate::maze::file::values::{OrRefused, refuse};
use crate::maze::{EndTiles, Tile, TileKind};

impl Draft<'_> {
    pub(super) fn check_tiles(&self) -> OrRefused<()> {
        let tiles = &self.tiles.tiles;
        for (tile, definition) in tiles.iter().zip(&self.tiles.definitions) {
            let name = name_of(tile);
            let at = &definition.key;
            if tile.kind == TileKind::Door && !tile.can_be_entered() {
                let remedy = "name it in [keys], as in `a = \"A\"`, or make it a \"wall\"";
                return refuse(at, format!("nothing opens the door `{name}`"), remedy);
            }
            if !tile.can_be_entered() && tile.greatest_cost() > 0 {
                let cause = format!("the wall `{name}` has a cost, but nothing lets a walker in");
                return refuse(at, cause, "make it \"open\", or let a budget or a key open it");
            }
            if tile.kind == TileKind::Mark && !self.has_use(tile) {
                let remedy = "name it in [walk], [keys] or [spread], or make it \"open\"";
                return refuse(at, format!("no rule names the mark `{name}`"), remedy);
            }
        }
        if let Some(at) = &self.file.tiles {
            if !tiles.iter().any(|tile| tile.kind == TileKind::Open) {
                return refuse(
                    at,
                    "no tile is plain ground",
                    "make one \"open\", or give it a cost",
                );
            }
            let cells = *self.problem.guarantees.cells.end();
            if most_cells(tiles) < cells {
                let cause = format!("the tiles' counts cannot fill a map of {cells} cells");
                return refuse(at, cause, "remove `count` from an open tile");
            }
        }
        self.check_something_costs()
    }

    fn has_use(&self, mark: &Tile) -> bool {
        let rules = &self.problem.rules;
        let is_end = |place| self.tiles_of(place).contains(&mark);
        is_end(&rules.starts)
            || is_end(&rules.goals)
            || rules.keys.iter().any(|key| key.mark == mark.symbol())
            || self.problem.guarantees.end_tiles == EndTiles::Exactly(mark.symbol())
            || mark.greatest_cost() > 0
            || mark.spends
            || mark.starts_spread
            || mark.stops_spread
            || self.tiles.tiles.iter().any(|other| other.turns != mark.turns)
    }

    fn check_something_costs(&self) -> OrRefused<()> {
        let rules = &self.problem.rules;
        let cost_matters =
            rules.spread.is_some() || shows_cost(self.file.answer.get_ref(), rules.question.kind);
        if rules.greatest_step() == 0 && cost_matters && !rules.has_waits() {
            let cause = "no move, turn or tile costs anything, so every walk costs the same";
            let remedy = "give one a cost, or write `count = \"moves\"` with moves that cost 1";
            return Err(self.refusal_at(&self.file.answer.get_ref().count, cause, remedy));
        }
        Ok(())
    }
}
