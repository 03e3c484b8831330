//! The helper process: takes a launch, then runs it on each input that it is sent.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Seek, Write};
use std::os::fd::AsFd;
use std::path::Path;

use super::named_files::{self, OutputFile};
use super::output::Output;
use super::platform::{self, Spawner};
use super::protocol::{self, Tag};
use super::{Launch, scratch, watch};
use crate::interrupt;

/// The first argument that makes this executable a helper. The second is its scratch folder.
pub const HELPER_ARGUMENT: &str = "--internal-runner";

/// Serves the grader until it closes our input.
pub fn serve(scratch: &Path) -> io::Result<()> {
    interrupt::catch()?;
    let mut requests = BufReader::new(File::from(io::stdin().as_fd().try_clone_to_owned()?));
    let mut replies = BufWriter::new(File::from(io::stdout().as_fd().try_clone_to_owned()?));
    let mut launch: Launch = protocol::json(&protocol::receive(&mut requests)?.1)?;
    for name in ["HOME", "TMPDIR"] {
        if launch.env.iter().all(|(other, _)| other != name) {
            launch.env.push((name.into(), scratch.into()));
        }
    }
    let served = run_all(&launch, scratch, &mut requests, &mut replies);
    scratch::remove(scratch).ok();
    if let Err(error) = served {
        protocol::send(&mut replies, Tag::Failed, error.to_string().as_bytes())?;
        replies.flush()?;
        // The grader may still be sending an input, and reads our reason only after that.
        io::copy(&mut requests, &mut io::sink())?;
    }
    Ok(())
}

fn run_all(
    launch: &Launch,
    scratch: &Path,
    requests: &mut BufReader<File>,
    replies: &mut BufWriter<File>,
) -> io::Result<()> {
    let mut spawner = Spawner::new(launch, scratch)?;
    let output_file =
        launch.output_file.as_ref().map(|name| OutputFile::new(scratch, name)).transpose()?;
    loop {
        // Done before the next request comes, while the grader is busy with the last reply.
        scratch::reset(scratch)?;
        let mut input = platform::input_file()?;
        let (stdout, stdout_end) = io::pipe()?;
        let (stderr, stderr_end) = io::pipe()?;

        let output_limit = protocol::json(&protocol::receive(requests)?.1)?;
        protocol::receive_into(requests, &mut input)?;
        named_files::place_inputs(scratch, &launch.input_files, output_file.as_ref(), &mut input)?;
        input.rewind()?;
        platform::seal(&input)?;
        let started = std::time::Instant::now();
        match spawner.spawn([input.into(), stdout_end.into(), stderr_end.into()]) {
            Ok(pid) => {
                let child = watch::Child { pid, started };
                let output =
                    Output::new([stdout, stderr], output_file.as_ref(), output_limit, replies);
                let usage = watch::watch(child, launch, output, requests.get_ref())?;
                protocol::send_json(replies, Tag::Done, &usage)?;
            }
            Err(error) => {
                protocol::send_json(replies, Tag::NotStarted, &error.raw_os_error().ok_or(error)?)?;
            }
        }
        replies.flush()?;
    }
}
