//! An output read past its slips, and what the task says of it then.

use gridjudge_checker::compare;

use super::pairing::{LONGEST_OUTPUT, LinePairs, OutputLine, pairings};
use super::tidy::{EXTRA_OUTPUT, EXTRA_OUTPUT_HINT, Removed, quoted};
use crate::cases::Data;
use crate::task::{NamedMistake, Task};
use crate::text;
use crate::verdict::{Check, Verdict};

/// An output that its task has rejected.
pub struct RejectedOutput<'a> {
    pub task: &'a dyn Task,
    pub data: &'a Data,
    pub output: &'a [u8],
    /// Where several outputs are right, the one that it is best compared with.
    pub nearest_answer: Option<&'a [u8]>,
}

pub struct TidiedOutput {
    /// At least one.
    pub slips: Vec<NamedMistake>,
    pub output: Vec<u8>,
    pub check: Check,
}

impl RejectedOutput<'_> {
    fn answer(&self) -> &[u8] {
        self.nearest_answer.unwrap_or(&self.data.answer)
    }

    /// Whether a wrong answer has as many lines as the right one. A path or a list need not.
    fn has_fixed_length(&self) -> bool {
        self.task.about().is_proved && self.nearest_answer.is_none()
    }

    /// The output without its slips, if it has some and it can be told which lines are its answers.
    pub fn tidied(&self) -> Option<TidiedOutput> {
        if self.output.len().max(self.answer().len()) > LONGEST_OUTPUT {
            return None;
        }
        let wanted = filled_lines(self.answer());
        let printed = filled_lines(self.output);
        let surplus = printed.len().checked_sub(wanted.len())?;
        let run_from = |start: usize| LinePairs {
            indices: (start..start + wanted.len()).collect(),
            is_certain: surplus == 0,
        };
        let mut all = if surplus == 0 { Vec::new() } else { pairings(&wanted, &printed) };
        all.extend([run_from(surplus), run_from(0)]);
        all.dedup();
        let mut still_wrong = None;
        for pairs in all {
            let (output, mut removed) = self.tidy(&wanted, &printed, &pairs);
            // A float is no slip where the problem accepts one.
            removed.real.take_if(|real| {
                self.accepts_answer_with(&real.right_line, &real.right_line_with_real)
            });
            let slips = removed.slips();
            if slips.is_empty() {
                continue;
            }
            // A checker that fails on text of our making only leaves the slip unnamed.
            let check = self.task.check(self.data, &output).ok()?;
            let tidied = TidiedOutput { slips, output, check };
            if tidied.check.verdict == Verdict::Accepted {
                return Some(tidied);
            }
            let may_be_of_the_answer = removed.extra_lines > 0
                && !self.has_fixed_length()
                && pairs.indices.first() == Some(&0);
            if pairs.is_certain && !may_be_of_the_answer {
                still_wrong.get_or_insert(tidied);
            }
        }
        still_wrong
    }

    /// The paired lines, with the answer's blank lines between them.
    fn tidy(
        &self,
        wanted: &[OutputLine],
        printed: &[OutputLine],
        pairs: &LinePairs,
    ) -> (Vec<u8>, Removed) {
        let mut removed = Removed::default();
        let mut paired = pairs.indices.iter().zip(wanted);
        let mut output = Vec::new();
        for line in compare::lines(self.answer()) {
            if !line.is_empty()
                && let Some((&index, wanted)) = paired.next()
            {
                output.extend(removed.tidy_line(&printed[index], wanted));
            }
            output.push(b'\n');
        }
        for (index, line) in printed.iter().enumerate() {
            if pairs.indices.binary_search(&index).is_err() {
                removed.drop_line(line);
            }
        }
        (output, removed)
    }

    /// Whether the answer is still right with `changed` for `line`, as under a tolerance.
    fn accepts_answer_with(&self, line: &[u8], changed: &[u8]) -> bool {
        let lines =
            compare::lines(self.answer()).map(|own| if own == line { changed } else { own });
        let output: Vec<u8> = lines.flat_map(|line| [line, b"\n"]).flatten().copied().collect();
        self.task.check(self.data, &output).is_ok_and(|check| check.verdict == Verdict::Accepted)
    }

    /// What can be said where [`Self::tidied`] finds no lines that are the answers.
    pub fn too_many_lines(&self) -> Option<NamedMistake> {
        let count = |output| compare::lines(output).filter(|line| !line.is_empty()).count();
        let wanted = count(self.answer());
        let printed = count(self.output);
        let is_read = self.output.len() <= LONGEST_OUTPUT;
        (is_read && self.has_fixed_length() && printed > wanted).then(|| {
            let message = format!(
                "It prints {} where the answer has {wanted}, and the right answer is not among them.",
                text::counted(printed, "line")
            );
            NamedMistake::seen(EXTRA_OUTPUT, message, EXTRA_OUTPUT_HINT)
        })
    }
}

impl TidiedOutput {
    /// What is still wrong, in the checker's words or else by the first line that differs.
    pub fn difference(&self, data: &Data) -> Option<String> {
        if let Some(message) = &self.check.message {
            return Some(format!("{}.", message.trim_end_matches('.')));
        }
        let answer = self.check.nearest_answer.as_ref().unwrap_or(&data.answer);
        let mut lines = compare::lines(&self.output).zip(compare::lines(answer));
        let (line, right) = lines.find(|(line, right)| line != right)?;
        Some(format!("{} should be {}.", quoted(line), quoted(right)))
    }
}

fn filled_lines(output: &[u8]) -> Vec<OutputLine<'_>> {
    compare::lines(output).filter(|line| !line.is_empty()).map(OutputLine::new).collect()
}
