//! Which families a maze's suite holds, at which sizes, the weightiest first.
//!
//! Whatever a solution might bound or assume is pushed to its extreme twice: at the largest size,
//! and at about the smallest that shows it. An entry whose family the rules do not call for is
//! skipped, and so are the last entries once the suite is full.

use gridjudge_checker::maze::{Amount, AnswerKind, Extent};

use super::entry::{AmountLevel, GROWN_CELLS, MOST, MazeEntry, PlannedSize, entry, flat};
use crate::maze::palette::{EndRole, Palette};
use crate::maze::{extents, families};
use crate::suite::Group::{Adversarial, Edge, Random, Sample, Slow};

pub(super) fn entries(palette: &Palette) -> Vec<MazeEntry> {
    let mut entries = samples();
    entries.extend(largest(palette));
    entries.extend(smallest());
    entries.extend(many_to_a_file(palette));
    entries.extend(chosen(palette, 0));
    entries.extend(small_ideas(palette));
    entries.extend(thin(palette));
    entries.extend(budgets(palette));
    entries.extend(random(palette).take(6));
    entries.extend(more_ideas(palette));
    entries.extend(chosen(palette, 1));
    entries.extend(more_large());
    // Where a file holds many instances, the files above hold thousands of random ones.
    if palette.problem.input.max_cases < 20 {
        entries.extend(random(palette).skip(6).take(120));
    }
    entries
}

fn samples() -> Vec<MazeEntry> {
    let sample = |family, size, turn| entry(Sample, family, size, turn).named("example").packed(2);
    vec![
        sample("winding", PlannedSize::Near(5, 6), 0),
        sample("burrow", PlannedSize::Near(6, 7), 0),
        sample("cut", PlannedSize::Near(5, 5), 0),
    ]
}

/// The greatest budget for which a full board has room to show its last unit.
fn fitting_budget(palette: &Palette) -> AmountLevel {
    let full = extents::largest(palette.problem);
    AmountLevel::At(full.rows.min(full.cols) as i64 / 4)
}

fn largest(palette: &Palette) -> Vec<MazeEntry> {
    use {AmountLevel::*, PlannedSize::*};
    let fitting = fitting_budget(palette);
    vec![
        entry(Slow, "longest", Full, 0).budget(At(0)).cap(Most),
        entry(Slow, "open", Full, 6).budget(Most).cap(Most).packed(MOST),
        entry(Slow, "h-tree", Full, 0).budget(At(0)).cap(Most),
        entry(Slow, "diamonds", Full, 1).within(40_000).budget(At(0)).cap(Most),
        entry(Slow, "late-toll", Full, 0).budget(fitting),
        entry(Slow, "shuttle", Full, 0).cap(Most),
        entry(Slow, "chase", Full, 3),
        entry(Slow, "snake", Full, 1).budget(At(0)),
        entry(Slow, "sealed-goal", Full, 0).budget(fitting).cap(Most),
        entry(Random, "random", Full, 0).budget(Most),
        entry(Slow, "crowd", Full, 0),
        entry(Slow, "shore", Full, 0),
        entry(Slow, "levels", Full, 0).budget(fitting),
        entry(Slow, "early-toll", Full, 1).budget(fitting),
        entry(Slow, "siege", Full, 0),
        entry(Slow, "sealed-hazard", Full, 0),
        entry(Slow, "keyring", Full, 0),
        entry(Edge, "solid", Full, 0).budget(Most),
        entry(Random, "burrow", Tall, 2).within(GROWN_CELLS),
        entry(Adversarial, "rooms", Wide, 0),
    ]
}

fn smallest() -> Vec<MazeEntry> {
    use AmountLevel::*;
    vec![
        entry(Edge, "open", flat(1, 1), 0).budget(At(0)),
        entry(Edge, "solid", flat(1, 1), 0).budget(Most),
        entry(Edge, "closed-end", flat(1, 1), 0),
        entry(Edge, "open", flat(1, 2), 0),
        entry(Edge, "open", flat(2, 1), 2),
        entry(Edge, "solid", flat(2, 2), 0).budget(At(0)),
        entry(Edge, "no-start", flat(2, 2), 0),
        entry(Edge, "no-goal", flat(2, 2), 0),
    ]
}

fn many_to_a_file(palette: &Palette) -> Vec<MazeEntry> {
    if palette.problem.input.max_cases == 1 {
        return Vec::new();
    }
    let mixed = |size| entry(Random, families::MIXED, size, 0);
    let mut entries = vec![
        entry(Edge, "random", flat(1, 1), 0).named("most-cases").packed(MOST),
        mixed(PlannedSize::Near(5, 5)).packed(1_000),
        mixed(PlannedSize::Near(9, 10)).packed(500),
        mixed(PlannedSize::Near(24, 20)).packed(100),
        mixed(PlannedSize::Full).packed(20),
    ];
    let per_file = palette.problem.input.max_cases;
    for side in [1, 5] {
        let pairs =
            extents::nearest(palette.problem, extents::cube(side)).cells().saturating_pow(2);
        let firsts = (0..pairs).step_by(per_file).take(4);
        let size = PlannedSize::Board(extents::cube(side));
        entries.extend(firsts.map(|first| entry(Edge, "pairs", size, first).packed(pairs - first)));
    }
    entries
}

/// Every probe of every chosen family: in the first round on small boards, then on larger ones.
fn chosen(palette: &Palette, round: usize) -> Vec<MazeEntry> {
    let rules = palette.rules;
    let reach =
        rules.moves.iter().map(|step| step.offset.rows.abs().max(step.offset.cols.abs())).max();
    let run = rules
        .turning
        .as_ref()
        .map_or(1, |turning| turning.longest_run.unwrap_or(0).max(2 * turning.least_run));
    let side = 6 + 3 * round + reach.unwrap_or(1).min(8) as usize + run.min(12) as usize - 1;
    let mut entries = Vec::new();
    for family in families::CHOSEN.iter().filter(|family| (family.applies)(palette)) {
        let side = match family.name {
            "at-cap" => side.max(side_for_least_cap(palette)),
            // Two searches meet too soon only where they have room to differ.
            "runner-up" => side + 5,
            _ => side,
        };
        for turn in 0..family.turns(palette).min(8) {
            entries.push(
                entry(Adversarial, family.name, PlannedSize::Near(side, side + 1), turn).packed(2),
            );
        }
    }
    // Each family gets its first turns before any gets its last.
    entries.sort_by_key(|entry| entry.turn);
    entries
}

/// The side of a board that has room for a walk that costs the least cap.
fn side_for_least_cap(palette: &Palette) -> usize {
    let Some(cap) = palette.rules.question.cap else { return 0 };
    let (least, _) = palette.range(cap, extents::largest(palette.problem));
    let steps = least.max(0) as u64 / palette.rules.greatest_step().max(1);
    2 * steps.isqrt().min(60) as usize
}

fn small_ideas(palette: &Palette) -> Vec<MazeEntry> {
    use {AmountLevel::*, PlannedSize::Near};
    let tour = 6 + palette.rules.moves.len().min(40);
    let mut entries = vec![
        entry(Adversarial, "snake", Near(5, 4), 0).budget(At(0)),
        entry(Adversarial, "snake", Near(9, 5), 3).budget(At(0)),
        entry(Adversarial, "tour", Near(tour, tour + 1), 0),
        entry(Adversarial, "tour", Near(tour + 3, tour + 2), 3),
        entry(Edge, "sealed-goal", Near(4, 5), 4).budget(At(0)),
        entry(Edge, "sealed-start", Near(5, 6), 0).budget(At(0)),
        entry(Edge, "closed-end", Near(3, 4), 0),
        entry(Edge, "closed-end", Near(4, 3), 1),
        entry(Edge, "arrived", Near(4, 5), 1),
        entry(Edge, "arrived", Near(5, 4), 2),
        entry(Edge, "neighbours", Near(3, 4), 2),
        entry(Edge, "no-goal", Near(4, 5), 1),
        entry(Adversarial, "rooms", Near(9, 11), 0),
        entry(Adversarial, "rooms", Near(10, 8), 1),
        entry(Adversarial, "late-toll", Near(7, 4), 1).budget(At(1)),
        entry(Adversarial, "shuttle", Near(9, 8), 1),
        entry(Adversarial, "locked", Near(7, 6), 0),
        entry(Adversarial, "locked", Near(9, 8), 3),
        entry(Adversarial, "chase", Near(5, 6), 0),
        entry(Adversarial, "dead-heat", Near(7, 8), 2),
        entry(Adversarial, "sealed-hazard", Near(11, 7), 1),
        entry(Adversarial, "siege", Near(6, 7), 6),
    ];
    if palette.rules.question.cap.is_some() {
        entries.push(entry(Edge, "open", Near(3, 3), 0).cap(At(i64::MIN)));
    }
    entries
}

fn thin(palette: &Palette) -> Vec<MazeEntry> {
    let full = extents::largest(palette.problem);
    let mut entries = Vec::new();
    if !palette.problem.guarantees.is_square {
        entries.extend([
            entry(Edge, "open", flat(1, MOST), 4).named("row"),
            entry(Edge, "open", flat(MOST, 1), 0).named("column"),
            entry(Slow, "open", flat(MOST, 3), 0).budget(AmountLevel::Most),
            entry(Slow, "diamonds", flat(3, MOST), 2).budget(AmountLevel::At(0)),
        ]);
    }
    if full.layers > 1 {
        entries.push(
            entry(Edge, "open", PlannedSize::Board(Extent::new(MOST, 1, 1)), 2).named("tower"),
        );
        entries.push(entry(Edge, "split", PlannedSize::Board(Extent::new(3, 3, 4)), 8));
        entries.push(entry(Adversarial, "longest", flat(MOST, MOST), 0));
    }
    entries
}

/// Exactly enough at each of a spread of budgets, and one short at the ends of the range.
fn budgets(palette: &Palette) -> Vec<MazeEntry> {
    let Some(budget) = palette.rules.budget else { return Vec::new() };
    let full = extents::largest(palette.problem);
    let (least, most) = palette.range(budget, full);
    let least = least.max(0);
    let most = most.min(full.rows.max(full.cols) as i64 / 2 - 2).max(least);
    let mut levels = vec![
        most,
        least,
        least + 1,
        most - 1,
        (least + most) / 2,
        least + 2,
        (least + 3 * most) / 4,
        (3 * least + most) / 4,
    ];
    levels.retain(|level| (least..=most).contains(level));
    let mut entries = Vec::new();
    for (index, &level) in
        levels.iter().enumerate().filter(|&(index, level)| !levels[..index].contains(level))
    {
        let size =
            |rows_a_unit: usize| PlannedSize::Near(rows_a_unit * level as usize + 5, 4 + index % 3);
        let turn = if full.rows == full.cols { index } else { usize::from(full.cols > full.rows) };
        let at = |family, size, turn| {
            entry(Adversarial, family, size, turn).budget(AmountLevel::At(level))
        };
        let fits_toll = 4 * level + 5 <= full.rows.max(full.cols) as i64;
        entries.push(if fits_toll && index % 2 == 0 {
            at("late-toll", size(4), turn)
        } else {
            at("barriers", size(2), turn)
        });
        if index < 3 {
            entries.push(at("split", size(2), turn + 2));
        }
        if index == 0 || (index == 4 && matches!(budget, Amount::Parameter(_))) {
            entries.extend([0, 1].map(|turn| at("thick-wall", size(1), turn)));
        }
        if index == 0 && palette.rules.legend.tiles().iter().any(|tile| tile.spends) {
            // The shortest way over a solid board takes the whole budget, and then one more.
            let solid = |walls: usize| at("solid", flat(walls / 2 + 1, walls.div_ceil(2) + 2), 0);
            entries.extend([solid(level as usize), solid(level as usize + 1)]);
        }
    }
    entries
}

fn more_ideas(palette: &Palette) -> Vec<MazeEntry> {
    use PlannedSize::Near;
    let mut entries = vec![
        entry(Edge, "split", Near(3, 5), 1).budget(AmountLevel::At(0)),
        entry(Edge, "split", Near(4, 3), 2),
        entry(Edge, "random", flat(1, 9), 0),
        entry(Edge, "random", flat(9, 1), 7),
        entry(Edge, "arrived", Near(3, 4), 0),
        entry(Edge, "arrived", Near(4, 4), 3),
        entry(Edge, "neighbours", Near(4, 3), 5),
        entry(Edge, "no-start", Near(5, 4), 0),
        entry(Edge, "crowd", Near(3, 4), 3),
        entry(Adversarial, "longest", Near(24, 25), 5).budget(AmountLevel::At(0)),
        entry(Adversarial, "keyring", Near(16, 6), 1),
        entry(Adversarial, "dead-heat", Near(12, 11), 1),
        entry(Adversarial, "many-goals", Near(9, 8), 3),
    ];
    if !palette.is_movable(EndRole::Goal) && palette.is_movable(EndRole::Start) {
        // Each side as the only way out.
        entries.extend([0, 1, 2, 5].map(|turn| entry(Adversarial, "snake", Near(5, 6), turn)));
    }
    entries
}

fn more_large() -> Vec<MazeEntry> {
    use {AmountLevel::*, PlannedSize::*};
    vec![
        entry(Slow, "snake", Wide, 4).budget(Most),
        entry(Slow, "open", Tall, 3).budget(At(2)),
        entry(Slow, "split", Full, 1).budget(At(7)),
        entry(Slow, "many-goals", Full, 0),
        entry(Adversarial, "rooms", Full, 1),
        entry(Adversarial, "dead-heat", Tall, 2).within(GROWN_CELLS),
        entry(Adversarial, "shuttle", Wide, 3),
        entry(Adversarial, "sealed-start", Wide, 0),
    ]
}

/// Small and middling boards of ever other sizes, with and without a path.
fn random(palette: &Palette) -> impl Iterator<Item = MazeEntry> {
    const SIDES: [usize; 11] = [8, 13, 5, 20, 10, 4, 30, 7, 16, 6, 45];
    // A map with a path says little where that is all that is asked.
    let names: &[&str] = match palette.rules.question.kind {
        AnswerKind::YesOrNo => &["cut", "winding", "cut", "random", "cut", "burrow", "cut"],
        _ => &["winding", "burrow", "sparse", "winding", "cut", "random", "sparse"],
    };
    (0..).map(|index: usize| {
        let side = SIDES[index % SIDES.len()];
        let size = PlannedSize::Near(side, side + index / SIDES.len() % 3 + side / 5);
        let family = names[index % names.len()];
        entry(Random, family, size, index).packed(20)
    })
}
