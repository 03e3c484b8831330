//! Reading the folders and the small files that other tools' problems consist of.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow};
use gridjudge_checker::{decode, units};
use serde::de::DeserializeOwned;

use crate::{files, text};

/// What is directly in `folder` and not hidden, in natural order. Nothing if it is no folder.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| files::unreadable(folder, &error))? {
        let entry = entry.map_err(|error| files::unreadable(folder, &error))?;
        if !files::is_hidden(&entry.file_name()) {
            paths.push(entry.path());
        }
    }
    paths.sort_by(|a, b| files::natural_order(a, b));
    Ok(paths)
}

/// The text of a file, or `None` if there is no such file.
pub fn read_text(path: &Path) -> Result<Option<String>> {
    if !path.is_file() {
        return Ok(None);
    }
    let bytes = files::read(path, files::LARGEST_TEXT)?;
    Ok(Some(String::from_utf8_lossy(&decode(&bytes).0).into_owned()))
}

/// A missing or empty file gives the default.
pub fn read_yaml<T: DeserializeOwned + Default>(path: &Path) -> Result<T> {
    parse_yaml(path, &read_text(path)?.unwrap_or_default())
}

/// The parser bounds the depth, the number of values and what aliases expand to.
pub fn parse_yaml<T: DeserializeOwned + Default>(path: &Path, yaml: &str) -> Result<T> {
    let options = serde_saphyr::options! { strict_booleans: true, with_snippet: false };
    match serde_saphyr::from_str_with_options::<Option<T>>(yaml, options) {
        Ok(value) => Ok(value.unwrap_or_default()),
        Err(error) => {
            let cause = error.render_with_formatter(&serde_saphyr::UserMessageFormatter);
            let cause = text::clip(cause.as_bytes(), 200);
            Err(anyhow!("{}: {cause}; correct the YAML there", text::name(path)))
        }
    }
}

/// The time limit that the file at `path` states, in seconds.
pub fn time_limit(path: &Path, seconds: &str) -> Result<Duration> {
    units::parse_duration(seconds).ok().filter(|time| !time.is_zero()).ok_or_else(|| {
        let seconds = text::clip(seconds.trim().as_bytes(), 40);
        anyhow!("{}: \"{seconds}\" seconds is no time limit; correct it", text::name(path))
    })
}

/// In bytes, the limit on memory or output that the file at `path` states in MiB.
pub fn size_limit(path: &Path, mebibytes: f64) -> Result<u64> {
    units::parse_size(&format!("{mebibytes}M")).map_err(|_| {
        anyhow!("{}: {mebibytes:?} MiB is no limit from 1B to 1024G; correct it", text::name(path))
    })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn parse(yaml: &str) -> Result<Value> {
        parse_yaml(Path::new("p.yaml"), yaml)
    }

    #[test]
    fn yaml_may_be_empty_and_no_is_a_word() {
        assert_eq!(parse("").unwrap(), Value::Null);
        assert_eq!(parse("# nothing\n").unwrap(), Value::Null);
        assert_eq!(parse("name: {no: No}").unwrap(), json!({"name": {"no": "No"}}));
    }

    #[test]
    fn an_error_names_the_file_and_the_line() {
        let message = parse("a: 1\nb: c: d\n").unwrap_err().to_string();
        assert!(message.starts_with("p.yaml: ") && message.contains("line 2"), "{message}");
    }

    #[test]
    fn yaml_that_expands_or_nests_without_end_is_refused() {
        let mut yaml = "a0: &a0 [x, x]\n".to_owned();
        for level in 1..40 {
            yaml += &format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1);
        }
        assert!(parse(&yaml).is_err());
        assert!(parse(&("[".repeat(100_000) + &"]".repeat(100_000))).is_err());
    }
}
