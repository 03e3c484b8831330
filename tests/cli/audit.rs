//! The suites catch every mistake, and `audit` says how to mend a set that does not.

use crate::support::{Desk, problems, whole_machine};

fn assert_caught_twice(desk: &Desk, problem: &str, seed: u64) {
    let ran = desk.run(&format!("audit {problem} --seed {seed} --no-slow")).is(0, &[]);
    let once = ran
        .stdout
        .lines()
        .filter(|line| line.split_whitespace().skip(1).take(2).eq(["caught", "1"]));
    // Only the largest grid of the highest values has an answer above 2048.
    let once: Vec<&str> = once
        .filter(|line| !(problem == "boj4485" && line.starts_with("infinity-too-small")))
        .collect();
    assert!(once.is_empty(), "{problem}, seed {seed}: {once:#?}");
}

#[test]
fn the_main_suites_catch_every_wrong_answer_twice() {
    let _turn = whole_machine();
    for problem in ["boj4485", "boj22116"] {
        assert_caught_twice(&Desk::new(), problem, 0);
    }
}

#[test]
#[ignore = "takes minutes"]
fn so_they_do_for_twenty_seeds() {
    let (desk, _turn) = (Desk::new(), whole_machine());
    for (problem, seed) in (1..20).flat_map(|seed| [("boj4485", seed), ("boj22116", seed)]) {
        assert_caught_twice(&desk, problem, seed);
    }
}

#[test]
#[ignore = "takes minutes"]
fn every_suite_catches_every_mistake_slow_ones_too() {
    let (desk, _turn) = (Desk::new(), whole_machine());
    for problem in problems() {
        desk.run(&format!("audit {problem}")).is(0, &["backtracking"]);
    }
}

#[test]
fn the_commands_that_it_prints_close_the_gaps() {
    let desk = Desk::new();
    desk.run("gen boj4485 --family uniform --size 6 --out 'my cases'").is(0, &[]);
    let args = "audit boj4485 --cases 'my cases' --no-slow";
    let ran = desk.run(args).is(1, &["MISSED", "cost lies on cells here"]);
    let commands: Vec<&str> =
        ran.stdout.lines().filter(|line| line.starts_with("  gridjudge gen")).collect();
    desk.shell(&commands.join(" && ")).is(0, &[]);
    desk.run(args).is(0, &[]);
}

#[test]
fn narrow_bounds_leave_out_what_cannot_be_shown() {
    let desk = Desk::new();
    let table = [
        ("boj4485", "s/^size = .*/size = [2, 4]/"),
        ("boj4485", "s/^size = .*/size = [20, 20]/"),
        ("boj22116", "s/^size = .*/size = [1, 3]/"),
        ("boj22116", "s/^size = .*/size = [2, 50]/; s/^values = .*/values = [1, 2]/"),
        ("boj1261", "s/^corners = .*/corners = 1/"),
    ];
    for (problem, edit) in table {
        desk.shell(&format!("gridjudge problems {problem} | sed '{edit}' > mine.toml")).is(0, &[]);
        desk.run("audit mine.toml --no-slow").is(0, &[]);
    }
}

#[test]
fn an_edited_problem_gets_a_suite_for_its_own_bounds() {
    let desk = Desk::new();
    let edit = r"s/^size = .*/size = [3, 60]/; s/^values = .*/values = [0, 1000000000]/";
    desk.shell(&format!("gridjudge problems boj4485 | sed '{edit}' > mine.toml")).is(0, &[]);
    desk.run("audit mine.toml --no-slow").is(0, &["graded-snake-60"]);
    desk.run("grade mine.toml cases/boj4485/submissions/ac/dijkstra.rs --fail-fast").is(1, &[]);
}
