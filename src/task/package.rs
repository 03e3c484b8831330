//! What a task says of itself for a package, whichever judge that is for.

use super::latex::{self, Passage};

/// How a statement's format sets text.
pub struct Notation {
    /// Someone's prose, with nothing active in it.
    pub prose: fn(&str) -> String,
    /// A literal, such as a line of output.
    pub code: fn(&str) -> String,
    /// What stands on both sides of a formula within a line. With none, formulas become plain text.
    pub math_mark: Option<&'static str>,
}

impl Notation {
    /// Someone's prose, which may hold LaTeX's mathematics between dollars.
    pub fn statement(&self, text: &str) -> String {
        let set = |passage| match (passage, self.math_mark) {
            (Passage::Prose(prose), _) => (self.prose)(prose),
            (Passage::Inline(formula), Some(mark)) => format!("{mark}{formula}{mark}"),
            (Passage::Display(formula), Some(_)) => format!("$${formula}$$"),
            (Passage::Inline(formula) | Passage::Display(formula), None) => {
                (self.prose)(&latex::plain(formula))
            }
        };
        latex::passages(text).into_iter().map(set).collect()
    }
}

/// How many steps a too slow submission must take at least, for each second of the time limit.
/// No machine takes a tenth as many.
pub const HOPELESS_STEPS_A_SECOND: f64 = 1e11;

pub struct PackageStatement {
    /// Plain text, as is `source`, which may be empty.
    pub title: String,
    pub source: String,
    /// In the notation that was asked for.
    pub text: String,
    /// Further sections in that notation, each with its heading.
    pub sections: Vec<(&'static str, String)>,
}

#[derive(Default)]
pub struct PackagePrograms {
    /// Each exits with 42 on a legal input.
    pub validators: Vec<PackageFile>,
    pub accepted: Vec<PackageFile>,
    /// Each prints a wrong answer on one of the package's cases.
    pub wrong: Vec<PackageFile>,
    /// Each is right, but far over the time limit on one of them.
    pub too_slow: Vec<PackageFile>,
    /// An output validator in the Kattis protocol. Empty if outputs are compared.
    pub checker: Vec<PackageFile>,
    /// The same as C++ sources in testlib's protocol, the main one first, if it is that.
    pub testlib_checker: Vec<PackageFile>,
    /// The flags of `checker`, or else of Kattis's default output validator.
    pub comparison_flags: Vec<String>,
}

pub struct PackageFile {
    /// From the folder of its kind.
    pub name: String,
    pub bytes: Vec<u8>,
    pub is_executable: bool,
}

impl PackageFile {
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into(), is_executable: false }
    }

    pub fn script(name: &str, text: String) -> Self {
        Self { is_executable: true, ..Self::new(name, text) }
    }

    pub fn within(self, folder: &str) -> Self {
        Self { name: format!("{folder}/{}", self.name), ..self }
    }
}

/// Any text as a C++ literal in plain ASCII.
pub fn cpp_string(text: &str) -> String {
    let plain = |byte: u8| match byte {
        b'\n' => "\\n".to_owned(),
        b' '..=b'~' if !b"\"\\?".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    format!("\"{}\"", text.bytes().map(plain).collect::<String>())
}
