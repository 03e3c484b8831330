//! Which flag helps a program that the protection got in the way of.

use super::Judgement;
use crate::run::Ending;

/// The flag to try, where the protection is a likely cause of the failure.
pub fn sandbox_hint(judgement: &Judgement) -> Option<&'static str> {
    let stderr = String::from_utf8_lossy(&judgement.run.stderr).to_lowercase();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| stderr.contains(phrase));
    if says(&[
        "permission denied",
        "permissiondenied",
        "eacces",
        "accessdenied",
        "error while loading shared",
    ]) {
        Some(
            "It was denied a file. --allow-read PATH lets it read one, and --no-sandbox lifts all protection.",
        )
    } else if says(&[
        "operation not permitted",
        "eperm",
        "addresssanitizer failed",
        "reserveshadowmemoryrange",
    ]) {
        Some(
            "It was denied something that the protection forbids, such as a socket. --no-sandbox lifts that.",
        )
    } else if says(&["environ", "notpresent", "getenv", "unbound variable", "parameter not set"]) {
        Some("It cannot see your environment variables. --env NAME passes one on.")
    } else if stderr.is_empty()
        && judgement.run.stdout.is_empty()
        && matches!(judgement.run.usage.ending, Ending::Exited(_))
    {
        Some(
            "If it opens a file or reads a variable of yours, allow that with --allow-read PATH or --env NAME.",
        )
    } else {
        None
    }
}
