//! What `calibrate` has found, in words.

use std::path::Path;

use super::Measured;
use crate::calibrate::{self, Expected, ProgramTime, Proposal, Timed};
use crate::style::{self, BAD, DIM, GOOD, WARN, paint, wrapped};
use crate::submission::Rules;
use crate::text;
use crate::verdict::Verdict;

fn cost(timed: &Timed) -> String {
    match timed.verdict {
        Verdict::Accepted => text::duration(timed.cpu),
        Verdict::TimeLimit => format!("over {}", text::duration(timed.cpu)),
        other => other.to_string(),
    }
}

pub(super) fn times(measured: &[Measured]) -> String {
    let titles = ["program", "must", "its worst case", "a worse input that was found"];
    let mut rows = vec![titles.map(|title| paint(DIM, title)).to_vec()];
    for Measured { named, on_suite, found } in measured {
        let cell = |timed: &Timed| format!("{} on {}", cost(timed), timed.case.name);
        let must = if named.expected == Expected::Accept { "pass" } else { "fail" };
        let found = found.as_ref().map_or("none".to_owned(), cell);
        rows.push(vec![named.name.clone(), must.to_owned(), cell(on_suite), found]);
    }
    style::table(&rows)
}

/// The times that a limit must part, and the limit that does so best.
struct LimitChoice<'a> {
    /// Without the programs that fail under any limit.
    runs: Vec<(&'a Measured<'a>, &'a Timed)>,
    proposal: Proposal,
    /// Under the limit that the problem has now.
    present: Proposal,
}

impl<'a> LimitChoice<'a> {
    /// A right program must pass any legal input, but a slow one fails only on those that are `used`.
    fn new(
        measured: &'a [Measured<'a>],
        rules: &Rules,
        used: impl Fn(&'a Measured<'a>) -> &'a Timed,
    ) -> Self {
        let counting = |one: &'a Measured| match one.named.expected {
            Expected::Accept => (one, one.worst()),
            Expected::Reject => (one, used(one)),
        };
        let runs: Vec<_> =
            measured.iter().map(counting).filter(|(_, timed)| !timed.is_wrong()).collect();
        let program_time = |(one, timed): &(&'a Measured, &Timed)| ProgramTime {
            expected: one.named.expected,
            language: one.named.program.language(),
            time: timed.cpu,
        };
        let times: Vec<ProgramTime> = runs.iter().map(program_time).collect();
        Self {
            proposal: calibrate::propose(&times, rules),
            present: Proposal::of(rules.limits.time, &times, rules),
            runs,
        }
    }

    fn margins(&self) -> String {
        let Proposal { own_limits, margins, .. } = &self.proposal;
        let mut rows = Vec::new();
        for (index, (one, timed)) in self.runs.iter().enumerate() {
            let at_least = if timed.verdict == Verdict::TimeLimit { "at least " } else { "" };
            let margin = match margins[index] {
                margin if margin > 1.0 => format!("a margin of {at_least}{margin:.1} x"),
                _ if one.named.expected == Expected::Accept => paint(BAD, "it would fail"),
                _ if timed.verdict == Verdict::TimeLimit => {
                    paint(WARN, "not known; raise --stop-after")
                }
                _ => paint(BAD, "it would pass"),
            };
            let share = format!("{} of {}", cost(timed), text::duration(own_limits[index]));
            rows.push(vec![format!("  {}", one.named.name), share, margin]);
        }
        style::table(&rows)
    }
}

/// Why a program that must pass has no time to go by.
fn objection(one: &Measured) -> Option<String> {
    let worst = one.worst();
    let name = &one.named.name;
    match worst.verdict {
        _ if one.named.expected == Expected::Reject => None,
        Verdict::Accepted => None,
        Verdict::TimeLimit => Some(format!(
            "{name} must pass, but was stopped after {} on {}. To time it, raise --stop-after.",
            text::duration(worst.cpu),
            worst.case.name
        )),
        verdict => Some(format!(
            "{name} must pass, but gets {verdict} on {} under any time limit. `grade` and `stress` explain such failures.",
            worst.case.name
        )),
    }
}

pub(super) struct LimitAdvice {
    pub text: String,
    /// Whether some limit gives each program the verdict that it must get.
    pub has_limit: bool,
}

/// The found inputs are in `saved`, if given.
pub(super) fn advice(measured: &[Measured], rules: &Rules, saved: Option<&Path>) -> LimitAdvice {
    let objections: String =
        measured.iter().filter_map(objection).map(|text| wrapped(&text)).collect();
    if !objections.is_empty() {
        let title = paint(BAD, "No time limit can be proposed.");
        return LimitAdvice { text: format!("{title}\n{objections}"), has_limit: false };
    }
    let on_suite = LimitChoice::new(measured, rules, |one| &one.on_suite);
    let with_found = LimitChoice::new(measured, rules, Measured::worst);
    let needs_found = with_found.proposal.gains_much_on(&on_suite.proposal);
    let choice = if needs_found { &with_found } else { &on_suite };
    let LimitChoice { proposal, present, .. } = choice;
    let limit = text::duration(proposal.limit);
    if !proposal.parts_them() {
        let title = paint(BAD, "No time limit parts them.");
        let text = format!("{title} The nearest is {limit}:\n{}", choice.margins());
        return LimitAdvice { text, has_limit: false };
    }
    let mut text = format!("{} {limit}\n{}", paint(GOOD, "Proposed time limit:"), choice.margins());
    if needs_found {
        let how = match saved {
            Some(folder) => format!("`export --cases {}` does that", text::name(folder)),
            None => "--save DIR keeps them, for `export --cases DIR`".to_owned(),
        };
        text += &wrapped(&format!(
            "That holds only once the inputs that were found join the suite: {how}."
        ));
    }
    if proposal.is_narrow() {
        text +=
            &wrapped("That is narrow: on another machine, or a busy one, a verdict may change.");
    }
    let limit = text::duration(present.limit);
    text += &match present.parts_them() {
        true => format!(
            "The problem's own limit, {limit}, leaves a margin of {:.1} x.\n",
            present.least_margin()
        ),
        false => format!(
            "Under the problem's own limit, {limit}, one of them may get the wrong verdict.\n"
        ),
    };
    LimitAdvice { text, has_limit: true }
}
