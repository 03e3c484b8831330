//! The search for one edit with which a failing source passes.

use std::process::Stdio;

use serde_json::Value;

use crate::support::{Desk, has, wait_until};

const SUM: &str = "a, b = map(int, input().split())\nprint(a + b)\n";

/// Writes `name` as a copy of `right` with one slip, and returns the slip's line.
fn slip(desk: &Desk, right: &str, name: &str, meant: &str, written: &str) -> usize {
    let text = desk.read(right);
    let at = text.find(meant).unwrap();
    desk.write(name, text.replacen(meant, written, 1));
    text[..at].matches('\n').count() + 1
}

fn locate(desk: &Desk, args: &str) -> Value {
    desk.report(&format!("{args} --shrink-for 1s --locate-for 10m")).remove(0)
}

#[track_caller]
fn assert_edit(result: &Value, file: &str, line: usize, phrase: &str) {
    let location = &result["location"];
    assert_eq!(location["kind"], "edit", "{}", result["edit_search"]);
    assert_eq!((&location["file"], &location["line"]), (&file.into(), &line.into()), "{location}");
    assert!(location["message"].as_str().unwrap().contains(phrase), "{location}");
}

/// A folder of cases in which the answer is the sum of two numbers.
fn sums() -> Desk {
    let desk = Desk::new();
    for (number, [a, b]) in [[2, 3], [10, 4], [0, 7]].into_iter().enumerate() {
        desk.write(&format!("sums/{number}.in"), format!("{a} {b}\n"));
        desk.write(&format!("sums/{number}.ans"), format!("{}\n", a + b));
    }
    desk
}

#[test]
fn a_slip_is_shown_with_its_line_and_the_file_is_untouched() {
    if !has("python3") {
        return;
    }
    let desk = sums();
    let source = format!("# 합\n{SUM}").replace('+', "-").replace('\n', "\r\n");
    desk.write("sol.py", &source);
    let shown = [
        "line 3: with `+` for `-` it passes all 3 cases",
        "3 - print(a - b)\n",
        "3 + print(a + b)\n",
    ];
    desk.run("grade sums sol.py --only 0 --locate-for 10m").is(1, &shown);
    assert_eq!(desk.read("sol.py"), source);
    desk.assert_nothing_is_left();
    for flags in ["", "--locate-for 1m --no-locate"] {
        assert_eq!(
            desk.report(&format!("grade sums sol.py {flags}"))[0]["edit_search"],
            Value::Null
        );
    }
}

#[test]
fn an_edit_that_passes_only_the_chosen_case_is_not_reported() {
    if !has("python3") {
        return;
    }
    let desk = sums();
    desk.write("sol.py", "print(4)\n");
    let result = locate(&desk, "grade sums sol.py --only 0");
    assert_eq!(result["edit_search"]["outcome"], "none-passes");
    assert_eq!((&result["verdict"], &result["location"]), (&"WA".into(), &Value::Null));
    let result = desk.report("grade sums sol.py --locate-for 1ms").remove(0);
    assert_eq!(result["edit_search"]["outcome"], "out-of-time");
}

#[test]
fn a_suite_that_cannot_be_read_ends_the_search_with_its_error() {
    if !has("python3") {
        return;
    }
    let desk = sums();
    desk.write("sums/0.out", "6\n");
    desk.write("gen.py", "print(2, 3)\n");
    desk.write("ref.py", SUM);
    desk.write("sol.py", SUM.replace('+', "-"));
    let problem =
        "schema = 2\nkind = 'external'\ncases = 'sums'\ngenerator = 'gen.py'\nreference = 'ref.py'";
    desk.write("sum.toml", problem);
    desk.run("stress sum.toml sol.py --no-shrink --locate")
        .is(1, &["the search for an edit failed", "sums/0.out"]);
}

#[test]
fn other_languages_are_told_so() {
    let desk = sums();
    desk.script("sol", "#!/bin/sh\necho 0\n");
    desk.run("grade sums sol --locate")
        .is(1, &["--locate needs a source in C, C++, Java or Python"]);
}

#[test]
fn a_companion_and_an_endless_loop_are_mended() {
    if !has("python3") {
        return;
    }
    let desk = sums();
    desk.write("sol.py", "from adding import add\nprint(add(*map(int, input().split())))\n");
    let adding = "def add(a, b):\n    while b:\n        a += 1\n        b += 1\n    return a\n";
    desk.write("adding.py", adding.replace("while b", "while b > 0"));
    let result = locate(&desk, "grade sums sol.py --fail-fast --time-limit 500ms");
    assert_eq!(result["verdict"], "TLE");
    assert_edit(&result, "adding.py", 4, "it passes all 3 cases");
}

#[test]
#[ignore = "slow"]
fn an_edit_in_c_must_pass_the_sanitizers_too() {
    if !has("gcc") {
        return;
    }
    let desk = sums();
    let source = "#include <stdio.h>\nint v[2];\nint main(void) {\n    int sum = 0;\n    scanf(\"%d %d\", v, v + 1);\n    \
        for (int i = 0; i < 2; i++)\n        sum = v[i];\n    printf(\"%d\\n\", sum);\n}\n";
    desk.write("sol.c", source);
    let result = locate(&desk, "grade sums sol.c");
    assert_edit(&result, "sol.c", 7, "`+=` for `=`");
    assert_eq!(result["edit_search"]["edit"]["sanitized"], true);

    let overflows = "    volatile int most = 2147483647; most = most + sum;\n    printf";
    desk.write("sol.c", source.replace("    printf", overflows));
    assert_eq!(locate(&desk, "grade sums sol.c")["edit_search"]["edit"], Value::Null);
    desk.assert_nothing_is_left();
}

#[test]
fn an_interrupt_keeps_the_verdict_and_the_report() {
    if !has("python3") {
        return;
    }
    let desk = sums();
    desk.write("sol.py", "import time\ntime.sleep(1 - 1 / 2 + 0 * 3)\nprint(4)\n");
    let mut command =
        desk.command("grade sums sol.py --fail-fast --no-shrink --locate --json report.json");
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| desk.processes().iter().any(|line| line.contains("gridjudge-edits.py")));
    rustix::process::kill_process(
        rustix::process::Pid::from_child(&child),
        rustix::process::Signal::INT,
    )
    .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    let result = &desk.json("report.json")["submissions"][0];
    assert_eq!(result["verdict"], "WA");
    assert_eq!(result["edit_search"]["outcome"], "interrupted");
    desk.assert_nothing_is_left();
}

#[test]
#[ignore = "slow"]
fn whole_solutions_get_their_lines_in_each_language() {
    let desk = Desk::new();
    let table = [
        ("g++", "grade", "bfs.cpp", "y + dy[d]", "y + dx[d]", "`dy` for `dx`"),
        ("javac", "grade", "bfs.java", "y >= m", "y > m", "`>=` for `>`"),
        ("python3", "stress --seed 1", "bfs.py", "popleft", "pop", "`popleft` for `pop`"),
    ];
    for (_, command, name, meant, written, phrase) in table.into_iter().filter(|row| has(row.0)) {
        let line =
            slip(&desk, &format!("cases/boj2178/submissions/ac/{name}"), name, meant, written);
        assert_edit(&locate(&desk, &format!("{command} boj2178 {name}")), name, line, phrase);
    }
}
