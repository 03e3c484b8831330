//! A problem that we do not know: someone's own cases, generator, reference, validator and checker.
//!
//! Its answers are trusted, not proved. It may also be a known problem with some parts replaced.

mod answers;
mod cost;
pub mod definition;
mod describe;
mod explain;
mod export;
#[cfg(test)]
mod fixture;
mod folder;
mod generating;
mod heavy;
mod judging;
pub mod kattis;
mod naming;
pub mod problem_file;
mod shrink;
pub mod statement;
mod suite;
pub mod testcase_ac;
pub mod tokens;
pub mod tools;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::cost::Scaling;
use super::heavy::{HeavyDraw, HeavyInput};
use super::package::{Notation, PackagePrograms, PackageStatement};
use super::{
    About, Description, Judged, NamedMistake, Shrunk, Stress, Task, Trials, usual_output_limit,
};
use crate::cases::data_file::DataFile;
use crate::cases::{Data, Origin, TestCase, listing};
use crate::options::Compare;
use crate::run::RunLimits;
use crate::submission::Rules;
use crate::verdict::Check;
use crate::{files, style, text};
use answers::{PendingInput, as_saved_cleanly};
use definition::{Definition, StatedLimits, ToolSource};
use generating::{ExternalStress, Generated, SeededCall};
use tools::{Role, ToolOptions, Toolbox};

const USUAL_LIMITS: RunLimits = RunLimits { time: Duration::from_secs(2), memory: 256 << 20 };
/// A right output need not be like the answer where a checker or a tolerance decides.
const LEAST_FREE_OUTPUT: u64 = 8 << 20;

pub struct External {
    definition: Definition,
    /// The problem that supplies each part which the definition lacks.
    base: Option<Box<dyn Task>>,
    about: About,
    toolbox: Toolbox,
    seeded_calls: Vec<SeededCall>,
    /// The programs that have been looked at for a note.
    noted: Mutex<BTreeSet<PathBuf>>,
}

impl External {
    pub fn new(
        definition: Definition,
        base: Option<Box<dyn Task>>,
        compare: Compare,
        options: ToolOptions,
    ) -> Result<Self> {
        let seeded_calls = generating::seeded_calls(&definition);
        let mut about = about(&definition, base.as_deref(), compare);
        if !seeded_calls.is_empty() {
            about.unit = "input";
            about.fingerprint = generating::fingerprint(&seeded_calls);
        }
        let toolbox = Toolbox::new(options, about.rules.limits)?;
        style::notes(&definition.notes);
        Ok(Self { seeded_calls, definition, base, about, toolbox, noted: Mutex::default() })
    }

    /// The base, if it alone decides what is legal and what is right.
    fn deciding_base(&self) -> Option<&dyn Task> {
        let Definition { references, validators, checker, tokens, .. } = &self.definition;
        let replaces = !references.is_empty()
            || !validators.is_empty()
            || checker.is_some()
            || tokens.is_some();
        self.base.as_deref().filter(|_| !replaces)
    }

    /// The checker's flags for an input that is not one of the fixed cases: those of the last.
    fn usual_flags(&self) -> &[String] {
        self.definition.fixed_cases.last().map_or(&[], |case| &case.flags)
    }

    /// Builds the programs that judge an input, side by side with `generators`.
    fn prepare_with<'a>(&'a self, generators: impl IntoIterator<Item = &'a ToolSource>) {
        let Definition { references, validators, checker, .. } = &self.definition;
        let mut tools: Vec<_> =
            generators.into_iter().map(|source| (Role::Generator, source)).collect();
        tools.extend(validators.iter().map(|source| (Role::Validator, source)));
        tools.extend(checker.iter().map(|checker| (checker.role(), &checker.tool)));
        tools.extend(references.iter().map(|source| (Role::Reference, source)));
        self.toolbox.prepare(&tools);
    }

    fn prepare_all(&self) {
        self.prepare_with(&self.definition.generators);
    }

    fn data_of_call(&self, index: usize, seed: u64) -> Result<Data> {
        let call = &self.definition.calls[index];
        let Generated { input, origin } = self.run_call(call, seed)?;
        self.require_legal(&input, &origin)?;
        let given_answer = call.answer.clone().map(DataFile::OnDisk);
        let flags = self.usual_flags();
        self.answer(PendingInput {
            input,
            origin: &origin,
            given_answer: given_answer.as_ref(),
            flags,
            recurs: true,
        })
    }

    fn data_of_files(&self, file: &DataFile, given_answer: Option<&DataFile>) -> Result<Data> {
        let input = as_saved_cleanly(&file.read()?);
        let origin = &file.label();
        if !self.definition.trusts_given_answers {
            self.require_legal(&input, origin)?;
        }
        let mut flags = self.usual_flags();
        let mut given_answer = given_answer.cloned();
        if let DataFile::OnDisk(path) = file {
            let mut fixed_cases = self.definition.fixed_cases.iter();
            if let Some(fixed) = fixed_cases.find(|fixed| is_same_entry(&fixed.input, path)) {
                flags = &fixed.flags;
            }
            if given_answer.is_none() && self.definition.references.is_empty() {
                given_answer = listing::answers_near(path).into_iter().next().map(DataFile::OnDisk);
            }
        }
        let given_answer = given_answer.as_ref();
        self.answer(PendingInput { input, origin, given_answer, flags, recurs: true })
    }

    /// The base makes or reads the input, and answers it unless a reference takes its place.
    fn data_of_base(&self, base: &dyn Task, case: &TestCase) -> Result<Data> {
        let mut case = case.clone();
        let has_reference = !self.definition.references.is_empty();
        let given_answer = match &mut case.origin {
            Origin::Files { answer, .. } if has_reference => answer.take(),
            _ => None,
        };
        let data = base.data(&case)?;
        self.require_legal(&data.input, &case.name)?;
        if !has_reference {
            return Ok(data);
        }
        self.answer(PendingInput {
            input: data.input,
            origin: &case.name,
            given_answer: given_answer.as_ref(),
            flags: &[],
            recurs: true,
        })
    }
}

/// Links are not followed: a package may link one input into groups with different flags.
fn is_same_entry(first: &Path, second: &Path) -> bool {
    let real_folder = |path: &Path| files::folder_of(path).canonicalize().ok();
    first.file_name() == second.file_name() && real_folder(first) == real_folder(second)
}

fn about(definition: &Definition, base: Option<&dyn Task>, compare: Compare) -> About {
    let mut about = base.map(|base| base.about().clone()).unwrap_or_else(|| About {
        id: definition.id.clone(),
        rules: rules(&definition.limits),
        is_proved: false,
        compare,
        unit: "input",
        explains_shortest: true,
        fingerprint: String::new(),
        secrets: Vec::new(),
        subtasks: definition.subtasks.iter().map(|own| own.subtask.clone()).collect(),
    });
    if definition.tokens.is_some() {
        about.compare = Compare::Tokens;
    }
    about.is_proved &= definition.references.is_empty();
    about.secrets.extend(definition.case_paths.iter().cloned());
    about.secrets.extend(definition.subtasks.iter().flat_map(|own| own.case_paths.clone()));
    let answers = definition.fixed_cases.iter().filter_map(|case| case.answer.as_deref());
    about
        .secrets
        .extend(answers.map(|answer| files::folder_of(answer).to_owned()).collect::<BTreeSet<_>>());
    about
}

fn rules(stated: &StatedLimits) -> Rules {
    let time_bonus = stated.language_bonus.unwrap_or(true);
    Rules {
        time_bonus,
        memory_bonus: stated.memory_bonus.unwrap_or(time_bonus),
        languages: stated.languages.clone(),
        ..Rules::plain(USUAL_LIMITS.with(stated.time, stated.memory))
    }
}

impl Task for External {
    fn about(&self) -> &About {
        &self.about
    }

    fn suite(&self, seed: u64) -> Result<Vec<TestCase>> {
        match &self.base {
            Some(base) => base.suite(seed),
            None => suite::cases(&self.definition, &self.about.subtasks, seed),
        }
    }

    fn within(&self, subtask: &str) -> Option<&dyn Task> {
        self.base.as_ref()?.within(subtask)
    }

    fn data(&self, case: &TestCase) -> Result<Data> {
        match (&self.base, &case.origin) {
            (Some(base), _) => self.data_of_base(&**base, case),
            (None, &Origin::Call { index, seed }) => self.data_of_call(index, seed),
            (None, Origin::Files { input, answer }) => self.data_of_files(input, answer.as_ref()),
            (None, Origin::Ready(data)) => Ok(data.clone()),
            (None, Origin::Recipe(_) | Origin::MazeRecipe(_)) => {
                bail!("{} is a family's case, which needs a grid problem", case.name)
            }
        }
    }

    fn prepare(&self) {
        if !self.definition.trusts_given_answers {
            let generators: BTreeSet<&ToolSource> =
                self.definition.calls.iter().map(|call| &call.generator).collect();
            self.prepare_with(generators);
        }
    }

    fn review(&self, cases: &[TestCase]) {
        if let Some(base) = &self.base {
            base.review(cases);
        }
    }

    fn stress(&self, seed: u64, max_size: Option<usize>) -> Result<Box<dyn Stress + '_>> {
        let id = text::escape(&self.about.id);
        if !self.definition.generators.is_empty() {
            ensure!(
                max_size.is_none(),
                "--max-size cannot bound what a generator makes; leave it out"
            );
            ensure!(
                self.can_answer(),
                "nothing answers the generator's inputs; give --reference PROGRAM"
            );
            return Ok(Box::new(ExternalStress { task: self, seed, base: None }));
        }
        let Some(base) = &self.base else {
            bail!(
                "{id} has no generator, which stress needs; give --generator PROGRAM, or use grade"
            );
        };
        Ok(Box::new(ExternalStress { task: self, seed, base: Some(base.stress(seed, max_size)?) }))
    }

    fn validate(&self, input: &[u8]) -> Result<Vec<String>> {
        if !self.definition.validators.is_empty() {
            return Ok(self.rejection(input)?.iter().map(judging::Rejection::describe).collect());
        }
        let Some(base) = &self.base else {
            bail!("{} has no validator; give --validator PROGRAM", text::escape(&self.about.id));
        };
        base.validate(input)
    }

    /// Its own validators have seen every input that it has made.
    fn objection(&self, input: &[u8]) -> Result<Option<String>> {
        match &self.base {
            Some(base) if self.definition.validators.is_empty() => base.objection(input),
            _ => Ok(None),
        }
    }

    fn check(&self, data: &Data, output: &[u8]) -> Result<Check> {
        self.check_output(data, output)
    }

    fn output_limit(&self, data: &Data) -> u64 {
        let is_free = self.definition.checker.is_some() || self.definition.tokens.is_some();
        let usual =
            self.base.as_ref().map_or(usual_output_limit(data), |base| base.output_limit(data));
        let usual = usual.max(if is_free { LEAST_FREE_OUTPUT } else { 0 });
        self.definition.limits.output.unwrap_or(usual)
    }

    fn slip(&self, data: &Data, output: &[u8]) -> Option<NamedMistake> {
        self.deciding_base()?.slip(data, output)
    }

    fn shrink(&self, failure: Judged, trials: &mut Trials) -> Result<Shrunk> {
        match self.deciding_base() {
            Some(base) => base.shrink(failure, trials),
            None => Ok(self.make_small(failure, trials)),
        }
    }

    fn describe(&self, notation: &Notation) -> Description {
        self.description(notation)
    }

    fn scaling(
        &self,
        case: &TestCase,
        data: &Data,
        give_up: &dyn Fn() -> bool,
    ) -> Result<Box<dyn Scaling + '_>> {
        match self.deciding_base() {
            Some(base) => base.scaling(case, data, give_up),
            None => Ok(Box::new(cost::CaseScaling::new(self, case, data, give_up)?)),
        }
    }

    fn heavy_input(&self, draw: HeavyDraw, like: Option<&TestCase>) -> Result<Option<HeavyInput>> {
        self.heavy(draw, like)
    }

    fn package_statement(&self, notation: &Notation) -> PackageStatement {
        self.exported_statement(notation)
    }

    fn package_programs(&self, cases: &[TestCase]) -> Result<PackagePrograms> {
        self.exported_programs(cases)
    }
}
