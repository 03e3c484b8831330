//! The inputs and answers at a path that someone names: a folder, a zip or one file.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::data_file::DataFile;
use super::manifest::{self, Manifest};
use super::{archive, pairing};
use crate::{files, text};

const MOST_OUTER_FOLDERS: usize = 8;
const OTHER_ARCHIVES: [&str; 7] = ["7z", "bz2", "gz", "rar", "tar", "tgz", "xz"];

pub struct ListedInput {
    /// Its path within the folder or the zip.
    pub relative: PathBuf,
    pub file: DataFile,
    /// Where there are several, they must be the same.
    pub answers: Vec<DataFile>,
}

#[derive(Default)]
pub struct Listing {
    /// In natural order, and never empty.
    pub inputs: Vec<ListedInput>,
    /// A note for each file that looks like part of a case, and is not used.
    pub unused: Vec<String>,
    /// The files that have a manifest's name.
    manifests: Vec<DataFile>,
}

impl Listing {
    pub fn of(path: &Path) -> Result<Self> {
        match () {
            () if path.is_dir() => of_folder(path),
            () if archive::is_zip(path) => of_zip(path),
            () => of_file(path),
        }
    }

    pub fn manifest(&self) -> Result<Option<Manifest>> {
        Manifest::first_of(&self.manifests)
    }
}

/// Whether `path` is a folder or a zip.
pub fn holds_files(path: &Path) -> bool {
    path.is_dir() || archive::is_zip(path)
}

/// Whether a folder is known to hold neither an input nor an answer.
pub fn has_no_case_files(folder: &Path) -> bool {
    relative_paths(folder).is_ok_and(|paths| {
        let pairing = pairing::pair(&paths);
        pairing.pairs.is_empty() && pairing.lone_answers.is_empty()
    })
}

fn relative_paths(folder: &Path) -> Result<Vec<PathBuf>> {
    let relative = |path: &PathBuf| Ok(path.strip_prefix(folder)?.to_owned());
    files::walk(folder)?.iter().map(relative).collect()
}

fn of_folder(folder: &Path) -> Result<Listing> {
    let paths = relative_paths(folder)?;
    let listing = of_tree(folder, paths, |path| DataFile::OnDisk(folder.join(path)))?;
    Ok(Listing { manifests: manifest::candidates(folder), ..listing })
}

fn of_zip(zip: &Path) -> Result<Listing> {
    let mut members = archive::members(zip)?;
    let is_visible = |path: &&PathBuf| !path.iter().any(files::is_hidden);
    // A zip of a folder reads as that folder would.
    for _ in 0..MOST_OUTER_FOLDERS {
        let Some(top) = only_folder(members.keys().filter(is_visible)) else { break };
        let below =
            |(path, member): (PathBuf, _)| Some((path.strip_prefix(&top).ok()?.to_owned(), member));
        members = members.into_iter().filter_map(below).collect::<BTreeMap<_, _>>();
    }
    let mut paths: Vec<PathBuf> = members.keys().filter(is_visible).cloned().collect();
    paths.sort_by(|a, b| files::natural_order(a, b));
    let listing = of_tree(zip, paths, |path| DataFile::InZip(members[path].clone()))?;
    let manifests = manifest::NAMES.iter().filter_map(|name| members.get(Path::new(name)));
    Ok(Listing { manifests: manifests.cloned().map(DataFile::InZip).collect(), ..listing })
}

/// The folder that holds all of `paths`, unless its name is what marks them as inputs.
fn only_folder<'a>(mut paths: impl Iterator<Item = &'a PathBuf>) -> Option<PathBuf> {
    let first = paths.next()?;
    let top = first.iter().next().filter(|&top| top != first && !pairing::is_input_word(top))?;
    paths.all(|path| path.starts_with(top) && path != top).then(|| top.into())
}

/// Of the relative `paths` under `root`. Of a Kattis package, only the real test data.
fn of_tree(
    root: &Path,
    mut paths: Vec<PathBuf>,
    file: impl Fn(&Path) -> DataFile,
) -> Result<Listing> {
    let has_secret = |data: &&Path| {
        let secret = data.join("secret");
        root.join(&secret).is_dir()
            || paths.iter().any(|path| path.starts_with(&secret) && *path != secret)
    };
    if let Some(data) = ["data", ""].map(Path::new).into_iter().find(has_secret) {
        paths.retain(|path| {
            ["sample", "secret"].iter().any(|part| path.starts_with(data.join(part)))
        });
    }
    let pairing = pairing::pair(&paths);
    let answers_only = pairing
        .lone_answers
        .first()
        .map(|path| format!(", only answers such as {}", text::name(path)));
    ensure!(
        !pairing.pairs.is_empty(),
        "{} holds no cases{}; name one with inputs such as NAME.in, input.txt or in/NAME.txt",
        text::name(root),
        answers_only.unwrap_or_default()
    );
    let lone = pairing.lone_answers.iter().map(|path| {
        format!("{} looks like an answer, but pairs with no input and is not checked; name it as 1.out is named for 1.in", file(path).label())
    });
    let left_out = pairing.left_out.iter().map(|path| {
        format!(
            "{} has no answer and is left out; if it is an input, end its name in .in",
            file(path).label()
        )
    });
    let unused = lone.chain(left_out).collect();
    let inputs = pairing.pairs.into_iter().map(|pair| ListedInput {
        file: file(&pair.input),
        answers: pair.answers.iter().map(|path| file(path)).collect(),
        relative: pair.input,
    });
    Ok(Listing { inputs: inputs.collect(), unused, manifests: Vec::new() })
}

fn of_file(path: &Path) -> Result<Listing> {
    let relative = PathBuf::from(path.file_name().unwrap_or_default());
    if path == "-" || !path.is_file() {
        let bytes = files::read(path, files::LARGEST_DATA)?.into();
        let file = DataFile::Piped { label: files::label(path), bytes };
        let inputs = vec![ListedInput { relative, file, answers: Vec::new() }];
        return Ok(Listing { inputs, ..Listing::default() });
    }
    ensure!(
        path.extension().is_none_or(|last| OTHER_ARCHIVES.iter().all(|other| last != *other)),
        "{} is an archive other than a zip; unpack it, and name the folder",
        text::name(path)
    );
    let answers = answers_near(path).into_iter().map(DataFile::OnDisk).collect();
    let inputs = vec![ListedInput { relative, file: DataFile::OnDisk(path.to_owned()), answers }];
    Ok(Listing {
        inputs,
        unused: Vec::new(),
        manifests: manifest::candidates(files::folder_of(path)),
    })
}

/// The answers to one input: beside it, or under `out` where its path goes through `in`.
pub fn answers_near(input: &Path) -> Vec<PathBuf> {
    let marked = input
        .ancestors()
        .filter(|path| path.file_name().is_some_and(|name| pairing::has_input_word(name.as_ref())));
    let root = marked.last().unwrap_or(input).parent().unwrap_or(Path::new(""));
    let relative = input.strip_prefix(root).unwrap_or(input);
    let entries = |folder: &PathBuf| -> Vec<PathBuf> {
        let all =
            fs::read_dir(Path::new(".").join(root).join(folder)).into_iter().flatten().flatten();
        all.map(|entry| folder.join(entry.file_name())).collect()
    };
    // Level by level, the folders whose paths are the input's but for such words as `in` and `out`.
    let mut folders = vec![PathBuf::new()];
    let mut own = PathBuf::new();
    for part in relative.parent().unwrap_or(Path::new("")) {
        own.push(part);
        folders = folders.iter().flat_map(entries).collect();
        folders.retain(|folder| pairing::masked(folder) == pairing::masked(&own) && *folder != own);
        folders.push(own.clone());
    }
    let mut paths: Vec<PathBuf> = folders.iter().flat_map(entries).collect();
    paths.sort();
    let answers = pairing::answers_to(relative, &paths).into_iter().map(|path| root.join(path));
    answers.filter(|path| !path.is_dir()).collect()
}
