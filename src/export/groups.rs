//! The cases of a package, and the groups in which another judge scores them.

use crate::cases::Data;
use crate::task::package::PackageFile;
use crate::task::subtasks::Subtask;

/// A case under the name that it has in the package.
pub struct Listed {
    pub name: String,
    pub is_sample: bool,
    /// Of a sample that is short enough to print.
    pub example: Option<Data>,
    /// The subtask in whose group its files are.
    pub own_subtask: Option<String>,
    /// Those that it counts for, or that a later case with its input does.
    pub subtasks: Vec<String>,
}

impl Listed {
    pub fn counts_for(&self, subtask: &Subtask) -> bool {
        self.subtasks.contains(&subtask.name)
    }
}

/// What a zip says of its subtasks.
pub fn listing(subtasks: &[Subtask], cases: &[Listed]) -> PackageFile {
    let entry = |subtask: &Subtask| {
        let own = cases.iter().filter(|case| case.counts_for(subtask));
        serde_json::json!({
            "name": subtask.name,
            "points": subtask.points,
            "bounds": subtask.bounds,
            "cases": own.map(|case| &case.name).collect::<Vec<_>>(),
        })
    };
    let all = serde_json::Value::from_iter(subtasks.iter().map(entry));
    PackageFile::new("subtasks.json", format!("{all:#}\n"))
}
