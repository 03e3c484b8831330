//! Says so where a program looks for its input in a place that no string in its source shows.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::missing_file::run_again;
use super::{Cause, Location, LocationKind};
use crate::judge::Judge;
use crate::run::{Ending, Launch, Run};
use crate::submission::{Program, Purpose, stays_inside};
use crate::task::Judged;
use crate::text;

/// The file that is given as an argument in a trial.
const TRIAL_FILE: &str = "gridjudge-input.txt";

/// How runtimes name a file that they could not open. The one group that matches is its path.
static NOT_OPENED: LazyLock<Regex> = LazyLock::new(|| {
    let forms = [
        // Python
        r"\[Errno (?:2|20)\] [^:\n]+: '([^'\n]+)'",
        // Node
        r"(?:ENOENT|ENOTDIR): [^,\n]+, open '([^'\n]+)'",
        // Ruby
        r"rb_sysopen - ([^\n]+) \(Errno::(?:ENOENT|ENOTDIR)\)",
        // Java and Kotlin
        r"NoSuchFileException: ([^\n]+)",
        r"FileNotFoundException: ([^\n]+) \((?:No such file|Not a directory)",
        // Go
        r"\bopen ([^\n:]+): (?:no such file|not a directory)",
        // C#
        r"Could not find (?:file|a part of the path) '([^'\n]+)'",
    ];
    Regex::new(&forms.join("|")).expect("a built-in pattern is valid")
});

/// The path of the file that the program says it could not open.
fn not_opened(run: &Run) -> Option<String> {
    let stderr = String::from_utf8_lossy(&run.stderr);
    let groups = NOT_OPENED.captures_iter(&stderr).last()?;
    Some(groups.iter().skip(1).flatten().next()?.as_str().to_owned())
}

/// Where the run ended on a file that it looked for beside its own source, or one folder up.
pub(super) fn beside_the_source(program: &Program, run: &Run) -> Option<Cause> {
    if run.usage.ending == Ending::Exited(0) {
        return None;
    }
    let path = not_opened(run)?;
    let folder = program.build_folder()?;
    let inside = |folder: &std::path::Path| {
        let (_, rest) = path.split_once(&format!("{}/", folder.display()))?;
        Some(rest.to_owned())
    };
    let sought = inside(folder).or_else(|| Some(format!("../{}", inside(folder.parent()?)?)))?;
    let mut named = program.given_files.iter().chain(&program.missing_files);
    let name = named.find(|name| Path::new(&sought).ends_with(&name.path));
    if name.is_some_and(|name| name.purpose != Purpose::Read) {
        return None;
    }
    let given = &program.launch.input_files;
    let input = match given.iter().find(|file| **file == sought).or(given.first()) {
        Some(file) => format!(
            "is on standard input, and in {} in the folder that it runs in",
            text::escape(file)
        ),
        None => "comes on standard input".to_owned(),
    };
    let line = name.map(|name| format!(" on line {}", name.line)).unwrap_or_default();
    let message = format!(
        "It looks for {} beside its own source{line}, where no such file is put. The input {input}.",
        text::escape(&sought)
    );
    Some(match name {
        Some(name) => Cause::Located(Location {
            file: name.source.clone(),
            line: name.line,
            kind: LocationKind::File,
            message,
        }),
        None => Cause::Unlocated(message),
    })
}

/// For a source that gave no answer: whether it gives one with the input in the file that it
/// missed, or in a file that its first argument names.
pub(super) fn by_trial(judge: &Judge, failure: &Judged) -> Option<String> {
    let failed = &failure.judgement.run;
    let usual = &judge.program.launch;
    let was_stopped = matches!(failed.usage.ending, Ending::Stopped(_));
    if judge.program.build_folder().is_none() || was_stopped || answers(failed) {
        return None;
    }
    let answers_with = |launch: &Launch| Some(answers(&run_again(judge, failure, launch)?));
    // A program that fails by chance may answer without the change too.
    let helps =
        |launch: &Launch| answers_with(launch) == Some(true) && answers_with(usual) == Some(false);
    let mut launch = usual.clone();
    if let Some(path) = not_opened(failed).filter(|path| stays_inside(path)) {
        launch.input_files.insert(0, path.clone());
        return helps(&launch).then(|| {
            format!(
                "It opens {}, which is not there, and the input comes on standard input. Read that, or give {}.",
                text::escape(&path),
                text::command(["--input-file", &path])
            )
        });
    }
    launch.input_files.push(TRIAL_FILE.to_owned());
    launch.argv.push(TRIAL_FILE.into());
    helps(&launch).then(|| {
        "It answers when its first argument names the input file, but it is run with no arguments. Read the input from standard input."
            .to_owned()
    })
}

fn answers(run: &Run) -> bool {
    run.usage.ending == Ending::Exited(0) && !run.stdout.is_empty()
}

/// A note for a source that names several files, and may expect an example in one of them.
pub(super) fn several_names(program: &Program) -> Option<String> {
    let paths = program.given_files.iter().map(|name| &name.path);
    let given = paths.filter(|path| program.launch.input_files.contains(path));
    let names: BTreeSet<String> =
        given.map(|path| text::escape(path.trim_start_matches("./"))).collect();
    (names.len() > 1).then(|| {
        format!(
            "Each file that it names ({}) holds this case's input. If it expects an example in one of them, remove that part.",
            Vec::from_iter(names).join(", ")
        )
    })
}
