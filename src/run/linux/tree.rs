//! Reads the helper's descendants from `/proc`. Orphans are among them, since it adopts them.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use rustix::process::{Pid, getpid};

use crate::run::process::Used;

fn pid(text: &str) -> Option<Pid> {
    Pid::from_raw(text.parse().ok()?)
}

fn threads(process: Pid) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten();
    entries.flatten().map(|entry| entry.path())
}

/// The fields of `/proc/PID/stat`, indexed as its manual page numbers them.
fn stat(process: Pid) -> Option<Vec<u64>> {
    let text = fs::read(format!("/proc/{process}/stat")).ok()?;
    // The second field is the program's name, which may hold any bytes.
    let rest = str::from_utf8(text.rsplit(|&byte| byte == b')').next()?).ok()?;
    let fields = rest.split_whitespace().map(|field| field.parse().unwrap_or(0));
    Some([0; 3].into_iter().chain(fields).collect()).filter(|fields: &Vec<u64>| fields.len() > 24)
}

pub fn children(parent: Pid) -> Vec<Pid> {
    static LISTED: LazyLock<bool> =
        LazyLock::new(|| Path::new("/proc/thread-self/children").exists());
    if *LISTED {
        let lists =
            threads(parent).filter_map(|thread| fs::read_to_string(thread.join("children")).ok());
        return lists.collect::<String>().split_whitespace().filter_map(pid).collect();
    }
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let all = entries.filter_map(|entry| pid(entry.file_name().to_str()?));
    all.filter(|&other| stat(other).is_some_and(|stat| stat[4] == parent.as_raw_pid() as u64))
        .collect()
}

fn descendants() -> Vec<Pid> {
    let mut found = children(getpid());
    let mut next = 0;
    // Bounded, so that a program that forks faster than we read cannot keep us here.
    while let Some(&parent) = found.get(next).filter(|_| next < 4096) {
        found.extend(children(parent));
        next += 1;
    }
    found
}

/// The CPU time so far and the resident memory now, over every process of the run.
pub fn sample(_main: Pid) -> Used {
    let (mut ticks, mut pages) = (0, 0);
    for stat in descendants().into_iter().filter_map(stat) {
        ticks += stat[14..=17].iter().sum::<u64>();
        pages += stat[24];
    }
    let cpu = Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());
    Used { cpu, memory: pages * rustix::param::page_size() as u64 }
}

/// Whether the run spent a tenth of `wall` ready but not running. Assumed so if the kernel is silent.
pub fn waited_for_a_core(main: Pid, wall: Duration) -> bool {
    let waited = |thread: PathBuf| {
        let text = fs::read_to_string(thread.join("schedstat")).ok()?;
        Some(Duration::from_nanos(text.split(' ').nth(1)?.parse().ok()?))
    };
    let total: Duration = descendants().into_iter().flat_map(threads).filter_map(waited).sum();
    total > wall / 10 || threads(main).find_map(waited).is_none()
}
