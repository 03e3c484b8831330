//! Temporary files work and are private, or where the system denies that, are refused with a hint.

#![cfg(target_os = "linux")]

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::thread;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::protected;
use crate::support::{BINARY, Desk, Ran, available, has, wait_until};
use crate::verdicts::fixture::new_desk;

const POOL: &str = "import multiprocessing\n\
    with multiprocessing.get_context('fork').Pool(2) as pool:\n    print(min(pool.map(abs, [0, 1])))\n";

/// Asks the system, and not gridjudge, so that a fault of ours cannot pass for a machine's.
fn can_isolate(desk: &Desk) -> bool {
    let flags = if rustix::process::geteuid().is_root() { "-m" } else { "-Urm" };
    let allowed = desk.shell(&format!("unshare {flags} mount -t tmpfs tmpfs /dev/shm")).status == 0;
    protected(desk) && available(allowed, "mount namespaces")
}

/// Runs `work` with one system call denied to all that it starts, as containers deny `unshare`.
fn denying(call: libc::c_long, work: impl FnOnce() + Send) {
    let deny = SeccompAction::Errno(libc::EPERM as u32);
    let arch = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new([(call, Vec::new())].into(), SeccompAction::Allow, deny, arch);
    let filter: BpfProgram = filter.unwrap().try_into().unwrap();
    thread::scope(|scope| {
        scope.spawn(|| {
            seccompiler::apply_filter(&filter).unwrap();
            work();
        });
    });
}

fn grade(desk: &Desk, rest: &str) -> Ran {
    desk.run(&format!("grade boj22116 --cases one --no-shrink --time-limit 40s {rest}"))
}

/// The arguments for each program that needs more than to write in its scratch folder.
fn users_of_temporary_files(desk: &Desk) -> Vec<&'static str> {
    desk.write("pool.py", POOL);
    let mut programs = vec!["misbehave --env MODE=tmpfile", "misbehave --env MODE=copy"];
    programs.extend(has("python3").then_some("pool.py"));
    programs
}

#[test]
fn temporary_files_copies_and_process_pools_work() {
    let desk = new_desk();
    if can_isolate(&desk) {
        for program in users_of_temporary_files(&desk) {
            grade(&desk, program).is(0, &[]);
        }
        desk.assert_nothing_is_left();
    }
}

#[test]
fn without_namespaces_they_are_refused_with_a_flag_that_helps() {
    let desk = new_desk();
    if !protected(&desk) {
        return;
    }
    let programs = users_of_temporary_files(&desk);
    // Ubuntu lets a namespace be made, and then denies its use.
    for call in [libc::SYS_unshare, libc::SYS_mount, libc::SYS_move_mount] {
        denying(call, || {
            grade(&desk, "misbehave --env MODE=scratch").is(0, &[]);
            for program in &programs {
                let refused = grade(&desk, program).is(1, &["RE", "--no-sandbox"]);
                assert!(!refused.stdout.contains("--allow-read"), "{}", refused.stdout);
                grade(&desk, &format!("{program} --no-sandbox")).is(0, &[]);
            }
        });
    }
    desk.assert_nothing_is_left();
}

#[test]
fn every_guard_holds_without_namespaces() {
    if protected(&new_desk()) {
        denying(libc::SYS_unshare, super::each_guard_denies_and_names_the_flag_that_lifts_it);
    }
}

#[test]
fn no_run_finds_the_temporary_files_of_an_earlier_one_or_of_one_beside_it() {
    let desk = new_desk();
    if !can_isolate(&desk) {
        return;
    }
    let name = format!("gridjudge-test-{}", std::process::id());
    let claim = format!("#!/bin/sh\nset -e\nmkdir /tmp/{name} /dev/shm/{name}\n");
    desk.script("holds", format!("{claim}until [ -e go ]; do sleep 0.05; done\necho 0\n"));
    desk.script("claims", format!("{claim}chmod 0 /tmp/{name} /dev/shm .\necho 0\n"));
    desk.write("one/second.in", "1\n8\n");
    thread::scope(|scope| {
        let holder = scope.spawn(|| grade(&desk, "-- ./holds"));
        wait_until(|| desk.processes().iter().any(|line| line.starts_with("sleep")));
        let beside = grade(&desk, "claims --jobs 1");
        let is_outside =
            ["/tmp", "/dev/shm"].map(|top| fs::exists(format!("{top}/{name}")).unwrap());
        desk.write("go", "");
        beside.is(0, &["2 of 2"]);
        assert_eq!(is_outside, [false; 2]);
        holder.join().unwrap().is(0, &[]);
    });
    desk.assert_nothing_is_left();
}

#[test]
fn what_is_allowed_under_tmp_can_be_read_through_links_and_cannot_be_changed() {
    let desk = new_desk();
    if !can_isolate(&desk) {
        return;
    }
    let folder = tempfile::tempdir_in("/tmp").unwrap();
    let top = folder.path().display();
    fs::create_dir(folder.path().join("real")).unwrap();
    symlink("real", folder.path().join("link")).unwrap();
    for name in ["real/allowed", "real/secret"] {
        fs::write(folder.path().join(name), "0\n").unwrap();
    }
    let attempts = [
        format!("cat {top}/real/secret"),
        format!("chmod 600 {top}/real/allowed"),
        format!("touch {top}/real/allowed"),
        format!("touch {top}/real/new"),
        format!("mv {top} /tmp/moved"),
        format!("rm {top}/link"),
    ];
    let attempts = attempts.map(|attempt| format!("{attempt} && exit 9\n")).concat();
    let script = folder.path().join("real/script");
    fs::write(&script, format!("#!/bin/sh\n{attempts}cat {top}/link/allowed\n")).unwrap();
    fs::set_permissions(&script, Permissions::from_mode(0o755)).unwrap();
    grade(&desk, &format!("{top}/link/script --allow-read {top}/link/allowed")).is(0, &[]);
}

#[test]
fn a_file_outside_tmp_keeps_its_mode_and_needs_allow_read() {
    let desk = new_desk();
    if !protected(&desk) {
        return;
    }
    let file = tempfile::NamedTempFile::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let path = file.path().display();
    let allowed = format!("misbehave --env TARGET={path} --allow-read {path}");
    grade(&desk, &format!("misbehave --env TARGET={path} --env MODE=read"))
        .is(1, &["--allow-read"]);
    grade(&desk, &format!("{allowed} --env MODE=read")).is(0, &[]);
    grade(&desk, &format!("{allowed} --env MODE=chmod")).is(1, &["--no-sandbox"]);
    assert_eq!(file.as_file().metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn temporary_files_count_as_memory() {
    let desk = new_desk();
    if !can_isolate(&desk) {
        return;
    }
    desk.script("fills", "#!/bin/sh\nhead -c 60M /dev/zero | tee /tmp/a > /dev/shm/b\necho 0\n");
    grade(&desk, "fills --memory-limit 100M").is(1, &["MLE"]);
    grade(&desk, "fills --memory-limit 200M").is(0, &[]);
}

#[test]
fn a_user_other_than_root_gets_rid_of_unreadable_folders() {
    let desk = new_desk();
    if !protected(&desk) {
        return;
    }
    desk.script(
        "locks",
        "#!/bin/sh\nset -e\numask 277\nmkdir shut\numask 777\nmkdir sealed\necho 0\n",
    );
    desk.write("one/second.in", "1\n8\n");
    // Another user may have no way to the build folder.
    fs::copy(BINARY, desk.path("gridjudge")).unwrap();
    let opened = Command::new("chmod").args(["-R", "a+rwX"]).arg(desk.elsewhere("")).status();
    assert!(opened.unwrap().success());
    let run = || {
        let mut command = Command::new(desk.path("gridjudge"));
        command.args("grade boj22116 locks --cases one --jobs 1 --time-limit 40s".split(' '));
        command.current_dir(desk.path("")).env_clear().env("PATH", "/usr/bin:/bin");
        command.env("TMPDIR", desk.elsewhere("temp")).env("HOME", desk.elsewhere(""));
        if rustix::process::geteuid().is_root() {
            command.uid(65534).gid(65534);
        }
        Ran::of(&mut command).is(0, &["2 of 2"]);
        desk.assert_nothing_is_left();
    };
    run();
    denying(libc::SYS_unshare, run);
}

#[test]
fn the_hint_for_a_silent_failure_names_flags_that_help() {
    let desk = new_desk();
    if !protected(&desk) {
        return;
    }
    let file = desk.elsewhere("zero");
    fs::write(&file, "0\n").unwrap();
    desk.script("quiet", format!("#!/bin/sh\ncat {} 2> /dev/null\n", file.display()));
    grade(&desk, "quiet").is(1, &["--allow-read", "--no-sandbox"]);
    grade(&desk, &format!("quiet --allow-read {}", file.display())).is(0, &[]);
    grade(&desk, "quiet --no-sandbox").is(0, &[]);
}
