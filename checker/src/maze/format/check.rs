//! Judges an output, and finds the first case, cell or step at which it is wrong.

use super::print::{print_alike, push_entry, write_answers};
use super::printed::{CaseOutput, OutputCursor, PathEnd, Printed, PrintedPath};
use super::{SolvedMazes, Unanswered};
use crate::compare::{Comparison, Mode, compare};
use crate::format::scanner::space_len;
use crate::maze::{
    Answer, AnswerKind, Graph, Instance, MazeError, MazeProblem, PathStyle, TableEntry,
};
use crate::text::quote;
use crate::{TextError, decode};

/// What is found of an output.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OutputCheck {
    /// How it relates to the right output that is nearest to it.
    pub comparison: Comparison,
    /// Its first wrong answer. An output that is only written in another form has none.
    pub wrong: Option<WrongAnswer>,
    /// That right output, which has the output's own paths as far as they are right.
    pub nearest: Vec<u8>,
}

/// The first wrong answer of an output.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrongAnswer {
    /// The place of its instance in the file, from 0.
    pub case: usize,
    /// What kind of thing is wrong.
    pub fault: AnswerFault,
    /// The first wrong cell of a table or a list.
    pub cell: Option<usize>,
    /// The path that was printed, as far as it is on the board. Empty if there is none.
    pub path: Vec<usize>,
    /// The step of `path` that goes wrong, as in [`WalkError`](crate::maze::WalkError).
    pub step: Option<usize>,
    /// All this in words.
    pub message: String,
    /// Where the answer starts in the output.
    at: usize,
}

/// What kind of thing is wrong with an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnswerFault {
    /// It is missing, or has the form of no answer.
    Unreadable,
    /// It is another number, or is wrong about whether there is a path.
    Different,
    /// An entry of its table or list is wrong or missing.
    Entry,
    /// Its path is not a legal walk from a start to a goal.
    IllegalPath,
    /// Its cost is not that of its path.
    CostOfPath,
    /// Its path is legal, but costs more than the least, or than the cap.
    CostlyPath,
    /// Its path is legal, and better than the expected answer, which therefore is wrong.
    BeatsExpected,
    /// It is the last and is right, but the output goes on.
    ExtraOutput,
}

/// Judges `output`, given a right answer to each instance. Any right path is accepted.
pub fn check_output(
    problem: &MazeProblem,
    instances: &[Instance],
    answers: &[Answer],
    mode: Mode,
    output: &[u8],
) -> Result<OutputCheck, MazeError> {
    let mut reading = ReadOutput::of(problem, instances, answers, output, PathEnd::ByLines)?;
    let prints_cells = matches!(problem.output.path, PathStyle::Cells(_));
    if reading.wrong.is_some() && problem.rules.question.kind.is_path() && prints_cells {
        let respaced = ReadOutput::of(problem, instances, answers, output, PathEnd::FirstGoal)?;
        if respaced.wrong.is_none() {
            reading = respaced;
        }
    }
    // The verdict rests on this comparison alone, so only the text of right answers passes.
    let nearest = write_answers(problem, instances, &reading.right_answers);
    let comparison = compare(mode, &nearest, output);
    let wrong = reading.wrong.filter(|_| comparison == Comparison::Different);
    Ok(OutputCheck { comparison, wrong, nearest })
}

/// Checks that a saved answer file is right, spacing and encoding aside.
pub fn check_answer_file(
    problem: &MazeProblem,
    solved: &SolvedMazes,
    saved: &[u8],
) -> Result<(), Unanswered> {
    let SolvedMazes { instances, answers } = solved;
    let proved = write_answers(problem, instances, answers);
    let Err(difference) = crate::format::check_answer_file(saved, &proved) else { return Ok(()) };
    let text = plainly_spaced(&decode(saved).0);
    match check_output(problem, instances, answers, Mode::Tokens, &text)?.wrong {
        None => Ok(()),
        Some(wrong) if wrong.path.is_empty() && wrong.cell.is_none() => Err(difference.into()),
        Some(wrong) => Err(TextError::at(&text, wrong.at, wrong.message, difference.remedy).into()),
    }
}

/// With a plain space for each special one, and LF for a CR on its own.
fn plainly_spaced(mut text: &[u8]) -> Vec<u8> {
    let mut plain = Vec::with_capacity(text.len());
    while let [first, rest @ ..] = text {
        let (len, written): (usize, &[u8]) = match space_len(text) {
            0 if *first == b'\r' && rest.first() != Some(&b'\n') => (1, b"\n"),
            0 => {
                // A whole UTF-8 character, so that its last byte is not taken for a Latin-1 space.
                let tail = rest.iter().take_while(|&&byte| *first >= 0xC2 && byte & 0xC0 == 0x80);
                let len = 1 + tail.count();
                (len, &text[..len])
            }
            len => (len, b" "),
        };
        plain.extend_from_slice(written);
        text = &text[len..];
    }
    plain
}

/// An output, read as far as it is right.
struct ReadOutput {
    /// One for each instance: the output's own, until the first that is wrong.
    right_answers: Vec<Answer>,
    wrong: Option<WrongAnswer>,
}

impl ReadOutput {
    fn of(
        problem: &MazeProblem,
        instances: &[Instance],
        answers: &[Answer],
        output: &[u8],
        path_end: PathEnd,
    ) -> Result<Self, MazeError> {
        let mut right_answers = answers.to_vec();
        let mut cursor = OutputCursor::new(output);
        for (case, (instance, right)) in instances.iter().zip(&mut right_answers).enumerate() {
            let is_last = case + 1 == instances.len();
            let path_end = match path_end {
                PathEnd::FirstGoal if is_last => PathEnd::LastCell,
                other => other,
            };
            let output = CaseOutput { problem, instance, number: case + 1, path_end };
            let judge = CaseCheck { output, at: cursor.next_at(), is_alone: instances.len() == 1 };
            let mut wrong = judge.check(&mut cursor, right)?;
            if wrong.is_none() && is_last && !cursor.rest().is_empty() {
                let message = format!("the output goes on with {}", next_line(&cursor));
                wrong = Some(judge.wrong(AnswerFault::ExtraOutput, &message));
            }
            if wrong.is_some() {
                return Ok(Self { right_answers, wrong });
            }
        }
        Ok(Self { right_answers, wrong: None })
    }
}

struct CaseCheck<'a> {
    output: CaseOutput<'a>,
    at: usize,
    /// Whether it is the file's only case.
    is_alone: bool,
}

impl CaseCheck<'_> {
    fn wrong(&self, fault: AnswerFault, message: &str) -> WrongAnswer {
        let number = self.output.number;
        let message =
            if self.is_alone { message.to_owned() } else { format!("in maze {number}, {message}") };
        let at = self.at;
        WrongAnswer {
            case: number - 1,
            fault,
            cell: None,
            path: Vec::new(),
            step: None,
            message,
            at,
        }
    }

    /// Steps over one answer. If that is a right path, it takes the place of `right`.
    fn check(
        &self,
        cursor: &mut OutputCursor,
        right: &mut Answer,
    ) -> Result<Option<WrongAnswer>, MazeError> {
        // One template may read as the start of another, so that of the right answer is tried first.
        let mut after = *cursor;
        let is_right = match right {
            Answer::NoPath | Answer::OverCap | Answer::NoGoal => {
                self.output.special(&mut after, right)
            }
            Answer::Path { .. } => match self.output.usual(&mut after) {
                Some(Printed::Path { cost, path }) => self.check_path(cost, path, right)?.is_none(),
                _ => false,
            },
            _ => false,
        };
        if is_right {
            *cursor = after;
            return Ok(None);
        }
        let CaseOutput { problem, instance, .. } = self.output;
        let before = *cursor;
        Ok(match (self.output.any(cursor), &*right) {
            (Some(Printed::Path { cost, path }), _) => self.check_path(cost, path, right)?,
            (Some(Printed::Entries(words)), Answer::Entries(entries)) => {
                self.check_entries(&words, entries)
            }
            (Some(Printed::Plain(answer)), _) if print_alike(problem, instance, &answer, right) => {
                None
            }
            (Some(Printed::Plain(answer)), _) => {
                let message =
                    format!("the output says {}, not {}", in_words(&answer), in_words(right));
                Some(self.wrong(AnswerFault::Different, &message))
            }
            _ if before.rest().is_empty() => {
                Some(self.wrong(AnswerFault::Unreadable, "the answer is missing"))
            }
            _ => {
                let start = next_line(&before);
                let message =
                    format!("what starts with {start} does not have the form of an answer");
                Some(self.wrong(AnswerFault::Unreadable, &message))
            }
        })
    }

    fn check_entries(&self, words: &[&[u8]], entries: &[TableEntry]) -> Option<WrongAnswer> {
        let CaseOutput { problem, instance, .. } = self.output;
        let mut expected = Vec::new();
        let index = entries.iter().enumerate().position(|(index, &entry)| {
            expected.clear();
            push_entry(&mut expected, &problem.output, entry);
            words.get(index) != Some(&&expected[..])
        })?;
        let cell = *instance.goals(&problem.rules).get(index)?;
        let place = match problem.rules.question.kind {
            AnswerKind::Table => instance.extent.name_of(cell),
            _ => format!("goal {} ({})", index + 1, instance.extent.name_of(cell)),
        };
        let got = words.get(index).map_or("nothing".to_owned(), |word| quote(word));
        let message = format!("at {place}, expected {} and got {got}", quote(&expected));
        Some(WrongAnswer { cell: Some(cell), ..self.wrong(AnswerFault::Entry, &message) })
    }

    fn check_path(
        &self,
        printed_cost: Option<i64>,
        path: PrintedPath,
        right: &mut Answer,
    ) -> Result<Option<WrongAnswer>, MazeError> {
        let CaseOutput { problem, instance, .. } = self.output;
        let question = &problem.rules.question;
        let walk = path.walk(&Graph::new(&problem.rules, instance)?);
        if path.has_gaps && walk.error.is_some() {
            let message = "the path's letters stand apart, and must have nothing between them";
            return Ok(Some(self.wrong(AnswerFault::Unreadable, message)));
        }
        let cost = question.reported(walk.cost().unwrap_or(0));
        let cap = question.cap_in(instance);
        let is_shortest = question.kind == AnswerKind::ShortestPath;
        let (fault, message) = match (walk.error, printed_cost, &*right) {
            (Some(error), ..) => {
                let last = walk.visits.last().map(|last| last.state.cell as usize);
                let place =
                    last.map(|cell| format!(" (it had got to {})", instance.extent.name_of(cell)));
                (AnswerFault::IllegalPath, format!("{error}{}", place.unwrap_or_default()))
            }
            (_, Some(printed), _) if printed != cost => (
                AnswerFault::CostOfPath,
                format!("the output says {printed}, but its path costs {cost}"),
            ),
            (.., &Answer::Path { cost: least, .. }) if is_shortest && cost > least => (
                AnswerFault::CostlyPath,
                format!("the path is legal and costs {cost}, but the least is {least}"),
            ),
            _ if cost > cap => (
                AnswerFault::CostlyPath,
                format!("the path is legal and costs {cost}, but the cap is {cap}"),
            ),
            (.., &Answer::Path { cost: least, .. }) if !is_shortest || cost == least => {
                *right = Answer::Path { cost, cells: path.cells };
                return Ok(None);
            }
            _ => {
                let said = in_words(right);
                (
                    AnswerFault::BeatsExpected,
                    format!(
                        "the path is legal and costs {cost}, but the expected answer says {said}"
                    ),
                )
            }
        };
        let step = walk.error.map(|error| error.step);
        Ok(Some(WrongAnswer { path: path.cells, step, ..self.wrong(fault, &message) }))
    }
}

fn next_line(cursor: &OutputCursor) -> String {
    quote(cursor.rest().split(|&byte| byte == b'\n').next().unwrap_or_default().trim_ascii_end())
}

fn in_words(answer: &Answer) -> String {
    match answer {
        Answer::Cost(cost) => cost.to_string(),
        Answer::Path { cost, .. } => format!("that a path costs {cost}"),
        Answer::Yes | Answer::Entries(_) => "that there is a path".to_owned(),
        Answer::NoPath => "that there is no path".to_owned(),
        Answer::OverCap => "that the cost is over the cap".to_owned(),
        Answer::NoGoal => "that there is no goal".to_owned(),
    }
}
