//! The manual is true: its examples run, and its tables list what exists.
//!
//! In a `console` block, each `$` line is run and must print the lines after it. A line of `...`
//! stands for any lines, and times and sizes may differ. A page's blocks share one folder, and a
//! cache that starts empty: the other tests' cache outlives a run, and would hold `test`'s results.

use std::fs;

use crate::support::{Desk, ROOT, has};

fn page(name: &str) -> String {
    fs::read_to_string(format!("{ROOT}/{name}")).unwrap()
}

/// A line without its measurements.
fn steady(line: &str) -> Vec<&str> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let is_unit = |word: &&str| ["ms", "s", "MiB"].contains(&word.trim_end_matches([',', ')']));
    let measured = |at: usize| is_unit(&words[at]) || words.get(at + 1).is_some_and(is_unit);
    (0..words.len()).filter(|&at| !measured(at)).map(|at| words[at]).collect()
}

fn fits(expected: &[&str], actual: &[&str]) -> bool {
    match (expected, actual) {
        ([], _) => actual.is_empty(),
        (["...", rest @ ..], _) => (0..=actual.len()).any(|skipped| fits(rest, &actual[skipped..])),
        ([want, rest @ ..], [got, more @ ..]) => steady(want) == steady(got) && fits(rest, more),
        (_, []) => false,
    }
}

#[test]
fn every_example_prints_what_the_page_shows() {
    let pages = fs::read_dir(format!("{ROOT}/docs"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let pages = pages.filter(|name| name.ends_with(".md")).map(|name| format!("docs/{name}"));
    let (mut ran, _turn) = (0, crate::support::whole_machine());
    for name in pages.chain(["README.md".to_owned()]) {
        let (desk, text) = (Desk::new(), page(&name));
        desk.write("right.rs", page("cases/boj4485/submissions/ac/dijkstra.rs"));
        desk.write("sol.rs", page("cases/boj4485/submissions/wa/right-down-only.rs"));
        let own_cache = "export GRIDJUDGE_CACHE=$PWD/../cache";
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let lines: Vec<&str> = example.lines().collect();
            let output = desk.shell(&format!("{own_cache}; {{ {}\n}} 2>&1", lines[0])).stdout;
            assert!(
                fits(&lines[1..], &output.trim_end().lines().collect::<Vec<_>>()),
                "{name}: $ {}\n{output}",
                lines[0]
            );
            ran += 1;
        }
    }
    assert!(ran >= 10);
}

#[test]
fn every_mistake_and_family_has_its_entry() {
    let (mistakes, families) = (page("docs/mistakes.md"), page("docs/families.md"));
    for mistake in gridjudge_checker::mistakes::all() {
        assert!(
            mistakes.contains(&format!(
                "| `{}` | {} |",
                mistake.id,
                mistake.summary.replace('<', "&lt;")
            )),
            "{}",
            mistake.id
        );
    }
    for (name, _) in gridjudge_generators::families::listing() {
        assert!(families.contains(&format!("--family {name} ")), "{name}");
    }
}

#[test]
fn every_command_has_examples_completions_and_a_section_of_the_man_page() {
    let desk = Desk::new();
    let (man, completions) =
        (desk.run("man").is(0, &[]).stdout, desk.run("completions bash").stdout);
    for command in
        "problems show gen solve validate check grade stress test audit calibrate export doctor cache completions man"
            .split(' ')
    {
        desk.run(&format!("{command} --help"))
            .is(0, &["Examples:", &format!("  gridjudge {command}")]);
        assert!(
            man.contains(&format!("GRIDJUDGE {}", command.to_uppercase()))
                && completions.contains(command)
        );
    }
    desk.run("--version").is(0, &[env!("CARGO_PKG_VERSION")]);
}

#[test]
fn the_action_and_the_workflow_to_copy_pass_actionlint() {
    let desk = Desk::new();
    if has("actionlint") && has("git") {
        let workflow = page("docs/ci.md")
            .split("```yaml\n")
            .nth(1)
            .unwrap()
            .split("```")
            .next()
            .unwrap()
            .to_owned();
        desk.write(".github/workflows/copied.yml", &workflow);
        // Used from a path, the action's own file and the inputs given to it are checked too.
        desk.write(
            ".github/workflows/local.yml",
            workflow.replace("OWNER/gridjudge@main", "./action"),
        );
        desk.write("action/action.yml", page("action.yml"));
        desk.shell("git init -q . && actionlint").is(0, &[]);
    }
}

#[test]
fn the_actions_script_grades() {
    let desk = Desk::new();
    let script = page("action.yml").rsplit("run: |\n").next().unwrap().to_owned();
    desk.write("action.sh", script);
    let run = |submission: &str| {
        desk.shell(&format!("BIN=$(command -v gridjudge) COMMAND=grade PROBLEM=boj4485 SUBMISSION=cases/boj4485/submissions/{submission} ARGS='--only sample --shard 1/2' bash -e action.sh"))
    };
    run("ac/dijkstra.rs").is(0, &["shard 1/2"]);
    run("wa/right-down-only.rs").is(1, &[]);
}
