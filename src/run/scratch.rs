//! The one folder that a program may write to. Each run finds it as new.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use tempfile::TempDir;

/// Programs that open the relative path `dev/stdin` are common, and work on judges.
const DEV: &str = "dev";

pub fn create() -> io::Result<TempDir> {
    let private = Permissions::from_mode(0o700);
    tempfile::Builder::new().prefix("gridjudge-").permissions(private).tempdir()
}

/// Leaves nothing in `folder` but the link to `/dev`.
pub fn reset(folder: &Path) -> io::Result<()> {
    let mut linked = false;
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        if entry.file_name() == DEV && fs::read_link(&path).is_ok_and(|to| to == Path::new("/dev"))
        {
            linked = true;
        } else if entry.file_type()?.is_dir() {
            remove(&path)?;
        } else {
            fs::remove_file(path)?;
        }
    }
    if linked { Ok(()) } else { symlink("/dev", folder.join(DEV)) }
}

/// Removes a folder, even if it holds folders that were made unreadable.
pub fn remove(folder: &Path) -> io::Result<()> {
    fs::remove_dir_all(folder).or_else(|_| {
        let mut folders = vec![folder.to_owned()];
        while let Some(folder) = folders.pop() {
            fs::set_permissions(&folder, Permissions::from_mode(0o700))?;
            let entries = fs::read_dir(&folder)?.flatten();
            let inner = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
            folders.extend(inner.map(|entry| entry.path()));
        }
        fs::remove_dir_all(folder)
    })
}
