//! `audit`: which known mistakes a set of cases catches, and how to close each gap.

use std::ffi::OsStr;

use anyhow::Result;
use gridjudge_checker::Problem;
use gridjudge_checker::mistakes::{self, Mistake};

use super::{generate, say};
use crate::audit::{Bench, Finding};
use crate::cases::{self, Origin};
use crate::cli::AuditArgs;
use crate::exit::Exit;
use crate::report::style::{self, BAD, BOLD, DIM, GOOD, paint};
use crate::{parallel, problems, text};

pub fn run(args: &AuditArgs) -> Result<Exit> {
    let problem = problems::load(&args.problem)?.problem;
    let cases = cases::choose(&problem, args.cases.as_deref(), args.seed)?;
    let wanted: Vec<&Mistake> =
        mistakes::all().filter(|mistake| !(args.no_slow && mistake.is_slow())).collect();
    let bar = style::progress("running the models".to_owned(), wanted.len());
    let bench = Bench::new(&problem, &cases, args.jobs.get())?;
    let examine = |mistake: &&Mistake| Ok((bench.examine(mistake), bar.inc(1)).0);
    let findings = parallel::map(args.jobs.get(), wanted.iter(), examine)?;
    bar.finish_and_clear();

    let mut rows = vec![
        ["mistake", "result", "cases", "caught by, or why it is no mistake here"]
            .map(|name| paint(BOLD, name))
            .into(),
    ];
    let (mut caught, mut missed) = (0, Vec::new());
    for (mistake, finding) in wanted.iter().zip(&findings) {
        let (result, count, detail) = match finding {
            Finding::NoMistake(reason) => (paint(DIM, "n/a"), String::new(), paint(DIM, reason)),
            Finding::Missed => {
                missed.push(*mistake);
                (paint(BAD, "MISSED"), "0".to_owned(), mistake.summary.to_owned())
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
    drop(bench);
    if !missed.is_empty() {
        say(&format!(
            "\n{}\n{}",
            paint(BOLD, "To close the gaps:"),
            remedies(&problem, args, &missed)?
        ))?;
    }
    let (applicable, cases) = (caught + missed.len(), text::counted(cases.len(), "case"));
    say(&format!(
        "\n{}: {caught} of {applicable} mistakes caught by {cases}; {} do not apply\n",
        problem.id,
        wanted.len() - applicable
    ))?;
    Ok(Exit::rejected_if(!missed.is_empty()))
}

/// For each mistake, the commands that write the suite's cases which catch it.
fn remedies(problem: &Problem, args: &AuditArgs, missed: &[&Mistake]) -> Result<String> {
    let mut suite = cases::of_suite(problem, 0);
    suite.retain(|case| matches!(case.origin, Origin::Recipe(_)));
    let bench = Bench::new(problem, &suite, args.jobs.get())?;
    let folder = args.cases.as_deref().map_or(OsStr::new("DIR"), |folder| folder.as_os_str());
    let (start, end) = (
        text::command(["gridjudge".as_ref(), "gen".as_ref(), &*args.problem]),
        text::command([folder]),
    );
    let remedy = |mistake: &&Mistake| {
        let recipes = bench.cover(mistake).into_iter().flatten().filter_map(|case| case.recipe());
        let commands: String = recipes
            .map(|recipe| format!("  {start} {} --out {end}\n", generate::flags(recipe)))
            .collect();
        let none = "  # no family catches it within these bounds\n";
        Ok(format!("  # {}\n{}", mistake.id, if commands.is_empty() { none } else { &commands }))
    };
    Ok(parallel::map(args.jobs.get(), missed.iter(), remedy)?.concat())
}
