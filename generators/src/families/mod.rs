//! Families of grids, one file each. Every family takes any shape, range of values and objective.
//!
//! Recipes are stored, so a released family never changes what it draws: a better one is a new one.

#[cfg(test)]
mod tests;

use gridjudge_checker::{Grid, Problem};

use crate::canvas::Canvas;
use crate::fit;
use crate::rng::Rng;
use crate::shape::Shape;

/// A kind of grid, built to break a kind of solution.
#[derive(Debug)]
pub struct Family {
    /// The name that recipes use.
    pub name: &'static str,
    /// What it is built to expose.
    pub attacks: &'static str,
    /// Whether it costs even a right queue-based solution many times the usual work, so that a
    /// file holds only one large grid of it.
    pub(crate) slows_queues: bool,
    draw: fn(&mut Canvas) -> Grid,
}

mod border;
mod bridge;
mod checkerboard;
mod cliff;
mod comb;
mod constant;
pub(crate) mod crowd;
mod detour;
mod diagonal_snake;
mod equal_entries;
mod false_door;
mod few_levels;
mod full_snake;
mod graded_snake;
mod hills;
mod hook;
mod level_snake;
mod level_stairs;
mod maze;
mod narrows;
mod near_ties;
mod patch;
mod percolation;
mod plateaus;
mod ripples;
mod sealed_goal;
mod sentinels;
mod skewed;
mod snake;
mod spiral;
pub(crate) mod tangle;
mod two_roads;
mod uniform;
mod wall;
mod zigzag;

/// The families that `mixed` and the stress stream draw from, by position.
pub const ALL: &[Family] = &[
    uniform::FAMILY,
    skewed::FAMILY,
    percolation::FAMILY,
    hills::FAMILY,
    constant::FAMILY,
    checkerboard::FAMILY,
    cliff::FAMILY,
    wall::FAMILY,
    border::FAMILY,
    zigzag::FAMILY,
    hook::FAMILY,
    snake::FAMILY,
    full_snake::FAMILY,
    graded_snake::FAMILY,
    spiral::FAMILY,
    maze::FAMILY,
    false_door::FAMILY,
    sealed_goal::FAMILY,
    equal_entries::FAMILY,
    sentinels::FAMILY,
    two_roads::FAMILY,
    bridge::FAMILY,
    near_ties::FAMILY,
    diagonal_snake::FAMILY,
];

/// The families for bounds that leave the others too little room. A new family goes here, where it
/// changes no stream.
pub(crate) const FOR_NARROW_BOUNDS: &[Family] = &[
    comb::FAMILY,
    detour::FAMILY,
    few_levels::FAMILY,
    level_stairs::FAMILY,
    level_snake::FAMILY,
    narrows::FAMILY,
    patch::FAMILY,
    plateaus::FAMILY,
    ripples::FAMILY,
    tangle::FAMILY,
    crowd::FAMILY,
];

/// The name under which a recipe asks for a different family, size and range for each grid.
pub const MIXED: &str = "mixed";

/// Each name that a recipe may give, with what it attacks.
pub fn listing() -> impl Iterator<Item = (&'static str, &'static str)> {
    let mixed = (MIXED, "state kept between grids: each has its own family, size and range");
    every().map(|family| (family.name, family.attacks)).chain([mixed])
}

pub(crate) fn every() -> impl Iterator<Item = &'static Family> {
    ALL.iter().chain(FOR_NARROW_BOUNDS)
}

pub(crate) fn find(name: &str) -> Option<&'static Family> {
    every().find(|family| family.name == name)
}

impl Family {
    /// A legal grid of a legal shape. Bit 0 of `turn` transposes it, and bit 1 swaps its ends.
    pub(crate) fn grid(
        &self,
        problem: &Problem,
        Shape { rows, cols }: Shape,
        (low, high): (u32, u32),
        turn: usize,
        rng: &mut Rng,
    ) -> Grid {
        let transposed = turn & 1 == 1;
        let (rows, cols) = if transposed { (cols, rows) } else { (rows, cols) };
        let bounds = &problem.bounds;
        let mut canvas =
            Canvas { objective: problem.objective, rows, cols, low, high, bounds, rng };
        let mut grid = (self.draw)(&mut canvas);
        if transposed {
            grid = Grid::from_fn(cols, rows, |row, col| grid[(col, row)]);
        }
        if turn & 2 == 2 {
            grid.cells_mut().reverse();
        }
        fit::grid(bounds, grid)
    }
}
