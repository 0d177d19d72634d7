//! A column of a table. All its cells have one type, so together they decide how each is read.

use anyhow::{ensure, Context, Result};
use judge_core::cases::table::unquoted;
use judge_core::json::Json;

use super::cell::{self, is_json};
use super::{shown, Cell, Notes};

pub(super) struct Column {
    pub(super) name: String,
    /// Each cell with the number of its line.
    pub(super) cells: Vec<(usize, String)>,
}

impl Column {
    /// Words with no quotes are read as strings only under a header. Without one, they may be prose.
    pub(super) fn read(&self, has_header: bool, notes: &mut Notes) -> Result<Vec<Cell>> {
        let word = self.cells.iter().find(|(_, text)| has_header && cell::is_word(text));
        let numbers = self.cells.iter().filter(|(_, text)| is_number(text));
        if let Some((line, word)) = word {
            ensure!(
                2 * numbers.count() < self.cells.len(),
                "line {line}: column `{}` has numbers, but {} is not one; if all are strings, put them in quotes",
                self.name,
                shown(word)
            );
            notes.push(format!("`{}` has no quotes, and is read as strings", self.name));
        }
        let is_bare = word.is_some();
        let read = |(line, text): &(usize, String)| {
            ensure!(
                !is_bare || !text.starts_with('[') || !is_json(text),
                "line {line}: {} is a list, but other cells of `{}` are words with no quotes",
                shown(text),
                self.name
            );
            if is_bare && !text.is_empty() && !text.starts_with(['"', '“', '‘']) {
                return Ok(Json::String(text.clone()).into());
            }
            cell::read(text, has_header, notes).with_context(|| format!("line {line}"))
        };
        self.cells.iter().map(read).collect()
    }
}

fn is_number(text: &str) -> bool {
    matches!(text.parse(), Ok(Json::Number(_)))
}

/// Takes off the quotes that a spreadsheet has put around the cells. Those of plain strings stay.
pub(super) fn undo_quoting(columns: &mut [Column]) -> Result<()> {
    let cells = || columns.iter().flat_map(|column| &column.cells);
    let doubles_quotes =
        cells().any(|(_, text)| text.contains("\"\"") && text.parse::<Json>().is_err());
    for Column { name, cells } in columns {
        let inside = |(_, text): &(usize, String)| unquoted(text).filter(|inside| is_json(inside));
        let Some(values) = cells.iter().map(inside).collect::<Option<Vec<_>>>() else { continue };
        ensure!(
            doubles_quotes || values.is_empty() || !values.iter().all(|text| is_number(text)),
            "line {}: the header is in quotes too, so `{name}` may be numbers or strings; take the quotes off the header, and off any numbers",
            cells[0].0
        );
        cells.iter_mut().zip(values).for_each(|(cell, value)| cell.1 = value);
    }
    Ok(())
}
