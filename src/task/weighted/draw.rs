//! Grids and their paths as text. Brackets and arrows mark a path, so colour is never needed.

use std::collections::BTreeSet;

use anstyle::Style;
use gridjudge_checker::{Grid, Objective};

use super::GridPicture;
use crate::style::{BAD, BOLD, GOOD, paint};
use crate::task::drawing::{self, Arrows, Blocks, COLUMNS, MOST_ROWS, OVERVIEW};

/// A sum of so many characters or more is not written out.
const LONGEST_SUM: usize = 40;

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
    let mut panels = vec![panel(format!("best path: {}", picture.cost), &picture.best, GOOD)];
    if let Some(printed) = picture.printed.filter(|_| !picture.taken.is_empty()) {
        panels.push(panel(format!("your path: {printed} (inferred)"), &picture.taken, BAD));
    }
    drawing::panels(panels)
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
    let draw = |cell: usize| {
        let value = grid.cells()[cell];
        if on_path.contains(&cell) {
            paint(style, format_args!("[{value:>digits$}]"))
        } else {
            format!(" {value:>digits$} ")
        }
    };
    Some(Arrows::new(path, style).rows(0, (grid.rows(), cols), digits, draw))
}

fn overview(grid: &Grid, path: &[u32], style: Style) -> Vec<String> {
    let (low, high) = grid.extremes();
    let heights = grid.cells().iter().map(|value| value - low);
    let blocks = Blocks::new((grid.rows(), grid.cols()), OVERVIEW);
    let mut lines = blocks.overview(heights, high - low, path, style);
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
        let terms =
            counted.iter().take(LONGEST_SUM).map(u32::to_string).collect::<Vec<_>>().join("+");
        return match terms.len() {
            1..LONGEST_SUM => format!("{terms} = {cost}"),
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
