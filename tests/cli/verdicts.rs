//! Each way to misbehave gets its verdict, and leaves nothing behind.

mod busy;
pub mod fixture;
mod inherited;
mod interrupts;

use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Ran, wait_until};
use fixture::{misbehave, new_desk};

/// Rows about time run under 1 s. The others get long enough that a busy machine cannot matter.
macro_rules! table {
    ($($test:ident: $mode:literal, $seconds:literal => $verdict:literal, $says:literal;)*) => {$(
        #[test]
        fn $test() {
            let desk = new_desk();
            let result = misbehave(&desk, $mode, concat!("--memory-limit 256M --time-limit ", $seconds));
            assert_eq!(result["verdict"], $verdict, "{result:#}");
            assert!(result.to_string().contains($says), "{result:#}");
            assert!(result.to_string().len() < 20_000);
            assert!(result["cases"][0]["wall_ms"].as_u64().unwrap() < 60_000, "it was not stopped early");
            desk.assert_nothing_is_left();
        }
    )*};
}

table! {
    spins: "spin", 1 => "TLE", "CPU time";
    sleeps: "sleep", 1 => "TLE", "sleeps or waits";
    ignores_sigterm: "ignore-term", 1 => "TLE", "CPU time";
    closes_stdout_and_sleeps: "close-stdout", 1 => "TLE", "sleeps or waits";
    burns_on_two_threads: "two-threads", 1 => "TLE", "CPU time";
    has_a_child_burn: "child-burns", 1 => "TLE", "CPU time";
    hides_its_children: "hidden-children", 1 => "TLE", "CPU time";
    makes_its_own_threads_wait: "crowd", 1 => "TLE", "was stopped after";
    naps_without_end: "naps", 1 => "TLE", "CPU time";
    leaves_a_child_holding_stdout: "background", 40 => "AC", "";
    leaves_a_child_that_calls_setsid: "background-setsid", 40 => "AC", "";
    touches_550_mb: "touch-550", 40 => "MLE", "the limit is 256 MiB";
    has_four_children_hold_100_mb: "four-children", 40 => "MLE", "the limit is 256 MiB";
    shares_100_mb_with_three_children: "share-100", 40 => "AC", "";
    has_three_children_rewrite_100_mb: "rewrite-100", 40 => "MLE", "the limit is 256 MiB";
    lends_150_mb_to_a_child: "lend-150", 40 => "AC", "";
    reserves_40_thread_stacks_of_512_mb: "many-stacks", 40 => "AC", "";
    recurses_400_mb_deep: "recurse-400", 40 => "MLE", "the limit is 256 MiB";
    reserves_500_mb: "reserve-500", 40 => "AC", "";
    recurses_100_mb_deep: "recurse-100", 40 => "AC", "";
    writes_90_mb: "flood-stdout", 40 => "OLE", "printing too much";
    writes_blank_lines_without_end: "blank-lines", 40 => "OLE", "printing too much";
    writes_90_mb_to_stderr: "flood-stderr", 40 => "AC", "";
    claims_a_timeout_on_stderr: "claims-timeout", 40 => "AC", "";
    answers_and_exits_non_zero: "exit-7", 40 => "RE", "last words";
    segfaults: "segfault", 40 => "RE", "SIGSEGV";
    prints_bytes_and_escapes: "hostile", 40 => "WA", "";
    misplaces_a_space: "spaced", 40 => "PE", "spacing";
}

#[test]
fn a_child_that_escapes_its_group_is_still_killed() {
    let desk = new_desk();
    assert_eq!(
        misbehave(&desk, "background-setsid", "--no-sandbox --time-limit 40s")["verdict"],
        "AC"
    );
    desk.assert_nothing_is_left();
}

#[test]
fn a_program_that_never_reads_10_mb_is_judged_on_its_output_and_its_own_memory() {
    let desk = new_desk();
    let [large, tiny] = ["highest-1000", "6-lone-cell"].map(|case| {
        let results =
            desk.report(&format!("grade boj22116 misbehave --only {case} --env MODE=right"));
        assert_eq!(results[0]["verdict"], "AC");
        results[0]["cases"][0]["memory_kib"].as_u64().unwrap()
    });
    assert!(large < tiny + (6 << 10), "{large} KiB, and {tiny} on a tiny case");
}

#[test]
fn what_cannot_be_run_is_a_bad_call() {
    let desk = new_desk();
    let mut foreign = std::fs::read("/bin/sh").unwrap();
    foreign[18..20].copy_from_slice(&[0xFE, 0x7F]);
    desk.script("foreign", &foreign);
    desk.write("plain", "#!/bin/sh\necho 0\n");
    desk.script("crlf", "#!/bin/sh\r\necho 0\r\n");
    desk.script("misled", format!("#!{}\necho 0\n", desk.path("plain").display()));
    let table = [
        ("misled --no-sandbox", "permission is denied"),
        ("gone", "gone does not exist; check the path"),
        ("plain", "plain is not executable; run `chmod +x plain`"),
        ("foreign", "another CPU"),
        ("crlf", "CRLF"),
        ("-- no-such-command", "no-such-command is not found"),
    ];
    for (submission, words) in table {
        desk.run(&format!("grade boj22116 --cases one {submission}")).is(2, &[words]);
    }
    desk.assert_nothing_is_left();
}

#[test]
fn a_close_call_is_run_again_and_marked() {
    let desk = new_desk();
    let close = misbehave(&desk, "burn", "--env TARGET=2200 --time-limit 2s");
    assert_eq!((&close["verdict"], &close["cases"][0]["close"]), (&"TLE".into(), &true.into()));
    assert_eq!(misbehave(&desk, "right", "--time-limit 20s")["cases"][0]["close"], false);
}

#[test]
fn skipping_goes_by_suite_order_whatever_the_jobs() {
    let desk = new_desk();
    for case in 1..=5 {
        desk.write(&format!("five/{case}.in"), "1\n7\n");
    }
    let verdicts = |flags: &str| {
        let result = desk.report(&format!(
            "grade boj22116 misbehave --cases five --env MODE=spin --time-limit 50ms {flags}"
        ));
        result[0]["cases"]
            .as_array()
            .unwrap()
            .iter()
            .map(|case| case["verdict"].as_str().unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(verdicts("--jobs 1"), "TLE TLE TLE SKIP SKIP");
    assert_eq!(verdicts("--jobs 5"), "TLE TLE TLE SKIP SKIP");
    assert_eq!(verdicts("--jobs 5 --fail-fast"), "TLE SKIP SKIP SKIP SKIP");
    assert_eq!(verdicts("--no-skip"), "TLE TLE TLE TLE TLE");
    let on_the_last_case = desk.run("grade boj22116 --cases one --fail-fast --no-shrink -- echo 1");
    assert!(!on_the_last_case.is(1, &[]).stdout.contains("skipped"));
}

#[test]
fn the_first_failure_is_explained_or_the_shortest_of_its_kind_where_none_is_shrunk() {
    let desk = new_desk();
    // Each is of one cell, whose value says what the program does.
    for (name, cell) in [("a", 11111), ("b", 2), ("c", 111), ("d", 311), ("e", 1111)] {
        desk.write(&format!("five/{name}.in"), format!("1\n{cell}\n"));
        desk.write(&format!("five/{name}.out"), "0\n");
    }
    let explained = |problem: &str, fails: &str| {
        let script = format!("#!/bin/sh\nread n; read cell\ntest $cell = 2 && exit 1\n{fails}\n");
        desk.script("sol", script);
        let result = desk.report(&format!("grade {problem} sol --no-shrink --no-skip")).remove(0);
        result["failure"]["case"].clone()
    };
    assert_eq!(explained("boj22116 --cases five", "echo 1"), "a");
    assert_eq!(explained("five", "echo 1"), "c");
    assert_eq!(explained("boj22116 --cases five --time-limit 200ms", "while :; do :; done"), "c");
}

#[test]
fn a_signal_stops_everything_and_what_finished_is_reported() {
    for signal in [Signal::INT, Signal::TERM, Signal::KILL] {
        let desk = new_desk();
        desk.script("class/a", "#!/bin/sh\necho 0\n");
        desk.script("class/b", "#!/bin/sh\nsleep 100 & sleep 100\n");
        let mut command =
            desk.command("grade boj22116 class --cases one --time-limit 100s --json r.json");
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        wait_until(|| desk.processes().iter().any(|line| line.starts_with("sleep")));
        kill_process(Pid::from_child(&child), signal).unwrap();
        let ran = Ran::from(child.wait_with_output().unwrap());
        if signal == Signal::KILL {
            wait_until(|| desk.processes().is_empty());
        } else {
            ran.is(130, &["Interrupted"]);
            let report = desk.json("r.json");
            assert_eq!(report["interrupted"], true);
            assert_eq!([0, 1].map(|at| &report["submissions"][at]["verdict"]), ["AC", "JE"]);
        }
        desk.assert_nothing_is_left();
    }
}
