//! Decides which of a student's sources is the program.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::code::CodeFile;
use super::files::{WorkFiles, refused};
use super::role::{self, FileRole, prefer, prefer_named};
use super::uses::UseGraph;
use super::{Assignment, listed, make};
use crate::submission::function::{self, DefinedFunction};
use crate::submission::source::regex;
use crate::submission::{Refusal, companions, find};
use crate::text;

/// Files that may say which program is meant.
const MANIFESTS: [&str; 5] =
    ["pom.xml", "build.gradle", "build.gradle.kts", "MANIFEST.MF", "Cargo.toml"];
const MOST_MANIFESTS: usize = 50;

pub struct EntryPoint {
    /// Its place among the sources.
    pub main: usize,
    /// The other programs, which are not run.
    pub passed_over: Vec<usize>,
}

/// A source that could be the program.
struct Contender<'a> {
    at: usize,
    file: &'a CodeFile<'a>,
    reach: BTreeSet<usize>,
}

pub struct Chooser<'a> {
    pub work: &'a WorkFiles,
    pub code: &'a [CodeFile<'a>],
    pub uses: &'a UseGraph,
    pub assignment: &'a Assignment<'a>,
}

impl Chooser<'_> {
    pub fn choose(&self) -> Result<EntryPoint, Refusal> {
        let mut contenders = self.runnable();
        let is_solution = |one: &Contender| one.file.role == FileRole::Solution;
        if !contenders.iter().any(is_solution) {
            self.refuse_other_language()?;
        }
        if contenders.is_empty() {
            return Err(refused(self.why_nothing()));
        }
        let programs = self.programs(&contenders);
        prefer(&mut contenders, |one| programs.contains(&one.at));
        self.narrow(&mut contenders)?;

        let main = contenders[0].at;
        let is_left_to_make = |one: &Contender| make::makefile_for(self.work, one.file).is_some();
        if contenders.len() > 1 && !contenders.iter().all(is_left_to_make) {
            let names = listed(contenders.iter().map(|one| one.file.name()));
            return Err(refused(match programs.is_empty() {
                true => format!("Nothing to run: none of {names} has a main program."),
                false => format!(
                    "The entry point is ambiguous: each of {names} could be the program. Keep one, or make it the only one named main."
                ),
            }));
        }
        let is_rival = |at: &usize| {
            !contenders[0].reach.contains(at) && self.code[*at].role == FileRole::Solution
        };
        Ok(EntryPoint { main, passed_over: programs.into_iter().filter(is_rival).collect() })
    }

    fn runnable(&self) -> Vec<Contender<'_>> {
        let files = self.code.iter().enumerate();
        let sources =
            files.filter(|(_, file)| file.language.is_some() && file.role != FileRole::NeverRun);
        sources.map(|(at, file)| Contender { at, file, reach: self.uses.reach([at]) }).collect()
    }

    /// The sources that are programs, or that define the problem's function.
    fn programs(&self, sources: &[Contender]) -> BTreeSet<usize> {
        let solutions = sources.iter().filter(|one| one.file.role == FileRole::Solution);
        let imported: BTreeSet<usize> =
            solutions.flat_map(|one| self.uses.used_by(one.at)).map(|one| one.used).collect();
        let is_program = |one: &&Contender| {
            let Some(language) = one.file.language else { return false };
            if language.entry.iter().any(|entry| entry.ends_with("main")) {
                return one.file.has_entry;
            }
            // A script has no main function, and a module may print as a program does.
            let source = &one.file.source;
            let says_so = source.literals.iter().any(|literal| literal.value == "__main__")
                || source.code.contains(" Main(");
            let acts =
                language.entry.is_empty() || one.reach.iter().any(|&at| self.code[at].has_entry);
            says_so
                || (acts && !imported.contains(&one.at) && role::stem(&source.name) != "__init__")
        };
        let programs =
            sources.iter().filter(|one| is_program(one) || self.defines_function(one.file));
        programs.map(|one| one.at).collect()
    }

    fn defines_function(&self, file: &CodeFile) -> bool {
        let caller = self.assignment.rules.function.as_ref();
        caller
            .is_some_and(|caller| DefinedFunction::find(caller.function(), &file.source).is_some())
    }

    fn reads_input(&self, at: usize) -> bool {
        let file = &self.code[at];
        file.language.is_some_and(|language| function::first_read(language, &file.source).is_some())
    }

    /// From the surest sign to the weakest.
    fn narrow(&self, contenders: &mut Vec<Contender>) -> Result<(), Refusal> {
        if contenders.len() == 1 {
            return Ok(());
        }
        let is_chosen = |file: &CodeFile| {
            file.language
                .zip(self.assignment.chosen)
                .is_some_and(|(own, chosen)| own.id == chosen.id)
        };
        let declared = self.declared_programs()?;
        let is_declared = |one: &Contender| declared.contains(program_name(one.file.name()));
        prefer(contenders, |one| one.file.role == FileRole::Solution || is_declared(one));
        prefer(contenders, |one| is_chosen(one.file));
        prefer(contenders, is_declared);
        prefer(contenders, |one| names_problem(one.file.name(), self.assignment.problem));
        let readers: BTreeSet<usize> =
            (0..self.code.len()).filter(|&at| self.reads_input(at)).collect();
        prefer(contenders, |one| {
            !one.reach.is_disjoint(&readers) || self.defines_function(one.file)
        });
        let version = |one: &Contender| &self.work.files[one.file.name()].version;
        let last = contenders.iter().map(version).max();
        prefer(contenders, |one| Some(version(one)) == last);
        prefer_named(contenders, "main", |one| one.file.name());
        let used: BTreeSet<usize> = contenders
            .iter()
            .flat_map(|one| one.reach.iter().copied().filter(|&at| at != one.at))
            .collect();
        prefer(contenders, |one| !used.contains(&one.at));
        prefer_named(contenders, "solution", |one| one.file.name());

        // A zip beside its unpacked folder is one program.
        let texts = |one: &Contender| -> BTreeSet<&str> {
            one.reach.iter().map(|&at| &*self.code[at].source.text).collect()
        };
        let first = texts(&contenders[0]);
        let is_copy = |one: &Contender| {
            one.file.source.text == contenders[0].file.source.text && texts(one) == first
        };
        if contenders.iter().all(is_copy) {
            contenders.truncate(1);
        }
        Ok(())
    }

    /// The classes and binaries that manifests name as the one to run.
    fn declared_programs(&self) -> Result<BTreeSet<String>, Refusal> {
        static DECLARATION: LazyLock<Regex> = LazyLock::new(|| {
            regex(
                r#"(?i:main-?class(?:name)?(?:\.set)?|default-run)["']?\s*[>=:(]\s*["']?(?:\w+\.)*([\w-]+)"#,
            )
        });
        let names =
            self.work.files.keys().filter(|name| MANIFESTS.contains(&role::file_name(name)));
        let mut declared = BTreeSet::new();
        for name in names.take(MOST_MANIFESTS) {
            let text = self.work.manifest(name)?;
            declared.extend(
                DECLARATION
                    .captures_iter(&text)
                    .map(|found| found[1].trim_end_matches("Kt").to_owned()),
            );
        }
        Ok(declared)
    }

    /// That we cannot run a language is nothing against the student.
    fn refuse_other_language(&self) -> Result<(), Refusal> {
        let files = &self.work.files;
        let top = role::common_folder(files.keys().map(String::as_str));
        for name in
            files.keys().filter(|name| FileRole::by_name(&name[top.len()..]) == FileRole::Solution)
        {
            let path = Path::new(name);
            let lists_headers = name.ends_with(".d")
                && files.contains_key(&*path.with_extension("o").to_string_lossy());
            if let Some(language) = find::other_language(path).filter(|_| !lists_headers) {
                return Err(Refusal::NoToolchain(format!(
                    "{} is {language} by its name, which gridjudge cannot run; add the language with --languages FILE, and grade this student again",
                    text::escape(name)
                )));
            }
        }
        Ok(())
    }

    fn why_nothing(&self) -> String {
        let names = || self.work.files.keys().map(String::as_str);
        let is_online_text = |name: &str| ["onlinetext.html", "text.html"].contains(&name);
        if !self.work.unopened.is_empty() {
            format!("Nothing to run: {}", self.work.unopened[0])
        } else if self.work.files.is_empty() {
            "Nothing to run: it is empty, or holds only hidden files and build output.".to_owned()
        } else if names().all(is_online_text) {
            "Nothing to run: only online text was handed in, and no file.".to_owned()
        } else if names().all(|name| name == "link.html") {
            "Nothing to run: only a link was handed in, and no file.".to_owned()
        } else if self.code.iter().any(|file| !companions::is_header(file.name().as_ref())) {
            format!(
                "Nothing to run: its only sources are tests or a tool's: {}.",
                listed(self.code.iter().map(CodeFile::name))
            )
        } else {
            format!("Nothing to run: it has no source of a program, only {}.", listed(names()))
        }
    }
}

/// As a manifest names it: `Main` for `Main.java`, and `solve` for `src/bin/solve/main.rs`.
fn program_name(name: &str) -> &str {
    match name.strip_suffix("/main.rs") {
        Some(folder) => role::file_name(folder),
        None => role::stem(name),
    }
}

/// Whether the path has the problem's number, where that is too long to be there by chance.
fn names_problem(name: &str, problem: &str) -> bool {
    let number = &problem[problem.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
    number.len() >= 3 && name.split(|c: char| !c.is_ascii_digit()).any(|digits| digits == number)
}
