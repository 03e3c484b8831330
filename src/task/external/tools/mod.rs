//! A problem's own programs: built, cached and protected as submissions are. Whatever goes wrong
//! in one is the judge's failure, and never the submission's.

mod tool;

use std::ffi::OsString;
use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::definition::ToolSource;
use crate::exit::{Interrupted, ToolFailure};
use crate::once::Once;
use crate::run::{RunLimits, interrupt};
use crate::submission::cache::Cache;
use crate::submission::find::find;
use crate::submission::languages::Languages;
use crate::submission::{Access, BuildOptions, Builder, Program, Refusal, Rules};
use crate::{files, parallel, text};

pub use tool::{Tool, ToolCall};

const USUAL_TIME: Duration = Duration::from_secs(10);
const LEAST_MEMORY: u64 = 2 << 30;
/// A reference may be a brute force, so it gets this many times the problem's limit if that is more.
const REFERENCE_FACTOR: u32 = 5;
const TESTLIB: &str = "testlib.h";
/// A testcase.ac problem has it three folders up.
const TESTLIB_LEVELS: usize = 5;
/// Where a checker of the Kattis protocol says what is wrong.
const JUDGE_MESSAGE: &str = "judgemessage.txt";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Generator,
    Reference,
    Validator,
    TestlibChecker,
    KattisChecker,
}

impl Role {
    fn most_output(self) -> u64 {
        match self {
            Self::Generator | Self::Reference => 128 << 20,
            Self::Validator | Self::TestlibChecker | Self::KattisChecker => 1 << 20,
        }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Generator => "generator",
            Self::Reference => "reference",
            Self::Validator => "validator",
            Self::TestlibChecker | Self::KattisChecker => "checker",
        })
    }
}

/// How the user wants a problem's programs built and run.
#[derive(Clone, Default)]
pub struct ToolOptions {
    pub access: Access,
    pub languages_file: Option<PathBuf>,
    pub time_limit: Option<Duration>,
    /// The files through which submissions read and write. A reference that names one does too.
    pub input_file: Option<String>,
    pub output_file: Option<String>,
}

/// Why a tool cannot be run.
#[derive(Clone)]
pub struct Unbuilt {
    pub message: String,
    pub lacks_toolchain: bool,
}

impl From<Unbuilt> for anyhow::Error {
    fn from(unbuilt: Unbuilt) -> Self {
        if interrupt::requested() {
            Interrupted.into()
        } else {
            ToolFailure(unbuilt.message).into()
        }
    }
}

/// Builds each tool once, when it is first wanted.
pub struct Toolbox {
    options: ToolOptions,
    problem_limits: RunLimits,
    languages: Languages,
    tools: Once<(Role, ToolSource), Result<Arc<Tool>, Unbuilt>>,
    cache: OnceLock<Arc<Cache>>,
}

impl Toolbox {
    pub fn new(options: ToolOptions, problem_limits: RunLimits) -> Result<Self> {
        let languages = Languages::load(options.languages_file.as_deref())?;
        Ok(Self {
            options,
            problem_limits,
            languages,
            tools: Once::default(),
            cache: OnceLock::new(),
        })
    }

    pub fn get(&self, role: Role, source: &ToolSource) -> Result<Arc<Tool>, Unbuilt> {
        self.tools.get((role, source.clone()), || self.build(role, source).map(Arc::new))
    }

    /// Builds these side by side. An error shows when the tool is used.
    pub fn prepare(&self, tools: &[(Role, &ToolSource)]) {
        let build = |&(role, source): &(Role, &ToolSource)| Ok(self.get(role, source).is_ok());
        parallel::map(parallel::cores(), tools.iter(), build).ok();
    }

    fn build(&self, role: Role, source: &ToolSource) -> Result<Tool, Unbuilt> {
        let label = format!("the {role} {}", text::name(&source.path));
        let unbuilt =
            |what: String| Unbuilt { message: format!("{label} {what}"), lacks_toolchain: false };
        let named_files = ToolFiles {
            input: named_by(role, source, &self.options.input_file),
            output: named_by(role, source, &self.options.output_file),
        };
        let program = self.program(role, source, &named_files).map_err(|refusal| match refusal {
            Refusal::CompileError(error) if error.lacks_header(TESTLIB) => unbuilt(format!(
                "needs {TESTLIB}, which is not found; put it beside that file, or in third_party/testlib in a folder above it"
            )),
            Refusal::CompileError(error) => unbuilt(format!("does not compile:\n{error}")),
            Refusal::NoToolchain(remedy) => Unbuilt { lacks_toolchain: true, ..unbuilt(format!("cannot be built: {remedy}")) },
            Refusal::Failed(error) => unbuilt(format!("cannot be built: {error:#}")),
        })?;
        let cache = match self.cache.get() {
            Some(cache) => cache,
            None => {
                let cache = Cache::open()
                    .map_err(|error| unbuilt(format!("cannot be built: {error:#}")))?;
                self.cache.get_or_init(|| Arc::new(cache))
            }
        };
        let args = source.args.iter().map(OsString::from).collect();
        Ok(Tool {
            role,
            label,
            args,
            named_files,
            program,
            idle: Mutex::default(),
            cache: Arc::clone(cache),
        })
    }

    fn program(
        &self,
        role: Role,
        source: &ToolSource,
        files: &ToolFiles,
    ) -> Result<Program, Refusal> {
        let memory = LEAST_MEMORY.max(2 * self.problem_limits.memory);
        let mut rules = Rules::plain(RunLimits { time: USUAL_TIME, memory });
        // Only a reference does work that grows with the problem's own.
        if role == Role::Reference {
            rules.limits.time = USUAL_TIME.max(REFERENCE_FACTOR * self.problem_limits.time);
        } else {
            rules.time_bonus = false;
        }
        let options = BuildOptions {
            sanitize: false,
            access: self.options.access.clone(),
            time_limit: self.options.time_limit,
            memory_limit: None,
            input_file: files.input.clone(),
            output_file: match role {
                Role::KattisChecker => Some(JUDGE_MESSAGE.to_owned()),
                _ => files.output.clone(),
            },
            brings_companions: true,
            library_header: testlib_near(&source.path),
        };
        let builder = Builder::new(&rules, options, &self.languages);
        if source.path.is_dir() {
            return builder.scripted(&source.path);
        }
        let chosen =
            source.language.as_deref().map(|name| self.languages.named(name)).transpose()?;
        let found = find(std::slice::from_ref(&source.path), &[], &self.languages, chosen)?;
        builder.build(found.submissions.first().context("it is no program")?)
    }
}

/// Those that a tool reads and writes in place of stdin and stdout.
#[derive(Debug)]
struct ToolFiles {
    input: Option<String>,
    output: Option<String>,
}

/// The file's name, if the tool is a reference in whose text it stands.
fn named_by(role: Role, source: &ToolSource, file: &Option<String>) -> Option<String> {
    let file = file.as_ref().filter(|_| role == Role::Reference)?;
    let bytes = files::read(&source.path, files::LARGEST_DATA).ok()?;
    String::from_utf8_lossy(&bytes).contains(file).then(|| file.clone())
}

fn testlib_near(tool: &Path) -> Option<PathBuf> {
    let tool = fs::canonicalize(tool).ok()?;
    let folders = tool.ancestors().skip(1).take(TESTLIB_LEVELS);
    let mut places = folders.flat_map(|folder| {
        [folder.join(TESTLIB), folder.join("third_party/testlib").join(TESTLIB)]
    });
    places.find(|path| path.is_file())
}

/// Fails now if a program that the command line names is not there.
pub fn named(path: &Path) -> Result<ToolSource> {
    let first_word = path.to_str().and_then(|path| path.split_once(' '));
    ensure!(
        path.exists() || first_word.is_none_or(|(word, _)| !Path::new(word).is_file()),
        "{} does not exist; name the program alone, and give a generator's arguments as `calls` in a problem file",
        text::name(path)
    );
    fs::metadata(path).map_err(|error| files::unreadable(path, &error))?;
    Ok(ToolSource { path: path.to_owned(), ..ToolSource::default() })
}
