//! The C++ of a maze's package shares no code with gridjudge, so each is a check of the other.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use gridjudge_checker::compare::{Comparison, Mode};
use gridjudge_checker::maze::MazeProblem;
use gridjudge_checker::maze::format::{SolvedMazes, check_output, validate};

use crate::support::{Desk, ROOT, has};

/// Its text means something to C++, LaTeX and Markdown.
const AWKWARD: &str = r##"
schema = 2
kind = "maze"
id = "awkward"
title = "50% & #1: \\end{document}"
statement = "Costs $5 */ <b>"
[map]
layers = [1, 3]
rows = [1, 4]
columns = [2, 5]
[tiles]
"'" = "open"
"한" = 2
'\' = "wall"
"`" = { is = "mark", count = 1 }
"%" = { is = "mark", count = [1, 2] }
[input]
lines = ['%d "{layers}" ??/ {rows}\{columns}', "", "{map}", "{k_1} */"]
cells = "unspaced"
layer_gap = "after"
cases = "counted"
max_cases = 6
full_size_cases = 3
[parameters]
k_1 = [0, "min(rows - 1, 2)"]
[walk]
from = "`"
to = "%"
moves = ["right", "down", "left", "next-layer"]
[budget]
amount = "k_1"
tiles = "walls"
[answer]
kind = "shortest-path"
count = "moves"
line = "%s ``{answer}\\\n{path}"
letters = { '"' = "right", "↓" = "down", '\' = "left", "?" = "next-layer" }
no_path = "$\"no\"$"
[limits]
time = "1s"
memory = "256M"
"##;

/// What a damaged file may gain.
const STRAY_BYTES: &[u8] = b"0129- \n\r,";
/// Larger cases are not damaged.
const SMALL: usize = 400;

fn invented(name: &str) -> String {
    fs::read_to_string(format!("{ROOT}/tests/fixtures/mazes/{name}/problem.toml")).unwrap()
}

/// A problem's package, in `package`, with its programs compiled beside it.
struct Exported {
    desk: Desk,
    problem: MazeProblem,
}

impl Exported {
    fn new(problem_file: &str) -> Self {
        let desk = Desk::new();
        desk.write("mine.toml", problem_file);
        desk.run("export mine.toml --format kattis-legacy --out package").is(0, &[]);
        Self { desk, problem: MazeProblem::parse(problem_file.as_bytes()).unwrap() }
    }

    fn compile(&self, source: &str, program: &str) {
        let flags = "-std=c++17 -Wall -Wextra -Werror -D_GLIBCXX_ASSERTIONS";
        self.desk.shell(&format!("g++ {flags} -o {program} {source}")).is(0, &[]);
    }

    /// The exit status of a program that reads `text`, which is also in the file `given`.
    fn status(&self, program: &str, args: &[&str], text: &[u8]) -> i32 {
        self.desk.write("given", text);
        let mut command = Command::new(self.desk.path(program));
        command.args(args).current_dir(self.desk.path("")).stderr(Stdio::null());
        command.stdin(File::open(self.desk.path("given")).unwrap());
        command.status().unwrap().code().unwrap()
    }

    fn inputs(&self) -> Vec<Vec<u8>> {
        let files = self.desk.files("package/data/secret").into_iter();
        files.filter(|(name, _)| name.strip_suffix(".in").is_some()).map(|(_, text)| text).collect()
    }

    fn compare_solutions(&self, inputs: usize) {
        self.compile("package/submissions/accepted/dijkstra.cpp", "right");
        let flags = "--time-limit 60s --no-shrink";
        self.desk.run(&format!("grade mine.toml right --cases package {flags}")).is(0, &[]);
        self.desk
            .run(&format!("stress mine.toml right --seed 1 --iterations {inputs} {flags}"))
            .is(0, &[]);
    }

    /// The too slow one is right on small boards.
    fn try_rejected_solutions(&self) {
        self.compile("package/submissions/time_limit_exceeded/every_walk.cpp", "slow");
        self.compile("package/submissions/wrong_answer/wrong.cpp", "wrong");
        let flags = "--seed 1 --iterations 100 --max-size 3 --time-limit 60s --no-shrink";
        self.desk.run(&format!("stress mine.toml slow {flags}")).is(0, &[]);
        let results = self.desk.report("grade mine.toml slow wrong --fail-fast --no-shrink");
        assert_eq!([&results[0]["verdict"], &results[1]["verdict"]], ["TLE", "WA"]);
    }

    fn compare_validators(&self) {
        self.compile("package/input_validators/validate.cpp", "validate");
        let mut statuses = Vec::new();
        for (index, input) in self.inputs().iter().enumerate() {
            assert_eq!(self.status("validate", &[], input), 42, "{}", input.escape_ascii());
            for text in damaged(input, index) {
                let ours = if validate(&self.problem, &text).is_empty() { 42 } else { 43 };
                let theirs = self.status("validate", &[], &text);
                assert_eq!(theirs, ours, "{}: {}", self.problem.id, text.escape_ascii());
                statuses.push(theirs);
            }
        }
        assert!(statuses.contains(&42) && statuses.contains(&43));
    }

    /// On the paths of the package's solution, which are not always those of its answer files.
    fn compare_checkers(&self) {
        self.compile("package/output_validators/checker/check.cpp", "check");
        let mut rejected = 0;
        for (index, input) in self.inputs().iter().enumerate() {
            let SolvedMazes { instances, answers, .. } =
                SolvedMazes::read(&self.problem, input).unwrap();
            self.desk.write("input", input);
            let output = self.desk.shell("./right < input").stdout.into_bytes();
            for text in damaged(&output, index).into_iter().chain([output]) {
                let ours = check_output(&self.problem, &instances, &answers, Mode::Lines, &text);
                let wanted = match ours.unwrap().comparison {
                    Comparison::Same => 42,
                    Comparison::Different => 43,
                    Comparison::Spacing => continue,
                };
                let theirs = self.status("check", &["input", "input", "."], &text);
                assert_eq!(theirs, wanted, "{} on {}", text.escape_ascii(), input.escape_ascii());
                rejected += usize::from(theirs == 43);
            }
        }
        assert!(rejected > 0 && !self.desk.read("judgemessage.txt").is_empty());
    }

    fn compare_all(&self, inputs: usize) {
        self.compare_solutions(inputs);
        self.compare_validators();
        if self.problem.rules.question.kind.is_path() {
            self.compare_checkers();
        }
    }
}

/// Copies of a small text in which a byte is lost, added, replaced or swapped with another.
fn damaged(text: &[u8], seed: usize) -> Vec<Vec<u8>> {
    let copy = |number: usize| {
        let draw = |factor: usize| (seed * 31 + number + 1) * factor / 7;
        let at = draw(7919) % text.len();
        let other = draw(104_729) % text.len();
        let stray = STRAY_BYTES[draw(613) % STRAY_BYTES.len()];
        let mut copy = text.to_vec();
        match number % 5 {
            0 => drop(copy.remove(at)),
            1 => copy.insert(at + 1, stray),
            2 => copy[at] = stray,
            3 => copy[at] = text[other],
            _ => copy.swap(at, other),
        }
        copy
    };
    (0..15).filter(|_| text.len() <= SMALL).map(copy).filter(|copy| copy != text).collect()
}

#[test]
#[ignore = "slow"]
fn the_programs_of_an_awkward_maze_agree_with_ours() {
    if has("g++") {
        Exported::new(AWKWARD).compare_all(200);
    }
}

#[test]
#[ignore = "takes minutes"]
fn the_programs_of_the_invented_mazes_agree_with_ours() {
    let folders = fs::read_dir(format!("{ROOT}/tests/fixtures/mazes")).unwrap();
    let folders = folders.map(Result::unwrap).filter(|entry| entry.path().is_dir());
    for folder in folders.filter(|_| has("g++")) {
        Exported::new(&invented(folder.file_name().to_str().unwrap())).compare_all(500);
    }
}

#[test]
#[ignore = "takes minutes"]
fn the_rejected_solutions_of_a_package_fail_as_their_folders_say() {
    for id in ["cses1193", "boj1194", "boj3055", "boj14940"].into_iter().filter(|_| has("g++")) {
        let file = fs::read_to_string(format!("{ROOT}/cases/{id}/problem.toml")).unwrap();
        Exported::new(&file.replace("1000]", "40]")).try_rejected_solutions();
    }
}

#[test]
fn a_statement_tells_every_rule_and_keeps_its_authors_text_as_text() {
    let desk = Desk::new();
    desk.write("awkward.toml", AWKWARD);
    desk.write("courier.toml", invented("courier"));
    desk.run("export awkward.toml --format kattis --out kattis").is(0, &[]);
    desk.run("export awkward.toml --format dmoj --out awkward").is(0, &[]);
    desk.run("export courier.toml --format dmoj --out courier").is(0, &[]);
    let says = |file: &str, phrases: &[&str]| {
        let text = desk.read(file);
        for phrase in phrases {
            assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
        }
    };
    says(
        "kattis/statement/problem.en.tex",
        &[
            r"\problemname{50\% \& \#1: \textbackslash{}end\{document\}}",
            r"Costs \$5 */ $<$b$>$",
            r"A cell that holds \texttt{\textbackslash{}} is a wall.",
            r"The integer \texttt{k\_1} is from 0 to \texttt{min(rows - 1, 2)}.",
            r#"print \texttt{\$"no"\$} instead"#,
        ],
    );
    says("awkward/statement.md", &[r"the lines ``` %s ``{answer}\ ``` and `` {path} ``"]);
    says("awkward/init.yml", &[r#""files":["check.cpp"]"#, r#""type":"testlib""#]);
    says(
        "courier/statement.md",
        &[
            "Each move costs 2.",
            "turning adds 3 to the cost and reversing is not allowed",
            "1 for right, 2 for down, 3 for left and 4 for up",
            "only once it has stood on every cell that holds `` P ``",
            "A case is a line `` columns rows ``, then a line `` facing fuel ``, then the map.",
            "The map has at most 3 cells with `` P ``.",
            "If the least cost is more than `` fuel ``, print `` Case {case}: too far `` instead.",
        ],
    );
}

#[test]
#[ignore = "takes minutes"]
fn the_checker_for_dmoj_takes_another_best_path_and_no_worse_one() {
    if !has("g++") {
        return;
    }
    let exported = Exported::new(&invented("lever"));
    let desk = &exported.desk;
    desk.run("export mine.toml --format dmoj --out dmoj").is(0, &[]);
    exported.compile("dmoj/check.cpp", "check");
    desk.write("input", "4x5\n# # # # #\n# S . L #\n# . . E #\n# # # # #\n");
    for (output, status) in [
        ("4\n(1,1) -> (2,1) -> (3,1) -> (3,2)\n", 0),
        ("4\n(1,1) -> (2,2) -> (3,1) -> (3,2)\n", 0),
        ("5\n(1,1) -> (2,2) -> (3,1) -> (3,2)\n", 1),
        ("5\n(1,1) -> (1,2) -> (2,2) -> (3,1) -> (3,2)\n", 1),
        ("3\n(1,1) -> (2,2) -> (3,2)\n", 1),
        ("", 1),
    ] {
        let found = exported.status("check", &["input", "given", "input"], output.as_bytes());
        assert_eq!(found, status, "{output}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn the_real_kattis_tools_accept_the_packages_of_mazes() {
    let desk = Desk::new();
    if !(has("g++") && has("verifyproblem") && has("bt")) {
        return;
    }
    desk.write("awkward.toml", AWKWARD);
    desk.write("thaw.toml", invented("thaw"));
    for (problem, name) in [("awkward.toml", "awkward"), ("thaw.toml", "thaw"), ("boj1194", "keys")]
    {
        desk.run(&format!("export {problem} --format kattis-legacy --out legacy/{name}"))
            .is(0, &[]);
        desk.shell(&format!("verifyproblem legacy/{name} -p config data validators submissions"))
            .is(0, &["0 errors"]);
    }
    // BAPCtools objects to any input that is not ASCII.
    desk.write("lever.toml", invented("lever"));
    desk.run("export lever.toml --format kattis --out current/lever").is(0, &[]);
    desk.shell("cd current/lever && bt validate --input --no-bar && bt run --no-bar --timeout 20")
        .is(0, &[]);
}
