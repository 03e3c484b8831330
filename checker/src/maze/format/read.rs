//! The lenient reader. Spacing, line ends and encoding may vary; nothing else is guessed at.

use super::fields::{Fields, LineEnds, read_line};
use super::map::{MapReader, MapText};
use super::row::RowReader;
use crate::format::scanner::Scanner;
use crate::maze::{Breach, BreachSite, CaseCount, InputLine, Instance, MazeProblem};
use crate::text::counted;
use crate::{TextError, decode};

/// A file may hold more than its problem allows in one, but not more cells than this too. Without
/// it, a few lines with no map could ask for any amount of memory.
const MOST_CELLS: usize = 50_000_000;
/// What a case takes besides its cells, counted in cells.
const CASE_OVERHEAD: usize = 50;

/// The instances of an input file. Each keeps every bound and guarantee, but that it has a path:
/// that is left to [`SolvedMazes`](super::SolvedMazes) and [`validate`](super::validate).
pub fn read(problem: &MazeProblem, bytes: &[u8]) -> Result<Vec<Instance>, TextError> {
    Ok(InputFile::read(problem, &decode(bytes).0)?.instances)
}

/// What was read of a file.
pub(super) struct InputFile {
    pub(super) instances: Vec<Instance>,
    /// The offset of each in the text.
    pub(super) case_starts: Vec<usize>,
    /// Whether a line of zeros ended it.
    pub(super) is_closed: bool,
}

impl InputFile {
    pub(super) fn read(problem: &MazeProblem, text: &[u8]) -> Result<Self, TextError> {
        let rows = RowReader::new(problem);
        FileReader { problem, scanner: Scanner::new(text), rows }.file()
    }
}

struct FileReader<'a> {
    problem: &'a MazeProblem,
    scanner: Scanner<'a>,
    rows: RowReader<'a>,
}

impl FileReader<'_> {
    fn file(mut self) -> Result<InputFile, TextError> {
        let format = &self.problem.input;
        if !self.scanner.more() {
            return Err(self.scanner.error(0, "the input is empty", "give at least one maze"));
        }
        let promised = match format.cases {
            CaseCount::One => 1,
            CaseCount::Counted => self.count()?,
            CaseCount::UntilZero | CaseCount::UntilEnd => usize::MAX,
        };
        let mut file =
            InputFile { instances: Vec::new(), case_starts: Vec::new(), is_closed: false };
        let allowed =
            format.max_cases.saturating_mul(CASE_OVERHEAD).saturating_add(format.max_cells);
        let mut room = MOST_CELLS.max(allowed);
        while file.instances.len() < promised && self.scanner.more() {
            let start = self.scanner.at;
            if format.cases == CaseCount::UntilZero && self.eat_closing_line() {
                file.is_closed = true;
                break;
            }
            let instance = self.case(file.instances.len() + 1)?;
            room = room.checked_sub(instance.cells.len() + CASE_OVERHEAD).ok_or_else(|| {
                let cause = "the file holds far more than the problem allows in one";
                self.scanner.error(start, cause, "split the file")
            })?;
            file.instances.push(instance);
            file.case_starts.push(start);
        }
        self.require_end(file.instances.len(), promised).map(|()| file)
    }

    fn count(&mut self) -> Result<usize, TextError> {
        let count = self.scanner.number(usize::MAX, "the number of mazes")?;
        Ok(usize::try_from(count).unwrap_or(usize::MAX))
    }

    fn require_end(&mut self, count: usize, promised: usize) -> Result<(), TextError> {
        let scanner = &mut self.scanner;
        let found = counted(count, "maze");
        if self.problem.input.cases == CaseCount::Counted && count < promised {
            let cause = format!("the file ends after {found} of {promised}");
            let remedy = "add the rest, or correct the count on the first line";
            return Err(scanner.error(scanner.at, cause, remedy));
        }
        if count == 0 {
            return Err(scanner.error(0, "the input holds no maze", "give at least one"));
        }
        if scanner.more() {
            let at = scanner.at;
            scanner.word();
            let extra = scanner.quote_from(at);
            let cause = format!("found {extra} after the input's end, which came after {found}");
            return Err(scanner.error(
                at,
                cause,
                "remove it, or correct the size or count before it",
            ));
        }
        Ok(())
    }

    /// Steps over a case's first line, if each of its fields is 0.
    fn eat_closing_line(&mut self) -> bool {
        let Some(InputLine::Once(pieces)) = self.problem.input.lines.first() else { return false };
        let mut scanner = Scanner::new(self.scanner.rest());
        let mut is_closing = true;
        let line = read_line(self.problem, &mut scanner, pieces, LineEnds::Free, |_, _, number| {
            is_closing &= number.value == 0;
            Ok(())
        });
        is_closing &= line.is_ok();
        if is_closing {
            self.scanner.at += scanner.at;
        }
        is_closing
    }

    /// `number` counts from 1.
    fn case(&mut self, number: usize) -> Result<Instance, TextError> {
        let problem = self.problem;
        let start = self.scanner.at;
        let mut fields = Fields::new(problem, number);
        let mut map = MapText::default();
        for (index, line) in problem.input.lines.iter().enumerate() {
            if *line != InputLine::Map {
                fields.read(&mut self.scanner, line, LineEnds::Free)?;
                continue;
            }
            self.check_extent(&fields, start)?;
            if self.scanner.at > start {
                self.require_line_end()?;
            }
            let after = &problem.input.lines[index + 1..];
            map = MapReader::read(problem, &mut self.scanner, &mut self.rows, &mut fields, after)?;
        }
        self.check_extent(&fields, start)?;
        let extent = fields.extent().ok_or_else(|| {
            self.scanner.error(start, "nothing gives the board's size", "correct the problem file")
        })?;
        if !problem.input.has_map() {
            map.cells = vec![problem.rules.legend.tiles()[0].symbol(); extent.cells()];
        }
        let instance = Instance {
            extent,
            cells: map.cells,
            parameters: fields.parameters(),
            given_starts: fields.starts(&self.scanner, extent)?,
            given_goals: fields.goals(&self.scanner, extent)?,
        };
        let Err(Breach { site, cause, remedy }) = problem.check_without_search(&instance) else {
            return Ok(instance);
        };
        let at = match site {
            BreachSite::Cell(cell) => self.offset_of_cell(&map.row_starts, extent.cols, cell),
            _ => fields.offset_of(site),
        };
        Err(self.scanner.error(at.unwrap_or(start), cause, remedy))
    }

    fn check_extent(&self, fields: &Fields, at: usize) -> Result<(), TextError> {
        let checked = fields.extent().map_or(Ok(()), |extent| self.problem.check_extent(extent));
        checked.map_err(|breach| self.scanner.error(at, breach.cause, breach.remedy))
    }

    /// A map in lines starts on a line of its own.
    fn require_line_end(&mut self) -> Result<(), TextError> {
        if self.problem.input.cells.is_one_line() || !self.scanner.more_on_line() {
            return Ok(());
        }
        let cause = "the line before the map goes on after its last field";
        let remedy = "start the map on a new line, and check that no field before it is missing";
        Err(self.scanner.error(self.scanner.at, cause, remedy))
    }

    fn offset_of_cell(&mut self, row_starts: &[usize], cols: usize, cell: usize) -> Option<usize> {
        self.scanner.at = *row_starts.get(cell / cols)?;
        self.rows.read(&mut self.scanner, &mut Vec::new(), cell % cols).ok()?;
        Some(self.scanner.at)
    }
}
