//! Folders of cases in other tools' layouts, and folders of submissions.

pub mod layouts;

use crate::support::Desk;

fn case_names(desk: &Desk, args: &str) -> Vec<String> {
    let results = desk.report(&format!("grade {args} --no-shrink -- echo 0"));
    let cases = results.iter().flat_map(|result| result["cases"].as_array().unwrap());
    cases
        .map(|case| {
            format!("{} {}", case["name"].as_str().unwrap(), case["group"].as_str().unwrap())
        })
        .collect()
}

#[test]
fn cases_come_from_each_layout_in_natural_order() {
    let desk = Desk::new();
    let files = "oj/sample-10.in oj/sample-2.in kattis/data/sample/1.in kattis/data/secret/g/2.in boj/10/input.txt boj/9/input.txt";
    for input in files.split(' ') {
        desk.write(input, "1\n7\n");
    }
    for answer in ["oj/sample-2.out", "kattis/data/sample/1.ans", "boj/9/output.txt"] {
        desk.write(answer, "0\r\n");
    }
    desk.write("kattis/data/invalid_input/bad.in", "nonsense");
    assert_eq!(case_names(&desk, "boj22116 --cases oj"), ["sample-2 sample", "sample-10 sample"]);
    assert_eq!(
        case_names(&desk, "boj22116 --cases kattis"),
        ["data/sample/1 sample", "data/secret/g/2 custom"]
    );
    assert_eq!(case_names(&desk, "boj22116 --cases boj"), ["9/input custom", "10/input custom"]);
    desk.write("boj/9/output.txt", "1\n");
    desk.run("grade boj22116 --cases boj -- true").is(2, &["9/output.txt"]);
    desk.run("gen boj4485 --out suite").is(0, &[]);
    assert_eq!(case_names(&desk, "boj4485 --cases suite"), case_names(&desk, "boj4485"));
}

#[test]
fn a_submission_gets_the_canonical_bytes() {
    let desk = Desk::new();
    desk.write("saved/a.in", "\u{feff}2 \r\n\r\n1\t2\r\n3\u{a0}4");
    desk.write("canonical", "2\n1 2\n3 4\n0\n");
    desk.run("grade boj4485 --cases saved -- sh -c 'cmp - canonical && echo Problem 1: 7'")
        .is(0, &[]);
    desk.run("validate boj4485 saved").is(1, &["a.in: line 3, column 2: a tab", "no closing 0"]);
}

#[test]
fn shards_are_disjoint_and_complete() {
    let desk = Desk::new();
    let mut parts: Vec<String> =
        (1..=3).flat_map(|part| case_names(&desk, &format!("boj4485 --shard {part}/3"))).collect();
    let mut whole = case_names(&desk, "boj4485");
    parts.sort();
    whole.sort();
    assert_eq!(parts, whole);
    desk.run("grade boj22116 --cases one --shard 2/2 -- false")
        .is(0, &["no case falls in this shard"]);
}

#[test]
fn one_broken_submission_stops_no_other() {
    let desk = Desk::new();
    desk.script("class/10/right", "#!/bin/sh\necho 0\n");
    desk.script("class/2/김 철수", "#!/bin/sh\necho 1\n");
    desk.script("class/=cmd", "#!/no/such/shell\n");
    desk.write("class/broken.rs", "fn main() { x }");
    desk.write("class/gone.zz", "");
    desk.write("class/notes.md", "def not_a_program():");
    desk.write("class/.git/hook.rs", "");
    std::os::unix::fs::symlink(desk.path("misbehave.rs"), desk.path("class/link.rs")).unwrap();
    desk.write(
        "more.toml",
        "[zz]\nextensions = [\"zz\"]\nrun = [\"no-such-tool\"]\ninstall = \"the Zz kit\"\n",
    );
    let ran = desk.run("grade boj22116 class --cases one --languages more.toml --csv g.csv");
    ran.is(
        3,
        &[
            "cannot find value `x`",
            "install the Zz kit",
            "1 of 5 submissions accepted",
            "Skipped 2 files",
        ],
    );
    let gradebook = desk.read("g.csv");
    let rows: Vec<String> =
        gradebook.lines().map(|row| row.split(',').take(8).collect::<Vec<_>>().join(",")).collect();
    let expected = [
        "\u{feff}path,verdict,passed,skipped,total,custom_passed,custom_skipped,custom_total",
        "2/김 철수,WA,0,0,1,0,0,1",
        "10/right,AC,1,0,1,1,0,1",
        "'=cmd,JE,0,1,1,0,1,1",
        "broken.rs,CE,0,1,1,0,1,1",
        "gone.zz,JE,0,1,1,0,1,1",
    ];
    assert_eq!(rows, expected);
    desk.assert_nothing_is_left();
}
