//! Reads the bounds of the input's own numbers.

use toml::Value;

use super::formula;
use super::tables::{Named, Setting, Text};
use super::values::{self, OrRefused, listed, refusal, refuse, shown};
use crate::maze::{Amount, Formula, Parameter, Span};
use crate::text::quote;

/// No number of the input is further from 0.
pub const GREATEST_NUMBER: i64 = 1_000_000_000_000_000_000;
const MOST_PARAMETERS: usize = 20;
/// In bytes.
const LONGEST_NAME: usize = 30;
const RESERVED: [&str; 7] = ["rows", "columns", "layers", "size", "cells", "map", "case"];

/// What [parameters] says.
#[derive(Default)]
pub struct ParameterList {
    pub parameters: Vec<Parameter>,
    /// The bounds of `{starts}`.
    pub starts: Option<Span>,
    /// The bounds of `{goals}`.
    pub goals: Option<Span>,
}

impl ParameterList {
    pub fn read(table: &Named<Setting>) -> OrRefused<Self> {
        let mut list = Self::default();
        for (key, bounds) in values::in_order(table) {
            let name = key.get_ref();
            check_name(key)?;
            let span = span(bounds)?;
            match name.as_str() {
                "starts" => list.starts = Some(span),
                "goals" => list.goals = Some(span),
                _ if list.parameters.len() == MOST_PARAMETERS => {
                    let cause = format!("there are more than {MOST_PARAMETERS} parameters");
                    return refuse(key, cause, "give fewer");
                }
                _ => list.parameters.push(Parameter { name: name.clone(), span }),
            }
        }
        Ok(list)
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        self.parameters.iter().position(|parameter| parameter.name == name)
    }

    /// The place of the parameter that a rule names.
    pub fn named(&self, name: &Text) -> OrRefused<usize> {
        self.index_of(name.get_ref()).ok_or_else(|| {
            let cause = format!("{} is not in [parameters]", quote(name.get_ref().as_bytes()));
            let names = self.parameters.iter().map(|parameter| &parameter.name);
            let remedy = match self.parameters.is_empty() {
                true => "give its bounds there, as in `k = [1, 10]`".to_owned(),
                false => format!("write {}", listed(names)),
            };
            refusal(name, cause, remedy)
        })
    }

    /// A number from `least` up, or a parameter's name.
    pub fn amount(&self, entry: &Setting, least: i64) -> OrRefused<Amount> {
        match entry.get_ref() {
            Value::String(name) if name.parse::<i64>().is_err() => {
                self.named(&Text::new(entry.span(), name.clone())).map(Amount::Parameter)
            }
            _ => values::number(entry, least..=GREATEST_NUMBER).map(Amount::Fixed),
        }
    }
}

fn check_name(key: &Text) -> OrRefused<()> {
    let name = key.get_ref();
    if RESERVED.contains(&name.as_str()) {
        let remedy = "choose another name: the bounds of sizes are in [map]";
        return refuse(key, format!("`{name}` has a meaning of its own"), remedy);
    }
    let is_plain = name.starts_with(char::is_alphabetic)
        && name.len() <= LONGEST_NAME
        && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    if !is_plain {
        let remedy = format!("use up to {LONGEST_NAME} letters, digits and _, with a letter first");
        return refuse(key, "the parameter's name is not plain", remedy);
    }
    Ok(())
}

pub fn span(bounds: &Setting) -> OrRefused<Span> {
    let [least, most] = values::ends_of_range(bounds)?;
    Ok(Span { least: bound(&least)?, most: bound(&most)? })
}

fn bound(entry: &Setting) -> OrRefused<Formula> {
    let Some(text) = entry.get_ref().as_str() else {
        return values::number(entry, -GREATEST_NUMBER..=GREATEST_NUMBER).map(Formula::Number);
    };
    formula::parse(text).ok_or_else(|| {
        let remedy = format!(
            "write up to {} characters of whole numbers, rows, columns, layers, size, cells, \
             + - * /, brackets, min(a, b) and max(a, b)",
            formula::LONGEST
        );
        refusal(entry, format!("{} is not a formula", shown(entry.get_ref())), remedy)
    })
}
