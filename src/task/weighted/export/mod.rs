//! A problem's statement and programs, for another judge.

mod programs;
pub mod statement;

use anyhow::Result;
use gridjudge_checker::Problem;

use crate::cases::TestCase;
use crate::task::package::{PackageFile, PackagePrograms};

pub fn programs(problem: &Problem, cases: &[TestCase]) -> Result<PackagePrograms> {
    let too_slow = programs::too_slow_solution(problem, cases);
    Ok(PackagePrograms {
        validators: vec![PackageFile::new("validate.cpp", programs::validator(problem))],
        accepted: vec![PackageFile::new("dijkstra.cpp", programs::right_solution(problem))],
        wrong: vec![PackageFile::new("wrong.cpp", programs::wrong_solution(problem, cases)?)],
        too_slow: Vec::from_iter(too_slow.map(|text| PackageFile::new("every_path.cpp", text))),
        comparison_flags: vec!["case_sensitive".to_owned()],
        ..PackagePrograms::default()
    })
}
