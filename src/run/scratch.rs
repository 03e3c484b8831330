//! The folders that a program may write to. Each run finds them as new.

use std::ffi::OsString;
use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::platform;

/// Programs that open the relative path `dev/stdin` are common, and work on judges.
const DEV: &str = "dev";

pub fn create() -> io::Result<TempDir> {
    let private = Permissions::from_mode(0o700);
    tempfile::Builder::new().prefix("gridjudge-").permissions(private).tempdir()
}

/// Leaves nothing in the scratch folder but the link to `/dev`.
pub fn reset(folder: &Path) -> io::Result<()> {
    let link = folder.join(DEV);
    if fs::read_link(&link).is_ok_and(|to| to == Path::new("/dev")) {
        return empty(folder, &[DEV.into()]);
    }
    empty(folder, &[])?;
    symlink("/dev", link)
}

fn empty(folder: &Path, kept: &[OsString]) -> io::Result<()> {
    if fs::metadata(folder)?.permissions().mode() & 0o777 != 0o700 {
        platform::make_accessible(folder)?;
    }
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if kept.contains(&entry.file_name()) {
            continue;
        }
        if entry.file_type()?.is_dir() {
            remove(&entry.path())?;
        } else {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}

/// Removes a folder, even if it holds folders that were made unreadable.
pub fn remove(folder: &Path) -> io::Result<()> {
    fs::remove_dir_all(folder).or_else(|_| {
        let mut folders = vec![folder.to_owned()];
        while let Some(folder) = folders.pop() {
            platform::make_accessible(&folder)?;
            let entries = fs::read_dir(&folder)?.flatten();
            let inner = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
            folders.extend(inner.map(|entry| entry.path()));
        }
        fs::remove_dir_all(folder)
    })
}

/// A file system in memory that only this helper's programs see, in place of `/tmp` or `/dev/shm`.
pub struct PrivateFolder {
    pub path: PathBuf,
    /// The entries that lead to what the program is allowed of the real folder. It cannot change them.
    pub kept: Vec<OsString>,
}

impl PrivateFolder {
    pub fn reset(&self) -> io::Result<()> {
        empty(&self.path, &self.kept)
    }

    /// The memory that its files take.
    pub fn bytes(&self) -> u64 {
        let space = rustix::fs::statvfs(&self.path);
        space.map_or(0, |space| (space.f_blocks - space.f_bfree) * space.f_frsize)
    }
}
