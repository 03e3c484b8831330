//! Takes accepted results from the cache, and puts them there.

use super::procedure::REPLAYED;
use crate::commands::cli::TestArgs;
use crate::report::SubmissionResult;
use crate::repository::{Fingerprints, KnownProblem, Remembered, Solution};
use crate::submission::cache::Results;
use crate::verdict::Verdict;

/// The cache, for the solutions of one problem.
pub struct ProblemResults<'a> {
    results: &'a Results,
    fingerprints: &'a Fingerprints<'a>,
    problem: &'a KnownProblem,
    /// Of the problem, before any of them was graded.
    fingerprint: String,
}

pub struct Recalled {
    pub result: SubmissionResult,
    pub is_proved: bool,
}

/// Every setting that could turn an accepted solution into a rejected one, but for what a
/// [`Fingerprints`] finds by itself.
pub fn settings(args: &TestArgs, seed: u64) -> String {
    let run = &args.run;
    let all = serde_json::json!({
        "seed": seed,
        "limits": [run.memory_limit, run.output_limit],
        "times": [run.time_limit, run.programs.tool_time_limit],
        "compare": run.compare,
        "tolerance": run.programs.tolerance,
        "files": [run.input_file, run.output_file],
        "alone": run.alone,
        "sanitize": run.sanitize,
    });
    all.to_string()
}

impl<'a> ProblemResults<'a> {
    /// `None` if it cannot be told what the problem is made of.
    pub fn new(
        results: &'a Results,
        fingerprints: &'a Fingerprints<'a>,
        problem: &'a KnownProblem,
    ) -> Option<Self> {
        Some(Self {
            results,
            fingerprints,
            problem,
            fingerprint: fingerprints.of_problem(problem)?,
        })
    }

    pub fn key(&self, solution: &Solution) -> Option<String> {
        self.fingerprints.of_solution(solution, &self.fingerprint)
    }

    pub fn recall(&self, key: &str, solution: &Solution) -> Option<Recalled> {
        let remembered = Remembered::get(self.results, key)?;
        let mut result = SubmissionResult::new(&solution.submission(), &remembered.outcome());
        result.sources = remembered.unchanged_sources(solution)?;
        result.companions = result.sources.iter().skip(1).map(|one| one.path.clone()).collect();
        result.limits = Some(remembered.limits());
        result.cached = Some(true);
        result.problem = Some(remembered.problem);
        result.notes = remembered.notes;
        result.marks = remembered.marks;
        Some(Recalled { result, is_proved: remembered.is_proved })
    }

    /// False once one of the problem's files has been saved.
    pub fn is_current(&self) -> bool {
        self.fingerprints.of_problem(self.problem).as_ref() == Some(&self.fingerprint)
    }

    /// Keeps an accepted result. Any other puts an end to the one that was kept.
    pub fn store(&self, key: &str, result: &SubmissionResult, is_proved: bool) {
        if result.verdict.is_failure() {
            self.results.remove(key);
        }
        let is_accepted = result.verdict == Verdict::Accepted && result.reason.is_none();
        let (Some(problem), Some(limits), true) = (&result.problem, result.limits, is_accepted)
        else {
            return;
        };
        let replayed = result.cases.iter().take_while(|case| case.name == REPLAYED).count();
        let mut remembered =
            Remembered::new(problem, limits, &result.cases[replayed..], &result.sources);
        remembered.is_proved = is_proved;
        remembered.notes.clone_from(&result.notes);
        remembered.marks = result.marks.clone();
        remembered.put(self.results, key);
    }
}
