//! For each mistake, a small input with its true and its wrong answer written out.

use super::*;
use crate::maze::TableEntry;

const MARKS: &str = "tiles = { S = { is = 'mark', count = 1 }, G = { is = 'mark', count = 1 } }
                     walk = { from = 'S', to = 'G' }";

/// A built-in problem, or one of a few others, by its name in the table.
fn named(name: &str) -> MazeProblem {
    let with_marks = |changes| problem(&format!("{MARKS}\n{changes}"));
    match name {
        "plain" => problem(""),
        "long" => problem("map = { columns = [1, 2000] }"),
        "marks" => with_marks(""),
        "cases" => with_marks("input = { cases = 'counted', full_size_cases = 2 }"),
        "short runs" => with_marks("turns = { run = [1, 2], reverse = 'banned' }"),
        "long runs" => problem("turns = { run = [2, 'any'] }"),
        "dear diagonals" => {
            problem("walk = { moves = ['four', { moves = 'diagonal', cost = 3 }] }")
        }
        "lever" => problem("tiles = { L = 'mark' }\nkeys = { L = 'goal-needs-one' }"),
        "given" => problem(
            "walk = { from = 'given', to = 'given' }
             [input]
             origin = 1
             lines = ['{rows} {columns}', '{map}', '{start.row} {start.column}',
                      '{goal.row} {goal.column}']",
        ),
        id => built_in(id),
    }
}

fn shown(answer: &Answer) -> String {
    let entry = |entry: &TableEntry| match entry {
        TableEntry::Cost(cost) => cost.to_string(),
        other => format!("{other:?}"),
    };
    match answer {
        Answer::Cost(cost) | Answer::Path { cost, .. } => cost.to_string(),
        Answer::Entries(entries) => entries.iter().map(entry).collect::<Vec<_>>().join(" "),
        other => format!("{other:?}"),
    }
}

/// A line for each mistake: the problem, the file (with `&` between cases), the true answer to its
/// last case, and what one of the models makes of that.
const TABLE: &str = "
right-down-only; plain; .#.../.#.#./...#.; 10; NoPath
never-up; plain; .#.../.#.#./...#.; 10; NoPath
never-left; plain; .../##./.../.##/...; 10; NoPath
move-missing; marks; SG; 1; NoPath
move-mistyped; plain; ../..; 2; 1
diagonal-moves; plain; .#/#.; NoPath; 1
no-diagonals; leetcode1091; 00/00; 2; 3
moves-both-ways; leetcode64; 09000/09090/00090; 9; 0
no-squeezing; leetcode1091; 01/10; 2; NoPath
jumps-blocked; boj1600; 010/000 1; 1; 3
layers-unjoined; boj7569; 10/ww|00/ww; 2; NoPath
layers-as-rows; boj7569; ww/1w|0w/ww; NoPath; 1
first-row-or-column-skipped; plain; ../#.; 2; NoPath
last-row-or-column-skipped; marks; S#G/...; 4; NoPath
never-arrives; boj2178; 11/11; 3; Unset
past-the-edge; plain; .#.; NoPath; 4
rows-wrap; plain; .#./.#.; NoPath; 3
negative-index-wraps; plain; .#.; NoPath; 1
assumes-square; plain; ...; 2; NoPath
sizes-swapped; plain; ..#/#..; 3; NoPath
array-too-small; plain; ........; 7; Undefined
coordinates-swapped; given; .../#../... 0 2; 2; 4
wrong-origin; given; ..../..#./.... 0 2; 2; 4
start-wall-unchecked; leetcode1091; 10/00; NoPath; 2
goal-wall-unchecked; leetcode1091; 00/01; NoPath; 2
one-cell-grid; plain; .; 0; NoPath
start-is-goal; boj4179; J.; 1; 2
zero-means-unvisited; boj14940; 21/11; 0 1 1 2; 2 1 1 2
one-source-only; boj7576; 1001/wwww; 1; 2
sources-in-turn; boj7576; 1000001/wwwwwww; 3; 5
no-source-mishandled; boj7576; 00/00; NoPath; 0
one-goal-only; boj1194; 1..01; 1; 3
goal-chosen-by-distance; boj1194; 1#0..1; 3; NoPath
cells-for-moves; programmers67259; 000/000/000; 900; 1000
moves-for-cells; boj2178; 11/11; 3; 2
offset-forgotten; boj4179; J; 1; 0
start-dropped; leetcode64; 51/23; 9; 4
start-twice; leetcode64; 51/23; 9; 14
goal-dropped; leetcode64; 51/23; 9; 6
walls-ignored; plain; .#.; NoPath; 2
no-path-unhandled; plain; .#.; NoPath; Unset
cut-off-ignored; boj7576; 10w0/wwww; NoPath; 1
no-goal-mishandled; boj7576; 11/11; NoGoal; NoPath
cut-off-cells-unmarked; boj14940; 201/101; 0 Wall NoPath 1 Wall NoPath; 0 Wall 0 1 Wall 0
walls-as-cut-off; boj14940; 200/100; 0 Wall Wall 1 Wall Wall; 0 Wall NoPath 1 Wall NoPath
cap-exclusive; boj17836; 000/000/200 4; 4; OverCap
cap-ignored; boj17836; 000/000/200 3; OverCap; 4
depth-first; plain; .../.../...; 4; 8
plain-bfs; boj2665; 101/101/111; 0; 1
queue-stops-at-goal; dear diagonals; ../..; 2; 3
greedy-step; plain; ..#/.##/...; 4; NoPath
heap-by-distance; marks; S....#G/.###.#./.#...#./.#.###./.......; 14; 18
inadmissible-heuristic; boj2665; 10111/10101/11101/00001/00001; 0; 1
max-heap; leetcode64; 00/90; 0; 9
mark-on-push; dear diagonals; ../..; 2; 3
stop-on-push; dear diagonals; ../..; 2; 3
visited-forgets-budget; boj2206; 000/110/000/011/011/010; 12; NoPath
budget-as-flag; boj14442; 011/111/000/110/000/011/011/010 2; 14; NoPath
wrong-layer-marked; boj14442; 000/110/000/111/011/011/010 2; 13; NoPath
budget-one-more; boj2206; 0110; NoPath; 4
budget-one-less; boj14442; 0110 2; 4; NoPath
budget-unused; boj2206; 010; 3; NoPath
budget-of-one; boj14442; 0110 3; 4; NoPath
budget-unlimited; boj2206; 01110; NoPath; 5
budget-all-spent; boj2206; 00; 2; NoPath
no-move-without-budget; boj1600; 00 0; 1; NoPath
budget-array-short; boj14442; 011111111110 10; 12; Undefined
visited-forgets-heading; boj6087; C.*/..C; 1; 2
one-cost-with-ties; programmers67259; 00000/01110/00100/10001/11100; 3000; 3300
first-heading-fixed; boj6087; CC; 0; 2
first-move-turns; boj6087; CC; 0; 1
turn-replaces-move; programmers67259; 000/000/000; 900; 800
visited-forgets-run; short runs; S..G/..##; 5; NoPath
run-off-by-one; short runs; S..G/..##; 5; 3
short-last-run; long runs; ..; NoPath; 1
visited-forgets-keys; boj1194; a.0A1; 6; NoPath
keys-counted; boj1194; a0.b/#B##/#1##; 6; 8
keys-shared; boj1194; a..0..A1; 10; 4
keys-used-up; boj1194; 0aAA1; 4; NoPath
keys-toggled; boj1194; 0aaA1; 4; 6
last-key-missing; boj1194; 0fF1; 3; NoPath
any-key-opens; boj1194; 0aB1; NoPath; 3
doors-ignored; boj1194; 0A1; NoPath; 2
keys-never-used; boj1194; 0aA1; 3; NoPath
item-always-fetched; boj17836; 000/110/200 99; 4; 8
needed-keys-ignored; lever; ../#./L.; 5; 3
start-not-reentered; boj1194; a0A1; 4; NoPath
walker-wins-ties; boj3055; S.D/X*X; NoPath; 2
spread-a-step-early; boj3055; S.D/X.X/X*X; 2; NoPath
unreached-is-time-zero; boj3055; S.D; 2; NoPath
spread-stands-still; boj3055; S..D/X*XX; NoPath; 3
one-hazard-only; boj3055; S.D/X*X/XXX/*XX; NoPath; 2
spread-enters-shelter; boj3055; S.D*; 2; NoPath
spread-passes-walls; boj3055; S..D/XXXX/XX*X; 3; NoPath
integer-too-narrow; long; {200 dots}.; 200; -56
infinity-too-small; long; {200 dots}.; 200; NoPath
infinity-from-size; programmers67259; 000/000/000; 900; 10
queue-too-small; boj7576; {4100 sources}; NoGoal; Undefined
recursion-too-deep; cses1193; {1001 cells}; 1000; Undefined
stale-visited; cases; SG & SG; 1; NoPath
stale-queue; cases; GS. & S..G; 3; 2
stale-answer; cases; SG & S.G; 2; 1
path-reversed; cses1193; A./#B; 2; YES,2,DR
path-letters-wrong; cses1193; AB; 1; YES,1,L
";

#[test]
fn each_mistake_gives_the_wrong_answer_of_its_example() {
    let table = TABLE
        .replace("{200 dots}", &".".repeat(200))
        .replace("{4100 sources}", &vec!["1".repeat(100); 41].join("/"))
        .replace("{1001 cells}", &format!("A{}/{}B", ".".repeat(999), "#".repeat(999)));
    let mut tested = Vec::new();
    for line in table.trim().lines() {
        let [id, name, file, truth, wrong] = line.split("; ").collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let problem = named(name);
        let file: Vec<Instance> = file.split('&').map(|text| instance(&problem, text)).collect();
        let answers = answers(&problem, &file);
        assert_eq!(shown(answers.last().unwrap()), truth, "{id}");
        let last_outcome = |model: &MazeModel| match model.run(&file, &answers).pop().unwrap() {
            MazeOutcome::Answer { answer, .. } => shown(&answer),
            MazeOutcome::Text(text) => text.replace('\n', ","),
            other => format!("{other:?}"),
        };
        let models = mistake(id).models(&problem).unwrap_or_else(|why| panic!("{id}: {why}"));
        let outcomes: Vec<String> = models.iter().map(last_outcome).collect();
        assert!(wrong != truth && outcomes.iter().any(|it| it == wrong), "{id}: {outcomes:?}");
        tested.push(id);
    }
    let wrong = all().filter(|mistake| !mistake.is_slow());
    assert_eq!(tested, wrong.map(|mistake| mistake.id).collect::<Vec<_>>());
}
