//! A problem's own program that goes wrong is the judge's failure, and never the submission's.

use super::{RIGHT, desk};
use crate::support::has;

#[test]
fn each_program_that_fails_in_any_way_is_named_with_a_command_that_shows_it() {
    let desk = desk();
    desk.write("uncompiled.rs", "fn main() { slip }");
    desk.script("crashes", "#!/bin/sh\necho last words >&2; kill -SEGV $$\n");
    desk.script("spins", "#!/bin/sh\nwhile :; do :; done\n");
    desk.script("floods", "#!/bin/sh\nexec yes\n");
    let ways = [
        ("uncompiled.rs", "does not compile"),
        ("crashes", "SIGSEGV"),
        ("spins", "--tool-time-limit"),
        ("floods", "printing too much"),
    ];
    for role in ["generator", "reference", "validator", "checker"] {
        for (program, words) in ways {
            let limit = if program == "spins" { "500ms" } else { "60s" };
            let args = format!(
                "stress largest.toml right --{role} {program} --tool-time-limit {limit} --iterations 1 --json r.json"
            );
            desk.run(&args).is(3, &[]);
            let result = &desk.json("r.json")["submissions"][0];
            let reason = result["reason"].as_str().unwrap();
            assert_eq!(result["verdict"], "JE", "{args}");
            assert!(
                reason.starts_with(&format!("the {role} {program} ")) && reason.contains(words),
                "{reason}"
            );
            if program == "crashes" {
                let shown = desk.shell(reason.split("To see it: ").nth(1).unwrap());
                assert!(shown.status != 0 && shown.stderr.contains("last words"), "{reason}");
            }
            if program == "uncompiled.rs" {
                desk.shell(result["reproduce"].as_str().unwrap())
                    .is(3, &["cannot find value `slip`"]);
            }
        }
    }
}

#[test]
fn so_it_is_in_every_command() {
    let desk = desk();
    desk.script("right", "#!/bin/sh\nexit 9\n");
    let commands = [
        "gen largest.toml --out a",
        "solve largest.toml tests/long.in",
        "check largest.toml tests/long.in tests/long.ans",
        "export largest.toml --format zip --out a.zip",
    ];
    for args in commands {
        desk.run(args).is(3, &["the reference right exited with status 9"]);
    }
    assert!(!desk.path("a/long.in").exists() && !desk.path("a.zip").exists());
    let results = desk.report("grade largest.toml wrong valid");
    assert_eq!([&results[0]["verdict"], &results[1]["verdict"]], ["JE", "JE"]);
}

#[test]
fn answers_that_disagree_blame_no_submission() {
    let desk = desk();
    let args = "stress right --generator gen --reference right --reference wrong --seed 1 --iterations 500";
    desk.run(args).is(
        3,
        &["JE", "the reference wrong and the reference right disagree on the output of `gen "],
    );
    desk.write("tests/long.ans", "4\n");
    let ran = desk.run("grade largest.toml right");
    ran.is(
        3,
        &[
            "JE",
            "the reference right and the given answer tests/long.ans disagree",
            "it prints 5, and the other has 4",
        ],
    );
    desk.script(
        "spaced",
        format!("{RIGHT}echo\n").replace("tail -n 1 |", "printf ' '; tail -n 1 |"),
    );
    desk.run("stress right --generator gen --reference right --reference spaced --iterations 5")
        .is(0, &[]);
}

#[test]
fn an_input_that_the_validator_rejects_is_never_run() {
    let desk = desk();
    desk.script("gen", "#!/bin/sh\necho 3; echo $1\n");
    desk.run("stress largest.toml wrong")
        .is(3, &["the validator valid rejects the output of `gen ", "not n numbers"]);
}

#[test]
fn a_checker_that_throws_is_not_a_wrong_answer() {
    let desk = desk();
    if has("python3") {
        desk.write("check.py", "import sys\nsys.exit(slip)");
        desk.run("grade tests right --checker check.py")
            .is(3, &["the checker check.py", "NameError"]);
    }
    desk.script("fails", "#!/bin/sh\nexit 3\n");
    desk.run("grade tests right --checker fails")
        .is(3, &["the checker fails exited with status 3"]);
}

#[test]
fn a_checker_that_rejects_the_reference_blames_no_submission() {
    let desk = desk();
    desk.script("never", "#!/bin/sh\necho cannot open the answer >&2; exit 1\n");
    desk.run("grade tests right --reference right --checker never")
        .is(3, &["the checker never rejects the output of the reference right", "cannot open"]);
    desk.script("kattis", "#!/bin/sh\nexit 42\n");
    desk.run("grade tests right --checker kattis").is(3, &["--checker-protocol kattis"]);
}

#[test]
fn a_reference_that_prints_nothing_gets_one_warning() {
    let desk = desk();
    desk.script("silent", "#!/bin/sh\n");
    let ran = desk.run("stress right --generator gen --reference silent --no-shrink").is(1, &[]);
    assert_eq!(ran.stderr.matches("the reference silent printed nothing").count(), 1);
}

#[test]
fn a_generator_that_misuses_its_seed_gets_one_warning() {
    let desk = desk();
    let notes = |generator: &str| {
        desk.script("other", generator);
        desk.run("stress right --generator other --reference right --iterations 10")
            .is(0, &[])
            .stderr
    };
    assert_eq!(notes("#!/bin/sh\necho 1; echo 5\n").matches("seems to ignore its seed").count(), 1);
    assert_eq!(notes("#!/bin/sh\necho 1; echo $$\n").matches("is not deterministic").count(), 1);
    assert_eq!(notes(super::GENERATOR), "");
}

#[test]
fn what_is_missing_is_a_bad_call() {
    let desk = desk();
    let table = [
        ("stress right --generator gen", "give --reference"),
        ("stress right --generator gone --reference right", "gone does not exist"),
        ("stress --generator gen --reference right", "name a submission"),
        ("stress right --generator 'gen 5' --reference right", "as `calls` in a problem file"),
        ("grade problem.yaml right", "name the folder"),
        ("stress tests right", "has no generator"),
        ("stress largest.toml right --max-size 3", "--max-size"),
        ("validate tests tests", "has no validator"),
        ("grade tests right --tolerance=-1", "not negative"),
    ];
    for (args, words) in table {
        desk.run(args).is(2, &[words]);
    }
}
