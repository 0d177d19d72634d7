//! Writing among a user's files, where no case is ever overwritten.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use judge_core::table::{self, Row};
use judge_core::{Cases, Comparison, Data, Expected};

use crate::report;

/// A samples folder, with what it holds already.
pub(crate) struct Store {
    folder: PathBuf,
    /// Each case's input file, by the fingerprints of its input and output.
    cases: HashMap<(u64, u64), PathBuf>,
    /// In lower case, since some file systems ignore it.
    stems: HashSet<OsString>,
}

/// Where a case's input is.
pub(crate) enum Stored {
    New(PathBuf),
    Known(PathBuf),
}

impl Store {
    pub(crate) fn open(folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        let mut cases = HashMap::new();
        for case in Cases::read(folder)?.sound {
            if let (Data::File(path), Expected::Output(output)) = (&case.input, &case.expected) {
                cases.insert(
                    (fingerprint(&case.input.bytes()?), fingerprint(&output.bytes()?)),
                    path.clone(),
                );
            }
        }
        let stem =
            |entry: fs::DirEntry| entry.path().file_stem().unwrap_or_default().to_ascii_lowercase();
        let stems = fs::read_dir(folder)?.map(|entry| entry.map(stem)).collect::<Result<_, _>>()?;
        Ok(Self { folder: folder.into(), cases, stems })
    }

    /// A case that has this input, whatever its output.
    pub(crate) fn with_input(&self, input: &[u8]) -> Option<PathBuf> {
        let input = fingerprint(input);
        self.cases.iter().filter(|(known, _)| known.0 == input).map(|(_, path)| path).min().cloned()
    }

    /// Saves a case unless it is there. If `name` is taken, a number gives way to the next free
    /// one, and any other name gets a suffix.
    pub(crate) fn add(&mut self, name: &str, input: &[u8], output: &[u8]) -> Result<Stored> {
        let key = (fingerprint(input), fingerprint(output));
        if let Some(path) = self.cases.get(&key) {
            return Ok(Stored::Known(path.clone()));
        }
        let mut names = (0_u64..).map(|step| match (name.parse::<u32>(), step) {
            (_, 0) => name.to_owned(),
            (Ok(number), _) => (u64::from(number) + step).to_string(),
            _ => format!("{name}-{}", step + 1),
        });
        let name = names
            .find(|name| self.stems.insert(name.to_ascii_lowercase().into()))
            .expect("names never run out");
        let path = self.folder.join(format!("{name}.in"));
        new_file(&path.with_extension("out"), output)?;
        new_file(&path, input)?;
        self.cases.insert(key, path.clone());
        Ok(Stored::New(path))
    }

    /// Appends the rows that the table lacks, and tells how many those were.
    pub(crate) fn add_rows(&self, rows: &[Row]) -> Result<usize> {
        let path = Cases::table(&self.folder)?;
        let mut known = table::read(&path)?;
        let mut text = if path.exists() { fs::read_to_string(&path)? } else { String::new() };
        let arguments = |row: &Row| format!("[{}]", row.arguments.join(","));
        let is_same = |a: &str, b: &str| {
            Comparison::Exact.json_mismatch(a.as_bytes(), b.as_bytes()).is_none()
        };
        let before = known.len();
        for row in rows {
            let own = arguments(row);
            let twins: Vec<_> =
                known.iter().zip(1..).filter(|(old, _)| is_same(&arguments(old), &own)).collect();
            if twins.iter().any(|(old, _)| is_same(&old.result, &row.result)) {
                continue;
            }
            if let Some((_, twin)) = twins.first() {
                let number = known.len() + 1;
                report::note(format!(
                    "row {number} has the arguments of row {twin} and another result"
                ));
            }
            text += if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
            text += &format!("{}\t{}\n", row.arguments.join("\t"), row.result);
            known.push(row.clone());
        }
        if known.len() > before {
            if let Err(error) = table::parse(text.as_bytes()) {
                // Rows of strings alone can look like a spreadsheet's quoting, unless they have a header.
                text = "argument\t".repeat(known[0].arguments.len()) + "result\n" + &text;
                if table::parse(text.as_bytes()).is_err() {
                    return Err(error.context(format!("these rows do not fit {}", path.display())));
                }
            }
            replace_file(&path, text)?;
        }
        Ok(known.len() - before)
    }
}

/// The same for texts that differ only in a byte-order mark, CRLF or last line breaks.
fn fingerprint(text: &[u8]) -> u64 {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let end = text.iter().rposition(|byte| !b"\r\n".contains(byte)).map_or(0, |last| last + 1);
    let mut hasher = DefaultHasher::new();
    text[..end]
        .split(|&byte| byte == b'\n')
        .for_each(|line| line.strip_suffix(b"\r").unwrap_or(line).hash(&mut hasher));
    hasher.finish()
}

/// Writes a file that must not exist yet.
pub(crate) fn new_file(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let written = fs::File::create_new(path).and_then(|mut file| file.write_all(content.as_ref()));
    written.with_context(|| format!("cannot create {}", path.display()))
}

/// Writes a file in one step, so that a failure leaves the old one and never half of the new.
pub(crate) fn replace_file(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let replace = || {
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        fs::create_dir_all(path.with_file_name(""))?;
        let scratch = tempfile::tempdir_in(path.with_file_name(""))?;
        fs::write(scratch.path().join("draft"), content)?;
        fs::rename(scratch.path().join("draft"), path)
    };
    replace().with_context(|| format!("cannot write {}", path.display()))
}
