//! Makes any drawing a legal instance, and changes as little of it as it can.

mod arrange;
mod connect;
mod hazard;

use gridjudge_checker::maze::{Extent, Instance, MazeProblem, Position};

use super::extents;
use super::palette::Palette;
use crate::rng::Rng;

pub(super) use arrange::{arrange, given_mut};
pub(super) use connect::connect;
pub(super) use hazard::margins;

/// Why no legal instance of a problem was found.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UnmetGuarantee {
    /// No size is legal. Holds the largest board within the bounds, and what is wrong with it.
    #[error("no board is legal: on the largest, {0}, {1}; widen the bounds or the counts")]
    Size(Extent, &'static str),
    /// The tiles and the ends could not be placed. Holds a board that was tried, and its fault.
    #[error(
        "no map was found that keeps every guarantee: on a board of {0}, {1}; drop a guarantee or widen a count"
    )]
    Map(Extent, String),
    /// They could be placed, but never with a path.
    #[error(
        "a path is guaranteed, but none was found on any board that was tried, even without walls; \
         check that the moves can lead from a start to a goal, or drop the guarantee"
    )]
    Path,
}

/// A legal instance that is much like `drawing`, and is `drawing` itself if that is legal.
/// The drawing needs one symbol for each of its cells, and nothing else.
pub(crate) fn fit(problem: &MazeProblem, drawing: Instance, rng: &mut Rng) -> Option<Instance> {
    let drawing = match extents::objection(problem, drawing.extent) {
        None if problem.check(&drawing).is_ok() => return Some(drawing),
        None => drawing,
        Some(_) => resized(&drawing, extents::nearby(problem, drawing.extent).next()?),
    };
    let palette = Palette::new(problem);
    let instance = arrange(&palette, drawing, &[], rng).ok()?;
    if problem.guarantees.has_path { connect(&palette, instance, rng) } else { Some(instance) }
}

/// Some legal instance, as small as can be found quickly. A problem that has none is of no use.
pub fn any_instance(problem: &MazeProblem) -> Result<Instance, UnmetGuarantee> {
    /// The search ends once it has tried boards with this many cells in all.
    const MOST_CELLS: usize = 400_000;

    let palette = Palette::new(problem);
    let rng = &mut Rng::new(0, "any instance");
    let largest = extents::bounded(problem, extents::cube(usize::MAX));
    let mut failure =
        UnmetGuarantee::Size(largest, extents::objection(problem, largest).unwrap_or(""));
    let mut tried = Vec::new();
    let sides = [1, 3, 6, 12, 25, 60, 150].into_iter();
    for extent in sides.flat_map(|side| extents::nearby(problem, extents::cube(side)).take(12)) {
        if tried.iter().copied().map(Extent::cells).sum::<usize>() > MOST_CELLS {
            break;
        } else if tried.contains(&extent) {
            continue;
        }
        tried.push(extent);
        let blank = Instance::new(extent, vec![palette.ground; extent.cells()]);
        match arrange(&palette, blank, &[], rng) {
            Ok(instance) if !problem.guarantees.has_path => return Ok(instance),
            Ok(instance) => match connect(&palette, instance, rng) {
                Some(instance) => return Ok(instance),
                None => failure = UnmetGuarantee::Path,
            },
            Err(_) if failure == UnmetGuarantee::Path => {}
            Err(breach) => failure = UnmetGuarantee::Map(extent, breach.cause),
        }
    }
    Err(failure)
}

/// Cuts the last layers, rows and columns off, or repeats them.
fn resized(drawing: &Instance, extent: Extent) -> Instance {
    let moved = |cell: usize, from: Extent, to: Extent| {
        let Position { layer, row, col, .. } = from.position(cell);
        to.cell(Position::new(layer.min(to.layers - 1), row.min(to.rows - 1), col.min(to.cols - 1)))
    };
    let cells = (0..extent.cells()).map(|cell| drawing.cells[moved(cell, extent, drawing.extent)]);
    let ends =
        |ends: &[usize]| ends.iter().map(|&end| moved(end, drawing.extent, extent)).collect();
    let mut instance = Instance::new(extent, cells.collect());
    instance.parameters = drawing.parameters.clone();
    instance.given_starts = ends(&drawing.given_starts);
    instance.given_goals = ends(&drawing.given_goals);
    instance
}
