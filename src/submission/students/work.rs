//! One student's work. It is read once to describe it and again to build it, so that a large class
//! is never held in memory.

use std::path::PathBuf;

use super::roster::{self, Upload};
use super::versions::{self, Version};
use crate::submission::language::Language;
use crate::submission::project::files::WorkFiles;
use crate::submission::project::{Assignment, Project};
use crate::submission::{Builder, Program, Refusal};

pub struct StudentWork<'a> {
    uploads: Vec<Upload>,
    pub assignment: Assignment<'a>,
    /// The folder or zip as it was given, and what `--student` picks this student from it by.
    pub class: PathBuf,
    pub selector: String,
    /// Of its main source, or else of its first entry. It may lead into a zip.
    pub path: PathBuf,
    pub language: Option<&'a Language>,
}

impl<'a> StudentWork<'a> {
    pub(super) fn new(
        uploads: Vec<Upload>,
        assignment: Assignment<'a>,
        class: PathBuf,
        selector: String,
    ) -> Self {
        let path = uploads[0].entry.path.clone();
        Self { uploads, assignment, class, selector, path, language: None }
    }

    /// Finds its main source and its language. Returns what its row should say.
    pub(super) fn examine(&mut self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.uploads.iter().flat_map(|upload| &upload.site).any(|site| site.is_late) {
            notes.push("Canvas marks it as late.".to_owned());
        }
        // A refusal comes again when the work is built, and is reported then.
        if let Ok(project) = self.project(&mut notes) {
            self.path = project.main_path().to_owned();
            self.language = Some(project.language);
            notes.extend(project.notes());
        }
        notes
    }

    fn project(&self, notes: &mut Vec<String>) -> Result<Project<'a>, Refusal> {
        let mut top = Vec::new();
        let mut own_folder = None;
        for Upload { entry, site } in &self.uploads {
            let original = site.as_ref().and_then(|site| site.original.clone());
            if entry.is_folder() && original.is_none() {
                if own_folder.is_none() && entry.is_on_disk() {
                    own_folder = Some(entry.path.as_path());
                }
                let children = roster::visible(entry)?.into_iter();
                top.extend(children.map(|entry| Version {
                    name: entry.name.clone(),
                    entry,
                    upload: None,
                }));
            } else {
                let name = original.unwrap_or_else(|| entry.name.clone());
                top.push(Version {
                    name,
                    entry: entry.clone(),
                    upload: site.as_ref().and_then(|site| site.upload),
                });
            }
        }
        let latest = versions::latest(top, self.assignment.languages);
        notes.extend(latest.notes);
        Project::of(WorkFiles::gather(&latest.handed_in, own_folder)?, &self.assignment)
    }
}

impl Builder<'_> {
    pub(in crate::submission) fn student_work(
        &self,
        work: &StudentWork,
    ) -> Result<Program, Refusal> {
        self.project(&work.project(&mut Vec::new())?)
    }
}
