//! `check --protocol testlib`: the arguments, messages, report and statuses of a testlib checker.

use std::io::Write;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{Checked, judge_output, read_case};
use crate::commands::cli::CheckArgs;
use crate::exit::Exit;
use crate::verdict::Verdict;
use crate::{files, style, text};

const USAGE: &str = "--protocol testlib takes INPUT OUTPUT ANSWER [REPORT [-appes]]";

/// One of testlib's results.
#[derive(Clone, Copy)]
struct TestlibResult {
    status: u8,
    /// What the message on stderr starts with.
    prefix: &'static str,
    /// Its name in an XML report.
    name: &'static str,
}

const ACCEPTED: TestlibResult = TestlibResult { status: 0, prefix: "ok", name: "accepted" };
const WRONG: TestlibResult =
    TestlibResult { status: 1, prefix: "wrong answer", name: "wrong-answer" };
const PRESENTATION: TestlibResult =
    TestlibResult { status: 2, prefix: "wrong output format", name: "presentation-error" };
const FAILED: TestlibResult = TestlibResult { status: 3, prefix: "FAIL", name: "fail" };

struct TestlibAnswer {
    outcome: TestlibResult,
    message: String,
}

impl TestlibAnswer {
    fn failed(error: anyhow::Error) -> Self {
        Self { outcome: FAILED, message: style::error_text(&error) }
    }
}

/// Here status 2 blames the output, so no error may leave this function.
pub fn run(args: &CheckArgs) -> Exit {
    let TestlibAnswer { outcome, message } =
        check_and_report(args).unwrap_or_else(TestlibAnswer::failed);
    writeln!(anstream::stderr(), "{} {message}", outcome.prefix).ok();
    Exit(outcome.status)
}

fn check_and_report(args: &CheckArgs) -> Result<TestlibAnswer> {
    let answer = args.answer.as_deref().with_context(|| format!("{USAGE}; add the answer"))?;
    ensure!(args.further.len() <= 1, "{USAGE}; remove what follows the report");
    let report = args.further.first().map(Path::new);
    ensure!(report.is_some() || !args.appes, "{USAGE}; name the report before -appes");
    if let Some(report) = report {
        let read = [Path::new(&args.problem), &args.input, &args.output, answer];
        ensure!(
            !read.iter().any(|path| is_same_file(path, report)),
            "the report would replace {}, which is read here; give it a file of its own",
            text::name(report)
        );
    }
    let finding = check(args, answer).unwrap_or_else(TestlibAnswer::failed);
    if let Some(report) = report {
        let message = style::unstyled(&finding.message);
        let contents = if args.appes { xml(finding.outcome, &message) } else { message };
        // In place, since a judge may hold the file open, or allow no other in its folder.
        std::fs::write(report, contents).with_context(|| files::cannot_write(report))?;
    }
    Ok(finding)
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    match (a.metadata(), b.metadata()) {
        (Ok(a), Ok(b)) => a.is_file() && a.dev() == b.dev() && a.ino() == b.ino(),
        _ => false,
    }
}

fn check(args: &CheckArgs, answer: &Path) -> Result<TestlibAnswer> {
    let task = args.programs.load(&args.problem, args.compare)?;
    let data = read_case(args, &*task, &args.output, Some(answer))?;
    if args.output != *"-" && args.output.try_exists().is_ok_and(|exists| !exists) {
        let message = format!("the output {} does not exist", text::name(&args.output));
        return Ok(TestlibAnswer { outcome: PRESENTATION, message });
    }
    let Checked { verdict, message } = judge_output(&*task, &data, &args.output)?;
    let outcome = match verdict {
        Verdict::Accepted => ACCEPTED,
        Verdict::Presentation => PRESENTATION,
        _ => WRONG,
    };
    Ok(TestlibAnswer { outcome, message: message.trim_end().to_owned() })
}

/// Laid out as testlib does it, for readers that match text. All of it is ASCII.
fn xml(outcome: TestlibResult, message: &str) -> String {
    let escape = |c: char| match c {
        ' '..='~' if !"&<>\"".contains(c) => c.to_string(),
        _ => format!("&#{};", u32::from(c)),
    };
    format!(
        "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{}\">{}</result>\n",
        outcome.name,
        message.chars().map(escape).collect::<String>()
    )
}
