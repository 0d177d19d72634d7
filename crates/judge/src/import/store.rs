//! Adding cases to a samples folder, where none is ever overwritten.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use judge_core::cancel::Cancel;
use judge_core::cases::table::{self, Row};
use judge_core::cases::{Case, Cases, Data};
use judge_core::json::canonical;
use judge_core::paths::has_extension;
use judge_core::workspace::Workspace;

use crate::system::{atomic, console};

/// A samples folder, with what it holds already. No other command adds cases while it is open.
pub(crate) struct Store<'a> {
    workspace: &'a Workspace,
    folder: PathBuf,
    /// The cases by the fingerprint of their input: each one's input file, and its output's fingerprint.
    cases: HashMap<u64, Vec<(PathBuf, Option<u64>)>>,
    /// The files' names without their extensions. They are in lower case, since some file systems ignore letter case.
    stems: HashSet<OsString>,
    /// The last number given to a case whose name was taken.
    last_number: u64,
    _lock: File,
}

/// What `add` did, with the path of the case's input.
pub(crate) enum Stored {
    New(PathBuf),
    Known(PathBuf),
    /// It was there, and now has its expected output.
    Answered(PathBuf),
}

impl<'a> Store<'a> {
    pub(crate) fn open(workspace: &'a Workspace, folder: &Path, cancel: &Cancel) -> Result<Self> {
        let _lock = workspace.lock("samples", cancel)?;
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        let stem =
            |entry: fs::DirEntry| entry.path().file_stem().unwrap_or_default().to_ascii_lowercase();
        let stems = fs::read_dir(folder)?.map(|entry| entry.map(stem)).collect::<Result<_, _>>()?;
        let mut cases: HashMap<_, Vec<_>> = HashMap::new();
        for case in Cases::files(folder)?.runnable {
            let Data::File(path) = &case.input else { continue };
            let answer = case.expected.bytes()?.as_deref().map(fingerprint);
            // Only a `NAME.in` can be given its output later.
            if answer.is_some() || has_extension(path, &["in"]) {
                cases
                    .entry(fingerprint(&case.input.bytes()?))
                    .or_default()
                    .push((path.clone(), answer));
            }
        }
        Ok(Self { workspace, folder: folder.into(), cases, stems, last_number: 0, _lock })
    }

    /// Whether a case has this input and any output.
    pub(crate) fn has_input(&self, input: &[u8]) -> bool {
        let mut twins = self.cases.get(&fingerprint(input)).into_iter().flatten();
        twins.any(|(_, answer)| answer.is_some())
    }

    /// Saves a case unless it is there. An input with no output is skipped if any case has that input.
    pub(crate) fn add(&mut self, case: &Case) -> Result<Stored> {
        let (input, output) = (case.input.bytes()?, case.expected.bytes()?);
        let (key, answer) = (fingerprint(&input), output.as_deref().map(fingerprint));
        let twins = self.cases.entry(key).or_default();
        if let Some((path, _)) = twins.iter().find(|(_, own)| answer.is_none() || *own == answer) {
            return Ok(Stored::Known(path.clone()));
        }
        if let Some((path, own)) = twins.iter_mut().find(|(_, own)| own.is_none()) {
            atomic::create(&[(path.with_extension("out"), output.unwrap_or_default())])?;
            *own = answer;
            return Ok(Stored::Answered(path.clone()));
        }
        if let Some((twin, _)) = twins.first() {
            let twin = self.workspace.shown(twin);
            console::note(format!("{twin} has the same input and another output"));
        }
        let name = self.free_name(&case.id.to_string().replace('/', "-"));
        let path = self.folder.join(format!("{name}.in"));
        let output = output.map(|output| (path.with_extension("out"), output));
        atomic::create(&output.into_iter().chain([(path.clone(), input)]).collect::<Vec<_>>())?;
        self.cases.entry(key).or_default().push((path.clone(), answer));
        Ok(Stored::New(path))
    }

    /// If `wanted` is taken, a number becomes the next free one, and any other name gets a suffix.
    fn free_name(&mut self, wanted: &str) -> String {
        let (mut name, mut suffix) = (wanted.to_owned(), 1);
        while !self.stems.insert(name.to_ascii_lowercase().into()) {
            name = if let Ok(number) = wanted.parse::<u32>() {
                self.last_number = self.last_number.max(number.into()) + 1;
                self.last_number.to_string()
            } else {
                suffix += 1;
                format!("{wanted}-{suffix}")
            };
        }
        name
    }

    /// Appends the rows that the table lacks, and gives their number. An empty table gets the
    /// arguments' `names` as its header, if there are any.
    pub(crate) fn add_rows(&self, names: &[String], rows: &[Row]) -> Result<usize> {
        let path = table::path(&self.folder)?;
        let misfit = format!("these rows do not fit {}", self.workspace.shown(&path));
        let old = table::read(&path)?.rows;
        if let Some((old, new)) = old.first().zip(rows.first()) {
            let (old, new) = (old.arguments.len(), new.arguments.len());
            ensure!(old == new, "{misfit}: they have {new} arguments, and its rows have {old}");
        }
        let new = new_rows(&old, rows);
        if !new.is_empty() {
            let text = if path.exists() { Data::File(path.clone()).bytes()? } else { Vec::new() };
            atomic::replace(&path, table::append(text, names, &new).context(misfit)?)?;
        }
        Ok(new.len())
    }
}

/// The `rows` that are not among the `old` ones, each once.
fn new_rows(old: &[Row], rows: &[Row]) -> Vec<Row> {
    let values = |row: &Row| {
        let cells = row.arguments.iter().chain([&row.result]);
        cells.map(|cell| cell.parse().ok().map(canonical)).collect::<Vec<_>>()
    };
    let mut known: HashSet<_> = old.iter().map(values).collect();
    rows.iter().filter(|row| known.insert(values(row))).cloned().collect()
}

/// A hash that ignores CRLF and the line breaks at the end.
fn fingerprint(text: &[u8]) -> u64 {
    let end = text.iter().rposition(|byte| !b"\r\n".contains(byte)).map_or(0, |last| last + 1);
    let mut hasher = DefaultHasher::new();
    text[..end]
        .split(|&byte| byte == b'\n')
        .for_each(|line| line.strip_suffix(b"\r").unwrap_or(line).hash(&mut hasher));
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::Scratch;

    #[test]
    fn a_case_is_saved_once_under_a_free_name() {
        let scratch = Scratch::with_problem();
        scratch
            .write("samples/p/1.in", "old\n")
            .write("samples/p/1.out", "case\n")
            .write("samples/p/X.txt", "");
        let workspace = scratch.workspace();
        let mut store =
            Store::open(&workspace, &workspace.samples("p"), &Cancel::default()).unwrap();
        for (name, input, output, expected) in [
            ("a", "old\r\n", Some("case"), "known 1.in"),
            ("a", "old", None, "known 1.in"),
            ("1", "old ", Some("case"), "new 2.in"),
            ("1", "alone", None, "new 3.in"),
            ("b", "alone", None, "known 3.in"),
            ("b", "alone", Some("answer"), "answered 3.in"),
            ("x", "x", Some("X"), "new x-2.in"),
        ] {
            let (verb, path) = match store
                .add(&crate::import::case(name, input.into(), output.map(Vec::from)))
                .unwrap()
            {
                Stored::New(path) => ("new", path),
                Stored::Known(path) => ("known", path),
                Stored::Answered(path) => ("answered", path),
            };
            assert_eq!(format!("{verb} {}", path.file_name().unwrap().display()), expected);
        }
        let files = ["1.in", "1.out", "2.in", "3.out"]
            .map(|file| scratch.read(&format!("samples/p/{file}")));
        assert_eq!(files, ["old\n", "case\n", "old ", "answer"]);
    }

    fn rows(text: &str) -> Vec<Row> {
        table::parse(text.as_bytes()).unwrap().rows
    }

    #[test]
    fn rows_are_appended_once_to_the_table_in_any_letter_case() {
        let scratch = Scratch::with_problem();
        scratch.write("samples/p/TABLE.TSV", "s\tresult\r\n\"a\"\t[1, 2]");
        let workspace = scratch.workspace();
        let store = Store::open(&workspace, &workspace.samples("p"), &Cancel::default()).unwrap();
        assert_eq!(store.add_rows(&[], &rows("\"a\"\t[1,2]\n\"d\"\t[3]\n\"d\"\t[3]")).unwrap(), 1);
        let error = store.add_rows(&[], &rows("1\t2\t3")).unwrap_err().to_string();
        assert!(error.contains("they have 2 arguments, and its rows have 1"), "{error}");
        assert_eq!(scratch.read("samples/p/TABLE.TSV"), "s\tresult\r\n\"a\"\t[1, 2]\n\"d\"\t[3]\n");
    }

    #[test]
    fn a_row_with_another_result_is_new() {
        assert_eq!(new_rows(&rows("[1, 2]\t3"), &rows("[1,2]\t3\n[1,2]\t4")), rows("[1,2]\t4"));
    }
}
