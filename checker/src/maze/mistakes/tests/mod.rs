//! The catalogue is well formed, and its models do what their sentences say.

mod examples;
mod random;
mod slow;

use std::collections::BTreeSet;
use std::fs;

use super::*;
use crate::maze::testing::{built_in, problem};
use crate::maze::{Answer, Extent, Instance, Symbol, prove};

fn mistake(id: &str) -> &'static MazeMistake {
    all().find(|mistake| mistake.id == id).unwrap_or_else(|| panic!("no mistake is called {id}"))
}

/// An instance from text such as `"0w/10|00/00 3"`: rows part at `/` and layers at `|`, and `w` is
/// -1. The parameters follow, and then any given start and goal, by their cells' numbers.
fn instance(problem: &MazeProblem, text: &str) -> Instance {
    let mut words = text.split_whitespace();
    let map = words.next().unwrap();
    let symbol = |c| if c == 'w' { Symbol::of_number(-1) } else { Symbol::of_char(c) };
    let cells: Vec<Symbol> = map.chars().filter(|c| !"/|".contains(*c)).map(symbol).collect();
    let layers = map.split('|').count();
    let lines = map.split(['/', '|']).count();
    let mut instance =
        Instance::new(Extent::new(layers, lines / layers, cells.len() / lines), cells);
    let mut numbers = words.map(|word| word.parse::<i64>().unwrap());
    instance.parameters = numbers.by_ref().take(problem.parameters.len()).collect();
    instance.given_starts.extend(numbers.next().map(|cell| cell as usize));
    instance.given_goals.extend(numbers.next().map(|cell| cell as usize));
    assert_eq!(problem.check(&instance), Ok(()), "{text}");
    instance
}

fn answers(problem: &MazeProblem, instances: &[Instance]) -> Vec<Answer> {
    let answer = |instance| prove(&problem.rules, instance).unwrap().answer().unwrap();
    instances.iter().map(answer).collect()
}

#[test]
fn ids_are_unique_and_each_has_a_sentence_and_a_hint() {
    let ids: BTreeSet<_> = all().map(|mistake| mistake.id).collect();
    assert_eq!(ids.len(), all().count());
    assert!(all().all(|mistake| mistake.summary.ends_with('.') && mistake.hint.ends_with('.')));
}

#[test]
fn the_manual_lists_each_mistake_with_its_sentence() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/maze-mistakes.md");
    let page = fs::read_to_string(path).unwrap();
    let listed = &page[page.find("## The catalogue").unwrap()..];
    let rows: Vec<&str> = listed.lines().filter(|line| line.starts_with("| `")).collect();
    let wanted: Vec<String> = all().map(|it| format!("| `{}` | {} |", it.id, it.summary)).collect();
    assert_eq!(rows, wanted);
    assert!(page.contains(&format!("{} mistakes", wanted.len())));
}

#[test]
fn what_is_a_mistake_follows_from_the_problem() {
    let table = [
        ("stop-on-push", "programmers67259", "boj2665"),
        ("one-cost-with-ties", "programmers67259", "boj6087"),
        ("budget-as-flag", "boj14442", "boj2206"),
        ("no-path-unhandled", "programmers1844", "boj2178"),
        ("start-wall-unchecked", "leetcode1091", "boj2206"),
        ("one-cell-grid", "boj2206", "programmers1844"),
        ("past-the-edge", "boj2206", "boj2178"),
        ("depth-first", "boj2178", "any"),
        ("recursive-relaxation", "boj7576", "boj3055"),
    ];
    let any_path = problem("answer = { kind = 'yes-or-no', line = 'YES', count = {} }");
    let applies = |id, name| {
        let problem = if name == "any" { any_path.clone() } else { built_in(name) };
        mistake(id).models(&problem).is_ok()
    };
    for (id, wrong_on, harmless_on) in table {
        assert!(applies(id, wrong_on) && !applies(id, harmless_on), "{id}");
    }
}

#[test]
fn what_the_judge_would_accept_is_right() {
    let is_right = |id, name, text| {
        let problem = built_in(name);
        let file = [instance(&problem, text)];
        let answers = answers(&problem, &file);
        mistake(id).models(&problem).unwrap().iter().all(|model| !model.fails(&file, &answers))
    };
    // Each order of the moves finds one of two shortest paths.
    assert!(is_right("depth-first", "cses1193", "A./.B"));
    assert!(is_right("path-reversed", "cses1193", "A./.B"));
    // Too late and cut off are both written `Fail`.
    assert!(is_right("never-arrives", "boj17836", "000/000/200 3"));
    assert!(!is_right("never-arrives", "boj17836", "000/000/200 4"));
}

#[test]
fn a_printed_number_is_suspected_of_being_infinity() {
    let problem = built_in("programmers67259");
    let file = [instance(&problem, "000/000/000")];
    let predicts = |printed| {
        let suspects = mistake("infinity-too-small").suspects(&problem, printed);
        suspects
            .iter()
            .any(|model| model.run(&file, &[Answer::Cost(900)])[0].is(&Answer::Cost(626)))
    };
    assert!(predicts(Some(626)) && !predicts(None));
}
