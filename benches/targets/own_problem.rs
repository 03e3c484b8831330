//! `stress` with someone's own generator and reference, against the loop that they would write.

use std::fs::{self, File};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::measure::{Bench, ms, race, row, succeed};

const INPUTS: u32 = 1000;
const GENERATOR: &str = r#"#include <bits/stdc++.h>
int main(int, char **argv) {
    std::mt19937 random(std::atoi(argv[1]));
    int n = 2 + random() % 7;
    std::cout << n << '\n';
    for (int i = 1; i <= n * n; i++) std::cout << random() % 10 << (i % n ? ' ' : '\n');
    std::cout << "0\n";
}"#;

/// Generates into a file, and gives that to the reference and to the solution.
fn bare_loop(bench: &Bench) -> Result<()> {
    let input = bench.path("input.txt");
    for seed in 0..INPUTS {
        succeed(
            Command::new(bench.path("generator"))
                .arg(seed.to_string())
                .stdout(File::create(&input)?),
        )?;
        let answer =
            |program: &str| Command::new(bench.path(program)).stdin(File::open(&input)?).output();
        ensure!(answer("reference")?.stdout == answer("boj4485")?.stdout);
    }
    Ok(())
}

/// Both sides start the very same three executables.
pub fn run(bench: &Bench) -> Result<()> {
    bench.build_solution("boj4485")?;
    fs::copy(bench.path("boj4485"), bench.path("reference"))?;
    fs::write(bench.path("generator.cpp"), GENERATOR)?;
    succeed(&mut bench.command("g++", "-O2 -o generator generator.cpp"))?;
    let args = format!(
        "stress ./boj4485 --generator ./generator --reference ./reference --jobs 1 --seed 1 --iterations {INPUTS}"
    );
    let [ours, bare] =
        race(7, [&mut || succeed(&mut bench.gridjudge(&args)), &mut || bare_loop(bench)])?;
    let each = |seconds: f64| ms(seconds / f64::from(INPUTS));
    row(
        "`stress --jobs 1`, three C++ programs",
        &format!("{} an input", each(ours)),
        &format!("bare loop {}", each(bare)),
        &format!("{:.2} x its time", ours / bare),
        Some(("at most 1.3 x", ours / bare <= 1.3)),
    );
    Ok(())
}
