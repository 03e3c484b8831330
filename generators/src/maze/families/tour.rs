//! One way through solid walls that takes every move, those that spend too, and has no short cut.

use gridjudge_checker::maze::{Graph, Visit};

use super::{MazeCanvas, MazeFamily, Method};
use crate::maze::canvas::SEARCHED_CELLS;
use crate::maze::palette::{EndRole, corner};

pub(super) const FAMILY: MazeFamily = MazeFamily {
    name: "tour",
    attacks: "a move that is missing or mistyped, above all one that leads away from the goal",
    applies: |palette| palette.has_walls() && palette.rules.moves.len() > 4,
    method: Method::Drawn(draw),
};

#[derive(Default)]
struct Tour {
    cells: Vec<usize>,
    /// How many different moves it takes.
    variety: usize,
    spent: i64,
}

fn draw(canvas: &mut MazeCanvas) {
    let rules = canvas.rules_of_open_ground(canvas.palette.rules.moves.iter());
    let blank = canvas.blank();
    let Ok(graph) = Graph::new(&rules, &blank) else { return };
    let mut best = Tour::default();
    for _ in 0..(SEARCHED_CELLS / blank.cells.len()).clamp(1, 200) {
        if let Some(tour) = wander(canvas, &graph).filter(|tour| tour.variety > best.variety) {
            best = tour;
        }
        if best.variety == rules.moves.len() {
            break;
        }
    }
    best.cells.iter().for_each(|&cell| canvas.set(cell, canvas.palette.road));
    canvas.set_amount(canvas.palette.rules.budget, best.spent);
    canvas.follow(&best.cells);
}

/// Takes a move that is new wherever it can, and once none is left, heads for the goal.
fn wander(canvas: &mut MazeCanvas, graph: &Graph) -> Option<Tour> {
    let palette = canvas.palette;
    let view = canvas.view;
    let extent = canvas.extent();
    let moves = &graph.rules().moves;
    let is_free =
        |offset| palette.rules.moves.iter().any(|step| step.offset == offset && !step.spends);
    let spends: Vec<bool> = moves.iter().map(|step| !is_free(step.offset)).collect();
    let budget = palette.rules.budget.map_or(0, |budget| palette.range(budget, extent).1);
    let goal = corner(&palette.rules.goals, extent);
    let goal = goal
        .or((!palette.is_movable(EndRole::Goal) && !palette.goals_are_ground())
            .then(|| view.last()));
    let start = canvas.central_start();

    let mut is_allowed = vec![false; extent.cells()];
    view.cells().for_each(|cell| is_allowed[cell] = cell != start);
    let mut is_taken = vec![false; moves.len()];
    let mut tour = Tour { cells: vec![start], ..Tour::default() };
    let mut here = graph.start_on(start).ok()?;
    loop {
        let is_affordable = |index: &usize| !spends[*index] || tour.spent < budget;
        let affordable: Vec<usize> = (0..moves.len()).filter(is_affordable).collect();
        let is_done =
            affordable.iter().all(|&index| is_taken[index]) || tour.cells.len() > 6 * moves.len();
        if Some(here.state.cell as usize) == goal
            || (is_done && goal.is_none() && graph.may_end(here.state))
        {
            return Some(tour);
        }
        // The least is taken: the goal, a new move, a move that spends nothing, a move onwards.
        let rank = |&(index, next): &(usize, Visit)| {
            let progress: i32 = view.seen(moves[index].offset).iter().sum();
            let is_goal = Some(next.state.cell as usize) == goal;
            (!is_goal, is_taken[index], is_taken[index] && spends[index], is_done && progress <= 0)
        };
        let steps = canvas.rng.sample(affordable, usize::MAX).into_iter();
        let steps = steps.filter_map(|index| Some((index, graph.step(here, index).ok()?)));
        let Some((index, next)) =
            steps.filter(|(_, next)| is_allowed[next.state.cell as usize]).min_by_key(rank)
        else {
            return goal.is_none().then_some(tour);
        };
        let targets =
            moves.iter().filter_map(|step| extent.shift(here.state.cell as usize, step.offset));
        targets.for_each(|cell| is_allowed[cell] = false);
        tour.variety += usize::from(!std::mem::replace(&mut is_taken[index], true));
        tour.spent += i64::from(spends[index]);
        tour.cells.push(next.state.cell as usize);
        here = next;
    }
}
