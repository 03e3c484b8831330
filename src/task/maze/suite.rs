//! A maze's suite: the files that ship with it, and the planned cases.

use gridjudge_checker::maze::MazeProblem;
use gridjudge_checker::maze::format::{self, SolvedMazes};
use gridjudge_generators::maze::{MazeCase, searched_suite, suite};

use super::Maze;
use crate::cases::{Origin, TestCase};
use crate::task::built_in::{self, BundledInput};

/// Samples first, and then small cases first. It holds the files that ship under the problem's id,
/// as far as they are valid under its present rules.
pub fn cases(maze: &Maze, seed: u64) -> Vec<TestCase> {
    let problem = &maze.problem;
    let mut placed = Vec::new();
    for BundledInput { name, group, bytes } in built_in::inputs(&problem.id) {
        if format::validate(problem, bytes).is_empty()
            && let Ok(solved) = SolvedMazes::read(problem, bytes)
        {
            let case = TestCase::new(name, group, Origin::Ready(maze.data_of(&solved)));
            placed.push((group.place(solved.instances[0].cells.len()), case));
        }
    }
    for MazeCase { name, group, recipe, .. } in generated(problem, seed) {
        let place = group.place(recipe.extent().cells());
        placed.push((place, TestCase::new(name, group, Origin::MazeRecipe(recipe))));
    }
    placed.sort_by_key(|(place, _)| *place);
    placed.into_iter().map(|(_, case)| case).collect()
}

/// A maze with the inputs and the rules of a built-in one has its suite, which is pinned and so
/// cannot follow the catalogue of mistakes.
fn generated(problem: &MazeProblem, seed: u64) -> Vec<MazeCase> {
    let namesake = built_in::find(&problem.id).into_iter();
    let mut known = namesake.chain(built_in::all()).filter(|one| one.is_maze());
    let is_alike = |other: MazeProblem| {
        other.rules == problem.rules
            && other.parameters == problem.parameters
            && other.guarantees == problem.guarantees
    };
    match known.any(|one| one.maze().is_ok_and(is_alike)) {
        true => suite(problem, seed),
        false => searched_suite(problem, seed),
    }
}
