//! Names a leftover `freopen` or `open("input.txt")`, where a run with that file shows it to be the cause.

use super::{Location, LocationKind};
use crate::judge::Judge;
use crate::run::{Ending, Launch, Run, Runner, interrupt};
use crate::submission::{FileName, Purpose, stays_inside};
use crate::task::Judged;
use crate::text;
use crate::verdict::Verdict;

/// Where the failure comes from a file that the program is not given, if it does.
pub fn locate(judge: &Judge, failure: &Judged) -> Option<Location> {
    let Judged { data, judgement: failed } = failure;
    let program = judge.program;
    let stderr = String::from_utf8_lossy(&failed.run.stderr);
    let (mut reads, writes): (Vec<&FileName>, Vec<&FileName>) =
        program.missing_files.iter().partition(|name| name.purpose == Purpose::Read);
    reads.sort_by_key(|name| !stderr.contains(&name.path));
    let printed_nothing = failed.run.stdout.is_empty();
    let run_with = |reads: &[&FileName], write: Option<&FileName>| {
        let mut launch: Launch = program.launch.clone();
        launch.input_files.extend(reads.iter().map(|name| name.path.clone()));
        launch.output_file = write.map(|name| name.path.clone()).or(launch.output_file);
        run_again(judge, failure, &launch)
    };

    let is_right = |run: &Run| {
        let check = judge.task.check(data, &run.stdout);
        run.usage.ending == Ending::Exited(0)
            && check.is_ok_and(|check| check.verdict == Verdict::Accepted)
    };
    let holds_the_output = |name: &&FileName| {
        let is_redirect = name.purpose == Purpose::Redirect;
        run_with(&reads, Some(name))
            .is_some_and(|run| is_right(&run) || (is_redirect && !run.stdout.is_empty()))
    };
    let written = writes.into_iter().filter(|_| printed_nothing).take(2).find(holds_the_output);

    let files_matter = || {
        let with = run_with(&reads, written)?;
        let without = if written.is_some() { run_with(&[], written)? } else { failed.run.clone() };
        // A program that answers by chance differs with or without them.
        Some(
            differ(&with, &without)
                && (is_right(&with) || !differ(&without, &run_with(&[], written)?)),
        )
    };
    let read =
        reads.iter().find(|name| stays_inside(&name.path)).filter(|_| files_matter() == Some(true));
    // A path that leads elsewhere cannot be given for a trial, so the program must show it itself.
    let is_shown = |name: &&&FileName| {
        let exists = std::path::Path::new(&name.path).is_absolute()
            && std::fs::exists(&name.path).unwrap_or(false);
        !stays_inside(&name.path)
            && !exists
            && (stderr.contains(&name.path) || (name.replaces_stdin && printed_nothing))
    };
    let read = read.or_else(|| reads.iter().find(is_shown)).copied();
    describe(read, written)
}

/// Runs the failed case with another launch. This run only explains: if it cannot be made, the
/// failure stands as it is.
pub fn run_again(judge: &Judge, failure: &Judged, launch: &Launch) -> Option<Run> {
    let input = judge.program.input(&failure.data.input).ok()?;
    let output_limit = judge.output_limit(&failure.data);
    let run = Runner::new(launch).run(&input, output_limit, &interrupt::requested);
    judge.program.finish(run.ok()?).ok()
}

fn differ(a: &Run, b: &Run) -> bool {
    // What a program had printed when it was stopped is a matter of chance.
    a.usage.ending != b.usage.ending
        || (!matches!(a.usage.ending, Ending::Stopped(_)) && a.stdout != b.stdout)
}

fn describe(read: Option<&FileName>, written: Option<&FileName>) -> Option<Location> {
    let first = read.or(written)?;
    let flag = |flag: &str, name: &FileName| match stays_inside(&name.path) {
        true => format!(", or give {}", text::command([flag, &name.path])),
        false => String::new(),
    };
    let opens = read.map(|name| {
        format!(
            "It opens {} on line {}, and the input comes on standard input. Remove that{}.",
            text::escape(&name.path),
            name.line,
            flag("--input-file", name)
        )
    });
    let writes = written.map(|name| {
        format!(
            "It writes its output to {} on line {}, and standard output is what is judged. Remove that{}.",
            text::escape(&name.path),
            name.line,
            flag("--output-file", name)
        )
    });
    let message = opens.into_iter().chain(writes).collect::<Vec<_>>().join(" ");
    Some(Location {
        file: first.source.clone(),
        line: first.line,
        kind: LocationKind::File,
        message,
    })
}
