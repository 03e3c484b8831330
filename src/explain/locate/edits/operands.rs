//! Edits that add to an operand, and those that exchange two.

use std::ops::Range;

use super::operators::{CLAUSE_ENDS, COMPARISONS};
use super::{Action, Proposer};
use crate::explain::locate::code::{Syntax, TokenKind, TokenRole, is_among};

const ASSIGNMENTS: &str = "= += -= *= /= //= %= |= &= ^= := ++ --";
/// Calls whose result is a number.
const NUMERIC_CALLS: &str = "len size length max min abs int ord sum parseInt nextInt";

impl Proposer<'_, '_> {
    pub(super) fn operand(&mut self, at: usize) {
        let code = self.code;
        if code.word(at) == "-" && code.ends_operand(at.wrapping_sub(1)) {
            return self.absolute(at);
        }
        let continues = code.is_member(at)
            || code.before(at) == "::"
            || (code.word(at) == "(" && code.ends_operand(at.wrapping_sub(1)));
        let is_head = !self.is_python() && is_among(code.before(at), "if while for switch");
        let Some(operand) = code.operand(at).filter(|_| !continues && !is_head) else { return };
        let text = code.text_of(&operand);
        if self.is_whole_clause(&operand) {
            let not = if self.is_python() { "not " } else { "!" };
            return self.replace(operand, format!("{not}{text}"), 5.0);
        }
        self.unwrap_call(&operand);
        if code.word(at) == "(" && code.find(code.inside(at), "+ - * ?").is_some() {
            self.replace(operand.clone(), format!("{text} + 1"), 2.5);
        }
        if code.kind(at) != TokenKind::Name
            || self.is_target(&operand)
            || !self.may_be_number(&operand)
        {
            return;
        }
        let before = code.before(at);
        let after = code.word(operand.end);
        let binds_tighter = |word| is_among(word, "* / // % **");
        let has_offset = is_among(after, "+ -") && code.word(operand.end + 1) == "1";
        for sign in ["+", "-"] {
            if binds_tighter(before) || binds_tighter(after) {
                self.replace(operand.clone(), format!("({text} {sign} 1)"), 3.0);
            }
            // In a sum, only the last term gets it.
            if !binds_tighter(after) && !is_among(after, "+ -") && !has_offset {
                self.replace(operand.clone(), format!("{text} {sign} 1"), 3.8);
            }
        }
        if is_among(before, "( , { = return") {
            self.replace(operand.clone(), format!("-{text}"), 2.0);
        }
        if operand.len() == 1 {
            self.replace(operand.clone(), "0", 1.5);
            self.replace(operand, "1", 1.2);
        }
    }

    fn is_whole_clause(&self, operand: &Range<usize>) -> bool {
        let code = self.code;
        let before = code.before(operand.start);
        let after = code.word(operand.end);
        let opens_condition = before == "(" && is_among(code.before(operand.start - 1), "if while");
        let starts = opens_condition || is_among(before, "&& || and or if elif while");
        let is_joined = is_among(after, "&& || and or ?") && is_among(before, "( = return");
        is_joined || (starts && (is_among(after, ") ]") || is_among(after, CLAUSE_ENDS)))
    }

    /// Whether it is written to, or is a statement by itself.
    pub(super) fn is_target(&self, operand: &Range<usize>) -> bool {
        let code = self.code;
        let (before, after) = (code.before(operand.start), code.word(operand.end));
        let statement = code.around(operand.start, "; : else");
        let is_read_into = before == ">>" && code.find(statement.clone(), "cin").is_some();
        let is_unpacked = self.is_python()
            && (code.find(operand.end..statement.end, "=").is_some()
                || code.before(code.around(operand.start, "for in").start) == "for");
        is_among(after, ASSIGNMENTS)
            || is_among(before, "++ -- new")
            || (before == "&" && !code.ends_operand(operand.start.wrapping_sub(2)))
            || is_read_into
            || is_unpacked
            || self.outline.statements.iter().any(|one| one.tokens.start == operand.start)
    }

    fn may_be_number(&self, operand: &Range<usize>) -> bool {
        let code = self.code;
        let last = operand.end - 1;
        match code.partner(last) {
            Some(opening) if code.word(last) == ")" => {
                let called = code.before(opening);
                is_among(called, NUMERIC_CALLS) || self.names.returns_number(called)
            }
            _ => self.names.may_be_number(operand),
        }
    }

    /// `abs(x)` becomes `x`, and `max(a, b)` either of the two.
    fn unwrap_call(&mut self, operand: &Range<usize>) {
        let code = self.code;
        let Some(opening) = code.partner(operand.end - 1) else { return };
        let score = match code.before(opening) {
            "abs" | "fabs" | "llabs" => 4.5,
            "max" | "min" | "sorted" | "reversed" => 2.0,
            _ => return,
        };
        for argument in code.split(code.inside(opening), ",").iter().filter(|one| !one.is_empty()) {
            let text = code.text_of(argument);
            let stands_alone = is_among(code.before(operand.start), "( , = return");
            let text = if stands_alone { text.to_owned() } else { format!("({text})") };
            self.replace(operand.clone(), text, score);
        }
    }

    /// Wraps the difference whose minus is at `at` in `abs`, and exchanges its sides.
    fn absolute(&mut self, at: usize) {
        let code = self.code;
        let difference = code.around(at, &format!("{CLAUSE_ENDS} {COMPARISONS} + - << >> in"));
        if difference.start == at
            || difference.end == at + 1
            || code.kind(at + 1) != TokenKind::Name
        {
            return;
        }
        self.exchange(difference.start..at, at + 1..difference.end, Action::Replace, 4.5);
        let math = if code.syntax == Syntax::Java { "Math." } else { "" };
        let text = code.text_of(&difference);
        let opening = difference.start.wrapping_sub(1);
        let is_grouped = code.word(opening) == "("
            && code.word(difference.end) == ")"
            && !code.ends_operand(opening.wrapping_sub(1))
            && !is_among(code.before(opening), "if while");
        if is_grouped {
            self.replace(opening..difference.end + 1, format!("{math}abs({text})"), 5.2);
        }
        if code.before(difference.start.saturating_sub(1)) != "abs" {
            self.replace(difference.clone(), format!("{math}abs({text})"), 5.0);
            if code.syntax != Syntax::C {
                self.replace(difference, format!("{math}max(0, {text})"), 2.5);
            }
        }
    }

    /// Exchanges neighbours: indices, the items of a list, or what `cin` reads into.
    pub(super) fn swaps(&mut self, at: usize) {
        let code = self.code;
        let is_plain = self.outline.roles[at] == TokenRole::Plain;
        match code.word(at) {
            "[" if code.word(code.skip(at)) == "[" => {
                self.exchange(code.inside(at), code.inside(code.skip(at)), Action::Replace, 4.8);
            }
            "," if is_plain => self.swap_items(at),
            ">>" if is_plain && code.syntax == Syntax::Cpp => {
                let both = code.around(at, ">> ; && ,");
                if code.before(both.start) == ">>" {
                    self.exchange(both.start..at, at + 1..both.end, Action::Replace, 5.0);
                }
            }
            // The names of a structured binding.
            "auto" => {
                let opening = at + 1 + usize::from(code.word(at + 1).starts_with('&'));
                if code.word(opening) == "[" {
                    for pair in code.split(code.inside(opening), ",").windows(2) {
                        self.exchange(pair[0].clone(), pair[1].clone(), Action::Replace, 4.0);
                    }
                }
            }
            _ => {}
        }
    }

    /// Exchanges the items on both sides of the comma at `at`.
    fn swap_items(&mut self, at: usize) {
        let code = self.code;
        let both = code.around(at, ", ; = : for in return if else");
        let first = both.start..at;
        let second = at + 1..both.end;
        let is_declarator = |at: usize| self.outline.roles.get(at) != Some(&TokenRole::Plain);
        if is_declarator(first.start) || is_declarator(second.start) {
            return;
        }
        let is_array =
            |item: &Range<usize>| item.len() == 1 && self.names.depth(code.word(item.start)) > 0;
        let kinds = [code.kind(first.start), code.kind(second.start)];
        if kinds[0] == kinds[1] && is_array(&first) == is_array(&second) {
            let likeness = self.names.likeness(code.word(first.start), code.word(second.start));
            self.exchange(first, second, Action::Replace, 3.0 + likeness / 2.0);
        } else if !kinds.contains(&TokenKind::Quoted) {
            self.exchange(first, second, Action::Replace, 1.5);
        }
    }
}
