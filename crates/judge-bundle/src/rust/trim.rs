//! Dropping what rustc reports as unused, round after round.
//!
//! Some dead code cannot be dropped, such as one of the items that a macro writes, and it may need
//! other dead code in order to compile. So after a round with errors, the parts that they name
//! are put back, and are not dropped again.

mod reachability;
mod trimmer;

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;
use cargo_metadata::diagnostic::Diagnostic;

use crate::graph::SOLUTION;
use crate::rust::link::Linked;
use crate::rust::parts::render::render;
use crate::rust::parts::round::Round;
use crate::rust::parts::Part;
use crate::rust::rustc::{code, is_error};
use crate::rust::syntax::cfg::conditional_names;
use crate::rust::syntax::tokens::{lex, mentions};
use reachability::{reachable, State};
use trimmer::{Record, Trimmer};

const UNUSED: [&str; 4] = ["dead_code", "unused_imports", "unused_macros", "unused_macro_rules"];
const MAX_ROUNDS: usize = 60;
/// Stubs for the macros that read files. The checked text cannot reach a library's files, and the
/// code that reads them may turn out to be dead.
const INCLUDE_STUBS: &str = r#"macro_rules! include_str { ($($path:tt)*) => { "" } }
macro_rules! include_bytes { ($($path:tt)*) => { b"" } }"#;

/// Each part's record, by its crate and its position among that crate's parts.
pub(crate) type Records = HashMap<(usize, usize), Record>;

/// What is left of the libraries.
#[derive(Default)]
pub(crate) struct Trimmed {
    pub(crate) kept: Vec<bool>,
    /// The deny-by-default lints that the libraries trigger. Cargo hides them in dependencies.
    pub(crate) denied: BTreeSet<String>,
    /// The state of each part, which speeds up the next trimming of the same libraries.
    pub(crate) records: Records,
}

/// A text that does not compile even with all parts in it.
pub(crate) struct Failure {
    /// The crate that the first error is in.
    pub(crate) unit: usize,
    pub(crate) error: Diagnostic,
}

pub(crate) fn trim(
    linked: &Linked,
    records: &Records,
    lint: &dyn Fn(&str) -> Result<Vec<Diagnostic>>,
) -> Result<Result<Trimmed, Failure>> {
    let Linked { solution, parts, scopes, .. } = linked;
    let named = mentions(lex(solution)?);
    // A `use` does not say whether it imports a macro.
    let roots: Vec<_> = named.iter().flat_map(|name| [name.clone(), format!("{name}!")]).collect();
    let mut trimmer = Trimmer::new(parts, scopes, solution, &conditional_names(lex(solution)?));
    for (at, key) in keys(parts) {
        records.get(&key).into_iter().for_each(|&record| trimmer.records[at] = record);
    }
    let mut result = None;
    for _ in 0..MAX_ROUNDS {
        let kept = reachable(parts, scopes, &roots, &trimmer.states());
        if matches!(&result, Some(Ok(Trimmed { kept: last, .. })) if !is_worth_a_round(linked, last, &kept))
        {
            break;
        }
        let round = round(linked, kept, &|_| true);
        let diagnostics = lint(&round.text)?;
        let errors: Vec<_> = diagnostics.iter().filter(|error| is_error(error)).collect();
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
            let records = keys(parts).map(|(at, key)| (key, state(at))).collect();
            trimmer.drop_unused(&round, &diagnostics);
            let lints = diagnostics.iter().filter(|lint| round.source_of(lint).is_some()).map(code);
            let denied = lints
                .filter(|lint| !lint.is_empty() && !UNUSED.contains(lint))
                .map(String::from)
                .collect();
            result = Some(Ok(Trimmed { kept: round.kept, denied, records }));
        }
    }
    Ok(result.expect("there was a round"))
}

/// The solution with the `kept` parts, as a text to check. It imports the macros of the `wanted` crates.
pub(crate) fn round<'a>(
    linked: &'a Linked,
    kept: Vec<bool>,
    wanted: &dyn Fn(&str) -> bool,
) -> Round<'a> {
    let Linked { solution, container, parts, .. } = linked;
    let opening = format!(
        "{solution}\n{INCLUDE_STUBS}\n{}#[allow(warnings)]\n#[deny({})]\nmod {container} {{\n",
        linked.imports(wanted),
        UNUSED.join(",")
    );
    let (text, ranges) = render(parts, &kept, false);
    Round { parts, text: format!("{opening}{text}}}"), start: opening.len(), ranges, kept }
}

/// Another round, which runs rustc again, must save 3% of the size or possibly an external crate.
fn is_worth_a_round(linked: &Linked, last: &[bool], next: &[bool]) -> bool {
    let gone: Vec<_> =
        last.iter().zip(next).map(|(&was_kept, &stays)| was_kept && !stays).collect();
    let (last, gone) = (linked.kept_parts(last), linked.kept_parts(&gone));
    let [size, saved] =
        [&last, &gone].map(|parts| parts.iter().map(|part| part.text.len()).sum::<usize>());
    let mut names = last.iter().flat_map(|part| &part.mentions);
    saved > 0 && (saved * 100 > size * 3 || names.any(|name| linked.externs.contains_key(name)))
}

/// The parts of libraries, each with its key in [`Records`]. Items that macros write are left
/// out, since they may change when another crate is inlined.
fn keys(parts: &[Part]) -> impl Iterator<Item = (usize, (usize, usize))> + '_ {
    let mut counts = HashMap::new();
    let written =
        parts.iter().enumerate().filter(|(_, part)| part.unit != SOLUTION && !part.text.is_empty());
    written.map(move |(at, part)| {
        (at, (part.unit, *counts.entry(part.unit).and_modify(|count| *count += 1).or_insert(0)))
    })
}
