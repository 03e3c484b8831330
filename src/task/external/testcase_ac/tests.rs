//! Folders that are problems of testcase.ac, and folders that are not.

use std::time::Duration;

use super::super::fixture::Fixture;
use super::*;

#[test]
fn a_folder_of_cases_is_not_mistaken_for_one() {
    let is_one = |files: &[&str]| is_problem(&Fixture::new("p", files).folder);
    assert!(is_one(&["correct.py", "generator_1.py"]));
    assert!(is_one(&["correct_a.cpp", "validator.cpp", "1.in"]));
    assert!(is_one(&["correct_a.cpp", "metadata.yaml", "testcase_1.txt"]));
    assert!(!is_one(&["testcase1.in", "testcase1.out", "correct.cpp"]));
    assert!(!is_one(&["1.in", "1.out", "generator.py", "checker.cpp", "metadata.yaml"]));
    assert!(!is_one(&["correct.in", "correct.out", "generator.py", "correction.py"]));
    assert!(is_problem(&Fixture::new("p", &[]).with(METADATA, "timeLimitMs: 1000").folder));
}

#[test]
fn every_role_is_read() {
    let files = "correct_b.py correct_221.cpp correct_3.cpp rejected_1.cpp generator_1.cpp \
        generator_2.js singlegen_1.py singlegen_1.py.out singlegen_2.c validator.cpp 10.in 2.in \
        2.out sample_1.in sample_1.out testcase_1.txt x.in.txt x.out.txt testcase_9.out";
    let metadata = "title: 2048\nexternalLink: a link\ntimeLimitMs: 500\nmemoryLimitMb: 128\n\
        authors: {a: b}\ncodes:\n  correct_b.py: pypy3\n  correct_3.cpp: cpp14\n";
    let files: Vec<&str> = files.split(' ').collect();
    let fixture = Fixture::new("testcase/boj/12100", &files).with(METADATA, metadata);
    let problem = read(&fixture.folder).unwrap();
    assert_eq!([problem.id, problem.title, problem.source], ["boj-12100", "2048", "a link"]);
    assert_eq!(problem.limits.time, Some(Duration::from_millis(500)));
    assert_eq!(problem.limits.memory, Some(128 << 20));
    assert_eq!(
        fixture.tools(&problem.references),
        ["correct_221.cpp cpp23", "correct_3.cpp cpp14", "correct_b.py pypy"]
    );
    assert_eq!(fixture.tools(&problem.generators), ["generator_1.cpp cpp23", "generator_2.js"]);
    assert_eq!(fixture.tools(&problem.validators), ["validator.cpp cpp23"]);
    assert_eq!(problem.tokens, Some(TokenRules::plain()));
    assert!(!problem.trusts_given_answers);

    let show = |name: &str, answer: &Option<PathBuf>| {
        format!("{name}={}", answer.as_ref().map_or(String::new(), |path| fixture.relative(path)))
    };
    let cases: Vec<_> = problem.fixed_cases.iter().map(|c| show(&c.name, &c.answer)).collect();
    assert_eq!(cases, ["sample_1=sample_1.out", "2=2.out", "10=", "testcase_1=", "x-in=x.out.txt"]);
    let calls: Vec<_> = problem.calls.iter().map(|call| show(&call.name, &call.answer)).collect();
    assert_eq!(calls[19..], ["generator_2-10=", "singlegen_1=singlegen_1.py.out", "singlegen_2="]);
    assert!(problem.calls[20].args.is_empty());
}

#[test]
fn an_output_only_problem_has_one_empty_input() {
    let fixture = Fixture::new("hello", &["correct.py", "checker.cpp", "generator.py", "1.in"]);
    let problem = read(&fixture.with(METADATA, "outputOnly: true").folder).unwrap();
    assert_eq!(problem.id, "hello");
    assert_eq!(problem.limits.time, Some(Duration::from_secs(2)));
    assert_eq!(problem.fixed_cases.len(), 1);
    assert_eq!(crate::files::read(&problem.fixed_cases[0].input, 10).unwrap(), b"");
    assert!(problem.calls.is_empty() && problem.generators.is_empty());
    assert_eq!(problem.checker.unwrap().protocol, CheckerProtocol::Testlib);
    assert_eq!(problem.tokens, None);
}

#[test]
fn what_cannot_be_graded_is_refused() {
    for (files, metadata, cause) in [
        (&["correct.py"][..], "", "FOLDER has no cases"),
        (&["generator.py"], "", "FOLDER has nothing to answer"),
        (&["correct.py", "1.in"], "isSpecialJudge: true", "no checker.cpp"),
        (&["correct.py", "1.in"], "codes: {correct.py: lisp}", "lisp of correct.py is unknown"),
        (&["correct.py", "1.in"], "timeLimitMs: 0", "is no time limit"),
        (&["correct.py", "1.in"], "memoryLimitMb: -1", "-1.0 MiB is no limit"),
        (&["correct.py", "1.in"], "title: a\ntimeLimitMs: soon", "line 2"),
    ] {
        let fixture = Fixture::new("p", files).with(METADATA, metadata);
        let message = fixture.message(&read(&fixture.folder).unwrap_err());
        assert!(message.contains(cause), "{message}");
    }
}
