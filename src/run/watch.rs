//! Watches one run: passes its output on, and stops it at a limit.

use std::fs::File;
use std::io::{self, PipeReader, Read, Write};
use std::os::fd::AsFd;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags};
use rustix::process::Pid;

use super::protocol::{self, Tag};
use super::{Ending, Launch, Limit, Usage, platform, process};
use crate::interrupt;

const TICK: Duration = Duration::from_millis(10);
/// The bytes kept of each end of stderr.
const KEPT: usize = 4096;

pub struct Child {
    pub pid: Pid,
    pub started: Instant,
    pub stdout: PipeReader,
    pub stderr: PipeReader,
}

/// Returns once the child has exited and nothing of it is left. The end of `control` cancels.
pub fn watch(
    child: Child,
    launch: &Launch,
    output_limit: u64,
    control: &File,
    replies: &mut impl Write,
) -> io::Result<Usage> {
    let Child { pid, started, stdout, stderr } = child;
    let pipes = [Some(stdout), Some(stderr)];
    let output =
        Output { pipes, replies, room: output_limit, overflowed: false, stderr: Vec::new() };
    let mut watch = Watch { pid, started, launch, output, peak: 0 };
    let stopped = watch.until_it_ends(control);
    let wall = started.elapsed();
    let starved =
        matches!(stopped, Ok(Some(Limit::Wall))) && platform::waited_for_a_core(pid, wall);
    let (ending, used) = process::finish(pid);
    let (stopped, Watch { mut output, peak, .. }) = (stopped?, watch);
    output.finish()?;
    let limit = if output.overflowed { Some(Limit::Output) } else { stopped };
    let (ending, memory) = (limit.map_or(ending, Ending::Stopped), used.memory.max(peak));
    Ok(Usage { ending, cpu: used.cpu, wall, memory, starved })
}

struct Watch<'a, W> {
    pid: Pid,
    started: Instant,
    launch: &'a Launch,
    output: Output<'a, W>,
    /// The most memory that the whole tree was seen to hold.
    peak: u64,
}

impl<W: Write> Watch<'_, W> {
    /// The run ends when the process exits, not when its pipes close: a child of its may hold them.
    fn until_it_ends(&mut self, control: &File) -> io::Result<Option<Limit>> {
        let exit = platform::exit_notice(self.pid);
        let mut next_tick = TICK;
        loop {
            let [stdout, stderr] =
                self.output.pipes.each_ref().map(|pipe| pipe.as_ref().map(AsFd::as_fd));
            let watched = [Some(control.as_fd()), stdout, stderr, exit.as_ref().map(AsFd::as_fd)];
            // What is closed or missing is replaced by `control`, which is silent during a run.
            let mut fds = watched
                .map(|fd| PollFd::from_borrowed_fd(fd.unwrap_or(control.as_fd()), PollFlags::IN));
            let longest = if exit.is_some() { TICK } else { Duration::from_millis(1) };
            process::poll(&mut fds, next_tick.saturating_sub(self.started.elapsed()).min(longest))?;
            let [cancelled, stdout, stderr, exited] = fds.map(|fd| !fd.revents().is_empty());
            if cancelled || interrupt::requested() {
                return Err(io::Error::other("the runner was told to stop"));
            }
            for (pipe, _) in [stdout, stderr].into_iter().enumerate().filter(|&(_, ready)| ready) {
                self.output.read(pipe)?;
            }
            if self.output.overflowed {
                return Ok(Some(Limit::Output));
            }
            if exited || (exit.is_none() && process::has_exited(self.pid)) {
                return Ok(None);
            }
            if self.started.elapsed() >= next_tick {
                if let Some(limit) = self.exceeded() {
                    return Ok(Some(limit));
                }
                next_tick = self.started.elapsed() + TICK;
            }
        }
    }

    fn exceeded(&mut self) -> Option<Limit> {
        let used = platform::sample(self.pid);
        self.peak = self.peak.max(used.memory);
        let limits = [
            (used.memory > self.launch.memory, Limit::Memory),
            (used.cpu > self.launch.cpu, Limit::Cpu),
            (self.started.elapsed() > self.launch.wall, Limit::Wall),
        ];
        limits.into_iter().find_map(|(exceeded, limit)| exceeded.then_some(limit))
    }
}

struct Output<'a, W> {
    /// Stdout and stderr, until each is closed.
    pipes: [Option<PipeReader>; 2],
    replies: &'a mut W,
    /// How much more may be written to stdout.
    room: u64,
    overflowed: bool,
    stderr: Vec<u8>,
}

impl<W: Write> Output<'_, W> {
    /// Takes one read's worth from a pipe that is ready.
    fn read(&mut self, index: usize) -> io::Result<()> {
        let Some(pipe) = &mut self.pipes[index] else { return Ok(()) };
        let mut buffer = [0; 1 << 14];
        let len = pipe.read(&mut buffer)?;
        if len == 0 {
            self.pipes[index] = None;
        } else if index == 0 {
            let kept = self.room.min(len as u64);
            (self.room, self.overflowed) = (self.room - kept, self.overflowed || kept < len as u64);
            protocol::send(self.replies, Tag::Stdout, &buffer[..kept as usize])?;
        } else {
            self.stderr.extend_from_slice(&buffer[..len]);
            const GAP: &[u8] = b"\n[...]\n";
            if self.stderr.len() > 2 * KEPT + GAP.len() {
                self.stderr.splice(KEPT..self.stderr.len() - KEPT, GAP.iter().copied());
            }
        }
        Ok(())
    }

    /// Takes what is left in the pipes once their writers are dead.
    fn finish(&mut self) -> io::Result<()> {
        for index in 0..2 {
            while let Some(pipe) = &self.pipes[index]
                && process::poll(&mut [PollFd::new(pipe, PollFlags::IN)], Duration::ZERO)?
            {
                self.read(index)?;
            }
        }
        protocol::send(self.replies, Tag::Stderr, &self.stderr)
    }
}
