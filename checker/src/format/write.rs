//! Canonical input: LF, single separators, no blank line, one final newline.

use crate::Grid;
use crate::problem::{Cells, Grids, Header, Layout};

/// The input file that holds `grids`, which must be legal for the problem that has this layout.
pub fn write(layout: &Layout, grids: &[Grid]) -> Vec<u8> {
    let mut out = Vec::with_capacity(grids.iter().map(room).sum());
    if layout.grids == Grids::Counted {
        push_number(&mut out, grids.len(), b'\n');
    }
    for grid in grids {
        push_header(&mut out, layout.header, grid.rows(), grid.cols());
        push_cells(&mut out, layout.cells, grid);
    }
    if layout.grids == Grids::UntilZero {
        push_header(&mut out, layout.header, 0, 0);
    }
    out
}

/// Enough bytes for the grid in any layout.
fn room(grid: &Grid) -> usize {
    let (_, highest) = grid.extremes();
    let digits = highest.checked_ilog10().unwrap_or(0) as usize + 1;
    grid.cells().len() * (digits + 1) + 2 * grid.rows() + 40
}

fn push_number(out: &mut Vec<u8>, number: impl itoa::Integer, end: u8) {
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    out.push(end);
}

fn push_header(out: &mut Vec<u8>, header: Header, rows: usize, cols: usize) {
    let (first, separator, last) = match header {
        Header::None => return,
        Header::Side => return push_number(out, rows, b'\n'),
        Header::RowsColumns => (rows, b' ', cols),
        Header::ColumnsRows => (cols, b' ', rows),
        Header::RowsThenColumns => (rows, b'\n', cols),
    };
    push_number(out, first, separator);
    push_number(out, last, b'\n');
}

fn push_cells(out: &mut Vec<u8>, cells: Cells, grid: &Grid) {
    let separator = if cells == Cells::Spaced { b' ' } else { b',' };
    let (open, close): (&[u8], &[u8]) =
        if cells == Cells::Brackets { (b"[", b"],") } else { (b"", b"\n") };
    out.extend_from_slice(open);
    for row in grid.cells().chunks(grid.cols()) {
        out.extend_from_slice(open);
        if cells == Cells::Digits {
            out.extend(row.iter().map(|&value| b'0' + value as u8));
        } else {
            for &value in row {
                match value {
                    0..10 => out.extend_from_slice(&[b'0' + value as u8, separator]),
                    _ => push_number(out, value, separator),
                }
            }
            out.pop();
        }
        out.extend_from_slice(close);
    }
    if cells == Cells::Brackets {
        out.pop();
        out.extend_from_slice(b"]\n");
    }
}
