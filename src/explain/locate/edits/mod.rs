//! The small edits of a source, each with a score for how likely it is to undo a slip.
//!
//! A score is roughly a logarithm: an edit with one more is a few times as likely.

mod literals;
mod names;
mod operands;
mod operators;
mod rank;
mod statements;
mod words;

use std::cmp::Ordering;
use std::collections::HashSet;
use std::ops::Range;

use super::code::{Code, CodeOutline, Syntax, TokenRole};
use names::Names;

/// The likeliest so many of a source's edits are kept.
const MOST_EDITS: usize = 6000;

/// New text for some tokens.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Splice {
    pub tokens: Range<usize>,
    pub text: String,
}

#[derive(Clone)]
pub struct Edit {
    /// The place of its source among those that were read, which leave out any that is too long.
    pub file: usize,
    /// In order, and apart.
    pub splices: Vec<Splice>,
    pub action: Action,
    pub score: f32,
}

/// How an edit is put in words.
#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Replace,
    Remove,
    /// The first of two statements goes after the second.
    MoveDown,
    /// The second goes before the first.
    MoveUp,
}

/// What is known of the failure.
#[derive(Default)]
pub struct Clues<'a> {
    /// The line of this source on which it crashes.
    pub crash_line: Option<usize>,
    pub is_crash: bool,
    pub input: &'a [u8],
    pub expected: &'a [u8],
    pub actual: &'a [u8],
}

impl Edit {
    pub fn likeliest_first(a: &Self, b: &Self) -> Ordering {
        b.score.total_cmp(&a.score)
    }

    /// The text of `tokens` with the splices that lie in them.
    pub fn applied_within(&self, code: &Code, tokens: &Range<usize>) -> String {
        self.applied_to_bytes(code, code.bytes(tokens))
    }

    pub fn applied_to_bytes(&self, code: &Code, bytes: Range<usize>) -> String {
        let mut text = String::new();
        let mut copied = bytes.start;
        for splice in &self.splices {
            let old = code.bytes(&splice.tokens);
            if copied <= old.start && old.end <= bytes.end {
                text.extend([&code.text[copied..old.start], &splice.text]);
                copied = old.end;
            }
        }
        text + &code.text[copied..bytes.end]
    }

    /// The whole source, edited.
    pub fn applied(&self, code: &Code) -> String {
        self.applied_to_bytes(code, 0..code.text.len())
    }

    /// From its first token to its last.
    pub fn span(&self) -> Range<usize> {
        self.splices[0].tokens.start..self.splices[self.splices.len() - 1].tokens.end
    }

    /// The line on which it first changes something, or that of the statement that it moves.
    pub fn line(&self, code: &Code) -> usize {
        let Splice { tokens, text } = &self.splices[usize::from(self.action == Action::MoveUp)];
        let same =
            code.text_of(tokens).bytes().zip(text.bytes()).take_while(|(old, new)| old == new);
        let same = if self.action == Action::Replace { same.count() } else { 0 };
        code.line_of_byte(code.tokens[tokens.start].start + same)
    }
}

/// The edits of one source, the likeliest first.
pub fn propose(file: usize, code: &Code, outline: &CodeOutline, clues: &Clues) -> Vec<Edit> {
    let names = Names::new(code, outline);
    let mut proposer = Proposer { file, code, outline, names: &names, clues, edits: Vec::new() };
    for at in code.all().filter(|&at| outline.roles[at] != TokenRole::Fixed) {
        proposer.words(at);
        proposer.number(at);
        if outline.roles[at] != TokenRole::Type {
            proposer.operator(at);
            proposer.quoted(at);
            proposer.name(at);
            proposer.operand(at);
        }
        proposer.swaps(at);
    }
    proposer.statements();
    let mut edits = proposer.edits;
    keep_likeliest(&mut edits, 2 * MOST_EDITS);
    rank::adjust(&mut edits, code, clues);
    keep_likeliest(&mut edits, MOST_EDITS);
    edits
}

fn keep_likeliest(edits: &mut Vec<Edit>, most: usize) {
    edits.sort_by(Edit::likeliest_first);
    let mut seen = HashSet::new();
    edits.retain(|edit| seen.len() < most && seen.insert(edit.splices.clone()));
}

/// Gathers edits. Each file of this folder gives it a few kinds.
struct Proposer<'p, 'a> {
    file: usize,
    code: &'p Code<'a>,
    outline: &'p CodeOutline<'a>,
    names: &'p Names<'p, 'a>,
    clues: &'p Clues<'p>,
    edits: Vec<Edit>,
}

impl Proposer<'_, '_> {
    fn is_python(&self) -> bool {
        self.code.syntax == Syntax::Python
    }

    fn add(&mut self, splices: Vec<Splice>, action: Action, score: f32) {
        let is_sound =
            |one: &Splice| !one.tokens.is_empty() && one.tokens.end <= self.code.tokens.len();
        if splices.iter().all(is_sound)
            && splices.iter().any(|one| self.code.text_of(&one.tokens) != one.text)
        {
            self.edits.push(Edit { file: self.file, splices, action, score });
        }
    }

    fn replace(&mut self, tokens: Range<usize>, text: impl Into<String>, score: f32) {
        let mut text: String = text.into();
        // So that `a-1` does not become `a--1`.
        if text.starts_with('-') && self.code.before(tokens.start) == "-" {
            text.insert(0, ' ');
        }
        self.add(vec![Splice { tokens, text }], Action::Replace, score);
    }

    fn replace_token(&mut self, at: usize, text: impl Into<String>, score: f32) {
        self.replace(at..at + 1, text, score);
    }

    fn remove(&mut self, tokens: Range<usize>, score: f32) {
        self.add(vec![Splice { tokens, text: String::new() }], Action::Remove, score);
    }

    fn exchange(&mut self, first: Range<usize>, second: Range<usize>, action: Action, score: f32) {
        if first.is_empty() || second.is_empty() || first.end > second.start {
            return;
        }
        let splice = |tokens: &Range<usize>, other| Splice {
            tokens: tokens.clone(),
            text: self.code.text_of(other).to_owned(),
        };
        self.add(vec![splice(&first, &second), splice(&second, &first)], action, score);
    }
}

#[cfg(test)]
mod tests;
