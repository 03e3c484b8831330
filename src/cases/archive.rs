//! A zip of cases or of students' work. It may come from anyone, so it is read within limits and never unpacked to disk.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, anyhow, ensure};
use zip::{CompressionMethod, ZipArchive};

use crate::{files, text};

const CASES: ZipLimits = ZipLimits {
    entries: 20_000,
    total: 2 << 30,
    index: 16 << 20,
    remedy: "unpack it, and name the folder",
};

/// How large a zip may be.
pub struct ZipLimits {
    pub entries: usize,
    /// For all its files together, unpacked.
    pub total: u64,
    /// How much may be read just to list it.
    pub index: u64,
    /// What to do about a larger one.
    pub remedy: &'static str,
}

/// A file, or bytes in memory.
pub trait ZipBytes: Read + Seek + Send {}

impl<T: Read + Seek + Send> ZipBytes for T {}

struct Archive {
    label: String,
    zip: Mutex<ZipArchive<Box<dyn ZipBytes>>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum MemberKind {
    File,
    Folder,
    Link,
}

/// An entry of a zip.
#[derive(Clone)]
pub struct Member {
    archive: Arc<Archive>,
    index: usize,
    name: String,
    pub kind: MemberKind,
    /// Unpacked, as the zip's list gives it.
    pub size: u64,
    pub is_encrypted: bool,
    /// Whether it is stored or deflated, as nearly all are.
    pub has_known_compression: bool,
}

/// By its first bytes, or else by its name, so that a damaged zip is reported as one.
pub fn is_zip(path: &Path) -> bool {
    let starts_as_one = |start: Vec<u8>| start == b"PK\x03\x04" || start == b"PK\x05\x06";
    path != "-"
        && path.is_file()
        && (files::read_start(path, 4).is_ok_and(starts_as_one)
            || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")))
}

/// Every file in a zip of cases, by its path there.
pub fn members(path: &Path) -> Result<BTreeMap<PathBuf, Member>> {
    let mut members = list(&text::name(path), open(path)?, &CASES)?;
    members.retain(|_, member| member.kind != MemberKind::Folder);
    for member in members.values() {
        ensure!(
            member.size <= files::LARGEST_DATA,
            files::too_long(&member.label(), files::LARGEST_DATA)
        );
    }
    Ok(members)
}

pub fn open(path: &Path) -> Result<Box<dyn ZipBytes>> {
    let file = File::open(path).map_err(|error| files::unreadable(path, &error))?;
    Ok(Box::new(BufReader::new(file)))
}

/// Every entry of the zip that messages call `label`, by its path there.
pub fn list(
    label: &str,
    bytes: Box<dyn ZipBytes>,
    limits: &ZipLimits,
) -> Result<BTreeMap<PathBuf, Member>> {
    let remedy = limits.remedy;
    let damaged = || format!("{label} is not a whole zip file; download or pack it again");
    // A first reading only measures the list, so that a huge one never fills the memory.
    let mut limited = LimitedReader { inner: bytes, bytes_left: limits.index };
    let count = ZipArchive::new(&mut limited).map(|zip| zip.len());
    ensure!(
        limited.bytes_left > 0,
        "{label} is damaged, or the list of its files is over {}; {remedy}",
        text::size(limits.index)
    );
    ensure!(
        count.with_context(damaged)? <= limits.entries,
        "{label} lists too much: a zip may hold {} files; {remedy}",
        limits.entries
    );

    let zip = ZipArchive::new(limited.inner).with_context(damaged)?;
    let twice = || anyhow!("{label} holds two files of one name; pack it again");
    ensure!(!zip.has_duplicate_names(), twice());
    let entries = zip.metadata();
    let archive = Arc::new(Archive { label: label.to_owned(), zip: Mutex::new(zip) });
    let mut members = BTreeMap::new();
    let mut total: u64 = 0;
    for at in 0..entries.len() {
        let entry = entries.entry(at).with_context(damaged)?;
        let name = decode_name(entry.name_raw()).replace('\\', "/");
        let relative = inside(&name).with_context(|| {
            let name = text::clip(name.as_bytes(), 200);
            format!("{label} holds {name}, a path that leads out of it; pack it again")
        })?;
        total = total.saturating_add(entry.size());
        ensure!(
            total <= limits.total,
            "{label} unpacks to over {}, the most that is read from a zip; {remedy}",
            text::size(limits.total)
        );
        let kind = match name.ends_with('/') {
            true => MemberKind::Folder,
            false if entry.is_symlink() => MemberKind::Link,
            false => MemberKind::File,
        };
        let member = Member {
            archive: Arc::clone(&archive),
            index: at,
            name,
            kind,
            size: entry.size(),
            is_encrypted: entry.encrypted(),
            has_known_compression: [CompressionMethod::STORE, CompressionMethod::DEFLATE]
                .contains(&entry.compression()),
        };
        if kind == MemberKind::Folder {
            members.entry(relative).or_insert(member);
        } else if let Some(earlier) = members.insert(relative, member) {
            ensure!(earlier.kind == MemberKind::Folder, twice());
        }
    }
    Ok(members)
}

/// UTF-8, or else CP949, in which Windows writes Korean names, or else with escapes.
pub fn decode_name(raw: &[u8]) -> String {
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
