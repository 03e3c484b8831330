//! Subtasks as the test groups of a Kattis package.

use anyhow::{Result, ensure};

use super::groups::Listed;
use crate::task::package::PackageFile;
use crate::task::subtasks::Subtask;

const SAMPLES: &str = "sample";
/// Holds the cases that count for no subtask.
const UNSCORED: &str = "secret/unscored";

/// The folder within `data` that holds a case's files.
pub fn folder(subtasks: &[Subtask], case: &Listed) -> String {
    let own = subtasks.iter().position(|subtask| case.own_subtask.as_ref() == Some(&subtask.name));
    match own {
        _ if case.is_sample => SAMPLES.to_owned(),
        Some(index) => group(subtasks, index),
        None if subtasks.is_empty() => "secret".to_owned(),
        None => UNSCORED.to_owned(),
    }
}

/// Numbered, since groups are run and shown in the order of their names.
fn group(subtasks: &[Subtask], index: usize) -> String {
    format!("secret/{:02}-{}", index + 1, legal_name(&subtasks[index].name))
}

/// Kattis allows no other characters in a file's name.
pub fn legal_name(name: &str) -> String {
    name.replace(|c: char| !c.is_ascii_alphanumeric() && !"-_.".contains(c), "x")
}

pub struct Link {
    pub name: String,
    /// From the link's folder.
    pub target: String,
}

/// Brings each case into the further groups that it counts for.
pub fn links(subtasks: &[Subtask], cases: &[Listed]) -> Vec<Link> {
    let mut links = Vec::new();
    for (index, subtask) in subtasks.iter().enumerate() {
        let group = group(subtasks, index);
        for case in cases.iter().filter(|case| case.counts_for(subtask)) {
            let home = folder(subtasks, case);
            if home != group {
                links.extend(["in", "ans"].map(|extension| Link {
                    name: format!("data/{group}/{}.{extension}", case.name),
                    target: format!("../../{home}/{}.{extension}", case.name),
                }));
            }
        }
    }
    links
}

struct ScoredGroup {
    folder: String,
    points: f64,
}

fn groups(subtasks: &[Subtask], cases: &[Listed]) -> Vec<ScoredGroup> {
    let scored = |(index, subtask): (usize, &Subtask)| ScoredGroup {
        folder: group(subtasks, index),
        points: subtask.points,
    };
    let mut groups: Vec<ScoredGroup> = subtasks.iter().enumerate().map(scored).collect();
    if cases.iter().any(|case| folder(subtasks, case) == UNSCORED) {
        groups.push(ScoredGroup { folder: UNSCORED.to_owned(), points: 0.0 });
    }
    groups
}

/// Added in the groups' order, as the judge does.
fn total(subtasks: &[Subtask]) -> f64 {
    subtasks.iter().map(|subtask| subtask.points).sum()
}

/// Each group's `testdata.yaml`.
pub fn legacy(subtasks: &[Subtask], cases: &[Listed]) -> Vec<PackageFile> {
    let summed = |flags: &str| {
        format!("on_reject: continue\nrange: 0 {}\ngrader_flags: {flags}\n", total(subtasks))
    };
    let mut files = vec![
        PackageFile::new("data/testdata.yaml", summed("ignore_sample")),
        PackageFile::new("data/secret/testdata.yaml", summed("first_error accept_if_any_accepted")),
        PackageFile::new(
            "data/sample/testdata.yaml",
            "on_reject: continue\naccept_score: 0\nrange: 0 0\ngrader_flags: first_error\n",
        ),
    ];
    for ScoredGroup { folder, points } in groups(subtasks, cases) {
        files.push(PackageFile::new(
            format!("data/{folder}/testdata.yaml"),
            format!(
                "on_reject: break\naccept_score: {points}\nrange: 0 {points}\ngrader_flags: min\n"
            ),
        ));
    }
    files
}

/// Fails unless version 2025-09 can state the points.
pub fn check_current(subtasks: &[Subtask]) -> Result<()> {
    for Subtask { name, points, .. } in subtasks {
        ensure!(
            points.fract() == 0.0,
            "the subtask {name} has {points} points, and a Kattis package of 2025-09 takes only whole numbers; scale the points, or export with --format kattis-legacy"
        );
    }
    Ok(())
}

/// The `test_group.yaml` of the secret cases and of each group, which all begin with `common`.
pub fn current(subtasks: &[Subtask], cases: &[Listed], common: &str) -> Vec<PackageFile> {
    let file = |folder: &str, points: f64, aggregation: &str| {
        PackageFile::new(
            format!("data/{folder}/test_group.yaml"),
            format!("{common}max_score: {points}\nscore_aggregation: {aggregation}\n"),
        )
    };
    let groups = groups(subtasks, cases).into_iter();
    let groups = groups.map(|group| file(&group.folder, group.points, "pass-fail"));
    groups.chain([file("secret", total(subtasks), "sum")]).collect()
}
