//! What the rules give a family to paint with.

use std::cmp::Reverse;

use gridjudge_checker::maze::{
    Amount, EndTiles, Extent, KeyNeed, MazeProblem, MazeRules, Offset, Place, Span, SpreadEffect,
    Symbol, Tile, TileCost, TileKind, TurnCosts,
};

use super::extents;
use crate::rng::Rng;

/// The symbols that stand for the parts of a drawing.
pub(crate) struct Palette<'a> {
    pub(crate) problem: &'a MazeProblem,
    pub(crate) rules: &'a MazeRules,
    /// The cheapest plain ground.
    pub(crate) ground: Symbol,
    /// What a long route is made of: the dearest ground, if there are walls to keep a walker on it.
    pub(crate) road: Symbol,
    /// The hardest thing to pass: a wall, or where there is none, the dearest ground.
    pub(crate) wall: Symbol,
    /// What a budget pays for or a spread opens, or else the wall.
    pub(crate) barrier: Symbol,
    /// The tiles of plain ground, of which there is at least one.
    pub(crate) grounds: Vec<&'a Tile>,
    /// The walls and the ground that spends, or else just [`Self::wall`].
    pub(crate) obstacles: Vec<Symbol>,
}

/// One of the two ends of a walk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum EndRole {
    Start,
    Goal,
}

/// A tile with a lower limit on its count than this cannot fill a drawing.
const PLENTY: usize = 1 << 20;

impl<'a> Palette<'a> {
    pub(crate) fn new(problem: &'a MazeProblem) -> Self {
        let rules = &problem.rules;
        let tiles = rules.legend.tiles();
        let grounds = plain_grounds(rules);
        let ground = grounds[0].symbol();
        let dearest = grounds.iter().min_by_key(|tile| {
            (Reverse(supply(tile)), tile.turns.turn.is_none(), Reverse(tile.greatest_cost()))
        });
        let dearest = dearest.map_or(ground, |tile| *tile.symbols.end());

        let is_soft = |tile: &Tile| tile.spends || tile.waits_for_spread;
        let mut obstacles: Vec<&Tile> = tiles
            .iter()
            .filter(|tile| tile.kind == TileKind::Wall || is_soft(tile))
            .filter(|tile| supply(tile) > 0)
            .collect();
        obstacles.sort_by_key(|tile| {
            (Reverse(supply(tile)), !tile.is_closed(), is_soft(tile), tile.opened_by.len())
        });
        let wall = obstacles.first().map_or(dearest, |tile| tile.symbol());
        let barrier =
            obstacles.iter().find(|tile| is_soft(tile)).map_or(wall, |tile| tile.symbol());
        let road = if obstacles.is_empty() { ground } else { dearest };
        let mut obstacles: Vec<Symbol> = obstacles.into_iter().map(Tile::symbol).collect();
        if obstacles.is_empty() {
            obstacles.push(wall);
        }
        Self { problem, rules, ground, road, wall, barrier, grounds, obstacles }
    }

    pub(crate) fn has_map(&self) -> bool {
        self.problem.input.has_map()
    }

    /// Whether [`Self::wall`] can stop a walker.
    pub(crate) fn has_walls(&self) -> bool {
        self.rules.legend.tile(self.wall).is_some_and(|tile| tile.is_closed() || tile.spends)
    }

    /// Whether a map can leave a goal out of reach.
    pub(crate) fn may_lack_path(&self) -> bool {
        self.has_walls() && !self.problem.guarantees.has_path
    }

    /// Whether the symbol is one that a mark may be painted over.
    pub(crate) fn is_ground(&self, symbol: Symbol) -> bool {
        self.grounds.iter().any(|tile| tile.symbols.contains(&symbol))
    }

    /// Whether the symbol is ground or an obstacle.
    pub(crate) fn is_terrain(&self, symbol: Symbol) -> bool {
        self.is_ground(symbol) || self.obstacles.contains(&symbol)
    }

    /// Whether the symbol marks a start or a goal.
    pub(crate) fn is_end(&self, symbol: Symbol) -> bool {
        marks(&self.rules.starts).contains(&symbol) || marks(&self.rules.goals).contains(&symbol)
    }

    /// Whether the tile is a key, or a door that a key opens.
    pub(crate) fn is_key_or_its_door(&self, tile: &Tile) -> bool {
        self.rules.keys.iter().any(|key| key.mark == tile.symbol())
            || (tile.kind == TileKind::Door && !tile.opened_by.is_empty())
    }

    /// Some plain ground that costs at most 2 more than the cheapest of its tile.
    pub(crate) fn cheap_ground(&self, rng: &mut Rng) -> Symbol {
        let tile = rng.pick(&self.grounds);
        let dearer =
            tile.symbol().number().map(|number| number.saturating_add(rng.below(3) as i32));
        dearer
            .map(Symbol::of_number)
            .filter(|symbol| tile.symbols.contains(symbol))
            .unwrap_or(tile.symbol())
    }

    /// Some plain ground.
    pub(crate) fn any_ground(&self, rng: &mut Rng) -> Symbol {
        any_symbol(rng.pick(&self.grounds), rng)
    }

    pub(crate) fn place(&self, role: EndRole) -> &'a Place {
        match role {
            EndRole::Start => &self.rules.starts,
            EndRole::Goal => &self.rules.goals,
        }
    }

    /// The legal lengths of an end's list of coordinates.
    pub(crate) fn given(&self, role: EndRole) -> &'a Span {
        match role {
            EndRole::Start => &self.problem.guarantees.given_starts,
            EndRole::Goal => &self.problem.guarantees.given_goals,
        }
    }

    /// Whether a drawing chooses where this end is.
    pub(crate) fn is_movable(&self, role: EndRole) -> bool {
        *self.place(role) == Place::Given || !marks(self.place(role)).is_empty()
    }

    /// Whether this end is made of chosen cells or a corner, and not of a stretch of the board.
    pub(crate) fn is_single(&self, role: EndRole) -> bool {
        self.is_movable(role) || corner(self.place(role), Extent::new(1, 1, 1)).is_some()
    }

    /// How many of this end a drawing may place: 0 unless it is movable.
    pub(crate) fn most_ends(&self, role: EndRole, extent: Extent) -> usize {
        match self.place(role) {
            Place::Given => self.given(role).most.value(extent).max(0) as usize,
            Place::Symbols(marks) => {
                marks.iter().map(|&mark| self.most(mark)).fold(0, usize::saturating_add)
            }
            Place::First(_) | Place::Last(_) => 1,
            _ => 0,
        }
    }

    /// Whether a drawing on the largest board may place more than one of this end.
    pub(crate) fn may_have_several(&self, role: EndRole) -> bool {
        self.most_ends(role, extents::largest(self.problem)) > 1
    }

    /// Whether plain ground is a goal, so that a drawing has no goal to place.
    pub(crate) fn goals_are_ground(&self) -> bool {
        self.rules.goals == Place::Anywhere || marks(&self.rules.goals).contains(&self.ground)
    }

    /// Whether a map may have none of this end.
    pub(crate) fn may_lack(&self, role: EndRole) -> bool {
        let place = self.place(role);
        let is_optional = |&mark: &Symbol| self.fewest(mark) == 0;
        match place {
            Place::Given => self.given(role).least.value(Extent::new(1, 1, 1)) <= 0,
            _ => !marks(place).is_empty() && marks(place).iter().all(is_optional),
        }
    }

    /// Whether a drawing can make a start a goal.
    pub(crate) fn ends_may_meet(&self) -> bool {
        let places = [&self.rules.starts, &self.rules.goals];
        !self.problem.guarantees.has_distinct_ends
            && (self.is_movable(EndRole::Start) || self.is_movable(EndRole::Goal))
            && places.iter().any(|place| marks(place).is_empty())
            && self.rules.goals != Place::Anywhere
    }

    /// Whether a wall may lie on a start or a goal.
    pub(crate) fn ends_may_be_closed(&self) -> bool {
        let is_free = |place: &&Place| match place {
            Place::Side(_) | Place::Border => true,
            Place::Given => self.problem.guarantees.end_tiles == EndTiles::Any,
            _ => {
                corner(place, Extent::new(1, 1, 1)).is_some()
                    && self.problem.guarantees.end_tiles == EndTiles::Any
            }
        };
        self.may_lack_path() && [&self.rules.starts, &self.rules.goals].iter().any(is_free)
    }

    /// How often a map may hold this symbol.
    pub(crate) fn most(&self, symbol: Symbol) -> usize {
        self.rules.legend.tile(symbol).map_or(0, |tile| *tile.count.end())
    }

    /// How often a map must hold it.
    pub(crate) fn fewest(&self, symbol: Symbol) -> usize {
        self.rules.legend.tile(symbol).map_or(0, |tile| *tile.count.start())
    }

    /// Where a spread that the walker must beat begins.
    pub(crate) fn hazard(&self) -> Option<Symbol> {
        let mut tiles = self.rules.legend.tiles().iter();
        tiles.find(|tile| tile.starts_spread && has_hazard(self.rules)).map(Tile::symbol)
    }

    /// What the key at this place in the rules opens: a door if it has one, or else a wall.
    pub(crate) fn door(&self, key: usize) -> Option<Symbol> {
        let doors = self.rules.legend.tiles().iter().filter(|tile| tile.opened_by.contains(&key));
        doors
            .min_by_key(|tile| (tile.kind != TileKind::Door, tile.opened_by.len()))
            .map(Tile::symbol)
    }

    /// The least and the greatest legal value of a budget or a cap.
    pub(crate) fn range(&self, amount: Amount, extent: Extent) -> (i64, i64) {
        match amount {
            Amount::Parameter(index) => self.problem.parameters[index].span.on(extent).into_inner(),
            Amount::Fixed(amount) => (amount, amount),
            _ => (0, 0),
        }
    }

    /// Whether each move that spends nothing goes at most one cell each way. Then a wall one cell
    /// thick parts two corridors.
    pub(crate) fn moves_stay_adjacent(&self) -> bool {
        self.free_moves().all(|by| [by.layers, by.rows, by.cols].iter().all(|part| part.abs() <= 1))
    }

    /// As [`Self::moves_stay_adjacent`], and the four sides are among them.
    pub(crate) fn has_short_moves(&self) -> bool {
        let has = |(_, side): &(&str, Offset)| self.free_moves().any(|by| by == *side);
        self.moves_stay_adjacent() && Offset::NAMED[..4].iter().all(has)
    }

    /// As [`Self::has_short_moves`], and none is diagonal.
    pub(crate) fn has_side_moves(&self) -> bool {
        let is_side = |by: Offset| by.layers.abs() + by.rows.abs() + by.cols.abs() == 1;
        self.has_short_moves() && self.free_moves().all(is_side)
    }

    /// Whether a corridor of this ground can be followed however it bends.
    pub(crate) fn turns_freely(&self, ground: Symbol) -> bool {
        let Some(turning) = &self.rules.turning else { return true };
        let turns = self.rules.legend.tile(ground).map_or(TurnCosts::FREE, |tile| tile.turns);
        turning.least_run <= 1
            && turning.longest_run.is_none()
            && turns.straight.is_some()
            && turns.turn.is_some()
    }

    /// Whether a corridor from a start to a goal is sure to be a path, if no hazard is near.
    pub(crate) fn corridors_are_paths(&self) -> bool {
        self.has_short_moves()
            && self.turns_freely(self.ground)
            && self.rules.keys.iter().all(|key| key.need == KeyNeed::Optional)
    }

    fn free_moves(&self) -> impl Iterator<Item = Offset> {
        self.rules.moves.iter().filter(|step| !step.spends).map(|step| step.offset)
    }
}

/// How many cells a tile may have, as far as that matters to a drawing.
fn supply(tile: &Tile) -> usize {
    PLENTY.min(*tile.count.end())
}

/// The tiles that are least special, the most plentiful and then the cheapest first.
fn plain_grounds(rules: &MazeRules) -> Vec<&Tile> {
    let tiles = rules.legend.tiles();
    let is_any =
        |place: &Place, tile: &Tile| marks(place).iter().any(|mark| tile.symbols.contains(mark));
    // What speaks against a tile as ground, the weightiest first.
    let oddness = |tile: &Tile| {
        let is_key = rules.keys.iter().any(|key| tile.symbols.contains(&key.mark));
        let is_lone_goal = is_any(&rules.goals, tile) && !rules.question.kind.asks_of_each_goal();
        let is_end = tile.cost != TileCost::Own && (is_any(&rules.starts, tile) || is_lone_goal);
        let is_hazard = tile.starts_spread && has_hazard(rules);
        [tile.is_closed(), is_hazard, is_key || is_end, tile.spends, tile.kind == TileKind::Mark]
    };
    let plainest = tiles.iter().map(oddness).min().unwrap_or_default();
    let mut grounds: Vec<&Tile> = tiles.iter().filter(|tile| oddness(tile) == plainest).collect();
    grounds.sort_by_key(|tile| (Reverse(supply(tile)), tile.cost_of(tile.symbol())));
    grounds
}

/// The symbols by which a place is known, if it is known by any.
pub(crate) fn marks(place: &Place) -> &[Symbol] {
    match place {
        Place::Symbols(symbols) => symbols,
        Place::First(mark) | Place::Last(mark) => std::slice::from_ref(mark),
        _ => &[],
    }
}

/// The cell of a place that is a corner.
pub(crate) fn corner(place: &Place, extent: Extent) -> Option<usize> {
    match place {
        Place::TopLeft => Some(0),
        Place::TopRight => Some(extent.cols - 1),
        Place::BottomLeft => Some(extent.cells() - extent.cols),
        Place::BottomRight => Some(extent.cells() - 1),
        _ => None,
    }
}

/// Whether something spreads that the walker must beat.
pub(crate) fn has_hazard(rules: &MazeRules) -> bool {
    rules.spread.as_ref().is_some_and(|spread| spread.effect != SpreadEffect::Opens)
}

/// One of a tile's symbols, and often its first or last.
pub(crate) fn any_symbol(tile: &Tile, rng: &mut Rng) -> Symbol {
    let (first, last) = tile.symbols.clone().into_inner();
    match (first.number(), last.number()) {
        (Some(low), Some(high)) if low < high => match rng.below(12) {
            0 => first,
            1 => last,
            _ => Symbol::of_number(rng.integer(low.into(), high.into()) as i32),
        },
        _ => first,
    }
}
