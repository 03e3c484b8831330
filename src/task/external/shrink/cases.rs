//! Guesses whether an input is several test cases, and where each starts.

use super::input::{Count, Input, Lines, Span};
use super::list::{Items, List};

/// Which numbers of a case's first line may count its further lines.
const COUNTING_TOKENS: [&[usize]; 7] = [&[0], &[1], &[], &[2], &[0, 1], &[1, 2], &[0, 2]];
const MOST_FIXED_LINES: usize = 5;

/// How many lines a case has.
struct Length {
    fixed: usize,
    counting_tokens: &'static [usize],
}

/// Cases after their number, before a line such as `0`, or up to the end of the input.
pub fn guess(input: &Input) -> Option<List> {
    let end = input.lines().end;
    if end < 2 {
        return None;
    }
    let list = |starts: Vec<usize>, count: Option<Count>| List {
        len: starts.len() - 1,
        lines: starts[0]..starts[starts.len() - 1],
        items: Items::Cases(starts),
        count,
        is_likely: true,
    };
    if let Some(count) = input.counts(0, 1).find(|count| input.width(0) == 1 && count.value > 1)
        && let Some(starts) = divisions(input, 1..end).find(|all| all.len() == count.value + 1)
    {
        return Some(list(starts, Some(count)));
    }
    let is_end_mark = |token: Span| matches!(&input.bytes[token], b"0" | b"-1");
    if input.width(end - 1) == input.width(0)
        && input.tokens(end - 1).all(is_end_mark)
        && let Some(starts) = divisions(input, 0..end - 1).next()
    {
        return Some(list(starts, None));
    }
    // With no mark at all, only a first line that looks unlike the next sets a case apart.
    let starts = divisions(input, 0..end).find(|starts| starts.len() > 2);
    starts.filter(|_| input.width(0) != input.width(1)).map(|starts| list(starts, None))
}

/// Each way in which `lines` divide into cases of one form, other than a line each.
fn divisions(input: &Input, lines: Lines) -> impl Iterator<Item = Vec<usize>> {
    let lengths = (1..=MOST_FIXED_LINES)
        .chain([0])
        .flat_map(|fixed| COUNTING_TOKENS.map(|counting_tokens| Length { fixed, counting_tokens }));
    lengths.filter_map(move |length| {
        let is_one_line = length.counting_tokens.is_empty() && length.fixed == 1;
        if is_one_line { None } else { divide(input, lines.clone(), &length) }
    })
}

fn divide(input: &Input, lines: Lines, length: &Length) -> Option<Vec<usize>> {
    let mut starts = vec![lines.start];
    let mut line = lines.start;
    while line < lines.end {
        let mut next = line + length.fixed;
        for &index in length.counting_tokens {
            next += input.whole_number(&input.tokens(line).nth(index)?)?;
        }
        if next == line || input.width(line) != input.width(lines.start) {
            return None;
        }
        line = next;
        starts.push(line);
    }
    (line == lines.end).then_some(starts)
}
