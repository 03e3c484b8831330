//! What `test` keeps in the cache: accepted results, and the hashes of large files.
//!
//! Each is one small file that starts with a checksum, so that a damaged one is simply not there.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, SystemTime};

use anyhow::Result;

use super::{Cache, KEY_LEN, Stamp, prune};
use crate::{files, text};

pub(super) const RESULT: &str = "result";
pub(super) const HASH: &str = "hash";
/// A smaller file is hashed each time.
const LARGE_FILE: u64 = 256 << 10;
/// A file that changed more recently could change again and keep its stamp.
const SETTLED: Duration = Duration::from_secs(2);
/// The cache is brought back to its size each time that this many solutions have been graded.
const PRUNE_EVERY: usize = 100;

/// How many of [`Results`] are open.
static OPEN: AtomicUsize = AtomicUsize::new(0);

/// While this is open, it alone keeps the cache to its size. That takes a look at every entry,
/// which a repository cannot afford for each of its problems.
pub struct Results {
    cache: Cache,
    graded: AtomicUsize,
}

pub(super) fn are_open() -> bool {
    OPEN.load(Ordering::Relaxed) > 0
}

impl Results {
    pub fn open() -> Result<Self> {
        let cache = Cache::open()?;
        OPEN.fetch_add(1, Ordering::Relaxed);
        Ok(Self { cache, graded: AtomicUsize::new(0) })
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.read(key, RESULT)
    }

    /// A cache that cannot be written only makes the next run slower.
    pub fn put(&self, key: &str, result: &str) {
        self.write(key, RESULT, result);
    }

    pub fn remove(&self, key: &str) {
        fs::remove_file(self.place(key, RESULT)).ok();
    }

    /// To be called for each solution that has been built.
    pub fn count_graded(&self) {
        if (self.graded.fetch_add(1, Ordering::Relaxed) + 1).is_multiple_of(PRUNE_EVERY) {
            prune::prune(&self.cache.root, self.cache.size_limit);
        }
    }

    /// The hash of a file's bytes. A large file is read again only once it has changed.
    pub fn hash_of(&self, path: &Path) -> Option<String> {
        let stamp = Stamp::of(path)?;
        if stamp.size < LARGE_FILE || !stamp.changed.elapsed().is_ok_and(|age| age > SETTLED) {
            return files::sha256(path);
        }
        let key = format!("{:?} {stamp:?}", path.canonicalize().ok()?);
        self.read(&key, HASH).or_else(|| {
            let hash = files::sha256(path).filter(|_| Stamp::of(path) == Some(stamp))?;
            self.write(&key, HASH, &hash);
            Some(hash)
        })
    }

    fn place(&self, key: &str, kind: &str) -> PathBuf {
        self.cache.root.join(&text::sha256(key)[..KEY_LEN]).with_extension(kind)
    }

    fn read(&self, key: &str, kind: &str) -> Option<String> {
        let place = Some(self.place(key, kind)).filter(|place| place.is_file())?;
        let whole = String::from_utf8(files::read(&place, files::LARGEST_TEXT).ok()?).ok()?;
        let (checksum, value) = whole.split_once('\n')?;
        File::open(&place).and_then(|file| file.set_modified(SystemTime::now())).ok();
        (checksum == text::sha256([key, value].concat())).then(|| value.to_owned())
    }

    /// The checksum also tells a reader of a file that is half written.
    fn write(&self, key: &str, kind: &str, value: &str) {
        let place = self.place(key, kind);
        fs::remove_file(&place).ok();
        fs::write(place, format!("{}\n{value}", text::sha256([key, value].concat()))).ok();
    }
}

impl Drop for Results {
    fn drop(&mut self) {
        OPEN.fetch_sub(1, Ordering::Relaxed);
        *self.cache.has_grown.get_mut() = *self.graded.get_mut() > 0;
    }
}
