//! Edits that put another name in scope in the place of one.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use super::Proposer;
use crate::explain::locate::code::{
    Binding, Code, CodeOutline, Syntax, TokenKind, TokenRole, is_among,
};

const NUMERIC_TYPES: &str = "int long short char byte bool double float unsigned signed size_t ll \
    LL lld i64 int64_t int32_t uint8_t Integer Long auto var";
/// What Python has without a binding, and uses without a call.
const PYTHON_VALUES: &str = "True False None int str float list tuple set len max min sum ord abs \
    input print inf stdin stdout maxsize self _ __name__";
/// A line is looked at for so many tokens each way.
const LINE_REACH: usize = 60;

/// How a name is used, which tells what can stand for it where no types are written.
#[derive(Clone, Copy, Default, PartialEq)]
struct NameUse {
    /// The most indices that follow it.
    depth: usize,
    has_members: bool,
    is_called: bool,
}

impl NameUse {
    fn at(code: &Code, at: usize) -> Self {
        let indices =
            code.outermost(at + 1..code.tokens.len()).take_while(|&at| code.word(at) == "[");
        Self {
            depth: indices.count(),
            has_members: code.is_member(at + 2),
            is_called: code.word(at + 1) == "(",
        }
    }
}

/// What is known of a source's names.
pub struct Names<'p, 'a> {
    code: &'p Code<'a>,
    outline: &'p CodeOutline<'a>,
    /// Where each occurs, but for after a dot.
    places: HashMap<&'a str, Vec<usize>>,
    usages: HashMap<&'a str, NameUse>,
    /// The positions at which a name is bound.
    bound: HashSet<usize>,
    /// Pairs that are bound side by side, as `n` and `m` are.
    neighbours: HashSet<[&'a str; 2]>,
}

impl<'p, 'a> Names<'p, 'a> {
    pub fn new(code: &'p Code<'a>, outline: &'p CodeOutline<'a>) -> Self {
        let bound: HashSet<usize> = outline.bindings.iter().map(|one| one.at).collect();
        let mut places: HashMap<&str, Vec<usize>> = HashMap::new();
        let mut usages: HashMap<&str, NameUse> = HashMap::new();
        for at in code.all().filter(|&at| code.is_name(at) && !code.is_member(at)) {
            places.entry(code.word(at)).or_default().push(at);
            let here = NameUse::at(code, at);
            let usage = usages.entry(code.word(at)).or_default();
            usage.depth = usage.depth.max(here.depth);
            usage.has_members |= here.has_members;
            usage.is_called |= here.is_called && !bound.contains(&at);
        }
        for binding in &outline.bindings {
            let usage = usages.entry(binding.name).or_default();
            usage.depth = usage.depth.max(binding.dimensions);
        }
        let pairs = outline
            .bindings
            .windows(2)
            .filter(|pair| code.line(pair[0].at) == code.line(pair[1].at));
        let neighbours = pairs
            .flat_map(|pair| [[pair[0].name, pair[1].name], [pair[1].name, pair[0].name]])
            .collect();
        Self { code, outline, places, usages, bound, neighbours }
    }

    fn usage(&self, name: &str) -> NameUse {
        self.usages.get(name).copied().unwrap_or_default()
    }

    pub fn depth(&self, name: &str) -> usize {
        self.usage(name).depth
    }

    fn places(&self, name: &str) -> &[usize] {
        self.places.get(name).map_or(&[], Vec::as_slice)
    }

    fn reads(&self, name: &str) -> usize {
        self.places(name).iter().filter(|at| !self.bound.contains(at)).count()
    }

    /// Whether a source in Python reads it as a variable, and nowhere gives it a value.
    fn is_unbound(&self, name: &str) -> bool {
        let is_plain_use =
            |at: &usize| !self.bound.contains(at) && self.outline.roles[*at] == TokenRole::Plain;
        self.code.syntax == Syntax::Python
            && !is_among(name, PYTHON_VALUES)
            && self.places(name).iter().all(is_plain_use)
            && self.places(name).iter().any(|&at| !is_among(self.code.word(at + 1), "( . ="))
    }

    /// The names in scope, each with the words of its type.
    fn in_scope(&self, at: usize) -> BTreeMap<&'a str, &'p [&'a str]> {
        let visible = self.outline.bindings.iter().filter(|one| one.scope.contains(&at));
        visible.map(|one| (one.name, &one.type_words[..])).collect()
    }

    /// The variables in scope that may be plain numbers.
    pub fn numbers_in_scope(&self, at: usize) -> Vec<&'a str> {
        let scope = self.in_scope(at).into_iter();
        let numbers = scope
            .filter(|&(name, words)| self.usage(name) == NameUse::default() && is_numeric(words));
        numbers
            .map(|(name, _)| name)
            .filter(|&name| name != "_" && !self.is_function(name))
            .collect()
    }

    fn is_function(&self, name: &str) -> bool {
        let mut bindings = self.outline.bindings.iter().filter(|one| one.name == name);
        bindings.any(|one| one.type_words.is_empty() && self.code.word(one.at + 1) == "(")
    }

    pub fn returns_number(&self, function: &str) -> bool {
        let mut bindings = self.outline.bindings.iter().filter(|one| one.name == function);
        bindings.any(|one| is_among(self.code.before(one.at), "def int long ll"))
    }

    /// Of a variable with its indices and fields.
    pub fn may_be_number(&self, operand: &Range<usize>) -> bool {
        let code = self.code;
        if code.is_member(operand.end - 1) {
            let field = code.word(operand.end - 1);
            return is_among(field, "first second length") || self.fields().contains(&field);
        }
        let name = code.word(operand.start);
        let usage = self.usage(name);
        self.in_scope(operand.start).get(name).is_some_and(|words| {
            NameUse::at(code, operand.start).depth == usage.depth
                && !words.contains(&"boolean")
                && (usage.depth > 0
                    || (is_numeric(words) && !usage.has_members && !usage.is_called))
        })
    }

    fn fields(&self) -> Vec<&'a str> {
        self.outline.bindings.iter().filter(|one| one.is_field).map(|one| one.name).collect()
    }

    /// The fields of the classes that have one of this name. Macros for `first` and `second` go together.
    fn fields_beside(&self, name: &str) -> Vec<&'a str> {
        let fields = || self.outline.bindings.iter().filter(|one| one.is_field);
        let is_beside = |other: &Binding| {
            fields().any(|own| {
                own.name == name
                    && own.scope == other.scope
                    && are_compatible(&own.type_words, &other.type_words, NameUse::default())
            })
        };
        fields().filter(|other| is_beside(other)).map(|one| one.name).collect()
    }

    /// How easily one name is written for the other, from 0 to 3.
    pub fn likeness(&self, a: &str, b: &str) -> f32 {
        let shortest = a.len().min(b.len());
        let are_neighbours = self.neighbours.contains(&[a, b]);
        let is_one_apart = strsim::levenshtein(&a.to_lowercase(), &b.to_lowercase()) <= 1;
        let are_twins =
            ["x y", "r c", "i j", "n m", "N M", "h w", "H W", "R C", "u v", "row col", "rows cols"]
                .iter()
                .any(|pair| is_among(a, pair) && is_among(b, pair));
        match () {
            () if are_twins || (is_one_apart && are_neighbours) => 3.0,
            () if is_one_apart && a.len().max(b.len()) > 1 => 2.5,
            () if are_neighbours => 2.0,
            () if shortest > 0 && (a.ends_with(b) || b.ends_with(a)) => 1.5,
            () => {
                strsim::normalized_levenshtein(a, b) as f32 * 2.0
                    + f32::from(a.len() == b.len()) / 2.0
            }
        }
    }
}

/// A type that is not written may be any.
fn is_numeric(type_words: &[&str]) -> bool {
    type_words.is_empty()
        || (!type_words.contains(&"<")
            && type_words.iter().any(|word| is_among(word, NUMERIC_TYPES)))
}

/// Whether a compiler is likely to take a variable of one type for one of the other.
fn are_compatible(a: &[&str], b: &[&str], usage: NameUse) -> bool {
    let core = |words: &[&'_ str]| -> Vec<String> {
        let kept = words
            .iter()
            .filter(|word| !is_among(word, "const static final private public & std ::"));
        kept.map(|&word| word.to_owned()).collect()
    };
    let is_unknown =
        |words: &[&str]| words.is_empty() || words.contains(&"auto") || words.contains(&"var");
    let is_truth = |words: &[&str]| words.contains(&"boolean");
    if usage.depth > 0 {
        return is_truth(a) == is_truth(b);
    }
    (is_numeric(a) && is_numeric(b))
        || core(a) == core(b)
        || (usage.has_members && (is_unknown(a) || is_unknown(b)))
}

impl Proposer<'_, '_> {
    pub(super) fn name(&mut self, at: usize) {
        let code = self.code;
        if !code.is_name(at) || is_among(code.before(at), ":: new") {
            return;
        }
        if code.is_member(at) { self.other_field(at) } else { self.other_variable(at) }
    }

    fn other_field(&mut self, at: usize) {
        let name = self.code.word(at);
        for other in self.names.fields_beside(name) {
            let score = 3.0 + self.names.likeness(name, other) + self.repetition(at, other);
            self.replace_token(at, other, score);
        }
    }

    fn other_variable(&mut self, at: usize) {
        let names = self.names;
        let name = self.code.word(at);
        let mut scope = names.in_scope(at);
        let here = NameUse::at(self.code, at);
        let may_be_variable = self.is_python()
            && !is_among(name, PYTHON_VALUES)
            && !here.is_called
            && !here.has_members;
        let own_type = match scope.get(name) {
            Some(words) => *words,
            None if may_be_variable || names.is_unbound(name) => &[],
            None => return,
        };
        // It may be the binding that is misspelt.
        if names.bound.contains(&at) {
            let unbound = names.places.keys().filter(|other| names.is_unbound(other));
            scope.extend(unbound.map(|&other| (other, &[][..])));
        }
        for (other, other_type) in scope {
            if other != name && other != "_" && self.may_stand_at(at, own_type, other, other_type) {
                self.replace_token(at, other, self.score_of_name(at, other));
            }
        }
    }

    /// Whether `other` is used as the name at `at` is, and is likely to compile there.
    fn may_stand_at(&self, at: usize, own_type: &[&str], other: &str, other_type: &[&str]) -> bool {
        let code = self.code;
        let names = self.names;
        let name = code.word(at);
        let here = NameUse::at(code, at);
        let usage = names.usage(other);
        let is_used_alike = usage == names.usage(name)
            || usage == here
            || (here.depth > 0 && usage.depth == here.depth);
        if self.is_python() {
            return is_used_alike || names.reads(other) == 0;
        }
        // Short of its last index, an array is only as good as another of its own type.
        let rest =
            NameUse { depth: if here.depth == usage.depth { usage.depth } else { 0 }, ..usage };
        let is_variable_as_size = self.outline.roles[at] == TokenRole::Size
            && other_type.contains(&"int")
            && !other_type.contains(&"const")
            && own_type != other_type;
        let is_constant = other_type.iter().any(|word| is_among(word, "const final constexpr"))
            || (other_type.is_empty() && other.chars().all(char::is_uppercase));
        let is_written = || code.operand(at).is_some_and(|operand| self.is_target(&operand));
        is_used_alike
            && are_compatible(own_type, other_type, rest)
            && names.is_function(name) == names.is_function(other)
            && !is_variable_as_size
            && !(is_constant && is_written())
    }

    fn score_of_name(&self, at: usize, other: &str) -> f32 {
        let code = self.code;
        let names = self.names;
        let name = code.word(at);
        let is_binding = names.bound.contains(&at);
        let mut score = 2.0 + names.likeness(name, other) + self.repetition(at, other);
        if names.reads(other) == 0 || names.is_unbound(other) {
            score += 2.0;
        }
        // Without its only read a variable would go unused, unless it is a misspelt one.
        if names.reads(name) == 1 && !is_binding {
            score += if names.is_unbound(name) { 2.0 } else { -2.0 };
        }
        let comes_later =
            names.places(other).first().is_some_and(|&first| code.line(first) > code.line(at));
        if comes_later || is_binding {
            score -= 1.5;
        }
        score
    }

    /// A name that stands twice on its line, more often than `other`, may be a copy that was not changed.
    fn repetition(&self, at: usize, other: &str) -> f32 {
        let code = self.code;
        let line = code.line(at);
        let near = at.saturating_sub(LINE_REACH)..code.tokens.len().min(at + LINE_REACH);
        let on_line =
            near.filter(|&one| code.kind(one) == TokenKind::Name && code.line(one) == line);
        let words: Vec<&str> = on_line.map(|one| code.word(one)).collect();
        let count = |word: &str| words.iter().filter(|&&one| one == word).count();
        f32::from(count(code.word(at)) >= count(other) + 2)
    }
}
