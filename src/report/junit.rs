//! `--junit`: a test suite for each submission, and a test for each case.

use anyhow::Result;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::{Report, ReportFormat, SubmissionResult, explanation};
use crate::verdict::Verdict;

pub(super) const FORMAT: ReportFormat = ReportFormat {
    flag: "--junit",
    path: |options| &options.junit,
    signature: "<testsuites name=\"gridjudge ",
    render,
};

fn render(report: &Report) -> Result<Vec<u8>> {
    let mut junit =
        quick_junit::Report::new(format!("gridjudge {} {}", report.command.name(), report.problem));
    for one in &report.submissions {
        let mut suite = TestSuite::new(&one.path);
        add_properties(&mut suite, report, one);
        let test = |name: &str, verdict: Verdict, explained: bool| {
            let mut test =
                TestCase::new(format!("{}: {name}", one.path), status(one, verdict, explained));
            test.set_classname(report.problem_of(one));
            test
        };
        // What no case accounts for: a CE, a JE, or a stress run that found nothing.
        if one.cases.iter().all(|case| case.verdict != one.verdict) {
            suite.add_test_case(test(&format!("({})", report.command.name()), one.verdict, true));
        }
        for case in &one.cases {
            let explained = one.failure.as_ref().is_some_and(|failure| failure.case == case.name);
            let mut test = test(&case.name, case.verdict, explained);
            test.set_time(case.wall);
            suite.add_test_case(test);
        }
        junit.add_test_suite(suite);
    }
    Ok(junit.to_string()?.into_bytes())
}

fn add_properties(suite: &mut TestSuite, report: &Report, one: &SubmissionResult) {
    if let Some(seed) = report.seed {
        suite.add_property(("seed", &*seed.to_string()));
    }
    suite.add_property(("interrupted", &*report.interrupted.to_string()));
    let facts = [
        ("student", one.student.clone()),
        ("problem", one.problem.clone()),
        ("cached", one.cached.map(|cached| cached.to_string())),
        ("score", one.marks.score.map(|score| score.to_string())),
        ("max_score", one.marks.max_score.map(|score| score.to_string())),
    ];
    for (name, value) in facts {
        suite.add_properties(value.as_deref().map(|value| (name, value)));
    }
    for part in &one.marks.parts {
        let scores = [("score", part.score), ("max_score", Some(part.max_score))];
        for (name, score) in scores {
            let name = format!("{name}.{}", part.name);
            suite.add_properties(score.map(|score| (name, score.to_string())));
        }
    }
}

fn status(one: &SubmissionResult, verdict: Verdict, explained: bool) -> TestCaseStatus {
    let mut status = match verdict {
        Verdict::Accepted => return TestCaseStatus::success(),
        Verdict::Skipped => return TestCaseStatus::skipped(),
        Verdict::JudgeError => TestCaseStatus::non_success(NonSuccessKind::Error),
        _ => TestCaseStatus::non_success(NonSuccessKind::Failure),
    };
    status.set_type(verdict.to_string()).set_message(verdict.meaning());
    if explained {
        status.set_message(one.headline()).set_description(explanation::plain(one));
    }
    status
}
