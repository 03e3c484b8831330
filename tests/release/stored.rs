//! Files that the release stored open whole.

use serde_json::Value;

use crate::support::Desk;
use crate::{desk, sha256};

/// The flags of `gen` that a recipe stands for.
fn flags(recipe: &Value) -> String {
    let Value::String(family) = &recipe["family"] else { panic!("{recipe}") };
    let [size, values, count, turn, seed] =
        ["size", "values", "count", "turn", "seed"].map(|key| &recipe[key]);
    format!(
        "--family {family} --size {}x{} --values {}..{} --count {count} --turn {turn} --seed {seed}",
        size[0], size[1], values[0], values[1]
    )
}

/// Writes the files of a manifest from their recipes, and checks them against their hashes.
fn make_again(desk: &Desk, manifest: &Value, folder: &str) {
    let problem = manifest["problem"].as_str().unwrap();
    for case in manifest["cases"].as_array().unwrap() {
        let name = case["name"].as_str().unwrap();
        let input = desk.run(&format!("gen {problem} {}", flags(&case["recipe"]))).is(0, &[]);
        desk.write(&format!("{folder}/{name}.in"), &input.stdout);
        let answer = desk.run(&format!("solve {problem} {folder}/{name}.in")).is(0, &[]);
        for (file, hash) in case["sha256"].as_object().unwrap() {
            let made = if file.ends_with(".in") { &input.stdout } else { &answer.stdout };
            assert_eq!(sha256(made), *hash, "{problem}: {file}");
            desk.write(&format!("{folder}/{file}"), made);
        }
    }
}

#[test]
fn the_released_suites_of_corrected_problems_are_still_made_read_and_graded() {
    let desk = desk();
    for problem in ["aoc2021-15", "euler83"] {
        let file = format!("manifests/{problem}.json");
        let manifest = desk.json(&file);
        make_again(&desk, &manifest, problem);
        desk.write(&format!("{problem}/manifest.json"), desk.read(&file));
        desk.run(&format!("validate {problem} {problem}")).is(0, &["a right program may fail"]);
        desk.run(&format!("check {problem} {problem}/hook-5.in {problem}/hook-5.ans")).is(0, &[]);
        let binary = shell_words::quote(crate::support::BINARY);
        let result = &desk.report(&format!(
            "grade {problem} --cases {problem} --time-limit 30s -- {binary} solve {problem}"
        ))[0];
        let listed = |cases: &Value| -> Vec<String> {
            let cases = cases.as_array().unwrap().iter();
            cases.map(|case| format!("{} {}", case["name"], case["group"])).collect()
        };
        assert_eq!(result["verdict"], "AC");
        assert_eq!(listed(&result["cases"]), listed(&manifest["cases"]));

        // What stays in the suite is the same input, and `gen` knows the folder for its own.
        let released = desk.files(problem);
        desk.run(&format!("gen {problem} --out {problem}")).is(0, &[]);
        let now = desk.files(problem);
        for (name, bytes) in released.iter().filter(|(name, _)| *name != "manifest.json") {
            assert!(now[name] == *bytes, "{problem}: {name}");
        }
    }
}

#[test]
fn a_folder_from_gen_or_save_keeps_its_entries_when_it_grows() {
    let desk = desk();
    make_again(&desk, &desk.json("family/.manifest.json"), "again");
    for (folder, manifest) in
        [("family", "family/.manifest.json"), ("saved", "saved/manifest.json")]
    {
        let released = desk.json(manifest);
        desk.run(&format!("gen boj4485 --family hook --size 5 --out {folder}")).is(0, &[]);
        assert_eq!(desk.json(manifest)["cases"][0], released["cases"][0]);
        desk.run(&format!("grade boj4485 class/right.rs --cases {folder}")).is(0, &["2 of 2"]);
    }
}

#[test]
fn a_released_page_and_junit_file_are_replaced() {
    let desk = desk();
    desk.run(
        "grade boj22116 --cases one --junit reports/junit.xml --html reports/page.html -- echo 0",
    )
    .is(0, &[]);
    for name in ["reports/junit.xml", "reports/page.html"] {
        assert!(desk.read(name).contains("echo 0") && !desk.read(name).contains("right-down"));
    }
}
