//! The solver against Dijkstra on `BinaryHeap`.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::black_box;

use anyhow::{Result, ensure};
use gridjudge_checker::{Grid, Objective, Problem, dijkstra, solve};
use gridjudge_generators::Recipe;

use crate::measure::{Bench, CASES, ms, race, row};

/// As one would write it with care: 32-bit labels, stale entries skipped, and an early exit.
fn on_binary_heap(grid: &Grid, start: u32, extend: impl Fn(u32, u32, u32) -> u32) -> u32 {
    let (rows, cols, values) = (grid.rows(), grid.cols(), grid.cells());
    let mut best = vec![u32::MAX; values.len()];
    best[0] = start;
    let mut heap = BinaryHeap::from([Reverse((start, 0_u32, 0_u32))]);
    while let Some(Reverse((label, row, col))) = heap.pop() {
        let from = row as usize * cols + col as usize;
        if from == grid.goal() {
            break;
        } else if label > best[from] {
            continue;
        }
        for (r, c) in
            [(row, col + 1), (row + 1, col), (row, col.wrapping_sub(1)), (row.wrapping_sub(1), col)]
        {
            if (r as usize) < rows && (c as usize) < cols {
                let to = r as usize * cols + c as usize;
                let reached = extend(label, values[from], values[to]);
                if reached < best[to] {
                    best[to] = reached;
                    heap.push(Reverse((reached, r, c)));
                }
            }
        }
    }
    best[grid.goal()]
}

fn baseline(grid: &Grid, objective: Objective) -> u64 {
    match objective {
        Objective::Sum => on_binary_heap(grid, grid.cells()[0], |label, _, to| label + to).into(),
        _ => on_binary_heap(grid, 0, |label, from, to| label.max(from.abs_diff(to))).into(),
    }
}

pub fn run(_: &Bench) -> Result<()> {
    // Many grids, so that neither one grid's luck nor a branch predictor's memory decides.
    let problems: [(_, _, _, _, &[&str]); 2] = [
        ("boj4485", "sum", 100, 5.0, &["uniform", "snake", "maze"]),
        ("boj22116", "max-step", 8, 4.0, &["uniform", "snake", "maze", "full-snake"]),
    ];
    for (id, name, count, target, families) in problems {
        let problem = Problem::parse(&std::fs::read(format!("{CASES}/{id}/problem.toml"))?)?;
        let objective = problem.objective;
        for &family in families {
            let mut grids = Vec::new();
            for seed in 0..count {
                let mut recipe = Recipe::new(&problem, family, seed);
                recipe.turn = seed as usize % 2;
                grids.extend(recipe.build(&problem)?);
            }
            ensure!(solve(&grids[0], objective)?.cost == baseline(&grids[0], objective));
            let on_all = |work: &dyn Fn(&Grid)| {
                grids.iter().for_each(work);
                Ok(())
            };
            let [heap, bare, proved] = race(
                7,
                [
                    &mut || {
                        on_all(&|grid| {
                            black_box(baseline(grid, objective));
                        })
                    },
                    &mut || on_all(&|grid| drop(black_box(dijkstra(grid, objective)))),
                    &mut || on_all(&|grid| drop(black_box(solve(grid, objective)))),
                ],
            )?
            .map(|time| time / count as f64);
            row(
                &format!("Solver, {name}, N = {}, {family}", grids[0].rows()),
                &format!("{} (proved: {})", ms(bare), ms(proved)),
                &format!("`BinaryHeap` {}", ms(heap)),
                &format!("{:.1} x faster (proved: {:.1} x)", heap / bare, heap / proved),
                (family == "uniform").then_some((&format!("{target} x"), heap / bare >= target)),
            );
        }
    }
    Ok(())
}
