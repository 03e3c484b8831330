//! Each guard stops what it should, and its flag lifts it. Every target is made by the test.

mod temporary;

use std::fs;
use std::os::unix::net::UnixListener;

use crate::support::{Desk, Ran, available, has};
use crate::verdicts::fixture::{misbehave, new_desk};

pub fn protected(desk: &Desk) -> bool {
    let report: serde_json::Value =
        serde_json::from_str(&desk.run("grade boj22116 --cases one --json - -- echo 0").stdout)
            .unwrap();
    available(
        report["protections"].as_array().unwrap().len() == 4,
        "Landlock version 6 and seccomp",
    )
}

#[test]
fn each_guard_denies_and_names_the_flag_that_lifts_it() {
    let desk = new_desk();
    if !protected(&desk) {
        return;
    }
    let (file, socket) = (desk.path("one/only.ans"), desk.elsewhere("socket"));
    fs::write(&file, "0\n").unwrap();
    let _listener = UnixListener::bind(&socket).unwrap();
    let allow_read = format!("--allow-read {}", file.display());
    let table = [
        ("read", &file, &*allow_read),
        ("connect", &socket, "--no-sandbox"),
        ("signal-parent", &file, "--no-sandbox"),
        ("chmod", &file, "--no-sandbox"),
        ("write", &file, "--no-sandbox"),
    ];
    for (mode, target, lift) in table {
        let target = format!("--env TARGET={}", target.display());
        let denied = misbehave(&desk, mode, &target);
        assert_eq!(denied["verdict"], "RE", "{mode}");
        assert!(
            denied["failure"]["sandbox_hint"]
                .as_str()
                .unwrap()
                .contains(lift.split(' ').next().unwrap()),
            "{mode}"
        );
        assert_eq!(fs::read(&file).unwrap(), b"0\n");
        assert_eq!(misbehave(&desk, mode, &format!("{target} {lift}"))["verdict"], "AC", "{mode}");
    }
}

#[test]
fn the_callers_variables_are_out_of_sight() {
    let desk = new_desk();
    let run = |flags: &str| {
        Ran::of(
            desk.command(&format!("grade boj22116 misbehave --cases one {flags}"))
                .env("TOKEN", "hush"),
        )
    };
    run("--env MODE=token").is(1, &["--env NAME"]);
    run("--env MODE=token --env TOKEN").is(0, &[]);
    if protected(&desk) {
        let this_test = format!("--env MODE=parent-token --env TARGET={}", std::process::id());
        run(&this_test).is(1, &["PermissionDenied"]);
        run(&format!("{this_test} --no-sandbox")).is(0, &[]);
    }
}

#[test]
fn each_run_has_a_fresh_scratch_folder() {
    let desk = new_desk();
    desk.write("one/second.in", "1\n8\n");
    assert_eq!(desk.misbehave("scratch", "--jobs 1")["passed"], 2);
    desk.assert_nothing_is_left();
}

#[test]
fn a_compiler_cannot_quote_other_files_or_variables() {
    let desk = new_desk();
    if !protected(&desk) {
        return;
    }
    desk.write("other.txt", "hush");
    let other = desk.path("other.txt");
    desk.write("file.rs", format!("fn main() {{ compile_error!(include_str!({other:?})); }}"));
    desk.write("variable.rs", "fn main() { compile_error!(env!(\"TOKEN\")); }");
    desk.write("include.cpp", format!("#include {other:?}\nint main() {{}}"));
    for (source, lift) in [
        ("file.rs", "--allow-read other.txt"),
        ("variable.rs", "--env TOKEN"),
        ("include.cpp", "--no-sandbox"),
    ] {
        if source.ends_with(".rs") || has("g++") {
            let run = |flags| {
                Ran::of(
                    desk.command(&format!("grade boj22116 --cases one {source} {flags}"))
                        .env("TOKEN", "hush"),
                )
            };
            assert!(!run("").is(1, &["CE"]).stdout.contains("hush"), "{source}");
            run(lift).is(1, &["hush"]);
        }
    }
}

#[test]
fn a_command_reads_its_folder_and_what_it_names_and_is_warned_of_answers() {
    let desk = new_desk();
    if !protected(&desk) {
        return;
    }
    let outside = desk.elsewhere("zero");
    fs::write(&outside, "0\n").unwrap();
    desk.write("indirect.sh", format!("cat {}", outside.display()));
    let ran =
        desk.run(&format!("grade boj22116 --cases one -- cat {}", outside.display())).is(0, &[]);
    assert_eq!(ran.stderr.matches("can read the answers in one").count(), 1);
    desk.run("grade boj22116 --cases one -- sh indirect.sh").is(1, &["RE", "--allow-read"]);
    desk.run(&format!(
        "grade boj22116 --cases one --allow-read {} -- sh indirect.sh",
        outside.display()
    ))
    .is(0, &[]);
    desk.run("grade boj22116 --cases one -- touch made").is(1, &[]);
    assert!(!desk.path("made").exists());
    Ran::of(desk.command("doctor").env("PATH", "/nowhere")).is(0, &["sockets", "in force"]);
}

#[test]
#[ignore = "slow"]
fn doctor_tries_the_installed_toolchains_under_the_protection() {
    Desk::new().run("doctor").is(0, &["rust ", "found", "sockets", "in force"]);
}
