//! `audit`: which known mistakes a set of cases catches, and how to close each gap.

use std::ffi::OsStr;

use anyhow::Result;
use gridjudge_checker::mistakes::{self, Mistake};
use gridjudge_generators::Recipe;

use super::cli::AuditArgs;
use super::{generate, say};
use crate::exit::Exit;
use crate::style::{self, BAD, BOLD, DIM, GOOD, WARN, paint};
use crate::task::weighted::audit::{Audit, Finding};
use crate::task::weighted::built_in;
use crate::task::{self, TaskOptions};
use crate::text;

const NOT_SHOWN: &str = "a bounded search finds no input that shows it";

pub fn run(args: &AuditArgs) -> Result<Exit> {
    let task = task::load(Some(&args.problem), TaskOptions::default())?;
    let task = super::grid_task(&*task, "audit")?;
    let problem = &task.problem;
    let cases = super::chosen_cases(task, args.cases.as_deref(), args.seed)?;
    let wanted: Vec<&Mistake> =
        mistakes::all().filter(|mistake| !(args.no_slow && mistake.is_slow())).collect();
    let bar = style::progress("running the models".to_owned(), wanted.len());
    let other_suite = args.cases.is_some().then_some(args.seed);
    let audit = Audit { problem, cases: &cases, other_suite, jobs: args.jobs.get() };
    let findings = audit.run(&wanted, || bar.inc(1))?;
    bar.finish_and_clear();

    let mut rows = vec![
        ["mistake", "result", "cases", "caught by, or why it is no mistake here"]
            .map(|name| paint(BOLD, name))
            .into(),
    ];
    // Nobody can add to a released suite, so what it lacks is shown, and fails no script.
    let is_released = args.cases.is_none() && built_in::has_suite_of(problem)?;
    let mut caught = 0;
    let mut remedies = Vec::new();
    for (mistake, finding) in wanted.iter().zip(&findings) {
        let (result, count, detail) = match finding {
            Finding::RuledOut(reason) => (paint(DIM, "n/a"), String::new(), paint(DIM, reason)),
            Finding::NotShown => (paint(DIM, "n/a"), String::new(), paint(DIM, NOT_SHOWN)),
            Finding::Missed { recipes } => {
                remedies.push(remedy(args, mistake, recipes));
                let result = if is_released { paint(WARN, "gap") } else { paint(BAD, "MISSED") };
                (result, "0".to_owned(), mistake.summary.to_owned())
            }
            Finding::Caught { by, twice } => {
                caught += 1;
                let count = if *twice {
                    "2+"
                } else if mistake.is_slow() {
                    "1+"
                } else {
                    "1"
                };
                let names: Vec<&str> = by.iter().take(3).map(|case| &*case.name).collect();
                (
                    paint(GOOD, "caught"),
                    count.to_owned(),
                    names.join(", ") + if by.len() > 3 { ", ..." } else { "" },
                )
            }
        };
        rows.push(vec![mistake.id.to_owned(), result, count, detail]);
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
    let (applicable, cases) = (caught + remedies.len(), text::counted(cases.len(), "case"));
    say(&format!(
        "\n{}: {caught} of {applicable} mistakes caught by {cases}; {} do not apply\n",
        problem.id,
        wanted.len() - applicable
    ))?;
    Ok(Exit::rejected_if(!remedies.is_empty() && !is_released))
}

/// The commands that write the cases which catch a missed mistake.
fn remedy(args: &AuditArgs, mistake: &Mistake, recipes: &[Recipe]) -> String {
    let folder = args
        .cases
        .as_deref()
        .filter(|path| path.is_dir())
        .map_or(OsStr::new("DIR"), |folder| folder.as_os_str());
    let start = text::command(["gridjudge".as_ref(), "gen".as_ref(), &*args.problem]);
    let end = text::command([folder]);
    let command = |recipe| format!("  {start} {} --out {end}\n", generate::flags(recipe));
    let commands: String = recipes.iter().map(command).collect();
    let none = "  # no family catches it within these bounds\n";
    format!("  # {}\n{}", mistake.id, if commands.is_empty() { none } else { &commands })
}
