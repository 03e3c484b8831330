//! Takes what a program prints or leaves in its output file, and passes it to the grader.

use std::io::{self, PipeReader, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags};

use super::named_files::OutputFile;
use super::process;
use super::protocol::{self, Tag};

/// The bytes kept of each end of stderr, and of the start of a stdout that does not count.
const KEPT: usize = 4096;
const CHUNK: usize = 1 << 14;

#[derive(Clone, Copy)]
pub enum OutputStream {
    Stdout,
    Stderr,
}

pub const STREAMS: [OutputStream; 2] = [OutputStream::Stdout, OutputStream::Stderr];

pub struct Output<'a, W> {
    /// One for each stream, until it is closed.
    pipes: [Option<PipeReader>; 2],
    file: Option<&'a OutputFile>,
    replies: &'a mut W,
    /// How much more output there may be.
    room: u64,
    overflowed: bool,
    ignored_stdout: Vec<u8>,
    stderr: Vec<u8>,
}

impl<'a, W: Write> Output<'a, W> {
    pub fn new(
        pipes: [PipeReader; 2],
        file: Option<&'a OutputFile>,
        limit: u64,
        replies: &'a mut W,
    ) -> Self {
        Self {
            pipes: pipes.map(Some),
            file,
            replies,
            room: limit,
            overflowed: false,
            ignored_stdout: Vec::new(),
            stderr: Vec::new(),
        }
    }

    pub fn pipe(&self, stream: OutputStream) -> Option<BorrowedFd<'_>> {
        self.pipes[stream as usize].as_ref().map(AsFd::as_fd)
    }

    pub fn is_over_the_limit(&self) -> bool {
        self.overflowed || self.file.is_some_and(|file| file.size() > self.room)
    }

    /// Takes one read's worth from a pipe that is ready.
    pub fn read(&mut self, stream: OutputStream) -> io::Result<()> {
        let Some(pipe) = &mut self.pipes[stream as usize] else { return Ok(()) };
        let mut buffer = [0; CHUNK];
        let len = pipe.read(&mut buffer)?;
        match stream {
            _ if len == 0 => self.pipes[stream as usize] = None,
            OutputStream::Stdout if self.file.is_none() => self.pass_on(&buffer[..len])?,
            OutputStream::Stdout => {
                let kept = len.min(KEPT - self.ignored_stdout.len());
                self.ignored_stdout.extend_from_slice(&buffer[..kept]);
            }
            OutputStream::Stderr => {
                const GAP: &[u8] = b"\n[...]\n";
                self.stderr.extend_from_slice(&buffer[..len]);
                if self.stderr.len() > 2 * KEPT + GAP.len() {
                    self.stderr.splice(KEPT..self.stderr.len() - KEPT, GAP.iter().copied());
                }
            }
        }
        Ok(())
    }

    fn pass_on(&mut self, bytes: &[u8]) -> io::Result<()> {
        let kept = self.room.min(bytes.len() as u64);
        self.room -= kept;
        self.overflowed |= kept < bytes.len() as u64;
        protocol::send(self.replies, Tag::Stdout, &bytes[..kept as usize])
    }

    /// Takes what is left once the writers are dead. Returns whether it was over the limit.
    pub fn finish(mut self) -> io::Result<bool> {
        for stream in STREAMS {
            while let Some(pipe) = self.pipe(stream)
                && process::poll(&mut [PollFd::new(&pipe, PollFlags::IN)], Duration::ZERO)?
            {
                self.read(stream)?;
            }
        }
        if let Some(file) = self.file {
            protocol::send(self.replies, Tag::IgnoredStdout, &self.ignored_stdout)?;
            self.pass_on_file(file)?;
        }
        protocol::send(self.replies, Tag::Stderr, &self.stderr)?;
        Ok(self.overflowed)
    }

    fn pass_on_file(&mut self, file: &OutputFile) -> io::Result<()> {
        let Some(mut file) = file.open() else {
            return protocol::send(self.replies, Tag::NoOutputFile, &[]);
        };
        let mut buffer = [0; CHUNK];
        while !self.overflowed {
            match file.read(&mut buffer)? {
                0 => break,
                len => self.pass_on(&buffer[..len])?,
            }
        }
        Ok(())
    }
}
