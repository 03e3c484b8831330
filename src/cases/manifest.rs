//! `manifest.json`: which cases in a folder we wrote, how to make them again, and their hashes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gridjudge_checker::decode;
use gridjudge_generators::Recipe;
use gridjudge_generators::suite::Group;
use serde::{Deserialize, Serialize};

use crate::{files, text};

const FILE_NAME: &str = "manifest.json";
/// Its name beside `.out` files, since online-judge-tools refuses a folder with any other file in view.
const HIDDEN_NAME: &str = ".manifest.json";
const SCHEMA: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    schema: u64,
    /// Tells our manifest from another tool's file of the same name.
    generator: String,
    pub problem: String,
    pub cases: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub group: Group,
    /// Makes the input again. For a counterexample, it makes the case that was shrunk.
    pub recipe: Option<Recipe>,
    /// For a counterexample, the command that found it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub found_by: Option<String>,
    /// The SHA-256 of each file, by name.
    pub sha256: BTreeMap<String, String>,
}

impl Default for Manifest {
    fn default() -> Self {
        Self {
            schema: SCHEMA,
            generator: "gridjudge".to_owned(),
            problem: String::new(),
            cases: Vec::new(),
        }
    }
}

impl Manifest {
    /// The folder's manifest, unless it has none of ours.
    pub fn read(folder: &Path) -> Result<Option<Self>> {
        Self::read_file(&folder.join(HIDDEN_NAME))?
            .map_or_else(|| Self::read_file(&folder.join(FILE_NAME)), |ours| Ok(Some(ours)))
    }

    /// Writes it under the name that suits its cases, and removes ours of the other name.
    pub fn write(&self, folder: &Path) -> Result<()> {
        let hidden = self
            .cases
            .iter()
            .flat_map(|entry| entry.sha256.keys())
            .any(|name| name.ends_with(".out"));
        let [path, other] =
            if hidden { [HIDDEN_NAME, FILE_NAME] } else { [FILE_NAME, HIDDEN_NAME] }
                .map(|name| folder.join(name));
        files::write(&path, (serde_json::to_string_pretty(self)? + "\n").as_bytes())?;
        if Self::read_file(&other)?.is_some() {
            std::fs::remove_file(&other).with_context(|| files::cannot_write(&other))?;
        }
        Ok(())
    }

    /// A file in `folder` that has one of our names and is someone else's.
    pub fn foreign(folder: &Path) -> Result<Option<PathBuf>> {
        for path in [FILE_NAME, HIDDEN_NAME].map(|name| folder.join(name)) {
            if path.symlink_metadata().is_ok() && Self::read_file(&path)?.is_none() {
                return Ok(Some(path));
            }
        }
        Ok(None)
    }

    fn read_file(path: &Path) -> Result<Option<Self>> {
        if !path.is_file() {
            return Ok(None);
        }
        let bytes = files::read(path, files::LARGEST_DATA)?;
        let value: serde_json::Value =
            serde_json::from_slice(&decode(&bytes).0).unwrap_or_default();
        if value["generator"] != "gridjudge" {
            return Ok(None);
        }
        let name = text::name(path);
        ensure!(
            value["schema"] == SCHEMA,
            "{name} has schema {}; upgrade gridjudge",
            value["schema"]
        );
        serde_json::from_value(value).with_context(|| format!("{name} is damaged; remove it"))
    }
}
