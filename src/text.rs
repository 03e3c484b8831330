//! Other people's text made harmless, and our own figures made readable.

use std::ffi::OsStr;
use std::fmt::Write;
use std::os::unix::ffi::OsStrExt;
use std::time::Duration;

use sha2::{Digest, Sha256};

/// Whether a character acts on a terminal or on the text around it, or cannot be put in XML.
fn is_active(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// One line of plain text: control characters and bytes that are not UTF-8 become escapes.
pub fn escape(bytes: impl AsRef<[u8]>) -> String {
    let mut text = String::new();
    for chunk in bytes.as_ref().utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                _ if !is_active(c) => text.push(c),
                '\0'..='\x7f' => text.extend((c as u8).escape_ascii().map(char::from)),
                _ => text.extend(c.escape_unicode()),
            }
        }
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    // CI runners take this for a command anywhere in a line of their log.
    text.replace("##[", "##\\x5b")
}

/// A path or an argument as one line of plain text.
pub fn name(path: impl AsRef<OsStr>) -> String {
    escape(path.as_ref().as_bytes())
}

/// As [`escape`], of at most the first `width` bytes.
pub fn clip(line: &[u8], width: usize) -> String {
    if line.len() <= width {
        return escape(line);
    }
    let end =
        (width.saturating_sub(3)..=width).rfind(|&at| line[at] & 0xC0 != 0x80).unwrap_or(width);
    format!("{}... ({} bytes)", escape(&line[..end]), line.len())
}

/// As [`clip`], of a line of source, whose tabs become spaces.
pub fn source_line(line: &str, width: usize) -> String {
    clip(line.trim_end().replace('\t', "    ").as_bytes(), width)
}

/// At most `most` lines of plain text, from the start and the end of `bytes`.
pub fn excerpt(bytes: &[u8], most: usize) -> String {
    let lines: Vec<&[u8]> = bytes.trim_ascii_end().split(|&byte| byte == b'\n').collect();
    let show = |line: &&[u8]| clip(line.trim_ascii_end(), 200).replace("\\t", "    ");
    if lines.len() <= most {
        return lines.iter().map(show).collect::<Vec<_>>().join("\n");
    }
    let head = &lines[..most / 2];
    let tail = &lines[lines.len() - most / 2..];
    let gap = format!("[... {} ...]", counted(lines.len() - head.len() - tail.len(), "more line"));
    head.iter().map(show).chain([gap]).chain(tail.iter().map(show)).collect::<Vec<_>>().join("\n")
}

/// A command that a shell reads back as exactly these words.
pub fn command<S: AsRef<OsStr>>(words: impl IntoIterator<Item = S>) -> String {
    let quote = |word: S| match word.as_ref().to_str().filter(|word| !word.contains(is_active)) {
        Some(word) => shell_words::quote(word).into_owned(),
        None => format!("$'{}'", word.as_ref().as_bytes().escape_ascii()),
    };
    words.into_iter().map(quote).collect::<Vec<_>>().join(" ")
}

/// A count with its noun: "1 case", "2 cases".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn duration(time: Duration) -> String {
    match time.as_millis() {
        millis @ ..1000 => format!("{millis} ms"),
        millis => format!("{} s", (millis / 10) as f64 / 100.0),
    }
}

pub fn size(bytes: u64) -> String {
    format!("{} MiB", (bytes as f64 / f64::from(1 << 20) * 10.0).round() / 10.0)
}

/// " (did you mean X?)" for the candidate nearest to `given`, or nothing if none is near.
pub fn suggestion<'a>(given: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let given = given.to_lowercase();
    let scored = candidates.into_iter().map(|name| (strsim::jaro_winkler(&given, name), name));
    let best = scored.filter(|(score, _)| *score > 0.75).max_by(|(a, _), (b, _)| a.total_cmp(b));
    best.map_or_else(String::new, |(_, name)| format!(" (did you mean {name}?)"))
}

/// The SHA-256 of `bytes` in hexadecimal.
pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes).iter().fold(String::new(), |mut hex, byte| {
        write!(hex, "{byte:02x}").ok();
        hex
    })
}

/// The number that the first `digits` of its [`sha256`] spell, of which there are at most 16.
pub fn hash_number(text: &str, digits: usize) -> u64 {
    u64::from_str_radix(&sha256(text)[..digits], 16).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_active_survives() {
        assert_eq!(
            escape(b"\x1b[2J\r\n\xff\xea\xb0\x80\xe2\x80\xae"),
            r"\x1b[2J\r\n\xff가\u{202e}"
        );
        assert_eq!(clip("가나다".as_bytes(), 4), "가... (9 bytes)");
        assert_eq!(excerpt(b"1\n2\n3\n4\n5\n", 2), "1\n[... 3 more lines ...]\n5");
    }

    #[test]
    fn a_shell_reads_a_command_back() {
        let words = ["a b", "$(x)'\"", "line\nbreak\x1b'", "한글"];
        let script = format!("printf '%s|' {}", command(words));
        let output = std::process::Command::new("bash").args(["-c", &script]).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), words.join("|") + "|");
    }
}
