//! The frames that pass between the grader and its helper: a tag, a length and that many bytes.

use std::ffi::OsString;
use std::io::{self, Read, Write};

use serde::de::DeserializeOwned;
use serde::de::value::{self, U32Deserializer};
use serde::{Deserialize, Serialize};

/// The most bytes of a frame that are read at once.
const CHUNK: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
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
    /// From the helper, each at most once, when the program has ended.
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

impl Tag {
    /// The reverse of `tag as u8`. Serde's derived code finds a variant by its index.
    fn from_byte(byte: u8) -> Option<Self> {
        Self::deserialize(U32Deserializer::<value::Error>::new(byte.into())).ok()
    }
}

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
    let mut chunk = vec![0; left.min(CHUNK)];
    while left > 0 {
        let part = &mut chunk[..left.min(CHUNK)];
        input.read_exact(part).map_err(|_| lost())?;
        payload.write_all(part)?;
        left -= part.len();
    }
    Tag::from_byte(tag).ok_or_else(lost)
}

pub fn receive(input: &mut impl Read) -> io::Result<(Tag, Vec<u8>)> {
    let mut payload = Vec::new();
    Ok((receive_into(input, &mut payload)?, payload))
}

pub fn json<T: DeserializeOwned>(payload: &[u8]) -> io::Result<T> {
    Ok(serde_json::from_slice(payload)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_arrives_as_it_was_sent_and_an_unknown_tag_is_an_error() {
        let payload = vec![7; CHUNK + 1];
        for tag in [Tag::Launch, Tag::Stdout, Tag::Failed] {
            let mut frame = Vec::new();
            send(&mut frame, tag, &payload).unwrap();
            assert_eq!(receive(&mut &frame[..]).unwrap(), (tag, payload.clone()));
            frame[0] = u8::MAX;
            assert!(receive(&mut &frame[..]).is_err());
        }
    }
}
