//! A class's folder or zip, in which each entry is one student's work.

mod class;
mod names;
mod roster;
mod versions;
mod work;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

use super::Rules;
use super::find::{Found, Submission, SubmissionKind};
use super::language::Language;
use super::languages::Languages;
use super::project::Assignment;
use super::project::entry::composed;
use crate::run::interrupt;
use crate::text;
use class::GivenPath;
use roster::{Enrolled, Roster};

pub use work::StudentWork;

pub struct Student {
    /// The entry's name, less what the course's site added to it. No other in the run has it.
    pub name: String,
    /// What the row should say, such as which of several submissions counts.
    pub notes: Vec<String>,
}

/// Where a class's work is, and what it is to be graded on.
pub struct ClassRequest<'a> {
    pub paths: &'a [PathBuf],
    /// The students to grade, or none for all.
    pub picked: &'a [String],
    /// The problem's id.
    pub problem: &'a str,
    pub rules: &'a Rules,
    pub languages: &'a Languages,
    pub chosen: Option<&'a Language>,
}

/// A folder or a zip that the command line names, whole or in part.
struct NamedClass {
    path: PathBuf,
    /// The names of the entries to grade, or `None` for all.
    entries: Option<BTreeSet<String>>,
}

impl NamedClass {
    fn includes(&self, student: &Enrolled) -> bool {
        let Some(names) = &self.entries else { return true };
        student.uploads.iter().any(|upload| names.contains(&upload.entry.name))
    }

    /// Its first entry that is named, or else itself.
    fn first_named(&self) -> PathBuf {
        match self.entries.as_ref().and_then(BTreeSet::first) {
            Some(name) => self.path.join(name),
            None => self.path.clone(),
        }
    }
}

/// A student, with the names that reports use.
struct Row {
    student: Enrolled,
    class: PathBuf,
    name: String,
    path: String,
    /// Whether the command line names their whole class, or an entry of theirs.
    is_named: bool,
}

/// One submission for each student.
pub fn find<'a>(request: &ClassRequest<'a>) -> Result<Found<'a>> {
    let ClassRequest { paths, picked, problem, rules, languages, chosen } = *request;
    let mut found = Found::default();
    let classes = named_classes(paths, &mut found.notes)?;
    let mut rows = Vec::new();
    for class in &classes {
        let roster = Roster::of(&class::open(&class.path)?)?;
        let shown = |name: &str| match classes.len() {
            1 => text::escape(name),
            _ => text::name(class.path.join(name)),
        };
        if class.entries.is_none() && picked.is_empty() {
            found.skipped.extend(roster.skipped.iter().map(|name| shown(name)));
        }
        let before = rows.len();
        rows.extend(roster.students.into_iter().map(|student| Row {
            class: class.path.clone(),
            name: text::escape(&student.name),
            path: shown(&student.key),
            is_named: class.includes(&student),
            student,
        }));
        ensure!(
            rows[before..].iter().any(|row| row.is_named),
            "{} holds no student's work; name the folder or the zip that has an entry for each student",
            text::name(class.first_named())
        );
    }
    // Before any are left out, so that a student who is graded alone keeps their name.
    tell_apart(&mut rows);
    rows.retain(|row| row.is_named);
    pick(&mut rows, picked)?;

    let assignment = Assignment { problem, rules, languages, chosen };
    for Row { student, class, name, path, .. } in rows {
        interrupt::check()?;
        let is_unique = name == text::escape(&student.name);
        let selector = if is_unique { student.name } else { student.key };
        let mut work = StudentWork::new(student.uploads, assignment, class, selector);
        let student = Some(Student { name, notes: work.examine() });
        found.submissions.push(Submission {
            name: path,
            kind: SubmissionKind::Work(Box::new(work)),
            student,
        });
    }
    Ok(found)
}

fn named_classes(paths: &[PathBuf], notes: &mut Vec<String>) -> Result<Vec<NamedClass>> {
    let mut classes: Vec<NamedClass> = Vec::new();
    for given in paths {
        let (path, entry) = match class::interpret(given)? {
            GivenPath::Class => (given.clone(), None),
            GivenPath::Entry { class, name, guess } => {
                notes.extend(guess);
                (class, Some(name))
            }
        };
        match (classes.iter_mut().find(|class| class.path == path), entry) {
            (Some(NamedClass { entries: Some(names), .. }), Some(name)) => drop(names.insert(name)),
            (Some(class), _) => class.entries = None,
            (None, entry) => {
                classes.push(NamedClass { path, entries: entry.map(|name| [name].into()) })
            }
        }
    }
    Ok(classes)
}

/// Adds to names that are alike, even but for their case, the site's id, or else the entry's path.
fn tell_apart(rows: &mut [Row]) {
    let marks: [fn(&Row, usize) -> String; 3] = [
        |row, _| row.student.id.clone().unwrap_or_else(|| row.path.clone()),
        |row, _| row.path.clone(),
        |row, at| format!("{}, entry {}", row.path, at + 1),
    ];
    for mark in marks {
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        for row in rows.iter() {
            *counts.entry(row.name.to_lowercase()).or_default() += 1;
        }
        for (at, row) in rows.iter_mut().enumerate() {
            if counts[&row.name.to_lowercase()] > 1 {
                row.name = format!("{} ({})", text::escape(&row.student.name), mark(row, at));
            }
        }
    }
}

/// Keeps the students that `--student` names, if it names any.
fn pick(rows: &mut Vec<Row>, picked: &[String]) -> Result<()> {
    let picked: Vec<String> =
        picked.iter().map(|name| composed(name.trim_end_matches('/').as_bytes())).collect();
    let is_called = |row: &Row, name: &String| {
        [&row.name, &row.path, &row.student.key].contains(&name)
            || row.name == text::escape(name)
            || row.student.id.as_ref() == Some(name)
            || row.student.uploads.iter().any(|upload| upload.entry.name == *name)
    };
    if let Some(name) = picked.iter().find(|name| !rows.iter().any(|row| is_called(row, name))) {
        let namesakes: Vec<&str> =
            rows.iter().filter(|row| row.student.name == *name).map(|row| &*row.name).collect();
        let near = text::suggestion(name, rows.iter().map(|row| &*row.name));
        let name = text::escape(name);
        ensure!(
            namesakes.is_empty(),
            "several students are called {name}; choose one of {}",
            namesakes.join(", ")
        );
        bail!(
            "the class has no student {name}{near}; give --student a name or a path as the gradebook has it"
        );
    }
    rows.retain(|row| picked.is_empty() || picked.iter().any(|name| is_called(row, name)));
    Ok(())
}
