//! Reads a map, and finds its size where no field has given it.

use super::fields::{ByAxis, Fields, LineEnds, is_blank, read_line};
use super::row::{RowEnd, RowReader, next_in_brackets};
use crate::TextError;
use crate::format::scanner::Scanner;
use crate::maze::{CellStyle, InputLine, MazeProblem, Symbol};
use crate::text::counted;

/// The cells of a map, and where its rows are.
#[derive(Default)]
pub(super) struct MapText {
    pub(super) cells: Vec<Symbol>,
    /// The offset of each row in the file, through all layers.
    pub(super) row_starts: Vec<usize>,
}

pub(super) struct MapReader<'a, 'b> {
    problem: &'a MazeProblem,
    scanner: &'b mut Scanner<'a>,
    rows: &'b mut RowReader<'a>,
    /// The entries of the template that follow the map.
    after: &'a [InputLine],
    lengths: ByAxis<usize>,
    map: MapText,
}

impl<'a, 'b> MapReader<'a, 'b> {
    /// Reads the map that starts here, and tells `fields` its size.
    pub(super) fn read(
        problem: &'a MazeProblem,
        scanner: &'b mut Scanner<'a>,
        rows: &'b mut RowReader<'a>,
        fields: &mut Fields,
        after: &'a [InputLine],
    ) -> Result<MapText, TextError> {
        let lengths = fields.known_lengths();
        let mut reader = Self { problem, scanner, rows, after, lengths, map: MapText::default() };
        if problem.input.cells.is_one_line() {
            reader.brackets()?;
        } else {
            reader.lines(fields)?;
        }
        fields.lengths = reader.whole_lengths()?;
        Ok(reader.map)
    }

    fn count(&self) -> usize {
        self.map.row_starts.len()
    }

    /// How many rows there are in all layers, if that is known.
    fn wanted(&self) -> Option<usize> {
        Some(self.lengths.layer?.saturating_mul(self.lengths.row?))
    }

    fn brackets(&mut self) -> Result<(), TextError> {
        self.scanner.expect(b'[')?;
        self.scanner.more();
        self.row()?;
        while next_in_brackets(self.scanner)? {
            self.row()?;
        }
        Ok(())
    }

    /// A map whose height is not known is flat, and in a file of one case.
    fn lines(&mut self, fields: &Fields) -> Result<(), TextError> {
        self.more_rows();
        self.row()?;
        while self.wanted().is_none_or(|wanted| self.count() < wanted) {
            if !self.more_rows() || (self.wanted().is_none() && self.rest_is_what_follows(fields)) {
                break;
            }
            let start = self.scanner.at;
            let cells = self.map.cells.len();
            if let Err(error) = self.row() {
                self.scanner.at = start;
                if self.wanted().is_some() || !self.is_at_line_after() {
                    return Err(error);
                }
                self.map.cells.truncate(cells);
                break;
            }
        }
        // A spreadsheet may leave empty rows after it.
        self.more_rows();
        Ok(())
    }

    fn more_rows(&mut self) -> bool {
        match self.problem.input.cells {
            CellStyle::Commas => self.scanner.more_past_empty_cells(),
            _ => self.scanner.more(),
        }
    }

    /// Whether the rest of the file is exactly the lines that follow the map.
    fn rest_is_what_follows(&self, fields: &Fields) -> bool {
        // A scanner of its own, since an error costs as much as the text before it.
        let mut scanner = Scanner::new(self.scanner.rest());
        let mut fields = fields.clone();
        let mut lines = self.after.iter();
        lines.all(|line| fields.read(&mut scanner, line, LineEnds::Kept).is_ok()) && !scanner.more()
    }

    /// Whether this line has the form of the next in the template that is not blank.
    fn is_at_line_after(&self) -> bool {
        let mut lines = self.after.iter();
        match lines.find(|line| !matches!(line, InputLine::Once(pieces) if is_blank(pieces))) {
            None | Some(InputLine::Map) => false,
            Some(
                InputLine::Once(pieces)
                | InputLine::EachStart(pieces)
                | InputLine::EachGoal(pieces),
            ) => {
                let mut scanner = Scanner::new(self.scanner.rest());
                read_line(self.problem, &mut scanner, pieces, LineEnds::Kept, |_, _, _| Ok(()))
                    .is_ok()
            }
        }
    }

    fn row(&mut self) -> Result<(), TextError> {
        let bounds = &self.problem.guarantees;
        let start = self.scanner.at;
        let most_layers = self.lengths.layer.unwrap_or(*bounds.layers.end());
        let most_rows = most_layers.saturating_mul(self.lengths.row.unwrap_or(*bounds.rows.end()));
        if self.count() >= most_rows {
            let cause = format!("the map has more than {}", counted(most_rows, "row"));
            return Err(self.scanner.error(start, cause, "remove the extra rows"));
        }
        if self.map.cells.len() >= *bounds.cells.end() {
            let cause = format!("the map has more than {}", counted(*bounds.cells.end(), "cell"));
            return Err(self.scanner.error(start, cause, "make it smaller"));
        }
        let remedy = "correct the row or the map's size";
        let most = self.lengths.col.unwrap_or(*bounds.cols.end());
        let before = self.map.cells.len();
        if self.rows.read(self.scanner, &mut self.map.cells, most)? == RowEnd::GoesOn {
            let at = self.scanner.at;
            self.rows.cell(self.scanner)?;
            let cause = format!("the row has more than {}", counted(most, "cell"));
            return Err(self.scanner.error(at, cause, remedy));
        }
        let found = self.map.cells.len() - before;
        let wanted = *self.lengths.col.get_or_insert(found);
        if found != wanted {
            let row = self.count() + 1;
            let cause = format!("row {row} has {}, not {wanted}", counted(found, "cell"));
            return Err(self.scanner.error(self.scanner.at, cause, remedy));
        }
        if bounds.is_square {
            self.lengths.row.get_or_insert(found);
        }
        self.map.row_starts.push(start);
        Ok(())
    }

    /// The size of the map that was read, which must be whole.
    fn whole_lengths(&self) -> Result<ByAxis<usize>, TextError> {
        let count = self.count();
        let rows = self.lengths.row.unwrap_or(count);
        let layers = self.lengths.layer.unwrap_or(1);
        let wanted = layers.saturating_mul(rows);
        if count < wanted {
            let cause = format!("the map ends after {} of {wanted}", counted(count, "row"));
            let remedy = "add the missing rows, or correct the size";
            return Err(self.scanner.error(self.scanner.at, cause, remedy));
        }
        Ok(ByAxis { layer: Some(layers), row: Some(rows), col: self.lengths.col })
    }
}
