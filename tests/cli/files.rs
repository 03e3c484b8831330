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

/// Grades a source, on a problem whose judge gave a file. The right answer is 0.
fn grade_with_a_file(name: &str, source: &str, flags: &str) -> serde_json::Value {
    let desk = Desk::new();
    let problem = desk.run("problems boj22116").stdout;
    desk.write("mine.toml", problem.replace("[output]", "file = \"input.txt\"\n[output]"));
    desk.write(name, source);
    let command =
        format!("grade mine.toml --cases one --no-shrink --time-limit 30s {name} {flags}");
    desk.report(&command).remove(0)
}

fn assert_says(result: &serde_json::Value, words: &str) {
    assert!(result.to_string().contains(words), "{result:#}");
}

#[test]
fn a_name_that_is_joined_from_strings_is_given() {
    let source = reader("PATH").replace("\"PATH\"", "std::path::Path::new(\"in\").join(\"a.txt\")");
    assert_eq!(grade_with_a_file("sol.rs", &source, "")["verdict"], "AC");
}

#[test]
fn a_file_that_is_sought_beside_the_source_is_said_to_be() {
    let python = "import os\nopen(os.path.join(os.path.dirname(__file__), 'input.txt'))";
    let node = "const fs = require('fs');\nfs.readFileSync(__dirname + '/input.txt');";
    for (tool, name, source) in [("python3", "sol.py", python), ("node", "sol.js", node)] {
        if has(tool) {
            let result = grade_with_a_file(name, source, "");
            assert_says(&result["location"], "looks for input.txt beside its own source on line 2");
            assert_says(&result["location"], "in input.txt in the folder that it runs in");
            assert!(!result.to_string().contains("--allow-read"), "{result:#}");
        }
    }
}

#[test]
fn a_name_that_is_made_at_run_time_gets_the_flag_that_helps() {
    if has("python3") {
        let source = "open(f'in/{3 * 5}.txt')\nprint(0)";
        assert_says(&grade_with_a_file("sol.py", source, ""), "give --input-file in/15.txt");
        assert_eq!(grade_with_a_file("sol.py", source, "--input-file in/15.txt")["verdict"], "AC");
    }
}

#[test]
fn an_argument_is_named_only_where_it_helps() {
    if has("python3") {
        let source = "import sys\nopen(sys.argv[1])\nprint(0)";
        assert_says(&grade_with_a_file("sol.py", source, ""), "run with no arguments");
        let crashes = grade_with_a_file("sol.py", "print([][1])", "");
        assert!(crashes["verdict"] == "RE" && !crashes.to_string().contains("no arguments"));
    }
}

#[test]
fn the_input_is_said_to_stand_under_each_name() {
    if has("python3") {
        let source = "assert open('small.txt').read() != open('input.txt').read()";
        assert_says(&grade_with_a_file("sol.py", source, ""), "(input.txt, small.txt) holds");
    }
}

#[test]
fn a_file_that_is_read_by_the_compiler_is_said_to_be() {
    let rust = "fn main() { print!(\"{}\", include_str!(\"input.txt\")) }";
    let go = "package main\nimport _ \"embed\"\n//go:embed input.txt\nvar s string\nfunc main() {}";
    for (tool, name, source) in [("rustc", "sol.rs", rust), ("go", "sol.go", go)] {
        if has(tool) {
            let result = grade_with_a_file(name, source, "");
            assert_eq!(result["verdict"], "CE");
            assert_says(&result, "It reads input.txt when it is compiled");
        }
    }
}
