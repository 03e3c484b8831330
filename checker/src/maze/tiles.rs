//! What is written on a map, and what each symbol means.

use std::fmt;
use std::ops::RangeInclusive;

/// What one cell of a map says: an integer, or a character other than a digit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(i32);

impl Symbol {
    /// The integers that can be symbols. The characters are stored below them.
    pub const NUMBERS: RangeInclusive<i32> = -2_000_000_000..=i32::MAX;

    /// An integer, which must be within [`Self::NUMBERS`].
    #[inline]
    pub const fn of_number(number: i32) -> Self {
        Self(number)
    }

    /// A character. A digit is the same symbol as its number.
    #[inline]
    pub const fn of_char(character: char) -> Self {
        match character {
            '0'..='9' => Self(character as i32 - '0' as i32),
            _ => Self(i32::MIN + character as i32),
        }
    }

    /// The integer, if it is one.
    #[inline]
    pub fn number(self) -> Option<i32> {
        Self::NUMBERS.contains(&self.0).then_some(self.0)
    }

    /// The one character that writes it, if one does.
    #[inline]
    pub fn character(self) -> Option<char> {
        match self.number() {
            Some(number) => char::from_digit(number.try_into().ok()?, 10),
            None => char::from_u32((self.0 - i32::MIN) as u32),
        }
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.character() {
            Some(character) => character.fmt(f),
            None => self.0.fmt(f),
        }
    }
}

impl fmt::Debug for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "`{self}`")
    }
}

/// One entry of a legend, with all that the rules say about its cells.
///
/// A wall or a door is entered, in this order: freely with a key that opens it; for a unit of the
/// budget if it `spends`; once the spread is there if it `waits_for_spread`; or else not at all.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tile {
    /// One symbol, unless the cost is [`TileCost::Own`].
    pub symbols: RangeInclusive<Symbol>,
    /// Whether it can be entered.
    pub kind: TileKind,
    /// What entering it costs, on top of the move.
    pub cost: TileCost,
    /// How many cells of a map it has.
    pub count: RangeInclusive<usize>,
    /// Whether each entry takes a unit of the budget. An open tile may too.
    pub spends: bool,
    /// The keys that open it, by their place in [`MazeRules::keys`](super::MazeRules::keys).
    pub opened_by: Vec<usize>,
    /// What leaving it costs, by the change of heading. It counts only where the rules have turning.
    pub turns: TurnCosts,
    /// Whether the spread begins on it.
    pub starts_spread: bool,
    /// Whether the spread never enters it.
    pub stops_spread: bool,
    /// Whether this wall or door opens when the spread reaches it.
    pub waits_for_spread: bool,
}

/// Whether a tile can be entered, and whether a map is made of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TileKind {
    /// Plain ground.
    Open,
    /// Ground that means something: an end, a key, or where the spread begins.
    Mark,
    /// Closed.
    Wall,
    /// Closed, but not among "the walls" that a budget or a key may open all at once.
    Door,
}

/// What entering a tile costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TileCost {
    /// The same for each of its cells.
    Fixed(u32),
    /// The number that the cell holds, which is not negative.
    Own,
}

/// The cost of each change of heading. `None` bans it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TurnCosts {
    /// Going on in the same direction.
    pub straight: Option<u32>,
    /// Any direction but the same and the opposite.
    pub turn: Option<u32>,
    /// Going back.
    pub reverse: Option<u32>,
}

impl TurnCosts {
    /// Nothing costs, and nothing is banned.
    pub const FREE: Self = Self { straight: Some(0), turn: Some(0), reverse: Some(0) };
}

impl Tile {
    /// A free tile in any number, which no other rule names. If it is closed, it stops a spread.
    pub fn new(symbol: Symbol, kind: TileKind) -> Self {
        Self {
            symbols: symbol..=symbol,
            kind,
            cost: TileCost::Fixed(0),
            count: 0..=usize::MAX,
            spends: false,
            opened_by: Vec::new(),
            turns: TurnCosts::FREE,
            starts_spread: false,
            stops_spread: matches!(kind, TileKind::Wall | TileKind::Door),
            waits_for_spread: false,
        }
    }

    /// Its only symbol, or its cheapest.
    pub fn symbol(&self) -> Symbol {
        *self.symbols.start()
    }

    /// Whether it is a wall or a door.
    pub fn is_closed(&self) -> bool {
        matches!(self.kind, TileKind::Wall | TileKind::Door)
    }

    /// Whether some walk may enter it: it is not closed, or some rule lets a walker in.
    pub(super) fn can_be_entered(&self) -> bool {
        !self.is_closed() || self.spends || self.waits_for_spread || !self.opened_by.is_empty()
    }

    /// What entering a cell of this tile costs, if it holds `symbol`.
    #[inline]
    pub fn cost_of(&self, symbol: Symbol) -> u32 {
        match self.cost {
            TileCost::Fixed(cost) => cost,
            TileCost::Own => symbol.0 as u32,
        }
    }

    /// The most that entering one of its cells costs.
    pub fn greatest_cost(&self) -> u32 {
        self.cost_of(*self.symbols.end())
    }
}

/// The tiles of a problem. No symbol belongs to two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legend {
    tiles: Vec<Tile>,
    /// For a symbol's low byte, the tile to try first.
    guesses: Box<[u8; 256]>,
}

impl Legend {
    /// The most tiles that a legend holds.
    pub const MAX_TILES: usize = 200;

    /// A legend of from 1 to [`Self::MAX_TILES`] tiles.
    pub fn new(tiles: Vec<Tile>) -> Self {
        let mut guesses = Box::new([0; 256]);
        for (index, tile) in tiles.iter().enumerate() {
            for code in (tile.symbols.start().0..=tile.symbols.end().0).take(256) {
                guesses[usize::from(code as u8)] = index as u8;
            }
        }
        Self { tiles, guesses }
    }

    /// In the problem file's order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// To change what the tiles mean.
    pub fn tiles_mut(&mut self) -> &mut [Tile] {
        &mut self.tiles
    }

    /// The place among [`Self::tiles`] of the one that has this symbol.
    #[inline]
    pub fn index_of(&self, symbol: Symbol) -> Option<usize> {
        let guess = usize::from(self.guesses[usize::from(symbol.0 as u8)]);
        let has_it =
            |tile: &Tile| tile.symbols.start().0 <= symbol.0 && symbol.0 <= tile.symbols.end().0;
        if has_it(&self.tiles[guess]) { Some(guess) } else { self.tiles.iter().position(has_it) }
    }

    /// The tile that has this symbol.
    #[inline]
    pub fn tile(&self, symbol: Symbol) -> Option<&Tile> {
        self.index_of(symbol).map(|index| &self.tiles[index])
    }

    /// Whether this is the symbol of a wall or a door.
    #[inline]
    pub fn is_closed(&self, symbol: Symbol) -> bool {
        self.tile(symbol).is_some_and(Tile::is_closed)
    }
}
