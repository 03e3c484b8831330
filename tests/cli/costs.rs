//! What is measured of a program that is over the time or the memory limit.

use serde_json::Value;

use crate::support::{Desk, has};

/// The measuring ends by itself long before this, also on a busy machine.
const EFFORT: &str = "--shrink-for 120s";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("cave.rs", include_str!("../fixtures/slow/cave.rs"));
    desk.write("maze.rs", include_str!("../fixtures/slow/maze.rs"));
    desk.write("pairs.rs", include_str!("../fixtures/slow/pairs.rs"));
    desk
}

fn cave(desk: &Desk, mode: &str, flags: &str) -> Value {
    let call = format!("grade boj4485 cave.rs --env MODE={mode} --time-limit 300ms --fail-fast");
    desk.report(&format!("{call} {EFFORT} {flags}")).remove(0)
}

#[track_caller]
fn assert_found(result: &Value, kind: &str, phrases: &[&str]) {
    assert_eq!(result["cost"]["kind"], kind, "{:#}", result["cost"]);
    let message = result["cost"]["message"].as_str().unwrap();
    for phrase in phrases {
        assert!(message.contains(phrase), "no {phrase:?} in {message:?}");
    }
}

fn input(result: &Value) -> &str {
    result["counterexample"]["input"].as_str().unwrap()
}

#[test]
fn a_loop_without_end_is_shown_on_the_smallest_input_which_is_saved() {
    let desk = desk();
    let result = cave(&desk, "never-pops", "--only uniform-125 --save kept");
    assert_found(&result, "endless", &["As far as was measured it never ends", "(2 x 2)"]);
    assert_eq!(input(&result).lines().count(), 4);
    assert_eq!(desk.read(result["failure"]["saved"].as_str().unwrap()), input(&result));
    assert_eq!(result["diagnosis"], Value::Null);
    assert_eq!(result["notes"], serde_json::json!([]), "no easier case would help it");
    desk.assert_nothing_is_left();
}

#[test]
fn a_sleeper_is_told_from_a_loop() {
    let result = cave(&desk(), "sleeps", "--only example-4");
    assert_found(&result, "waits", &["sleeps or waits", "printed the right answer"]);
}

#[test]
fn time_that_child_processes_use_is_put_down_to_them() {
    let desk = desk();
    desk.script("parent", "#!/bin/sh\nsh -c 'while :; do :; done'\necho 0\n");
    let call = "grade boj22116 ./parent --cases one --time-limit 100ms --no-shrink";
    desk.run(call).is(1, &["TLE", "Its child processes used"]);
}

#[test]
fn ties_that_circle_are_shrunk_to_a_tiny_input_and_named() {
    let result = cave(&desk(), "ties", "--only uniform-12");
    assert_found(&result, "endless", &["2 x 2"]);
    assert_eq!(input(&result), "2\n0 0\n0 0\n0\n");
    assert_eq!(result["diagnosis"]["mistake"], "relax-on-ties");
}

#[test]
fn growth_is_set_against_what_is_needed() {
    let result = cave(&desk(), "max-heap", "--only uniform-125");
    assert_found(&result, "growth", &["where N^2 log N is needed"]);
    let cost = &result["cost"];
    // It is 4 to 5, and a machine whose speed changes by half between two sizes moves it by 1.
    assert!((3.0..6.5).contains(&cost["exponent"].as_f64().unwrap()), "{cost:#}");
    assert!(cost["measurements"].as_array().unwrap().len() >= 3);
    assert_eq!(result["counterexample"], Value::Null);
    // Noise may keep it from being named, but must not bring another name.
    let mistake = result["diagnosis"]["mistake"].as_str();
    assert!(mistake.is_none_or(|mistake| mistake == "max-heap-relaxation"), "{mistake:?}");
}

#[test]
fn a_run_that_is_held_up_once_is_not_the_one_that_counts() {
    let desk = desk();
    desk.write("seen/none", "");
    let seen = format!("--no-sandbox --env SEEN={}", desk.path("seen").display());
    let result = cave(&desk, "max-heap", &format!("--only uniform-125 {seen}"));
    assert!(desk.files("seen").len() > 5, "it was held up at each size");
    // The first run at each size takes 25 ms or more, and a second on the small ones about 1 ms.
    let runs = result["cost"]["measurements"].as_array().unwrap();
    assert!(runs.iter().any(|run| run["cpu_ms"].as_u64().unwrap() < 25), "{runs:#?}");
}

#[test]
fn a_good_search_that_is_done_many_times_is_only_a_constant_factor_over() {
    let result = cave(&desk(), "repeats", "--only uniform-125");
    assert_found(&result, "constant-factor", &["only a constant factor over"]);
    assert_eq!(result["diagnosis"], Value::Null);
}

#[test]
fn work_for_each_case_is_told_from_work_on_large_ones() {
    let result = cave(&desk(), "clears", "--only most-grids-2");
    assert_found(&result, "per-case", &["for each grid", "holds 1200"]);
    assert!(result["notes"][0].as_str().unwrap().contains("how many grids a file may hold"));
}

#[test]
fn memory_that_is_set_aside_is_stopped_on_the_smallest_input_too() {
    let flags = "--only example-4 --memory-limit 32M";
    let result = cave(&desk(), "gigabyte", flags);
    assert!(result["failure"]["ending"].as_str().unwrap().contains("was stopped at"));
    assert_found(&result, "fixed", &["smallest input (2 x 2) too", "no input at all"]);
    assert_eq!(input(&result).lines().next(), Some("2"));
}

#[test]
#[ignore = "slow"]
fn a_queue_that_explodes_gets_a_small_maze_that_fails_again_and_its_name() {
    let desk = desk();
    for (mode, mistake) in [("on-pop", "mark-on-pop"), ("never", "never-marks")] {
        let call = format!("grade boj2178 maze.rs --env MODE={mode} --memory-limit 64M");
        let result =
            desk.report(&format!("{call} --only open-100-v6 {EFFORT} --save {mode}")).remove(0);
        assert_found(&result, "explodes", &[]);
        assert!(input(&result).lines().count() <= 25, "{}", input(&result));
        assert_eq!(result["diagnosis"]["mistake"], mistake);
        desk.run(&format!("{call} --cases {mode} --no-shrink")).is(1, &[]);
    }
}

/// Cases of so many different numbers each, which hold no equal pair.
fn write_lists(desk: &Desk, lens: &[usize]) {
    for len in lens {
        let numbers: Vec<String> = (100_000..100_000 + len).map(|n| n.to_string()).collect();
        desk.write(&format!("lists/{len}.in"), numbers.join(" ") + "\n");
        desk.write(&format!("lists/{len}.out"), "0\n");
    }
}

#[test]
fn someones_own_cases_show_growth_by_their_length() {
    let desk = desk();
    write_lists(&desk, &[2, 1000, 2000, 4000, 8000, 16_000, 60_000]);
    let call = format!("grade lists pairs.rs --time-limit 300ms --only 60000 {EFFORT}");
    let result = desk.report(&call).remove(0);
    assert_found(&result, "growth", &["with the input's length N."]);
    assert!((1.5..2.6).contains(&result["cost"]["exponent"].as_f64().unwrap()));
    assert_eq!((&result["cost"]["needed"], &result["notes"][0]), (&Value::Null, &Value::Null));
}

#[test]
fn a_generators_input_is_shrunk_to_where_the_program_hangs() {
    let desk = desk();
    desk.script("generate", "#!/bin/sh\necho 1 2 3 4 5 6 7 8 9 $1\n");
    desk.script("validate", "#!/bin/sh\ngrep -q '[0-9]'\n");
    desk.script("answer", "#!/bin/sh\necho 0\n");
    let tools = "--generator ./generate --validator ./validate --reference ./answer";
    let call = format!("stress pairs.rs {tools} --env MODE=hangs --time-limit 300ms {EFFORT}");
    let result = desk.report(&call).remove(0);
    assert_found(&result, "endless", &[]);
    assert_eq!(input(&result), "7\n");
}

#[test]
fn only_a_built_in_problem_has_an_original_that_may_be_easier() {
    let desk = desk();
    let file = desk.read("cases/boj4485/problem.toml");
    desk.write("mine.toml", file.replace("Cheapest way", "My way"));
    let flags = "cave.rs --env MODE=max-heap --time-limit 100ms --only sealed-goal-125 --no-shrink";
    let sentence = "Our cases may be harder than the original judge's: we built this case";
    let ran = desk.run(&format!("grade boj4485 {flags}")).is(1, &[sentence]);
    assert!(!ran.stdout.contains("Measured"), "--no-shrink measures nothing");
    let ran = desk.run(&format!("grade mine.toml {flags}")).is(1, &["TLE"]);
    assert!(!ran.stdout.contains("original"), "{}", ran.stdout);
}

#[test]
fn a_full_java_heap_is_called_that() {
    if !has("javac") {
        return;
    }
    let desk = desk();
    let main = "public static void main(String[] a) { System.out.println(new long[1 << 30]); }";
    desk.write("Main.java", format!("public class Main {{ {main} }}"));
    let ran = desk.run("grade boj4485 Main.java --only example-4 --no-shrink");
    assert!(!ran.is(1, &["MLE", "its heap was full"]).stdout.contains("status 3"));
}
