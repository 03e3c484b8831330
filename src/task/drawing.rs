//! What the pictures of every kind of task share.

use std::collections::BTreeSet;

use anstyle::Style;

use crate::style::{self, paint};

/// The width of a terminal's picture.
pub const COLUMNS: usize = 100;
/// The columns between two panels.
const PANEL_GAP: usize = 6;
/// Up to this height, a terminal shows every cell.
pub const MOST_ROWS: usize = 32;
/// Up to this height, a line between rows shows the steps up and down.
const MOST_ROWS_WITH_ARROWS: usize = 10;
/// The most rows and columns of a larger board's overview.
pub const OVERVIEW: (usize, usize) = (22, 44);

/// Indented panels, each beside the one before if it fits there, and otherwise below it.
pub fn panels(panels: Vec<Vec<String>>) -> String {
    let width = |lines: &[String]| lines.iter().map(|line| style::width(line)).max().unwrap_or(0);
    let mut lines: Vec<String> = Vec::new();
    let mut top = 0;
    for panel in panels {
        let mut left = if lines.is_empty() { 0 } else { width(&lines[top..]) + PANEL_GAP };
        if left > 0 && left + width(&panel) > COLUMNS {
            top = lines.len() + 1;
            left = 0;
        }
        lines.resize(lines.len().max(top + panel.len()), String::new());
        for (line, more) in lines[top..].iter_mut().zip(panel) {
            *line = style::pad(line, left) + &more;
        }
    }
    lines.iter().map(|line| format!("  {line}").trim_end().to_owned() + "\n").collect()
}

/// The steps of a path, to be drawn between neighbouring cells.
pub struct Arrows {
    steps: BTreeSet<(usize, usize)>,
    style: Style,
}

impl Arrows {
    pub fn new(path: &[u32], style: Style) -> Self {
        let steps = path.windows(2).map(|step| (step[0] as usize, step[1] as usize));
        Self { steps: steps.collect(), style }
    }

    /// The cells from `first` on, `cols` to a row, with arrows between them. Each cell is drawn
    /// `digits` columns wide, with one more on either side.
    pub fn rows(
        &self,
        first: usize,
        (rows, cols): (usize, usize),
        digits: usize,
        draw: impl Fn(usize) -> String,
    ) -> Vec<String> {
        let mut lines = Vec::new();
        for row in 0..rows {
            let cells = first + row * cols..first + (row + 1) * cols;
            let with_arrow = |cell: usize| match cell + 1 < cells.end {
                true => draw(cell) + &self.between(cell, cell + 1, ['>', '<', '=']),
                false => draw(cell),
            };
            lines.push(cells.clone().map(with_arrow).collect());
            if rows <= MOST_ROWS_WITH_ARROWS && row + 1 < rows && !self.steps.is_empty() {
                let indent = " ".repeat(digits);
                let below = |cell| {
                    format!("{indent}{}  ", self.between(cell, cell + cols, ['v', '^', '|']))
                };
                lines.push(cells.map(below).collect::<String>().trim_end().to_owned());
            }
        }
        lines
    }

    fn between(&self, a: usize, b: usize, [forward, back, both]: [char; 3]) -> String {
        match (self.steps.contains(&(a, b)), self.steps.contains(&(b, a))) {
            (true, true) => paint(self.style, both),
            (true, false) => paint(self.style, forward),
            (false, true) => paint(self.style, back),
            (false, false) => " ".to_owned(),
        }
    }
}

/// A board reduced to fewer rows and columns. Its layers, if it has any, lie on top of each other.
pub struct Blocks {
    pub rows: usize,
    pub cols: usize,
    board_rows: usize,
    board_cols: usize,
}

impl Blocks {
    /// Both are rows and columns.
    pub fn new((board_rows, board_cols): (usize, usize), (rows, cols): (usize, usize)) -> Self {
        Self { rows: rows.min(board_rows), cols: cols.min(board_cols), board_rows, board_cols }
    }

    /// The block that holds a cell.
    pub fn of(&self, cell: usize) -> usize {
        let row = cell / self.board_cols % self.board_rows * self.rows / self.board_rows;
        let col = cell % self.board_cols * self.cols / self.board_cols;
        row * self.cols + col
    }

    /// The mean of each block's values, which are at most `span`, on a scale from 0 to `top`.
    pub fn shades(&self, values: impl Iterator<Item = u32>, span: u32, top: usize) -> Vec<usize> {
        let mut sums = vec![0_u64; self.rows * self.cols];
        let mut counts = vec![0_u64; self.rows * self.cols];
        for (cell, value) in values.enumerate() {
            let block = self.of(cell);
            sums[block] += u64::from(value);
            counts[block] += 1;
        }
        let span = u64::from(span).max(1);
        let shade = |(sum, count): (u64, u64)| (sum * top as u64).div_ceil(count * span) as usize;
        sums.into_iter().zip(counts).map(shade).collect()
    }

    /// Framed lines with a character for each block: `o` on the path, and elsewhere its shade.
    pub fn overview(
        &self,
        values: impl Iterator<Item = u32>,
        span: u32,
        path: &[u32],
        style: Style,
    ) -> Vec<String> {
        const SHADES: [char; 5] = [' ', '.', ':', '+', '#'];
        let shades = self.shades(values, span, SHADES.len() - 1);
        let mut marks: Vec<String> = shades.iter().map(|&shade| SHADES[shade].into()).collect();
        let on_path: BTreeSet<usize> = path.iter().map(|&cell| self.of(cell as usize)).collect();
        on_path.into_iter().for_each(|block| marks[block] = paint(style, 'o'));
        marks.chunks(self.cols).map(|row| format!("|{}|", row.concat())).collect()
    }
}

/// How many greys the page's style has for a map.
pub const SVG_SHADES: usize = 6;

/// The data of an SVG path that fills these squares of a sheet `cols` wide.
pub fn svg_squares(squares: impl Iterator<Item = usize>, cols: usize) -> String {
    squares.map(|square| format!("M{} {}h1v1h-1z", square % cols, square / cols)).collect()
}

/// The data of an SVG path through these squares. Each pair is joined once, however often the path
/// passes between them.
pub fn svg_line(path: &[u32], square: impl Fn(usize) -> usize, cols: usize) -> String {
    let join = |step: &[u32]| {
        (square(step[0].min(step[1]) as usize), square(step[0].max(step[1]) as usize))
    };
    let joins: BTreeSet<(usize, usize)> = path.windows(2).map(join).collect();
    let joins = joins.into_iter().filter(|(a, b)| a != b || path.len() < 3);
    joins.map(|(a, b)| format!("M{} {} {} {}", a % cols, a / cols, b % cols, b / cols)).collect()
}

/// The data of an SVG path that draws the lines between squares, each `width` wide and 1 high.
pub fn svg_borders(rows: usize, cols: usize, width: f64) -> String {
    let across = (1..rows).map(|row| format!("M0 {row}h{:.2}", cols as f64 * width));
    let down = (1..cols).map(|col| format!("M{:.2} 0v{rows}", col as f64 * width));
    across.chain(down).collect()
}

/// The width in pixels of an SVG of so many squares.
pub fn svg_width(rows: usize, cols: usize) -> usize {
    const LARGEST_SQUARE: usize = 72;
    const LONGEST_SIDE: usize = 520;
    const LEAST_WIDTH: usize = 24;
    (cols * LARGEST_SQUARE).min(LONGEST_SIDE * cols / rows.max(cols)).max(LEAST_WIDTH)
}
