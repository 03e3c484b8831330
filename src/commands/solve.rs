//! `solve`: the answer to an input.

use std::io::IsTerminal;

use anyhow::Result;

use super::cli::SolveArgs;
use super::{emit, say};
use crate::cases::TestCase;
use crate::exit::Exit;
use crate::task::Picture;
use crate::task::weighted::{GridPicture, Solved};
use crate::{style, text};

pub fn run(args: &SolveArgs) -> Result<Exit> {
    let task = args.programs.load(&args.problem, None)?;
    let drawn = args.show.then(|| super::grid_task(&*task, "--show")).transpose()?;
    if args.file == *"-" && std::io::stdin().is_terminal() {
        style::note("reading the input from the terminal; end it with Ctrl-D");
    }
    let case = TestCase::of_files(&args.file, None);
    let Some(problem) = drawn.map(|task| &task.problem) else {
        return emit(&task.data(&case)?.answer);
    };
    let solved = Solved::of_case(problem, &case)?;
    let answer = solved.answer(problem);
    for (grid, line) in solved.grids.into_iter().zip(answer.split(|&byte| byte == b'\n')) {
        let picture = GridPicture::new(grid, problem.objective)?;
        say(&format!("{}\n{}\n", text::escape(line), picture.text()))?;
    }
    Ok(Exit::OK)
}
