//! Finds the cases in someone's folder, in the layouts that other tools use.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use gridjudge_generators::suite::Group;

use super::manifest::Manifest;
use super::{Case, Origin};
use crate::{files, text};

/// The names that the answer to an input of this name may have, or `None` if it is no input.
fn answer_names(file: &str) -> Option<Vec<String>> {
    let (stem, extension) = file.rsplit_once('.')?;
    if extension.eq_ignore_ascii_case("in") {
        return Some(["ans", "out", "ANS", "OUT"].map(|to| format!("{stem}.{to}")).into());
    }
    let suffix = stem.strip_prefix("input").filter(|_| extension == "txt")?;
    Some(vec![format!("output{suffix}.txt")])
}

/// Every input under `folder`, in natural order. Of a Kattis package, only the real test data.
pub fn inputs(folder: &Path) -> Result<Vec<PathBuf>> {
    ensure!(
        !folder.is_file(),
        "{} is a file; name the folder that holds the cases",
        text::name(folder)
    );
    let data = [folder.join("data"), folder.to_owned()]
        .into_iter()
        .find(|data| data.join("secret").is_dir());
    let mut inputs = files::walk(folder)?;
    inputs.retain(|path| {
        let real = |data: &PathBuf| {
            ["sample", "secret"].iter().any(|part| path.starts_with(data.join(part)))
        };
        answer_names(&path.file_name().unwrap_or_default().to_string_lossy()).is_some()
            && data.as_ref().is_none_or(real)
    });
    ensure!(
        !inputs.is_empty(),
        "{} holds no cases; name a folder with NAME.in files (and NAME.ans or NAME.out), or with input.txt",
        text::name(folder)
    );
    Ok(inputs)
}

/// The cases under `folder`. Where `gen` wrote them, its manifest gives their groups and order.
pub fn cases(folder: &Path) -> Result<Vec<Case>> {
    let inputs = inputs(folder)?;
    let manifest = Manifest::read(folder)?.unwrap_or_default();
    let known: BTreeMap<&str, (usize, Group)> = manifest
        .cases
        .iter()
        .enumerate()
        .map(|(at, entry)| (&*entry.name, (at, entry.group)))
        .collect();
    let (mut cases, mut taken) = (Vec::new(), BTreeSet::new());
    for input in inputs {
        let relative = input.strip_prefix(folder).unwrap_or(&input);
        let short = text::name(relative.with_extension(""));
        let name = if taken.insert(short.clone()) { short } else { text::name(relative) };
        let sample = name.split('/').any(|part| part.starts_with("sample"));
        let (position, group) = match known.get(&*name) {
            Some(&known) => known,
            None => (usize::MAX, if sample { Group::Sample } else { Group::Custom }),
        };
        let origin = Origin::Files { answer: answer(&input)?, input };
        cases.push((position, Case { name, group, origin }));
    }
    cases.sort_by_key(|(position, _)| *position);
    Ok(cases.into_iter().map(|(_, case)| case).collect())
}

fn answer(input: &Path) -> Result<Option<PathBuf>> {
    let names =
        answer_names(&input.file_name().unwrap_or_default().to_string_lossy()).unwrap_or_default();
    let beside = |name: &String| match name.ends_with(".txt") {
        true => input.with_file_name(name),
        // By extension, which keeps a stem that is not UTF-8 as it is.
        false => input.with_extension(&name[name.len() - 3..]),
    };
    let mut found = names.iter().map(beside).filter(|path| path.symlink_metadata().is_ok());
    let answer = found.next();
    if let (Some(first), Some(second)) = (&answer, found.next())
        && files::read(first, files::LARGEST_DATA)? != files::read(&second, files::LARGEST_DATA)?
    {
        bail!(
            "{} and {} differ, and either could be the answer; remove one",
            text::name(first),
            text::name(second)
        );
    }
    Ok(answer)
}
