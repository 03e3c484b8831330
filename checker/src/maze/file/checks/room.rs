//! Some board has room for all that is guaranteed.

use toml::Spanned;

use super::boards::boards;
use super::{Draft, most_cells};
use crate::maze::file::values::{OrRefused, RefusedKey, refusal};
use crate::maze::{EndTiles, Extent, Place, Position, Side, Span, Tile, TileKind};

/// Why no instance has a board of some size.
#[derive(Clone, Copy)]
enum Lack {
    /// The parameter at this place has no value.
    Value(usize),
    Starts,
    Goals,
    RoomForTiles,
    RoomInside,
    WallsForBorder,
    DistinctEnds,
    TilesForEnds,
}

/// What the tiles' counts add up to.
struct TileTotals {
    least: usize,
    least_besides_walls: usize,
    most_walls: usize,
    /// Of the tiles that may lie on a corner or a given end.
    least_on_ends: usize,
    most_on_ends: usize,
}

impl Draft<'_> {
    /// The boards that have room, from the largest down.
    pub fn roomy_boards(&self) -> impl DoubleEndedIterator<Item = Extent> {
        let totals = self.totals();
        boards(&self.problem.guarantees).filter(move |&board| self.lack(board, &totals).is_none())
    }

    pub(super) fn check_room(&self) -> OrRefused<()> {
        let Some(board) = boards(&self.problem.guarantees).next() else {
            let cause = "no board was found that has both these sides and so many cells";
            return Err(self.refusal_at(&self.file.map.get_ref().cells, cause, "widen the bounds"));
        };
        match self.lack(board, &self.totals()) {
            Some(lack) if self.roomy_boards().next().is_none() => Err(self.refusal_of(lack, board)),
            _ => Ok(()),
        }
    }

    /// The refusal of a file that has no legal board, by what the largest one lacks.
    fn refusal_of(&self, lack: Lack, board: Extent) -> RefusedKey {
        let cause = |what: &str| format!("no legal map was found: on a board of {board}, {what}");
        let no_value = |name: &str, span: &Span| {
            let values = span.on(board);
            let what = format!("`{name}` is from {} to {}", values.start(), values.end());
            refusal(self.bounds_of(name), cause(&what), "write [least, greatest]")
        };
        let unmet = |key: &Option<Spanned<bool>>, what: &str, remedy: &str| {
            self.refusal_at(key, cause(what), format!("{remedy}, or remove this guarantee"))
        };
        let keys = &self.file.guarantees;
        let guarantees = &self.problem.guarantees;
        match lack {
            Lack::Value(index) => {
                let parameter = &self.problem.parameters[index];
                no_value(&parameter.name, &parameter.span)
            }
            Lack::Starts => no_value("starts", &guarantees.given_starts),
            Lack::Goals => no_value("goals", &guarantees.given_goals),
            Lack::RoomForTiles => {
                let what = cause("the tiles' least counts and the ends do not fit");
                self.refusal_at(&self.file.tiles, what, "lower them, or enlarge the map")
            }
            Lack::TilesForEnds => {
                let what = cause("too few tiles may lie on the ends");
                self.refusal_at(&keys.ends, what, "raise their `count`")
            }
            Lack::RoomInside => {
                let what = "too few cells are inside the border";
                unmet(&keys.walled_border, what, "enlarge the map")
            }
            Lack::WallsForBorder => {
                let what = "the walls are too few for the border";
                unmet(&keys.walled_border, what, "raise their `count`")
            }
            Lack::DistinctEnds => {
                let what = "the ends cannot be distinct";
                unmet(&keys.distinct_ends, what, "change them, or enlarge the map")
            }
        }
    }

    fn totals(&self) -> TileTotals {
        let tiles = || self.tiles.tiles.iter();
        let is_wall = |tile: &&Tile| tile.kind == TileKind::Wall;
        let least = |tile: &Tile| *tile.count.start();
        TileTotals {
            least: tiles().map(least).sum(),
            least_besides_walls: tiles().filter(|tile| !is_wall(tile)).map(least).sum(),
            most_walls: most_cells(tiles().filter(is_wall)),
            least_on_ends: tiles().filter(|tile| self.may_lie_on_end(tile)).map(least).sum(),
            most_on_ends: most_cells(tiles().filter(|tile| self.may_lie_on_end(tile))),
        }
    }

    pub(super) fn may_lie_on_end(&self, tile: &Tile) -> bool {
        match self.problem.guarantees.end_tiles {
            EndTiles::Open => tile.kind == TileKind::Open,
            EndTiles::Any => true,
            EndTiles::Exactly(symbol) => tile.symbols.contains(&symbol),
        }
    }

    fn lack(&self, board: Extent, totals: &TileTotals) -> Option<Lack> {
        let guarantees = &self.problem.guarantees;
        let mut parameters = self.problem.parameters.iter();
        if let Some(index) = parameters.position(|parameter| parameter.span.on(board).is_empty()) {
            return Some(Lack::Value(index));
        }
        if guarantees.given_starts.on(board).is_empty() {
            return Some(Lack::Starts);
        }
        if guarantees.given_goals.on(board).is_empty() {
            return Some(Lack::Goals);
        }
        let ends = self.fewest_end_cells(board);
        if guarantees.has_distinct_ends && (ends > board.cells() || self.share_a_corner(board)) {
            return Some(Lack::DistinctEnds);
        }
        if ends > totals.most_on_ends {
            return Some(Lack::TilesForEnds);
        }
        if totals.least + ends.saturating_sub(totals.least_on_ends) > board.cells() {
            return Some(Lack::RoomForTiles);
        }
        if !guarantees.has_walled_border {
            return None;
        }
        let inside = board.layers * board.rows.saturating_sub(2) * board.cols.saturating_sub(2);
        if totals.least_besides_walls.max(1) > inside {
            return Some(Lack::RoomInside);
        }
        (board.cells() - inside > totals.most_walls).then_some(Lack::WallsForBorder)
    }

    /// How many cells the corners and the given ends take at least.
    fn fewest_end_cells(&self, board: Extent) -> usize {
        let rules = &self.problem.rules;
        let guarantees = &self.problem.guarantees;
        let count = |place: &Place, given: &Span| match place {
            Place::Given => (*given.on(board).start()).max(0) as usize,
            _ => usize::from(place.is_corner_or_given()),
        };
        let ends = count(&rules.starts, &guarantees.given_starts)
            + count(&rules.goals, &guarantees.given_goals);
        let are_corners = rules.starts.is_on_border() && rules.goals.is_on_border();
        let are_apart =
            guarantees.has_distinct_ends || (are_corners && !self.share_a_corner(board));
        if are_apart { ends } else { ends.min(1) }
    }

    /// Two corners, sides or borders that have a cell in common have a corner in common.
    fn share_a_corner(&self, board: Extent) -> bool {
        let rules = &self.problem.rules;
        corners(board).any(|corner| {
            holds_corner(&rules.starts, corner, board) && holds_corner(&rules.goals, corner, board)
        })
    }
}

pub fn corners(board: Extent) -> impl Iterator<Item = Position> {
    (0..8).map(move |bits: usize| {
        let end = |bit: usize, length: usize| (bits >> bit & 1) * (length - 1);
        Position::new(end(2, board.layers), end(1, board.rows), end(0, board.cols))
    })
}

/// Whether a corner is in `place` on every map of this size.
pub fn holds_corner(place: &Place, corner: Position, board: Extent) -> bool {
    let is_first_layer = corner.layer == 0;
    let is_last_layer = corner.layer == board.layers - 1;
    let is_on = |side| match side {
        Side::Top => corner.row == 0,
        Side::Bottom => corner.row == board.rows - 1,
        Side::Left => corner.col == 0,
        Side::Right => corner.col == board.cols - 1,
    };
    match place {
        Place::TopLeft => is_first_layer && is_on(Side::Top) && is_on(Side::Left),
        Place::TopRight => is_first_layer && is_on(Side::Top) && is_on(Side::Right),
        Place::BottomLeft => is_last_layer && is_on(Side::Bottom) && is_on(Side::Left),
        Place::BottomRight => is_last_layer && is_on(Side::Bottom) && is_on(Side::Right),
        Place::Side(side) => is_on(*side),
        Place::Border | Place::Anywhere => true,
        _ => false,
    }
}
