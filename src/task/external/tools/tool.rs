//! One built program of a problem: running it, and the error that shows how it failed.

use std::ffi::OsString;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Result, anyhow};

use super::{Role, ToolFiles};
use crate::exit::{Fault, Interrupted, ToolFailure};
use crate::run::{Ending, Limit, Run, RunError, RunRequest, Runner, describe_ending, interrupt};
use crate::submission::Program;
use crate::submission::cache::Cache;
use crate::text;

/// What one run of a tool is given.
#[derive(Clone, Copy, Default)]
pub struct ToolCall<'a> {
    /// They come before those that the tool always gets.
    pub args: &'a [OsString],
    pub input: &'a [u8],
    /// Each with its name in the folder that the tool runs in.
    pub files: &'a [(&'a str, &'a [u8])],
}

pub struct Tool {
    pub(super) role: Role,
    /// Such as "the generator gen.py".
    pub label: String,
    pub(super) args: Vec<OsString>,
    pub(super) named_files: ToolFiles,
    pub program: Program,
    /// Runners that no call is using.
    pub(super) idle: Mutex<Vec<Runner>>,
    pub(super) cache: Arc<Cache>,
}

impl Tool {
    /// Fails unless the run ends by itself.
    pub fn run(&self, call: ToolCall) -> Result<Run> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let mut runner = idle().pop().unwrap_or_else(|| Runner::new(&self.program.launch));
        let args = [call.args, &self.args].concat();
        let request = RunRequest {
            input: call.input,
            args: &args,
            files: call.files,
            output_limit: self.role.most_output(),
        };
        let run = runner.run_with(request, &interrupt::requested).map_err(|error| match error {
            RunError::Cancelled => Interrupted.into(),
            RunError::Start(error) => self.failure(call, &format!("does not start: {error}"), &[]),
            RunError::TooBusy(share) => {
                anyhow!(share).context(Fault("the machine is too busy to tell"))
            }
            RunError::Judge(error) => anyhow!(error).context(Fault("the runner failed")),
        })?;
        idle().push(runner);
        match run.usage.ending {
            Ending::Stopped(_) => Err(self.failed_run(call, &run)),
            Ending::Exited(_) | Ending::Signalled(_) => Ok(run),
        }
    }

    /// What it prints in a run that must end well.
    pub fn output(&self, call: ToolCall) -> Result<Vec<u8>> {
        let run = self.run(call)?;
        if run.usage.ending == Ending::Exited(0) {
            Ok(run.stdout)
        } else {
            Err(self.failed_run(call, &run))
        }
    }

    /// As [`Self::output`], but from the cache if this very program has had this input before.
    pub fn cached_output(&self, input: &[u8]) -> Result<Vec<u8>> {
        let call = ToolCall { input, ..ToolCall::default() };
        let Some(program) = self.program.fingerprint() else { return self.output(call) };
        let description = format!(
            "output {program} {:?} {:?} {}",
            self.args,
            self.named_files,
            text::sha256(input)
        );
        self.cache.remembered(&description, || self.output(call))
    }

    pub fn failed_run(&self, call: ToolCall, run: &Run) -> anyhow::Error {
        let mut what = describe_ending(&run.usage, self.program.limits);
        if matches!(run.usage.ending, Ending::Stopped(Limit::Cpu | Limit::Wall)) {
            what += "; --tool-time-limit gives it longer";
        }
        self.failure(call, &what, &run.stderr)
    }

    /// The error for a call in which the tool did `what`, with the command that shows it.
    pub fn failure(&self, call: ToolCall, what: &str, stderr: &[u8]) -> anyhow::Error {
        let mut lines = vec![format!("{} {what}", self.label)];
        lines.extend(Some(text::excerpt(stderr, 12)).filter(|said| !said.is_empty()));
        lines.extend(self.command(call).map(|command| format!("To see it: {command}")));
        ToolFailure(lines.join("\n")).into()
    }

    /// A shell command that makes the same call. What it is given is kept in the cache for that.
    pub fn command(&self, call: ToolCall) -> Option<String> {
        const STDIN: &str = "stdin.txt";
        let words = text::command([&self.program.launch.argv, call.args, &self.args].concat());
        if self.role == Role::Generator {
            return Some(words);
        }
        let kept = self.cache.keep_files(&[call.files, &[(STDIN, call.input)]].concat()).ok()?;
        Some(match call.files {
            [] => format!("{words} < {}", text::command([kept.join(STDIN)])),
            _ => {
                // A copy, since a checker writes in its folder.
                let kept = text::command([kept]);
                format!("(cd \"$(mktemp -d)\" && cp {kept}/* . && {words} < {STDIN})")
            }
        })
    }
}
