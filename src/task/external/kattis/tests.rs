//! Packages of both versions, and those that are refused.

use std::time::Duration;

use gridjudge_generators::suite::Group;

use super::super::fixture::Fixture;
use super::*;

const CURRENT: &str = "problem_format_version: 2025-09\n";

fn package(yaml: &str, files: &[&str]) -> Fixture {
    let cases = ["data/sample/1.in", "data/sample/1.ans", "data/secret/1.in", "data/secret/1.ans"];
    Fixture::new("sum", &[&cases, files].concat()).with(PROBLEM_YAML, yaml)
}

/// Each case as its name and its flags.
fn flags(problem: &Definition) -> Vec<String> {
    let show = |case: &FixedCase| format!("{}: {}", case.name, case.flags.join(" "));
    problem.fixed_cases.iter().map(show).collect()
}

fn has_note(problem: &Definition, part: &str) -> bool {
    problem.notes.iter().any(|note| note.contains(part))
}

#[test]
fn a_package_has_metadata_and_data() {
    assert!(is_package(&package("", &[]).folder));
    assert!(is_package(&Fixture::new("p", &[DOMJUDGE_INI, "data/secret/1.in"]).folder));
    assert!(!is_package(&Fixture::new("p", &["data/secret/1.in"]).folder));
    assert!(!is_package(&Fixture::new("p", &[PROBLEM_YAML, "1.in"]).folder));
}

#[test]
fn a_legacy_package_is_read() {
    let yaml = "source: A contest\nvalidator_flags: float_tolerance 1e-4\nlimits:\n  output: 16\n";
    let files = [
        "data/secret/g/10.in",
        "data/secret/g/deep/2.x.in",
        "data/secret/g/2.in",
        "data/invalid_input/1.in",
        "submissions/accepted/a.py",
        "submissions/accepted/b/b.cc",
        "input_format_validators/v/validate.cpp",
        "input_format_validators/v/validate.h",
        "input_format_validators/README.md",
    ];
    let fixture = package(yaml, &files)
        .with(".timelimit", "2.5\n")
        .with("problem_statement/problem.en.tex", "\\problemname{A sum}\n")
        .with("data/testdata.yaml", "input_validator_flags: max=9")
        .with("data/secret/g/testdata.yaml", "output_validator_flags: float_tolerance 0.5")
        .with("data/secret/g/deep/testdata.yaml", "on_reject: continue");
    let problem = read(&fixture.folder).unwrap();
    assert_eq!(
        flags(&problem),
        [
            "data/sample/1: float_tolerance 0.0001",
            "data/secret/1: float_tolerance 0.0001",
            "data/secret/g/2: float_tolerance 0.5",
            "data/secret/g/10: float_tolerance 0.5",
            "data/secret/g/deep/2.x: float_tolerance 0.5",
        ]
    );
    assert_eq!([problem.id, problem.title, problem.source], ["sum", "A sum", "A contest"]);
    assert_eq!(problem.tokens, Some(TokenRules::kattis().with_tolerance(1e-4)));
    assert_eq!(problem.fixed_cases[0].group, Group::Sample);
    assert_eq!(problem.fixed_cases[1].answer, Some(fixture.folder.join("data/secret/1.ans")));
    assert_eq!(problem.fixed_cases[2].answer, None);
    assert_eq!(fixture.tools(&problem.references), ["submissions/accepted/b/b.cc"]);
    assert_eq!(
        fixture.tools(&problem.validators),
        ["input_format_validators/v/validate.cpp max=9"]
    );
    let limits = problem.limits;
    assert_eq!(limits.time, Some(Duration::from_millis(2500)));
    assert_eq!((limits.memory, limits.output), (Some(2048 << 20), Some(16 << 20)));
    assert_eq!(limits.language_bonus, Some(false));
    assert!(problem.trusts_given_answers && problem.notes.is_empty());
}

#[test]
fn a_current_package_is_read() {
    let yaml = format!(
        "{CURRENT}type: [pass-fail]\nname: {{de: Summe, en: Sum}}\nsource: [A, {{name: B}}]\n\
         limits: {{time_limit: 3, memory: 512}}\nconstants: {{most: 7}}\n"
    );
    let files =
        ["output_validator/util.py", "output_validator/__main__.py", "input_validators/a.py"];
    let fixture = package(&yaml, &files)
        .with(".timelimit", "9")
        .with("data/test_group.yaml", "input_validator_args: {a: [-n, {{most}}], b: [x]}")
        .with("data/sample/test_group.yaml", "output_validator_args: [easy, 2]")
        .with("data/secret/1.yaml", "output_validator_args: [hard]");
    let problem = read(&fixture.folder).unwrap();
    assert_eq!(flags(&problem), ["data/sample/1: easy 2", "data/secret/1: hard"]);
    assert_eq!([problem.title, problem.source], ["Sum", "A, B"]);
    assert_eq!(problem.limits.time, Some(Duration::from_secs(3)));
    assert_eq!(problem.limits.memory, Some(512 << 20));
    assert_eq!(fixture.tools(&problem.validators), ["input_validators/a.py -n 7"]);
    let checker = problem.checker.unwrap();
    assert_eq!(fixture.tools([&checker.tool]), ["output_validator/__main__.py"]);
    assert_eq!(checker.protocol, CheckerProtocol::Kattis);
    assert_eq!(problem.tokens, None);
}

#[test]
fn a_legacy_output_validator_is_used_only_on_request() {
    let with_validator = |yaml| {
        package(yaml, &["output_validators/v/util.cpp"])
            .with("output_validators/v/check.cpp", "int main() {}")
            .with("data/secret/testdata.yaml", "output_validator_flags: {name: v, flags: b}")
    };
    let fixture = with_validator("validation: custom\nvalidator_flags: a");
    let problem = read(&fixture.folder).unwrap();
    assert_eq!(flags(&problem), ["data/sample/1: a", "data/secret/1: a b"]);
    assert_eq!(fixture.tools([&problem.checker.unwrap().tool]), ["output_validators/v/check.cpp"]);
    let fixture = with_validator("validation: custom").with("output_validators/v/build", "");
    assert_eq!(
        fixture.tools([&read(&fixture.folder).unwrap().checker.unwrap().tool]),
        ["output_validators/v"]
    );
    let problem = read(&with_validator("").with("data/secret/testdata.yaml", "").folder).unwrap();
    assert!(problem.checker.is_none() && has_note(&problem, "is not used"));
}

#[test]
fn the_time_limit_may_come_from_domjudge_or_be_missing() {
    let fixture = package("", &[]).with(DOMJUDGE_INI, "name = \"Sum\"\ntimelimit='1.5'\n");
    let problem = read(&fixture.folder).unwrap();
    assert_eq!(problem.limits.time, Some(Duration::from_millis(1500)));
    assert_eq!(problem.title, "Sum");
    let problem = read(&package("type: scoring\nlimits:\n", &[]).folder).unwrap();
    assert_eq!(problem.limits.time, None);
    assert!(has_note(&problem, "states no time limit") && has_note(&problem, "is scored"));
}

#[test]
fn input_validators_are_used_all_or_none() {
    for (file, text, cause) in [
        ("input_validators/b.ctd", "EOF", "b.ctd is in no language"),
        ("input_validators/b.viva", "", "b.viva is in no language"),
        ("input_validators/b.py", "#!/usr/bin/env python2\n", "b.py is in Python 2"),
        ("input_validators/b.py", "n = {{most}}", "needs the package's constants"),
        ("input_validators/b/data.bin", "", "has no single main source"),
        ("data/secret/test_group.yaml", "input_validator_args: [x]", "from case to case"),
    ] {
        let yaml = format!("{CURRENT}constants: {{most: 7}}");
        let fixture = package(&yaml, &["input_validators/a.cpp"]).with(file, text);
        let problem = read(&fixture.folder).unwrap();
        assert!(problem.validators.is_empty() && has_note(&problem, cause), "{:?}", problem.notes);
    }
}

#[test]
fn what_cannot_be_graded_is_refused_by_name() {
    let refusal = |fixture: Fixture| fixture.message(&read(&fixture.folder).unwrap_err());
    let custom = "validation: custom";
    for (yaml, files, cause) in [
        ("validation: custom interactive", &[][..], "problem.yaml: interactive problems are not"),
        ("validation: {interactive: true}", &[], "interactive problems are not"),
        ("type: [scoring, multi-pass]", &[], "multi-pass problems are not"),
        ("type: submit-answer", &[], "submit-answer problems are not"),
        ("type: odd", &[], "\"odd\" is no type"),
        ("problem_format_version: 2031-01", &[], "version 2031-01 is unknown"),
        ("validator_flags: loose", &[], "problem.yaml: \"loose\" is no flag"),
        ("limits: {time_limit: -1}", &[], "\"-1\" seconds is no time limit"),
        ("", &["include/cpp/grader.cpp"], "include: files that are added"),
        ("", &["data/secret/1.files/a"], "1.files: cases that bring files"),
        ("", &["data/secret/2.in"], "data/secret/2.ans does not exist"),
        (custom, &[], "holds no program"),
        (custom, &["output_validators/a.py", "output_validators/b.py"], "several output"),
        (custom, &["output_validators/a.hs"], "a.hs is in no language"),
    ] {
        let message = refusal(package(yaml, files));
        assert!(message.contains(cause), "{message}");
    }
    let message = refusal(package(CURRENT, &[]).with("data/secret/1.yaml", "args: [x]"));
    assert!(message.starts_with("data/secret/1.yaml: arguments for the submission"), "{message}");
    let empty = Fixture::new("p", &["data/secret/1.ans"]).with(PROBLEM_YAML, "");
    assert!(refusal(empty).starts_with("data has no .in file"));
    let looped = package("", &[]);
    std::os::unix::fs::symlink(".", looped.folder.join("data/secret/again")).unwrap();
    assert!(refusal(looped).starts_with("data/secret/again links to a folder that holds it"));
}
