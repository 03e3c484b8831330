//! `test`: every solution in a repository, each on its own problem.

mod procedure;
mod remembered;
mod round;
mod watch;

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};

use super::cli::TestArgs;
use super::configure::LimitFlags;
use super::session;
use crate::exit::Exit;
use crate::repository::{Catalog, Config, Survey, Surveyor};
use crate::submission::languages::Languages;
use crate::text;
use procedure::Replays;
use round::Round;

pub fn run(mut args: TestArgs) -> Result<Exit> {
    let programs = &args.run.programs;
    ensure!(
        programs.reference.is_empty() && programs.validator.is_none() && programs.checker.is_none(),
        "--reference, --validator and --checker belong to one problem; name them in a problem file under --problems, or use grade"
    );
    session::check(&args.run)?;
    let languages = Languages::load(programs.machine.languages.as_deref())?;
    if args.watch {
        return watch::run(args, &languages);
    }
    let flags = LimitFlags::of(&args.run);
    let surveyor = surveyor(&mut args, flags, &languages)?;
    let mut survey = surveyor.survey(&args.paths)?;
    let complaint = complaint(&survey);
    if let Some(shard) = args.run.shard {
        survey.keep((0..survey.solutions.len() as u64).map(|at| shard.holds(at)).collect());
    }
    let exit = Round::new(&mut args, &surveyor, &survey)?.grade(&mut Replays::new())?;
    match complaint {
        Some(complaint) if exit == Exit::OK => bail!(complaint),
        _ => Ok(exit),
    }
}

/// Reads the gridjudge.toml into `args`, and finds the problems.
fn surveyor<'a>(
    args: &mut TestArgs,
    flags: LimitFlags,
    languages: &'a Languages,
) -> Result<Surveyor<'a>> {
    let file = args.config.clone().or_else(Config::nearest);
    let config = file.map(|file| Config::read(&file, languages)).transpose()?.unwrap_or_default();
    flags.apply(&config, &mut args.run);
    let mut catalog = Catalog::new(&[&args.problems[..], &config.problems].concat())?;
    let placed_problems = config.placed_problems(&mut catalog)?;
    let mut chosen = BTreeMap::new();
    for (extension, id) in &config.languages {
        chosen.insert(extension.clone(), languages.named(id)?);
    }
    if let Some(name) = &args.run.language {
        let language = languages.named(name)?;
        chosen.extend(language.extensions.iter().map(|extension| (extension.clone(), language)));
    }
    Ok(Surveyor {
        config: Arc::new(config),
        catalog: Arc::new(catalog),
        placed_problems,
        languages,
        chosen,
        jobs: args.run.jobs.get(),
    })
}

/// The error for folders in which there is nothing to grade.
fn complaint(survey: &Survey) -> Option<String> {
    let folder = match &survey.folders[..] {
        [] => return None,
        [only] if only == "." => "this folder".to_owned(),
        [only] => text::name(only),
        _ => "those folders".to_owned(),
    };
    let remedy = match survey.unknown.len() {
        0 => "name a folder with solutions that no .gitignore or gridjudge.toml leaves out",
        _ => {
            "no solution there is for a known problem. `gridjudge problems` lists the built-in ones, and --problems DIR adds your own"
        }
    };
    survey.solutions.is_empty().then(|| format!("there is nothing to grade in {folder}; {remedy}"))
}
