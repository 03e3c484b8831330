//! Ctrl-C and its kin, as a flag, for commands that must clean up before they stop.
//!
//! A thread that is blocked on a FIFO never looks at the flag. A call that is known to risk that
//! goes through [`abandonable`], so that the command ends in the usual way, with its reports. For
//! any other, a watching thread ends the process once it has stood still after an interrupt.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use super::process::own_cpu_time;
use super::signals;
use crate::exit::{Exit, Interrupted};

/// How often a waiting thread looks at the flag.
const LOOK: Duration = Duration::from_millis(50);
/// How long a call may go on after an interrupt, so that a pipe that is read still gets its report.
const GRACE: Duration = Duration::from_secs(1);
/// A process that uses less than `STILL_CPU` in `STILL_FOR` is taken to be blocked.
const STILL_FOR: Duration = Duration::from_secs(3);
const STILL_CPU: Duration = Duration::from_millis(15);

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// True until [`catch`] is called.
static EXITS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));

/// Until [`catch`] there is nothing to clean up, so Ctrl-C exits at once with its status.
pub fn exit_until_caught() {
    signals::receive_all();
    let status = Exit::INTERRUPTED.0.into();
    // Without the handler, the signal still ends the process.
    signal_hook::flag::register_conditional_shutdown(SIGINT, status, Arc::clone(&EXITS_AT_ONCE))
        .ok();
}

/// From now on these signals set the flag, and end the process only if it is blocked.
pub fn catch() -> io::Result<()> {
    set_flag_on_signals()?;
    if EXITS_AT_ONCE.swap(false, Ordering::SeqCst) {
        thread::Builder::new().spawn(exit_if_blocked)?;
    }
    Ok(())
}

/// The part of [`catch`] that needs no thread. A SIGHUP that `nohup` ignores stays ignored.
pub fn set_flag_on_signals() -> io::Result<()> {
    let hangup = (!signals::is_ignored(SIGHUP)).then_some(SIGHUP);
    for signal in [SIGINT, SIGTERM].into_iter().chain(hangup) {
        signal_hook::flag::register(signal, Arc::clone(&REQUESTED))?;
    }
    Ok(())
}

pub fn requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}

pub fn check() -> Result<(), Interrupted> {
    if requested() { Err(Interrupted) } else { Ok(()) }
}

/// The result of a call that may block for ever. After an interrupt it is left behind on its thread.
pub fn abandonable<T: Send + 'static>(
    call: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> Result<io::Result<T>, Interrupted> {
    let (sender, result) = mpsc::channel();
    if let Err(error) = thread::Builder::new().spawn(move || sender.send(call()).ok()) {
        return Ok(Err(error));
    }
    let mut interrupted_at = None;
    loop {
        match result.recv_timeout(LOOK) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) => {}
            Err(lost) => return Ok(Err(io::Error::other(lost))),
        }
        if requested() && interrupted_at.get_or_insert_with(Instant::now).elapsed() > GRACE {
            return Err(Interrupted);
        }
    }
}

fn exit_if_blocked() {
    while !requested() {
        thread::sleep(LOOK);
    }
    loop {
        let before = own_cpu_time();
        thread::sleep(STILL_FOR);
        if own_cpu_time().saturating_sub(before) < STILL_CPU {
            break;
        }
    }
    let actions = cleanups();
    actions.values().for_each(|action| action());
    // `process::exit` would flush stdout, which may be what is blocked.
    signal_hook::low_level::exit(Exit::INTERRUPTED.0.into());
}

type Cleanups = BTreeMap<u64, Box<dyn Fn() + Send>>;

fn cleanups() -> MutexGuard<'static, Cleanups> {
    static CLEANUPS: Mutex<Cleanups> = Mutex::new(BTreeMap::new());
    CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// While this lives, its action is run if the process is ended for being blocked, when no
/// destructor is.
pub struct Cleanup(u64);

impl Cleanup {
    pub fn new(action: impl Fn() + Send + 'static) -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let key = NEXT.fetch_add(1, Ordering::Relaxed);
        cleanups().insert(key, Box::new(action));
        Self(key)
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        cleanups().remove(&self.0);
    }
}
