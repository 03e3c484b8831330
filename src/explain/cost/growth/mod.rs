//! Runs a program on inputs of one kind at ever larger sizes, and tells how its cost rises.

mod power;

use std::time::Duration;

use anyhow::Result;

use super::finding::{Cost, CostFinding, CostKind};
use super::stopwatch::TimedRun;
use super::study::{Resource, Study};
use super::words;
use crate::task::cost::{Series, SizeClass};
use crate::verdict::Verdict;

pub use power::PowerLaw;

/// A cost that rises by a higher power of the size than this is taken to explode.
const STEEPEST_POWER: f64 = 7.0;
/// From one size to the next, and once a run has been stopped.
const COARSE_STEP: f64 = 1.5;
const FINE_STEP: f64 = 1.1;
/// Beyond start-up, the least time that a run is allowed, and the time at which the climb may end.
const LEAST_ALLOWED: Duration = Duration::from_millis(60);
const ENOUGH: Duration = Duration::from_millis(100);
/// No input is made with a side over so many times the failing one's.
const MOST_BEYOND_THE_FAILURE: usize = 4;
/// With a longer start-up than this, sizes that take no time are passed over in doublings.
const SLOW_START: Duration = Duration::from_millis(30);
/// Of the effort that is left, the most that timing a size again may take.
const SHARE_FOR_A_SECOND_RUN: f64 = 0.05;
const MOST_LISTED: usize = 5;
/// How many long runs may be spent on finding an input on which exploding work is over the limit.
const MOST_LONG_RUNS: usize = 3;

/// The runs on one series of inputs, at ever larger sizes.
#[derive(Default)]
pub struct Climb {
    family: Option<String>,
    /// The runs that ended, the smallest input first.
    pub ended: Vec<TimedRun>,
    /// The last run that was stopped, unless one on as large an input has ended since.
    pub stopped: Option<TimedRun>,
}

pub enum Trend {
    Power(PowerLaw),
    Explosive,
    /// Too few runs took a time that can be measured.
    Unknown,
}

impl<'a> Study<'a> {
    /// Of the series like the failing input, the first that is slow at its size, or else the slowest.
    pub fn hardest_series(&mut self) -> Result<Option<Series<'a>>> {
        let mut all = self.scaling.like_the_failure();
        if all.len() <= 1 {
            return Ok(all.pop());
        }
        let share = self.judge.program.limits.time.div_f64(self.failing.units as f64);
        let limit = 2 * self.startup + share.clamp(LEAST_ALLOWED / 2, 2 * ENOUGH);
        let mut times = Vec::new();
        for series in &all {
            let run = self.stopwatch.run((series.at)(self.failing.n)?, limit)?;
            times.push(if run.was_stopped() { Duration::MAX } else { run.time() });
            if run.was_stopped() {
                break;
            }
        }
        let slowest = (0..times.len()).max_by_key(|&index| times[index]);
        Ok(slowest.map(|index| all.swap_remove(index)))
    }

    /// Below this, a time beyond start-up may be noise.
    pub fn least_measurable(&self) -> Duration {
        Duration::from_millis(2).max(self.startup / 2)
    }

    fn time_or_noise(&self, run: &TimedRun) -> Duration {
        self.net_time(run).max(self.least_measurable())
    }
}

impl Climb {
    /// Keeps what it measured, even if it fails.
    pub fn ascend(&mut self, study: &mut Study, series: &Series) -> Result<()> {
        self.family.clone_from(&series.family);
        let enough = ENOUGH.max(4 * study.startup);
        let mut wanted = study.least_n;
        let mut step = COARSE_STEP;
        let mut last_n = 0;
        while wanted <= MOST_BEYOND_THE_FAILURE * study.failing.n {
            study.stopwatch.check()?;
            let input = (series.at)(wanted)?;
            let n = input.size.n;
            wanted = next_size(wanted.max(n), step);
            if n <= last_n || !(input.is_legal || study.takes_any_shape) {
                continue;
            }
            let is_known_slow = self.stopped.as_ref().is_some_and(|stopped| stopped.n() <= n);
            if is_known_slow && self.stopped.as_ref().is_some_and(TimedRun::is_out_of_memory) {
                break;
            }
            let least = if self.stopped.is_some() { 3 * enough } else { LEAST_ALLOWED };
            let limit = self.allowance(study, n).max(least).min(study.long_limit());
            let affordable = study.stopwatch.left().mul_f64(SHARE_FOR_A_SECOND_RUN);
            let run = study.quicker_of_two(input, 2 * study.startup + limit, affordable)?;
            if run.was_stopped() {
                if self.stopped.replace(run).is_some() {
                    break;
                }
                step = FINE_STEP;
                wanted = next_size(last_n, step).max(study.least_n);
                continue;
            }
            last_n = n;
            // Where each run is dear, fewer are spent on sizes that show nothing.
            if study.startup > SLOW_START
                && self.stopped.is_none()
                && study.net_time(&run) < study.least_measurable()
            {
                wanted = wanted.max(2 * n + 1);
            }
            self.stopped.take_if(|stopped| stopped.n() <= n);
            if run.is_telling() {
                self.ended.push(run);
            }
            if self.has_enough(study, enough) {
                break;
            }
        }
        Ok(())
    }

    /// The time that the size `n` takes if the steepest power leads there from the last run.
    fn allowance(&self, study: &Study, n: usize) -> Duration {
        let Some(last) = self.ended.last() else { return Duration::ZERO };
        let factor = (n as f64 / last.n() as f64).powf(STEEPEST_POWER).min(1e6);
        study.net_time(last).max(Duration::from_micros(100)).mul_f64(factor)
    }

    fn has_enough(&self, study: &Study, enough: Duration) -> bool {
        let Some(last) = self.ended.last() else { return false };
        let time = study.net_time(last);
        let is_large = match study.resource {
            Resource::Time => time >= enough,
            Resource::Memory => {
                let memory = last.usage().memory.saturating_sub(study.least_memory);
                memory >= study.judge.program.limits.memory / 5 || time >= 4 * enough
            }
        };
        is_large && !matches!(self.trend(study), Trend::Unknown)
    }

    pub fn trend(&self, study: &Study) -> Trend {
        match PowerLaw::fit(study, Resource::Time, &self.ended) {
            Some(law) if law.exponent > STEEPEST_POWER => return Trend::Explosive,
            None if self.ends_steeply(study) || self.swells_while_small(study) => {
                return Trend::Explosive;
            }
            Some(law) if self.stopped.as_ref().is_some_and(|run| law.is_far_below(study, run)) => {
                return Trend::Unknown;
            }
            _ => {}
        }
        PowerLaw::fit(study, study.resource, &self.ended).map_or(Trend::Unknown, Trend::Power)
    }

    /// Whether the time rises from next to nothing more steeply than any power explains.
    fn ends_steeply(&self, study: &Study) -> bool {
        let Some(last) = self.ended.last() else { return false };
        self.ended.iter().rev().skip(1).any(|before| {
            let rise = study.net_time(last).div_duration_f64(study.time_or_noise(before));
            // Between sizes that are near each other, noise alone looks steep.
            rise > 3.0 && rise > (last.n() as f64 / before.n() as f64).powf(STEEPEST_POWER)
        })
    }

    /// Whether it was stopped on a small input, after taking ever more time on those before.
    fn swells_while_small(&self, study: &Study) -> bool {
        let [.., before, last] = &self.ended[..] else { return false };
        self.is_stopped_while_small()
            && study.net_time(before) >= study.least_measurable()
            && study.net_time(last) >= 2 * study.net_time(before)
    }

    pub fn is_stopped_while_small(&self) -> bool {
        self.stopped.as_ref().is_some_and(|run| run.input.size.class < SizeClass::Large)
    }

    /// Goes on to an input of the series that is over the limit, as far as a long run shows.
    pub fn explosion(&mut self, study: &mut Study, series: &Series) -> Result<CostFinding> {
        let shows_it = |run: &TimedRun| run.is_out_of_memory() || run.time() >= study.long_limit();
        let mut example = self.stopped.clone().filter(shows_it);
        let mut wanted = self.size_over_the_limit(study);
        for _ in 0..MOST_LONG_RUNS {
            if example.is_some() || study.stopwatch.is_spent() {
                break;
            }
            let run = study.stopwatch.run_to_limit((series.at)(wanted)?, study.long_limit())?;
            wanted = next_size(wanted, FINE_STEP * FINE_STEP);
            if run.was_stopped() || run.judgement.verdict == Verdict::TimeLimit {
                example = Some(run.clone());
            }
            if run.was_stopped() {
                self.stopped = Some(run);
            } else if self.ended.last().is_none_or(|last| last.n() < run.n()) {
                self.stopped.take_if(|stopped| stopped.n() <= run.n());
                self.ended.push(run);
            }
        }
        let told = |run: &TimedRun| format!("{} on {}", words::outcome(run), run.input.size.words);
        let compared: Vec<String> = self.largest_runs(2).into_iter().map(told).collect();
        let message = format!("Its work explodes: it {}.", compared.join(", and "));
        let mut finding = CostFinding::new(CostKind::Explodes, message);
        self.list_in(&mut finding.cost);
        finding.example = example.filter(|run| {
            run.input.size.class < SizeClass::Large || run.input.size.total < study.failing.total
        });
        Ok(finding)
    }

    /// Where the last rise leads to several times the limit, if it goes on by the same factor.
    fn size_over_the_limit(&self, study: &Study) -> usize {
        let least = self.stopped.as_ref().map_or(0, TimedRun::n);
        let [.., before, last] = &self.ended[..] else { return least };
        let time = study.time_or_noise(last);
        let rise = time.div_duration_f64(study.time_or_noise(before));
        let wanted = (3 * study.judge.program.limits.time).div_duration_f64(time);
        if rise < 1.5 {
            return least.max(next_size(last.n(), FINE_STEP));
        }
        let steps = (last.n() - before.n()) as f64 * wanted.ln() / rise.ln();
        least.max(last.n() + (steps.ceil() as usize).clamp(1, last.n()))
    }

    /// The smallest input first.
    fn largest_runs(&self, count: usize) -> Vec<&TimedRun> {
        let mut runs: Vec<&TimedRun> = self.ended.iter().chain(&self.stopped).collect();
        runs.split_off(runs.len().saturating_sub(count))
    }

    /// Makes the largest of its runs the measurements of `cost`.
    pub fn list_in(&self, cost: &mut Cost) {
        cost.measurements = self.largest_runs(MOST_LISTED).into_iter().map(Into::into).collect();
        cost.family.clone_from(&self.family);
    }
}

fn next_size(n: usize, step: f64) -> usize {
    ((n as f64 * step) as usize).max(n + 1)
}
