//! Shrinking and diagnosis against the models, through a subject that checks every candidate.

use gridjudge_checker::maze::mistakes::{self, MazeMistake};
use gridjudge_checker::maze::{Extent, format};

use super::*;
use crate::maze::testing::{built_in, built_ins};
use crate::maze::{MazeRecipe, MazeTrial, diagnose_maze, extents};

struct StrictMazeSubject<'a> {
    inner: MazeStandIn<'a>,
    runs: usize,
}

impl MazeSubject for StrictMazeSubject<'_> {
    fn run(&mut self, instances: &[Instance]) -> Option<MazeTrial> {
        let problem = self.inner.problem;
        assert_eq!(format::validate(problem, &format::write(problem, instances)), []);
        self.runs = self.runs.checked_sub(1)?;
        self.inner.run(instances)
    }

    fn is_spent(&self) -> bool {
        self.runs == 0
    }
}

/// A file of boards of up to 16 x 16 that the model fails on, and the model as a subject that fails so.
fn failing<'a>(
    problem: &'a MazeProblem,
    model: &'a MazeModel,
) -> Option<(Vec<Instance>, StrictMazeSubject<'a>)> {
    let extent = extents::within(problem, extents::cube(16), 256);
    let count = extents::capacity(problem, extent).min(6);
    (0..40).find_map(|seed| {
        let mut recipe = MazeRecipe::on(extent, "mixed", seed);
        recipe.count = count;
        let instances = recipe.build(problem).unwrap();
        let stand_in = |crashes| MazeStandIn { problem, model, crashes, cells_left: usize::MAX };
        let mut either = [false, true].into_iter().map(stand_in);
        let inner = either.find_map(|mut one| one.run(&instances)?.fails.then_some(one))?;
        Some((instances, StrictMazeSubject { inner, runs: 400 }))
    })
}

/// The cells that are left of a failure of the model, and the name that it gets.
fn explained(
    small: &SmallMazes,
    model: &MazeModel,
) -> Option<(Vec<Instance>, Option<&'static str>)> {
    let (instances, mut subject) = failing(small.problem, model)?;
    let mut instances = shrink_maze(small, instances, &mut subject);
    subject.runs = 100;
    let diagnosis = diagnose_maze(small, &instances, &mut subject);
    subject.runs = 100;
    if let Some(diagnosis) = &diagnosis {
        instances = shrink_maze_guided(small, instances, diagnosis.model(), &mut subject);
    }
    assert!(subject.inner.run(&instances).unwrap().fails);
    Some((instances, diagnosis.and_then(|diagnosis| Some(diagnosis.mistake()?.id))))
}

fn first_model(problem: &MazeProblem, mistake: &MazeMistake) -> Option<MazeModel> {
    mistake.suspects(problem, None).into_iter().next()
}

fn assert_shrunk_and_never_misnamed(problem: &MazeProblem) {
    let small = SmallMazes::new(problem);
    let mut sizes = Vec::new();
    let mut named = 0;
    for mistake in mistakes::all() {
        let Some(model) = first_model(problem, mistake) else { continue };
        let Some((instances, name)) = explained(&small, &model) else { continue };
        assert!(
            name.is_none_or(|name| name == mistake.id),
            "{}: {} is named {name:?}",
            problem.id,
            mistake.id
        );
        named += usize::from(name.is_some());
        sizes.push(crate::subject::cell_count(&instances));
    }
    sizes.sort_unstable();
    let tried = sizes.len();
    let room = extents::smallest(problem).cells() + 16;
    assert!(tried >= 5 && 2 * named >= tried, "{}: {named} of {tried} are named", problem.id);
    assert!(sizes[tried * 2 / 3] <= room, "{}: {sizes:?}", problem.id);
}

#[test]
fn models_are_shrunk_to_small_legal_mazes_and_never_taken_for_other_mistakes() {
    for id in ["boj2206", "boj7562", "boj14940"] {
        assert_shrunk_and_never_misnamed(&built_in(id));
    }
}

#[test]
#[ignore = "takes minutes"]
fn models_are_shrunk_and_never_misnamed_on_every_built_in_maze() {
    built_ins().iter().for_each(assert_shrunk_and_never_misnamed);
}

#[test]
fn any_effort_leaves_a_failing_input() {
    let problem = built_in("boj7562");
    let small = SmallMazes::new(&problem);
    let mistake = mistakes::all().find(|mistake| mistake.id == "move-missing").unwrap();
    let model = first_model(&problem, mistake).unwrap();
    for (runs, boards) in [(0, 6), (2, 1)] {
        let (instances, mut subject) = failing(&problem, &model).unwrap();
        subject.runs = runs;
        let instances = shrink_maze(&small, instances, &mut subject);
        assert_eq!(instances.len(), boards);
        assert!(subject.inner.run(&instances).unwrap().fails);
    }
}

fn cut_maps(id: &str, input: &str) -> Vec<String> {
    let problem = built_in(id);
    let instance = format::read(&problem, input.as_bytes()).unwrap().remove(0);
    let text = |cut| String::from_utf8(format::write(&problem, &[cut])).unwrap();
    cuts::cuts(&problem, instance, 1).map(text).collect()
}

#[test]
fn marks_and_coordinates_move_with_a_cut() {
    let maps = ["1 3\nS*D\n", "1 3\nS.D\n", "1 3\nSXD\n"];
    assert_eq!(cut_maps("boj3055", "1 4\nS*XD\n")[2..], [maps[2], maps[0]]);
    assert_eq!(cut_maps("boj3055", "1 4\nS..D\n")[..2], [maps[1], maps[1]]);
    assert_eq!(
        cut_maps("boj7562", "1\n5\n1 1\n4 3\n")[..2],
        ["1\n4\n1 1\n3 3\n", "1\n4\n0 0\n3 2\n"]
    );
}

#[test]
fn a_cap_that_ties_with_the_cost_follows_it() {
    let problem = built_in("boj17836");
    let small = SmallMazes::new(&problem);
    let input = "3 5 6\n0 0 0 0 0\n0 2 0 0 0\n0 0 0 0 0\n";
    let instance = format::read(&problem, input.as_bytes()).unwrap().remove(0);
    let candidates = MazeCandidates { small: &small, tries_fresh: false };
    let cut = candidates.cuts(instance, 1).next().unwrap();
    assert_eq!((cut.extent, cut.parameters), (Extent::new(1, 3, 4), vec![5]));
}
