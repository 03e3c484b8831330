//! The files of a Kattis package other than its test data.

use gridjudge_checker::Problem;

use super::{programs, statement};
use crate::text;

type Files = Vec<(&'static str, String)>;

/// As problemtools reads it.
pub fn legacy(problem: &Problem) -> Files {
    let yaml = format!(
        "{}validator_flags: case_sensitive\nlimits:\n  memory: {}\n",
        identity(problem),
        memory(problem)
    );
    let mut files = programs(problem);
    files.push(("problem.yaml", yaml));
    files.push((".timelimit", format!("{}\n", problem.limits.time.as_secs_f64())));
    files.push(("problem_statement/problem.en.tex", statement::latex(problem)));
    files
}

/// Version 2025-09, as BAPCtools reads it.
pub fn current(problem: &Problem) -> Files {
    let time = problem.limits.time.as_secs_f64();
    let yaml = format!(
        "problem_format_version: 2025-09\ntype: pass-fail\n{}limits:\n  time_limit: {time:?}\n  time_resolution: {time:?}\n  memory: {}\n",
        identity(problem),
        memory(problem)
    );
    let mut files = programs(problem);
    files.push(("problem.yaml", yaml));
    files.push(("statement/problem.en.tex", statement::latex(problem)));
    for name in ["data/sample/test_group.yaml", "data/secret/test_group.yaml"] {
        files.push((name, "output_validator_args: [case_sensitive]\n".to_owned()));
    }
    files
}

fn programs(problem: &Problem) -> Files {
    vec![
        ("input_validators/validate.cpp", programs::validator(problem)),
        ("submissions/accepted/dijkstra.cpp", programs::solution(problem, true)),
        ("submissions/wrong_answer/wrong.cpp", programs::solution(problem, false)),
    ]
}

/// The UUID follows from the id and the title, so that exporting again gives the same package.
fn identity(problem: &Problem) -> String {
    // A JSON string is a YAML string.
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    let hash = text::sha256(format!("{}\n{}", problem.id, problem.title));
    let uuid = format!(
        "{}-{}-4{}-8{}-{}",
        &hash[..8],
        &hash[8..12],
        &hash[12..15],
        &hash[15..18],
        &hash[18..30]
    );
    let source = if problem.source.is_empty() {
        String::new()
    } else {
        format!("source: {}\n", quoted(&problem.source))
    };
    format!("name: {}\nuuid: {uuid}\n{source}", quoted(&problem.title))
}

fn memory(problem: &Problem) -> u64 {
    problem.limits.memory.div_ceil(1 << 20)
}
