//! `check --protocol testlib`, as a judge calls it.

use crate::support::Desk;

const CHECK: &str = "check boj4485 --protocol testlib";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("in", "2\n1 2\n3 4\n0\n");
    desk.write("ans", "Problem 1: 7\n");
    desk.write("spaced", "Problem  1: 7\n");
    desk.write("wrong", "<가> & \x01\n");
    desk
}

#[test]
fn each_outcome_has_its_status_its_prefix_and_its_report() {
    let desk = desk();
    for (files, status, prefix, outcome, says) in [
        ("in ans ans", 0, "ok ", "accepted", "accepted"),
        ("in wrong ans", 1, "wrong answer ", "wrong-answer", "<가> &"),
        ("in spaced ans", 2, "wrong output format ", "presentation-error", "whitespace"),
        ("in missing ans", 2, "wrong output format ", "presentation-error", "missing does not"),
        ("in ans missing", 3, "FAIL ", "fail", "missing does not"),
        ("missing missing ans", 3, "FAIL ", "fail", "missing does not"),
    ] {
        let ran = desk.run(&format!("{CHECK} {files} report")).is(status, &[]);
        let report = desk.read("report");
        assert!(report.contains(says), "{report}");
        assert_eq!(ran.stderr, format!("{prefix}{report}\n"));
        for call in [
            format!("{CHECK} --testset tests --group '' {files} report -appes"),
            format!("check boj4485 {files} report -APPES --group -1 --protocol=testlib"),
        ] {
            desk.write("report", "");
            desk.run(&call).is(status, &[]);
            let xml = desk.read("report");
            let document = roxmltree::Document::parse(&xml).unwrap();
            assert_eq!(document.root_element().attribute("outcome"), Some(outcome));
            assert_eq!(document.root_element().text(), Some(&*report));
        }
    }
}

#[test]
fn a_bad_call_is_a_failure_and_never_a_presentation_error() {
    let desk = desk();
    for args in [
        "",
        "in",
        "in ans",
        "in ans ans -appes",
        "in ans ans report other",
        "in ans ans report -appes other",
        "in ans ans --unknown",
        "in ans ans --testset",
        "in ans ans --testset ''",
        "in ans ans --compare nonsense",
        "in ans ans no/such/folder",
        "in spaced ans ./in",
    ] {
        let ran = desk.run(&format!("{CHECK} {args}")).is(3, &[]);
        assert!(ran.stderr.starts_with("FAIL "), "{args}: {}", ran.stderr);
    }
    assert_eq!(desk.read("in"), "2\n1 2\n3 4\n0\n");
    desk.run("check nothing --protocol testlib in ans ans").is(3, &["no problem"]);
    desk.run("check boj4485 in missing").is(2, &["missing does not exist"]);
    desk.run("check boj4485 in ans --group 1").is(2, &["--protocol testlib"]);
}
