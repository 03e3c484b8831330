//! Packages for other judges.

mod dmoj;
mod domjudge;
mod groups;
mod kattis;
mod kattis_scoring;
mod package;
mod polygon;
mod statement;
mod test_data;
mod tex;

use std::path::Path;

use anyhow::Result;

use crate::cases::TestCase;
use crate::options::PackageFormat;
use crate::style;
use crate::task::package::{Notation, PackagePrograms, PackageStatement};
use crate::task::subtasks::{self, Subtask};
use crate::task::{About, Task};
use package::Package;
use statement::{HTML, MARKDOWN};
use tex::{LATEX, POLYGON_TEX};

pub fn names_a_zip(out: &Path) -> bool {
    out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// Writes the package, and returns the number of cases in it. A repeated input is left out.
pub fn export(
    task: &dyn Task,
    cases: &[TestCase],
    format: PackageFormat,
    out: &Path,
    jobs: usize,
) -> Result<usize> {
    let mut about = task.about().clone();
    if format == PackageFormat::Domjudge && !about.subtasks.is_empty() {
        about.subtasks.clear();
        style::note("this package has no subtasks: in DOMjudge a solution must pass every case");
    }
    let subtasks = &about.subtasks;
    let programs = programs(task, subtasks, cases, format)?;
    let is_zip = format == PackageFormat::Zip || names_a_zip(out);
    let mut package = if is_zip { Package::zip(out)? } else { Package::folder(out)? };
    let listed = test_data::write(task, cases, subtasks, format, &mut package, jobs)?;
    let in_notation = |notation| statement_with_scoring(task, subtasks, notation);
    let files = match format {
        PackageFormat::KattisLegacy => {
            kattis::legacy(&about, &in_notation(&LATEX), programs, &listed)
        }
        PackageFormat::Kattis => kattis::current(&about, &in_notation(&LATEX), programs, &listed),
        PackageFormat::Dmoj => dmoj::files(subtasks, &in_notation(&MARKDOWN), programs, &listed),
        PackageFormat::Domjudge => {
            let page = statement::html(&in_notation(&HTML), &listed);
            domjudge::files(&about, &in_notation(&LATEX), programs, &listed, page)
        }
        PackageFormat::Polygon => {
            polygon::files(&about, &in_notation(&POLYGON_TEX), programs, &listed)
        }
        PackageFormat::Zip if subtasks.is_empty() => Vec::new(),
        PackageFormat::Zip => vec![groups::listing(subtasks, &listed)],
    };
    files.iter().try_for_each(|file| package.add(file))?;
    if matches!(format, PackageFormat::Kattis | PackageFormat::KattisLegacy) {
        for link in kattis_scoring::links(subtasks, &listed) {
            package.link(&link.name, &link.target)?;
        }
        note_what_tex_misses(&in_notation(&LATEX));
    }
    package.finish(out)?;
    Ok(listed.len())
}

fn statement_with_scoring(
    task: &dyn Task,
    subtasks: &[Subtask],
    notation: &Notation,
) -> PackageStatement {
    let mut statement = task.package_statement(notation);
    if !subtasks.is_empty() {
        statement.sections.push(("Scoring", subtasks::in_prose(subtasks, notation)));
    }
    statement
}

/// Fails if the format cannot hold the problem.
fn programs(
    task: &dyn Task,
    subtasks: &[Subtask],
    cases: &[TestCase],
    format: PackageFormat,
) -> Result<PackagePrograms> {
    match format {
        PackageFormat::Zip => Ok(PackagePrograms::default()),
        // It holds no submissions, so none need be chosen to fail on the cases.
        PackageFormat::Dmoj => for_testlib_judge(task.package_programs(&[])?, "a DMOJ"),
        PackageFormat::Polygon => for_testlib_judge(task.package_programs(cases)?, "a Polygon"),
        PackageFormat::Domjudge => task.package_programs(cases),
        PackageFormat::Kattis | PackageFormat::KattisLegacy => {
            if format == PackageFormat::Kattis && !subtasks.is_empty() {
                kattis_scoring::check_current(subtasks)?;
                style::note(
                    "subtasks make this a package of the type `scoring`, which BAPCtools does not read; problemtools reads the one of --format kattis-legacy",
                );
            }
            let programs = task.package_programs(cases)?;
            note_what_kattis_misses(&programs);
            Ok(programs)
        }
    }
}

fn note_what_kattis_misses(programs: &PackagePrograms) {
    for (files, what) in [
        (&programs.validators, "an input validator"),
        (&programs.accepted, "an accepted submission"),
    ] {
        if files.is_empty() {
            style::note(&format!("Kattis tools want {what}, and the problem has none to give"));
        }
    }
}

fn note_what_tex_misses(statement: &PackageStatement) {
    if let Some(character) = tex::first_missing_character(&statement::latex(statement)) {
        style::note(&format!(
            "the statement holds {character:?}, which a PDF from the Kattis tools may lack or fail on; write it as LaTeX between dollars, or give those tools a font that has it"
        ));
    }
}

/// Fails unless a judge that calls only testlib's checkers can judge outputs as the problem does.
fn for_testlib_judge(programs: PackagePrograms, kind: &str) -> Result<PackagePrograms> {
    anyhow::ensure!(
        programs.checker.is_empty() || !programs.testlib_checker.is_empty(),
        "{kind} package of ours takes a checker only as C++ in testlib's protocol; write it so, or export with --format kattis"
    );
    Ok(programs)
}

/// The memory limit, rounded up.
fn mebibytes(about: &About) -> u64 {
    about.rules.limits.memory.div_ceil(1 << 20)
}
