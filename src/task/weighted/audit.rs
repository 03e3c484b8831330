//! Runs the models of mistakes on a set of cases, and searches for what shows those that pass.
//!
//! A mistake counts as caught only if every one of its models that is known to be wrong is,
//! whatever order of neighbours or choice of constant that model stands for.

use anyhow::Result;
use gridjudge_checker::Problem;
use gridjudge_checker::mistakes::{self, Mistake, Model};
use gridjudge_generators::Recipe;
use gridjudge_generators::expose::{self, Effort, Target};
use gridjudge_generators::suite::Group;

use super::{Solved, suite};
use crate::cases::TestCase;
use crate::parallel;

pub enum Finding<'a> {
    /// The bounds rule it out, for this reason. For a slow mistake that is an estimate, which
    /// neither the cases nor the suite contradict.
    RuledOut(String),
    /// Neither the cases, the suite nor the search show it.
    NotShown,
    /// The cases pass a model that is wrong. `recipes` catch those that some recipe does.
    Missed { recipes: Vec<Recipe> },
    /// `twice` says that every model is caught by two cases or more.
    Caught { by: Vec<&'a TestCase>, twice: bool },
}

pub struct Audit<'a> {
    pub problem: &'a Problem,
    pub cases: &'a [TestCase],
    /// The seed of the suite, if the cases are not that suite themselves.
    pub other_suite: Option<u64>,
    pub jobs: usize,
}

impl<'a> Audit<'a> {
    /// A finding for each mistake. `on_mistake` is called when the cases have been run on one.
    pub fn run(
        &self,
        mistakes: &[&'static Mistake],
        on_mistake: impl Fn() + Sync,
    ) -> Result<Vec<Finding<'a>>> {
        let solved = SolvedCases::new(self.problem, self.cases, self.jobs)?;
        let mut examined = parallel::map(self.jobs, mistakes.iter(), |&mistake| {
            let examined = solved.examine(self.problem, mistake);
            on_mistake();
            Ok(examined)
        })?;
        drop(solved);
        self.ask_the_suite(&mut examined)?;
        // A slow model takes its whole time limit to catch, which is too long for a search. The
        // estimate decides in its place.
        for one in examined.iter_mut().filter(|one| one.mistake.is_slow()) {
            if one.estimated_slow && !one.passing.is_empty() {
                one.missed(None);
            }
            one.passing.clear();
        }
        self.search(examined.iter_mut().collect(), Effort::Half);
        // To say that a mistake does not apply is the stronger claim, and gets a longer search too.
        let unshown = examined.iter_mut().filter(|one| matches!(one.finding, Finding::NotShown));
        self.search(unshown.collect(), Effort::Full);
        Ok(examined.into_iter().map(|examined| examined.finding).collect())
    }

    fn ask_the_suite(&self, examined: &mut [Examined<'a>]) -> Result<()> {
        let open = examined.iter().any(|examined| !examined.passing.is_empty());
        let Some(seed) = self.other_suite.filter(|_| open) else { return Ok(()) };
        let mut suite = suite::cases(self.problem, seed)?;
        let bundled: Vec<TestCase> = suite.extract_if(.., |case| case.recipe().is_none()).collect();
        for cases in [suite, bundled] {
            let solved = SolvedCases::new(self.problem, &cases, self.jobs)?;
            let catch = |one: &Examined| Ok(solved.catch(one.mistake, &one.passing, 1));
            let catches = parallel::map(self.jobs, examined.iter(), catch)?;
            for (examined, catch) in examined.iter_mut().zip(catches) {
                for case in &catch.by {
                    examined.missed(case.recipe());
                }
                examined.passing = catch.passing(std::mem::take(&mut examined.passing));
            }
        }
        Ok(())
    }

    fn search(&self, mut examined: Vec<&mut Examined<'a>>, effort: Effort) {
        let mut targets = Vec::new();
        for one in &mut examined {
            let mistake = one.mistake;
            targets.extend(one.passing.drain(..).map(|model| Target { mistake, model }));
        }
        let recipes = expose::recipes(self.problem, &targets, effort);
        for (target, recipe) in targets.into_iter().zip(recipes) {
            let of_target = examined.iter_mut().find(|one| one.mistake.id == target.mistake.id);
            let Some(one) = of_target else { continue };
            match recipe {
                Some(recipe) => one.missed(Some(&recipe)),
                None => one.passing.push(target.model),
            }
        }
    }
}

/// Whether the problem's suite catches the mistake with this id.
pub fn suite_catches(problem: &Problem, id: &str) -> Result<bool> {
    let mistake = mistakes::all().find(|mistake| mistake.id == id);
    let Some(Ok(models)) = mistake.map(|mistake| mistake.models(problem)) else { return Ok(false) };
    for case in suite::cases(problem, 0)? {
        let solved = Solved::of_case(problem, &case)?;
        if models.iter().all(|model| model.fails(&solved.grids, &solved.costs)) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// What is known of a mistake so far.
struct Examined<'a> {
    mistake: &'static Mistake,
    finding: Finding<'a>,
    /// The models that no input has shown wrong yet.
    passing: Vec<Model>,
    /// Whether a hard file is estimated to take them well past the time limit.
    estimated_slow: bool,
}

impl Examined<'_> {
    /// Records that an input beyond the cases shows a model wrong.
    fn missed(&mut self, recipe: Option<&Recipe>) {
        match &mut self.finding {
            Finding::Missed { recipes } => {
                recipes.extend(recipe.filter(|recipe| !recipes.contains(recipe)).cloned());
            }
            other => *other = Finding::Missed { recipes: recipe.into_iter().cloned().collect() },
        }
    }
}

/// What a set of cases does to some models.
struct Catch<'a> {
    /// A few cases that together catch all that the set does.
    by: Vec<&'a TestCase>,
    /// For each model, how many cases catch it, counted up to the number wanted.
    counts: Vec<usize>,
}

impl Catch<'_> {
    /// Those of the models that no case catches.
    fn passing(&self, models: Vec<Model>) -> Vec<Model> {
        let counted = models.into_iter().zip(&self.counts);
        counted.filter_map(|(model, &count)| (count == 0).then_some(model)).collect()
    }
}

struct SolvedCase<'a> {
    case: &'a TestCase,
    solved: Solved,
}

struct SolvedCases<'a> {
    /// The smallest first.
    cases: Vec<SolvedCase<'a>>,
}

impl<'a> SolvedCases<'a> {
    fn new(problem: &Problem, cases: &'a [TestCase], jobs: usize) -> Result<Self> {
        let mut cases = parallel::map(jobs, cases.iter(), |case| {
            Ok(SolvedCase { case, solved: Solved::of_case(problem, case)? })
        })?;
        cases.sort_by_key(|SolvedCase { case, solved }| (cells(solved), case.group == Group::Slow));
        Ok(Self { cases })
    }

    fn examine(&self, problem: &Problem, mistake: &'static Mistake) -> Examined<'a> {
        let (models, uncaught) = match mistake.models(problem) {
            Ok(models) => (models, Finding::NotShown),
            Err(reason) => (mistake.models_despite_estimate(problem), Finding::RuledOut(reason)),
        };
        let estimated_slow = mistake.is_slow() && matches!(uncaught, Finding::NotShown);
        // A slow model takes its whole time limit to catch, so one case is enough for it.
        let catch = self.catch(mistake, &models, if mistake.is_slow() { 1 } else { 2 });
        let passing = catch.passing(models);
        let finding = match catch.by.is_empty() {
            true => uncaught,
            false => Finding::Caught { twice: !catch.counts.contains(&1), by: catch.by },
        };
        Examined { mistake, finding, passing, estimated_slow }
    }

    fn catch(&self, mistake: &Mistake, models: &[Model], wanted: usize) -> Catch<'a> {
        let mut order: Vec<usize> = (0..self.cases.len()).collect();
        if mistake.is_slow() {
            order.reverse();
        }
        let mut by: Vec<usize> = Vec::new();
        let mut counts = vec![0; models.len()];
        // The last models are the hardest to catch, and what catches them tends to catch the rest.
        for (model, count) in models.iter().zip(&mut counts).rev() {
            let untried = order.iter().filter(|index| !by.contains(index));
            let fails = |&index: &usize| {
                let solved = &self.cases[index].solved;
                model.fails(&solved.grids, &solved.costs)
            };
            let found: Vec<usize> =
                by.iter().chain(untried).copied().filter(fails).take(wanted).collect();
            *count = found.len();
            by.extend(found);
            by.sort_unstable();
            by.dedup();
        }
        Catch { by: by.into_iter().map(|index| self.cases[index].case).collect(), counts }
    }
}

fn cells(solved: &Solved) -> usize {
    solved.grids.iter().map(|grid| grid.cells().len()).sum()
}
