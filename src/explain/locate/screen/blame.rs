//! Reads from a compiler's errors what to take out of a switched source.

use std::collections::BTreeSet;

use super::switches::{LineOwner, PlacedEdit, SwitchedSource};
use crate::explain::locate::ReadSource;
use crate::explain::locate::code::{Syntax, is_among};

/// Marks a line of a compiler's message that points at an error, or at the use behind one.
const ERROR_SIGNS: [&str; 4] = ["error", "required from", "in expansion of", "requested here"];

pub enum Blame {
    Edits {
        /// These do not compile.
        broken: BTreeSet<usize>,
        /// These may each compile alone, but may be why some other line does not.
        suspects: BTreeSet<usize>,
    },
    /// No switch can stand at these sites.
    Sites(BTreeSet<usize>),
    Unknown,
}

/// What a compiler's errors point at.
#[derive(Default)]
struct Complaints<'t> {
    /// The number of each edit that has an error on its own line, and that line.
    edit_lines: Vec<(usize, &'t str)>,
    sites: BTreeSet<usize>,
    /// The words of the other lines that have an error.
    words: BTreeSet<&'t str>,
    /// The names that g++ does not know on those lines.
    undeclared: BTreeSet<&'t str>,
    /// The variables that javac objects to there, as when one may have no value.
    variables: BTreeSet<&'t str>,
}

impl<'t> Complaints<'t> {
    fn read(printed: &'t str, switched: &'t SwitchedSource, built_name: &str) -> Self {
        let name = format!("{}:", built_name.rsplit('/').next().unwrap_or_default());
        let lines: Vec<&str> = switched.text.lines().collect();
        let index_of_line = |rest: &str| {
            let number: usize = rest.split(':').next()?.parse().ok()?;
            number.checked_sub(1).filter(|&index| index < lines.len())
        };
        let is_error = |message: &&str| ERROR_SIGNS.iter().any(|sign| message.contains(sign));
        let mut found = Self::default();
        for message in printed.lines().filter(is_error) {
            let Some((_, rest)) = message.split_once(&name) else { continue };
            let Some(index) = index_of_line(rest) else { continue };
            match switched.owners[index] {
                LineOwner::Edit(number) => {
                    found.edit_lines.push((number, lines[index]));
                    continue;
                }
                LineOwner::Site(site) => {
                    found.sites.insert(site);
                }
                LineOwner::Source => {}
            }
            found.words.extend(words_in(lines[index]));
            if let Some((before, _)) = rest.split_once(" was not declared") {
                found.undeclared.extend(words_in(before).last());
            }
            if let Some((_, after)) = rest.split_once("error: variable ") {
                found.variables.extend(after.split(' ').next());
            }
        }
        found
    }

    /// After an error in one declarator, g++ forgets the next, and each edit that uses that fails
    /// too. Such edits are spared while another is to blame.
    fn broken_edits(&self) -> BTreeSet<usize> {
        let all: BTreeSet<usize> = self.edit_lines.iter().map(|&(number, _)| number).collect();
        let mut surely_broken = all.clone();
        for (number, line) in &self.edit_lines {
            if words_in(line).any(|word| self.undeclared.contains(word)) {
                surely_broken.remove(number);
            }
        }
        if surely_broken.is_empty() { all } else { surely_broken }
    }
}

pub fn blame(
    printed: &str,
    switched: &SwitchedSource,
    source: &ReadSource,
    edits: &[PlacedEdit],
) -> Blame {
    let ReadSource { own, code, outline, .. } = source;
    let complaints = Complaints::read(printed, switched, &own.built_name);
    let broken = complaints.broken_edits();
    let Complaints { sites, words, variables, .. } = complaints;

    // Java follows the flow of control, so an edit of an assignment or a jump can show elsewhere.
    let touching = |is_risky: &dyn Fn(usize) -> bool| -> BTreeSet<usize> {
        let is_touched = |placed: &PlacedEdit| placed.edit.span().any(is_risky);
        (0..edits.len())
            .filter(|&at| code.syntax == Syntax::Java && is_touched(&edits[at]))
            .collect()
    };
    let unassigned = touching(&|at| variables.contains(code.word(at)) && code.word(at + 1) == "=");
    // A value that is chosen at run time is no constant, which shows where one is needed.
    let constants: BTreeSet<usize> = (edits.iter().flat_map(|placed| placed.sites.clone()))
        .filter(|&site| words.contains(outline.sites[site].subject))
        .collect();
    let jumps = touching(&|at| {
        is_among(code.word(at), "break continue return") || code.word(at + 1) == "="
    });
    let is_about_flow = !variables.is_empty()
        || printed.contains("missing return")
        || printed.contains("effectively final");
    if !unassigned.is_empty() || !broken.is_empty() {
        Blame::Edits { broken, suspects: unassigned }
    } else if is_about_flow && !jumps.is_empty() {
        Blame::Edits { broken, suspects: jumps }
    } else if !sites.is_empty() {
        Blame::Sites(sites)
    } else if !constants.is_empty() {
        Blame::Sites(constants)
    } else {
        Blame::Unknown
    }
}

fn words_in(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}
