//! Systems other than Linux: limits, and no protection.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{self, File, Permissions};
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use rustix::process::Pid;

use super::process::Sample;
use super::scratch::PrivateFolder;
use super::{Launch, Protection, Sandbox, rlimits};

/// The bytes in one unit of `ru_maxrss`.
pub const MAXRSS_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

pub struct Spawner<'a> {
    launch: &'a Launch,
    scratch: &'a Path,
    argv: Vec<OsString>,
}

impl<'a> Spawner<'a> {
    pub fn new(launch: &'a Launch, scratch: &'a Path, _: Option<&Isolation>) -> io::Result<Self> {
        Ok(Self { launch, scratch, argv: Vec::new() })
    }

    /// Must come before a spawn. The first is the program.
    pub fn set_arguments(&mut self, argv: &[OsString]) -> io::Result<()> {
        self.argv = argv.to_vec();
        Ok(())
    }

    pub fn spawn(&mut self, [stdin, stdout, stderr]: [OwnedFd; 3]) -> io::Result<Pid> {
        let Launch { env, folder, .. } = self.launch;
        let argv = &self.argv;
        let mut command = Command::new(&argv[0]);
        command.args(&argv[1..]).env_clear().envs(env.iter().cloned()).process_group(0);
        command.current_dir(folder.as_ref().map_or(self.scratch, Path::new));
        let rlimits = rlimits::for_program(self.launch);
        let limit = move || {
            for &(resource, limit) in &rlimits {
                rustix::process::setrlimit(resource, limit).ok();
            }
            Ok(())
        };
        // SAFETY: the closure makes only `setrlimit` calls, and does not allocate.
        unsafe { command.pre_exec(limit) };
        Ok(Pid::from_child(&command.stdin(stdin).stdout(stdout).stderr(stderr).spawn()?))
    }
}

pub fn lacks(_: Protection) -> Option<&'static str> {
    Some("Linux")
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

pub fn make_accessible(folder: &Path) -> io::Result<()> {
    fs::set_permissions(folder, Permissions::from_mode(0o700))
}

/// There is no way to ask for that.
pub fn yield_when_memory_runs_out() {}

/// Never entered here.
pub struct Isolation {
    pub folders: Vec<PrivateFolder>,
}

impl Isolation {
    pub fn enter(_: &Launch, _: &Sandbox, _: &Path) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn remove_scratch(self) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

/// What the system tells of one living process.
struct LivingProcess {
    pid: Pid,
    cpu: Duration,
    resident: u64,
    is_ready: bool,
}

/// Adds up what the processes of one group use, from one look to the next.
pub struct Meter {
    group: Pid,
    /// The CPU time of each process when it was last seen.
    cpu: HashMap<Pid, Duration>,
    /// Of any one process, since there is no telling what they share.
    peak: u64,
}

impl Meter {
    pub fn new(main: Pid, _exact_above: u64) -> Self {
        Self { group: main, cpu: HashMap::new(), peak: 0 }
    }

    pub fn sample(&mut self, _files: u64) -> Sample {
        let processes = living_processes(self.group);
        for process in processes.iter().flatten() {
            self.cpu.insert(process.pid, process.cpu);
            self.peak = self.peak.max(process.resident);
        }
        Sample {
            children_cpu: Duration::ZERO,
            cpu: self.cpu.values().sum(),
            memory: self.peak,
            is_ready: processes.map(|processes| processes.iter().any(|process| process.is_ready)),
            loses_children: false,
        }
    }
}

#[cfg(target_os = "macos")]
fn living_processes(group: Pid) -> Option<Vec<LivingProcess>> {
    #[repr(C)]
    struct Timebase {
        numerator: u32,
        denominator: u32,
    }
    unsafe extern "C" {
        safe fn mach_timebase_info(timebase: &mut Timebase) -> i32;
    }
    let mut timebase = Timebase { numerator: 1, denominator: 1 };
    mach_timebase_info(&mut timebase);
    let describe = |pid: Pid| {
        // SAFETY: `proc_taskinfo` is plain data, for which zeros are valid.
        let mut info: libc::proc_taskinfo = unsafe { std::mem::zeroed() };
        let size = size_of_val(&info) as i32;
        let buffer = (&raw mut info).cast();
        // SAFETY: `buffer` points to `size` live bytes.
        let filled = unsafe {
            libc::proc_pidinfo(pid.as_raw_pid(), libc::PROC_PIDTASKINFO, 0, buffer, size)
        };
        let ticks = info.pti_total_user + info.pti_total_system;
        let nanos = ticks * u64::from(timebase.numerator) / u64::from(timebase.denominator);
        (filled == size).then_some(LivingProcess {
            pid,
            cpu: Duration::from_nanos(nanos),
            resident: info.pti_resident_size,
            is_ready: info.pti_numrunning > 0,
        })
    };
    let mut pids: [libc::pid_t; 1024] = [0; 1024];
    let size = size_of_val(&pids) as i32;
    // SAFETY: the buffer has `size` live bytes. What is not filled stays 0, which is no process.
    unsafe { libc::proc_listpgrppids(group.as_raw_pid(), pids.as_mut_ptr().cast(), size) };
    Some(pids.into_iter().filter_map(Pid::from_raw).filter_map(describe).collect())
}

/// Time and memory are known only at the end.
#[cfg(not(target_os = "macos"))]
fn living_processes(_: Pid) -> Option<Vec<LivingProcess>> {
    None
}
