//! Decides what each path is: a source in some language, an executable, or no program at all.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::language::Language;
use super::languages::Languages;
use super::source::encoding;
use super::students::{Student, StudentWork};
use crate::{files, text};

/// Languages that people write solutions in and that have no built-in table, by extension.
const OTHER_LANGUAGES: [(&str, &str); 28] = [
    ("swift", "Swift"),
    ("scala", "Scala"),
    ("hs", "Haskell"),
    ("php", "PHP"),
    ("pl", "Perl"),
    ("lua", "Lua"),
    ("d", "D"),
    ("dart", "Dart"),
    ("ex", "Elixir"),
    ("exs", "Elixir"),
    ("erl", "Erlang"),
    ("fs", "F#"),
    ("ml", "OCaml"),
    ("nim", "Nim"),
    ("zig", "Zig"),
    ("pas", "Pascal"),
    ("r", "R"),
    ("jl", "Julia"),
    ("m", "Objective-C or MATLAB"),
    ("groovy", "Groovy"),
    ("clj", "Clojure"),
    ("vb", "Visual Basic"),
    ("cr", "Crystal"),
    ("f90", "Fortran"),
    ("lisp", "Lisp"),
    ("rkt", "Racket"),
    ("kts", "a Kotlin script"),
    ("ipynb", "a Jupyter notebook"),
];

pub enum SubmissionKind<'a> {
    Source(PathBuf, &'a Language),
    Executable(PathBuf),
    Command(Vec<OsString>),
    /// A source in the named language, which no table describes.
    OtherLanguage(PathBuf, &'static str),
    /// All that one student handed in.
    Work(Box<StudentWork<'a>>),
}

pub struct Submission<'a> {
    /// How reports name it: as it was given, or relative to the one folder that was.
    pub name: String,
    pub kind: SubmissionKind<'a>,
    /// Whose work it is, in a class.
    pub student: Option<Student>,
}

#[derive(Default)]
pub struct Found<'a> {
    pub submissions: Vec<Submission<'a>>,
    /// The files in folders that are not programs.
    pub skipped: Vec<String>,
    /// What to say of those among them that are sources in another language.
    pub notes: Vec<String>,
}

impl Submission<'_> {
    pub fn language(&self) -> Option<&Language> {
        match &self.kind {
            SubmissionKind::Source(_, language) => Some(language),
            SubmissionKind::Work(work) => work.language,
            _ => None,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.kind {
            SubmissionKind::Source(path, _)
            | SubmissionKind::Executable(path)
            | SubmissionKind::OtherLanguage(path, _) => Some(path),
            SubmissionKind::Work(work) => Some(&work.path),
            SubmissionKind::Command(_) => None,
        }
    }
}

/// The language that the file is in by its name, if that is one with no built-in table.
pub fn other_language(path: &Path) -> Option<&'static str> {
    let extension = path.extension()?;
    let mut others = OTHER_LANGUAGES.into_iter();
    others.find(|(known, _)| extension.eq_ignore_ascii_case(known)).map(|(_, name)| name)
}

/// Why a source in another language is not graded, and how it could be.
pub fn cannot_run(path: &Path, language: &str) -> String {
    format!(
        "{} is {language} by its name, which gridjudge cannot run; add the language with --languages FILE, or grade an executable or `-- CMD`",
        text::name(path)
    )
}

/// The first bytes of a file, or none if it cannot be read.
pub fn head(path: &Path) -> Vec<u8> {
    files::read_start(path, 1 << 14).unwrap_or_default()
}

/// Whether a file that starts with these bytes is a compiled program.
pub fn is_native(head: &[u8]) -> bool {
    [&b"\x7fELF"[..], b"\xcf\xfa\xed\xfe", b"MZ\x90\0"].iter().any(|magic| head.starts_with(magic))
}

/// Whether the name ends as a file of a known type does. "4485. Zelda" and "boj.4485" do not.
pub(super) fn has_type(path: &Path) -> bool {
    let extension = path.extension().and_then(|ext| ext.to_str()).unwrap_or_default();
    (1..=6).contains(&extension.len())
        && extension.chars().all(|c| c.is_ascii_alphanumeric())
        && extension.contains(char::is_alphabetic)
}

/// How the user gave a file.
#[derive(Clone, Copy, PartialEq)]
enum Given {
    ByName,
    InFolder,
}

fn classify<'a>(
    path: &Path,
    languages: &'a Languages,
    chosen: Option<&'a Language>,
    given: Given,
) -> Option<SubmissionKind<'a>> {
    let named = given == Given::ByName;
    let source = |language| SubmissionKind::Source(path.to_owned(), language);
    let head = head(path);
    let executable =
        fs::metadata(path).is_ok_and(|metadata| metadata.permissions().mode() & 0o111 != 0);
    if is_native(&head) {
        let library = path
            .extension()
            .is_some_and(|ext| ["o", "so", "dll", "dylib"].iter().any(|lib| ext == *lib));
        return (named || (executable && !library))
            .then(|| SubmissionKind::Executable(path.to_owned()));
    }
    let by_extension = languages.by_extension(path);
    if let Some(language) =
        chosen.filter(|chosen| named || chosen.has_extension(path)).or(by_extension)
    {
        return Some(source(language));
    }
    let script = head.starts_with(b"#!");
    if script && executable {
        return Some(SubmissionKind::Executable(path.to_owned()));
    }
    if let Some(name) = other_language(path) {
        return Some(SubmissionKind::OtherLanguage(path.to_owned(), name));
    }
    let by_content =
        languages.by_content(&encoding::text(&head)).filter(|_| named || !has_type(path));
    by_content
        .map(source)
        .or_else(|| (named && script).then(|| SubmissionKind::Executable(path.to_owned())))
}

/// The submissions that the command line names.
pub fn find<'a>(
    paths: &[PathBuf],
    command: &[OsString],
    languages: &'a Languages,
    chosen: Option<&'a Language>,
) -> Result<Found<'a>> {
    let mut found = Found::default();
    if !command.is_empty() {
        found.submissions.push(Submission {
            name: text::command(command),
            kind: SubmissionKind::Command(command.to_vec()),
            student: None,
        });
    }
    let mut seen = BTreeSet::new();
    for given in paths {
        let metadata = fs::metadata(given).map_err(|error| files::unreadable(given, &error))?;
        if !metadata.is_dir() {
            let name = text::name(given);
            ensure!(metadata.is_file(), "{name} is not a regular file; save the program to one");
            let Some(kind) = classify(given, languages, chosen, Given::ByName) else {
                bail!(
                    "{name} is not an executable or a source that is recognised; give --language, or run it with `-- CMD`"
                );
            };
            if seen.insert(given.clone()) {
                found.submissions.push(Submission { name, kind, student: None });
            }
            continue;
        }
        let inside = fs::canonicalize(given)?;
        for path in files::walk(given)? {
            let name = text::name(
                path.strip_prefix(given).ok().filter(|_| paths.len() == 1).unwrap_or(&path),
            );
            // A link out of the folder could put any file of the grader's into a compiler's message.
            let plain = fs::canonicalize(&path)
                .is_ok_and(|real| real.is_file() && real.starts_with(&inside));
            match plain.then(|| classify(&path, languages, chosen, Given::InFolder)).flatten() {
                Some(SubmissionKind::OtherLanguage(path, language)) => {
                    found.notes.push(cannot_run(&path, language));
                    found.skipped.push(name);
                }
                Some(kind) if seen.insert(path) => {
                    found.submissions.push(Submission { name, kind, student: None })
                }
                Some(_) => {}
                None => found.skipped.push(name),
            }
        }
        if paths.len() == 1 && found.submissions.is_empty() {
            if let Some(note) = found.notes.first() {
                bail!("{note}");
            }
            bail!(
                "{} holds no program; name a folder with source files or executables",
                text::name(given)
            );
        }
    }
    ensure!(
        !found.submissions.is_empty(),
        "none of those folders holds a program; name source files or executables"
    );
    Ok(found)
}
