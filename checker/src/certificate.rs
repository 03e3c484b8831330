//! The proof that an answer is optimal, checked in one pass and with no help from the solver.
//!
//! The path shows that the cost can be had. The labels show that nothing cheaper can: the start's
//! label is its true cost and no step undercuts the label it leads to, so by induction every path
//! to a cell costs at least that cell's label, and the goal's label is the cost.

use crate::objective::specialise;
use crate::{Grid, Objective};

/// A claimed answer with its evidence. Only [`Certificate::verify`] gets the answer out.
#[derive(Clone, Debug)]
pub struct Certificate {
    pub(crate) cost: u64,
    pub(crate) path: Vec<u32>,
    pub(crate) labels: Labels,
}

/// A lower bound for every cell, in the narrowest type that holds them.
#[derive(Clone, Debug)]
pub(crate) enum Labels {
    Narrow(Vec<u32>),
    Wide(Vec<u64>),
}

/// A proved answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The least cost of any path.
    pub cost: u64,
    /// The numbers of the cells on a path of that cost, from the start to the goal.
    pub path: Vec<u32>,
}

/// Why a certificate proves nothing. From our own solver, this is a fault of the judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProofError {
    /// The path is not a walk between neighbours from the start to the goal.
    #[error("the reference's path is not a walk from the start to the goal")]
    BrokenPath,
    /// The path does not cost what is claimed.
    #[error("the reference's path does not have the cost that it claims")]
    WrongCost,
    /// The labels do not rule out a cheaper path.
    #[error("the reference's labels do not rule out a cheaper path")]
    BadLabel,
}

impl Certificate {
    /// The answer, if the evidence proves that it is the least cost of crossing `grid`.
    pub fn verify(self, grid: &Grid, objective: Objective) -> Result<Solution, ProofError> {
        if !is_walk(grid, &self.path) {
            return Err(ProofError::BrokenPath);
        }
        let values = self.path.iter().map(|&cell| grid.cells()[cell as usize]);
        if objective.cost(values) != self.cost {
            return Err(ProofError::WrongCost);
        }
        let bounded = match &self.labels {
            Labels::Narrow(labels) => is_lower_bound(grid, objective, labels, self.cost),
            Labels::Wide(labels) => is_lower_bound(grid, objective, labels, self.cost),
        };
        if bounded {
            Ok(Solution { cost: self.cost, path: self.path })
        } else {
            Err(ProofError::BadLabel)
        }
    }
}

fn is_walk(grid: &Grid, path: &[u32]) -> bool {
    let cols = grid.cols() as u32;
    let goal = grid.goal() as u32;
    let adjacent = |a: u32, b: u32| {
        let gap = a.abs_diff(b);
        let later = a.max(b);
        later <= goal && (gap == cols || (gap == 1 && !later.is_multiple_of(cols)))
    };
    path.first() == Some(&0)
        && path.last() == Some(&goal)
        && path.windows(2).all(|step| adjacent(step[0], step[1]))
}

fn is_lower_bound<L>(grid: &Grid, objective: Objective, labels: &[L], cost: u64) -> bool
where
    L: Copy + Into<u64>,
{
    let values = grid.cells();
    let cols = grid.cols();
    labels.len() == values.len()
        && labels[0].into() == objective.start(values[0])
        && labels[grid.goal()].into() == cost
        && specialise!(objective, |extend| {
            let mut rows = labels.chunks(cols).zip(values.chunks(cols));
            rows.all(|(labels, values)| steps_hold(labels, values, 1, extend))
                && steps_hold(labels, values, cols, extend)
        })
}

/// Whether no step between cells `gap` apart, in either direction, undercuts a label.
fn steps_hold<L>(
    labels: &[L],
    values: &[u32],
    gap: usize,
    extend: impl Fn(u64, u32, u32) -> u64,
) -> bool
where
    L: Copy + Into<u64>,
{
    let near = labels.iter().zip(values);
    let far = labels[gap..].iter().zip(&values[gap..]);
    // With `&` and no early exit, the loop has no branch.
    near.zip(far).fold(true, |hold, ((&a, &value_a), (&b, &value_b))| {
        let (a, b) = (a.into(), b.into());
        hold & (b <= extend(a, value_a, value_b)) & (a <= extend(b, value_b, value_a))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::grid;

    fn check(text: &str, cost: u64, path: &[u32], labels: &[u32]) -> Result<u64, ProofError> {
        let wide = Labels::Wide(labels.iter().map(|&label| label.into()).collect());
        let [narrow, wide] = [Labels::Narrow(labels.to_vec()), wide].map(|labels| {
            let certificate = Certificate { cost, path: path.to_vec(), labels };
            certificate.verify(&grid(text), Objective::Sum).map(|solution| solution.cost)
        });
        assert_eq!(narrow, wide);
        narrow
    }

    #[test]
    fn accepts_a_true_proof() {
        assert_eq!(check("1 2/5 1", 4, &[0, 1, 3], &[1, 3, 6, 4]), Ok(4));
        assert_eq!(check("1 2/5 1", 4, &[0, 1, 3], &[1, 3, 4, 4]), Ok(4));
        assert_eq!(check("7", 7, &[0], &[7]), Ok(7));
    }

    #[test]
    fn rejects_a_wrong_cost() {
        for cost in [3, 5] {
            let labels = [1, 3, 6, cost as u32];
            assert_eq!(check("1 2/5 1", cost, &[0, 1, 3], &labels), Err(ProofError::WrongCost));
        }
    }

    #[test]
    fn rejects_a_broken_path() {
        let paths: [&[u32]; 7] =
            [&[], &[1, 3], &[0, 1], &[0, 3], &[0, 1, 2, 3], &[0, 0, 1, 3], &[0, 1, 3, 5, 3]];
        for path in paths {
            assert_eq!(check("0 0/0 0", 0, path, &[0; 4]), Err(ProofError::BrokenPath), "{path:?}");
        }
    }

    #[test]
    fn rejects_labels_that_vouch_for_a_dearer_path() {
        for labels in [[1, 3, 6, 7], [1, 6, 6, 7], [4, 6, 9, 7], [1, 3, 6, 4]] {
            assert_eq!(check("1 2/5 1", 7, &[0, 2, 3], &labels), Err(ProofError::BadLabel));
        }
        assert_eq!(check("1 2/5 1", 4, &[0, 1, 3], &[1, 3, 4]), Err(ProofError::BadLabel));
    }

    #[test]
    fn checks_steps_in_each_of_the_four_directions() {
        // In each, exactly one step undercuts a label: rightward, downward, leftward, upward.
        let bad = Err(ProofError::BadLabel);
        assert_eq!(check("0 0/9 9", 18, &[0, 2, 3], &[0, 9, 9, 18]), bad);
        assert_eq!(check("0 9/0 9", 18, &[0, 1, 3], &[0, 9, 9, 18]), bad);
        assert_eq!(check("0 0 0/9 1 0", 0, &[0, 1, 2, 5], &[0, 0, 0, 9, 1, 0]), Ok(0));
        assert_eq!(check("0 9 0/0 0 0", 0, &[0, 3, 4, 5], &[0, 9, 1, 0, 0, 0]), bad);
        assert_eq!(check("0 0/9 0/0 0", 0, &[0, 1, 3, 5], &[0, 0, 9, 0, 1, 0]), bad);
    }
}
