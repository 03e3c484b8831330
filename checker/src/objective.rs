//! What a path costs: a label for the start, and a monotone rule that extends it by one step.

use serde::Deserialize;

/// The quantity that the best path minimises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Objective {
    /// The sum of the cells, both ends included.
    Sum,
    /// The sum of the cells entered, so not the first.
    SumWithoutStart,
    /// The largest absolute difference between neighbours.
    MaxStep,
    /// The largest rise between neighbours. Descents are free.
    MaxClimb,
    /// The largest cell, both ends included.
    MaxCell,
}

/// Evaluates `$body` with `$extend` bound to the rule of `$objective` as a closure, so that a hot
/// loop is compiled once for each rule and never branches on the objective.
macro_rules! specialise {
    ($objective:expr, |$extend:ident| $body:expr) => {{
        use $crate::Objective::{MaxCell, MaxClimb, MaxStep, Sum, SumWithoutStart};
        match $objective {
            Sum | SumWithoutStart => specialise!(@ Sum, $extend, $body),
            MaxStep => specialise!(@ MaxStep, $extend, $body),
            MaxClimb => specialise!(@ MaxClimb, $extend, $body),
            MaxCell => specialise!(@ MaxCell, $extend, $body),
        }
    }};
    (@ $rule:ident, $extend:ident, $body:expr) => {{
        let $extend = |label: u64, from: u32, to: u32| $rule.extend(label, from, to);
        $body
    }};
}
pub(crate) use specialise;

impl Objective {
    /// The cost of the path that holds only a start cell of this value.
    pub fn start(self, value: u32) -> u64 {
        match self {
            Self::Sum | Self::MaxCell => value.into(),
            Self::SumWithoutStart | Self::MaxStep | Self::MaxClimb => 0,
        }
    }

    /// The cost of a path that cost `label`, after one more step between cells of these values.
    #[inline(always)]
    pub fn extend(self, label: u64, from: u32, to: u32) -> u64 {
        match self {
            Self::Sum | Self::SumWithoutStart => label + u64::from(to),
            Self::MaxStep => label.max(from.abs_diff(to).into()),
            Self::MaxClimb => label.max(to.saturating_sub(from).into()),
            Self::MaxCell => label.max(to.into()),
        }
    }

    /// Whether costs add up along a path. If not, a path costs what its worst step does.
    pub fn is_sum(self) -> bool {
        matches!(self, Self::Sum | Self::SumWithoutStart)
    }

    /// Whether a step's cost depends on the cell that it leaves as well as the one it enters.
    pub fn is_difference(self) -> bool {
        matches!(self, Self::MaxStep | Self::MaxClimb)
    }

    /// The cost of walking over cells of these values in order.
    pub fn cost(self, values: impl IntoIterator<Item = u32>) -> u64 {
        let mut values = values.into_iter();
        let Some(first) = values.next() else { return 0 };
        let mut cost = self.start(first);
        let mut from = first;
        for to in values {
            cost = self.extend(cost, from, to);
            from = to;
        }
        cost
    }

    /// How thick a wall of `low + span` must be before a detour over cells of `low`, of `steps` there
    /// and as many back, is cheaper than crossing it. Only sums with `low` above 0 need more than 1.
    pub fn wall_thickness(self, steps: usize, low: u64, span: u64) -> usize {
        if self.is_sum() { (2 * steps as u64 * low / span.max(1)) as usize + 1 } else { 1 }
    }

    /// The cost in words, such as "the largest cell".
    pub fn describe(self) -> &'static str {
        match self {
            Self::Sum => "the sum of the cells",
            Self::SumWithoutStart => "the sum of the cells after the first",
            Self::MaxStep => "the largest difference between neighbours",
            Self::MaxClimb => "the largest rise between neighbours",
            Self::MaxCell => "the largest cell",
        }
    }
}
