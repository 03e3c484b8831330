//! Folders of files for the readers' tests.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::definition::ToolSource;

pub struct Fixture {
    pub folder: PathBuf,
    _root: TempDir,
}

impl Fixture {
    /// A folder called `name` with these files, each of which holds a line.
    pub fn new(name: &str, files: &[&str]) -> Self {
        let root = tempfile::tempdir().unwrap();
        let fixture = Self { folder: root.path().join(name), _root: root };
        fs::create_dir_all(&fixture.folder).unwrap();
        files.iter().fold(fixture, |fixture, file| fixture.with(file, "1\n"))
    }

    pub fn with(self, file: &str, text: &str) -> Self {
        let path = self.folder.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    pub fn relative(&self, path: &Path) -> String {
        path.strip_prefix(&self.folder).unwrap().display().to_string()
    }

    /// Each program as its relative path, its language and its arguments.
    pub fn tools<'a>(&self, tools: impl IntoIterator<Item = &'a ToolSource>) -> Vec<String> {
        let show = |tool: &ToolSource| {
            let mut words = vec![self.relative(&tool.path)];
            words.extend(tool.language.clone());
            words.extend(tool.args.clone());
            words.join(" ")
        };
        tools.into_iter().map(show).collect()
    }

    /// The error's whole message, with paths relative to the folder.
    pub fn message(&self, error: &anyhow::Error) -> String {
        let folder = self.folder.display().to_string();
        format!("{error:#}").replace(&format!("{folder}/"), "").replace(&folder, "FOLDER")
    }
}
