//! The frames that pass between the grader and its helper: a tag, a length and that many bytes.

use std::ffi::OsString;
use std::io::{self, Read, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    /// To the helper, once: either of these.
    Launch,
    IsolatedLaunch,
    /// The reply to `IsolatedLaunch`. A helper that cannot be isolated exits instead.
    Isolated,
    /// To the helper, for each run, in this order, with a `File` for each that the heading names.
    Heading,
    File,
    Input,
    /// From the helper, any number of times in a run.
    Stdout,
    Stderr,
    IgnoredStdout,
    NoOutputFile,
    /// Each of these ends a run: with its usage, with how little it got, with an errno, or with
    /// the helper's own error.
    Done,
    TooBusy,
    NotStarted,
    Failed,
}

const TAGS: [Tag; 14] = {
    use Tag::*;
    [
        Launch,
        IsolatedLaunch,
        Isolated,
        Heading,
        File,
        Input,
        Stdout,
        Stderr,
        IgnoredStdout,
        NoOutputFile,
        Done,
        TooBusy,
        NotStarted,
        Failed,
    ]
};

/// What the helper needs to know of one run before its input.
#[derive(Serialize, Deserialize)]
pub struct RunHeading {
    pub output_limit: u64,
    pub args: Vec<OsString>,
    pub file_names: Vec<String>,
}

pub fn send(out: &mut impl Write, tag: Tag, payload: &[u8]) -> io::Result<()> {
    out.write_all(&[tag as u8])?;
    out.write_all(&(payload.len() as u64).to_le_bytes())?;
    out.write_all(payload)
}

pub fn send_json(out: &mut impl Write, tag: Tag, value: &impl Serialize) -> io::Result<()> {
    send(out, tag, &serde_json::to_vec(value)?)
}

/// Copies the next frame's bytes to `payload`, without holding them all.
pub fn receive_into(input: &mut impl Read, payload: &mut impl Write) -> io::Result<Tag> {
    let lost = || io::Error::new(io::ErrorKind::UnexpectedEof, "the runner's helper process died");
    let mut head = [0; 9];
    input.read_exact(&mut head).map_err(|_| lost())?;
    let [tag, len @ ..] = head;
    let mut left = u64::from_le_bytes(len) as usize;
    let mut chunk = vec![0; left.min(1 << 16)];
    while left > 0 {
        let part = &mut chunk[..left.min(1 << 16)];
        input.read_exact(part).map_err(|_| lost())?;
        payload.write_all(part)?;
        left -= part.len();
    }
    TAGS.get(usize::from(tag)).copied().ok_or_else(lost)
}

pub fn receive(input: &mut impl Read) -> io::Result<(Tag, Vec<u8>)> {
    let mut payload = Vec::new();
    Ok((receive_into(input, &mut payload)?, payload))
}

pub fn json<T: DeserializeOwned>(payload: &[u8]) -> io::Result<T> {
    Ok(serde_json::from_slice(payload)?)
}
