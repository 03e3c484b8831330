//! Protection without root. Landlock confines files and signals; seccomp denies sockets, leaving
//! the process group, and the changes to files that Landlock does not see.

use std::collections::BTreeMap;
use std::io;
use std::os::fd::OwnedFd;
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope,
    path_beneath_rules,
};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities, set_no_new_privs};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, TargetArch,
};

use crate::run::Sandbox;

/// `setpgid` takes two arguments. The filter lets it through only with this as a third, which is
/// how the helper's child gives itself a group although it has inherited the filter.
pub const SETPGID_PASS: libc::c_long = 0x6772_6964;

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

/// What the kernel lacks for each protection, in their order.
pub fn lacks() -> [Option<&'static str>; 4] {
    let landlock = landlock_version();
    let table = [
        (landlock >= 1, "Landlock (Linux 5.13)"),
        (landlock >= 3, "Landlock version 3 (Linux 6.2)"),
        (seccomp_arch().is_some(), "seccomp filters"),
        (landlock >= 6, "Landlock version 6 (Linux 6.12)"),
    ];
    table.map(|(present, needs)| (!present).then_some(needs))
}

/// Applies to the helper what its children can simply inherit, and returns the Landlock rules.
/// Each child applies those to itself, which puts the helper out of its reach.
pub fn prepare(sandbox: &Sandbox, scratch: &Path) -> io::Result<Option<OwnedFd>> {
    let rules = rules(sandbox, scratch).map_err(io::Error::other)?;
    set_no_new_privs(true)?;
    // Root keeps only the power to open the files that the rules allow.
    let mut sets = capabilities(None)?;
    sets.permitted &= CapabilitySet::DAC_OVERRIDE;
    (sets.effective, sets.inheritable) = (sets.permitted, CapabilitySet::empty());
    set_capabilities(None, sets)?;
    if let Some(arch) = seccomp_arch() {
        let filter = filter(arch, sandbox.build.is_some()).map_err(io::Error::other)?;
        seccompiler::apply_filter(&filter).map_err(io::Error::other)?;
    }
    Ok(rules)
}

fn rules(sandbox: &Sandbox, scratch: &Path) -> Result<Option<OwnedFd>, RulesetError> {
    let abi = ABI::V6;
    let writable =
        [scratch, Path::new("/dev/null")].into_iter().chain(sandbox.build.iter().map(Path::new));
    let ruleset = Ruleset::default()
        .handle_access(AccessFs::from_all(abi))?
        .scope(Scope::from_all(abi))?
        .create()?
        .add_rules(path_beneath_rules(&sandbox.read, AccessFs::from_read(abi)))?
        .add_rules(path_beneath_rules(writable, AccessFs::from_all(abi)))?;
    Ok(ruleset.into())
}

fn filter(arch: TargetArch, compiling: bool) -> Result<BpfProgram, seccompiler::BackendError> {
    use libc::*;
    // These have one number on every architecture, and are newer than the libc crate's lists.
    const FCHMODAT2: c_long = 452;
    const SETXATTRAT: c_long = 463;
    const REMOVEXATTRAT: c_long = 466;
    let mut denied = vec![SYS_socket, SYS_io_uring_setup, SYS_setsid, SYS_keyctl, SYS_add_key];
    denied.extend([SYS_fchown, SYS_fchownat, SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr]);
    denied.extend([SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr, SETXATTRAT, REMOVEXATTRAT]);
    let mut unless_compiling = vec![SYS_fchmod, SYS_fchmodat, FCHMODAT2, SYS_utimensat];
    #[cfg(target_arch = "x86_64")]
    {
        denied.extend([SYS_chown, SYS_lchown]);
        unless_compiling.extend([SYS_chmod, SYS_utime, SYS_utimes, SYS_futimesat]);
    }
    unless_compiling.retain(|_| !compiling);
    let mut calls: BTreeMap<i64, Vec<SeccompRule>> =
        denied.into_iter().chain(unless_compiling).map(|call| (call, Vec::new())).collect();
    let unless = |argument: u8, value: u64| {
        let condition =
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, SeccompCmpOp::Ne, value)?;
        SeccompRule::new(vec![condition]).map(|rule| vec![rule])
    };
    calls.insert(SYS_setpgid, unless(2, SETPGID_PASS as u64)?);
    // Lowering another process's limits is a way to kill it.
    calls.insert(SYS_prlimit64, unless(0, 0)?);
    let refuse = SeccompAction::Errno(EPERM as u32);
    SeccompFilter::new(calls, SeccompAction::Allow, refuse, arch)?.try_into()
}
