//! Compiled programs and the answers of references, one folder each,
//! named by a hash of all that went into them. The results of `test` lie beside them.
//!
//! A build happens in a temporary folder, which is renamed into place when it is whole. An entry is
//! checked against its record each time that it is used. A run holds a shared lock on its entry, and
//! nothing is removed without the exclusive one.

pub mod prune;
mod record;
mod results;

use std::env;
use std::fs::{self, DirBuilder, File};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use anyhow::{Context, Result, anyhow};
use gridjudge_checker::units::parse_size;
use tempfile::TempDir;

use crate::exit::Fault;
use crate::text;
use record::Record;

pub use record::Stamp;
pub use results::Results;

pub const NO_ROOM: Fault =
    Fault("cannot write to the cache of compiled programs; free space, or set GRIDJUDGE_CACHE");
const USUAL_SIZE: u64 = 1 << 30;
/// How many hexadecimal digits of a hash name an entry.
const KEY_LEN: usize = 32;
const BUILD_PREFIX: &str = ".build-";

pub struct Cache {
    root: PathBuf,
    size_limit: u64,
    has_grown: AtomicBool,
    /// Stands in for a cache folder that cannot be written, until the end of this run.
    temporary: Option<TempDir>,
}

/// What a build depends on.
pub struct BuildKey {
    pub description: Vec<u8>,
    /// Whether the compiler could read files that the description does not cover. Its result is
    /// then kept only if it lists them.
    pub reads_beyond: bool,
    /// Whether the result is checked by its files' stamps, and not by their hashes.
    pub is_large: bool,
}

impl BuildKey {
    fn of(description: &str) -> Self {
        Self { description: description.into(), reads_beyond: false, is_large: false }
    }
}

/// A folder that holds a compiled program, and stays while this lives.
pub struct Built {
    pub folder: PathBuf,
    lock: File,
    _temporary: Option<TempDir>,
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// `GRIDJUDGE_CACHE`, or else `gridjudge` in the user's cache folder.
pub fn location() -> Option<PathBuf> {
    let caches = || variable("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
    std::path::absolute(variable("GRIDJUDGE_CACHE").or_else(|| Some(caches()?.join("gridjudge")))?)
        .ok()
}

/// [`location`], which is made if it is missing. Without one, each run has a temporary folder.
pub fn writable_location() -> Option<PathBuf> {
    location().filter(|root| {
        DirBuilder::new().recursive(true).mode(0o700).create(root).is_ok()
            && rustix::fs::access(root, rustix::fs::Access::WRITE_OK).is_ok()
    })
}

/// The bytes that the cache is kept to.
pub fn size_limit() -> Result<u64> {
    let Some(size) = variable("GRIDJUDGE_CACHE_SIZE") else { return Ok(USUAL_SIZE) };
    parse_size(&size.to_string_lossy())
        .map_err(|cause| anyhow!("GRIDJUDGE_CACHE_SIZE: {cause}; correct it or unset it"))
}

impl Cache {
    pub fn open() -> Result<Self> {
        let mut temporary = None;
        let root = match writable_location() {
            Some(root) => root,
            None => temporary.insert(tempfile::tempdir().context(NO_ROOM)?).path().to_owned(),
        };
        Ok(Self {
            root: fs::canonicalize(root).context(NO_ROOM)?,
            size_limit: size_limit()?,
            has_grown: AtomicBool::new(false),
            temporary,
        })
    }

    /// The entry for `key`, if there is a sound one.
    pub fn existing(&self, key: &BuildKey) -> Option<Built> {
        Built::reuse(&self.place(key))
    }

    /// Whether an entry of this size would last, and leave room for others.
    pub fn has_room_for(&self, bytes: u64) -> bool {
        self.temporary.is_none() && self.size_limit >= 4 * bytes
    }

    /// The entry for `key`, which `build` fills unless there is a sound one. With no key, the
    /// build is made anew and not kept.
    pub fn entry<E: From<anyhow::Error>>(
        &self,
        key: Option<&BuildKey>,
        build: impl FnOnce(&Path) -> Result<(), E>,
    ) -> Result<Built, E> {
        let place = key.map(|key| self.place(key));
        if let Some(place) = &place {
            if let Some(built) = Built::reuse(place) {
                return Ok(built);
            }
            prune::remove_if_free(place);
        }
        let temporary = tempfile::Builder::new()
            .prefix(BUILD_PREFIX)
            .tempdir_in(&self.root)
            .context(NO_ROOM)?;
        let folder = temporary.path().to_owned();
        let lock = locked(&folder).context(NO_ROOM)?;
        let started = SystemTime::now();
        build(&folder)?;
        if let Some((key, place)) = key.zip(place)
            && let Some(record) = Record::of(&folder, started, key.is_large)
            && (record.lists_what_was_read() || !key.reads_beyond)
            && record.write(&folder).is_ok()
            // This fails if another run was quicker, or still uses an entry that is out of date.
            && fs::rename(&folder, &place).is_ok()
        {
            self.has_grown.store(true, Ordering::Relaxed);
            return Ok(Built { folder: place, lock, _temporary: None });
        }
        Ok(Built { folder, lock, _temporary: Some(temporary) })
    }

    /// What `make` gives, or gave when it was last asked under this description.
    pub fn remembered(
        &self,
        description: &str,
        make: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        const NAME: &str = "bytes";
        let key = BuildKey::of(description);
        let kept = self
            .entry(Some(&key), |folder| fs::write(folder.join(NAME), make()?).context(NO_ROOM))?;
        fs::read(kept.folder.join(NAME)).context(Fault("cannot read from the cache; run it again"))
    }

    /// A folder that holds these files until the cache needs the room.
    pub fn keep_files(&self, files: &[(&str, &[u8])]) -> Result<PathBuf> {
        let hashes: Vec<_> =
            files.iter().map(|(name, bytes)| (name, text::sha256(bytes))).collect();
        let key = BuildKey::of(&format!("files {hashes:?}"));
        let write = |folder: &Path| {
            files
                .iter()
                .try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))
                .context(NO_ROOM)
        };
        self.entry(Some(&key), write)?;
        Ok(self.place(&key))
    }

    fn place(&self, key: &BuildKey) -> PathBuf {
        self.root.join(&text::sha256(&key.description)[..KEY_LEN])
    }
}

impl Drop for Cache {
    fn drop(&mut self) {
        if *self.has_grown.get_mut() && !results::are_open() {
            prune::prune(&self.root, self.size_limit);
        }
    }
}

/// On a file system that has no locks, it is open and no more.
fn locked(folder: &Path) -> std::io::Result<File> {
    let file = File::open(folder)?;
    file.lock_shared().ok();
    Ok(file)
}

impl Built {
    fn reuse(folder: &Path) -> Option<Self> {
        if !folder.is_dir() {
            return None;
        }
        let built =
            Self { folder: folder.to_owned(), lock: locked(folder).ok()?, _temporary: None };
        built.lock.set_modified(SystemTime::now()).ok();
        (built.is_in_place() && Record::holds_for(folder)).then_some(built)
    }

    /// A hash of all that it holds. `None` for a build that is not kept.
    pub fn fingerprint(&self) -> Option<String> {
        crate::files::sha256(&self.folder.join(record::FILE_NAME))
    }

    /// False once someone has deleted the folder.
    pub fn is_in_place(&self) -> bool {
        let both = self.lock.metadata().ok().zip(fs::metadata(&self.folder).ok());
        both.is_some_and(|(held, present)| held.ino() == present.ino())
    }
}
