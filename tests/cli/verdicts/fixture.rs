//! `misbehave.rs` as an executable. As a source it would be compiled again for each `--env`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::support::{Desk, ROOT};

static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["-O", "--edition", "2024", "--out-dir"]).arg(folder.path());
    assert!(rustc.arg(format!("{ROOT}/tests/fixtures/misbehave.rs")).status().unwrap().success());
    // In one step, since another test process may be running the last one.
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("misbehave");
    std::fs::rename(folder.path().join("misbehave"), &path).unwrap();
    path
});

/// A desk that also holds the executable, as `misbehave`.
pub fn new_desk() -> Desk {
    let desk = Desk::new();
    std::os::unix::fs::symlink(&*BUILT, desk.path("misbehave")).unwrap();
    desk
}

/// The result of the executable in this mode on the one case.
pub fn misbehave(desk: &Desk, mode: &str, flags: &str) -> Value {
    let args =
        format!("grade boj22116 misbehave --cases one --no-shrink --env MODE={mode} {flags}");
    desk.report(&args).remove(0)
}
