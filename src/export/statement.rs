//! A statement in LaTeX, Markdown or HTML.

use maud::{DOCTYPE, PreEscaped, html};

use super::groups::Listed;
use super::tex;
use crate::task::package::{Notation, PackageStatement};

/// As DMOJ reads it.
pub const MARKDOWN: Notation =
    Notation { prose: markdown_prose, code: markdown_code, math_mark: Some("~") };
pub const HTML: Notation = Notation {
    prose: |text| html! { (text) }.into_string(),
    code: |text| html! { code { (text) } }.into_string(),
    math_mark: None,
};

fn markdown_prose(text: &str) -> String {
    let plain = |c: char| if "\\`*_[]<>#~&".contains(c) { format!("\\{c}") } else { c.to_string() };
    text.chars().map(plain).collect()
}

fn markdown_code(text: &str) -> String {
    let fence = fence(text, 2);
    format!("{fence} {text} {fence}")
}

/// More backticks than `text` holds in a row, and at `least` so many.
fn fence(text: &str, least: usize) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

/// The input and the answer of each sample that is printed, each under its heading.
fn examples(cases: &[Listed]) -> Vec<(String, String)> {
    let mut blocks = Vec::new();
    for (number, data) in (1..).zip(cases.iter().filter_map(|case| case.example.as_ref())) {
        for (what, bytes) in [("input", &data.input), ("output", &data.answer)] {
            let text = String::from_utf8_lossy(bytes).trim_end_matches('\n').to_owned();
            blocks.push((format!("Sample {what} {number}"), text));
        }
    }
    blocks
}

/// Of a statement in the notation [`tex::LATEX`].
pub fn latex(statement: &PackageStatement) -> String {
    let sections = statement
        .sections
        .iter()
        .map(|(heading, text)| format!("\n\\section*{{{heading}}}\n\n{text}\n"));
    format!(
        "\\problemname{{{}}}\n\n{}\n{}",
        tex::prose(&title_line(statement)),
        statement.text,
        sections.collect::<String>()
    )
}

/// As [`latex`], for problemtools, which takes the problem's name from this file, escapes and all.
pub fn legacy_latex(statement: &PackageStatement) -> String {
    let title = title_line(statement);
    if tex::prose(&title) == title {
        return latex(statement);
    }
    format!("%% plainproblemname: {title}\n{}", latex(statement))
}

fn title_line(statement: &PackageStatement) -> String {
    statement.title.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Of a statement in the notation [`MARKDOWN`].
pub fn markdown(statement: &PackageStatement, cases: &[Listed]) -> String {
    let mut page = format!("# {}\n\n{}\n", markdown_prose(&statement.title), statement.text);
    for (heading, text) in &statement.sections {
        page += &format!("\n## {heading}\n\n{text}\n");
    }
    for (heading, text) in examples(cases) {
        let fence = fence(&text, 3);
        page += &format!("\n## {heading}\n\n{fence}\n{text}\n{fence}\n");
    }
    page
}

/// Of a statement in the notation [`HTML`].
pub fn html(statement: &PackageStatement, cases: &[Listed]) -> String {
    let paragraphs =
        |text: &str| html! { @for one in text.split("\n\n") { p { (PreEscaped(one)) } } };
    let page = html! {
        (DOCTYPE)
        html {
            head { meta charset="utf-8"; title { (statement.title) } }
            body {
                h1 { (statement.title) }
                (paragraphs(&statement.text))
                @for (heading, text) in &statement.sections { h2 { (heading) } (paragraphs(text)) }
                @for (heading, text) in examples(cases) { h2 { (heading) } pre { "\n" (text) } }
            }
        }
    };
    page.into_string() + "\n"
}
