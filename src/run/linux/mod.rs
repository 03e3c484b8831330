//! Linux: a cheap spawn, protection without root, and accounts of whole process trees.

mod isolation;
mod memory;
mod meter;
mod sandbox;
mod spawn;
mod tree;

use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};

use rustix::fs::{MemfdFlags, Mode, OFlags, SealFlags};
use rustix::process::{Pid, PidfdFlags};

pub use isolation::Isolation;
pub use meter::Meter;
pub use sandbox::{lacks, make_accessible};
pub use spawn::Spawner;
pub use tree::children;

/// The bytes in one unit of `ru_maxrss`.
pub const MAXRSS_UNIT: u64 = 1024;

/// Still this program if the file is replaced while it runs.
pub fn own_executable() -> io::Result<PathBuf> {
    Ok("/proc/self/exe".into())
}

/// If the machine's memory runs out between two looks, the kernel then kills one of this process's
/// programs, and nothing of the user's.
pub fn yield_when_memory_runs_out() {
    std::fs::write("/proc/self/oom_score_adj", "1000").ok();
}

/// The error of a raw system call that has just returned `result`. This does not allocate.
fn check(result: libc::c_long) -> io::Result<()> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// A descriptor that holds a place in the file tree, and needs no permission on it.
fn open_path(path: &Path) -> io::Result<OwnedFd> {
    Ok(rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty())?)
}

/// A file in memory. Unlike a pipe it can be mapped, sought, and opened again as `/dev/stdin`.
pub fn input_file() -> io::Result<File> {
    Ok(rustix::fs::memfd_create("input", MemfdFlags::CLOEXEC | MemfdFlags::ALLOW_SEALING)?.into())
}

pub fn seal(file: &File) -> io::Result<()> {
    let seals = SealFlags::SEAL | SealFlags::SHRINK | SealFlags::GROW | SealFlags::WRITE;
    Ok(rustix::fs::fcntl_add_seals(file, seals)?)
}

/// A descriptor that becomes readable when `pid` exits, where the kernel has them.
pub fn exit_notice(pid: Pid) -> Option<OwnedFd> {
    rustix::process::pidfd_open(pid, PidfdFlags::empty()).ok()
}
