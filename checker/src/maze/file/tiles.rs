//! Reads the legend, and finds the tiles that other keys name.

use std::ops::RangeInclusive;

use toml::{Spanned, Value};

use super::tables::{Named, Setting, Text, TileTable, ValueOr};
use super::values::{self, GREATEST_COST, OrRefused, listed, refusal, refuse, setting_at, shown};
use crate::maze::{Legend, Symbol, Tile, TileCost, TileKind};
use crate::text::quote;

/// The one tile of a board that has no map.
const EMPTY: Symbol = Symbol::of_char('.');
const KINDS: [(&str, TileKind); 4] = [
    ("open", TileKind::Open),
    ("wall", TileKind::Wall),
    ("mark", TileKind::Mark),
    ("door", TileKind::Door),
];

/// The tiles, while the rules are written into them.
#[derive(Clone)]
pub struct TileList {
    pub tiles: Vec<Tile>,
    /// Where each is defined. Empty for a board with no map.
    pub definitions: Vec<TileDefinition>,
}

#[derive(Clone)]
pub struct TileDefinition {
    pub key: Text,
    pub has_count: bool,
}

/// One symbol, or a range such as `a..f` or `0..9`.
pub fn symbols(text: &str) -> Option<RangeInclusive<Symbol>> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let first = symbol(first)?;
    let last = symbol(last)?;
    let are_alike = first.number().is_some() == last.number().is_some();
    (are_alike && first <= last).then_some(first..=last)
}

fn symbol(text: &str) -> Option<Symbol> {
    if let Ok(number) = text.parse::<i32>() {
        let is_plain = number.to_string() == text && Symbol::NUMBERS.contains(&number);
        return is_plain.then(|| Symbol::of_number(number));
    }
    text.parse().ok().filter(|&character| is_visible(character)).map(Symbol::of_char)
}

pub fn is_visible(character: char) -> bool {
    !character.is_whitespace() && !character.is_control() && character != '\u{feff}'
}

/// Each symbol of a range, but never many more than a legend holds.
fn each_symbol(range: &RangeInclusive<Symbol>) -> Vec<Symbol> {
    let most = Legend::MAX_TILES + 1;
    if let (Some(first), Some(last)) = (range.start().number(), range.end().number()) {
        return (first..=last).take(most).map(Symbol::of_number).collect();
    }
    let ends = range.start().character().zip(range.end().character());
    let characters = ends.into_iter().flat_map(|(first, last)| first..=last);
    let characters = characters.filter(|&c| is_visible(c) && !c.is_ascii_digit());
    characters.take(most).map(Symbol::of_char).collect()
}

/// A tile's symbols, as the file writes them.
pub fn name_of(tile: &Tile) -> String {
    match tile.symbols.start() == tile.symbols.end() {
        true => tile.symbol().to_string(),
        false => format!("{}..{}", tile.symbols.start(), tile.symbols.end()),
    }
}

impl TileList {
    pub fn of_empty_board() -> Self {
        Self { tiles: vec![Tile::new(EMPTY, TileKind::Open)], definitions: Vec::new() }
    }

    pub fn read(table: &Spanned<Named<Spanned<ValueOr<TileTable>>>>) -> OrRefused<Self> {
        let mut list = Self { tiles: Vec::new(), definitions: Vec::new() };
        for (key, meaning) in values::in_order(table.get_ref()) {
            match meaning.get_ref() {
                ValueOr::Table(table) => list.define(key, table)?,
                ValueOr::Value(value) => {
                    list.define(key, &long_form(setting_at(meaning.span(), value.clone()))?)?;
                }
            }
        }
        if list.tiles.is_empty() {
            return refuse(table, "there is no tile", "add one such as `\".\" = \"open\"`");
        }
        Ok(list)
    }

    fn define(&mut self, key: &Text, table: &TileTable) -> OrRefused<()> {
        let Some(range) = symbols(key.get_ref()) else {
            let cause = format!("{} is not a symbol", quote(key.get_ref().as_bytes()));
            let remedy = "write one visible character, an integer, or a rising range such as \
                          \"a..f\" or \"0..9\"";
            return refuse(key, cause, remedy);
        };
        let kind = values::choice_or(&table.is, &KINDS, TileKind::Open)?;
        let cost = match &table.cost {
            Some(cost) if cost.get_ref().as_str() == Some("own") => TileCost::Own,
            Some(cost) => TileCost::Fixed(values::cost(cost)?),
            None => TileCost::Fixed(0),
        };
        let is_cost = |end: &Symbol| {
            end.number().is_some_and(|number| (0..=GREATEST_COST as i32).contains(&number))
        };
        let parts = match cost {
            TileCost::Own if is_cost(range.start()) && is_cost(range.end()) => vec![range],
            TileCost::Own => {
                let cause = format!("only the numbers 0 to {GREATEST_COST} can be their own cost");
                return refuse(key, cause, "change the range, or give it a cost such as `= 1`");
            }
            _ => each_symbol(&range).into_iter().map(|symbol| symbol..=symbol).collect(),
        };
        let count = table.count.as_ref().map(|count| values::counts(count, 0)).transpose()?;
        if let Some(at) = table.count.as_ref().filter(|_| count == Some(0..=0)) {
            return refuse(
                at,
                "no map could hold this tile",
                "raise its count, or remove the tile",
            );
        }
        for symbols in parts {
            let count = count.clone().unwrap_or(0..=usize::MAX);
            let plain = Tile::new(*symbols.start(), kind);
            let definition = TileDefinition { key: key.clone(), has_count: table.count.is_some() };
            self.add(Tile { symbols, cost, count, ..plain }, definition)?;
        }
        Ok(())
    }

    fn add(&mut self, tile: Tile, definition: TileDefinition) -> OrRefused<()> {
        if let Some(other) = self.tiles.iter().find(|other| overlaps(other, &tile.symbols)) {
            let cause = format!("{:?} is defined twice", tile.symbol().max(other.symbol()));
            return refuse(&definition.key, cause, "split the range so that it is in one entry");
        }
        if self.tiles.len() == Legend::MAX_TILES {
            let cause = format!("there are more than {} tiles", Legend::MAX_TILES);
            let remedy = "use fewer symbols: only a range that is its own \"cost\" counts as one";
            return refuse(&definition.key, cause, remedy);
        }
        self.tiles.push(tile);
        self.definitions.push(definition);
        Ok(())
    }

    /// The places of the tiles that `entry` names: a symbol, a range, "walls", "doors" or a list.
    pub fn named(&self, entry: &Setting) -> OrRefused<Vec<usize>> {
        self.named_or(entry, "\"walls\", \"doors\" or ")
    }

    /// As [`Self::named`], for a key that also takes `other_values`, which end in "or ".
    pub fn named_or(&self, entry: &Setting, other_values: &str) -> OrRefused<Vec<usize>> {
        let mut found = Vec::new();
        for item in values::items(entry) {
            for index in self.named_by_one(&item, other_values)? {
                if !found.contains(&index) {
                    found.push(index);
                }
            }
        }
        Ok(found)
    }

    fn named_by_one(&self, item: &Setting, other_values: &str) -> OrRefused<Vec<usize>> {
        let unknown = |cause: String| {
            let remedy = match self.definitions.is_empty() {
                true => format!("write {other_values}a symbol that you add to [tiles]"),
                false => format!("write {other_values}a symbol of [tiles]: {}", self.listing()),
            };
            refusal(item, cause, remedy)
        };
        let value = item.get_ref();
        let groups = [("walls", TileKind::Wall), ("doors", TileKind::Door)];
        if let Some(kind) = values::meaning_of(value, &groups) {
            let found = self.places(|tile| tile.kind == kind);
            return match found.is_empty() {
                true => Err(unknown(format!("[tiles] has no {}", shown(value)))),
                false => Ok(found),
            };
        }
        let Some(range) = values::text_of(value).and_then(|text| symbols(&text)) else {
            return Err(unknown(format!("{} is not a value of this key", shown(value))));
        };
        let is_defined = |symbol: &Symbol| {
            !self.definitions.is_empty()
                && self.tiles.iter().any(|tile| tile.symbols.contains(symbol))
        };
        let mut named = each_symbol(&range).into_iter().chain([*range.end()]);
        if let Some(lacking) = named.find(|symbol| !is_defined(symbol)) {
            return Err(unknown(format!("{lacking:?} is not in [tiles]")));
        }
        let found = self.places(|tile| overlaps(tile, &range));
        for tile in found.iter().map(|&index| &self.tiles[index]) {
            if !range.contains(tile.symbols.start()) || !range.contains(tile.symbols.end()) {
                let cause =
                    format!("{} is only a part of the tile `{}`", shown(value), name_of(tile));
                return refuse(item, cause, "split that range in [tiles]");
            }
        }
        Ok(found)
    }

    /// As [`Self::named`], where each tile must have one symbol, and there must be one at least.
    pub fn single_symbols(&self, entry: &Setting, other_values: &str) -> OrRefused<Vec<usize>> {
        let found = self.named_or(entry, other_values)?;
        if found.is_empty() {
            return refuse(entry, "the list is empty", "name a symbol of [tiles]");
        }
        let mut tiles = found.iter().map(|&index| &self.tiles[index]);
        match tiles.find(|tile| tile.symbols.start() != tile.symbols.end()) {
            Some(tile) => {
                let cause = format!("`{}` is a range of costs", name_of(tile));
                refuse(entry, cause, "name symbols that have entries of their own in [tiles]")
            }
            None => Ok(found),
        }
    }

    fn places(&self, wanted: impl Fn(&Tile) -> bool) -> Vec<usize> {
        (0..self.tiles.len()).filter(|&index| wanted(&self.tiles[index])).collect()
    }

    fn listing(&self) -> String {
        let mut keys: Vec<&String> = self.definitions.iter().map(|one| one.key.get_ref()).collect();
        keys.dedup();
        listed(keys)
    }
}

fn overlaps(tile: &Tile, range: &RangeInclusive<Symbol>) -> bool {
    tile.symbols.start() <= range.end() && range.start() <= tile.symbols.end()
}

/// What `"wall"`, `"cost"` or `5` is short for.
fn long_form(entry: Setting) -> OrRefused<TileTable> {
    let plain = TileTable { is: None, cost: None, count: None };
    match entry.get_ref() {
        Value::Integer(_) => Ok(TileTable { cost: Some(entry), ..plain }),
        Value::String(word) if word == "cost" => {
            Ok(TileTable { cost: Some(setting_at(entry.span(), "own")), ..plain })
        }
        word if values::meaning_of(word, &KINDS).is_some() => {
            Ok(TileTable { is: Some(entry), ..plain })
        }
        other => {
            let remedy = "write \"open\", \"wall\", \"mark\", \"door\", \"cost\", a cost such as 5, \
                          or a table with `is`, `cost` and `count`";
            refuse(&entry, format!("{} is not a kind of tile", shown(other)), remedy)
        }
    }
}
