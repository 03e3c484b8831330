//! A maze's rules, formats and bounds, put into words.

mod input;
mod output;
mod rules;
mod words;

use gridjudge_checker::maze::MazeProblem;

use crate::task::Description;
use crate::task::package::{Notation, PackageStatement};
use words::Writer;

/// The problem's own prose, or else its rules. Those are always there, since the prose need not
/// tell them all. Each text is in paragraphs, with blank lines between them.
pub fn of(problem: &MazeProblem, notation: &Notation) -> PackageStatement {
    let writer = Writer { problem, notation };
    let mut sections = vec![("Input", writer.input()), ("Output", writer.output())];
    let prose = problem.statement.trim();
    let text = if prose.is_empty() {
        writer.rules()
    } else {
        sections.insert(0, ("Rules", writer.rules()));
        notation.statement(prose)
    };
    PackageStatement {
        title: problem.title.clone(),
        source: problem.source.clone(),
        text,
        sections,
    }
}

pub fn description(problem: &MazeProblem, notation: &Notation) -> Description {
    let PackageStatement { title, source, text, sections } = of(problem, notation);
    Description { title, source, statement: text, sections, ..Description::default() }
}
