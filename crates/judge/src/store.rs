//! Writing to a user's samples, where nothing is ever overwritten.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use judge_core::{Cases, Comparison, Expected};

pub(crate) struct Stored {
    pub(crate) input: PathBuf,
    pub(crate) is_new: bool,
}

/// Saves a case unless the folder has it. If `name` is taken, a number takes the next free one, and
/// any other name gets a suffix.
pub(crate) fn case(
    folder: &Path,
    name: &str,
    input: impl AsRef<[u8]>,
    output: impl AsRef<[u8]>,
) -> Result<Stored> {
    let (input, output) = (input.as_ref(), output.as_ref());
    let same = |a: &[u8], b: &[u8]| Comparison::Lines.mismatch(a, b).is_none();
    for case in Cases::read(folder)?.sound {
        if let (judge_core::Data::File(path), Expected::Output(known)) =
            (&case.input, &case.expected)
        {
            if same(&case.input.bytes()?, input) && same(&known.bytes()?, output) {
                return Ok(Stored { input: path.clone(), is_new: false });
            }
        }
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let stem =
        |entry: fs::DirEntry| entry.path().file_stem().unwrap_or_default().to_ascii_lowercase();
    let taken =
        fs::read_dir(folder)?.map(|entry| entry.map(stem)).collect::<Result<Vec<_>, _>>()?;
    let mut names = (0_u64..).map(|step| match (name.parse::<u32>(), step) {
        (_, 0) => name.to_owned(),
        (Ok(number), _) => (u64::from(number) + step).to_string(),
        _ => format!("{name}-{}", step + 1),
    });
    let name = names
        .find(|name| taken.iter().all(|stem| *stem != *name.to_ascii_lowercase()))
        .expect("names never run out");
    let path = folder.join(format!("{name}.in"));
    new_file(&folder.join(format!("{name}.out")), output)?;
    new_file(&path, input)?;
    Ok(Stored { input: path, is_new: true })
}

/// Writes a file that must not exist yet.
pub(crate) fn new_file(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let written = fs::File::create_new(path).and_then(|mut file| file.write_all(content.as_ref()));
    written.with_context(|| format!("cannot create {}", path.display()))
}
