//! Each slow mistake passes an easy input and fails a hard one, and counts what a program would do.

use std::collections::VecDeque;
use std::time::Duration;

use super::programs::unmarked::queue_every_walk_in_turn;
use super::programs::{has_arrived, pop_steps};
use super::*;
use crate::maze::Graph;
use crate::mistakes::StepCounter;

/// `rows` times this row.
fn stacked(row: &str, rows: usize) -> String {
    vec![row; rows].join("/")
}

/// A square of `fill`, with other symbols in its first and its last cell.
fn square(first: &str, fill: &str, last: &str, side: usize) -> String {
    let map = stacked(&fill.repeat(side), side);
    format!("{first}{}{last}", &map[1..map.len() - 1])
}

/// One corridor through a square of `.` and `#`, from the `first` symbol to the `last`.
fn snake(first: &str, last: &str, side: usize) -> String {
    let row = |row: usize| match row % 4 {
        1 => format!("{}.", "#".repeat(side - 1)),
        3 => format!(".{}", "#".repeat(side - 1)),
        _ => ".".repeat(side),
    };
    let map = (0..side).map(row).collect::<Vec<_>>().join("/");
    format!("{first}{}{last}", &map[1..map.len() - 1])
}

#[test]
fn a_hard_input_is_too_slow_and_an_easy_one_is_not() {
    let tomatoes = snake("1", "0", 101).replace('.', "0").replace('#', "w");
    let table = [
        ("mark-on-pop", "boj2178", square("1", "1", "1", 15), "11/11"),
        ("relax-on-ties", "boj2665", square("1", "1", "1", 2), "10/01"),
        ("backtracking", "leetcode64", square("1", "1", "1", 15), "11/11"),
        ("recursive-relaxation", "boj7576", square("1", "0", "0", 60), "10/00"),
        ("search-per-source", "boj7576", stacked(&format!("1{}", "0".repeat(99)), 100), "10/01"),
        ("search-per-goal", "boj14940", square("2", "1", "1", 40), "21/11"),
        ("search-per-wall", "boj2206", stacked(&format!("0{}0", "1".repeat(30)), 200), "010"),
        ("rescan-each-turn", "boj7576", tomatoes, "10/00"),
        ("queue-shifts", "boj7576", square("1", "1", "0", 80), "11/10"),
        ("visited-list", "boj14940", square("2", "1", "1", 60), "21/11"),
        ("linear-scan", "leetcode64", square("1", "1", "1", 50), "11/11"),
        ("path-copied", "cses1193", snake("A", "B", 121), "A.B"),
    ];
    for (id, name, hard, easy) in &table {
        let mut problem = built_in(name);
        problem.limits.time = Duration::from_millis(1);
        for model in mistake(id).models(&problem).unwrap_or_else(|why| panic!("{id}: {why}")) {
            let run = |text| {
                let file = [instance(&problem, text)];
                let answers = answers(&problem, &file);
                let outcome = model.run(&file, &answers).remove(0);
                (!outcome.is(&answers[0])).then_some(outcome)
            };
            assert_eq!([run(hard), run(easy)], [Some(MazeOutcome::TooSlow), None], "{id}");
        }
    }
    let tested = table.iter().map(|row| row.0).chain(["clears-largest-board"]);
    assert!(tested.eq(all().filter(|mistake| mistake.is_slow()).map(|mistake| mistake.id)));
}

#[test]
fn clearing_the_largest_board_shows_only_in_a_long_file() {
    let problem = problem(
        "map = { rows = [1, 1000], columns = [1, 1000] }
         input = { cases = 'counted', max_cases = 100000 }",
    );
    let model = &mistake("clears-largest-board").models(&problem).unwrap()[0];
    let fails =
        |cases| model.fails(&vec![instance(&problem, "."); cases], &vec![Answer::Cost(0); cases]);
    assert!(fails(20_000) && !fails(2_000));
}

#[test]
fn copies_and_paths_are_counted_without_being_made() {
    let pops = |id, name, text| {
        let problem = built_in(name);
        let file = [instance(&problem, text)];
        let steps =
            mistake(id).models(&problem).unwrap()[0].steps(&file, &answers(&problem, &file));
        steps / programs::pop_steps(&problem.rules)
    };
    // The cells of Pascal's triangle, with and without the 6 of the goal.
    assert_eq!(pops("backtracking", "leetcode64", "111/111/111"), 19);
    assert_eq!(pops("mark-on-pop", "boj2178", "111/111/111"), 13);
}

#[test]
fn an_unmarked_queue_is_counted_up_to_the_first_copy_of_the_goal() {
    let table = [
        ("boj2178", "1111/1111/1111/1111"),
        ("boj2178", "1111/1101/1011/1111"),
        ("boj2178", "1110/1011/1101/0111"),
        ("cses1193", "..#./.A../.#../...B"),
    ];
    for (name, text) in table {
        let problem = built_in(name);
        let instance = instance(&problem, text);
        let graph = Graph::new(&problem.rules, &instance).unwrap();
        for order in [[0, 1, 2, 3], [3, 2, 1, 0], [1, 3, 0, 2], [2, 0, 3, 1]] {
            let mut queue: VecDeque<_> = graph.starts().collect();
            let mut pops = 0;
            while let Some(visit) = queue.pop_front().filter(|&next| !has_arrived(&graph, next)) {
                pops += 1;
                queue.extend(order.iter().filter_map(|&index| graph.step(visit, index).ok()));
            }
            let mut counter = StepCounter::new(u64::MAX);
            queue_every_walk_in_turn(&graph, &order, &mut counter).unwrap();
            assert_eq!(counter.spent(), pops * pop_steps(&problem.rules), "{text} {order:?}");
        }
    }
}
