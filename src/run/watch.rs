//! Watches one run: passes its output on, and stops it at a limit.

use std::fs::File;
use std::io::{self, Write};
use std::os::fd::AsFd;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags};
use rustix::process::Pid;

use super::output::{Output, STREAMS};
use super::{Ending, Launch, Limit, Usage, platform, process};
use crate::interrupt;

const TICK: Duration = Duration::from_millis(10);

pub struct Child {
    pub pid: Pid,
    pub started: Instant,
}

/// Returns once the child has exited and nothing of it is left. The end of `control` cancels.
pub fn watch(
    child: Child,
    launch: &Launch,
    output: Output<impl Write>,
    control: &File,
) -> io::Result<Usage> {
    let Child { pid, started } = child;
    let mut watch = Watch { pid, started, launch, output, peak: 0 };
    let stopped = watch.until_it_ends(control);
    let wall = started.elapsed();
    let starved =
        matches!(stopped, Ok(Some(Limit::Wall))) && platform::waited_for_a_core(pid, wall);
    let (ending, used) = process::finish(pid);
    let (stopped, Watch { output, peak, .. }) = (stopped?, watch);
    let limit = if output.finish()? { Some(Limit::Output) } else { stopped };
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
            let [stdout, stderr] = STREAMS.map(|stream| self.output.pipe(stream));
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
            for (stream, ready) in STREAMS.into_iter().zip([stdout, stderr]) {
                if ready {
                    self.output.read(stream)?;
                }
            }
            if self.output.is_over_the_limit() {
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
