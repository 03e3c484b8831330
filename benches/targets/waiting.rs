//! What people wait for between an edit and its verdict.

use std::fs;
use std::time::Instant;

use anyhow::{Context, Result};

use crate::commands::{bare_loop, two_bare_loops};
use crate::measure::{Bench, CASES, median, ms, race, row, succeed};
use crate::screen;

const ROUNDS: usize = 5;

/// A bundled solution that is saved with another comment each time, so that no cache has it.
struct EditedSource<'a> {
    bench: &'a Bench,
    problem: &'a str,
    name: &'a str,
    text: String,
}

impl<'a> EditedSource<'a> {
    fn new(bench: &'a Bench, problem: &'a str, bundled: &str, name: &'a str) -> Result<Self> {
        let text = fs::read_to_string(format!("{CASES}/{problem}/submissions/{bundled}"))?;
        Ok(Self { bench, problem, name, text })
    }

    fn edit(&self) -> Result<()> {
        let comment = if self.name.ends_with(".py") { "#" } else { "//" };
        let text = format!("{}{comment} {}\n", self.text, rand::random::<u64>());
        Ok(fs::write(self.bench.path(self.name), text)?)
    }

    fn edit_and_grade(&self, flags: &str) -> Result<()> {
        self.edit()?;
        succeed(&mut self.bench.gridjudge(&format!("grade {} {} {flags}", self.problem, self.name)))
    }

    fn edit_and_run(&self, tool: &str, args: &str) -> Result<()> {
        self.edit()?;
        succeed(self.bench.command(tool, args).env("GOCACHE", self.bench.path("go-cache")))
    }
}

fn compare(work: &str, ours: f64, baseline: &str, theirs: f64, most: f64) {
    let ratio = ours / theirs;
    let target = format!("at most {most} x");
    let baseline = format!("{baseline} {}", ms(theirs));
    row(
        work,
        &ms(ours),
        &baseline,
        &format!("{ratio:.2} x its time"),
        Some((&target, ratio <= most)),
    );
}

/// From an edit to the verdict on the samples, once a first source has filled the caches.
fn to_the_samples(source: &EditedSource, tool: &str, args: &str) -> Result<[f64; 2]> {
    let mut ours = || source.edit_and_grade("--only sample");
    // Go would not link again after an edit that is only a comment.
    let mut theirs = || {
        source.edit_and_run(tool, args)?;
        Ok(fs::remove_file(source.bench.path("a.out"))?)
    };
    ours()?;
    theirs()?;
    race(ROUNDS, [&mut ours, &mut theirs])
}

/// The median seconds until the counterexample is on the screen.
fn to_the_counterexample(source: &EditedSource) -> Result<f64> {
    let mut times = Vec::new();
    for _ in 0..ROUNDS {
        source.edit()?;
        let start = Instant::now();
        let args = format!("grade {} {} --jobs 2 --no-locate", source.problem, source.name);
        let (mut child, lines) = screen::spawn(source.bench.gridjudge(&args))?;
        let shown = lines.filter(|line| line.starts_with("Smallest failing input"));
        let shown: Vec<f64> = shown.map(|_| start.elapsed().as_secs_f64()).collect();
        child.wait()?;
        times.push(*shown.first().context("no counterexample was shown")?);
    }
    Ok(median(times))
}

pub fn compiled(bench: &Bench) -> Result<()> {
    let mut cpp = EditedSource::new(bench, "boj4485", "ac/dijkstra.cpp", "edited.cpp")?;
    cpp.text.insert_str(0, "#include <bits/stdc++.h>\n");
    let [ours, theirs] = to_the_samples(&cpp, "g++", "-O2 edited.cpp")?;
    compare("Edited C++ with `<bits/stdc++.h>`, to the samples", ours, "`g++ -O2`", theirs, 0.45);

    let go = EditedSource::new(bench, "boj4485", "ac/dijkstra.go", "edited.go")?;
    let [ours, theirs] = to_the_samples(&go, "go", "build -o a.out edited.go")?;
    let version = String::from_utf8(
        std::process::Command::new("go").args(["env", "GOVERSION"]).output()?.stdout,
    )?;
    let work = format!("A second source in {}, to the samples", version.trim());
    compare(&work, ours, "a warm `go build`", theirs, 1.5);
    Ok(())
}

/// A language that starts slowly, as a plain script would compile and run it.
struct Runtime {
    language: &'static str,
    extension: &'static str,
    compiler: &'static str,
    compiler_args: &'static str,
    runner: &'static str,
    runner_args: &'static str,
}

const RUNTIMES: [Runtime; 2] = [
    Runtime {
        language: "Java",
        extension: "java",
        compiler: "javac",
        compiler_args: "Main.java",
        runner: "java",
        runner_args: "Main",
    },
    Runtime {
        language: "Python",
        extension: "py",
        compiler: "python3",
        compiler_args: "-m py_compile Main.py",
        runner: "python3",
        runner_args: "Main.py",
    },
];

/// The interpreter itself, where `name` may be a version manager's slow shim.
fn without_shim(name: &str) -> Result<String> {
    if name != "python3" {
        return Ok(name.to_owned());
    }
    let asked = std::process::Command::new(name)
        .args(["-c", "import sys; print(sys.executable)"])
        .output()?;
    Ok(String::from_utf8(asked.stdout)?.trim().to_owned())
}

pub fn interpreted(bench: &Bench) -> Result<()> {
    succeed(&mut bench.gridjudge("gen boj4485 --out whole-suite"))?;
    for Runtime { language, extension, compiler, compiler_args, runner, runner_args } in RUNTIMES {
        let (compiler, runner) = (without_shim(compiler)?, without_shim(runner)?);
        let name = format!("Main.{extension}");
        let right =
            EditedSource::new(bench, "boj4485", &format!("ac/dijkstra.{extension}"), &name)?;
        let mut ours = || right.edit_and_grade("--jobs 2");
        let mut bare = || {
            right.edit_and_run(&compiler, compiler_args)?;
            bare_loop(bench, &mut bench.command(&runner, runner_args), "whole-suite")
        };
        let mut paired = || {
            right.edit_and_run(&compiler, compiler_args)?;
            two_bare_loops(bench, || bench.command(&runner, runner_args), "whole-suite")
        };
        right.edit_and_grade("--only sample")?;
        let [suite, bare, paired] = race(ROUNDS, [&mut ours, &mut bare, &mut paired])?;
        compare(&format!("A whole suite in {language}, two jobs"), suite, "bare loop", bare, 0.6);
        row(
            &format!("That bare loop in {language}, two runs at a time"),
            &ms(paired),
            &format!("bare loop {}", ms(bare)),
            &format!("{:.2} x its time", paired / bare),
            None,
        );

        let wrong =
            EditedSource::new(bench, "boj4485", &format!("wa/right-down-only.{extension}"), &name)?;
        let work = format!("Wrong {language}, to its counterexample on the screen");
        compare(&work, to_the_counterexample(&wrong)?, "a right one's suite", suite, 0.5);
    }
    with_one_grid_a_file(bench)
}

/// There every grid that is tried costs a run.
fn with_one_grid_a_file(bench: &Bench) -> Result<()> {
    let right = EditedSource::new(bench, "boj1261", "ac/dijkstra.py", "Main.py")?;
    let [suite] = race(ROUNDS, [&mut || right.edit_and_grade("--jobs 2")])?;
    let wrong = EditedSource::new(bench, "boj1261", "wa/right-down-only.py", "Main.py")?;
    let work = "The same for boj1261, whose files hold one grid";
    compare(work, to_the_counterexample(&wrong)?, "a right one's suite", suite, 0.5);
    Ok(())
}
