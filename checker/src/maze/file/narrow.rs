//! Reads the subtasks of a maze.

use std::ops::RangeInclusive;

use toml::Spanned;

use super::checks::{Draft, boards};
use super::map::cells_within;
use super::parameters;
use super::tables::{Setting, SubtaskTable, Text};
use super::tiles::{TileList, name_of};
use super::values::{self, OrRefused, RefusedKey};
use crate::TextError;
use crate::maze::{Extent, Formula, Guarantees, Legend, MazeProblem, Operator, Span};
use crate::problem::source::ProblemText;
use crate::problem::subtask::{FileRoom, RoomKeys, is_within, range_in_words, relate};
use crate::problem::{Narrowed, Subtask};

type Parsed<T> = Result<T, TextError>;

/// `whole` is checked already.
pub fn subtasks(source: ProblemText, whole: &Draft) -> Parsed<Vec<Narrowed<MazeProblem>>> {
    let mut all: Vec<Narrowed<MazeProblem>> = Vec::new();
    for table in &whole.file.subtasks {
        let earlier = all.iter().map(|one| &one.subtask);
        let mut subtask = Subtask::read(source.0, &table.name, &table.points, earlier)?;
        let mut narrower = Narrower {
            source,
            whole,
            table,
            problem: whole.problem.clone(),
            tiles: whole.tiles.clone(),
            words: Vec::new(),
        };
        narrower.narrow()?;
        let Narrower { problem, tiles, words, .. } = narrower;
        Draft { problem: &problem, tiles: &tiles, ..*whole }.check_bounds().map_err(|refusal| {
            let cause = format!("no input keeps the bounds of {}: {}", subtask.name, refusal.cause);
            subtask.error(cause, "widen them")
        })?;
        subtask.bounds = words.join(", ");
        all.push(Narrowed { subtask, problem });
    }
    relate(whole.problem, &mut all, lies_within)?;
    Ok(all)
}

/// One subtask's problem, while its keys are written into it.
struct Narrower<'a> {
    source: ProblemText<'a>,
    whole: &'a Draft<'a>,
    table: &'a SubtaskTable,
    problem: MazeProblem,
    tiles: TileList,
    /// Each bound so far.
    words: Vec<String>,
}

impl Narrower<'_> {
    fn placed<T>(&self, read: OrRefused<T>) -> Parsed<T> {
        read.map_err(|refusal: RefusedKey| refusal.in_text(self.source.0))
    }

    fn narrow(&mut self) -> Parsed<()> {
        let table = self.table;
        self.narrow_sides()?;
        self.narrow_cells()?;
        for (name, bounds) in values::in_order(&table.parameters) {
            self.narrow_parameter(name, bounds)?;
        }
        for (tiles, count) in values::in_order(&table.counts) {
            self.narrow_count(tiles, count)?;
        }
        self.problem.rules.legend = Legend::new(self.tiles.tiles.clone());
        if let Some(path) = &table.path {
            if !path.get_ref() {
                let cause = "a subtask can only add a guarantee";
                return self.source.fail(path, cause, "write `path = true`, or remove it");
            }
            self.problem.guarantees.has_path = true;
            self.words.push("a path always exists".to_owned());
        }
        let input = &mut self.problem.input;
        let keys =
            RoomKeys { noun: "case", most: &table.max_cases, full_size: &table.full_size_cases };
        let room = FileRoom { units: input.max_cases, cells: input.max_cells };
        let largest = *self.problem.guarantees.cells.end();
        let room = keys.narrow(self.source, room, largest, &mut self.words)?;
        input.max_cases = room.units;
        input.max_cells = room.cells;
        Ok(())
    }

    /// The range in `entry`, within `whole`. An end of "any" is that of `whole`.
    fn counts(
        &self,
        entry: &Setting,
        what: &str,
        whole: &RangeInclusive<usize>,
    ) -> Parsed<RangeInclusive<usize>> {
        let (least, most) = self.placed(values::counts(entry, 0))?.into_inner();
        let most = if most == usize::MAX { least.max(*whole.end()) } else { most };
        self.source.tighter(entry, what, least..=most, whole)
    }

    fn narrow_sides(&mut self) -> Parsed<()> {
        let table = self.table;
        let mut sizes = self.problem.guarantees.clone();
        if let Some(side) = table.rows.as_ref().or(table.columns.as_ref())
            && (sizes.is_square || table.size.is_some())
        {
            return self.source.fail(side, "these maps are squares", "give `size` alone");
        }
        if let Some(entry) = &table.size {
            sizes.rows = self.counts(entry, "`size`", &sizes.rows)?;
            sizes.rows = self.source.tighter(entry, "`size`", sizes.rows, &sizes.cols)?;
            sizes.cols = sizes.rows.clone();
            let key = if sizes.is_square { "size" } else { "squares of size" };
            self.words.push(format!("{key} {}", range_in_words(&sizes.rows)));
            sizes.is_square = true;
        }
        for (key, entry, range) in [
            ("layers", &table.layers, &mut sizes.layers),
            ("rows", &table.rows, &mut sizes.rows),
            ("columns", &table.columns, &mut sizes.cols),
        ] {
            if let Some(entry) = entry {
                *range = self.counts(entry, &format!("`{key}`"), range)?;
                self.words.push(format!("{key} {}", range_in_words(range)));
            }
        }
        self.problem.guarantees = sizes;
        Ok(())
    }

    /// As in [map], `cells` may start below what the sides allow.
    fn narrow_cells(&mut self) -> Parsed<()> {
        let mut cells = self.problem.guarantees.cells.clone();
        if let Some(entry) = &self.table.cells {
            let own = self.counts(entry, "`cells`", &(1..=*cells.end()))?;
            self.words.push(format!("cells {}", range_in_words(&own)));
            cells = *cells.start().max(own.start())..=*own.end();
        }
        let Guarantees { layers, rows, cols, .. } = &self.problem.guarantees;
        self.problem.guarantees.cells = cells_within([layers, rows, cols], &cells);
        if boards(&self.problem.guarantees).next().is_none() {
            let cause = "no board has both the subtask's sides and a legal number of cells";
            return self.source.fail(&self.table.name, cause, "widen its bounds");
        }
        Ok(())
    }

    /// On each board both spans hold, since the problem's may depend on the board's size.
    fn narrow_parameter(&mut self, name: &Text, bounds: &Setting) -> Parsed<()> {
        let own = self.placed(parameters::span(bounds))?;
        let listed = self.whole.parameters;
        let span = match name.get_ref().as_str() {
            "starts" if listed.starts.is_some() => &mut self.problem.guarantees.given_starts,
            "goals" if listed.goals.is_some() => &mut self.problem.guarantees.given_goals,
            _ => {
                let index = self.placed(listed.named(name))?;
                &mut self.problem.parameters[index].span
            }
        };
        let whole = span.clone();
        span.least = combined(&whole.least, Operator::Max, &own.least);
        span.most = combined(&whole.most, Operator::Min, &own.most);
        let own_range = extremes(&own, boards(&self.problem.guarantees));
        let whole_range = extremes(&whole, self.whole.roomy_boards());
        let (Some(own_range), Some(whole_range)) = (own_range, whole_range) else {
            return self.source.fail(bounds, "this range is empty", "write [least, greatest]");
        };
        self.source.tighter(bounds, &format!("`{}`", name.get_ref()), own_range, &whole_range)?;
        let ends = self.placed(values::ends_of_range(bounds))?;
        let [least, most] = ends.map(|end| values::text_of(end.get_ref()).unwrap_or_default());
        self.words.push(format!("{} {}", name.get_ref(), range_in_words(&(least..=most))));
        Ok(())
    }

    fn narrow_count(&mut self, key: &Text, entry: &Setting) -> Parsed<()> {
        let named = Spanned::new(key.span(), key.get_ref().as_str().into());
        let places = self.placed(self.tiles.named(&named))?;
        for &index in &places {
            let tile = &self.tiles.tiles[index];
            let what = format!("the count of `{}`", name_of(tile));
            let cells = *self.whole.problem.guarantees.cells.end();
            let legal = *tile.count.start()..=cells.min(*tile.count.end());
            self.tiles.tiles[index].count = self.counts(entry, &what, &legal)?;
        }
        let names = places.iter().map(|&at| format!("\"{}\"", name_of(&self.tiles.tiles[at])));
        let names = names.collect::<Vec<_>>().join(" ");
        let each = if places.len() > 1 { "each of" } else { "of" };
        let count = self.placed(values::counts(entry, 0))?;
        self.words.push(match (*count.start(), *count.end()) {
            (_, 0) => format!("no {names} on the map"),
            (least, usize::MAX) => format!("at least {least} {each} {names} on the map"),
            _ => format!("{} {each} {names} on the map", range_in_words(&count)),
        });
        Ok(())
    }
}

fn combined(whole: &Formula, operator: Operator, own: &Formula) -> Formula {
    let both = Formula::Binary(Box::new(whole.clone()), operator, Box::new(own.clone()));
    match (whole, own) {
        (Formula::Number(_), Formula::Number(_)) => {
            Formula::Number(both.value(Extent::new(1, 1, 1)))
        }
        _ => both,
    }
}

/// The least and the greatest value that `span` has on any of the boards, if it has one.
fn extremes(span: &Span, boards: impl Iterator<Item = Extent>) -> Option<RangeInclusive<i64>> {
    let ranges = boards.map(|board| span.on(board)).filter(|range| !range.is_empty());
    ranges.reduce(|all, one| *all.start().min(one.start())..=*all.end().max(one.end()))
}

/// Whether every input of `inner` is one of `outer`.
fn lies_within(inner: &MazeProblem, outer: &MazeProblem) -> bool {
    let (narrow, wide) = (&inner.guarantees, &outer.guarantees);
    let cells = *narrow.cells.end();
    let mut tiles = inner.rules.legend.tiles().iter().zip(outer.rules.legend.tiles());
    is_within(&narrow.layers, &wide.layers)
        && is_within(&narrow.rows, &wide.rows)
        && is_within(&narrow.cols, &wide.cols)
        && is_within(&narrow.cells, &wide.cells)
        && (narrow.is_square || !wide.is_square)
        && (narrow.has_path || !wide.has_path)
        && inner.input.max_cases <= outer.input.max_cases
        && inner.input.max_cells <= outer.input.max_cells
        && tiles.all(|(own, other)| {
            is_within(&(*own.count.start()..=cells.min(*own.count.end())), &other.count)
        })
        && spans(inner).zip(spans(outer)).filter(|(own, other)| own != other).all(|(own, other)| {
            let holds =
                |board| own.on(board).is_empty() || is_within(&own.on(board), &other.on(board));
            boards(narrow).all(holds)
        })
}

fn spans(problem: &MazeProblem) -> impl Iterator<Item = &Span> {
    let Guarantees { given_starts, given_goals, .. } = &problem.guarantees;
    problem.parameters.iter().map(|parameter| &parameter.span).chain([given_starts, given_goals])
}
