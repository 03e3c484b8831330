//! `check`: judges an output that already exists, for a person or for another judge.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gridjudge_checker::decode;
use gridjudge_checker::mistakes::find_slip;

use super::say;
use crate::cases::Solved;
use crate::cli::{CheckArgs, Protocol};
use crate::exit::Exit;
use crate::judge::{self, Verdict};
use crate::report::{self, diff, style};
use crate::{files, problems};

pub fn run(args: &CheckArgs) -> Result<Exit> {
    let answer = args.answer.as_deref();
    match args.protocol {
        None => {
            let (verdict, message) = check(args, &args.output, answer)?;
            say(&message)?;
            Ok(Exit::rejected_if(verdict != Verdict::Accepted))
        }
        // Here status 2 means PE, so every error of ours must be 3.
        Some(Protocol::Testlib) => {
            let (status, message) = match check(args, &args.output, answer) {
                Ok((Verdict::Accepted, message)) => (0, message),
                Ok((Verdict::Presentation, message)) => (2, message),
                Ok((_, message)) => (1, message),
                Err(error) => (3, format!("FAIL {}\n", report::error_text(&error))),
            };
            anstream::stderr().write_all(message.as_bytes()).ok();
            Ok(Exit(status))
        }
        Some(Protocol::Kattis) => {
            let folder = answer.filter(|folder| folder.is_dir());
            let folder = folder.context("--protocol kattis takes INPUT ANSWER FEEDBACK_DIR; give a folder that exists as the third")?;
            let (verdict, message) = check(args, Path::new("-"), Some(&args.output))?;
            files::write(&folder.join("judgemessage.txt"), style::unstyled(&message).as_bytes())?;
            Ok(Exit(if verdict == Verdict::Accepted { 42 } else { 43 }))
        }
    }
}

fn check(args: &CheckArgs, output: &Path, answer: Option<&Path>) -> Result<(Verdict, String)> {
    let problem = problems::load(&args.problem)?.problem;
    let from_stdin = [Some(&*args.input), Some(output), answer]
        .into_iter()
        .flatten()
        .filter(|path| *path == "-");
    ensure!(from_stdin.count() <= 1, "only one file can be standard input; name the others");
    let solved = Solved::read(&problem, &args.input, answer)?;
    let expected = solved.answer(&problem);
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
            find_slip(&problem, &solved.costs, actual)
                .map(|slip| format!("{}\n{}\n", slip.summary, slip.hint)),
        );
    }
    Ok((verdict, message))
}
