//! Random legal problem files, from all over schema 1.

use rand::RngExt;
use rand::rngs::StdRng;

pub fn pick<T: Copy>(rng: &mut StdRng, items: &[T]) -> T {
    items[rng.random_range(..items.len())]
}

/// The least and the greatest length of a side: thin, tiny, middling or now and then large.
fn side(rng: &mut StdRng) -> [u64; 2] {
    let most = match rng.random_range(0..100) {
        0..15 => rng.random_range(1..=3),
        15..40 => rng.random_range(3..=8),
        40..60 => rng.random_range(9..=20),
        60..95 => rng.random_range(21..=60),
        _ => rng.random_range(61..=200),
    };
    let any = rng.random_range(1..=most);
    [pick(rng, &[1, 1, most.min(2), any, most]), most]
}

/// Values that start at 0, at 1 or far above, and span nothing, a little or all that fits.
fn values(rng: &mut StdRng) -> [u64; 2] {
    let top = u64::from(u32::MAX);
    let (small, any) = (rng.random_range(2..=30), rng.random_range(0..top - 40_000));
    let low = pick(rng, &[0, 0, 0, 0, 1, 1, small, 1000, any]);
    let (digit, hundreds) = (rng.random_range(0..=9), rng.random_range(10..=999));
    let span = pick(rng, &[1, 2, 3, digit, digit, 9, hundreds, 9999, 1_000_000, 1 << 30, top]);
    [low, top.min(low + span)]
}

pub fn problem_file(rng: &mut StdRng) -> String {
    let objective = pick(rng, &["sum", "sum-without-start", "max-step", "max-climb", "max-cell"]);
    let square = rng.random_bool(0.5);
    let rows = side(rng);
    let cols = if square { rows } else { side(rng) };
    let shape = match square {
        true => format!("size = {rows:?}"),
        false => format!("rows = {rows:?}\ncolumns = {cols:?}"),
    };
    let [low, mut high] = values(rng);
    let rule = match rng.random_range(0..100) {
        0..12 => {
            high = low + rows[1] * cols[1] - 1;
            "permutation = true".to_owned()
        }
        12..40 => {
            let any = rng.random_range(low..=high);
            format!("corners = {}", pick(rng, &[low, high, any]))
        }
        _ => String::new(),
    };
    format!(
        "schema = 1\nid = \"random\"\ntitle = \"Random\"\nobjective = \"{objective}\"\n\
         [grid]\n{shape}\nvalues = [{low}, {high}]\n{rule}\n[input]\n{}\n\
         [output]\nline = \"{}\"\n[limits]\ntime = \"1s\"\nmemory = \"256M\"\n",
        input(rng, square, high),
        pick(rng, &["{answer}", "Case #{k}: {answer}"]),
    )
}

fn input(rng: &mut StdRng, square: bool, high: u64) -> String {
    let grids = pick(rng, &["one", "one", "counted", "until-zero"]);
    let mut cells = vec!["spaced", "commas", "brackets"];
    cells.extend((high <= 9).then_some("digits"));
    let cells = pick(rng, &cells);
    let mut headers = vec!["rows columns", "columns rows", "rows/columns"];
    headers.extend(square.then_some("n"));
    let needs_none = grids == "one" || (grids == "counted" && cells == "brackets");
    headers.extend(needs_none.then_some("none"));
    format!(
        "header = \"{}\"\ncells = \"{cells}\"\ngrids = \"{grids}\"\n\
         max_grids = {}\nfull_size_grids = {}",
        pick(rng, &headers),
        pick(rng, &[1, 2, 3, 5, 10, 20, 100, 1000]),
        pick(rng, &[1, 1, 2, 3, 10]),
    )
}
