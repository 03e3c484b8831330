//! Inputs from the problem's own generators.

use std::ffi::OsString;

use anyhow::Result;

use super::External;
use super::definition::{Call, Definition, ToolSource};
use super::naming::{SEED_PLACEHOLDER, has_seed};
use super::tools::{Role, Tool, ToolCall};
use crate::cases::Data;
use crate::task::Stress;
use crate::{files, text};

/// A generator ignores its seed if so many other seeds give the same input.
const SEEDS_TO_DIFFER: u64 = 8;

/// Below 2^31, since generators read it into an `int`.
fn seed_for(suite_seed: u64, name: &str) -> u64 {
    text::hash_number(&format!("{suite_seed} {name}"), 8) >> 1
}

pub struct Generated {
    pub input: Vec<u8>,
    /// How messages name it.
    pub origin: String,
}

#[derive(PartialEq)]
pub struct SeededCall {
    generator: ToolSource,
    args: Vec<String>,
}

/// Each generator as the suite calls it with a seed, or else with the seed alone.
pub fn seeded_calls(definition: &Definition) -> Vec<SeededCall> {
    let mut seeded = Vec::new();
    for generator in &definition.generators {
        let calls = definition
            .calls
            .iter()
            .filter(|call| call.generator == *generator && has_seed(&call.args));
        let mut all_args: Vec<Vec<String>> = calls.map(|call| call.args.clone()).collect();
        if all_args.is_empty() {
            all_args.push(vec![SEED_PLACEHOLDER.to_owned()]);
        }
        for args in all_args {
            let call = SeededCall { generator: generator.clone(), args };
            if !seeded.contains(&call) {
                seeded.push(call);
            }
        }
    }
    seeded
}

/// Changes whenever the inputs that these calls make may.
pub fn fingerprint(calls: &[SeededCall]) -> String {
    let describe = |SeededCall { generator, args }: &SeededCall| {
        format!("{:?} {args:?} {:?}\n", files::sha256(&generator.path), generator.args)
    };
    text::sha256(calls.iter().map(describe).collect::<String>())
}

impl External {
    pub(super) fn run_call(&self, call: &Call, suite_seed: u64) -> Result<Generated> {
        self.generate(&call.generator, &call.args, seed_for(suite_seed, &call.name))
    }

    /// Input number `number` of the endless run that `seed` gives. The seeded calls take turns.
    pub(super) fn nth_input(&self, seed: u64, number: u64) -> Result<Generated> {
        let call = &self.seeded_calls[number as usize % self.seeded_calls.len()];
        self.generate(&call.generator, &call.args, seed_for(seed, &number.to_string()))
    }

    fn generate(&self, generator: &ToolSource, args: &[String], seed: u64) -> Result<Generated> {
        let tool = self.toolbox.get(Role::Generator, generator)?;
        let input = run(&tool, args, seed)?;
        self.note_once(generator, || doubt(&tool, args, seed, &input))?;
        let call = [generator.path.clone().into()].into_iter().chain(filled(args, seed));
        Ok(Generated { input, origin: format!("the output of `{}`", text::command(call)) })
    }
}

fn filled(args: &[String], seed: u64) -> Vec<OsString> {
    args.iter().map(|arg| arg.replace(SEED_PLACEHOLDER, &seed.to_string()).into()).collect()
}

fn run(generator: &Tool, args: &[String], seed: u64) -> Result<Vec<u8>> {
    let call = ToolCall { args: &filled(args, seed), ..ToolCall::default() };
    let input = generator.output(call)?;
    if input.is_empty() {
        return Err(generator.failure(call, "printed nothing; it must print one input", &[]));
    }
    Ok(input)
}

/// What is wrong with how a generator uses its seed, given that `seed` made `input`.
fn doubt(generator: &Tool, args: &[String], seed: u64, input: &[u8]) -> Result<Option<String>> {
    let label = &generator.label;
    if run(generator, args, seed)? != input {
        return Ok(Some(format!(
            "{label} is not deterministic: the same arguments gave two inputs, so a failure may not come again; seed it from its argument alone"
        )));
    }
    if !has_seed(args) {
        return Ok(None);
    }
    for other in 1..=SEEDS_TO_DIFFER {
        if run(generator, args, seed ^ other)? != input {
            return Ok(None);
        }
    }
    Ok(Some(format!(
        "{label} seems to ignore its seed: {} seeds gave the same input; seed it from the argument that it is given",
        SEEDS_TO_DIFFER + 1
    )))
}

pub struct ExternalStress<'a> {
    pub task: &'a External,
    pub seed: u64,
    /// The inputs of the problem that the task changes, if it has no generator of its own.
    pub base: Option<Box<dyn Stress + 'a>>,
}

impl Stress for ExternalStress<'_> {
    fn prepare(&self) {
        self.task.prepare_all();
    }

    fn batch_len(&self, number: u64) -> usize {
        self.base.as_ref().map_or(1, |base| base.batch_len(number))
    }

    fn batch(&self, number: u64, len: usize) -> Result<Data> {
        let Generated { input, origin } = match &self.base {
            Some(base) => Generated {
                input: base.batch(number, len)?.input,
                origin: format!("batch {}", number + 1),
            },
            None => self.task.nth_input(self.seed, number)?,
        };
        self.task.validate_and_answer(input, &origin)
    }
}
