//! The files of a DOMjudge problem other than its test data.

use super::groups::Listed;
use super::kattis;
use crate::task::About;
use crate::task::package::{PackageFile, PackagePrograms, PackageStatement};

/// DOMjudge reads the legacy Kattis format, but typesets no statement. It is given the `page`.
pub fn files(
    about: &About,
    statement: &PackageStatement,
    programs: PackagePrograms,
    cases: &[Listed],
    page: String,
) -> Vec<PackageFile> {
    let settings = format!("timelimit = {}\n", about.rules.limits.time.as_secs_f64());
    let mut files = kattis::legacy(about, statement, programs, cases);
    files.push(PackageFile::new("domjudge-problem.ini", settings));
    files.push(PackageFile::new("problem.html", page));
    files
}
