//! Linux: a cheap spawn, protection without root, and accounts of whole process trees.

mod sandbox;
mod spawn;
mod tree;

use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::path::PathBuf;

use rustix::fs::{MemfdFlags, SealFlags};
use rustix::process::{Pid, PidfdFlags};

pub use sandbox::lacks;
pub use spawn::Spawner;
pub use tree::{children, sample, waited_for_a_core};

pub const MAXRSS_UNIT: u64 = 1024;

/// Still this program if the file is replaced while it runs.
pub fn own_executable() -> io::Result<PathBuf> {
    Ok("/proc/self/exe".into())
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
