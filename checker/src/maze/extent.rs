//! The shape of a board, places on it, and the differences between places.

use std::fmt;

/// The size of a board. Its cells are numbered from 0 in reading order, layer by layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Extent {
    /// 1 on a flat board.
    pub layers: usize,
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

/// A cell's coordinates, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Position {
    /// 0 on a flat board.
    pub layer: usize,
    /// From the top.
    pub row: usize,
    /// From the left.
    pub col: usize,
}

/// What a move adds to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Offset {
    /// Towards the last layer.
    pub layers: i32,
    /// Downwards.
    pub rows: i32,
    /// To the right.
    pub cols: i32,
}

impl Extent {
    /// A board of this size.
    pub const fn new(layers: usize, rows: usize, cols: usize) -> Self {
        Self { layers, rows, cols }
    }

    /// How many cells it has.
    pub fn cells(self) -> usize {
        self.layers.saturating_mul(self.rows).saturating_mul(self.cols)
    }

    /// The number of the cell at `position`, which must be on the board.
    #[inline]
    pub fn cell(self, position: Position) -> usize {
        (position.layer * self.rows + position.row) * self.cols + position.col
    }

    /// Where a cell is.
    #[inline]
    pub fn position(self, cell: usize) -> Position {
        let line = cell / self.cols;
        Position { layer: line / self.rows, row: line % self.rows, col: cell % self.cols }
    }

    /// Whether `position` is on the board.
    #[inline]
    pub fn holds(self, position: Position) -> bool {
        position.layer < self.layers && position.row < self.rows && position.col < self.cols
    }

    /// The cell that lies `offset` away from `cell`, if that is on the board.
    #[inline]
    pub fn shift(self, cell: usize, offset: Offset) -> Option<usize> {
        let from = self.position(cell);
        let to = Position {
            layer: from.layer.checked_add_signed(offset.layers as isize)?,
            row: from.row.checked_add_signed(offset.rows as isize)?,
            col: from.col.checked_add_signed(offset.cols as isize)?,
        };
        self.holds(to).then(|| self.cell(to))
    }

    /// What `offset` adds to a cell's number, where it stays on the board.
    #[inline]
    pub(super) fn stride(self, offset: Offset) -> isize {
        let lines = offset.layers as isize * self.rows as isize + offset.rows as isize;
        lines * self.cols as isize + offset.cols as isize
    }

    /// "row 3, column 4", counted from 1, and after the layer if there are several.
    pub fn name_of(self, cell: usize) -> String {
        let Position { layer, row, col } = self.position(cell);
        match self.layers {
            1 => format!("row {}, column {}", row + 1, col + 1),
            _ => format!("layer {}, row {}, column {}", layer + 1, row + 1, col + 1),
        }
    }

    /// Whether `cell` is in the first or last row or column of its layer.
    pub fn is_on_border(self, cell: usize) -> bool {
        let Position { row, col, .. } = self.position(cell);
        row == 0 || row + 1 == self.rows || col == 0 || col + 1 == self.cols
    }
}

/// "3 x 4", or "2 layers of 3 x 4".
impl fmt::Display for Extent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.layers > 1 {
            write!(f, "{} layers of ", self.layers)?;
        }
        write!(f, "{} x {}", self.rows, self.cols)
    }
}

impl Position {
    /// The position with these coordinates.
    pub const fn new(layer: usize, row: usize, col: usize) -> Self {
        Self { layer, row, col }
    }
}

impl Offset {
    /// The offsets that have a name.
    pub const NAMED: [(&str, Self); 10] = [
        ("up", Self::new(0, -1, 0)),
        ("down", Self::new(0, 1, 0)),
        ("left", Self::new(0, 0, -1)),
        ("right", Self::new(0, 0, 1)),
        ("up-left", Self::new(0, -1, -1)),
        ("up-right", Self::new(0, -1, 1)),
        ("down-left", Self::new(0, 1, -1)),
        ("down-right", Self::new(0, 1, 1)),
        ("previous-layer", Self::new(-1, 0, 0)),
        ("next-layer", Self::new(1, 0, 0)),
    ];

    /// The offset with these differences.
    pub const fn new(layers: i32, rows: i32, cols: i32) -> Self {
        Self { layers, rows, cols }
    }

    /// The way back.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self::new(-self.layers, -self.rows, -self.cols)
    }

    /// The shortest offset that points the same way.
    #[must_use]
    pub fn direction(self) -> Self {
        fn gcd(a: i32, b: i32) -> i32 {
            if b == 0 { a.abs() } else { gcd(b, a % b) }
        }
        let factor = gcd(self.layers, gcd(self.rows, self.cols)).max(1);
        Self::new(self.layers / factor, self.rows / factor, self.cols / factor)
    }
}

/// Its name, or else "[2, -1]" as a problem file writes it.
impl fmt::Display for Offset {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match Self::NAMED.iter().find(|(_, offset)| offset == self) {
            Some((name, _)) => f.write_str(name),
            None if self.layers == 0 => write!(f, "[{}, {}]", self.rows, self.cols),
            None => write!(f, "[{}, {}, {}]", self.layers, self.rows, self.cols),
        }
    }
}
