//! Zips, mathematics, and the packages for DOMjudge, Polygon and DMOJ.

use std::io::Cursor;

use crate::marks::subtasks::cave;
use crate::support::{Desk, has};

/// `mine.toml` is a small boj4485 with this statement.
fn desk_with(statement: &str) -> Desk {
    let desk = Desk::new();
    let file = desk.read("cases/boj4485/problem.toml").replace("[2, 125]", "[2, 14]");
    let (start, rest) = file.split_once("statement = \"\"\"").unwrap();
    let rest = rest.split_once("\"\"\"").unwrap().1.replace("1200", "20");
    desk.write("mine.toml", format!("{start}statement = {TICKS}{statement}{TICKS}{rest}"));
    desk
}

const TICKS: &str = "'''";

#[test]
#[ignore = "slow"]
fn a_name_that_ends_in_zip_gets_the_folders_files_in_a_zip() {
    let desk = cave();
    for format in ["kattis", "kattis-legacy", "dmoj", "domjudge", "polygon"] {
        for out in [format.to_owned(), format!("{format}.ZIP"), format!("{format}.ZIP")] {
            desk.run(&format!("export cave.toml --format {format} --out {out}")).is(0, &[]);
        }
        let bytes = std::fs::read(desk.path(&format!("{format}.ZIP"))).unwrap();
        let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
        zip.extract(desk.path(&format!("unzipped/{format}"))).unwrap();
        desk.shell(&format!("diff -r {format} unzipped/{format}")).is(0, &[]);
    }
}

#[test]
fn mathematics_is_set_as_each_judge_reads_it_and_the_rest_stays_text() {
    let desk = desk_with(r"For $5 or $10 <b>, keep $n \le 10^{9}$ and $$a_i$$.");
    for (format, file, says) in [
        (
            "kattis",
            "statement/problem.en.tex",
            r"For \$5 or \$10 $<$b$>$, keep $n \le 10^{9}$ and $$a_i$$.",
        ),
        ("polygon", "statement-sections/english/legend.tex", r"keep $n \le 10^{9}$"),
        ("dmoj", "statement.md", r"For $5 or $10 \<b\>, keep ~n \le 10^{9}~ and $$a_i$$."),
        ("dmoj", "statement.md", "## Sample output 1\n\n```\nProblem 1: 20\n"),
        ("domjudge", "problem.html", "For $5 or $10 &lt;b&gt;, keep n &lt;= 10^9 and a_i."),
    ] {
        desk.run(&format!("export mine.toml --format {format} --out {format}")).is(0, &[]);
        let text = desk.read(&format!("{format}/{file}"));
        assert!(text.contains(says), "{text}");
    }
    desk.run("show mine.toml").is(0, &["keep n <= 10^9 and a_i."]);
}

#[test]
fn a_character_that_tex_lacks_gets_a_note_where_tex_is_all_that_there_is() {
    let desk = desk_with("Größe ≤ 9: 벽.");
    desk.run("export mine.toml --format kattis --out a").is(0, &["holds '벽'"]);
    assert!(desk.read("a/statement/problem.en.tex").contains(r"Größe $\le$ 9: 벽."));
    assert_eq!(desk.run("export mine.toml --format domjudge --out b").is(0, &[]).stderr, "");
}

#[test]
#[ignore = "slow"]
fn problemtools_shows_a_statement_as_it_was_written() {
    let desk = desk_with(r"Pay $5 & keep a_b ≤ 9 and $n \le 10^9$.");
    if !(has("problem2html") && has("kpsewhich")) {
        return;
    }
    let file = desk.read("mine.toml").replace("Problem {k}:", "--{k}-- it's");
    desk.write("mine.toml", file.replace("Cheapest way through the cave", "Cave #1"));
    desk.run("export mine.toml --format kattis-legacy --out p").is(0, &[]);
    assert!(
        desk.read("p/problem_statement/problem.en.tex").contains("plainproblemname: Cave #1\n")
    );
    desk.shell("problem2html --messy --dest-dir page p").is(0, &[]);
    let page = desk.read("page/index.html");
    for part in ["Cave #1", "Pay $5 &amp; keep a_b", r"$\le $", r"$n \le 10^9$", "--k-- it's X"] {
        assert!(page.contains(part), "{part} is not in {page}");
    }
}

#[test]
fn domjudge_gets_its_time_limit_and_no_subtasks() {
    let desk = cave();
    desk.write("slow.toml", desk.read("cave.toml").replace("time = \"1s\"", "time = \"2500ms\""));
    desk.run("export slow.toml --format domjudge --out p").is(0, &["must pass every case"]);
    assert_eq!(desk.read("p/domjudge-problem.ini"), "timelimit = 2.5\n");
    assert!(
        desk.files("p/data/secret").len() > 100 && !desk.read("p/problem.yaml").contains("scoring")
    );
    let results = desk.report("grade p partial.rs --no-shrink --env SIDE=8");
    assert_eq!(results[0]["verdict"], "AC");
}

#[test]
fn polygons_descriptor_names_the_files_and_gives_each_group_its_points() {
    let desk = cave();
    desk.run("export cave.toml --format polygon --out p").is(0, &[]);
    let text = desk.read("p/problem.xml");
    let xml = roxmltree::Document::parse(&text).unwrap();
    let all = |tag: &'static str| xml.descendants().filter(move |node| node.has_tag_name(tag));
    for path in xml.descendants().filter_map(|node| node.attribute("path")) {
        assert!(desk.path(&format!("p/{path}")).is_file(), "{path}");
    }
    assert_eq!(2 * all("test").count(), desk.files("p/tests").len());
    let points = |group: &str| -> f64 {
        let tests = all("test").filter(|test| test.attribute("group") == Some(group));
        tests.map(|test| test.attribute("points").unwrap().parse::<f64>().unwrap()).sum()
    };
    assert_eq!(["small", "binary", "full"].map(points), [20.0, 30.0, 50.0]);
    assert_eq!(all("dependency").count(), 2);
}

#[test]
fn a_board_too_small_for_a_slow_solution_gets_none_and_its_wrong_one_still_fails() {
    let desk = Desk::new();
    desk.write("tiny.toml", desk.read("cases/boj4485/problem.toml").replace("[2, 125]", "[2, 3]"));
    desk.run("export tiny.toml --format kattis --seed 5 --out p").is(0, &[]);
    assert!(!desk.path("p/submissions/time_limit_exceeded").exists());
    if has("g++") {
        desk.run("grade tiny.toml p/submissions/wrong_answer --cases p --no-shrink")
            .is(1, &["WA "]);
    }
}

#[test]
#[ignore = "takes minutes"]
fn polygons_programs_work_and_p2d_reads_the_package() {
    let desk = desk_with("Go.");
    if !(has("g++") && has("p2d")) {
        return;
    }
    desk.run("export mine.toml --format polygon --out p").is(0, &[]);
    let flags =
        "--cases p/tests --checker p/check.cpp --validator p/files/validate.cpp --no-shrink";
    let results = desk.report(&format!("grade mine.toml p/solutions --fail-fast {flags}"));
    assert_eq!(Vec::from_iter(results.iter().map(|one| &one["verdict"])), ["AC", "TLE", "WA"]);
    desk.shell("g++ -o validate p/files/validate.cpp && ./validate < p/tests/01").is(0, &[]);

    desk.run("export mine.toml --format polygon --out p.zip").is(0, &[]);
    desk.shell("p2d --code A --auto -y -o converted.zip p.zip && python3 -m zipfile -e converted.zip converted")
        .is(0, &[]);
    let results = desk.report("grade converted converted/submissions --fail-fast --no-shrink");
    assert_eq!(Vec::from_iter(results.iter().map(|one| &one["verdict"])), ["AC", "TLE", "WA"]);

    desk.run("export mine.toml --format polygon --tolerance 0.5 --out loose").is(0, &[]);
    desk.shell("g++ -Wall -Wextra -Werror -o check loose/check.cpp; echo A 1.0 > answer")
        .is(0, &[]);
    for (output, status) in
        [("A\n1.4", 0), ("A 1.6", 1), ("A nan", 1), ("a 1", 1), ("A", 1), ("A 1 1", 1)]
    {
        desk.write("output", output);
        desk.shell("./check answer output answer").is(status, &[]);
    }
}

#[test]
#[ignore = "takes minutes"]
fn the_real_dmoj_judges_as_we_do() {
    let desk = cave();
    if !(has("g++") && has("dmoj-cli")) {
        return;
    }
    desk.write("path.toml", desk.read("cases/cses1193/problem.toml").replace("1000]", "12]"));
    for name in ["plain", "cave", "path"] {
        desk.run(&format!("export {name}.toml --format dmoj --out problems/{name}")).is(0, &[]);
    }
    let compiler = which::which("g++").unwrap().canonicalize().unwrap();
    let settings = serde_json::json!({
        "problem_storage_globs": [desk.path("problems/*")],
        "runtime": { "g++17": compiler, "g++20": compiler },
    });
    desk.write("judge.yml", settings.to_string());
    let submit = |problem: &str, source: &str| {
        let ran = desk.shell(&format!(
            "dmoj-cli -c judge.yml --no-ansi --skip-self-test -e CPP17,CPP20 submit {problem} CPP17 cases/{source}"
        ));
        let said = ran.is(0, &["Done grading"]).stdout;
        ["AC", "WA"].map(|verdict| said.matches(&format!(" {verdict} [")).count())
    };
    let cases =
        |name: &str| desk.read(&format!("problems/{name}/init.yml")).matches("in: ").count();
    for name in ["plain", "cave"] {
        assert_eq!(submit(name, "boj4485/submissions/ac/dijkstra.cpp"), [cases(name), 0]);
        assert!(submit(name, "boj4485/submissions/wa/right-down-only.cpp")[1] > 0);
    }
    assert_eq!(submit("path", "cses1193/submissions/ac/bfs.cpp"), [cases("path"), 0]);
}
