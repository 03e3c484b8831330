//! Adds up what the processes of one run use, from one look to the next.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use rustix::process::Pid;

use super::memory;
use super::tree::{self, Stat};
use crate::run::process::{self, Sample};

/// Shared memory is dear to measure. After a measurement we rest this many times as long.
const REST: u32 = 4;
/// On a busy machine most of a measurement is waiting, and memory must not go unwatched for long.
const LONGEST_REST: Duration = Duration::from_millis(40);

#[derive(PartialEq, Eq, Hash)]
struct ProcessIdentity {
    pid: Pid,
    start: u64,
}

pub struct Meter {
    main: Pid,
    /// The CPU time of each process at the last look.
    living: HashMap<ProcessIdentity, Duration>,
    /// The CPU time that was seen of the processes that have gone since.
    gone: Duration,
    /// The most memory that was seen.
    peak: u64,
    /// Up to here, the memory of the largest process stands for that of them all.
    exact_above: u64,
    next_measurement: Instant,
}

impl Meter {
    pub fn new(main: Pid, exact_above: u64) -> Self {
        Self {
            main,
            living: HashMap::new(),
            gone: Duration::ZERO,
            peak: 0,
            exact_above,
            next_measurement: Instant::now(),
        }
    }

    /// `files` is the size of the run's files in memory.
    pub fn sample(&mut self, files: u64) -> Sample {
        let processes: Vec<Stat> = tree::descendants().into_iter().filter_map(Stat::read).collect();
        let is_ready = Some(processes.iter().any(Stat::is_ready));

        // The kernel adds a child's time to its parent's only if the parent waits for it, and we
        // see only the children that live until a look. Neither sum is ever too high.
        let by_kernel: Duration = processes.iter().map(|one| one.cpu + one.children_cpu).sum();
        let by_sight = self.cpu_by_sight(&processes);
        // Waited-for time comes in whole ticks, so only a wide gap shows a loss.
        let waited_for: Duration = processes.iter().map(|one| one.children_cpu).sum();
        let loses_children = self.gone > 2 * waited_for;

        self.measure_memory(&processes, files);
        let cpu = by_kernel.max(by_sight);
        let own = self.living.iter().find(|(identity, _)| identity.pid == self.main);
        let children_cpu = own.map_or(Duration::ZERO, |(_, &own)| cpu.saturating_sub(own));
        Sample { cpu, children_cpu, memory: self.peak, is_ready, loses_children }
    }

    fn cpu_by_sight(&mut self, processes: &[Stat]) -> Duration {
        let mut before = std::mem::take(&mut self.living);
        for process in processes {
            let identity = ProcessIdentity { pid: process.pid, start: process.start };
            let earlier = before.remove(&identity).unwrap_or_default();
            self.living
                .insert(identity, exact_cpu(process.pid).unwrap_or(process.cpu).max(earlier));
        }
        // A list of children can miss one while others end. It must not be counted as gone, and
        // then again.
        for (identity, cpu) in before {
            if Stat::read(identity.pid).is_some_and(|stat| stat.start == identity.start) {
                self.living.insert(identity, cpu);
            } else {
                self.gone += cpu;
            }
        }
        self.gone + self.living.values().sum::<Duration>()
    }

    fn measure_memory(&mut self, processes: &[Stat], files: u64) {
        let resident = processes.iter().map(|process| process.resident);
        self.peak = resident.clone().fold(self.peak, u64::max);
        let started = Instant::now();
        let at_most = resident.sum::<u64>() + files;
        if at_most > self.peak.max(self.exact_above) && started >= self.next_measurement {
            self.peak = self.peak.max(memory::held(processes, files));
            self.next_measurement = Instant::now() + (started.elapsed() * REST).min(LONGEST_REST);
        }
    }
}

fn exact_cpu(process: Pid) -> Option<Duration> {
    let mut clock = 0;
    // SAFETY: the pointer is to a live local.
    let failure = unsafe { libc::clock_getcpuclockid(process.as_raw_pid(), &mut clock) };
    if failure == 0 { process::read_clock(clock) } else { None }
}
