//! A signal ends a grader that is blocked, and leaves alone one that `nohup` protects.

use std::fs::{self, File};
use std::process::{Child, Command, Stdio};

use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Desk, Ran, wait_until};

fn fifo(desk: &Desk, name: &str) {
    assert!(Command::new("mkfifo").arg(desk.path(name)).status().unwrap().success());
}

fn start(desk: &Desk, args: &str) -> Child {
    desk.command(args).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn interrupt(desk: &Desk, mut child: Child) {
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    wait_until(|| child.try_wait().unwrap().is_some());
    Ran::from(child.wait_with_output().unwrap()).is(130, &[]);
    desk.assert_nothing_is_left();
}

/// Returns once gridjudge has opened the FIFO, and so waits for what we never write.
fn feed_nothing(desk: &Desk, name: &str) -> File {
    File::options().write(true).open(desk.path(name)).unwrap()
}

#[test]
fn ctrl_c_ends_a_grader_that_reads_a_case_from_a_fifo() {
    let desk = Desk::new();
    fifo(&desk, "one/slow.in");
    let child = start(&desk, "grade boj22116 --cases one -- echo 0");
    let _writer = feed_nothing(&desk, "one/slow.in");
    interrupt(&desk, child);
}

#[test]
fn ctrl_c_ends_a_grader_that_opens_a_fifo_for_a_report() {
    let desk = Desk::new();
    fifo(&desk, "report");
    let child = start(&desk, "grade boj22116 --cases one --json r.json --csv report -- echo 0");
    wait_until(|| desk.path("r.json").exists());
    interrupt(&desk, child);
}

#[test]
fn ctrl_c_ends_a_grader_that_reads_a_problem_or_languages_from_a_fifo() {
    for args in ["grade slow.toml -- echo 0", "grade boj22116 --languages slow.toml -- echo 0"] {
        let desk = Desk::new();
        fifo(&desk, "slow.toml");
        let child = start(&desk, args);
        let _writer = feed_nothing(&desk, "slow.toml");
        interrupt(&desk, child);
    }
}

#[test]
fn after_ctrl_c_each_report_that_is_not_blocked_is_written() {
    let desk = Desk::new();
    fifo(&desk, "unread");
    fifo(&desk, "read");
    let child = start(
        &desk,
        "grade boj22116 --cases one --time-limit 100s --json unread --junit read --csv r.csv -- sleep 100",
    );
    wait_until(|| desk.processes().iter().any(|line| line.contains("sleep")));
    let path = desk.path("read");
    let reader = std::thread::spawn(|| fs::read_to_string(path).unwrap());
    interrupt(&desk, child);
    assert!(desk.read("r.csv").contains("JE"));
    assert!(reader.join().unwrap().contains("</testsuites>"));
}

#[test]
fn ctrl_c_ends_a_grader_whose_output_is_not_read() {
    let desk = Desk::new();
    fifo(&desk, "output");
    let both_ends =
        rustix::fs::open(desk.path("output"), OFlags::RDWR | OFlags::NONBLOCK, Mode::empty())
            .unwrap();
    desk.script("slow", "#!/bin/sh\nsleep 1\necho 0\n");
    let mut command = desk.command("grade boj22116 slow --time-limit 20s --only sample --jobs 1");
    let output = File::options().write(true).open(desk.path("output")).unwrap();
    let child = command.stdout(output).stderr(Stdio::piped()).spawn().unwrap();
    // The pipe fills while a case runs, so that its verdict blocks with the helper still alive.
    let is_sleeping = || desk.processes().iter().any(|line| line.starts_with("sleep"));
    wait_until(is_sleeping);
    while rustix::io::write(&both_ends, b"x").is_ok() {}
    wait_until(|| !is_sleeping());
    std::thread::sleep(std::time::Duration::from_millis(300));
    interrupt(&desk, child);
}

#[test]
fn nohup_protects_a_run() {
    let desk = Desk::new();
    desk.script("patient", "#!/bin/sh\nuntil [ -e go ]; do sleep 0.05; done\necho 0\n");
    let line = "echo $$ > pid; exec nohup gridjudge grade boj22116 --cases one --time-limit 60s -- ./patient";
    std::thread::scope(|scope| {
        let grader = scope.spawn(|| desk.shell(line));
        wait_until(|| desk.processes().iter().any(|line| line.contains("patient")));
        let pid = Pid::from_raw(desk.read("pid").trim().parse().unwrap()).unwrap();
        kill_process(pid, Signal::HUP).unwrap();
        fs::write(desk.path("go"), "").unwrap();
        grader.join().unwrap().is(0, &["accepted"]);
    });
}
