//! Chosen so that the budget's last unit is needed, and one more would help.

use gridjudge_checker::maze::Amount;

use super::{MazeFamily, Method};
use crate::maze::palette::Palette;
use crate::maze::probe::{Forgetful, Probe, StatePart};

pub(super) const FAMILY: MazeFamily = MazeFamily {
    name: "last-unit",
    attacks: "a budget that is off by one, or that is spent on the wrong thing",
    applies: |palette| palette.rules.budget.is_some(),
    method: Method::Chosen { probes, per_case: 4 },
};

fn probes(_: &Palette) -> Vec<Probe> {
    let changed = |by: i64| {
        Probe::new(move |rules, instance| {
            rules.budget = rules.budget.map(|budget| Amount::Fixed(budget.of(instance) + by));
        })
    };
    vec![changed(-1), changed(1), Probe::Forgetful(Forgetful::first_come(StatePart::Budget))]
}
