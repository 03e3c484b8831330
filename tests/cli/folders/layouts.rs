//! Each layout of cases as a folder, a zip and one file, and what is said about the odd ones.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use super::case_names;
use crate::support::Desk;

const INPUT: &str = "1\n7\n";

pub fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// With each `from` replaced by `to`, which is as long.
fn patched(mut bytes: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    while let Some(at) = bytes.windows(from.len()).position(|window| window == from) {
        bytes[at..at + to.len()].copy_from_slice(to);
    }
    bytes
}

/// With this size given for every file in the zip's list.
fn claiming(mut zip: Vec<u8>, size: u32) -> Vec<u8> {
    for at in 0..zip.len() {
        if zip[at..].starts_with(b"PK\x01\x02") {
            zip[at + 24..at + 28].copy_from_slice(&size.to_le_bytes());
        }
    }
    zip
}

#[test]
fn the_answer_is_found_in_every_layout_and_form() {
    for (input, answer, name) in [
        ("x.in", "x.sol", "x"),
        ("x.in", "x.a", "x"),
        ("1.txt", "1.out", "1"),
        ("x.inp", "x.out", "x"),
        ("x.in.1", "x.out.1", "x.in.1"),
        ("1.in.txt", "1.out.txt", "1"),
        ("in/1.txt", "out/1.txt", "in/1"),
        ("in/big/1.txt", "ans/big/1.txt", "in/big/1"),
        ("input/input00.txt", "output/output00.txt", "input/input00"),
        ("sample_input.txt", "sample_output.txt", "sample_input"),
        ("input.txt", "answer.txt", "input"),
        ("01", "01.a", "01"),
    ] {
        let desk = Desk::new();
        let write = |says: &str| {
            desk.write(&format!("given/{input}"), INPUT);
            desk.write(&format!("given/{answer}"), says);
            desk.write("flat.zip", zip(&[(input, INPUT), (answer, says)]));
            let (input, answer) = (format!("top/{input}"), format!("top/{answer}"));
            desk.write(
                "top.zip",
                zip(&[(&input, INPUT), (&answer, says), ("__MACOSX/top/1.in", "")]),
            );
        };
        write("0\n");
        for path in ["given", "flat.zip", "top.zip"] {
            let names = case_names(&desk, &format!("boj22116 --cases {path}"));
            assert!(names.len() == 1 && names[0].starts_with(&format!("{name} ")), "{names:?}");
            assert_eq!(
                desk.run(&format!("validate boj22116 {path}")).is(0, &["1 of 1"]).stderr,
                ""
            );
        }
        write("5\n");
        for path in ["given", "flat.zip", "top.zip", &format!("given/{input}")] {
            desk.run(&format!("grade boj22116 --cases {path} -- echo 0"))
                .is(2, &[&format!("{answer} is not the answer to")]);
        }
    }
}

#[test]
fn one_file_or_a_pipe_is_one_case() {
    let desk = Desk::new();
    desk.write("one/other.in", "nonsense");
    desk.write("one/any name.log", INPUT);
    assert_eq!(case_names(&desk, "boj22116 --cases one/only.in"), ["only custom"]);
    assert_eq!(case_names(&desk, "boj22116 --cases 'one/any name.log'"), ["any name.log custom"]);
    desk.shell("printf '2\\n1 2\\n3 4' | gridjudge grade boj4485 --cases - -- echo Problem 1: 7")
        .is(0, &["1 of 1"]);
    desk.run("grade boj22116 --cases none.in -- true").is(2, &["none.in does not exist"]);
}

#[test]
fn a_zip_of_a_suite_keeps_its_order_and_groups_and_serves_audit() {
    let desk = Desk::new();
    desk.run("gen leetcode778 --out suite --answer-ext out").is(0, &[]);
    let files = desk.files("suite");
    let files: Vec<_> =
        files.iter().map(|(name, bytes)| (&**name, str::from_utf8(bytes).unwrap())).collect();
    desk.write("download", zip(&files));
    assert_eq!(case_names(&desk, "leetcode778 --cases download"), case_names(&desk, "leetcode778"));
    // The built-in suite has one gap, which among someone's own cases is a miss.
    desk.run("audit leetcode778 --cases download --no-slow")
        .is(1, &["32 of 33 mistakes caught by 49 cases", "# sentinel-is-a-real-cost"]);
}

#[test]
fn names_from_windows_are_read_and_ordered() {
    let desk = Desk::new();
    let names = zip(&[("QQQQ\\10.in", INPUT), ("QQQQ\\2.in", INPUT), ("1.in", INPUT)]);
    desk.write("a.zip", patched(names, b"QQQQ", b"\xbf\xb9\xc1\xa6"));
    assert_eq!(
        case_names(&desk, "boj22116 --cases a.zip"),
        ["1 custom", "예제/2 custom", "예제/10 custom"]
    );
}

#[test]
fn a_bad_zip_is_refused_by_name() {
    let desk = Desk::new();
    let plain = zip(&[("1.in", INPUT)]);
    let numbered = |count: usize| {
        let names: Vec<String> = (0..count).map(|n| format!("{n}.in")).collect();
        zip(&names.iter().map(|name| (&**name, "")).collect::<Vec<_>>())
    };
    let mut link = zip::ZipWriter::new(Cursor::new(Vec::new()));
    link.add_symlink("1.in", "../one/only.in", SimpleFileOptions::default()).unwrap();
    for (bytes, says) in [
        (plain[..plain.len() - 30].to_vec(), "not a whole zip"),
        (b"<html>".to_vec(), "not a whole zip"),
        (zip(&[]), "holds no cases"),
        (zip(&[("../1.in", INPUT)]), "leads out"),
        (zip(&[("/1.in", INPUT)]), "leads out"),
        (zip(&[("1.in", INPUT), ("./1.in", INPUT)]), "two files of one name"),
        (link.finish().unwrap().into_inner(), "bad.zip/1.in is a link"),
        (claiming(plain.clone(), 600 << 20), "bad.zip/1.in is over 512 MiB"),
        (claiming(numbered(5), 500 << 20), "over 2048 MiB"),
        (claiming(plain.clone(), 2), "bad.zip/1.in"),
        (numbered(20_001), "20000 files"),
    ] {
        desk.write("bad.zip", bytes);
        desk.run("grade boj22116 --cases bad.zip -- echo 0").is(2, &["bad.zip", says]);
    }
    desk.write("cases.tar.gz", "\x1f");
    desk.run("grade boj22116 --cases cases.tar.gz -- echo 0").is(2, &["unpack it"]);
    desk.assert_nothing_is_left();
}

#[test]
fn a_file_that_is_not_used_is_mentioned_and_changes_no_status() {
    let desk = Desk::new();
    desk.write("one/onyl.ans", "5\n");
    desk.write("one/how to log in.txt", "words");
    for command in ["grade boj22116 --cases one -- echo 0", "validate boj22116 one"] {
        desk.run(command)
            .is(0, &["1 of 1", "one/onyl.ans looks like an answer", "log in.txt has no answer"]);
    }
    desk.write("answers/1.out", "0\n");
    desk.run("validate boj22116 answers").is(2, &["only answers such as 1.out"]);
}

#[test]
fn a_case_that_the_problem_would_never_give_is_graded_with_a_warning() {
    let desk = Desk::new();
    let grid = |side: usize| format!("{side}\n{}", ("0 ".repeat(side) + "\n").repeat(side));
    desk.write("big/grids.in", grid(2).repeat(1201));
    desk.write("big/cells.in", grid(125).repeat(11));
    desk.write("big/legal.in", grid(125).repeat(10));
    let ran = desk.run("grade boj4485 --cases big cases/boj4485/submissions/ac/dijkstra.rs").is(
        0,
        &[
            "3 of 3",
            "grids.in holds 1201 grids, where boj4485 allows 1200",
            "cells.in holds 171875 cells",
        ],
    );
    assert!(!ran.stderr.contains("legal.in"));
    desk.write("small.in", "1,2\n3,4\n");
    desk.run("grade euler83 --cases small.in -- echo 7")
        .is(0, &["may fail on small.in (2 x 2): every grid of euler83 itself is 80 x 80"]);
}
