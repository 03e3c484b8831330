//! The tables atop a page of several submissions: who got what, and which mistakes are common.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use maud::{Markup, html};

use super::{has_section, verdict};
use crate::report::{CommandName, Report, SubmissionResult, UnknownSolution};
use crate::text;

/// The rest are counted.
const MOST_LINKS: usize = 12;
const MOST_UNKNOWN: usize = 500;

pub fn overview(report: &Report) -> Markup {
    let is_test = report.command == CommandName::Test;
    html! {
        @if report.submissions.len() > 1 || is_test {
            (scores(report))
            (mistakes(report))
            @if is_test { (solutions(report)) } @else { (submissions(report)) }
        }
        (unknown(report.unknown.as_deref().unwrap_or_default()))
    }
}

/// The spread of the known scores, where all are out of the same.
fn scores(report: &Report) -> Markup {
    let all = &report.submissions;
    let mut known: Vec<f64> = all.iter().filter_map(|one| one.marks.score).collect();
    known.sort_by(f64::total_cmp);
    let (Some(lowest), Some(highest)) = (known.first(), known.last()) else { return html! {} };
    let Some(most) = all[0].marks.max_score.filter(|_| report.command != CommandName::Test) else {
        return html! {};
    };
    let rounded = |score: f64| (score * 100.0).round() / 100.0;
    let mean = known.iter().sum::<f64>() / known.len() as f64;
    let median = known[(known.len() - 1) / 2].midpoint(known[known.len() / 2]);
    html! {
        p {
            "Scores out of " (most) ": mean " b { (rounded(mean)) } ", median " b { (rounded(median)) }
            ", from " (lowest) " to " (highest) "."
            @if known.len() < all.len() { " Not known, and left out of these: " (all.len() - known.len()) "." }
        }
    }
}

/// Each rejected submission counts once: under its mistake, or else under its verdict.
fn mistakes(report: &Report) -> Markup {
    let mut by_cause: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    let rejected =
        report.submissions.iter().enumerate().filter(|(_, one)| one.verdict.is_failure());
    for (index, one) in rejected {
        let cause = match &one.diagnosis {
            Some(diagnosis) => diagnosis.mistake.to_owned(),
            None if one.verdict.blames_output() => format!("{}, not named", one.verdict.meaning()),
            None => one.verdict.meaning().to_owned(),
        };
        by_cause.entry(cause).or_default().push(index);
    }
    let mut tally: Vec<(String, Vec<usize>)> = by_cause.into_iter().collect();
    tally.sort_by_key(|(_, who)| Reverse(who.len()));
    html! {
        @if !tally.is_empty() {
            h2 { "Mistakes" }
            div.scroll { table #mistakes {
                tr { th { "Mistake" } th { "Count" } th { "Who" } }
                @for (cause, who) in &tally {
                    tr {
                        td { (cause) }
                        td { progress value=(who.len()) max=(report.submissions.len()) {} (who.len()) }
                        td.prose {
                            @for (place, &index) in who.iter().take(MOST_LINKS).enumerate() {
                                @if place > 0 { ", " }
                                (link(report, index))
                            }
                            @if who.len() > MOST_LINKS { " and " (who.len() - MOST_LINKS) " more" }
                        }
                    }
                }
            } }
        }
    }
}

fn submissions(report: &Report) -> Markup {
    let groups = report.groups();
    let is_class = report.is_of_a_class();
    let has_marks = report.has_marks();
    html! {
        h2 { @if is_class { "Students" } @else { "Submissions" } }
        div.scroll { table #submissions {
            tr {
                th { "Verdict" }
                th { @if is_class { "Student" } @else { "Submission" } }
                @if has_marks { th { "Score" } }
                @for group in &groups { th { (group.name()) } }
                th { "Mistake" }
            }
            @for (index, one) in report.submissions.iter().enumerate() {
                tr {
                    td { (verdict(one.verdict)) }
                    td.name { (link(report, index)) }
                    @if has_marks { td { (one.marks.in_words().unwrap_or_default()) } }
                    @for &group in &groups { td { (one.tally_in_words(group)) } }
                    td { (mistake(one)) }
                }
            }
        } }
    }
}

/// A repository's, which come grouped by problem.
fn solutions(report: &Report) -> Markup {
    let has_marks = report.has_marks();
    let all = &report.submissions;
    html! {
        h2 { "Solutions" }
        div.scroll { table #submissions {
            tr { th { "Problem" } th { "Verdict" } th { "Solution" } th { "Passed" } @if has_marks { th { "Score" } } th { "Mistake" } }
            @for (index, one) in all.iter().enumerate() {
                tr {
                    td { @if index == 0 || all[index - 1].problem != one.problem { b { (report.problem_of(one)) } } }
                    td { (verdict(one.verdict)) }
                    td.name { (link(report, index)) }
                    td { (one.passed) "/" (one.total) @if one.is_cached() { span.soft { " cached" } } }
                    @if has_marks { td { (one.marks.in_words().unwrap_or_default()) } }
                    td { (mistake(one)) }
                }
            }
        } }
    }
}

fn unknown(solutions: &[UnknownSolution]) -> Markup {
    html! {
        @if !solutions.is_empty() {
            details {
                summary { (text::counted(solutions.len(), "solution")) " not graded, as no problem was found" }
                div.scroll { table {
                    tr { th { "Solution" } th { "Why" } }
                    @for one in solutions.iter().take(MOST_UNKNOWN) { tr { td.name { (one.path) } td.prose { (one.reason) } } }
                } }
                @if solutions.len() > MOST_UNKNOWN { p.soft { "And " (solutions.len() - MOST_UNKNOWN) " more, which --json lists." } }
            }
        }
    }
}

fn mistake(one: &SubmissionResult) -> &str {
    one.diagnosis.as_ref().map_or("", |diagnosis| diagnosis.mistake)
}

fn link(report: &Report, index: usize) -> Markup {
    let one = &report.submissions[index];
    let name = one.name();
    html! { @if has_section(report, one) { a href={ "#s" (index) } { (name) } } @else { (name) } }
}
