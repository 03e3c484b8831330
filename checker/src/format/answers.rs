//! Answer lines: written from the problem's template, and read back through it.

use super::scanner::Scanner;
use crate::text::quote;
use crate::{Problem, TextError, decode};

/// The output that a right solution prints for grids of these costs.
pub fn write_answers(problem: &Problem, costs: &[u64]) -> Vec<u8> {
    let mut out = Vec::new();
    let mut buffer = itoa::Buffer::new();
    // Plain text and the names of placeholders, by turns.
    let pieces: Vec<&str> = problem.output_line.split(['{', '}']).collect();
    for (number, &cost) in (1_u64..).zip(costs) {
        for (index, &piece) in pieces.iter().enumerate() {
            let text = if index % 2 == 0 {
                piece
            } else {
                buffer.format(if piece == "k" { number } else { cost })
            };
            out.extend_from_slice(text.as_bytes());
        }
        out.push(b'\n');
    }
    out
}

/// The numbers that an output gives as its answers, if every line of it follows the template.
pub fn read_answers(problem: &Problem, output: &[u8]) -> Option<Vec<i128>> {
    let (before, after) = problem.output_line.split_once("{answer}")?;
    let lines = str::from_utf8(output).ok()?.trim_end().lines();
    (1_u64..)
        .zip(lines)
        .map(|(number, line)| {
            let fill = |template: &str| template.replace("{k}", &number.to_string());
            let answer = line.trim_end().strip_prefix(&fill(before))?.strip_suffix(&fill(after))?;
            answer.parse().ok().filter(|parsed: &i128| parsed.to_string() == answer)
        })
        .collect()
}

/// Checks that a saved answer file says what the `proved` one does, spacing and encoding aside.
pub fn check_answer_file(saved: &[u8], proved: &[u8]) -> Result<(), TextError> {
    let (text, _) = decode(saved);
    let mut saved = Scanner::new(&text);
    let mut proved = Scanner::new(proved);
    // Not `||`: each call also skips the spaces before its next word.
    while saved.more() | proved.more() {
        let at = saved.at;
        let cause = match (saved.word(), proved.word()) {
            (said, right) if said == right => continue,
            ([], right) => {
                format!("the answer ends where the reference goes on with {}", quote(right))
            }
            (said, []) => format!("found {} after the last answer", quote(said)),
            (said, right) => {
                format!("found {} where the reference proves {}", quote(said), quote(right))
            }
        };
        let remedy = "correct the file, or remove it and the reference will answer";
        return Err(saved.error(at, cause, remedy));
    }
    Ok(())
}
