//! `check`: judges an output that already exists, for a person or for another judge.

mod testlib;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use gridjudge_checker::decode;

use super::cli::{CheckArgs, Protocol};
use super::say;
use crate::cases::{Data, TestCase};
use crate::exit::Exit;
use crate::report::diff;
use crate::task::{Task, slips};
use crate::verdict::{Check, Verdict};
use crate::{files, style};

const KATTIS_ACCEPTED: Exit = Exit(42);
const KATTIS_WRONG: Exit = Exit(43);

/// A verdict, and the styled text that goes with it.
struct Checked {
    verdict: Verdict,
    message: String,
}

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
        let Checked { verdict, message } = check(args, Path::new("-"), Some(&args.output))?;
        files::write(&folder.join("judgemessage.txt"), style::unstyled(&message).as_bytes())?;
        return Ok(if verdict == Verdict::Accepted { KATTIS_ACCEPTED } else { KATTIS_WRONG });
    }
    let Checked { verdict, message } = check(args, &args.output, answer)?;
    say(&message)?;
    Ok(Exit::rejected_if(verdict != Verdict::Accepted))
}

fn check(args: &CheckArgs, output: &Path, answer: Option<&Path>) -> Result<Checked> {
    let task = args.programs.load(&args.problem, args.compare)?;
    judge_output(&*task, &read_case(args, &*task, output, answer)?, output)
}

/// The input and its answer. The output is not read.
fn read_case(
    args: &CheckArgs,
    task: &dyn Task,
    output: &Path,
    answer: Option<&Path>,
) -> Result<Data> {
    let from_stdin = [Some(&*args.input), Some(output), answer]
        .into_iter()
        .flatten()
        .filter(|path| *path == "-");
    ensure!(from_stdin.count() <= 1, "only one file can be standard input; name the others");
    task.data(&TestCase::of_files(&args.input, answer))
}

/// Of bytes that are not plain text. The marks start with EF, FE, FF or, for UTF-32BE, 00 00 FE.
fn has_byte_order_mark(bytes: &[u8]) -> bool {
    matches!(bytes, [0xEF..=0xFF, ..] | [0, 0, 0xFE, ..])
}

fn judge_output(task: &dyn Task, data: &Data, output: &Path) -> Result<Checked> {
    let limit = task.output_limit(data);
    // Room for the limit in UTF-32, so that whatever is cut off here is over it.
    let saved = files::read_start(output, 4 * limit + 8)?;
    let (actual, encoding) = decode(&saved);
    // Only a mark shows that an editor or a shell, and not the program, chose the encoding.
    let actual = match encoding.filter(|_| has_byte_order_mark(&saved)) {
        Some(encoding) => {
            style::note(&format!(
                "{} was saved with {encoding}, and is decoded",
                files::label(output)
            ));
            &*actual
        }
        None => &saved,
    };
    let Check { verdict, message: said, nearest_answer } = match actual.len() as u64 > limit {
        true => Check::of(Verdict::OutputLimit),
        false => task.check(data, actual)?,
    };
    let mut message = format!("{} {}\n", style::verdict(verdict), verdict.meaning());
    if verdict != Verdict::Accepted {
        let expected = nearest_answer.as_ref().unwrap_or(&data.answer);
        message += &diff::render(&diff::diff(expected, actual, verdict));
        message.extend(said.map(|said| format!("Checker: {said}\n")));
        let slip = verdict
            .blames_output()
            .then(|| slips::name(task, data, actual, nearest_answer.as_deref()));
        message.extend(slip.flatten().map(|slip| format!("{}\n{}\n", slip.message, slip.hint)));
    }
    Ok(Checked { verdict, message })
}
