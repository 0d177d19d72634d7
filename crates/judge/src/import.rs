//! Cases from elsewhere: reading what sites print and packages hold, and saving it.

pub(crate) mod cargo_compete;
mod ellipsis;
pub(crate) mod format;
pub(crate) mod found;
pub(crate) mod function;
pub(crate) mod kattis;
mod label;
mod panel;
pub(crate) mod paste;
mod prose;
mod samples;
pub(crate) mod statement;
pub(crate) mod store;
mod yaml;

use judge_core::cases::table::is_blank;
use judge_core::cases::{Case, CaseId, Cases, Data, Expected};

use crate::system::console::one_line;

/// A problem in another tool's format.
#[derive(Default)]
pub(crate) struct Imported {
    pub(crate) cases: Cases,
    /// Lines for `[package.metadata.judge]`.
    settings: Vec<String>,
    /// What the user has to do, and what the format asks for and we do not do.
    remarks: Vec<String>,
}

impl Imported {
    /// The lines for the user to copy into the manifest, with the remarks as comments.
    pub(crate) fn manifest_lines(&self) -> Vec<String> {
        let comments = self.remarks.iter().map(|remark| format!("# {}", one_line(remark)));
        comments.chain(self.settings.iter().cloned()).collect()
    }

    fn remark(&mut self, remark: impl Into<String>) {
        self.remarks.push(remark.into());
    }

    fn set_comparison(&mut self, mode: &str, absolute: Option<f64>, relative: Option<f64>) {
        self.settings.push(format!("compare = \"{mode}\""));
        for (key, error) in [("absolute-error", absolute), ("relative-error", relative)] {
            self.settings.extend(error.map(|error| format!("{key} = {error:e}")));
        }
        self.settings.extend(absolute.or(relative).map(|_| "tolerant-integers = true".into()));
    }
}

pub(crate) fn case(name: &str, input: Vec<u8>, output: Option<Vec<u8>>) -> Case {
    let expected = output.map_or(Expected::Missing, |output| Expected::Output(Data::Text(output)));
    Case { id: CaseId::File(name.into()), input: Data::Text(input), expected }
}

fn is_empty(line: &str) -> bool {
    line.trim_matches(is_blank).is_empty()
}

/// The first few names of a list, for a message.
fn some_of(names: &[String]) -> String {
    match names {
        [_, _, _, _, ..] => format!("{} and {} more", names[..2].join(", "), names.len() - 2),
        _ => names.join(", "),
    }
}

/// A piece of the user's text, short enough for a message.
fn shown(text: &str) -> String {
    let line = one_line(text);
    let dots = if line.chars().nth(60).is_some() { "…" } else { "" };
    format!("`{}{dots}`", line.chars().take(60).collect::<String>())
}
