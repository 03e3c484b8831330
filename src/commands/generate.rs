//! `gen`: a suite in a folder, or one input of a family.

use std::path::Path;

use anyhow::{Result, anyhow};
use gridjudge_checker::{Problem, format};
use gridjudge_generators::suite::Group;
use gridjudge_generators::{Recipe, RecipeError, families};

use super::cli::GenArgs;
use super::{emit, say};
use crate::cases::store::Store;
use crate::cases::{Origin, TestCase};
use crate::exit::Exit;
use crate::run::interrupt;
use crate::task::weighted::notes;
use crate::{parallel, style, text};

pub fn run(args: &GenArgs) -> Result<Exit> {
    let task = args.programs.load(&args.problem, None)?;
    let cases = match &args.family {
        None => task.suite(args.seed)?,
        Some(family) => {
            let problem = &super::grid_task(&*task, "--family")?.problem;
            let recipe = recipe(problem, family, args)?;
            if args.out.is_none() {
                return emit(&format::write(&problem.layout, &recipe.build(problem)?));
            }
            vec![TestCase {
                name: name(problem, &recipe),
                group: Group::Custom,
                origin: Origin::Recipe(recipe),
            }]
        }
    };
    let folder = args.out.as_deref().unwrap_or(Path::new("."));
    interrupt::catch()?;
    let store = Store::open(folder, args.force)?.begin()?;
    task.prepare();
    let bar = style::progress("generating".to_owned(), cases.len());
    let stage =
        |case| store.stage(case, &task.data(case)?, &args.answer_ext).inspect(|_| bar.inc(1));
    let staged = parallel::map(args.jobs.get(), cases.iter(), stage)?;
    let bytes = staged.iter().map(|staged| staged.bytes).sum();
    store.commit(&task.about().id, staged)?;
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

fn recipe(problem: &Problem, family: &str, args: &GenArgs) -> Result<Recipe> {
    let mut recipe = Recipe::new(problem, family, args.seed);
    recipe.size = args.size.unwrap_or(recipe.size);
    recipe.values = args.values.unwrap_or(recipe.values);
    (recipe.count, recipe.turn) = (args.count, args.turn.into());
    recipe.check(problem).map_err(|error| match error {
        RecipeError::Family(_) => {
            let near = text::suggestion(family, families::listing().map(|(name, _)| name));
            anyhow!("{error}{near}; `gridjudge gen --help` lists them")
        }
        RecipeError::Size(_) => anyhow!("--size: {error}"),
        RecipeError::Values(..) => anyhow!("--values: {error}"),
        _ => anyhow!("--count: {error}"),
    })?;
    if !problem.bounds.allows(recipe.size.0, recipe.size.1) {
        style::note(&format!(
            "a right program may fail on this size: {}",
            notes::legal_shapes(problem)
        ));
    }
    Ok(recipe)
}

/// A name that differs whenever the recipe does.
fn name(problem: &Problem, recipe: &Recipe) -> String {
    let Recipe { family, size: (rows, cols), values: (low, high), count, turn, seed, .. } = recipe;
    let usual = Recipe::new(problem, family, 0);
    let parts = [
        (recipe.values != usual.values, format!("-values{low}to{high}")),
        (*count != usual.count, format!("-count{count}")),
        (*turn != usual.turn, format!("-turn{turn}")),
    ];
    let unusual: String =
        parts.into_iter().filter_map(|(differs, part)| differs.then_some(part)).collect();
    format!("{family}-{rows}x{cols}{unusual}-seed{seed}")
}

/// The flags of `gen` that give this recipe.
pub fn flags(recipe: &Recipe) -> String {
    let Recipe { family, size: (rows, cols), values: (low, high), count, turn, seed, .. } = recipe;
    format!(
        "--family {family} --size {rows}x{cols} --values {low}..{high} --count {count} --turn {turn} --seed {seed}"
    )
}
