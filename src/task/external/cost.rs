//! A problem's own inputs by their length, for measuring a slow program.

use anyhow::Result;

use super::External;
use crate::cases::{Data, Origin, TestCase};
use crate::task::Task;
use crate::task::cost::{InputSize, Scaling, Series, SizeClass, SizedInput, Yardstick};
use crate::text;

/// How many inputs are asked of the generators, besides the cases.
const GENERATED_INPUTS: u64 = 24;
/// The same for every run, so that what is measured is too.
const SEED: u64 = 0;
const TINY_BYTES: usize = 40;
const SMALL_BYTES: usize = 1000;

enum InputSource {
    Case(Box<TestCase>),
    /// Its number among those that the generators make.
    Generated(u64),
    Failing,
}

struct KnownInput {
    len: usize,
    source: InputSource,
}

pub struct CaseScaling<'a> {
    task: &'a External,
    failing: Data,
    /// None is longer than the failing input.
    inputs: Vec<KnownInput>,
}

impl<'a> CaseScaling<'a> {
    /// Looks at the cases and the generators, until it is to `give_up`.
    pub fn new(
        task: &'a External,
        case: &TestCase,
        data: &Data,
        give_up: &dyn Fn() -> bool,
    ) -> Result<Self> {
        let mut inputs = vec![KnownInput { len: data.input.len(), source: InputSource::Failing }];
        let seed = if let Origin::Call { seed, .. } = case.origin { seed } else { SEED };
        for case in task.suite(seed)?.into_iter().take_while(|_| !give_up()) {
            let len = match &case.origin {
                Origin::Files { input, .. } => input.read()?.len(),
                &Origin::Call { index, seed } => {
                    task.run_call(&task.definition.calls[index], seed)?.input.len()
                }
                _ => task.input(&case)?.len(),
            };
            inputs.push(KnownInput { len, source: InputSource::Case(Box::new(case)) });
        }
        // A package can be graded without its reference, which then need not work here.
        let has_answers = task.can_answer() && !task.definition.trusts_given_answers;
        if has_answers && !task.seeded_calls.is_empty() {
            for number in (0..GENERATED_INPUTS).take_while(|_| !give_up()) {
                let len = task.nth_input(SEED, number)?.input.len();
                inputs.push(KnownInput { len, source: InputSource::Generated(number) });
            }
        }
        inputs.retain(|input| input.len <= data.input.len());
        Ok(Self { task, failing: data.clone(), inputs })
    }

    fn nearest(&self, len: usize) -> Result<SizedInput> {
        let longer = self.inputs.iter().filter(|input| input.len >= len);
        let data = match longer.min_by_key(|input| input.len).map(|input| &input.source) {
            Some(InputSource::Case(case)) => self.task.data(case)?,
            Some(&InputSource::Generated(number)) => {
                let made = self.task.nth_input(SEED, number)?;
                self.task.validate_and_answer(made.input, &made.origin)?
            }
            Some(InputSource::Failing) | None => self.failing.clone(),
        };
        Ok(SizedInput { size: size(&data.input), data, is_legal: true })
    }
}

/// A short input can still ask for much work, if it holds a number of several digits.
fn size(input: &[u8]) -> InputSize {
    let len = input.len();
    let has_long_number = || input.windows(2).any(|pair| pair.iter().all(u8::is_ascii_digit));
    let class = match len {
        ..=TINY_BYTES if !has_long_number() => SizeClass::Tiny,
        ..=SMALL_BYTES => SizeClass::Small,
        _ => SizeClass::Large,
    };
    InputSize {
        n: len,
        largest: len,
        total: len,
        units: 1,
        class,
        words: text::counted(len, "byte"),
    }
}

impl Scaling for CaseScaling<'_> {
    fn yardstick(&self) -> Yardstick {
        Yardstick::Bytes
    }

    fn size_of(&self, data: &Data) -> Result<InputSize> {
        Ok(size(&data.input))
    }

    fn smallest(&self) -> Result<Vec<SizedInput>> {
        Ok(vec![self.nearest(0)?])
    }

    fn like_the_failure(&self) -> Vec<Series<'_>> {
        vec![Series { family: None, at: Box::new(|len| self.nearest(len)) }]
    }
}
