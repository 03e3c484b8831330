//! Edits of the words that a language and its library supply: keywords, methods and types.

use super::{Action, Proposer, Splice};
use crate::explain::locate::code::{Syntax, TokenKind, TokenRole, is_among};

/// Words that are written for each other, with the score of doing so.
type Confusions = &'static [(&'static str, f32)];

const EVERYWHERE: Confusions = &[("break continue", 7.0), ("min max", 6.5), ("floor ceil", 5.0)];
const PYTHON: Confusions = &[
    ("True False", 6.5),
    ("pop popleft", 7.0),
    ("append appendleft", 6.5),
    ("extend extendleft", 6.0),
    ("append extend", 3.0),
    ("any all", 6.0),
    ("add discard remove", 4.0),
    ("int float", 2.0),
    ("int str", 3.0),
    ("min max sum len", 3.0),
    ("strip rstrip lstrip split", 3.0),
    ("read readline", 4.0),
    ("bisect_left bisect_right", 6.0),
    ("sort reverse", 3.0),
    ("keys values items", 4.0),
];
const C_AND_CPP: Confusions = &[
    ("true false", 6.5),
    ("first second", 6.0),
    ("front back", 6.5),
    ("push_front push_back", 6.5),
    ("emplace_front emplace_back", 6.5),
    ("pop_front pop_back", 6.5),
    ("greater less", 7.0),
    ("greater_equal less_equal greater less", 2.0),
    ("min_element max_element", 6.5),
    ("lower_bound upper_bound", 6.0),
    ("begin end", 2.0),
    ("begin rbegin", 3.0),
    ("empty size", 4.0),
    ("fmin fmax", 6.5),
    ("INT_MAX INT_MIN", 6.0),
    ("LLONG_MAX LLONG_MIN", 6.0),
    ("INT_MAX LLONG_MAX", 4.0),
];
const JAVA: Confusions = &[
    ("true false", 6.5),
    ("addFirst addLast", 6.5),
    ("offerFirst offerLast", 6.5),
    ("pollFirst pollLast", 6.5),
    ("removeFirst removeLast", 6.5),
    ("peekFirst peekLast", 6.5),
    ("getFirst getLast", 6.5),
    ("poll peek", 6.0),
    ("pollFirst peekFirst", 6.0),
    ("pop peek", 4.0),
    ("getKey getValue", 6.0),
    ("MAX_VALUE MIN_VALUE", 6.0),
    ("print println", 4.5),
    ("next nextLine", 4.0),
    ("naturalOrder reverseOrder", 6.5),
];
/// A word, and what it may have been meant as, but not the other way round.
const ONE_WAY: &[(Syntax, &str, &str, f32)] = &[
    (Syntax::Java, "pollLast removeLast", "poll", 6.0),
    (Syntax::Java, "push addFirst offerFirst", "add", 6.0),
    (Syntax::Java, "Byte Short Character", "Integer", 5.0),
    (Syntax::Java, "LinkedList ArrayDeque", "PriorityQueue", 2.0),
    (Syntax::Cpp, "INT_MAX SHRT_MAX CHAR_MAX INT16_MAX", "1000000000", 5.0),
    (Syntax::C, "INT_MAX SHRT_MAX CHAR_MAX INT16_MAX", "1000000000", 5.0),
    (Syntax::Python, "elif", "if", 3.0),
    (Syntax::Python, "if", "elif", 1.0),
    (Syntax::Python, "pass", "continue", 6.0),
    (Syntax::Python, "pass", "break", 5.5),
    (Syntax::Python, "return", "continue", 3.0),
    (Syntax::Python, "break continue", "return", 3.0),
];

impl Proposer<'_, '_> {
    pub(super) fn words(&mut self, at: usize) {
        let code = self.code;
        let word = code.word(at);
        let is_endless_loop = code.before(at.wrapping_sub(1)) == "while" && word == "true";
        if code.kind(at) != TokenKind::Name || is_endless_loop {
            return;
        }
        let own = match code.syntax {
            Syntax::Python => PYTHON,
            Syntax::Java => JAVA,
            Syntax::C | Syntax::Cpp => C_AND_CPP,
        };
        for &(words, score) in
            EVERYWHERE.iter().chain(own).filter(|(words, _)| is_among(word, words))
        {
            for other in words.split(' ') {
                self.replace_token(at, other, score);
            }
        }
        for &(syntax, words, other, score) in ONE_WAY {
            if syntax == code.syntax && is_among(word, words) {
                self.replace_token(at, other, score);
            }
        }
        self.word_in_context(at);
        if !self.is_python() {
            self.wider_type(at);
        }
    }

    /// The edits of a word that depend on what stands around it.
    fn word_in_context(&mut self, at: usize) {
        let code = self.code;
        let word = code.word(at);
        let is_call = code.is_member(at) && code.word(at + 1) == "(";
        let has_word = |word| code.all().any(|at| code.word(at) == word);
        match (code.syntax, word) {
            (Syntax::Python, "pop") if is_call && code.word(at + 2) == ")" => {
                self.replace(at..at + 3, "pop(0)", 6.5)
            }
            (Syntax::Python, "pop") if is_call => self.replace(at..code.skip(at + 1), "pop()", 4.0),
            (Syntax::Python, "readline" | "input")
                if code.word(at + 2) == ")" && code.word(at + 3) != "." =>
            {
                self.replace(at..at + 3, format!("{word}().strip()"), 3.5);
            }
            (Syntax::Java, "add" | "offer") if is_call && has_word("Deque") => {
                self.replace_token(at, format!("{word}First"), 5.0);
            }
            (Syntax::Java, "poll") if is_call && has_word("Deque") => {
                self.replace_token(at, "pollLast", 3.0)
            }
            (Syntax::Java, "Integer") if code.word(at + 2) == "MAX_VALUE" => {
                self.replace(at..at + 3, "1000000000", 4.5)
            }
            (Syntax::Cpp, "priority_queue") => self.order_of_heap(at),
            (Syntax::C | Syntax::Cpp | Syntax::Java, "return") if code.word(at + 1) == ";" => {
                self.replace_token(at, "continue", 3.5)
            }
            (_, "if") if !self.is_python() && code.before(at) == "else" => {
                self.replace(at - 1..at + 1, "if", 2.0)
            }
            (_, "if") if self.is_python() && code.kind(at.wrapping_sub(1)) == TokenKind::End => {
                self.replace_token(at, "while", 0.5);
            }
            _ => {}
        }
    }

    /// A `priority_queue` that names no order gives its greatest first.
    fn order_of_heap(&mut self, at: usize) {
        let code = self.code;
        let arguments = at + 1..code.skip(at + 1);
        if code.partner(at + 1).is_some() && code.split(code.inside(at + 1), ",").len() == 1 {
            let text = code.text_of(&arguments);
            let element = &text[1..text.len() - 1];
            self.replace(
                arguments,
                format!("<{element}, std::vector<{element}>, std::greater<{element}>>"),
                4.0,
            );
        }
    }

    /// Widens a type, where it first stands in a statement and in all the rest of that.
    fn wider_type(&mut self, at: usize) {
        let code = self.code;
        let word = code.word(at);
        let long = if code.syntax == Syntax::Java { "long" } else { "long long" };
        let (wider, score) = match word {
            "short" | "byte" | "int8_t" | "uint8_t" | "int16_t" | "uint16_t" => ("int", 7.0),
            "char" => ("int", 4.0),
            "bool" => ("int", 3.0),
            "float" => ("double", 6.0),
            "unsigned" if !is_among(code.word(at + 1), "int long char short") => ("int", 5.0),
            "unsigned" => ("signed", 4.0),
            "size_t" => ("int", 4.0),
            "int" if code.word(at + 1) != "main" && !is_among(code.before(at), "long short") => {
                (long, 2.0)
            }
            _ => return,
        };
        let is_counter = code.before(at.wrapping_sub(1)) == "for";
        let is_cast = code.before(at) == "(" && code.word(at + 1) == ")";
        let is_written_type = self.outline.roles[at] != TokenRole::Plain
            || is_cast
            || code.kind(at + 1) == TokenKind::End;
        if !is_written_type || (is_counter && word == "int") {
            return;
        }
        let is_on_line = |one: &usize| code.line(*one) == code.line(at) && code.word(*one) != ";";
        if (0..at).rev().take_while(is_on_line).all(|one| code.word(one) != word) {
            let same = (at..code.tokens.len())
                .take_while(is_on_line)
                .filter(|&one| code.word(one) == word);
            let splices = same.map(|one| Splice { tokens: one..one + 1, text: wider.to_owned() });
            self.add(splices.collect(), Action::Replace, score);
        }
        self.replace_token(at, wider, score - 1.0);
    }
}
