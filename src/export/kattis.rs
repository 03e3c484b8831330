//! The files of a Kattis package other than its test data.

use super::groups::Listed;
use super::statement::{latex, legacy_latex};
use super::{kattis_scoring, mebibytes};
use crate::task::About;
use crate::task::package::{PackageFile, PackagePrograms, PackageStatement};
use crate::text;

/// As problemtools reads it.
pub fn legacy(
    about: &About,
    statement: &PackageStatement,
    mut programs: PackagePrograms,
    cases: &[Listed],
) -> Vec<PackageFile> {
    let mut yaml = identity(about, statement);
    if !about.subtasks.is_empty() {
        yaml += "type: scoring\ngrading:\n  show_test_data_groups: true\n";
    }
    if !programs.checker.is_empty() {
        yaml += "validation: custom\n";
    }
    if !programs.comparison_flags.is_empty() {
        yaml += &format!("validator_flags: {}\n", scalar(&programs.comparison_flags.join(" ")));
    }
    yaml += &format!("limits:\n  memory: {}\n", mebibytes(about));
    let mut files = vec![
        PackageFile::new("problem.yaml", yaml),
        PackageFile::new(".timelimit", format!("{}\n", about.rules.limits.time.as_secs_f64())),
        PackageFile::new("problem_statement/problem.en.tex", legacy_latex(statement)),
    ];
    if !about.subtasks.is_empty() {
        files.extend(kattis_scoring::legacy(&about.subtasks, cases));
        // One that earns a subtask would count as accepted.
        programs.wrong.clear();
        programs.too_slow.clear();
    }
    files.extend(in_their_folders(programs, "output_validators/checker"));
    files
}

/// Version 2025-09, as BAPCtools reads it.
pub fn current(
    about: &About,
    statement: &PackageStatement,
    programs: PackagePrograms,
    cases: &[Listed],
) -> Vec<PackageFile> {
    let kind = if about.subtasks.is_empty() { "pass-fail" } else { "scoring" };
    let time = about.rules.limits.time.as_secs_f64();
    let yaml = format!(
        "problem_format_version: 2025-09\ntype: {kind}\n{}limits:\n  time_limit: {time:?}\n  time_resolution: {time:?}\n  memory: {}\n",
        identity(about, statement),
        mebibytes(about)
    );
    let mut files = vec![
        PackageFile::new("problem.yaml", yaml),
        PackageFile::new("statement/problem.en.tex", latex(statement)),
    ];
    let flags =
        programs.comparison_flags.iter().map(|flag| scalar(flag)).collect::<Vec<_>>().join(", ");
    let args = format!("output_validator_args: [{flags}]\n");
    files.push(PackageFile::new("data/sample/test_group.yaml", args.clone()));
    match about.subtasks.is_empty() {
        true => files.push(PackageFile::new("data/secret/test_group.yaml", args)),
        false => files.extend(kattis_scoring::current(&about.subtasks, cases, &args)),
    }
    files.extend(in_their_folders(programs, "output_validator"));
    files
}

fn in_their_folders(programs: PackagePrograms, checker_folder: &str) -> Vec<PackageFile> {
    let kinds = [
        ("input_validators", programs.validators),
        ("submissions/accepted", programs.accepted),
        ("submissions/wrong_answer", programs.wrong),
        ("submissions/time_limit_exceeded", programs.too_slow),
        (checker_folder, programs.checker),
    ];
    kinds
        .into_iter()
        .flat_map(|(folder, files)| files.into_iter().map(|file| file.within(folder)))
        .collect()
}

/// A JSON string is a YAML string.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// A YAML string, in quotes unless it is one plain word.
fn scalar(text: &str) -> String {
    let is_plain = text.contains('_') && text.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    if is_plain { text.to_owned() } else { quoted(text) }
}

/// The UUID follows from the id and the title, so that exporting again gives the same package.
fn identity(about: &About, statement: &PackageStatement) -> String {
    let hash = text::sha256(format!("{}\n{}", about.id, statement.title));
    let uuid = format!(
        "{}-{}-4{}-8{}-{}",
        &hash[..8],
        &hash[8..12],
        &hash[12..15],
        &hash[15..18],
        &hash[18..30]
    );
    let source = if statement.source.is_empty() {
        String::new()
    } else {
        format!("source: {}\n", quoted(&statement.source))
    };
    format!("name: {}\nuuid: {uuid}\n{source}", quoted(&statement.title))
}
