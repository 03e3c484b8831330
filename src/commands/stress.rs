//! `stress`: one submission against fresh grids.

use anyhow::{Result, ensure};
use gridjudge_checker::Problem;

use super::reproduce::reproduce;
use super::session::{Procedure, Session};
use crate::cli::StressArgs;
use crate::exit::Exit;
use crate::judge::Hearing;
use crate::judge::stress::{allowance, stress};
use crate::report::{Reporters, SubmissionResult};
use crate::submission::find::Submission;
use crate::submission::languages::Languages;
use crate::{problems, text};

pub fn run(args: &StressArgs) -> Result<Exit> {
    let loaded = problems::load(&args.problem)?;
    let paths = args.submission.as_slice();
    let least_side = |problem: &Problem| {
        let (rows, cols) = problem.bounds.smallest();
        rows.max(cols)
    };
    // Shapes that the problem only tolerates are made on request.
    let asks_for_smaller = args.max_size.is_some_and(|size| size < least_side(&loaded.problem));
    let problem = &if asks_for_smaller { loaded.problem.widened() } else { loaded.problem.clone() };
    let least = least_side(problem);
    ensure!(
        args.max_size.is_none_or(|size| size >= least),
        "no grid of {} is that small; give --max-size {least} or more",
        problem.id
    );
    ensure!(
        !paths.iter().any(|path| path.is_dir()),
        "stress takes one submission, not a folder; name a file, or use grade"
    );
    let languages = Languages::load(args.run.machine.languages.as_deref())?;
    // Below 2^53, so that JavaScript reads it from a report exactly.
    let seed = args.seed.unwrap_or_else(|| rand::random::<u64>() >> 11);
    let mut session =
        Session::new("stress", (problem, seed), &args.run, &languages, (paths, &args.command))?;
    let bounds = [
        allowance(args).map(text::duration),
        args.iterations.map(|n| text::counted(n as usize, "grid")),
    ];
    session.report.extent =
        format!("stress for {}", bounds.into_iter().flatten().collect::<Vec<_>>().join(" or "));
    session.report.grids = Some(0);
    session.run(&Stressing { args, seed })?;
    let report = &mut session.report;
    report.grids = Some(report.submissions.iter().map(|one| one.grids).sum());
    let stream = (
        text::sha256(&loaded.file),
        report.version,
        seed,
        args.max_size,
        &report.shard,
        report.grids,
    );
    report.cases_hash = Some(text::sha256(serde_json::to_vec(&stream)?));
    session.finish()
}

struct Stressing<'a> {
    args: &'a StressArgs,
    seed: u64,
}

impl Procedure for Stressing<'_> {
    fn judge(
        &self,
        hearing: &Hearing,
        submission: &Submission,
        result: &mut SubmissionResult,
        reporters: &mut Reporters,
    ) -> Result<()> {
        let Self { args, seed } = *self;
        let command = |iterations: u64| {
            let mut flags = vec![
                ("--seed", seed.to_string().into()),
                ("--iterations", iterations.to_string().into()),
            ];
            flags.extend(args.max_size.map(|size| ("--max-size", size.to_string().into())));
            flags.extend(args.run.shard.map(|shard| ("--shard", shard.to_string().into())));
            reproduce("stress", &args.problem, &args.run, submission, flags)
        };
        stress(hearing, args, seed, command, result, reporters)
    }
}
