//! Text as people save it: its encodings, and errors that point into it.

use std::borrow::Cow;

/// A fault at a place in a text file, with what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}; {remedy}")]
#[non_exhaustive]
pub struct TextError {
    /// The line, from 1.
    pub line: usize,
    /// The character within the line, from 1.
    pub column: usize,
    /// What is wrong.
    pub cause: String,
    /// What would put it right.
    pub remedy: String,
}

impl TextError {
    /// An error at byte `offset` of `text`, whose lines may end in LF, CRLF or CR.
    pub fn at(
        text: &[u8],
        offset: usize,
        cause: impl Into<String>,
        remedy: impl Into<String>,
    ) -> Self {
        let mut line = 1;
        let mut column = 1;
        for (at, &byte) in text.iter().enumerate().take(offset) {
            if byte == b'\n' || (byte == b'\r' && text.get(at + 1) != Some(&b'\n')) {
                line += 1;
                column = 1;
            } else if byte & 0xC0 != 0x80 {
                column += 1;
            }
        }
        Self { line, column, cause: cause.into(), remedy: remedy.into() }
    }
}

/// Turns UTF-16 and UTF-32 into UTF-8 and drops a byte-order mark. If it did either, it also
/// returns what it found, such as "UTF-16". Other bytes pass through, valid UTF-8 or not.
pub fn decode(bytes: &[u8]) -> (Cow<'_, [u8]>, Option<&'static str>) {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (units, rest) = bytes.as_chunks();
        let chars = char::decode_utf16(units.iter().map(|&pair| unit(pair)));
        (to_utf8(chars.map(Result::ok), rest), Some("UTF-16"))
    };
    let utf32 = |bytes: &[u8], unit: fn([u8; 4]) -> u32| {
        let (units, rest) = bytes.as_chunks();
        (to_utf8(units.iter().map(|&quad| char::from_u32(unit(quad))), rest), Some("UTF-32"))
    };
    match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => (Cow::Borrowed(rest), Some("a byte-order mark")),
        [0xFF, 0xFE, 0, 0, rest @ ..] => utf32(rest, u32::from_le_bytes),
        [0, 0, 0xFE, 0xFF, rest @ ..] => utf32(rest, u32::from_be_bytes),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // With no mark, two ASCII characters in a row give UTF-16 away.
        [1..0x80, 0, 1..0x80, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..0x80, 0, 1..0x80, ..] => utf16(bytes, u16::from_be_bytes),
        _ => (Cow::Borrowed(bytes), None),
    }
}

/// Broken units, and the `rest` of one cut short, become U+FFFD so that nothing vanishes.
fn to_utf8(chars: impl Iterator<Item = Option<char>>, rest: &[u8]) -> Cow<'static, [u8]> {
    let chars = chars.chain(rest.first().map(|_| None));
    let text: String = chars.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
    Cow::Owned(text.into_bytes())
}

/// The start of someone's text in quotes, with control characters escaped.
pub(crate) fn quote(bytes: &[u8]) -> String {
    const LONGEST: usize = 40;
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST)]);
    format!("\"{}{}\"", text.escape_debug(), if bytes.len() > LONGEST { "..." } else { "" })
}

/// A count with its noun: "1 row", "2 rows".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
