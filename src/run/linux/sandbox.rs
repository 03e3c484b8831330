//! Protection without root. Landlock confines files and signals; seccomp denies sockets, leaving
//! the process group, and the changes to files that Landlock does not see.

use std::collections::BTreeMap;
use std::ffi::{CString, OsString};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::LazyLock;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope,
    path_beneath_rules,
};
use rustix::thread::{
    CapabilitySet, CapabilitySets, capabilities, set_capabilities, set_no_new_privs,
};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, TargetArch,
};

use super::{Isolation, check, open_path};
use crate::run::{Protection, Sandbox};

/// The helper is under its own filter, which its programs inherit. The filter lets it use `setpgid`
/// and `fchmodat` all the same, if it gives this secret as an argument that the call does not take.
pub static PASS: LazyLock<libc::c_long> = LazyLock::new(|| rand::random::<i64>() as libc::c_long);

/// Well below the usual limit on open files.
const MOST_PATHS_HELD: usize = 512;

fn landlock_version() -> libc::c_long {
    const ASK_VERSION: libc::c_uint = 1;
    // SAFETY: with this flag the call reads no memory.
    unsafe {
        libc::syscall(
            libc::SYS_landlock_create_ruleset,
            std::ptr::null::<u8>(),
            0_usize,
            ASK_VERSION,
        )
    }
}

fn seccomp_arch() -> Option<TargetArch> {
    // SAFETY: a null filter is never installed: the call fails, with EFAULT if filters exist.
    unsafe {
        libc::prctl(libc::PR_SET_SECCOMP, libc::SECCOMP_MODE_FILTER as libc::c_ulong, 0_usize)
    };
    let exists = io::Error::last_os_error().raw_os_error() == Some(libc::EFAULT);
    TargetArch::try_from(std::env::consts::ARCH).ok().filter(|_| exists)
}

/// What the kernel lacks for `protection`, if anything.
pub fn lacks(protection: Protection) -> Option<&'static str> {
    match protection {
        Protection::Files => (landlock_version() < 1).then_some("Landlock (Linux 5.13)"),
        Protection::Truncation => {
            (landlock_version() < 3).then_some("Landlock version 3 (Linux 6.2)")
        }
        Protection::Sockets => seccomp_arch().is_none().then_some("seccomp filters"),
        Protection::Signals => {
            (landlock_version() < 6).then_some("Landlock version 6 (Linux 6.12)")
        }
    }
}

/// Lets the owner list and change a folder, whether or not this process is under the filter.
pub fn make_accessible(folder: &Path) -> io::Result<()> {
    let path = CString::new(folder.as_os_str().as_bytes())?;
    // SAFETY: `path` is null-terminated, and outlives the call.
    let result =
        unsafe { libc::syscall(libc::SYS_fchmodat, libc::AT_FDCWD, path.as_ptr(), 0o700, *PASS) };
    check(result)
}

/// What each child applies to itself, which puts the helper out of its reach.
pub struct Confinement {
    rules: Option<OwnedFd>,
    capabilities: CapabilitySets,
    /// On WSL's Windows drives, a rule matches only while its path is open.
    _held: Vec<OwnedFd>,
}

impl Confinement {
    /// Also applies to the helper what its children can simply inherit.
    pub fn prepare(
        sandbox: &Sandbox,
        scratch: &Path,
        isolation: Option<&Isolation>,
    ) -> io::Result<Self> {
        let mut writable = vec![scratch, Path::new("/dev/null")];
        writable.extend(sandbox.build.iter().map(Path::new));
        writable.extend(isolation.iter().flat_map(|it| &it.folders).map(|folder| &*folder.path));
        let paths = writable.iter().copied().chain(sandbox.read.iter().map(Path::new));
        let held = paths.filter_map(|path| open_path(path).ok()).take(MOST_PATHS_HELD).collect();
        let rules = rules(&sandbox.read, &writable).map_err(io::Error::other)?;
        set_no_new_privs(true)?;
        if let Some(arch) = seccomp_arch() {
            let may_change_modes = sandbox.build.is_some() || isolation.is_some();
            let filter = filter(arch, may_change_modes).map_err(io::Error::other)?;
            seccompiler::apply_filter(&filter).map_err(io::Error::other)?;
        }
        // Root keeps only the power to open the files that the rules allow.
        let kept = capabilities(None)?.permitted & CapabilitySet::DAC_OVERRIDE;
        let capabilities = CapabilitySets {
            effective: kept,
            permitted: kept,
            inheritable: CapabilitySet::empty(),
        };
        Ok(Self { rules, capabilities, _held: held })
    }

    /// Confines the calling process. This neither allocates nor takes a lock.
    pub fn apply(&self) -> io::Result<()> {
        set_capabilities(None, self.capabilities)?;
        let Some(rules) = &self.rules else { return Ok(()) };
        // SAFETY: the call reads no memory.
        let result =
            unsafe { libc::syscall(libc::SYS_landlock_restrict_self, rules.as_raw_fd(), 0) };
        check(result)
    }
}

fn rules(readable: &[OsString], writable: &[&Path]) -> Result<Option<OwnedFd>, RulesetError> {
    let abi = ABI::V6;
    let ruleset = Ruleset::default()
        .handle_access(AccessFs::from_all(abi))?
        .scope(Scope::from_all(abi))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(abi)))?
        .add_rules(path_beneath_rules(writable, AccessFs::from_all(abi)))?;
    Ok(ruleset.into())
}

fn filter(
    arch: TargetArch,
    may_change_modes: bool,
) -> Result<BpfProgram, seccompiler::BackendError> {
    use libc::*;
    // These have one number on every architecture, and are newer than the libc crate's lists.
    const FCHMODAT2: c_long = 452;
    const SETXATTRAT: c_long = 463;
    const REMOVEXATTRAT: c_long = 466;
    let mut denied = vec![SYS_socket, SYS_io_uring_setup, SYS_setsid, SYS_keyctl, SYS_add_key];
    denied.extend([SYS_fchown, SYS_fchownat, SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr]);
    denied.extend([SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr, SETXATTRAT, REMOVEXATTRAT]);
    let mut modes_and_times = vec![SYS_fchmod, FCHMODAT2, SYS_utimensat];
    #[cfg(target_arch = "x86_64")]
    {
        denied.extend([SYS_chown, SYS_lchown]);
        modes_and_times.extend([SYS_chmod, SYS_utime, SYS_utimes, SYS_futimesat]);
    }
    let unless = |argument: u8, length: SeccompCmpArgLen, value: u64| {
        let condition = SeccompCondition::new(argument, length, SeccompCmpOp::Ne, value)?;
        SeccompRule::new(vec![condition]).map(|rule| vec![rule])
    };
    let mut calls: BTreeMap<i64, Vec<SeccompRule>> =
        denied.into_iter().map(|call| (call, Vec::new())).collect();
    if !may_change_modes {
        calls.extend(modes_and_times.into_iter().map(|call| (call, Vec::new())));
        calls.insert(SYS_fchmodat, unless(3, SeccompCmpArgLen::Qword, *PASS as u64)?);
    }
    calls.insert(SYS_setpgid, unless(2, SeccompCmpArgLen::Qword, *PASS as u64)?);
    // Lowering another process's limits is a way to kill it.
    calls.insert(SYS_prlimit64, unless(0, SeccompCmpArgLen::Dword, 0)?);
    let refuse = SeccompAction::Errno(EPERM as u32);
    SeccompFilter::new(calls, SeccompAction::Allow, refuse, arch)?.try_into()
}
