//! A mount namespace for the helper and its programs, with a `/tmp` and a `/dev/shm` of their own.
//!
//! All else in it is read-only, but for the scratch folder and a compiler's folder. That is what
//! makes it safe to let a program change a file's mode and times, which Landlock does not see.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::{CString, OsStr};
use std::fs::{self, File};
use std::io;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;
use std::path::{Component, Path, PathBuf};

use rustix::fs::CWD;
use rustix::mount::{
    MountFlags, MountPropagationFlags, MoveMountFlags, OpenTreeFlags, UnmountFlags, mount,
    mount_change, move_mount, open_tree, unmount,
};
use rustix::process::{getegid, geteuid};
use rustix::thread::{UnshareFlags, unshare_unsafe};

use super::{check, open_path};
use crate::run::scratch::{self, PrivateFolder};
use crate::run::{Launch, Sandbox};

const SHARED_FOLDERS: [&str; 2] = ["/tmp", "/dev/shm"];
/// The kernel follows no more links than this in one path.
const MOST_LINKS: usize = 40;

pub struct Isolation {
    pub folders: Vec<PrivateFolder>,
    scratch: PathBuf,
    /// The folder that holds the scratch folder, as it is outside.
    outer_parent: OwnedFd,
}

/// What stands on the way to a path that a program is given.
enum Step {
    Folder,
    Link(PathBuf),
}

/// A copy of the mounts at `path`, which is not yet attached anywhere.
struct Detached {
    path: PathBuf,
    is_folder: bool,
    mounts: OwnedFd,
}

impl Isolation {
    /// Moves this process, which must have one thread, into the namespace. There is no way back,
    /// so after an error the process is of no more use.
    pub fn enter(launch: &Launch, sandbox: &Sandbox, scratch: &Path) -> io::Result<Self> {
        let real = |path: &Path| fs::canonicalize(path).ok();
        let steps = steps_to_given_paths(launch, sandbox, scratch);
        let scratch = fs::canonicalize(scratch)?;
        let outer_parent = open_path(&scratch.join(".."))?;
        let build = sandbox.build.as_ref().and_then(|build| real(build.as_ref()));
        let writable: Vec<PathBuf> = build.into_iter().chain([scratch.clone()]).collect();
        let readable: Vec<PathBuf> =
            sandbox.read.iter().filter_map(|path| real(path.as_ref())).collect();
        // One that the program is allowed as a whole has to stay as it is.
        let is_allowed =
            |folder: &PathBuf| readable.iter().chain(&writable).any(|to| folder.starts_with(to));
        let shared = SHARED_FOLDERS.iter().filter_map(|folder| real(folder.as_ref()));
        let covered: BTreeSet<PathBuf> = shared.filter(|folder| !is_allowed(folder)).collect();
        let is_covered = |path: &Path| covered.iter().any(|folder| path.starts_with(folder));
        let program_exists = Path::new(&launch.argv[0]).exists();

        unshare()?;
        let mut kept = writable.iter().map(|path| detach(path)).collect::<io::Result<Vec<_>>>()?;
        make_read_only(open_path("/".as_ref())?)?;
        for path in readable.iter().filter(|path| is_covered(path)) {
            let holds_it = |other: &PathBuf| other != path && path.starts_with(other);
            if !writable.contains(path) && !readable.iter().chain(&writable).any(holds_it) {
                kept.push(detach(path)?);
            }
        }
        kept.sort_by(|a, b| a.path.cmp(&b.path));
        let folders = covered.iter().map(|folder| cover(folder, launch.memory, &steps, &kept));
        let folders = folders.collect::<io::Result<_>>()?;
        kept.iter().try_for_each(attach)?;
        if program_exists {
            fs::metadata(&launch.argv[0])?;
        }
        Ok(Self { folders, scratch, outer_parent })
    }

    /// From inside, the scratch folder is a mount point in a folder that is read-only.
    pub fn remove_scratch(self) -> io::Result<()> {
        unmount(&self.scratch, UnmountFlags::DETACH)?;
        let parent = PathBuf::from(format!("/proc/self/fd/{}", self.outer_parent.as_raw_fd()));
        scratch::remove(&parent.join(self.scratch.file_name().unwrap_or_default()))
    }
}

/// Root gets no user namespace, in which it could not open other users' files.
fn unshare() -> io::Result<()> {
    let user = geteuid();
    let group = getegid();
    let users = if user.is_root() { UnshareFlags::empty() } else { UnshareFlags::NEWUSER };
    // SAFETY: the table of descriptors is not among what is unshared.
    unsafe { unshare_unsafe(UnshareFlags::NEWNS | users) }?;
    if !user.is_root() {
        fs::write("/proc/self/setgroups", "deny")?;
        fs::write("/proc/self/uid_map", format!("{0} {0} 1", user.as_raw()))?;
        fs::write("/proc/self/gid_map", format!("{0} {0} 1", group.as_raw()))?;
    }
    // Without this, what is mounted here could appear outside too.
    Ok(mount_change("/", MountPropagationFlags::PRIVATE | MountPropagationFlags::REC)?)
}

/// Mounts an empty file system on `folder`, and lays in it the ways to what the program is given.
fn cover(
    folder: &Path,
    memory: u64,
    steps: &BTreeMap<PathBuf, Step>,
    kept: &[Detached],
) -> io::Result<PrivateFolder> {
    // Its files count as memory, so a program is past its limit before this is full.
    let options = CString::new(format!("mode=700,size={}", memory.saturating_add(1 << 20)))?;
    mount("tmpfs", folder, "tmpfs", MountFlags::NOSUID | MountFlags::NODEV, &*options)?;
    for (path, step) in steps.iter().filter(|(path, _)| path.starts_with(folder)) {
        match step {
            Step::Folder => fs::create_dir_all(path)?,
            Step::Link(target) => symlink(target, path)?,
        }
    }
    for detached in kept.iter().filter(|detached| detached.path.starts_with(folder)) {
        if detached.is_folder {
            fs::create_dir_all(&detached.path)?;
        } else {
            File::create(&detached.path)?;
        }
    }
    // As read-only mount points, these cannot be renamed or replaced to mislead the next run.
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let copy = detach(&entry.path())?;
        make_read_only(&copy.mounts)?;
        attach(&copy)?;
        names.push(entry.file_name());
    }
    Ok(PrivateFolder { path: folder.to_owned(), kept: names })
}

fn detach(path: &Path) -> io::Result<Detached> {
    let flags = OpenTreeFlags::OPEN_TREE_CLONE
        | OpenTreeFlags::OPEN_TREE_CLOEXEC
        | OpenTreeFlags::AT_RECURSIVE
        | OpenTreeFlags::AT_SYMLINK_NOFOLLOW;
    let mounts = open_tree(CWD, path, flags)?;
    Ok(Detached { path: path.to_owned(), is_folder: path.is_dir(), mounts })
}

fn attach(detached: &Detached) -> io::Result<()> {
    let flags = MoveMountFlags::MOVE_MOUNT_F_EMPTY_PATH;
    Ok(move_mount(&detached.mounts, "", CWD, &detached.path, flags)?)
}

/// Applies to every mount beneath `top` too.
fn make_read_only(top: impl AsFd) -> io::Result<()> {
    let change = libc::mount_attr {
        attr_set: libc::MOUNT_ATTR_RDONLY,
        attr_clr: 0,
        propagation: 0,
        userns_fd: 0,
    };
    // SAFETY: the path and `change` outlive the call, which is told the size of `change`.
    let result = unsafe {
        libc::syscall(
            libc::SYS_mount_setattr,
            top.as_fd().as_raw_fd(),
            c"".as_ptr(),
            libc::AT_EMPTY_PATH | libc::AT_RECURSIVE,
            &raw const change,
            size_of_val(&change),
        )
    };
    check(result)
}

/// The folders and links on the way to each path in the launch, as it is spelled there.
fn steps_to_given_paths(
    launch: &Launch,
    sandbox: &Sandbox,
    scratch: &Path,
) -> BTreeMap<PathBuf, Step> {
    let words = launch.argv.iter().chain(launch.env.iter().map(|(_, value)| value));
    let parts = words.clone().flat_map(|word| word.as_bytes().split(|byte| b":= ".contains(byte)));
    let whole = words.chain(&launch.folder).chain(&sandbox.read).chain(&sandbox.build);
    let given = whole.map(Path::new).chain(parts.map(OsStr::from_bytes).map(Path::new));
    let start = launch.folder.as_ref().map_or(scratch, Path::new);
    let mut steps = BTreeMap::new();
    for path in given.chain([scratch]) {
        follow(start.join(path), &mut steps);
    }
    steps
}

/// Resolves an absolute path as the kernel would, as far as it exists, and records each step.
fn follow(mut path: PathBuf, steps: &mut BTreeMap<PathBuf, Step>) {
    for _ in 0..MOST_LINKS {
        match follow_to_a_link(&path, steps) {
            Some(next) => path = next,
            None => return,
        }
    }
}

/// Returns `path` with its first link replaced by that link's target, if it has one.
fn follow_to_a_link(path: &Path, steps: &mut BTreeMap<PathBuf, Step>) -> Option<PathBuf> {
    let mut here = PathBuf::new();
    let mut rest = path.components();
    while let Some(component) = rest.next() {
        if component == Component::ParentDir {
            here.pop();
            continue;
        }
        let next = here.join(component);
        if !steps.contains_key(&next) {
            let step = match fs::read_link(&next) {
                Ok(target) => Step::Link(target),
                Err(_) if next.is_dir() => Step::Folder,
                Err(_) => return None,
            };
            steps.insert(next.clone(), step);
        }
        if let Step::Link(target) = &steps[&next] {
            return Some(here.join(target).join(rest));
        }
        here = next;
    }
    None
}
