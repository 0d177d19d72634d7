//! A function problem's examples, as a site prints them: a table, or LeetCode's `Input:` and
//! `Output:` lines with the editor's stub.
//!
//! All that is interpreted or left out gets a note. What could mean two things is refused.

mod cell;
mod column;
mod conform;
mod examples;
mod fit;
mod grid;
mod infer;
mod names;
mod stub;
mod table;

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use judge_core::cases::table::Row;
use judge_core::json::Json;

use super::function::signature::Signature;
use super::function::{class, Interface};
use super::{shown, some_of};
pub(super) use cell::is_values;
pub(crate) use stub::Stub;
pub(super) use table::has_header;

/// The most arguments that `add` takes. A program in another language may have more than judge-io's 12.
const MOST_ARGUMENTS: usize = 64;

/// A line of the paste with its number.
type Line<'a> = (usize, &'a str);

/// A function's examples and stub, as read from a paste.
#[derive(Default)]
pub(crate) struct Paste {
    /// The arguments' names in snake_case, if the paste has them.
    pub(crate) names: Vec<String>,
    pub(crate) stub: Option<Stub>,
    pub(crate) is_from_leetcode: bool,
    pub(crate) notes: Notes,
    /// Whether the statement allows an answer in any order.
    pub(crate) says_any_order: bool,
    /// The list that the outputs show after a count, as in `2, nums = [2,2,_,_]`.
    pub(crate) kept: Option<String>,
    examples: Vec<Example>,
}

struct Example {
    line: usize,
    /// The arguments, then the result.
    cells: Vec<Cell>,
}

/// A value, and its text for the table.
#[derive(Clone)]
struct Cell {
    value: Json,
    text: String,
}

impl From<Json> for Cell {
    fn from(value: Json) -> Self {
        Self { text: value.to_string(), value }
    }
}

/// What was interpreted or left out. A note may come many times, and is shown once.
type Notes = Vec<String>;

/// The note that the lines with these numbers are not read.
fn left_out(lines: &[usize], why: &str) -> Option<String> {
    let lines: Vec<_> = lines.iter().map(|line| format!("line {line}")).collect();
    (!lines.is_empty()).then(|| format!("left out as {why}: {}", some_of(&lines)))
}

impl Paste {
    pub(crate) fn read(text: &str) -> Result<Self> {
        let lines: Vec<_> = (1..).zip(text.split('\n')).collect();
        let paste =
            if examples::are_in(&lines) { examples::read(&lines)? } else { table::read(&lines)? };
        ensure!(!paste.examples.is_empty(), "found no case in the paste");
        let has_list = paste.rows().iter().any(|row| row.result.starts_with('['));
        Ok(Self { says_any_order: has_list && text.to_lowercase().contains("any order"), ..paste })
    }

    pub(crate) fn rows(&self) -> Vec<Row> {
        let row = |example: &Example| {
            let mut arguments: Vec<_> =
                example.cells.iter().map(|cell| cell.text.clone()).collect();
            Row { result: arguments.pop().expect("an example has a result"), arguments }
        };
        self.examples.iter().map(row).collect()
    }

    /// The stub's function or class, or else the function that fits all examples.
    pub(crate) fn interface(&mut self) -> Result<Interface> {
        if let Some(stub) = &self.stub {
            return Ok(stub.interface.clone());
        }
        ensure!(
            self.names != class::COLUMNS,
            "this is a class to design, and its types are in the editor's stub; paste that too"
        );
        let count = self.examples[0].cells.len() - 1;
        let mut names = self.names.clone();
        names.extend((names.len() + 1..=count).map(|number| format!("arg{number}")));
        let mut types = Vec::new();
        for (at, name) in names.iter().map(String::as_str).chain(["result"]).enumerate() {
            let values =
                self.examples.iter().map(|example| (example.line, &example.cells[at].value));
            let inferred = infer::infer(&values.collect_vec(), name, 0, &mut self.notes);
            types.push(inferred.with_context(|| format!("no type fits `{name}`"))?);
        }
        let (name, result) = ("solution".into(), types.pop());
        let parameters = names.into_iter().zip(types).collect();
        let signature = Signature { name, parameters, result, ..Signature::default() };
        Ok(Interface::Function(signature.checked()?))
    }
}

fn check_argument_count(count: usize) -> Result<()> {
    if count > MOST_ARGUMENTS {
        Signature::check_count(count)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests;
