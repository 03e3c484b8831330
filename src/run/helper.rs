//! The helper process: takes a launch, then runs it on each input that it is sent.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Seek, Write};
use std::os::fd::AsFd;
use std::path::Path;

use super::interrupt;
use super::named_files::{self, OutputFile};
use super::output::Output;
use super::platform::{self, Isolation, Spawner};
use super::protocol::{self, RunHeading, Tag};
use super::scratch::{self, PrivateFolder};
use super::{Launch, signals, watch};

/// The first argument that makes this executable a helper. The second is its scratch folder.
pub const HELPER_ARGUMENT: &str = "--internal-runner";

/// Serves the grader until it closes our input.
pub fn serve(scratch: &Path) -> io::Result<()> {
    signals::reset_for_programs();
    interrupt::set_flag_on_signals()?;
    platform::yield_when_memory_runs_out();
    let mut requests = BufReader::new(File::from(io::stdin().as_fd().try_clone_to_owned()?));
    let mut replies = BufWriter::new(File::from(io::stdout().as_fd().try_clone_to_owned()?));
    let (tag, launch) = protocol::receive(&mut requests)?;
    let mut launch: Launch = protocol::json(&launch)?;
    for name in ["HOME", "TMPDIR"] {
        if launch.env.iter().all(|(other, _)| other != name) {
            launch.env.push((name.into(), scratch.into()));
        }
    }
    let mut isolation = None;
    if let (Tag::IsolatedLaunch, Some(sandbox)) = (tag, &launch.sandbox) {
        isolation = Some(Isolation::enter(&launch, sandbox, scratch)?);
    }
    let served = run_all(&launch, scratch, isolation.as_ref(), &mut requests, &mut replies);
    isolation.map_or_else(|| scratch::remove(scratch), Isolation::remove_scratch).ok();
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
    isolation: Option<&Isolation>,
    requests: &mut BufReader<File>,
    replies: &mut BufWriter<File>,
) -> io::Result<()> {
    let mut spawner = Spawner::new(launch, scratch, isolation)?;
    if isolation.is_some() {
        protocol::send(replies, Tag::Isolated, &[])?;
        replies.flush()?;
    }
    let folders = isolation.map_or(&[][..], |isolation| &isolation.folders);
    let output_file =
        launch.output_file.as_ref().map(|name| OutputFile::new(scratch, name)).transpose()?;
    loop {
        // Done before the next request comes, while the grader is busy with the last reply.
        scratch::reset(scratch)?;
        folders.iter().try_for_each(PrivateFolder::reset)?;
        let mut input = platform::input_file()?;
        let (stdout, stdout_end) = io::pipe()?;
        let (stderr, stderr_end) = io::pipe()?;

        let RunHeading { output_limit, args, file_names } =
            protocol::json(&protocol::receive(requests)?.1)?;
        for name in file_names {
            protocol::receive_into(requests, &mut File::create_new(scratch.join(name))?)?;
        }
        spawner.set_arguments(&[&launch.argv[..], &args].concat())?;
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
                match watch::watch(child, launch, folders, output, requests.get_ref())? {
                    Ok(usage) => protocol::send_json(replies, Tag::Done, &usage)?,
                    Err(too_busy) => protocol::send_json(replies, Tag::TooBusy, &too_busy)?,
                }
            }
            Err(error) => {
                protocol::send_json(replies, Tag::NotStarted, &error.raw_os_error().ok_or(error)?)?;
            }
        }
        replies.flush()?;
    }
}
