//! Source files as people keep them: in any encoding, and with any class names.

use gridjudge_checker::decode;

use super::language::Language;

/// The text of a source in Unicode, CP949 or Windows-1252, ready to be saved as UTF-8.
pub fn text(bytes: &[u8]) -> String {
    let (bytes, _) = decode(bytes);
    let mut text = String::from_utf8(bytes.to_vec()).unwrap_or_else(|_| {
        let korean =
            encoding_rs::EUC_KR.decode_without_bom_handling_and_without_replacement(&bytes);
        korean
            .unwrap_or_else(|| encoding_rs::WINDOWS_1252.decode_without_bom_handling(&bytes).0)
            .into_owned()
    });
    if !text.contains('\n') {
        text = text.replace('\r', "\n");
    }
    // Python would decode the copy as a declaration on its first two lines says.
    let head: usize = text
        .split_inclusive('\n')
        .take(2)
        .take_while(|line| line.starts_with('#'))
        .map(str::len)
        .sum();
    text[..head].replace("coding:", "coding was").replace("coding=", "coding was ") + &text[head..]
}

/// Whether this is a function for LeetCode to call, with nothing that reads input and calls it.
pub fn is_bare_function(language: &Language, source: &str) -> bool {
    const MARKS: [&str; 6] = [
        "class Solution",
        "impl Solution",
        "object Solution",
        "@param {number[][]}",
        " [][]int) int",
        "(int** ",
    ];
    let code = without_comments_and_strings(source);
    let has_entry = |entry: &String| {
        let starts_a_word =
            |(at, _): (usize, &str)| !code[..at].ends_with(|c: char| c.is_alphanumeric());
        // A path such as "/dev/stdin" is in a string, so a runtime without `main` is judged by its text.
        code.match_indices(entry).any(starts_a_word)
            || (!entry.contains("main") && source.contains(entry))
    };
    MARKS.iter().any(|mark| source.contains(mark))
        && !language.entry.is_empty()
        && !language.entry.iter().any(has_entry)
}

/// C-like source with a space in place of each comment, string and character literal.
fn without_comments_and_strings(source: &str) -> String {
    let (mut code, mut rest) = (String::new(), source);
    while let Some(first) = rest.chars().next() {
        let pairs = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        let Some((open, close)) = pairs.into_iter().find(|(open, _)| rest.starts_with(open)) else {
            code.push(first);
            rest = &rest[first.len_utf8()..];
            continue;
        };
        rest = &rest[open.len()..];
        // A lone quote, such as a Rust lifetime's, hides no more than the rest of its line.
        while !(rest.is_empty()
            || rest.starts_with(close)
            || (open.len() == 1 && rest.starts_with('\n')))
        {
            let skipped = if rest.starts_with('\\') && !open.starts_with('/') { 2 } else { 1 };
            rest = &rest[rest.chars().take(skipped).map(char::len_utf8).sum()..];
        }
        rest = rest.strip_prefix(close).unwrap_or(rest);
        code.push(' ');
    }
    code
}

/// What `javac` and `java` need to know of a source.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct JavaClasses {
    /// The public top-level type, after which the file must be named.
    pub public: Option<String>,
    /// The binary name of the class that has `main`. Of several, `Main` or else the public one.
    pub main: Option<String>,
}

pub fn java_classes(source: &str) -> JavaClasses {
    let code = without_comments_and_strings(source);
    let in_word = |c: char| c.is_alphanumeric() || "_$.".contains(c);
    let spaced: String = code
        .chars()
        .flat_map(|c| if in_word(c) { [None, Some(c), None] } else { [' ', c, ' '].map(Some) })
        .flatten()
        .collect();
    let tokens: Vec<&str> = spaced.split_whitespace().collect();
    let (mut package, mut public, mut mains) = (String::new(), None, Vec::new());
    // One entry for each open brace: the type that it opens, if it does.
    let mut open: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    for (at, &token) in tokens.iter().enumerate() {
        let next = tokens.get(at + 1).copied().unwrap_or_default();
        match token {
            "package" if open.is_empty() => package = format!("{next}."),
            "public" if open.is_empty() => is_public = true,
            "class" | "interface" | "enum" | "record" if next.starts_with(in_word) => {
                declared = Some(next);
                if std::mem::take(&mut is_public) {
                    public = Some(next.to_owned());
                }
            }
            "{" => open.push(declared.take()),
            "}" => drop(open.pop()),
            "void" if next == "main" && open.iter().all(Option::is_some) => {
                mains.push(open.iter().flatten().copied().collect::<Vec<_>>().join("$"));
            }
            _ => {}
        }
    }
    mains.sort_by_key(|name| (name != "Main", Some(name) != public.as_ref()));
    JavaClasses { main: mains.first().map(|name| format!("{package}{name}")), public }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_classes_of_awkward_java() {
        let table = [
            (
                "public class Main { public static void main(String[] a) {} }",
                Some("Main"),
                Some("Main"),
            ),
            (
                "package a.백준; class Node {} class 젤다 { static void main(String... a) {} }",
                None,
                Some("a.백준.젤다"),
            ),
            (
                "/* public class X { */ // void main\npublic final class Y { char c = '{'; String s = \"\\\"}\"; void main() {} }",
                Some("Y"),
                Some("Y"),
            ),
            (
                "public class A { Object o = A.class; static class B { static void main(String[] a) {} } }",
                Some("A"),
                Some("A$B"),
            ),
            ("class T { void main() {} } public class S { void main() {} }", Some("S"), Some("S")),
            ("class Solution { int f() { return 0; } }", None, None),
        ];
        for (source, public, main) in table {
            let found = java_classes(source);
            assert_eq!(
                (found.public.as_deref(), found.main.as_deref()),
                (public, main),
                "{source}"
            );
        }
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        let source = "int 거리; // 젤다\n";
        let utf16: Vec<u8> =
            format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [
            &utf16[..],
            &encoding_rs::EUC_KR.encode(source).0,
            format!("\u{feff}{source}").as_bytes(),
        ] {
            assert_eq!(text(bytes), source);
        }
        assert_eq!(
            text(b"# -*- coding: cp949 -*-\n'\xb0\xa1'\n"),
            "# -*- coding was cp949 -*-\n'가'\n"
        );
    }
}
