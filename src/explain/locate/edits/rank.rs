//! Moves up the edits that make a line more like the rest of its source and like usual code, and
//! those near a crash. That is what tells the slip from an edit that makes up for it elsewhere.

use std::collections::HashMap;

use super::{Action, Clues, Edit};
use crate::explain::locate::code::{Code, Syntax, TokenKind, is_among, lex};

/// Lines that grid searches are usually made of. Every name in them stands for any name.
const IDIOMS: &str = include_str!("idioms.txt");
/// The lengths of the runs of tokens that are compared.
const RUNS: [usize; 3] = [3, 4, 5];
/// So many tokens on each side of an edit are compared with it: all that the longest run reaches.
const CONTEXT: usize = 4;
/// Names that mean the same in every source.
const COMMON_NAMES: &str = "if while for in and or not return continue break range len min max abs \
    true false True False int empty isEmpty pop popleft append appendleft front top greater";

/// How often each run of words occurs.
#[derive(Default)]
struct RunCounts<'a>(HashMap<Vec<&'a str>, usize>);

impl<'a> RunCounts<'a> {
    fn of(words: &[&'a str]) -> Self {
        let mut counts = Self::default();
        for run in RUNS.into_iter().flat_map(|len| words.windows(len)) {
            *counts.0.entry(run.to_vec()).or_default() += 1;
        }
        counts
    }

    /// The share of the runs through the middle of `words` that occur more than `own` times.
    fn share(&self, words: &[&'a str], own: usize) -> f32 {
        let through_middle =
            |len: usize| words[CONTEXT + 1 - len..words.len() + len - 1 - CONTEXT].windows(len);
        let runs: Vec<&[&str]> = RUNS.into_iter().flat_map(through_middle).collect();
        let known = runs.iter().filter(|run| self.0.get(**run).is_some_and(|&count| count > own));
        known.count() as f32 / runs.len().max(1) as f32
    }
}

/// A token's word, or one for all that a programmer may choose freely.
fn general(word: &str) -> &str {
    match word.chars().next() {
        Some(first) if (first.is_alphabetic() || first == '_') && !is_among(word, COMMON_NAMES) => {
            "x"
        }
        Some('"' | '\'') => "''",
        _ => word,
    }
}

fn words_of(text: &str, syntax: Syntax) -> Vec<&str> {
    let tokens = lex(text, syntax).into_iter().filter(|token| token.kind != TokenKind::End);
    tokens.map(|token| &text[token.start..token.end]).collect()
}

fn generalised<'a>(words: &[&'a str]) -> Vec<&'a str> {
    words.iter().map(|word| general(word)).collect()
}

pub fn adjust(edits: &mut [Edit], code: &Code, clues: &Clues) {
    let words: Vec<&str> = code.all().map(|at| code.word(at)).collect();
    let exact = RunCounts::of(&words);
    let shapes = RunCounts::of(&generalised(&words));
    let idioms = RunCounts::of(&generalised(&words_of(IDIOMS, Syntax::Cpp)));
    for edit in edits {
        let line = edit.line(code);
        edit.score += match clues.crash_line {
            Some(crash) if crash == line => 1.0,
            Some(crash) if (line..line + 3).contains(&crash) => 0.5,
            _ => 0.0,
        };
        if matches!(edit.action, Action::MoveUp | Action::MoveDown) {
            continue;
        }
        let span = edit.span();
        let text = edit.applied_within(code, &span);
        let before: Vec<&str> =
            (1..=CONTEXT).rev().map(|back| code.word(span.start.wrapping_sub(back))).collect();
        let after: Vec<&str> = (0..CONTEXT).map(|on| code.word(span.end + on)).collect();
        let old = [&before, &words[span], &after].concat();
        let new = [&before[..], &words_of(&text, code.syntax), &after].concat();
        let (old_shape, new_shape) = (generalised(&old), generalised(&new));
        let mut gain = 2.0 * (exact.share(&new, 0) - exact.share(&old, 1));
        if old_shape != new_shape {
            gain += shapes.share(&new_shape, 0) - shapes.share(&old_shape, 1);
            gain += 2.0 * (idioms.share(&new_shape, 0) - idioms.share(&old_shape, 0));
        }
        edit.score += gain;
    }
}
