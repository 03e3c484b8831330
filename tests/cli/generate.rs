//! `gen`, `solve`, `validate` and `check`.

mod parallel;
mod testlib;

use std::fs;

use crate::support::{Desk, ROOT, Ran, problems};

/// Their boards have a million cells.
const LARGE: [&str; 10] = [
    "boj14442",
    "boj14940",
    "boj2206",
    "boj22116",
    "boj4179",
    "boj7569",
    "boj7576",
    "cses1193",
    "millionaire-madness",
    "uva929",
];

#[test]
fn every_small_suite_is_valid_pinned_and_within_its_budget() {
    assert_suites_hold(problems().into_iter().filter(|problem| !LARGE.contains(&&**problem)));
}

#[test]
#[ignore = "slow"]
fn every_large_suite_is_valid_pinned_and_within_its_budget() {
    assert_suites_hold(LARGE.into_iter().map(String::from));
}

fn assert_suites_hold(problems: impl Iterator<Item = String>) {
    let desk = Desk::new();
    for problem in problems {
        desk.run(&format!("gen {problem} --out {problem}")).is(0, &[]);
        desk.run(&format!("validate cases/{problem} {problem}")).is(0, &[]);
        let manifest = desk.json(&format!("{problem}/manifest.json"));
        let cases = manifest["cases"].as_array().unwrap();
        let line = |case: &serde_json::Value| {
            let file = format!("{}.in", case["name"].as_str().unwrap());
            format!("{}  {file}", case["sha256"][&file].as_str().unwrap())
        };
        let pins = fs::read_to_string(format!("{ROOT}/cases/{problem}/suite.sha256")).unwrap();
        let (mut made, mut pinned): (Vec<String>, Vec<&str>) =
            (cases.iter().map(line).collect(), pins.lines().collect());
        made.sort();
        pinned.sort_unstable();
        assert_eq!(made, pinned, "{problem}");
        let bytes: usize = desk.files(&problem).values().map(Vec::len).sum();
        let full = cases.iter().filter(|case| case["recipe"]["size"][0] == 1000).count();
        match &*problem {
            "boj4485" => assert!(cases.len() <= 40 && bytes <= 5_000_000),
            "boj22116" => assert!(cases.len() <= 80 && bytes <= 100_000_000 && full <= 12),
            _ if cases.iter().any(|case| case.to_string().contains("\"layers\"")) => {
                assert!(cases.len() <= 80 && bytes <= 50_000_000, "{problem}: {bytes} bytes");
            }
            _ => {}
        }
        fs::remove_dir_all(desk.path(&problem)).unwrap();
    }
}

#[test]
fn every_bundled_input_gets_its_bundled_answer() {
    let desk = Desk::new();
    let mut checked = 0;
    for entry in walkdir::WalkDir::new(format!("{ROOT}/cases")).into_iter().map(Result::unwrap) {
        if entry.path().extension().is_some_and(|extension| extension == "in") {
            let problem = entry.path().ancestors().nth(2).unwrap();
            let ran = Ran::of(desk.command("solve").args([problem, entry.path()])).is(0, &[]);
            assert_eq!(ran.stdout, fs::read_to_string(entry.path().with_extension("ans")).unwrap());
            checked += 1;
        }
    }
    assert!(checked >= 14);
}

#[test]
fn the_seed_and_the_problem_alone_decide_the_bytes() {
    let desk = Desk::new();
    desk.shell("gridjudge problems 4485 > copy.toml").is(0, &[]);
    for args in [
        "boj4485 --out a --seed 5 -j 1",
        "copy.toml --out b --seed 5 -j 7",
        "boj4485 --out c --seed 6",
    ] {
        desk.run(&format!("gen {args}")).is(0, &[]);
    }
    assert!(desk.files("a") == desk.files("b"));
    assert_ne!(desk.read("a/uniform-12.in"), desk.read("c/uniform-12.in"));
}

#[test]
fn gen_replaces_only_what_it_wrote() {
    let desk = Desk::new();
    desk.write("out/notes.txt", "mine");
    desk.run("gen boj4485 --out out").is(0, &[]);
    desk.run("gen boj4485 --out out --seed 1 --answer-ext out").is(0, &[]);
    assert!(!desk.path("out/hook-5.ans").exists());
    desk.write("out/snake-125.in", "edited");
    let before = desk.files("out");
    desk.run("gen boj4485 --out out --seed 2").is(2, &["snake-125.in", "--force"]);
    assert!(desk.files("out") == before);
    desk.run("gen boj4485 --out out --seed 2 --force").is(0, &[]);
    desk.run("validate boj4485 out").is(0, &[]);
    assert_eq!(desk.read("out/notes.txt"), "mine");
    desk.write("theirs/manifest.json", "{}");
    desk.run("gen boj4485 --out theirs").is(2, &["manifest.json"]);
}

#[test]
fn a_closed_pipe_changes_no_status() {
    let desk = Desk::new();
    assert_eq!(
        desk.shell("gridjudge gen boj22116 --family uniform | head -n 1").is(0, &["1000"]).stderr,
        ""
    );
    desk.shell("gridjudge grade boj4485 --json r.json -- echo 1 | true").is(1, &[]);
    assert_eq!(desk.json("r.json")["submissions"][0]["verdict"], "WA");
}

#[test]
fn solve_draws_small_grids_whole_and_large_ones_in_outline() {
    let desk = Desk::new();
    desk.shell("echo '[[1,2,2],[3,8,2],[5,3,5]]' | gridjudge solve leetcode1631 --show")
        .is(0, &["[5]>[3]>[5]", "worst step 1 to 3 = 2"]);
    let large = desk
        .shell("gridjudge gen boj22116 --family border | gridjudge solve boj22116 --show")
        .is(0, &["1000 x 1000"]);
    assert!(large.stdout.lines().count() < 30);
    for (problem, input, answer) in [
        ("millionaire-madness", r"3 3\n1 2 3\n6 5 4\n7 8 9", "1\n"),
        ("leetcode778", "[[0,2],[1,3]]", "3\n"),
        ("aoc2021-15", r"91\n91", "2\n"),
        ("swea1249", r"1\n2\n03\n20", "#1 2\n"),
        ("boj1261", r"3 1\n010", "1\n"),
    ] {
        assert_eq!(
            desk.shell(&format!("printf '{input}' | gridjudge solve {problem}")).stdout,
            answer
        );
    }
}

#[test]
fn check_is_as_strict_as_grade_in_every_protocol() {
    let desk = Desk::new();
    desk.write("in", "2\r\n1 2\r\n3 4");
    desk.write("ans", "\u{feff}Problem 1:  7");
    desk.write("feedback/.keep", "");
    let utf16: Vec<u8> =
        "\u{feff}Problem 1: 7\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let table: [(&[u8], &str, i32); 6] = [
        (b"Problem 1: 7 \r\n\n", "AC", 0),
        (&utf16, "UTF-16", 0),
        (b"Problem 1:  7\n", "PE", 2),
        ("Problem 1:\u{a0}7\n".as_bytes(), "WA", 1),
        (b"Problem 0: 7\n", "numbered from 0", 1),
        (&[b"Problem 1: 7", &[b'\n'; 1 << 20][..]].concat(), "OLE", 1),
    ];
    for (output, says, testlib) in table {
        desk.write("out", output);
        desk.run("check boj4485 in out").is(testlib.min(1), &[says]);
        desk.run("check boj4485 --protocol testlib in out ans").is(testlib, &[says]);
        desk.shell("gridjudge check boj4485 --protocol kattis in ans feedback < out")
            .is(42 + testlib.min(1), &[]);
    }
    assert!(desk.read("feedback/judgemessage.txt").starts_with("OLE"));
    desk.write("ans", "Problem 1: 8\n");
    desk.run("check boj4485 in out ans").is(2, &["ans is not the answer to in"]);
    desk.run("check boj4485 --protocol testlib in out ans").is(3, &["FAIL"]);
}

#[test]
fn suites_and_stress_hold_only_the_judges_shapes() {
    let desk = Desk::new();
    // The same problems with nothing tolerated, which read no other shape.
    for problem in ["aoc2021-15", "euler83"] {
        desk.shell(&format!("gridjudge problems {problem} | sed /^tolerate/d > strict.toml"))
            .is(0, &[]);
        desk.run(&format!("gen {problem} --seed 3 --out {problem}")).is(0, &[]);
        desk.run(&format!("validate strict.toml {problem}")).is(0, &[]);
        let solve = format!("{} solve strict.toml", shell_words::quote(crate::support::BINARY));
        desk.run(&format!("stress {problem} --seed 1 --iterations 30 --time-limit 30s -- {solve}"))
            .is(0, &[]);
    }
    desk.shell("gridjudge gen euler83 --family hook --size 5 | gridjudge solve strict.toml")
        .is(2, &["may fail on this size", "a 5 x 5 grid is out of bounds"]);
    desk.run("gen euler83 --family hook --size 5x6").is(2, &["a square with a side from 1 to 80"]);
}
