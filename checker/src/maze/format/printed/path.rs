//! Reads a printed path into cells of the board.

use super::{CaseOutput, OutputCursor, PathEnd};
use crate::maze::{
    Axis, Field, Graph, Obstacle, PathStyle, Piece, Position, Walk, WalkError, WalkFault,
};

/// How many bytes after a lone letter are searched for the next.
const GAP_LOOKAHEAD: usize = 16;

/// A path as it was printed.
#[derive(Default)]
pub(in crate::maze::format) struct PrintedPath {
    /// From its start, as far as it can be followed on the board.
    pub(in crate::maze::format) cells: Vec<usize>,
    /// What is wrong with the step after those, if there is one.
    pub(in crate::maze::format) cut: Option<WalkFault>,
    /// Whether something stands between its letters, so that `cells` holds only its first step.
    pub(in crate::maze::format) has_gaps: bool,
}

impl PrintedPath {
    /// Walks it through the rules.
    pub(in crate::maze::format) fn walk(&self, graph: &Graph) -> Walk {
        let mut walk = graph.walk_cells(&self.cells);
        let has_legal_steps = !self.cells.is_empty() && walk.visits.len() == self.cells.len();
        if let Some(fault) = self.cut.filter(|_| has_legal_steps) {
            walk.error = Some(WalkError { step: self.cells.len(), fault });
        }
        walk
    }

    /// `None` is a cell off the board.
    fn push(&mut self, cell: Option<usize>) {
        match cell {
            _ if self.cut.is_some() => {}
            Some(cell) => self.cells.push(cell),
            None => self.cut = Some(WalkFault::Blocked(Obstacle::Edge)),
        }
    }
}

impl CaseOutput<'_> {
    /// `next_byte` is what the template has after the path.
    pub(super) fn path(&self, cursor: &mut OutputCursor, next_byte: u8) -> Option<PrintedPath> {
        match &self.problem.output.path {
            PathStyle::Letters(letters) => {
                Some(self.letters(cursor, letters, next_byte.is_ascii_whitespace()))
            }
            PathStyle::Cells(pieces) => self.cells(cursor, pieces, next_byte == b'\n'),
        }
    }

    fn letters(&self, cursor: &mut OutputCursor, letters: &[char], ends_word: bool) -> PrintedPath {
        let rules = &self.problem.rules;
        let start = self.instance.starts(rules).first().copied();
        let rest = cursor.rest();
        let word = rest.split(u8::is_ascii_whitespace).next().unwrap_or_default();
        let text = word.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let mut path = PrintedPath::default();
        path.push(start);
        let mut len = 0;
        for letter in text.chars() {
            let Some(index) = letters.iter().position(|&known| known == letter) else { break };
            let offset = rules.moves[index].offset;
            path.push(path.cells.last().and_then(|&cell| self.instance.extent.shift(cell, offset)));
            len += letter.len_utf8();
        }
        let has_other_letter = ends_word && len < word.len();
        // A path of no steps leaves its line blank, and the word is then of what follows it.
        let may_be_empty =
            || start.is_some_and(|start| self.instance.goals(rules).contains(&start));
        if (has_other_letter || cursor.extra_line_ends() > 0) && may_be_empty() {
            return PrintedPath { cells: Vec::from_iter(start), ..PrintedPath::default() };
        }
        let is_only_case = self.problem.input.max_cases == 1;
        path.has_gaps = text[..len].chars().count() == 1
            && goes_on_after_gap(&rest[len..], letters, is_only_case);
        if has_other_letter {
            path.cut.get_or_insert(WalkFault::NoSuchMove);
            len = word.len();
        }
        if len > 0 {
            cursor.take(len);
        }
        path
    }

    fn cells(
        &self,
        cursor: &mut OutputCursor,
        pieces: &[Piece],
        ends_line: bool,
    ) -> Option<PrintedPath> {
        let separator = &self.problem.output.separator;
        let mut stops = match self.path_end {
            PathEnd::FirstGoal => self.instance.goals(&self.problem.rules),
            PathEnd::ByLines | PathEnd::LastCell => Vec::new(),
        };
        stops.sort_unstable();
        let mut path = PrintedPath::default();
        let is_by_lines = self.path_end == PathEnd::ByLines;
        let first = self.cell(cursor, pieces).filter(|cell| !(is_by_lines && cell.spans_lines))?;
        path.push(first.on_board);
        while path.cells.last().is_none_or(|last| stops.binary_search(last).is_err()) {
            let mut next = *cursor;
            if next.literal(separator).is_none() || (is_by_lines && next.extra_line_ends() > 0) {
                break;
            }
            let Some(cell) = self.cell(&mut next, pieces) else { break };
            let shares_line = ends_line && separator.starts_with('\n') && !next.is_at_line_end();
            if is_by_lines && (cell.spans_lines || shares_line) {
                break;
            }
            path.push(cell.on_board);
            *cursor = next;
        }
        Some(path)
    }

    fn cell(&self, cursor: &mut OutputCursor, pieces: &[Piece]) -> Option<PrintedCell> {
        let mut position = Position::new(0, 0, 0);
        let mut spans_lines = false;
        for (index, piece) in pieces.iter().enumerate() {
            match piece {
                Piece::Text(text) => cursor.literal(text)?,
                Piece::Field(field) => {
                    spans_lines |= index > 0 && cursor.extra_line_ends() > 0;
                    let from_0 = cursor.integer()?.saturating_sub(self.problem.input.origin as i64);
                    let coordinate = usize::try_from(from_0).unwrap_or(usize::MAX);
                    match field {
                        Field::Start(Axis::Layer) => position.layer = coordinate,
                        Field::Start(Axis::Row) => position.row = coordinate,
                        _ => position.col = coordinate,
                    }
                }
            }
        }
        let extent = self.instance.extent;
        let on_board = extent.holds(position).then(|| extent.cell(position));
        Some(PrintedCell { on_board, spans_lines })
    }
}

/// Whether `rest` is spaces or punctuation and then a move's letter on its own. Where more answers
/// may follow, a letter on another line may be theirs.
fn goes_on_after_gap(rest: &[u8], letters: &[char], is_only_case: bool) -> bool {
    let rest = String::from_utf8_lossy(&rest[..rest.len().min(GAP_LOOKAHEAD)]);
    let is_gap = |c: char| {
        !letters.contains(&c) && (" \t,;->".contains(c) || (is_only_case && "\r\n".contains(c)))
    };
    let mut next = rest.trim_start_matches(is_gap).chars();
    next.next().is_some_and(|letter| letters.contains(&letter))
        && next.next().is_none_or(|after| !after.is_alphanumeric())
}

struct PrintedCell {
    on_board: Option<usize>,
    spans_lines: bool,
}
