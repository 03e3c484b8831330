//! What a task says of itself for a package, whichever judge that is for.

/// How a statement's format sets text.
pub struct Notation {
    /// Someone's prose, with nothing active in it.
    pub prose: fn(&str) -> String,
    /// A literal, such as a line of output.
    pub code: fn(&str) -> String,
}

pub struct PackageParts {
    /// Plain text, as is `source`, which may be empty.
    pub title: String,
    pub source: String,
    /// In the notation that was asked for.
    pub statement: String,
    /// The statement's further sections, each with its heading.
    pub sections: Vec<(&'static str, String)>,
    /// Each exits with 42 on a legal input.
    pub validators: Vec<PackageFile>,
    pub accepted: Vec<PackageFile>,
    pub wrong: Vec<PackageFile>,
    /// The flags of Kattis's default output validator.
    pub comparison_flags: Vec<String>,
}

pub struct PackageFile {
    /// From the folder of its kind.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl PackageFile {
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }
}
