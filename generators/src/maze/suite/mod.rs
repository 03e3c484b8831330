//! The one function that derives a maze's suite.

mod bytes;
mod entry;
mod plan;

use std::collections::BTreeSet;

use gridjudge_checker::maze::{Amount, Extent, Instance, MazeProblem};

use self::entry::{AmountLevel, MazeEntry};
use super::palette::Palette;
use super::{MazeRecipe, extents, families, recipes_beyond};
use crate::rng::Rng;
use crate::suite::Group;

/// The most files that a suite has, with those that a search adds.
pub const MOST_FILES: usize = 80;
/// The most that its inputs and answers take together, unless one smallest board needs more.
pub const MOST_BYTES: usize = 50_000_000;

/// The most cases that a search adds, and the most bytes of each.
const SEARCHED_FILES: usize = 8;
const SEARCHED_BYTES: usize = 100_000;
/// Of the bytes, what is kept for the cases that are not large.
const RESERVED_BYTES: usize = 7_000_000;
/// Once the cases hold this many cells, the later ones are made smaller.
const LARGE_CELLS: usize = 18_000_000;

/// One input file of a maze's suite, not yet generated.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MazeCase {
    /// Unique in its suite, and safe as a file name.
    pub name: String,
    /// What it is for.
    pub group: Group,
    /// How to make it.
    pub recipe: MazeRecipe,
}

/// The generated cases of `problem`: samples first, slow ones last, and otherwise small ones first.
/// Each case's seed follows from `seed` and its name alone.
pub fn suite(problem: &MazeProblem, seed: u64) -> Vec<MazeCase> {
    planned(problem, seed, MOST_FILES)
}

/// As [`suite`], but a few random cases give way to those that a bounded search finds for the
/// mistakes that the rest miss. That takes about a second.
pub fn searched_suite(problem: &MazeProblem, seed: u64) -> Vec<MazeCase> {
    let mut cases = planned(problem, seed, MOST_FILES - SEARCHED_FILES);
    let found = recipes_beyond(problem, seed, cases.iter().map(|case| &case.recipe));
    let is_small = |recipe: &MazeRecipe| bytes::estimate(problem, recipe, true) <= SEARCHED_BYTES;
    for (number, recipe) in (1..=SEARCHED_FILES).zip(found.into_iter().filter(is_small)) {
        let name = name(&format!("found{number}"), &recipe);
        cases.push(MazeCase { name, group: Group::Adversarial, recipe });
    }
    sort(&mut cases);
    cases
}

fn sort(cases: &mut [MazeCase]) {
    cases.sort_by_key(|case| case.group.place(case.recipe.extent().cells()));
}

fn planned(problem: &MazeProblem, seed: u64, files: usize) -> Vec<MazeCase> {
    let palette = Palette::new(problem);
    let mut planner = Planner {
        palette: &palette,
        seed,
        cases: Vec::new(),
        names: BTreeSet::new(),
        tiny: Vec::new(),
        bytes_left: MOST_BYTES - SEARCHED_FILES * SEARCHED_BYTES,
        cells_left: LARGE_CELLS,
    };
    for entry in plan::entries(&palette) {
        if planner.cases.len() < files {
            planner.add(&entry);
        }
    }
    sort(&mut planner.cases);
    planner.cases
}

impl MazeCase {
    /// A case that is named for its recipe's family, size, parameters and turn.
    pub fn new(group: Group, recipe: MazeRecipe) -> Self {
        Self { name: name(&recipe.family, &recipe), group, recipe }
    }
}

struct Planner<'a> {
    palette: &'a Palette<'a>,
    seed: u64,
    cases: Vec<MazeCase>,
    names: BTreeSet<String>,
    /// What the cases on tiny boards hold, where different recipes often give the same.
    tiny: Vec<Vec<Instance>>,
    bytes_left: usize,
    cells_left: usize,
}

impl Planner<'_> {
    fn add(&mut self, entry: &MazeEntry) {
        let problem = self.palette.problem;
        let family = families::find(entry.family);
        if family.is_some_and(|family| !(family.applies)(self.palette)) {
            return;
        }
        let Some(mut recipe) = self.affordable(entry) else { return };
        recipe.turn = entry.turn;
        let rules = &problem.rules;
        for (amount, level) in [(rules.budget, entry.budget), (rules.question.cap, entry.cap)] {
            if let (Some(amount @ Amount::Parameter(index)), Some(level)) = (amount, level) {
                let (least, most) = self.palette.range(amount, recipe.extent());
                let value = match level {
                    AmountLevel::At(value) => value.min(most).max(least),
                    AmountLevel::Most => most,
                };
                recipe.parameters.insert(problem.parameters[index].name.clone(), value);
            }
        }
        let name = name(entry.label, &recipe);
        recipe.seed = Rng::new(self.seed, &name).seed();
        if !self.names.insert(name.clone()) || self.repeats_tiny_case(&recipe) {
            return;
        }
        let cost = bytes::estimate(problem, &recipe, entry.is_winding);
        self.bytes_left = self.bytes_left.saturating_sub(cost);
        self.cells_left = self.cells_left.saturating_sub(recipe.extent().cells() * recipe.count);
        self.cases.push(MazeCase { name, group: entry.group, recipe });
    }

    /// The entry's recipe, with fewer or smaller boards if the suite has no room for it as it is.
    fn affordable(&self, entry: &MazeEntry) -> Option<MazeRecipe> {
        let problem = self.palette.problem;
        let wanted = extents::within(problem, entry.size.on(problem, entry.turn), entry.most_cells);
        let share = self.bytes_left / (MOST_FILES - self.cases.len());
        let room = self.bytes_left.saturating_sub(RESERVED_BYTES).max(share);
        let mut extent = self.with_path(wanted);
        let mut count = entry.packed.min(extents::capacity(problem, extent));
        loop {
            let recipe = MazeRecipe { count, ..MazeRecipe::on(extent, entry.family, 0) };
            let cells = extent.cells() * count;
            // One board of the wanted size may overdraw the cells that are left.
            let is_quick = cells <= self.cells_left.max(LARGE_CELLS / 200)
                || (cells == wanted.cells() && self.cells_left > 0);
            if is_quick && bytes::estimate(problem, &recipe, entry.is_winding) <= room {
                return Some(recipe);
            }
            let smaller = extents::within(problem, extent, extent.cells() / 16);
            if count > 1 {
                count /= 2;
            } else if smaller.cells() < extent.cells() {
                extent = smaller;
            } else {
                return self.cases.is_empty().then_some(recipe);
            }
        }
    }

    /// The nearest board on which the guarantees can be met, where that is quick to learn.
    fn with_path(&self, wanted: Extent) -> Extent {
        let problem = self.palette.problem;
        if wanted.rows.min(wanted.cols) > 4 || wanted.cells() > 2_000 {
            return wanted;
        }
        let built = MazeRecipe::on(wanted, "open", 0).build(problem).unwrap_or_default();
        built.first().map_or(wanted, |instance| instance.extent)
    }

    fn repeats_tiny_case(&mut self, recipe: &MazeRecipe) -> bool {
        let is_drawn = families::DRAWN.iter().any(|family| family.name == recipe.family);
        if !is_drawn || recipe.extent().cells() * recipe.count > 16 {
            return false;
        }
        let instances = recipe.build(self.palette.problem).unwrap_or_default();
        let repeats = self.tiny.contains(&instances);
        self.tiny.push(instances);
        repeats
    }
}

/// As "late-toll-9x5-k2-v1".
fn name(label: &str, recipe: &MazeRecipe) -> String {
    let (rows, cols) = recipe.size;
    let mut name = match recipe.layers {
        1 if rows == cols => format!("{label}-{rows}"),
        1 => format!("{label}-{rows}x{cols}"),
        layers => format!("{label}-{layers}x{rows}x{cols}"),
    };
    for (parameter, value) in &recipe.parameters {
        let letters = parameter.chars().filter(char::is_ascii_alphabetic).take(8);
        name += &format!("-{}{value}", letters.collect::<String>().to_lowercase());
    }
    if recipe.turn > 0 {
        name += &format!("-v{}", recipe.turn);
    }
    name
}
