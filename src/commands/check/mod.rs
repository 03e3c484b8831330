//! `check`: judges an output that already exists, for a person or for another judge.

mod testlib;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use gridjudge_checker::mistakes::find_slip;
use gridjudge_checker::{Problem, decode};

use super::say;
use crate::cases::Solved;
use crate::cases::data_file::DataFile;
use crate::cli::{CheckArgs, Protocol};
use crate::exit::Exit;
use crate::judge::{self, Verdict};
use crate::report::{self, diff, style};
use crate::{files, problems};

pub fn run(args: &CheckArgs) -> Result<Exit> {
    if args.protocol == Some(Protocol::Testlib) {
        return Ok(testlib::run(args));
    }
    ensure!(
        args.testset.is_none() && args.group.is_none() && !args.appes,
        "--testset, --group and -appes are testlib's; give --protocol testlib, or leave them out"
    );
    let answer = args.answer.as_deref();
    if args.protocol == Some(Protocol::Kattis) {
        let folder = answer.filter(|folder| folder.is_dir());
        let folder = folder.context("--protocol kattis takes INPUT ANSWER FEEDBACK_DIR; give a folder that exists as the third")?;
        let (verdict, message) = check(args, Path::new("-"), Some(&args.output))?;
        files::write(&folder.join("judgemessage.txt"), style::unstyled(&message).as_bytes())?;
        return Ok(Exit(if verdict == Verdict::Accepted { 42 } else { 43 }));
    }
    let (verdict, message) = check(args, &args.output, answer)?;
    say(&message)?;
    Ok(Exit::rejected_if(verdict != Verdict::Accepted))
}

fn check(args: &CheckArgs, output: &Path, answer: Option<&Path>) -> Result<(Verdict, String)> {
    let problem = problems::load(&args.problem)?.problem;
    judge_output(args, &problem, &solve(args, &problem, output, answer)?, output)
}

/// Reads all but the output.
fn solve(
    args: &CheckArgs,
    problem: &Problem,
    output: &Path,
    answer: Option<&Path>,
) -> Result<Solved> {
    let from_stdin = [Some(&*args.input), Some(output), answer]
        .into_iter()
        .flatten()
        .filter(|path| *path == "-");
    ensure!(from_stdin.count() <= 1, "only one file can be standard input; name the others");
    let on_disk = |path: &Path| DataFile::OnDisk(path.to_owned());
    Solved::read(problem, &on_disk(&args.input), answer.map(on_disk).as_ref())
}

fn judge_output(
    args: &CheckArgs,
    problem: &Problem,
    solved: &Solved,
    output: &Path,
) -> Result<(Verdict, String)> {
    let expected = solved.answer(problem);
    let limit = judge::output_limit(&expected);
    // Room for the limit in UTF-32, so that whatever is cut off here is over it.
    let saved = files::read_start(output, 4 * limit + 8)?;
    let (actual, encoding) = decode(&saved);
    // Only a mark shows that an editor or a shell, and not the program, chose the encoding.
    let actual = match encoding.filter(|_| saved[0] >= 0xEF || saved.starts_with(&[0, 0, 0xFE])) {
        Some(encoding) => {
            report::note(&format!(
                "{} was saved with {encoding}, and is decoded",
                files::label(output)
            ));
            &*actual
        }
        None => &saved,
    };
    let verdict = match actual.len() as u64 > limit {
        true => Verdict::OutputLimit,
        false => Verdict::of_output(args.compare.into(), &expected, actual),
    };
    let mut message = format!("{} {}\n", style::verdict(verdict), verdict.meaning());
    if verdict != Verdict::Accepted {
        message += &diff::render(&diff::diff(&expected, actual, verdict));
        message.extend(
            find_slip(problem, &solved.costs, actual)
                .map(|slip| format!("{}\n{}\n", slip.summary, slip.hint)),
        );
    }
    Ok((verdict, message))
}
