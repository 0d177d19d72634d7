//! Inputs and outputs of any size.
//!
//! A child's peak memory starts from what its parent holds at the fork, but mapped files do not
//! count towards that. So whatever is large is mapped, never read.

use std::fs::File;
use std::io::{Read, Seek, Write};
use std::ops::Deref;
use std::path::PathBuf;

use anyhow::{Context, Result};
use memmap2::Mmap;

/// The most that is kept on the heap.
pub(crate) const SMALL: usize = 64 << 10;

/// Where an input or an expected output is.
#[derive(Clone, Debug)]
pub enum Data {
    /// In a file.
    File(PathBuf),
    /// In memory.
    Text(Vec<u8>),
}

impl Data {
    /// The content.
    pub fn bytes(&self) -> Result<Bytes> {
        match self {
            Self::File(_) => Bytes::of_file(self.open()?),
            Self::Text(text) => Ok(Bytes::of_vec(text.clone())),
        }
    }

    /// The content as a file, so that a program that never reads it can block nobody.
    pub(crate) fn open(&self) -> Result<File> {
        match self {
            Self::File(path) => {
                File::open(path).with_context(|| format!("cannot read {}", path.display()))
            }
            Self::Text(text) => {
                let mut file = tempfile::tempfile().context("cannot make a temporary file")?;
                file.write_all(text)?;
                file.rewind()?;
                Ok(file)
            }
        }
    }
}

/// A byte slice, on the heap or mapped.
pub struct Bytes(Box<dyn Deref<Target = [u8]> + Send>);

impl Bytes {
    pub(crate) fn of_vec(bytes: Vec<u8>) -> Self {
        Self(Box::new(bytes))
    }

    pub(crate) fn of_file(mut file: File) -> Result<Self> {
        if file.metadata()?.len() > SMALL as u64 {
            // SAFETY: the file is our own or a case, and cases are not rewritten during a check.
            return Ok(Self(Box::new(unsafe { Mmap::map(&file) }?)));
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        Ok(Self::of_vec(bytes))
    }
}

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}
