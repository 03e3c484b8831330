//! Systems other than Linux: limits, and no protection.

use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use rustix::process::Pid;

use super::Launch;
use super::process::{self, Used};

pub const MAXRSS_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

pub struct Spawner<'a> {
    launch: &'a Launch,
    scratch: &'a Path,
}

impl<'a> Spawner<'a> {
    pub fn new(launch: &'a Launch, scratch: &'a Path) -> io::Result<Self> {
        Ok(Self { launch, scratch })
    }

    pub fn spawn(&mut self, [stdin, stdout, stderr]: [OwnedFd; 3]) -> io::Result<Pid> {
        let Launch { argv, env, folder, .. } = self.launch;
        let mut command = Command::new(&argv[0]);
        command.args(&argv[1..]).env_clear().envs(env.iter().cloned()).process_group(0);
        command.current_dir(folder.as_ref().map_or(self.scratch, Path::new));
        let backstops = process::backstops(self.launch);
        let limit = move || {
            for &(resource, limit) in &backstops {
                rustix::process::setrlimit(resource, limit).ok();
            }
            Ok(())
        };
        // SAFETY: the closure makes only `setrlimit` calls, and does not allocate.
        unsafe { command.pre_exec(limit) };
        Ok(Pid::from_child(&command.stdin(stdin).stdout(stdout).stderr(stderr).spawn()?))
    }
}

pub fn lacks() -> [Option<&'static str>; 4] {
    [Some("Linux"); 4]
}

pub fn own_executable() -> io::Result<PathBuf> {
    std::env::current_exe()
}

pub fn input_file() -> io::Result<File> {
    tempfile::tempfile()
}

/// Each run has its own copy of the input, so writing to it harms no other.
pub fn seal(_: &File) -> io::Result<()> {
    Ok(())
}

pub fn exit_notice(_: Pid) -> Option<OwnedFd> {
    None
}

/// No orphans are adopted here, so the group is all that can be killed.
pub fn children(_: Pid) -> Vec<Pid> {
    Vec::new()
}

/// The main process's memory. CPU time is known only at the end.
#[cfg(target_os = "macos")]
pub fn sample(main: Pid) -> Used {
    // SAFETY: `proc_taskinfo` is plain data, for which zeros are valid.
    let mut info: libc::proc_taskinfo = unsafe { std::mem::zeroed() };
    let (buffer, size) = ((&raw mut info).cast(), size_of::<libc::proc_taskinfo>() as i32);
    // SAFETY: `buffer` points to `size` live bytes.
    unsafe { libc::proc_pidinfo(main.as_raw_pid(), libc::PROC_PIDTASKINFO, 0, buffer, size) };
    Used { cpu: Duration::ZERO, memory: info.pti_resident_size }
}

/// Time and memory are known only at the end.
#[cfg(not(target_os = "macos"))]
pub fn sample(_: Pid) -> Used {
    Used::default()
}

/// There is no way to tell, so it may have.
pub fn waited_for_a_core(_: Pid, _: Duration) -> bool {
    true
}
