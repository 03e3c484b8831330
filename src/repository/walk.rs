//! The files under the paths that `test` is given.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs, io};

use anyhow::Result;
use ignore::WalkBuilder;

use super::config::CONFIG_FILE;
use super::place::PathNames;
use super::{Catalog, Config};
use crate::submission::cache;
use crate::{files, text};

/// Other people's code, which is not always in a .gitignore.
const INSTALLED: [&str; 5] =
    ["node_modules", "site-packages", "__pycache__", "third_party", "__MACOSX"];
/// How many folders above a file are searched for a solution that uses it.
const USER_LEVELS: usize = 3;

/// Why a file is looked at.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// It is near a file that was named, and may use that.
    Nearby,
    InFolder,
    Named,
}

pub struct WalkedFile {
    /// As it is opened from the current folder.
    pub path: PathBuf,
    /// With no link in its folders.
    pub real: PathBuf,
    /// The real path of the repository that it is in.
    pub root: Arc<Path>,
    pub reach: Reach,
}

impl WalkedFile {
    pub fn names(&self) -> PathNames {
        let name = |path: &Path| Some(path.file_name()?.to_string_lossy().into_owned());
        let folders = self.real.ancestors().skip(1).take_while(|one| one.starts_with(&self.root));
        PathNames {
            inner: [self.stem()].into_iter().chain(folders.filter_map(name)).collect(),
            outer: self.root.ancestors().skip(1).filter_map(name).collect(),
        }
    }

    pub fn stem(&self) -> String {
        self.real.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }
}

#[derive(Default)]
pub struct Walked {
    /// By their real paths.
    pub files: BTreeMap<PathBuf, WalkedFile>,
    /// The paths that were given and do not exist.
    pub missing: Vec<PathBuf>,
    /// The paths that were given and are folders.
    pub folders: Vec<PathBuf>,
    /// What could not be read.
    pub notes: Vec<String>,
}

/// Decides what is no place for a solution.
#[derive(Clone)]
pub struct Walker {
    pub config: Arc<Config>,
    pub catalog: Arc<Catalog>,
}

impl Walker {
    pub fn walk(&self, paths: &[PathBuf]) -> Result<Walked> {
        let mut walked = Walked::default();
        let mut listed = BTreeSet::new();
        for given in paths {
            let path =
                &unquoted(given).filter(|_| !given.exists()).unwrap_or_else(|| given.clone());
            match fs::metadata(path) {
                Ok(metadata) if metadata.is_dir() => self.folder(path, &mut walked)?,
                Ok(_) => self.file(path, &mut listed, &mut walked)?,
                Err(error) if may_be_deleted(path, &error, paths.len()) => {
                    walked.missing.push(path.clone())
                }
                Err(error) => return Err(files::unreadable(path, &error)),
            }
        }
        Ok(walked)
    }

    fn excludes(&self, real: &Path, is_folder: bool) -> bool {
        self.config.ignores(real, is_folder) || self.catalog.owns(real, is_folder)
    }

    fn is_in_a_problem(&self, real: &Path, root: &Path) -> bool {
        real.ancestors().take_while(|one| *one != root).any(|one| self.catalog.owns(one, true))
    }

    fn folder(&self, given: &Path, walked: &mut Walked) -> Result<()> {
        fs::read_dir(given).map_err(|error| files::unreadable(given, &error))?;
        let real = given.canonicalize()?;
        let root = root_of(&real, &real);
        walked.folders.push(given.to_owned());
        if !self.is_in_a_problem(&real, &root) {
            self.list(given, &real, &root, Reach::InFolder, walked);
        }
        Ok(())
    }

    /// `listed` holds the folders whose files are there already as nearby ones.
    fn file(
        &self,
        given: &Path,
        listed: &mut BTreeSet<PathBuf>,
        walked: &mut Walked,
    ) -> Result<()> {
        let folder = files::folder_of(given).canonicalize()?;
        let real = folder.join(given.file_name().unwrap_or_default());
        let root = root_of(&folder, folder.parent().unwrap_or(&folder));
        if self.excludes(&real, false) || self.is_in_a_problem(&folder, &root) {
            return Ok(());
        }
        let mut path = given.parent().unwrap_or(Path::new("")).to_owned();
        for above in folder.ancestors().take(USER_LEVELS).take_while(|one| one.starts_with(&root)) {
            if listed.insert(above.to_owned()) {
                self.list(&path, above, &root, Reach::Nearby, walked);
            }
            if path.file_name().is_some() && !path.is_symlink() {
                path.pop();
            } else {
                path.push("..");
            }
        }
        walked.add(WalkedFile { path: given.to_owned(), real, root, reach: Reach::Named });
        Ok(())
    }

    fn list(&self, given: &Path, real: &Path, root: &Arc<Path>, reach: Reach, walked: &mut Walked) {
        let walker = self.clone();
        let cache = cache::location().and_then(|cache| cache.canonicalize().ok());
        let is_wanted = move |entry: &ignore::DirEntry| {
            let is_folder = entry.file_type().is_some_and(|kind| kind.is_dir());
            !(INSTALLED.iter().any(|name| entry.file_name() == *name)
                || Some(entry.path()) == cache.as_deref()
                || (is_folder && reach == Reach::Nearby)
                || walker.excludes(entry.path(), is_folder))
        };
        let mut builder = WalkBuilder::new(real);
        // A download of a repository has its .gitignore and no .git.
        builder.require_git(root.join(".git").exists()).filter_entry(is_wanted);
        for entry in builder.build() {
            match entry {
                Ok(entry) if entry.file_type().is_some_and(|kind| kind.is_dir()) => {}
                Ok(entry) => {
                    let path = given.join(entry.path().strip_prefix(real).unwrap_or(entry.path()));
                    let path = path.strip_prefix(".").unwrap_or(&path).to_owned();
                    walked.add(WalkedFile {
                        path,
                        real: entry.into_path(),
                        root: root.clone(),
                        reach,
                    });
                }
                Err(_) if reach == Reach::Nearby => {}
                Err(error) => walked.notes.push(text::escape(error.to_string())),
            }
        }
    }
}

impl Walked {
    fn add(&mut self, file: WalkedFile) {
        if self.files.get(&file.real).is_none_or(|known| known.reach < file.reach) {
            self.files.insert(file.real.clone(), file);
        }
    }
}

/// The top of the repository that `folder` is in: where .git or gridjudge.toml is, or else the
/// current folder, or else `fallback`.
fn root_of(folder: &Path, fallback: &Path) -> Arc<Path> {
    let is_top = |one: &&Path| [".git", CONFIG_FILE].iter().any(|name| one.join(name).exists());
    let here = env::current_dir().and_then(fs::canonicalize).ok();
    let here = here.as_deref().filter(|here| folder.starts_with(here));
    folder.ancestors().find(is_top).or(here).unwrap_or(fallback).into()
}

/// A missing path that looks like a folder's is more likely mistyped.
fn may_be_deleted(path: &Path, error: &io::Error, paths_given: usize) -> bool {
    let name = path.file_name().map(OsStr::to_string_lossy).unwrap_or_default();
    let looks_like_a_file = name.contains('.') || name.starts_with(char::is_uppercase);
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
        && !path.as_os_str().as_encoded_bytes().ends_with(b"/")
        && (looks_like_a_file || paths_given > 1)
}

/// A path as git prints one that is not ASCII: in quotes, with bytes in octal.
fn unquoted(path: &Path) -> Option<PathBuf> {
    let mut rest = path.to_str()?.strip_prefix('"')?.strip_suffix('"')?;
    let mut bytes = Vec::new();
    while let Some((plain, escape)) = rest.split_once('\\') {
        bytes.extend(plain.as_bytes());
        let octal = escape.get(..3).and_then(|digits| u8::from_str_radix(digits, 8).ok());
        bytes.push(octal.or(escape.bytes().next())?);
        rest = escape.get(if octal.is_some() { 3 } else { 1 }..)?;
    }
    bytes.extend(rest.as_bytes());
    Some(OsString::from_vec(bytes).into())
}
