//! Runs a program under limits, and leaves nothing running. The only unsafe code is here.
//!
//! A [`Runner`] talks to a helper, a second copy of this executable, which starts the program and
//! watches it. The helper is small, so the program's memory figure does not start from ours; it
//! adopts the program's orphans; and it cleans up even if we are killed.

#![allow(unsafe_code)]

mod clock;
mod connection;
mod helper;
pub mod interrupt;
mod limits;
mod named_files;
mod output;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod platform;
mod process;
mod protocol;
mod rlimits;
mod scratch;
mod signals;
mod watch;

use std::ffi::OsString;
use std::time::Duration;
use std::{fmt, io};

use serde::{Deserialize, Serialize};

use crate::text;
use connection::Connection;

pub use helper::{HELPER_ARGUMENT, serve};
pub use limits::{RunLimits, describe_ending};
pub use rlimits::{cap_behind, reads_as_refused_memory, shortfalls};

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
    /// The time after which it is stopped, not counting any wait for a core.
    pub wall: Duration,
    /// The resident bytes past which it is stopped.
    pub memory: u64,
    /// Whether anyone asks how much memory it used within that limit. If not, the figure is rough.
    pub reports_memory: bool,
    /// The bytes of its first thread's stack, if that is to have a limit of its own.
    pub stack: Option<u64>,
    pub sandbox: Option<Sandbox>,
}

/// What a protected program may touch, besides its scratch folder.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sandbox {
    pub read: Vec<OsString>,
    /// A compiler's folder. With one, changing a file's mode is allowed too, as linkers must.
    pub build: Option<OsString>,
}

/// One part of the sandbox, which a kernel may have or lack.
#[derive(Clone, Copy, PartialEq)]
pub enum Protection {
    Files,
    Truncation,
    Sockets,
    Signals,
}

impl Protection {
    pub const ALL: [Self; 4] = [Self::Files, Self::Truncation, Self::Sockets, Self::Signals];

    pub fn name(self) -> &'static str {
        match self {
            Self::Files => "files",
            Self::Truncation => "truncation",
            Self::Sockets => "sockets",
            Self::Signals => "signals",
        }
    }

    pub fn stops(self) -> &'static str {
        match self {
            Self::Files => "reading beyond the toolchain, and writing beyond the scratch folder",
            Self::Truncation => "emptying a file outside the scratch folder",
            Self::Sockets => {
                "opening a socket, leaving the process group, and changing a file's mode"
            }
            Self::Signals => "signalling the grader or any other process",
        }
    }

    /// What this machine lacks, if it cannot enforce it.
    pub fn needs(self) -> Option<&'static str> {
        platform::lacks(self)
    }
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
    /// For how long none of its threads ran or was ready to, where that was measured.
    pub idle: Option<Duration>,
    /// How much of `cpu` was seen to go to other processes than its first.
    pub children_cpu: Duration,
}

/// A run that was given up because it had under a twentieth of a core.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TooBusy {
    pub cpu: Duration,
    pub wall: Duration,
}

impl fmt::Display for TooBusy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "it got {} of CPU time in {}, under a twentieth of a core; try again with less running, or at a higher priority",
            text::duration(self.cpu),
            text::duration(self.wall)
        )
    }
}

impl std::error::Error for TooBusy {}

#[derive(Clone, Debug)]
pub struct Run {
    pub usage: Usage,
    /// What it printed, or with an output file, what that holds.
    pub stdout: Vec<u8>,
    /// With an output file, the start of what it printed.
    pub ignored_stdout: Vec<u8>,
    /// Whether it was to write an output file, and left no regular file of that name.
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
    /// Nothing can be said of the program.
    TooBusy(TooBusy),
    Cancelled,
}

impl From<io::Error> for RunError {
    fn from(error: io::Error) -> Self {
        Self::Judge(error)
    }
}

/// Runs one program on one input after another.
pub struct Runner {
    launch: Launch,
    connection: Option<Connection>,
}

/// What differs from one run to the next.
#[derive(Clone, Copy)]
pub struct RunRequest<'a> {
    pub input: &'a [u8],
    /// They follow those of the launch.
    pub args: &'a [OsString],
    /// Each with its plain name in the scratch folder.
    pub files: &'a [(&'a str, &'a [u8])],
    pub output_limit: u64,
}

impl Runner {
    pub fn new(launch: &Launch) -> Self {
        Self { launch: launch.clone(), connection: None }
    }

    /// Runs the program on `input`. `cancelled` is asked many times a second, while it is silent.
    pub fn run(
        &mut self,
        input: &[u8],
        output_limit: u64,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, RunError> {
        self.run_with(RunRequest { input, args: &[], files: &[], output_limit }, cancelled)
    }

    pub fn run_with(
        &mut self,
        request: RunRequest,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, RunError> {
        if cancelled() {
            return Err(RunError::Cancelled);
        }
        let mut connection =
            self.connection.take().map_or_else(|| Connection::open(&self.launch), Ok)?;
        let run = connection.run(request, cancelled)?;
        self.connection = Some(connection);
        Ok(run)
    }
}
