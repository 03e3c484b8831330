//! Chosen so that neither the first start or goal nor the last is enough, and so that their order and
//! that of their coordinates matter.

use gridjudge_checker::maze::{Place, Position};

use super::{MazeFamily, Method};
use crate::maze::fit::given_mut;
use crate::maze::palette::{EndRole, Palette};
use crate::maze::probe::Probe;

pub(super) const FAMILY: MazeFamily = MazeFamily {
    name: "each-end",
    attacks: "a start or a goal that is overlooked; ends or coordinates that are swapped",
    applies: |_| true,
    method: Method::Chosen { probes, per_case: 4 },
};

fn probes(palette: &Palette) -> Vec<Probe> {
    let mut probes = Vec::new();
    for role in [EndRole::Start, EndRole::Goal] {
        let is_set = !palette.is_single(role);
        let is_listed = role == EndRole::Goal && palette.rules.question.kind.asks_of_each_goal();
        if (is_set || palette.may_have_several(role)) && !is_listed {
            probes.push(only(role, |cells, _| cells.first()));
            probes.push(only(role, |cells, _| cells.last()));
            if palette.is_single(role) && !palette.goals_are_ground() {
                probes.push(only(role, |cells, distance| {
                    cells.iter().min_by_key(|&&cell| distance(cell))
                }));
            }
        }
    }
    if [EndRole::Start, EndRole::Goal].into_iter().any(|role| *palette.place(role) == Place::Given)
    {
        probes.push(Probe::new(|_, instance| {
            let extent = instance.extent;
            for end in instance.given_starts.iter_mut().chain(&mut instance.given_goals) {
                let Position { layer, row, col, .. } = extent.position(*end);
                *end = extent.cell(Position::new(layer, col % extent.rows, row % extent.cols));
            }
        }));
    }
    probes
}

/// Picks one of some cells, given how far each lies from the other end if nothing were in the way.
type Choice = for<'a> fn(&'a [usize], &dyn Fn(usize) -> usize) -> Option<&'a usize>;

/// Of all the starts or all the goals, only one counts.
fn only(role: EndRole, choose: Choice) -> Probe {
    Probe::new(move |rules, instance| {
        let starts = instance.starts(rules);
        let goals = instance.goals(rules);
        let is_open = |cell: &usize| !rules.legend.is_closed(instance.cells[*cell]);
        let all = if role == EndRole::Start { &starts } else { &goals };
        let open: Vec<usize> = all.iter().copied().filter(is_open).collect();
        let others = if role == EndRole::Start { &goals } else { &starts };
        let other = instance.extent.position(others.first().copied().unwrap_or(0));
        let distance = |cell| {
            let Position { layer, row, col, .. } = instance.extent.position(cell);
            layer.abs_diff(other.layer) + row.abs_diff(other.row) + col.abs_diff(other.col)
        };
        let chosen = Vec::from_iter(choose(&open, &distance).copied());
        rules.starts = Place::Given;
        rules.goals = Place::Given;
        instance.given_starts = starts;
        instance.given_goals = goals;
        *given_mut(instance, role) = chosen;
    })
}
