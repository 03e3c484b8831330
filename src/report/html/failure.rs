//! A submission's failure as part of a page.

use maud::{Markup, html};

use super::source;
use crate::report::diff::{DiffLine, DiffSide};
use crate::report::{Counterexample, SubmissionResult, cost, explanation};

/// Its picture has at most about `side` blocks each way.
pub fn explained(one: &SubmissionResult, side: usize) -> Markup {
    html! {
        @for location in one.locations.edit.iter().chain(&one.locations.failure) {
            div.mistake {
                p { b { (location.file) ":" (location.line) } " " (location.message) }
                @if let Some(own) = one.source_of(location) { (source::around(own, location.line)) }
            }
        }
        @if let Some(measured) = &one.cost { (cost::markup(measured)) }
        @if let Some(diagnosis) = &one.diagnosis {
            div.mistake {
                p { b { (diagnosis.message) } " " span.soft { "(" (diagnosis.mistake) ")" } }
                p { (diagnosis.hint) }
                @if let Some(evidence) = &diagnosis.evidence { p.soft { (evidence) } }
            }
        }
        @if let Some(example) = one.example_to_show() { (counterexample(one, example, side)) }
        @if let Some(failure) = &one.failure {
            h3 { "Failing case: " (failure.case) }
            @for sentence in [failure.ending.as_deref(), failure.message.as_deref(), failure.sandbox_hint].into_iter().flatten() { p { (sentence) } }
            @if failure.crashes_on_every_input { p { (explanation::ON_EVERY_INPUT) } }
            @if one.example_to_show().is_none() { (printed(one)) }
            (diff(&failure.diff))
            @if !failure.stderr.is_empty() { pre { (failure.stderr) } }
        }
    }
}

fn counterexample(one: &SubmissionResult, example: &Counterexample, side: usize) -> Markup {
    html! {
        h3 { (explanation::title(example)) }
        div.side {
            @if let Some(picture) = &example.picture { (picture.image(side)) }
            div {
                @if let Some(picture) = &example.picture { (picture.legend()) }
                @if let Some(message) = &example.message { p { (message) } }
                @if let Some(observation) = &example.observation { p { (observation) } }
                @for caveat in explanation::caveats(one, example) { p.soft { (caveat) } }
                @if let Some(input) = explanation::short_input(example) { pre { (input) } }
                (diff(&example.diff))
                (printed(one))
            }
        }
    }
}

fn printed(one: &SubmissionResult) -> Markup {
    html! {
        @if let Some(failure) = one.failure.as_ref().filter(|failure| !failure.printed.is_empty()) {
            p { (explanation::PRINTED_BEFORE) }
            pre { (failure.printed) }
        }
    }
}

fn diff(lines: &[DiffLine]) -> Markup {
    html! {
        @if !lines.is_empty() {
            pre { @for DiffLine { side, text } in lines {
                @match side {
                    DiffSide::Expected => ins { (side.mark()) (text) },
                    DiffSide::Actual => del { (side.mark()) (text) },
                    DiffSide::Remark => span.soft { (side.mark()) (text) },
                    DiffSide::Both => { (side.mark()) (text) },
                }
                "\n"
            } }
        }
    }
}
