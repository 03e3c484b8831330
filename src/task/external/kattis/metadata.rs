//! What a package says of itself: `problem.yaml`, and the files that DOMjudge adds to it.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use serde::Deserialize;
use serde_json::Value;

use super::super::definition::StatedLimits;
use super::super::folder;
use crate::{files, text};

pub const PROBLEM_YAML: &str = "problem.yaml";
pub const DOMJUDGE_INI: &str = "domjudge-problem.ini";
/// What the specification calls the typical default.
const DEFAULT_MEBIBYTES: f64 = 2048.0;

/// Keys that do not bear on grading are passed over.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Metadata {
    problem_format_version: Option<String>,
    #[serde(rename = "type")]
    kind: Value,
    name: Value,
    source: Value,
    limits: Option<LimitsMap>,
    validation: Value,
    pub validator_flags: Value,
    constants: Option<BTreeMap<String, Value>>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
struct LimitsMap {
    time_limit: Option<f64>,
    memory: Option<f64>,
    output: Option<f64>,
}

impl Metadata {
    /// Refuses a version or a type of problem that cannot be graded.
    pub fn read(package: &Path) -> Result<Self> {
        let path = package.join(PROBLEM_YAML);
        let metadata: Self = folder::read_yaml(&path)?;
        let path = text::name(path);
        let version = metadata.problem_format_version.as_deref().unwrap_or("legacy");
        ensure!(
            metadata.is_legacy()
                || ["2023-07", "2025-09", "draft"].iter().any(|known| version.starts_with(known)),
            "{path}: the format version {} is unknown; use legacy, 2023-07-draft or 2025-09",
            text::clip(version.as_bytes(), 40)
        );
        for word in metadata.type_words() {
            match word.as_str() {
                "pass-fail" | "scoring" | "score" | "default" | "custom" => {}
                "interactive" | "multi-pass" | "submit-answer" => bail!(
                    "{path}: {word} problems are not supported, since a submission is run once on \
                     a fixed input; grade this one with BAPCtools or problemtools"
                ),
                _ => bail!(
                    "{path}: \"{}\" is no type of problem or of validation; correct it",
                    text::clip(word.as_bytes(), 40)
                ),
            }
        }
        Ok(metadata)
    }

    pub fn is_legacy(&self) -> bool {
        self.problem_format_version.as_ref().is_none_or(|version| version.starts_with("legacy"))
    }

    /// The words of `type` and `validation`. Early drafts wrote the latter as a map of switches.
    fn type_words(&self) -> Vec<String> {
        let mut all = words(&self.kind);
        all.extend(words(&self.validation));
        let switches = self.validation.as_object().into_iter().flatten();
        all.extend(switches.filter(|(_, on)| **on == true).map(|(word, _)| word.clone()));
        all
    }

    pub fn is_scored(&self) -> bool {
        self.type_words().iter().any(|word| word == "scoring" || word == "score")
    }

    pub fn has_custom_validation(&self) -> bool {
        self.type_words().iter().any(|word| word == "custom")
    }

    /// `text` with the value of each constant in place of its `{{name}}`, or `None` if that is
    /// longer than a file may be.
    pub fn with_constants(&self, text: &str) -> Option<String> {
        let mut pieces = text.split("{{");
        let mut result = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let known = piece.split_once("}}").and_then(|(name, rest)| {
                let name = name.strip_suffix(".value").unwrap_or(name);
                let constant = self.constants.as_ref()?.get(name)?;
                Some(scalar(constant.get("value").unwrap_or(constant))? + rest)
            });
            result += &known.unwrap_or_else(|| ["{{", piece].concat());
            if result.len() as u64 > files::LARGEST_TEXT {
                return None;
            }
        }
        Some(result)
    }

    /// In English if there is a choice.
    pub fn title(&self, package: &Path) -> Result<String> {
        let any_language = self.name.as_object().and_then(|names| names.values().next());
        if let Some(name) = scalar(self.name.get("en").or(any_language).unwrap_or(&self.name)) {
            return Ok(name);
        }
        for name in ["problem_statement/problem.en.tex", "problem_statement/problem.tex"] {
            let latex = folder::read_text(&package.join(name))?.unwrap_or_default();
            let after = |mark| latex.lines().find_map(|line| Some(line.split_once(mark)?.1));
            let formatted = || Some(after("\\problemname{")?.rsplit_once('}')?.0);
            if let Some(title) = after("plainproblemname:").or_else(formatted) {
                return Ok(title.trim().to_owned());
            }
        }
        Ok(ini_value(package, "name")?.unwrap_or_default())
    }

    pub fn source(&self) -> String {
        let sources = self.source.as_array().map_or(std::slice::from_ref(&self.source), |all| all);
        let names = sources.iter().filter_map(|one| scalar(one.get("name").unwrap_or(one)));
        names.collect::<Vec<_>>().join(", ")
    }

    pub fn limits(&self, package: &Path) -> Result<StatedLimits> {
        let path = package.join(PROBLEM_YAML);
        let stated = self.limits.unwrap_or_default();
        let time = match stated.time_limit {
            Some(seconds) => Some(folder::time_limit(&path, &seconds.to_string())?),
            None => time_limit_beside(package)?,
        };
        Ok(StatedLimits {
            time,
            memory: Some(folder::size_limit(&path, stated.memory.unwrap_or(DEFAULT_MEBIBYTES))?),
            output: stated.output.map(|output| folder::size_limit(&path, output)).transpose()?,
            language_bonus: Some(false),
            memory_bonus: Some(false),
            ..StatedLimits::default()
        })
    }
}

fn time_limit_beside(package: &Path) -> Result<Option<Duration>> {
    let path = package.join(".timelimit");
    if let Some(seconds) = folder::read_text(&path)? {
        return folder::time_limit(&path, &seconds).map(Some);
    }
    let seconds = ini_value(package, "timelimit")?;
    seconds.map(|seconds| folder::time_limit(&package.join(DOMJUDGE_INI), &seconds)).transpose()
}

fn ini_value(package: &Path, key: &str) -> Result<Option<String>> {
    let ini = folder::read_text(&package.join(DOMJUDGE_INI))?.unwrap_or_default();
    let mut pairs = ini.lines().filter_map(|line| line.split_once('='));
    let value = pairs.find(|(name, _)| name.trim() == key).map(|(_, value)| value);
    Ok(value.map(|value| value.trim().trim_matches(['"', '\'']).to_owned()))
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        Value::Null | Value::Array(_) | Value::Object(_) => None,
    }
}

/// The items of a list, or the words of a string.
pub fn words(value: &Value) -> Vec<String> {
    match value {
        Value::Array(items) => items.iter().filter_map(scalar).collect(),
        _ => scalar(value).unwrap_or_default().split_whitespace().map(str::to_owned).collect(),
    }
}
