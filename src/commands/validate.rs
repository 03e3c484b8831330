//! `validate`: is each file canonical and within bounds?

use anyhow::Result;
use gridjudge_checker::format;

use super::say;
use crate::cases::data_file::DataFile;
use crate::cases::listing::{self, Listing};
use crate::cases::notes::{self, ToleratedShapes};
use crate::cli::ValidateArgs;
use crate::exit::Exit;
use crate::{problems, text};

pub fn run(args: &ValidateArgs) -> Result<Exit> {
    let problem = problems::load(&args.problem)?.problem;
    let mut inputs = Vec::new();
    for path in &args.paths {
        if listing::holds_files(path) {
            let listing = Listing::of(path)?;
            notes::tell(&listing.unused);
            inputs.extend(listing.inputs.into_iter().map(|input| input.file));
        } else {
            inputs.push(DataFile::OnDisk(path.clone()));
        }
    }
    let mut invalid = 0;
    let mut shapes = ToleratedShapes::default();
    for input in &inputs {
        let bytes = input.read()?;
        let departures = format::validate(&problem, &bytes);
        invalid += usize::from(!departures.is_empty());
        for departure in departures {
            say(&format!("{}: {departure}\n", input.label()))?;
        }
        if problem.bounds.tolerate.is_some() {
            shapes.look_at(&problem, input, &format::read(&problem, &bytes).unwrap_or_default());
        }
    }
    shapes.tell(&problem);
    say(&format!("{} of {} valid\n", inputs.len() - invalid, text::counted(inputs.len(), "file")))?;
    Ok(Exit::rejected_if(invalid > 0))
}
