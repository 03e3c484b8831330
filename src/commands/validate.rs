//! `validate`: is each file canonical and within bounds?

use anyhow::Result;
use gridjudge_checker::format;

use super::say;
use crate::cases::folder;
use crate::cli::ValidateArgs;
use crate::exit::Exit;
use crate::{files, problems, text};

pub fn run(args: &ValidateArgs) -> Result<Exit> {
    let problem = problems::load(&args.problem)?.problem;
    let mut paths = Vec::new();
    for path in &args.paths {
        paths.extend(if path.is_dir() { folder::inputs(path)? } else { vec![path.clone()] });
    }
    let mut invalid = 0;
    for path in &paths {
        let departures = format::validate(&problem, &files::read(path, files::LARGEST_DATA)?);
        invalid += usize::from(!departures.is_empty());
        for departure in departures {
            say(&format!("{}: {departure}\n", files::label(path)))?;
        }
    }
    say(&format!("{} of {} valid\n", paths.len() - invalid, text::counted(paths.len(), "file")))?;
    Ok(Exit::rejected_if(invalid > 0))
}
