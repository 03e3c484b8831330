//! Models of wrong solutions. The same models audit a suite and diagnose a submission.
//!
//! A mistake has several models, one for each neighbour order, tie-break or constant that its
//! author might have chosen. Whether it is a mistake at all follows from the problem alone.

mod catalogue;
mod facts;
mod model;
mod programs;
#[cfg(test)]
mod tests;

use crate::Problem;
use facts::Facts;

pub use facts::POPULAR_INFINITIES;
pub use model::{Model, Outcome};

/// One way in which solutions go wrong.
#[derive(Debug)]
pub struct Mistake {
    /// The name that reports use, such as `right-down-only`.
    pub id: &'static str,
    /// One sentence that says what the solution does.
    pub summary: &'static str,
    /// How to put it right.
    pub hint: &'static str,
    models: fn(&Facts) -> Models,
}

/// A mistake's models, or why it is no mistake on this problem.
type Models = Result<Vec<Model>, String>;

impl Mistake {
    /// The models of this mistake on `problem`, or the reason why it is no mistake there.
    pub fn models(&self, problem: &Problem) -> Result<Vec<Model>, String> {
        (self.models)(&Facts::of(problem))
    }

    /// Whether the answers are right and only the running time is wrong.
    pub fn is_slow(&self) -> bool {
        catalogue::SLOW.iter().any(|slow| slow.id == self.id)
    }
}

/// Every mistake that we know.
pub fn all() -> impl Iterator<Item = &'static Mistake> {
    catalogue::SECTIONS.iter().flat_map(|section| section.iter())
}
