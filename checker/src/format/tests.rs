//! Reading and writing, in every layout.

use proptest::prelude::*;

use super::*;
use crate::testing::{grid, problem, problem_text, seeded};
use crate::{Grid, Problem};

fn every_layout() -> Vec<Problem> {
    let mut all = vec![problem("none", "brackets", "counted")];
    for cells in ["spaced", "digits", "commas", "brackets"] {
        all.push(problem("none", cells, "one"));
        for header in ["n", "rows columns", "columns rows", "rows/columns"] {
            all.extend(["one", "counted", "until-zero"].map(|grids| problem(header, cells, grids)));
        }
    }
    all
}

#[test]
fn writes_each_layout() {
    let table = [
        ("rows columns", "spaced", "until-zero", "2 3\n1 2 3\n4 5 6\n0 0\n"),
        ("columns rows", "digits", "one", "3 2\n123\n456\n"),
        ("rows/columns", "spaced", "counted", "1\n2\n3\n1 2 3\n4 5 6\n"),
        ("none", "commas", "one", "1,2,3\n4,5,6\n"),
        ("none", "brackets", "one", "[[1,2,3],[4,5,6]]\n"),
    ];
    for (header, cells, grids, text) in table {
        let layout = problem(header, cells, grids).layout;
        assert_eq!(write(&layout, &[grid("1 2 3/4 5 6")]), text.as_bytes());
    }
}

fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let mut forms: Vec<Vec<u8>> = vec![
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect(),
        format!("{text}\n").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.into(),
        text.trim_end().into(),
    ];
    for end in ["\r", " \n", "\n\n", "\n\t", "\u{a0}\n", "\u{3000}\n"] {
        forms.push(text.replace('\n', end).into());
    }
    for space in ["\t", "  ", "\u{a0}", "\u{3000}", "\u{2003}"] {
        forms.push(text.replace(' ', space).replace(',', &format!(",{space}")).into());
    }
    forms.retain(|form| form != text.as_bytes());
    forms
}

#[test]
fn saved_forms_read_the_same_but_do_not_validate() {
    let grids = [grid("1 2/3 0")];
    for problem in every_layout() {
        let text = String::from_utf8(write(&problem.layout, &grids)).unwrap();
        for form in saved_forms(&text) {
            let shown = String::from_utf8_lossy(&form);
            assert_eq!(read(&problem, &form).as_deref(), Ok(&grids[..]), "{shown:?}");
            assert!(!validate(&problem, &form).is_empty(), "{shown:?}");
        }
    }
}

#[test]
fn other_ways_to_separate_values_read_the_same() {
    let table = [
        ("commas", "1;2\n3;4\n;\n"),
        ("commas", "1\t2\n3\t4"),
        ("commas", "\"1\",\"2\"\n,\n\"3\",\"4\"\n"),
        ("digits", "1 2\n3 4\n"),
        ("brackets", "[\n  [1, 2],\n  [3, 4],\n]\n"),
    ];
    for (cells, text) in table {
        let problem = problem("none", cells, "one");
        assert_eq!(read(&problem, text.as_bytes()), Ok(vec![grid("1 2/3 4")]), "{text:?}");
        assert!(!validate(&problem, text.as_bytes()).is_empty());
    }
}

#[test]
fn what_is_ambiguous_is_an_error_at_its_place() {
    let table = [
        ("", "line 1, column 1: the input is empty"),
        ("0\n", "line 1, column 1: the input holds no grid"),
        ("2\n1 2\n3\n0\n", "line 3, column 2: row 2 has 1 value, not 2"),
        ("2\r1 2\r3 4 5\r", "line 3, column 5: the row has more than 2 values"),
        ("2\r\n1 2\r\n", "line 3, column 1: the grid ends after 1 row of 2"),
        ("2\n1\u{a0}x\n3 4\n", "line 2, column 3: found \"x\" where a cell's value"),
        ("2\n1 2.5\n3 4\n", "line 2, column 3: found \"2.5\""),
        ("2\n1 -2\n3 4\n", "line 2, column 3: found \"-2\""),
        ("2\n1 \x1b[2J\n", "found \"\\u{1b}[2J\""),
        ("2\n1 10\n3 4\n", "line 2, column 3: the value \"10\" is out of range; use values from 0"),
        ("2\n1 18446744073709551617\n", "is out of range"),
        ("99999999999\n", "grid is out of bounds; use a square from 1 x 1 to 9 x 9"),
        ("2 1 2\n3 4\n", "line 1, column 3: the line that gives a grid's size goes on"),
        ("1\n1\n0\n1\n1\n", "line 4, column 1: found \"1\" after the input's end"),
    ];
    for (text, words) in table {
        let error = read(&problem("n", "spaced", "until-zero"), text.as_bytes()).unwrap_err();
        assert!(error.to_string().contains(words), "{text:?}: {error}");
    }
    let other_layouts = [
        (problem("n", "digits", "counted"), "2\n1\n5\n", "ends after 1 grid of 2"),
        (problem("none", "commas", "one"), "1,2\n3 4\n", "where a comma should be"),
        (problem("none", "commas", "one"), "1,2;3\n", "two different ways"),
        (problem("none", "commas", "one"), "\"1,2\",3\n", "a closing quote"),
        (problem("none", "digits", "one"), "11 22\n", "two different ways"),
        (problem("none", "commas", "one"), "1,,2\n", "where a cell's value should be"),
        (problem("none", "brackets", "one"), "[[1,2],[3]]", "row 2 has 1 value, not 2"),
        (problem("none", "brackets", "one"), "[[1,2],[3,4]", "the file ends where `]`"),
        (problem("none", "digits", "one"), &"1\n".repeat(10), "more than 9 rows"),
    ];
    for (problem, text, words) in other_layouts {
        let error = read(&problem, text.as_bytes()).unwrap_err();
        assert!(error.to_string().contains(words), "{text:?}: {error}");
    }
}

#[test]
fn corners_and_permutations_are_enforced() {
    let table = [
        ("values = [0, 3]\npermutation = true", "2\n0 2\n1 3\n", "2\n0 2\n2 3\n"),
        ("values = [0, 3]\npermutation = true", "1\n0\n", "1\n1\n"),
        ("values = [0, 3]\ncorners = 0", "2\n0 2\n1 0\n", "2\n0 2\n1 3\n"),
        ("values = [0, 3]\ncorners = 0", "2\n0 2\n1 0\n", "2\n3 2\n1 0\n"),
    ];
    for (rule, good, bad) in table {
        let input = "header = \"n\"\ncells = \"spaced\"";
        let text = problem_text(&format!("size = [1, 2]\n{rule}"), input);
        let problem = Problem::parse(text.as_bytes()).unwrap();
        assert!(read(&problem, good.as_bytes()).is_ok() && read(&problem, bad.as_bytes()).is_err());
    }
}

#[test]
fn validate_names_each_departure() {
    let causes = |text: &str| -> Vec<String> {
        let errors = validate(&problem("n", "spaced", "until-zero"), text.as_bytes());
        errors.into_iter().map(|error| format!("{} {}", error.line, error.cause)).collect()
    };
    let expected = [
        "1 saved with a byte-order mark",
        "1 a carriage return",
        "2 a blank line",
        "3 a tab",
        "3 a space at the end of a line",
        "4 two spaces in a row",
        "4 a leading zero",
        "4 no newline at the end",
        "4 no closing 0",
    ];
    assert_eq!(causes("\u{feff}2\r\n\n1\t2 \n3  04"), expected);
    assert_eq!(causes("1\n01\n0\n"), ["2 a leading zero"]);
    assert_eq!(causes("1\n0\n"), ["3 no closing 0"]);
    let overfull = format!("{}0\n", "1\n0\n".repeat(82));
    assert_eq!(causes(&overfull), ["1 82 cells in one file, where the problem allows 81"]);
}

#[test]
fn answers_follow_the_template() {
    let problem = problem("n", "spaced", "until-zero");
    let proved = write_answers(&problem, &[20, 0]);
    assert_eq!(proved, b"Case 1: 20\nCase 2: 0\n");
    assert_eq!(read_answers(&problem, b"Case 1: -1 \r\nCase 2: 7\n\n"), Some(vec![-1, 7]));
    assert_eq!(read_answers(&problem, b"Case 0: 20\n"), None);
    assert_eq!(read_answers(&problem, b"Case 1: 020\n"), None);
    for form in saved_forms("Case 1: 20\nCase 2: 0\n") {
        assert_eq!(check_answer_file(&form, &proved), Ok(()));
    }
    for (saved, line) in [("Case 1: 20\nCase 2: 1", 2), ("Case 1: 20", 1), ("", 1)] {
        assert_eq!(check_answer_file(saved.as_bytes(), &proved).unwrap_err().line, line);
    }
    assert!(check_answer_file(b"Case 1: 20\nCase 2: 0\n0", &proved).is_err());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn write_then_read_is_the_identity(
        problem in prop::sample::select(every_layout()),
        shapes in prop::collection::vec((1..5_usize, 1..5_usize), 1..4),
        values in prop::collection::vec(0..10_u32, 16),
    ) {
        let grids: Vec<Grid> = (shapes.iter().take(problem.layout.max_grids))
            .map(|&(rows, cols)| (rows, if problem.bounds.square { rows } else { cols }))
            .map(|(rows, cols)| Grid::from_fn(rows, cols, |r, c| values[4 * r + c]))
            .collect();
        let text = write(&problem.layout, &grids);
        prop_assert_eq!(read(&problem, &text), Ok(grids));
        prop_assert_eq!(validate(&problem, &text), vec![]);
    }

    #[test]
    fn any_bytes_validate_only_if_they_are_canonical(
        problem in prop::sample::select(every_layout()),
        edits in prop::collection::vec((0..30_usize, 0..3_usize, prop_oneof![
            any::<u8>(), prop::sample::select(b"0129 \n\r,[]\0\xff\xfe\xc2\xa0".to_vec())
        ]), 1..4),
        noise: Vec<u8>,
    ) {
        let mut damaged = write(&problem.layout, &[grid("1 2/3 0")]);
        for (at, cut, byte) in edits {
            let at = at.min(damaged.len());
            damaged.splice(at..(at + cut).min(damaged.len()), [byte]);
        }
        for bytes in [damaged, noise] {
            let canonical = read(&problem, &bytes).is_ok_and(|g| write(&problem.layout, &g) == bytes);
            prop_assert_eq!(validate(&problem, &bytes).is_empty(), canonical);
            prop_assert!(check_answer_file(&bytes, b"Case 1: 77\n").is_err());
        }
    }
}
