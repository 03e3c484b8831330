//! A run's wall time, less the time for which it waited for a core.
//!
//! The time between two looks is idle if no thread of the run was ready at either. The rest went
//! to running, which is CPU time, or to waiting. So it does not matter which thread waited or
//! whether it has ended, or why: other programs, a cgroup's quota and a hypervisor all look alike.
//! Threads that only wait for each other use CPU time all the while, and gain nothing.

use std::time::Duration;

/// A run that is let through less than one part in this many of its time cannot be judged.
const SMALLEST_SHARE: u32 = 20;

#[derive(Default)]
pub struct Clock {
    elapsed: Duration,
    cpu: Duration,
    idle: Duration,
    /// How long we held up the run's output since the last look, which is not its idleness.
    held_up: Duration,
    was_idle: bool,
}

impl Clock {
    /// Takes in a look at `elapsed`, by when the run had used `cpu`.
    pub fn advance(&mut self, elapsed: Duration, cpu: Duration, is_ready: bool) {
        let held_up = std::mem::take(&mut self.held_up);
        if self.was_idle && !is_ready {
            self.idle += elapsed.saturating_sub(self.elapsed + held_up);
        }
        self.was_idle = !is_ready;
        self.elapsed = elapsed;
        self.cpu = cpu;
    }

    pub fn hold_up(&mut self, time: Duration) {
        self.held_up += time;
    }

    /// The time in which no thread was running or ready to.
    pub fn idle(&self) -> Duration {
        self.idle
    }

    /// How long the run would have taken so far with a core of its own.
    pub fn counted(&self) -> Duration {
        (self.cpu + self.idle).min(self.elapsed)
    }

    /// Whether the run is past `limit` only through waiting, and too starved to be worth more time.
    pub fn is_too_busy(&self, limit: Duration) -> bool {
        self.elapsed > limit && self.counted() * SMALLEST_SHARE < self.elapsed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: Duration = Duration::from_secs(3);

    /// The clock after 10 s, looked at every 10 ms, of a run with this percentage of a core.
    fn after_ten_seconds(percent: u32, is_ready: impl Fn(u32) -> bool) -> Clock {
        let mut clock = Clock::default();
        for look in 1..=1000 {
            let elapsed = Duration::from_millis(10) * look;
            clock.advance(elapsed, elapsed * percent / 100, is_ready(look));
        }
        clock
    }

    #[test]
    fn waiting_for_a_core_does_not_count_until_there_is_under_a_twentieth() {
        let slow = after_ten_seconds(5, |_| true);
        assert_eq!(slow.counted(), Duration::from_millis(500));
        assert!(!slow.is_too_busy(LIMIT));
        let starved = after_ten_seconds(4, |_| true);
        assert!(starved.is_too_busy(LIMIT));
        assert!(!starved.is_too_busy(Duration::from_secs(11)));
    }

    #[test]
    fn sleeping_counts_and_many_cores_count_once() {
        let sleeper = after_ten_seconds(0, |look| look < 500);
        assert_eq!(sleeper.counted(), Duration::from_secs(5));
        assert!(!sleeper.is_too_busy(LIMIT));
        assert_eq!(after_ten_seconds(400, |_| true).counted(), Duration::from_secs(10));
    }

    #[test]
    fn output_that_we_hold_up_is_not_idleness() {
        let mut clock = Clock::default();
        clock.advance(Duration::from_secs(1), Duration::ZERO, false);
        clock.hold_up(Duration::from_secs(8));
        clock.advance(Duration::from_secs(10), Duration::ZERO, false);
        assert_eq!(clock.idle(), Duration::from_secs(1));
    }
}
