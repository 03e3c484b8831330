//! Undoes what the caller's signal settings would change. Both the mask and "ignore" are inherited.

use std::ffi::c_int;

/// Past the highest signal of any system. Calls on a number that is no signal fail harmlessly.
const SIGNAL_END: c_int = 65;

pub fn is_ignored(signal: c_int) -> bool {
    // SAFETY: `sigaction` is plain data, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

fn stop_ignoring(signal: c_int) {
    if is_ignored(signal) {
        // SAFETY: no handler is installed or replaced.
        unsafe { libc::signal(signal, libc::SIG_DFL) };
    }
}

/// Lets this thread, and those that it starts, receive every signal and wait for children.
pub fn receive_all() {
    stop_ignoring(libc::SIGCHLD);
    // SAFETY: the set is a live local, which `sigemptyset` fills in.
    unsafe {
        let mut none: libc::sigset_t = std::mem::zeroed();
        libc::sigemptyset(&mut none);
        libc::pthread_sigmask(libc::SIG_SETMASK, &none, std::ptr::null_mut());
    }
}

/// Gives the helper the settings that programs should inherit. SIGHUP stays as it is, for `nohup`,
/// and SIGPIPE is restored as each program starts.
pub fn reset_for_programs() {
    receive_all();
    let reset = (1..SIGNAL_END).filter(|signal| ![libc::SIGHUP, libc::SIGPIPE].contains(signal));
    reset.for_each(stop_ignoring);
}
