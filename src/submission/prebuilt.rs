//! What every source of a language would otherwise compile for itself: a precompiled header, or
//! the standard library.
//!
//! It is built from our own text alone, and a submission's compiler may only read it. It never
//! decides a verdict: whatever does not compile with it is compiled again without.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::sync::PoisonError;

use anyhow::Context;
use serde::Deserialize;

use super::Refusal;
use super::cache::{BuildKey, Built, NO_ROOM};
use super::compile::Compiler;
use super::job::Job;
use super::language::{Language, Pattern};
use super::toolchain::Toolchain;
use super::unit::Unit;

/// In bytes: about that of GCC's precompiled `<bits/stdc++.h>`.
const USUAL_SIZE: u64 = 128 << 20;

/// The keys are explained in docs/languages.md.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prebuilt {
    when: Option<Pattern>,
    #[serde(default)]
    files: BTreeMap<String, String>,
    build: Vec<String>,
    makes: String,
    compile: Vec<String>,
    #[serde(default)]
    env: BTreeMap<String, String>,
}

impl Prebuilt {
    fn serves(&self, unit: &Unit) -> bool {
        let first = unit.to_compile.first().and_then(|name| unit.files.get(name));
        self.when.as_ref().is_none_or(|when| first.is_some_and(|text| when.0.is_match(text)))
    }

    fn variables(&self) -> impl Iterator<Item = (OsString, OsString)> {
        self.env.iter().map(|(name, value)| (name.into(), value.into()))
    }

    /// The job's language, with the arguments that make it use the `library`.
    fn used_by(&self, language: &Language, library: &Path) -> Option<Language> {
        let library = library.to_str()?;
        let place = language.compile.iter().position(|word| word == "{source}")?;
        let mut language = language.clone();
        let words = self.compile.iter().map(|word| word.replace("{prebuilt}", library));
        language.compile.splice(place..place, words);
        Some(language)
    }
}

impl Compiler {
    /// Does the job in `folder`, with its language's prebuilt library if that can be had.
    pub(super) fn build(
        &self,
        job: Job,
        visible_files: Option<&str>,
        folder: &Path,
    ) -> Result<(), Refusal> {
        if let Some(prebuilt) = job.language.prebuilt.as_ref().filter(|one| one.serves(job.unit))
            && let Some(library) =
                visible_files.and_then(|files| self.library(job, prebuilt, files))
            && library.folder.join(&prebuilt.makes).exists()
            && let Some(language) = prebuilt.used_by(job.language, &library.folder)
        {
            let mut toolchain = job.toolchain.clone();
            toolchain.needs.read.push(library.folder.clone());
            toolchain.needs.variables.extend(prebuilt.variables());
            match (Job { language: &language, toolchain: &toolchain, ..job }).build(folder) {
                Err(Refusal::CompileError(_)) => empty(folder)?,
                outcome => return outcome,
            }
        }
        job.build(folder)
    }

    /// `None` if it cannot be built or kept, or another thread is at it.
    fn library(&self, served: Job, prebuilt: &Prebuilt, visible_files: &str) -> Option<Built> {
        let mut language = served.language.clone();
        language.compile.clone_from(&prebuilt.build);
        language.link_if_possible.clear();
        let unit = Unit::of_files(prebuilt.files.clone());
        let toolchain = own_toolchain(served, prebuilt)?;
        let job = Job { language: &language, toolchain: &toolchain, unit: &unit, ..served };
        let key = BuildKey { is_large: true, ..job.key(visible_files) };
        let cache = self.cache().ok()?;
        if let Some(library) = cache.existing(&key) {
            return Some(library);
        }
        let mut begun = self.libraries_begun.lock().unwrap_or_else(PoisonError::into_inner);
        if !cache.has_room_for(USUAL_SIZE) || !begun.insert(key.description.clone()) {
            return None;
        }
        drop(begun);
        cache.entry(Some(&key), |folder| job.build(folder)).ok()
    }
}

/// Without the language's own variables, which differ from one kind of build to another.
fn own_toolchain(served: Job, prebuilt: &Prebuilt) -> Option<Toolchain> {
    let mut toolchain = served.toolchain.clone();
    let tool = prebuilt.build.first()?;
    let variables = &mut toolchain.needs.variables;
    variables.retain(|name, _| !served.language.env.keys().any(|own| name == &**own));
    if !toolchain.tools.contains_key(tool) {
        toolchain.tools.insert(tool.clone(), which::which(tool).ok()?);
        variables.insert("PATH".into(), real_tools_first(served.toolchain)?);
    }
    variables.extend(prebuilt.variables());
    Some(toolchain)
}

/// A search path for a script that calls the tools by name. A link to one may lie where the
/// protection hides it, and the script would then find another version, or none.
fn real_tools_first(toolchain: &Toolchain) -> Option<OsString> {
    let real = toolchain.tools.values().filter_map(|tool| fs::canonicalize(tool).ok());
    toolchain.search_path_after(real.filter_map(|tool| Some(tool.parent()?.to_owned())))
}

/// Keeps the folder itself, on which a lock is held.
fn empty(folder: &Path) -> anyhow::Result<()> {
    for entry in fs::read_dir(folder).context(NO_ROOM)? {
        let path = entry.context(NO_ROOM)?.path();
        fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path)).context(NO_ROOM)?;
    }
    Ok(())
}
