//! What `grade` and `stress` share: preparing each submission, reporting it, and the exit status.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use gridjudge_checker::Problem;

use crate::cases::store::Store;
use crate::cli::RunArgs;
use crate::exit::Exit;
use crate::judge::{Hearing, Limits, Verdict};
use crate::report::{self, Event, Report, Reporters, SubmissionResult};
use crate::submission::find::{Found, Kind, Submission, find};
use crate::submission::languages::Languages;
use crate::submission::{BuildOptions, Builder, Program, Refusal, cache};
use crate::{files, interrupt, parallel, run, text};

pub struct Session<'a> {
    problem: &'a Problem,
    args: &'a RunArgs,
    builder: Builder<'a>,
    pub submissions: Vec<Submission<'a>>,
    pub report: Report,
    pub reporters: Reporters,
    /// Folders of answers, which no submission should be able to read.
    pub secrets: Vec<PathBuf>,
    /// What to say of the files that were found.
    notes: Vec<String>,
    exit: Exit,
}

/// How one command judges a submission.
pub trait Procedure {
    /// Readies the result of a submission that may never run.
    fn prepare(&self, _: &mut SubmissionResult) {}
    fn judge(
        &self,
        hearing: &Hearing,
        submission: &Submission,
        result: &mut SubmissionResult,
        reporters: &mut Reporters,
    ) -> Result<()>;
}

impl<'a> Session<'a> {
    /// Checks all that can be checked before anything runs.
    pub fn new(
        command: &'static str,
        (problem, seed): (&'a Problem, u64),
        args: &'a RunArgs,
        languages: &'a Languages,
        (paths, words): (&[PathBuf], &[OsString]),
    ) -> Result<Self> {
        interrupt::catch()?;
        languages.check(problem)?;
        let chosen = args.language.as_deref().map(|name| languages.named(name)).transpose()?;
        let Found { submissions, skipped, notes } = find(paths, words, languages, chosen)?;
        ensure!(
            args.input_file.is_none() || args.input_file != args.output_file,
            "--input-file and --output-file name one file; give each its own"
        );
        cache::size_limit()?;
        let options = BuildOptions {
            access: args.machine.access()?,
            time_limit: args.time_limit,
            memory_limit: args.memory_limit,
            input_file: args.input_file.clone(),
            output_file: args.output_file.clone(),
            // What lies beside one of a class, or one that goes into a gradebook, is a classmate's.
            brings_companions: matches!(paths, [one] if one.is_file())
                && args.csv.is_none()
                && !args.alone,
        };
        args.save.as_deref().map(|folder| Store::open(folder, false)).transpose()?;
        let in_force = run::protections()
            .into_iter()
            .filter(|one| one.needs.is_none() && !args.machine.no_sandbox);
        let report = Report {
            schema: 1,
            generator: "gridjudge",
            version: env!("CARGO_PKG_VERSION"),
            command,
            problem: problem.id.clone(),
            seed,
            shard: args.shard.map(|shard| shard.to_string()),
            cases_hash: None,
            limits: Limits::of(problem).with(args.time_limit, args.memory_limit),
            output_limit_bytes: args.output_limit,
            compare: args.compare,
            protections: in_force.map(|protection| protection.name).collect(),
            interrupted: false,
            grids: None,
            skipped_files: skipped,
            submissions: Vec::new(),
            extent: String::new(),
        };
        let builder = Builder::new(problem, options, languages);
        let reporters = Reporters::new(args)?;
        let secrets = args.save.iter().cloned().collect();
        Ok(Self {
            problem,
            args,
            builder,
            submissions,
            report,
            reporters,
            secrets,
            notes,
            exit: Exit::OK,
        })
    }

    /// Judges each submission in turn. As many as there are jobs are compiled together, between runs.
    pub fn run(&mut self, procedure: &dyn Procedure) -> Result<()> {
        self.reporters.send(&Event::Started(&self.report, self.submissions.len()))?;
        for note in self.notes() {
            self.reporters.send(&Event::Note(&note))?;
        }
        let (submissions, jobs) = (std::mem::take(&mut self.submissions), self.args.jobs.get());
        for chunk in submissions.chunks(jobs) {
            self.reporters.send(&Event::Preparing(&chunk[0].name))?;
            let builder = &self.builder;
            let Ok(built) = parallel::map(jobs, chunk.iter(), |one| Ok(builder.build(one))) else {
                break;
            };
            for (submission, program) in
                chunk.iter().zip(built).take_while(|_| !interrupt::requested())
            {
                self.judge(procedure, submission, program, submissions.len() == 1)?;
            }
        }
        Ok(())
    }

    fn judge(
        &mut self,
        procedure: &dyn Procedure,
        submission: &Submission,
        program: Result<Program, Refusal>,
        alone: bool,
    ) -> Result<()> {
        let language = submission.language().map(|language| language.id.clone());
        let mut result = SubmissionResult::new(
            submission.name.clone(),
            submission.path().map(text::name),
            language,
        );
        procedure.prepare(&mut result);
        let outcome = match program {
            Ok(program) => {
                self.warn_of_exposure(&program)?;
                result.limits = Some(program.limits);
                result.notes.clone_from(&program.notes);
                result.companions.clone_from(&program.companions);
                self.reporters.send(&Event::Running(&result))?;
                let hearing = Hearing::new(self.problem, self.args, &program);
                let judged =
                    procedure.judge(&hearing, submission, &mut result, &mut self.reporters);
                if let Some(failure) = &result.failure {
                    result.notes.extend(program.notes_on_failure(&failure.stderr));
                }
                judged
            }
            Err(Refusal::CompileError(error)) => {
                (result.verdict, result.reason) = (Verdict::CompileError, Some(error.to_string()));
                Ok(())
            }
            Err(Refusal::NoToolchain(remedy)) => {
                (result.reason, self.exit) = (Some(remedy), self.exit.max(Exit::JUDGE_FAILED));
                Ok(())
            }
            Err(Refusal::Failed(error)) => Err(error),
        };
        if let Err(error) = outcome {
            let exit = Exit::of(&error);
            // A lone submission that cannot be run at all is a bad call, and has no verdict.
            if alone && exit == Exit::BAD_CALL && !result.verdict.is_failure() {
                return Err(error);
            }
            (result.reason, self.exit) = (Some(report::error_text(&error)), self.exit.max(exit));
        }
        if matches!(result.verdict, Verdict::CompileError | Verdict::RuntimeError) {
            self.mention_left_behind(submission, &mut result);
        }
        self.exit = self.exit.max(Exit::rejected_if(result.verdict.is_failure()));
        self.reporters.send(&Event::Judged(&result))?;
        self.report.submissions.push(result);
        Ok(())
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
        let lacking = run::protections().into_iter().filter(|_| !self.args.machine.no_sandbox);
        let lacking: Vec<String> = lacking
            .filter_map(|one| Some(format!("{} (needs {})", one.name, one.needs?)))
            .collect();
        let mut notes = self.notes.clone();
        if !lacking.is_empty() {
            notes.push(format!(
                "this system cannot protect {}; going on without",
                lacking.join(", ")
            ));
        }
        let is_command = self.submissions.iter().any(|one| matches!(one.kind, Kind::Command(_)));
        if let Some(file) = self.problem.layout.file.as_ref().filter(|_| is_command) {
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
