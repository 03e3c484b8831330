//! A problem's statement, and its own programs as another judge can build and call them.

use anyhow::{Context, Result, ensure};

use super::External;
use super::definition::{Checker, CheckerProtocol, ToolSource};
use super::tokens::TokenRules;
use super::tools::Role;
use crate::cases::TestCase;
use crate::submission::Portable;
use crate::task::package::{Notation, PackageFile, PackagePrograms, PackageStatement};
use crate::text;

/// In these, `program` runs the tool with the arguments that it always gets.
const VALIDATOR: &str = "program\ncase $? in 0 | 42) exit 42 ;; *) exit 43 ;; esac\n";
const KATTIS_VALIDATOR: &str = "program\n";
const KATTIS_CHECKER: &str = "program \"$@\"\n";
const TESTLIB_CHECKER: &str = "cat > \"$3/team.out\"
program \"$1\" \"$3/team.out\" \"$2\" 2> \"$3/judgemessage.txt\"
case $? in 0) exit 42 ;; 1 | 2 | 4 | 8) exit 43 ;; *) exit 1 ;; esac\n";

impl External {
    pub(super) fn exported_statement(&self, notation: &Notation) -> PackageStatement {
        if let Some(base) = &self.base {
            return base.package_statement(notation);
        }
        let definition = &self.definition;
        let title = if definition.title.is_empty() { &definition.id } else { &definition.title };
        PackageStatement {
            title: title.clone(),
            source: definition.source.clone(),
            text: notation.statement(&definition.statement),
            sections: Vec::new(),
        }
    }

    /// Those of the base, with the definition's in place of each part that it has.
    pub(super) fn exported_programs(&self, cases: &[TestCase]) -> Result<PackagePrograms> {
        let definition = &self.definition;
        ensure!(
            definition.fixed_cases.iter().all(|case| case.flags == self.usual_flags()),
            "the groups of {} have different validator flags, which a package of ours cannot hold; copy the package as it is",
            text::escape(&definition.id)
        );
        self.prepare_all();
        let mut programs = match &self.base {
            Some(base) => base.package_programs(cases)?,
            None => PackagePrograms::default(),
        };
        if !definition.validators.is_empty() {
            programs.validators = self.exported_validators()?;
        }
        if let Some(reference) = definition.references.first() {
            programs.accepted = self.exported_reference(reference)?;
            programs.wrong.clear();
            programs.too_slow.clear();
        }
        if let Some(checker) = &definition.checker {
            programs.checker = self.as_kattis_checker(checker)?;
            programs.testlib_checker = self.as_testlib_checker(checker)?;
            programs.comparison_flags = self.usual_flags().to_vec();
        } else if definition.tokens.is_some() || self.base.is_none() {
            let rules = definition.tokens.clone().unwrap_or_else(TokenRules::plain);
            programs.checker.clear();
            programs.testlib_checker.clear();
            programs.comparison_flags = rules.with_flags(self.usual_flags())?.kattis_flags();
        }
        Ok(programs)
    }

    /// Each in a folder of its own.
    fn exported_validators(&self) -> Result<Vec<PackageFile>> {
        let script = if self.definition.validators_exit_42 { KATTIS_VALIDATOR } else { VALIDATOR };
        let mut all = Vec::new();
        for (number, validator) in (1..).zip(&self.definition.validators) {
            let folder = format!("validator{number}");
            let files = self.scripted(Role::Validator, validator, script)?;
            all.extend(files.into_iter().map(|file| file.within(&folder)));
        }
        Ok(all)
    }

    /// One file, or a folder of several.
    fn exported_reference(&self, reference: &ToolSource) -> Result<Vec<PackageFile>> {
        let sources = self.portable(Role::Reference, reference)?.files;
        let is_one_file = sources.len() == 1;
        let files = sources.into_iter().map(|(name, text)| PackageFile::new(name, text));
        Ok(files.map(|file| if is_one_file { file } else { file.within("reference") }).collect())
    }

    fn as_kattis_checker(&self, checker: &Checker) -> Result<Vec<PackageFile>> {
        let script = match checker.protocol {
            CheckerProtocol::Kattis => KATTIS_CHECKER,
            CheckerProtocol::Testlib => TESTLIB_CHECKER,
        };
        self.scripted(checker.role(), &checker.tool, script)
    }

    /// Its sources with the main one first, or none unless it is C++ in testlib's protocol.
    fn as_testlib_checker(&self, checker: &Checker) -> Result<Vec<PackageFile>> {
        const MAIN: &str = "main.cpp";
        let sources = self.portable(checker.role(), &checker.tool)?.files;
        if checker.protocol != CheckerProtocol::Testlib || !sources.contains_key(MAIN) {
            return Ok(Vec::new());
        }
        let mut files: Vec<PackageFile> =
            sources.into_iter().map(|(name, text)| PackageFile::new(name, text)).collect();
        files.sort_by_key(|file| file.name != MAIN);
        Ok(files)
    }

    fn portable(&self, role: Role, source: &ToolSource) -> Result<Portable> {
        let tool = self.toolbox.get(role, source)?;
        let portable = tool.program.portable();
        portable.with_context(|| {
            format!(
                "{} is an executable, which another judge may not run; name its source",
                tool.label
            )
        })
    }

    /// The tool's sources, with a `build` script, and a `run` script that ends in `calls`.
    fn scripted(&self, role: Role, source: &ToolSource, calls: &str) -> Result<Vec<PackageFile>> {
        let Portable { files, compile, run } = self.portable(role, source)?;
        // BAPCtools takes no folder within a program, so there is one only where names would clash.
        let clashes = files.contains_key("build") || files.contains_key("run");
        let folder = if clashes { "/source" } else { "" };
        let start = format!("#!/bin/sh\nhere=$(cd \"$(dirname \"$0\"){folder}\" && pwd)\n");
        let args: String =
            source.args.iter().map(|arg| format!(" {}", shell_words::quote(arg))).collect();
        let mut all = vec![
            PackageFile::script("build", format!("{start}cd \"$here\" || exit\n{compile}\n")),
            PackageFile::script(
                "run",
                format!("{start}program() {{ {run} \"$@\"{args}; }}\n{calls}"),
            ),
        ];
        let sources = files.into_iter().map(|(name, text)| PackageFile::new(name, text));
        all.extend(sources.map(|file| if clashes { file.within("source") } else { file }));
        Ok(all)
    }
}
