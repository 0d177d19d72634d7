//! What a paste or a folder holds, before it is saved.

use std::path::Path;

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use judge_core::cases::table::{self, Row};
use judge_core::cases::{Case, Cases, Data, Unused};
use judge_core::workspace::Problem;
use unicode_normalization::UnicodeNormalization;

use super::label::{kind, Kind};
use super::paste::{has_header, Paste};
use super::statement::Statement;
use super::{kattis, panel, samples, Imported};
use crate::system::console;

/// Everything is read before anything is written, so that a mistake adds nothing.
#[derive(Default)]
pub(crate) struct Found {
    pub(crate) statement: Statement,
    /// A function's examples, until they become `rows`.
    pub(crate) function: Option<Paste>,
    pub(crate) cases: Vec<Case>,
    pub(crate) rows: Vec<Row>,
    pub(crate) notes: Vec<String>,
    /// The lines for the manifest, from each package or test suite.
    settings: Vec<String>,
}

impl Found {
    /// Reads a folder, the paste in a file, or stdin for `-`.
    pub(crate) fn load(&mut self, path: &Path, is_function: bool) -> Result<()> {
        if path == Path::new("-") {
            let paste = console::ask("the examples, with LeetCode's stub if there is one")?;
            return self.read(&paste, is_function);
        }
        if !path.is_dir() {
            let bytes = Data::File(path.into()).bytes()?;
            return self.read(&bytes, is_function).with_context(|| path.display().to_string());
        }
        if let Some(package) = kattis::read(path)? {
            return self.import(package);
        }
        let table_path = table::path(path)?;
        let table = table::read(&table_path)?;
        let note = |&line| Unused::Line(line).message(table_path.display());
        self.notes.extend(table.doubtful_lines.iter().map(note));
        self.rows.extend(table.rows);
        self.take(Cases::files(path)?)
    }

    /// Reads a paste. `is_function` decides where it could be of either kind.
    pub(crate) fn read(&mut self, bytes: &[u8], is_function: bool) -> Result<()> {
        let whole = composed(table::text(bytes)?);
        self.statement = Statement::read(&whole);
        // The heading is used, so no note should call it left out.
        let first = whole.lines().find(|line| !line.trim().is_empty());
        let heading = self.statement.heading.as_ref().and(first).unwrap_or_default();
        let text = panel::as_examples(&whole.replacen(heading, "", 1), &mut self.notes)?;
        self.function = match is_function.then(|| Paste::read(&text)) {
            Some(Ok(paste)) => Some(paste),
            _ if samples::read(&text, &mut self.cases, &mut self.notes)? => None,
            _ => Some(Paste::read(&text)?),
        };
        Ok(())
    }

    /// Turns a function's examples into rows for a problem that exists.
    pub(crate) fn fit(&mut self, problem: &Problem) {
        if let Some(mut paste) = self.function.take() {
            paste.fit(problem);
            self.rows.extend(paste.rows());
            self.notes.extend(paste.notes.into_iter().unique());
        }
    }

    /// The notes say why a paste's examples were left out.
    pub(crate) fn ensure_any(&self) -> Result<()> {
        let reasons: String = self.notes.iter().flat_map(|note| ["\n  ", note]).collect();
        let count = self.cases.len() + self.rows.len();
        ensure!(count > 0 || self.function.is_some(), "found no case to add{reasons}");
        Ok(())
    }

    pub(crate) fn import(&mut self, imported: Imported) -> Result<()> {
        let lines = imported.manifest_lines().join("\n  ");
        if !lines.is_empty() && !self.settings.contains(&lines) {
            self.settings.push(lines);
        }
        self.take(imported.cases)
    }

    /// What the user has to copy into the manifest at this path.
    pub(crate) fn advice(&self, manifest: &str) -> Vec<String> {
        let heading = format!("Add these lines under [package.metadata.judge] in {manifest}:");
        self.settings.iter().map(|lines| format!("{heading}\n  {lines}")).collect()
    }

    fn take(&mut self, cases: Cases) -> Result<()> {
        if let Some((_, error)) = cases.broken.into_iter().next() {
            return Err(error);
        }
        self.notes.extend(cases.unused.iter().map(|(path, why)| why.message(path.display())));
        self.cases.extend(cases.runnable);
        Ok(())
    }
}

/// Whether a text has a site's labels or a table's header, and so is not a plain input.
pub(crate) fn is_paste(bytes: &[u8]) -> bool {
    // A plain input can be huge, and a statement is not.
    let start = composed(String::from_utf8_lossy(&bytes[..bytes.len().min(64 << 10)]).into());
    let lines: Vec<_> = (1..).zip(start.split(['\n', '\r'])).collect();
    let kinds: Vec<_> = lines.iter().filter_map(|(_, line)| kind(line)).collect();
    let outputs = [Kind::Output, Kind::Expected, Kind::Answer, Kind::Actual];
    kinds.contains(&Kind::Input) && kinds.iter().any(|kind| outputs.contains(kind))
        || start.contains("impl Solution")
        || has_header(&lines)
}

/// macOS may split Hangul syllables into their letters. If it has split the labels, this joins all
/// of the text again. Any other text stays as it is, since an example may be meant that way.
fn composed(text: String) -> String {
    let is_split = |label: &&str| text.contains(&label.nfd().collect::<String>());
    if ["입력", "출력", "결과"].iter().any(is_split) {
        text.nfc().collect()
    } else {
        text
    }
}

#[cfg(test)]
mod tests;
