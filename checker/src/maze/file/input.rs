//! Reads how the input is written, and refuses a layout that cannot be read back.

use toml::Spanned;

use super::lines::Template;
use super::tables::MazeInputTable;
use super::template;
use super::tiles::{TileList, name_of};
use super::values::{self, OrRefused, refuse, refuse_if_given};
use crate::maze::{
    Axis, CaseCount, CellStyle, Field, Guarantees, InputFormat, InputLine, LayerGap, Tile,
};

const STYLES: [(&str, CellStyle); 6] = [
    ("spaced", CellStyle::Spaced),
    ("unspaced", CellStyle::Unspaced),
    ("commas", CellStyle::Commas),
    ("brackets", CellStyle::Brackets),
    ("quoted-rows", CellStyle::QuotedRows),
    ("quoted-cells", CellStyle::QuotedCells),
];
const GAPS: [(&str, LayerGap); 3] =
    [("none", LayerGap::None), ("between", LayerGap::Between), ("after", LayerGap::After)];
const CASES: [(&str, CaseCount); 4] = [
    ("one", CaseCount::One),
    ("counted", CaseCount::Counted),
    ("until-zero", CaseCount::UntilZero),
    ("until-end", CaseCount::UntilEnd),
];

/// The format of a file of one case, which has no name.
pub fn read(
    at: &Spanned<MazeInputTable>,
    template: &Template,
    tiles: &TileList,
    sizes: &Guarantees,
    prints_cells: bool,
) -> OrRefused<InputFormat> {
    let table = at.get_ref();
    let format = InputFormat {
        lines: template.lines.clone(),
        cells: cell_style(at, template, tiles, sizes)?,
        layer_gap: values::choice_or(&table.layer_gap, &GAPS, LayerGap::None)?,
        origin: origin(at, prints_cells || template.has_coordinates())?,
        cases: values::choice_or(&table.cases, &CASES, CaseCount::One)?,
        max_cases: 1,
        max_cells: *sizes.cells.end(),
        file: None,
    };
    if *sizes.layers.end() == 1 || !template.has_map() {
        refuse_if_given(&table.layer_gap, "layer_gap", "there is no map of several layers")?;
    }
    if template.has(Field::Size) && !sizes.is_square {
        let remedy = "write {rows} and {columns}, or give [map] a `size`";
        return refuse(&table.lines, "{size} cannot give a rectangle's shape", remedy);
    }
    let sides = [Axis::Row, Axis::Column].map(Field::Length);
    if template.has(Field::Size) && sides.iter().any(|&side| template.has(side)) {
        let remedy = "write {size} alone, or {rows} and {columns}";
        return refuse(&table.lines, "the square's side is given twice", remedy);
    }
    check_sizes_are_known(template, &format, sizes)?;
    check_cases(table, &format)?;
    Ok(format)
}

fn cell_style(
    at: &Spanned<MazeInputTable>,
    template: &Template,
    tiles: &TileList,
    sizes: &Guarantees,
) -> OrRefused<CellStyle> {
    let key = &at.get_ref().cells;
    if !template.has_map() {
        return refuse_if_given(key, "cells", "no line is \"{map}\"").map(|()| CellStyle::Spaced);
    }
    let Some(entry) = key else {
        let remedy = format!("add `cells` to [input]: {}", values::words_of(&STYLES));
        return refuse(at, "nothing says how the map's rows are written", remedy);
    };
    let style = values::choice(entry, &STYLES)?;
    if style.is_one_line() && *sizes.layers.end() > 1 {
        let remedy = "write \"spaced\", \"unspaced\" or \"commas\"";
        return refuse(entry, "a map in brackets cannot have layers", remedy);
    }
    let signs = match style {
        CellStyle::Spaced | CellStyle::Unspaced => "",
        CellStyle::Commas | CellStyle::Brackets => ",;[]",
        CellStyle::QuotedRows | CellStyle::QuotedCells => ",;[]\"'\\",
    };
    let is_long =
        |tile: &Tile| tile.symbol().character().and(tile.symbols.end().character()).is_none();
    for tile in &tiles.tiles {
        if style.is_unspaced() && is_long(tile) {
            let cause = format!("`{}` takes more than one character", name_of(tile));
            return refuse(entry, cause, "write `cells = \"spaced\"`, or change the tile");
        }
        if tile.symbol().character().is_some_and(|sign| signs.contains(sign)) {
            let cause = format!("the tile `{}` is a sign of this layout", name_of(tile));
            return refuse(entry, cause, "write `cells = \"spaced\"`, or change the tile");
        }
    }
    Ok(style)
}

fn origin(at: &Spanned<MazeInputTable>, has_coordinates: bool) -> OrRefused<usize> {
    match &at.get_ref().origin {
        Some(origin) => Ok(values::number(origin, 0..=1)? as usize),
        None if has_coordinates => {
            let cause = "nothing says whether coordinates count from 0 or from 1";
            refuse(at, cause, "add `origin = 0` or `origin = 1` to [input]")
        }
        None => Ok(1),
    }
}

/// Each size is fixed, or told before the map, or shown by the map.
fn check_sizes_are_known(
    template: &Template,
    format: &InputFormat,
    sizes: &Guarantees,
) -> OrRefused<()> {
    let mut after_map = format.lines.iter().skip_while(|line| **line != InputLine::Map).skip(1);
    let has_known_end =
        format.cases == CaseCount::One && after_map.all(|line| matches!(line, InputLine::Once(_)));
    let is_flat = *sizes.layers.end() == 1;
    for axis in template.untold_axes(sizes) {
        let reason = match axis {
            _ if !template.has_map() => "there is no map to show it",
            _ if format.cells.is_one_line() || (has_known_end && is_flat) => continue,
            _ if is_flat => "nothing shows where the map ends",
            _ => "a map in layers needs all its sizes",
        };
        return template.refuse_untold(axis, reason);
    }
    Ok(())
}

fn check_cases(table: &MazeInputTable, format: &InputFormat) -> OrRefused<()> {
    let says_something = |line: &InputLine| match line {
        InputLine::Once(pieces) => template::fields(pieces).next().is_some(),
        _ => true,
    };
    if !format.lines.iter().any(says_something) {
        return refuse(&table.lines, "the input says nothing", "add \"{map}\" or a field");
    }
    if format.cases == CaseCount::One {
        let reason = "a file holds one case unless `cases` says otherwise";
        refuse_if_given(&table.max_cases, "max_cases", reason)?;
        refuse_if_given(&table.full_size_cases, "full_size_cases", reason)?;
    }
    let is_size = |field| matches!(field, Field::Size | Field::Length(_));
    let begins_with_size = matches!(format.lines.first(),
        Some(InputLine::Once(pieces)) if template::fields(pieces).any(is_size));
    match &table.cases {
        Some(cases) if format.cases == CaseCount::UntilZero && !begins_with_size => {
            let remedy = "begin `lines` with the sizes, or write \"counted\" or \"until-end\"";
            refuse(cases, "a case's first line has no size that could be 0", remedy)
        }
        _ => Ok(()),
    }
}
