//! Whole commands against what people use in their place. Protection is on throughout.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use gridjudge_checker::Problem;

use crate::measure::{
    Bench, CASES, ms, plain_solution, race, row, seconds, succeed, time_and_memory,
};

/// Spawns the program on each input in a folder, takes its output and waits for it.
pub fn bare_loop(bench: &Bench, command: &mut Command, folder: &str) -> Result<()> {
    inputs(bench, folder)?.iter().try_for_each(|input| run_bare(command, input))
}

/// As [`bare_loop`], on two threads that each take the next input: the least that two jobs need.
pub fn two_bare_loops(bench: &Bench, command: impl Fn() -> Command, folder: &str) -> Result<()> {
    let (inputs, next) = (inputs(bench, folder)?, AtomicUsize::new(0));
    let work = |mut command: Command| {
        while let Some(input) = inputs.get(next.fetch_add(1, Ordering::Relaxed)) {
            run_bare(&mut command, input)?;
        }
        anyhow::Ok(())
    };
    let other_command = command();
    thread::scope(|scope| {
        let other = scope.spawn(|| work(other_command));
        work(command())?;
        other.join().expect("the loop does not panic")
    })
}

fn inputs(bench: &Bench, folder: &str) -> Result<Vec<PathBuf>> {
    let mut inputs = Vec::new();
    for entry in fs::read_dir(bench.path(folder))? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "in") {
            inputs.push(path);
        }
    }
    Ok(inputs)
}

fn run_bare(command: &mut Command, input: &Path) -> Result<()> {
    ensure!(command.stdin(File::open(input)?).stdout(Stdio::piped()).output()?.status.success());
    Ok(())
}

pub fn grade(bench: &Bench) -> Result<()> {
    bench.build_solution("boj4485")?;
    let folder = bench.tiny_cases(500)?;
    let args = format!("grade boj4485 ./boj4485 --jobs 1 --cases {folder}");
    let [ours, bare] = race(
        7,
        [&mut || succeed(&mut bench.gridjudge(&args)), &mut || {
            bare_loop(bench, &mut Command::new(bench.path("boj4485")), &folder)
        }],
    )?;
    let (measured, baseline) =
        (format!("{} a case", ms(ours / 500.0)), format!("bare loop {}", ms(bare / 500.0)));
    let target = Some(("at most 1.5 x", ours / bare <= 1.5));
    row(
        "`grade --jobs 1`, 500 tiny cases",
        &measured,
        &baseline,
        &format!("{:.2} x its time", ours / bare),
        target,
    );

    bench.build_solution("boj22116")?;
    let start = Instant::now();
    let mut child = bench.gridjudge("grade boj22116 ./boj22116").stdout(Stdio::piped()).spawn()?;
    let lines = child.stdout.take().into_iter().flat_map(|stdout| BufReader::new(stdout).lines());
    let verdicts = lines.map_while(Result::ok).filter(|line| line.trim_start().starts_with("AC"));
    let first = verdicts.map(|_| start.elapsed().as_secs_f64()).fold(f64::INFINITY, f64::min);
    child.wait()?;
    row("First verdict, boj22116", &ms(first), "", "", Some(("100 ms", first <= 0.1)));
    Ok(())
}

/// The grids a second of `oj generate-input --hack` with a C++ generator, which is its best case.
fn oj_rate(bench: &Bench, problem: &str, highest: u32, end: &str) -> Result<Option<f64>> {
    let Ok(oj) = which::which("oj") else { return Ok(None) };
    let generator = format!(
        "#include <bits/stdc++.h>\nint main() {{ std::random_device r; int n = 2 + r() % 7; printf(\"%d\\n\", n);\n\
         for (int i = 1; i <= n * n; i++) printf(i % n ? \"%u \" : \"%u\\n\", 1 + r() % {highest}); printf(\"{end}\"); }}"
    );
    fs::write(bench.path("generator.cpp"), generator)?;
    succeed(&mut bench.command("g++", "-O2 -o generator generator.cpp"))?;
    let log = File::create(bench.path("oj.log"))?;
    let args = format!(
        "generate-input --hack-actual ./{problem} --hack-expected ./{problem} -d oj ./generator"
    );
    let mut child = bench.command(oj, &args).stdout(log.try_clone()?).stderr(log).spawn()?;
    let tried = || -> Result<usize> {
        Ok(fs::read_to_string(bench.path("oj.log"))?.matches("generate input").count())
    };
    // It never stops by itself, and its start-up is not counted.
    let deadline = Instant::now() + Duration::from_secs(60);
    while tried()? == 0 && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(100));
    }
    let (before, start) = (tried()?, Instant::now());
    std::thread::sleep(Duration::from_secs(4));
    let rate = (tried()? - before) as f64 / start.elapsed().as_secs_f64();
    child.kill()?;
    child.wait()?;
    Ok(Some(rate).filter(|&rate| rate > 0.0))
}

pub fn stress(bench: &Bench) -> Result<()> {
    let table = [("boj4485", 300_000, 9, "0\\n"), ("boj22116", 3_000, 1_000_000_000, "")];
    for (problem, grids, highest, end) in table {
        bench.build_solution(problem)?;
        let args = format!(
            "stress {problem} ./{problem} --jobs 1 --max-size 8 --seed 1 --iterations {grids}"
        );
        let rate = f64::from(grids) / seconds(|| succeed(&mut bench.gridjudge(&args)))?;
        let (work, measured) =
            (format!("`stress --jobs 1`, {problem}, up to 8 x 8"), format!("{rate:.0} grids/s"));
        match oj_rate(bench, problem, highest, end)? {
            Some(oj) => {
                row(
                    &work,
                    &measured,
                    &format!("`oj` {oj:.0}/s"),
                    &format!("{:.1} x faster", rate / oj),
                    None,
                );
            }
            None => row(&work, &measured, "NOT MEASURED: `oj` does not run here", "", None),
        }
    }
    Ok(())
}

pub fn generate(bench: &Bench) -> Result<()> {
    let table = [
        ("boj22116", "heap", 2, Some(0.5)),
        ("boj7576", "BFS", 2, Some(1.0)),
        ("boj7576", "BFS", 1, None),
        ("boj14442", "BFS", 2, Some(1.0)),
        ("boj14442", "BFS", 1, None),
    ];
    for (problem, algorithm, jobs, most) in table {
        bench.build_solution(problem)?;
        let folder = |round: usize| format!("{problem}-{jobs}-{round}");
        let mut round = 0;
        let mut generate = || {
            round += 1;
            let args = format!("gen {problem} --jobs {jobs} --out {}", folder(round));
            succeed(&mut bench.gridjudge(&args))
        };
        let mut answer = || bare_loop(bench, &mut Command::new(bench.path(problem)), &folder(1));
        let [ours, answering] = race(3, [&mut generate, &mut answer])?;
        let ratio = ours / answering;
        let target = most.map(|most| (format!("at most {most} x"), ratio <= most));
        row(
            &format!("`gen {problem} --jobs {jobs}`"),
            &ms(ours),
            &format!("C++ {algorithm} answering {}", ms(answering)),
            &format!("{ratio:.2} x its time"),
            target.as_ref().map(|(words, is_met)| (words.as_str(), *is_met)),
        );
    }
    Ok(())
}

pub fn memory(bench: &Bench) -> Result<()> {
    let mut weighted = Vec::new();
    let mut mazes = Vec::new();
    for entry in fs::read_dir(CASES)? {
        let entry = entry?;
        let Ok(file) = fs::read(entry.path().join("problem.toml")) else { continue };
        let problem = entry.file_name().display().to_string();
        let mut command = bench.gridjudge(&format!("grade --jobs 2 {problem}"));
        let (_, peak) = time_and_memory(command.arg(plain_solution(&problem)?))?;
        let peaks = if Problem::parse(&file).is_ok() { &mut weighted } else { &mut mazes };
        peaks.push((peak, problem));
    }
    for (kind, peaks, most) in [("weighted problem", weighted, 200.0), ("maze", mazes, 400.0)] {
        let (peak, problem) =
            peaks.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).context("no problem")?;
        row(
            &format!("Grader's peak memory, any {kind}, 2 jobs"),
            &format!("{peak:.0} MiB ({problem})"),
            "",
            "",
            Some((&format!("{most} MiB"), peak <= most)),
        );
    }
    Ok(())
}
