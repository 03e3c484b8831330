//! Ctrl-C and its kin, as a flag, for commands that must clean up before they stop.
//!
//! A thread that is blocked, as on a FIFO, never looks at the flag. So another thread ends the
//! process once it has stood still after an interrupt.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use super::process::own_cpu_time;
use super::signals;
use crate::exit::{Exit, Interrupted};

/// How often a waiting thread looks at the flag.
const LOOK: Duration = Duration::from_millis(50);
/// A process that uses less than `STILL_CPU` in `STILL_FOR` is taken to be blocked.
const STILL_FOR: Duration = Duration::from_secs(3);
const STILL_CPU: Duration = Duration::from_millis(15);

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on these signals set the flag, and end the process only if it is blocked.
pub fn catch() -> io::Result<()> {
    signals::receive_all();
    set_flag_on_signals()?;
    thread::Builder::new().spawn(exit_if_blocked)?;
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
