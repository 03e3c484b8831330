//! Reads the values that many keys share: words, numbers, ranges and lists.

use std::ops::{Range, RangeInclusive};

use toml::{Spanned, Value};

use super::tables::{Named, Setting, Text};
use crate::TextError;
use crate::text::quote;

/// The greatest cost of a move, a turn or a tile.
pub const GREATEST_COST: u32 = 1_000_000_000;
/// Stands for no upper bound.
const ANY: &str = "any";

/// Why a file is refused, and at which byte.
pub struct RefusedKey {
    pub offset: usize,
    pub cause: String,
    pub remedy: String,
}

impl RefusedKey {
    /// With its line and column in the file's `text`.
    pub fn in_text(self, text: &str) -> TextError {
        TextError::at(text.as_bytes(), self.offset, self.cause, self.remedy)
    }
}

pub type OrRefused<T> = Result<T, RefusedKey>;

pub fn refusal<V>(
    at: &Spanned<V>,
    cause: impl Into<String>,
    remedy: impl Into<String>,
) -> RefusedKey {
    RefusedKey { offset: at.span().start, cause: cause.into(), remedy: remedy.into() }
}

pub fn refuse<T, V>(
    at: &Spanned<V>,
    cause: impl Into<String>,
    remedy: impl Into<String>,
) -> OrRefused<T> {
    Err(refusal(at, cause, remedy))
}

/// Refuses a key that is given where it would have no effect.
pub fn refuse_if_given<V>(key: &Option<Spanned<V>>, name: &str, reason: &str) -> OrRefused<()> {
    match key {
        Some(at) => refuse(at, format!("`{name}` has no effect, as {reason}"), "remove it"),
        None => Ok(()),
    }
}

/// A value as an error shows it.
pub fn shown(value: &Value) -> String {
    match value {
        Value::String(text) => quote(text.as_bytes()),
        Value::Integer(number) => number.to_string(),
        Value::Array(_) => "this list".to_owned(),
        other => format!("this {}", other.type_str()),
    }
}

/// `"a", "b" or "c"`.
pub fn listed<T: AsRef<str>>(words: impl IntoIterator<Item = T>) -> String {
    let words: Vec<String> =
        words.into_iter().map(|word| quote(word.as_ref().as_bytes())).collect();
    match &words[..] {
        [rest @ .., last] if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

/// A value that stands at the place of another, of which it is a part.
pub fn setting_at(span: Range<usize>, value: impl Into<Value>) -> Setting {
    Spanned::new(span, value.into())
}

/// The items of a list, or else the one value.
pub fn items(entry: &Setting) -> Vec<Setting> {
    match entry.get_ref() {
        Value::Array(items) => {
            items.iter().map(|item| setting_at(entry.span(), item.clone())).collect()
        }
        _ => vec![entry.clone()],
    }
}

/// A table's entries in the file's order.
pub fn in_order<T>(table: &Named<T>) -> Vec<(&Text, &T)> {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    entries
}

/// A string, or an integer as it is written.
pub fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}

pub fn meaning_of<T: Clone>(value: &Value, words: &[(&str, T)]) -> Option<T> {
    let found = words.iter().find(|(word, _)| Some(*word) == value.as_str());
    found.map(|(_, meaning)| meaning.clone())
}

pub fn words_of<T>(words: &[(&str, T)]) -> String {
    listed(words.iter().map(|(word, _)| word))
}

/// The meaning of one of some words.
pub fn choice<T: Clone>(entry: &Setting, words: &[(&str, T)]) -> OrRefused<T> {
    meaning_of(entry.get_ref(), words).ok_or_else(|| {
        let cause = format!("{} is not a value of this key", shown(entry.get_ref()));
        refusal(entry, cause, format!("write {}", words_of(words)))
    })
}

pub fn choice_or<T: Clone>(key: &Option<Setting>, words: &[(&str, T)], default: T) -> OrRefused<T> {
    key.as_ref().map_or(Ok(default), |entry| choice(entry, words))
}

pub fn number(entry: &Setting, legal: RangeInclusive<i64>) -> OrRefused<i64> {
    let cause = match entry.get_ref() {
        Value::Integer(number) if legal.contains(number) => return Ok(*number),
        Value::Integer(number) => format!("{number} is out of range"),
        other => format!("{} is not a whole number", shown(other)),
    };
    let remedy = format!("write one from {} to {}, without quotes", legal.start(), legal.end());
    refuse(entry, cause, remedy)
}

pub fn cost(entry: &Setting) -> OrRefused<u32> {
    Ok(number(entry, 0..=GREATEST_COST.into())? as u32)
}

/// The two ends of `[least, greatest]`. One value is both.
pub fn ends_of_range(entry: &Setting) -> OrRefused<[Setting; 2]> {
    match entry.get_ref() {
        Value::Array(_) => items(entry).try_into().or_else(|_| {
            refuse(entry, "a range has two ends", "write [least, greatest], or one number")
        }),
        _ => Ok([entry.clone(), entry.clone()]),
    }
}

/// A range of counts from `lowest` up. "any" is no upper bound, and becomes `usize::MAX`.
pub fn counts(entry: &Setting, lowest: usize) -> OrRefused<RangeInclusive<usize>> {
    let is_any = |entry: &Setting| entry.get_ref().as_str() == Some(ANY);
    if is_any(entry) {
        return Ok(lowest..=usize::MAX);
    }
    if entry.get_ref().is_str() {
        let cause = format!("{} is not a range", shown(entry.get_ref()));
        return refuse(entry, cause, "write [least, greatest], or one number without quotes");
    }
    let count = |end: &Setting| Ok(number(end, lowest as i64..=i32::MAX.into())? as usize);
    let [least, most] = ends_of_range(entry)?;
    let least = count(&least)?;
    let most = if is_any(&most) { usize::MAX } else { count(&most)? };
    if least > most {
        return refuse(entry, format!("{least} is above {most}"), "write [least, greatest]");
    }
    Ok(least..=most)
}

pub fn is_set(flag: &Option<Spanned<bool>>) -> bool {
    flag.as_ref().is_some_and(|flag| *flag.get_ref())
}
