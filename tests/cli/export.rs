//! Packages, proved by the tools that will read them.

mod judges;
mod mazes;

use crate::examples::is_maze;
use crate::support::{Desk, has, problems};

#[test]
fn a_zip_is_the_same_bytes_every_time_and_replaces_nothing() {
    let desk = Desk::new();
    for args in ["out/a.zip -j 1", "out/b.zip -j 4", "out/a.zip"] {
        desk.run(&format!("export boj4485 --format zip --out {args}")).is(0, &["40 cases"]);
    }
    desk.run("export boj4485 --format zip --seed 1 --out out/a.zip").is(2, &["a.zip exists"]);
    desk.run("export boj4485 --format dmoj --out one").is(2, &["one exists"]);
    let files = desk.files("out");
    assert!(files.len() == 2 && files["a.zip"] == files["b.zip"] && desk.files("one").len() == 1);
    zip::ZipArchive::new(std::io::Cursor::new(&files["a.zip"]))
        .unwrap()
        .extract(desk.path("unzipped"))
        .unwrap();
    desk.run("grade boj4485 --cases unzipped cases/boj4485/submissions/ac/dijkstra.rs")
        .is(0, &["40 of 40"]);
}

#[test]
fn dmoj_lists_the_files_that_it_holds() {
    let desk = Desk::new();
    desk.run("export boj4485 --format dmoj --out dmoj").is(0, &[]);
    let (files, init) = (desk.files("dmoj"), desk.read("dmoj/init.yml"));
    let named: Vec<&str> = init.split([' ', ',']).filter(|word| word.contains('.')).collect();
    assert!(init.starts_with("test_cases:\n- {in: 01-sample.in, out: 01-sample.out, points: 0}\n"));
    assert!(named.len() + 2 == files.len() && named.iter().all(|name| files.contains_key(*name)));
}

#[test]
#[ignore = "takes minutes"]
fn the_templates_work_in_every_layout() {
    let desk = Desk::new();
    for problem in problems().into_iter().filter(|problem| !is_maze(problem) && has("g++")) {
        desk.run(&format!("export {problem} --format kattis --out package")).is(0, &[]);
        let results = desk.report(&format!("grade {problem} package/submissions/accepted package/submissions/wrong_answer --cases package --fail-fast --no-shrink --time-limit 20s"));
        assert_eq!([&results[0]["verdict"], &results[1]["verdict"]], ["AC", "WA"], "{problem}");
        let slow = "package/submissions/time_limit_exceeded --time-limit 200ms";
        desk.run(&format!("grade {problem} {slow} --fail-fast --no-shrink")).is(1, &["TLE"]);
        let script = r#"g++ -O2 -Wall -Wextra -Werror -o validate package/input_validators/validate.cpp || exit 1
            says() { ./validate 2>/dev/null; test $? = $1; }
            for input in package/data/*/*.in; do says 42 < $input || exit 2; done
            set -- package/data/sample/*.in
            for edit in '1s/$/ /' 's/$/\r/' '$G' '$s/[0-9]/x/' '1s/[0-9]/99999999999/'; do sed "$edit" $1 > bad; says 43 < bad || exit 3; done
            head -c -1 $1 > bad; says 43 < bad && rm -r package"#;
        assert_eq!(desk.shell(script).status, 0, "{problem}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn the_real_kattis_tools_accept_the_packages() {
    let desk = Desk::new();
    if !(has("g++") && has("verifyproblem") && has("bt")) {
        return;
    }
    let edit = r#"s/^id = .*/id = "mine"/; s/^title = .*/title = "50% \& #1: 'mine'"/; s/^line = .*/line = "%d \\"{k}\\" {answer}"/"#;
    desk.write("edit.sed", edit);
    desk.shell("gridjudge problems swea1249 | sed -f edit.sed > mine.toml").is(0, &[]);
    for (problem, name) in
        [("boj4485", "sum"), ("boj22116", "step"), ("leetcode778", "swim"), ("mine.toml", "mine")]
    {
        desk.run(&format!("export {problem} --format kattis-legacy --out legacy/{name}"))
            .is(0, &[]);
        desk.shell(&format!("verifyproblem legacy/{name} -p config data validators submissions"))
            .is(0, &["0 errors"]);
        desk.run(&format!("export {problem} --format kattis --out current/{name}")).is(0, &[]);
        desk.shell(&format!(
            "cd current/{name} && bt validate --input --no-bar && bt run --no-bar --timeout 20"
        ))
        .is(0, &[]);
    }
}

#[test]
fn oj_tests_what_gen_writes() {
    let desk = Desk::new();
    if has("oj") {
        desk.run("gen boj4485 --out test --answer-ext out").is(0, &[]);
        desk.shell(
            "rustc -O -o right cases/boj4485/submissions/ac/dijkstra.rs && oj test -c ./right",
        )
        .is(0, &["test success: 40 cases"]);
    }
}

#[test]
fn what_replaces_a_mazes_checker_does_so_in_its_package() {
    let desk = Desk::new();
    let small = desk.read("cases/cses1193/problem.toml").replace("[1, 1000]", "[1, 7]");
    desk.write("small.toml", small);
    desk.run("export small.toml --format dmoj --tolerance 0.1 --out loose").is(0, &[]);
    assert!(desk.read("loose/init.yml").contains("floats"));
    desk.write("check.rs", "fn main() {}");
    desk.run("export small.toml --format dmoj --checker check.rs --out checked")
        .is(2, &["takes a checker only as C++"]);
}

#[test]
fn a_package_with_another_time_limit_is_not_taken_for_the_same() {
    let desk = Desk::new();
    desk.write("one/only.out", "7\n");
    let export = |time: &str| {
        let keys = format!("cases = 'one'\nlimits.time = '{time}'");
        desk.write("p.toml", format!("schema = 2\nkind = 'external'\n{keys}\n"));
        desk.run("export p.toml --format kattis-legacy --out p")
    };
    export("1s").is(0, &[]);
    desk.write("p/.git/HEAD", "");
    export("1s").is(0, &[]);
    export("3s").is(2, &["p exists and holds something else"]);
}

#[test]
fn a_subtask_keeps_a_case_whose_input_an_unscored_one_has_too() {
    let desk = Desk::new();
    for case in ["small/a", "extra/b"] {
        desk.write(&format!("{case}.in"), "1\n");
        desk.write(&format!("{case}.out"), "1\n");
    }
    let subtask = "[[subtasks]]\nname = 'small'\npoints = 100\ncases = 'small'";
    desk.write("p.toml", format!("schema = 2\nkind = 'external'\n{subtask}\n"));
    desk.run("export p.toml --format kattis-legacy --cases extra --out p").is(0, &["1 case"]);
    assert_eq!(desk.read("p/data/secret/01-small/01-b.in"), "1\n");
    assert!(desk.read("p/data/secret/unscored/testdata.yaml").contains("accept_score: 0"));
}
