//! From an input to its answer: the given one, or the references', which must all agree.

use std::sync::Arc;

use anyhow::{Result, bail};
use gridjudge_generators::suite::Group;

use super::External;
use super::definition::ToolSource;
use super::tools::{Role, Tool, ToolCall};
use crate::cases::data_file::DataFile;
use crate::cases::{Data, Origin, TestCase};
use crate::exit::{Exit, ToolFailure};
use crate::verdict::Verdict;
use crate::{style, text};

/// An input on its way to an answer.
pub struct PendingInput<'a> {
    pub input: Vec<u8>,
    /// How messages name it.
    pub origin: &'a str,
    pub given_answer: Option<&'a DataFile>,
    pub flags: &'a [String],
    /// Whether it will come again, so that its answer is worth keeping.
    pub recurs: bool,
}

impl External {
    /// The references that can be run here. The first must be.
    fn references(&self) -> Result<Vec<Arc<Tool>>> {
        let mut tools = Vec::new();
        for (index, source) in self.definition.references.iter().enumerate() {
            match self.toolbox.get(Role::Reference, source) {
                Err(unbuilt) if unbuilt.lacks_toolchain && index > 0 => self
                    .note_once(source, || {
                        Ok(Some(format!("{}; going on without it", unbuilt.message)))
                    })?,
                tool => tools.push(tool?),
            }
        }
        Ok(tools)
    }

    /// Prints what `find` has to say about a program, the first time that it is asked.
    pub(super) fn note_once(
        &self,
        source: &ToolSource,
        find: impl FnOnce() -> Result<Option<String>>,
    ) -> Result<()> {
        let is_first = self.noted.lock().is_ok_and(|mut noted| noted.insert(source.path.clone()));
        if is_first && let Some(note) = find()? {
            style::note(&note);
        }
        Ok(())
    }

    pub(super) fn answer(&self, question: PendingInput) -> Result<Data> {
        let PendingInput { input, origin, given_answer, flags, recurs } = question;
        let mut data = Data { input, answer: Vec::new(), flags: flags.to_vec() };
        // Who gave the answer so far.
        let mut authority = None;
        if let Some(file) = given_answer {
            data.answer = as_saved_cleanly(&file.read()?);
            authority = Some(format!("the given answer {}", file.label()));
            if self.definition.trusts_given_answers {
                return Ok(data);
            }
        }
        for reference in self.references()? {
            let call = ToolCall { input: &data.input, ..ToolCall::default() };
            let output = if recurs {
                reference.cached_output(&data.input)?
            } else {
                reference.output(call)?
            };
            let Some(authority) = &authority else {
                if output.trim_ascii().is_empty() {
                    let note = format!(
                        "{} printed nothing for {origin}, so the answer is taken to be empty",
                        reference.label
                    );
                    self.note_once(&self.definition.references[0], || Ok(Some(note)))?;
                }
                data.answer = output;
                authority = Some(reference.label.clone());
                continue;
            };
            if output != data.answer && !self.agrees(&data, &output)? {
                let what = format!("and {authority} disagree on {origin}; correct one of the two");
                return Err(reference.failure(
                    call,
                    &what,
                    difference(&data.answer, &output).as_bytes(),
                ));
            }
        }
        if authority.is_none() {
            bail!(
                "{origin} has no answer, and there is no reference to give one; add its answer file, or give --reference PROGRAM"
            );
        }
        Ok(data)
    }

    /// Spacing is no disagreement, unless a checker says so.
    fn agrees(&self, data: &Data, output: &[u8]) -> Result<bool> {
        let verdict = self.check_output(data, output)?.verdict;
        Ok(verdict == Verdict::Accepted
            || (verdict == Verdict::Presentation && self.definition.checker.is_none()))
    }

    /// Whether anything answers an input that comes with no answer.
    pub(super) fn can_answer(&self) -> bool {
        self.base.is_some() || !self.definition.references.is_empty()
    }

    /// As [`Self::answer_made`], but it fails unless the validators accept the input.
    pub(super) fn validate_and_answer(&self, input: Vec<u8>, origin: &str) -> Result<Data> {
        self.require_legal(&input, origin)?;
        self.answer_made(input, origin, self.usual_flags())
    }

    /// The answer to an input that a generator or shrinking made, and that is known to be legal.
    pub(super) fn answer_made(
        &self,
        input: Vec<u8>,
        origin: &str,
        flags: &[String],
    ) -> Result<Data> {
        let Some(base) = self.base.as_ref().filter(|_| self.definition.references.is_empty())
        else {
            return self.answer(PendingInput {
                input,
                origin,
                given_answer: None,
                flags,
                recurs: false,
            });
        };
        let input = DataFile::Piped { label: origin.to_owned(), bytes: input.into() };
        let case =
            TestCase::new(origin.to_owned(), Group::Custom, Origin::Files { input, answer: None });
        base.data(&case).map_err(|error| match Exit::of(&error) {
            Exit::BAD_CALL => {
                ToolFailure(format!("{} cannot read {error:#}", base.about().id)).into()
            }
            _ => error,
        })
    }
}

/// The first line in which two outputs differ, from each.
fn difference(first: &[u8], second: &[u8]) -> String {
    let lines = |output| gridjudge_checker::compare::lines(output).map(Some).chain([None]);
    let mut pairs = lines(first).zip(lines(second)).enumerate();
    let Some((index, (first, second))) = pairs.find(|(_, (first, second))| first != second) else {
        return String::new();
    };
    let show = |line: Option<&[u8]>| line.map_or("nothing".to_owned(), |line| text::clip(line, 60));
    format!("On line {} it prints {}, and the other has {}.", index + 1, show(second), show(first))
}

/// A file of someone's as a program is to get it: UTF-8 with no mark, and every line ended by LF.
pub fn as_saved_cleanly(bytes: &[u8]) -> Vec<u8> {
    let decoded = gridjudge_checker::decode(bytes).0;
    let line_end = if decoded.contains(&b'\n') { b'\n' } else { b'\r' };
    let mut clean = Vec::with_capacity(decoded.len() + 1);
    for line in
        decoded.strip_suffix(b"\x1a").unwrap_or(&decoded).split_inclusive(|&byte| byte == line_end)
    {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        clean.extend_from_slice(line.strip_suffix(b"\r").unwrap_or(line));
        clean.push(b'\n');
    }
    clean
}
