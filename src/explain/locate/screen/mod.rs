//! Throws out edits cheaply, with as few builds and start-ups as the language allows.
//!
//! C, C++ and Java are built once for hundreds of edits, with `switches` to choose one at run time.
//! For Java and Python a `harness` runs many edits in one start-up. Nothing that is learnt here is
//! reported: an edit that passes is then built and judged in the usual way.

mod batch;
mod blame;
mod direct;
mod harness;
mod switches;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::code::Syntax;
use super::edits::Edit;
use super::probes::{Probe, Probes};
use super::{Deadline, EditRequest, ReadSource};
use crate::parallel;
use crate::submission::language::Language;
use crate::submission::{Program, Refusal};
use crate::verdict::Verdict;

pub use batch::EditBatch;

/// How the builds for screening are made.
#[derive(Clone, Copy, PartialEq)]
pub enum BuildMode {
    /// Without optimisation.
    Quick,
    /// With sanitizers too.
    Checked,
    /// As the submission was.
    Usual,
}

impl BuildMode {
    /// Each is used only if those before it do not show the fault, as undefined behaviour may not.
    pub fn all_for(syntax: Syntax) -> &'static [Self] {
        match syntax {
            Syntax::C | Syntax::Cpp => &[Self::Quick, Self::Checked, Self::Usual],
            Syntax::Java | Syntax::Python => &[Self::Usual],
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    Short,
    Long,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Screened {
    Passed,
    Failed,
    /// It was stopped, though well within the problem's limit.
    CutOff,
}

/// One variant of the program: a build, and how to make it behave as one edited source.
#[derive(Clone)]
pub struct EditedBuild {
    program: Arc<Program>,
    /// The source whose text a harness takes from `selector`, by its place among those read.
    file: usize,
    /// The numbers of the switches to set, or for Python the whole text.
    selector: String,
    uses_harness: bool,
}

pub struct Candidate {
    pub edit: Edit,
    variant: EditedBuild,
}

/// What came of one variant on a group of probes.
#[derive(Clone, Copy)]
struct ProbeResult {
    screened: Screened,
    /// Of its last run.
    time: Duration,
}

pub(super) struct Screener<'a> {
    request: &'a EditRequest<'a>,
    sources: &'a [ReadSource<'a>],
    syntax: Syntax,
    pub mode: BuildMode,
    /// What is built again, and in which way.
    base: Program,
    language: Language,
    /// What the unedited program takes on a small input.
    base_time: Duration,
    deadline: Deadline,
}

impl<'a> Screener<'a> {
    /// `None` if it cannot be built in this way here.
    pub fn new(
        request: &'a EditRequest<'a>,
        sources: &'a [ReadSource<'a>],
        mode: BuildMode,
        deadline: Deadline,
    ) -> Result<Option<Self>> {
        let program = request.judge.program;
        let base = match (mode == BuildMode::Checked).then(|| program.checked_build()) {
            None => program.clone(),
            Some(Some(Ok(checked))) => checked,
            Some(Some(Err(Refusal::Failed(error)))) => return Err(error),
            Some(_) => return Ok(None),
        };
        let Some(mut language) = base.language().cloned() else { return Ok(None) };
        // Many of these builds fail, and one that fails with it is made twice.
        language.prebuilt = None;
        if mode != BuildMode::Usual {
            let levels = language.compile.iter_mut().filter(|word| word.starts_with("-O"));
            levels.for_each(|level| *level = "-O0".to_owned());
        }
        let syntax = sources[0].code.syntax;
        if syntax == Syntax::Java && language.compile.first().is_some_and(|tool| tool == "javac") {
            language
                .compile
                .extend(["-Xmaxerrs", "5000", "-XDstringConcat=inline"].map(str::to_owned));
        }
        Ok(Some(Self {
            request,
            sources,
            syntax,
            mode,
            base,
            language,
            base_time: Duration::ZERO,
            deadline,
        }))
    }

    /// Whether the unedited source fails a probe when it is built in this way. Also times it.
    pub fn shows_fault(&mut self, unedited: Option<EditedBuild>, probes: &Probes) -> Result<bool> {
        /// The most of a slow program's time that is taken for its start-up.
        const SLOW_START: Duration = Duration::from_millis(10);
        let Some(unedited) = unedited else { return Ok(true) };
        let stages = probes.stages();
        let was_slow = self.request.failure.judgement.verdict == Verdict::TimeLimit;
        for (number, stage) in stages.cheap.iter().chain(&stages.dear).enumerate() {
            let patience = if was_slow && number > 0 { Patience::Short } else { Patience::Long };
            let result = self.run(&[&unedited], stage, patience)?[0];
            if number == 0 && !stages.cheap.is_empty() && result.screened != Screened::CutOff {
                self.base_time = if was_slow { result.time.min(SLOW_START) } else { result.time };
            }
            if result.screened != Screened::Passed {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Each candidate with how it fared, in order.
    pub fn screen(
        &self,
        candidates: Vec<Candidate>,
        stages: &[Vec<&Probe>],
        patience: Patience,
    ) -> Result<Vec<(Candidate, Screened)>> {
        /// A start-up of a harness is not worth sharing out for fewer.
        const FEWEST_SHARED: usize = 12;
        let jobs = self.request.options.jobs;
        let mut results = vec![Screened::Passed; candidates.len()];
        for stage in stages {
            let alive: Vec<usize> =
                (0..results.len()).filter(|&at| results[at] == Screened::Passed).collect();
            let variant = |at: &usize| &candidates[*at].variant;
            let is_cheap = stage.iter().all(|probe| probe.is_small());
            let shares_start = is_cheap && alive.first().is_some_and(|at| variant(at).uses_harness);
            let share =
                alive.len().div_ceil(jobs).max(if shares_start { FEWEST_SHARED } else { 1 });
            let builds = alive.chunk_by(|a, b| {
                Arc::ptr_eq(&variant(a).program, &variant(b).program)
                    && variant(a).file == variant(b).file
            });
            let chunks: Vec<&[usize]> = builds.flat_map(|same| same.chunks(share)).collect();
            let ran = parallel::map(jobs, chunks.iter(), |chunk| {
                self.run(&chunk.iter().map(variant).collect::<Vec<_>>(), stage, patience)
            })?;
            for (&at, result) in alive.iter().zip(ran.concat()) {
                results[at] = result.screened;
            }
        }
        Ok(candidates.into_iter().zip(results).collect())
    }

    /// The variants are of one build and one source.
    fn run(
        &self,
        variants: &[&EditedBuild],
        probes: &[&Probe],
        patience: Patience,
    ) -> Result<Vec<ProbeResult>> {
        if variants[0].uses_harness {
            self.run_in_harness(variants, probes, patience)
        } else {
            self.run_directly(variants, probes, patience)
        }
    }

    /// Several times what a right program may be expected to take, and far under the problem's limit.
    fn allowance(&self, probe: &Probe, variant: &EditedBuild, patience: Patience) -> Duration {
        let micros = Duration::from_micros;
        let (least, for_each_byte) = match (self.syntax, variant.uses_harness) {
            (Syntax::Python, true) => (micros(15_000), micros(12)),
            (Syntax::Java, true) => (micros(5_000), micros(10)),
            (Syntax::Python | Syntax::Java, false) => (micros(200_000), micros(12)),
            _ if self.mode == BuildMode::Checked => (micros(30_000), micros(15)),
            _ => (micros(8_000), micros(5)),
        };
        let slowdown = if self.mode == BuildMode::Usual { 3 } else { 15 };
        let short = least
            + 3 * self.base_time
            + for_each_byte * probe.input.len() as u32
            + slowdown * probe.usual_time;
        let allowance = if patience == Patience::Long { 10 * short } else { short };
        allowance.min(slowdown * self.request.judge.program.limits.time)
    }
}
