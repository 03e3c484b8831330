//! A short diff of two outputs, around their first difference. For display only.

use std::cmp::Ordering;

use gridjudge_checker::compare;
use similar::ChangeTag;
use similar::algorithms::{Capture, Compact, Replace, myers};

use crate::style::{BAD, DIM, GOOD, paint};
use crate::task::slips::pairing::{certain_places, earliest_places};
use crate::text;
use crate::verdict::Verdict;

/// The lines of each side that are compared, and the most that are shown.
const WINDOW: usize = 40;
const SHOWN: usize = 8;
/// The most bytes of a line that are shown.
const WIDTH: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DiffSide {
    Expected,
    Actual,
    Both,
    /// A line of ours.
    Remark,
}

impl DiffSide {
    /// What a line of this side starts with.
    pub fn mark(self) -> &'static str {
        match self {
            Self::Expected => "- expected  ",
            Self::Actual => "+ actual    ",
            Self::Both => "=           ",
            Self::Remark => "... ",
        }
    }
}

pub struct DiffLine {
    pub side: DiffSide,
    pub text: String,
}

impl DiffLine {
    fn remark(text: String) -> Self {
        Self { side: DiffSide::Remark, text }
    }
}

pub fn diff(expected: &[u8], actual: &[u8], verdict: Verdict) -> Vec<DiffLine> {
    // Where whitespace is the fault, it is kept and made visible.
    let spacing = verdict == Verdict::Presentation;
    let split = |output| -> Vec<&[u8]> {
        if spacing {
            <[u8]>::split_inclusive(output, |&byte| byte == b'\n').collect()
        } else {
            compare::lines(output).collect()
        }
    };
    let expected = split(expected);
    let actual = split(actual);
    let same = expected.iter().zip(&actual).take_while(|(a, b)| a == b).count();
    let start = same.saturating_sub(1);
    let left_out = match (expected.get(same), actual.get(same)) {
        (Some(old), Some(new)) => bytes_to_leave_out(old, new),
        _ => 0,
    };
    let mut lines = Vec::new();
    if start > 0 {
        lines.push(DiffLine::remark(format!("{} the same", text::counted(start, "line"))));
    }
    if left_out > 0 {
        lines.push(DiffLine::remark(format!("long lines are shown from byte {}", left_out + 1)));
    }
    let outputs = ComparedOutputs {
        expected: &expected[start..],
        actual: &actual[start..],
        left_out,
        spacing,
    };
    let changes = outputs.with_surplus().unwrap_or_else(|| outputs.in_window());
    lines.extend(changes.lines);
    if changes.is_cut {
        let expected = text::counted(expected.len(), "line");
        lines.push(DiffLine::remark(format!(
            "{expected} expected in all, {} printed",
            actual.len()
        )));
    }
    lines
}

/// The lines of both sides, from the one before their first difference.
struct ComparedOutputs<'a> {
    expected: &'a [&'a [u8]],
    actual: &'a [&'a [u8]],
    /// The bytes that are not shown of the start of a long line.
    left_out: usize,
    spacing: bool,
}

struct ShownChanges {
    lines: Vec<DiffLine>,
    is_cut: bool,
}

impl ComparedOutputs<'_> {
    fn shown(&self, line: &[u8]) -> String {
        let line = match line.get(self.left_out..) {
            Some(rest @ [_, ..]) if self.left_out > 0 => format!("...{}", text::clip(rest, WIDTH)),
            _ => text::clip(line, WIDTH),
        };
        if self.spacing { line.replace(' ', "·") } else { line }
    }

    fn line(&self, side: DiffSide, line: &[u8]) -> DiffLine {
        DiffLine { side, text: self.shown(line) }
    }

    /// A wrong line stands beside the right one.
    fn pair(&self, expected: &[u8], actual: &[u8]) -> Vec<DiffLine> {
        match expected == actual {
            true => vec![self.line(DiffSide::Both, expected)],
            false => {
                vec![self.line(DiffSide::Expected, expected), self.line(DiffSide::Actual, actual)]
            }
        }
    }

    /// `None` unless each line of the shorter side has its own on the longer, however far on. No
    /// window would reach an answer that follows a thousand debug lines.
    fn with_surplus(&self) -> Option<ShownChanges> {
        let (shorter, longer, side) = match self.actual.len().cmp(&self.expected.len()) {
            Ordering::Greater => (self.expected, self.actual, DiffSide::Actual),
            Ordering::Less => (self.actual, self.expected, DiffSide::Expected),
            Ordering::Equal => return None,
        };
        let places = earliest_places(shorter, longer, |a, b| a == b)
            .or_else(|| certain_places(self.expected, self.actual))?;
        let mut lines = Vec::new();
        let mut next = 0;
        for (own, place) in shorter.iter().zip(places) {
            lines.extend(self.surplus(side, &longer[next..place]));
            lines.extend(self.pair(own, longer[place]));
            next = place + 1;
            if lines.len() >= SHOWN {
                return Some(ShownChanges { lines, is_cut: next < longer.len() });
            }
        }
        lines.extend(self.surplus(side, &longer[next..]));
        Some(ShownChanges { lines, is_cut: false })
    }

    /// The first of a run of lines that only one side has.
    fn surplus(&self, side: DiffSide, run: &[&[u8]]) -> Vec<DiffLine> {
        let count = if run.len() > SHOWN / 2 { SHOWN / 2 - 1 } else { run.len() };
        let mut lines: Vec<DiffLine> =
            run[..count].iter().map(|line| self.line(side, line)).collect();
        if count < run.len() {
            let which = if side == DiffSide::Actual { "printed" } else { "expected" };
            lines.push(DiffLine::remark(format!("{} more lines {which}", run.len() - count)));
        }
        lines
    }

    fn in_window(&self) -> ShownChanges {
        if self.expected.len() != self.actual.len() {
            return first_of_each_side(self.aligned());
        }
        let pairs = self.expected.iter().zip(self.actual).take(WINDOW);
        first_of_each_side(
            pairs.flat_map(|(expected, actual)| self.pair(expected, actual)).collect(),
        )
    }

    /// The window of each side, aligned as `diff` would.
    fn aligned(&self) -> Vec<DiffLine> {
        let window = |lines: &[&[u8]]| -> Vec<String> {
            lines.iter().take(WINDOW).map(|line| self.shown(line)).collect()
        };
        let old = window(self.expected);
        let new = window(self.actual);
        // `TextDiff` would compile every algorithm of the crate: megabytes of code.
        let mut edits = Compact::new(Replace::new(Capture::new()), &old, &new);
        let Ok(()) =
            myers::diff_deadline_raw(&mut edits, &old, 0..old.len(), &new, 0..new.len(), None);
        let side = |tag| match tag {
            ChangeTag::Delete => DiffSide::Expected,
            ChangeTag::Insert => DiffSide::Actual,
            ChangeTag::Equal => DiffSide::Both,
        };
        let edits = edits.into_inner().into_inner().into_ops();
        (edits.iter().flat_map(|edit| edit.iter_changes(&old, &new)))
            .map(|change| DiffLine { side: side(change.tag()), text: change.value() })
            .collect()
    }
}

/// Each side keeps its own share, so that a long run of one cannot hide the other.
fn first_of_each_side(mut lines: Vec<DiffLine>) -> ShownChanges {
    let total = lines.len();
    let mut expected_seen = 0;
    let mut actual_seen = 0;
    lines.retain(|line| {
        let is_expected = line.side != DiffSide::Actual;
        let is_actual = line.side != DiffSide::Expected;
        expected_seen += usize::from(is_expected);
        actual_seen += usize::from(is_actual);
        (!is_expected || expected_seen <= SHOWN / 2) && (!is_actual || actual_seen <= SHOWN / 2)
    });
    ShownChanges { is_cut: lines.len() < total, lines }
}

/// How much of two lines must go for their first difference to be in view.
fn bytes_to_leave_out(old: &[u8], new: &[u8]) -> usize {
    let same = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    if same < WIDTH * 9 / 10 {
        return 0;
    }
    let starts_character = |at: &usize| old[*at] & 0xC0 != 0x80;
    (0..=same - WIDTH / 3).rfind(starts_character).unwrap_or(0)
}

/// For the terminal. Every line starts with a mark of ours, so no log reader takes it for a command.
pub fn render(lines: &[DiffLine]) -> String {
    let render = |DiffLine { side, text }: &DiffLine| {
        let line = format!("{}{text}", side.mark());
        match side {
            DiffSide::Expected => paint(GOOD, line),
            DiffSide::Actual => paint(BAD, line),
            DiffSide::Remark => paint(DIM, line),
            DiffSide::Both => line,
        }
    };
    lines.iter().map(|line| format!("  {}\n", render(line))).collect()
}

#[cfg(test)]
mod tests;
