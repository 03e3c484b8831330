//! Where a project's files go in the build folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::role::file_name;
use crate::submission::companions::is_python_module;
use crate::submission::language::Language;
use crate::submission::unit::{Unit, as_operand};

/// What a project needs besides its sources. Every name starts from the build folder.
#[derive(Default)]
pub struct ProjectLayout {
    /// Where the user has each source, by its name.
    pub paths: BTreeMap<String, PathBuf>,
    /// Manifests, Makefiles and the like.
    pub other_files: BTreeMap<String, String>,
    /// What the compiler is given in place of the sources' names.
    pub operands: Option<Vec<String>>,
    /// What the compiler is given after them.
    pub flags: Vec<String>,
    /// The file that an interpreter is given in place of the main one.
    pub start: Option<String>,
}

impl ProjectLayout {
    /// Moves the main source, which `unit` has at the top and under a name of ours, to its folder.
    pub fn arrange(
        &self,
        mut unit: Unit,
        language: &Language,
        main: &str,
        has_driver: bool,
    ) -> Unit {
        let own = Path::new(main);
        let keeps_name = self.operands.is_some()
            || (own.extension() == Path::new(&unit.main).extension()
                && !(has_driver || language.java_classes || is_unusable_name(main)));
        let moved = |name: &str| match keeps_name && name == unit.main {
            true => main.to_owned(),
            false => own.with_file_name(name).to_string_lossy().into_owned(),
        };
        let ours = [&unit.main, &unit.start, &unit.to_compile[0]];
        let new_names: BTreeMap<String, String> =
            ours.into_iter().map(|name| (name.clone(), moved(name))).collect();
        for (old, new) in &new_names {
            if let Some(text) = unit.files.remove(old) {
                unit.files.insert(new.clone(), text);
            }
        }
        unit.main = new_names[&unit.main].clone();
        unit.start = new_names[&unit.start].clone();
        unit.to_compile[0] = as_operand(&new_names[&unit.to_compile[0]]);

        for (name, text) in &self.other_files {
            unit.files.entry(name.clone()).or_insert_with(|| text.clone());
        }
        if let Some(operands) = &self.operands {
            unit.to_compile.clone_from(operands);
        }
        unit.to_compile.extend_from_slice(&self.flags);
        if let Some(start) = self.start.as_ref().filter(|_| !has_driver) {
            unit.start.clone_from(start);
        }
        unit
    }
}

/// Whether a source of this name would hide one of Python's modules, or could name no Rust crate.
fn is_unusable_name(name: &str) -> bool {
    let name = file_name(name);
    let is_in_a_crate_name = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    name.strip_suffix(".py").is_some_and(is_python_module)
        || name.strip_suffix(".rs").is_some_and(|stem| !stem.chars().all(is_in_a_crate_name))
}
