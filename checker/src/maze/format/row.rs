//! Reads one row of a map, in any style.

use crate::TextError;
use crate::format::scanner::Scanner;
use crate::format::separators::Separators;
use crate::maze::{CellStyle, MazeProblem, Symbol};

pub(super) struct RowReader<'a> {
    problem: &'a MazeProblem,
    separators: Separators,
}

/// Why the reading of a row stopped.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RowEnd {
    Whole,
    /// The scanner is at a cell beyond those that were asked for.
    GoesOn,
}

impl<'a> RowReader<'a> {
    pub(super) fn new(problem: &'a MazeProblem) -> Self {
        Self { problem, separators: Separators::default() }
    }

    /// Appends at most `most` cells of the row that starts here.
    pub(super) fn read(
        &mut self,
        scanner: &mut Scanner,
        cells: &mut Vec<Symbol>,
        most: usize,
    ) -> Result<RowEnd, TextError> {
        let style = self.problem.input.cells;
        let mut row_quote = b'"';
        match style {
            CellStyle::Brackets | CellStyle::QuotedCells => {
                scanner.expect(b'[')?;
                scanner.more();
            }
            CellStyle::QuotedRows => row_quote = open_quote(scanner)?,
            CellStyle::Spaced | CellStyle::Unspaced | CellStyle::Commas => {}
        }
        for _ in 0..most {
            cells.push(self.cell(scanner)?);
            let goes_on = match style {
                CellStyle::Spaced => space(scanner)?,
                CellStyle::Unspaced => self.separators.spaces_or_none(scanner)?,
                CellStyle::Commas => self.separators.comma(scanner)?,
                CellStyle::QuotedRows => !scanner.eat(row_quote),
                CellStyle::Brackets | CellStyle::QuotedCells => next_in_brackets(scanner)?,
            };
            if !goes_on {
                return Ok(RowEnd::Whole);
            }
        }
        Ok(RowEnd::GoesOn)
    }

    /// One symbol, with any quotes around it.
    #[inline]
    pub(super) fn cell(&self, scanner: &mut Scanner) -> Result<Symbol, TextError> {
        let is_tile = |mark| self.problem.rules.legend.tile(Symbol::of_char(mark)).is_some();
        let quote = match self.problem.input.cells {
            CellStyle::QuotedCells => Some(open_quote(scanner)?),
            CellStyle::Commas if scanner.peek() == Some(b'"') && !is_tile('"') => {
                Some(open_quote(scanner)?)
            }
            _ => None,
        };
        let symbol = self.symbol(scanner)?;
        match quote.is_none_or(|quote| scanner.eat(quote)) {
            true => Ok(symbol),
            false => Err(scanner.unexpected("a closing quote")),
        }
    }

    #[inline]
    fn symbol(&self, scanner: &mut Scanner) -> Result<Symbol, TextError> {
        let at = scanner.at;
        let is_unspaced = self.problem.input.cells.is_unspaced();
        let number = if is_unspaced { None } else { scanner.integer() };
        let symbol = match number {
            Some(_) if scanner.is_within_word() => None,
            Some(number) => i32::try_from(number)
                .ok()
                .filter(|number| Symbol::NUMBERS.contains(number))
                .map(Symbol::of_number),
            None => scanner.character().map(Symbol::of_char),
        };
        let symbol = symbol.filter(|&symbol| self.problem.rules.legend.tile(symbol).is_some());
        symbol.ok_or_else(|| self.not_a_tile(scanner, at))
    }

    #[cold]
    fn not_a_tile(&self, scanner: &mut Scanner, at: usize) -> TextError {
        let end = scanner.at;
        let runs_on = scanner.is_within_word() && self.problem.input.cells != CellStyle::Unspaced;
        scanner.at = at;
        if matches!(scanner.peek(), None | Some(b'\n' | b'\r')) {
            return scanner.unexpected("a cell");
        }
        scanner.at = end.max(at + 1);
        if runs_on {
            scanner.word();
        }
        let cause = format!("{} is not a tile", scanner.quote_from(at));
        scanner.error(at, cause, format!("write {}", self.problem.tile_names(|_| true)))
    }
}

/// Steps to the next cell of a spaced row, and says whether there is one.
#[inline]
fn space(scanner: &mut Scanner) -> Result<bool, TextError> {
    let at = scanner.at;
    let goes_on = scanner.more_on_line();
    if goes_on && scanner.at == at { Err(scanner.unexpected("a space")) } else { Ok(goes_on) }
}

/// Steps to the next item of a list, or else past its end. A comma may follow the last item.
pub(super) fn next_in_brackets(scanner: &mut Scanner) -> Result<bool, TextError> {
    if scanner.more() && scanner.eat(b',') {
        scanner.more();
        return Ok(!scanner.eat(b']'));
    }
    if scanner.eat(b']') { Ok(false) } else { Err(scanner.unexpected("`,` or `]`")) }
}

fn open_quote(scanner: &mut Scanner) -> Result<u8, TextError> {
    let quote = [b'"', b'\''].into_iter().find(|&quote| scanner.eat(quote));
    quote.ok_or_else(|| scanner.unexpected("an opening quote"))
}
