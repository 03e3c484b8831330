//! A zip of cases. It may come from anyone, so it is read within limits and never unpacked to disk.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, anyhow, ensure};
use zip::ZipArchive;

use crate::{files, text};

const MOST_ENTRIES: usize = 20_000;
/// For all its files together, unpacked.
const LARGEST_TOTAL: u64 = 2 << 30;
/// How much may be read just to list it.
const LARGEST_INDEX: u64 = 16 << 20;

struct Archive {
    label: String,
    zip: Mutex<ZipArchive<BufReader<File>>>,
}

/// A file in a zip.
#[derive(Clone)]
pub struct Member {
    archive: Arc<Archive>,
    index: usize,
    name: String,
}

/// By its first bytes, or else by its name, so that a damaged zip is reported as one.
pub fn is_zip(path: &Path) -> bool {
    let starts_as_one = |start: Vec<u8>| start == b"PK\x03\x04" || start == b"PK\x05\x06";
    path != "-"
        && path.is_file()
        && (files::read_start(path, 4).is_ok_and(starts_as_one)
            || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")))
}

/// Every file in the zip, by its path there.
pub fn members(path: &Path) -> Result<BTreeMap<PathBuf, Member>> {
    let label = text::name(path);
    let too_many = || {
        anyhow!(
            "{label} lists too much: a zip may hold {MOST_ENTRIES} files; unpack it, and name the folder"
        )
    };
    let damaged = || format!("{label} is not a whole zip file; download or pack it again");
    let file = File::open(path).map_err(|error| files::unreadable(path, &error))?;
    let mut rationed = LimitedReader { inner: BufReader::new(file), bytes_left: LARGEST_INDEX };
    let count = ZipArchive::new(&mut rationed).map(|zip| zip.len());
    ensure!(
        rationed.bytes_left > 0,
        "{label} is damaged, or the list of its files is over {}; unpack it, and name the folder",
        text::size(LARGEST_INDEX)
    );
    ensure!(count.with_context(damaged)? <= MOST_ENTRIES, too_many());

    let zip = ZipArchive::new(rationed.inner).with_context(damaged)?;
    let twice = || anyhow!("{label} holds two files of one name; pack it again");
    ensure!(!zip.has_duplicate_names(), twice());
    let index = zip.metadata();
    let archive = Arc::new(Archive { label: label.clone(), zip: Mutex::new(zip) });
    let mut members = BTreeMap::new();
    let mut total: u64 = 0;
    for at in 0..index.len() {
        let entry = index.entry(at).with_context(damaged)?;
        let name = decode_name(entry.name_raw()).replace('\\', "/");
        let relative = inside(&name).with_context(|| {
            format!(
                "{label} holds {}, a path that leads out of it; pack it again",
                text::escape(&name)
            )
        })?;
        if name.ends_with('/') {
            continue;
        }
        total = total.saturating_add(entry.size());
        ensure!(
            total <= LARGEST_TOTAL,
            "{label} unpacks to over {}, the most that is read from a zip; split it",
            text::size(LARGEST_TOTAL)
        );
        let member = Member { archive: Arc::clone(&archive), index: at, name };
        ensure!(
            entry.size() <= files::LARGEST_DATA,
            files::too_long(&member.label(), files::LARGEST_DATA)
        );
        ensure!(members.insert(relative, member).is_none(), twice());
    }
    Ok(members)
}

/// UTF-8, or else CP949, in which Windows writes Korean names, or else with escapes.
fn decode_name(raw: &[u8]) -> String {
    let korean = || encoding_rs::EUC_KR.decode_without_bom_handling_and_without_replacement(raw);
    match str::from_utf8(raw) {
        Ok(name) => name.to_owned(),
        Err(_) => korean().map_or_else(|| percent_escaped(raw), |name| name.into_owned()),
    }
}

fn percent_escaped(raw: &[u8]) -> String {
    let show = |&byte: &u8| match byte.is_ascii() {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    raw.iter().map(show).collect()
}

/// The name as a relative path, unless it is absolute or climbs.
fn inside(name: &str) -> Option<PathBuf> {
    let parts = name.split('/').filter(|part| !["", "."].contains(part));
    let leads_out = name.starts_with('/') || parts.clone().any(|part| part == "..");
    (!leads_out).then(|| parts.collect())
}

impl Member {
    pub fn label(&self) -> String {
        format!("{}/{}", self.archive.label, text::escape(&self.name))
    }

    /// Up to `most` bytes from its start, and never more than the zip's list gives as its size.
    pub fn read_start(&self, most: u64) -> Result<Vec<u8>> {
        let label = self.label();
        let unreadable = || {
            format!("cannot read {label}; unpack the zip with another tool, and name the folder")
        };
        let mut zip = self.archive.zip.lock().unwrap_or_else(PoisonError::into_inner);
        let file = zip.by_index(self.index).with_context(unreadable)?;
        ensure!(!file.entry().is_symlink(), "{label} is a link; pack the file that it stands for");
        let size = file.entry().size();
        let mut bytes = Vec::new();
        file.take(most.min(size + 1)).read_to_end(&mut bytes).with_context(unreadable)?;
        ensure!(
            bytes.len() as u64 == most.min(size),
            "{label} does not have the size that the zip gives it; pack it again"
        );
        Ok(bytes)
    }
}

/// A reader that fails once it has given this many bytes.
struct LimitedReader<R> {
    inner: R,
    bytes_left: u64,
}

impl<R: Read> Read for LimitedReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.bytes_left == 0 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let count = self.inner.read(buffer)?;
        self.bytes_left = self.bytes_left.saturating_sub(count as u64);
        Ok(count)
    }
}

impl<R: Seek> Seek for LimitedReader<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.inner.seek(to)
    }
}
