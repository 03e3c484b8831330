//! An edit that passes, in words.

use std::path::Path;

use serde::Serialize;

use super::ReadSource;
use super::edits::{Action, Edit};
use crate::explain::{Location, LocationKind};
use crate::text;

/// The bytes of code that a sentence quotes, and that a line shows.
const LONGEST_QUOTE: usize = 60;
const LONGEST_LINE: usize = 400;

/// Serialised, this is the JSON report's `edit_search.edit`. All its text is escaped.
#[derive(Serialize)]
pub struct PassingEdit {
    pub file: String,
    pub line: usize,
    pub message: String,
    /// The whole lines that it touches, from `first_line` on, and what takes their place.
    pub first_line: usize,
    pub before: Vec<String>,
    pub after: Vec<String>,
    pub cases: usize,
    /// Whether it passes them with the language's run-time checks too.
    pub sanitized: bool,
}

/// What an edited source has passed.
#[derive(Clone, Copy)]
pub struct PassedSuite {
    pub cases: usize,
    pub is_sanitized: bool,
}

impl PassingEdit {
    pub(super) fn new(edit: &Edit, source: &ReadSource, passed: PassedSuite) -> Self {
        let code = &source.code;
        let bytes = code.bytes(&edit.span());
        let start = code.text[..bytes.start].rfind('\n').map_or(0, |at| at + 1);
        let end = code.text[bytes.end..].find('\n').map_or(code.text.len(), |at| bytes.end + at);
        let lines = |text: &str| -> Vec<String> {
            text.trim_end().lines().map(|line| text::source_line(line, LONGEST_LINE)).collect()
        };
        let line = edit.line(code);
        let name = Path::new(&source.own.path).file_name().filter(|_| source.index > 0);
        let of_file = name.map(|name| format!(" of {}", name.display())).unwrap_or_default();
        let all = match passed.cases {
            1 => "the one case".to_owned(),
            cases => format!("all {cases} cases"),
        };
        Self {
            file: source.own.path.clone(),
            line,
            message: format!("line {line}{of_file}: {} it passes {all}", phrase(edit, source)),
            first_line: code.line_of_byte(start),
            before: lines(&code.text[start..end]),
            after: lines(&edit.applied_to_bytes(code, start..end)),
            cases: passed.cases,
            sanitized: passed.is_sanitized,
        }
    }

    pub fn location(&self) -> Location {
        let message = self.message.clone();
        Location { file: self.file.clone(), line: self.line, kind: LocationKind::Edit, message }
    }
}

/// Such as "with `ny` for `nx`".
fn phrase(edit: &Edit, source: &ReadSource) -> String {
    let code = &source.code;
    let quote = |text: &str| {
        let words: Vec<&str> = text.lines().map(str::trim).collect();
        format!("`{}`", text::clip(words.join(" ").as_bytes(), LONGEST_QUOTE))
    };
    let old = |splice: usize| quote(code.text_of(&edit.splices[splice].tokens));
    let line = |splice: usize| code.line(edit.splices[splice].tokens.start);
    match (edit.action, &edit.splices[..]) {
        (Action::Remove, _) => format!("without {}", old(0)),
        (Action::MoveUp, _) => {
            format!("with {} moved before the statement on line {}", old(1), line(0))
        }
        (Action::MoveDown, _) => {
            format!("with {} moved after the statement on line {}", old(0), line(1))
        }
        (Action::Replace, [first, second]) if first.text != second.text => {
            format!("with {} and {} exchanged", old(0), old(1))
        }
        (Action::Replace, splices) => format!("with {} for {}", quote(&splices[0].text), old(0)),
    }
}
