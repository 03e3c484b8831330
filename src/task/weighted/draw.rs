//! Grids and their paths as text. Brackets and arrows mark a path, so colour is never needed.

use std::collections::BTreeSet;

use anstyle::Style;
use gridjudge_checker::{Grid, Objective};

use super::GridPicture;
use crate::style::{self, BAD, BOLD, GOOD, paint};

const COLUMNS: usize = 100;
const MOST_ROWS: usize = 32;
/// Up to this height, a line between rows shows the steps up and down.
const MOST_ROWS_WITH_ARROWS: usize = 10;

/// The best path, and beside it the one taken, each with its cost worked out.
pub fn picture(picture: &GridPicture) -> String {
    let panel = |title: String, path: &[u32], style: Style| {
        let mut lines = vec![paint(BOLD, title)];
        lines.extend(
            cells(&picture.grid, path, style)
                .unwrap_or_else(|| overview(&picture.grid, path, style)),
        );
        lines.push(working(picture, path));
        lines
    };
    let mut lines = panel(format!("best path: {}", picture.cost), &picture.best, GOOD);
    if let Some(printed) = picture.printed.filter(|_| !picture.taken.is_empty()) {
        let taken = panel(format!("your path: {printed}"), &picture.taken, BAD);
        let width =
            |lines: &[String]| lines.iter().map(|line| style::width(line)).max().unwrap_or(0);
        let left = width(&lines) + 6;
        if left + width(&taken) <= COLUMNS {
            lines = lines
                .iter()
                .zip(taken)
                .map(|(best, taken)| style::pad(best, left) + &taken)
                .collect();
        } else {
            lines.extend([String::new()].into_iter().chain(taken));
        }
    }
    lines.iter().map(|line| format!("  {line}").trim_end().to_owned() + "\n").collect()
}

/// Every value, unless the grid is too large for that.
fn cells(grid: &Grid, path: &[u32], style: Style) -> Option<Vec<String>> {
    let cols = grid.cols();
    let (_, highest) = grid.extremes();
    let digits = highest.to_string().len();
    if grid.rows() > MOST_ROWS || cols * (digits + 3) > COLUMNS {
        return None;
    }
    let on_path: BTreeSet<usize> = path.iter().map(|&cell| cell as usize).collect();
    let steps: BTreeSet<(usize, usize)> =
        path.windows(2).map(|s| (s[0] as usize, s[1] as usize)).collect();
    let arrow = |a: usize, b: usize, forward: char, back: char| match () {
        () if steps.contains(&(a, b)) => paint(style, forward),
        () if steps.contains(&(b, a)) => paint(style, back),
        () => " ".to_owned(),
    };
    let mut lines = Vec::new();
    for first in (0..grid.cells().len()).step_by(cols) {
        let cell = |cell: usize| {
            let value = grid.cells()[cell];
            let shown = if on_path.contains(&cell) {
                paint(style, format_args!("[{value:>digits$}]"))
            } else {
                format!(" {value:>digits$} ")
            };
            if cell + 1 < first + cols { shown + &arrow(cell, cell + 1, '>', '<') } else { shown }
        };
        lines.push((first..first + cols).map(cell).collect());
        if grid.rows() <= MOST_ROWS_WITH_ARROWS && first + cols < grid.cells().len() {
            let below = |cell: usize| {
                format!("{}{}  ", " ".repeat(digits), arrow(cell, cell + cols, 'v', '^'))
            };
            lines.push((first..first + cols).map(below).collect::<String>().trim_end().to_owned());
        }
    }
    Some(lines)
}

/// A grid reduced to at most `rows` by `cols` blocks.
pub struct Blocks {
    pub rows: usize,
    pub cols: usize,
    grid_rows: usize,
    grid_cols: usize,
}

impl Blocks {
    pub fn new(grid: &Grid, rows: usize, cols: usize) -> Self {
        Self {
            rows: rows.min(grid.rows()),
            cols: cols.min(grid.cols()),
            grid_rows: grid.rows(),
            grid_cols: grid.cols(),
        }
    }

    /// The block that holds a cell.
    pub fn of(&self, cell: usize) -> usize {
        let row = cell / self.grid_cols * self.rows / self.grid_rows;
        let col = cell % self.grid_cols * self.cols / self.grid_cols;
        row * self.cols + col
    }

    /// Each block's mean value, on a scale from 0 for the grid's least to `top` for its greatest.
    pub fn shades(&self, grid: &Grid, top: usize) -> Vec<usize> {
        let (low, high) = grid.extremes();
        let mut sums = vec![0_u64; self.rows * self.cols];
        let mut counts = vec![0_u64; self.rows * self.cols];
        for (cell, &value) in grid.cells().iter().enumerate() {
            let block = self.of(cell);
            sums[block] += u64::from(value - low);
            counts[block] += 1;
        }
        let span = u64::from(high - low).max(1);
        let shade = |(sum, count): (u64, u64)| (sum * top as u64).div_ceil(count * span) as usize;
        sums.into_iter().zip(counts).map(shade).collect()
    }
}

fn overview(grid: &Grid, path: &[u32], style: Style) -> Vec<String> {
    const SHADES: [char; 5] = [' ', '.', ':', '+', '#'];
    let blocks = Blocks::new(grid, 22, 44);
    let mut marks: Vec<String> =
        blocks.shades(grid, SHADES.len() - 1).iter().map(|&shade| SHADES[shade].into()).collect();
    let on_path: BTreeSet<usize> = path.iter().map(|&cell| blocks.of(cell as usize)).collect();
    on_path.into_iter().for_each(|block| marks[block] = paint(style, 'o'));
    let mut lines: Vec<String> =
        marks.chunks(blocks.cols).map(|row| format!("|{}|", row.concat())).collect();
    lines.push(format!("{}; o is the path, # is high", caption(grid)));
    lines
}

/// The shape and the range of values, for a picture that shows no numbers.
pub fn caption(grid: &Grid) -> String {
    let (rows, cols) = (grid.rows(), grid.cols());
    match grid.extremes() {
        (low, high) if low == high => format!("{rows} x {cols}, every cell {low}"),
        (low, high) => format!("{rows} x {cols}, cells from {low} to {high}"),
    }
}

/// How a path's cost comes about.
pub fn working(picture: &GridPicture, path: &[u32]) -> String {
    let grid = &picture.grid;
    let objective = picture.objective;
    let values: Vec<u32> = path.iter().map(|&cell| grid.cells()[cell as usize]).collect();
    let cost = objective.cost(values.iter().copied());
    let place = |at: usize| {
        format!(
            "row {}, column {}",
            path[at] as usize / grid.cols() + 1,
            path[at] as usize % grid.cols() + 1
        )
    };
    if objective.is_sum() {
        let counted = &values[usize::from(objective == Objective::SumWithoutStart)..];
        let terms = counted.iter().take(40).map(u32::to_string).collect::<Vec<_>>().join("+");
        return match terms.len() {
            1..40 => format!("{terms} = {cost}"),
            _ => format!("{} cells add up to {cost}", counted.len()),
        };
    }
    if !objective.is_difference() {
        let at = values.iter().position(|&value| u64::from(value) == cost).unwrap_or(0);
        return format!("highest cell {cost} ({})", place(at));
    }
    match values
        .windows(2)
        .position(|step| objective.extend(0, step[0], step[1]) == cost)
        .filter(|_| cost > 0)
    {
        Some(at) => {
            format!("worst step {} to {} = {cost} ({})", values[at], values[at + 1], place(at + 1))
        }
        None => "no step costs anything".to_owned(),
    }
}
