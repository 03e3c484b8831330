//! A maze's programs, for another judge.

mod constants;
mod programs;
mod too_slow;
mod wrong;

use anyhow::Result;

use super::Maze;
use crate::cases::TestCase;
use crate::task::package::{PackageFile, PackagePrograms};

pub fn programs(maze: &Maze, cases: &[TestCase]) -> Result<PackagePrograms> {
    let problem = &maze.problem;
    let too_slow = too_slow::solution(maze, cases)?;
    let mut all = PackagePrograms {
        validators: vec![PackageFile::new("validate.cpp", programs::validator(problem))],
        accepted: vec![PackageFile::new("dijkstra.cpp", programs::solution(problem))],
        wrong: vec![PackageFile::new("wrong.cpp", wrong::solution(maze, cases)?)],
        too_slow: Vec::from_iter(too_slow.map(|text| PackageFile::new("every_walk.cpp", text))),
        ..PackagePrograms::default()
    };
    if problem.rules.question.kind.is_path() {
        all.checker = vec![PackageFile::new("check.cpp", programs::kattis_checker(problem))];
        all.testlib_checker =
            vec![PackageFile::new("check.cpp", programs::testlib_checker(problem))];
    } else {
        all.comparison_flags = vec!["case_sensitive".to_owned()];
    }
    Ok(all)
}
