//! The most winding of a few random routes, painted level or, where steps cost, as a slope.

use gridjudge_checker::{Grid, Objective};

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "tangle",
    attacks: "bounded sweeps and short paths, on a grid too small for a snake",
    slows_queues: false,
    draw,
};

/// How many routes are compared.
pub(crate) fn routes(cells: usize) -> usize {
    (2_000 / cells).clamp(8, 32)
}

fn draw(canvas: &mut Canvas) -> Grid {
    let sloping = canvas.objective.is_difference() && canvas.rng.chance(70);
    let ground = canvas.ground();
    let mut grid = canvas.fill(|_, _, _| ground.wall);
    let weight = canvas.rng.pick(&[0, 2, 10, 10]);
    let routes = (0..routes(grid.cells().len())).map(|_| walk(canvas, &grid, sloping));
    let route = routes.max_by_key(|route| winding(route, weight)).unwrap_or_default();
    let values = if sloping { slope(canvas, route.len()) } else { vec![ground.route; route.len()] };
    for (cell, value) in route.into_iter().zip(values) {
        grid.cells_mut()[cell] = value;
    }
    grid
}

/// The length of a route, and `weight` more for each change between going on and going back.
fn winding(route: &[usize], weight: usize) -> usize {
    let reversals = route.windows(3).filter(|cells| (cells[0] < cells[1]) != (cells[1] < cells[2]));
    route.len() + weight * reversals.count()
}

/// A random depth-first walk to the goal. Unless it `may_touch` itself, it never passes next to a
/// cell that it has left behind. Empty if it shuts itself out.
fn walk(canvas: &mut Canvas, grid: &Grid, may_touch: bool) -> Vec<usize> {
    let mut seen = vec![false; grid.cells().len()];
    let mut on_route = seen.clone();
    let mut route = vec![0];
    let mut open = Vec::new();
    let hugging = canvas.rng.pick(&[0, 60, 90]);
    while let Some(&at) = route.last().filter(|&&at| at != grid.goal()) {
        seen[at] = true;
        on_route[at] = true;
        let touches = |cell| grid.neighbours(cell).any(|other| other != at && on_route[other]);
        open.clear();
        open.extend(grid.neighbours(at).filter(|&to| !seen[to] && (may_touch || !touches(to))));
        // Hugging what is already walked leaves few gaps.
        if canvas.rng.chance(hugging) {
            let room = |cell| grid.neighbours(cell).filter(|&other| !seen[other]).count();
            let least = open.iter().map(|&cell| room(cell)).filter(|&room| room > 0).min();
            open.retain(|&cell| {
                least.is_none_or(|least| room(cell) == least) || cell == grid.goal()
            });
        }
        let may_go_on = may_touch && open.len() > 1;
        open.retain(|&cell| !(may_go_on && cell == grid.goal()));
        if open.contains(&grid.goal()) {
            route.push(grid.goal());
        } else if open.is_empty() {
            on_route[at] = false;
            route.pop();
        } else {
            route.push(canvas.rng.pick(&open));
        }
    }
    route
}

/// Values in equal steps, so that no step across the route is as gentle as those along it. Between
/// fixed corners they go towards the walls' value and come back, unless a drop is free.
fn slope(canvas: &Canvas, length: usize) -> Vec<u32> {
    let ground = canvas.ground();
    let (from, to) = (i64::from(ground.route), i64::from(ground.wall));
    let climbs = canvas.objective == Objective::MaxClimb;
    let comes_back = canvas.bounds.corners.is_some() && !climbs;
    let steps = if comes_back { length / 2 } else { length } as i64;
    let step = ((to - from).abs() / (steps + 2)).max(1) * (to - from).signum();
    let value = |place: usize| {
        let to_go = length - 1 - place;
        let distance = match (comes_back, climbs && to < from) {
            (true, _) => place.min(to_go),
            (false, true) => to_go,
            (false, false) => place,
        };
        (from + step * distance as i64).clamp(canvas.low.into(), canvas.high.into()) as u32
    };
    (0..length).map(value).collect()
}
