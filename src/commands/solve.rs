//! `solve`: the proved answer to an input.

use std::io::IsTerminal;

use anyhow::Result;
use gridjudge_checker::solve_for_display;

use super::{emit, say};
use crate::cases::Solved;
use crate::cases::data_file::DataFile;
use crate::cli::SolveArgs;
use crate::exit::Exit;
use crate::report::{Picture, draw, note};
use crate::{problems, text};

pub fn run(args: &SolveArgs) -> Result<Exit> {
    let problem = problems::load(&args.problem)?.problem;
    if args.file == *"-" && std::io::stdin().is_terminal() {
        note("reading the input from the terminal; end it with Ctrl-D");
    }
    let solved = Solved::read(&problem, &DataFile::OnDisk(args.file.clone()), None)?;
    let answer = solved.answer(&problem);
    if !args.show {
        return emit(&answer);
    }
    for (grid, line) in solved.grids.into_iter().zip(answer.split(|&byte| byte == b'\n')) {
        let best = solve_for_display(&grid, problem.objective)?;
        let (objective, cost, best) = (problem.objective, best.cost, best.path);
        let picture = Picture { grid, objective, cost, best, taken: Vec::new(), printed: None };
        say(&format!("{}\n{}\n", text::escape(line), draw::picture(&picture)))?;
    }
    Ok(Exit::OK)
}
