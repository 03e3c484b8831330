//! Cargo projects, built offline from manifests that ask for nothing outside the project.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use toml::{Table, Value};

use super::arrangement::Arrangement;
use super::files::refused;
use super::{Project, listed, products, quoted, role};
use crate::submission::companions::normalised;
use crate::submission::{Builder, Program, Refusal};
use crate::text;

const MOST_MANIFESTS: usize = 100;
const DEPENDENCIES: [&str; 2] = ["dependencies", "build-dependencies"];
/// Cargo would look for what these name, though the program needs none of it.
const UNUSED: [&str; 6] = ["dev-dependencies", "test", "bench", "example", "patch", "replace"];

/// By their names in the work.
type Manifests = BTreeMap<String, Table>;

impl Builder<'_> {
    pub(super) fn cargo_project(
        &self,
        project: &Project,
        manifest: &str,
    ) -> Result<Program, Refusal> {
        let mut manifests = read_manifests(project, manifest)?;
        if !manifests.get(manifest).is_some_and(|table| table.contains_key("package")) {
            return self.without_build_file(project);
        }
        let left_out = keep_own_dependencies(&mut manifests);
        aim_at_main(project, manifest, &mut manifests);
        close_workspaces(manifest, &mut manifests);

        let names: Vec<&str> = manifests.keys().map(String::as_str).collect();
        let mut arrangement = Arrangement::new(project, project.with_every_library(), &names);
        arrangement.add_the_rest()?;
        for (name, table) in &manifests {
            let lines =
                table.iter().map(|(key, value)| format!("{} = {}\n", quoted(key), inline(value)));
            arrangement.add_file(name, lines.collect());
        }
        arrangement.layout.operands = Some(arrangement.placed(manifest).into_iter().collect());
        let mut language =
            products::built_by_script(project.language, "cargo", include_str!("cargo.sh"));
        language.version = ["cargo", "--version"].map(String::from).into();
        match self.build_project(project, &[arrangement.finish(|_| false)], &language) {
            Ok(mut program) => {
                program
                    .notes
                    .push(format!("It is built by Cargo, from {}.", text::escape(manifest)));
                Ok(program)
            }
            Err(Refusal::CompileError(mut error)) if !left_out.is_empty() => {
                error.advice = Some(format!(
                    "It is built without {}: only the standard library and the crates that were handed in are available.",
                    listed(left_out.iter().map(String::as_str))
                ));
                Err(error.into())
            }
            Err(other) => Err(other),
        }
    }
}

/// Only the main source's own must be well formed.
fn read_manifests(project: &Project, own: &str) -> Result<Manifests, Refusal> {
    let others = project
        .work
        .files
        .keys()
        .map(String::as_str)
        .filter(|name| role::file_name(name) == "Cargo.toml");
    let mut manifests = Manifests::new();
    for name in others.take(MOST_MANIFESTS).chain([own]) {
        match project.work.manifest(name)?.parse::<Table>() {
            Ok(table) => drop(manifests.insert(name.to_owned(), table)),
            Err(error) if name == own => {
                let error = text::excerpt(error.to_string().as_bytes(), 10);
                return Err(refused(format!("{}: {error}", text::escape(name))));
            }
            Err(_) => {}
        }
    }
    Ok(manifests)
}

/// Removes every dependency that is not a path within the work. Returns their names.
fn keep_own_dependencies(manifests: &mut Manifests) -> BTreeSet<String> {
    let is_within = |manifest: &str, dependency: &Value| {
        let path = dependency.get("path").and_then(Value::as_str);
        path.is_some_and(|path| normalised(&Path::new(role::folder(manifest)).join(path)).is_some())
    };
    let mut shared = BTreeSet::new();
    for (name, table) in manifests.iter() {
        let offered =
            table.get("workspace").and_then(|workspace| workspace.get("dependencies")?.as_table());
        let own =
            offered.into_iter().flatten().filter(|(_, dependency)| is_within(name, dependency));
        shared.extend(own.map(|(key, _)| key.clone()));
    }
    let mut left_out = BTreeSet::new();
    for (name, table) in manifests.iter_mut() {
        let mut removed = BTreeSet::new();
        let mut prune = |section: &mut Table| {
            section.retain(|key, _| !UNUSED.contains(&key));
            for kind in DEPENDENCIES {
                let Some(Value::Table(dependencies)) = section.get_mut(kind) else { continue };
                dependencies.retain(|key, dependency| {
                    let is_inherited =
                        dependency.get("workspace").is_some() && shared.contains(key);
                    let is_kept = is_inherited || is_within(name, dependency);
                    removed.extend((!is_kept).then(|| key.to_owned()));
                    is_kept
                });
            }
        };
        prune(table);
        if let Some(Value::Table(targets)) = table.get_mut("target") {
            targets.iter_mut().filter_map(|(_, target)| target.as_table_mut()).for_each(prune);
        }
        if let Some(Value::Table(features)) = table.get_mut("features") {
            for enabled in features.iter_mut().filter_map(|(_, enabled)| enabled.as_array_mut()) {
                enabled.retain(|one| {
                    let dependency = one.as_str().unwrap_or_default().trim_start_matches("dep:");
                    !removed.contains(dependency.split(['?', '/']).next().unwrap_or_default())
                });
            }
        }
        left_out.append(&mut removed);
    }
    left_out
}

/// Makes the main source the package's one binary, wherever it lies: Canvas loses the folder `src`.
fn aim_at_main(project: &Project, manifest: &str, manifests: &mut Manifests) {
    let Some(table) = manifests.get_mut(manifest) else { return };
    let folder = role::folder(manifest);
    let binary =
        table_of([("name", products::PROGRAM), ("path", &project.main().name()[folder.len()..])]);
    table.insert("bin".to_owned(), vec![binary].into());
    if let Some(Value::Table(package)) = table.get_mut("package") {
        package.insert("autobins".to_owned(), false.into());
        package.remove("default-run");
    }
    if project.work.files.contains_key(&format!("{folder}lib.rs")) && !table.contains_key("lib") {
        table.insert("lib".to_owned(), table_of([("path", "lib.rs")]));
    }
}

/// Makes each outermost manifest a workspace, or Cargo would search for one above the build folder.
fn close_workspaces(own: &str, manifests: &mut Manifests) {
    let folders: Vec<String> = manifests.keys().map(|name| role::folder(name).to_owned()).collect();
    for (name, table) in manifests.iter_mut() {
        let folder = role::folder(name);
        let is_outermost =
            folders.iter().all(|other| other == folder || !folder.starts_with(other));
        if is_outermost && !table.contains_key("workspace") {
            let member = role::folder(own).strip_prefix(folder).filter(|inner| !inner.is_empty());
            let members = Value::from(Vec::from_iter(member));
            table.insert(
                "workspace".to_owned(),
                Table::from_iter([("members".to_owned(), members)]).into(),
            );
        }
    }
}

fn table_of<const N: usize>(keys: [(&str, &str); N]) -> Value {
    Table::from_iter(keys.map(|(key, value)| (key.to_owned(), value.into()))).into()
}

/// The value as TOML, on one line.
fn inline(value: &Value) -> String {
    match value {
        Value::String(text) => quoted(text),
        Value::Integer(number) => number.to_string(),
        Value::Float(number) => format!("{number:?}").to_lowercase(),
        Value::Boolean(flag) => flag.to_string(),
        Value::Datetime(time) => time.to_string(),
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(inline)).join(", ")),
        Value::Table(table) => {
            let pairs =
                table.iter().map(|(key, value)| format!("{} = {}", quoted(key), inline(value)));
            format!("{{ {} }}", Vec::from_iter(pairs).join(", "))
        }
    }
}
