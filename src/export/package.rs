//! A folder or a zip file that appears whole or not at all, and replaces nothing.

use std::fs::{self, Permissions};
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::{NamedTempFile, TempDir};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{files, text};

pub enum Package {
    Folder(TempDir),
    Zip(Box<ZipWriter<NamedTempFile>>),
}

impl Package {
    pub fn folder(out: &Path) -> Result<Self> {
        let parent = files::folder_of(out);
        files::stage(parent)?;
        let mut builder = tempfile::Builder::new();
        builder.prefix(".gridjudge-").permissions(Permissions::from_mode(0o777));
        Ok(Self::Folder(builder.tempdir_in(parent).with_context(|| files::cannot_write(out))?))
    }

    pub fn zip(out: &Path) -> Result<Self> {
        ensure!(!out.is_dir(), "{} is a folder; name the zip file to write", text::name(out));
        Ok(Self::Zip(Box::new(ZipWriter::new(files::stage(files::folder_of(out))?))))
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        match self {
            Self::Folder(folder) => files::write(&folder.path().join(name), bytes),
            Self::Zip(zip) => {
                // A fixed date and mode, so that the same cases give the same bytes.
                let options =
                    SimpleFileOptions::default().last_modified_time(zip::DateTime::default());
                zip.start_file(name, options.unix_permissions(0o644).compression_level(Some(3)))?;
                zip.write_all(bytes).context("cannot write the zip file")
            }
        }
    }

    /// Moves it to `out`, which must be new, an empty folder, or this very package already.
    pub fn finish(self, out: &Path) -> Result<()> {
        let taken = || {
            format!(
                "{} exists and holds something else; remove it or choose another name",
                text::name(out)
            )
        };
        match self {
            Self::Folder(folder) => {
                let is_free = out.symlink_metadata().is_err()
                    || fs::read_dir(out).is_ok_and(|mut all| all.next().is_none());
                if is_free {
                    return fs::rename(folder.path(), out)
                        .with_context(|| files::cannot_write(out));
                }
                ensure!(out.is_dir() && contents(folder.path())? == contents(out)?, taken());
                Ok(())
            }
            Self::Zip(zip) => {
                let file = zip.finish()?.into_temp_path();
                ensure!(
                    out.symlink_metadata().is_err() || files::sha256(out) == files::sha256(&file),
                    taken()
                );
                files::publish(file, out)
            }
        }
    }
}

fn contents(folder: &Path) -> Result<Vec<(PathBuf, Option<String>)>> {
    let entry = |path: PathBuf| Ok((path.strip_prefix(folder)?.to_owned(), files::sha256(&path)));
    files::walk(folder)?.into_iter().map(entry).collect()
}
