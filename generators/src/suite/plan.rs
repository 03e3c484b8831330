//! Which families a suite holds, at which sizes and values. A released suite only gains entries.
//!
//! Whatever a solution might bound or assume is pushed to its extreme twice: at the largest size,
//! and at about the smallest that shows it.

use gridjudge_checker::Problem;
use gridjudge_checker::problem::Bounds;

use super::Group::{self, Adversarial, Edge, Random, Sample, Slow};
use crate::fit;
use crate::shape::Shape;

#[derive(Clone, Copy)]
pub(super) enum Size {
    /// This many rows and columns, or as near as the bounds allow.
    Near(usize, usize),
    Full,
}

impl Size {
    pub(super) fn within(self, bounds: &Bounds) -> Shape {
        match self {
            Self::Near(rows, cols) => fit::shape(bounds, rows, cols),
            Self::Full => Shape::largest(bounds),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum ValueRange {
    All,
    /// At most this far above the least. Short numbers also keep large files small.
    Bottom(u32),
    /// At most this far below the greatest.
    Top(u32),
    /// A range across which one step costs exactly this. Left out where no step can.
    Costing(u32),
}

impl ValueRange {
    pub(super) fn within(self, problem: &Problem) -> Option<(u32, u32)> {
        let (low, high) = problem.bounds.values.clone().into_inner();
        match self {
            Self::All => Some((low, high)),
            Self::Bottom(width) => Some((low, low + width.min(high - low))),
            Self::Top(width) => Some((high - width.min(high - low), high)),
            Self::Costing(cost) => {
                let top =
                    cost.checked_add(if problem.objective.is_difference() { low } else { 0 })?;
                (!problem.objective.is_sum() && low < top && top < high).then_some((low, top))
            }
        }
    }
}

pub(super) struct PlanEntry {
    pub(super) group: Group,
    pub(super) label: &'static str,
    pub(super) family: &'static str,
    pub(super) size: Size,
    pub(super) values: ValueRange,
    /// One case for each of these turns, where a file holds one grid.
    pub(super) turns: &'static [usize],
    /// The grids in one case, where a file holds many.
    pub(super) packed: usize,
}

/// As many as a file may hold.
const FILL: usize = usize::MAX;

fn entry(group: Group, family: &'static str, size: Size) -> PlanEntry {
    PlanEntry {
        group,
        label: family,
        family,
        size,
        values: ValueRange::All,
        turns: &[0],
        packed: 4,
    }
}

impl PlanEntry {
    fn named(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    fn values(self, values: ValueRange) -> Self {
        Self { values, ..self }
    }

    fn turns(self, turns: &'static [usize]) -> Self {
        Self { turns, ..self }
    }

    fn packed(self, packed: usize) -> Self {
        Self { packed, ..self }
    }
}

fn side(side: usize) -> Size {
    Size::Near(side, side)
}

pub(super) fn entries(problem: &Problem) -> Vec<PlanEntry> {
    let mut entries = common();
    entries.extend(if problem.layout.max_grids > 1 { packed() } else { single() });
    if problem.objective.is_sum() && problem.layout.max_grids == 1 {
        entries.extend([3, 4].map(|size| entry(Adversarial, "two-roads", side(size))));
    }
    // Where every cell costs something and none costs much, snakes need thick walls and frontiers
    // are thin. Roomy rectangles keep the suites that were released for them.
    let (low, high) = problem.bounds.values.clone().into_inner();
    if problem.objective.is_sum() && problem.bounds.square && low > 0 && high / low < 100 {
        entries.push(entry(Adversarial, "comb", side(100)).packed(1));
        entries.push(entry(Adversarial, "ripples", side(100)).turns(&[0, 1]).packed(1));
    }
    if !problem.bounds.square {
        entries.extend(rectangles());
    }
    entries.extend(match problem.objective.is_difference() {
        true => differences(),
        false => cell_costs(),
    });
    entries
}

fn common() -> Vec<PlanEntry> {
    use {Size::Full, ValueRange::*};
    vec![
        entry(Sample, "uniform", side(4)).named("example").values(Bottom(9)).packed(2),
        entry(Edge, "constant", side(1)).named("lowest").values(Bottom(0)).packed(1),
        entry(Edge, "constant", side(1)).named("highest").packed(1),
        entry(Edge, "constant", side(6)).named("lowest").values(Bottom(0)),
        entry(Edge, "constant", Full).named("highest").packed(2),
        entry(Edge, "checkerboard", side(4)),
        entry(Edge, "sentinels", side(60)).packed(40),
        entry(Random, "uniform", side(12)).packed(200),
        // Over a wider range, a right binary search would flood the grid at its most tangled some
        // thirty times, and need over half of its limit.
        entry(Random, "uniform", Full).values(Bottom(999)).packed(FILL),
        entry(Random, "skewed", side(30)).packed(40),
        entry(Random, "percolation", side(25)).packed(60),
        entry(Adversarial, "hook", side(5)).turns(&[0, 1]),
        entry(Adversarial, "wall", side(6)).turns(&[0, 2]).packed(8),
        entry(Adversarial, "snake", side(9)).turns(&[0, 1]),
        entry(Adversarial, "spiral", side(15)),
        entry(Adversarial, "maze", side(21)).packed(20),
        entry(Adversarial, "border", side(24)).turns(&[0, 1]),
        entry(Adversarial, "zigzag", side(40)),
        entry(Adversarial, "equal-entries", side(60)),
        entry(Adversarial, "border", Full).values(Bottom(98)),
        entry(Adversarial, "spiral", Full).values(Bottom(98)),
        entry(Adversarial, "maze", Full),
        entry(Slow, "snake", Full).values(Bottom(9_998)).turns(&[0, 1]).packed(FILL),
        entry(Slow, "graded-snake", Full).values(Bottom(999_998)).turns(&[0, 1]),
        entry(Slow, "sealed-goal", Full).packed(FILL),
    ]
}

/// Where a file holds many grids, a few files hold thousands of small ones in changing order.
fn packed() -> Vec<PlanEntry> {
    use {Size::Full, ValueRange::*};
    vec![
        entry(Edge, "uniform", side(1)).named("most-grids").packed(FILL),
        entry(Edge, "constant", Full).named("lowest").values(Bottom(0)).packed(2),
        entry(Edge, "uniform", Full).named("high-values").values(Top(1)).packed(2),
        entry(Random, "mixed", side(5)).packed(300),
        entry(Random, "mixed", side(10)).packed(FILL),
        entry(Random, "mixed", side(40)).packed(FILL),
        entry(Random, "mixed", Full).packed(FILL),
        entry(Random, "percolation", Full).packed(FILL),
        entry(Adversarial, "hook", Full),
        entry(Slow, "diagonal-snake", Full).packed(FILL),
    ]
}

/// Where a file holds one grid, each small idea needs a file of its own.
fn single() -> Vec<PlanEntry> {
    use ValueRange::*;
    vec![
        entry(Edge, "cliff", side(2)).turns(&[0, 2]),
        entry(Edge, "cliff", side(3)).named("answer-one").values(Top(1)),
        entry(Edge, "cliff", side(4)).named("answer-9999").values(Costing(9_999)),
        entry(Edge, "cliff", side(4)).named("answer-1000000").values(Costing(1_000_000)),
        entry(Edge, "cliff", side(4)).named("answer-100000000").values(Costing(100_000_000)),
        entry(Edge, "cliff", side(4)).named("answer-987654321").values(Costing(987_654_321)),
        entry(Edge, "uniform", side(10)).named("high-values").values(Top(40)),
        entry(Edge, "sentinels", side(24)),
        entry(Random, "uniform", side(5)),
        entry(Random, "uniform", side(8)).named("few-values").values(Bottom(9)),
        entry(Random, "uniform", side(20)).named("few-values").values(Bottom(4)),
        entry(Random, "uniform", side(50)),
        entry(Random, "uniform", side(130)).named("few-values").values(Bottom(999)),
        entry(Random, "hills", side(16)),
        entry(Random, "percolation", side(70)),
        entry(Adversarial, "hook", side(37)).turns(&[0, 1]),
        entry(Adversarial, "maze", side(80)),
        entry(Adversarial, "diagonal-snake", side(64)),
        entry(Adversarial, "diagonal-snake", side(301)).values(Bottom(9_998)).turns(&[1]),
        entry(Adversarial, "graded-snake", side(201)).values(Bottom(99_998)).turns(&[0, 1]),
        entry(Adversarial, "snake", side(260)).values(Bottom(9_998)).turns(&[3]),
    ]
}

fn rectangles() -> Vec<PlanEntry> {
    const LONGEST: usize = usize::MAX;
    vec![
        entry(Edge, "uniform", Size::Near(1, LONGEST)).named("row"),
        entry(Edge, "uniform", Size::Near(LONGEST, 1)).named("column"),
        entry(Random, "uniform", Size::Near(3, 7)),
        entry(Random, "uniform", Size::Near(7, 3)),
        entry(Adversarial, "snake", Size::Near(LONGEST, 3)),
        entry(Adversarial, "snake", Size::Near(3, LONGEST)).turns(&[1]),
    ]
}

fn differences() -> Vec<PlanEntry> {
    vec![
        entry(Adversarial, "false-door", side(2)).turns(&[0, 1]),
        entry(Adversarial, "bridge", side(6)).turns(&[0, 1]),
        entry(Adversarial, "near-ties", side(4)),
        entry(Adversarial, "near-ties", side(20)),
        entry(Adversarial, "false-door", side(7)).turns(&[0, 3]),
        entry(Adversarial, "full-snake", side(3)).values(ValueRange::Bottom(9)).turns(&[0, 1]),
        entry(Adversarial, "full-snake", side(10)).turns(&[3]),
        entry(Adversarial, "full-snake", Size::Full).values(ValueRange::Bottom(999_999)),
        entry(Slow, "equal-entries", Size::Full),
    ]
}

fn cell_costs() -> Vec<PlanEntry> {
    vec![
        entry(Edge, "constant", side(99)).named("highest").packed(1),
        entry(Adversarial, "diagonal-snake", side(45)).turns(&[2, 3]),
    ]
}
