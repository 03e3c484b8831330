//! What a problem asks of any program: its limits, and how it is given its input.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use gridjudge_checker::problem::Function;

use crate::run::RunLimits;

#[derive(Clone)]
pub struct Rules {
    /// Before any allowance for the language.
    pub limits: RunLimits,
    pub time_bonus: bool,
    pub memory_bonus: bool,
    /// Final limits, by language id.
    pub languages: BTreeMap<String, OwnLimits>,
    /// Where the original judge gave the input in a file, one name for it.
    pub input_file: Option<String>,
    /// Where the original judge calls a function.
    pub function: Option<Arc<dyn Caller>>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct OwnLimits {
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    /// The line of the problem file that names the language.
    pub line: usize,
}

/// Stands between a problem's own formats and the plain ones of a function's driver.
pub trait Caller: Send + Sync {
    fn function(&self) -> &Function;
    /// An input of the problem as a driver reads it.
    fn arguments(&self, input: &[u8]) -> Result<Vec<u8>>;
    /// A driver's results as the problem's output.
    fn output(&self, results: &[u8]) -> Vec<u8>;
}

impl Rules {
    /// For a whole program on standard input, with the usual allowances.
    pub fn plain(limits: RunLimits) -> Self {
        Self {
            limits,
            time_bonus: true,
            memory_bonus: true,
            languages: BTreeMap::new(),
            input_file: None,
            function: None,
        }
    }
}
