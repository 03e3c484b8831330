//! One pass over a repository's solutions, problem by problem, into one report.

use std::sync::Arc;

use anyhow::{Context, Result};

use super::procedure::{Replays, Testing};
use super::remembered::{self, ProblemResults};
use crate::cases::store::Store;
use crate::cases::{Origin, TestCase};
use crate::commands::cli::{ClassArgs, TestArgs};
use crate::commands::session::{self, Session, SharedBuild};
use crate::exit::{Exit, ToolFailure};
use crate::judge::marks::Scheme;
use crate::judge::{CaseCache, SubmissionOutcome};
use crate::report::{CommandName, Event, Report, Reporters, SubmissionResult};
use crate::repository::{Fingerprints, KnownProblem, Solution, Survey, Surveyor};
use crate::run::interrupt;
use crate::submission::Compiler;
use crate::submission::cache::Results;
use crate::task::{self, Task};
use crate::{files, parallel, style, text};

pub struct Round<'a> {
    args: &'a mut TestArgs,
    surveyor: &'a Surveyor<'a>,
    survey: &'a Survey<'a>,
    seed: u64,
    report: Report,
    reporters: Reporters,
    exit: Exit,
}

/// A solution that the cache has no result for.
struct Pending<'a> {
    solution: &'a Solution<'a>,
    /// Where its result is to be kept.
    key: Option<String>,
}

struct LoadedProblem {
    task: Box<dyn Task>,
    cases: Vec<TestCase>,
}

impl<'a> Round<'a> {
    pub fn new(args: &'a mut TestArgs, surveyor: &'a Surveyor, survey: &'a Survey) -> Result<Self> {
        let seed = args.seed.or(surveyor.config.seed).unwrap_or(0);
        let problems = survey.solutions.chunk_by(|a, b| a.problem == b.problem).count();
        let report = Report {
            problem: text::counted(problems, "problem"),
            extent: text::counted(survey.solutions.len(), "solution"),
            skipped_files: survey.skipped.clone(),
            unknown: Some(survey.unknown.clone()),
            ..session::empty_report(CommandName::Test, seed, &args.run)
        };
        let reporters = Reporters::new(&args.run.report_options(&ClassArgs::default()))?;
        // A folder that cannot take counterexamples is refused before anything runs.
        if let Some(folder) = &args.run.save {
            Store::open(folder, false)?;
        }
        Ok(Self { args, surveyor, survey, seed, report, reporters, exit: Exit::OK })
    }

    /// Adds to `replays` the counterexamples that it finds, if the solutions are being watched.
    pub fn grade(mut self, replays: &mut Replays) -> Result<Exit> {
        let Self { surveyor, survey, .. } = self;
        let access = self.args.run.programs.machine.access()?;
        let results = Results::open()?;
        let shared = SharedBuild {
            compiler: Arc::new(Compiler::new(access.clone())),
            access,
            languages: surveyor.languages,
            solutions: survey.all_solutions.clone(),
        };
        self.reporters.send(&Event::Started(&self.report, survey.solutions.len()))?;
        for note in survey.notes.iter().chain(&session::note_on_protection(&self.args.run)) {
            self.reporters.send(&Event::Note(note))?;
        }
        let settings = remembered::settings(self.args, self.seed);
        let fingerprints = (!survey.solutions.is_empty()).then(|| {
            Fingerprints::new(
                &settings,
                &results,
                &shared.compiler,
                &shared.access,
                shared.languages,
            )
        });
        let fingerprints = fingerprints.flatten();
        if let Some(fingerprints) = &fingerprints {
            fingerprints.prepare(&survey.solutions);
        }
        let by_problem = survey.solutions.chunk_by(|a, b| a.problem == b.problem);
        for solutions in by_problem.take_while(|_| !interrupt::requested()) {
            let problem = &surveyor.catalog[solutions[0].problem];
            let earlier =
                fingerprints.as_ref().and_then(|all| ProblemResults::new(&results, all, problem));
            let first = self.report.submissions.len();
            let pending = self.recall(solutions, earlier.as_ref())?;
            if !pending.is_empty() {
                self = self.grade_anew(problem, &pending, &shared, earlier.as_ref(), replays)?;
                pending.iter().for_each(|_| results.count_graded());
            }
            self.report.submissions[first..]
                .sort_by(|a, b| files::natural_order(a.path.as_ref(), b.path.as_ref()));
        }
        self.report.interrupted = interrupt::requested();
        self.reporters.send(&Event::Finished(&self.report))?;
        Ok(if self.report.interrupted { Exit::INTERRUPTED } else { self.exit })
    }

    /// Reports the solutions whose results are in the cache, and returns the others.
    fn recall(
        &mut self,
        solutions: &'a [Solution],
        earlier: Option<&ProblemResults>,
    ) -> Result<Vec<Pending<'a>>> {
        let uses_cache = !self.args.no_cache;
        let look_up = |solution: &'a Solution| {
            let key = earlier.and_then(|earlier| earlier.key(solution));
            let wanted = earlier.zip(key.as_deref()).filter(|_| uses_cache);
            let recalled = wanted.and_then(|(earlier, key)| earlier.recall(key, solution));
            Ok(recalled.ok_or(Pending { solution, key }))
        };
        let mut pending = Vec::new();
        // This fails only on an interrupt.
        for found in
            parallel::map(self.surveyor.jobs, solutions.iter(), look_up).unwrap_or_default()
        {
            match found {
                Ok(recalled) => {
                    self.report.proved &= recalled.is_proved;
                    self.add(recalled.result)?;
                }
                Err(one) => pending.push(one),
            }
        }
        Ok(pending)
    }

    /// Reports a result that no session has.
    fn add(&mut self, result: SubmissionResult) -> Result<()> {
        self.reporters.send(&Event::Judged(&result))?;
        self.reporters.send(&Event::Settled(&result))?;
        self.report.submissions.push(result);
        Ok(())
    }

    fn load(&self, problem: &KnownProblem) -> Result<LoadedProblem> {
        let task = task::load(Some(&problem.argument()), self.args.run.task_options()?)?;
        self.surveyor.languages.check(&task.about().rules).with_context(|| problem.label())?;
        Ok(LoadedProblem { cases: task.suite(self.seed)?, task })
    }

    /// A broken problem stops no other. Each of its solutions gets a JE that says what is wrong.
    fn cannot_judge(
        mut self,
        problem: &KnownProblem,
        pending: &[Pending],
        error: &anyhow::Error,
    ) -> Result<Self> {
        self.exit = self.exit.max(Exit::of(error));
        for Pending { solution, .. } in pending.iter().take_while(|_| !interrupt::requested()) {
            let unrun = SubmissionOutcome::of_skipped(&[]);
            let mut result = SubmissionResult::new(&solution.submission(), &unrun);
            result.problem = Some(problem.name.clone());
            result.cached = Some(false);
            result.reason = Some(style::error_lines(error).join("\n"));
            self.add(result)?;
        }
        Ok(self)
    }

    /// It takes and returns itself, since a session holds the reporters meanwhile.
    fn grade_anew(
        mut self,
        problem: &KnownProblem,
        pending: &[Pending],
        shared: &SharedBuild,
        earlier: Option<&ProblemResults>,
        replays: &mut Replays,
    ) -> Result<Self> {
        self.reporters.send(&Event::Preparing(&problem.name))?;
        let LoadedProblem { task, cases } = match self.load(problem) {
            Ok(loaded) => loaded,
            Err(error) => return self.cannot_judge(problem, pending, &error),
        };
        let cache = CaseCache::new(&*task, &cases);
        let mut failed_tool = None;
        if cases
            .iter()
            .any(|case| matches!(case.origin, Origin::Call { .. } | Origin::Files { .. }))
        {
            task.prepare();
            match cache.fill(self.surveyor.jobs) {
                Err(error) if error.is::<ToolFailure>() => failed_tool = Some(error),
                Err(error) => return self.cannot_judge(problem, pending, &error),
                Ok(()) => {}
            }
        }
        // While this problem is graded, --save names a folder of its own.
        let save = self.args.run.save.take();
        self.args.run.save = save.as_ref().map(|folder| folder.join(&task.about().id));
        let procedure = Testing {
            args: self.args,
            problem: &problem.argument(),
            seed: self.seed,
            cache: &cache,
            scheme: Scheme::of_subtasks(&task.about().subtasks, &cases, &cases),
            replays,
        };
        let mut session =
            Session::in_repository(&*task, self.seed, &self.args.run, shared, self.reporters);
        session.submissions = pending.iter().map(|one| one.solution.submission()).collect();
        if let Some(error) = &failed_tool {
            session.cannot_judge(error);
        }
        let judged = session.judge_each(&procedure, self.survey.solutions.len() == 1);
        self.exit = self.exit.max(session.exit());
        let Session { report, reporters, .. } = session;
        self.reporters = reporters;

        let earlier = earlier.filter(|earlier| earlier.is_current());
        let mut found = Replays::new();
        for (Pending { key, .. }, result) in pending.iter().zip(report.submissions) {
            if let Some((earlier, key)) = earlier.zip(key.as_deref()) {
                earlier.store(key, &result, report.proved);
            }
            if self.args.watch
                && let Some(data) = procedure.counterexample(&result)
            {
                found.insert(result.file.clone().unwrap_or_default(), data);
            }
            self.report.submissions.push(result);
        }
        self.report.proved &= report.proved;
        replays.append(&mut found);
        self.args.run.save = save;
        judged.map(|()| self)
    }
}
