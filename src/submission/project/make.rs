//! C and C++ projects with a Makefile.

use super::arrangement::Arrangement;
use super::code::CodeFile;
use super::files::WorkFiles;
use super::{Project, products};
use crate::submission::companions::Imports;
use crate::submission::source::regex;
use crate::submission::{Builder, CompileError, Program, Refusal};
use crate::text;

/// The Makefile that builds this source, if one does. Those that CMake writes work only where it ran.
pub fn makefile_for(work: &WorkFiles, file: &CodeFile) -> Option<String> {
    let is_generated = work.above(file.name(), &["cmake_install.cmake"]).is_some();
    let makefile = work.above(file.name(), &["GNUmakefile", "makefile", "Makefile"]);
    makefile.filter(|_| file.imports() == Some(Imports::Include) && !is_generated)
}

impl Builder<'_> {
    pub(super) fn make_project(
        &self,
        project: &Project,
        makefile: &str,
    ) -> Result<Program, Refusal> {
        let mut language =
            products::built_by_script(project.language, "make", include_str!("make.sh"));
        language.starts.extend(["make", "cc", "gcc", "c++", "g++"].map(String::from));
        let mut arrangement = Arrangement::new(project, project.with_every_library(), &[makefile]);
        arrangement.add_the_rest()?;
        arrangement.layout.operands = Some(arrangement.placed(makefile).into_iter().collect());
        let sources = arrangement.finish(|_| false);

        let makefile = text::escape(makefile);
        let obstacle = if which::which("make").is_err() {
            "make is not installed".to_owned()
        } else {
            match self.build_project(project, &[sources], &language) {
                Ok(mut program) => {
                    program.notes.push(format!("It is built by {makefile}."));
                    return Ok(program);
                }
                Err(Refusal::CompileError(error)) => obstacle(&error).ok_or(error)?,
                Err(other) => return Err(other),
            }
        };
        let note = format!(
            "Its sources are compiled directly, since {makefile} does not work here: {obstacle}"
        );
        match self.without_build_file(project) {
            Ok(mut program) => {
                program.notes.push(note);
                Ok(program)
            }
            Err(Refusal::CompileError(error)) => Err(error.with_advice(&note).into()),
            Err(other) => Err(other),
        }
    }
}

/// The line which shows that a Makefile may be right on another machine: it calls a tool or a flag
/// that this one lacks, minds this compiler's warnings, or was written for files in other folders.
fn obstacle(error: &CompileError) -> Option<String> {
    if error.advice.as_deref() == Some(products::NO_EXECUTABLE) {
        return Some("its first target makes no executable.".to_owned());
    }
    let signs = regex(concat!(
        r"^make\S*: [^*\s]+: No such file|not found$|Error 127|-Werror",
        r"|unrecognized command.line option|No rule to make target"
    ));
    let line = error.printed.lines().find(|line| signs.is_match(line))?;
    Some(text::clip(line.as_bytes(), 200))
}
