//! Reads how answers are printed.

use toml::Spanned;

use super::checks::boards;
use super::path;
use super::tables::{AnswerTable, Setting};
use super::texts::{separator, text, word};
use super::values::{self, OrRefused, refuse, refuse_if_given};
use crate::maze::{
    AnswerKind, CellStyle, EndTiles, Guarantees, MazeRules, OutputFormat, Place, Span, TileKind,
};

const TABLE_STYLES: [(&str, CellStyle); 3] = [
    ("spaced", CellStyle::Spaced),
    ("commas", CellStyle::Commas),
    ("brackets", CellStyle::Brackets),
];
/// Stands for an outcome that the guarantees rule out.
const NEVER_PRINTED: &str = "-1";

pub fn read(
    at: &Spanned<AnswerTable>,
    rules: &MazeRules,
    guarantees: &Guarantees,
) -> OrRefused<OutputFormat> {
    let table = at.get_ref();
    let kind = rules.question.kind;
    refuse_idle_keys(table, rules)?;
    let has_entries = kind.has_entries();
    let outcome = |key: &Option<Setting>| match key {
        Some(entry) if has_entries => word(entry).map(Some),
        Some(entry) => text(entry, &[], &[]).map(Some),
        None => Ok(None),
    };
    let missing = |key: &str, when: &str| {
        let cause = format!("nothing says what is printed where {when}");
        values::refusal(at, cause, format!("add one such as `{key} = -1` to [answer]"))
    };
    let no_path = outcome(&table.no_path)?;
    let over_cap = outcome(&table.over_cap)?.or(no_path.clone());
    let no_goal = outcome(&table.no_goal)?;
    let wall = outcome(&table.wall)?;
    if no_path.is_none() && !guarantees.has_path {
        let mut refusal = missing("no_path", "there is no path");
        refusal.remedy += ", or `path = true` to [guarantees]";
        return Err(refusal);
    }
    if no_path.is_none() && has_entries && may_list_closed_cell(rules, guarantees, wall.is_some()) {
        return Err(missing("no_path", "an entry is for a closed cell"));
    }
    if over_cap.is_none() && rules.question.cap.is_some() {
        return Err(missing("over_cap", "the cost passes the cap"));
    }
    if no_goal.is_none() && kind.is_farthest() && may_lack_goal(rules, guarantees) {
        return Err(missing("no_goal", "a map has no goal"));
    }
    let no_path = no_path.unwrap_or_else(|| NEVER_PRINTED.to_owned());
    let has_layers = *guarantees.layers.end() > 1;
    let style = values::choice_or(&table.cells, &TABLE_STYLES, CellStyle::Spaced)?;
    if let Some(cells) = table.cells.as_ref().filter(|_| style == CellStyle::Brackets && has_layers)
    {
        let remedy = "write \"spaced\" or \"commas\"";
        return refuse(cells, "a table in brackets cannot have layers", remedy);
    }
    Ok(OutputFormat {
        line: line(at, kind)?,
        over_cap: over_cap.unwrap_or_else(|| no_path.clone()),
        no_goal: no_goal.unwrap_or_else(|| no_path.clone()),
        no_path,
        wall,
        table: style,
        separator: table.separator.as_ref().map_or(Ok("\n".to_owned()), separator)?,
        path: path::style(at, rules, has_layers)?,
    })
}

fn refuse_idle_keys(table: &AnswerTable, rules: &MazeRules) -> OrRefused<()> {
    let kind = rules.question.kind;
    if rules.question.cap.is_none() {
        refuse_if_given(&table.over_cap, "over_cap", "there is no `cap`")?;
    }
    if !kind.is_farthest() {
        refuse_if_given(&table.no_goal, "no_goal", "the farthest goal is not asked for")?;
    }
    if kind != AnswerKind::Table {
        refuse_if_given(&table.wall, "wall", "`kind` is not \"table\"")?;
        refuse_if_given(&table.cells, "cells", "`kind` is not \"table\"")?;
    }
    if !kind.is_path() {
        refuse_if_given(&table.letters, "letters", "`kind` asks for no path")?;
        refuse_if_given(&table.path_cell, "path_cell", "`kind` asks for no path")?;
    }
    if kind != AnswerKind::List && table.path_cell.is_none() {
        refuse_if_given(&table.separator, "separator", "there is no list and no `path_cell`")?;
    }
    Ok(())
}

fn may_list_closed_cell(rules: &MazeRules, guarantees: &Guarantees, has_wall_word: bool) -> bool {
    let mut closed = rules.legend.tiles().iter().filter(|tile| tile.is_closed());
    match &rules.goals {
        Place::Symbols(symbols) => symbols.iter().any(|&symbol| rules.legend.is_closed(symbol)),
        goals if has_open_tile(goals, guarantees) => false,
        _ => closed.any(|tile| !(has_wall_word && tile.kind == TileKind::Wall)),
    }
}

fn has_open_tile(place: &Place, guarantees: &Guarantees) -> bool {
    place.is_corner_or_given() && guarantees.end_tiles != EndTiles::Any
}

fn may_lack_goal(rules: &MazeRules, guarantees: &Guarantees) -> bool {
    let tiles = rules.legend.tiles();
    let mut certain = tiles.iter().filter(|tile| !tile.is_closed() && *tile.count.start() > 0);
    let may_list_none = |place: &Place, count: &Span| {
        *place == Place::Given && boards(guarantees).any(|board| count.on(board).contains(&0))
    };
    let has_open_start = has_open_tile(&rules.starts, guarantees)
        && !may_list_none(&rules.starts, &guarantees.given_starts);
    match &rules.goals {
        Place::Symbols(symbols) => !certain.any(|tile| symbols.contains(&tile.symbol())),
        Place::First(_) | Place::Last(_) => false,
        Place::Anywhere if guarantees.has_ground || certain.next().is_some() => false,
        Place::Anywhere if has_open_start => false,
        goals if may_list_none(goals, &guarantees.given_goals) => true,
        goals if has_open_tile(goals, guarantees) => false,
        Place::BorderButStart => true,
        _ => tiles.iter().any(|tile| tile.is_closed()),
    }
}

fn line(at: &Spanned<AnswerTable>, kind: AnswerKind) -> OrRefused<String> {
    match (&at.get_ref().line, kind) {
        (Some(line), AnswerKind::YesOrNo) => text(line, &[], &[]),
        (None, AnswerKind::YesOrNo) => {
            let cause = "nothing says what is printed where there is a path";
            refuse(at, cause, "add one such as `line = \"YES\"` to [answer]")
        }
        (Some(line), _) if kind.is_path() => text(line, &["{path}"], &["{answer}"]),
        (None, _) if kind.is_path() => Ok("{path}".to_owned()),
        (Some(line), _) => text(line, &["{answer}"], &[]),
        (None, _) => Ok("{answer}".to_owned()),
    }
}
