//! Go projects, with or without a `go.mod`.

use std::collections::BTreeSet;

use super::arrangement::Arrangement;
use super::role::{self, FileRole};
use super::{Project, products};
use crate::submission::language::Language;
use crate::submission::source::regex;
use crate::submission::sources::Sources;
use crate::submission::{Builder, Program, Refusal};

/// The main source, the rest of its package, and every package that it could import.
pub fn sources(project: &Project) -> BTreeSet<usize> {
    let is_part = |at: &usize| {
        let file = &project.code[*at];
        let is_ignored =
            file.source.text.lines().any(|line| line.trim_end() == "//go:build ignore");
        let is_misplaced = is_beside_main(project, *at) != says_package_main(project, *at);
        file.goes_with(project.main())
            && file.role != FileRole::NeverRun
            && !file.has_entry
            && !is_ignored
            && !is_misplaced
    };
    let mut parts: BTreeSet<usize> = (0..project.code.len()).filter(is_part).collect();
    parts.insert(project.entry_point.main);
    parts
}

fn says_package_main(project: &Project, at: usize) -> bool {
    project.code[at].source.code.split_whitespace().take(2).eq(["package", "main"])
}

/// Whether a source is in the folder of the main one, and so in its package.
pub fn is_beside_main(project: &Project, at: usize) -> bool {
    role::folder(project.code[at].name()) == role::folder(project.main().name())
}

/// The second number of a version such as `1.22.3`, as it follows `before`.
fn minor_version(text: &str, before: &str) -> Option<u32> {
    regex(&format!(r"(?m){before}1\.(\d+)")).captures(text)?[1].parse().ok()
}

impl Builder<'_> {
    pub(super) fn go_module(&self, project: &Project, manifest: &str) -> Result<Program, Refusal> {
        let language = with_modules(project.language);
        let toolchain = self.compiler.toolchain(&language).map_err(Refusal::NoToolchain)?;
        let installed = minor_version(&toolchain.version, "go");
        let wanted = minor_version(&project.work.manifest(manifest)?, r"^go\s+");
        let version = wanted.into_iter().chain(installed).min();
        let sources = module_sources(project, manifest, version)?;
        match (self.build_project(project, &[sources], &language), wanted.zip(installed)) {
            (Err(Refusal::CompileError(error)), Some((wanted, installed)))
                if wanted > installed =>
            {
                Err(Refusal::NoToolchain(format!(
                    "its go.mod asks for Go 1.{wanted}, and it does not compile with this machine's 1.{installed}; install a newer Go\n{error}"
                )))
            }
            (outcome, _) => outcome,
        }
    }
}

/// Go as it builds a module, offline.
fn with_modules(go: &Language) -> Language {
    let mut language = go.clone();
    language.id += " module";
    language.env.insert("GO111MODULE".to_owned(), "on".to_owned());
    language.env.insert("GOPROXY".to_owned(), "off".to_owned());
    // A folder of the project may be called `main`.
    for word in language.compile.iter_mut().chain(&mut language.run) {
        if word == "main" || word == "{dir}/main" {
            *word = word.replace("main", products::PROGRAM);
        }
    }
    language
}

/// The sources beneath `manifest`, with every manifest among them rewritten for this `version` of Go.
fn module_sources(
    project: &Project,
    manifest: &str,
    version: Option<u32>,
) -> Result<Sources, Refusal> {
    let work = &project.work;
    let mut members = sources(project);
    members.retain(|&at| project.code[at].name().starts_with(role::folder(manifest)));
    let mut arrangement = Arrangement::new(project, members, &[manifest]);
    for name in work.files.keys() {
        match role::file_name(name) {
            "go.mod" => {
                let vendor_list = format!("{}vendor/modules.txt", role::folder(name));
                let is_vendored = work.files.contains_key(&vendor_list);
                let offline = offline_manifest(&work.manifest(name)?, version, is_vendored);
                arrangement.add_file(name, offline);
            }
            "modules.txt" => arrangement.add_file(name, work.manifest(name)?),
            _ => {}
        }
    }
    Ok(arrangement.finish(|at| is_beside_main(project, at)))
}

/// The manifest for this version of Go, without what would have to be downloaded.
fn offline_manifest(text: &str, version: Option<u32>, is_vendored: bool) -> String {
    let has_own_modules = is_vendored || text.contains("=> ./");
    let is_kept = |line: &&str| match line.split_whitespace().next() {
        Some("module") => true,
        Some("go" | "toolchain") => false,
        _ => has_own_modules,
    };
    let mut lines: Vec<String> = text.lines().filter(is_kept).map(str::to_owned).collect();
    lines.extend(version.map(|minor| format!("go 1.{minor}")));
    lines.join("\n") + "\n"
}
