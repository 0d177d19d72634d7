//! The cases in a folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Context, Result};

use crate::table::{self, Row};
use crate::Data;

/// One input, and what should come of it.
#[derive(Clone, Debug)]
pub struct Case {
    /// Such as `1`, `two-columns` or `table:3`.
    pub name: String,
    /// What the program reads.
    pub input: Data,
    /// What it should print.
    pub expected: Expected,
}

/// What a case's program should print.
#[derive(Clone, Debug)]
pub enum Expected {
    /// This, by the problem's comparison.
    Output(Data),
    /// This JSON value, when it is run with `--json`.
    Json(String),
    /// Anything: the case is judged for time, memory and crashes.
    Anything,
}

/// All that a folder holds.
#[derive(Default)]
pub struct Cases {
    /// Its files in natural order, then the rows of its `table.tsv`.
    pub sound: Vec<Case>,
    /// The cases that cannot be judged, by name, each with the reason.
    pub broken: Vec<(String, anyhow::Error)>,
    /// Expected outputs that have no input.
    pub orphans: Vec<PathBuf>,
}

/// Files by their stem.
type Files = BTreeMap<String, Vec<PathBuf>>;

impl Cases {
    /// The name that a table has among the broken cases.
    pub const WHOLE_TABLE: &str = "table:all";

    /// Reads `NAME.in` with `NAME.out` or `NAME.ans`, `in/NAME` with `out/NAME`, and `table.tsv`.
    /// A folder that does not exist holds no cases.
    pub fn read(folder: &Path) -> Result<Self> {
        let mut cases = Self::default();
        let top = entries(folder)?;
        let below = |name| {
            let folders = named(&top, name).filter(|path| path.is_dir());
            folders.map(|path| entries(path)).collect::<Result<Vec<_>>>().map(|all| all.concat())
        };
        let beside = by_stem(&top, &["in"]);
        let apart = by_stem(&below("in")?, &["in", "txt", ""]);
        let outputs = by_stem(&below("out")?, &["out", "ans", "txt", ""]);
        cases.pair(apart, outputs, |stem| {
            if beside.contains_key(stem) {
                format!("in/{stem}")
            } else {
                stem.into()
            }
        });
        cases.pair(beside, by_stem(&top, &["out", "ans"]), str::to_owned);
        cases.sound.sort_by(|a, b| natord::compare(&a.name, &b.name));
        match table_among(&top, folder).and_then(|path| table::read(&path)) {
            Ok(rows) => cases
                .sound
                .extend(rows.iter().zip(1..).map(|(row, number)| Case::of_row(row, number))),
            Err(error) => cases.broken.push((Self::WHOLE_TABLE.into(), error)),
        }
        Ok(cases)
    }

    /// Where a folder's table is, in any letter case, or else where it would be.
    pub fn table(folder: &Path) -> Result<PathBuf> {
        table_among(&entries(folder)?, folder)
    }

    /// The case whose input is this file, with the `.out` or `.ans` beside it.
    pub fn beside(input: &Path) -> Result<Case> {
        let outputs = ["out", "ans", "OUT", "ANS"].map(|extension| input.with_extension(extension));
        let outputs: Vec<_> = outputs.into_iter().filter(|path| path.is_file()).collect();
        let name = input.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Case::of_files(name, vec![input.into()], outputs)
    }

    fn pair(&mut self, inputs: Files, mut outputs: Files, name: impl Fn(&str) -> String) {
        for (stem, inputs) in inputs {
            match Case::of_files(name(&stem), inputs, outputs.remove(&stem).unwrap_or_default()) {
                Ok(case) => self.sound.push(case),
                Err(error) => self.broken.push((name(&stem), error)),
            }
        }
        self.orphans.extend(outputs.into_values().flatten());
    }
}

impl Case {
    fn of_files(name: String, inputs: Vec<PathBuf>, outputs: Vec<PathBuf>) -> Result<Self> {
        ensure!(
            !outputs.is_empty(),
            "{} has no expected output; give it an .out or .ans file",
            inputs[0].display()
        );
        Ok(Self { name, input: only(inputs)?, expected: Expected::Output(only(outputs)?) })
    }

    fn of_row(row: &Row, number: usize) -> Self {
        let input = Data::Text((row.arguments.join("\t") + "\n").into());
        Self {
            name: format!("table:{number}"),
            input,
            expected: Expected::Json(row.result.clone()),
        }
    }

    /// Whether it is a row of `table.tsv`.
    pub fn is_row(&self) -> bool {
        matches!(self.expected, Expected::Json(_))
    }
}

/// What a folder holds, less hidden files such as the `._1.in` that macOS leaves.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let mut paths = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            paths.push(entry.path());
        }
    }
    Ok(paths)
}

fn table_among(entries: &[PathBuf], folder: &Path) -> Result<PathBuf> {
    match named(entries, table::FILE).collect::<Vec<_>>()[..] {
        [] => Ok(folder.join(table::FILE)),
        [path] => Ok(path.clone()),
        [one, other, ..] => {
            bail!("{} and {} are both tables; make them one", one.display(), other.display())
        }
    }
}

/// Whether a path has one of these extensions, in any letter case. `""` stands for none.
pub fn has_extension(path: &Path, known: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    known.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

fn named<'a>(paths: &'a [PathBuf], name: &'a str) -> impl Iterator<Item = &'a PathBuf> {
    paths
        .iter()
        .filter(move |path| path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name)))
}

fn by_stem(paths: &[PathBuf], extensions: &[&str]) -> Files {
    let mut files = Files::new();
    for path in paths {
        if has_extension(path, extensions) && !path.is_dir() {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            files.entry(stem.into()).or_default().push(path.clone());
        }
    }
    files
}

/// The one file for a role. Twins such as `1.out` and `1.ans` will do if they agree.
fn only(mut paths: Vec<PathBuf>) -> Result<Data> {
    paths.sort();
    let first = Data::File(paths[0].clone());
    for other in &paths[1..] {
        if *first.bytes()? != *Data::File(other.clone()).bytes()? {
            bail!("{} and {} differ; remove one", paths[0].display(), other.display());
        }
    }
    Ok(first)
}
