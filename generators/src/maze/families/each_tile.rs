//! Chosen so that what each tile means decides the answer.

use gridjudge_checker::maze::{Tile, TileCost, TileKind};

use super::{MazeFamily, Method};
use crate::maze::palette::Palette;
use crate::maze::probe::Probe;

pub(super) const FAMILY: MazeFamily = MazeFamily {
    name: "each-tile",
    attacks: "a tile that is taken for another; costs that are ignored",
    applies: |palette| palette.has_map(),
    method: Method::Chosen { probes, per_case: 4 },
};

fn probes(palette: &Palette) -> Vec<Probe> {
    let rules = palette.rules;
    let mut probes = Vec::new();
    for (index, tile) in rules.legend.tiles().iter().enumerate() {
        let mut probe = |change: fn(&mut Tile)| {
            probes.push(Probe::rules(move |rules| change(&mut rules.legend.tiles_mut()[index])));
        };
        if palette.is_key_or_its_door(tile) {
            continue;
        }
        if tile.is_closed() && palette.obstacles.len() > 1 {
            probe(|tile| tile.spends = !tile.spends);
            probe(|tile| tile.kind = TileKind::Open);
        } else if !tile.is_closed()
            && !palette.is_end(tile.symbol())
            && !tile.starts_spread
            && tile.symbol() != palette.ground
        {
            probe(|tile| tile.kind = TileKind::Wall);
        }
        if tile.spends && !tile.is_closed() {
            probe(|tile| tile.spends = false);
        }
        if tile.greatest_cost() > 0 {
            probe(|tile| tile.cost = TileCost::Fixed(0));
        }
    }
    probes
}
