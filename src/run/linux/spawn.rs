//! Starts the program with `vfork` semantics, which copies no page tables.

use std::ffi::{CString, OsString, c_char, c_int, c_void};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use rustix::process::{Pid, Resource, Rlimit};

use super::sandbox::{Confinement, PASS};
use super::{Isolation, check};
use crate::run::{Launch, process, rlimits};

/// The child runs only `become_program` on it.
const CHILD_STACK_BYTES: usize = 64 << 10;

/// Everything that the child needs, made beforehand since it may not allocate.
pub struct Spawner {
    argv: Strings,
    env: Strings,
    folder: CString,
    rlimits: Vec<(Resource, Rlimit)>,
    confinement: Option<Confinement>,
    /// The value of [`PASS`], which the child may not take a lock to read.
    pass: libc::c_long,
    /// Of `u128`, for the alignment that a stack needs.
    stack: Vec<u128>,
}

/// A null-terminated array of C strings.
struct Strings {
    pointers: Vec<*const c_char>,
    _owned: Vec<CString>,
}

impl Strings {
    fn new(strings: impl Iterator<Item = Vec<u8>>) -> io::Result<Self> {
        let owned = strings.map(CString::new).collect::<Result<Vec<_>, _>>()?;
        let pointers =
            owned.iter().map(|string| string.as_ptr()).chain([std::ptr::null()]).collect();
        Ok(Self { pointers, _owned: owned })
    }
}

/// What the child is handed. It shares our memory until it execs, and we sleep until then.
struct Handover<'a> {
    spawner: &'a Spawner,
    stdio: [RawFd; 3],
    error: Option<io::Error>,
}

impl Spawner {
    /// Also readies the calling process to be the program's parent.
    pub fn new(launch: &Launch, scratch: &Path, isolation: Option<&Isolation>) -> io::Result<Self> {
        rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
        // SAFETY: this only marks descriptors that the caller's shell left open, and closes none.
        unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
        let env = launch
            .env
            .iter()
            .map(|(name, value)| [name.as_bytes(), b"=", value.as_bytes()].concat());
        let confinement = launch
            .sandbox
            .as_ref()
            .map(|sandbox| Confinement::prepare(sandbox, scratch, isolation));
        Ok(Self {
            argv: Strings::new(std::iter::empty())?,
            env: Strings::new(env)?,
            folder: CString::new(
                launch.folder.as_deref().unwrap_or(scratch.as_os_str()).as_bytes(),
            )?,
            rlimits: rlimits::for_program(launch),
            confinement: confinement.transpose()?,
            pass: *PASS,
            stack: vec![0; CHILD_STACK_BYTES / size_of::<u128>()],
        })
    }

    /// Must come before a spawn. The first is the program.
    pub fn set_arguments(&mut self, argv: &[OsString]) -> io::Result<()> {
        self.argv = Strings::new(argv.iter().map(|arg| arg.as_bytes().to_vec()))?;
        Ok(())
    }

    /// The new process leads a group of its own.
    pub fn spawn(&mut self, stdio: [OwnedFd; 3]) -> io::Result<Pid> {
        let stack_top = self.stack.as_mut_ptr_range().end.cast();
        let stdio = stdio.each_ref().map(AsRawFd::as_raw_fd);
        let mut handover = Handover { spawner: self, stdio, error: None };
        let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
        // SAFETY: the child runs on a stack of its own, and `handover` outlives it, because
        // CLONE_VFORK suspends this single-threaded process until the child execs or exits.
        let pid = unsafe { libc::clone(child, stack_top, flags, (&raw mut handover).cast()) };
        let pid = Pid::from_raw(pid.max(0)).ok_or_else(io::Error::last_os_error)?;
        match handover.error {
            None => Ok(pid),
            Some(error) => {
                process::finish(pid);
                Err(error)
            }
        }
    }
}

extern "C" fn child(handover: *mut c_void) -> c_int {
    // SAFETY: `spawn` passes its own `Handover`, and does not run while we hold this.
    let handover = unsafe { &mut *handover.cast::<Handover>() };
    handover.error = become_program(handover.spawner, handover.stdio).err();
    127
}

/// Returns only if a call failed. Nothing here allocates or takes a lock.
fn become_program(spawner: &Spawner, stdio: [RawFd; 3]) -> io::Result<()> {
    for &(resource, limit) in &spawner.rlimits {
        rustix::process::setrlimit(resource, limit)?;
    }
    rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::KILL))?;
    rustix::process::chdir(&*spawner.folder)?;
    // SAFETY: plain system calls on descriptors and null-terminated arrays that `spawner` keeps
    // alive. The descriptor table and the signal handlers are the child's own copies.
    unsafe {
        for (target, source) in (0..).zip(stdio) {
            check(libc::dup2(source, target).into())?;
        }
        libc::signal(libc::SIGPIPE, libc::SIG_DFL);
        check(libc::syscall(libc::SYS_setpgid, 0, 0, spawner.pass))?;
        if let Some(confinement) = &spawner.confinement {
            confinement.apply()?;
        }
        let argv = &spawner.argv.pointers;
        let env = &spawner.env.pointers;
        check(libc::execve(argv[0], argv.as_ptr(), env.as_ptr()).into())
    }
}
