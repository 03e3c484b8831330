//! The grader's end of one helper process.

use std::io::{self, BufReader, BufWriter, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags};
use rustix::process::{Pid, Signal, WaitOptions};
use tempfile::TempDir;

use super::interrupt::Cleanup;
use super::protocol::{self, RunHeading, Tag};
use super::{HELPER_ARGUMENT, Launch, Run, RunError, RunRequest, platform, process, scratch};

/// While the helper is silent, how often we ask whether the run is cancelled.
const CANCEL_CHECK: Duration = Duration::from_millis(25);

/// A live helper. The fields drop in order: closing its input makes the helper kill whatever is
/// running and exit, we wait for that, and then the scratch folder goes.
pub struct Connection {
    requests: BufWriter<ChildStdin>,
    replies: BufReader<ChildStdout>,
    _cleanup: Cleanup,
    _helper: Reaped,
    _scratch: TempDir,
}

/// A child that is waited for when this is dropped.
struct Reaped(Child);

impl Drop for Reaped {
    fn drop(&mut self) {
        self.0.wait().ok();
    }
}

impl Connection {
    /// A protected program is isolated too, where the system allows that.
    pub fn open(launch: &Launch) -> io::Result<Self> {
        if launch.sandbox.is_some() && cfg!(target_os = "linux") {
            let mut isolated = Self::start(Tag::IsolatedLaunch, launch)?;
            if matches!(protocol::receive(&mut isolated.replies), Ok((Tag::Isolated, _))) {
                return Ok(isolated);
            }
        }
        Self::start(Tag::Launch, launch)
    }

    fn start(tag: Tag, launch: &Launch) -> io::Result<Self> {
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
        let pid = Pid::from_child(&helper);
        let folder = scratch.path().to_owned();
        // An interrupt has cancelled every run by then, so the helper is idle.
        let cleanup = Cleanup::new(move || {
            rustix::process::kill_process(pid, Signal::KILL).ok();
            rustix::process::waitpid(Some(pid), WaitOptions::empty()).ok();
            scratch::remove(&folder).ok();
        });
        let mut connection = Self {
            requests: BufWriter::new(requests),
            replies: BufReader::new(replies),
            _cleanup: cleanup,
            _helper: Reaped(helper),
            _scratch: scratch,
        };
        protocol::send_json(&mut connection.requests, tag, launch)?;
        connection.requests.flush()?;
        Ok(connection)
    }

    pub fn run(
        &mut self,
        request: RunRequest,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, RunError> {
        let heading = RunHeading {
            output_limit: request.output_limit,
            args: request.args.to_vec(),
            file_names: request.files.iter().map(|&(name, _)| name.to_owned()).collect(),
        };
        protocol::send_json(&mut self.requests, Tag::Heading, &heading)?;
        for (_, bytes) in request.files {
            protocol::send(&mut self.requests, Tag::File, bytes)?;
        }
        protocol::send(&mut self.requests, Tag::Input, request.input)?;
        self.requests.flush()?;
        let mut stdout = Vec::new();
        let mut stderr = Vec::new();
        let mut ignored_stdout = Vec::new();
        let mut output_file_missing = false;
        loop {
            while self.replies.buffer().is_empty() {
                let mut fds = [PollFd::new(self.replies.get_ref(), PollFlags::IN)];
                if process::poll(&mut fds, CANCEL_CHECK)? {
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
                Tag::TooBusy => return Err(RunError::TooBusy(protocol::json(&payload)?)),
                Tag::NotStarted => {
                    let errno = protocol::json(&payload)?;
                    return Err(RunError::Start(io::Error::from_raw_os_error(errno)));
                }
                // `Failed`, with the helper's own error.
                _ => return Err(io::Error::other(String::from_utf8_lossy(&payload)).into()),
            }
        }
    }
}
