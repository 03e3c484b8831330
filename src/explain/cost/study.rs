//! The order of the measurements on a program that gets through the smallest input.

use std::time::Duration;

use anyhow::Result;

use super::finding::{CostFinding, CostKind};
use super::growth::{Climb, Trend};
use super::stopwatch::{Stopwatch, TimedRun};
use super::{naming, shrinking, smallest, unless_cut_short, words};
use crate::judge::{FailedCase, Judge};
use crate::run::{RunLimits, Usage};
use crate::task::cost::{InputSize, Scaling, SizedInput};
use crate::text;
use crate::verdict::Verdict;

/// A shorter run cannot show that a program does not end: a runtime may take half of it to start.
const LEAST_LONG_RUN: Duration = Duration::from_secs(1);
const SHARE_FOR_A_LONG_RUN: f64 = 0.3;

/// What the program is over the limit of.
#[derive(Clone, Copy, PartialEq)]
pub enum Resource {
    Time,
    Memory,
}

impl Resource {
    /// In seconds or bytes.
    pub fn used(self, usage: &Usage) -> f64 {
        match self {
            Self::Time => super::stopwatch::time_of(usage).as_secs_f64(),
            Self::Memory => usage.memory as f64,
        }
    }

    /// In seconds or bytes.
    pub fn limit(self, limits: RunLimits) -> f64 {
        match self {
            Self::Time => limits.time.as_secs_f64(),
            Self::Memory => limits.memory as f64,
        }
    }
}

/// What all measurements on one failure share.
pub struct Study<'a> {
    pub judge: &'a Judge<'a>,
    pub failed: &'a FailedCase,
    pub failing: InputSize,
    pub resource: Resource,
    pub scaling: &'a dyn Scaling,
    pub stopwatch: Stopwatch<'a>,
    /// The time that it takes on the smallest input.
    pub startup: Duration,
    /// The memory that it holds there.
    pub least_memory: u64,
    pub least_n: usize,
    /// Whether it is seen to handle shapes that the problem only tolerates.
    pub takes_any_shape: bool,
}

impl<'a> Study<'a> {
    pub fn new(
        judge: &'a Judge<'a>,
        failed: &'a FailedCase,
        scaling: &'a dyn Scaling,
        stopwatch: Stopwatch<'a>,
    ) -> Result<Self> {
        let is_memory = failed.judged.judgement.verdict == Verdict::MemoryLimit;
        Ok(Self {
            judge,
            failed,
            failing: scaling.size_of(&failed.judged.data)?,
            resource: if is_memory { Resource::Memory } else { Resource::Time },
            scaling,
            stopwatch,
            startup: Duration::ZERO,
            least_memory: 0,
            least_n: 0,
            takes_any_shape: false,
        })
    }

    pub fn start_from(&mut self, smallest: &TimedRun) {
        self.startup = smallest.time();
        self.least_memory = smallest.usage().memory;
        self.least_n = smallest.n();
        self.takes_any_shape = !smallest.input.is_legal;
    }

    pub fn net_time(&self, run: &TimedRun) -> Duration {
        run.time().saturating_sub(self.startup)
    }

    /// Noise only ever adds time, so a run is made twice if it can be measured and takes at most `longest`.
    pub fn quicker_of_two(
        &mut self,
        input: SizedInput,
        limit: Duration,
        longest: Duration,
    ) -> Result<TimedRun> {
        let run = self.stopwatch.run(input, limit)?;
        let is_measurable = self.net_time(&run) >= self.least_measurable();
        if run.was_stopped() || !is_measurable || run.time() > longest {
            return Ok(run);
        }
        let again = unless_cut_short(self.stopwatch.run(run.input.clone(), limit))?;
        Ok(again.filter(|again| again.is_telling() && again.time() < run.time()).unwrap_or(run))
    }

    /// For the run that is to show a small input to be too much: the real limit, if the effort allows.
    pub fn long_limit(&self) -> Duration {
        let affordable = self.stopwatch.effort.mul_f64(SHARE_FOR_A_LONG_RUN);
        affordable.min(self.judge.program.limits.time).max(LEAST_LONG_RUN).max(3 * self.startup)
    }

    /// Leaves the best that is known in `found`, even if it fails.
    pub fn explain(&mut self, found: &mut Option<CostFinding>) -> Result<()> {
        let mut climb = Climb::default();
        let finding = unless_cut_short(self.find(&mut climb))?.flatten();
        let finding = found.insert(finding.unwrap_or_else(|| self.unclear(&climb)));
        if self.resource == Resource::Memory {
            let least = text::size(self.least_memory);
            finding.cost.message += &format!(" On the smallest input it holds {least}.");
        }
        naming::name(self, &climb, finding)
    }

    fn find(&mut self, climb: &mut Climb) -> Result<Option<CostFinding>> {
        if let Some(finding) = smallest::per_case(self)? {
            return Ok(Some(finding));
        }
        let Some(series) = self.hardest_series()? else { return Ok(None) };
        unless_cut_short(climb.ascend(self, &series))?;
        match climb.trend(self) {
            Trend::Power(power) if power.explains_the_failure(self) => {
                return Ok(Some(power.finding(self, climb)));
            }
            Trend::Explosive => return climb.explosion(self, &series).map(Some),
            Trend::Power(_) | Trend::Unknown => {}
        }

        let start = climb.stopped.as_ref().filter(|run| run.input.size.total < self.failing.total);
        let start = start.map_or(&self.failed.judged.data, |run| &run.input.data);
        let shrunk = unless_cut_short(shrinking::shrink(self, start))?.flatten();
        if let Some(run) = shrunk.clone().filter(TimedRun::was_stopped) {
            let place = words::input(&run);
            return Ok(Some(words::unended(self.judge.task, run, &place)));
        } else if climb.is_stopped_while_small() {
            return climb.explosion(self, &series).map(Some);
        }
        let least = self.startup.max(shrinking::SMALL_BUDGET / 2);
        let is_slow = |run: &TimedRun| run.input.size.units == 1 && self.net_time(run) >= least;
        let Some(run) = shrunk.filter(is_slow) else { return Ok(None) };
        let place = words::input(&run);
        let message = format!(
            "Its work explodes: it {} even on {place}, against {} on the smallest input.",
            words::outcome(&run),
            words::time(self.startup)
        );
        Ok(Some(CostFinding::new(CostKind::Explodes, message).shown_by(run)))
    }

    fn unclear(&self, climb: &Climb) -> CostFinding {
        let more = match self.stopwatch.is_spent() {
            true => " in the time that --shrink-for allows",
            false => "",
        };
        let message = format!(
            "It is over the limit on an input of {}, and takes {} on the smallest. Neither a small input that shows it nor a steady growth was found{more}.",
            self.failing.words,
            words::time(self.startup)
        );
        let mut finding = CostFinding::new(CostKind::Unclear, message);
        climb.list_in(&mut finding.cost);
        finding
    }
}
