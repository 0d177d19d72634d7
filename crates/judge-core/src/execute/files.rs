//! The named files that a program reads or writes, in a folder of its own.

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Context, Result};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::{Limits, Run, Termination};
use crate::cases::Data;
use crate::process::CommandLine;

/// The files that a program uses. One that is not named is the standard stream.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Files {
    pub input: Option<String>,
    pub output: Option<String>,
}

impl Files {
    /// Refuses a name that could lead out of a run's folder, on any system.
    pub(crate) fn new(input: Option<String>, output: Option<String>) -> Result<Self> {
        for name in input.iter().chain(&output) {
            let is_special = |c: char| c.is_control() || "/\\:".contains(c);
            ensure!(
                !name.trim_matches(['.', ' ']).is_empty() && !name.contains(is_special),
                "{name:?} must be a plain file name, with no folder"
            );
        }
        ensure!(input.is_none() || input != output, "`input-file` and `output-file` are the same");
        Ok(Self { input, output })
    }

    /// Whether either stream is replaced by a file.
    pub fn are_named(&self) -> bool {
        *self != Self::default()
    }
}

/// The folder of one run, if it has named files. Dropping it removes all that the program has left there.
pub(super) struct Folder<'a> {
    files: &'a Files,
    path: Option<TempDir>,
}

impl<'a> Folder<'a> {
    pub(super) fn new(files: &'a Files, scratch: &Path) -> Result<Self> {
        let path = files.are_named().then(|| tempfile::tempdir_in(scratch));
        Ok(Self { files, path: path.transpose().context("cannot make a temporary folder")? })
    }

    pub(super) fn command(&self, program: &CommandLine) -> CommandLine {
        let Some(folder) = &self.path else { return program.clone() };
        let own: Vec<_> =
            self.files.input.iter().chain(&self.files.output).map(Path::new).collect();
        program.moved_to(folder.path(), &own)
    }

    /// Puts the input where the program looks for it, and gives its stdin.
    pub(super) fn provide(&self, input: &Data) -> Result<File> {
        let Some(path) = self.file(&self.files.input) else { return input.open() };
        fs::write(&path, input.bytes()?)
            .with_context(|| format!("cannot write {}", path.display()))?;
        Data::Text(Vec::new()).open()
    }

    /// The size of the output file so far.
    pub(super) fn written(&self) -> u64 {
        let output = self.file(&self.files.output);
        output.and_then(|path| path.metadata().ok()).map_or(0, |file| file.len())
    }

    /// Makes the output file the run's output. What was on stdout is then only a debug print.
    pub(super) fn collect(&self, run: &mut Run, limits: &Limits) -> Result<()> {
        if let (Some(folder), false) = (&self.path, run.termination == Termination::OverOutput) {
            ensure_room(folder.path())?;
        }
        let Some(path) = self.file(&self.files.output) else { return Ok(()) };
        run.debug_prints = std::mem::take(&mut run.stdout);
        if path.is_file() {
            File::open(path)?.take(limits.output).read_to_end(&mut run.stdout)?;
        } else {
            run.missing_file.clone_from(&self.files.output);
        }
        Ok(())
    }

    fn file(&self, name: &Option<String>) -> Option<PathBuf> {
        Some(self.path.as_ref()?.path().join(name.as_ref()?))
    }
}

/// Fails if the disk of a temporary folder is full. A program that wrote there may then have crashed
/// or lost output through no fault of its own.
pub(crate) fn ensure_room(folder: &Path) -> Result<()> {
    let probe = tempfile::tempfile_in(folder).and_then(|mut file| file.write_all(&[0; 16 << 10]));
    match probe {
        Err(error) if matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => {
            bail!("the temporary folder {} is full", folder.parent().unwrap_or(folder).display())
        }
        _ => Ok(()),
    }
}
