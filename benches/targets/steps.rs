//! Calibration of the slow models: their counted steps beside the time of the real C++ programs.

use std::fs::{self, File};

use anyhow::{Context, Result, anyhow};
use gridjudge_checker::{Problem, format, mistakes, solve};
use gridjudge_generators::Recipe;

use crate::measure::{Bench, CASES, ms, race, row, succeed};

/// Each mistake with a grid on which it takes a large part of a second.
const TABLE: [(&str, &str, usize); 9] = [
    ("recursive-relaxation", "uniform", 110),
    ("linear-scan", "sealed-goal", 130),
    ("sort-before-pop", "sealed-goal", 100),
    ("bellman-ford", "uniform", 80),
    ("sweep-until-stable", "snake", 130),
    ("fifo-relaxation", "graded-snake", 120),
    ("heap-by-coordinates", "graded-snake", 100),
    ("max-heap-relaxation", "uniform", 100),
    ("union-find-chains", "sealed-goal", 200),
];

pub fn run(bench: &Bench) -> Result<()> {
    let problem = Problem::parse(&fs::read(format!("{CASES}/boj22116/problem.toml"))?)?;
    for (id, family, side) in TABLE {
        let mut recipe = Recipe::new(&problem, family, 0);
        (recipe.size, recipe.turn) = ((side, side), 1);
        let grids = recipe.build(&problem)?;
        let mistake =
            mistakes::all().find(|mistake| mistake.id == id).context("no such mistake")?;
        let model = mistake.models(&problem).map_err(|reason| anyhow!(reason))?.remove(0);
        let counted =
            model.steps(&grids, &[solve(&grids[0], problem.objective)?.cost]) as f64 / 1e9;

        fs::write(bench.path("steps.in"), format::write(&problem.layout, &grids))?;
        succeed(
            bench
                .command("g++", "-O2 -o steps")
                .arg(format!("{CASES}/boj22116/submissions/tle/{id}.cpp")),
        )?;
        let mut program = || {
            succeed(
                bench.command(bench.path("steps"), "").stdin(File::open(bench.path("steps.in"))?),
            )
        };
        let [real] = race(3, [&mut program])?;
        let (work, ratio) = (
            format!("Model of `{id}`, {family}, N = {side}"),
            format!("{:.1} x its time", counted / real),
        );
        row(&work, &format!("{} counted", ms(counted)), &format!("C++ {}", ms(real)), &ratio, None);
    }
    Ok(())
}
