//! Fresh grids from every family, in batches.

use anyhow::{Result, ensure};
use gridjudge_checker::Problem;
use gridjudge_generators::stream::Stream;

use super::Solved;
use crate::cases::Data;
use crate::task::Stress;

pub struct GridStress {
    problem: Problem,
    seed: u64,
    max_size: usize,
}

impl GridStress {
    pub fn new(problem: &Problem, seed: u64, max_size: Option<usize>) -> Result<Self> {
        let max_size = max_size.unwrap_or(usize::MAX);
        // Shapes that the problem only tolerates are made on request.
        let problem =
            if max_size < least_side(problem) { problem.widened() } else { problem.clone() };
        let least = least_side(&problem);
        ensure!(
            max_size >= least,
            "no grid of {} is that small; give --max-size {least} or more",
            problem.id
        );
        Ok(Self { problem, seed, max_size })
    }

    fn stream(&self) -> Stream<'_> {
        Stream::new(&self.problem, self.seed, self.max_size)
    }
}

fn least_side(problem: &Problem) -> usize {
    let (rows, cols) = problem.bounds.smallest();
    rows.max(cols)
}

impl Stress for GridStress {
    fn batch_len(&self, number: u64) -> usize {
        self.stream().batch_len(number)
    }

    fn batch(&self, number: u64, len: usize) -> Result<Data> {
        let grids = self.stream().batch(number).take(len).collect();
        Ok(Solved::new(&self.problem, grids)?.data(&self.problem))
    }
}
