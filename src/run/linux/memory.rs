//! The memory of several processes together, in which a page that they share counts once.

use std::fs;

use super::tree::Stat;

/// A process's part of the pages that it maps: a third of a page that three processes map.
#[derive(Clone, Copy)]
struct Share {
    total: u64,
    /// Of files in memory, and of shared mappings.
    shared_memory: u64,
}

impl Share {
    /// All that is resident, if the kernel tells no more.
    fn of(process: &Stat) -> Self {
        let Ok(text) = fs::read_to_string(format!("/proc/{}/smaps_rollup", process.pid)) else {
            let total = Stat::read(process.pid).map_or(0, |now| now.resident);
            return Self { total, shared_memory: 0 };
        };
        let bytes = |name: &str| {
            let value = text.lines().find_map(|line| line.strip_prefix(name))?;
            Some(value.split_whitespace().next()?.parse::<u64>().ok()? << 10)
        };
        Self { total: bytes("Pss:").unwrap_or(0), shared_memory: bytes("Pss_Shmem:").unwrap_or(0) }
    }
}

/// What `processes` hold, with `files` bytes of files in memory, which they may also have mapped.
pub fn held(processes: &[Stat], files: u64) -> u64 {
    let borrows = |child: &Stat| {
        processes.iter().any(|parent| Some(parent.pid) == child.parent && are_one(parent, child))
    };
    let owners: Vec<&Stat> = processes.iter().filter(|process| !borrows(process)).collect();
    // A process that ends while we read leaves its part to those that are read later. The lesser
    // of two readings of each never counts that part twice.
    let first: Vec<Share> = owners.iter().map(|process| Share::of(process)).collect();
    let mut total = 0;
    let mut shared_memory = 0;
    for (process, first) in owners.into_iter().zip(first) {
        let share = std::cmp::min_by_key(first, Share::of(process), |share| share.total);
        total += share.total;
        shared_memory += share.shared_memory;
    }
    total + files.saturating_sub(shared_memory)
}

/// Whether two processes have one address space, as they do between `vfork` and `exec`.
fn are_one(parent: &Stat, child: &Stat) -> bool {
    const KCMP_VM: libc::c_int = 1;
    let [a, b] = [parent, child].map(|process| process.pid.as_raw_pid());
    // SAFETY: this comparison reads no memory.
    match unsafe { libc::syscall(libc::SYS_kcmp, a, b, KCMP_VM, 0_usize, 0_usize) } {
        // Containers deny the call. A fork does not copy the mappings of files, so its figures differ.
        -1 => parent.reserved == child.reserved && parent.resident == child.resident,
        order => order == 0,
    }
}
