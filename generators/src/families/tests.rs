//! Each family is legal at every size, and the routed ones really force their route.

use gridjudge_checker::{format, solve, solve_for_display};
use sha2::{Digest, Sha256};

use super::*;
use crate::testing::{every_kind_of_problem, problem};

fn draw(name: &str, problem: &Problem, side: usize, turn: usize) -> Grid {
    let values = (*problem.bounds.values.start(), *problem.bounds.values.end());
    find(name).unwrap().grid(
        problem,
        Shape { rows: side, cols: side },
        values,
        turn,
        &mut Rng::new(1, name),
    )
}

#[test]
fn every_family_is_legal_in_every_shape() {
    for problem in every_kind_of_problem() {
        let (low, high) = (*problem.bounds.values.start(), *problem.bounds.values.end());
        let shapes = (1..9).flat_map(|rows| (1..9).map(move |cols| Shape { rows, cols }));
        for (turn, shape) in shapes.filter(|s| problem.bounds.allows(s.rows, s.cols)).enumerate() {
            for family in every() {
                for values in [(low, high), (low, low), (high, high)] {
                    let grid = family.grid(&problem, shape, values, turn, &mut Rng::new(0, ""));
                    assert_eq!((grid.rows(), grid.cols()), shape.into(), "{}", family.name);
                    let errors =
                        format::validate(&problem, &format::write(&problem.layout, &[grid]));
                    assert_eq!(errors, [], "{}", family.name);
                }
            }
        }
    }
}

/// Checks that spoiling any inner cell of the best path raises the answer, and returns its length.
fn forced_length(problem: &Problem, grid: &Grid) -> usize {
    let best = solve_for_display(grid, problem.objective).unwrap();
    for &cell in &best.path[1..best.path.len() - 1] {
        let mut spoiled = grid.clone();
        spoiled.cells_mut()[cell as usize] = u32::MAX;
        assert!(solve(&spoiled, problem.objective).unwrap().cost > best.cost, "{grid:?} at {cell}");
    }
    best.path.len()
}

#[test]
fn spoiling_a_cell_on_a_route_raises_the_answer() {
    let problems = [
        problem("sum", "size = [1, 99]\nvalues = [0, 9]"),
        problem("sum", "size = [1, 99]\nvalues = [1, 9999]"),
        problem("max-step", "size = [1, 99]\nvalues = [1, 1000000000]"),
        problem("max-climb", "size = [1, 99]\nvalues = [0, 1000]"),
        problem("max-cell", "size = [1, 99]\nvalues = [0, 1000]"),
    ];
    for problem in &problems {
        for (side, turn) in (5..=18).flat_map(|side| (0..4).map(move |turn| (side, turn))) {
            let length = |name| forced_length(problem, &draw(name, problem, side, turn));
            let direct = 2 * side - 1;
            assert_eq!(length("snake"), direct + 2 * ((side - 1) / 4) * (side - 1));
            assert_eq!([length("border"), length("zigzag")], [direct; 2]);
            assert_eq!(length("hook"), direct + 2);
            assert!(length("spiral") > side * side / 3);
            assert!(length("maze") >= direct);
        }
    }
}

#[test]
fn the_diagonal_snake_is_longer_than_the_straight_one_and_keeps_turning() {
    let problem = problem("sum", "size = [1, 99]\nvalues = [0, 9]");
    let path = solve_for_display(&draw("diagonal-snake", &problem, 60, 0), problem.objective)
        .unwrap()
        .path;
    let turns = path.windows(3).filter(|cells| cells[0] + cells[2] != 2 * cells[1]).count();
    assert!(
        path.len() > 60 * 60 * 6 / 10 && turns > path.len() * 9 / 10,
        "{turns} in {}",
        path.len()
    );
}

#[test]
fn the_full_snake_visits_every_cell_or_all_but_one() {
    let problem = problem("max-step", "size = [1, 99]\nvalues = [1, 1000000000]");
    for (side, turn) in (3..=12).flat_map(|side| (0..4).map(move |turn| (side, turn))) {
        let length = forced_length(&problem, &draw("full-snake", &problem, side, turn));
        assert_eq!(length, side * side - usize::from(side % 2 == 0), "side {side}");
    }
}

#[test]
fn sentinels_give_a_sum_a_popular_answer() {
    let problem = problem("sum", "size = [1, 99]\nvalues = [0, 9]");
    let cost = solve(&draw("sentinels", &problem, 8, 0), problem.objective).unwrap().cost;
    assert!((98..=101).contains(&cost), "{cost}");
}

#[test]
fn a_detour_is_forced_whatever_the_corners() {
    for objective in ["sum", "sum-without-start", "max-step", "max-climb", "max-cell"] {
        for corner in 0..=3 {
            let problem =
                problem(objective, &format!("size = [1, 9]\nvalues = [0, 3]\ncorners = {corner}"));
            let grid = draw("detour", &problem, 5, 0);
            let length = solve_for_display(&grid, problem.objective).unwrap().path.len();
            let every_path_ties = objective == "max-cell" && corner == 3;
            assert_eq!(length, if every_path_ties { 9 } else { 11 }, "{objective}, {corner}");
        }
    }
}

#[test]
fn the_families_for_narrow_bounds_keep_their_bytes() {
    let mut hash = Sha256::new();
    let grids = [
        "values = [0, 999]",
        "values = [3, 40]\ncorners = 30",
        "values = [0, 143]\npermutation = true",
    ];
    for objective in ["sum", "max-step", "max-climb", "max-cell"] {
        for grid in grids {
            let problem = problem(objective, &format!("size = [1, 12]\n{grid}"));
            for family in &FOR_NARROW_BOUNDS[..11] {
                let grids = [0, 1].map(|turn| draw(family.name, &problem, 12 - 5 * turn, turn));
                hash.update(format::write(&problem.layout, &grids));
            }
        }
    }
    let hash: String = hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(hash, "71f9525fae4ef38aab1c1cc2d22bc237c97df0d7ee1aa02bdf82127dfd60b00a");
}
