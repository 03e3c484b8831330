//! The table of languages, with the user's additions.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use gridjudge_checker::{Problem, toml_file, units};
use serde::{Deserialize, Deserializer};

use crate::judge::Limits;
use crate::{files, text};

const BUILT_IN: &str = include_str!("languages.toml");

/// The keys are explained in docs/languages.md.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Language {
    #[serde(skip)]
    pub id: String,
    pub name: String,
    pub extensions: Vec<String>,
    only_on_request: bool,
    hints: Vec<String>,
    pub entry: Vec<String>,
    pub install: String,
    pub version: Vec<String>,
    pub locate: Vec<String>,
    pub compile: Vec<String>,
    pub link_if_possible: Vec<String>,
    pub run: Vec<String>,
    pub env: BTreeMap<String, String>,
    pub java_classes: bool,
    pub out_of_memory: Option<OutOfMemory>,
    time_factor: Option<u8>,
    #[serde(deserialize_with = "duration")]
    extra_time: Duration,
    memory_factor: Option<u8>,
    #[serde(deserialize_with = "size")]
    extra_memory: u64,
}

/// How a runtime with a heap limit of its own reports reaching it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OutOfMemory {
    pub status: i32,
    pub says: String,
}

fn duration<'de, D: Deserializer<'de>>(from: D) -> Result<Duration, D::Error> {
    units::parse_duration(&String::deserialize(from)?).map_err(serde::de::Error::custom)
}

fn size<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
    match String::deserialize(from)? {
        zero if zero.trim_end_matches(char::is_alphabetic) == "0" => Ok(0),
        size => units::parse_size(&size).map_err(serde::de::Error::custom),
    }
}

impl Language {
    /// The problem's limits with this language's allowance, or the problem's own figures for it.
    pub fn limits(&self, problem: &Problem) -> Limits {
        let mut limits = Limits::of(problem);
        if problem.limits.language_bonus {
            limits.time =
                limits.time * self.time_factor.unwrap_or(1).max(1).into() + self.extra_time;
            limits.memory = limits.memory * u64::from(self.memory_factor.unwrap_or(1).max(1))
                + self.extra_memory;
        }
        let own = problem.limits.languages.get(&self.id).copied().unwrap_or_default();
        limits.with(own.time, own.memory)
    }

    pub fn has_extension(&self, path: &Path) -> bool {
        path.extension()
            .is_some_and(|ext| self.extensions.iter().any(|own| ext.eq_ignore_ascii_case(own)))
    }
}

pub struct Languages(Vec<Language>);

impl Languages {
    /// The built-in table, changed by `file`, or else by the one in the user's configuration folder.
    pub fn load(file: Option<&Path>) -> Result<Self> {
        type Tables = BTreeMap<String, toml::Table>;
        let mut tables: Tables = toml_file::parse(BUILT_IN)?;
        let file = file.map(Path::to_owned).or_else(|| configured().filter(|path| path.exists()));
        let place =
            || format!("language file {}", text::name(file.as_deref().unwrap_or(Path::new(""))));
        if let Some(file) = &file {
            let text =
                toml_file::text(&files::read(file, files::LARGEST_TEXT)?).with_context(place)?;
            // Read once as languages for errors with a line, and once as tables to merge.
            toml_file::parse::<BTreeMap<String, Language>>(&text).with_context(place)?;
            for (id, table) in toml_file::parse::<Tables>(&text).with_context(place)? {
                tables.entry(id).or_default().extend(table);
            }
        }
        let language = |(id, table): (String, toml::Table)| {
            let language: Language = table.try_into().with_context(place)?;
            ensure!(!language.run.is_empty(), "{}: [{id}] has no `run` command; add one", place());
            let name = if language.name.is_empty() { id.clone() } else { language.name.clone() };
            Ok(Language { id, name, ..language })
        };
        tables.into_iter().map(language).collect::<Result<_>>().map(Self)
    }

    pub fn all(&self) -> &[Language] {
        &self.0
    }

    /// By id, by name or by extension.
    pub fn named(&self, given: &str) -> Result<&Language> {
        let given = given.to_lowercase();
        let by_name = self.0.iter().find(|one| one.id == given || one.name.to_lowercase() == given);
        let by_tool = || self.0.iter().find(|one| one.version.first() == Some(&given));
        let by_extension =
            || self.by_extension(&Path::new("file").with_extension(given.replace('/', "")));
        by_name.or_else(by_tool).or_else(by_extension).ok_or_else(|| self.unknown(&given))
    }

    fn unknown(&self, given: &str) -> anyhow::Error {
        let ids: Vec<&str> = self.0.iter().map(|one| &*one.id).collect();
        let near = text::suggestion(given, ids.iter().copied());
        anyhow!(
            "there is no language \"{}\"{near}; choose one of {}",
            text::escape(given),
            ids.join(", ")
        )
    }

    /// Fails if the problem sets limits for a language that does not exist, which is a typing error.
    pub fn check(&self, problem: &Problem) -> Result<()> {
        for (id, limits) in &problem.limits.languages {
            if self.0.iter().all(|one| one.id != *id) {
                return Err(self
                    .unknown(id)
                    .context(format!("line {} of the problem file", limits.line)));
            }
        }
        Ok(())
    }

    pub fn by_extension(&self, path: &Path) -> Option<&Language> {
        self.0.iter().find(|one| !one.only_on_request && one.has_extension(path))
    }

    /// The language of which the most hints start a line. Of equals, the first by id.
    pub fn by_content(&self, source: &str) -> Option<&Language> {
        let starts_a_line =
            |hint: &&String| source.lines().any(|line| line.trim_start().starts_with(*hint));
        let scored = self.0.iter().map(|one| (one.hints.iter().filter(starts_a_line).count(), one));
        scored
            .rev()
            .filter(|(score, _)| *score > 0)
            .max_by_key(|(score, _)| *score)
            .map(|(_, one)| one)
    }
}

fn configured() -> Option<PathBuf> {
    let folder =
        env::var_os("XDG_CONFIG_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    Some(
        folder.or_else(|| Some(env::home_dir()?.join(".config")))?.join("gridjudge/languages.toml"),
    )
}
