//! `grade`: submissions against a suite, or against a folder of cases.

use anyhow::Result;

use super::reproduce::reproduce;
use super::session::{Procedure, Session};
use crate::cases::select::select;
use crate::cases::shelf::Shelf;
use crate::cli::GradeArgs;
use crate::exit::Exit;
use crate::judge::{Hearing, grade::grade};
use crate::report::{CaseResult, Reporters, SubmissionResult};
use crate::submission::find::Submission;
use crate::submission::languages::Languages;
use crate::{cases, interrupt, problems, text};

pub fn run(args: &GradeArgs) -> Result<Exit> {
    let problem = problems::load(&args.problem)?.problem;
    let languages = Languages::load(args.run.machine.languages.as_deref())?;
    let all = cases::choose(&problem, args.cases.as_deref(), args.seed)?;
    let cases = select(all, &args.only, &args.skip, args.run.shard)?;
    let mut session = Session::new(
        "grade",
        (&problem, args.seed),
        &args.run,
        &languages,
        (&args.submissions, &args.command),
    )?;
    session.secrets.extend(args.cases.clone());
    session.report.extent = text::counted(cases.len(), "case");
    let (shelf, jobs) = (Shelf::new(&problem, &cases), args.run.jobs.get());
    // Someone's files are all read first, so that a bad one is an error before any verdict.
    if args.cases.is_some() {
        session.report.cases_hash = Some(shelf.hash(jobs)?);
    }
    if cases.is_empty() {
        session.report.extent = "no case falls in this shard".to_owned();
        session.submissions.clear();
    }
    session.run(&Grading { args, shelf: &shelf })?;
    if session.reporters.keeps_a_record && session.report.cases_hash.is_none() {
        session.report.cases_hash = match shelf.hash(jobs) {
            Err(_) if interrupt::requested() => None,
            hash => Some(hash?),
        };
    }
    session.finish()
}

struct Grading<'a> {
    args: &'a GradeArgs,
    shelf: &'a Shelf<'a>,
}

impl Procedure for Grading<'_> {
    fn prepare(&self, result: &mut SubmissionResult) {
        result.cases = self
            .shelf
            .cases()
            .iter()
            .map(|case| CaseResult::skipped(&case.name, case.group))
            .collect();
        result.tally();
    }

    fn judge(
        &self,
        hearing: &Hearing,
        submission: &Submission,
        result: &mut SubmissionResult,
        reporters: &mut Reporters,
    ) -> Result<()> {
        let args = self.args;
        let command = |case: &str| {
            let mut flags = vec![("--only", case.into())];
            flags.extend(args.cases.as_ref().map(|folder| ("--cases", folder.into())));
            flags.extend((args.seed != 0).then(|| ("--seed", args.seed.to_string().into())));
            reproduce("grade", &args.problem, &args.run, submission, flags)
        };
        grade(hearing, args, self.shelf, command, result, reporters)
    }
}
