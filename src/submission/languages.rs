//! The table of languages, with the user's additions.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use gridjudge_checker::toml_file;
use toml::{Table, Value};

use super::language::Language;
use super::rules::Rules;
use crate::{files, text};

const BUILT_IN: &str = include_str!("languages.toml");
const LARGEST_FILE: u64 = 1 << 20;
const MOST_LANGUAGES: usize = 200;
/// What a standard does not take from its base.
const NOT_INHERITED: [&str; 3] = ["name", "hints", "also_try"];

type Tables = BTreeMap<String, Table>;

/// In the order in which they claim a file.
pub struct Languages(Vec<Language>);

fn read_tables(file: &Path) -> Result<Tables> {
    let text = toml_file::text(&files::read(file, LARGEST_FILE)?)?;
    let tables: Tables = toml_file::parse(&text)?;
    ensure!(
        tables.len() <= MOST_LANGUAGES,
        "it has {} tables, and at most {MOST_LANGUAGES} are read; remove those that you do not use",
        tables.len()
    );
    // Read as languages too, for errors with a line.
    toml_file::parse::<BTreeMap<String, Language>>(&text)?;
    Ok(tables)
}

/// Puts the user's keys in place of the built-in ones.
fn change(table: &mut Table, changes: Table) {
    if table.contains_key("gives_way") && changes.contains_key("run") {
        table.clear();
    }
    // These describe the built-in command. Someone's own strict flags are not to be got around.
    if changes.contains_key("compile") {
        table.remove("also_try");
        table.remove("reads_only_its_sources");
        table.remove("prebuilt");
    }
    if changes.contains_key("messages") {
        table.remove("messages_as");
    }
    // Whoever says how a JVM is started need not have the usual one.
    if (changes.contains_key("locate") || changes.contains_key("run"))
        && table.remove("locate_after").is_some()
    {
        table.remove("locate");
    }
    table.extend(changes);
}

/// A standard's table, with the keys of its base.
fn inherit(own: &Table, tables: &Tables, built_in: &Tables) -> Result<Table> {
    let Some(base) = own.get("base").and_then(Value::as_str) else { return Ok(own.clone()) };
    let mut table = tables.get(base).cloned().with_context(|| {
        format!("its base \"{}\" is no language; name one that exists", text::escape(base))
    })?;
    // A command with no place for the standard could not honour the choice of one.
    let mut words = table.get("compile").and_then(Value::as_array).into_iter().flatten();
    if !words.any(|word| word.as_str().is_some_and(|word| word.contains("{standard}")))
        && own.contains_key("standard")
        && let Some(usual) = built_in.get(base)
    {
        table = usual.clone();
    }
    table.retain(|key, _| !NOT_INHERITED.contains(&key));
    table.insert("only_on_request".to_owned(), true.into());
    table.extend(own.clone());
    Ok(table)
}

/// The language of one of the `tables`. `place` starts each error.
fn language_of(id: &str, tables: &Tables, built_in: &Tables, place: &str) -> Result<Language> {
    let table = inherit(&tables[id], tables, built_in).with_context(|| place.to_owned())?;
    let mut language: Language = table.try_into().with_context(|| place.to_owned())?;
    if let Some(base) = language.base.as_ref().filter(|_| language.run.is_empty()) {
        ensure!(
            !tables[base].contains_key("base"),
            "{place}: its base \"{}\" has a base itself, whose keys are not passed on; name that one",
            text::escape(base)
        );
    }
    ensure!(!language.run.is_empty(), "{place} has no `run` command; add one");
    if let Some(other) = language.also_try.iter().find(|id| !tables.contains_key(*id)) {
        let other = text::escape(other);
        bail!("{place}: `also_try` names \"{other}\", which is no language; remove it");
    }
    language.id = id.to_owned();
    if language.name.is_empty() {
        language.name = id.to_owned();
    }
    Ok(language)
}

impl Languages {
    /// The built-in table, changed by `file`, or else by the one in the user's configuration folder.
    pub fn load(file: Option<&Path>) -> Result<Self> {
        let built_in: Tables = toml_file::parse(BUILT_IN)?;
        let file = file.map(Path::to_owned).or_else(|| configured().filter(|path| path.exists()));
        let place =
            || format!("language file {}", text::name(file.as_deref().unwrap_or(Path::new(""))));
        let mut tables = built_in.clone();
        if let Some(file) = &file {
            for (id, changes) in read_tables(file).with_context(place)? {
                change(tables.entry(id).or_default(), changes);
            }
        }
        let mut languages = Vec::new();
        for id in tables.keys() {
            let place = format!("{}: [{}]", place(), text::escape(id));
            languages.push(language_of(id, &tables, &built_in, &place)?);
        }
        for index in 0..languages.len() {
            let Some(id) = &languages[index].messages_as else { continue };
            let other = languages.iter().find(|one| one.id == *id).with_context(|| {
                let id = text::escape(id);
                format!(
                    "{}: `messages_as` names \"{id}\", which is no language; remove it",
                    place()
                )
            })?;
            languages[index].messages = other.messages.clone();
        }
        languages.sort_by_key(|language| language.gives_way);
        Ok(Self(languages))
    }

    pub fn all(&self) -> &[Language] {
        &self.0
    }

    /// The other standards to try on a source that does not compile as `language`.
    pub fn others_to_try<'a>(
        &'a self,
        language: &'a Language,
    ) -> impl Iterator<Item = &'a Language> {
        language.also_try.iter().filter_map(|id| self.0.iter().find(|one| one.id == *id))
    }

    /// By id, by name, by the tool that prints its version, or by extension, in any case.
    pub fn named(&self, given: &str) -> Result<&Language> {
        let exact = self.0.iter().find(|one| one.id == given);
        let given = given.to_lowercase();
        let is_called =
            |one: &&Language| one.id.to_lowercase() == given || one.name.to_lowercase() == given;
        let by_name = exact.or_else(|| self.0.iter().find(is_called));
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
    pub fn check(&self, rules: &Rules) -> Result<()> {
        for (id, limits) in &rules.languages {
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

    /// The language of which the most hints start a line. Of equals, the first.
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

#[cfg(test)]
mod tests {
    use super::*;

    fn with_tables(text: &str) -> Result<Languages> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(file.path(), text).unwrap();
        Languages::load(Some(file.path()))
    }

    #[test]
    fn an_id_with_capitals_can_be_chosen() {
        let languages = with_tables("[MySh]\nname = \"Shell\"\nrun = [\"sh\"]\n").unwrap();
        for given in ["MySh", "mysh", "SHELL"] {
            assert_eq!(languages.named(given).unwrap().id, "MySh");
        }
    }

    #[test]
    fn a_base_that_has_a_base_is_named_as_the_fault() {
        let error = with_tables("[mine]\nbase = \"cpp20\"\n").err().unwrap().to_string();
        assert!(error.contains("[mine]: its base \"cpp20\" has a base itself"), "{error}");
    }
}
