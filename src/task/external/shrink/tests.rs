//! Inputs of each usual form, with a strict validator and a failure whose smallest input is known.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::search::order;
use super::shrink;

type Grid = Vec<Vec<i64>>;

/// Reads as strictly as a validator does: single spaces, and nothing left over.
struct Reader<'a>(std::str::SplitTerminator<'a, char>);

impl Reader<'_> {
    fn line(&mut self) -> Option<&str> {
        self.0.next()
    }

    fn row(&mut self, len: i64, range: RangeInclusive<i64>) -> Option<Vec<i64>> {
        let number = |token: &str| {
            let value = token.parse::<i64>().ok()?;
            (range.contains(&value) && value.to_string() == token).then_some(value)
        };
        let row: Vec<i64> = self.line()?.split(' ').map(number).collect::<Option<_>>()?;
        (row.len() as i64 == len).then_some(row)
    }

    fn header<const N: usize>(&mut self) -> Option<[i64; N]> {
        self.row(N as i64, 1..=1_000_000)?.try_into().ok()
    }

    fn rows(&mut self, rows: i64, len: i64, range: RangeInclusive<i64>) -> Option<Grid> {
        (0..rows).map(|_| self.row(len, range.clone())).collect()
    }

    fn text_rows(&mut self, rows: i64, len: i64, alphabet: &str) -> Option<Vec<String>> {
        let is_legal =
            |row: &&str| row.len() as i64 == len && row.chars().all(|c| alphabet.contains(c));
        (0..rows).map(|_| self.line().filter(is_legal).map(str::to_owned)).collect()
    }

    /// With no loops, and weights if `width` is 3.
    fn edges(&mut self, edges: i64, width: i64, labels: RangeInclusive<i64>) -> Option<Grid> {
        let is_legal = |edge: &Vec<i64>| {
            edge[0] != edge[1]
                && edge[..2].iter().all(|end| labels.contains(end))
                && edge[2..].iter().all(|&weight| weight > 0)
        };
        self.rows(edges, width, 0..=1_000_000).filter(|edges| edges.iter().all(is_legal))
    }
}

struct Random(Xoshiro256PlusPlus);

impl Random {
    fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn rows(&mut self, rows: usize, len: usize, range: RangeInclusive<i64>) -> String {
        let mut row = || {
            let numbers = (0..len).map(|_| self.0.random_range(range.clone()).to_string());
            numbers.collect::<Vec<_>>().join(" ") + "\n"
        };
        (0..rows).map(|_| row()).collect()
    }

    fn text_rows(&mut self, rows: usize, len: usize, alphabet: &str) -> String {
        let mut pick = || char::from(alphabet.as_bytes()[self.0.random_range(0..alphabet.len())]);
        (0..rows).map(|_| (0..len).map(|_| pick()).collect::<String>() + "\n").collect()
    }

    /// Each goes from a lower label to a higher.
    fn edges(&mut self, edges: usize, labels: RangeInclusive<i64>, has_weights: bool) -> String {
        let mut edge = || {
            let from = self.0.random_range(*labels.start()..*labels.end());
            let to = self.0.random_range(from + 1..=*labels.end());
            match has_weights {
                true => format!("{from} {to} {}\n", self.0.random_range(1..=100)),
                false => format!("{from} {to}\n"),
            }
        };
        (0..edges).map(|_| edge()).collect()
    }
}

/// `fails` gives `None` for an illegal input. Also checks what holds for every search.
#[track_caller]
fn assert_shrinks(
    input: &str,
    fails: impl Fn(&mut Reader) -> Option<bool>,
    expected: &str,
    most_calls: usize,
) {
    let still_fails = |bytes: &[u8]| {
        let text = str::from_utf8(bytes).unwrap();
        let mut reader = Reader(text.split_terminator('\n'));
        text.ends_with('\n') && fails(&mut reader) == Some(true) && reader.line().is_none()
    };
    assert!(still_fails(input.as_bytes()), "the input does not fail to begin with");
    let mut asked = HashSet::new();
    let mut best = input.as_bytes().to_vec();
    let result = shrink(input.as_bytes(), &mut |candidate| {
        assert!(asked.insert(candidate.to_vec()) && order(candidate, &best).is_lt());
        let is_taken = still_fails(candidate);
        if is_taken {
            best = candidate.to_vec();
        }
        Some(is_taken)
    });
    assert_eq!(result, best);
    assert_eq!(String::from_utf8(result).unwrap(), expected);
    assert!(asked.len() <= most_calls, "{} calls", asked.len());
}

fn has_pair(values: &[i64], is_wanted: impl Fn(i64, i64) -> bool) -> bool {
    (0..values.len()).any(|at| values[at + 1..].iter().any(|&later| is_wanted(values[at], later)))
}

fn has_path_of_two(edges: &Grid) -> bool {
    let ends: HashSet<i64> = edges.iter().map(|edge| edge[1]).collect();
    edges.iter().any(|edge| ends.contains(&edge[0]))
}

#[test]
fn an_array_after_its_count() {
    let input = format!("5000\n{}", Random::new(1).rows(1, 5000, 1..=1_000_000));
    let array = |reader: &mut Reader| {
        let [len] = reader.header()?;
        reader.row(len, 1..=1_000_000)
    };
    let has_descent = |reader: &mut Reader| Some(has_pair(&array(reader)?, |a, b| a > b));
    assert_shrinks(&input, has_descent, "2\n2 1\n", 40);
    let has_tie = |reader: &mut Reader| Some(has_pair(&array(reader)?, |a, b| a == b));
    assert_shrinks(&input, has_tie, "2\n1 1\n", 75);
    let has_large = |reader: &mut Reader| Some(array(reader)?.iter().any(|&value| value >= 65536));
    assert_shrinks(&input, has_large, "1\n65536\n", 55);
    let is_long = |reader: &mut Reader| Some(array(reader)?.len() >= 20);
    assert_shrinks(&input, is_long, &format!("20\n{}\n", ["1"; 20].join(" ")), 85);
}

#[test]
fn arrays_that_share_a_count_with_parameters_around_them() {
    let input = format!("300 77\n{}41\n", Random::new(2).rows(2, 300, 1..=99));
    let fails = |reader: &mut Reader| {
        let [len, before] = reader.header()?;
        let rows = reader.rows(2, len, 1..=99)?;
        let [after] = reader.header()?;
        Some(before > 4 && after > 8 && rows[0].iter().zip(&rows[1]).any(|(a, b)| a > b))
    };
    assert_shrinks(&input, fails, "1 5\n2\n1\n9\n", 160);
}

#[test]
fn a_count_on_the_line_of_its_array_and_a_number_on_each_line() {
    let mut random = Random::new(3);
    let on_one_line = |reader: &mut Reader| {
        let tokens: Vec<&str> = reader.line()?.split(' ').collect();
        Some(tokens[0].parse() == Ok(tokens.len() - 1) && tokens[1..].contains(&"7"))
    };
    assert_shrinks(&format!("200 {}", random.rows(1, 200, 0..=9)), on_one_line, "1 7\n", 30);
    let in_a_column = |reader: &mut Reader| {
        let [len] = reader.header()?;
        Some(reader.rows(len, 1, -999..=999)?.iter().any(|row| row[0] < -20))
    };
    let input = format!("200\n{}", random.rows(200, 1, -999..=999));
    assert_shrinks(&input, in_a_column, "1\n-21\n", 40);
}

#[test]
fn edges_with_a_start_before_them() {
    let input = format!("2000 6000\n1234\n{}", Random::new(4).edges(6000, 1..=2000, true));
    let fails = |reader: &mut Reader| {
        let [vertices, edges] = reader.header()?;
        reader.row(1, 1..=vertices)?;
        Some(has_path_of_two(&reader.edges(edges, 3, 1..=vertices)?))
    };
    assert_shrinks(&input, fails, "2 2\n1\n1 2 1\n2 1 1\n", 260);
}

#[test]
fn edges_from_zero_with_a_start_and_a_goal_after_them() {
    let input =
        format!("500 900\n{}17 400\n", Random::new(5).edges(899, 0..=499, false) + "17 400\n");
    let fails = |reader: &mut Reader| {
        let [vertices, edges] = reader.header()?;
        let edges = reader.edges(edges, 2, 0..=vertices - 1)?;
        Some(edges.contains(&reader.row(2, 0..=vertices - 1)?))
    };
    assert_shrinks(&input, fails, "2 1\n0 1\n0 1\n", 105);
}

#[test]
fn a_tree_with_a_weight_for_each_vertex() {
    let mut random = Random::new(6);
    let edges: String =
        (2..=200).map(|child| format!("{} {child}\n", random.0.random_range(1..child))).collect();
    let input = format!("200\n{}{edges}", random.rows(1, 200, 1..=99));
    let fails = |reader: &mut Reader| {
        let [vertices] = reader.header()?;
        reader.row(vertices, 1..=99)?;
        let mut depths = vec![0; 2];
        for edge in reader.edges(vertices - 1, 2, 1..=vertices)? {
            let depth = depths.get(edge[0] as usize).filter(|_| edge[1] == depths.len() as i64)?;
            depths.push(depth + 1);
        }
        Some(depths.contains(&3))
    };
    assert_shrinks(&input, fails, "4\n1 1 1 1\n1 2\n2 3\n3 4\n", 200);
}

#[test]
fn a_grid_of_numbers_with_its_sides_in_either_order() {
    let has_drop = |grid: Grid| grid.windows(2).any(|rows| rows[0][0] > rows[1][0] + 5);
    for (rows, columns) in [(40, 70), (50, 50)] {
        let cells = Random::new(7).rows(rows, columns, 0..=99);
        let rows_first = |reader: &mut Reader| {
            let [rows, columns] = reader.header()?;
            reader.rows(rows, columns, 0..=99).map(has_drop)
        };
        assert_shrinks(&format!("{rows} {columns}\n{cells}"), rows_first, "2 1\n6\n0\n", 85);
        let columns_first = |reader: &mut Reader| {
            let [columns, rows] = reader.header()?;
            reader.rows(rows, columns, 0..=99).map(has_drop)
        };
        assert_shrinks(&format!("{columns} {rows}\n{cells}"), columns_first, "1 2\n6\n0\n", 90);
    }
}

#[test]
fn a_grid_of_characters() {
    let cells = Random::new(8).text_rows(30, 45, "..#").replacen("#.#.", "#S#.", 1);
    let fails = |reader: &mut Reader| {
        let [rows, columns] = reader.header()?;
        let grid = reader.text_rows(rows, columns, ".#S")?;
        Some(rows >= 2 && grid.iter().any(|row| row.contains("S#")))
    };
    assert_shrinks(&format!("30 45\n{cells}"), fails, "2 2\nS#\n..\n", 105);
}

#[test]
fn a_square_of_digits_and_one_of_numbers() {
    let mut random = Random::new(9);
    let digits = |reader: &mut Reader| {
        let [side] = reader.header()?;
        let grid = reader.text_rows(side, side, "01")?;
        Some(side >= 5 && grid[0].ends_with('1') && grid[1].starts_with('1'))
    };
    let input = format!("25\n{0}\n{0}\n{1}", "1".repeat(25), random.text_rows(23, 25, "01"));
    assert_shrinks(&input, digits, "5\n00001\n10000\n00000\n00000\n00000\n", 125);
    let numbers = |reader: &mut Reader| {
        let [side] = reader.header()?;
        Some(reader.rows(side, side, 0..=9999)?.concat().contains(&9999))
    };
    let input = format!(
        "60\n{}{}9999\n{}",
        random.rows(7, 60, 0..=999),
        "5 ".repeat(59),
        random.rows(52, 60, 0..=999)
    );
    assert_shrinks(&input, numbers, "1\n9999\n", 25);
}

#[test]
fn cases_after_their_number() {
    let mut random = Random::new(10);
    let case = |at: usize| format!("{} 7\n{}", 3 + at % 9, random.rows(3 + at % 9, 7, 1..=99));
    let input = format!("50\n{}", (0..50).map(case).collect::<String>());
    // As when a program keeps something from the case before.
    let fails = |reader: &mut Reader| {
        let [cases] = reader.header()?;
        let mut heights = Vec::new();
        for _ in 0..cases {
            let [rows, columns] = reader.header()?;
            heights.push(reader.rows(rows, columns, 1..=99)?.len() as i64);
        }
        Some(has_pair(&heights, |a, b| a > b))
    };
    assert_shrinks(&input, fails, "2\n2 1\n1\n1\n1 1\n1\n", 230);
}

#[test]
fn cases_that_end_with_a_zero() {
    let mut random = Random::new(11);
    let case = |at: usize| format!("{}\n{}", 2 + at, random.rows(2 + at, 2 + at, 0..=9));
    let input = format!("{}0\n", (1..30).map(case).collect::<String>());
    let fails = |reader: &mut Reader| {
        let mut has_failed = false;
        while let side @ 1.. = reader.row(1, 0..=99)?[0] {
            has_failed |= reader.rows(side, side, 0..=9)?.get(2)?[0] > 6;
        }
        Some(has_failed)
    };
    assert_shrinks(&input, fails, "3\n0 0 0\n0 0 0\n7 0 0\n0\n", 150);
}

#[test]
fn strings_with_a_length_and_without() {
    let letters = Random::new(12).text_rows(1, 3000, "abcdefghijklmnopqrstuvwxyz");
    let has_double = |word: &str| {
        let word = word.as_bytes();
        word.iter().all(u8::is_ascii_lowercase) && word.windows(2).any(|pair| pair[0] == pair[1])
    };
    assert_shrinks(&letters, |reader| reader.line().map(has_double), "aa\n", 30);
    let with_length = |reader: &mut Reader| {
        let [len] = reader.header()?;
        reader.line().filter(|word| word.len() as i64 == len).map(has_double)
    };
    assert_shrinks(&format!("3000\n{letters}"), with_length, "2\naa\n", 40);
    assert_shrinks("가나다 라마바사\n", |reader| Some(reader.line()?.contains('마')), "마\n", 10);
}

#[test]
fn real_numbers_lose_their_digits_where_they_may() {
    let input = "4\n0.125 -731.552 88.004 -0.750\n";
    let fails = |reader: &mut Reader, places: RangeInclusive<usize>| {
        let [len] = reader.header()?;
        let real = |token: &str| {
            let own = token.split_once('.').map_or(0, |(_, fraction)| fraction.len());
            token.parse::<f64>().ok().filter(|_| places.contains(&own))
        };
        let reals: Vec<f64> = reader.line()?.split(' ').map(real).collect::<Option<_>>()?;
        Some(reals.len() as i64 == len && reals.iter().any(|&real| real < -2.5))
    };
    assert_shrinks(input, |reader| fails(reader, 0..=3), "1\n-3\n", 20);
    assert_shrinks(input, |reader| fails(reader, 3..=3), "1\n-2.501\n", 50);
}

#[test]
fn two_lists_each_after_its_count() {
    let mut random = Random::new(13);
    let input = format!("90\n{}40\n{}", random.rows(1, 90, 1..=50), random.rows(40, 2, 1..=50));
    let fails = |reader: &mut Reader| {
        let [len] = reader.header()?;
        let array = reader.row(len, 1..=50)?;
        let [queries] = reader.header()?;
        Some(reader.rows(queries, 2, 1..=50)?.iter().any(|query| array.contains(&query[1])))
    };
    assert_shrinks(&input, fails, "1\n1\n1\n1 1\n", 45);
}

#[test]
fn line_ends_and_spacing_are_kept() {
    let result = shrink(b"3\r\n5\t6\t7 \r\n", &mut |candidate| {
        let tokens: Vec<&str> = str::from_utf8(candidate).unwrap().split_whitespace().collect();
        Some(tokens.len() == 3 && tokens[0] == "2" && tokens[2] == "7")
    });
    assert_eq!(result, b"2\r\n0\t7 \r\n");
}

#[test]
fn when_time_is_up_the_best_so_far_is_returned() {
    let mut answers = [Some(true), None].into_iter();
    assert_eq!(shrink(b"4\n1 2 3 4\n", &mut |_| answers.next().unwrap()), b"2\n1 2\n");
}

#[test]
fn equal_candidates_do_not_keep_the_search_from_its_next_call() {
    let vertices = format!("{} 2\n1 2 5\n2 3 5\n", 10_u64.pow(17));
    let sevens = format!("20000\n{}\n", ["7"; 20000].join(" "));
    for (input, most_calls) in [(sevens, 9), (vertices, 200)] {
        let mut calls = 0;
        let result = shrink(input.as_bytes(), &mut |_| {
            calls += 1;
            (calls < most_calls).then_some(false)
        });
        assert_eq!(result, input.as_bytes());
    }
}

#[test]
fn any_bytes_are_shrunk_to_an_end() {
    let pieces: [&[u8]; 16] = [
        b"0",
        b"1",
        b"2",
        b"3",
        b"2 ",
        b"1 ",
        b" ",
        b"\n",
        b"\n",
        b"\n",
        b"\r\n",
        b"-",
        b".",
        b"a",
        b"\x80",
        b"999999999999999999",
    ];
    let mut random = Random::new(14);
    for _ in 0..500 {
        let len = random.0.random_range(0..30);
        let input: Vec<u8> =
            (0..len).flat_map(|_| pieces[random.0.random_range(0..16)]).copied().collect();
        let mut best = input.clone();
        let mut calls = 0;
        let result = shrink(&input, &mut |candidate| {
            calls += 1;
            let is_taken = random.0.random_ratio(1, 12);
            if is_taken {
                best = candidate.to_vec();
            }
            (is_taken || calls < 300).then_some(is_taken)
        });
        assert_eq!(result, best);
    }
}
