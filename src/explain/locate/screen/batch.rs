//! Turns edits into builds that can be run: many in one, or one in each.

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::blame::{Blame, blame};
use super::switches::{PlacedEdit, SwitchedSource, UNEDITED, switched};
use super::{Candidate, EditedBuild, Screener, harness};
use crate::explain::locate::ReadSource;
use crate::explain::locate::code::Syntax;
use crate::explain::locate::confirm;
use crate::explain::locate::edits::Edit;
use crate::submission::{Changes, Program, Refusal};

/// The sum of [`PlacedEdit::size`] in one build. Java allows a method 64 KiB.
const BATCH_SIZE: usize = 45_000;
const PYTHON_BATCH: usize = 600;
/// After so many builds that fail, the edits of a batch get a build each.
const MOST_ROUNDS: usize = 10;

#[derive(Default)]
pub struct EditBatch {
    /// `None` if no build came of it.
    pub unedited: Option<EditedBuild>,
    pub candidates: Vec<Candidate>,
    /// Edits that need a build each.
    pub singles: Vec<Edit>,
    /// How many do not compile.
    pub refused: usize,
}

impl Screener<'_> {
    /// Takes the likeliest of `waiting` that are in one source with the first.
    pub fn next_batch(&self, waiting: &mut Vec<Edit>) -> Result<EditBatch> {
        let file = waiting[0].file;
        match self.syntax {
            Syntax::Python => Ok(self.batch_of_texts(file, waiting)),
            _ => self.batch_of_switches(file, waiting),
        }
    }

    /// Nothing is built: the harness is given each edited text.
    fn batch_of_texts(&self, file: usize, waiting: &mut Vec<Edit>) -> EditBatch {
        let source = &self.sources[file];
        let variant = self.variants_of(self.base.clone(), file);
        let edits = waiting.extract_if(.., |edit| edit.file == file).take(PYTHON_BATCH);
        let candidates =
            edits.map(|edit| Candidate { variant: variant(edit.applied(&source.code)), edit });
        EditBatch {
            candidates: candidates.collect(),
            unedited: Some(variant(source.own.text.clone())),
            ..EditBatch::default()
        }
    }

    /// Builds one source with all the edits, and again without what the compiler refuses.
    fn batch_of_switches(&self, file: usize, waiting: &mut Vec<Edit>) -> Result<EditBatch> {
        let source = &self.sources[file];
        let mut draft = DraftBatch::new(source);
        draft.fill(file, waiting);
        for _ in 0..MOST_ROUNDS {
            self.deadline.check()?;
            let text = switched(source, &draft.edits, &draft.closed);
            let built = self.base.rebuild(Changes {
                text: Some((source.index, text.text.clone())),
                language: Some(self.language.clone()),
                support: (self.syntax == Syntax::Java).then_some(harness::JAVA),
                is_throwaway: true,
                ..Changes::default()
            });
            match built {
                Ok(program) => return Ok(draft.built(self.variants_of(program, file))),
                Err(Refusal::CompileError(error)) => draft.take_out(&error.printed, &text, waiting),
                Err(Refusal::NoToolchain(remedy)) => return Err(anyhow!(remedy)),
                Err(Refusal::Failed(error)) => return Err(error),
            }
        }
        Ok(draft.given_up())
    }

    /// Gives the variant of a batch's `program` that a selector chooses.
    fn variants_of(&self, program: Program, file: usize) -> impl Fn(String) -> EditedBuild {
        let program = Arc::new(program);
        let uses_harness = matches!(self.syntax, Syntax::Java | Syntax::Python);
        move |selector| EditedBuild { program: Arc::clone(&program), file, selector, uses_harness }
    }

    /// A build of this edit alone. `None` if it does not compile.
    pub fn single(&self, edit: Edit) -> Result<Option<Candidate>> {
        self.deadline.check()?;
        let source = &self.sources[edit.file];
        let text = Some((source.index, edit.applied(&source.code)));
        let changes = Changes { text, language: Some(self.language.clone()), ..Changes::default() };
        Ok(confirm::build(&self.base, changes)?.map(|program| {
            let variant = EditedBuild {
                program: Arc::new(program),
                file: edit.file,
                selector: String::new(),
                uses_harness: false,
            };
            Candidate { edit, variant }
        }))
    }
}

/// A batch of switches that has not compiled yet.
struct DraftBatch<'s> {
    source: &'s ReadSource<'s>,
    edits: Vec<PlacedEdit>,
    /// The sites at which no switch can stand.
    closed: BTreeSet<usize>,
    /// So far, only what has been taken out.
    batch: EditBatch,
}

impl<'s> DraftBatch<'s> {
    fn new(source: &'s ReadSource<'s>) -> Self {
        Self { source, edits: Vec::new(), closed: BTreeSet::new(), batch: EditBatch::default() }
    }

    /// Takes as many of the edits of `file` as one build holds.
    fn fill(&mut self, file: usize, waiting: &mut Vec<Edit>) {
        let mut size = 0;
        for edit in std::mem::take(waiting) {
            if edit.file != file || size > BATCH_SIZE {
                waiting.push(edit);
            } else {
                size += self.place(edit);
            }
        }
    }

    /// Behind a switch, or else among the singles. Returns what that adds to the build's size.
    fn place(&mut self, edit: Edit) -> usize {
        match PlacedEdit::new(edit, self.source, &self.closed) {
            Ok(placed) => {
                let size = placed.size(self.source);
                self.edits.push(placed);
                size
            }
            Err(edit) => {
                self.batch.singles.push(edit);
                0
            }
        }
    }

    /// Drops what the compiler's errors blame, or the less likely half if they blame nothing.
    fn take_out(&mut self, printed: &str, text: &SwitchedSource, waiting: &mut Vec<Edit>) {
        let blame = blame(printed, text, self.source, &self.edits);
        if let Blame::Sites(sites) = &blame {
            self.closed.extend(sites);
        }
        let half = self.edits.len() / 2;
        let edits = std::mem::take(&mut self.edits).into_iter().map(|placed| placed.edit);
        for (number, edit) in edits.enumerate() {
            match &blame {
                Blame::Edits { broken, .. } if broken.contains(&number) => self.batch.refused += 1,
                Blame::Edits { suspects, .. } if suspects.contains(&number) => {
                    self.batch.singles.push(edit);
                }
                Blame::Unknown if number >= half && printed.contains("too large") => {
                    waiting.push(edit);
                }
                Blame::Unknown if number >= half => self.batch.singles.push(edit),
                _ => {
                    self.place(edit);
                }
            }
        }
        waiting.sort_by(Edit::likeliest_first);
    }

    fn built(mut self, variant: impl Fn(String) -> EditedBuild) -> EditBatch {
        self.batch.unedited = Some(variant(UNEDITED.to_owned()));
        for (number, placed) in self.edits.into_iter().enumerate() {
            let variant = variant(placed.selector(number));
            self.batch.candidates.push(Candidate { variant, edit: placed.edit });
        }
        self.batch
    }

    fn given_up(mut self) -> EditBatch {
        self.batch.singles.extend(self.edits.into_iter().map(|placed| placed.edit));
        self.batch
    }
}
