//! A place in a program's output, which steps over any whitespace.

/// Small enough to copy, so that a reading can be tried and given up.
#[derive(Clone, Copy)]
pub(in crate::maze::format) struct OutputCursor<'a> {
    text: &'a [u8],
    /// The offset after the last thing that was taken.
    pub(in crate::maze::format) at: usize,
    /// How many line ends the template has between there and the next thing.
    line_ends_due: usize,
}

impl<'a> OutputCursor<'a> {
    pub(in crate::maze::format) fn new(text: &'a [u8]) -> Self {
        Self { text, at: 0, line_ends_due: 0 }
    }

    /// What is left, from the next thing on.
    pub(in crate::maze::format) fn rest(&self) -> &'a [u8] {
        self.text[self.at..].trim_ascii_start()
    }

    /// The offset of the next thing.
    pub(in crate::maze::format) fn next_at(&self) -> usize {
        self.text.len() - self.rest().len()
    }

    /// Takes so many bytes from the next thing on.
    pub(super) fn take(&mut self, len: usize) -> &'a [u8] {
        let start = self.next_at();
        self.at = start + len;
        self.line_ends_due = 0;
        &self.text[start..self.at]
    }

    /// Takes the words of `text`, however they are spaced.
    pub(super) fn literal(&mut self, text: &str) -> Option<()> {
        for (index, line) in text.split('\n').enumerate() {
            self.line_ends_due += usize::from(index > 0);
            for word in line.split_ascii_whitespace() {
                if !self.rest().starts_with(word.as_bytes()) {
                    return None;
                }
                self.take(word.len());
            }
        }
        Some(())
    }

    pub(super) fn integer(&mut self) -> Option<i64> {
        let rest = self.rest();
        let sign = usize::from(rest.first() == Some(&b'-'));
        let digits = rest[sign..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        integer(self.take(sign + digits))
    }

    /// How many more line ends lie before the next thing than the template has there.
    pub(super) fn extra_line_ends(&self) -> isize {
        let gap = &self.text[self.at..self.next_at()];
        gap.iter().filter(|&&byte| byte == b'\n').count() as isize - self.line_ends_due as isize
    }

    pub(super) fn is_at_word_end(&self) -> bool {
        self.at == 0 || self.text.get(self.at).is_none_or(u8::is_ascii_whitespace)
    }

    pub(super) fn is_at_line_end(&self) -> bool {
        self.rest().is_empty() || self.text[self.at..self.next_at()].contains(&b'\n')
    }
}

/// The number, if `word` is the usual way to write it.
pub(super) fn integer(word: &[u8]) -> Option<i64> {
    let number = str::from_utf8(word).ok()?.parse().ok()?;
    (itoa::Buffer::new().format(number).as_bytes() == word).then_some(number)
}
