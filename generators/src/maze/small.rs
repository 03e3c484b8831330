//! Small mazes to put to a program. A run of a program is dear and one of a model is not, so the
//! models choose the few mazes of each size that show the most mistakes.

use std::cell::OnceCell;

use gridjudge_checker::maze::format::SolvedMazes;
use gridjudge_checker::maze::mistakes::{self, MazeModel};
use gridjudge_checker::maze::{Extent, Instance, MazeProblem};

use super::fit::fit;
use super::mutate::mutated;
use super::{extents, mixed};
use crate::rng::Rng;

/// The longest sides of the sizes at which mazes are chosen.
const SIDES: [usize; 12] = [1, 2, 3, 4, 5, 6, 8, 12, 20, 40, 80, 160];
/// The mazes that are drawn at one size hold about so many cells in all, within [`MOST_DRAWS`].
const DRAWN_CELLS: usize = 12_000;
const MOST_DRAWS: usize = 80;
const MOST_CHOSEN: usize = 5;
/// A program may break its ties otherwise than a model, so each model is shown wrong so many times.
const SHOWINGS: u8 = 2;

/// The small mazes of one problem, made when they are first asked for.
pub struct SmallMazes<'a> {
    pub(super) problem: &'a MazeProblem,
    /// The first and the last model of each mistake.
    models: Vec<MazeModel>,
    /// The smallest first.
    sizes: Vec<MazesOfOneSize>,
}

struct MazesOfOneSize {
    cap: Extent,
    choice: OnceCell<Choice>,
}

struct Choice {
    /// The smallest first.
    instances: Vec<Instance>,
    /// For each model, how many more mazes should show it wrong after these and the smaller ones.
    wanted: Vec<u8>,
}

/// A maze that was drawn, and the models that it shows wrong.
struct TriedMaze {
    instance: Instance,
    shows: Vec<usize>,
}

impl<'a> SmallMazes<'a> {
    /// None is made yet.
    pub fn new(problem: &'a MazeProblem) -> Self {
        let mut models = Vec::new();
        for mistake in mistakes::all().filter(|mistake| !mistake.is_slow()) {
            let mut all = mistake.models(problem).unwrap_or_default().into_iter();
            models.extend(all.next());
            models.extend(all.next_back());
        }
        let mut caps = SIDES.map(|side| cap(problem, side)).to_vec();
        caps.dedup();
        let sizes =
            caps.into_iter().map(|cap| MazesOfOneSize { cap, choice: OnceCell::new() }).collect();
        Self { problem, models, sizes }
    }

    /// A legal instance that is much like this one.
    pub(super) fn fit(&self, instance: Instance) -> Option<Instance> {
        fit(self.problem, instance, &mut Rng::new(0, "fit"))
    }

    /// Any maze with no side longer than `side`, unless none is that small.
    pub(super) fn random(&self, side: usize, rng: &mut Rng) -> Option<Instance> {
        self.up_to(cap(self.problem, side), rng)
    }

    /// The instance after so many small changes.
    pub(super) fn near(
        &self,
        instance: &Instance,
        changes: usize,
        rng: &mut Rng,
    ) -> Option<Instance> {
        (0..changes).try_fold(instance.clone(), |near, _| mutated(self.problem, &near, rng))
    }

    /// The chosen mazes of each size that may have fewer than so many cells.
    pub(super) fn chosen_below(&self, cells: usize) -> impl Iterator<Item = &[Instance]> {
        let is_below = move |&index: &usize| match index {
            0 => self.sizes[0].cap.cells() < cells,
            _ => self.sizes[index - 1].cap.cells() + 1 < cells,
        };
        (0..self.sizes.len()).take_while(is_below).map(|index| &self.choice(index).instances[..])
    }

    /// A dozen of the chosen mazes, which are small but not tiny.
    pub(super) fn dozen_chosen(&self) -> impl Iterator<Item = Instance> {
        let small: Vec<&[Instance]> = self.chosen_below(64).collect();
        small.into_iter().flatten().rev().take(12).cloned()
    }

    /// Mazes with somewhat fewer than so many cells, if that is few.
    pub(super) fn just_below(&self, cells: usize) -> impl Iterator<Item = Instance> {
        let problem = self.problem;
        let most = cap(problem, cells.isqrt() + 2);
        let mut rng = Rng::new(0, "just below");
        (0..if cells <= 400 { 400 } else { 0 }).filter_map(move |_| {
            let extent = mixed::extent(problem, most, &mut rng);
            let fits = (cells / 2..cells).contains(&extent.cells());
            fits.then(|| mixed::instance(problem, extent, &mut rng))?
        })
    }

    fn up_to(&self, cap: Extent, rng: &mut Rng) -> Option<Instance> {
        let extent = if rng.chance(30) { cap } else { mixed::extent(self.problem, cap, rng) };
        mixed::instance(self.problem, extent, rng)
    }

    fn choice(&self, index: usize) -> &Choice {
        self.sizes[index].choice.get_or_init(|| {
            let wanted = match index {
                0 => vec![SHOWINGS; self.models.len()],
                _ => self.choice(index - 1).wanted.clone(),
            };
            choose(self.draw(self.sizes[index].cap, &wanted), wanted)
        })
    }

    fn draw(&self, cap: Extent, wanted: &[u8]) -> Vec<TriedMaze> {
        let mut rng = Rng::new(0, &format!("small mazes of {cap}"));
        let draws = (DRAWN_CELLS / cap.cells()).min(MOST_DRAWS);
        let mut drawn: Vec<TriedMaze> = Vec::new();
        for _ in 0..draws.max(2) {
            let Some(instance) = self.up_to(cap, &mut rng) else { continue };
            if drawn.iter().all(|earlier| earlier.instance != instance) {
                let shows = if draws > 2 { self.shown_by(&instance, wanted) } else { Vec::new() };
                drawn.push(TriedMaze { instance, shows });
            }
        }
        drawn
    }

    /// An instance whose proof fails counts as showing all, so that it is chosen and the error is seen.
    fn shown_by(&self, instance: &Instance, wanted: &[u8]) -> Vec<usize> {
        let solved = SolvedMazes::new(self.problem, vec![instance.clone()]).ok();
        let fails = |model: &MazeModel| {
            solved.as_ref().is_none_or(|solved| model.fails(&solved.instances, &solved.answers))
        };
        (0..wanted.len()).filter(|&index| wanted[index] > 0 && fails(&self.models[index])).collect()
    }
}

/// The largest board with no longer side than this, and in layers no more cells than two would have.
pub(super) fn cap(problem: &MazeProblem, side: usize) -> Extent {
    extents::within(problem, extents::cube(side), 2 * side * side)
}

/// Takes the maze that shows the most models while any shows one. Where that gives fewer than two,
/// it takes others too, since a program may have a mistake that no model has.
fn choose(mut drawn: Vec<TriedMaze>, mut wanted: Vec<u8>) -> Choice {
    let mut instances = Vec::new();
    while instances.len() < MOST_CHOSEN {
        let gain = |one: &TriedMaze| one.shows.iter().filter(|&&model| wanted[model] > 0).count();
        let merit = |&index: &usize| {
            let cells = drawn[index].instance.cells.len() as isize;
            // Of those that show as many, the smallest. Of those that show none, the largest.
            match gain(&drawn[index]) {
                0 => (0, cells),
                gain => (gain, -cells),
            }
        };
        let Some(best) = (0..drawn.len()).max_by_key(merit) else { break };
        if gain(&drawn[best]) == 0 && instances.len() >= 2 {
            break;
        }
        let TriedMaze { instance, shows } = drawn.swap_remove(best);
        shows.into_iter().for_each(|model| wanted[model] = wanted[model].saturating_sub(1));
        instances.push(instance);
    }
    instances.sort_by_key(|instance| instance.cells.len());
    Choice { instances, wanted }
}
