//! Problems that we do not know. The one here asks for the largest of some numbers.

mod broken;
mod packages;

use std::fs;

use crate::support::{Desk, Ran, has};

const GENERATOR: &str = r#"#!/bin/sh
x=$1 n=${2:-12} all=
for _ in $(seq "$n"); do x=$(((x * 1103515245 + 12345) % 2147483648)); all="$all $((x / 65536 % 199 - 99))"; done
echo "$n"; echo $all
"#;
const VALIDATOR: &str = r#"#!/bin/sh
awk 'NR == 1 { n = $0; if (n !~ /^[1-9][0-9]?$/) bad = "n is out of range" }
     NR == 2 { if (NF != n || $0 !~ /^-?[0-9][0-9]?( -?[0-9][0-9]?)*$/) bad = "not n numbers" }
     END { if (NR != 2) bad = "not two lines"; if (bad) { print bad; exit 1 } }'
"#;
const RIGHT: &str = "#!/bin/sh\ntail -n 1 | tr ' ' '\\n' | sort -n | tail -n 1\n";
/// It never looks at the last of several numbers.
const WRONG: &str =
    "#!/bin/sh\ntail -n 1 | sed 's/ [^ ]*$//' | tr ' ' '\\n' | sort -n | tail -n 1\n";
const PROBLEM: &str = r#"schema = 2
kind = "external"
title = "Largest"
cases = "tests"
generator = "gen"
reference = "right"
validator = "valid"
calls = [{ name = "few", args = "{seed} 3", count = 12 }, "{seed} 40"]
"#;

/// With the programs above, `tests` of two cases and `largest.toml`.
fn desk() -> Desk {
    let desk = Desk::new();
    for (name, text) in
        [("gen", GENERATOR), ("valid", VALIDATOR), ("right", RIGHT), ("wrong", WRONG)]
    {
        desk.script(name, text);
    }
    for (name, input, answer) in [("long", "5\n1 2 3 4 5\n", "5\n"), ("short", "3\n7 8 9\n", "9\n")]
    {
        desk.write(&format!("tests/{name}.in"), input);
        desk.write(&format!("tests/{name}.ans"), answer);
    }
    desk.write("largest.toml", PROBLEM);
    desk
}

const STRESS: &str = "--generator gen --reference right --seed 1 --shrink-for 60s";

#[test]
fn a_folder_of_cases_is_a_problem_whose_answers_are_never_called_proved() {
    let desk = desk();
    desk.write("tests/saved.in", "\u{feff}2\r\n4 1");
    desk.write("tests/saved.out", "4\r\n");
    desk.run("grade tests right").is(0, &["3 of 3 passed", "taken on trust"]);
    let ran = desk.run("grade tests wrong --json r.json --html r.html --junit r.xml --csv r.csv");
    let ran = ran.is(1, &["failure: short", "give --validator"]);
    let report = desk.json("r.json");
    assert_eq!(report["proved"], false);
    assert_eq!(report["submissions"][0]["counterexample"]["input"], "3\n7 8 9\n");
    for text in [ran.stdout, desk.read("r.html"), desk.read("r.xml"), desk.read("r.csv")] {
        assert!(!text.contains("prove"));
    }
    assert_eq!(
        desk.run("grade boj22116 --cases one --json - -- echo 0")
            .stdout
            .matches("\"proved\": true")
            .count(),
        1
    );
    desk.write("tests/new.in", "1\n3\n");
    desk.run("grade tests right").is(2, &["tests/new.in has no answer", "--reference"]);
    desk.run("grade tests right --reference right").is(0, &["4 of 4"]);
    desk.assert_nothing_is_left();
}

#[test]
fn stress_shrinks_a_failure_only_to_what_the_validator_accepts() {
    let desk = desk();
    desk.run(&format!("stress right {STRESS} --iterations 20")).is(0, &["20 inputs tried"]);
    let unshrunk = desk.report(&format!("stress wrong {STRESS}")).remove(0);
    assert!(unshrunk["counterexample"]["input"].as_str().unwrap().starts_with("12\n"));
    let shrunk =
        desk.report(&format!("stress wrong {STRESS} --validator valid --save kept")).remove(0);
    let example = &shrunk["counterexample"];
    assert_eq!(
        [&example["input"], &example["expected"], &example["actual"]],
        ["2\n0 1\n", "1\n", "0\n"]
    );
    desk.shell(shrunk["failure"]["reproduce"].as_str().unwrap()).is(1, &["WA"]);
    desk.run("grade kept wrong").is(1, &["0 of 1 passed"]);
    desk.run(&format!("stress {STRESS} -- sh wrong")).is(1, &["WA"]);
    desk.assert_nothing_is_left();
}

#[test]
fn of_a_generators_failing_inputs_the_shortest_is_shown() {
    let desk = desk();
    desk.script("gen", "#!/bin/sh\nn=$(($1 % 30 + 2)); echo $n; echo $(seq $n)\n");
    assert_eq!(
        desk.report(&format!("stress wrong {STRESS}"))[0]["counterexample"]["input"],
        "2\n1 2\n"
    );
}

#[test]
fn every_command_takes_a_problem_file() {
    let desk = desk();
    for (folder, flags) in [("a", "-j 1"), ("b", "-j 3"), ("c", "--seed 1")] {
        desk.run(&format!("gen largest.toml --out {folder} {flags}")).is(0, &["15 cases"]);
    }
    assert!(
        desk.files("a") == desk.files("b") && desk.read("a/few-01.in") != desk.read("c/few-01.in")
    );
    desk.run("validate largest.toml a").is(0, &["15 of 15"]);
    desk.write("bad.in", "2\n1\n");
    desk.run("validate largest.toml bad.in").is(1, &["bad.in: valid rejects it: not n numbers"]);
    assert_eq!(desk.shell("printf '2\\n3 8\\n' | gridjudge solve largest.toml").stdout, "8\n");
    desk.run("check largest.toml tests/long.in tests/long.ans").is(0, &["AC"]);
    desk.run("check largest.toml tests/long.in tests/short.ans").is(1, &["- expected  5"]);
    desk.run("grade largest.toml right").is(0, &["15 of 15"]);
    desk.run("grade largest.toml wrong --shrink-for 60s").is(1, &["  2\n  0 1\n"]);
    desk.run("stress largest.toml wrong --no-shrink").is(1, &["WA"]);
    desk.run("export largest.toml --format zip --out a.zip").is(0, &[]);
    desk.run("grade a.zip right").is(0, &["15 of 15"]);
    assert_eq!(desk.run("problems largest.toml").stdout, PROBLEM);
    for args in
        ["audit largest.toml", "gen largest.toml --family snake", "solve largest.toml --show"]
    {
        desk.run(args).is(2, &["needs a grid problem"]);
    }
}

#[test]
fn a_references_answers_are_kept_until_it_changes() {
    let desk = desk();
    let counting = format!("#!/bin/sh\necho >> {:?}\n{RIGHT}", desk.path("runs"));
    desk.script("counting", &counting);
    let runs = || {
        let mut command =
            desk.command("grade largest.toml right --reference counting --no-sandbox");
        Ran::of(command.env("GRIDJUDGE_CACHE", desk.elsewhere("cache"))).is(0, &[]);
        fs::read(desk.path("runs")).unwrap().len()
    };
    assert_eq!([runs(), runs()], [15, 15]);
    desk.script("counting", counting + "# changed\n");
    assert_eq!(runs(), 30);
}

#[test]
fn real_numbers_pass_within_the_tolerance() {
    let desk = Desk::new();
    desk.write("real/a.in", "3\n");
    desk.write("real/a.ans", "root 1.7320508\n");
    desk.run("grade real -- echo root 1.732051").is(1, &["WA"]);
    desk.run("grade real --tolerance 1e-6 -- echo root 1.732051").is(0, &[]);
    for output in ["root 1.7321", "root nan", "Root 1.7320508"] {
        desk.run(&format!("grade real --tolerance 1e-6 -- echo {output}"))
            .is(1, &["WA", "--tolerance 1e-6"]);
    }
}

/// These accept any number that is at least the answer.
const TESTLIB_CHECKER: &str = "#!/bin/sh\ngrep -q '^-*[0-9]' \"$2\" || exit 2\n\
    test \"$(cat \"$2\")\" -ge \"$(cat \"$3\")\" || { echo too small >&2; exit 1; }\n";
const KATTIS_CHECKER: &str = "#!/bin/sh\ntest \"$(cat)\" -ge \"$(cat \"$2\")\" && exit 42\n\
    echo too small > \"$3/judgemessage.txt\"; exit 43\n";

#[test]
fn a_checker_decides_in_either_protocol() {
    let desk = desk();
    desk.script("testlib", TESTLIB_CHECKER);
    desk.script("kattis", KATTIS_CHECKER);
    for flags in ["--checker testlib", "--checker kattis --checker-protocol kattis"] {
        desk.run(&format!("grade tests {flags} -- echo 99")).is(0, &[]);
        desk.run(&format!("grade tests {flags} -- echo 1"))
            .is(1, &["WA", "Checker: too small", flags]);
    }
    desk.run("grade tests --checker testlib -- echo many").is(1, &["PE"]);
}

#[test]
fn each_flag_replaces_one_part_of_a_grid_problem() {
    let desk = Desk::new();
    let wrong =
        "cases/boj4485/submissions/wa/right-down-only.rs --seed 1 --shrink-for 60s --json r.json";
    desk.script(
        "gen",
        format!(
            "#!/bin/sh\nexec {} gen boj4485 --family maze --size 9 --seed $1\n",
            crate::support::BINARY
        ),
    );
    let own_inputs =
        format!("stress boj4485 {wrong} --generator gen --allow-read {}", crate::support::BINARY);
    desk.run(&own_inputs).is(1, &["5 x 5", "Mistake (right-down-only)"]);
    assert_eq!(desk.json("r.json")["proved"], true);
    desk.run(&format!("stress boj4485 {wrong} --iterations 3000 --reference cases/boj4485/submissions/wa/right-down-only.rs")).is(0, &[]);
    assert_eq!(desk.json("r.json")["proved"], false);
    desk.script("gen", "#!/bin/sh\necho 1 $1\n");
    desk.run(&own_inputs).is(3, &["JE", "boj4485 cannot read the output of `gen "]);
}

#[test]
fn the_programs_are_sources_in_any_language_and_are_protected() {
    let desk = desk();
    desk.write("gen.rs", "fn main() { println!(\"2\\n0 {}\", std::env::args().nth(1).unwrap().parse::<u32>().unwrap() % 50) }");
    desk.run("stress right --generator gen.rs --reference right --iterations 5").is(0, &[]);
    if has("python3") {
        desk.write("kit/lib.py", "def best(text): return max(map(int, text.split()))");
        desk.write("kit/brute.py", "from lib import best\ninput()\nprint(best(input()))");
        desk.run("stress wrong --generator gen.rs --reference kit/brute.py --no-shrink")
            .is(1, &["WA"]);
    }
    if crate::protection::protected(&desk) {
        desk.script("prying", format!("#!/bin/sh\ncat {:?}\n", desk.path("tests/long.in")));
        desk.run("stress right --generator prying --reference right")
            .is(3, &["the generator prying exited"]);
    }
}

#[test]
fn check_and_solve_find_the_answer_beside_an_input() {
    let desk = desk();
    assert_eq!(desk.run("solve tests tests/short.in").is(0, &[]).stdout, "9\n");
    desk.run("check tests tests/short.in tests/short.ans").is(0, &[]);
    desk.run("check tests tests/short.in tests/long.ans").is(1, &[]);
}

#[test]
fn a_reference_may_use_the_submissions_files_or_not() {
    let desk = desk();
    desk.script("files", RIGHT.replace("tail -n 1 |", "exec < a.in > a.out; tail -n 1 |"));
    for reference in ["files", "right"] {
        let files = "--input-file a.in --output-file a.out";
        desk.run(&format!("grade tests files --reference {reference} {files}")).is(0, &[]);
    }
}
