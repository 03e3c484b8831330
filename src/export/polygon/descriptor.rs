//! `problem.xml`, which lists all that a Polygon package holds.

use std::path::Path;

use maud::{Markup, html};

use super::{Assets, STATEMENT};
use crate::export::groups::Listed;
use crate::task::About;
use crate::task::subtasks::Subtask;
use crate::text;

pub(super) fn xml(about: &About, title: &str, cases: &[Listed], assets: &Assets) -> String {
    let short_name =
        about.id.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    let limits = about.rules.limits;
    let problem = html! {
        problem revision="1" short-name=(short_name) { "\n"
            names { name language="english" value=(text::escape(title)) {} } "\n"
            statements {
                statement charset="UTF-8" language="english" path=(STATEMENT) type="application/x-tex" {}
            } "\n"
            judging input-file="" output-file="" {
                testset name="tests" { "\n"
                    time-limit { (limits.time.as_millis()) } "\n"
                    memory-limit { (limits.memory) } "\n"
                    test-count { (cases.len()) } "\n"
                    input-path-pattern { "tests/%02d" } "\n"
                    answer-path-pattern { "tests/%02d.a" } "\n"
                    (tests(&about.subtasks, cases)) "\n"
                    @if !about.subtasks.is_empty() { (groups(&about.subtasks, cases)) "\n" }
                }
            } "\n"
            files { resources { @for path in &assets.resources { file path=(path) {} } } } "\n"
            (programs(assets)) "\n"
        }
    };
    format!("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n{}\n", problem.into_string())
}

fn is_in_group(case: &Listed, subtask: &Subtask) -> bool {
    case.own_subtask.as_ref() == Some(&subtask.name)
}

/// A group is worth the sum of its tests' points, which its last test holds.
fn tests(subtasks: &[Subtask], cases: &[Listed]) -> Markup {
    let points = |index: usize| {
        let is_last = |subtask: &&Subtask| {
            cases.iter().rposition(|case| is_in_group(case, subtask)) == Some(index)
        };
        subtasks.iter().find(is_last).map_or(0.0, |subtask| subtask.points)
    };
    html! {
        tests { "\n"
            @for (index, case) in cases.iter().enumerate() {
                test method="manual" description=(case.name) sample=[case.is_sample.then_some("true")]
                    group=[case.own_subtask.as_ref()] points=[(!subtasks.is_empty()).then(|| points(index))] {}
                "\n"
            }
        }
    }
}

fn groups(subtasks: &[Subtask], cases: &[Listed]) -> Markup {
    let has_tests = |subtask: &&Subtask| cases.iter().any(|case| is_in_group(case, subtask));
    let present: Vec<&Subtask> = subtasks.iter().filter(has_tests).collect();
    html! {
        groups { "\n"
            @for subtask in &present {
                group name=(subtask.name) points=(subtask.points) points-policy="complete-group" feedback-policy="icpc" {
                    dependencies {
                        @for other in present.iter().filter(|other| subtask.includes.contains(&other.name)) {
                            dependency group=(other.name) {}
                        }
                    }
                } "\n"
            }
        }
    }
}

fn programs(assets: &Assets) -> Markup {
    html! {
        assets { "\n"
            checker name=[assets.checker_name] type="testlib" { (source(&assets.checker)) copy path="check.cpp" {} } "\n"
            validators { @if let Some(path) = &assets.validator { validator { (source(path)) } } } "\n"
            solutions { "\n"
                @for (tag, path) in &assets.solutions { solution tag=(tag) { (source(path)) } "\n" }
            }
        }
    }
}

fn source(path: &str) -> Markup {
    let language = match Path::new(path).extension().and_then(|extension| extension.to_str()) {
        Some("cpp" | "cc" | "cxx") => Some("cpp.g++17"),
        Some("c") => Some("c.gcc"),
        Some("java") => Some("java11"),
        Some("py") => Some("python.3"),
        _ => None,
    };
    html! { source path=(path) type=[language] {} }
}
