//! Cases: files in a folder and rows of a table, as one type.

mod data;
mod folder;
mod layout;
mod pairing;
pub mod table;

use std::collections::{BTreeMap, HashSet};
use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::Result;

pub use data::{decode, Data, NOT_UTF8};
pub use layout::{is_archive, resembles_a_table, Role};
use layout::{role_of, CaseFile};

/// One input, and what should come of it.
#[derive(Clone, Debug)]
pub struct Case {
    pub id: CaseId,
    pub input: Data,
    pub expected: Expected,
}

/// Where a case comes from. It is displayed as the name that `--case` takes.
#[derive(Clone, Debug, PartialEq)]
pub enum CaseId {
    /// A pair of files, such as `1` or `secret/2`.
    File(String),
    /// A row of the table, from 1.
    Row(usize),
    /// A worst case of the stress file.
    Worst(String),
    /// This many random rounds of the stress file.
    Random(usize),
    /// A table that cannot be read.
    AllRows,
    /// Worst cases that cannot be generated.
    AllWorst,
}

/// What a case's program should print.
#[derive(Clone, Debug)]
pub enum Expected {
    /// This, by the problem's comparison or checker.
    Output(Data),
    /// This JSON value, when it is run with `--json`.
    Json(String),
    /// Anything: the case is judged for time, memory and crashes.
    Anything {
        /// Whether the input is a function's arguments, as in a row of the table.
        is_row: bool,
    },
    /// There is no expected output. The case is run, but not judged.
    Missing,
}

impl Expected {
    pub fn bytes(&self) -> Result<Option<Vec<u8>>> {
        match self {
            Self::Output(output) => output.bytes().map(Some),
            Self::Json(value) => Ok(Some(value.clone().into())),
            Self::Anything { .. } | Self::Missing => Ok(None),
        }
    }

    /// Whether the case is a function's arguments, which are answered in JSON.
    pub fn is_row(&self) -> bool {
        matches!(self, Self::Json(_) | Self::Anything { is_row: true })
    }
}

/// The cases that can be run, and the files and rows that cannot.
#[derive(Default)]
pub struct Cases {
    /// In the order in which they are reported.
    pub runnable: Vec<Case>,
    /// The cases that cannot be judged, each with the reason.
    pub broken: Vec<(CaseId, anyhow::Error)>,
    /// Inputs that have no expected file, and may not be meant as cases. They are `unused` as well.
    pub(crate) unanswered: Vec<Case>,
    /// Files that look like cases but are not used, each with the reason.
    pub unused: Vec<(PathBuf, Unused)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unused {
    NoInput,
    NoOutput,
    Archive,
    /// It is a table, but not the folder's `table.tsv`.
    OtherTable,
    /// Its name does not say whether it is an input or an output.
    UnknownLayout,
    /// This line of a table is read as a header or a separator, but may be meant as a case.
    Line(usize),
}

impl Unused {
    pub fn message(self, path: impl fmt::Display) -> String {
        let why = match self {
            Self::NoInput => "has no input, so it is not used",
            Self::NoOutput => "has no expected output, so it is not used",
            Self::Archive => "is an archive; unpack it first",
            Self::OtherTable => "is not used: only the folder's own table.tsv is read, with tabs between its cells",
            Self::UnknownLayout => "is not used: its name does not say whether it is an input or an output",
            Self::Line(line) => &format!(
                "line {line} looks like a header or a separator, and was skipped; if it is a case, put its strings in quotes, under a header such as `s<tab>result`"
            ),
        };
        format!("{path} {why}")
    }
}

impl Cases {
    /// The pairs of files in a folder, at any depth and in natural order.
    pub fn files(folder: &Path) -> Result<Self> {
        Ok(pairing::pair(folder, &folder::files_below(folder, &[])?))
    }

    /// The rows of a folder's `table.tsv`.
    pub fn rows(folder: &Path) -> Self {
        let case = |(row, number): (table::Row, _)| Case {
            id: CaseId::Row(number),
            input: Data::Text((row.arguments.join("\t") + "\n").into()),
            expected: Expected::Json(row.result),
        };
        let read = |path: PathBuf| {
            let table = table::read(&path)?;
            let skipped =
                table.doubtful_lines.iter().map(|&line| (path.clone(), Unused::Line(line)));
            let runnable = table.rows.into_iter().zip(1..).map(case).collect();
            Ok(Self { runnable, unused: skipped.collect(), ..Self::default() })
        };
        table::path(folder)
            .and_then(read)
            .unwrap_or_else(|error| Self::or_broken(Err(error), CaseId::AllRows))
    }

    /// Pairs these files into cases. An input's output file is found even if it is not among them.
    pub fn with_files(paths: &[PathBuf]) -> Result<Vec<Case>> {
        let mut by_root: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for path in paths {
            let path = std::path::absolute(path)?;
            by_root.entry(root_of(&path).to_owned()).or_default().push(path);
        }
        let mut cases = Vec::new();
        for (root, paths) in by_root {
            cases.extend(with_files_in(&root, &paths)?);
        }
        Ok(cases)
    }

    pub(crate) fn or_broken(cases: Result<Vec<Case>>, id: CaseId) -> Self {
        match cases {
            Ok(runnable) => Self { runnable, ..Self::default() },
            Err(error) => Self { broken: vec![(id, error)], ..Self::default() },
        }
    }

    pub fn append(&mut self, other: Self) {
        self.runnable.extend(other.runnable);
        self.broken.extend(other.broken);
        self.unanswered.extend(other.unanswered);
        self.unused.extend(other.unused);
    }

    /// Adds the cases of a practice folder. Its files are `practice/NAME`, and its rows count on.
    pub(crate) fn append_practice(&mut self, mut other: Self) {
        let rows = self.runnable.iter().filter(|case| matches!(case.id, CaseId::Row(_))).count();
        for case in other.runnable.iter_mut().chain(&mut other.unanswered) {
            match &mut case.id {
                CaseId::File(name) => name.insert_str(0, "practice/"),
                CaseId::Row(number) => *number += rows,
                _ => {}
            }
        }
        self.append(other);
    }

    /// Treats the inputs that have no expected file as cases.
    pub fn include_unanswered(&mut self) {
        self.runnable.append(&mut self.unanswered);
        self.unused.retain(|(_, why)| *why != Unused::NoOutput);
    }

    /// The files that the cases of this folder are read from.
    pub(crate) fn paths(&self, folder: &Path) -> impl Iterator<Item = PathBuf> + '_ {
        let data = self.runnable.iter().chain(&self.unanswered).flat_map(|case| {
            let output =
                if let Expected::Output(output) = &case.expected { Some(output) } else { None };
            output.into_iter().chain([&case.input])
        });
        let files = data.filter_map(|data| match data {
            Data::File(path) => Some(path.clone()),
            Data::Text(_) => None,
        });
        files.chain(table::path(folder))
    }

    /// Keeps the cases that `--case` picks with one of these names. With no name, it keeps all.
    pub(crate) fn select(&mut self, names: &[String]) {
        self.runnable.retain(|case| case.id.is_among(names));
        self.broken.retain(|(id, _)| id.is_among(names));
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.runnable.is_empty() && self.broken.is_empty()
    }
}

/// Whether a file is an input or an output, if its name or its folder's says so.
pub fn role(path: &Path) -> Option<Role> {
    let root = root_of(path);
    CaseFile::of(path.strip_prefix(root).ok()?, &|other| root.join(other).exists())
        .map(|file| file.role)
}

/// The folder that holds a file's partner: its own, or the one above `in/` and `out/`.
fn root_of(path: &Path) -> &Path {
    let folder = path.parent().unwrap_or(path);
    folder.parent().filter(|_| is_marked(folder)).unwrap_or(folder)
}

fn is_marked(folder: &Path) -> bool {
    folder.file_name().and_then(|name| role_of(name.to_str()?)).is_some()
}

fn with_files_in(root: &Path, paths: &[PathBuf]) -> Result<Vec<Case>> {
    let mut nearby = Vec::new();
    for path in folder::entries(root)? {
        if !path.is_dir() {
            nearby.push(path);
        } else if is_marked(&path) {
            nearby.extend(folder::entries(&path)?);
        }
    }
    let mut unused: HashSet<_> = paths.iter().collect();
    let mut cases = pairing::pair(root, &nearby);
    cases.include_unanswered();
    cases.runnable.retain(|case| {
        let is_named = matches!(&case.input, Data::File(input) if unused.remove(input));
        if let (true, Expected::Output(Data::File(output))) = (is_named, &case.expected) {
            unused.remove(output);
        }
        is_named
    });
    let Some(path) = paths.iter().find(|path| unused.contains(path)) else {
        return Ok(cases.runnable);
    };
    let id = CaseId::File(path.file_stem().unwrap_or_default().to_string_lossy().into());
    Err(match (role(path), cases.broken.into_iter().find(|broken| broken.0 == id)) {
        (Some(Role::Input), Some((_, error))) => error,
        _ => anyhow::anyhow!(
            "{} has no matching input file; give an input, then its output",
            path.display()
        ),
    })
}

impl CaseId {
    /// Whether `--case NAME` picks it: by its own name, by `table` or `worst`, or by its folder.
    /// A table that cannot be read stands for each of its rows, and so do the worst cases.
    pub(crate) fn is_picked_by(&self, name: &str) -> bool {
        let (own, is_group) = (self.to_string(), matches!(self, Self::AllRows | Self::AllWorst));
        let name = if is_group { name.split(':').next().unwrap_or(name) } else { name };
        own.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with([':', '/']))
    }

    /// Whether one of these names picks it, or there are none.
    pub(crate) fn is_among(&self, names: &[String]) -> bool {
        names.is_empty() || names.iter().any(|name| self.is_picked_by(name))
    }
}

impl fmt::Display for CaseId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(name) => formatter.write_str(name),
            Self::Row(number) => write!(formatter, "table:{number}"),
            Self::Worst(name) => write!(formatter, "worst:{name}"),
            Self::Random(rounds) => write!(formatter, "random:{rounds}"),
            Self::AllRows => formatter.write_str("table:all"),
            Self::AllWorst => formatter.write_str("worst"),
        }
    }
}

#[cfg(test)]
mod tests;
