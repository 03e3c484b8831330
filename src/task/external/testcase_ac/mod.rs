//! Reads a problem folder of testcase.ac, where a file's name gives its role.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use gridjudge_generators::suite::Group;
use serde::Deserialize;

use super::definition::{
    Call, Checker, CheckerProtocol, Definition, FixedCase, StatedLimits, ToolSource,
};
use super::tokens::TokenRules;
use super::{folder, naming};
use crate::text;

pub const METADATA: &str = "metadata.yaml";
/// These two are testcase.ac's own defaults.
const DEFAULT_MILLISECONDS: f64 = 2000.0;
const DEFAULT_MEBIBYTES: f64 = 256.0;
const SOURCE_EXTENSIONS: [&str; 9] = ["c", "cpp", "cs", "go", "java", "js", "kt", "py", "rs"];
/// The input of a problem that has none.
const EMPTY_INPUT: &str = "/dev/null";

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct TestcaseMetadata {
    title: Option<String>,
    external_link: Option<String>,
    time_limit_ms: Option<f64>,
    memory_limit_mb: Option<f64>,
    is_special_judge: bool,
    output_only: bool,
    /// Languages, by file name.
    codes: Option<BTreeMap<String, String>>,
}

#[derive(Clone, Copy, PartialEq)]
enum TestcaseRole {
    Reference,
    Rejected,
    Generator,
    /// Prints one fixed input.
    SingleGenerator,
    Validator,
    Checker,
    Input,
    Other,
}

/// Cases with a solution beside them are not yet such a folder: it takes a second sign.
pub fn is_problem(path: &Path) -> bool {
    let Ok(names) = file_names(path) else { return false };
    let has = |wanted: TestcaseRole| names.iter().any(|name| role(name, false) == wanted);
    let metadata = folder::read_text(&path.join(METADATA)).ok().flatten();
    let own_keys = ["timeLimitMs:", "memoryLimitMb:", "externalLink:", "outputOnly:"];
    if metadata.as_ref().is_some_and(|yaml| own_keys.iter().any(|key| yaml.contains(key))) {
        return true;
    }
    let tools = [
        TestcaseRole::Generator,
        TestcaseRole::SingleGenerator,
        TestcaseRole::Validator,
        TestcaseRole::Checker,
    ];
    has(TestcaseRole::Reference) && (metadata.is_some() || tools.into_iter().any(has))
}

pub fn read(path: &Path) -> Result<Definition> {
    let metadata = folder::read_yaml(&path.join(METADATA))?;
    let problem = ProblemFolder { path, names: file_names(path)?, metadata };
    let checker = problem.programs(TestcaseRole::Checker)?.pop();
    ensure!(
        checker.is_some() || !problem.metadata.is_special_judge,
        "{} says isSpecialJudge, but no checker.cpp tells which outputs are right; add one",
        text::name(path.join(METADATA))
    );
    let references = problem.programs(TestcaseRole::Reference)?;
    let mut definition = Definition {
        id: id(path),
        title: problem.metadata.title.clone().unwrap_or_default(),
        source: problem.metadata.external_link.clone().unwrap_or_default(),
        statement: folder::read_text(&path.join("description.md"))?.unwrap_or_default(),
        limits: problem.limits()?,
        trusts_given_answers: references.is_empty(),
        references,
        tokens: checker.is_none().then(TokenRules::plain),
        checker: checker.map(|tool| Checker { tool, protocol: CheckerProtocol::Testlib }),
        ..Definition::default()
    };
    if problem.metadata.output_only {
        definition.fixed_cases.push(FixedCase {
            name: "no-input".to_owned(),
            group: Group::Custom,
            input: EMPTY_INPUT.into(),
            answer: None,
            flags: Vec::new(),
        });
    } else {
        problem.add_suite(&mut definition)?;
    }
    check_suite(path, &definition)?;
    Ok(definition)
}

fn check_suite(path: &Path, definition: &Definition) -> Result<()> {
    let name = text::name(path);
    ensure!(
        !definition.fixed_cases.is_empty() || !definition.calls.is_empty(),
        "{name} has no cases; add a generator such as generator.py, or an input such as 1.in"
    );
    let are_all_answered = definition.fixed_cases.iter().all(|case| case.answer.is_some())
        && definition.calls.iter().all(|call| call.answer.is_some());
    ensure!(
        are_all_answered || !definition.references.is_empty(),
        "{name} has nothing to answer its inputs; add a right solution such as correct.cpp"
    );
    Ok(())
}

/// `boj-1753` for `testcase/boj/1753`, and elsewhere the folder's name.
fn id(path: &Path) -> String {
    let named = naming::named_path(path);
    let root = named.ancestors().nth(2).filter(|root| root.ends_with("testcase"));
    match root.and_then(|root| named.strip_prefix(root).ok()) {
        Some(judge_and_number) => naming::plain(judge_and_number.as_os_str()),
        None => naming::id_of_folder(path),
    }
}

/// In the order of their bytes, by which testcase.ac picks its default reference.
fn file_names(path: &Path) -> Result<BTreeSet<String>> {
    let files = folder::entries(path)?.into_iter().filter(|path| path.is_file());
    Ok(files.filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect())
}

fn extension(name: &str) -> String {
    name.rsplit_once('.').map_or_else(String::new, |(_, last)| last.to_ascii_lowercase())
}

fn role(name: &str, has_stated_language: bool) -> TestcaseRole {
    let is_source = has_stated_language || SOURCE_EXTENSIONS.contains(&&*extension(name));
    match name.split(|c: char| !c.is_ascii_alphabetic()).next() {
        _ if name == "validator.cpp" => TestcaseRole::Validator,
        _ if name == "checker.cpp" => TestcaseRole::Checker,
        Some("correct") if is_source => TestcaseRole::Reference,
        Some("rejected") if is_source => TestcaseRole::Rejected,
        Some("generator") if is_source => TestcaseRole::Generator,
        Some("singlegen") if is_source => TestcaseRole::SingleGenerator,
        _ if name.contains(".out") => TestcaseRole::Other,
        _ if name.starts_with("testcase") || name.contains(".in") => TestcaseRole::Input,
        _ => TestcaseRole::Other,
    }
}

/// Our id for a language of testcase.ac.
fn language_id(theirs: &str) -> Option<&str> {
    match theirs {
        "c99" | "c11" | "cpp14" | "cpp17" | "cpp20" | "cpp23" => Some(theirs),
        "csharp" | "java" | "kotlin" | "rust2021" => Some(theirs),
        "golang" => Some("go"),
        "nodejs" => Some("javascript"),
        "pypy3" => Some("pypy"),
        "python3" => Some("python"),
        _ => None,
    }
}

struct ProblemFolder<'a> {
    path: &'a Path,
    names: BTreeSet<String>,
    metadata: TestcaseMetadata,
}

impl ProblemFolder<'_> {
    fn stated_language(&self, name: &str) -> Option<&String> {
        self.metadata.codes.as_ref()?.get(name)
    }

    fn names_of(&self, wanted: TestcaseRole) -> impl Iterator<Item = &String> {
        let names = self.names.iter();
        names.filter(move |name| role(name, self.stated_language(name).is_some()) == wanted)
    }

    fn program(&self, name: &str) -> Result<ToolSource> {
        let language = match (self.stated_language(name), &*extension(name)) {
            (Some(stated), _) if language_id(stated).is_none() => bail!(
                "{}: the language {} of {} is unknown; write one such as cpp17, pypy3 or java",
                text::name(self.path.join(METADATA)),
                text::clip(stated.as_bytes(), 40),
                text::escape(name)
            ),
            (Some(stated), _) => language_id(stated),
            (None, "cpp") => Some("cpp23"),
            (None, "c") => Some("c11"),
            (None, "rs") => Some("rust2021"),
            (None, _) => None,
        };
        let language = language.map(str::to_owned);
        Ok(ToolSource { path: self.path.join(name), language, args: Vec::new() })
    }

    fn programs(&self, role: TestcaseRole) -> Result<Vec<ToolSource>> {
        self.names_of(role).map(|name| self.program(name)).collect()
    }

    fn existing(&self, name: &str) -> Option<PathBuf> {
        self.names.contains(name).then(|| self.path.join(name))
    }

    fn limits(&self) -> Result<StatedLimits> {
        let path = self.path.join(METADATA);
        let seconds = self.metadata.time_limit_ms.unwrap_or(DEFAULT_MILLISECONDS) / 1000.0;
        let mebibytes = self.metadata.memory_limit_mb.unwrap_or(DEFAULT_MEBIBYTES);
        Ok(StatedLimits {
            time: Some(folder::time_limit(&path, &seconds.to_string())?),
            memory: Some(folder::size_limit(&path, mebibytes)?),
            ..StatedLimits::default()
        })
    }

    fn add_suite(&self, definition: &mut Definition) -> Result<()> {
        definition.validators = self.programs(TestcaseRole::Validator)?;
        definition.generators = self.programs(TestcaseRole::Generator)?;
        definition.calls = naming::default_calls(&definition.generators);
        let mut taken: BTreeSet<String> =
            definition.calls.iter().map(|call| call.name.to_lowercase()).collect();
        let mut case_name = |file: &str| {
            let mut name = naming::plain(Path::new(file).file_stem().unwrap_or_default());
            while !taken.insert(name.to_lowercase()) {
                name.push('+');
            }
            name
        };
        let mut inputs: Vec<&String> = self.names_of(TestcaseRole::Input).collect();
        inputs.sort_by(|a, b| natord::compare(a, b));
        for input in inputs {
            let answer = input.contains(".in").then(|| input.replacen(".in", ".out", 1));
            definition.fixed_cases.push(FixedCase {
                name: case_name(input),
                group: if input.starts_with("sample") { Group::Sample } else { Group::Custom },
                input: self.path.join(input),
                answer: answer.and_then(|answer| self.existing(&answer)),
                flags: Vec::new(),
            });
        }
        definition.fixed_cases.sort_by_key(|case| case.group);
        // These mostly print the largest inputs, so they come last.
        for source in self.names_of(TestcaseRole::SingleGenerator) {
            let stem = source.rsplit_once('.').map_or(&**source, |(stem, _)| stem);
            let answer = |name: &str| self.existing(&format!("{name}.out"));
            definition.calls.push(Call {
                name: case_name(source),
                group: Group::Custom,
                generator: self.program(source)?,
                args: Vec::new(),
                answer: answer(source).or_else(|| answer(stem)),
            });
        }
        Ok(())
    }
}
