//! Runs a program under limits, and leaves nothing running. The only unsafe code is here.
//!
//! A [`Runner`] talks to a helper, a second copy of this executable, which starts the program and
//! watches it. The helper is small, so the program's memory figure does not start from ours; it
//! adopts the program's orphans; and it cleans up even if we are killed.

#![allow(unsafe_code)]

mod helper;
mod named_files;
mod output;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod platform;
mod process;
mod protocol;
mod scratch;
mod watch;

use std::ffi::OsString;
use std::io::{self, BufReader, BufWriter, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use protocol::Tag;

pub use helper::{HELPER_ARGUMENT, serve};

/// A program, and everything about running it that stays the same from one input to the next.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Launch {
    /// The first is an absolute path.
    pub argv: Vec<OsString>,
    /// All of the environment. `HOME` and `TMPDIR` default to the scratch folder.
    pub env: Vec<(OsString, OsString)>,
    /// Where it runs, if not in the scratch folder.
    pub folder: Option<OsString>,
    /// Paths within the scratch folder, each for a copy of the input. One that leads out of it, or
    /// clashes with an earlier one or with the output file, is passed over.
    pub input_files: Vec<String>,
    /// The name of a file in the scratch folder that is its output, in place of stdout.
    pub output_file: Option<String>,
    /// The CPU time after which it is stopped.
    pub cpu: Duration,
    pub wall: Duration,
    /// The resident bytes past which it is stopped.
    pub memory: u64,
    pub sandbox: Option<Sandbox>,
}

/// What a protected program may touch, besides its scratch folder.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sandbox {
    pub read: Vec<OsString>,
    /// A compiler's folder. With one, changing a file's mode is allowed too, as linkers must.
    pub build: Option<OsString>,
}

/// One guard, and whether this machine can enforce it.
pub struct Protection {
    pub name: &'static str,
    pub stops: &'static str,
    /// What the machine lacks, if it cannot.
    pub needs: Option<&'static str>,
}

pub fn protections() -> Vec<Protection> {
    let guards = [
        ("files", "reading beyond the toolchain, and writing beyond the scratch folder"),
        ("truncation", "emptying a file outside the scratch folder"),
        ("sockets", "opening a socket, leaving the process group, and changing a file's mode"),
        ("signals", "signalling the grader or any other process"),
    ];
    let guards = guards.into_iter().zip(platform::lacks());
    guards.map(|((name, stops), needs)| Protection { name, stops, needs }).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    /// We stopped it at this limit.
    Stopped(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Cpu,
    Wall,
    Memory,
    Output,
}

/// How a run ended, and what the program and all its descendants used.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Usage {
    pub ending: Ending,
    pub cpu: Duration,
    pub wall: Duration,
    pub memory: u64,
    /// Whether it ran out of wall time while it may have been waiting for a core.
    pub starved: bool,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub usage: Usage,
    /// What it printed, or with an output file, what that holds.
    pub stdout: Vec<u8>,
    /// With an output file, the start of what it printed.
    #[allow(dead_code)]
    pub ignored_stdout: Vec<u8>,
    /// Whether it was to write an output file, and left no regular file of that name.
    #[allow(dead_code)]
    pub output_file_missing: bool,
    /// Its start and its end, if it is long.
    pub stderr: Vec<u8>,
}

#[derive(Debug)]
pub enum RunError {
    /// The system would not start the program.
    Start(io::Error),
    /// Our own machinery failed.
    Judge(io::Error),
    Cancelled,
}

impl From<io::Error> for RunError {
    fn from(error: io::Error) -> Self {
        Self::Judge(error)
    }
}

/// Runs one program on one input after another.
pub struct Runner<'a> {
    launch: &'a Launch,
    session: Option<Session>,
}

impl<'a> Runner<'a> {
    pub fn new(launch: &'a Launch) -> Self {
        Self { launch, session: None }
    }

    /// Runs the program on `input`. `cancelled` is asked a few times a second.
    pub fn run(
        &mut self,
        input: &[u8],
        output_limit: u64,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, RunError> {
        if cancelled() {
            return Err(RunError::Cancelled);
        }
        let mut session = self.session.take().map_or_else(|| Session::start(self.launch), Ok)?;
        let run = session.run(input, output_limit, cancelled)?;
        self.session = Some(session);
        Ok(run)
    }
}

/// A live helper. The fields drop in order: closing its input makes the helper kill whatever is
/// running and exit, we wait for that, and then the scratch folder goes.
struct Session {
    requests: BufWriter<ChildStdin>,
    replies: BufReader<ChildStdout>,
    _helper: Reaped,
    _scratch: TempDir,
}

struct Reaped(Child);

impl Drop for Reaped {
    fn drop(&mut self) {
        self.0.wait().ok();
    }
}

impl Session {
    fn start(launch: &Launch) -> io::Result<Self> {
        let scratch = scratch::create()?;
        // In a group of its own, so that Ctrl-C reaches it only through us.
        let mut helper = Command::new(platform::own_executable()?)
            .arg0("gridjudge")
            .args([HELPER_ARGUMENT.as_ref(), scratch.path().as_os_str()])
            .env_clear()
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .process_group(0)
            .spawn()?;
        let pipes = helper.stdin.take().zip(helper.stdout.take());
        let (requests, replies) =
            pipes.ok_or_else(|| io::Error::other("the helper has no pipes"))?;
        let (requests, replies) = (BufWriter::new(requests), BufReader::new(replies));
        let mut session = Self { requests, replies, _helper: Reaped(helper), _scratch: scratch };
        protocol::send_json(&mut session.requests, Tag::Launch, launch)?;
        Ok(session)
    }

    fn run(
        &mut self,
        input: &[u8],
        limit: u64,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, RunError> {
        protocol::send_json(&mut self.requests, Tag::OutputLimit, &limit)?;
        protocol::send(&mut self.requests, Tag::Input, input)?;
        self.requests.flush()?;
        let mut stdout = Vec::new();
        let mut stderr = Vec::new();
        let mut ignored_stdout = Vec::new();
        let mut output_file_missing = false;
        loop {
            while self.replies.buffer().is_empty() {
                let mut fds = [PollFd::new(self.replies.get_ref(), PollFlags::IN)];
                if process::poll(&mut fds, Duration::from_millis(25))? {
                    break;
                }
                if cancelled() {
                    return Err(RunError::Cancelled);
                }
            }
            let (tag, payload) = protocol::receive(&mut self.replies)?;
            match tag {
                Tag::Stdout => stdout.extend(payload),
                Tag::Stderr => stderr = payload,
                Tag::IgnoredStdout => ignored_stdout = payload,
                Tag::NoOutputFile => output_file_missing = true,
                Tag::Done => {
                    let usage = protocol::json(&payload)?;
                    return Ok(Run { usage, stdout, ignored_stdout, output_file_missing, stderr });
                }
                Tag::NotStarted => {
                    return Err(RunError::Start(io::Error::from_raw_os_error(protocol::json(
                        &payload,
                    )?)));
                }
                _ => return Err(io::Error::other(String::from_utf8_lossy(&payload)).into()),
            }
        }
    }
}
