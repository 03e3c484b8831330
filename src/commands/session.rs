//! What `grade` and `stress` share: preparing each submission, explaining and reporting its
//! outcome, and the exit status.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::cli::RunArgs;
use super::save;
use crate::cases::TestCase;
use crate::cases::store::Store;
use crate::exit::{Exit, ToolFailure};
use crate::judge::{FailedCase, Judge, SubmissionOutcome};
use crate::report::{CommandName, Event, Report, Reporters, SubmissionResult};
use crate::run::interrupt;
use crate::submission::find::{Found, Submission, SubmissionKind, find};
use crate::submission::languages::Languages;
use crate::submission::{BuildOptions, Builder, Program, Refusal, cache};
use crate::task::Task;
use crate::verdict::Verdict;
use crate::{explain, files, parallel, run, style};

/// How one command judges a submission.
pub trait Procedure {
    /// The cases that are listed even for a submission that never runs.
    fn cases(&self) -> &[TestCase];
    fn judge(&self, judge: &Judge, reporters: &mut Reporters) -> SubmissionOutcome;
    /// The command that gets as far as `outcome` again.
    fn reproduce(&self, submission: &Submission, outcome: &SubmissionOutcome) -> String;
}

/// What the command line asks a session for.
pub struct Request<'a> {
    pub command: CommandName,
    pub task: &'a dyn Task,
    pub seed: u64,
    pub args: &'a RunArgs,
    pub languages: &'a Languages,
    /// The submissions: as paths, or as the words of a command.
    pub paths: &'a [PathBuf],
    pub words: &'a [OsString],
}

pub struct Session<'a> {
    task: &'a dyn Task,
    args: &'a RunArgs,
    builder: Builder<'a>,
    pub submissions: Vec<Submission<'a>>,
    pub report: Report,
    pub reporters: Reporters,
    /// Folders of answers, which no submission should be able to read.
    pub secrets: Vec<PathBuf>,
    /// What to say of the files that were found.
    notes: Vec<String>,
    /// Why no submission can be judged, if the problem itself is broken.
    broken: Option<String>,
    exit: Exit,
}

impl<'a> Session<'a> {
    /// Checks all that can be checked before anything runs.
    pub fn new(request: Request<'a>) -> Result<Self> {
        let Request { command, task, seed, args, languages, paths, words } = request;
        let about = task.about();
        interrupt::catch()?;
        languages.check(&about.rules)?;
        let chosen = args.language.as_deref().map(|name| languages.named(name)).transpose()?;
        let Found { submissions, skipped, notes } = find(paths, words, languages, chosen)?;
        ensure!(
            args.input_file.is_none() || args.input_file != args.output_file,
            "--input-file and --output-file name one file; give each its own"
        );
        cache::size_limit()?;
        let options = BuildOptions {
            access: args.programs.machine.access()?,
            time_limit: args.time_limit,
            memory_limit: args.memory_limit,
            input_file: args.input_file.clone(),
            output_file: args.output_file.clone(),
            // What lies beside one of a class, or one that goes into a gradebook, is a classmate's.
            brings_companions: matches!(paths, [one] if one.is_file())
                && args.csv.is_none()
                && !args.alone,
            library_header: None,
        };
        args.save.as_deref().map(|folder| Store::open(folder, false)).transpose()?;
        let in_force = run::Protection::ALL
            .into_iter()
            .filter(|one| one.needs().is_none() && options.access.protected);
        let report = Report {
            schema: 1,
            generator: "gridjudge",
            version: env!("CARGO_PKG_VERSION"),
            command,
            problem: about.id.clone(),
            proved: about.is_proved,
            seed,
            shard: args.shard.map(|shard| shard.to_string()),
            cases_hash: None,
            limits: about.rules.limits.with(args.time_limit, args.memory_limit),
            output_limit_bytes: args.output_limit,
            compare: about.compare,
            protections: in_force.map(run::Protection::name).collect(),
            interrupted: false,
            grids: None,
            skipped_files: skipped,
            submissions: Vec::new(),
            extent: String::new(),
            unit: about.unit,
        };
        Ok(Self {
            task,
            args,
            builder: Builder::new(&about.rules, options, languages),
            submissions,
            report,
            reporters: Reporters::new(&args.report_options())?,
            secrets: about.secrets.iter().chain(&args.save).cloned().collect(),
            notes,
            broken: None,
            exit: Exit::OK,
        })
    }

    /// Gives every submission a JE for this error, in place of a run.
    pub fn cannot_judge(&mut self, error: &anyhow::Error) {
        self.broken = Some(format!("{error:#}"));
        self.exit = Exit::JUDGE_FAILED;
    }

    pub fn can_judge(&self) -> bool {
        self.broken.is_none()
    }

    /// Judges each submission in turn. As many as there are jobs are compiled together, between runs.
    pub fn run(&mut self, procedure: &dyn Procedure) -> Result<()> {
        self.reporters.send(&Event::Started(&self.report, self.submissions.len()))?;
        for note in self.notes() {
            self.reporters.send(&Event::Note(&note))?;
        }
        let submissions = std::mem::take(&mut self.submissions);
        let jobs = self.args.jobs.get();
        for chunk in submissions.chunks(jobs) {
            self.reporters.send(&Event::Preparing(&chunk[0].name))?;
            let builder = &self.builder;
            let Ok(built) = parallel::map(jobs, chunk.iter(), |one| Ok(builder.build(one))) else {
                break;
            };
            for (submission, program) in
                chunk.iter().zip(built).take_while(|_| !interrupt::requested())
            {
                self.settle(procedure, submission, program, submissions.len() == 1)?;
            }
        }
        Ok(())
    }

    /// Gives one submission its result, and reports that.
    fn settle(
        &mut self,
        procedure: &dyn Procedure,
        submission: &Submission,
        program: Result<Program, Refusal>,
        is_only_one: bool,
    ) -> Result<()> {
        let mut result =
            SubmissionResult::new(submission, &SubmissionOutcome::of_skipped(procedure.cases()));
        let mut error = None;
        match program {
            Ok(program) => error = self.judge(procedure, submission, &program, &mut result).err(),
            Err(Refusal::CompileError(message)) => {
                result.verdict = Verdict::CompileError;
                result.reason = Some(message.to_string());
            }
            Err(Refusal::NoToolchain(remedy)) => {
                result.reason = Some(remedy);
                self.exit = self.exit.max(Exit::JUDGE_FAILED);
            }
            Err(Refusal::Failed(failure)) => error = Some(failure),
        }
        if let Some(error) = error {
            let exit = Exit::of(&error);
            // A lone submission that cannot be run at all is a bad call, and has no verdict.
            if is_only_one && exit == Exit::BAD_CALL && !result.verdict.is_failure() {
                return Err(error);
            }
            result.reason = Some(style::error_lines(&error).join("\n"));
            self.exit = self.exit.max(exit);
        }
        if matches!(result.verdict, Verdict::CompileError | Verdict::RuntimeError) {
            self.mention_left_behind(submission, &mut result);
        }
        self.exit = self.exit.max(Exit::rejected_if(result.verdict.is_failure()));
        self.reporters.send(&Event::Judged(&result))?;
        self.report.submissions.push(result);
        Ok(())
    }

    /// `result` keeps what was found, even if this fails.
    fn judge(
        &mut self,
        procedure: &dyn Procedure,
        submission: &Submission,
        program: &Program,
        result: &mut SubmissionResult,
    ) -> Result<()> {
        self.warn_of_exposure(program)?;
        result.take_program(program);
        self.reporters.send(&Event::Running(result))?;
        let judge = Judge::new(self.task, program, self.args.judge_options());
        let outcome = match self.broken.clone() {
            Some(why) => SubmissionOutcome {
                error: Some(ToolFailure(why).into()),
                ..SubmissionOutcome::of_skipped(procedure.cases())
            },
            None => procedure.judge(&judge, &mut self.reporters),
        };
        result.take_outcome(&outcome);
        if let Some(failed) = &outcome.failed {
            self.explain(&judge, failed, procedure.reproduce(submission, &outcome), result)?;
        }
        if outcome.failed.is_none()
            && outcome.error.as_ref().is_some_and(|error| error.is::<ToolFailure>())
        {
            result.reproduce = Some(procedure.reproduce(submission, &outcome));
        }
        outcome.error.map_or(Ok(()), Err)
    }

    /// Describes the failure in `result`, and saves it if that is asked for.
    fn explain(
        &mut self,
        judge: &Judge,
        failed: &FailedCase,
        reproduce: String,
        result: &mut SubmissionResult,
    ) -> Result<()> {
        if explain::is_shrunk(failed.judged.judgement.verdict) {
            self.reporters.send(&Event::Explaining)?;
        }
        let mut explanation = explain::explain(judge, failed, self.args.shrink_effort());
        let simplest =
            explanation.shrunk.as_ref().map_or(&failed.judged, |shrunk| &shrunk.simplest);
        let save = |folder| {
            save::counterexample(
                folder,
                &self.report.problem,
                &simplest.data,
                &failed.case,
                &reproduce,
            )
        };
        let saved = self.args.save.as_deref().map(save).transpose();
        let error = explanation.error.take();
        result.take_explanation(
            failed,
            explanation,
            reproduce,
            saved.as_ref().ok().and_then(Option::as_deref),
        );
        error.map_or(saved.map(drop), Err)
    }

    fn mention_left_behind(&self, submission: &Submission, result: &mut SubmissionResult) {
        let names = self.builder.left_behind(submission);
        if names.is_empty() {
            return;
        }
        result.notes.push(format!(
            "It seems to use {}, beside it. A source brings such files only when it alone is named, with no --csv and no --alone.",
            names.join(", ")
        ));
        if let Some(failure) = &mut result.failure {
            failure.reproduce += " --alone";
        }
    }

    pub fn finish(mut self) -> Result<Exit> {
        self.report.interrupted = interrupt::requested();
        self.reporters.send(&Event::Finished(&self.report))?;
        Ok(if self.report.interrupted { Exit::INTERRUPTED } else { self.exit })
    }

    fn notes(&self) -> Vec<String> {
        let lacking =
            run::Protection::ALL.into_iter().filter(|_| !self.args.programs.machine.no_sandbox);
        let lacking: Vec<String> = lacking
            .filter_map(|one| Some(format!("{} (needs {})", one.name(), one.needs()?)))
            .collect();
        let mut notes = self.notes.clone();
        if !lacking.is_empty() {
            notes.push(format!(
                "this system cannot protect {}; going on without",
                lacking.join(", ")
            ));
        }
        let is_command =
            self.submissions.iter().any(|one| matches!(one.kind, SubmissionKind::Command(_)));
        if let Some(file) = self.task.about().rules.input_file.as_ref().filter(|_| is_command) {
            notes.push(format!("a command runs in your folder, so it gets each case on stdin only, and not as {file}"));
        }
        notes
    }

    /// A rule that allows a folder cannot deny what is in it. Each such secret is mentioned once.
    fn warn_of_exposure(&mut self, program: &Program) -> Result<()> {
        let Some(sandbox) = &program.launch.sandbox else { return Ok(()) };
        let readable = |secret: &mut PathBuf| {
            secret
                .canonicalize()
                .is_ok_and(|secret| sandbox.read.iter().any(|allowed| secret.starts_with(allowed)))
        };
        for secret in self.secrets.extract_if(.., readable) {
            let name = files::label(&secret);
            let note = format!(
                "the submission can read the answers in {name}, which lies in a folder that it is allowed; move them to stop that"
            );
            self.reporters.send(&Event::Note(&note))?;
        }
        Ok(())
    }
}
