//! The manual names every family, and its pictures are true.

use std::fs;

use gridjudge_checker::maze::Extent;

use crate::maze::palette::Palette;
use crate::maze::testing::built_in;
use crate::maze::{MazeRecipe, families};

const ROWS: usize = 11;
const COLUMNS: usize = 15;

/// The family's name, and a line for each row, on the first of some problems that calls for it.
fn picture(name: &str) -> Option<Vec<String>> {
    let family = families::find(name)?;
    let problems = ["cses1193", "boj2206", "boj1194", "boj3055", "boj7576", "boj4179", "boj1600"];
    let problem = problems
        .map(built_in)
        .into_iter()
        .find(|problem| (family.applies)(&Palette::new(problem)))?;
    let palette = Palette::new(&problem);
    let instance =
        MazeRecipe::on(Extent::new(1, ROWS, COLUMNS), name, 0).build(&problem).ok()?.remove(0);
    let shown = |&symbol| match symbol {
        _ if symbol == palette.ground => ".".to_owned(),
        _ if symbol == palette.wall => "#".to_owned(),
        _ => format!("{symbol}"),
    };
    let rows = instance.cells.chunks(COLUMNS).map(|row| row.iter().map(shown).collect());
    Some([name.to_owned(), problem.id.clone()].into_iter().chain(rows).collect())
}

#[test]
fn the_manual_has_each_family_and_its_picture() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/maze-families.md");
    let manual = fs::read_to_string(path).unwrap();
    let pictures: Vec<Vec<String>> =
        families::DRAWN.iter().filter_map(|family| picture(family.name)).collect();
    let mut gallery = Vec::new();
    for side_by_side in pictures.chunks(6) {
        for line in 0..ROWS + 2 {
            let parts: Vec<String> =
                side_by_side.iter().map(|picture| format!("{:COLUMNS$}", picture[line])).collect();
            gallery.push(parts.join("   ").trim_end().to_owned());
        }
        gallery.push(String::new());
    }
    let gallery = gallery.join("\n");
    assert!(manual.contains(&gallery), "the pictures are now:\n{gallery}END");
    for (name, _) in families::listing() {
        assert!(manual.contains(&format!("`{name}`")), "{name}");
    }
}
