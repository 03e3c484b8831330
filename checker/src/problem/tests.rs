//! Each impossible problem file is refused at the line that makes it so.

use proptest::prelude::*;

use super::*;
use crate::testing::{problem_text, seeded};

fn clean() -> String {
    problem_text("size = [2, 125]\nvalues = [0, 9]", "header = \"n\"\ncells = \"digits\"")
}

#[test]
fn errors_name_the_line_the_cause_and_the_remedy() {
    let table = [
        ("schema = 1", "schema = 2\nnew = 1", 1, "upgrade gridjudge"),
        ("schema = 1", "", 1, "no `schema`"),
        ("\"test\"", "\"../x\"", 2, "plain name"),
        ("\"test\"", "\"_test\"", 2, "start it with a letter or a digit"),
        ("\"test\"", &format!("{:?}", "x".repeat(101)), 2, "100 bytes or fewer"),
        ("\"sum\"", "\"summ\"", 4, "write one of `sum`"),
        ("values", "valeus", 7, "unknown key `valeus`; write one of"),
        ("[2, 125]", "[125, 2]", 6, "125 is above 2"),
        ("[2, 125]", "[0, 125]", 6, "at least one cell"),
        ("[2, 125]", "[2, 5001]", 6, "25000000 cells"),
        ("[2, 125]", "[2, 9223372036854775807]", 6, "25000000 cells"),
        ("[2, 125]", "[2]", 6, "two numbers"),
        ("[2, 125]", "[2, 9]\nrows = [1, 2]", 5, "given twice"),
        ("size = [2, 125]", "rows = [1, 2]\ncolumns = [1, 3]", 10, "rectangle"),
        ("[0, 9]", "[0, 1000000000000000000]", 7, "could overflow"),
        ("[0, 9]", "[-1, 9]", 7, "negative"),
        ("[0, 9]", "[0, 10]", 10, "single digits"),
        ("[0, 9]", "[0, 9]\ncorners = 10", 8, "out of range"),
        ("[0, 9]", "[0, 9]\npermutation = true", 7, "up to 15624"),
        ("\"n\"", "\"none\"\ngrids = \"counted\"", 9, "nothing ends a grid"),
        ("\"n\"", "\"n\"\nfile = \"../input.txt\"", 10, "plain file name"),
        ("\"n\"", "\"n\"\nmax_grids = 0", 10, "1 to 100000"),
        ("[0, 9]", "[0, 9]\ntolerate = \"smaller-rectangles\"", 10, "smaller-squares"),
        (
            "size = [2, 125]",
            "rows = [2, 3]\ncolumns = [2, 3]\ntolerate = \"smaller-squares\"",
            8,
            "not all squares",
        ),
        ("{answer}", &format!("{{answer}}{}", "x".repeat(1000)), 12, "1000 or fewer"),
        ("{answer}", "{anwser}", 12, "{answer} once"),
        ("{answer}", "{k{answer}}", 12, "{answer} once"),
        ("{answer}", "{answer}\\n", 12, "one line"),
        ("\"256M\"", "\"256M\"\n[[cases]]\nname = \"-a\"\ninput = \"\"", 17, "start it with"),
        ("\"256M\"", "\"256M\"\n[[subtasks]]\nname = \"_a\"\npoints = 1", 17, "start it with"),
        ("\"1s\"", "\"0s\"", 14, "no time"),
        ("\"256M\"", "\"256\"", 15, "such as 256M"),
        ("\"256M\"", "\"256M\"\n[function]\nname = \"f(); g\"", 17, "not an identifier"),
        ("\"256M\"", "\"256M\"\n[function]\nname = \"2d\"", 17, "no digit first"),
        ("\"256M\"", "\"256M\"\n[function]\nname = \"f\"\njudge = \"x\"", 18, "`programmers`"),
    ];
    for (old, new, line, words) in table {
        let error = Problem::parse(clean().replace(old, new).as_bytes()).unwrap_err();
        assert!(error.line == line && error.to_string().contains(words), "{new}: {error}");
    }
}

#[test]
fn a_function_is_optional_and_follows_leetcode_unless_it_says() {
    let function = |table: &str| Problem::parse((clean() + table).as_bytes()).unwrap().function;
    assert_eq!(function(""), None);
    assert_eq!(
        function("\n[function]\nname = \"swim_2\""),
        Some(Function { name: "swim_2".to_owned(), judge: FunctionJudge::LeetCode })
    );
    assert_eq!(
        function("\n[function]\nname = \"solution\"\njudge = \"programmers\""),
        Some(Function { name: "solution".to_owned(), judge: FunctionJudge::Programmers })
    );
}

#[test]
fn the_memory_bonus_follows_the_language_bonus_unless_it_is_given() {
    for (keys, time, memory) in [
        ("", true, true),
        ("language_bonus = false", false, false),
        ("language_bonus = false\nmemory_bonus = true", false, true),
        ("memory_bonus = false", true, false),
    ] {
        let limits = Problem::parse(format!("{}\n{keys}", clean()).as_bytes()).unwrap().limits;
        assert_eq!((limits.language_bonus, limits.memory_bonus), (time, memory), "{keys}");
    }
}

#[test]
fn saved_forms_read_like_the_clean_file() {
    let text = clean();
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms: [Vec<u8>; 5] = [
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace(' ', "\u{a0}").into(),
        format!("\u{feff}{text}").into(),
        utf16,
    ];
    for form in forms {
        assert_eq!(Problem::parse(&form), Ok(Problem::parse(text.as_bytes()).unwrap()));
    }
}

#[test]
fn the_largest_answer_follows_from_the_bounds() {
    let largest = |text: String| Problem::parse(text.as_bytes()).unwrap().largest_answer();
    assert_eq!(largest(clean()), 9 * 249);
    assert_eq!(largest(clean().replace("[0, 9]", "[0, 9]\ncorners = 0")), 9 * 247);
    assert_eq!(largest(clean().replace("\"sum\"", "\"sum-without-start\"")), 9 * 248);
    assert_eq!(largest(clean().replace("\"sum\"", "\"max-step\"").replace("[0, 9]", "[2, 9]")), 7);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_file_is_read_or_refused_at_a_line(at in 0..190_usize, bytes: Vec<u8>) {
        let mut text = clean().into_bytes();
        let at = at.min(text.len());
        text.splice(at..at, bytes.into_iter().take(4));
        if let Err(error) = Problem::parse(&text) {
            prop_assert!((1..=20).contains(&error.line) && !error.remedy.is_empty());
        }
    }
}
