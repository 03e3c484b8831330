//! `--only`, `--skip` and `--shard`.

use anyhow::{Context, Result, ensure};
use globset::Glob;
use gridjudge_generators::suite::Group;

use super::TestCase;
use crate::options::Shard;
use crate::text;

#[derive(Clone, Copy, PartialEq)]
enum Filter {
    Only,
    Skip,
}

/// Which cases a pattern picks: those that it names exactly, by name, group or subtask, or failing that
/// those whose name it fits as a glob or is a part of.
fn matches(cases: &[TestCase], filter: Filter, pattern: &str) -> Result<Vec<bool>> {
    let flag = if filter == Filter::Only { "--only" } else { "--skip" };
    // `--only` takes all that a subtask's points depend on, and `--skip` only what is its own.
    let reach = if filter == Filter::Only { usize::MAX } else { 1 };
    let exact = |case: &TestCase| {
        case.name == pattern
            || case.group.name() == pattern
            || case.subtasks.iter().take(reach).any(|subtask| subtask == pattern)
    };
    if cases.iter().any(exact) {
        return Ok(cases.iter().map(exact).collect());
    }
    let glob = Glob::new(pattern).with_context(|| format!("{flag} has a broken pattern"))?;
    let glob = glob.compile_matcher();
    let fits = |case: &TestCase| {
        case.name.contains(pattern) || glob.is_match(&case.name) || glob.is_match(case.group.name())
    };
    let picked: Vec<bool> = cases.iter().map(fits).collect();
    let subtasks = cases.iter().flat_map(|case| &case.subtasks).map(String::as_str);
    let names = cases.iter().flat_map(|case| [&case.name, case.group.name()]).chain(subtasks);
    let near = || text::suggestion(pattern, names);
    // `--skip slow` is no mistake where there happens to be no slow case.
    let known_group =
        filter == Filter::Skip && serde_json::from_value::<Group>(pattern.into()).is_ok();
    ensure!(
        picked.contains(&true) || known_group,
        "{flag} \"{}\" matches no case{}; give a case's name, a part of one, a glob or a group",
        text::escape(pattern),
        near()
    );
    Ok(picked)
}

/// The cases that the filters leave. Only a shard may come out empty.
pub fn select(
    cases: Vec<TestCase>,
    only: &[String],
    skip: &[String],
    shard: Option<Shard>,
) -> Result<Vec<TestCase>> {
    let mut kept = vec![only.is_empty(); cases.len()];
    for (filter, patterns) in [(Filter::Only, only), (Filter::Skip, skip)] {
        for pattern in patterns {
            for (kept, picked) in kept.iter_mut().zip(matches(&cases, filter, pattern)?) {
                if picked {
                    *kept = filter == Filter::Only;
                }
            }
        }
    }
    ensure!(kept.contains(&true), "--skip leaves no case to run; skip fewer");
    let filtered = cases.into_iter().zip(kept).filter_map(|(case, kept)| kept.then_some(case));
    let in_shard =
        |(position, case)| shard.is_none_or(|shard| shard.holds(position)).then_some(case);
    Ok((0..).zip(filtered).filter_map(in_shard).collect())
}
