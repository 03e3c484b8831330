//! What the released binary wrote, today's still writes and reads. See tests/fixtures/released.

mod bytes;
mod reports;
mod stored;
#[allow(dead_code, reason = "shared with the other test program")]
#[path = "../cli/support.rs"]
mod support;

use support::{Desk, ROOT};

/// A desk with a copy of the released files on it.
fn desk() -> Desk {
    let desk = Desk::new();
    let copy = format!("cp -R {}/tests/fixtures/released/. .", shell_words::quote(ROOT));
    desk.shell(&copy).is(0, &[]);
    desk
}

fn sha256(bytes: impl AsRef<[u8]>) -> String {
    use sha2::Digest;
    sha2::Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}
