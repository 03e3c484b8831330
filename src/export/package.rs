//! A folder or a zip file that appears whole or not at all, and replaces nothing.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::staging::{Staging, Turn};
use crate::task::package::PackageFile;
use crate::{files, text};

/// Its name until it is finished.
const STAGED_NAME: &str = "package";
/// Of 9, so nearer to fast than to small.
const COMPRESSION_LEVEL: i64 = 3;

pub struct Package {
    /// `None` for a folder.
    zip: Option<ZipWriter<File>>,
    staging: Staging,
}

impl Package {
    pub fn folder(out: &Path) -> Result<Self> {
        let staging = Staging::new(files::folder_of(out))?;
        fs::create_dir(staging.path(STAGED_NAME)).with_context(|| files::cannot_write(out))?;
        Ok(Self { zip: None, staging })
    }

    pub fn zip(out: &Path) -> Result<Self> {
        ensure!(!out.is_dir(), "{} is a folder; name the zip file to write", text::name(out));
        let staging = Staging::new(files::folder_of(out))?;
        let file =
            File::create(staging.path(STAGED_NAME)).with_context(|| files::cannot_write(out))?;
        Ok(Self { zip: Some(ZipWriter::new(file)), staging })
    }

    pub fn add(&mut self, file: &PackageFile) -> Result<()> {
        let mode = if file.is_executable { 0o755 } else { 0o644 };
        if let Some(zip) = &mut self.zip {
            zip.start_file(
                &file.name,
                undated().unix_permissions(mode).compression_level(Some(COMPRESSION_LEVEL)),
            )?;
            return zip.write_all(&file.bytes).context("cannot write the zip file");
        }
        let path = self.staging.path(STAGED_NAME).join(&file.name);
        files::write(&path, &file.bytes)?;
        if file.is_executable {
            fs::set_permissions(&path, fs::Permissions::from_mode(mode))
                .with_context(|| files::cannot_write(&path))?;
        }
        Ok(())
    }

    /// Adds a symbolic link, beside a file that was added.
    pub fn link(&mut self, name: &str, target: &str) -> Result<()> {
        if let Some(zip) = &mut self.zip {
            return Ok(zip.add_symlink(name, target, undated())?);
        }
        let path = self.staging.path(STAGED_NAME).join(name);
        std::os::unix::fs::symlink(target, &path).with_context(|| files::cannot_write(&path))
    }

    /// Moves it to `out`, which must be new, an empty folder, or this very package already.
    pub fn finish(self, out: &Path) -> Result<()> {
        let staged = self.staging.path(STAGED_NAME);
        let is_zip = self.zip.map(ZipWriter::finish).transpose()?.is_some();
        let _turn = Turn::take(files::folder_of(out))?;
        let is_free = out.symlink_metadata().is_err()
            || (!is_zip && fs::read_dir(out).is_ok_and(|mut all| all.next().is_none()));
        if is_free {
            return files::publish(&staged, out);
        }
        let is_same = match is_zip {
            true => is_same_file(&staged, out),
            false => out.is_dir() && is_same_folder(&staged, out)?,
        };
        ensure!(
            is_same,
            "{} exists and holds something else; remove it or choose another name",
            text::name(out)
        );
        Ok(())
    }
}

/// A fixed date, so that the same package has the same bytes.
fn undated() -> SimpleFileOptions {
    SimpleFileOptions::default().last_modified_time(zip::DateTime::default())
}

/// False if either cannot be read.
fn is_same_file(staged: &Path, other: &Path) -> bool {
    files::sha256(staged).is_some_and(|hash| files::sha256(other) == Some(hash))
}

/// The package's own hidden files count, such as `.timelimit`. Others, such as `.git`, do not.
fn is_same_folder(staged: &Path, other: &Path) -> Result<bool> {
    for entry in WalkDir::new(staged) {
        let path = entry?.into_path();
        if !path.is_dir() && !is_same_file(&path, &other.join(path.strip_prefix(staged)?)) {
            return Ok(false);
        }
    }
    Ok(files::walk(staged)?.len() == files::walk(other)?.len())
}
