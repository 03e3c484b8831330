//! Turns a problem file's `calls` into named runs of its generators.

use std::collections::BTreeSet;

use gridjudge_generators::suite::Group;
use toml::Spanned;

use super::super::definition::{Call, ToolSource};
use super::super::naming::{CallNames, has_seed};
use super::keys::{CallTable, Written, items};
use super::{Parsed, Reader};

const MOST_CALLS: usize = 1000;

type Entry = Spanned<Written<CallTable>>;

impl Reader<'_> {
    pub(super) fn calls(&self, list: &Entry, generators: &[ToolSource]) -> Parsed<Vec<Call>> {
        let mut calls = Vec::new();
        let mut default_names = CallNames::default();
        // In lower case, since some file systems tell no other apart.
        let mut taken = BTreeSet::new();
        for entry in items(Some(list)) {
            let table = self.long_form(entry)?;
            let generator = self.generator(entry, &table, generators)?;
            let args = table.args.as_ref().map_or(Ok(Vec::new()), |args| self.args(args))?;
            let is_seeded = has_seed(&args);
            let count = table.count.as_ref().map_or(Ok(1), |count| self.count(count, is_seeded))?;
            if count > MOST_CALLS - calls.len() {
                let cause = format!("this makes more than {MOST_CALLS} calls");
                return self.fail(entry, &cause, "list fewer, and use `gridjudge stress` for more");
            }
            let own_name = table.name.as_ref().map(|name| self.plain_name(name)).transpose()?;
            let group =
                table.group.unwrap_or(if is_seeded { Group::Random } else { Group::Custom });
            for number in 1..=count {
                let name = match &own_name {
                    Some(name) if table.count.is_some() => format!("{name}-{number:02}"),
                    Some(name) => name.clone(),
                    None => default_names.next(&generator),
                };
                if !taken.insert(name.to_lowercase()) {
                    let cause = format!("an earlier case is called {name} too");
                    return self.fail(entry, &cause, "give one of them another `name`");
                }
                let generator = generator.clone();
                calls.push(Call { name, group, generator, args: args.clone(), answer: None });
            }
        }
        Ok(calls)
    }

    fn long_form(&self, entry: &Entry) -> Parsed<CallTable> {
        match entry.get_ref() {
            Written::Text(args) => {
                let args = Some(Spanned::new(entry.span(), args.clone()));
                Ok(CallTable { args, ..CallTable::default() })
            }
            Written::Table(table) => Ok(table.clone()),
            Written::List(_) => {
                let remedy = "write its arguments in one string, such as \"{seed} 10\"";
                self.fail(entry, "a call is not a list", remedy)
            }
        }
    }

    /// A call may name a program that is not among `listed`.
    fn generator(
        &self,
        entry: &Entry,
        table: &CallTable,
        listed: &[ToolSource],
    ) -> Parsed<ToolSource> {
        let Some(path) = &table.generator else {
            let remedy = "add one above, as in `generator = \"gen.py\"`";
            let missing = || self.error(entry, "this call has no generator", remedy);
            return listed.first().cloned().ok_or_else(missing);
        };
        let named = self.program_at(path, path.get_ref())?;
        Ok(listed.iter().find(|generator| generator.path == named.path).cloned().unwrap_or(named))
    }

    fn args(&self, at: &Spanned<String>) -> Parsed<Vec<String>> {
        let line = at.get_ref();
        if line.contains('\0') {
            return self.fail(at, "an argument cannot hold a NUL character", "remove it");
        }
        let in_braces = line.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
        let mut words = in_braces.filter(|word| word.starts_with(char::is_alphabetic));
        if words.any(|word| word != "seed") {
            let remedy = "write {seed}, which is the only one";
            return self.fail(at, "a placeholder in braces is unknown", remedy);
        }
        // To a shell, a word that starts with # is a comment. Here it may well be a wall.
        let words = shell_words::split(&line.replace('#', "\0"));
        let words = words.map_err(|_| self.error(at, "a quote is not closed", "close it"))?;
        Ok(words.iter().map(|word| word.replace('\0', "#")).collect())
    }

    fn count(&self, at: &Spanned<usize>, is_seeded: bool) -> Parsed<usize> {
        match *at.get_ref() {
            0 => self.fail(at, "a count of 0 makes no case", "raise it, or remove the call"),
            2.. if !is_seeded => {
                self.fail(at, "these calls would all be the same", "put {seed} in `args`")
            }
            count => Ok(count),
        }
    }
}
