//! One line of a maze's plan: a family, and the size and parameters that it is wanted at.

use gridjudge_checker::maze::{Extent, MazeProblem};

use crate::maze::extents;
use crate::suite::Group;

#[derive(Clone, Copy)]
pub(super) enum PlannedSize {
    /// This many rows and columns as the family sees them, and a few layers.
    Near(usize, usize),
    /// As near to this as the bounds allow, however it is turned.
    Board(Extent),
    Full,
    /// The most rows, and a third of the most columns.
    Tall,
    Wide,
}

/// The value of a budget or a cap.
#[derive(Clone, Copy)]
pub(super) enum AmountLevel {
    /// This, or as near as its bounds allow.
    At(i64),
    Most,
}

pub(super) struct MazeEntry {
    pub(super) group: Group,
    pub(super) label: &'static str,
    pub(super) family: &'static str,
    pub(super) size: PlannedSize,
    pub(super) turn: usize,
    pub(super) budget: Option<AmountLevel>,
    pub(super) cap: Option<AmountLevel>,
    /// The instances in one case, where a file holds many.
    pub(super) packed: usize,
    pub(super) most_cells: usize,
    /// Whether its walks may pass most of its cells.
    pub(super) is_winding: bool,
}

/// As long as a side, or as many as a file, may be.
pub(super) const MOST: usize = usize::MAX;

/// Random corridors are grown a cell at a time, which is too slow for larger boards.
pub(super) const GROWN_CELLS: usize = 250_000;

impl PlannedSize {
    pub(super) fn on(self, problem: &MazeProblem, turn: usize) -> Extent {
        let bounds = &problem.guarantees;
        let full = extents::largest(problem);
        // A side may be longer on a board that is not the largest.
        let across = |length: usize| (full.cells() / full.layers / length.max(1)).max(1);
        let wanted = match self {
            Self::Near(rows, cols) => {
                let layers = 2 + (rows + cols) % 2;
                let frame = if bounds.has_walled_border { 2 } else { 0 };
                let shrink = |length: usize| {
                    if full.layers > 1 && length > 6 { length * 2 / 3 } else { length }
                };
                let [rows, cols] = [rows, cols].map(|length| shrink(length) + frame);
                match turn % 2 {
                    _ if bounds.is_square => Extent::new(layers, rows.max(cols), rows.max(cols)),
                    0 => Extent::new(layers, rows, cols),
                    _ => Extent::new(layers, cols, rows),
                }
            }
            Self::Board(extent) => extent,
            Self::Full => full,
            Self::Tall | Self::Wide if bounds.is_square => {
                Extent::new(full.layers, full.rows - 1, full.cols - 1)
            }
            Self::Tall => Extent::new(
                full.layers / 2,
                MOST,
                across(*bounds.rows.end()).min(full.cols.div_ceil(3)),
            ),
            Self::Wide => Extent::new(
                full.layers / 3,
                across(*bounds.cols.end()).min(full.rows.div_ceil(3)),
                MOST,
            ),
        };
        extents::nearest(problem, wanted)
    }
}

pub(super) fn entry(
    group: Group,
    family: &'static str,
    size: PlannedSize,
    turn: usize,
) -> MazeEntry {
    let straight_families =
        ["open", "random", "sealed-goal", "split", "crowd", "shore", "rooms", "solid", "h-tree"];
    let packed = if matches!(size, PlannedSize::Near(..)) { 8 } else { 2 };
    let is_winding = !straight_families.contains(&family);
    MazeEntry {
        group,
        label: family,
        family,
        size,
        turn,
        budget: None,
        cap: None,
        packed,
        most_cells: MOST,
        is_winding,
    }
}

pub(super) fn flat(rows: usize, cols: usize) -> PlannedSize {
    PlannedSize::Board(Extent::new(1, rows, cols))
}

impl MazeEntry {
    pub(super) fn named(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    pub(super) fn budget(self, level: AmountLevel) -> Self {
        Self { budget: Some(level), ..self }
    }

    pub(super) fn cap(self, level: AmountLevel) -> Self {
        Self { cap: Some(level), ..self }
    }

    pub(super) fn within(self, most_cells: usize) -> Self {
        Self { most_cells, ..self }
    }

    pub(super) fn packed(self, packed: usize) -> Self {
        Self { packed, ..self }
    }
}
