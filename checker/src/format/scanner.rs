//! A cursor over bytes that knows what counts as a space, a line end and a number.

use crate::text::{TextError, quote};

/// The length of the space that starts `rest`, or 0. Beyond ASCII these are the no-break,
/// typographic, zero-width and full-width spaces of UTF-8, and those of Latin-1 and CP949. A
/// byte-order mark counts too, and so does the Ctrl-Z with which DOS ends a file.
pub(crate) fn space_len(rest: &[u8]) -> usize {
    match rest {
        [b' ' | b'\t' | 0x0B | 0x0C | 0xA0, ..] | [0x1A] => 1,
        [0xC2, 0xA0, ..] | [0xA1, 0xA1, ..] => 2,
        [0xE2, 0x80, 0x80..=0x8B | 0xAF, ..] | [0xE3, 0x80, 0x80, ..] | [0xEF, 0xBB, 0xBF, ..] => 3,
        _ => 0,
    }
}

pub(crate) struct Scanner<'a> {
    text: &'a [u8],
    /// The offset of the next byte.
    pub(crate) at: usize,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a [u8]) -> Self {
        Self { text, at: 0 }
    }

    pub(crate) fn peek(&self) -> Option<u8> {
        self.text.get(self.at).copied()
    }

    /// All that is not yet read.
    pub(crate) fn rest(&self) -> &'a [u8] {
        &self.text[self.at..]
    }

    /// Steps over spaces and line ends, and then over `mark`, which must be there.
    pub(crate) fn expect(&mut self, mark: u8) -> Result<(), TextError> {
        self.more();
        match self.eat(mark) {
            true => Ok(()),
            false => Err(self.unexpected(&format!("`{}`", char::from(mark)))),
        }
    }

    /// Steps over `byte` if it is next.
    pub(crate) fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        self.at += usize::from(found);
        found
    }

    /// Skips spaces, and says whether the line goes on after them.
    #[inline]
    pub(crate) fn more_on_line(&mut self) -> bool {
        loop {
            match self.peek() {
                Some(b' ') => self.at += 1,
                Some(b'!'..=b'~') => return true,
                None | Some(b'\n' | b'\r') => return false,
                Some(_) => match space_len(&self.text[self.at..]) {
                    0 => return true,
                    len => self.at += len,
                },
            }
        }
    }

    /// Skips spaces and line ends, and says whether the file goes on after them.
    pub(crate) fn more(&mut self) -> bool {
        while !self.more_on_line() {
            if self.peek().is_none() {
                return false;
            }
            self.at += 1;
        }
        true
    }

    /// As [`Self::more`], where a spreadsheet's row of empty cells is a blank line too.
    pub(crate) fn more_past_empty_cells(&mut self) -> bool {
        while self.more() {
            let start = self.at;
            while self.eat(b',') || self.eat(b';') {}
            if self.more_on_line() {
                self.at = start;
                return true;
            }
        }
        false
    }

    /// Takes everything up to the next space or line end.
    pub(crate) fn word(&mut self) -> &'a [u8] {
        let start = self.at;
        while !matches!(self.peek(), None | Some(b'\n' | b'\r')) {
            let rest = &self.text[self.at..];
            if space_len(rest) > 0 {
                break;
            }
            // A whole UTF-8 character, so that its last byte is not taken for a Latin-1 space.
            let tail = rest[1..].iter().take_while(|&&byte| rest[0] >= 0xC2 && byte & 0xC0 == 0x80);
            self.at += 1 + tail.count();
        }
        &self.text[start..self.at]
    }

    /// Takes up to `most` digits. A number too large for 64 bits comes back as `u64::MAX`.
    #[inline]
    pub(crate) fn digits(&mut self, most: usize) -> Option<u64> {
        let start = self.at;
        let mut number = 0_u64;
        while let Some(digit @ b'0'..=b'9') = self.peek().filter(|_| self.at - start < most) {
            number = number.saturating_mul(10).saturating_add((digit - b'0').into());
            self.at += 1;
        }
        (self.at > start).then_some(number)
    }

    /// As [`Self::digits`], which must not run into a word or a fraction.
    #[inline]
    pub(crate) fn number(&mut self, most: usize, what: &str) -> Result<u64, TextError> {
        let start = self.at;
        match self.digits(most) {
            Some(number) if most == 1 || !self.is_within_word() => Ok(number),
            _ => {
                self.at = start;
                Err(self.unexpected(what))
            }
        }
    }

    /// Whether what is next makes the digits before it a part of something else.
    #[inline]
    pub(crate) fn is_within_word(&self) -> bool {
        matches!(self.peek(), Some(b'.' | b'-' | b'a'..=b'z' | b'A'..=b'Z'))
    }

    /// Takes digits, perhaps after a minus sign. The number saturates.
    #[inline]
    pub(crate) fn integer(&mut self) -> Option<i64> {
        let is_negative = matches!(self.rest(), [b'-', b'0'..=b'9', ..]) && self.eat(b'-');
        let size = i64::try_from(self.digits(usize::MAX)?).unwrap_or(i64::MAX);
        Some(if is_negative { -size } else { size })
    }

    /// Takes one character, if a valid one is next.
    #[inline]
    pub(crate) fn character(&mut self) -> Option<char> {
        let character = match self.rest() {
            [byte @ ..0x80, ..] => char::from(*byte),
            rest => rest[..rest.len().min(4)].utf8_chunks().next()?.valid().chars().next()?,
        };
        self.at += character.len_utf8();
        Some(character)
    }

    /// The error for finding something other than `what` here.
    #[cold]
    pub(crate) fn unexpected(&mut self, what: &str) -> TextError {
        let at = self.at;
        match self.word() {
            [] if self.peek().is_none() => {
                let cause = format!("the file ends where {what} should be");
                self.error(at, cause, "add what is missing, or copy the file again")
            }
            [] => self.error(at, format!("the line ends where {what} should be"), "add it"),
            word => {
                let cause = format!("found {} where {what} should be", quote(word));
                self.error(at, cause, "remove or correct it")
            }
        }
    }

    /// The text from `start` to here, quoted.
    pub(crate) fn quote_from(&self, start: usize) -> String {
        quote(&self.text[start..self.at])
    }

    pub(crate) fn error(
        &self,
        at: usize,
        cause: impl Into<String>,
        remedy: impl Into<String>,
    ) -> TextError {
        TextError::at(self.text, at, cause, remedy)
    }
}
