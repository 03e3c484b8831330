//! Prepares the tables through which a graph steps.

use super::{BoardMove, Graph, Square, StateSpace, Terrain};
use crate::maze::solve::arrival_times;
use crate::maze::{
    Extent, FirstHeading, Instance, KeyNeed, Legend, MazeError, MazeRules, Move, Offset, Place,
    Spread, Tile, TileCost, TileKind,
};

impl<'a> Graph<'a> {
    /// The graph of `instance`. Where something spreads, its times are found and proved first.
    pub fn new(rules: &'a MazeRules, instance: &'a Instance) -> Result<Self, MazeError> {
        let arrivals = match &rules.spread {
            Some(spread) => arrival_times(&rules_of_spread(rules, spread), instance)?,
            None => Vec::new(),
        };
        let mut squares = squares(rules, instance)?;
        let key_cells = key_cells(rules, instance);
        let key_bits =
            key_cells.iter().zip(&rules.keys).map(|(cells, key)| key.need.bits(cells.len()));
        let budget = rules.budget.map_or(0, |budget| budget.of(instance).max(0) as u64);
        let directions = directions(rules);
        let space = StateSpace::new(rules, squares.len(), budget, key_bits.sum(), directions.len())
            .map_err(MazeError::TooManyStates)?;
        let masks = key_masks(rules, &key_cells);
        let terrains = terrains(rules, &key_cells, &masks, &mut squares);
        let heading = |offset: Offset| {
            let index = directions.iter().position(|&direction| direction == offset.direction());
            index.map_or(0, |index| index as u8 + 1)
        };
        let on_board = |&Move { offset, cost, spends }: &Move| BoardMove {
            offset,
            stride: instance.extent.stride(offset),
            cost,
            spends,
            heading: heading(offset),
            opposite: heading(offset.reversed()),
        };
        let first = rules.turning.as_ref().and_then(|turning| turning.first.of(instance));
        Ok(Self {
            rules,
            instance,
            space,
            start_cells: instance.starts(rules),
            goal_cells: instance.goals(rules),
            arrivals,
            budget: budget as u32,
            needed_keys: needed_keys(rules, &masks),
            squares,
            terrains,
            moves: rules.moves.iter().map(on_board).collect(),
            first_heading: first.map_or(0, heading),
        })
    }
}

impl MazeRules {
    /// How many states a board of so many cells can have with this budget, with the most keys that
    /// the tiles' counts allow. It is an error if that is over [`MAX_STATES`](super::MAX_STATES).
    pub fn most_states(&self, cells: usize, budget: u64) -> Result<usize, u128> {
        let most = |mark| self.legend.tile(mark).map_or(0, |tile| cells.min(*tile.count.end()));
        let key_bits = self.keys.iter().map(|key| key.need.bits(most(key.mark))).sum();
        Ok(StateSpace::new(self, cells, budget, key_bits, directions(self).len())?.len())
    }

    /// The most that one step can cost, without any wait for a spread.
    pub fn greatest_step(&self) -> u64 {
        let tiles = self.legend.tiles();
        let turns = tiles.iter().map(|tile| tile.turns);
        let turn = turns.flat_map(|turns| [turns.straight, turns.turn, turns.reverse]).flatten();
        let greatest = [
            self.moves.iter().map(|step| step.cost).max(),
            tiles.iter().map(Tile::greatest_cost).max(),
            turn.max().filter(|_| self.turning.is_some()),
        ];
        greatest.into_iter().flatten().map(u64::from).sum()
    }
}

impl KeyNeed {
    /// How many bits of a state a key takes that lies on so many cells.
    fn bits(self, cells: usize) -> usize {
        if self == Self::All { cells } else { cells.min(1) }
    }
}

/// A spread is a walker of its own, with plain rules.
pub(in crate::maze) fn rules_of_spread(rules: &MazeRules, spread: &Spread) -> MazeRules {
    let tiles = rules.legend.tiles();
    let as_it_sees = |tile: &Tile| {
        let stops = tile.stops_spread && !tile.starts_spread;
        let kind = if stops { TileKind::Wall } else { TileKind::Open };
        Tile { symbols: tile.symbols.clone(), ..Tile::new(tile.symbol(), kind) }
    };
    let sources = tiles.iter().filter(|tile| tile.starts_spread).map(Tile::symbol);
    MazeRules {
        starts: Place::Symbols(sources.collect()),
        ..MazeRules::plain(
            Legend::new(tiles.iter().map(as_it_sees).collect()),
            spread.moves.iter().map(|&offset| Move::new(offset, 1)).collect(),
        )
    }
}

/// The directions that a heading can have. Empty if the rules have no turning.
fn directions(rules: &MazeRules) -> Vec<Offset> {
    let Some(turning) = &rules.turning else { return Vec::new() };
    let first = match &turning.first {
        FirstHeading::Any => &[],
        FirstHeading::Fixed(heading) => std::slice::from_ref(heading),
        FirstHeading::Given { headings, .. } => &headings[..],
    };
    let mut directions = Vec::new();
    for offset in rules.moves.iter().map(|step| &step.offset).chain(first) {
        if !directions.contains(&offset.direction()) {
            directions.push(offset.direction());
        }
    }
    directions
}

fn squares(rules: &MazeRules, instance: &Instance) -> Result<Vec<Square>, MazeError> {
    let Extent { layers, rows, cols } = instance.extent;
    let inner = |length: usize, part: fn(&Offset) -> i32| {
        let reach = rules.moves.iter().map(|step| part(&step.offset).unsigned_abs()).max();
        let reach = reach.unwrap_or(0) as usize;
        reach..length.saturating_sub(reach)
    };
    let inner_layers = inner(layers, |offset| offset.layers);
    let inner_rows = inner(rows, |offset| offset.rows);
    let inner_cols = inner(cols, |offset| offset.cols);
    let mut squares = vec![Square { terrain: 0, is_inner: false }; instance.cells.len()];
    let lines = squares.chunks_mut(cols).zip(instance.cells.chunks(cols));
    for (line, (squares, symbols)) in lines.enumerate() {
        let is_inner = inner_layers.contains(&(line / rows)) && inner_rows.contains(&(line % rows));
        for (col, (square, &symbol)) in squares.iter_mut().zip(symbols).enumerate() {
            let tile = rules.legend.index_of(symbol).ok_or(MazeError::UnknownSymbol(symbol))?;
            *square =
                Square { terrain: tile as u8, is_inner: is_inner && inner_cols.contains(&col) };
        }
    }
    Ok(squares)
}

/// For each key, the cells where it lies.
fn key_cells(rules: &MazeRules, instance: &Instance) -> Vec<Vec<usize>> {
    let cells = || 0..instance.cells.len();
    let holding = |mark| cells().filter(|&cell| instance.cells[cell] == mark).collect();
    rules.keys.iter().map(|key| holding(key.mark)).collect()
}

/// For each key, its bits in a state.
fn key_masks(rules: &MazeRules, key_cells: &[Vec<usize>]) -> Vec<u32> {
    let mut masks = Vec::new();
    let mut bits_taken = 0;
    for (key, cells) in rules.keys.iter().zip(key_cells) {
        let bits = key.need.bits(cells.len());
        masks.push(((1_u32 << bits) - 1) << bits_taken);
        bits_taken += bits;
    }
    masks
}

/// The bits without which no walk ends. `None` if the map lacks a key that the goal needs.
fn needed_keys(rules: &MazeRules, masks: &[u32]) -> Option<u32> {
    let mut needed = 0;
    for (key, &mask) in rules.keys.iter().zip(masks) {
        match key.need {
            KeyNeed::Optional => {}
            KeyNeed::One if mask == 0 => return None,
            KeyNeed::One | KeyNeed::All => needed |= mask,
        }
    }
    Some(needed)
}

/// A terrain for each tile, and then one for each bit of the keys, to which that key's cells are
/// pointed.
fn terrains(
    rules: &MazeRules,
    key_cells: &[Vec<usize>],
    masks: &[u32],
    squares: &mut [Square],
) -> Vec<Terrain> {
    let terrain = |tile: &Tile| Terrain {
        is_closed: tile.is_closed(),
        is_barred: tile.is_closed() && !tile.spends,
        spends: tile.spends,
        waits_for_spread: tile.waits_for_spread,
        cost: Some(tile.greatest_cost()).filter(|_| tile.cost != TileCost::Own),
        opened_by: tile.opened_by.iter().fold(0, |mask, &key| mask | masks[key]),
        gives: 0,
        turns: tile.turns,
    };
    let mut terrains: Vec<Terrain> = rules.legend.tiles().iter().map(terrain).collect();
    for ((key, cells), mask) in rules.keys.iter().zip(key_cells).zip(masks) {
        let cells_of_a_bit = if key.need == KeyNeed::All { 1 } else { cells.len().max(1) };
        for (bit, cells) in (mask.trailing_zeros()..).zip(cells.chunks(cells_of_a_bit)) {
            let plain = terrains[usize::from(squares[cells[0]].terrain)];
            cells.iter().for_each(|&cell| squares[cell].terrain = terrains.len() as u8);
            terrains.push(Terrain { gives: 1 << bit, ..plain });
        }
    }
    terrains
}
