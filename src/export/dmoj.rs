//! The files of a DMOJ problem other than its test data.

use super::groups::Listed;
use super::statement::markdown;
use crate::task::package::{PackageFile, PackagePrograms, PackageStatement};
use crate::task::subtasks::Subtask;

pub fn files(
    subtasks: &[Subtask],
    statement: &PackageStatement,
    programs: PackagePrograms,
    cases: &[Listed],
) -> Vec<PackageFile> {
    let mut init =
        checker(&programs).map(|checker| format!("checker: {checker}\n")).unwrap_or_default();
    init += "test_cases:\n";
    // What has no points comes last, since DMOJ runs nothing after such a case has failed.
    let mut batches: Vec<&Subtask> = subtasks.iter().collect();
    batches.sort_by_key(|subtask| subtask.points == 0.0);
    for subtask in batches {
        init += &format!("- points: {}  # {}\n  batched:\n", subtask.points, subtask.name);
        for case in cases.iter().filter(|case| case.counts_for(subtask)) {
            init += &format!("  - {{{}}}\n", file_keys(case));
        }
    }
    for case in cases.iter().filter(|case| case.subtasks.is_empty()) {
        let points = u8::from(!case.is_sample && subtasks.is_empty());
        init += &format!("- {{{}, points: {points}}}\n", file_keys(case));
    }
    let mut files = vec![
        PackageFile::new("init.yml", init),
        PackageFile::new("statement.md", markdown(statement, cases)),
    ];
    files.extend(programs.testlib_checker);
    files
}

fn file_keys(Listed { name, .. }: &Listed) -> String {
    let file = |extension: &str| {
        let is_plain = name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        let file = format!("{name}.{extension}");
        if is_plain { file } else { serde_json::Value::from(file).to_string() }
    };
    format!("in: {}, out: {}", file("in"), file("out"))
}

/// As JSON, which is YAML. `None` for DMOJ's standard one.
fn checker(programs: &PackagePrograms) -> Option<serde_json::Value> {
    if !programs.testlib_checker.is_empty() {
        let files: Vec<&str> = programs.testlib_checker.iter().map(|file| &*file.name).collect();
        return Some(
            serde_json::json!({ "name": "bridged", "args": { "files": files, "lang": "CPP20", "type": "testlib" } }),
        );
    }
    let given = programs.comparison_flags.windows(2).filter(|pair| pair[0].ends_with("_tolerance"));
    let tolerance = given.filter_map(|pair| pair[1].parse::<f64>().ok()).reduce(f64::max)?;
    // DMOJ counts digits. Rounding down rejects nothing that the problem accepts.
    let precision = (1e-9 - tolerance.log10()).floor().min(30.0) as i32;
    Some(serde_json::json!({ "name": "floats", "args": { "precision": precision } }))
}
