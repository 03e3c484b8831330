//! Input and output through files in the scratch folder. The helper is not confined, so nothing
//! here follows a link.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek};
use std::path::{Component, Path, PathBuf};

use rustix::fs::{Mode, OFlags};

/// `name` without any `./`, if it names a file and never goes up or starts from the root.
fn inside(name: &str) -> Option<PathBuf> {
    let mut path = PathBuf::new();
    for component in Path::new(name).components() {
        match component {
            Component::Normal(part) => path.push(part),
            Component::CurDir => {}
            _ => return None,
        }
    }
    let names_a_folder = matches!(name.rsplit('/').next(), Some("" | "."));
    (!names_a_folder).then_some(path)
}

/// Puts a copy of `input` at each of `names`. A name is passed over if it leads out of `scratch`,
/// cannot be a file's, or clashes with an earlier one or with the output file.
pub fn place_inputs(
    scratch: &Path,
    names: &[String],
    output: Option<&OutputFile>,
    input: &mut File,
) -> io::Result<()> {
    for path in names.iter().filter_map(|name| inside(name)) {
        if output.is_some_and(|output| scratch.join(&path).starts_with(&output.path)) {
            continue;
        }
        match create(scratch, &path) {
            Ok(mut copy) => {
                input.rewind()?;
                io::copy(input, &mut copy)?;
            }
            Err(error) if is_the_names_fault(&error) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

fn create(scratch: &Path, path: &Path) -> io::Result<File> {
    let mut folder = scratch.to_owned();
    for part in path.parent().into_iter().flatten() {
        folder.push(part);
        if !fs::symlink_metadata(&folder).is_ok_and(|found| found.is_dir()) {
            fs::create_dir(&folder)?;
        }
    }
    File::create_new(scratch.join(path))
}

fn is_the_names_fault(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::AlreadyExists | ErrorKind::InvalidFilename | ErrorKind::InvalidInput
    )
}

/// The file that a program writes in place of stdout.
pub struct OutputFile {
    path: PathBuf,
}

impl OutputFile {
    pub fn new(scratch: &Path, name: &str) -> io::Result<Self> {
        let plain = inside(name).filter(|path| path.components().count() == 1);
        let refusal = || io::Error::other(format!("the output file {name:?} is not a plain name"));
        Ok(Self { path: scratch.join(plain.ok_or_else(refusal)?) })
    }

    /// How much has been written so far.
    pub fn size(&self) -> u64 {
        let found = fs::symlink_metadata(&self.path).ok();
        found.filter(|found| found.is_file()).map_or(0, |found| found.len())
    }

    /// The file, if the program left a regular one that can be read.
    pub fn open(&self) -> Option<File> {
        let flags = OFlags::NOFOLLOW | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
        let file = rustix::fs::open(&self.path, OFlags::RDONLY | flags, Mode::empty()).ok()?;
        Some(File::from(file)).filter(|file| file.metadata().is_ok_and(|found| found.is_file()))
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn inputs_stay_in_the_scratch_folder_and_clashes_are_passed_over() {
        let root = tempfile::tempdir().unwrap();
        let scratch = root.path().join("scratch");
        fs::create_dir(&scratch).unwrap();
        symlink(root.path(), scratch.join("dev")).unwrap();
        let mut input = tempfile::tempfile().unwrap();
        input.write_all(b"7").unwrap();
        let absolute = root.path().join("absolute").display().to_string();
        let long = "x".repeat(300);
        let placed = ["./a.txt", "input/day/15.txt", "input/x.txt", "plain"];
        let outside = ["../up", "input/../../up", &absolute, "dev/through", "dev/deep/er", "dev"];
        let clashing = ["a.txt", "input", "plain/x.txt", "./out.txt", "out.txt/x"];
        let impossible = ["", ".", "folder/", "folder/.", "nul\0", &long];
        let names = [&placed[..], &outside, &clashing, &impossible].concat();
        let names: Vec<String> = names.into_iter().map(str::to_owned).collect();
        let output = OutputFile::new(&scratch, "out.txt").unwrap();
        place_inputs(&scratch, &names, Some(&output), &mut input).unwrap();

        let all = walkdir::WalkDir::new(root.path()).sort_by_file_name().into_iter().flatten();
        let files: Vec<_> =
            all.filter(|entry| entry.file_type().is_file()).map(|file| file.into_path()).collect();
        assert_eq!(files, placed.map(|name| scratch.join(name)));
        assert!(files.iter().all(|file| fs::read(file).unwrap() == b"7"));
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
    }

    #[test]
    fn only_a_regular_file_is_output() {
        let scratch = tempfile::tempdir().unwrap();
        let path = |name| scratch.path().join(name);
        fs::write(path("regular"), "7").unwrap();
        symlink("regular", path("link")).unwrap();
        fs::create_dir(path("folder")).unwrap();
        assert!(std::process::Command::new("mkfifo").arg(path("fifo")).status().unwrap().success());
        for name in ["regular", "link", "folder", "fifo", "missing"] {
            let output = OutputFile::new(scratch.path(), name).unwrap();
            assert_eq!(output.open().is_some(), name == "regular", "{name}");
            assert_eq!(output.size(), u64::from(name == "regular"), "{name}");
        }
        assert!(OutputFile::new(scratch.path(), "dev/zero").is_err());
    }
}
