//! A walk can begin on the starts and end on the goals, whatever the board's size.

use super::Draft;
use crate::maze::file::values::{OrRefused, refuse};
use crate::maze::{Place, SpreadEffect, Tile, TileKind};

impl Draft<'_> {
    pub(super) fn check_ends(&self) -> OrRefused<()> {
        let rules = &self.problem.rules;
        let effect = rules.spread_effect();
        let starts = self.tiles_under(&rules.starts);
        let goals = self.tiles_under(&rules.goals);
        self.check_walled_border(&starts, &goals)?;
        if starts.iter().all(|tile| tile.is_closed()) {
            let remedy = "start on a tile that is \"open\" or a \"mark\"";
            return refuse(self.starts_key(), "every start is a wall or a door", remedy);
        }
        if goals.iter().all(|tile| self.is_never_a_goal(tile)) {
            let remedy = "end on a tile that is \"open\" or a \"mark\"";
            return refuse(self.goals_key(), "every goal is a wall or a door", remedy);
        }
        for (tiles, at, role) in
            [(starts, self.starts_key(), "start"), (goals, self.goals_key(), "goal")]
        {
            if effect == Some(SpreadEffect::Blocks) && tiles.iter().all(|tile| tile.starts_spread) {
                let cause = format!("the spread is on every {role} from the beginning");
                return refuse(at, cause, "give the walker and the spread different marks");
            }
        }
        let is_round_trip = rules.goal_needs_key();
        if rules.starts == rules.goals && rules.starts != Place::Given && !is_round_trip {
            let remedy = "name other goals; one mark serves for both ends if it has `count = 2`";
            return refuse(self.goals_key(), "every goal is a start", remedy);
        }
        self.check_distinct_ends()
    }

    /// The tiles that can lie on a place.
    fn tiles_under(&self, place: &Place) -> Vec<&Tile> {
        let named = self.tiles_of(place);
        if !named.is_empty() {
            return named;
        }
        let is_walled = self.problem.guarantees.has_walled_border && place.is_on_border();
        let fits = |tile: &&Tile| {
            (!is_walled || tile.kind == TileKind::Wall)
                && (!place.is_corner_or_given() || self.may_lie_on_end(tile))
        };
        self.tiles.tiles.iter().filter(fits).collect()
    }

    /// The farthest goal is sought only among the cells that are not closed.
    fn is_never_a_goal(&self, tile: &Tile) -> bool {
        !tile.can_be_entered()
            || (tile.is_closed() && self.problem.rules.question.kind.is_farthest())
    }

    fn check_walled_border(&self, starts: &[&Tile], goals: &[&Tile]) -> OrRefused<()> {
        if !self.problem.guarantees.has_walled_border {
            return Ok(());
        }
        let rules = &self.problem.rules;
        let (cause, remedy) = if !self.tiles.tiles.iter().any(|tile| tile.kind == TileKind::Wall) {
            ("the border is walled, but no tile is a \"wall\"", "add one to [tiles]")
        } else if rules.starts.is_on_border() && starts.iter().all(|tile| tile.is_closed()) {
            ("the border is walled, but the start is on it", "start on a mark")
        } else if rules.goals.is_on_border() && goals.iter().all(|tile| self.is_never_a_goal(tile))
        {
            ("the border is walled, but the goal is on it", "end on a mark")
        } else {
            return Ok(());
        };
        let remedy = format!("{remedy}, or remove `walled_border`");
        Err(self.refusal_at(&self.file.guarantees.walled_border, cause, remedy))
    }

    /// Corners and sides are compared on each board.
    fn check_distinct_ends(&self) -> OrRefused<()> {
        let rules = &self.problem.rules;
        let overlap = match (&rules.starts, &rules.goals) {
            (Place::Anywhere, _) | (_, Place::Anywhere) => true,
            (Place::Symbols(starts), Place::Symbols(goals)) => {
                starts.iter().any(|start| goals.contains(start))
            }
            _ => false,
        };
        if overlap && self.problem.guarantees.has_distinct_ends {
            let cause = "the ends are guaranteed distinct, but the goals include starts";
            let remedy = "remove `distinct_ends`, or change `from` or `to`";
            return Err(self.refusal_at(&self.file.guarantees.distinct_ends, cause, remedy));
        }
        Ok(())
    }
}
