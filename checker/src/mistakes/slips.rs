//! Slips of format: outputs whose fault is not in the numbers.

use crate::compare::{Comparison, Mode, compare, lines};
use crate::format::{read_answers, write_answers};
use crate::{Problem, text::quote};

/// A fault of format that the output shows for certain.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slip {
    /// The name that reports use, such as `counts-from-zero`.
    pub id: &'static str,
    /// What is wrong with the output.
    pub summary: String,
    /// How to put it right.
    pub hint: &'static str,
}

/// The slip, if any, that explains why `output` is not the answer for grids of these `costs`.
pub fn find_slip(problem: &Problem, costs: &[u64], output: &[u8]) -> Option<Slip> {
    let slip = |id, summary: &str, hint| Some(Slip { id, summary: summary.to_owned(), hint });
    let answer = write_answers(problem, costs);
    let wanted: Vec<&[u8]> = lines(&answer).collect();
    let got: Vec<&[u8]> = lines(output).collect();
    match compare(Mode::Exact, &answer, output) {
        Comparison::Same => return None,
        Comparison::Spacing => {
            let hint = "Print each answer on a line of its own, spaced as in the expected output.";
            return slip("spacing", "The answers are right, but the whitespace differs.", hint);
        }
        Comparison::Different => {}
    }
    if got.is_empty() {
        let hint =
            "Read standard input, print to standard output, and flush any buffer at the end.";
        return slip("no-output", "Nothing was printed.", hint);
    }
    if wanted.starts_with(&got) {
        let hint = "Check the loop over the grids, and flush any buffer at the end.";
        return match wanted.len() - got.len() {
            1 => slip("last-grid-dropped", "The last grid gets no answer.", hint),
            _ => slip("stops-early", "The answers are right, but stop before the grids do.", hint),
        };
    }
    let mut rest = got.iter();
    if wanted.iter().all(|line| rest.any(|other| other == line)) {
        let one_more = got.len() == wanted.len() + 1 && got.starts_with(&wanted);
        if one_more && problem.layout.max_grids > 1 && read_answers(problem, output).is_some() {
            let hint = "Stop as soon as the input ends, before solving or printing anything more.";
            return slip("one-answer-too-many", "There is an answer after the last grid's.", hint);
        }
        let hint = "Remove debugging output, or send it to standard error, which is not judged.";
        return slip("extra-output", "The right answers are there, among other lines.", hint);
    }
    let ends_in = |(line, cost): (&&[u8], &u64)| last_number(line) == cost.to_string().as_bytes();
    if got.len() != costs.len() || !got.iter().zip(costs).all(ends_in) {
        return None;
    }
    let numbered = |number: fn(usize) -> usize| {
        got.iter().zip(costs).enumerate().all(|(index, (line, cost))| {
            let template = problem.output_line.replace("{k}", &number(index).to_string());
            template.replace("{answer}", &cost.to_string()).as_bytes() == *line
        })
    };
    let hint = "Copy the format from the expected output, with its case, spaces and punctuation.";
    let (got_line, wanted_line) = got.iter().zip(&wanted).find(|(got, wanted)| got != wanted)?;
    let contrast = format!("{} should be {}.", quote(got_line), quote(wanted_line));
    if numbered(|index| index) {
        slip("counts-from-zero", "The grids are numbered from 0.", "Number the first grid 1.")
    } else if numbered(|_| 1) {
        slip("counter-stuck", "Every grid is numbered 1.", "Add 1 to the counter after each grid.")
    } else if got.iter().all(|line| last_number(line) == *line) {
        slip("label-missing", &format!("The numbers are right, but bare: {contrast}"), hint)
    } else {
        slip("label-wrong", &format!("The numbers are right, but {contrast}"), hint)
    }
}

/// The last number of a line, with any sign or decimal part.
fn last_number(line: &[u8]) -> &[u8] {
    let words = line.split(|byte| !byte.is_ascii_digit() && !b"-.".contains(byte));
    words.rev().find(|word| word.iter().any(u8::is_ascii_digit)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::problem;

    #[test]
    fn names_each_slip_and_no_wrong_number() {
        let table = [
            ("Case 1: 5\nCase 2: 7\nCase 3: 0\n", None),
            ("Case 1: 5\nCase 2: 8\nCase 3: 0\n", None),
            ("Case 1: -5\nCase 2: 7\nCase 3: 0\n", None),
            ("5\n8\n0\n", None),
            ("Case 1: 5 Case 2: 7 Case 3: 0", Some("spacing")),
            (" \n", Some("no-output")),
            ("Case 1: 5\nCase 2: 7\n", Some("last-grid-dropped")),
            ("Case 1: 5\n", Some("stops-early")),
            ("Case 1: 5\nCase 2: 7\nCase 3: 0\nCase 4: 9\n", Some("one-answer-too-many")),
            ("n=3\nCase 1: 5\nCase 2: 7\nok\nCase 3: 0\n", Some("extra-output")),
            ("Case 0: 5\nCase 1: 7\nCase 2: 0\n", Some("counts-from-zero")),
            ("Case 1: 5\nCase 1: 7\nCase 1: 0\n", Some("counter-stuck")),
            ("5\n7\n0\n", Some("label-missing")),
            ("case 1: 5\ncase 2: 7\ncase 3: 0\n", Some("label-wrong")),
            ("Case 1 : 5\nCase 2 : 7\nCase 3 : 0\n", Some("label-wrong")),
        ];
        for (output, id) in table {
            let slip = find_slip(&problem("n", "spaced", "counted"), &[5, 7, 0], output.as_bytes());
            assert_eq!(slip.map(|slip| slip.id), id, "{output:?}");
        }
    }
}
