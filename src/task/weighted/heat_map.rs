//! A grid and its paths as an SVG whose size does not grow with the grid's.

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::GridPicture;
use super::draw::Blocks;

const SHADES: usize = 6;
/// Up to this side, cells show their values.
const LABELLED: usize = 16;

/// At most `side` blocks each way.
pub(super) fn heat_map(picture: &GridPicture, side: usize) -> Markup {
    let grid = &picture.grid;
    let blocks = Blocks::new(grid, side.max(LABELLED), side.max(LABELLED));
    let rows = blocks.rows;
    let cols = blocks.cols;
    let shades = blocks.shades(grid, SHADES - 1);
    let squares = |shade: usize| -> String {
        let of_shade = (0..shades.len()).filter(|&block| shades[block] == shade);
        of_shade.map(|block| format!("M{} {}h1v1h-1z", block % cols, block / cols)).collect()
    };
    // Each pair of blocks is joined once, however often the path passes between them.
    let line = |path: &[u32]| -> String {
        let block = |cell: u32| blocks.of(cell as usize);
        let joins: BTreeSet<_> = path
            .windows(2)
            .map(|step| (block(step[0].min(step[1])), block(step[0].max(step[1]))))
            .collect();
        let joins = joins.into_iter().filter(|(a, b)| a != b || path.len() < 3);
        joins
            .map(|(a, b)| format!("M{} {} {} {}", a % cols, a / cols, b % cols, b / cols))
            .collect()
    };
    let labelled = grid.rows().max(grid.cols()) <= LABELLED;
    let (_, highest) = grid.extremes();
    let font = (1.35 / highest.to_string().len() as f64).min(0.3);
    let label = format!(
        "A {} by {} grid, darker where higher, with its best path",
        grid.rows(),
        grid.cols()
    );
    let best = line(&picture.best);
    let taken = line(&picture.taken);
    html! {
        svg.map viewBox={ "0 0 " (cols) " " (rows) } width=((cols * 72).min(520 * cols / rows.max(cols)).max(24)) role="img" aria-label=(label) {
            @for shade in 0..SHADES { path class={ "shade" (shade) } d=(squares(shade)) {} }
            g transform={ "translate(.5 " (if labelled { ".66" } else { ".5" }) ")" } stroke-width=(if labelled { ".12" } else { ".4" }) {
                @if !labelled { path.halo d=(best) {} }
                path.best d=(best) {}
                path.taken d=(taken) {}
            }
            @if labelled {
                @for (cell, value) in grid.cells().iter().enumerate() {
                    text.light[shades[cell] >= SHADES / 2] x={ (cell % cols) ".07" } y={ (cell / cols) ".34" } font-size=(format!("{font:.2}")) { (value) }
                }
            }
        }
    }
}
