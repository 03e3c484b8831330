//! A cost that rises as a power of the size, and what follows from that.

use super::Climb;
use crate::explain::cost::finding::{CostFinding, CostKind};
use crate::explain::cost::stopwatch::TimedRun;
use crate::explain::cost::study::{Resource, Study};
use crate::explain::cost::words;
use crate::run::Ending;
use crate::task::cost::{NeededTime, Yardstick};

/// The sizes that a fit rests on are at least and, if they can be, at most this far apart.
const LEAST_SPAN: f64 = 1.35;
const MOST_SPAN: f64 = 2.5;
/// A cost that is so many times smaller than the last says more of start-up than of growth.
const MOST_RISE: f64 = 10.0;
const LEAST_MEASURABLE_MEMORY: f64 = (2 << 20) as f64;
/// For each dimension, how much a logarithm and the caches add to the power that is needed.
const SLACK: f64 = 0.3;
/// A fit that leads to less of what the failing run used has missed what happens there.
const LEAST_SHARE_EXPLAINED: f64 = 0.3;
/// A cost that rises more slowly than this is not put down to the size.
const LEAST_EXPONENT: f64 = 0.5;

pub struct PowerLaw {
    resource: Resource,
    pub exponent: f64,
    /// By which power of the size the cells grow.
    dimensions: f64,
    /// The largest size that was measured, and its cost beyond start-up.
    n: f64,
    cost: f64,
}

impl PowerLaw {
    /// Through the largest of `runs`. `None` unless some that are far enough apart can be measured.
    pub fn fit(study: &Study, resource: Resource, runs: &[TimedRun]) -> Option<Self> {
        let least = match resource {
            Resource::Time => study.least_measurable().as_secs_f64(),
            Resource::Memory => LEAST_MEASURABLE_MEMORY,
        };
        let cost = |run: &TimedRun| net(study, resource, run);
        let last = runs.last()?;
        let span = |run: &TimedRun| last.n() as f64 / run.n() as f64;
        let mut used: Vec<&TimedRun> = Vec::new();
        for run in runs.iter().rev().take_while(|run| cost(run) >= least) {
            let is_far = span(run) > MOST_SPAN || cost(run) * MOST_RISE < cost(last);
            if is_far && span(used.last()?) >= LEAST_SPAN {
                break;
            }
            used.push(run);
        }
        if span(used.last()?) < LEAST_SPAN {
            return None;
        }
        let power_of = |amount: &dyn Fn(&TimedRun) -> f64| {
            slope(&used.iter().map(|run| [run.n() as f64, amount(run)]).collect::<Vec<_>>())
        };
        Some(Self {
            resource,
            exponent: power_of(&cost),
            dimensions: power_of(&|run| run.input.size.largest as f64).round().max(1.0),
            n: last.n() as f64,
            cost: cost(last),
        })
    }

    fn at(&self, n: usize) -> f64 {
        self.cost * (n as f64 / self.n).powf(self.exponent)
    }

    /// The size at which the cost is so many seconds or bytes.
    pub fn size_for(&self, cost: f64) -> usize {
        (self.n * (cost / self.cost).powf(1.0 / self.exponent.max(1.0))).round() as usize
    }

    /// Whether `run` took much longer than this leads one to expect.
    pub fn is_far_below(&self, study: &Study, run: &TimedRun) -> bool {
        self.at(run.n()) < LEAST_SHARE_EXPLAINED * net(study, self.resource, run)
    }

    /// What it leads to on the failing input. The times of a file's units add up.
    fn on_the_failure(&self, study: &Study) -> f64 {
        let failing = &study.failing;
        match self.resource {
            Resource::Time => {
                let units = failing.total as f64 / failing.largest as f64;
                study.startup.as_secs_f64() + self.at(failing.n) * units
            }
            Resource::Memory => study.least_memory as f64 + self.at(failing.n),
        }
    }

    pub fn explains_the_failure(&self, study: &Study) -> bool {
        let limit = self.resource.limit(study.judge.program.limits);
        self.exponent >= LEAST_EXPONENT
            && self.on_the_failure(study) >= LEAST_SHARE_EXPLAINED * limit
    }

    pub fn finding(&self, study: &Study, climb: &Climb) -> CostFinding {
        let (what, needed) = match self.resource {
            Resource::Time => ("time", study.scaling.needed()),
            Resource::Memory => ("memory", study.scaling.needed().map(|_| NeededTime::Linear)),
        };
        let needed = needed.map(|needed| match needed {
            NeededTime::Linear => words::power(self.dimensions),
            NeededTime::WithLogarithm => format!("{} log N", words::power(self.dimensions)),
        });
        let yardstick = match study.scaling.yardstick() {
            Yardstick::LongestSide => "the side N",
            Yardstick::Bytes => "the input's length N",
        };
        let grows =
            format!("Its {what} grows as about {} with {yardstick}", words::power(self.exponent));
        let mut finding = if self.exponent <= self.dimensions * (1.0 + SLACK) {
            let standard = match &needed {
                Some(needed) => format!("and {needed} is needed"),
                None => "in step with the input".to_owned(),
            };
            let message = format!(
                "{grows}, {standard}: it is only a constant factor over, {}.",
                self.excess(study)
            );
            CostFinding::new(CostKind::ConstantFactor, message)
        } else {
            let standard = needed.as_ref().map(|needed| format!(", where {needed} is needed"));
            CostFinding::new(CostKind::Growth, format!("{grows}{}.", standard.unwrap_or_default()))
        };
        finding.cost.exponent = Some((self.exponent * 10.0).round() / 10.0);
        finding.cost.needed = needed;
        climb.list_in(&mut finding.cost);
        finding
    }

    /// By how much the failing run is over the limit. Of one that was stopped, that is an estimate.
    fn excess(&self, study: &Study) -> String {
        let usage = &study.failed.judged.judgement.run.usage;
        let limit = self.resource.limit(study.judge.program.limits);
        let used = self.resource.used(usage) / limit;
        let estimate = self.on_the_failure(study) / limit;
        match usage.ending {
            Ending::Exited(0) => format!("at {used:.2} times the limit"),
            _ if estimate > used.max(1.0) => {
                format!("at an estimated {estimate:.1} times the limit")
            }
            _ => "and by estimate not far".to_owned(),
        }
    }
}

/// What a run cost beyond the smallest input, in seconds or bytes.
fn net(study: &Study, resource: Resource, run: &TimedRun) -> f64 {
    match resource {
        Resource::Time => study.net_time(run).as_secs_f64(),
        Resource::Memory => run.usage().memory.saturating_sub(study.least_memory) as f64,
    }
}

/// The power of x that y rises by, by least squares on their logarithms.
fn slope(points: &[[f64; 2]]) -> f64 {
    let logs: Vec<[f64; 2]> = points.iter().map(|point| point.map(f64::ln)).collect();
    let mean_x = logs.iter().map(|[x, _]| x).sum::<f64>() / logs.len() as f64;
    let together: f64 = logs.iter().map(|[x, y]| (x - mean_x) * y).sum();
    together / logs.iter().map(|[x, _]| (x - mean_x).powi(2)).sum::<f64>()
}

#[test]
fn the_slope_is_the_power() {
    let points = [2.0, 3.0, 7.0].map(|x: f64| [x, 5.0 * x.powi(4)]);
    assert!((slope(&points) - 4.0).abs() < 1e-9);
}
