//! Several runs that write to one folder, and runs that are killed there.

use std::fs;
use std::process::{Child, Stdio};
use std::time::{Duration, SystemTime};

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Desk, Ran, wait_until};

fn start(desk: &Desk, args: &str) -> Child {
    desk.command(args).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(child: Child) -> Ran {
    child.wait_with_output().unwrap().into()
}

/// The hidden folders under `out` that hold more than their lock.
fn in_progress(desk: &Desk) -> usize {
    let entries = fs::read_dir(desk.path("out")).into_iter().flatten().flatten();
    let hidden = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with('.'));
    hidden.filter(|entry| fs::read_dir(entry.path()).is_ok_and(|all| all.count() > 1)).count()
}

#[test]
fn parallel_runs_lose_no_entry() {
    let desk = Desk::new();
    let generate = (0..16)
        .map(|seed| (0, format!("gen boj22116 --family maze --size 9 --seed {seed} --out out")));
    let save = ["hook-5", "snake-9", "wall-6", "maze-21"]
        .map(|case| (1, format!("grade boj22116 --only {case} --no-shrink --save out -- echo x")));
    let runs: Vec<_> =
        generate.chain(save).map(|(status, args)| (status, start(&desk, &args))).collect();
    for (status, child) in runs {
        finish(child).is(status, &[]);
    }
    assert_eq!(desk.json("out/manifest.json")["cases"].as_array().unwrap().len(), 20);
    assert_eq!(desk.files("out").len(), 41);
}

#[test]
fn parallel_suites_of_different_seeds_leave_one_whole_suite() {
    let desk = Desk::new();
    let runs: Vec<Child> = ["1", "2 --answer-ext out", "3", "4 --answer-ext out"]
        .map(|seed| start(&desk, &format!("gen leetcode778 --out out --seed {seed}")))
        .into();
    for child in runs {
        finish(child).is(0, &[]);
    }
    desk.run("gen leetcode778 --out out").is(0, &[]);
    desk.run("gen leetcode778 --out alone").is(0, &[]);
    assert!(desk.files("out") == desk.files("alone"));
}

#[test]
fn leftovers_go_once_their_run_is_dead_and_not_before() {
    for slow in ["gen boj22116 -j 1 --out out", "export boj22116 -j 1 --format dmoj --out out/slow"]
    {
        let desk = Desk::new();
        desk.write("out/.gridjudge-backup", "mine");
        let quick = "gen boj22116 --family hook --size 5 --out out";
        let mut child = start(&desk, slow);
        wait_until(|| in_progress(&desk) == 1);
        kill_process(Pid::from_child(&child), Signal::STOP).unwrap();
        let beside = desk.run(quick);
        let kept = in_progress(&desk);
        child.kill().unwrap();
        child.wait().unwrap();
        beside.is(0, &[]);
        assert_eq!((kept, in_progress(&desk)), (1, 1));
        desk.run(quick).is(0, &[]);
        let names: Vec<String> = desk.files("out").into_keys().collect();
        assert_eq!(
            names,
            [".gridjudge-backup", "hook-5x5-seed0.ans", "hook-5x5-seed0.in", "manifest.json"]
        );
    }
}

#[test]
fn an_old_staged_file_goes_but_no_new_one_and_none_of_the_users() {
    let desk = Desk::new();
    for (name, hours) in [("x7QpLa", 2), ("k2RmWe", 0), ("Backup", 2)] {
        desk.write(&format!("out/.gridjudge-{name}"), "1\n");
        let file = fs::File::open(desk.path(&format!("out/.gridjudge-{name}"))).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(hours * 3600)).unwrap();
    }
    desk.run("gen boj22116 --family hook --size 5 --out out").is(0, &[]);
    let hidden: Vec<String> =
        desk.files("out").into_keys().filter(|name| name.starts_with('.')).collect();
    assert_eq!(hidden, [".gridjudge-Backup", ".gridjudge-k2RmWe"]);
}

#[test]
fn a_manifest_is_neither_read_nor_written_past_its_limit() {
    let desk = Desk::new();
    let manifest = |padding: usize| {
        let entry = format!(r#"{{"name":"{}","group":"edge","sha256":{{}}}}"#, "x".repeat(padding));
        format!(r#"{{"schema":1,"generator":"gridjudge","problem":"p","cases":[{entry}]}}"#)
    };
    desk.write("one/manifest.json", manifest(16 << 20));
    desk.run("grade boj22116 --cases one -- echo 0").is(2, &["manifest.json is over 16 MiB"]);
    desk.write("one/manifest.json", manifest((16 << 20) - 200));
    desk.run("gen boj22116 --family hook --size 5 --out one").is(2, &["would grow past 16 MiB"]);
    assert_eq!(desk.files("one").len(), 2);
    desk.write("one/manifest.json", manifest(16 << 20).replace("gridjudge", "another tool"));
    desk.run("grade boj22116 --cases one -- echo 0").is(0, &[]);
}
