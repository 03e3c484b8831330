//! The right search for the wrong cost.

use super::searches;
use crate::Objective::{MaxCell, MaxClimb, MaxStep, Sum, SumWithoutStart};
use crate::mistakes::facts::require;
use crate::mistakes::programs::search::{Marking, PathSearch, StopRule};
use crate::mistakes::programs::step;
use crate::mistakes::{Mistake, Model};
use crate::{Grid, Objective};

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake {
        id: "start-dropped",
        summary: "The first cell is not counted.",
        hint: "Start the search with the first cell's value, not with 0.",
        models: |facts| {
            require(matches!(facts.objective, Sum | MaxCell), "the first cell is free here")?;
            facts.corners_count()?;
            searches([PathSearch { start: |_, _| 0, ..PathSearch::new(facts.objective) }])
        },
    },
    Mistake {
        id: "start-twice",
        summary: "The first cell is counted once too often.",
        hint: "Check what the search starts with, and what is added to the result at the end.",
        models: |facts| {
            facts.sums()?;
            facts.corners_count()?;
            let start = |objective: Objective, v: u32| objective.start(v) + u64::from(v);
            searches([PathSearch { start, ..PathSearch::new(facts.objective) }])
        },
    },
    Mistake {
        id: "goal-dropped",
        summary: "The last cell is not counted.",
        hint: "Pay for the cell that a step enters, not for the one that it leaves.",
        models: |facts| {
            require(!facts.objective.is_difference(), "cost lies on steps here, not on cells")?;
            facts.corners_count()?;
            let search = PathSearch::new(facts.objective);
            Ok(vec![Model::counting_steps(move |grid, counter| {
                let mut grid = grid.clone();
                let goal = grid.goal();
                grid.cells_mut()[goal] = 0;
                search.run(&grid, counter)
            })])
        },
    },
    Mistake {
        id: "start-height-as-label",
        summary: "The search starts with the first cell's value as its cost.",
        hint: "No step has been taken at the start, so its cost is 0.",
        models: |facts| {
            facts.differences()?;
            facts.corners_count()?;
            searches([PathSearch {
                start: |_, value| value.into(),
                ..PathSearch::new(facts.objective)
            }])
        },
    },
    Mistake {
        id: "no-absolute-value",
        summary: "Only steps in one direction count: the difference is taken without its absolute value.",
        hint: "A drop is as steep as a rise. Use abs(a - b).",
        models: |facts| {
            require(facts.objective == MaxStep, "this cost takes no absolute value")?;
            facts.differences()?;
            let extend = |_, label, from, to| MaxClimb.extend(label, to, from);
            searches([PathSearch::new(MaxClimb), PathSearch { extend, ..PathSearch::new(MaxStep) }])
        },
    },
    Mistake {
        id: "descents-counted",
        summary: "Going down is charged for, although only going up costs anything.",
        hint: "A step costs max(0, next - here).",
        models: |facts| {
            require(facts.objective == MaxClimb, "no direction is free here")?;
            facts.differences()?;
            let extend = |_, label, from, to| MaxClimb.extend(label, to, from);
            searches([PathSearch::new(MaxStep), PathSearch { extend, ..PathSearch::new(MaxClimb) }])
        },
    },
    Mistake {
        id: "steps-added",
        summary: "The steps' costs are added up, where only the worst one counts.",
        hint: "Extend a path with max(cost, step), not cost + step.",
        models: |facts| {
            facts.worst_step()?;
            facts.some_step()?;
            let extend = |rule: Objective, label, from, to| label + rule.extend(0, from, to);
            searches([PathSearch { extend, ..PathSearch::new(facts.objective) }])
        },
    },
    Mistake {
        id: "max-for-sum",
        summary: "Only the dearest cell of the path is counted, where all of them add up.",
        hint: "Extend a path with cost + cell, not max(cost, cell).",
        models: |facts| {
            facts.sums()?;
            facts.some_step()?;
            let start = match facts.objective {
                SumWithoutStart => |_, _| 0,
                _ => Objective::start,
            };
            searches([PathSearch { start, ..PathSearch::new(MaxCell) }])
        },
    },
    Mistake {
        id: "last-step-only",
        summary: "A cell's cost is that of the step into it: the path before is forgotten.",
        hint: "Combine the step with the cost so far: max(cost, step).",
        models: |facts| {
            facts.worst_step()?;
            facts.some_step()?;
            let extend = |rule: Objective, _, from, to| rule.extend(0, from, to);
            let base = PathSearch { extend, ..PathSearch::new(facts.objective) };
            let once = PathSearch { marking: Marking::OnPop, ..base.clone() };
            let stop = StopRule::QueueEmpty;
            let to_the_end = PathSearch { stop, ..base.clone() };
            searches([base.tie_breaks(), once.tie_breaks(), vec![to_the_end]].concat())
        },
    },
    Mistake {
        id: "heights-for-steps",
        summary: "The highest cell is minimised, where the difference between neighbours counts.",
        hint: "A step costs the difference between its two cells, however high they lie.",
        models: |facts| {
            facts.differences()?;
            searches([PathSearch::new(MaxCell)])
        },
    },
    Mistake {
        id: "zero-is-a-wall",
        summary: "A cell of value 0 is treated as if it were not there.",
        hint: "0 is an ordinary value. Test the coordinates, not the cell, for the grid's edge.",
        models: |facts| {
            require(facts.low == 0, "no cell is 0")?;
            facts.some_step()?;
            let step =
                |grid: &Grid, cell, way| step(grid, cell, way).filter(|&to| grid.cells()[to] != 0);
            searches([PathSearch { step, ..PathSearch::new(facts.objective) }])
        },
    },
];
