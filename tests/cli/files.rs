//! Programs that read and write files: where the judge gave one, on request, and by mistake.

use crate::support::{Desk, has};

const GRADE: &str = "grade boj22116 --cases one --no-shrink";

/// Prints the number of rows less one, having read them from `path`.
fn reader(path: &str) -> String {
    format!(
        "fn main() {{\n    let text = std::fs::read_to_string({path:?}).unwrap();\n    println!(\"{{}}\", text.lines().count() - 2);\n}}"
    )
}

#[test]
fn where_the_original_gave_a_file_it_is_there_under_the_sources_own_name() {
    let desk = Desk::new();
    desk.write(
        "mine.toml",
        desk.run("problems boj22116").stdout.replace("[output]", "file = \"given.txt\"\n[output]"),
    );
    for path in ["given.txt", "p083_matrix.txt", "./input/day 15.txt", "data", "..\\in.txt"] {
        desk.write("sol.rs", reader(path));
        desk.run("grade mine.toml --cases one sol.rs").is(0, &[]);
    }
    desk.write(
        "sol.rs",
        reader("../outside.txt").replace("unwrap()", "expect(\"../outside.txt\")"),
    );
    desk.run("grade mine.toml --cases one sol.rs").is(1, &["It opens ../outside.txt on line 2"]);
    desk.assert_nothing_is_left();
}

#[test]
fn elsewhere_it_is_rejected_with_its_line_and_a_flag_that_helps() {
    let desk = Desk::new();
    desk.write("sol.rs", reader("input.txt"));
    let result = desk.report(&format!("{GRADE} sol.rs")).remove(0);
    let location = &result["location"];
    assert_eq!(
        [&result["verdict"], &location["file"], &location["kind"]],
        ["RE", "sol.rs", "file"]
    );
    assert_eq!(location["line"], 2);
    let ran =
        desk.run(&format!("{GRADE} sol.rs")).is(1, &["In sol.rs:2:", "--input-file input.txt"]);
    assert!(!ran.stdout.contains("best path") && !ran.stdout.contains("--allow-read"));
    desk.run(&format!("{GRADE} sol.rs --input-file input.txt")).is(0, &[]);
}

#[test]
fn freopen_is_named_only_where_it_is_the_cause() {
    let desk = Desk::new();
    if !has("gcc") {
        return;
    }
    let source = |opens: &str, answer: &str| {
        format!(
            "#include <stdio.h>\nint main() {{\n{opens}\nint n;\nif (scanf(\"%d\", &n) == 1) printf(\"%d\", {answer});\n}}"
        )
    };
    let both = "freopen(\"a.in\", \"r\", stdin);\nfreopen(\"a.out\", \"w\", stdout);";
    desk.write("both.c", source(both, "n - 1"));
    desk.run(&format!("{GRADE} both.c")).is(1, &["opens a.in on line 3", "a.out on line 4"]);
    let ran = desk.run(&format!("{GRADE} both.c --input-file a.in")).is(1, &["In both.c:4:"]);
    assert!(ran.stdout.contains(
        "Reproduce: gridjudge grade boj22116 both.c --only only --cases one --input-file a.in"
    ));
    desk.run(&format!("{GRADE} both.c --input-file a.in --output-file a.out")).is(0, &[]);
    desk.write("absolute.c", source("freopen(\"/no/such/in.txt\", \"r\", stdin);", "n - 1"));
    desk.run(&format!("{GRADE} absolute.c")).is(1, &["opens /no/such/in.txt on line 3"]);
    desk.write("guarded.c", source(&format!("#ifndef ONLINE_JUDGE\n{both}\n#endif"), "n"));
    let guarded = desk.report(&format!("{GRADE} guarded.c")).remove(0);
    assert!(guarded["verdict"] == "WA" && guarded["location"].is_null());
}

#[test]
fn with_an_output_file_what_is_printed_does_not_count() {
    let desk = Desk::new();
    desk.script("prints", "#!/bin/sh\necho 0\n");
    desk.script("writes", "#!/bin/sh\necho 0 > out.txt; echo debugging\n");
    desk.run(&format!("{GRADE} writes --output-file out.txt")).is(0, &[]);
    desk.run(&format!("{GRADE} prints --output-file out.txt"))
        .is(1, &["wrote no file out.txt", "does not count"]);
    for flags in [
        "--input-file ../a",
        "--output-file a/b",
        "--input-file /a",
        "--input-file a --output-file a",
    ] {
        desk.run(&format!("{GRADE} writes {flags}")).is(2, &["-file"]);
    }
    desk.run(&format!("{GRADE} --input-file a -- true")).is(2, &["--input-file"]);
}
