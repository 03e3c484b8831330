//! The examples and the hand-made cases that a problem file holds.

use serde::Deserialize;
use toml::Spanned;

use super::source::{ProblemText, is_plain_name, remedy_for_name};
use crate::TextError;

/// An input as its author wrote it. Nothing has checked yet that it is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OwnCase {
    /// Of letters, digits, `-` and `_`. No other case of the file has it.
    pub name: String,
    /// Whether solvers are shown it.
    pub is_example: bool,
    /// The text of an input file.
    pub input: String,
    /// The answer that its author expects, if one is given.
    pub output: Option<String>,
    /// The line of the problem file on which `input` is set.
    pub line: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with an `input`")]
pub struct OwnCaseTable {
    name: Option<Spanned<String>>,
    input: Spanned<String>,
    output: Option<String>,
}

const MOST_OWN_CASES: usize = 1000;

impl ProblemText<'_> {
    pub fn own_cases(
        &self,
        examples: &[OwnCaseTable],
        others: &[OwnCaseTable],
    ) -> Result<Vec<OwnCase>, TextError> {
        let mut cases: Vec<OwnCase> = Vec::new();
        for (tables, is_example) in [(examples, true), (others, false)] {
            for (number, table) in (1..).zip(tables) {
                let at = table.name.as_ref().unwrap_or(&table.input);
                let name = match &table.name {
                    Some(name) => name.get_ref().clone(),
                    None if is_example => format!("sample-{number}"),
                    None => format!("hand-made-{number}"),
                };
                if !is_plain_name(&name, "-_") {
                    let remedy = remedy_for_name(&name, "-_", "use letters, digits, - and _");
                    return self.fail(at, "this is not a plain name", &remedy);
                }
                if cases.iter().any(|earlier| earlier.name.eq_ignore_ascii_case(&name)) {
                    let cause = format!("another case is called {name}");
                    return self.fail(at, cause, "give each a `name` of its own");
                }
                if cases.len() == MOST_OWN_CASES {
                    let cause = format!("a file holds at most {MOST_OWN_CASES} cases");
                    return self.fail(at, cause, "keep the rest in a folder, for --cases");
                }
                cases.push(OwnCase {
                    name,
                    is_example,
                    input: table.input.get_ref().clone(),
                    output: table.output.clone(),
                    line: self.line_of(&table.input),
                });
            }
        }
        Ok(cases)
    }
}
