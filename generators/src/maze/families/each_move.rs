//! Chosen so that each move is needed, and so that a move that the rules lack would help.

use std::ops::Range;

use gridjudge_checker::maze::{Move, Offset};

use super::{MazeFamily, Method};
use crate::maze::palette::Palette;
use crate::maze::probe::Probe;

pub(super) const FAMILY: MazeFamily = MazeFamily {
    name: "each-move",
    attacks: "a move that is missing, mistyped or added",
    applies: |_| true,
    method: Method::Chosen { probes, per_case: 5 },
};

fn probes(palette: &Palette) -> Vec<Probe> {
    let moves = &palette.rules.moves;
    let dropped = |index| Probe::rules(move |rules| _ = rules.moves.remove(index));
    let mut probes: Vec<Probe> = (0..moves.len()).map(dropped).collect();
    let lacks = |offset: &Offset| moves.iter().all(|step| step.offset != *offset);
    let named =
        |range: Range<usize>| Offset::NAMED[range].iter().map(|&(_, offset)| offset).collect();
    let (sides, diagonals) = (named(0..4), named(4..8));
    let reversed = moves.iter().map(|step| step.offset.reversed()).collect();
    let extras: [Vec<Offset>; 3] = [sides, diagonals, reversed];
    let cost = moves.first().map_or(1, |step| step.cost);
    for extra in extras.into_iter().filter(|extra| extra.iter().any(lacks)) {
        let added: Vec<Move> =
            extra.into_iter().filter(lacks).map(|by| Move::new(by, cost)).collect();
        probes.push(Probe::rules(move |rules| rules.moves.extend(&added)));
    }
    if moves.iter().any(|step| step.cost != cost) {
        probes.push(Probe::rules(move |rules| {
            rules.moves.iter_mut().for_each(|step| step.cost = cost)
        }));
    }
    probes
}
