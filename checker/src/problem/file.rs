//! Reads a problem file, and refuses one whose keys cannot all hold.

use std::ops::RangeInclusive;

use serde::Deserialize;
use toml::Spanned;

use super::narrow::SubtaskTable;
use super::own_case::OwnCaseTable;
use super::source::{FunctionTable, LONGEST_OUTPUT_LINE, LimitsTable, ProblemText, Version};
use super::{Bounds, Cells, Grids, Header, Layout, Problem, Tolerate};
use crate::{MAX_CELLS, Objective, TextError, toml_file};

const SCHEMA: i64 = 1;

pub(super) type Pair = Spanned<Vec<i128>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "schema")]
    _schema: i64,
    id: Spanned<String>,
    #[serde(default)]
    aliases: Vec<String>,
    title: String,
    #[serde(default)]
    source: String,
    #[serde(default)]
    statement: String,
    objective: Objective,
    grid: Spanned<GridTable>,
    input: InputTable,
    output: OutputTable,
    limits: LimitsTable,
    function: Option<FunctionTable>,
    #[serde(default)]
    subtasks: Vec<SubtaskTable>,
    #[serde(default)]
    examples: Vec<OwnCaseTable>,
    #[serde(default)]
    cases: Vec<OwnCaseTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GridTable {
    size: Option<Pair>,
    rows: Option<Pair>,
    columns: Option<Pair>,
    values: Pair,
    corners: Option<Spanned<u32>>,
    #[serde(default)]
    permutation: bool,
    tolerate: Option<Spanned<Tolerate>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct InputTable {
    header: Spanned<Header>,
    cells: Spanned<Cells>,
    #[serde(default)]
    grids: Grids,
    max_grids: Option<Spanned<usize>>,
    full_size_grids: Option<Spanned<usize>>,
    file: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OutputTable {
    line: Spanned<String>,
}

pub(super) fn parse(bytes: &[u8]) -> Result<Problem, TextError> {
    let text = toml_file::text(bytes)?;
    let source = ProblemText(&text);
    match toml_file::parse::<Version>(&text)?.schema {
        Some(schema) if *schema.get_ref() == SCHEMA => {}
        Some(schema) => {
            let cause = format!("schema {} is unknown to this gridjudge", schema.get_ref());
            return source.fail(&schema, cause, "upgrade gridjudge, or write `schema = 1`");
        }
        None => {
            let remedy =
                "a problem file starts with `schema = 1`, as `gridjudge problems ID` shows";
            return Err(TextError::at(&[], 0, "there is no `schema` key", remedy));
        }
    }
    let file: File = toml_file::parse(&text)?;
    let id = source.id(&file.id)?;
    let bounds = source.bounds(&file.grid, file.objective)?;
    let whole = Problem {
        id,
        aliases: file.aliases,
        title: file.title,
        source: file.source,
        statement: file.statement.trim().to_owned(),
        objective: file.objective,
        layout: source.layout(&file.input, &bounds)?,
        bounds,
        output_line: source.output_line(&file.output.line)?,
        limits: source.limits(&file.limits)?,
        function: file.function.map(|table| source.function(&table)).transpose()?,
        subtasks: Vec::new(),
        own_cases: Vec::new(),
    };
    Ok(Problem {
        subtasks: source.subtasks(&file.subtasks, &whole)?,
        own_cases: source.own_cases(&file.examples, &file.cases)?,
        ..whole
    })
}

impl ProblemText<'_> {
    fn range(&self, pair: &Pair) -> Result<(i128, i128), TextError> {
        match pair.get_ref()[..] {
            [least, most] if least <= most => Ok((least, most)),
            [least, most] => {
                self.fail(pair, format!("{least} is above {most}"), "write [least, greatest]")
            }
            _ => self.fail(pair, "a range is two numbers", "write [least, greatest]"),
        }
    }

    pub(super) fn side(&self, pair: &Pair) -> Result<RangeInclusive<usize>, TextError> {
        let (least, most) = self.range(pair)?;
        if least < 1 {
            return self.fail(pair, "a grid has at least one cell", "start the range at 1 or more");
        }
        let clamp = |side: i128| usize::try_from(side).unwrap_or(usize::MAX);
        Ok(clamp(least)..=clamp(most))
    }

    pub(super) fn values(
        &self,
        pair: &Pair,
        objective: Objective,
    ) -> Result<RangeInclusive<u32>, TextError> {
        let (least, most) = self.range(pair)?;
        match (u32::try_from(least), u32::try_from(most)) {
            (Ok(least), Ok(most)) => Ok(least..=most),
            _ if least < 0 => {
                self.fail(pair, "negative values are not supported", "start the range at 0 or more")
            }
            _ => {
                let cause = match objective.is_sum() {
                    true => format!("a sum of values up to {most} could overflow"),
                    false => format!("{most} does not fit in 32 bits"),
                };
                self.fail(pair, cause, "end the range at 4294967295 or less")
            }
        }
    }

    fn bounds(&self, at: &Spanned<GridTable>, objective: Objective) -> Result<Bounds, TextError> {
        let table = at.get_ref();
        let (row_pair, col_pair) = match (&table.size, &table.rows, &table.columns) {
            (Some(size), None, None) => (size, size),
            (None, Some(rows), Some(columns)) => (rows, columns),
            _ => {
                let remedy =
                    "give `size` alone for squares, or `rows` and `columns` for rectangles";
                return self.fail(at, "the grid's shape is missing or given twice", remedy);
            }
        };
        let (rows, cols) = (self.side(row_pair)?, self.side(col_pair)?);
        let cells = rows.end().saturating_mul(*cols.end());
        if cells > MAX_CELLS {
            let cause = format!("{} x {} is more than {MAX_CELLS} cells", rows.end(), cols.end());
            return self.fail(row_pair, cause, "lower the size to 5000 x 5000 or as few cells");
        }
        let values = self.values(&table.values, objective)?;
        let top = u64::from(*values.start()) + cells as u64 - 1;
        if table.permutation && top != u64::from(*values.end()) {
            let cause = format!("a permutation of {cells} cells runs up to {top}");
            return self.fail(&table.values, cause, "end the range of values there");
        }
        if let Some(corners) = &table.corners {
            if table.permutation {
                let cause = "a permutation cannot hold one value in both corners";
                return self.fail(corners, cause, "remove `corners` or `permutation`");
            }
            if !values.contains(corners.get_ref()) {
                let remedy = "choose a value within `values`, or remove `corners`";
                return self.fail(corners, "the corners' value is out of range", remedy);
            }
        }
        let corners = table.corners.as_ref().map(|corners| *corners.get_ref());
        let square = table.size.is_some();
        let permutation = table.permutation;
        if let Some(tolerate) = &table.tolerate
            && *tolerate.get_ref() == Tolerate::SmallerSquares
            && !square
        {
            let remedy = "write \"smaller-rectangles\", or remove `tolerate`";
            return self.fail(tolerate, "the legal grids are not all squares", remedy);
        }
        let tolerate = table.tolerate.as_ref().map(|tolerate| *tolerate.get_ref());
        Ok(Bounds { rows, cols, square, values, corners, permutation, tolerate })
    }

    fn layout(&self, table: &InputTable, bounds: &Bounds) -> Result<Layout, TextError> {
        let header = *table.header.get_ref();
        let cells = *table.cells.get_ref();
        let grids = table.grids;
        if header == Header::Side && !bounds.square {
            let remedy = "write `header = \"rows columns\"`, or give the grid a `size`";
            return self.fail(&table.header, "one number cannot give a rectangle's shape", remedy);
        }
        if header == Header::Side && !bounds.widened().square {
            let remedy = "write `header = \"rows columns\"`, or `tolerate = \"smaller-squares\"`";
            return self.fail(&table.header, "one number cannot give a rectangle's shape", remedy);
        }
        let self_delimiting = cells == Cells::Brackets && grids == Grids::Counted;
        if header == Header::None && grids != Grids::One && !self_delimiting {
            let remedy = "choose a header, or write `grids = \"one\"`";
            return self.fail(&table.header, "with no header, nothing ends a grid", remedy);
        }
        if cells == Cells::Digits && *bounds.values.end() > 9 {
            let remedy = "write `cells = \"spaced\"`, or end the values at 9";
            return self.fail(&table.cells, "values above 9 are not single digits", remedy);
        }
        let file = table.file.as_ref().map(|file| self.file_name(file)).transpose()?;
        let count = |key: &Option<Spanned<usize>>, default: usize| {
            let count = self.count_of_cases(key.as_ref(), default)?;
            Ok::<_, TextError>(if grids == Grids::One { 1 } else { count })
        };
        let max_grids = count(&table.max_grids, 100)?;
        let full_size_grids = count(&table.full_size_grids, 1)?.min(max_grids);
        let max_cells = (full_size_grids * bounds.most_cells()).min(MAX_CELLS);
        Ok(Layout { header, cells, grids, max_grids, max_cells, file })
    }

    fn output_line(&self, at: &Spanned<String>) -> Result<String, TextError> {
        let line = at.get_ref();
        if line.len() > LONGEST_OUTPUT_LINE {
            let cause = format!("the line has {} bytes", line.len());
            return self.fail(at, cause, &format!("shorten it to {LONGEST_OUTPUT_LINE} or fewer"));
        }
        // The space keeps the text on both sides of the answer from joining into a `{k}`.
        let rest = line.replacen("{answer}", " ", 1).replace("{k}", "");
        if !line.contains("{answer}") || rest.contains(['{', '}']) {
            let remedy = "write {answer} once, and {k} for the grid's number if it is wanted";
            return self.fail(at, "the line's placeholders are not understood", remedy);
        }
        if line.contains(char::is_control) || line.trim() != line {
            let remedy = "write one line, with no space at either end";
            return self.fail(at, "the line holds a control character or outer spaces", remedy);
        }
        Ok(line.clone())
    }
}
