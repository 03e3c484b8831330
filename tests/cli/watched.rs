//! On a screen, the failure is what one sees.

use crate::screen;
use crate::support::Desk;

fn on_screen(desk: &Desk, args: &str) -> String {
    let (mut child, lines) = screen::spawn(desk.command(args)).unwrap();
    let text = lines.collect::<Vec<_>>().join("\n");
    child.wait().unwrap();
    text
}

const SUBMISSIONS: &str = "cases/boj4485/submissions";

#[test]
fn passing_cases_fold_away() {
    let desk = Desk::new();
    let args = format!("grade boj4485 {SUBMISSIONS}/ac/dijkstra.rs --only sample");
    let text = on_screen(&desk, &args);
    assert!(text.contains("2 of 2 passed") && !text.contains("example-4"), "{text}");
    desk.run(&args).is(0, &["example-4"]);
}

#[test]
fn the_failure_comes_once_before_the_other_cases_and_the_reports_lose_nothing() {
    let desk = Desk::new();
    let args = format!("grade boj4485 {SUBMISSIONS}/wa/right-down-only.rs --shrink-for 5m --json");
    let text = on_screen(&desk, &format!("{args} screen.json"));
    let place = |phrase: &str| {
        assert_eq!(text.matches(phrase).count(), 1, "{phrase}: {text}");
        text.find(phrase)
    };
    let order = ["  WA   ", "Mistake (right-down-only)", "Reproduce:", "of 40 passed", "WA on "];
    assert!(order.map(place).is_sorted(), "{text}");

    desk.run(&format!("{args} piped.json")).is(1, &[]);
    let [watched, piped] = ["screen.json", "piped.json"].map(|name| desk.json(name));
    for field in ["verdict", "passed", "skipped", "failure", "counterexample", "diagnosis"] {
        assert_eq!(watched["submissions"][0][field], piped["submissions"][0][field], "{field}");
    }
}

#[test]
fn a_failure_that_may_give_way_to_a_shorter_one_is_not_shown_early() {
    let desk = Desk::new();
    for (name, input) in [("a-long", "1 2 3\n"), ("b-short", "1\n")] {
        desk.write(&format!("two/{name}.in"), input);
        desk.write(&format!("two/{name}.out"), "0\n");
    }
    let text = on_screen(&desk, "grade two -- echo 1");
    assert!(text.contains("failure: b-short") && !text.contains("failure: a-long"), "{text}");
}

#[test]
fn hidden_cases_stay_hidden_there() {
    let desk = Desk::new();
    let args = format!("grade boj4485 {SUBMISSIONS}/wa/right-down-only.rs --skip sample --hide");
    let text = on_screen(&desk, &args);
    assert!(text.contains("That case is hidden") && !text.contains("Problem 1"), "{text}");
}
