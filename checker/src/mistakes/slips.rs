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

/// The hint for text around the answers that is not the problem's.
pub(crate) const COPY_THE_FORMAT: &str =
    "Copy the format from the expected output, with its case, spaces and punctuation.";

impl Slip {
    pub(crate) fn new(id: &'static str, summary: impl Into<String>, hint: &'static str) -> Self {
        Self { id, summary: summary.into(), hint }
    }

    pub(crate) fn spacing() -> Self {
        let hint = "Print each answer on a line of its own, spaced as in the expected output.";
        Self::new("spacing", "The answers are right, but the whitespace differs.", hint)
    }

    pub(crate) fn no_output() -> Self {
        let hint = "Only standard output is judged. A search that ends without printing leaves it \
             empty, and so does a buffer that is not flushed.";
        Self::new("no-output", "Nothing was printed.", hint)
    }

    /// So many grids at the end get no answer.
    pub(crate) fn stops_early(unanswered: usize) -> Self {
        let hint = "A loop over the grids that ends early does this, and so does a buffer that is not flushed.";
        match unanswered {
            1 => Self::new("last-grid-dropped", "The last grid gets no answer.", hint),
            _ => Self::new(
                "stops-early",
                "The answers are right, but stop before the grids do.",
                hint,
            ),
        }
    }

    pub(crate) fn one_answer_too_many() -> Self {
        let hint = "Stop as soon as the input ends, before solving or printing anything more.";
        Self::new("one-answer-too-many", "There is an answer after the last grid's.", hint)
    }

    pub(crate) fn extra_output() -> Self {
        let hint = "If they are for debugging, remove them or send them to standard error, which \
                    is not judged.";
        Self::new("extra-output", "The right answers are there, among other lines.", hint)
    }

    pub(crate) fn counts_from_zero() -> Self {
        Self::new("counts-from-zero", "The grids are numbered from 0.", "Number the first grid 1.")
    }

    pub(crate) fn counter_stuck() -> Self {
        let hint = "The number has to go up by 1 with each grid.";
        Self::new("counter-stuck", "Every grid is numbered 1.", hint)
    }
}

/// Whether the lines of `answer` are among those of `output`, in their order.
pub(crate) fn holds_among_others(answer: &[u8], output: &[u8]) -> bool {
    let mut rest = lines(output);
    lines(answer).all(|line| rest.any(|other| other == line))
}

/// The slip, if any, that explains why `output` is not the answer for grids of these `costs`.
pub fn find_slip(problem: &Problem, costs: &[u64], output: &[u8]) -> Option<Slip> {
    let answer = write_answers(problem, costs);
    let wanted: Vec<&[u8]> = lines(&answer).collect();
    let got: Vec<&[u8]> = lines(output).collect();
    match compare(Mode::Exact, &answer, output) {
        Comparison::Same => return None,
        Comparison::Spacing => return Some(Slip::spacing()),
        Comparison::Different => {}
    }
    if got.is_empty() {
        return Some(Slip::no_output());
    }
    if wanted.starts_with(&got) {
        return Some(Slip::stops_early(wanted.len() - got.len()));
    }
    if holds_among_others(&answer, output) {
        let one_more = got.len() == wanted.len() + 1 && got.starts_with(&wanted);
        if one_more && problem.layout.max_grids > 1 && read_answers(problem, output).is_some() {
            return Some(Slip::one_answer_too_many());
        }
        return Some(Slip::extra_output());
    }
    if got.len() == costs.len() { slip_of_label(problem, costs, &got, &wanted) } else { None }
}

/// The slip in the text around the answers, where `got` has a line for each of the `costs`.
fn slip_of_label(
    problem: &Problem,
    costs: &[u64],
    got: &[&[u8]],
    wanted: &[&[u8]],
) -> Option<Slip> {
    let numbered = |number: fn(usize) -> usize| {
        got.iter().zip(costs).enumerate().all(|(index, (line, cost))| {
            let template = problem.output_line.replace("{k}", &number(index).to_string());
            template.replace("{answer}", &cost.to_string()).as_bytes() == *line
        })
    };
    let (got_line, wanted_line) = got.iter().zip(wanted).find(|(got, wanted)| got != wanted)?;
    let contrast = format!("{} should be {}.", quote(got_line), quote(wanted_line));
    let template = &problem.output_line;
    let after = template.split_once("{answer}").map_or("", |(_, after)| after);
    let has_its_cost = |(number, (line, &cost)): (usize, (&&[u8], &u64))| {
        let after = after.replace("{k}", &number.to_string());
        gives_answer(line, &cost.to_string(), &after)
    };
    if numbered(|index| index) {
        Some(Slip::counts_from_zero())
    } else if numbered(|_| 1) {
        Some(Slip::counter_stuck())
    } else if !(1..).zip(got.iter().zip(costs)).all(has_its_cost) {
        None
    } else if got.iter().all(|line| numbers(line) == [*line]) {
        Some(Slip::new(
            "label-missing",
            format!("The numbers are right, but bare: {contrast}"),
            COPY_THE_FORMAT,
        ))
    } else {
        Some(Slip::new(
            "label-wrong",
            format!("The numbers are right, but {contrast}"),
            COPY_THE_FORMAT,
        ))
    }
}

/// Whether `line` has `answer` in the answer's place, whatever its words are. The problem prints
/// `after` behind the answer, and a number in that is never taken for it.
pub(crate) fn gives_answer(line: &[u8], answer: &str, after: &str) -> bool {
    let from_answer = format!("{answer} {}", after.replace("{answer}", answer));
    line == answer.as_bytes() || numbers(line).ends_with(&numbers(from_answer.as_bytes()))
}

/// The numbers of a line, each with any sign or decimal part.
fn numbers(line: &[u8]) -> Vec<&[u8]> {
    let words = line.split(|byte| !byte.is_ascii_digit() && !b"-.".contains(byte));
    words.filter_map(|word| Some(&word[..=word.iter().rposition(u8::is_ascii_digit)?])).collect()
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

    #[test]
    fn a_number_after_the_answer_is_not_taken_for_it() {
        let mut problem = problem("n", "spaced", "counted");
        problem.output_line = "{answer} for grid {k}.".to_owned();
        let table = [
            ("7 for grid 1.\n9 for grid 2.\n", None),
            ("1 for grid 1.\n9 for grid 2.\n", None),
            ("7 For grid 1.\n9 For grid 2.\n", None),
            ("grid 1\ngrid 2\n", None),
            ("1 For grid 1\n2 For grid 2\n", Some("label-wrong")),
            ("1\n2\n", Some("label-missing")),
            ("1 for grid 0.\n2 for grid 1.\n", Some("counts-from-zero")),
            ("1 for grid 1.\n2 for grid 1.\n", Some("counter-stuck")),
        ];
        for (output, id) in table {
            let slip = find_slip(&problem, &[1, 2], output.as_bytes());
            assert_eq!(slip.map(|slip| slip.id), id, "{output:?}");
        }
    }
}
