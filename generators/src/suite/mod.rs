//! The one function that derives a problem's suite.

mod additions;
mod plan;

use std::collections::BTreeSet;

use gridjudge_checker::Problem;
use serde::{Deserialize, Serialize};

use crate::recipe::capacity;
use crate::rng::Rng;
use crate::shape::Shape;
use crate::{Recipe, families};

/// What a case is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Group {
    /// An example that a solver may see.
    Sample,
    /// An extreme of size or value.
    Edge,
    /// Unstructured values.
    Random,
    /// Built against a wrong answer.
    Adversarial,
    /// Built against a slow solution.
    Slow,
    /// Someone else's case, of which we know nothing.
    Custom,
}

impl Group {
    /// What a suite is sorted by, for a case of this group whose first grid has so many `cells`:
    /// samples first, slow cases last, and otherwise small ones first.
    pub fn place(self, cells: usize) -> impl Ord + Copy + use<> {
        let is_sample = self == Self::Sample;
        (!is_sample, self == Self::Slow, if is_sample { 0 } else { cells })
    }

    /// The name that filters and reports use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sample => "sample",
            Self::Edge => "edge",
            Self::Random => "random",
            Self::Adversarial => "adversarial",
            Self::Slow => "slow",
            Self::Custom => "custom",
        }
    }
}

/// One input file of a suite, not yet generated.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// Unique in its suite, and safe as a file name.
    pub name: String,
    /// What it is for.
    pub group: Group,
    /// How to make it.
    pub recipe: Recipe,
}

/// The generated cases of `problem`, small ones first. Each case's seed follows from `seed` and its
/// name alone, so adding a case changes no other.
///
/// Unless the bounds are roomy, a bounded search adds cases for the mistakes that the plan misses.
/// That takes about a second.
pub fn suite(problem: &Problem, seed: u64) -> Vec<Case> {
    if additions::is_roomy(problem) {
        planned(problem, seed)
    } else {
        searched_suite(problem, seed)
    }
}

/// As [`suite`], but with the search even where the bounds are roomy. There it adds only a few
/// cases, for rare variants of mistakes.
pub fn searched_suite(problem: &Problem, seed: u64) -> Vec<Case> {
    let mut cases = planned(problem, seed);
    cases.extend(additions::cases(problem, seed, &cases));
    sort(&mut cases);
    cases
}

fn planned(problem: &Problem, seed: u64) -> Vec<Case> {
    let mut cases = Vec::new();
    for entry in plan::entries(problem) {
        let Some(values) = entry.values.within(problem) else { continue };
        let size = entry.size.within(&problem.bounds);
        let slows_queues = families::find(entry.family).is_some_and(|family| family.slows_queues);
        let count = if slows_queues { 1 } else { entry.packed.clamp(1, capacity(problem, size)) };
        // A file of two grids or more holds the transposed form too.
        for &turn in entry.turns.iter().take(if count > 1 { 1 } else { usize::MAX }) {
            let name = name(entry.label, size, turn);
            let family = entry.family.to_owned();
            let seed = Rng::new(seed, &name).seed();
            let recipe = Recipe { family, size: size.into(), values, count, turn, seed };
            cases.push(Case { name, group: entry.group, recipe });
        }
    }
    // Narrow bounds can bring two entries to one size.
    let mut names = BTreeSet::new();
    cases.retain(|case| names.insert(case.name.clone()));
    sort(&mut cases);
    cases
}

fn name(label: &str, Shape { rows, cols }: Shape, turn: usize) -> String {
    let shape = if rows == cols { rows.to_string() } else { format!("{rows}x{cols}") };
    format!("{label}-{shape}{}", ["", "-t", "-r", "-tr"][turn])
}

fn sort(cases: &mut [Case]) {
    cases.sort_by_key(|case| case.group.place(case.recipe.shape().cells()));
}

#[cfg(test)]
mod tests {
    use gridjudge_checker::format;

    use super::*;
    use crate::testing::{every_kind_of_problem, problem};

    #[test]
    fn a_search_only_adds_cases_and_repeats_from_its_seed() {
        let problem = problem("sum", "size = [2, 3]\nvalues = [0, 9]");
        let planned = planned(&problem, 3);
        let cases = suite(&problem, 3);
        let kept: Vec<Case> = cases.iter().filter(|case| planned.contains(case)).cloned().collect();
        assert!(kept == planned && cases.len() > planned.len());
        let names: BTreeSet<&str> = cases.iter().map(|case| &*case.name).collect();
        assert_eq!(names.len(), cases.len());
        assert_eq!(cases, suite(&problem, 3));
    }

    #[test]
    fn every_case_is_legal_whatever_the_bounds() {
        for (index, mut problem) in every_kind_of_problem().into_iter().enumerate() {
            for max_grids in [50, 1] {
                problem.layout.max_grids = max_grids;
                // The search is slow, and draws on families that are tested in every shape.
                let make = if index % 6 == 0 { suite } else { planned };
                for case in make(&problem, 7) {
                    let input =
                        format::write(&problem.layout, &case.recipe.build(&problem).unwrap());
                    assert_eq!(format::validate(&problem, &input), [], "{}", case.name);
                }
            }
        }
    }
}
