//! The loop of the search, whatever the kind of problem: it runs the models that nothing has shown
//! wrong on one recipe after another, until its budget of work is spent.

use std::collections::VecDeque;

use super::Effort;

/// A unit of work is one cell that is drawn or searched. Each grid costs this many more.
pub(crate) const GRID_WORK: u64 = 8;

/// The work that the models of one mistake may spend on passing a thorough try.
const THOROUGH_WORK: u64 = 100_000;

/// A problem whose recipes are searched.
pub(crate) trait Searched {
    /// One model of a mistake.
    type Target;
    type Recipe: Clone;
    /// What a recipe makes, with its proved answers.
    type Input;
    /// A proof that failed.
    type Error;

    fn mistake_id(target: &Self::Target) -> &'static str;
    /// The work of searching a recipe's input once.
    fn work(&self, recipe: &Self::Recipe) -> u64;
    fn work_of(&self, target: &Self::Target, recipe: &Self::Recipe) -> Work;
    fn drawing_work(&self, recipe: &Self::Recipe) -> u64;
    /// `None` if the recipe makes nothing.
    fn input(&self, recipe: &Self::Recipe) -> Result<Option<Self::Input>, Self::Error>;
    fn fails(target: &Self::Target, input: &Self::Input) -> bool;
}

/// What one run of a model takes.
#[derive(Clone, Copy)]
pub(crate) enum Work {
    Search(u64),
    /// It does not walk the boards.
    Glance(u64),
}

/// The mistakes that a recipe is tried on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    Any,
    /// Those with these ids.
    Only(&'static [&'static str]),
}

impl Aim {
    fn includes(self, id: &str) -> bool {
        match self {
            Self::Any => true,
            Self::Only(ids) => ids.contains(&id),
        }
    }
}

/// A recipe to try.
pub(crate) struct Try<Recipe> {
    pub(crate) recipe: Recipe,
    pub(crate) aim: Aim,
    /// Whether it is the best of its kind, and so worth running every model of a mistake on.
    pub(crate) thorough: bool,
}

pub(crate) struct RecipeSearch<'a, K: Searched> {
    kind: K,
    targets: Vec<&'a K::Target>,
    /// For each target, the first recipe that it got wrong.
    found: Vec<Option<K::Recipe>>,
    open: Vec<OpenMistake>,
    /// The first proof that failed, which ends the search.
    error: Option<K::Error>,
    budget: u64,
    spent: u64,
}

/// The targets of one mistake that are not shown wrong yet.
struct OpenMistake {
    id: &'static str,
    /// Their positions, the next to be tried first.
    targets: VecDeque<usize>,
    spent: u64,
}

impl<'a, K: Searched> RecipeSearch<'a, K> {
    pub(crate) fn new(
        kind: K,
        targets: impl IntoIterator<Item = &'a K::Target>,
        effort: Effort,
    ) -> Self {
        let targets: Vec<&K::Target> = targets.into_iter().collect();
        let id = |position: usize| K::mistake_id(targets[position]);
        let positions: Vec<usize> = (0..targets.len()).collect();
        let open = positions
            .chunk_by(|&a, &b| id(a) == id(b))
            .map(|chunk| OpenMistake {
                id: id(chunk[0]),
                targets: chunk.iter().copied().collect(),
                spent: 0,
            })
            .collect();
        let found = vec![None; targets.len()];
        Self { kind, targets, found, open, error: None, budget: effort.budget(), spent: 0 }
    }

    /// Drops the targets that these recipes show wrong, as far as a third of the budget can tell.
    /// Large recipes are passed over, so that this is enough for many.
    pub(crate) fn rule_out<'r>(&mut self, recipes: impl Iterator<Item = &'r K::Recipe>)
    where
        K::Recipe: 'r,
    {
        for recipe in recipes {
            if self.spent < self.budget / 3 && self.kind.work(recipe) <= self.budget / 400 {
                self.attempt(&Try { recipe: recipe.clone(), aim: Aim::Any, thorough: false });
            }
        }
    }

    /// For each target, the first of the recipes that it gets wrong.
    pub(crate) fn first_for_each(
        mut self,
        tries: impl Iterator<Item = Try<K::Recipe>>,
    ) -> Result<Vec<Option<K::Recipe>>, K::Error> {
        self.useful(tries);
        self.error.map_or(Ok(self.found), Err)
    }

    /// Recipes that each show one more target wrong. One whose answer cannot be proved comes last,
    /// so that whoever answers it meets the same error.
    pub(crate) fn useful(
        &mut self,
        mut tries: impl Iterator<Item = Try<K::Recipe>>,
    ) -> Vec<K::Recipe> {
        let mut useful = Vec::new();
        while self.spent < self.budget
            && !self.open.is_empty()
            && self.error.is_none()
            && let Some(next) = tries.next()
        {
            if self.attempt(&next) || self.error.is_some() {
                useful.push(next.recipe);
            }
        }
        useful
    }

    /// Whether the recipe shows an open target wrong.
    fn attempt(&mut self, Try { recipe, aim, thorough }: &Try<K::Recipe>) -> bool {
        self.spent += GRID_WORK;
        if !self.open.iter().any(|open| aim.includes(open.id)) {
            return false;
        }
        self.spent += self.kind.drawing_work(recipe) + GRID_WORK;
        let passes = if *thorough { (THOROUGH_WORK / self.kind.work(recipe)).max(1) } else { 1 };
        let input = match self.kind.input(recipe) {
            Ok(Some(input)) => input,
            Ok(None) => return false,
            Err(error) => {
                self.error = Some(error);
                return false;
            }
        };
        let mut useful = false;
        let mut open = std::mem::take(&mut self.open);
        for mistake in open.iter_mut().filter(|open| aim.includes(open.id)) {
            useful |= self.attempt_on(mistake, recipe, &input, passes);
        }
        // One mistake of many models must not take the whole budget.
        open.retain(|mistake| !mistake.targets.is_empty() && mistake.spent < self.budget * 3 / 4);
        self.open = open;
        useful
    }

    /// Models of one mistake tend to fail together. So they take turns, and the rest are run only
    /// while those before them fail. It stops once `passes` of those that search have passed, and
    /// each that fails allows a few more.
    fn attempt_on(
        &mut self,
        mistake: &mut OpenMistake,
        recipe: &K::Recipe,
        input: &K::Input,
        passes: u64,
    ) -> bool {
        let mut useful = false;
        let mut passes_left = passes;
        for _ in 0..mistake.targets.len() {
            if passes_left == 0 || self.spent >= self.budget {
                break;
            }
            let Some(index) = mistake.targets.pop_front() else { break };
            let target = self.targets[index];
            let run = self.kind.work_of(target, recipe);
            let (Work::Search(work) | Work::Glance(work)) = run;
            self.spent += work;
            mistake.spent += work;
            if K::fails(target, input) {
                self.found[index] = Some(recipe.clone());
                useful = true;
                passes_left += (THOROUGH_WORK / 10 / work).max(3);
            } else {
                mistake.targets.push_back(index);
                passes_left -= u64::from(matches!(run, Work::Search(_)));
            }
        }
        useful
    }
}
