//! One of someone's input or answer files, wherever it is kept.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use super::archive::Member;
use crate::files;

#[derive(Clone)]
pub enum DataFile {
    OnDisk(PathBuf),
    InZip(Member),
    /// What came through a pipe, which can be read only once.
    Piped {
        label: String,
        bytes: Arc<[u8]>,
    },
}

impl DataFile {
    pub fn read(&self) -> Result<Vec<u8>> {
        match self {
            Self::OnDisk(path) => files::read(path, files::LARGEST_DATA),
            Self::InZip(member) => member.read_start(files::LARGEST_DATA),
            Self::Piped { bytes, .. } => Ok(bytes.to_vec()),
        }
    }

    /// Up to `most` bytes from its start.
    pub fn read_start(&self, most: u64) -> Result<Vec<u8>> {
        match self {
            Self::OnDisk(path) => files::read_start(path, most),
            Self::InZip(member) => member.read_start(most),
            Self::Piped { bytes, .. } => Ok(bytes.iter().copied().take(most as usize).collect()),
        }
    }

    /// How messages name it.
    pub fn label(&self) -> String {
        match self {
            Self::OnDisk(path) => files::label(path),
            Self::InZip(member) => member.label(),
            Self::Piped { label, .. } => label.clone(),
        }
    }
}
