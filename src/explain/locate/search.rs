//! The order of the work: the likeliest edits first, and the cheapest test of each first.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::confirm::{Confirmation, Confirmer};
use super::describe::PassingEdit;
use super::edits::Edit;
use super::probes::Probes;
use super::screen::{BuildMode, Candidate, EditBatch, Patience, Screened, Screener};
use super::{Deadline, EditRequest, ReadSource, SearchOutcome};
use crate::judge::CaseCache;
use crate::parallel;

/// The search gives up when so many edits have passed the probes and failed the suite.
const MOST_FAILED_CONFIRMATIONS: usize = 3;
/// Edits are screened in waves, each twice as large as the last, so that an early find ends it early.
const FIRST_WAVE: usize = 48;
const LARGEST_WAVE: usize = 16 * FIRST_WAVE;
/// How many edits that were cut off get a second chance, with more time.
const MOST_RETRIED: usize = 40;
/// How many likelier edits get a build each before a less likely one that has passed is confirmed.
const MOST_RIVALS: usize = 6;

/// Why a pass over the edits ends early.
enum EarlyEnd {
    Over(SearchOutcome),
    /// This way of building does not show the fault, or lets edits pass by luck.
    NeedsOtherBuild,
}

type Flow = Result<ControlFlow<EarlyEnd>>;

/// Returns from the function unless the search is to go on.
macro_rules! go_on {
    ($flow:expr) => {
        if let ControlFlow::Break(end) = $flow? {
            return Ok(ControlFlow::Break(end));
        }
    };
}

pub(super) struct Searcher<'a> {
    request: &'a EditRequest<'a>,
    sources: &'a [ReadSource<'a>],
    confirmer: Confirmer<'a>,
    probes: Probes,
    /// Edits that need a build each, the likeliest first.
    singles: Vec<Edit>,
    /// Edits that ran out of time, as a right one may if the allowance was too small.
    cut_off: Vec<Candidate>,
    failed_confirmations: usize,
    pub tried: usize,
    pub found: Option<PassingEdit>,
}

impl<'a> Searcher<'a> {
    pub fn new(
        request: &'a EditRequest<'a>,
        sources: &'a [ReadSource<'a>],
        suite: &'a CaseCache<'a>,
        deadline: Deadline,
    ) -> Result<Self> {
        Ok(Self {
            request,
            sources,
            confirmer: Confirmer { request, suite, syntax: sources[0].code.syntax, deadline },
            probes: Probes::gather(request, suite, deadline)?,
            singles: Vec::new(),
            cut_off: Vec::new(),
            failed_confirmations: 0,
            tried: 0,
            found: None,
        })
    }

    pub fn run(&mut self, edits: Vec<Edit>) -> Result<SearchOutcome> {
        let Confirmer { syntax, deadline, .. } = self.confirmer;
        for &mode in BuildMode::all_for(syntax) {
            let Some(mut screener) = Screener::new(self.request, self.sources, mode, deadline)?
            else {
                continue;
            };
            self.tried = 0;
            self.singles.clear();
            self.cut_off.clear();
            match self.pass(&mut screener, edits.clone())? {
                ControlFlow::Continue(()) => return Ok(SearchOutcome::NonePasses),
                ControlFlow::Break(EarlyEnd::Over(outcome)) => return Ok(outcome),
                ControlFlow::Break(EarlyEnd::NeedsOtherBuild) => {}
            }
        }
        Ok(if self.failed_confirmations > 0 {
            SearchOutcome::Unconfirmed
        } else {
            SearchOutcome::Unrepeatable
        })
    }

    fn pass(&mut self, screener: &mut Screener, mut waiting: Vec<Edit>) -> Flow {
        let mut wave = FIRST_WAVE * self.request.options.jobs.div_ceil(2);
        let mut is_first = true;
        while !waiting.is_empty() {
            let started = Instant::now();
            let EditBatch { unedited, mut candidates, singles, refused } =
                screener.next_batch(&mut waiting)?;
            self.tried += refused;
            self.singles.extend(singles);
            self.singles.sort_by(Edit::likeliest_first);
            if std::mem::take(&mut is_first) && !screener.shows_fault(unedited, &self.probes)? {
                return Ok(ControlFlow::Break(EarlyEnd::NeedsOtherBuild));
            }
            while !candidates.is_empty() {
                let next: Vec<Candidate> = candidates.drain(..wave.min(candidates.len())).collect();
                wave = wave.saturating_mul(2).min(LARGEST_WAVE);
                self.tried += next.len();
                go_on!(self.sift(screener, next, Patience::Short));
            }
            // The singles get as much time as the batch took, while they are likelier than the next.
            let until = Instant::now() + started.elapsed();
            let least = waiting.first().map_or(f32::MIN, |next| next.score);
            while Instant::now() < until
                && self.singles.first().is_some_and(|one| one.score >= least)
            {
                go_on!(self.try_singles(screener, self.request.options.jobs));
            }
        }
        let mut cut_off = std::mem::take(&mut self.cut_off);
        cut_off.sort_by(|a, b| Edit::likeliest_first(&a.edit, &b.edit));
        cut_off.truncate(MOST_RETRIED);
        go_on!(self.sift(screener, cut_off, Patience::Long));
        while !self.singles.is_empty() {
            go_on!(self.try_singles(screener, self.request.options.jobs));
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Builds and tries the likeliest `count` of the edits that need a build each.
    fn try_singles(&mut self, screener: &Screener, count: usize) -> Flow {
        let edits: Vec<Edit> = self.singles.drain(..count.min(self.singles.len())).collect();
        self.tried += edits.len();
        let built = parallel::map(self.request.options.jobs, edits.into_iter(), |edit| {
            screener.single(edit)
        })?;
        self.sift(screener, built.into_iter().flatten().collect(), Patience::Long)
    }

    /// Screens the candidates, and confirms those that pass, in order.
    fn sift(
        &mut self,
        screener: &Screener,
        candidates: Vec<Candidate>,
        patience: Patience,
    ) -> Flow {
        let cheap = screener.screen(candidates, &self.probes.stages().cheap, patience)?;
        let mut left = self.survivors(cheap, patience);
        while !left.is_empty() {
            let few = left.drain(..self.request.options.jobs.min(left.len())).collect();
            let dear = screener.screen(few, &self.probes.stages().dear, patience)?;
            let mut passed = self.survivors(dear, patience);
            if passed.is_empty() {
                continue;
            }
            let best = passed.remove(0);
            let rivals = self.singles.iter().take_while(|one| one.score > best.edit.score).count();
            if rivals > 0 {
                go_on!(self.try_singles(screener, rivals.min(MOST_RIVALS)));
            }
            go_on!(self.confirm(screener, &best.edit));
            // The case that it failed is now a probe, which the others must pass too.
            passed.append(&mut left);
            let again = screener.screen(passed, &self.probes.stages().cheap, patience)?;
            left = self.survivors(again, patience);
        }
        Ok(ControlFlow::Continue(()))
    }

    fn survivors(
        &mut self,
        screened: Vec<(Candidate, Screened)>,
        patience: Patience,
    ) -> Vec<Candidate> {
        let mut passed = Vec::new();
        for (candidate, result) in screened {
            match result {
                Screened::Passed => passed.push(candidate),
                Screened::CutOff if patience == Patience::Short => self.cut_off.push(candidate),
                Screened::CutOff | Screened::Failed => {}
            }
        }
        passed
    }

    fn confirm(&mut self, screener: &Screener, edit: &Edit) -> Flow {
        let source = &self.sources[edit.file];
        match self.confirmer.confirm(source.index, edit.applied(&source.code), &self.probes)? {
            Confirmation::Passes(passed) => {
                self.found = Some(PassingEdit::new(edit, source, passed));
                return Ok(ControlFlow::Break(EarlyEnd::Over(SearchOutcome::Found)));
            }
            Confirmation::DoesNotCompile => {}
            Confirmation::Fails { data, case, is_finding } => {
                self.failed_confirmations += 1;
                if self.failed_confirmations == MOST_FAILED_CONFIRMATIONS {
                    return Ok(ControlFlow::Break(EarlyEnd::Over(SearchOutcome::Unconfirmed)));
                }
                let usual_time = case.map_or(Duration::ZERO, |case| self.usual_time(case));
                self.probes.learn(self.request.judge, data, usual_time)?;
                if is_finding && screener.mode == BuildMode::Quick {
                    return Ok(ControlFlow::Break(EarlyEnd::NeedsOtherBuild));
                }
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// What the unedited program took on a case of the suite, if it ended by itself.
    fn usual_time(&self, case: usize) -> Duration {
        let name = &self.confirmer.suite.cases()[case].name;
        let limit = self.request.judge.program.limits.time;
        let outcome = self.request.outcomes.iter().find(|one| one.name == *name && one.cpu < limit);
        outcome.map_or(Duration::ZERO, |outcome| outcome.cpu)
    }
}
