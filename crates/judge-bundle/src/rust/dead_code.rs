//! Dropping what the compiler calls unused, round after round.
//!
//! Some dead code cannot be dropped, such as one of the items that a macro writes, and it may need
//! other dead code in order to compile. After a round with errors, the least that can repair each
//! error is put back for good.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};

use super::cfg::conditional_names;
use super::link::Linked;
use super::part::Part;
use super::reachability::{reachable, State};
use super::render::render;
use super::round::Round;
use super::rustc::code;
use super::tokens::{lex, mentions};
use super::trimmer::{Record, Trimmer};
use crate::graph::SOLUTION;

const UNUSED: [&str; 4] = ["dead_code", "unused_imports", "unused_macros", "unused_macro_rules"];
const MOST_ROUNDS: usize = 60;
/// A library's files are not beside the text that is checked, and code that reads them may be dead.
const NO_FILES: &str = r#"macro_rules! include_str { ($($path:tt)*) => { "" } }
macro_rules! include_bytes { ($($path:tt)*) => { b"" } }"#;

/// The records of parts, each by its crate and its number among that crate's parts.
pub(super) type Known = HashMap<(usize, usize), Record>;

/// What is left of the libraries.
pub(super) struct Trimmed {
    pub(super) kept: Vec<bool>,
    /// The lints that are errors by default and that the libraries break. Cargo would have hidden them.
    pub(super) denied: BTreeSet<String>,
    /// What the next trimming of the same libraries can start from.
    pub(super) known: Known,
}

/// A text that does not compile even with all parts in it.
pub(super) struct Failure {
    /// The crate that the first error is in.
    pub(super) unit: usize,
    pub(super) error: Diagnostic,
}

pub(super) fn trim(
    linked: &Linked,
    known: &Known,
    lint: &dyn Fn(&str) -> Result<Vec<Diagnostic>>,
) -> Result<Result<Trimmed, Failure>> {
    let Linked { solution, container, parts, scopes, .. } = linked;
    let named = mentions(lex(solution)?);
    // A `use` does not say whether it imports a macro.
    let roots: Vec<_> = named.iter().flat_map(|name| [name.clone(), format!("{name}!")]).collect();
    let mut trimmer = Trimmer::new(parts, scopes, &conditional_names(lex(solution)?));
    for (at, key) in keys(parts) {
        known.get(&key).into_iter().for_each(|&record| trimmer.records[at] = record);
    }
    let opening = format!(
        "{solution}\n{NO_FILES}\n{}#[allow(warnings)]\n#[deny({})]\nmod {container} {{\n",
        linked.imports(&|_| true),
        UNUSED.join(",")
    );
    let mut result = None;
    for _ in 0..MOST_ROUNDS {
        let kept = reachable(parts, scopes, &roots, &trimmer.states());
        if matches!(&result, Some(Ok(Trimmed { kept: last, .. })) if !is_worth_a_round(linked, last, &kept))
        {
            break;
        }
        let (text, ranges) = render(parts, &kept, false);
        let round =
            Round { parts, text: format!("{opening}{text}}}"), start: opening.len(), ranges, kept };
        let diagnostics = lint(&round.text)?;
        let errors: Vec<_> = diagnostics
            .iter()
            .filter(|error| error.level == DiagnosticLevel::Error && !error.spans.is_empty())
            .collect();
        if let Some(&error) = errors.first() {
            if !matches!(result, Some(Ok(_))) {
                let unit = round.source_of(error).map_or(SOLUTION, |at| parts[at].unit);
                result = Some(Err(Failure { unit, error: error.clone() }));
            }
            if !trimmer.repair(&round, &errors) {
                break;
            }
        } else {
            let state = |at: usize| Record {
                state: if round.kept[at] { trimmer.records[at].state } else { State::Dead },
                ..trimmer.records[at]
            };
            let known = keys(parts).map(|(at, key)| (key, state(at))).collect();
            trimmer.drop_unused(&round, &diagnostics);
            let lints = diagnostics.iter().filter(|lint| round.source_of(lint).is_some()).map(code);
            let denied = lints
                .filter(|lint| !lint.is_empty() && !UNUSED.contains(lint))
                .map(String::from)
                .collect();
            result = Some(Ok(Trimmed { kept: round.kept, denied, known }));
        }
    }
    Ok(result.expect("there was a round"))
}

/// A round takes a run of the compiler. It must save 3% of the size, or perhaps a whole crate.
fn is_worth_a_round(linked: &Linked, last: &[bool], next: &[bool]) -> bool {
    let kept = || {
        linked
            .parts
            .iter()
            .zip(next)
            .zip(last)
            .filter(|(_, &was_kept)| was_kept)
            .map(|(part, _)| part)
    };
    let size: usize = kept().map(|(part, _)| part.text.len()).sum();
    let saved: usize = kept().filter(|(_, &stays)| !stays).map(|(part, _)| part.text.len()).sum();
    let names_extern =
        kept().any(|(part, _)| part.mentions.iter().any(|name| linked.externs.contains_key(name)));
    saved > 0 && (saved * 100 > size * 3 || names_extern)
}

/// The parts of libraries, each with its key in [`Known`]. What macros write may still change.
fn keys(parts: &[Part]) -> impl Iterator<Item = (usize, (usize, usize))> + '_ {
    let mut counts = HashMap::new();
    let written =
        parts.iter().enumerate().filter(|(_, part)| part.unit != SOLUTION && !part.text.is_empty());
    written.map(move |(at, part)| {
        (at, (part.unit, *counts.entry(part.unit).and_modify(|count| *count += 1).or_insert(0)))
    })
}
