//! Writing among a user's files. Each file appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

/// Writes files that must not exist yet: all of them, or none.
pub(crate) fn create(files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> Result<()> {
    for (done, (path, content)) in files.iter().enumerate() {
        let path = path.as_ref();
        let created =
            draft(path, content.as_ref()).and_then(|own| Ok(own.persist_noclobber(path)?));
        if let Err(error) = created {
            files[..done].iter().try_for_each(|(path, _)| fs::remove_file(path))?;
            return Err(error).with_context(|| format!("cannot create {}", path.display()));
        }
    }
    Ok(())
}

/// Writes a file in place of the one that may be there, which a failure leaves as it was.
pub(crate) fn replace(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let replace = || -> io::Result<()> {
        let path = dunce::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let draft = draft(&path, content.as_ref())?;
        if let Ok(old) = path.metadata() {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        Ok(())
    };
    replace().with_context(|| format!("cannot write {}", path.display()))
}

/// A hidden file beside `path`, with a new file's usual permissions. Dropping it removes it.
fn draft(path: &Path, content: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.with_file_name("");
    fs::create_dir_all(&folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(content)?;
    Ok(draft)
}
