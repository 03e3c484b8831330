//! Each key reaches the field that it stands for.

use crate::Problem;
use crate::maze::testing::{built_in, built_ins, file, problem};
use crate::maze::*;

fn symbol(character: char) -> Symbol {
    Symbol::of_char(character)
}

fn tile(problem: &MazeProblem, character: char) -> &Tile {
    problem.rules.legend.tile(symbol(character)).unwrap()
}

#[test]
fn the_built_in_mazes_are_read_and_are_no_weighted_problems() {
    assert_eq!(built_ins().len(), 19);
    assert!(Problem::parse(file("").as_bytes()).is_err());
}

#[test]
fn a_statement_may_hold_what_would_be_an_unquoted_symbol() {
    let text = file("") + "statement = '''\n# = 'wall'\n'''\n# ==== the end ====";
    assert_eq!(MazeProblem::parse(text.as_bytes()).unwrap().statement, "# = 'wall'");
}

#[test]
fn a_mark_that_a_map_has_twice_serves_for_both_ends() {
    let rules = built_in("boj6087").rules;
    assert_eq!([rules.starts, rules.goals], [Place::First(symbol('C')), Place::Last(symbol('C'))]);
}

#[test]
fn a_range_is_a_tile_for_each_symbol_unless_it_is_its_own_cost() {
    let problem = problem(
        "tiles = { '-2..-1' = 'wall', '0..500' = 'cost', 'x..z' = 7 }
         input.cells = 'spaced'",
    );
    let legend = &problem.rules.legend;
    assert_eq!(legend.tiles().len(), 2 + 2 + 1 + 3);
    assert!(legend.is_closed(Symbol::of_number(-2)));
    assert_eq!(legend.tile(Symbol::of_number(321)).unwrap().cost, TileCost::Own);
    assert_eq!(tile(&problem, 'y').cost, TileCost::Fixed(7));
}

#[test]
fn a_move_costs_one_unless_values_are_counted_or_the_file_says() {
    let costs = |changes: &str| -> Vec<u32> {
        problem(changes).rules.moves.iter().map(|step| step.cost).collect()
    };
    assert_eq!(costs(""), [1; 4]);
    assert_eq!(costs("tiles.1 = 1\nanswer.count = 'values'"), [0; 4]);
    assert_eq!(
        costs("walk = { cost = 3, moves = ['down', { moves = [0, 1], cost = 5 }] }"),
        [3, 5]
    );
    let warps = costs("walk.moves = ['5x5', { moves = 'four', cost = 0 }]");
    assert_eq!((warps.len(), warps.iter().sum::<u32>()), (24, 20));
    assert_eq!(
        costs("map.layers = [1, 3]\ninput.lines = ['{layers} {rows} {columns}', '{map}']").len(),
        6
    );
}

#[test]
fn the_budget_adds_only_the_moves_that_the_walker_lacks() {
    let rules = problem("budget = { amount = 2, moves = 'eight' }").rules;
    let spending = rules.moves.iter().filter(|step| step.spends);
    let names: Vec<String> = spending.map(|step| step.offset.to_string()).collect();
    assert_eq!(names, ["up-left", "up-right", "down-left", "down-right"]);
    assert_eq!(rules.budget, Some(Amount::Fixed(2)));
}

#[test]
fn ranges_of_keys_and_doors_pair_off() {
    let maze = built_in("boj1194");
    let opens = |door| -> Vec<Symbol> {
        tile(&maze, door).opened_by.iter().map(|&key| maze.rules.keys[key].mark).collect()
    };
    assert_eq!([opens('A'), opens('F')], [[symbol('a')], [symbol('f')]]);
    let both =
        problem("tiles.k = { is = 'mark', count = [0, 3] }\nkeys.k = ['walls', 'goal-needs-all']");
    assert_eq!(both.rules.keys, [Key { mark: symbol('k'), need: KeyNeed::All }]);
    assert_eq!(tile(&both, '#').opened_by, [0]);
}

#[test]
fn keys_pair_off_with_doors_whatever_the_order_of_the_tiles() {
    let text = file("tiles = { a = 'mark', b = 'mark', 'A..B' = 'door' }\nkeys.'a..b' = 'A..B'");
    let swapped = text.replace(r#""a" = "mark", "b" = "mark""#, r#""b" = "mark", "a" = "mark""#);
    assert_ne!(swapped, text);
    let maze = MazeProblem::parse(swapped.as_bytes()).unwrap();
    let key_of = |door| maze.rules.keys[tile(&maze, door).opened_by[0]].mark;
    assert_eq!([key_of('A'), key_of('B')], [symbol('a'), symbol('b')]);
}

#[test]
fn reversing_costs_two_turns_unless_it_is_given() {
    let mirrors = problem("tiles.m = 'open'\nturns = { turn = 'banned', on.m.turn = 3 }");
    assert_eq!(
        tile(&mirrors, '.').turns,
        TurnCosts { straight: Some(0), turn: None, reverse: None }
    );
    assert_eq!(tile(&mirrors, 'm').turns.reverse, Some(6));
    let given =
        problem("tiles.m = 'open'\nturns = { reverse = 1, run = [2, 'any'], on.m.turn = 3 }");
    assert_eq!(tile(&given, 'm').turns.reverse, Some(1));
    let turning = Turning { first: FirstHeading::Any, least_run: 2, longest_run: None };
    assert_eq!(given.rules.turning, Some(turning));
}

#[test]
fn given_headings_are_numbered_from_their_parameter_s_least_value() {
    let rules = problem(
        "input.lines = ['{rows} {columns} {d}', '{map}']
         parameters.d = [1, 2]
         turns = { turn = 1, first = { parameter = 'd', headings = ['right', [1, 0]] } }",
    )
    .rules;
    let headings = vec![Offset::new(0, 0, 1), Offset::new(0, 1, 0)];
    let first = FirstHeading::Given { parameter: 0, first_number: 1, headings };
    assert_eq!(rules.turning.unwrap().first, first);
}

#[test]
fn closed_tiles_stop_a_spread_unless_it_opens_them_or_others_are_named() {
    let stoppers = |keys: &str| -> String {
        let tiles = "tiles = { F = 'mark', X = 'wall', D = 'open' }";
        let maze = problem(&format!("{tiles}\n[spread]\nfrom = 'F'\n{keys}"));
        "#.DFX".chars().filter(|&character| tile(&maze, character).stops_spread).collect()
    };
    assert_eq!(stoppers(""), "#X");
    assert_eq!(stoppers("opens = 'X'"), "#");
    assert_eq!(stoppers("stopped_by = ['D', 'X']"), "DX");
    assert_eq!(stoppers("stopped_by = []"), "");
}

#[test]
fn a_line_of_coordinates_repeats_after_its_count() {
    let maze = problem(
        "input.lines = ['{rows} {columns} {goals}', '({start.column},{start.row})', '', '{map}', '{goal.row} {goal.column}']
         input.origin = 1
         parameters.goals = [1, 'cells - 1']
         walk = { from = 'given', to = 'given' }",
    );
    let lines = &maze.input.lines;
    assert!(matches!(
        lines[..],
        [_, InputLine::Once(_), _, InputLine::Map, InputLine::EachGoal(_)]
    ));
    assert_eq!(lines[2], InputLine::Once(Vec::new()));
    let board = Extent::new(1, 3, 4);
    assert_eq!(maze.guarantees.given_starts.on(board), 1..=1);
    assert_eq!(maze.guarantees.given_goals.on(board), 1..=11);
}

#[test]
fn formulas_keep_the_usual_precedence() {
    for (formula, value) in [
        ("rows + columns * 2", 11),
        ("(rows + columns) * 2", 14),
        ("20 - rows - columns", 13),
        ("cells / 5 / 2", 1),
        ("-min(rows, columns) + max(layers,10)", 7),
    ] {
        let maze = problem(&format!(
            "input.lines = ['{{rows}} {{columns}} {{k}}', '{{map}}']\nparameters.k = [-99, '{formula}']"
        ));
        assert_eq!(maze.parameters[0].span.most.value(Extent::new(1, 3, 4)), value, "{formula}");
    }
}

#[test]
fn a_file_of_many_cases_holds_the_cells_of_its_full_size_ones() {
    let input = problem("input = { cases = 'counted', max_cases = 7, full_size_cases = 3 }").input;
    assert_eq!((input.max_cases, input.max_cells), (7, 3 * 64));
    assert_eq!(problem("map.cells = [2, 20]").input.max_cells, 20);
}

#[test]
fn letters_are_in_the_order_of_the_moves() {
    let maze = problem(
        "walk.moves = ['right', 'down']
         answer = { kind = 'any-path', letters = { A = 'down', B = 'right' } }",
    );
    assert_eq!(maze.output.path, PathStyle::Letters(vec!['B', 'A']));
    assert_eq!(built_in("boj17836").output.over_cap, "Fail");
}

#[test]
fn a_guarantee_that_only_some_boards_can_meet_is_accepted() {
    for changes in [
        "walk.moves = 'knight'\nmap.rows = [2, 8]",
        "walk.moves = 'diagonal'\nmap = { rows = [2, 3], columns = [3, 4] }",
        "walk = { from = 'top', to = 'bottom', moves = [[1, 1]] }\nmap.rows = [3, 8]",
        "turns.run = [7, 7]\nmap = { rows = [2, 8], columns = [2, 8] }",
        "turns.turn = 'banned'\nmap.rows = [2, 8]",
        "tiles.x = { count = 64 }",
    ] {
        assert!(problem(&format!("guarantees.path = true\n{changes}")).guarantees.has_path);
    }
}
