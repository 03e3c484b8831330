//! The seam between what is asked and how it is judged. Above it there are only bytes.
//!
//! Each kind of task is one folder here.

pub mod audit;
pub mod built_in;
pub mod cost;
mod description;
mod drawing;
mod external;
mod family;
mod grid_call;
pub mod heavy;
pub mod latex;
mod load;
mod maze;
mod named_mistake;
pub mod own_cases;
pub mod package;
pub mod slips;
mod steps;
pub mod subtasks;
mod trials;
pub mod weighted;

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use gridjudge_checker::problem::Limits;
use maud::Markup;

use crate::cases::data_file::DataFile;
use crate::cases::{Data, TestCase};
use crate::options::Compare;
use crate::run::RunLimits;
use crate::submission::{OwnLimits, Rules};
use crate::text;
use crate::verdict::{Check, Judgement};
use heavy::{HeavyDraw, HeavyInput};
use package::{Notation, PackagePrograms, PackageStatement};
use subtasks::Subtask;
use weighted::Weighted;

pub use description::Description;
pub use external::definition::CheckerProtocol;
pub use external::tools::ToolOptions;
pub use family::{BoardSize, FamilyRequest, Setting};
pub use load::{Replacements, TaskOptions, load, load_for_reading, problem_file};
pub use maze::Maze;
pub use named_mistake::NamedMistake;
pub use trials::Trials;

pub trait Task: Sync {
    fn about(&self) -> &About;

    /// Its cases, samples first. The same seed gives the same ones.
    fn suite(&self, seed: u64) -> Result<Vec<TestCase>>;

    /// Itself within the bounds of this subtask, if it knows those and they are tighter than its own.
    fn within(&self, _subtask: &str) -> Option<&dyn Task> {
        None
    }

    /// One case of a family.
    fn family_case(&self, _request: &FamilyRequest) -> Result<TestCase> {
        Err(needs_grids(self.about(), "--family"))
    }

    /// Makes or reads a case's input, and answers it. A given answer must be right.
    fn data(&self, case: &TestCase) -> Result<Data>;

    /// The input of [`Self::data`], which may not need answering.
    fn input(&self, case: &TestCase) -> Result<Vec<u8>> {
        Ok(self.data(case)?.input)
    }

    /// Answers a case, and has each of its units shown.
    fn draw(&self, _case: &TestCase, _show: &mut dyn FnMut(Drawn) -> Result<()>) -> Result<()> {
        Err(needs_grids(self.about(), "--show"))
    }

    /// Builds side by side what [`Self::data`] would otherwise build one by one.
    fn prepare(&self) {}

    /// Warns of what is doubtful in someone's cases, short of an error.
    fn review(&self, _cases: &[TestCase]) {}

    /// Fresh inputs without end. No side of a grid is longer than `max_size`.
    fn stress(&self, seed: u64, max_size: Option<usize>) -> Result<Box<dyn Stress + '_>>;

    /// Each reason why `input` is not a legal one.
    fn validate(&self, input: &[u8]) -> Result<Vec<String>>;

    /// Why the problem's own judge would never give this input, which [`Self::data`] has made.
    fn objection(&self, input: &[u8]) -> Result<Option<String>> {
        Ok(self.validate(input)?.into_iter().next())
    }

    /// Judges an output against its input.
    fn check(&self, data: &Data, output: &[u8]) -> Result<Check>;

    /// The most that a program may print, unless the user says.
    fn output_limit(&self, data: &Data) -> u64 {
        usual_output_limit(data)
    }

    /// The slip of format that a rejected output shows by itself, if any.
    fn slip(&self, _data: &Data, _output: &[u8]) -> Option<NamedMistake> {
        None
    }

    /// The simplest input that is found to fail as `failure` does, which is a WA, a PE or an RE.
    fn shrink(&self, failure: Judged, trials: &mut Trials) -> Result<Shrunk>;

    /// Its statement and formats, for a reader. Nothing is built or run.
    fn describe(&self, notation: &Notation) -> Description;

    /// The inputs on which to measure a program that `case` took over a limit. The search for them
    /// ends when `give_up` says so.
    fn scaling(
        &self,
        case: &TestCase,
        data: &Data,
        give_up: &dyn Fn() -> bool,
    ) -> Result<Box<dyn cost::Scaling + '_>>;

    /// One of endless large inputs, for the search for a program's slowest. Given a case to be
    /// `like`, it may be a variation of that. `None` if the task makes no inputs.
    fn heavy_input(&self, draw: HeavyDraw, like: Option<&TestCase>) -> Result<Option<HeavyInput>>;

    /// Its statement in a package for another judge. Nothing is built or run.
    fn package_statement(&self, notation: &Notation) -> PackageStatement;

    /// The programs of such a package. Those that must fail are chosen to fail on these `cases`.
    fn package_programs(&self, cases: &[TestCase]) -> Result<PackagePrograms>;

    /// Itself, for the commands that work only on a grid of numbers.
    fn as_weighted(&self) -> Option<&Weighted> {
        None
    }

    /// Likewise for a maze.
    fn as_maze(&self) -> Option<&Maze> {
        None
    }
}

/// What is known of a task before any input is made.
#[derive(Clone)]
pub struct About {
    pub id: String,
    pub rules: Rules,
    /// False where the answers come from someone's reference or files.
    pub is_proved: bool,
    /// How much whitespace may differ, where no checker decides.
    pub compare: Compare,
    /// What `stress` counts, such as "grid".
    pub unit: &'static str,
    /// Whether of several failing cases the shortest is explained, and not the first.
    pub explains_shortest: bool,
    /// Changes whenever what `stress` makes does.
    pub fingerprint: String,
    /// Where its answers lie, which no submission should be able to read.
    pub secrets: Vec<PathBuf>,
    /// In the order of its file.
    pub subtasks: Vec<Subtask>,
}

pub fn usual_output_limit(data: &Data) -> u64 {
    (2 * data.answer.len() as u64).max(1 << 20)
}

/// The error for asking a task of cases or programs for `what` only a grid problem can do.
pub fn needs_grids(about: &About, what: &str) -> anyhow::Error {
    anyhow!(
        "{what} needs a grid problem, and {} is given by cases or programs; `gridjudge problems` lists grid problems to start from",
        text::escape(&about.id)
    )
}

/// The rules of a grid problem that has these limits, and neither an input file nor a function.
fn rules_of(limits: &Limits) -> Rules {
    let languages = limits.languages.iter();
    Rules {
        time_bonus: limits.language_bonus,
        memory_bonus: limits.memory_bonus,
        languages: languages
            .map(|(id, own)| {
                (id.clone(), OwnLimits { time: own.time, memory: own.memory, line: own.line })
            })
            .collect(),
        ..Rules::plain(RunLimits { time: limits.time, memory: limits.memory })
    }
}

/// The note on a file that holds more than `most` of something, if it does.
fn excess_note(id: &str, file: &DataFile, total: usize, most: usize, what: &str) -> Option<String> {
    (total > most).then(|| {
        format!(
            "{} holds {total} {what}, where {id} allows {most} in one file, so a right program may fail on it; split the file",
            file.label()
        )
    })
}

/// Inputs in numbered batches, each of which is one file.
pub trait Stress: Sync {
    /// Does what should not count towards the time allowed.
    fn prepare(&self) {}
    /// How many of the task's units the batch holds when it is whole.
    fn batch_len(&self, number: u64) -> usize;
    /// Its first `len` units.
    fn batch(&self, number: u64, len: usize) -> Result<Data>;
}

/// An input, and what a program made of it.
#[derive(Clone)]
pub struct Judged {
    pub data: Data,
    pub judgement: Judgement,
}

pub struct Shrunk {
    pub simplest: Judged,
    /// How many of the task's units it holds.
    pub units: usize,
    /// Its size in words, such as "5 x 5".
    pub size: String,
    /// False if the effort ran out while there was more to try.
    pub is_finished: bool,
    /// Whether one more run ended alike. `None` if none was made.
    pub repeats: Option<bool>,
    pub mistake: Option<NamedMistake>,
    /// What is certain, whatever the mistake.
    pub observation: Option<String>,
    /// Why it could not be made smaller.
    pub note: Option<String>,
    pub picture: Option<Box<dyn Picture>>,
}

/// One unit of an input: what is printed for it, and its picture.
pub struct Drawn<'a> {
    pub answer: &'a [u8],
    pub picture: &'a dyn Picture,
}

/// An input, drawn with its best answer.
pub trait Picture: Send + Sync {
    /// Styled lines for a terminal.
    fn text(&self) -> String;
    /// An image of at most about `side` blocks each way.
    fn image(&self, side: usize) -> Markup;
    /// What stands beside the image.
    fn legend(&self) -> Markup;
}
