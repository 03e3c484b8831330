//! The calls on processes that every Unix has.

use std::io;
use std::time::Duration;

use rustix::event::{PollFd, Timespec};
use rustix::io::Errno;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

use super::{Ending, Launch, platform};

/// What a tree of processes has used.
#[derive(Clone, Copy, Default)]
pub struct Used {
    pub cpu: Duration,
    pub memory: u64,
}

/// Whether any of `fds` became ready within `timeout`.
pub fn poll(fds: &mut [PollFd], timeout: Duration) -> io::Result<bool> {
    let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
    match rustix::event::poll(fds, Some(&timeout)) {
        Err(Errno::INTR) => Ok(false),
        ready => Ok(ready? > 0),
    }
}

/// Limits for the kernel to enforce in case our own watch is late. None exceeds our own.
pub fn backstops(launch: &Launch) -> Vec<(Resource, Rlimit)> {
    let mut wanted = vec![
        (Resource::Cpu, Some(launch.cpu.as_secs() + 2)),
        (Resource::Core, Some(0)),
        (Resource::Fsize, Some(1 << 30)),
        // As on judges. A finite stack limit near the data limit hangs Node.
        (Resource::Stack, None),
    ];
    // Far above the limit, since runtimes reserve much that they never touch. Sanitizers reserve
    // terabytes, so `--no-sandbox` lifts it.
    if launch.sandbox.is_some() && cfg!(target_os = "linux") {
        wanted.push((Resource::Data, Some(launch.memory + (8 << 30))));
    }
    let within_ours = |(resource, limit): (Resource, Option<u64>)| {
        let limit = [limit, process::getrlimit(resource).maximum].into_iter().flatten().min();
        (resource, Rlimit { current: limit, maximum: limit })
    };
    wanted.into_iter().map(within_ours).collect()
}

/// Whether `pid` has ended. It stays a zombie, so its group's id cannot be reused yet.
pub fn has_exited(pid: Pid) -> bool {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    matches!(process::waitid(WaitId::Pid(pid), options), Ok(Some(_)))
}

/// Kills `main`, its group and every orphan that we adopted, and waits for them all. Returns how
/// `main` ended, their CPU time in all and the most memory that any one held.
pub fn finish(main: Pid) -> (Ending, Used) {
    process::kill_process_group(main, Signal::KILL).ok();
    process::kill_process(main, Signal::KILL).ok();
    let (mut ending, mut used) = (Ending::Signalled(libc::SIGKILL), Used::default());
    let mut options = (main.as_raw_pid(), 0);
    loop {
        let mut status = 0;
        // SAFETY: `rusage` is plain data, for which zeros are valid.
        let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
        // SAFETY: both pointers are to live locals.
        let pid = unsafe { libc::wait4(options.0, &mut status, options.1, &mut usage) };
        match pid {
            -1 if io::Error::last_os_error().kind() == io::ErrorKind::Interrupted => continue,
            -1 => return (ending, used),
            0 => {
                for orphan in platform::children(process::getpid()) {
                    process::kill_process(orphan, Signal::KILL).ok();
                }
                std::thread::sleep(Duration::from_micros(200));
            }
            _ => {
                let time =
                    |t: libc::timeval| Duration::new(t.tv_sec as u64, t.tv_usec as u32 * 1000);
                used.cpu += time(usage.ru_utime) + time(usage.ru_stime);
                used.memory = used.memory.max(usage.ru_maxrss as u64 * platform::MAXRSS_UNIT);
            }
        }
        if pid == main.as_raw_pid() {
            ending = match libc::WIFEXITED(status) {
                true => Ending::Exited(libc::WEXITSTATUS(status)),
                false => Ending::Signalled(libc::WTERMSIG(status)),
            };
        }
        options = (-1, libc::WNOHANG);
    }
}
