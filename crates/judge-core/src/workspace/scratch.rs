//! Temporary folders under the target folder. Those of a killed command are removed by the next one.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::Result;
use tempfile::TempDir;

use super::Workspace;
use crate::cancel::Cancel;

/// A temporary folder, which is removed when this is dropped.
pub struct Scratch {
    path: PathBuf,
    /// Marks the folder as in use. The system releases the lock however the command ends.
    _lock: File,
    _parent: TempDir,
}

impl Scratch {
    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Workspace {
    /// Makes an empty temporary folder, and removes those that no command uses any more.
    pub fn scratch(&self) -> Result<Scratch> {
        // Without this lock, a new folder could be removed before it is marked as in use.
        let _turn = self.lock("tmp", &Cancel::default())?;
        let all = self.own_folder("tmp")?;
        for folder in fs::read_dir(&all)?.flatten().map(|entry| entry.path()) {
            // Where the file system has no locks, a folder counts as in use.
            if File::open(folder.join("lock")).map_or(true, |lock| lock.try_lock().is_ok()) {
                let _ = fs::remove_dir_all(folder);
            }
        }
        let parent = tempfile::tempdir_in(all)?;
        let lock = File::create(parent.path().join("lock"))?;
        let _ = lock.try_lock();
        let path = parent.path().join("files");
        fs::create_dir(&path)?;
        Ok(Scratch { path, _lock: lock, _parent: parent })
    }
}
