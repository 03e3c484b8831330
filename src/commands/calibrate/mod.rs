//! `calibrate`: each program's slowest input, and the time limit that follows.

mod findings;

use std::path::Path;

use anyhow::{Context, Result, anyhow};

use super::cli::CalibrateArgs;
use super::{save, say};
use crate::calibrate::{self, Expected, SlowestSearch, Timed};
use crate::cases::store::Store;
use crate::exit::{Exit, Fault};
use crate::judge::{CaseCache, Judge};
use crate::options::JudgeOptions;
use crate::run::interrupt;
use crate::submission::find::{Submission, find};
use crate::submission::languages::Languages;
use crate::submission::{BuildOptions, Builder, Program, Refusal};
use crate::task::Task;
use crate::{parallel, style, text};

/// Unless the user says, a run is stopped at so many times the program's present limit.
const USUAL_STOP_FACTOR: u32 = 5;

struct NamedProgram {
    name: String,
    expected: Expected,
    program: Program,
}

struct Measured<'a> {
    named: &'a NamedProgram,
    on_suite: Timed,
    /// Only if it is worse than that.
    found: Option<Timed>,
}

impl Measured<'_> {
    fn worst(&self) -> &Timed {
        self.found.as_ref().unwrap_or(&self.on_suite)
    }
}

pub fn run(args: &CalibrateArgs) -> Result<Exit> {
    let task = args.programs.load(&args.problem, None)?;
    let languages = Languages::load(args.programs.machine.languages.as_deref())?;
    languages.check(&task.about().rules)?;
    if let Some(folder) = &args.save {
        // A folder that cannot take the inputs is refused before the long search.
        Store::open(folder, false)?;
    }
    interrupt::catch()?;
    let programs = build_all(args, &*task, &languages)?;
    task.prepare();
    let cases = task.suite(args.seed)?;
    say(&format!(
        "{}: {}, seed {}, and a search of {} for each program\n\n",
        style::paint(style::BOLD, &task.about().id),
        text::counted(cases.len(), "case"),
        args.seed,
        text::duration(args.effort)
    ))?;
    let measured = measure(args, &*task, &CaseCache::new(&*task, &cases), &programs)?;
    say(&findings::times(&measured))?;
    if let Some(folder) = &args.save {
        say(&save_inputs(folder, &*task, &measured)?)?;
    }
    let advice = findings::advice(&measured, &task.about().rules, args.save.as_deref());
    say(&format!("\n{}", advice.text))?;
    Ok(Exit::rejected_if(!advice.has_limit))
}

fn build_all(
    args: &CalibrateArgs,
    task: &dyn Task,
    languages: &Languages,
) -> Result<Vec<NamedProgram>> {
    let chosen = args.language.as_deref().map(|name| languages.named(name)).transpose()?;
    let mut all: Vec<(Expected, Submission)> = Vec::new();
    for (expected, paths) in [(Expected::Accept, &args.accept), (Expected::Reject, &args.reject)] {
        if !paths.is_empty() {
            let found = find(paths, &[], languages, chosen)?;
            style::notes(&found.notes);
            all.extend(found.submissions.into_iter().map(|submission| (expected, submission)));
        }
    }
    let _bar = style::progress("preparing the programs".to_owned(), 0);
    parallel::map(args.jobs.get(), all.iter(), |(expected, submission)| {
        let name = submission.path().map_or_else(|| submission.name.clone(), text::name);
        let program = build(args, task, languages, submission).with_context(|| name.clone())?;
        Ok(NamedProgram { name, expected: *expected, program })
    })
}

fn build<'a>(
    args: &CalibrateArgs,
    task: &'a dyn Task,
    languages: &'a Languages,
    submission: &Submission<'a>,
) -> Result<Program> {
    let rules = &task.about().rules;
    let present = submission.language().map_or(rules.limits, |language| language.limits(rules));
    let options = BuildOptions {
        access: args.programs.machine.access()?,
        time_limit: Some(args.stop_after.unwrap_or(present.time * USUAL_STOP_FACTOR)),
        memory_limit: None,
        input_file: None,
        output_file: None,
        brings_companions: true,
        library_header: None,
        sanitize: false,
    };
    Builder::new(rules, options, languages).build(submission).map_err(|refusal| match refusal {
        Refusal::CompileError(error) => anyhow!("it does not compile; correct it\n{error}"),
        Refusal::NoToolchain(remedy) => anyhow!(remedy).context(Fault("it cannot be run")),
        Refusal::Failed(error) => error,
    })
}

fn measure<'a>(
    args: &CalibrateArgs,
    task: &dyn Task,
    suite: &CaseCache,
    programs: &'a [NamedProgram],
) -> Result<Vec<Measured<'a>>> {
    let jobs = args.jobs.get();
    let options = JudgeOptions { jobs, output_limit: None };
    let search = SlowestSearch { seed: args.seed, jobs, effort: args.effort };
    let mut measured = Vec::new();
    for named in programs {
        let _bar = style::progress(format!("timing {}", named.name), 0);
        let judge = Judge::new(task, &named.program, options);
        let on_suite = calibrate::on_suite(&judge, suite, jobs)?;
        let on_suite = on_suite.context("the problem has no case; add some, or a generator")?;
        let found = search.worse_than(&judge, &on_suite)?;
        measured.push(Measured { named, on_suite, found });
    }
    // Any of the inputs that were found may join the suite, so each right program must pass them all.
    let found: Vec<Timed> = measured.iter().filter_map(|one| one.found.clone()).collect();
    for one in measured.iter_mut().filter(|one| one.named.expected == Expected::Accept) {
        let is_new = |timed: &&Timed| timed.data.input != one.worst().data.input;
        let others: Vec<&Timed> = found.iter().filter(is_new).collect();
        let judge = Judge::new(task, &one.named.program, options);
        if let Some(worst) = calibrate::on_inputs(&judge, &others, jobs)?
            && worst.is_worse_than(one.worst())
        {
            one.found = Some(worst);
        }
    }
    Ok(measured)
}

/// Returns what to say of it.
fn save_inputs(folder: &Path, task: &dyn Task, measured: &[Measured]) -> Result<String> {
    let mut said = "\n".to_owned();
    for one in measured {
        let name = &one.named.name;
        let found_by = format!("gridjudge calibrate, for {name}");
        let path = save::slowest(folder, &task.about().id, &one.worst().data, &found_by)?;
        said += &format!("Saved that of {name} as {}\n", text::name(path));
    }
    Ok(said)
}
