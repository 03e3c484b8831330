//! Names a leftover `freopen` or `open("input.txt")`, where a run with that file shows it to be the cause.

use std::path::Path;

use super::{Location, LocationKind};
use crate::judge::Judge;
use crate::run::{Ending, Launch, Run, Runner, interrupt};
use crate::submission::{FileName, Purpose, stays_inside};
use crate::task::Judged;
use crate::text;
use crate::verdict::Verdict;

/// So many of the files that it writes are tried as its output.
const MOST_OUTPUTS_TRIED: usize = 2;

/// Where the failure comes from a file that the program is not given, if it does.
pub fn locate(judge: &Judge, failure: &Judged) -> Option<Location> {
    let stderr = String::from_utf8_lossy(&failure.judgement.run.stderr);
    let (mut reads, writes): (Vec<&FileName>, Vec<&FileName>) =
        judge.program.missing_files.iter().partition(|name| name.purpose == Purpose::Read);
    reads.sort_by_key(|name| !stderr.contains(&name.path));
    let printed_nothing = failure.judgement.run.stdout.is_empty();
    let reruns = FileReruns { judge, failure };

    let mut outputs = writes.into_iter().filter(|_| printed_nothing).take(MOST_OUTPUTS_TRIED);
    let written = outputs.find(|name| reruns.holds_the_output(name, &reads));
    let given = reads.iter().copied().find(|name| stays_inside(&name.path));
    let read = given.filter(|_| reruns.inputs_matter(&reads, written) == Some(true));
    // A path that leads elsewhere cannot be given for a trial, so the program must show it itself.
    let is_shown = |name: &&FileName| {
        is_absent_elsewhere(&name.path)
            && (stderr.contains(&name.path) || (name.replaces_stdin && printed_nothing))
    };
    describe(read.or_else(|| reads.iter().copied().find(is_shown)), written)
}

fn is_absent_elsewhere(path: &str) -> bool {
    let exists = Path::new(path).is_absolute() && Path::new(path).exists();
    !stays_inside(path) && !exists
}

/// Runs of the failed case in which the program has files that it names.
struct FileReruns<'a> {
    judge: &'a Judge<'a>,
    failure: &'a Judged,
}

impl FileReruns<'_> {
    fn run_with(&self, reads: &[&FileName], write: Option<&FileName>) -> Option<Run> {
        let mut launch: Launch = self.judge.program.launch.clone();
        launch.input_files.extend(reads.iter().map(|name| name.path.clone()));
        launch.output_file = write.map(|name| name.path.clone()).or(launch.output_file);
        run_again(self.judge, self.failure, &launch)
    }

    fn is_right(&self, run: &Run) -> bool {
        let check = self.judge.task.check(&self.failure.data, &run.stdout);
        run.usage.ending == Ending::Exited(0)
            && check.is_ok_and(|check| check.verdict == Verdict::Accepted)
    }

    fn holds_the_output(&self, name: &FileName, reads: &[&FileName]) -> bool {
        let is_redirect = name.purpose == Purpose::Redirect;
        self.run_with(reads, Some(name))
            .is_some_and(|run| self.is_right(&run) || (is_redirect && !run.stdout.is_empty()))
    }

    /// Whether it does otherwise once it has these files. `None` if a run cannot be made.
    fn inputs_matter(&self, reads: &[&FileName], written: Option<&FileName>) -> Option<bool> {
        let with = self.run_with(reads, written)?;
        let without = match written {
            Some(_) => self.run_with(&[], written)?,
            None => self.failure.judgement.run.clone(),
        };
        // A program that answers by chance differs with or without them.
        Some(
            differ(&with, &without)
                && (self.is_right(&with) || !differ(&without, &self.run_with(&[], written)?)),
        )
    }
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
