//! A source file, and the little that is read out of it without a parser for its language.

pub mod encoding;
pub mod file_names;
pub mod java;

use std::path::Path;

use anyhow::Result;
use regex_lite::Regex;
use serde::Deserialize;

use crate::files;

/// How a language writes comments.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Comments {
    /// And between `/*` and `*/`.
    #[default]
    #[serde(rename = "//")]
    Slashes,
    /// And Ruby's `=begin` and `__END__`.
    #[serde(rename = "#")]
    Hash,
}

#[derive(Clone)]
pub struct Source {
    /// Its path from the submission's folder.
    pub name: String,
    pub text: String,
    /// The text with spaces for comments and for what is between quotes. Offsets and lines match.
    pub code: String,
    pub literals: Vec<Literal>,
}

/// A string in a source.
#[derive(Clone)]
pub struct Literal {
    /// The offset of its opening quote.
    pub start: usize,
    /// The offset after its closing quote.
    pub end: usize,
    /// What is between the quotes, with one backslash for two.
    pub value: String,
}

/// A regular expression that is written in this program, and so is known to be valid.
pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a built-in pattern is valid")
}

/// Whether a name may have this character.
pub fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

impl Source {
    pub fn read(path: &Path, name: &str, comments: Comments) -> Result<Self> {
        Ok(Self::new(name, encoding::text(&files::read(path, files::LARGEST_TEXT)?), comments))
    }

    pub fn new(name: &str, text: String, comments: Comments) -> Self {
        let mut code = String::with_capacity(text.len());
        let mut literals = Vec::new();
        while let Some(next) = text[code.len()..].chars().next() {
            let start = code.len();
            let rest = &text[start..];
            let starts_line = start == 0 || code.ends_with('\n');
            if let Some(len) = comment_len(rest, comments, starts_line) {
                push_blanks(&mut code, &rest[..len]);
            } else if let Some((quote, inside)) = quoted(rest) {
                code.push_str(quote);
                push_blanks(&mut code, inside);
                code.push_str(quote);
                literals.push(Literal {
                    start,
                    end: code.len(),
                    value: inside.replace(r"\\", r"\"),
                });
            } else {
                code.push(next);
            }
        }
        Self { name: name.to_owned(), text, code, literals }
    }

    /// The line that holds `offset`, from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }

    /// The code just before `offset` on its line.
    pub fn code_before(&self, offset: usize) -> &str {
        // So that a source which is one long line is not read again for each of its strings.
        const MOST_BYTES: usize = 200;
        let from =
            (offset.saturating_sub(MOST_BYTES)..=offset).find(|&at| self.code.is_char_boundary(at));
        self.code[from.unwrap_or(offset)..offset].rsplit('\n').next().unwrap_or_default()
    }
}

fn push_blanks(code: &mut String, text: &str) {
    code.extend(text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
}

/// The length of the comment that starts `rest`, if one does.
fn comment_len(rest: &str, comments: Comments, starts_line: bool) -> Option<usize> {
    let to_line_end = || rest.find('\n').unwrap_or(rest.len());
    match comments {
        Comments::Hash if rest.starts_with('#') => Some(to_line_end()),
        Comments::Hash if starts_line && rest.starts_with("=begin") => {
            Some(rest.find("\n=end").map_or(rest.len(), |at| at + "\n=end".len()))
        }
        Comments::Hash if starts_line && rest.lines().next() == Some("__END__") => Some(rest.len()),
        Comments::Slashes if rest.starts_with("//") => Some(to_line_end()),
        Comments::Slashes if rest.starts_with("/*") => {
            Some(rest[2..].find("*/").map_or(rest.len(), |at| at + 4))
        }
        _ => None,
    }
}

/// The quote and the inside of the string that starts `rest`, if one does. A quote that nothing
/// closes, such as a Rust lifetime's, starts none.
fn quoted(rest: &str) -> Option<(&'static str, &str)> {
    let quotes = ["\"\"\"", "'''", "`", "\"", "'"];
    let quote = quotes.into_iter().find(|quote| rest.starts_with(quote))?;
    let spans_lines = !matches!(quote, "\"" | "'");
    let inside = &rest[quote.len()..];
    let mut chars = inside.char_indices();
    while let Some((at, c)) = chars.next() {
        match c {
            _ if inside[at..].starts_with(quote) => return Some((quote, &inside[..at])),
            '\\' => drop(chars.next()),
            '\n' if !spans_lines => break,
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_are_blanked_in_place() {
        let source =
            Source::new("a", "f(\"가\\\"\") /* 'x'\n*/ &'a // \"y\"\ng".into(), Comments::Slashes);
        assert_eq!(source.code, "f(\"     \")       \n   &'a       \ng");
        assert_eq!(source.literals.len(), 1);
        let source =
            Source::new("a", "n // 2 # 'x'\n'''a\n#''' + 'c:\\\\d'".into(), Comments::Hash);
        assert_eq!(source.code, "n // 2      \n''' \n ''' + '     '");
        assert_eq!(
            (&*source.literals[1].value, source.line_at(source.literals[1].start)),
            ("c:\\d", 3)
        );
    }
}
