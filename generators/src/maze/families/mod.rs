//! Families of mazes, one file each. Every family takes any rules and any legal board.
//!
//! Recipes are stored, so a released family never changes what it draws: a better one is a new one.

use gridjudge_checker::maze::{Extent, Instance};

use super::canvas::MazeCanvas;
use super::palette::Palette;
use super::probe::{self, Probe};
pub use crate::families::MIXED;
use crate::rng::Rng;

mod arrived;
mod at_cap;
mod barriers;
mod burrow;
mod chase;
mod close_call;
mod closed_end;
mod crowd;
mod cut;
mod dead_heat;
mod diamonds;
mod each_end;
mod each_key;
mod each_move;
mod each_tile;
mod each_turn;
mod early_toll;
mod h_tree;
mod keyring;
mod last_unit;
mod late_arrival;
mod late_toll;
mod levels;
mod locked;
mod longest;
mod many_goals;
mod neighbours;
mod no_goal;
mod no_start;
mod open;
mod pairs;
mod random;
mod rooms;
mod runner_up;
mod sealed_goal;
mod sealed_hazard;
mod sealed_start;
mod shore;
mod shuttle;
mod siege;
mod snake;
mod solid;
mod sparse;
mod split;
mod thick_wall;
mod tour;
mod winding;

/// A kind of maze, built to break a kind of solution.
pub(crate) struct MazeFamily {
    pub(crate) name: &'static str,
    attacks: &'static str,
    /// Whether the rules have what it is about. Where they do not, it still gives a legal instance.
    pub(crate) applies: fn(&Palette) -> bool,
    method: Method,
}

/// How a family gets its instances.
enum Method {
    /// It draws them, which is quick.
    Drawn(fn(&mut MazeCanvas)),
    /// It searches among drawn ones for one whose answer each of some probes changes. The turn
    /// says which of them, so many to a case.
    Chosen { probes: fn(&Palette) -> Vec<Probe>, per_case: usize },
}

/// The families that `mixed`, the stress stream and the chosen families draw from, by position. One
/// more here changes what stored recipes of those make.
pub(crate) const DRAWN: &[&MazeFamily] = &[
    &random::FAMILY,
    &winding::FAMILY,
    &burrow::FAMILY,
    &cut::FAMILY,
    &open::FAMILY,
    &solid::FAMILY,
    &snake::FAMILY,
    &longest::FAMILY,
    &tour::FAMILY,
    &h_tree::FAMILY,
    &diamonds::FAMILY,
    &sealed_goal::FAMILY,
    &sealed_start::FAMILY,
    &barriers::FAMILY,
    &split::FAMILY,
    &thick_wall::FAMILY,
    &early_toll::FAMILY,
    &late_toll::FAMILY,
    &levels::FAMILY,
    &shuttle::FAMILY,
    &locked::FAMILY,
    &keyring::FAMILY,
    &chase::FAMILY,
    &siege::FAMILY,
    &dead_heat::FAMILY,
    &sealed_hazard::FAMILY,
    &crowd::FAMILY,
    &shore::FAMILY,
    &many_goals::FAMILY,
    &no_start::FAMILY,
    &no_goal::FAMILY,
    &rooms::FAMILY,
    &neighbours::FAMILY,
    &arrived::FAMILY,
    &closed_end::FAMILY,
    &pairs::FAMILY,
    &sparse::FAMILY,
];

/// Those of them that differ most from one seed to the next.
pub(crate) const IRREGULAR: &[&MazeFamily] = &[&random::FAMILY, &random::FAMILY, &burrow::FAMILY];

/// The one in which most walks are nearly the best.
pub(crate) const NEAR_TIES: &MazeFamily = &sparse::FAMILY;

/// The families that search, which takes some milliseconds for each instance.
pub(crate) const CHOSEN: &[&MazeFamily] = &[
    &each_move::FAMILY,
    &each_end::FAMILY,
    &each_tile::FAMILY,
    &last_unit::FAMILY,
    &late_arrival::FAMILY,
    &each_key::FAMILY,
    &each_turn::FAMILY,
    &close_call::FAMILY,
    &at_cap::FAMILY,
    &runner_up::FAMILY,
];

/// Each name that a recipe may give, with what it attacks.
pub fn listing() -> impl Iterator<Item = (&'static str, &'static str)> {
    let mixed = (MIXED, "state kept between cases: each has its own family and size");
    every().map(|family| (family.name, family.attacks)).chain([mixed])
}

pub(crate) fn every() -> impl Iterator<Item = &'static MazeFamily> {
    DRAWN.iter().chain(CHOSEN).copied()
}

pub(crate) fn find(name: &str) -> Option<&'static MazeFamily> {
    every().find(|family| family.name == name)
}

impl MazeFamily {
    /// A legal instance on this legal board, if one is found.
    pub(crate) fn instance(
        &self,
        palette: &Palette,
        extent: Extent,
        turn: usize,
        rng: &mut Rng,
    ) -> Option<Instance> {
        match self.method {
            Method::Drawn(draw) => {
                let mut canvas = MazeCanvas::new(palette, extent, turn, rng);
                draw(&mut canvas);
                canvas.finish()
            }
            Method::Chosen { probes, per_case } => {
                let probes = probes(palette);
                let share =
                    probes.chunks(per_case).nth(turn % probes.len().div_ceil(per_case).max(1));
                probe::deciding(palette, extent, share.unwrap_or_default(), rng)
            }
        }
    }

    /// How many turns a chosen family takes to go through its probes.
    pub(crate) fn turns(&self, palette: &Palette) -> usize {
        match self.method {
            Method::Drawn(_) => 1,
            Method::Chosen { probes, per_case } => probes(palette).len().div_ceil(per_case),
        }
    }
}
