//! The suites of random problem files have next to no misses, and never pass right-and-down.

use gridjudge_checker::Problem;
use gridjudge_generators::suite::suite;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::random_problem::problem_file;
use super::right_down::{counterexample, is_wrong_on};
use crate::support::{Desk, whole_machine};

fn files(seed: u64, count: usize) -> Vec<String> {
    let mut rng = StdRng::seed_from_u64(seed);
    (0..count).map(|_| problem_file(&mut rng)).collect()
}

fn assert_few_misses(files: &[String], allowed: usize) {
    let (desk, _turn) = (Desk::new(), whole_machine());
    let mut misses = Vec::new();
    for file in files {
        desk.write("random.toml", file);
        let ran = desk.run("audit random.toml --no-slow");
        match ran.stdout.split_once("To close the gaps:") {
            Some((_, gaps)) => misses.push(format!("{file}{gaps}")),
            None => drop(ran.is(0, &["mistakes caught"])),
        }
    }
    let summary = format!("{} of {} have a miss:\n{}", misses.len(), files.len(), misses.concat());
    println!("{summary}");
    assert!(misses.len() <= allowed, "{summary}");
}

/// Whether the suite catches right-and-down. If not, a search of this many `cells` must find no
/// grid that does.
fn catches_right_down(file: &str, cells: usize) -> bool {
    let problem = Problem::parse(file.as_bytes()).unwrap();
    let cases = suite(&problem, 0);
    let mut grids = cases.iter().flat_map(|case| case.recipe.build(&problem).unwrap());
    let caught = grids.any(|grid| is_wrong_on(problem.objective, &grid));
    if !caught {
        let found = counterexample(&problem, &mut StdRng::seed_from_u64(0), cells);
        assert_eq!(found, None, "the suite passes right-and-down on\n{file}");
    }
    caught
}

#[test]
fn a_few_random_problems_have_next_to_no_miss() {
    let files = files(1, 8);
    assert_few_misses(&files, 1);
    assert!(files.iter().filter(|file| catches_right_down(file, 200_000)).count() > 0);
}

#[test]
#[ignore = "takes minutes"]
fn at_most_10_of_200_random_problems_have_a_miss() {
    assert_few_misses(&files(2, 200), 10);
}

#[test]
#[ignore = "takes minutes"]
fn none_of_200_random_problems_passes_right_and_down_where_it_is_wrong() {
    let _turn = whole_machine();
    let caught = files(2, 200).iter().filter(|file| catches_right_down(file, 3_000_000)).count();
    println!("{caught} of 200 suites catch right-and-down");
    assert!(caught > 100);
}

/// The bounds on which it is only just wrong. The independent search must find that too.
#[test]
fn right_and_down_is_caught_where_it_is_barely_wrong() {
    let table = [
        ("sum", "rows = [2, 2]\ncolumns = [1, 17]\nvalues = [3, 4]"),
        ("sum", "size = [5, 5]\nvalues = [0, 24]\npermutation = true"),
        ("max-cell", "rows = [5, 5]\ncolumns = [2, 2]\nvalues = [0, 1000]\ncorners = 999"),
        ("max-climb", "size = [1, 7]\nvalues = [1000, 1003]\ncorners = 1003"),
        ("max-step", "rows = [2, 2]\ncolumns = [3, 3]\nvalues = [0, 2]\ncorners = 0"),
        ("max-climb", "rows = [3, 3]\ncolumns = [2, 2]\nvalues = [0, 3]"),
    ];
    for (objective, grid) in table {
        let file = super::problem_text(objective, grid, "grids = \"one\"");
        let problem = Problem::parse(file.as_bytes()).unwrap();
        let found = counterexample(&problem, &mut StdRng::seed_from_u64(0), 3_000_000);
        assert!(found.is_some() && catches_right_down(&file, 0), "{file}");
    }
}
