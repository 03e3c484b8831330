//! Writes cases to a folder. Nothing is replaced that we did not write, and nothing is half written.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use gridjudge_checker::Problem;
use gridjudge_generators::Recipe;
use tempfile::TempPath;

use super::Case;
use super::manifest::{Entry, Manifest};
use crate::{files, text};

/// A set of files for one folder, which appear together or not at all.
pub struct Store<'a> {
    folder: &'a Path,
    force: bool,
    earlier: Manifest,
    /// The hash that each file had when we last wrote it.
    ours: BTreeMap<String, String>,
}

/// Files that are written but not yet in place, with their line of the manifest.
pub struct Staged {
    entry: Entry,
    files: Vec<(String, TempPath)>,
    pub bytes: u64,
}

impl<'a> Store<'a> {
    pub fn open(folder: &'a Path, force: bool) -> Result<Self> {
        ensure!(!folder.is_file(), "{} is a file; name a folder", text::name(folder));
        if let Some(path) = Manifest::foreign(folder)?.filter(|_| !force) {
            bail!(not_ours(&path));
        }
        let earlier = Manifest::read(folder)?.unwrap_or_default();
        let ours = earlier.cases.iter().flat_map(|entry| entry.sha256.clone()).collect();
        Ok(Self { folder, force, earlier, ours })
    }

    /// Writes a case's input and its answer, which gets the extension `answer_extension`.
    pub fn stage(&self, problem: &Problem, case: &Case, answer_extension: &str) -> Result<Staged> {
        let data = case.data(problem)?;
        let (name, recipe) = (case.name.clone(), case.recipe().cloned());
        let entry =
            Entry { name, group: case.group, recipe, found_by: None, sha256: BTreeMap::new() };
        let mut staged = Staged { entry, files: Vec::new(), bytes: 0 };
        for (extension, bytes) in [("in", data.input), (answer_extension, data.answer)] {
            let (name, hash) = (format!("{}.{extension}", case.name), text::sha256(&bytes));
            let path = self.folder.join(&name);
            ensure!(
                !path.is_dir(),
                "{} is a folder; move it or write elsewhere",
                text::name(&path)
            );
            if !self.force && path.symlink_metadata().is_ok() {
                let present = files::sha256(&path);
                let known =
                    |present: String| present == hash || self.ours.get(&name) == Some(&present);
                ensure!(present.is_some_and(known), not_ours(&path));
            }
            let mut file = files::stage(self.folder)?;
            file.write_all(&bytes).with_context(|| files::cannot_write(&path))?;
            staged.bytes += bytes.len() as u64;
            staged.files.push((name.clone(), file.into_temp_path()));
            staged.entry.sha256.insert(name, hash);
        }
        Ok(staged)
    }

    /// Puts the files in place and adds them to the manifest. An earlier answer of ours under the
    /// other extension would now be stale, and goes.
    pub fn commit(self, problem: &Problem, staged: Vec<Staged>) -> Result<()> {
        let Self { folder, earlier: mut manifest, .. } = self;
        let names: BTreeSet<&str> = staged.iter().map(|one| &*one.entry.name).collect();
        let (replaced, kept): (Vec<Entry>, _) =
            manifest.cases.into_iter().partition(|entry| names.contains(&*entry.name));
        (manifest.cases, manifest.problem) = (kept, problem.id.clone());
        for entry in replaced {
            for name in ["ans", "out"].map(|extension| format!("{}.{extension}", entry.name)) {
                let path = folder.join(&name);
                let present = files::sha256(&path);
                if present.is_some() && present.as_ref() == entry.sha256.get(&name) {
                    std::fs::remove_file(&path).with_context(|| files::cannot_write(&path))?;
                }
            }
        }
        for Staged { entry, files, .. } in staged {
            for (name, file) in files {
                files::publish(file, &folder.join(name))?;
            }
            manifest.cases.push(entry);
        }
        manifest.write(folder)
    }
}

impl Staged {
    /// Records where a counterexample came from.
    pub fn found_by(mut self, command: &str, recipe: Option<&Recipe>) -> Self {
        (self.entry.found_by, self.entry.recipe) = (Some(command.to_owned()), recipe.cloned());
        self
    }
}

fn not_ours(path: &Path) -> String {
    let name = text::name(path);
    format!(
        "{name} exists, and gridjudge did not write it as it is; choose another folder, or let `gen --force` replace it"
    )
}
