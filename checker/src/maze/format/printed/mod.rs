//! Reads a program's output back through the problem's templates, however it is spaced.

mod cursor;
mod path;

use super::print::{OutputPart, output_parts, template_of};
use crate::maze::{
    Answer, AnswerKind, CellStyle, Graph, Instance, MazeProblem, TableEntry, TileKind,
};

pub(super) use cursor::OutputCursor;
pub(super) use path::PrintedPath;

/// The answers that an output gives, as far as it can be read: one for each instance if all is
/// well. What is printed alike reads alike, so compare them with [`print_alike`](super::print_alike).
/// A path holds its cells as far as they are on the board, and need not be legal.
pub fn read_answers(problem: &MazeProblem, instances: &[Instance], output: &[u8]) -> Vec<Answer> {
    let mut cursor = OutputCursor::new(output);
    let answer = |(number, instance)| {
        let case = CaseOutput { problem, instance, number, path_end: PathEnd::ByLines };
        case.answer(case.any(&mut cursor)?)
    };
    (1..).zip(instances).map_while(answer).collect()
}

/// What was printed for one case.
pub(super) enum Printed<'a> {
    /// An answer with no path and no entries.
    Plain(Answer),
    /// The words of a table or a list, which may be too few.
    Entries(Vec<&'a [u8]>),
    Path {
        cost: Option<i64>,
        path: PrintedPath,
    },
}

/// How the end of a path of cells is found, since the next answer may start with numbers too.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum PathEnd {
    /// Its lines are as the template has them.
    ByLines,
    /// It ends on the first goal that it gets to.
    FirstGoal,
    /// It goes on while there are cells.
    LastCell,
}

/// The reader of one case's output.
pub(super) struct CaseOutput<'a> {
    pub(super) problem: &'a MazeProblem,
    pub(super) instance: &'a Instance,
    /// From 1.
    pub(super) number: usize,
    pub(super) path_end: PathEnd,
}

impl CaseOutput<'_> {
    /// Reads by whichever template fits best.
    pub(super) fn any<'o>(&self, cursor: &mut OutputCursor<'o>) -> Option<Printed<'o>> {
        let question = &self.problem.rules.question;
        let mut best = None;
        if !question.kind.has_entries() {
            let specials = [
                Some(Answer::NoPath),
                question.cap.map(|_| Answer::OverCap),
                question.kind.asks_of_each_goal().then_some(Answer::NoGoal),
            ];
            for special in specials.into_iter().flatten() {
                let mut after = *cursor;
                let is_longer =
                    |at| best.as_ref().is_none_or(|(_, best): &(_, OutputCursor)| at > best.at);
                if self.special(&mut after, &special) && is_longer(after.at) {
                    best = Some((Printed::Plain(special), after));
                }
            }
        }
        let mut after = *cursor;
        if let Some(printed) = self.usual(&mut after) {
            let is_cut = matches!(&printed, Printed::Path { path, .. } if path.cut.is_some());
            let is_blank_line = after.at == cursor.at && cursor.extra_line_ends() > 0;
            let is_longer = |best: &OutputCursor| after.at > best.at && !is_cut;
            if is_blank_line || best.as_ref().is_none_or(|(_, best)| is_longer(best)) {
                best = Some((printed, after));
            }
        }
        let (printed, after) = best?;
        *cursor = after;
        Some(printed)
    }

    /// Steps over the text for no path, for a cost over the cap or for no goal, if it is next.
    pub(super) fn special(&self, cursor: &mut OutputCursor, answer: &Answer) -> bool {
        let text = template_of(&self.problem.output, answer);
        let text = text.replace("{case}", &self.number.to_string());
        cursor.literal(&text).is_some() && ends_answer(cursor)
    }

    /// Reads by the problem's `line`: the template of every answer that is not special.
    pub(super) fn usual<'o>(&self, cursor: &mut OutputCursor<'o>) -> Option<Printed<'o>> {
        let kind = self.problem.rules.question.kind;
        let mut cost = None;
        let mut path = None;
        let mut entries = None;
        let mut parts = output_parts(&self.problem.output.line).peekable();
        while let Some(part) = parts.next() {
            let next_byte = match parts.peek() {
                Some(OutputPart::Text(text)) => text.as_bytes()[0],
                _ => b'\n',
            };
            match part {
                OutputPart::Text(text) => cursor.literal(text)?,
                OutputPart::Case => cursor.literal(&self.number.to_string())?,
                OutputPart::Path => path = Some(self.path(cursor, next_byte)?),
                OutputPart::Answer if kind.has_entries() => {
                    let count = self.instance.goals(&self.problem.rules).len();
                    let words = self.words(cursor, count, next_byte);
                    if words.len() < count {
                        return Some(Printed::Entries(words));
                    }
                    entries = Some(words);
                }
                OutputPart::Answer => cost = Some(cursor.integer()?),
            }
        }
        ends_answer(cursor).then(|| match (entries, path) {
            (Some(words), _) => Printed::Entries(words),
            (None, Some(path)) => Printed::Path { cost, path },
            (None, None) => Printed::Plain(cost.map_or(Answer::Yes, Answer::Cost)),
        })
    }

    /// Up to `count` entries, whatever punctuation parts them. `closer` follows the last.
    fn words<'o>(&self, cursor: &mut OutputCursor<'o>, count: usize, closer: u8) -> Vec<&'o [u8]> {
        let format = &self.problem.output;
        let is_table = self.problem.rules.question.kind == AnswerKind::Table;
        let marks = match format.table {
            _ if !is_table => format.separator.trim().as_bytes(),
            CellStyle::Spaced => b"",
            CellStyle::Commas => b",;",
            _ => b",[]",
        };
        let is_gap = |byte: &u8| byte.is_ascii_whitespace() || marks.contains(byte);
        let named = [Some(&format.no_path), Some(&format.over_cap), format.wall.as_ref()];
        let mut words = Vec::new();
        while words.len() < count {
            let rest = cursor.rest();
            let is_last = words.len() + 1 == count;
            let ends_word = |byte: &u8| is_gap(byte) || (is_last && *byte == closer);
            // A word of the problem's own may hold such punctuation.
            let named_len = named.iter().flatten().find_map(|word| {
                let after = rest.strip_prefix(word.as_bytes()).filter(|_| !word.is_empty())?;
                after.first().is_none_or(ends_word).then_some(word.len())
            });
            match named_len.unwrap_or_else(|| rest.iter().take_while(|b| !ends_word(b)).count()) {
                0 if rest.first().is_some_and(is_gap) => drop(cursor.take(1)),
                0 => break,
                len => words.push(cursor.take(len)),
            }
        }
        if is_table && format.table == CellStyle::Brackets {
            cursor.literal("] ]");
        }
        words
    }

    fn answer(&self, printed: Printed) -> Option<Answer> {
        let rules = &self.problem.rules;
        match printed {
            Printed::Plain(answer) => Some(answer),
            Printed::Entries(words) => {
                let goals = self.instance.goals(rules);
                let entries = words.iter().zip(&goals).map(|(word, &goal)| self.entry(word, goal));
                let entries: Vec<TableEntry> = entries.collect::<Option<_>>()?;
                (entries.len() == goals.len()).then_some(Answer::Entries(entries))
            }
            Printed::Path { cost: Some(cost), path } => {
                Some(Answer::Path { cost, cells: path.cells })
            }
            Printed::Path { cost: None, path } => {
                let walk = path.walk(&Graph::new(rules, self.instance).ok()?);
                let cost = rules.question.reported(walk.visits.last().map_or(0, |last| last.cost));
                Some(Answer::Path { cost, cells: path.cells })
            }
        }
    }

    fn entry(&self, word: &[u8], cell: usize) -> Option<TableEntry> {
        let MazeProblem { rules, output, .. } = self.problem;
        let tile = rules.legend.tile(self.instance.cells[cell])?;
        let is_wall = rules.question.kind == AnswerKind::Table && tile.kind == TileKind::Wall;
        let says_wall = output.wall.as_ref().unwrap_or(&output.no_path).as_bytes() == word;
        match word {
            _ if says_wall && is_wall => Some(TableEntry::Wall),
            _ if word == output.no_path.as_bytes() => Some(TableEntry::NoPath),
            _ if word == output.over_cap.as_bytes() => Some(TableEntry::OverCap),
            _ => cursor::integer(word)
                .map(TableEntry::Cost)
                .or(says_wall.then_some(TableEntry::Wall)),
        }
    }
}

/// Steps over the line end after an answer, unless a word goes on here.
fn ends_answer(cursor: &mut OutputCursor) -> bool {
    cursor.is_at_word_end() && cursor.literal("\n").is_some()
}
