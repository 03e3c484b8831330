//! From the programs' times to a time limit.

use std::time::Duration;

use crate::submission::Rules;
use crate::submission::language::Language;

/// With nothing to reject, a right program gets so many times what it needs.
const USUAL_MARGIN: f64 = 3.0;
/// Below this, a finer limit is worth more than a round one.
const NARROW_MARGIN: f64 = 1.5;
/// A margin that grows by less may have grown by noise.
const WORTHWHILE_GAIN: f64 = 1.2;

#[derive(Clone, Copy, PartialEq)]
pub enum Expected {
    Accept,
    Reject,
}

/// A program, with its longest time.
pub struct ProgramTime<'a> {
    pub expected: Expected,
    /// `None` for an executable.
    pub language: Option<&'a Language>,
    pub time: Duration,
}

/// A limit for the problem, and what it means for each program, in their order.
pub struct Proposal {
    pub limit: Duration,
    /// With the allowance of its language.
    pub own_limits: Vec<Duration>,
    /// How many times slower a right program, or faster a slow one, could be before its verdict
    /// changed. Below 1, it has the wrong verdict.
    pub margins: Vec<f64>,
}

impl Proposal {
    pub fn of(limit: Duration, times: &[ProgramTime], rules: &Rules) -> Self {
        let mut rules = rules.clone();
        rules.limits.time = limit;
        let own_limit =
            |one: &ProgramTime| one.language.map_or(limit, |own| own.limits(&rules).time);
        let margin = |one: &ProgramTime| {
            let room = own_limit(one).div_duration_f64(one.time.max(Duration::from_millis(1)));
            if one.expected == Expected::Accept { room } else { room.recip() }
        };
        Self {
            limit,
            own_limits: times.iter().map(own_limit).collect(),
            margins: times.iter().map(margin).collect(),
        }
    }

    pub fn least_margin(&self) -> f64 {
        self.margins.iter().copied().fold(f64::INFINITY, f64::min)
    }

    pub fn parts_them(&self) -> bool {
        self.least_margin() > 1.0
    }

    pub fn is_narrow(&self) -> bool {
        self.least_margin() < NARROW_MARGIN
    }

    /// Whether it is worth adding cases to the suite to have this in place of the `other`.
    pub fn gains_much_on(&self, other: &Self) -> bool {
        let worthwhile = if other.parts_them() { WORTHWHILE_GAIN } else { 1.0 };
        other.least_margin() < USUAL_MARGIN
            && self.least_margin() > worthwhile * other.least_margin()
    }

    /// By the least margin, and then by the next: a language with a fixed limit makes many tie.
    fn is_better_than(&self, other: &Self) -> bool {
        let sorted = |proposal: &Self| {
            let mut margins = proposal.margins.clone();
            margins.sort_by(f64::total_cmp);
            margins
        };
        sorted(self) > sorted(other)
    }
}

/// Each of these numbers of milliseconds, and ten, a hundred and a thousand times it.
fn limits(steps: impl Iterator<Item = u64> + Clone) -> impl Iterator<Item = Duration> {
    let scaled = move |scale| steps.clone().map(move |step| Duration::from_millis(step * scale));
    [1, 10, 100, 1000].into_iter().flat_map(scaled)
}

/// The round limit that leaves the widest margins, which need not part the programs.
pub fn propose(times: &[ProgramTime], rules: &Rules) -> Proposal {
    let at = |limit| Proposal::of(limit, times, rules);
    let best =
        |best: Proposal, next: Proposal| if next.is_better_than(&best) { next } else { best };
    let mut round = limits([100, 150, 200, 300, 500, 750].into_iter()).map(at);
    let longest = at(Duration::from_secs(750));
    if times.iter().all(|one| one.expected == Expected::Accept) {
        // A language with a fixed limit may have less under any.
        let is_enough = |proposal: &Proposal| {
            let mut pairs = proposal.margins.iter().zip(&longest.margins);
            pairs.all(|(&margin, &most)| margin >= USUAL_MARGIN.min(most))
        };
        return round.find(is_enough).unwrap_or_else(|| at(longest.limit));
    }
    let proposal = round.reduce(best).unwrap_or(longest);
    if proposal.is_narrow() { limits(10..100).map(at).fold(proposal, best) } else { proposal }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::RunLimits;
    use crate::submission::languages::Languages;

    fn proposed(accepted: &[(Option<&str>, u64)], rejected: &[u64]) -> Proposal {
        let languages = Languages::load(None).unwrap();
        let program_time = |expected, id: Option<&str>, ms| ProgramTime {
            expected,
            language: id.map(|id| languages.named(id).unwrap()),
            time: Duration::from_millis(ms),
        };
        let accepted = accepted.iter().map(|&(id, ms)| program_time(Expected::Accept, id, ms));
        let rejected = rejected.iter().map(|&ms| program_time(Expected::Reject, None, ms));
        let rules = Rules::plain(RunLimits { time: Duration::from_secs(1), memory: 1 << 28 });
        propose(&accepted.chain(rejected).collect::<Vec<_>>(), &rules)
    }

    #[test]
    fn the_limit_lies_midway_by_ratio() {
        let proposal = proposed(&[(None, 10), (None, 250)], &[4000, 9000]);
        assert_eq!(proposal.limit.as_millis(), 1000);
        assert_eq!(proposal.margins[..3], [100.0, 4.0, 4.0]);
    }

    #[test]
    fn a_narrow_gap_is_found_and_an_overlap_is_admitted() {
        let narrow = proposed(&[(None, 1100)], &[1320]);
        assert!(narrow.parts_them() && narrow.is_narrow() && narrow.limit.as_millis() == 1200);
        assert!(!proposed(&[(None, 1100)], &[1000]).parts_them());
    }

    #[test]
    fn a_languages_allowance_counts() {
        let proposal = proposed(&[(Some("python"), 2500)], &[2000]);
        assert_eq!(proposal.own_limits, [5, 1].map(Duration::from_secs));
        assert_eq!(proposal.margins, [2.0, 2.0]);
    }

    #[test]
    fn with_nothing_to_reject_the_slowest_gets_three_times_its_time() {
        assert_eq!(proposed(&[(None, 10), (None, 600)], &[]).limit.as_millis(), 2000);
    }
}
