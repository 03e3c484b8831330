//! `calibrate`, on programs whose CPU time is set by their input.

use crate::support::Desk;

/// Echoes a number. It spins for `ms` on those that are at least `from`.
fn paced(desk: &Desk, name: &str, from: u32, ms: u32) {
    let source = format!(
        r#"extern "C" {{ fn clock() -> i64; }}
        fn main() {{
            let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
            while n >= {from} && unsafe {{ clock() }} < {ms} * 1000 {{}}
            println!("{{n}}");
        }}"#
    );
    desk.write(name, source);
}

/// Its one case holds 1, and its generator makes the numbers from 2 up.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("p/tests/1.in", "1\n");
    desk.write("p/tests/1.out", "1\n");
    desk.script("p/gen", "#!/bin/sh\necho $(( ${1:-0} % 100 + ${2:-2} ))\n");
    desk.script("p/reference", "#!/bin/sh\ncat\n");
    let keys =
        "cases = \"tests\"\ngenerator = \"gen\"\nreference = \"reference\"\ncalls = [\"0 0\"]";
    desk.write("p/problem.toml", format!("schema = 2\nkind = \"external\"\n{keys}\n"));
    paced(&desk, "fast.rs", 0, 0);
    desk
}

const CALIBRATE: &str = "calibrate p --for 1ms --stop-after 1s";

#[test]
fn it_proposes_a_limit_that_holds_once_the_found_inputs_are_added() {
    let desk = desk();
    paced(&desk, "slow.rs", 2, 100_000);
    desk.run("grade p slow.rs").is(0, &[]);
    let says = ["Proposed time limit: 1", "over 1 s", "a margin of at least", "--cases hard"];
    desk.run(&format!("{CALIBRATE} --accept fast.rs --reject slow.rs --save hard")).is(0, &says);
    desk.run("grade p fast.rs --cases hard").is(0, &[]);
    desk.run("grade p slow.rs --cases hard --time-limit 100ms --no-shrink").is(1, &["TLE"]);
}

#[test]
fn it_says_when_no_limit_parts_them() {
    let desk = desk();
    paced(&desk, "plodding.rs", 2, 150);
    desk.run(&format!("{CALIBRATE} --accept plodding.rs --reject fast.rs"))
        .is(1, &["No time limit parts them", "it would pass"]);
}

#[test]
fn a_program_that_must_pass_must_be_right_and_must_end() {
    let desk = desk();
    paced(&desk, "slow.rs", 0, 100_000);
    desk.script("wrong", "#!/bin/sh\necho 1\n");
    desk.write("broken.rs", "fn main() { nothing }");
    desk.run(&format!("{CALIBRATE} --accept wrong slow.rs"))
        .is(1, &["wrong must pass, but gets WA", "raise --stop-after"]);
    desk.run(&format!("{CALIBRATE} --accept broken.rs")).is(2, &["broken.rs: it does not compile"]);
}

#[test]
fn on_grids_and_mazes_it_saves_legal_inputs() {
    let desk = Desk::new();
    for (problem, from, to) in
        [("boj4485", "[2, 125]", "[2, 9]"), ("boj14442", "[1, 1000]", "[1, 7]")]
    {
        let file = desk.read(&format!("cases/{problem}/problem.toml")).replace(from, to);
        desk.write("small.toml", file);
        desk.script("right", format!("#!/bin/sh\nexec gridjudge solve {problem}\n"));
        let flags = format!("--accept right --no-sandbox --for 300ms --save {problem}-hard");
        desk.run(&format!("calibrate small.toml {flags}")).is(0, &["Proposed time limit"]);
        desk.run(&format!("validate small.toml {problem}-hard")).is(0, &["1 of 1"]);
    }
}

#[test]
fn with_no_generator_the_suite_alone_decides() {
    let desk = desk();
    desk.run("calibrate p/tests --accept fast.rs --for 100s").is(0, &["Proposed time limit"]);
}
