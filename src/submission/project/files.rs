//! The files of one student, gathered from their folders and zips within limits.

use std::collections::BTreeMap;
use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use super::entry::TreeEntry;
use super::role::{self, has_extension};
use crate::cases::archive::{self, MemberKind, ZipBytes, ZipLimits};
use crate::submission::source::encoding;
use crate::submission::{CompileError, Refusal};
use crate::{files, text};

const REMEDY: &str = "hand in the sources alone";
const ZIP: ZipLimits =
    ZipLimits { entries: 50_000, total: 1 << 30, index: 16 << 20, remedy: REMEDY };
/// For all of a student's zips together, as packed.
const LARGEST_ZIPS: u64 = 256 << 20;
const MOST_ZIPS: usize = 100;
const MOST_NESTED_ZIPS: usize = 3;
const DEEPEST: usize = 40;
/// In bytes, as file systems allow.
const LONGEST_NAME: usize = 255;
const LONGEST_PATH: usize = 900;
const LARGEST_MANIFEST: u64 = 1 << 18;
pub const OTHER_ARCHIVES: [&str; 9] = ["rar", "7z", "tar", "gz", "tgz", "bz2", "xz", "alz", "egg"];

/// One of the things at the top of a student's work.
#[derive(Clone)]
pub struct HandedIn {
    /// As the student had it.
    pub name: String,
    pub entry: TreeEntry,
    /// The numbers that resubmitting added to its name.
    pub version: Vec<u32>,
}

pub struct WorkFile {
    pub entry: TreeEntry,
    /// That of what it was handed in with.
    pub version: Vec<u32>,
    /// Whether it lies in a zip that the student made.
    is_in_own_zip: bool,
}

#[derive(Default)]
pub struct WorkFiles {
    /// By their names, in which a zip is a folder.
    pub files: BTreeMap<String, WorkFile>,
    pub folders: Vec<String>,
    /// A sentence on each archive or link that was not opened.
    pub unopened: Vec<String>,
    /// These three count towards the limits.
    entries: usize,
    zips: usize,
    zip_bytes: u64,
}

/// What holds for everything beneath a folder.
#[derive(Clone, Copy)]
struct Surroundings<'a> {
    version: &'a [u32],
    /// How many of the student's zips it lies in.
    zip_depth: usize,
    /// The student's own folder on disk, to which their links may lead.
    own_folder: Option<&'a Path>,
}

/// There is nothing to run, through the student's doing.
pub fn refused(reason: String) -> Refusal {
    CompileError::ours(reason).into()
}

impl WorkFiles {
    pub fn gather(handed_in: &[HandedIn], own_folder: Option<&Path>) -> Result<Self, Refusal> {
        let own_folder = own_folder.and_then(|folder| fs::canonicalize(folder).ok());
        let mut work = Self::default();
        for one in handed_in {
            let own_folder = own_folder.as_deref();
            let around = Surroundings { version: &one.version, zip_depth: 0, own_folder };
            work.add(one.name.clone(), one.entry.clone(), around)?;
        }
        // Names that differ only in their encoding are one name here.
        for folder in &work.folders {
            work.files.remove(folder);
        }
        Ok(work)
    }

    fn add(&mut self, name: String, entry: TreeEntry, around: Surroundings) -> Result<(), Refusal> {
        self.entries += 1;
        if self.entries > ZIP.entries {
            return Err(refused(format!("It has more than {} files; {REMEDY}.", ZIP.entries)));
        }
        if files::is_hidden(entry.name.as_ref()) || role::is_clutter(&entry.name) {
            return Ok(());
        }
        let is_odd = entry.name.len() > LONGEST_NAME || name.contains('\0');
        if is_odd || name.len() > LONGEST_PATH || name.matches('/').count() >= DEEPEST {
            self.leave_out(&name, "is left out: its path is too long or too deep");
            return Ok(());
        }
        match entry.kind {
            MemberKind::Folder => self.add_folder(name, &entry, around)?,
            MemberKind::Link => match own_target(&entry, around.own_folder) {
                Some(target) => self.add(name, target, around)?,
                None => self.leave_out(&name, "is a link or a special file, and is not read"),
            },
            MemberKind::File if has_extension(&name, &["zip"]) => {
                self.add_zip(name, &entry, around)?
            }
            MemberKind::File if has_extension(&name, &OTHER_ARCHIVES) => self.leave_out(
                &name,
                "is an archive that is not opened, as only zips are; unpack it, and grade this student again",
            ),
            MemberKind::File => {
                let version = around.version.to_vec();
                let is_in_own_zip = around.zip_depth > 0;
                self.files.insert(name, WorkFile { entry, version, is_in_own_zip });
            }
        }
        Ok(())
    }

    /// `why` is the rest of a sentence that starts with the name.
    fn leave_out(&mut self, name: &str, why: &str) {
        self.unopened.push(format!("{} {why}.", text::clip(name.as_bytes(), 200)));
    }

    fn add_folder(
        &mut self,
        name: String,
        folder: &TreeEntry,
        around: Surroundings,
    ) -> Result<(), Refusal> {
        let children = folder.children()?;
        if !role::is_generated(&name, &children) {
            for child in children {
                self.add(format!("{name}/{}", child.name), child, around)?;
            }
        }
        self.folders.push(name);
        Ok(())
    }

    fn add_zip(
        &mut self,
        name: String,
        zip: &TreeEntry,
        around: Surroundings,
    ) -> Result<(), Refusal> {
        let label = text::clip(name.as_bytes(), 200);
        self.zips += 1;
        if self.zips > MOST_ZIPS {
            return Err(refused(format!("It has more than {MOST_ZIPS} zips; {REMEDY}.")));
        }
        let opened = match self.open(&label, zip, around) {
            Ok(opened) => opened,
            Err(Refusal::CompileError(error)) => {
                self.unopened.push(error.to_string());
                return Ok(());
            }
            Err(ours) => return Err(ours),
        };
        self.add_folder(
            name,
            &opened,
            Surroundings { zip_depth: around.zip_depth + 1, own_folder: None, ..around },
        )
    }

    fn open(
        &mut self,
        label: &str,
        zip: &TreeEntry,
        around: Surroundings,
    ) -> Result<TreeEntry, Refusal> {
        if around.zip_depth == MOST_NESTED_ZIPS {
            return Err(refused(format!(
                "{label} is not opened: zips may be nested {MOST_NESTED_ZIPS} deep; {REMEDY}."
            )));
        }
        if zip.size > LARGEST_ZIPS - self.zip_bytes {
            let most = text::size(LARGEST_ZIPS);
            return Err(refused(format!(
                "{label} is not opened: a student's zips may take {most}; {REMEDY}."
            )));
        }
        self.zip_bytes += zip.size;
        let bytes: Box<dyn ZipBytes> = match zip.is_on_disk() {
            true => archive::open(&zip.path)?,
            false => Box::new(Cursor::new(read(label, zip, around.zip_depth > 0, zip.size)?)),
        };
        let members =
            archive::list(label, bytes, &ZIP).map_err(|error| refused(format!("{error}.")))?;
        if members.values().any(|member| member.is_encrypted) {
            return Err(refused(format!("{label} is encrypted; pack it again with no password.")));
        }
        Ok(zip.opened(members))
    }

    /// The text of one of the files, unless it is longer than `most` bytes or is not text.
    pub fn text(&self, name: &str, most: u64) -> Result<Option<String>, Refusal> {
        let Some(file) = self.files.get(name).filter(|file| file.entry.size <= most) else {
            return Ok(None);
        };
        let bytes = read(&text::escape(name), &file.entry, file.is_in_own_zip, most + 1)?;
        Ok(Some(encoding::text(&bytes)).filter(|text| !text.contains('\0')))
    }

    /// The text of a file such as `Cargo.toml`. One that is too long, or is not text, counts as empty.
    pub fn manifest(&self, name: &str) -> Result<String, Refusal> {
        Ok(self.text(name, LARGEST_MANIFEST)?.unwrap_or_default())
    }

    /// The nearest file of one of these names in the folders that hold `name`.
    pub fn above(&self, name: &str, wanted: &[&str]) -> Option<String> {
        let folders = Path::new(name).ancestors().skip(1);
        let paths = folders.flat_map(|folder| wanted.iter().map(move |one| folder.join(one)));
        let mut names = paths.map(|path: PathBuf| path.to_string_lossy().into_owned());
        names.find(|name| self.files.contains_key(name))
    }
}

/// A damaged file is the student's doing only in a zip of their own.
fn read(label: &str, file: &TreeEntry, is_in_own_zip: bool, most: u64) -> Result<Vec<u8>, Refusal> {
    file.read_start(most).map_err(|error| match is_in_own_zip {
        true if file.has_unknown_compression() => Refusal::NoToolchain(format!(
            "{label} is compressed in a way that gridjudge does not read; unpack its zip, and grade this student again"
        )),
        true => refused(format!("{label} is damaged in its zip; pack it again.")),
        false => error.into(),
    })
}

/// The regular file that a link leads to, if that lies in the student's own folder.
fn own_target(link: &TreeEntry, own_folder: Option<&Path>) -> Option<TreeEntry> {
    let own_folder = own_folder.filter(|_| link.is_on_disk())?;
    let real = fs::canonicalize(&link.path).ok().filter(|real| real.starts_with(own_folder))?;
    let metadata = fs::metadata(real).ok().filter(fs::Metadata::is_file)?;
    Some(TreeEntry::on_disk(&link.path, &metadata))
}
