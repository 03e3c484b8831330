//! Kattis packages and testcase.ac folders, read as they are; and our own packages, read back.

use super::{KATTIS_CHECKER, desk};
use crate::support::{Desk, has};

#[test]
fn our_kattis_exports_read_back_with_the_same_verdicts() {
    let desk = Desk::new();
    let verdicts = |problem: &str, submission: &str| {
        let result = desk
            .report(&format!("grade {problem} cases/boj4485/submissions/{submission} --no-shrink"))
            .remove(0);
        let mut cases: Vec<String> = result["cases"]
            .as_array()
            .unwrap()
            .iter()
            .map(|case| {
                // A package numbers its cases, and keeps them in folders.
                let name = case["name"].as_str().unwrap();
                format!(
                    "{} {}",
                    if name.contains('/') { name.split_once('-').unwrap().1 } else { name },
                    case["verdict"]
                )
            })
            .collect();
        cases.sort();
        (result["verdict"].clone(), result["limits"]["time_ms"].clone(), cases)
    };
    for format in ["kattis", "kattis-legacy"] {
        desk.run(&format!("export boj4485 --format {format} --out {format}")).is(0, &[]);
        for submission in ["ac/dijkstra.rs", "wa/right-down-only.rs"] {
            assert_eq!(verdicts(format, submission), verdicts("boj4485", submission));
        }
    }
    if has("g++") {
        desk.run("grade kattis cases/boj4485/submissions/wa/right-down-only.rs --only hook-5 --shrink-for 30s --save kept").is(1, &[]);
        desk.run("validate boj4485 kept").is(0, &[]);
    }
}

#[test]
fn a_kattis_package_brings_its_limits_flags_and_output_validator() {
    let desk = Desk::new();
    desk.write(
        "p/problem.yaml",
        "problem_format_version: 2025-09\nlimits: {time_limit: 3, memory: 100}\n",
    );
    for (case, answer) in [("sample/1", "Yes 1.0"), ("secret/loose/1", "Yes 1.4")] {
        desk.write(&format!("p/data/{case}.in"), "1\n");
        desk.write(&format!("p/data/{case}.ans"), answer);
    }
    desk.write(
        "p/data/secret/loose/test_group.yaml",
        "output_validator_args: [float_absolute_tolerance, '0.5']",
    );
    desk.run("grade p -- echo YES 1.0").is(0, &["Limits: 3 s, 100 MiB", "2 of 2"]);
    desk.run("grade p -- echo yes 1.1").is(1, &["1 of 2"]);
    desk.run("grade p --tolerance 0.5 -- echo yes 1.1").is(0, &[]);
    desk.write("near", "yes 1.1");
    desk.run("check p p/data/secret/loose/1.in near").is(0, &[]);
    desk.run("check p ./p/data/sample/1.in near").is(1, &[]);
    desk.script("p/output_validator/run", KATTIS_CHECKER.replace("$(cat \"$2\")", "$#"));
    desk.run("grade p -- echo 5").is(0, &[]);
    desk.run("grade p -- echo 3").is(1, &["1 of 2", "Checker: too small"]);
}

/// Sources, since a package cannot hold an executable. The checker takes any number that is at
/// least the answer.
fn write_sources(desk: &Desk) {
    desk.write("right.py", "input()\nprint(max(map(int, input().split())))\n");
    desk.write("valid.py", "import re, sys\ntext = sys.stdin.read()\nassert re.fullmatch(r'[1-9]\\d?\\n-?\\d\\d?( -?\\d\\d?)*\\n', text)\nassert len(text.split()) == int(text.split()[0]) + 1\n");
    desk.write("check.cpp", "#include <fstream>\nint main(int, char **v) { int got, least; std::ifstream(v[3]) >> least; return !(std::ifstream(v[2]) >> got) || got < least; }");
    let problem = desk
        .read("largest.toml")
        .replace("\"right\"", "\"right.py\"")
        .replace("\"valid\"", "\"valid.py\"");
    desk.write("largest.toml", problem + "checker = \"check.cpp\"\n");
    desk.write("tests/sample.in", "1\n4\n");
}

#[test]
#[ignore = "slow"]
fn a_problems_own_programs_work_in_its_package() {
    let desk = desk();
    desk.run("export largest.toml --format kattis --out p")
        .is(2, &["the validator valid is an executable"]);
    if !(has("python3") && has("g++")) {
        return;
    }
    write_sources(&desk);
    desk.write("bad.in", "2\n1\n");
    for format in ["kattis", "kattis-legacy"] {
        desk.run(&format!("export largest.toml --format {format} --out {format}")).is(0, &[]);
        desk.run(&format!("grade {format} -- echo 99")).is(0, &["16 of 16"]);
        desk.run(&format!("grade {format} wrong --no-shrink")).is(1, &["WA"]);
        desk.run(&format!("validate {format} tests bad.in")).is(1, &["3 of 4"]);
    }
    desk.run("export largest.toml --format dmoj --out dmoj").is(0, &[]);
    assert!(
        desk.read("dmoj/init.yml").contains("\"bridged\"")
            && desk.read("dmoj/main.cpp") == desk.read("check.cpp")
    );
    desk.run("export largest.toml --format dmoj --out floats --tolerance 1e-6").is(0, &[]);
    assert!(desk.read("floats/init.yml").contains("\"precision\":6"));
}

#[test]
#[ignore = "takes minutes"]
fn the_real_kattis_tools_accept_such_a_package() {
    let desk = desk();
    if has("verifyproblem") && has("bt") {
        write_sources(&desk);
        desk.run("export largest.toml --format kattis-legacy --out legacy").is(0, &[]);
        desk.shell("verifyproblem legacy -p config data validators submissions")
            .is(0, &["0 errors"]);
        desk.run("export largest.toml --format kattis --out current").is(0, &[]);
        desk.shell("cd current && bt validate --input --no-bar && bt run --no-bar --timeout 10")
            .is(0, &[]);
    }
}

#[test]
fn a_testcase_ac_folder_finds_testlib_above_it_or_says_where_to_put_it() {
    let desk = desk();
    if !(has("python3") && has("g++")) {
        return;
    }
    let folder = "clone/testcase/boj/7";
    let files = [
        ("metadata.yaml", "title: Largest\ntimeLimitMs: 1500\nmemoryLimitMb: 64\n"),
        ("correct_a.py", "input()\nprint(max(map(int, input().split())))"),
        (
            "generator_1.cpp",
            "#include <testlib.h>\nint main(int, char **v) { printf(\"2\\n%d 5\\n\", atoi(v[1]) % 10); }",
        ),
        ("singlegen_1.py", "print('1\\n8')"),
        ("testcase_1.in", "2\n1 2\n"),
        (
            "validator.cpp",
            "#include \"testlib.h\"\nint main() { int n, a; scanf(\"%d\", &n); if (n < 1) return 3; while (scanf(\"%d\", &a) == 1) n--; return n ? 3 : 0; }",
        ),
    ];
    for (name, text) in files {
        desk.write(&format!("{folder}/{name}"), text);
    }
    desk.run(&format!("grade {folder} right")).is(3, &["needs testlib.h", "third_party/testlib"]);
    desk.write("clone/third_party/testlib/testlib.h", "#include <cstdio>\n#include <cstdlib>\n");
    desk.run(&format!("grade {folder} right"))
        .is(0, &["boj-7", "Limits: 1.5 s, 64 MiB", "22 of 22"]);
    desk.run(&format!("grade {folder} wrong --no-shrink")).is(1, &["WA"]);
}

#[test]
fn a_packed_problem_is_not_taken_for_bare_cases() {
    let desk = Desk::new();
    let files = [("p/problem.yaml", ""), ("p/data/secret/1.in", "1"), ("p/data/secret/1.ans", "1")];
    desk.write("p.zip", crate::folders::layouts::zip(&files));
    desk.run("grade p.zip -- echo 1").is(2, &["p.zip holds p/problem.yaml", "unpack it"]);
}

#[test]
fn an_output_validator_may_import_a_module_beside_it() {
    let desk = Desk::new();
    desk.write("p/problem.yaml", "validation: custom\n");
    desk.write("p/data/secret/1.in", "1\n");
    desk.write("p/data/secret/1.ans", "1\n");
    desk.write("p/output_validators/v/rule.py", "RIGHT = '7'\n");
    let code = "import sys, rule\nsys.exit(42 if input() == rule.RIGHT else 43)\n";
    desk.write("p/output_validators/v/validate.py", code);
    if has("python3") {
        desk.run("grade p -- echo 7").is(0, &[]);
        desk.run("grade p -- echo 1").is(1, &[]);
    }
}
