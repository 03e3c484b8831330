//! Reads the helper's descendants from `/proc`. Orphans are among them, since it adopts them.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use rustix::process::{Pid, getpid};

/// So that a program that forks faster than we read cannot keep us reading.
const MOST_PARENTS: usize = 4096;

/// What `/proc/PID/stat` says of a process.
pub struct Stat {
    pub pid: Pid,
    pub parent: Option<Pid>,
    /// Tells it from an earlier process with its id.
    pub start: u64,
    /// In whole clock ticks, as is `children_cpu`.
    pub cpu: Duration,
    /// Of the children that it has waited for.
    pub children_cpu: Duration,
    pub reserved: u64,
    pub resident: u64,
    threads: u64,
    first_thread_is_ready: bool,
}

impl Stat {
    pub fn read(process: Pid) -> Option<Self> {
        let text = from_the_state_on(format!("/proc/{process}/stat").as_ref())?;
        let fields: Vec<&str> = text.split(' ').collect();
        // As the manual page numbers them.
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let time = |ticks: u64| {
            Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second())
        };
        Some(Self {
            pid: process,
            parent: pid(fields.get(1)?),
            start: field(22)?,
            cpu: time(field(14)? + field(15)?),
            children_cpu: time(field(16)? + field(17)?),
            reserved: field(23)?,
            resident: field(24)? * rustix::param::page_size() as u64,
            threads: field(20)?,
            first_thread_is_ready: text.starts_with('R'),
        })
    }

    /// Whether any of its threads is running, or would be if it had a core.
    pub fn is_ready(&self) -> bool {
        let is_ready = |thread: PathBuf| {
            from_the_state_on(&thread.join("stat")).is_some_and(|text| text.starts_with('R'))
        };
        self.first_thread_is_ready || (self.threads > 1 && threads(self.pid).any(is_ready))
    }
}

/// A `stat` file after its second field, which is the program's name and may hold any bytes.
fn from_the_state_on(path: &Path) -> Option<String> {
    let text = fs::read(path).ok()?;
    Some(str::from_utf8(text.rsplit(|&byte| byte == b')').next()?).ok()?.trim().to_owned())
}

fn pid(text: &str) -> Option<Pid> {
    Pid::from_raw(text.parse().ok()?)
}

fn threads(process: Pid) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten();
    entries.flatten().map(|entry| entry.path())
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
    all.filter(|&other| Stat::read(other).is_some_and(|stat| stat.parent == Some(parent))).collect()
}

/// Each once, and after its parent.
pub fn descendants() -> Vec<Pid> {
    let mut found = children(getpid());
    let mut next = 0;
    while let Some(&parent) = found.get(next).filter(|_| next < MOST_PARENTS) {
        found.extend(children(parent));
        next += 1;
    }
    let mut seen = HashSet::new();
    found.retain(|&process| seen.insert(process));
    found
}
