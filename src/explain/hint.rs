//! Which flag helps a program that the protection got in the way of.

use crate::run::Ending;
use crate::verdict::Judgement;

const DENIED: &[&str] = &[
    "permission denied",
    "permissiondenied",
    "eacces",
    "accessdenied",
    "unauthorizedaccess",
    "error while loading shared",
];
const READ_ONLY: &[&str] = &["read-only file system", "readonlyfilesystem", "erofs"];
/// Calls that use `/tmp` or `/dev/shm`, whatever `TMPDIR` says.
const TEMPORARY: &[&str] = &[
    "tmpfile",
    "mkstemp",
    "mkdtemp",
    "createtemp",
    "semlock",
    "sem_open",
    "shm_open",
    "shared_memory",
];
const MISSING: &[&str] = &["no such file", "nosuchfile", "enoent", "could not find", "not found"];
const FORBIDDEN: &[&str] = &["operation not permitted", "eperm"];
const VARIABLE: &[&str] =
    &["environ", "notpresent", "getenv", "unbound variable", "parameter not set"];

/// The flag to try, where the protection is a likely cause of the failure.
pub fn sandbox_hint(judgement: &Judgement) -> Option<&'static str> {
    let run = &judgement.run;
    let stderr = String::from_utf8_lossy(&run.stderr).to_lowercase();
    let says = |phrases: &[&str]| holds(&stderr, phrases);
    let is_silent = stderr.is_empty() && run.stdout.is_empty();
    if says(TEMPORARY) && (says(DENIED) || says(READ_ONLY)) {
        Some(
            "It was denied /tmp or /dev/shm, since it cannot be given private ones here. --no-sandbox lets it use the real ones.",
        )
    } else if says(READ_ONLY) {
        Some("It may change files only in its scratch folder. --no-sandbox lifts that.")
    } else if says(FORBIDDEN) {
        Some(
            "It was denied something that the protection forbids, such as a socket or a change of a file's mode. --no-sandbox lifts that.",
        )
    } else if says(DENIED) {
        Some(
            "It was denied a file. --allow-read PATH lets it read one, and --no-sandbox lets it write one too.",
        )
    } else if stderr.lines().any(misses_a_temporary_file) {
        Some(
            "If that file is in /tmp or /dev/shm, the protection hides it. --allow-read PATH lets it read one there, and --no-sandbox lets it write one too.",
        )
    } else if says(VARIABLE) {
        Some("It cannot see your environment variables. --env NAME passes one on.")
    } else if is_silent && matches!(run.usage.ending, Ending::Exited(_)) {
        Some(
            "If it opens a file or reads a variable of yours, allow that with --allow-read PATH or --env NAME. --no-sandbox lets it write outside its scratch folder.",
        )
    } else {
        None
    }
}

fn holds(text: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase))
}

/// Rust's error names no path, so it may be about any.
fn misses_a_temporary_file(line: &str) -> bool {
    line.contains("kind: notfound")
        || (holds(line, MISSING) && holds(line, &["/tmp/", "/dev/shm/"]))
}
