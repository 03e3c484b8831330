//! `--only`, `--skip` and `--shard`.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use globset::Glob;

use super::Case;
use crate::text;

/// One of `count` disjoint parts that together are the whole.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    /// From 1.
    pub index: u64,
    pub count: u64,
}

impl Shard {
    /// Parts take turns, so that each gets small cases and large ones.
    pub fn holds(self, position: u64) -> bool {
        position % self.count == self.index - 1
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text.split_once('/').and_then(|(i, n)| i.parse().ok().zip(n.parse().ok()));
        let shard =
            parts.filter(|&(index, count)| 1 <= index && index <= count && count <= 100_000);
        shard
            .map(|(index, count)| Self { index, count })
            .ok_or("write I/N with I from 1 to N, such as 2/4")
    }
}

/// Which cases a pattern picks: those that it names exactly, by name or group, or failing that
/// those whose name it fits as a glob or is a part of.
fn matches(cases: &[Case], flag: &str, pattern: &str) -> Result<Vec<bool>> {
    let exact = |case: &Case| case.name == pattern || case.group.name() == pattern;
    if cases.iter().any(exact) {
        return Ok(cases.iter().map(exact).collect());
    }
    let glob = Glob::new(pattern).with_context(|| format!("{flag} has a broken pattern"))?;
    let glob = glob.compile_matcher();
    let fits = |case: &Case| {
        case.name.contains(pattern) || glob.is_match(&case.name) || glob.is_match(case.group.name())
    };
    let picked: Vec<bool> = cases.iter().map(fits).collect();
    let near =
        || text::suggestion(pattern, cases.iter().flat_map(|case| [&case.name, case.group.name()]));
    let known_group =
        flag == "--skip" && serde_json::from_value::<super::Group>(pattern.into()).is_ok();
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
    cases: Vec<Case>,
    only: &[String],
    skip: &[String],
    shard: Option<Shard>,
) -> Result<Vec<Case>> {
    let mut kept = vec![only.is_empty(); cases.len()];
    for (flag, patterns, keep) in [("--only", only, true), ("--skip", skip, false)] {
        for pattern in patterns {
            for (kept, picked) in kept.iter_mut().zip(matches(&cases, flag, pattern)?) {
                *kept = if picked { keep } else { *kept };
            }
        }
    }
    ensure!(kept.contains(&true), "--skip leaves no case to run; skip fewer");
    let filtered = cases.into_iter().zip(kept).filter_map(|(case, kept)| kept.then_some(case));
    let in_shard =
        |(position, case)| shard.is_none_or(|shard| shard.holds(position)).then_some(case);
    Ok((0..).zip(filtered).filter_map(in_shard).collect())
}
