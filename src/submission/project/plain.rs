//! A project with no build file that is used: its sources go to the language's own compiler.

use std::collections::BTreeSet;

use super::arrangement::Arrangement;
use super::role::{self, FileRole};
use super::uses::FileUse;
use super::{Project, go, quoted};
use crate::submission::companions::Imports;
use crate::submission::source::Source;
use crate::submission::sources::Sources;

const LAUNCHER: &str = "gridjudge-start.py";

/// The sets of sources to try, the likeliest first. A draft that nothing uses is in none but the last.
pub fn source_sets(project: &Project) -> Vec<Sources> {
    let main = project.main();
    let used = project.uses.reach([project.entry_point.main]);
    let mut sets = match main.imports() {
        Some(Imports::Include) => vec![
            with_implementations(project, used.clone(), has_the_name_of_a_header),
            with_implementations(project, used, includes_a_header),
            project.with_every_library(),
        ],
        _ if role::has_extension(main.name(), &["go"]) => vec![go::sources(project)],
        Some(Imports::Declarations) if !project.language.java_classes => {
            vec![used, project.with_every_library()]
        }
        _ => vec![used],
    };
    sets.dedup();
    sets.into_iter().map(|members| arranged(project, members)).collect()
}

fn arranged(project: &Project, members: BTreeSet<usize>) -> Sources {
    let main = project.main();
    if members.len() == 1 {
        let name = role::file_name(main.name()).to_owned();
        return Sources::alone(project.main_path(), Source { name, ..main.source.clone() });
    }
    let uses: Vec<&FileUse> = members.iter().flat_map(|&at| project.uses.used_by(at)).collect();
    let searched: BTreeSet<&str> = uses.iter().filter_map(|one| one.search_in.as_deref()).collect();
    let mut kept: Vec<&str> = searched.iter().copied().collect();
    kept.extend(uses.iter().filter_map(|one| one.misspelled.as_deref()));
    let package_top = python_package_top(project, &members);
    kept.extend(package_top);
    let mut arrangement = Arrangement::new(project, members, &kept);
    arrangement.keep_clear_of_output();
    let folders: Vec<String> =
        searched.iter().filter_map(|folder| arrangement.placed(folder)).collect();
    match main.imports() {
        Some(Imports::Include) => lead_to_headers(&mut arrangement, project, &folders, &uses),
        Some(Imports::Python) => {
            let own_folder = role::folder(main.name());
            if package_top.is_some() || searched.iter().any(|folder| *folder != own_folder) {
                let launcher = python_launcher(&arrangement, main.name(), folders, package_top);
                arrangement.layout.other_files.insert(LAUNCHER.to_owned(), launcher);
                arrangement.layout.start = Some(LAUNCHER.to_owned());
            }
        }
        _ => {}
    }
    arrangement.finish(|at| match main.imports() {
        Some(Imports::Include) => {
            project.code[at].language.is_some() && uses.iter().all(|one| one.used != at)
        }
        _ if role::has_extension(main.name(), &["go"]) => go::is_beside_main(project, at),
        imports => imports == Some(Imports::Declarations),
    })
}

/// Has the compiler search `folders`, and find each header by the name that it is included under.
fn lead_to_headers(
    arrangement: &mut Arrangement,
    project: &Project,
    folders: &[String],
    uses: &[&FileUse],
) {
    for folder in folders {
        // Between angle brackets, the system's own header of that name comes first.
        let flags = ["-iquote", "-idirafter"].map(|flag| format!("{flag}./{folder}"));
        arrangement.layout.flags.extend(flags);
    }
    for one in uses {
        if let Some(spelling) = &one.misspelled {
            let real = project.code[one.used].name();
            arrangement.add_file(spelling, forwarding_header(spelling, real));
        }
    }
}

/// `members`, with the sources that belong to the headers among them, and what those include.
fn with_implementations(
    project: &Project,
    mut members: BTreeSet<usize>,
    belongs: fn(&Project, usize, &BTreeSet<usize>) -> bool,
) -> BTreeSet<usize> {
    let is_library = |at: &usize| {
        let file = &project.code[*at];
        file.language.is_some()
            && file.goes_with(project.main())
            && file.role != FileRole::NeverRun
            && !file.has_entry
    };
    let mut libraries: Vec<usize> = (0..project.code.len()).filter(is_library).collect();
    loop {
        let added: Vec<usize> =
            libraries.extract_if(.., |at| belongs(project, *at, &members)).collect();
        if added.is_empty() {
            return members;
        }
        members.extend(project.uses.reach(added));
    }
}

fn has_the_name_of_a_header(project: &Project, source: usize, members: &BTreeSet<usize>) -> bool {
    let stem = |at: usize| role::stem(project.code[at].name());
    let mut included = project.uses.used_by(source).iter().map(|one| one.used);
    included
        .any(|header| members.contains(&header) && stem(header).eq_ignore_ascii_case(stem(source)))
}

fn includes_a_header(project: &Project, source: usize, members: &BTreeSet<usize>) -> bool {
    project.code[source].role == FileRole::Solution
        && project.uses.used_by(source).iter().any(|one| members.contains(&one.used))
}

/// The text of a header at `spelling` that stands for the one at `real`.
fn forwarding_header(spelling: &str, real: &str) -> String {
    let shared = role::common_folder([spelling, real]).len();
    let up = "../".repeat(spelling[shared..].matches('/').count());
    format!("#include \"{up}{}\"\n", &real[shared..])
}

/// If the main source imports relatively, the folder from which it must be run as a module.
fn python_package_top<'p>(project: &'p Project, members: &BTreeSet<usize>) -> Option<&'p str> {
    let main = project.main();
    if main.imports() != Some(Imports::Python) || !main.source.code.contains("from .") {
        return None;
    }
    let package = role::common_folder(members.iter().map(|&at| project.code[at].name()));
    Some(role::folder(package.trim_end_matches('/')))
}

/// A script that runs the main source as an IDE or `python -m` would.
fn python_launcher(
    arrangement: &Arrangement,
    main: &str,
    mut folders: Vec<String>,
    package_top: Option<&str>,
) -> String {
    let placed = |name: &str| arrangement.placed(name).unwrap_or_default();
    let run = match package_top {
        Some(top) => {
            folders.insert(0, placed(top));
            let module = main[top.len()..].trim_end_matches(".py").replace('/', ".");
            format!("runpy.run_module({}, run_name='__main__', alter_sys=True)", quoted(&module))
        }
        None => {
            folders.insert(0, placed(role::folder(main)));
            format!(
                "runpy.run_path(os.path.join(top, {}), run_name='__main__')",
                quoted(&placed(main))
            )
        }
    };
    let folders: Vec<String> =
        folders.iter().map(|folder| quoted(folder.trim_end_matches('/'))).collect();
    format!(
        "import os, pkgutil, runpy, sys\n\
        top = os.path.dirname(__file__)\n\
        sys.path[:1] = [os.path.join(top, folder) for folder in [{}]]\n\
        {run}\n",
        folders.join(", ")
    )
}
