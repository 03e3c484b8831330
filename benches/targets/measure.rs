//! Timing, peak memory, and the folder that the benchmarks work in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

pub const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/cases");

pub struct Bench(TempDir);

impl Bench {
    pub fn new() -> Result<Self> {
        Ok(Self(tempfile::tempdir()?))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// A program with the words of `args`, in the benchmark's folder, with its output discarded.
    pub fn command(&self, program: impl AsRef<Path>, args: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        command.args(args.split_whitespace()).current_dir(self.0.path());
        command.env("GRIDJUDGE_CACHE", self.path("cache")).stdout(Stdio::null());
        command
    }

    pub fn gridjudge(&self, args: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_gridjudge"), args)
    }

    /// Builds the problem's [plain solution](plain_solution) as `./PROBLEM`.
    pub fn build_solution(&self, problem: &str) -> Result<()> {
        succeed(self.command("g++", "-O2 -o").arg(problem).arg(plain_solution(problem)?))
            .context("the benchmarks need g++")
    }

    /// A folder of `count` tiny cases of boj4485.
    pub fn tiny_cases(&self, count: usize) -> Result<String> {
        let name = format!("tiny{count}");
        fs::create_dir_all(self.path(&name))?;
        for case in 0..count {
            let input = format!("2\n{} {}\n{} 1\n0\n", case % 10, case / 10 % 10, case / 100 % 10);
            fs::write(self.path(&format!("{name}/{case}.in")), input)?;
        }
        Ok(name)
    }
}

/// The problem's bundled C++ heap Dijkstra, or for a maze, its one right C++ solution.
pub fn plain_solution(problem: &str) -> Result<PathBuf> {
    let folder = Path::new(CASES).join(problem).join("submissions/ac");
    let dijkstra = folder.join("dijkstra.cpp");
    if dijkstra.exists() {
        return Ok(dijkstra);
    }
    let mut paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let is_cpp = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "cpp");
    paths.find(is_cpp).with_context(|| format!("{problem} has no right solution in C++"))
}

pub fn succeed(command: &mut Command) -> Result<()> {
    ensure!(command.status()?.success(), "{command:?} failed");
    Ok(())
}

pub fn seconds(work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let start = Instant::now();
    work()?;
    Ok(start.elapsed().as_secs_f64())
}

/// The median time of each piece of work. They take turns, so that noise falls on all alike.
pub fn race<const N: usize>(
    rounds: usize,
    mut works: [&mut dyn FnMut() -> Result<()>; N],
) -> Result<[f64; N]> {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (work, times) in works.iter_mut().zip(&mut times) {
            times.push(seconds(work)?);
        }
    }
    Ok(times.map(median))
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The seconds that a command takes, and its own peak memory in MiB, without its children's.
pub fn time_and_memory(command: &mut Command) -> Result<(f64, f64)> {
    let (start, mut child, mut peak) = (Instant::now(), command.spawn()?, 0.0);
    while child.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kib = status
            .split("VmHWM:")
            .nth(1)
            .and_then(|rest| rest.split_whitespace().next()?.parse().ok());
        peak = kib.unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(2));
    }
    ensure!(child.wait()?.success(), "{command:?} failed");
    Ok((start.elapsed().as_secs_f64(), peak / 1024.0))
}

pub fn ms(seconds: f64) -> String {
    format!("{:.*} ms", if seconds < 0.01 { 2 } else { 0 }, seconds * 1000.0)
}

/// Prints a row of the table. `target` holds the target in words and whether it is met.
pub fn row(work: &str, measured: &str, baseline: &str, ratio: &str, target: Option<(&str, bool)>) {
    let target =
        target.map(|(words, met)| format!("{words}: {}", if met { "met" } else { "MISSED" }));
    println!("| {work} | {measured} | {baseline} | {ratio} | {} |", target.unwrap_or_default());
}
