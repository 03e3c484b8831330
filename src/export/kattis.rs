//! The files of a Kattis package other than its test data.

use super::statement;
use crate::task::About;
use crate::task::package::{PackageFile, PackageParts};
use crate::text;

/// As problemtools reads it.
pub fn legacy(about: &About, parts: PackageParts) -> Vec<PackageFile> {
    let flags = parts.comparison_flags.join(" ");
    let yaml = format!(
        "{}validator_flags: {flags}\nlimits:\n  memory: {}\n",
        identity(about, &parts),
        memory(about)
    );
    let mut files = vec![
        PackageFile::new("problem.yaml", yaml),
        PackageFile::new(".timelimit", format!("{}\n", about.rules.limits.time.as_secs_f64())),
        PackageFile::new("problem_statement/problem.en.tex", statement::latex(&parts)),
    ];
    files.extend(programs(parts));
    files
}

/// Version 2025-09, as BAPCtools reads it.
pub fn current(about: &About, parts: PackageParts) -> Vec<PackageFile> {
    let time = about.rules.limits.time.as_secs_f64();
    let yaml = format!(
        "problem_format_version: 2025-09\ntype: pass-fail\n{}limits:\n  time_limit: {time:?}\n  time_resolution: {time:?}\n  memory: {}\n",
        identity(about, &parts),
        memory(about)
    );
    let mut files = vec![
        PackageFile::new("problem.yaml", yaml),
        PackageFile::new("statement/problem.en.tex", statement::latex(&parts)),
    ];
    let flags = parts.comparison_flags.join(", ");
    for name in ["data/sample/test_group.yaml", "data/secret/test_group.yaml"] {
        files.push(PackageFile::new(name, format!("output_validator_args: [{flags}]\n")));
    }
    files.extend(programs(parts));
    files
}

fn programs(parts: PackageParts) -> impl Iterator<Item = PackageFile> {
    (within("input_validators", parts.validators))
        .chain(within("submissions/accepted", parts.accepted))
        .chain(within("submissions/wrong_answer", parts.wrong))
}

fn within(folder: &str, files: Vec<PackageFile>) -> impl Iterator<Item = PackageFile> {
    files
        .into_iter()
        .map(move |file| PackageFile { name: format!("{folder}/{}", file.name), ..file })
}

/// The UUID follows from the id and the title, so that exporting again gives the same package.
fn identity(about: &About, parts: &PackageParts) -> String {
    // A JSON string is a YAML string.
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    let hash = text::sha256(format!("{}\n{}", about.id, parts.title));
    let uuid = format!(
        "{}-{}-4{}-8{}-{}",
        &hash[..8],
        &hash[8..12],
        &hash[12..15],
        &hash[15..18],
        &hash[18..30]
    );
    let source = if parts.source.is_empty() {
        String::new()
    } else {
        format!("source: {}\n", quoted(&parts.source))
    };
    format!("name: {}\nuuid: {uuid}\n{source}", quoted(&parts.title))
}

fn memory(about: &About) -> u64 {
    about.rules.limits.memory.div_ceil(1 << 20)
}
