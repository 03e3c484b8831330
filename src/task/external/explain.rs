//! Makes a failure small with no knowledge of the input's format.
//!
//! Only two kinds of input are ever shown: one that the problem itself gave, and one that its
//! validators accept.

use anyhow::Result;

use super::External;
use super::shrink::shrink;
use super::tools::Role;
use crate::task::{Judged, Shrunk, Task, Trials};
use crate::text;

/// How many of a generator's inputs are searched for a shorter failure. Shrinking does better, so
/// fewer are where it follows.
const INPUTS_BEFORE_SHRINKING: u64 = 60;
const INPUTS_ALONE: u64 = 600;
/// Of the effort, for that search.
const SHARE_BEFORE_SHRINKING: f64 = 0.25;
/// The same for every run, so that the counterexample is too.
const SEARCH_SEED: u64 = 0;

impl External {
    pub(super) fn make_small(&self, failure: Judged, trials: &mut Trials) -> Shrunk {
        if !trials.is_spent() {
            trials.without_counting(|| self.prepare_all());
        }
        let obstacle = if trials.is_spent() { None } else { self.obstacle(&failure, trials) };
        let mut search = Search { task: self, simplest: failure, trials };
        if obstacle.is_some() {
            search.among_generated(INPUTS_ALONE);
        } else {
            search.trials.allow(SHARE_BEFORE_SHRINKING);
            search.among_generated(INPUTS_BEFORE_SHRINKING);
            search.trials.allow(1.0);
            search.by_shrinking();
        }
        let Search { simplest, trials, .. } = search;
        let input = &simplest.data.input;
        Shrunk {
            units: 1,
            size: format!(
                "{}, {}",
                text::counted(input.split_inclusive(|&byte| byte == b'\n').count(), "line"),
                text::counted(input.len(), "byte")
            ),
            is_finished: !trials.is_spent(),
            repeats: trials.repeats(&simplest),
            mistake: None,
            observation: None,
            note: obstacle,
            picture: None,
            simplest,
        }
    }

    /// Why the input cannot be shrunk by lines and numbers, if it cannot.
    fn obstacle(&self, failure: &Judged, trials: &mut Trials) -> Option<String> {
        let definition = &self.definition;
        let mut lacks = Vec::new();
        if definition.validators.is_empty() && self.base.is_none() {
            lacks.push("--validator, so that no illegal input is shown");
        }
        if !self.can_answer() {
            lacks.push("--reference, to answer smaller inputs");
        }
        if !lacks.is_empty() {
            return Some(format!("To shrink the input further, give {}.", lacks.join(", and ")));
        }
        // A package can be graded without these, so they need not work here.
        if definition.trusts_given_answers {
            let validators = definition.validators.iter().map(|source| (Role::Validator, source));
            let mut tools = validators
                .chain(definition.references.iter().map(|source| (Role::Reference, source)));
            if let Some(unbuilt) =
                tools.find_map(|(role, source)| self.toolbox.get(role, source).err())
            {
                return Some(format!(
                    "The input is not shrunk: {}",
                    unbuilt.message.lines().next().unwrap_or_default()
                ));
            }
        }
        let rejections = trials.keep_error(self.validate(&failure.data.input))?;
        rejections
            .first()
            .map(|why| format!("The input is not shrunk, since it is not strictly legal: {why}"))
    }
}

struct Search<'a, 'b> {
    task: &'a External,
    trials: &'a mut Trials<'b>,
    simplest: Judged,
}

impl Search<'_, '_> {
    fn among_generated(&mut self, count: u64) {
        if self.task.seeded_calls.is_empty() {
            return;
        }
        for number in 0..count {
            if self.trials.is_spent() {
                return;
            }
            let tried = self.task.nth_input(SEARCH_SEED, number).and_then(|generated| {
                if generated.input.len() >= self.simplest.data.input.len() {
                    return Ok(false);
                }
                self.task.require_legal(&generated.input, &generated.origin)?;
                self.takes(generated.input, &generated.origin)
            });
            self.trials.keep_error(tried);
        }
    }

    fn by_shrinking(&mut self) {
        shrink(&self.simplest.data.input.clone(), &mut |candidate| {
            if self.trials.is_spent() {
                return None;
            }
            let tried = self.task.validate(candidate).and_then(|rejections| {
                Ok(rejections.is_empty() && self.takes(candidate.to_vec(), "a shrunk input")?)
            });
            self.trials.keep_error(tried)
        });
    }

    /// Whether the program fails alike on this legal input, which then is the simplest.
    fn takes(&mut self, input: Vec<u8>, origin: &str) -> Result<bool> {
        let data = self.task.answer_made(input, origin, &self.simplest.data.flags)?;
        let judgement = self.trials.run(&data)?;
        let fails_alike = judgement.ends_as(&self.simplest.judgement);
        if fails_alike {
            self.simplest = Judged { data, judgement };
        }
        Ok(fails_alike)
    }
}
