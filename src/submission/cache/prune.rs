//! Keeps the cache to its size. Only what we wrote, and no run is using, is ever removed.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use walkdir::WalkDir;

use super::{BUILD_PREFIX, KEY_LEN, record};

/// The least that an entry counts for, which bounds their number.
const LEAST_SIZE: u64 = 64 << 10;
/// A build folder is locked within this time of being made.
const TIME_TO_LOCK: Duration = Duration::from_secs(60);

pub struct CacheEntry {
    path: PathBuf,
    pub size: u64,
    used: SystemTime,
    /// Whether it is a build that never became an entry.
    pub is_unfinished: bool,
}

/// The least recently used first. `root` may be a folder that holds other things too.
pub fn entries(root: &Path) -> Vec<CacheEntry> {
    let listed = fs::read_dir(root).into_iter().flatten().flatten();
    let folders = listed.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
    let mut entries: Vec<CacheEntry> =
        folders.filter_map(|folder| CacheEntry::of(folder.path())).collect();
    entries.sort_by_key(|entry| entry.used);
    entries
}

impl CacheEntry {
    fn of(path: PathBuf) -> Option<Self> {
        let name = path.file_name()?.to_str()?;
        let is_unfinished = name.starts_with(BUILD_PREFIX);
        if !is_unfinished && (name.len() != KEY_LEN || !name.bytes().all(|c| c.is_ascii_hexdigit()))
        {
            return None;
        }
        let mut size = 0;
        let mut is_ours = is_unfinished;
        for file in WalkDir::new(&path).into_iter().flatten() {
            let name = file.file_name().to_string_lossy();
            // An entry from before there were records holds the copy of its source.
            is_ours |=
                name == record::FILE_NAME || name.starts_with("main.") || name.ends_with(".java");
            size += file.metadata().map_or(0, |metadata| metadata.len());
        }
        let used = fs::metadata(&path).ok()?.modified().ok()?;
        is_ours.then_some(Self { path, size, used, is_unfinished })
    }

    fn counted_size(&self) -> u64 {
        self.size.max(LEAST_SIZE)
    }
}

/// Removes a folder unless a run holds it, and says whether it is gone.
pub fn remove_if_free(folder: &Path) -> bool {
    File::open(folder)
        .is_ok_and(|held| held.try_lock().is_ok() && fs::remove_dir_all(folder).is_ok())
}

/// Removes abandoned builds, and the least recently used entries until `most` bytes are left.
/// Returns what it removed.
pub fn prune(root: &Path, most: u64) -> Vec<CacheEntry> {
    let mut entries = entries(root);
    let mut total: u64 = entries.iter().map(CacheEntry::counted_size).sum();
    entries.retain(|entry| {
        let should_go = match entry.is_unfinished {
            true => entry.used.elapsed().is_ok_and(|age| age > TIME_TO_LOCK),
            false => total > most,
        };
        let removed = should_go && remove_if_free(&entry.path);
        if removed {
            total -= entry.counted_size();
        }
        removed
    });
    entries
}
