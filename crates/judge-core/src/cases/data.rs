//! An input or an expected output.

use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use encoding_rs::Encoding;

/// Ends the message about any text that cannot be read.
pub const NOT_UTF8: &str = "is not UTF-8; save it as UTF-8";

/// Where an input or an expected output is.
#[derive(Clone, Debug)]
pub enum Data {
    /// In a file, which is [decoded](decode) when it is read.
    File(PathBuf),
    Text(Vec<u8>),
}

impl Data {
    pub fn bytes(&self) -> Result<Vec<u8>> {
        match self {
            Self::File(path) => fs::read(path)
                .map(decode)
                .with_context(|| format!("cannot read {}", path.display())),
            Self::Text(text) => Ok(text.clone()),
        }
    }

    /// The content as a file. A pipe would block its writer if the program never read it.
    pub(crate) fn open(&self) -> Result<File> {
        let mut file = tempfile::tempfile().context("cannot make a temporary file")?;
        file.write_all(&self.bytes()?)?;
        file.rewind()?;
        Ok(file)
    }
}

/// Text with a byte-order mark becomes UTF-8 without one. Any other bytes stay as they are.
pub fn decode(bytes: Vec<u8>) -> Vec<u8> {
    match Encoding::for_bom(&bytes) {
        Some((encoding, _)) => encoding.decode(&bytes).0.into_owned().into(),
        None => bytes,
    }
}
