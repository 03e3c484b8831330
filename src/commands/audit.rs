//! `audit`: which known mistakes a set of cases catches, and how to close each gap.

use std::ffi::OsStr;

use anyhow::Result;

use super::cli::AuditArgs;
use super::{generate, say};
use crate::cases::TestCase;
use crate::exit::Exit;
use crate::style::{self, BAD, BOLD, DIM, GOOD, WARN, paint};
use crate::task::audit::{AboutMistake, Audit, Auditable, Finding};
use crate::task::weighted::built_in;
use crate::task::{self, Task, TaskOptions, subtasks};
use crate::text;

const NOT_SHOWN: &str = "a bounded search finds no input that shows it";
/// Of the cases that catch a mistake.
const MOST_NAMED: usize = 3;

pub fn run(args: &AuditArgs) -> Result<Exit> {
    let task = task::load(Some(&args.problem), TaskOptions::default())?;
    let narrowed = subtasks::narrowed(&*task, args.subtask.as_deref())?;
    if let Some(maze) = narrowed.as_maze() {
        return report(args, &*task, maze, false, generate::maze_flags);
    }
    let grid = super::grid_task(narrowed, "audit")?;
    report(args, &*task, grid, built_in::has_suite_of(&grid.problem)?, generate::flags)
}

/// The suite's cases that are made for the subtask, or else for the problem itself.
fn own_suite(args: &AuditArgs, whole: &dyn Task) -> Result<Vec<TestCase>> {
    let has_own_bounds = |name: &&String| whole.within(name).is_some();
    let wanted = args.subtask.as_ref().filter(has_own_bounds);
    let mut cases = whole.suite(args.seed)?;
    cases.retain(|case| case.subtasks.first().filter(has_own_bounds) == wanted);
    Ok(cases)
}

fn audited_cases(args: &AuditArgs, whole: &dyn Task) -> Result<Vec<TestCase>> {
    let Some(path) = &args.cases else { return own_suite(args, whole) };
    let mut cases = super::chosen_cases(whole, Some(path), args.seed)?;
    if let Some(name) = &args.subtask {
        subtasks::place(whole, &mut cases, args.jobs.get())?;
        cases.retain(|case| case.subtasks.contains(name));
    }
    Ok(cases)
}

/// `task` is the `whole` one, within the subtask's bounds if there is one.
/// `flags` gives those of the `gen` command that makes a recipe.
fn report<K: Task + Auditable>(
    args: &AuditArgs,
    whole: &dyn Task,
    task: &K,
    has_released_suite: bool,
    flags: fn(&K::Recipe) -> String,
) -> Result<Exit> {
    let cases = audited_cases(args, whole)?;
    let mut entries = task.catalogue();
    entries.retain(|entry| !(args.no_slow && entry.about.is_slow));
    let wanted: Vec<AboutMistake> = entries.iter().map(|entry| entry.about).collect();
    let bar = style::progress("running the models".to_owned(), wanted.len());
    let suite = || own_suite(args, whole);
    let other_suite = args.cases.is_some().then_some(&suite as _);
    let audit = Audit { kind: task, cases: &cases, other_suite, jobs: args.jobs.get() };
    let findings = audit.run(entries, || bar.inc(1))?;
    bar.finish_and_clear();

    // Nobody can add to a released suite, so what it lacks is shown, and fails no script.
    let is_released = args.cases.is_none() && has_released_suite;
    let titles = ["mistake", "result", "cases", "caught by, or why it is no mistake here"];
    let mut rows = vec![titles.map(|title| paint(BOLD, title)).into()];
    let mut caught = 0;
    let mut remedies = Vec::new();
    for (mistake, finding) in wanted.iter().zip(&findings) {
        rows.push(row(mistake, finding, is_released));
        match finding {
            Finding::Caught { .. } => caught += 1,
            Finding::Missed { recipes } => {
                remedies.push(remedy(args, mistake, recipes.iter().map(flags)));
            }
            Finding::RuledOut(_) | Finding::NotShown => {}
        }
    }
    say(&style::table(&rows))?;
    if !remedies.is_empty() {
        let heading = match is_released {
            true => {
                "This suite is released, and stays as it is. To close its gaps, add these to what `gen --out DIR` writes:"
            }
            false => "To close the gaps:",
        };
        say(&format!("\n{}\n{}", paint(BOLD, heading), remedies.concat()))?;
    }
    let applicable = caught + remedies.len();
    say(&format!(
        "\n{}: {caught} of {applicable} mistakes caught by {}; {} do not apply\n",
        task.about().id,
        text::counted(cases.len(), "case"),
        wanted.len() - applicable
    ))?;
    Ok(Exit::rejected_if(!remedies.is_empty() && !is_released))
}

/// One mistake's row of the table.
fn row<Recipe>(
    mistake: &AboutMistake,
    finding: &Finding<Recipe>,
    is_released: bool,
) -> Vec<String> {
    let id = mistake.id.to_owned();
    match finding {
        Finding::RuledOut(reason) => vec![id, paint(DIM, "n/a"), String::new(), paint(DIM, reason)],
        Finding::NotShown => vec![id, paint(DIM, "n/a"), String::new(), paint(DIM, NOT_SHOWN)],
        Finding::Missed { .. } => {
            let result = if is_released { paint(WARN, "gap") } else { paint(BAD, "MISSED") };
            vec![id, result, "0".to_owned(), mistake.summary.to_owned()]
        }
        Finding::Caught { by, twice } => {
            let count = if *twice {
                "2+"
            } else if mistake.is_slow {
                "1+"
            } else {
                "1"
            };
            let mut names: Vec<&str> = by.iter().take(MOST_NAMED).map(|case| &*case.name).collect();
            if by.len() > MOST_NAMED {
                names.push("...");
            }
            vec![id, paint(GOOD, "caught"), count.to_owned(), names.join(", ")]
        }
    }
}

/// The commands that write the cases which catch a missed mistake.
fn remedy(args: &AuditArgs, mistake: &AboutMistake, flags: impl Iterator<Item = String>) -> String {
    let folder = args
        .cases
        .as_deref()
        .filter(|path| path.is_dir())
        .map_or(OsStr::new("DIR"), |folder| folder.as_os_str());
    let subtask = args.subtask.iter().flat_map(|name| ["--subtask", name]).map(OsStr::new);
    let start = ["gridjudge".as_ref(), "gen".as_ref(), &*args.problem];
    let start = text::command(start.into_iter().chain(subtask));
    let end = text::command([folder]);
    let command = |flags| format!("  {start} {flags} --out {end}\n");
    let commands: String = flags.map(command).collect();
    let none = "  # no family catches it within these bounds\n";
    format!("  # {}\n{}", mistake.id, if commands.is_empty() { none } else { &commands })
}
