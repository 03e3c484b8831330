//! The cache saves a compilation, and never changes a verdict.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::support::{Desk, Ran, has, wait_until};

/// A command with a cache of the desk's own.
fn command(desk: &Desk, args: &str) -> Command {
    let mut command = desk.command(args);
    command
        .env("GRIDJUDGE_CACHE", desk.elsewhere("cache"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn grade(desk: &Desk, args: &str) -> Command {
    command(desk, &format!("grade boj22116 --cases one --no-shrink {args}"))
}

fn entries(desk: &Desk) -> Vec<PathBuf> {
    fs::read_dir(desk.elsewhere("cache")).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// Defines `.zz`, which this script turns into the shell script `built`.
fn language(desk: &Desk, version: &str, script: &str) {
    let run = "run = [\"sh\", \"{dir}/built\"]\nreads_only_its_sources = true";
    desk.write("l.toml", format!("[zz]\nextensions = [\"zz\"]\nversion = [\"echo\", \"{version}\"]\ncompile = [\"sh\", \"-c\", {script:?}]\n{run}\n"));
}

const ZZ: &str = "--languages l.toml a.zz";

#[test]
fn it_is_keyed_by_source_flags_and_version_and_shared_safely() {
    let desk = Desk::new();
    let steps = [
        ("1", "x", "echo 0", 1),
        ("1", "x", "echo 0", 1),
        ("2", "x", "echo 0", 2),
        ("2", "y", "echo 0", 3),
        ("2", "y", "echo  0", 4),
    ];
    for (version, flag, source, count) in steps {
        language(&desk, version, &format!("sleep 0.2; cp {{source}} built # {flag}"));
        desk.write("a.zz", source);
        for child in [(); 4].map(|()| grade(&desk, ZZ).spawn().unwrap()) {
            Ran::from(child.wait_with_output().unwrap()).is(0, &[]);
        }
        assert_eq!(entries(&desk).len(), count);
    }
}

#[test]
fn a_sound_entry_is_used_again_and_a_damaged_one_is_rebuilt() {
    let desk = Desk::new();
    language(&desk, "1", "cp {source} built; echo $$ > mark");
    desk.write("a.zz", "echo 0");
    let mark = || {
        Ran::of(&mut grade(&desk, ZZ)).is(0, &[]);
        fs::read(entries(&desk)[0].join("mark")).unwrap()
    };
    assert_eq!(mark(), mark());
    for damage in [
        "rm built",
        "echo echo 1 > built",
        ": > built",
        "rm main.zz",
        "rm .*.json",
        "echo x > .g*.json",
        "rm * .*.json",
    ] {
        let before = mark();
        assert!(
            Command::new("bash")
                .args(["-c", damage])
                .current_dir(&entries(&desk)[0])
                .status()
                .unwrap()
                .success()
        );
        assert_ne!(mark(), before, "{damage}");
        assert_eq!(entries(&desk).len(), 1);
    }
}

#[test]
fn what_the_compiler_could_see_is_part_of_the_key() {
    let desk = Desk::new();
    let data = desk.path("answer.txt");
    desk.write("variable.rs", "fn main() { println!(\"{}\", env!(\"ANSWER\")) }");
    desk.write("file.rs", format!("fn main() {{ println!(\"{{}}\", include_str!({data:?})) }}"));
    for (answer, status) in [("0", 0), ("1", 1), ("0", 0)] {
        desk.write("answer.txt", answer);
        Ran::of(grade(&desk, "variable.rs --env ANSWER").env("ANSWER", answer)).is(status, &[]);
        for flag in ["--allow-read answer.txt", "--no-sandbox"] {
            Ran::of(&mut grade(&desk, &format!("file.rs {flag}"))).is(status, &[]);
        }
    }
    Ran::of(&mut grade(&desk, "variable.rs")).is(1, &["CE"]);
}

#[test]
fn a_header_that_changes_or_comes_first_is_seen() {
    let desk = Desk::new();
    if !has("gcc") {
        return;
    }
    let (first, second) = (desk.path("my headers/first"), desk.path("my headers/second"));
    desk.write(
        "by-path.c",
        format!("#include <{}/a.h>\nmain() {{ puts(ANSWER); }}", second.display()),
    );
    desk.write("by-name.c", "#include <a.h>\nmain() { puts(ANSWER); }");
    let path = format!("--env 'CPATH={}:{}'", first.display(), second.display());
    let calls = [
        format!("by-name.c {path} --allow-read 'my headers'"),
        format!("by-name.c {path} --no-sandbox"),
    ];
    for (folder, answer) in [("second", 0), ("second", 1), ("first", 0)] {
        desk.write(&format!("my headers/{folder}/a.h"), format!("#define ANSWER \"{answer}\""));
        for call in &calls {
            Ran::of(&mut grade(&desk, call)).is(answer, &[]);
        }
        Ran::of(&mut grade(&desk, "by-path.c --no-sandbox"))
            .is(if folder == "first" { 1 } else { answer }, &[]);
    }
}

#[test]
fn an_unconfined_compiler_that_lists_nothing_is_run_each_time() {
    let desk = Desk::new();
    language(&desk, "1", &format!("cp {} built", desk.path("outside").display()));
    desk.write("l.toml", desk.read("l.toml").replace("reads_only_its_sources = true", ""));
    desk.write("a.zz", "");
    for answer in [0, 1] {
        desk.write("outside", format!("echo {answer}"));
        Ran::of(&mut grade(&desk, &format!("{ZZ} --no-sandbox"))).is(answer, &[]);
    }
}

#[test]
fn it_keeps_to_its_size_and_drops_the_least_recently_used() {
    let desk = Desk::new();
    language(&desk, "1", "cp {source} built; head -c 1000000 /dev/zero > padding");
    for name in ["a", "b", "a", "c"] {
        desk.write("a.zz", format!("echo 0 # {name}"));
        Ran::of(grade(&desk, ZZ).env("GRIDJUDGE_CACHE_SIZE", "2.5M")).is(0, &[]);
    }
    let mut kept: Vec<String> = entries(&desk)
        .iter()
        .map(|entry| fs::read_to_string(entry.join("built")).unwrap())
        .collect();
    kept.sort();
    assert_eq!(kept, ["echo 0 # a", "echo 0 # c"]);
    Ran::of(&mut command(&desk, "cache")).is(0, &["2 items, 1.9 MiB of at most 1024 MiB"]);
    Ran::of(grade(&desk, ZZ).env("GRIDJUDGE_CACHE_SIZE", "lots")).is(2, &["GRIDJUDGE_CACHE_SIZE"]);
}

#[test]
fn a_cache_that_cannot_be_written_is_called_so() {
    let desk = Desk::new();
    desk.write("../cache", "a file in the folder's place");
    Ran::of(&mut command(&desk, "cache")).is(0, &["It cannot be written"]);
    // With no toolchain to try, it answers at once.
    Ran::of(command(&desk, "doctor").env("PATH", "")).is(0, &["kept in a temporary folder"]);
}

#[test]
fn cleaning_spares_a_running_program_and_what_is_not_ours() {
    let desk = Desk::new();
    language(&desk, "1", "cp {source} built");
    desk.write("a.zz", "echo 0");
    Ran::of(&mut grade(&desk, ZZ)).is(0, &[]);
    desk.write("../cache/0123456789abcdef0123456789abcdef/notes.txt", "mine");
    desk.write("a.zz", "sleep 100");
    let mut running = grade(&desk, &format!("{ZZ} --time-limit 100s")).spawn().unwrap();
    wait_until(|| desk.processes().iter().any(|line| line.starts_with("sleep")));
    Ran::of(&mut command(&desk, "cache --clean")).is(0, &["Removed 1 item", "Holds 1 item"]);
    running.kill().unwrap();
    running.wait().unwrap();
    Ran::of(&mut command(&desk, "cache --clean")).is(0, &["Holds 0 items"]);
    assert_eq!(entries(&desk).len(), 1);
}

#[test]
fn a_program_that_is_deleted_under_a_run_is_not_blamed() {
    let desk = Desk::new();
    language(&desk, "1", "cp {source} built");
    desk.write("one/second.in", "1\n8\n");
    desk.write("a.zz", "echo 0; rm -r \"${0%/*}\"");
    Ran::of(&mut grade(&desk, &format!("{ZZ} --no-sandbox --jobs 1")))
        .is(3, &["JE", "deleted from the cache"]);
}
