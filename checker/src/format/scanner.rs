//! A cursor over bytes that knows what counts as a space, a line end and a number.

use crate::text::{TextError, quote};

/// The length of the space that starts `rest`, or 0. Beyond ASCII these are the no-break,
/// typographic, zero-width and full-width spaces of UTF-8, and those of Latin-1 and CP949.
pub(super) fn space_len(rest: &[u8]) -> usize {
    match rest {
        [b' ' | b'\t' | 0x0B | 0x0C | 0xA0, ..] | [0x1A] => 1,
        [0xC2, 0xA0, ..] | [0xA1, 0xA1, ..] => 2,
        [0xE2, 0x80, 0x80..=0x8B | 0xAF, ..] | [0xE3, 0x80, 0x80, ..] | [0xEF, 0xBB, 0xBF, ..] => 3,
        _ => 0,
    }
}

pub(super) struct Scanner<'a> {
    text: &'a [u8],
    /// The offset of the next byte.
    pub(super) at: usize,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a [u8]) -> Self {
        Self { text, at: 0 }
    }

    pub(super) fn peek(&self) -> Option<u8> {
        self.text.get(self.at).copied()
    }

    /// Steps over `byte` if it is next.
    pub(super) fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        self.at += usize::from(found);
        found
    }

    /// Skips spaces, and says whether the line goes on after them.
    #[inline]
    pub(super) fn more_on_line(&mut self) -> bool {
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
    pub(super) fn more(&mut self) -> bool {
        while !self.more_on_line() {
            if self.peek().is_none() {
                return false;
            }
            self.at += 1;
        }
        true
    }

    /// Takes everything up to the next space or line end.
    pub(super) fn word(&mut self) -> &'a [u8] {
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
    pub(super) fn number(&mut self, most: usize, what: &str) -> Result<u64, TextError> {
        let start = self.at;
        let mut number = 0_u64;
        while let Some(digit @ b'0'..=b'9') = self.peek().filter(|_| self.at - start < most) {
            number = number.saturating_mul(10).saturating_add((digit - b'0').into());
            self.at += 1;
        }
        match self.peek() {
            _ if self.at == start => Err(self.unexpected(what)),
            Some(b'.' | b'-' | b'a'..=b'z' | b'A'..=b'Z') if most > 1 => {
                self.at = start;
                Err(self.unexpected(what))
            }
            _ => Ok(number),
        }
    }

    /// The error for finding something other than `what` here.
    #[cold]
    pub(super) fn unexpected(&mut self, what: &str) -> TextError {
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
    pub(super) fn quote_from(&self, start: usize) -> String {
        quote(&self.text[start..self.at])
    }

    pub(super) fn error(
        &self,
        at: usize,
        cause: impl Into<String>,
        remedy: impl Into<String>,
    ) -> TextError {
        TextError::at(self.text, at, cause, remedy)
    }
}
