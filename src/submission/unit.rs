//! The files that go into a build folder, under the names that they need there.

use std::collections::BTreeMap;
use std::path::Path;

use super::companions::{Companion, text_to_build};
use super::function::{self, DefinedFunction, Driven};
use super::language::Language;
use super::sanitize::SUPPORT_FILES;
use super::source::{Source, java};

#[derive(Clone)]
pub struct Unit {
    /// Each file's text, by its name.
    pub files: BTreeMap<String, String>,
    /// The names that the compiler is given, the submission's first.
    pub to_compile: Vec<String>,
    /// The name of the copy of the submission.
    pub main: String,
    /// The name that an interpreter is given.
    pub start: String,
    /// The class that has `main`, in a language that needs to know.
    pub class: Option<String>,
}

impl Unit {
    /// For a command that names its own files.
    pub fn of_files(files: BTreeMap<String, String>) -> Self {
        let nothing = String::new;
        Self { files, to_compile: vec![nothing()], main: nothing(), start: nothing(), class: None }
    }

    pub fn new(
        language: &Language,
        main: &Source,
        companions: &[Companion],
        function: Option<&DefinedFunction>,
    ) -> Self {
        let extension = extension_of_copy(language, Path::new(&main.name));
        let mut files: BTreeMap<String, String> = companions
            .iter()
            .map(|one| (one.source.name.clone(), text_to_build(language, &one.source, companions)))
            .collect();
        // The copy has a name of ours, so that one called `heapq.py` hides no module.
        let mut name = format!("main.{extension}");
        while files.contains_key(&name) {
            name.insert("main".len(), '_');
        }

        let mut text = text_to_build(language, main, companions);
        // The driver, where it is run or compiled in place of the copy.
        let mut run_instead = None;
        let mut compile_instead = None;
        let driver_name = format!("gridjudge-driver.{extension}");
        if let Some((function, template)) = function.zip(language.driver.as_deref()) {
            match function.drive(function::template(template), &name) {
                Driven::Whole(whole) => text = whole,
                Driven::Beside(whole) => {
                    files.insert(driver_name.clone(), whole);
                    compile_instead = Some(driver_name);
                }
                Driven::Separate(own) => {
                    files.insert(driver_name.clone(), own);
                    run_instead = Some(driver_name);
                }
            }
        }
        let mut class = None;
        if language.java_classes {
            let classes = java::classes(&Source::new(&name, text.clone(), language.comments));
            name = classes.public.map_or(name, |public| format!("{public}.{extension}"));
            class = classes.main;
        }
        files.insert(name.clone(), text);
        for (support, text) in SUPPORT_FILES {
            if language.compile.iter().any(|word| word == support) {
                files.insert(support.to_owned(), text.to_owned());
            }
        }

        let inferred =
            companions.iter().filter(|one| one.is_inferred).map(|one| as_operand(&one.source.name));
        let to_compile =
            [compile_instead.unwrap_or_else(|| name.clone())].into_iter().chain(inferred).collect();
        Self {
            files,
            to_compile,
            start: run_instead.unwrap_or_else(|| name.clone()),
            main: name,
            class,
        }
    }
}

/// The source's own in small letters, if the language has it, or else the language's first.
fn extension_of_copy(language: &Language, source: &Path) -> String {
    match source.extension() {
        Some(own) if language.has_extension(source) => own.to_string_lossy().to_lowercase(),
        _ => language.extensions.first().cloned().unwrap_or_default(),
    }
}

/// A file's name such that no compiler takes it for a flag, or for a file of flags.
pub fn as_operand(name: &str) -> String {
    if name.starts_with(['-', '@']) { format!("./{name}") } else { name.to_owned() }
}
