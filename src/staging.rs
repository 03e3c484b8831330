//! Writing many files into a folder that other runs may write to at once, or have been killed in.
//!
//! A run prepares its files in a hidden folder, on which it holds a lock. The system drops the lock
//! when the run ends in any way, which is how a later run tells leftovers from work in progress.

use std::fs::{self, File, Permissions, TryLockError};
use std::io;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::run::interrupt;
use crate::{files, style, text};

const PREFIX: &str = ".gridjudge-staging-";
const LOCK: &str = ".gridjudge-lock";
/// After this long, a run says what it is waiting for.
const LONG_WAIT: Duration = Duration::from_secs(5);
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);

/// A hidden folder that goes away with all that is still in it.
pub struct Staging {
    folder: TempDir,
    _lock: File,
}

impl Staging {
    /// Makes one in `parent`, and clears those of runs that are dead.
    pub fn new(parent: &Path) -> Result<Self> {
        let cannot = || files::cannot_write_in(parent);
        fs::create_dir_all(parent).with_context(cannot)?;
        let _turn = Turn::take(parent)?;
        clear_leftovers(parent);
        let mut builder = tempfile::Builder::new();
        builder.prefix(PREFIX).permissions(Permissions::from_mode(0o777));
        let folder = builder.tempdir_in(parent).with_context(cannot)?;
        let lock = open_lock(&folder.path().join(LOCK)).with_context(cannot)?;
        // Where the file system has no locks, no other run can take this one and clear the folder.
        lock.try_lock().ok();
        Ok(Self { folder, _lock: lock })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}

fn clear_leftovers(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let is_ours = entry.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes())
            && entry.file_type().is_ok_and(|kind| kind.is_dir());
        if is_ours
            && let Ok(lock) = open_lock(&entry.path().join(LOCK))
            && lock.try_lock().is_ok()
        {
            // Another user's may stay, and does no harm.
            fs::remove_dir_all(entry.path()).ok();
        } else if is_abandoned_file(&entry) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// A single staged file has no lock, and version 0.1.0 staged every case so. It is known by its age
/// and by six random characters, which unlike a person's word have a capital inside.
fn is_abandoned_file(entry: &fs::DirEntry) -> bool {
    let name = entry.file_name();
    let is_random = |rest: &[u8]| {
        rest.len() == 6
            && rest.iter().all(u8::is_ascii_alphanumeric)
            && rest.iter().any(u8::is_ascii_lowercase)
            && rest[1..].iter().any(u8::is_ascii_uppercase)
    };
    let is_old = |metadata: fs::Metadata| {
        let age = metadata.modified().ok().and_then(|time| time.elapsed().ok());
        metadata.is_file() && age.is_some_and(|age| age > ABANDONED_AFTER)
    };
    name.as_encoded_bytes().strip_prefix(files::STAGED_PREFIX.as_bytes()).is_some_and(is_random)
        && entry.metadata().is_ok_and(is_old)
}

/// For writing, as a lock over NFS needs, or else for reading, if it is another user's.
fn open_lock(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).custom_flags(libc::O_NOFOLLOW | libc::O_NONBLOCK);
    let writable = options.clone().write(true).create(true).truncate(false).open(path);
    writable.or_else(|error| options.open(path).map_err(|_| error))
}

/// One run's turn to change a folder. Other runs wait until it is dropped.
pub struct Turn {
    path: PathBuf,
    _lock: File,
}

impl Turn {
    pub fn take(folder: &Path) -> Result<Self> {
        let path = folder.join(LOCK);
        let mut note_at = Some(Instant::now() + LONG_WAIT);
        loop {
            let lock = open_lock(&path).with_context(|| files::cannot_write_in(folder))?;
            // On a file system with no locks, the work goes on without.
            let is_held = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
            // The run before may have removed the file between our opening and locking it.
            let inode = lock.metadata()?.ino();
            if !is_held && path.symlink_metadata().is_ok_and(|now| now.ino() == inode) {
                return Ok(Self { path, _lock: lock });
            }
            interrupt::check()?;
            if note_at.take_if(|at| Instant::now() >= *at).is_some() {
                style::note(&format!(
                    "waiting for another gridjudge that writes in {}",
                    text::name(folder)
                ));
            }
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}
