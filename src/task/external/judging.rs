//! Whether an output is right, and whether an input is legal, by the problem's own programs.

use std::ffi::OsString;

use anyhow::Result;

use super::External;
use super::definition::{Checker, CheckerProtocol, ToolSource};
use super::tools::{Role, Tool, ToolCall};
use crate::cases::Data;
use crate::run::{Ending, Run};
use crate::text;
use crate::verdict::{Check, Verdict};

const KATTIS_ACCEPTS: i32 = 42;
const KATTIS_REJECTS: i32 = 43;
/// In bytes, of what is shown of a checker's or a validator's own words.
const LONGEST_MESSAGE: usize = 300;

impl Checker {
    pub fn role(&self) -> Role {
        match self.protocol {
            CheckerProtocol::Testlib => Role::TestlibChecker,
            CheckerProtocol::Kattis => Role::KattisChecker,
        }
    }
}

/// A validator's word on an illegal input.
pub struct Rejection<'a> {
    pub validator: &'a ToolSource,
    pub said: Vec<u8>,
}

impl External {
    pub(super) fn check_output(&self, data: &Data, output: &[u8]) -> Result<Check> {
        if let Some(checker) = &self.definition.checker {
            let check = self.ask_checker(checker, data, output)?;
            if check.verdict != Verdict::Accepted {
                self.require_sound(checker, data)?;
            }
            return Ok(check);
        }
        let Some(rules) = &self.definition.tokens else {
            return match &self.base {
                Some(base) => base.check(data, output),
                None => Ok(Check::by_comparing(self.about.compare.into(), &data.answer, output)),
            };
        };
        let message = rules.clone().with_flags(&data.flags)?.first_difference(&data.answer, output);
        let verdict = if message.is_some() { Verdict::WrongAnswer } else { Verdict::Accepted };
        Ok(Check { message, ..Check::of(verdict) })
    }

    /// Fails if the checker rejects the reference too. A given answer need not be a right output.
    fn require_sound(&self, checker: &Checker, data: &Data) -> Result<()> {
        let definition = &self.definition;
        let source = definition.references.first().filter(|_| !definition.trusts_given_answers);
        let Some(source) = source else { return Ok(()) };
        if self.ask_checker(checker, data, &data.answer)?.verdict == Verdict::Accepted {
            return Ok(());
        }
        let reference = self.toolbox.get(Role::Reference, source)?;
        let output = reference.output(ToolCall { input: &data.input, ..ToolCall::default() })?;
        self.call_checker(checker, data, &output, |tool, call, run| {
            if verdict_of(checker.protocol, run) == Some(Verdict::Accepted) {
                return Ok(());
            }
            let what = format!("rejects the output of {}; correct one of the two", reference.label);
            Err(tool.failure(call, &what, &[&run.stderr[..], &run.stdout].concat()))
        })
    }

    fn ask_checker(&self, checker: &Checker, data: &Data, output: &[u8]) -> Result<Check> {
        self.call_checker(checker, data, output, |tool, call, run| {
            let Some(verdict) = verdict_of(checker.protocol, run) else {
                return Err(match run.usage.ending {
                    Ending::Exited(status @ (KATTIS_ACCEPTS | KATTIS_REJECTS)) => {
                        let what = format!(
                            "exited with status {status}, as in the Kattis protocol; give --checker-protocol kattis, or that `protocol` in a problem file"
                        );
                        tool.failure(call, &what, &run.stderr)
                    }
                    _ => tool.failed_run(call, run),
                });
            };
            let message = first_line([&run.stdout, &run.stderr, &run.ignored_stdout]);
            Ok(Check { message: message.filter(|_| verdict != Verdict::Accepted), ..Check::of(verdict) })
        })
    }

    /// Runs the checker on `output`, and lets `read` make sense of the run.
    fn call_checker<T>(
        &self,
        checker: &Checker,
        data: &Data,
        output: &[u8],
        read: impl FnOnce(&Tool, ToolCall, &Run) -> Result<T>,
    ) -> Result<T> {
        let tool = self.toolbox.get(checker.role(), &checker.tool)?;
        let given = [
            ("input.txt", &data.input[..]),
            ("answer.txt", &data.answer[..]),
            ("output.txt", output),
        ];
        let (names, call) = match checker.protocol {
            CheckerProtocol::Testlib => (
                ["input.txt", "output.txt", "answer.txt"],
                ToolCall { files: &given, ..ToolCall::default() },
            ),
            CheckerProtocol::Kattis => (
                ["input.txt", "answer.txt", "./"],
                ToolCall { files: &given[..2], input: output, args: &[] },
            ),
        };
        let args: Vec<OsString> =
            names.iter().map(OsString::from).chain(data.flags.iter().map(OsString::from)).collect();
        let call = ToolCall { args: &args, ..call };
        read(&tool, call, &tool.run(call)?)
    }

    /// The first validator that does not accept `input`, if there is one.
    pub(super) fn rejection(&self, input: &[u8]) -> Result<Option<Rejection<'_>>> {
        for validator in &self.definition.validators {
            let tool = self.toolbox.get(Role::Validator, validator)?;
            let call = ToolCall { input, ..ToolCall::default() };
            let run = tool.run(call)?;
            match run.usage.ending {
                Ending::Exited(KATTIS_ACCEPTS) => {}
                Ending::Exited(0) if !self.definition.validators_exit_42 => {}
                // A failed `assert` is how many validators reject.
                Ending::Exited(_) | Ending::Signalled(libc::SIGABRT) => {
                    return Ok(Some(Rejection {
                        validator,
                        said: [run.stderr, run.stdout].concat(),
                    }));
                }
                _ => return Err(tool.failed_run(call, &run)),
            }
        }
        Ok(None)
    }

    /// Fails unless the validators accept `input`, which `origin` names.
    pub(super) fn require_legal(&self, input: &[u8], origin: &str) -> Result<()> {
        let Some(Rejection { validator, said }) = self.rejection(input)? else { return Ok(()) };
        let what = format!("rejects {origin}; correct one of the two");
        let tool = self.toolbox.get(Role::Validator, validator)?;
        Err(tool.failure(ToolCall { input, ..ToolCall::default() }, &what, &said))
    }
}

impl Rejection<'_> {
    /// One line. A traceback has the cause in its last.
    pub fn describe(&self) -> String {
        let last =
            self.said.trim_ascii_end().rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        let cause = if last.is_empty() {
            String::new()
        } else {
            format!(": {}", text::clip(last, LONGEST_MESSAGE))
        };
        format!("{} rejects it{cause}", text::name(&self.validator.path))
    }
}

/// `None` if the run is no verdict in that protocol.
fn verdict_of(protocol: CheckerProtocol, run: &Run) -> Option<Verdict> {
    match (protocol, run.usage.ending) {
        // An interpreter also exits with 1 when the checker itself breaks.
        (CheckerProtocol::Testlib, Ending::Exited(1 | 2)) if threw(&run.stderr) => None,
        (CheckerProtocol::Testlib, Ending::Exited(0)) => Some(Verdict::Accepted),
        (CheckerProtocol::Testlib, Ending::Exited(1)) => Some(Verdict::WrongAnswer),
        // testlib's own: a wrong format, something after the answer, and an early end.
        (CheckerProtocol::Testlib, Ending::Exited(2 | 4 | 8)) => Some(Verdict::Presentation),
        (CheckerProtocol::Kattis, Ending::Exited(KATTIS_ACCEPTS)) => Some(Verdict::Accepted),
        (CheckerProtocol::Kattis, Ending::Exited(KATTIS_REJECTS)) => Some(Verdict::WrongAnswer),
        _ => None,
    }
}

/// Whether a runtime reported an error that nothing caught.
fn threw(stderr: &[u8]) -> bool {
    let starts =
        ["Traceback (most recent call last)", "Exception in thread ", "Node.js v", "panic: "];
    let is_report = |line: &str| {
        starts.iter().any(|start| line.starts_with(start))
            || (line.contains(".rb:") && line.contains(":in "))
    };
    String::from_utf8_lossy(stderr).lines().any(is_report)
}

/// The first line of the first of `outputs` that is not blank.
fn first_line(outputs: [&Vec<u8>; 3]) -> Option<String> {
    let said =
        outputs.into_iter().map(|output| output.trim_ascii()).find(|said| !said.is_empty())?;
    Some(text::clip(said.split(|&byte| byte == b'\n').next()?.trim_ascii_end(), LONGEST_MESSAGE))
}
