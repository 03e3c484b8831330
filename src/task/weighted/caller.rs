//! A problem's grids as a function's driver reads them, and its results as the problem's lines.

use std::fmt::Write;

use anyhow::Result;
use gridjudge_checker::problem::Function;
use gridjudge_checker::{Problem, format};

use crate::submission::Caller;

pub struct GridCaller {
    problem: Problem,
    function: Function,
}

impl GridCaller {
    /// `None` unless the problem names a function.
    pub fn of(problem: &Problem) -> Option<Self> {
        Some(Self { function: problem.function.clone()?, problem: problem.clone() })
    }
}

impl Caller for GridCaller {
    fn function(&self) -> &Function {
        &self.function
    }

    fn arguments(&self, input: &[u8]) -> Result<Vec<u8>> {
        let grids = format::read(&self.problem, input)?;
        let mut numbers = format!("{}\n", grids.len());
        for grid in grids {
            writeln!(numbers, "{} {}", grid.rows(), grid.cols())?;
            for cell in grid.cells() {
                writeln!(numbers, "{cell}")?;
            }
        }
        Ok(numbers.into_bytes())
    }

    fn output(&self, results: &[u8]) -> Vec<u8> {
        let template = &self.problem.output_line;
        let line = |(number, result): (u64, &str)| {
            template.replace("{k}", &number.to_string()).replace("{answer}", result) + "\n"
        };
        (1..)
            .zip(String::from_utf8_lossy(results).lines())
            .map(line)
            .collect::<String>()
            .into_bytes()
    }
}
