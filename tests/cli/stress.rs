//! `stress` finds a failure again from its seed, and counts what it tried.

use serde_json::Value;

use crate::support::Desk;

fn report(desk: &Desk, args: &str, status: i32) -> Value {
    serde_json::from_str(
        &desk.run(&format!("stress boj4485 --json - {args}")).is(status, &["seed "]).stdout,
    )
    .unwrap()
}

#[test]
fn a_fresh_seed_finds_the_same_failure_again() {
    let desk = Desk::new();
    let wrong = "cases/boj4485/submissions/wa/right-down-only.rs --no-shrink";
    let first = report(&desk, wrong, 1);
    assert!(first["seed"].as_u64().unwrap() < 1 << 53);
    let again = report(&desk, &format!("{wrong} --seed {} --jobs 5", first["seed"]), 1);
    assert_eq!(
        first["submissions"][0]["counterexample"],
        again["submissions"][0]["counterexample"]
    );
    assert_eq!((&first["grids"], &first["cases_hash"]), (&again["grids"], &again["cases_hash"]));
    assert_eq!(first["submissions"][0]["cases"].as_array().unwrap().len(), 1);
    desk.shell(first["submissions"][0]["failure"]["reproduce"].as_str().unwrap())
        .is(1, &["batch-1"]);
}

#[test]
fn a_right_program_passes_exactly_the_grids_asked_for() {
    let desk = Desk::new();
    let right = "cases/boj4485/submissions/ac/dijkstra.rs --seed 3";
    let grids =
        |flags: &str| report(&desk, &format!("{right} {flags}"), 0)["grids"].as_u64().unwrap();
    assert_eq!(grids("--iterations 5001"), 5001);
    let parts = [1, 2, 3].map(|part| grids(&format!("--iterations 5001 --shard {part}/3")));
    assert!(parts.iter().sum::<u64>() == 5001 && !parts.contains(&0));
    let empty = report(&desk, &format!("{right} --iterations 1 --shard 2/2"), 0);
    assert_eq!((&empty["grids"], &empty["submissions"][0]["verdict"]), (&0.into(), &"SKIP".into()));
    assert!(grids("--for 1ms") > 0);
}

#[test]
fn sizes_that_a_problem_only_tolerates_are_made_on_request() {
    let args = format!(
        "stress euler83 --max-size 10 --iterations 20 -- {} solve euler83",
        crate::support::BINARY
    );
    Desk::new().run(&args).is(0, &["20 grids tried"]);
}

#[test]
fn the_hash_of_a_run_follows_the_arguments_of_its_generator() {
    let desk = Desk::new();
    desk.script("gen", "#!/bin/sh\necho $1 $2\n");
    desk.script("echo", "#!/bin/sh\ncat\n");
    let hash = |size: u32| {
        let keys = format!("generator = 'gen'\nreference = 'echo'\ncalls = ['{{seed}} {size}']");
        desk.write("p.toml", format!("schema = 2\nkind = 'external'\n{keys}\n"));
        desk.run("stress p.toml ./echo --iterations 1 --json report.json").is(0, &[]);
        desk.json("report.json")["cases_hash"].clone()
    };
    assert_ne!(hash(5), hash(50));
}
