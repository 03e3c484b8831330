//! What gridjudge inherits from its caller, signal settings and limits, is not the program's fault.

use super::fixture::new_desk;
use crate::support::{Desk, Ran, has};

/// Grades the fixture after the shell has run `prefix`.
fn grade(desk: &Desk, prefix: &str, mode: &str, flags: &str) -> Ran {
    desk.shell(&format!(
        "{prefix} gridjudge grade boj22116 misbehave --cases one --no-shrink --env MODE={mode} {flags}"
    ))
}

#[test]
fn ignored_and_blocked_signals_change_no_verdict() {
    if !has("perl") {
        return;
    }
    let desk = new_desk();
    let ignoring = r#"perl -e '$SIG{$_} = "IGNORE" for qw(CHLD ALRM); exec @ARGV'"#;
    let blocking = "perl -MPOSIX -e '$all = POSIX::SigSet->new; $all->fillset; \
        sigprocmask(SIG_BLOCK, $all); exec @ARGV'";
    for prefix in [ignoring, blocking] {
        grade(&desk, prefix, "waits-for-a-child", "").is(0, &[]);
        grade(&desk, prefix, "exit-7", "").is(1, &["exited with status 7"]);
        grade(&desk, prefix, "raises", "--env TARGET=14").is(1, &["SIGALRM"]);
    }
    desk.assert_nothing_is_left();
}

#[test]
fn a_failure_that_a_hard_limit_may_have_caused_is_not_judged() {
    let desk = new_desk();
    let table = [
        ("-s 8192", "recurse-100", "caps the stack at 8 MiB"),
        ("-v 3000000", "many-stacks", "caps address space at"),
        ("-d 400000", "reserve-500", "caps data at"),
        ("-t 2", "spin", "caps CPU time at 2 s"),
    ];
    for (cap, mode, says) in table {
        let remedy = format!("`ulimit -H {}`", &cap[..2]);
        let prefix = format!("ulimit {cap};");
        grade(&desk, &prefix, mode, "--time-limit 20s").is(3, &["JE", says, "may be", &remedy]);
        grade(&desk, &prefix, "exit-7", "").is(1, &["RE"]);
    }
}

#[test]
fn a_limit_that_is_soft_or_does_not_undercut_ours_changes_no_verdict() {
    let desk = new_desk();
    let soft = "ulimit -S -s 8192 -v 3000000 -d 400000;";
    for mode in ["recurse-100", "many-stacks", "reserve-500"] {
        grade(&desk, soft, mode, "--time-limit 20s").is(0, &[]);
    }
    grade(&desk, "ulimit -s 65536;", "segfault", "--memory-limit 64M").is(1, &["RE", "SIGSEGV"]);
    grade(&desk, "ulimit -t 2;", "spin", "--time-limit 1500ms").is(1, &["TLE"]);
}
