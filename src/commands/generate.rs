//! `gen`: a suite in a folder, or one input of a family.

use std::ffi::OsStr;
use std::path::Path;

use anyhow::Result;
use gridjudge_generators::Recipe;
use gridjudge_generators::maze::MazeRecipe;

use super::cli::GenArgs;
use super::{emit, say};
use crate::cases::store::Store;
use crate::exit::Exit;
use crate::run::interrupt;
use crate::task::{FamilyRequest, subtasks};
use crate::{parallel, style, text};

pub fn run(args: &GenArgs) -> Result<Exit> {
    let task = args.programs.load(&args.problem, None)?;
    let cases = match &args.family {
        None => task.suite(args.seed)?,
        Some(family) => {
            let narrowed = subtasks::narrowed(&*task, args.subtask.as_deref())?;
            let mut case = narrowed.family_case(&FamilyRequest {
                family,
                size: args.size,
                values: args.values,
                parameters: &args.set,
                count: args.count,
                turn: args.turn,
                seed: args.seed,
            })?;
            case.subtasks.extend(args.subtask.clone());
            if args.out.is_none() {
                return emit(&task.input(&case)?);
            }
            vec![case]
        }
    };
    let folder = args.out.as_deref().unwrap_or(Path::new("."));
    interrupt::catch()?;
    let batch = Store::open(folder, args.force)?.begin()?;
    task.prepare();
    let bar = style::progress("generating".to_owned(), cases.len());
    let stage =
        |case| batch.stage(case, &task.data(case)?, &args.answer_ext).inspect(|_| bar.inc(1));
    let staged = parallel::map(args.jobs.get(), cases.iter(), stage)?;
    let bytes = staged.iter().map(|staged| staged.bytes).sum();
    batch.commit(&task.about().id, staged)?;
    bar.finish_and_clear();
    let what = if let [case] = &cases[..] {
        case.name.clone()
    } else {
        text::counted(cases.len(), "case")
    };
    say(&format!(
        "Wrote {what} ({}) to {}, seed {}\n",
        text::size(bytes),
        text::name(folder),
        args.seed
    ))?;
    Ok(Exit::OK)
}

/// The flags of `gen` that give this recipe.
pub fn flags(recipe: &Recipe) -> String {
    let Recipe { family, size: (rows, cols), values: (low, high), count, turn, seed, .. } = recipe;
    format!(
        "--family {family} --size {rows}x{cols} --values {low}..{high} --count {count} --turn {turn} --seed {seed}"
    )
}

/// Likewise for a maze.
pub fn maze_flags(recipe: &MazeRecipe) -> String {
    let MazeRecipe { family, size: (rows, cols), layers, parameters, count, turn, seed, .. } =
        recipe;
    let setting = |(name, value)| {
        format!(" --set {}", text::command([OsStr::new(&format!("{name}={value}"))]))
    };
    let settings: String = parameters.iter().map(setting).collect();
    format!(
        "--family {family} --size {layers}x{rows}x{cols}{settings} --count {count} --turn {turn} --seed {seed}"
    )
}
