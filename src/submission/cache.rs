//! Compiled submissions, one folder each, named by a hash of all that went into them.
//!
//! A build happens in a temporary folder, which is renamed into place when it is whole. So runs
//! that overlap need no lock, and an entry is never seen half made.

use std::env;
use std::fs::{self, DirBuilder};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::exit::Fault;

const NO_ROOM: Fault =
    Fault("cannot write to the cache of compiled programs; free space, or set GRIDJUDGE_CACHE");

pub struct Cache {
    pub root: PathBuf,
    /// Stands in for a cache folder that cannot be written, until the end of this run.
    _temporary: Option<TempDir>,
}

/// `GRIDJUDGE_CACHE`, or else `gridjudge` in the user's cache folder.
pub fn location() -> Option<PathBuf> {
    let variable =
        |name: &str| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let caches = || variable("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
    std::path::absolute(variable("GRIDJUDGE_CACHE").or_else(|| Some(caches()?.join("gridjudge")))?)
        .ok()
}

impl Cache {
    pub fn open() -> Result<Self> {
        let writable = |root: &PathBuf| {
            DirBuilder::new().recursive(true).mode(0o700).create(root).is_ok()
                && rustix::fs::access(root, rustix::fs::Access::WRITE_OK).is_ok()
        };
        if let Some(root) = location().filter(writable) {
            return Ok(Self { root, _temporary: None });
        }
        let temporary = tempfile::tempdir().context(NO_ROOM)?;
        Ok(Self { root: temporary.path().to_owned(), _temporary: Some(temporary) })
    }

    /// The folder for `key`. If there is none yet, `build` fills one that starts with `source` in it.
    pub fn entry<E: From<anyhow::Error>>(
        &self,
        key: &str,
        (name, source): (&str, &str),
        build: impl FnOnce(&Path) -> Result<(), E>,
    ) -> Result<PathBuf, E> {
        let entry = self.root.join(key);
        if entry.join(name).is_file() {
            return Ok(entry);
        }
        let folder =
            tempfile::Builder::new().prefix(".build-").tempdir_in(&self.root).context(NO_ROOM)?;
        fs::write(folder.path().join(name), source).context(NO_ROOM)?;
        build(folder.path())?;
        match fs::rename(folder.path(), &entry) {
            // Another run was quicker, and its entry is as good as ours.
            Err(_) if entry.is_dir() => {}
            renamed => renamed.context(NO_ROOM)?,
        }
        Ok(entry)
    }
}
