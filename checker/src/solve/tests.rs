//! The solver against brute force and against a Dijkstra that we did not write.

use proptest::prelude::*;

use super::*;
use crate::Objective::*;
use crate::testing::{OBJECTIVES, grid, seeded};

/// A path's cost from the definitions, without `Objective::extend`.
fn cost_of(objective: Objective, values: &[i64]) -> u64 {
    let steps = values.windows(2).map(|pair| pair[1] - pair[0]);
    let cost = match objective {
        Sum => values.iter().sum(),
        SumWithoutStart => values[1..].iter().sum(),
        MaxStep => steps.map(i64::abs).fold(0, i64::max),
        MaxClimb => steps.fold(0, i64::max),
        MaxCell => *values.iter().max().unwrap(),
    };
    cost as u64
}

fn simple_paths(grid: &Grid, path: &mut Vec<usize>, all: &mut Vec<Vec<usize>>) {
    let last = *path.last().unwrap();
    if last == grid.goal() {
        return all.push(path.clone());
    }
    for next in grid.neighbours(last) {
        if !path.contains(&next) {
            path.push(next);
            simple_paths(grid, path, all);
            path.pop();
        }
    }
}

#[test]
fn agrees_with_brute_force_on_all_tiny_grids() {
    let small = [(1, 1), (1, 4), (4, 1), (2, 2), (2, 3), (3, 2), (3, 3)].map(|shape| (shape, 3));
    for ((rows, cols), levels) in small.into_iter().chain([((3, 5), 2), ((5, 3), 2)]) {
        let mut paths = Vec::new();
        simple_paths(&Grid::from_fn(rows, cols, |_, _| 0), &mut vec![0], &mut paths);
        for code in 0..usize::pow(levels, (rows * cols) as u32) {
            let digit = |r: usize, c: usize| code / levels.pow((r * cols + c) as u32) % levels;
            let grid = Grid::from_fn(rows, cols, |r, c| [0, 1, 3][digit(r, c)]);
            let walks: Vec<Vec<i64>> = paths
                .iter()
                .map(|path| path.iter().map(|&cell| grid.cells()[cell].into()).collect())
                .collect();
            for objective in OBJECTIVES {
                let best = walks.iter().map(|walk| (cost_of(objective, walk), walk.len())).min();
                let shown = solve_for_display(&grid, objective).unwrap();
                assert_eq!(Some((shown.cost, shown.path.len())), best, "{objective:?} {grid:?}");
                assert_eq!(solve(&grid, objective).unwrap().cost, shown.cost);
            }
        }
    }
}

/// For the sums, the oracle's own Dijkstra. For the rest, the least bound that lets its search through.
fn oracle(grid: &Grid, objective: Objective) -> u64 {
    let value = |cell: usize| i64::from(grid.cells()[cell]);
    let start = cost_of(objective, &[value(0)]);
    if objective.is_sum() {
        let steps = |&from: &usize| grid.neighbours(from).map(|to| (to, value(to) as u64));
        return start + pathfinding::prelude::dijkstra(&0, steps, |&c| c == grid.goal()).unwrap().1;
    }
    let passable = |bound: u64| {
        let steps = |&from: &usize| {
            let within = move |&to: &usize| cost_of(objective, &[value(from), value(to)]) <= bound;
            grid.neighbours(from).filter(within)
        };
        pathfinding::prelude::bfs(&0, steps, |&cell| cell == grid.goal()).is_some()
    };
    let mut low = start;
    let mut high = u64::from(u32::MAX);
    while low < high {
        let middle = (low + high) / 2;
        if passable(middle) { high = middle } else { low = middle + 1 }
    }
    low
}

fn any_grid() -> impl Strategy<Value = Grid> {
    let highest = prop::sample::select(vec![1, 9, 15, 16, 17, 300, 1_000_000_000, u32::MAX]);
    (1..24_usize, 1..24_usize, highest).prop_flat_map(|(rows, cols, highest)| {
        let value = prop_oneof![4 => 0..=highest, 1 => Just(highest), 1 => Just(0)];
        prop::collection::vec(value, rows * cols).prop_map(move |v| Grid::new(rows, cols, v))
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn agrees_with_the_pathfinding_crate(grid in any_grid()) {
        for objective in OBJECTIVES {
            prop_assert_eq!(solve(&grid, objective).unwrap().cost, oracle(&grid, objective));
        }
    }
}

#[test]
fn labels_at_the_edge_of_32_bits_are_exact() {
    let top = u64::from(u32::MAX);
    assert_eq!(solve(&grid("0 4294967295"), MaxStep).unwrap().cost, top);
    assert_eq!(solve(&grid("4294967295"), MaxCell).unwrap().cost, top);
    for value in [u32::MAX / 20, u32::MAX / 19, u32::MAX / 19 + 1, u32::MAX] {
        let solution = solve(&Grid::from_fn(10, 10, |_, _| value), Sum).unwrap();
        assert_eq!(solution.cost, 19 * u64::from(value));
    }
    let strip = Grid::from_fn(1, 50, |_, _| u32::MAX / 40);
    assert_eq!(solve(&strip, Sum).unwrap().cost, 50 * u64::from(u32::MAX / 40));
}

#[test]
fn the_path_for_display_takes_any_step_within_the_answer() {
    // The gentlest way to the 2 is round by the ones, but the direct step costs nothing more.
    assert_eq!(solve_for_display(&grid("0 2 20/1 1 38"), MaxStep).unwrap().path, [0, 1, 2, 5]);
}

#[test]
fn levels_wider_than_a_chunk_lose_no_improvement() {
    let scattered = |row: usize, col: usize| ((row * 300 + col).pow(2) % 1009 % 4) as u32;
    let grid = Grid::from_fn(300, 300, scattered);
    assert_eq!(solve(&grid, Sum).unwrap().cost, oracle(&grid, Sum));
}
