//! A temporary folder to run gridjudge in, and ways to look at what it did.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::{Mutex, MutexGuard};

use serde_json::Value;
use tempfile::TempDir;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const BINARY: &str = env!("CARGO_BIN_EXE_gridjudge");

/// It holds `cases` (a link to ours), `misbehave.rs`, and `one/`, a folder of one boj22116 case.
pub struct Desk {
    root: TempDir,
}

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Desk {
    pub fn new() -> Self {
        let desk = Self { root: tempfile::tempdir().unwrap() };
        fs::create_dir(desk.temp()).unwrap();
        desk.write("one/only.in", "1\n7\n");
        desk.write("misbehave.rs", include_str!("../fixtures/misbehave.rs"));
        std::os::unix::fs::symlink(Path::new(ROOT).join("cases"), desk.path("cases")).unwrap();
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join("desk").join(name)
    }

    /// A path that is outside the folder in which commands run.
    pub fn elsewhere(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    fn temp(&self) -> PathBuf {
        self.elsewhere("temp")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn script(&self, name: &str, contents: impl AsRef<[u8]>) {
        self.write(name, contents);
        fs::set_permissions(self.path(name), std::os::unix::fs::PermissionsExt::from_mode(0o755))
            .unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    /// The names and bytes of a folder's files.
    pub fn files(&self, folder: &str) -> std::collections::BTreeMap<String, Vec<u8>> {
        let entries = fs::read_dir(self.path(folder)).unwrap().map(Result::unwrap);
        entries
            .map(|entry| {
                (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())
            })
            .collect()
    }

    fn prepare(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        let path = format!(
            "{}:{}",
            Path::new(BINARY).parent().unwrap().display(),
            std::env::var("PATH").unwrap()
        );
        command.current_dir(self.path("")).env("PATH", path).env("TMPDIR", self.temp());
        command.env("GRIDJUDGE_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        command.env("XDG_CONFIG_HOME", self.elsewhere("config"));
        for name in ["GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY", "NO_COLOR", "CLICOLOR_FORCE"] {
            command.env_remove(name);
        }
        command
    }

    /// gridjudge with these arguments, split as a shell would.
    pub fn command(&self, args: &str) -> Command {
        let mut command = self.prepare(BINARY);
        command.args(shell_words::split(args).unwrap());
        command
    }

    pub fn run(&self, args: &str) -> Ran {
        Ran::of(&mut self.command(args))
    }

    pub fn shell(&self, line: &str) -> Ran {
        Ran::of(self.prepare("bash").args(["-o", "pipefail", "-c", line]))
    }

    /// The submissions of the JSON report.
    pub fn report(&self, args: &str) -> Vec<Value> {
        let (command, rest) = args.split_once(' ').unwrap();
        let ran = self.run(&format!("{command} --json - {rest}"));
        let report: Value =
            serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{args}: {}", ran.stderr));
        report["submissions"].as_array().unwrap().clone()
    }

    /// The result of `misbehave.rs` in this mode on the one case.
    pub fn misbehave(&self, mode: &str, flags: &str) -> Value {
        self.report(&format!(
            "grade boj22116 misbehave.rs --cases one --no-shrink --env MODE={mode} {flags}"
        ))
        .remove(0)
    }

    /// No temporary file, and no process that was given our temporary folder.
    pub fn assert_nothing_is_left(&self) {
        assert_eq!(fs::read_dir(self.temp()).unwrap().count(), 0, "temporary files are left");
        assert_eq!(self.processes(), Vec::<String>::new(), "processes are left");
    }

    /// The command lines of the helpers and submissions that are running for this desk.
    pub fn processes(&self) -> Vec<String> {
        let mark = format!("{}/gridjudge-", self.temp().display());
        let text = |path: PathBuf| {
            String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
        };
        let all = fs::read_dir("/proc").into_iter().flatten().flatten().map(|entry| entry.path());
        let ours = all.filter(|process| {
            ["environ", "cmdline"].iter().any(|file| text(process.join(file)).contains(&mark))
        });
        ours.map(|process| text(process.join("cmdline"))).collect()
    }
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    /// Checks the exit status, and that stdout or stderr holds each of `phrases`.
    #[track_caller]
    pub fn is(self, status: i32, phrases: &[&str]) -> Self {
        let said = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, status, "{said}");
        for phrase in phrases {
            assert!(said.contains(phrase), "no {phrase:?} in:\n{said}");
        }
        self
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        Self {
            status: output.status.code().unwrap_or(-1),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

/// Whether a test may go on. If not, it says so past the test harness's capture, or in CI fails.
pub fn available(present: bool, what: &str) -> bool {
    if !present {
        assert!(std::env::var_os("CI").is_none(), "CI requires {what}");
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        std::io::stderr()
            .write_all(format!("\n*** SKIPPED: {test} needs {what} ***\n").as_bytes())
            .unwrap();
    }
    present
}

pub fn has(tool: &str) -> bool {
    available(which::which(tool).is_ok(), tool)
}

/// Held by tests that keep every core busy, so that they take turns.
pub fn whole_machine() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

pub fn problems() -> Vec<String> {
    let folders = fs::read_dir(Path::new(ROOT).join("cases")).unwrap().map(Result::unwrap);
    let folders = folders.filter(|entry| entry.path().is_dir());
    folders.map(|entry| entry.file_name().into_string().unwrap()).collect()
}

/// Polls until `done`, for up to two minutes.
#[track_caller]
pub fn wait_until(mut done: impl FnMut() -> bool) {
    let ready = (0..12_000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        done()
    });
    assert!(ready, "it never happened");
}
