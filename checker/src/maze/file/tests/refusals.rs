//! Each impossible file is refused with its cause, at the table that makes it so.

use crate::maze::MazeProblem;
use crate::maze::testing::file;

const K: &str = "input.lines = ['{rows} {columns} {k}', '{map}']";
const LAYERS: &str = "map.layers = [1, 3]\ninput.lines = ['{layers} {rows} {columns}', '{map}']";
const MARKS: &str = "tiles.S = { is = 'mark', count = 1 }\ntiles.E = { is = 'mark', count = 1 }
                     walk.from = 'S'\nwalk.to = 'E'";
const GIVEN: &str = "walk.to = 'given'\ninput.origin = 0";
const NUMBERS: &str = "tiles = { '.' = {}, '#' = {}, 0 = 'open' }\nfunction.name = 'f'";

/// `changes` are refused with `words`, on the line of `table`.
#[track_caller]
fn assert_refused(changes: &[&str], table: &str, words: &str) {
    let file = file(&changes.join("\n"));
    let error = MazeProblem::parse(file.as_bytes()).expect_err(&file);
    let line = file.lines().nth(error.line - 1).unwrap();
    assert!(line.starts_with(table) && error.to_string().contains(words), "{error}\n{line}");
}

#[test]
fn an_error_points_at_its_key_in_a_file_as_people_write_it() {
    let text = include_str!("../../../../../cases/boj1194/problem.toml");
    for (old, new, words) in [
        ("count = 1", "cuont = 1", "unknown key `cuont`; write one of `is`, `cost`, `count`"),
        ("\"door\"", "\"dor\"", "write \"open\", \"wall\""),
        ("\"#\" =", "# =", "this line is a comment; put the symbol in quotes"),
        ("\".\" =", ". =", "in quotes"),
        ("\".\" =", "* =", "in quotes"),
        ("[1, 50]", "\"1..50\"", "write [least, greatest]"),
        ("to = 1", "to = 2", "`2` is not in [tiles]"),
        ("= \"A..F\"", "= \"A..E\"", "6 keys cannot pair off with 5 doors"),
        ("{columns}", "{cols}", "write one of {rows}, {columns}, {size}"),
        ("[walk]", "[wlak]", "unknown key `wlak`"),
        ("\"2s\"", "\"0s\"", "no time"),
    ] {
        let line = text[..text.find(old).unwrap()].matches('\n').count() + 1;
        let error = MazeProblem::parse(text.replacen(old, new, 1).as_bytes()).unwrap_err();
        assert!(error.line == line && error.to_string().contains(words), "{new}: {error}");
    }
}

#[test]
fn of_the_head_and_the_map() {
    assert_refused(&["schema = 1"], "schema", "`schema = 2`");
    assert_refused(&["kind = 'mase'"], "kind", "not a maze");
    assert_refused(&["id = '../x'"], "id", "plain name");
    assert_refused(&["map.size = 3"], "map", "missing or given twice");
    assert_refused(&["map.rows = [0, 3]"], "map", "0 is out of range");
    assert_refused(&["map.rows = [4, 3]"], "map", "4 is above 3");
    assert_refused(&["map.rows = [1, 2, 3]"], "map", "two ends");
    assert_refused(&["map.rows = 'any'"], "map", "25000000 cells");
    assert_refused(&["map = { rows = 5001, columns = 5000 }"], "map", "25000000 cells");
    assert_refused(&["map.cells = 11"], "map", "no board was found");
    assert_refused(&["map.cells = [65, 99]"], "map", "no board was found");
}

#[test]
fn of_tiles() {
    assert_refused(&["tiles.ab = 'open'"], "tiles", "not a symbol");
    assert_refused(&["tiles.' ' = 'open'"], "tiles", "not a symbol");
    assert_refused(&["tiles.'z..a' = 'open'"], "tiles", "rising range");
    assert_refused(&["tiles = { 'a..c' = 1, b = 2 }"], "tiles", "`b` is defined twice");
    assert_refused(&["tiles.'0..2000000000' = 'open'"], "tiles", "more than 200 tiles");
    assert_refused(&["tiles.'-1..5' = 'cost'"], "tiles", "their own cost");
    assert_refused(&["tiles.x = -1"], "tiles", "from 0 to 1000000000");
    assert_refused(&["tiles.x = 4000000000"], "tiles", "from 0 to 1000000000");
    assert_refused(&["tiles.x = { count = 0 }"], "tiles", "no map could hold");
    assert_refused(&["tiles.x = 'mark'"], "tiles", "no rule names the mark `x`");
    assert_refused(&["tiles.A = 'door'"], "tiles", "nothing opens the door `A`");
    assert_refused(&["tiles.x = { is = 'wall', cost = 1 }"], "tiles", "nothing lets a walker in");
    assert_refused(&["tiles.'.' = {}"], "tiles", "no tile is plain ground");
    assert_refused(&["tiles = { '#' = {}, '.' = { count = [1, 9] } }"], "tiles", "cannot fill");
    assert_refused(&["tiles.x = { is = 'wall', count = 63 }"], "tiles", "do not fit");
    assert_refused(&["tiles = {}"], "input", "add [tiles]");
    assert_refused(&["answer.count = 'values'"], "answer", "no move, turn or tile costs");
}

#[test]
fn of_the_template() {
    let lines = |lines: &str| format!("input.lines = [{lines}]");
    for (template, words) in [
        ("'{rows} {columns}'", "no line is \"{map}\""),
        ("'{map}', '{map}'", "given twice"),
        ("'{rows} {rows}', '{map}'", "{rows} is given twice"),
        ("'{rows} {map}'", "shares its line"),
        ("'{rows}{columns}', '{map}'", "touches another field"),
        ("'{rows} {columns}0', '{map}'", "touches another field"),
        ("'{rows', '{map}'", "no partner"),
        ("'{rows} ', '{map}'", "outer spaces"),
        ("'{size}', '{map}'", "rectangle"),
        ("'{layers}', '{map}'", "no field \"layers\""),
        ("'{start.row}', '{map}'", "needs `from = \"given\"`"),
        ("'{goals}', '{map}'", "`goals = [1, 10]`"),
        (&"'',".repeat(101), "more than 100 lines"),
        (&format!("'{}'", "x".repeat(1001)), "1000 or fewer"),
    ] {
        assert_refused(&[&lines(template)], "input", words);
    }
    for (template, words) in [
        ("'{goals} {goal.row} {goal.column}'", "does not come before"),
        ("'{goal.row} {goal.column}', '{goals}'", "does not come before"),
        ("'{goals}', '{goal.row}', '{goal.column}'", "repeated {goals} times"),
        ("'{goals}', '{goal.row} {goal.column} {rows}'", "repeated {goals} times"),
        ("'{map}', '{goals}', '{goal.row} {goal.column}'", "before the map has {rows}"),
        ("'{goals}', '{goal.row}'", "no line has {goal.column}"),
    ] {
        let template = match template.contains("{map}") {
            true => lines(template),
            false => lines(&format!("{template}, '{{map}}'")),
        };
        assert_refused(&[GIVEN, "parameters.goals = 2", &template], "input", words);
    }
}

#[test]
fn of_the_layout() {
    let coordinates = "input.lines = ['{goal.row} {goal.column}', '{map}']";
    assert_refused(&["walk.to = 'given'", coordinates], "input", "from 0 or from 1");
    assert_refused(&["input.cells = {}"], "input", "\"spaced\", \"unspaced\"");
    assert_refused(&["tiles.-1 = 'wall'"], "input", "`-1` takes more than one character");
    assert_refused(&["tiles.'0..10' = 'cost'"], "input", "more than one character");
    assert_refused(&["tiles.',' = 1", "input.cells = 'commas'"], "input", "a sign of this layout");
    assert_refused(&[LAYERS, "input.cells = 'brackets'"], "input", "cannot have layers");
    assert_refused(&["map.layers = [1, 2]"], "input", "{layers}");
    assert_refused(&["input.layer_gap = 'after'"], "input", "no effect");
    assert_refused(&["input.max_cases = 5"], "input", "no effect");
    assert_refused(&["input = { cases = 'counted', max_cases = 0 }"], "input", "1 to 100000");
    assert_refused(
        &["input = { cases = 'counted', lines = ['{map}'] }"],
        "input",
        "where the map ends",
    );
    let unended = "input = { cases = 'until-zero', cells = 'brackets', lines = ['{map}'] }";
    assert_refused(&[unended], "input", "no size that could be 0");
    assert_refused(&["input.file = '../in'"], "input", "plain file name");
}

#[test]
fn of_parameters_and_the_budget() {
    let walls = "budget = { amount = 'k', tiles = 'walls' }";
    assert_refused(&["parameters.k = 1"], "input", "no line has {k}");
    assert_refused(&["parameters.rows = 1"], "parameters", "a meaning of its own");
    assert_refused(&[K, "parameters.k = [1, 'n * 2']"], "parameters", "not a formula");
    assert_refused(&[K, "parameters.k = [5, 2]"], "parameters", "`k` is from 5 to 2");
    assert_refused(&[K, "parameters.k = [65, 'cells']"], "parameters", "from 65 to 64");
    assert_refused(&[K, "parameters.k = ['rows - 2', 9]", walls], "parameters", "`k` can be -1");
    let huge = "parameters.k = [1, 'rows * 1000000000000000000']";
    assert_refused(&[K, huge], "parameters", "keep a parameter from");
    let list = "input.lines = ['{goals}', '{goal.row} {goal.column}', '{map}']";
    assert_refused(&[GIVEN, list, "parameters.goals = [1, 2000000]"], "parameters", "of a list");
    assert_refused(&[walls], "budget", "\"k\" is not in [parameters]");
    assert_refused(&["budget = { amount = -1, tiles = 'walls' }"], "budget", "out of range");
    assert_refused(&["budget.amount = 1"], "budget", "nothing spends");
    assert_refused(&["budget.tiles = 'walls'"], "budget", "missing key `amount`");
    assert_refused(&["budget = { amount = 1, moves = 'up' }"], "budget", "has these moves already");
    let part = "tiles.'0..9' = 'cost'\nbudget = { amount = 1, tiles = 9 }";
    assert_refused(&[part], "budget", "only a part of the tile `0..9`");
}

#[test]
fn of_moves_and_ends() {
    assert_refused(&["walk.moves = 'king'"], "walk", "a set (\"four\", \"eight\"");
    assert_refused(&["walk.moves = []"], "walk", "no move");
    assert_refused(&["walk.moves = [[0, 0]]"], "walk", "leads nowhere");
    assert_refused(&["walk.moves = [[1]]"], "walk", "two or three numbers");
    assert_refused(&["walk.moves = [[1, 9999999999]]"], "walk", "from -1000 to 1000");
    assert_refused(&["walk.moves = ['four', [0, 1]]"], "walk", "right is given twice");
    assert_refused(&["walk.moves = 'six'"], "walk", "only layer");
    assert_refused(&["walk.moves = { moves = 'four', price = 1 }"], "walk", "`moves` and `cost`");
    let far: String = (6..15).map(|rows| format!(", [{rows}, 0]")).collect();
    assert_refused(&[&format!("walk.moves = ['11x11'{far}]")], "walk", "more than 128 moves");
    assert_refused(&["walk.to = {}"], "walk", "no `to`");
    assert_refused(&["walk.to = 'corner'"], "walk", "a place (\"top-left\"");
    assert_refused(&["walk.to = ['top', 'left']"], "walk", "only symbols can be listed");
    assert_refused(&["walk.from = 'border-but-start'"], "walk", "only goals");
    assert_refused(&["walk.from = '#'"], "walk", "every start is a wall");
    assert_refused(&["walk.to = '#'"], "walk", "every goal is a wall");
    assert_refused(&["walk.to = 'top-left'"], "walk", "every goal is a start");
    assert_refused(&["tiles.S = 'mark'\nwalk.from = 'S'"], "tiles", "how many `S`");
    assert_refused(&["answer.kind = 'table'"], "walk", "an entry for every cell");
}

#[test]
fn of_turns_keys_and_the_spread() {
    assert_refused(&["turns.turn = 0"], "turns", "changes nothing");
    assert_refused(&["turns.turn = 'never'"], "turns", "or \"banned\"");
    assert_refused(&["turns.run = [0, 3]"], "turns", "out of range");
    assert_refused(&["turns = { turn = 1, first = 'east' }"], "turns", "\"any\", a table");
    let given = "turns = { turn = 1, first = { parameter = 'k', headings = ['up'] } }";
    assert_refused(&[K, "parameters.k = [1, 4]", given], "turns", "one heading for each value");
    assert_refused(&["keys.a = 'walls'"], "keys", "`a` is not in [tiles]");
    assert_refused(&["keys.'#' = 'walls'"], "keys", "is a wall or a door");
    assert_refused(&["tiles.a = 'mark'\nkeys.a = '.'"], "keys", "`.` is not closed");
    assert_refused(&["tiles.a = 'mark'\nkeys.a = []"], "keys", "does nothing");
    assert_refused(&["tiles.a = 'mark'\nkeys.a = 'doors'"], "keys", "no \"doors\"");
    let fire = "tiles.F = 'mark'\nspread.from = 'F'";
    let melts = "spread.opens = 'walls'";
    assert_refused(&[fire, "spread.opens = '.'"], "spread", "not closed");
    assert_refused(&[fire, melts, "spread.ties = 'walker'"], "spread", "no effect");
    assert_refused(&[fire, melts, "spread.stopped_by = '#'"], "spread", "and in `opens`");
    assert_refused(&[fire, melts, "budget = { amount = 1, tiles = '#' }"], "spread", "both spends");
    assert_refused(&[fire, "spread.moves = { moves = 'up', cost = 2 }"], "spread", "one unit");
    assert_refused(&[MARKS, "spread.from = 'S'"], "walk", "on every start");
}

#[test]
fn of_guarantees_that_cannot_be_met() {
    let walled = "guarantees.walled_border = true";
    let distinct = "guarantees.distinct_ends = true";
    assert_refused(&[walled], "guarantees", "the start is on it");
    assert_refused(&[walled, "walk.from = '.'"], "guarantees", "the goal is on it");
    assert_refused(&[walled, MARKS, "tiles.'#' = {}"], "guarantees", "no tile is a \"wall\"");
    assert_refused(&[walled, MARKS, "map.rows = 2"], "guarantees", "inside the border");
    let few = "tiles.'#' = { is = 'wall', count = [0, 9] }";
    assert_refused(&[walled, MARKS, few], "guarantees", "too few for the border");
    assert_refused(&[distinct, "map.cells = 1"], "guarantees", "cannot be distinct");
    assert_refused(&[distinct, "walk.to = 'left'"], "guarantees", "cannot be distinct");
    assert_refused(&[distinct, "walk.to = 'anywhere'"], "guarantees", "goals include starts");
    assert_refused(&["guarantees.ends = '#'"], "walk", "every start is a wall");
    assert_refused(&["guarantees.ends = 'x'"], "guarantees", "one symbol of [tiles]");
    let scarce = "tiles.x = { count = 1 }\nguarantees.ends = 'x'\nmap.rows = 2";
    assert_refused(&[scarce], "guarantees", "too few tiles may lie on the ends");
    assert_refused(&[MARKS, "guarantees.ends = 'any'"], "guarantees", "no effect");
    let large = "map = { rows = [2, 1000], columns = [2, 1000] }";
    for changes in [
        [large, "walk.moves = ['up', 'right']"],
        [large, "turns.turn = 'banned'"],
        ["map = { rows = 3, columns = 4 }", "walk.moves = 'diagonal'"],
        ["map.rows = [2, 8]", "turns.run = [8, 9]"],
        [MARKS, "map.rows = 1\nwalk.moves = 'knight'"],
    ] {
        let changes = changes.join("\n");
        assert_refused(&["guarantees.path = true", &changes], "guarantees", "path is guaranteed");
    }
}

#[test]
fn of_too_many_states() {
    let large = "map = { rows = [1, 1000], columns = [1, 1000] }";
    let budget = "budget = { amount = 'k', tiles = 'walls' }";
    let words = "1000000 cells with a budget of 25 make 26000000 states, where the limit is";
    assert_refused(&[large, K, budget, "parameters.k = [0, 25]"], "map", words);
    assert_refused(&[large, K, budget, "parameters.k = [0, 'rows']"], "map", "lower the budget");
    assert_refused(&["tiles.k = 'mark'\nkeys.k = 'goal-needs-all'"], "map", "a small `count`");
    assert_refused(&["turns.run = [1, 2000000000]"], "map", "shorten `run`");
    let within = file(&[large, K, budget, "parameters.k = [0, 24]"].join("\n"));
    assert!(MazeProblem::parse(within.as_bytes()).is_ok());
}

#[test]
fn of_the_answer() {
    let path = "answer.kind = 'shortest-path'";
    let letters = "answer.letters = { U = 'up', D = 'down', L = 'left', R = 'right' }";
    let table = "answer.kind = 'table'\nwalk.to = {}";
    let yes = "answer.kind = 'yes-or-no'";
    let sure = "guarantees.path = true\nanswer.no_path = {}";
    assert_refused(&["answer.count = {}"], "answer", "what a cost counts");
    assert_refused(&["answer.no_path = {}"], "answer", "or `path = true`");
    assert_refused(&[sure, "answer.cap = 5"], "answer", "passes the cap");
    assert_refused(&[sure, table], "answer", "for a closed cell");
    assert_refused(&["answer.kind = 'farthest'\nwalk.to = 'bottom'"], "answer", "has no goal");
    assert_refused(&["answer.line = 'Case {case}'"], "answer", "lacks {answer}");
    assert_refused(&["answer.line = '{k}: {answer}'"], "answer", "{case} for the case's number");
    assert_refused(&["answer.no_path = ' no'"], "answer", "outer spaces");
    assert_refused(&["answer.wall = 0"], "answer", "`wall` has no effect");
    assert_refused(&[table, "answer.no_path = 'no way'"], "answer", "one word");
    assert_refused(&[yes], "answer", "`line = \"YES\"`");
    assert_refused(&[yes, "answer.line = -1"], "answer", "printed alike");
    assert_refused(&[yes, sure, "answer.line = 'YES'"], "guarantees", "always yes");
    assert_refused(&[path], "answer", "how the path is written");
    assert_refused(&[path, "answer.letters.U = 'up'"], "answer", "down has no letter");
    assert_refused(&[path, letters, "walk.from = 'top'"], "answer", "several starts");
    assert_refused(&[path, "answer.path_cell = '{row}'"], "answer", "{column} once");
    let twice = "walk.cost = 2\nbudget = { amount = 1, moves = { moves = 'up', cost = 1 } }";
    let cells = "answer.path_cell = '{row} {column}'\ninput.origin = 0";
    assert_refused(&[path, cells, "input.cases = 'counted'"], "answer", "one case's path ends");
    assert_refused(&[path, cells, twice], "answer", "whether the move up spends");
}

#[test]
fn of_a_farthest_goal_among_a_list_that_may_be_empty() {
    let farthest = "answer.kind = 'farthest'";
    let list = "input.lines = ['{goals}', '{goal.row} {goal.column}', '{map}']";
    assert_refused(&[farthest, GIVEN, list, "parameters.goals = [0, 3]"], "answer", "has no goal");
    let never_empty = file(&[farthest, GIVEN, list, "parameters.goals = [1, 3]"].join("\n"));
    assert!(MazeProblem::parse(never_empty.as_bytes()).is_ok());
}

#[test]
fn of_a_function() {
    assert_refused(&["function.name = 'f'"], "function", "a map of integers");
    assert_refused(&[NUMBERS, K, "parameters.k = 1"], "function", "and nothing else");
    assert_refused(&[NUMBERS, LAYERS], "function", "of one layer");
    assert_refused(&[NUMBERS, "answer.no_path = 'NO'"], "function", "one integer");
    assert_refused(&[NUMBERS, "answer.kind = 'table'\nwalk.to = {}"], "function", "one integer");
}
