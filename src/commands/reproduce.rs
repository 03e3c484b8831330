//! The one command that shows a failure again.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::time::Duration;

use clap::ValueEnum;

use super::cli::{MachineArgs, ProblemArgs, RunArgs};
use crate::report::CommandName;
use crate::submission::find::{Submission, SubmissionKind};
use crate::text;

/// A flag's name, and its value.
type Flag<'a> = (&'a str, OsString);

/// The command that runs `submission` again as it ran now, with `extra` flags to pick the case.
pub fn reproduce(
    command: CommandName,
    problem: Option<&OsStr>,
    args: &RunArgs,
    submission: &Submission,
    extra: Vec<Flag>,
) -> String {
    let mut words: Vec<OsString> = vec!["gridjudge".into(), command.name().into()];
    words.extend(problem.map(|problem| operand(Path::new(problem))));
    let mut flags = Vec::new();
    if let SubmissionKind::Work(work) = &submission.kind {
        words.extend([operand(&work.class), "--students".into()]);
        flags.push(("--student", (&work.selector).into()));
    } else {
        words.extend(submission.path().map(operand));
    }
    flags.extend(extra);
    flags.extend(judging_flags(args, submission));
    flags.extend(problem_flags(&args.programs));
    flags.extend(args.input_file.iter().map(|name| ("--input-file", name.into())));
    flags.extend(args.output_file.iter().map(|name| ("--output-file", name.into())));
    flags.extend(machine_flags(&args.programs.machine));
    for (flag, value) in flags {
        if looks_like_a_flag(&value) {
            words.push([flag.into(), value].join(OsStr::new("=")));
        } else {
            words.extend([flag.into(), value]);
        }
    }
    words.extend(args.sanitize.then(|| "--sanitize".into()));
    words.extend(args.programs.machine.no_sandbox.then(|| "--no-sandbox".into()));
    if let SubmissionKind::Command(command) = &submission.kind {
        words.extend([&["--".into()], &command[..]].concat());
    }
    text::command(words)
}

fn judging_flags(args: &RunArgs, submission: &Submission) -> Vec<Flag<'static>> {
    let language = match &submission.kind {
        SubmissionKind::Work(work) => work.assignment.chosen,
        _ => submission.language(),
    };
    let chosen = language.filter(|_| args.chooses_language());
    let compare = args.compare.and_then(|compare| compare.to_possible_value());
    let mut flags = Vec::new();
    flags.extend(args.time_limit.map(|time| ("--time-limit", exact_time(time))));
    flags.extend(args.memory_limit.map(|size| ("--memory-limit", exact_size(size))));
    flags.extend(args.output_limit.map(|size| ("--output-limit", exact_size(size))));
    flags.extend(compare.map(|mode| ("--compare", mode.get_name().into())));
    flags.extend(chosen.map(|language| ("--language", (&language.id).into())));
    flags
}

fn problem_flags(args: &ProblemArgs) -> Vec<Flag<'static>> {
    let protocol = args.checker_protocol.and_then(|protocol| protocol.to_possible_value());
    let mut flags = Vec::new();
    flags.extend(args.reference.iter().map(|path| ("--reference", path.into())));
    flags.extend(args.validator.iter().map(|path| ("--validator", path.into())));
    flags.extend(args.checker.iter().map(|path| ("--checker", path.into())));
    flags.extend(protocol.map(|protocol| ("--checker-protocol", protocol.get_name().into())));
    flags.extend(args.tolerance.map(|error| ("--tolerance", format!("{error:e}").into())));
    flags.extend(args.tool_time_limit.map(|time| ("--tool-time-limit", exact_time(time))));
    flags
}

fn machine_flags(args: &MachineArgs) -> Vec<Flag<'static>> {
    let mut flags = Vec::new();
    flags.extend(args.languages.iter().map(|path| ("--languages", path.into())));
    flags.extend(args.allow_read.iter().map(|path| ("--allow-read", path.into())));
    // A value may be a secret, and reports travel.
    let names = args.env.iter().filter_map(|variable| variable.split('=').next());
    flags.extend(names.map(|name| ("--env", name.into())));
    flags
}

fn exact_time(time: Duration) -> OsString {
    format!("{}s", time.as_secs_f64()).into()
}

fn exact_size(bytes: u64) -> OsString {
    const MIB: u64 = 1 << 20;
    match bytes.is_multiple_of(MIB) {
        true => format!("{}M", bytes / MIB).into(),
        false => format!("{bytes}B").into(),
    }
}

fn looks_like_a_flag(word: &OsStr) -> bool {
    word.as_encoded_bytes().starts_with(b"-")
}

fn operand(path: &Path) -> OsString {
    match looks_like_a_flag(path.as_os_str()) {
        true => Path::new(".").join(path).into(),
        false => path.into(),
    }
}
