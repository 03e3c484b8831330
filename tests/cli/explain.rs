//! Counterexamples and diagnoses, against real programs.

use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Desk, Ran, has, wait_until};

const RIGHT_DOWN: &str = "cases/boj4485/submissions/wa/right-down-only.rs";

#[test]
fn a_failure_is_shrunk_named_saved_and_replayed() {
    let desk = Desk::new();
    let ran = desk.run(&format!(
        "grade boj4485 {RIGHT_DOWN} --only maze-125 --shrink-for 60s --save kept --json r.json"
    ));
    let ran = ran.is(1, &["5 x 5", "best path: 0", "your path: 1", "Mistake (right-down-only)"]);
    assert!(!ran.stdout.contains('\x1b') && ran.stderr.is_empty());
    let example = &desk.json("r.json")["submissions"][0]["counterexample"];
    desk.write("example.in", example["input"].as_str().unwrap());
    desk.run("validate boj4485 example.in kept").is(0, &["2 of 2"]);
    assert_eq!(desk.run("solve boj4485 example.in").stdout, example["expected"]);
    assert_eq!(
        (&example["actual"], &example["deterministic"]),
        (&"Problem 1: 1\n".into(), &true.into())
    );
    assert_eq!(desk.json("kept/manifest.json")["cases"][0]["recipe"]["family"], "maze");
    desk.run(&format!("grade boj4485 {RIGHT_DOWN} --cases kept")).is(1, &["0 of 1 passed"]);
    desk.run("grade boj4485 cases/boj4485/submissions/ac/dijkstra.rs --cases kept").is(0, &[]);
    desk.shell(ran.stdout.split("Reproduce: ").nth(1).unwrap()).is(1, &["First failure: maze-125"]);
}

#[test]
fn the_minimum_on_steps_is_three_by_three() {
    if has("g++") {
        let args = "grade boj22116 cases/boj22116/submissions/wa/right-down-only.cpp --only maze-80 --shrink-for 60s";
        Desk::new().run(args).is(1, &["found: 3 x 3", "Mistake (right-down-only)"]);
    }
}

#[test]
fn a_small_failure_that_has_a_name_takes_few_runs() {
    let desk = Desk::new();
    if !has("g++") {
        return;
    }
    desk.script("counted", "#!/bin/sh\necho >> runs\nexec ./wrong\n");
    for (problem, mistake, case, size) in [
        ("boj1261", "right-down-only", "hook-5", "found: 2 x 5"),
        ("boj2206", "visited-forgets-budget", "late-toll-4x7-v1", "found: 4 x 2"),
    ] {
        desk.shell(&format!("g++ -o wrong cases/{problem}/submissions/wa/{mistake}.cpp"))
            .is(0, &[]);
        desk.write("runs", "");
        desk.run(&format!(
            "grade {problem} --only {case} --shrink-for 5m --no-sandbox -- ./counted"
        ))
        .is(1, &[size, &format!("Mistake ({mistake})")]);
        // With a rough cut first, each takes over a hundred.
        assert!(desk.read("runs").len() < 60, "{problem}");
    }
}

#[test]
fn state_between_grids_keeps_two_and_says_so() {
    if has("g++") {
        let args = "grade boj4485 cases/boj4485/submissions/wa/stale-distances.cpp --only mixed-10 --shrink-for 60s";
        Desk::new()
            .run(args)
            .is(1, &["found: 2 grids", "an earlier grid", "Mistake (stale-distances)"]);
    }
}

#[test]
fn slips_of_format_are_named_and_a_constant_is_not() {
    let desk = Desk::new();
    let table = [
        ("s/Problem/problem/", Some("label-wrong")),
        ("s/.*: //", Some("label-missing")),
        ("$d", Some("last-grid-dropped")),
        ("d", Some("no-output")),
        ("1i debug", Some("extra-output")),
        ("s/: .*/: 0/", None),
    ];
    for (edit, slip) in table {
        desk.write("edit.sed", edit);
        let args = format!(
            "grade boj4485 --only sample --fail-fast --allow-read {0} -- sh -c '{0} solve boj4485 | sed -f edit.sed'",
            crate::support::BINARY
        );
        assert_eq!(desk.report(&args)[0]["diagnosis"]["mistake"].as_str(), slip, "{edit}");
    }
}

#[test]
fn a_crash_is_shrunk_and_a_flaky_program_is_called_so() {
    let desk = Desk::new();
    let crash = desk.report("grade boj22116 --only uniform-50 --shrink-for 60s -- sh -c 'read n; echo 0; test $n -lt 7'").remove(0);
    assert_eq!(crash["verdict"], "RE");
    assert_eq!(crash["counterexample"]["input"], format!("7\n{}", "1 1 1 1 1 1 1\n".repeat(7)));
    desk.run("grade boj22116 misbehave.rs --cases one --env MODE=flaky")
        .is(1, &["not deterministic"]);
}

#[test]
fn a_timeout_names_its_case_and_not_what_that_is_aimed_at() {
    let args = "grade boj22116 misbehave.rs --only snake-9 --env MODE=spin --time-limit 50ms";
    let desk = Desk::new();
    let ran = desk.run(&format!("{args} --json r.json --html r.html"));
    let ran = ran.is(1, &["Smallest case over the limit: snake-9"]);
    assert!(!ran.stdout.contains("aimed at") && !desk.read("r.html").contains("aimed at"));
    let stresses = &desk.json("r.json")["submissions"][0]["failure"]["stresses"];
    assert!(stresses.as_str().unwrap().contains("the longest path"));
}

#[test]
fn an_interrupt_while_shrinking_prints_the_best_so_far() {
    let desk = Desk::new();
    // Wrong at once on large grids, and stuck on the first small one that shrinking tries.
    let mut command = desk.command("grade boj22116 --only uniform-50 --shrink-for 10m --time-limit 100s -- sh -c 'read n; test $n -gt 1 || sleep 100; echo 0'");
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    wait_until(|| desk.processes().iter().any(|line| line.starts_with("sleep")));
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    Ran::from(child.wait_with_output().unwrap())
        .is(130, &["50 x 50", "Shrinking stopped early", "Interrupted"]);
    desk.assert_nothing_is_left();
}

#[test]
fn an_error_of_ours_while_shrinking_is_reported_and_the_failure_kept() {
    let desk = Desk::new();
    // Wrong on the case. On the first smaller grid it takes away the file that the runner starts.
    desk.script("vanishes", "#!/bin/sh\nread n\ntest $n = 50 || rm -f vanishes\necho 0\n");
    desk.run("grade boj22116 --only uniform-50 --shrink-for 60s --no-sandbox --save kept --json r.json -- ./vanishes")
        .is(3, &["First failure: uniform-50", "the judge itself failed while shrinking"]);
    let result = &desk.json("r.json")["submissions"][0];
    assert_eq!(result["verdict"], "WA");
    assert!(result["reason"].as_str().unwrap().contains("cannot run"));
    assert_eq!(result["counterexample"]["shrunk_to_the_end"], false);
    desk.run("grade boj22116 --cases kept -- echo 0").is(1, &["0 of 1 passed"]);
}

/// A solution to euler83 that goes only right and down. SIDE is the size that it assumes, if any,
/// and missing cells read as 0, as they would in a global array.
const EULER_RIGHT_DOWN: &str = r#"
fn main() {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<usize>().unwrap());
    let row = |line: String| line.split(',').map(|cell| cell.parse().unwrap()).collect();
    let grid: Vec<Vec<usize>> = std::io::stdin().lines().map(|line| row(line.unwrap())).collect();
    let side = number("SIDE").unwrap_or(grid.len()).max(number("LEAST").unwrap_or(0));
    let mut best = vec![usize::MAX; side + 1];
    best[1] = number("EXTRA").unwrap_or(0);
    for r in 0..side {
        for c in 0..side {
            let cell = grid.get(r).and_then(|row| row.get(c)).unwrap_or(&0);
            best[c + 1] = best[c + 1].min(best[c]) + cell;
        }
    }
    println!("{}", best[side]);
}
"#;

#[test]
fn a_failure_shrinks_below_the_judges_size_only_where_the_program_handles_that() {
    let desk = Desk::new();
    desk.write("sol.rs", EULER_RIGHT_DOWN);
    let side = |flags: &str| {
        let result = desk.report(&format!("grade euler83 sol.rs --only hook-80 {flags}")).remove(0);
        assert_eq!(result["verdict"], "WA");
        result["counterexample"]["input"].as_str().unwrap().lines().count()
    };
    assert_eq!(side("--shrink-for 60s"), 5);
    assert_eq!(side("--shrink-for 60s --env EXTRA=1"), 1);
    assert_eq!(side("--shrink-for 2s --env SIDE=80"), 80);
    assert_eq!(side("--shrink-for 2s --env SIDE=80 --env EXTRA=1"), 80);
    // Wrong for its size alone below 5 x 5.
    assert_eq!(side("--shrink-for 60s --env LEAST=5"), 5);
}

#[test]
fn a_failure_on_a_tolerated_shape_is_not_blamed_on_the_algorithm() {
    let desk = Desk::new();
    desk.write("sol.rs", EULER_RIGHT_DOWN);
    desk.write("small/a.in", "1,2\n3,4\n");
    let result =
        desk.report("grade euler83 sol.rs --cases small --env SIDE=80 --shrink-for 60s").remove(0);
    assert!(result["diagnosis"].is_null());
    let observation = result["counterexample"]["observation"].as_str().unwrap();
    assert!(observation.contains("never has a grid of this shape"), "{observation}");
}
