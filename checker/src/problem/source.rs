//! What problem files of every schema share: names, limits, the function, and errors with a place.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Deserialize;
use toml::Spanned;

use super::{Function, FunctionJudge, LanguageLimits, Limits};
use crate::{TextError, units};

const MOST_CASES: usize = 100_000;
const MOST_NAME_BYTES: usize = 100;
/// In bytes. An answer file holds the line once for each grid.
pub const LONGEST_OUTPUT_LINE: usize = 1000;

#[derive(Deserialize)]
pub struct Version {
    pub schema: Option<Spanned<i64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FunctionTable {
    pub name: Spanned<String>,
    #[serde(default)]
    judge: FunctionJudge,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LimitsTable {
    time: Spanned<String>,
    memory: Spanned<String>,
    language_bonus: Option<bool>,
    memory_bonus: Option<bool>,
    #[serde(default)]
    languages: BTreeMap<Spanned<String>, LanguageTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LanguageTable {
    time: Option<Spanned<String>>,
    memory: Option<Spanned<String>>,
}

/// Whether `name` is safe as a file name: letters, digits and, after the first, this `punctuation`.
pub fn is_plain_name(name: &str, punctuation: &str) -> bool {
    name.starts_with(char::is_alphanumeric)
        && name.len() <= MOST_NAME_BYTES
        && has_plain_characters(name, punctuation)
}

fn has_plain_characters(name: &str, punctuation: &str) -> bool {
    name.chars().all(|c| c.is_alphanumeric() || punctuation.contains(c))
}

/// The remedy for a name that is not plain. The `usual` one is for a wrong character.
pub fn remedy_for_name(name: &str, punctuation: &str, usual: &str) -> String {
    if name.is_empty() || !has_plain_characters(name, punctuation) {
        usual.to_owned()
    } else if name.len() > MOST_NAME_BYTES {
        format!("shorten it to {MOST_NAME_BYTES} bytes or fewer")
    } else {
        "start it with a letter or a digit".to_owned()
    }
}

/// The file's text, which errors point into.
#[derive(Clone, Copy)]
pub struct ProblemText<'a>(pub &'a str);

impl ProblemText<'_> {
    pub fn error<V>(&self, at: &Spanned<V>, cause: impl Into<String>, remedy: &str) -> TextError {
        TextError::at(self.0.as_bytes(), at.span().start, cause, remedy)
    }

    pub fn fail<T, V>(
        &self,
        at: &Spanned<V>,
        cause: impl Into<String>,
        remedy: &str,
    ) -> Result<T, TextError> {
        Err(self.error(at, cause, remedy))
    }

    pub fn line_of<V>(&self, at: &Spanned<V>) -> usize {
        self.0[..at.span().start].matches('\n').count() + 1
    }

    pub fn id(&self, id: &Spanned<String>) -> Result<String, TextError> {
        if !is_plain_name(id.get_ref(), "-_") {
            let remedy = remedy_for_name(id.get_ref(), "-_", "use letters, digits, - and _");
            return self.fail(id, "the id is not a plain name", &remedy);
        }
        Ok(id.get_ref().clone())
    }

    pub fn file_name(&self, file: &Spanned<String>) -> Result<String, TextError> {
        if !is_plain_name(file.get_ref(), "-_.") {
            let remedy = "write one like \"input.txt\"";
            return self.fail(file, "this is not a plain file name", remedy);
        }
        Ok(file.get_ref().clone())
    }

    pub fn count_of_cases(
        &self,
        key: Option<&Spanned<usize>>,
        default: usize,
    ) -> Result<usize, TextError> {
        match key {
            None => Ok(default),
            Some(key) if (1..=MOST_CASES).contains(key.get_ref()) => Ok(*key.get_ref()),
            Some(key) => self.fail(key, "this count is out of range", "choose 1 to 100000"),
        }
    }

    pub fn function(&self, table: &FunctionTable) -> Result<Function, TextError> {
        let name = table.name.get_ref();
        let is_identifier = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
            && name.len() <= MOST_NAME_BYTES
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if !is_identifier {
            let remedy = "use up to 100 of A-Z, a-z, 0-9 and _, with no digit first";
            return self.fail(&table.name, "the function's name is not an identifier", remedy);
        }
        Ok(Function { name: name.clone(), judge: table.judge })
    }

    fn time(&self, at: &Spanned<String>) -> Result<Duration, TextError> {
        match units::parse_duration(at.get_ref()) {
            Ok(time) if time.is_zero() => self.fail(at, "nothing runs in no time", "raise it"),
            time => time.map_err(|cause| self.error(at, cause, "correct the limit")),
        }
    }

    fn memory(&self, at: &Spanned<String>) -> Result<u64, TextError> {
        units::parse_size(at.get_ref()).map_err(|cause| self.error(at, cause, "correct the limit"))
    }

    pub fn limits(&self, table: &LimitsTable) -> Result<Limits, TextError> {
        let mut languages = BTreeMap::new();
        for (id, language) in &table.languages {
            let time = language.time.as_ref().map(|time| self.time(time)).transpose()?;
            let memory = language.memory.as_ref().map(|size| self.memory(size)).transpose()?;
            let line = self.line_of(id);
            languages.insert(id.get_ref().clone(), LanguageLimits { time, memory, line });
        }
        let language_bonus = table.language_bonus.unwrap_or(true);
        Ok(Limits {
            time: self.time(&table.time)?,
            memory: self.memory(&table.memory)?,
            language_bonus,
            memory_bonus: table.memory_bonus.unwrap_or(language_bonus),
            languages,
        })
    }
}
