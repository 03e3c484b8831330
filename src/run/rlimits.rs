//! The kernel's limits on a program: those that we set, and inherited caps that undercut them.

use std::time::Duration;

use rustix::process::{Resource, Rlimit, getrlimit};

use super::{Ending, Launch, Run};
use crate::text;

const LARGEST_FILE: u64 = 1 << 30;
/// How much more than the memory limit a plain program may be expected to reserve.
const USUAL_RESERVE: u64 = 8 << 30;
/// What runtimes say, in lower case, when the system refuses them memory.
const REFUSED_MEMORY: [&str; 14] = [
    "bad_alloc",
    "memoryerror",
    "out of memory",
    "insufficient memory",
    "memory allocation",
    "cannot allocate",
    "could not allocate",
    "failed to allocate",
    "could not reserve",
    "failed to reserve",
    "failed to map",
    "resource temporarily unavailable",
    "can't start new thread",
    "0x8007000e",
];

/// The limits that a program starts with. None exceeds the hard limit that we inherited.
pub fn for_program(launch: &Launch) -> Vec<(Resource, Rlimit)> {
    let wanted = [
        // In case our own watch is late.
        (Resource::Cpu, Some(launch.cpu.as_secs() + 2)),
        (Resource::Core, Some(0)),
        (Resource::Fsize, Some(LARGEST_FILE)),
        (Resource::Stack, launch.stack),
        // Only resident memory is limited: runtimes reserve much that they never touch.
        (Resource::Data, None),
        (Resource::As, None),
    ];
    let within_ours = |(resource, limit): (Resource, Option<u64>)| {
        let limit = [limit, getrlimit(resource).maximum].into_iter().flatten().min();
        (resource, Rlimit { current: limit, maximum: limit })
    };
    wanted.into_iter().map(within_ours).collect()
}

/// A hard limit that we inherited, and so cannot lift for a program.
struct Cap {
    resource: Resource,
    what: &'static str,
    ulimit_flag: &'static str,
    /// In seconds for CPU time, and otherwise in bytes.
    value: u64,
}

fn caps() -> impl Iterator<Item = Cap> {
    let kinds = [
        (Resource::Stack, "the stack", "-s"),
        (Resource::As, "address space", "-v"),
        (Resource::Data, "data", "-d"),
        (Resource::Cpu, "CPU time", "-t"),
        (Resource::Fsize, "the size of a file", "-f"),
    ];
    let caps = kinds.into_iter().filter_map(|(resource, what, ulimit_flag)| {
        Some(Cap { resource, what, ulimit_flag, value: getrlimit(resource).maximum? })
    });
    caps.filter(|cap| cap.resource != Resource::Fsize || cap.value < LARGEST_FILE)
}

impl Cap {
    fn fact(&self) -> String {
        let value = match self.resource {
            Resource::Cpu => text::duration(Duration::from_secs(self.value)),
            _ => text::size(self.value),
        };
        format!("a hard limit caps {} at {value}", self.what)
    }

    fn remedy(&self) -> String {
        if cfg!(target_os = "macos") && self.resource == Resource::Stack {
            return "macOS allows 64 MiB at most, so grade on Linux".to_owned();
        }
        format!("start gridjudge where `ulimit -H {}` says unlimited", self.ulimit_flag)
    }

    /// Whether this cap may be why `run` failed.
    fn may_have_ended(&self, launch: &Launch, run: &Run) -> bool {
        let ending = run.usage.ending;
        // A shell passes on its child's signal as a status.
        let died_of =
            |signal| ending == Ending::Signalled(signal) || ending == Ending::Exited(128 + signal);
        let bad_access = died_of(libc::SIGSEGV) || died_of(libc::SIGBUS);
        let says = |phrases: &[&str]| {
            [&run.stderr, &run.stdout, &run.ignored_stdout].into_iter().any(|output| {
                let output = String::from_utf8_lossy(output).to_lowercase();
                phrases.iter().any(|phrase| output.contains(phrase))
            })
        };
        match self.resource {
            // A large frame overflows without touching memory, so a low peak rules nothing out.
            Resource::Stack => {
                let reported = died_of(libc::SIGABRT) && says(&["stack overflow"]);
                self.value < launch.memory && (bad_access || reported)
            }
            Resource::Cpu => {
                // The kernel counts in ticks, so it may strike a little early.
                let reached = run.usage.cpu >= Duration::from_secs(self.value) / 2;
                reached && (died_of(libc::SIGKILL) || died_of(libc::SIGXCPU))
            }
            Resource::Fsize => died_of(libc::SIGXFSZ) || says(&["file too large"]),
            // Address space and data.
            _ => {
                let is_tight = self.value < launch.memory.saturating_add(USUAL_RESERVE);
                (is_tight && bad_access) || says(&REFUSED_MEMORY)
            }
        }
    }
}

/// Whether `text` has words that [`cap_behind`] would take as a sign of a cap, if they were printed.
pub fn reads_as_refused_memory(text: &str) -> bool {
    let text = text.to_lowercase();
    REFUSED_MEMORY.iter().any(|words| text.contains(words))
}

/// A sentence for each inherited cap that may keep a program from using what its limits allow.
pub fn shortfalls() -> Vec<String> {
    let sentence = |cap: Cap| {
        format!("{}, and a failure that may be due to it is JE; {}.", cap.fact(), cap.remedy())
    };
    caps().map(sentence).collect()
}

/// If a run failed in a way that an inherited cap may have caused: that cap, and the remedy.
pub fn cap_behind(launch: &Launch, run: &Run) -> Option<String> {
    if matches!(run.usage.ending, Ending::Exited(0) | Ending::Stopped(_)) {
        return None;
    }
    let suspects = caps().filter(|cap| cap.may_have_ended(launch, run));
    let clauses: Vec<String> = suspects
        .map(|cap| format!("{}, which may be the cause; {}", cap.fact(), cap.remedy()))
        .collect();
    (!clauses.is_empty()).then(|| clauses.join("; and "))
}
