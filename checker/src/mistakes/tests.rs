//! The catalogue is well formed, and its models do what their sentences say.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::testing::{grid, problem_text, seeded};
use crate::{Grid, solve};

fn problem(objective: &str, size: usize, high: u32) -> Problem {
    let input = "header = \"n\"\ncells = \"spaced\"\ngrids = \"counted\"";
    let text = problem_text(&format!("size = [1, {size}]\nvalues = [0, {high}]"), input);
    Problem::parse(text.replace("\"sum\"", &format!("{objective:?}")).as_bytes()).unwrap()
}

fn models(id: &str, problem: &Problem) -> Result<Vec<Model>, String> {
    all().find(|mistake| mistake.id == id).unwrap().models(problem)
}

#[test]
fn ids_are_unique_and_each_has_a_sentence_and_a_hint() {
    let ids: BTreeSet<_> = all().map(|mistake| mistake.id).collect();
    assert!(ids.len() == all().count() && ids.len() >= 40);
    assert!(all().all(|mistake| mistake.summary.ends_with('.') && mistake.hint.ends_with('.')));
}

#[test]
fn models_give_the_known_answers_on_small_grids() {
    let detour = "0 1 1 1 1/0 1 1 1 1/0 1 0 0 0/0 1 0 1 0/0 0 0 1 0";
    let table = [
        ("sum", "right-down-only", detour, 1),
        ("sum", "never-up", detour, 1),
        ("sum", "never-left", detour, 0),
        ("sum", "diagonal-moves", "1 9/9 1", 2),
        ("sum", "greedy-step", "0 1 9/2 9 9/0 0 0", 19),
        ("sum", "start-dropped", "5 1/2 3", 4),
        ("sum", "start-twice", "5 1/2 3", 14),
        ("sum", "goal-dropped", "5 1/2 3", 6),
        ("sum", "past-the-edge", "0 9 9/0 9 9/0 9 0", 0),
        ("sum", "rows-wrap", "0 9 0/0 9 0/9 9 0", 0),
        ("max-step", "right-down-only", "1 1 2/1 3 3/3 2 1", 2),
        ("max-step", "no-absolute-value", "9 9/9 1", 0),
        ("max-step", "mark-on-push", "1 1/5 9", 8),
        ("max-step", "stop-on-push", "1 1/5 9", 8),
        ("max-step", "steps-added", "1 1/5 9", 8),
        ("max-step", "search-starts-at-one", "3 3/3 3", 1),
    ];
    for (objective, id, text, answer) in table {
        let problem = problem(objective, 50, 9);
        let grid = grid(text);
        let cost = solve(&grid, problem.objective).unwrap().cost;
        let outcome = models(id, &problem).unwrap()[0].run(&[grid], &[cost]);
        assert!(outcome[0].is(answer), "{id}: {outcome:?}");
    }
}

#[test]
fn state_shows_only_from_the_second_grid() {
    let file = [grid("0 0/0 0"), grid("0 1/1 1")];
    for id in ["stale-distances", "stale-visited", "stale-answer"] {
        let model = &models(id, &problem("sum", 50, 9)).unwrap()[0];
        assert!(model.fails(&file, &[0, 2]) && !model.fails(&file[1..], &[2]), "{id}");
    }
}

#[test]
fn what_is_a_mistake_follows_from_the_problem() {
    let applies = |id: &str, problem: Problem| models(id, &problem).is_ok();
    assert!(!applies("mark-on-push", problem("sum", 125, 9)));
    assert!(applies("mark-on-push", problem("max-step", 125, 9)));
    assert!(!applies("fifo-relaxation", problem("sum", 125, 9)));
    assert!(applies("fifo-relaxation", problem("sum", 1000, 9)));
    assert!(!applies("right-down-only", problem("sum", 4, 9)));
    assert!(applies("right-down-only", problem("sum", 5, 9)));
    let caps_at_9999 = |problem: Problem| {
        let dear = [Grid::from_fn(2, 2, |_, _| 9999)];
        models("infinity-too-small", &problem)
            .unwrap()
            .iter()
            .any(|m| m.run(&dear, &[3 * 9999])[0].is(9999))
    };
    assert!(!caps_at_9999(problem("sum", 125, 9)) && caps_at_9999(problem("sum", 80, 9999)));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded() })]

    #[test]
    fn slow_models_are_right_and_no_model_panics(
        objective in prop::sample::select(vec!["sum", "sum-without-start", "max-step", "max-climb", "max-cell"]),
        rows in 1..5_usize,
        cols in 1..5_usize,
        values in prop::collection::vec(0..4_u32, 16),
    ) {
        let problem = problem(objective, 2000, 1_000_000_000);
        let file = [Grid::from_fn(rows, cols, |r, c| values[4 * r + c]), grid("1 0/2 1")];
        let costs = file.each_ref().map(|grid| solve(grid, problem.objective).unwrap().cost);
        for mistake in all() {
            for model in mistake.models(&problem).unwrap_or_default() {
                prop_assert!(!(model.fails(&file, &costs) && mistake.is_slow()), "{}", mistake.id);
            }
        }
    }
}
