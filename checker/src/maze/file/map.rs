//! Reads the board's sizes and the guarantees.

use std::ops::RangeInclusive;

use super::parameters::ParameterList;
use super::tables::{MazeFile, Setting};
use super::tiles::{self, TileList};
use super::values::{self, OrRefused, is_set, refuse};
use crate::MAX_CELLS;
use crate::maze::{EndTiles, Guarantees, MazeRules, Place, Span};

/// The guarantees, as yet with open ends and no given ones.
pub fn read(file: &MazeFile) -> OrRefused<Guarantees> {
    let table = file.map.get_ref();
    let (rows, cols) = match (&table.size, &table.rows, &table.columns) {
        (Some(size), None, None) => (size, size),
        (None, Some(rows), Some(columns)) => (rows, columns),
        _ => {
            let remedy = "give `size` alone for squares, or `rows` and `columns` for rectangles";
            return refuse(&file.map, "the map's shape is missing or given twice", remedy);
        }
    };
    let rows = length(rows)?;
    let cols = length(cols)?;
    let layers = table.layers.as_ref().map_or(Ok(1..=1), length)?;
    let cells =
        table.cells.as_ref().map_or(Ok(1..=usize::MAX), |cells| values::counts(cells, 1))?;
    let cells = cells_within([&layers, &rows, &cols], &cells);
    if *cells.end() > MAX_CELLS {
        let cause = format!("a map could have more than {MAX_CELLS} cells");
        return refuse(&file.map, cause, "lower the sizes, or bound their product with `cells`");
    }
    let promised = &file.guarantees;
    Ok(Guarantees {
        layers,
        rows,
        cols,
        is_square: table.size.is_some(),
        cells,
        given_starts: Span::fixed(0, 0),
        given_goals: Span::fixed(0, 0),
        end_tiles: EndTiles::Open,
        has_distinct_ends: is_set(&promised.distinct_ends),
        has_path: is_set(&promised.path),
        has_walled_border: is_set(&promised.walled_border),
        has_ground: is_set(&promised.not_all_walls),
    })
}

/// Those numbers of `cells` that lie between the smallest and the largest board with these `sides`.
pub fn cells_within(
    sides: [&RangeInclusive<usize>; 3],
    cells: &RangeInclusive<usize>,
) -> RangeInclusive<usize> {
    let fewest = sides.iter().map(|side| *side.start()).fold(1, usize::saturating_mul);
    let most = sides.iter().map(|side| *side.end()).fold(1, usize::saturating_mul);
    fewest.max(*cells.start())..=most.min(*cells.end())
}

fn length(entry: &Setting) -> OrRefused<RangeInclusive<usize>> {
    let range = values::counts(entry, 1)?;
    if *range.end() > MAX_CELLS {
        let cause = format!("this side alone could be more than {MAX_CELLS} cells");
        return refuse(entry, cause, "give it a lower greatest length");
    }
    Ok(range)
}

/// Adds what is guaranteed of the ends.
pub fn add_ends(
    guarantees: &mut Guarantees,
    file: &MazeFile,
    rules: &MazeRules,
    tiles: &TileList,
    parameters: &ParameterList,
) -> OrRefused<()> {
    let MazeRules { starts, goals, .. } = rules;
    if *starts == Place::Given {
        guarantees.given_starts = parameters.starts.clone().unwrap_or(Span::fixed(1, 1));
    }
    if *goals == Place::Given {
        guarantees.given_goals = parameters.goals.clone().unwrap_or(Span::fixed(1, 1));
    }
    if !starts.is_corner_or_given() && !goals.is_corner_or_given() {
        let reason = "no end is a corner or is given by coordinates";
        return values::refuse_if_given(&file.guarantees.ends, "ends", reason);
    }
    if let Some(ends) = &file.guarantees.ends {
        guarantees.end_tiles = end_tiles(ends, tiles)?;
    }
    Ok(())
}

fn end_tiles(entry: &Setting, list: &TileList) -> OrRefused<EndTiles> {
    let words = [("open", EndTiles::Open), ("any", EndTiles::Any)];
    if let Some(meaning) = values::meaning_of(entry.get_ref(), &words) {
        return Ok(meaning);
    }
    let range = values::text_of(entry.get_ref()).and_then(|text| tiles::symbols(&text));
    let symbol = range.filter(|range| range.start() == range.end()).map(|range| *range.start());
    match symbol.filter(|symbol| list.tiles.iter().any(|tile| tile.symbols.contains(symbol))) {
        Some(symbol) => Ok(EndTiles::Exactly(symbol)),
        None => {
            let cause = format!("{} is not a value of this key", values::shown(entry.get_ref()));
            refuse(entry, cause, "write \"open\", \"any\", or one symbol of [tiles]")
        }
    }
}
