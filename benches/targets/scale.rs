//! Ten times the work, in each direction that work can grow.

use std::fs;

use anyhow::Result;

use crate::measure::{Bench, CASES, ms, row, time_and_memory};

fn compare(bench: &Bench, work: &str, usual: &str, tenfold: &str) -> Result<()> {
    let (time, memory) = time_and_memory(&mut bench.gridjudge(usual))?;
    let (long, large) = time_and_memory(&mut bench.gridjudge(tenfold))?;
    let (measured, baseline) =
        (format!("{}, {large:.0} MiB", ms(long)), format!("{}, {memory:.0} MiB", ms(time)));
    row(work, &measured, &baseline, &format!("{:.1} x its time", long / time), None);
    Ok(())
}

pub fn run(bench: &Bench) -> Result<()> {
    let problem = fs::read_to_string(format!("{CASES}/boj22116/problem.toml"))?;
    fs::write(bench.path("large.toml"), problem.replace("[1, 1000]", "[1, 5000]"))?;
    let generate =
        |side: usize| format!("gen large.toml --family sealed-goal --size {side} --out large");
    compare(bench, "10 x the cells: `gen` at N = 3162 and 1000", &generate(1000), &generate(3162))?;

    bench.build_solution("boj4485")?;
    let grade = |folder: String| format!("grade boj4485 ./boj4485 --cases {folder}");
    compare(
        bench,
        "10 x the cases: 5000 and 500",
        &grade(bench.tiny_cases(500)?),
        &grade(bench.tiny_cases(5000)?),
    )?;

    let class = |size: usize| -> Result<String> {
        fs::create_dir(bench.path(&format!("class{size}")))?;
        for student in 0..size {
            fs::hard_link(bench.path("boj4485"), bench.path(&format!("class{size}/{student}")))?;
        }
        Ok(format!("grade boj4485 class{size}"))
    };
    compare(bench, "10 x the submissions: 200 and 20", &class(20)?, &class(200)?)?;

    let stress = |grids: usize| format!("stress boj4485 ./boj4485 --seed 1 --iterations {grids}");
    compare(
        bench,
        "10 x the stress: 1,000,000 grids and 100,000",
        &stress(100_000),
        &stress(1_000_000),
    )
}
