//! Reads a problem file with `schema = 2`, and refuses one that cannot work.

mod calls;
mod keys;
mod subtasks;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use gridjudge_checker::{TextError, toml_file, units};
use serde::de::IgnoredAny;
use toml::Spanned;

use super::definition::{Checker, CheckerProtocol, Definition, StatedLimits, ToolSource};
use super::naming;
use super::tokens::TokenRules;
use crate::submission::OwnLimits;
use crate::{files, text};
use keys::{
    CompareKey, File, KindKey, LimitsTable, ProgramTable, ProtocolKey, SchemaKey, SubtaskTable,
    Written, items,
};

const EXTERNAL: &str = "external";
const MAZE: &str = "maze";
const KINDS: [&str; 2] = [MAZE, EXTERNAL];

type Program = Spanned<Written<ProgramTable>>;
type Parsed<T> = Result<T, TextError>;

pub fn is_schema_2(bytes: &[u8]) -> bool {
    let key = toml_file::text(bytes).and_then(|text| toml_file::parse::<SchemaKey>(&text));
    key.is_ok_and(|key| *key.schema.get_ref() == 2)
}

/// Whether a file of schema 2 says that it is a maze, or has no `kind` but a map.
pub fn is_maze(bytes: &[u8]) -> bool {
    let keys = toml_file::text(bytes).and_then(|text| toml_file::parse::<KindKey>(&text));
    keys.is_ok_and(|keys| keys.kind.map_or(keys.map.is_some(), |kind| kind.get_ref() == MAZE))
}

/// Reads `bytes`, which the file at `path` holds. An error names that file.
pub fn read(path: &Path, bytes: &[u8]) -> anyhow::Result<Definition> {
    let definition = toml_file::text(bytes).and_then(|text| Reader { path, text: &text }.read());
    definition.with_context(|| format!("problem file {}", files::label(path)))
}

/// The file, which errors point into and paths start from.
struct Reader<'a> {
    path: &'a Path,
    text: &'a str,
}

impl Reader<'_> {
    fn error<V>(&self, at: &Spanned<V>, cause: &str, remedy: &str) -> TextError {
        TextError::at(self.text.as_bytes(), at.span().start, text::escape(cause), remedy)
    }

    fn fail<T, V>(&self, at: &Spanned<V>, cause: &str, remedy: &str) -> Parsed<T> {
        Err(self.error(at, cause, remedy))
    }

    fn read(&self) -> Parsed<Definition> {
        self.check_kind()?;
        let file: File = toml_file::parse(self.text)?;
        let generators = self.programs(file.generator.as_ref())?;
        let references = self.programs(file.reference.as_ref())?;
        let wants_own_cases =
            file.subtasks.is_empty() || file.subtasks.iter().any(SubtaskTable::is_whole);
        let mut calls = match &file.calls {
            Some(calls) => self.calls(calls, &generators)?,
            None if wants_own_cases => naming::default_calls(&generators),
            None => Vec::new(),
        };
        let has_own_calls = !calls.is_empty();
        let subtasks = self.subtasks(&file.subtasks, &generators, &mut calls)?;
        if references.is_empty() && !(generators.is_empty() && calls.is_empty()) {
            let mut lists =
                file.calls.iter().chain(file.subtasks.iter().flat_map(|one| &one.calls));
            let span = file.generator.as_ref().map(Spanned::span);
            let span = span.or(lists.next().map(Spanned::span)).unwrap_or_default();
            let remedy = "add a right solution, as in `reference = \"brute.py\"`";
            return self.fail(&Spanned::new(span, ()), "nothing answers generated inputs", remedy);
        }
        let case_paths = self.case_paths(file.cases.as_ref())?;
        if wants_own_cases && case_paths.is_empty() && !has_own_calls {
            if let Some(whole) = file.subtasks.iter().find(|table| table.is_whole()) {
                let cause = "this subtask has the problem's own cases, and there are none";
                return self.fail(&whole.name, cause, "give it `calls` or `cases`");
            }
            let remedy = "add `cases = \"FOLDER\"`, or a generator with at least one call";
            return self.fail(&file.schema, "the problem has no cases", remedy);
        }
        Ok(Definition {
            id: self.id(file.id.as_ref())?,
            limits: self.limits(&file.limits)?,
            case_paths,
            calls,
            subtasks,
            generators,
            trusts_given_answers: references.is_empty(),
            references,
            validators: self.programs(file.validator.as_ref())?,
            checker: file.checker.as_ref().map(|checker| self.checker(checker)).transpose()?,
            tokens: self.tokens(&file)?,
            title: file.title,
            source: file.source,
            statement: file.statement.trim().to_owned(),
            ..Definition::default()
        })
    }

    fn check_kind(&self) -> Parsed<()> {
        let kinds = KINDS.map(|kind| format!("`kind = \"{kind}\"`")).join(" or ");
        let remedy = format!("write {kinds}");
        match toml_file::parse::<KindKey>(self.text)?.kind {
            Some(kind) if kind.get_ref() == EXTERNAL => Ok(()),
            Some(kind) => {
                let name = text::clip(kind.get_ref().as_bytes(), 40);
                self.fail(&kind, &format!("the kind \"{name}\" is unknown"), &remedy)
            }
            None => {
                let schema = toml_file::parse::<SchemaKey>(self.text)?.schema;
                self.fail(&schema, "schema 2 needs a `kind` key", &remedy)
            }
        }
    }

    fn id(&self, id: Option<&Spanned<String>>) -> Parsed<String> {
        let stem = self.path.file_stem().unwrap_or_default();
        match id {
            Some(id) => self.plain_name(id),
            None if stem == "problem" => Ok(naming::id_of_folder(files::folder_of(self.path))),
            None => Ok(naming::plain(stem)),
        }
    }

    fn plain_name(&self, at: &Spanned<String>) -> Parsed<String> {
        let name = at.get_ref();
        let is_plain = name.starts_with(char::is_alphanumeric)
            && name.len() <= 100
            && name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_');
        if !is_plain {
            let remedy = "use up to 100 letters, digits, - and _, with a letter or a digit first";
            return self.fail(at, "this is not a plain name", remedy);
        }
        Ok(name.clone())
    }

    fn existing_path<V>(&self, at: &Spanned<V>, written: &str) -> Parsed<PathBuf> {
        let remedy = "write a path that starts from the problem file's folder";
        if written.is_empty() {
            return self.fail(at, "the path is empty", remedy);
        }
        let folder = self.path.parent().unwrap_or(Path::new(""));
        let path = folder.join(written);
        let name = text::name(&path);
        match path.try_exists() {
            Ok(true) => Ok(path),
            Ok(false) => self.fail(at, &format!("{name} does not exist"), remedy),
            Err(error) => self.fail(at, &format!("cannot read {name}: {error}"), remedy),
        }
    }

    fn case_paths(&self, cases: Option<&Spanned<Written<IgnoredAny>>>) -> Parsed<Vec<PathBuf>> {
        let mut paths = Vec::new();
        for item in items(cases) {
            let Written::Text(written) = item.get_ref() else {
                return self.fail(item, "this is not a path", "write a path in quotes");
            };
            let path = self.existing_path(item, written)?;
            if paths.contains(&path) {
                return self.fail(item, "these cases are listed twice", "remove one");
            }
            paths.push(path);
        }
        Ok(paths)
    }

    fn program_at<V>(&self, at: &Spanned<V>, written: &str) -> Parsed<ToolSource> {
        let path = self.existing_path(at, written)?;
        if !path.is_file() {
            let cause = format!("{} is not a file", text::name(&path));
            return self.fail(at, &cause, "name the program's main source");
        }
        Ok(ToolSource { path, ..ToolSource::default() })
    }

    fn program(&self, program: &Program) -> Parsed<ToolSource> {
        match program.get_ref() {
            Written::Text(path) => self.program_at(program, path),
            Written::Table(table) => Ok(ToolSource {
                language: table.language.clone(),
                ..self.program_at(&table.path, table.path.get_ref())?
            }),
            Written::List(_) => self.fail(program, "a list cannot stand here", "name one program"),
        }
    }

    fn programs(&self, programs: Option<&Program>) -> Parsed<Vec<ToolSource>> {
        let read = |program| match protocol_of(program) {
            Some(protocol) => self.fail(protocol, "only a checker has a protocol", "remove it"),
            None => self.program(program),
        };
        items(programs).iter().map(read).collect()
    }

    fn checker(&self, checker: &Program) -> Parsed<Checker> {
        let protocol = match protocol_of(checker).map(Spanned::get_ref) {
            None | Some(ProtocolKey::Testlib) => CheckerProtocol::Testlib,
            Some(ProtocolKey::Kattis) => CheckerProtocol::Kattis,
        };
        Ok(Checker { tool: self.program(checker)?, protocol })
    }

    fn tokens(&self, file: &File) -> Parsed<Option<TokenRules>> {
        if file.checker.is_some() {
            let cause = "the checker alone decides what is right";
            if let Some(tolerance) = &file.tolerance {
                return self.fail(tolerance, cause, "remove `tolerance` or `checker`");
            }
            if let Some(compare) = &file.compare {
                return self.fail(compare, cause, "remove `compare` or `checker`");
            }
        }
        let rules = file.compare.as_ref().map(|compare| match compare.get_ref() {
            CompareKey::Tokens => TokenRules::plain(),
            CompareKey::TokensIgnoringCase => TokenRules::kattis(),
        });
        let Some(tolerance) = &file.tolerance else { return Ok(rules) };
        if !(0.0..1.0).contains(tolerance.get_ref()) {
            let cause = "a tolerance is at least 0 and below 1";
            return self.fail(tolerance, cause, "write one such as 1e-6");
        }
        Ok(Some(rules.unwrap_or_else(TokenRules::plain).with_tolerance(*tolerance.get_ref())))
    }

    fn limits(&self, table: &LimitsTable) -> Parsed<StatedLimits> {
        let mut limits = StatedLimits {
            time: self.time(table.time.as_ref())?,
            memory: self.memory(table.memory.as_ref())?,
            language_bonus: table.language_bonus,
            memory_bonus: table.memory_bonus.or(table.language_bonus),
            ..StatedLimits::default()
        };
        for (id, language) in &table.languages {
            let own = OwnLimits {
                time: self.time(language.time.as_ref())?,
                memory: self.memory(language.memory.as_ref())?,
                line: self.text[..id.span().start].matches('\n').count() + 1,
            };
            limits.languages.insert(id.get_ref().clone(), own);
        }
        Ok(limits)
    }

    fn time(&self, at: Option<&Spanned<String>>) -> Parsed<Option<Duration>> {
        let Some(at) = at else { return Ok(None) };
        match units::parse_duration(at.get_ref()) {
            Ok(time) if time.is_zero() => self.fail(at, "nothing runs in no time", "raise it"),
            Ok(time) => Ok(Some(time)),
            Err(cause) => self.fail(at, &cause, "correct the limit"),
        }
    }

    fn memory(&self, at: Option<&Spanned<String>>) -> Parsed<Option<u64>> {
        let Some(at) = at else { return Ok(None) };
        let size = units::parse_size(at.get_ref());
        size.map(Some).map_err(|cause| self.error(at, &cause, "correct the limit"))
    }
}

fn protocol_of(program: &Program) -> Option<&Spanned<ProtocolKey>> {
    match program.get_ref() {
        Written::Table(table) => table.protocol.as_ref(),
        _ => None,
    }
}
