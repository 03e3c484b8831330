//! Which cases count for which subtasks, in a task of any kind.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use gridjudge_checker::problem::Narrowed;
use gridjudge_generators::suite::Group;

use super::package::Notation;
use super::{About, Task};
use crate::cases::{Origin, TestCase};
use crate::{parallel, text};

pub use gridjudge_checker::problem::Subtask;

/// Larger inputs are not made just to see whether they repeat.
const MOST_CELLS_COMPARED: usize = 20_000;

/// The subtask that `--subtask` names.
pub fn named<'a>(about: &'a About, name: &str) -> Result<&'a Subtask> {
    let id = text::escape(&about.id);
    ensure!(!about.subtasks.is_empty(), "{id} has no subtasks; leave out --subtask");
    about.subtasks.iter().find(|subtask| subtask.name == name).with_context(|| {
        let names: Vec<&str> = about.subtasks.iter().map(|subtask| &*subtask.name).collect();
        format!("{id} has no subtask \"{}\"; choose among {}", text::escape(name), names.join(", "))
    })
}

/// The task as the subtask that `--subtask` names bounds it, or else as it is.
pub fn narrowed<'a>(task: &'a dyn Task, name: Option<&str>) -> Result<&'a dyn Task> {
    let Some(name) = name else { return Ok(task) };
    if named(task.about(), name)?.is_whole {
        return Ok(task);
    }
    task.within(name).ok_or_else(|| super::needs_grids(task.about(), "--subtask"))
}

/// A statement's list of the subtasks.
pub fn in_prose(subtasks: &[Subtask], notation: &Notation) -> String {
    let mut paragraphs =
        vec!["A subtask's points are earned by passing every one of its cases.".to_owned()];
    for subtask in subtasks {
        paragraphs.push((notation.prose)(&format!("Subtask {}.", subtask.in_words())));
    }
    paragraphs.join("\n\n")
}

/// Those whose bounds are not the problem's own.
pub(super) fn tighter<P>(all: &[Narrowed<P>]) -> impl Iterator<Item = &Narrowed<P>> {
    all.iter().filter(|one| !one.subtask.is_whole)
}

/// The problem within whose bounds a case's recipe is followed: its subtask's, or else the `whole`.
pub(super) fn bounding<'a, P>(whole: &'a P, all: &'a [Narrowed<P>], case: &TestCase) -> &'a P {
    let own = tighter(all).find(|one| case.subtasks.first() == Some(&one.subtask.name));
    own.map_or(whole, |one| &one.problem)
}

/// What a case of `own` counts for: that, and then the subtasks that include it.
fn counting(subtasks: &[Subtask], own: &Subtask) -> Vec<String> {
    let including = subtasks.iter().filter(|other| other.includes.contains(&own.name));
    [own].into_iter().chain(including).map(|subtask| subtask.name.clone()).collect()
}

/// What a case of the problem's own suite counts for.
fn counting_whole(subtasks: &[Subtask]) -> Vec<String> {
    let whole = subtasks.iter().find(|subtask| subtask.is_whole);
    whole.map(|whole| counting(subtasks, whole)).unwrap_or_default()
}

/// Each stands after those that it includes, and otherwise as in the file.
fn narrowest_first(subtasks: &[Subtask]) -> Vec<&Subtask> {
    let mut sorted: Vec<&Subtask> = subtasks.iter().collect();
    sorted.sort_by_key(|subtask| subtask.includes.len());
    sorted
}

/// One suite of the problem's `own` cases and each subtask's: the samples, the subtasks' cases as
/// `SUBTASK/NAME`, and then the rest.
pub fn joined(
    subtasks: &[Subtask],
    mut own: Vec<TestCase>,
    cases_of: impl Fn(&Subtask) -> Result<Vec<TestCase>> + Sync,
) -> Result<Vec<TestCase>> {
    if subtasks.is_empty() {
        return Ok(own);
    }
    own.iter_mut().for_each(|case| case.subtasks = counting_whole(subtasks));
    let mut taken: BTreeSet<String> = own.iter().map(TestCase::flat_name).collect();
    let mut narrow = narrowest_first(subtasks);
    narrow.retain(|subtask| !subtask.is_whole);
    let each = parallel::map(parallel::cores(), narrow.iter(), |subtask| cases_of(subtask))?;
    let mut all: Vec<TestCase> = own.extract_if(.., |case| case.group == Group::Sample).collect();
    for (subtask, cases) in narrow.into_iter().zip(each) {
        for mut case in cases {
            case.name = format!("{}/{}", subtask.name, case.name);
            take_free_name(&mut case, &mut taken);
            case.subtasks = counting(subtasks, subtask);
            all.push(case);
        }
    }
    all.extend(own);
    Ok(all)
}

/// Lengthens the case's name until its flat form is not among those `taken`, and adds it to them.
pub(super) fn take_free_name(case: &mut TestCase, taken: &mut BTreeSet<String>) {
    while !taken.insert(case.flat_name()) {
        case.name += "-b";
    }
}

/// As [`joined`], where each subtask's cases are the suite of the task within its bounds.
pub(super) fn with_generated(
    task: &dyn Task,
    own: Vec<TestCase>,
    seed: u64,
) -> Result<Vec<TestCase>> {
    joined(&task.about().subtasks, own, |subtask| {
        let narrow = narrowed(task, Some(&subtask.name))?;
        let seed = text::hash_number(&format!("{seed} {}", subtask.name), 16);
        let mut seen = BTreeSet::new();
        let mut cases = Vec::new();
        for case in narrow.suite(seed)?.into_iter().filter(|case| case.group != Group::Sample) {
            // Tight bounds bring many recipes to one input.
            if cells(&case) > MOST_CELLS_COMPARED || seen.insert(narrow.input(&case)?) {
                cases.push(case);
            }
        }
        Ok(cases)
    })
}

/// At most, in a case that is not made yet.
fn cells(case: &TestCase) -> usize {
    match &case.origin {
        Origin::Recipe(recipe) => recipe.size.0 * recipe.size.1 * recipe.count,
        Origin::MazeRecipe(recipe) => recipe.extent().cells() * recipe.count,
        _ => 0,
    }
}

/// The subtasks whose bounds `input` keeps, the narrowest first. The whole is not among them.
fn holding<'a>(task: &'a dyn Task, input: &[u8]) -> Result<Vec<&'a Subtask>> {
    let mut found = Vec::new();
    for subtask in narrowest_first(&task.about().subtasks) {
        if let Some(narrow) = task.within(&subtask.name)
            && narrow.validate(input)?.is_empty()
        {
            found.push(subtask);
        }
    }
    Ok(found)
}

/// The task within the narrowest subtask that holds `input`, if one does.
pub(super) fn around<'a>(task: &'a dyn Task, input: &[u8]) -> Result<Option<&'a dyn Task>> {
    Ok(holding(task, input)?.first().and_then(|subtask| task.within(&subtask.name)))
}

/// Gives someone's cases their subtasks: by their bounds where those are known, or else by name.
pub fn place(task: &dyn Task, cases: &mut [TestCase], jobs: usize) -> Result<()> {
    let subtasks = &task.about().subtasks;
    if subtasks.is_empty() {
        return Ok(());
    }
    if subtasks.iter().all(|one| one.is_whole || task.within(&one.name).is_some()) {
        parallel::map(jobs, cases.iter_mut(), |case| place_by_bounds(task, case)).map(drop)
    } else {
        place_by_name(task, cases)
    }
}

fn place_by_bounds(task: &dyn Task, case: &mut TestCase) -> Result<()> {
    let subtasks = &task.about().subtasks;
    let mut names = Vec::new();
    if subtasks.iter().any(|one| !one.is_whole) {
        names.extend(holding(task, &task.input(case)?)?.iter().map(|one| one.name.clone()));
    }
    names.extend(counting_whole(subtasks));
    case.subtasks = names;
    Ok(())
}

/// By a folder that is named for a subtask, or else as the suite's case of the same name.
fn place_by_name(task: &dyn Task, cases: &mut [TestCase]) -> Result<()> {
    let subtasks = &task.about().subtasks;
    let suite = task.suite(0)?.into_iter();
    let known: BTreeMap<String, Vec<String>> =
        suite.map(|case| (case.flat_name(), case.subtasks)).collect();
    for case in cases {
        let (folders, file) = case.name.rsplit_once('/').unwrap_or(("", &case.name));
        let is_folder = |subtask: &&Subtask| folders.split('/').any(|name| name == subtask.name);
        // `export` puts a number before each name.
        let numbered = file.split_once('-').filter(|(number, _)| number.parse::<u32>().is_ok());
        let namesake = known.get(&case.flat_name()).or_else(|| known.get(numbered?.1));
        case.subtasks = match (subtasks.iter().find(is_folder), namesake) {
            (Some(subtask), _) => counting(subtasks, subtask),
            (None, Some(names)) => names.clone(),
            (None, None) => counting_whole(subtasks),
        };
    }
    Ok(())
}
