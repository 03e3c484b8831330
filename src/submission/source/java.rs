//! Java sources with any class names.

use super::Source;

/// What `javac` and `java` need to know of a source.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct JavaClasses {
    /// The public top-level type, after which the file must be named.
    pub public: Option<String>,
    /// The binary name of the class that has `main`. Of several, `Main` or else the public one.
    pub main: Option<String>,
}

/// A source whose `main` stands outside any class is itself a class, named after its file.
const COMPACT_CLASS: &str = "CompactMain";

/// A name with its package counts as one.
fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || "_$.".contains(c)
}

/// The code with spaces around each character that is in no name.
fn spaced_out(code: &str) -> String {
    let mut spaced = String::new();
    for c in code.chars() {
        if is_in_name(c) {
            spaced.push(c);
        } else {
            spaced.extend([' ', c, ' ']);
        }
    }
    spaced
}

pub fn classes(source: &Source) -> JavaClasses {
    let spaced = spaced_out(&source.code);
    let tokens: Vec<&str> = spaced.split_whitespace().collect();
    let mut package = String::new();
    let mut public = None;
    let mut mains = Vec::new();
    // One entry for each open brace: the type that it opens, if it does.
    let mut open: Vec<Option<&str>> = Vec::new();
    let mut declared = None;
    let mut is_public = false;
    for (at, &token) in tokens.iter().enumerate() {
        let next = tokens.get(at + 1).copied().unwrap_or_default();
        match token {
            "package" if open.is_empty() => package = format!("{next}."),
            "public" if open.is_empty() => is_public = true,
            "class" | "interface" | "enum" | "record" if next.starts_with(is_in_name) => {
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
    if mains.iter().any(String::is_empty) {
        let name = Some(COMPACT_CLASS.to_owned());
        return JavaClasses { public: name.clone(), main: name };
    }
    mains.sort_by_key(|name| (name != "Main", Some(name) != public.as_ref()));
    JavaClasses { main: mains.first().map(|name| format!("{package}{name}")), public }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::submission::source::Comments;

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
            ("public record P(int x) {} void main() {}", Some(COMPACT_CLASS), Some(COMPACT_CLASS)),
            ("class Solution { int f() { return 0; } }", None, None),
        ];
        for (source, public, main) in table {
            let found = classes(&Source::new("A.java", source.to_owned(), Comments::Slashes));
            assert_eq!(
                (found.public.as_deref(), found.main.as_deref()),
                (public, main),
                "{source}"
            );
        }
    }
}
