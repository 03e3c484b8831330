//! The files of a DMOJ problem other than its test data.

use anyhow::{Result, ensure};

use super::statement;
use crate::task::package::{PackageFile, PackageParts};

/// A case under the name that it has in the package.
pub struct Listed {
    pub name: String,
    pub is_sample: bool,
}

/// Fails unless DMOJ can judge outputs as the problem does.
pub fn check(parts: &PackageParts) -> Result<()> {
    ensure!(
        parts.checker.is_empty() || !parts.testlib_checker.is_empty(),
        "a DMOJ package of ours takes a checker only as C++ in testlib's protocol; write it so, or export with --format kattis"
    );
    Ok(())
}

pub fn files(parts: PackageParts, cases: &[Listed]) -> Vec<PackageFile> {
    let mut init =
        checker(&parts).map(|checker| format!("checker: {checker}\n")).unwrap_or_default();
    init += "test_cases:\n";
    for Listed { name, is_sample } in cases {
        let file = |extension: &str| {
            let is_plain = name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
            let file = format!("{name}.{extension}");
            if is_plain { file } else { serde_json::Value::from(file).to_string() }
        };
        init += &format!(
            "- {{in: {}, out: {}, points: {}}}\n",
            file("in"),
            file("out"),
            u8::from(!is_sample)
        );
    }
    let mut files = vec![
        PackageFile::new("init.yml", init),
        PackageFile::new("statement.md", statement::markdown(&parts)),
    ];
    files.extend(parts.testlib_checker);
    files
}

/// As JSON, which is YAML. `None` for DMOJ's standard one.
fn checker(parts: &PackageParts) -> Option<serde_json::Value> {
    if !parts.testlib_checker.is_empty() {
        let files: Vec<&str> = parts.testlib_checker.iter().map(|file| &*file.name).collect();
        return Some(
            serde_json::json!({ "name": "bridged", "args": { "files": files, "lang": "CPP20", "type": "testlib" } }),
        );
    }
    let given = parts.comparison_flags.windows(2).filter(|pair| pair[0].ends_with("_tolerance"));
    let tolerance = given.filter_map(|pair| pair[1].parse::<f64>().ok()).reduce(f64::max)?;
    // DMOJ counts digits. Rounding down rejects nothing that the problem accepts.
    let precision = (1e-9 - tolerance.log10()).floor().min(30.0) as i32;
    Some(serde_json::json!({ "name": "floats", "args": { "precision": precision } }))
}
