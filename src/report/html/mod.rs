//! `--html`: one page with no script and nothing to fetch.

mod failure;
mod overview;
mod source;
pub(super) mod student;
mod submission;

use anyhow::Result;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{CommandName, INTERRUPTED_NOTICE, Report, ReportFormat, SubmissionResult};
use crate::verdict::Verdict;
use submission::PageRoom;

pub(super) const FORMAT: ReportFormat = ReportFormat {
    flag: "--html",
    path: |options| &options.html,
    signature: "name=\"generator\" content=\"gridjudge ",
    render,
};

/// All maps together hold about this many blocks, all tables this many cases, and all listings
/// this many bytes of source.
const BLOCKS: usize = 16_000;
const CASE_ROWS: usize = 3_000;
const SOURCE_BYTES: usize = 4 << 20;

fn render(report: &Report) -> Result<Vec<u8>> {
    let all = &report.submissions;
    let sections: Vec<(usize, &SubmissionResult)> =
        all.iter().enumerate().filter(|(_, one)| has_section(report, one)).collect();
    let maps = sections.iter().filter(|(_, one)| one.counterexample.is_some()).count();
    let sizes = sections.iter().map(|(_, one)| source::size(&one.sources)).collect();
    let room = PageRoom {
        side: (BLOCKS / maps.max(1)).isqrt(),
        case_rows: CASE_ROWS / sections.len().max(1),
        source_bytes: source::fair_share(sizes, SOURCE_BYTES),
        is_unfolded: all.len() == 1,
    };
    let mark = html! { meta name="generator" content={ "gridjudge " (report.version) }; };
    let body = html! {
        h1 { (report.problem) ": " (report.accepted()) " of " (all.len()) " accepted" }
        p.soft {
            "gridjudge " (report.version) " " (report.command.name()) ", " (report.scope_in_words())
        }
        @if report.interrupted { p { b.no { (INTERRUPTED_NOTICE) } } }
        (overview::overview(report))
        @for (index, one) in sections {
            section id={ "s" (index) } {
                h2 { (verdict(one.verdict)) " " (one.name()) }
                @if let Some(place) = one.problem.as_ref().or(one.student.as_ref().and(Some(&one.path))) { p.soft { (place) } }
                (submission::findings(one, &room, report.unit))
                (reproduce(one))
                (submission::cases(one, &room))
                (source::listings(one, &room, |path| path))
            }
        }
    };
    let title = format!("gridjudge {} {}", report.command.name(), report.problem);
    Ok(document(&title, mark, body).into_bytes())
}

/// Of a repository's thousands of solutions, those that pass need only their rows.
fn has_section(report: &Report, one: &SubmissionResult) -> bool {
    report.command != CommandName::Test || one.verdict != Verdict::Accepted
}

/// `mark` tells a later run that it may replace the page.
fn document(title: &str, mark: Markup, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                (mark)
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body { (body) }
        }
    };
    page.into_string()
}

fn verdict(verdict: Verdict) -> Markup {
    html! { b.AC[verdict == Verdict::Accepted].no[verdict.is_failure()] title=(verdict.meaning()) { (verdict) } }
}

fn reproduce(one: &SubmissionResult) -> Markup {
    let of_failure = one.failure.as_ref().map(|failure| &failure.reproduce);
    html! {
        @for command in one.reproduce.iter().chain(of_failure).filter(|command| !command.is_empty()) {
            h3 { "Reproduce" }
            pre { (command) }
        }
    }
}
