//! Watches one run: passes its output on, and stops it at a limit.

use std::fs::File;
use std::io::{self, Write};
use std::os::fd::AsFd;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags};
use rustix::process::Pid;

use super::clock::Clock;
use super::interrupt;
use super::output::{Output, STREAMS};
use super::platform::{self, Meter};
use super::process::{self, Sample};
use super::scratch::PrivateFolder;
use super::{Ending, Launch, Limit, TooBusy, Usage};

/// The time between two looks at the run.
const TICK: Duration = Duration::from_millis(10);
/// For a run whose children's time is known only from our looks, or whose end we must ask about.
const SHORT_TICK: Duration = Duration::from_millis(1);

pub struct Child {
    pub pid: Pid,
    pub started: Instant,
}

/// Why the watch ended.
enum StopCause {
    Exit,
    Limit(Limit),
    TooBusy,
}

/// Returns once the child has exited and nothing of it is left. The end of `control` cancels.
pub fn watch(
    child: Child,
    launch: &Launch,
    folders: &[PrivateFolder],
    output: Output<impl Write>,
    control: &File,
) -> io::Result<Result<Usage, TooBusy>> {
    let Child { pid, started } = child;
    let mut watch = Watch {
        pid,
        started,
        launch,
        folders,
        output,
        meter: Meter::new(pid, if launch.reports_memory { 0 } else { launch.memory }),
        clock: Clock::default(),
        last: Sample::default(),
    };
    let cause = watch.until_it_ends(control);
    let wall = started.elapsed();
    let (ending, used) = process::finish(pid);
    let cause = cause?;
    let cpu = used.cpu.max(watch.last.cpu);
    let memory = used.memory.max(watch.last.memory).max(watch.files_in_memory());
    let overflowed = watch.output.finish()?;
    let ending = match cause {
        _ if overflowed => Ending::Stopped(Limit::Output),
        StopCause::Exit => ending,
        StopCause::Limit(limit) => Ending::Stopped(limit),
        StopCause::TooBusy => return Ok(Err(TooBusy { cpu, wall })),
    };
    let idle = watch.last.is_ready.map(|_| watch.clock.idle());
    Ok(Ok(Usage { ending, cpu, wall, memory, idle, children_cpu: watch.last.children_cpu }))
}

struct Watch<'a, W> {
    pid: Pid,
    started: Instant,
    launch: &'a Launch,
    folders: &'a [PrivateFolder],
    output: Output<'a, W>,
    meter: Meter,
    clock: Clock,
    last: Sample,
}

impl<W: Write> Watch<'_, W> {
    /// The run ends when the process exits, not when its pipes close: a child of its may hold them.
    fn until_it_ends(&mut self, control: &File) -> io::Result<StopCause> {
        let exit = platform::exit_notice(self.pid);
        let mut next_tick = TICK;
        loop {
            let [stdout, stderr] = STREAMS.map(|stream| self.output.pipe(stream));
            let watched = [Some(control.as_fd()), stdout, stderr, exit.as_ref().map(AsFd::as_fd)];
            // What is closed or missing is replaced by `control`, which is silent during a run.
            let mut fds = watched
                .map(|fd| PollFd::from_borrowed_fd(fd.unwrap_or(control.as_fd()), PollFlags::IN));
            let longest = if exit.is_some() { TICK } else { SHORT_TICK };
            process::poll(&mut fds, next_tick.saturating_sub(self.started.elapsed()).min(longest))?;
            let [cancelled, stdout, stderr, exited] = fds.map(|fd| !fd.revents().is_empty());
            if cancelled || interrupt::requested() {
                return Err(io::Error::other("the runner was told to stop"));
            }
            let reading = Instant::now();
            for (stream, ready) in STREAMS.into_iter().zip([stdout, stderr]) {
                if ready {
                    self.output.read(stream)?;
                }
            }
            self.clock.hold_up(reading.elapsed());
            if self.output.is_over_the_limit() {
                return Ok(StopCause::Limit(Limit::Output));
            }
            if exited || (exit.is_none() && process::has_exited(self.pid)) {
                return Ok(StopCause::Exit);
            }
            if self.started.elapsed() >= next_tick {
                if let Some(cause) = self.look() {
                    return Ok(cause);
                }
                let tick = if self.last.loses_children { SHORT_TICK } else { TICK };
                next_tick = self.started.elapsed() + tick;
            }
        }
    }

    fn files_in_memory(&self) -> u64 {
        self.folders.iter().map(PrivateFolder::bytes).sum()
    }

    /// Measures the run, and says why it must be stopped, if it must.
    fn look(&mut self) -> Option<StopCause> {
        let elapsed = self.started.elapsed();
        let sample = self.meter.sample(self.files_in_memory());
        self.last = Sample { cpu: sample.cpu.max(self.last.cpu), ..sample };
        self.clock.advance(elapsed, self.last.cpu, sample.is_ready == Some(true));
        if sample.memory > self.launch.memory {
            Some(StopCause::Limit(Limit::Memory))
        } else if sample.cpu > self.launch.cpu {
            Some(StopCause::Limit(Limit::Cpu))
        } else if self.clock.counted() > self.launch.wall {
            Some(StopCause::Limit(Limit::Wall))
        } else {
            self.clock.is_too_busy(self.launch.wall).then_some(StopCause::TooBusy)
        }
    }
}
