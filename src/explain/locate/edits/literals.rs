//! Edits of numbers, characters and strings.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Proposer;
use crate::explain::locate::code::{Syntax, TokenKind, TokenRole, is_among};

/// From here on a number may be meant as an infinity or a size.
const LARGE: i128 = 50;
/// Of the source's other numbers, and of the input's characters, so many are tried.
const MOST_OTHERS: usize = 12;

/// The value of a literal that is a whole number, however it is written.
fn value_of(literal: &str) -> Option<i128> {
    let digits = literal.replace(['_', '\''], "").to_lowercase();
    let digits = digits.trim_end_matches(['l', 'u']);
    match digits.strip_prefix("0x") {
        Some(hex) => i64::from_str_radix(hex, 16).ok().map(i128::from),
        None => digits.parse::<u64>().ok().map(i128::from).or_else(|| {
            let float: f64 = digits.parse().ok()?;
            (float.fract() == 0.0 && float < 1e30).then_some(float as i128)
        }),
    }
}

impl Proposer<'_, '_> {
    pub(super) fn number(&mut self, at: usize) {
        let code = self.code;
        let Some(magnitude) =
            value_of(code.word(at)).filter(|_| code.kind(at) == TokenKind::Number)
        else {
            return;
        };
        let is_negative = code.before(at) == "-" && !code.ends_operand(at.wrapping_sub(2));
        let tokens = at - usize::from(is_negative)..at + 1;
        let value = if is_negative { -magnitude } else { magnitude };
        if matches!(self.outline.roles[at], TokenRole::Size | TokenRole::Type) {
            return self.array_size(at, value);
        }
        if is_among(code.before(at), "** <<") && code.kind(at.wrapping_sub(2)) == TokenKind::Number
        {
            let exponents = if code.before(at) == "<<" { [30, 60] } else { [9, 18] };
            for exponent in exponents {
                self.replace_number(&tokens, exponent, 5.5);
            }
        }
        if magnitude >= 9 || is_among(code.before(at), "= [") {
            self.infinity(&tokens, value);
        }
        if magnitude >= 10_000 {
            return;
        }
        // A sum with 0 is written without it, and a length is seldom compared with -1.
        let follows_sign = !is_negative && is_among(code.before(at), "+ -");
        for other in [value + 1, value - 1] {
            let is_unlikely = (other == 0 && follows_sign)
                || (other < 0 && code.before(at) == "[" && !self.is_python());
            let score = match () {
                () if is_unlikely => 0.0,
                () if other.abs() > 1 && magnitude <= 1 => 4.0,
                () => 5.2,
            };
            self.replace_number(&tokens, other, score);
        }
        if !follows_sign {
            self.replace_number(&tokens, -value, if magnitude == 1 { 5.0 } else { 2.0 });
            self.replace_number(&tokens, -1, 2.5);
        }
        for other in [0, 1, value * 2, value / 2, value + 2, value - 2] {
            if other >= 0 {
                self.replace_number(&tokens, other, 2.5);
            }
        }
        for other in self.other_numbers().into_iter().filter(|_| magnitude > 1) {
            self.replace_number(&tokens, other, 2.0);
        }
        for name in self.names.numbers_in_scope(at) {
            let is_listed = is_among(code.before(tokens.start), ", {") && code.word(at + 1) != ")";
            self.replace(tokens.clone(), name, if is_listed { -0.5 } else { 1.0 });
        }
        if (0..=9).contains(&value) && is_among(code.before(at), "== != -") {
            self.replace(tokens, format!("'{value}'"), 3.5);
        }
    }

    fn replace_number(&mut self, tokens: &Range<usize>, value: i128, score: f32) {
        let needs_suffix = self.code.syntax == Syntax::Java && i32::try_from(value).is_err();
        let has_long = || {
            self.code.around(tokens.start, ";").any(|at| is_among(self.code.word(at), "long Long"))
        };
        if needs_suffix && !has_long() && !self.code.word(tokens.end - 1).ends_with(['L', 'l']) {
            return;
        }
        self.replace(
            tokens.clone(),
            format!("{value}{}", if needs_suffix { "L" } else { "" }),
            score,
        );
    }

    fn other_numbers(&self) -> Vec<i128> {
        let code = self.code;
        let literals = code.all().filter(|&at| code.kind(at) == TokenKind::Number);
        let values: BTreeSet<i128> = literals.filter_map(|at| value_of(code.word(at))).collect();
        values.into_iter().filter(|&value| value < 1 << 31).take(MOST_OTHERS).collect()
    }

    fn infinity(&mut self, tokens: &Range<usize>, value: i128) {
        const BILLION: i128 = 1_000_000_000;
        let score = if value.abs() >= LARGE {
            6.0
        } else if value.abs() >= 9 {
            4.5
        } else {
            1.5
        };
        let sign = if value < 0 { -1 } else { 1 };
        // One that is larger than a billion may overflow in a sum.
        self.replace_number(tokens, sign * BILLION, score);
        if value.abs() >= LARGE {
            self.replace_number(tokens, sign * 2 * BILLION, score - 1.0);
            self.replace_number(tokens, sign * BILLION * BILLION, score - 1.5);
            self.replace_number(tokens, value / 10, 2.0);
            self.replace_number(tokens, 0, 2.0);
        }
        if (9..BILLION / 10).contains(&value.abs()) {
            self.replace_number(tokens, value * 10, score - 1.5);
            self.replace_number(tokens, sign * 1_000_000, score - 1.0);
        }
        let call = self.code.around(tokens.start, ";").start.wrapping_sub(2);
        if self.code.word(call) == "memset" {
            self.replace(tokens.clone(), "0x3f", 5.0);
        }
    }

    /// An array's size is mostly too small, and the likelier slip where the program crashes.
    fn array_size(&mut self, at: usize, value: i128) {
        let score = if self.clues.is_crash { 4.5 } else { 3.5 };
        let tokens = at..at + 1;
        self.replace_number(&tokens, value + 1, score);
        self.replace_number(&tokens, value * 10 + i128::from(value < LARGE), score - 0.2);
        if self.outline.roles[at] == TokenRole::Type {
            self.replace_number(&tokens, value - 1, score);
        }
        for other in
            self.other_numbers().into_iter().filter(|&other| value < other && other <= 100 * value)
        {
            self.replace_number(&tokens, other, score - 0.5);
        }
        if value >= 10 {
            self.replace_number(&tokens, value * 100, score - 2.0);
        }
        if value >= 1000 {
            self.replace_number(&tokens, value / 10, 2.0);
        }
    }

    pub(super) fn quoted(&mut self, at: usize) {
        let code = self.code;
        if code.kind(at) != TokenKind::Quoted {
            return;
        }
        self.mend_output(at);
        self.other_character(at);
        self.other_string(at);
    }

    /// For a literal of one character: those of the source and of the input, and its neighbours.
    fn other_character(&mut self, at: usize) {
        let code = self.code;
        let literal = code.word(at);
        if let [quote @ (b'\'' | b'"'), own, _] = *literal.as_bytes() {
            let quote = char::from(quote);
            let in_source = code.all().filter(|&one| code.kind(one) == TokenKind::Quoted);
            let in_source =
                in_source.map(|one| code.word(one).as_bytes()).filter(|one| one.len() == 3);
            let in_input: BTreeSet<u8> = self.clues.input.iter().copied().collect();
            let scored = (in_source.map(|one| (one[1], 5.0)))
                .chain(in_input.into_iter().take(MOST_OTHERS).map(|byte| (byte, 4.5)))
                .chain([own + 1, own.saturating_sub(1), own ^ 0x20].map(|byte| (byte, 4.0)))
                .chain(b"01#.aA".map(|byte| (byte, 3.0)));
            for (other, score) in
                scored.filter(|(byte, _)| byte.is_ascii_graphic() && !b"'\"\\".contains(byte))
            {
                self.replace_token(at, format!("{quote}{}{quote}", char::from(other)), score);
            }
            if own.is_ascii_digit() && (quote == '\'' || self.is_python()) {
                self.replace_token(at, char::from(own), 4.0);
            }
        }
    }

    /// For a separator, an infinity of Python or a format.
    fn other_string(&mut self, at: usize) {
        let literal = self.code.word(at);
        if let [quote @ (b'\'' | b'"'), .., last] = *literal.as_bytes()
            && quote == last
        {
            let quote = char::from(quote);
            match &literal[1..literal.len() - 1] {
                "" | " " => self.replace_token(at, format!("{quote}\\n{quote}"), 4.0),
                "\\n" => self.replace_token(at, format!("{quote} {quote}"), 4.0),
                "inf" => self.replace_token(at, format!("{quote}-inf{quote}"), 4.0),
                "-inf" => self.replace_token(at, format!("{quote}inf{quote}"), 5.0),
                inside if inside.contains('%') => {
                    self.replace_token(at, format!("{quote}{inside}\\n{quote}"), 3.0);
                    for (old, new) in [("%d", "%lld"), ("%lld", "%d"), ("%d", "%1d"), ("%c", " %c")]
                    {
                        self.replace_token(at, literal.replace(old, new), 3.5);
                    }
                }
                _ => {}
            }
        }
    }

    /// Makes in a string the change that turns the first wrong line of output into the right one.
    fn mend_output(&mut self, at: usize) {
        const LONGEST: usize = 40;
        let lines = |bytes| str::from_utf8(bytes).unwrap_or_default().lines().map(str::trim_end);
        let mut pairs = lines(self.clues.expected).zip(lines(self.clues.actual));
        let Some((right, wrong)) = pairs.find(|(right, wrong)| right != wrong) else { return };
        if !right.is_ascii() || !wrong.is_ascii() || right.contains(['"', '\'', '\\']) {
            return;
        }
        let same_start = right.bytes().zip(wrong.bytes()).take_while(|(a, b)| a == b).count();
        let (right_rest, wrong_rest) = (&right[same_start..], &wrong[same_start..]);
        let ends = right_rest.bytes().rev().zip(wrong_rest.bytes().rev());
        let same_end = ends.take_while(|(a, b)| a == b).count();
        let new = &right_rest[..right_rest.len() - same_end];
        let old = &wrong_rest[..wrong_rest.len() - same_end];
        let literal = self.code.word(at);
        let is_arithmetic = old.is_empty() && new.bytes().all(|byte| byte.is_ascii_digit());
        if new.len() > LONGEST || literal.len() > 2 * LONGEST || is_arithmetic {
            return;
        }
        let opening = literal.find(['"', '\'']).filter(|_| self.code.before(at) != "}");
        let is_closed = self.code.word(at + 1) != "{";
        let inside =
            opening.map_or(0, |at| at + 1)..literal.len().saturating_sub(usize::from(is_closed));
        for start in inside.start..=inside.end {
            if literal.get(start..inside.end).is_some_and(|rest| rest.starts_with(old)) {
                let (before, after) = (&literal[..start], &literal[start + old.len()..]);
                let fits = before.bytes().last() == wrong[..same_start].bytes().last()
                    || after.bytes().next() == wrong_rest[old.len()..].bytes().next();
                if fits || !old.is_empty() || inside.is_empty() {
                    self.replace_token(
                        at,
                        format!("{before}{new}{after}"),
                        if fits { 6.5 } else { 5.0 },
                    );
                }
            }
        }
    }
}
