//! `manifest.json`: which cases in a folder we wrote, how to make them again, and their hashes.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gridjudge_checker::decode;
use gridjudge_generators::Recipe;
use gridjudge_generators::suite::Group;
use serde::{Deserialize, Serialize};

use crate::{files, text};

pub const FILE_NAME: &str = "manifest.json";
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
    /// The folder's manifest, unless it has none or the file of that name is not ours.
    pub fn read(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(FILE_NAME);
        if !path.is_file() {
            return Ok(None);
        }
        let bytes = files::read(&path, files::LARGEST_DATA)?;
        let value: serde_json::Value =
            serde_json::from_slice(&decode(&bytes).0).unwrap_or_default();
        if value["generator"] != "gridjudge" {
            return Ok(None);
        }
        let name = text::name(&path);
        ensure!(
            value["schema"] == SCHEMA,
            "{name} has schema {}; upgrade gridjudge",
            value["schema"]
        );
        serde_json::from_value(value).with_context(|| format!("{name} is damaged; remove it"))
    }
}
