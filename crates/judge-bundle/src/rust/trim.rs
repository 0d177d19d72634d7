//! Dropping what the compiler calls unused, round after round.
//!
//! Dead code can still be needed to type-check other dead code that we keep. So whatever a later
//! error names is put back for good, and the result is the last version that compiled.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::Result;
use cargo_metadata::diagnostic::{Applicability, Diagnostic, DiagnosticLevel, DiagnosticSpan};

use super::item::{Items, Kind, Part};
use super::prune::prune;
use super::render::render;
use super::tokens::{lex, mentions, words};

const LINTS: &str = "warnings, dead_code, unused_imports, unused_macros, unused_macro_rules, rust_2024_incompatible_pat";
const MOST_ROUNDS: usize = 12;

/// Which parts stay. Patterns that edition 2024 refuses are mended on the way.
pub(super) fn trim(
    solution: &str,
    container: &str,
    items: &mut Items,
    lint: &dyn Fn(&str) -> Result<Vec<Diagnostic>>,
) -> Result<Vec<bool>> {
    let named = mentions(lex(solution)?);
    // A `use` does not say whether it imports a macro.
    let roots: Vec<_> = named.iter().flat_map(|name| [name.clone(), format!("{name}!")]).collect();
    let (mut dead, mut spared) = (HashSet::new(), conditional(items, &named));
    let opening =
        format!("{solution}\nuse {container}::*;\n#[warn({LINTS})]\nmod {container} {{\n");
    let mut last_good = None;
    for _ in 0..MOST_ROUNDS {
        let kept = prune(items, &roots, &dead);
        let (code, ranges) = render(items, &kept, false);
        let round = Round { text: format!("{opening}{code}}}"), start: opening.len(), ranges };
        let diagnostics = lint(&round.text)?;
        let mut has_changed = false;
        let errors: Vec<_> =
            diagnostics.iter().filter(|said| said.level == DiagnosticLevel::Error).collect();
        if errors.is_empty() {
            let unused = diagnostics.iter().flat_map(|said| round.unused(items, said));
            let unused: Vec<_> = unused
                .filter(|at| !spared.contains(at) && !is_implemented(items, &kept, *at))
                .collect();
            has_changed = !unused.is_empty();
            dead.extend(unused);
            last_good = Some(kept);
        }
        for error in errors {
            let dangling: Vec<_> =
                round.dangling(items, error).filter(|at| !spared.contains(at)).collect();
            let blamed = blamed(error);
            let needed: Vec<_> = dead
                .iter()
                .copied()
                .filter(|&at| dangling.is_empty() && blamed.contains(name_of(items, at)))
                .collect();
            has_changed |= !dangling.is_empty() || !needed.is_empty();
            dead.extend(dangling);
            revive(items, needed, &mut dead, &mut spared);
        }
        // Last, since it moves the text that the spans point into.
        has_changed |= round.mend(items, &diagnostics) && last_good.is_none();
        if !has_changed {
            break;
        }
    }
    // With nothing that compiled, all is kept: if that fails too, the errors are the real ones.
    Ok(last_good.unwrap_or_else(|| vec![true; items.len()]))
}

/// Puts parts back for good, with the dead ones of their crate that they name: finding each of those
/// by an error would cost a round.
fn revive(
    items: &[Part],
    mut needed: Vec<usize>,
    dead: &mut HashSet<usize>,
    spared: &mut HashSet<usize>,
) {
    while let Some(at) = needed.pop() {
        if dead.remove(&at) {
            spared.insert(at);
            let is_named = |other: &&usize| {
                items[**other].unit == items[at].unit
                    && items[at].mentions.contains(&items[**other].name)
            };
            needed.extend(dead.iter().filter(is_named));
        }
    }
}

/// The name by which an error would speak of a part. A rule goes by its macro's.
fn name_of(items: &[Part], at: usize) -> &str {
    match (&items[at].kind, items[at].parent) {
        (Kind::Rule, Some(parent)) => name_of(items, parent),
        _ => items[at].name.trim_end_matches('!').trim_end_matches("_macro"),
    }
}

/// The parts that code under an open `cfg` names. It may be off here and on at the judge.
fn conditional(items: &[Part], solution: &[String]) -> HashSet<usize> {
    let is_open = |names: &&[String]| names.iter().any(|name| name == "cfg");
    let under_open_module = |part: &Part| {
        std::iter::successors(part.parent, |&at| items[at].parent)
            .any(|at| is_open(&&items[at].mentions[..]))
    };
    let open = items.iter().filter(|part| {
        is_open(&&part.mentions[..]) && !part.text.contains("cfg(any())") || under_open_module(part)
    });
    let lists = open.map(|part| &part.mentions[..]).chain(Some(solution).filter(is_open));
    let mut names: HashSet<&str> = lists.flatten().map(|name| name.trim_end_matches('!')).collect();
    names.remove("");
    (0..items.len()).filter(|&at| names.contains(name_of(items, at))).collect()
}

/// Whether a part is a trait's method that some kept `impl` has too, and so must stay.
fn is_implemented(items: &[Part], kept: &[bool], at: usize) -> bool {
    let Some(owner) = items[at]
        .parent
        .map(|parent| &items[parent])
        .filter(|owner| matches!(owner.kind, Kind::Trait))
    else {
        return false;
    };
    let defines = |part: &Part| {
        ['(', '<'].iter().any(|next| part.text.contains(&format!("fn {}{next}", items[at].name)))
    };
    let implements = |part: &Part| {
        matches!(part.kind, Kind::Fixed | Kind::Rule) && part.mentions.contains(&owner.name)
    };
    items.iter().zip(kept).any(|(part, &kept)| kept && implements(part) && defines(part))
}

/// One text that was given to the compiler.
struct Round {
    text: String,
    /// Where the libraries start in it.
    start: usize,
    ranges: Vec<(Range<usize>, usize)>,
}

impl Round {
    /// The part that a span is in, and the span within that part's text.
    fn locate(&self, span: &DiagnosticSpan) -> Option<(usize, Range<usize>)> {
        let start = (span.byte_start as usize)
            .checked_sub(self.start)
            .filter(|_| span.file_name.ends_with("main.rs"))?;
        let (range, at) = self.ranges.iter().find(|(range, _)| range.contains(&start))?;
        let start = start - range.start;
        Some((*at, start..start + (span.byte_end - span.byte_start) as usize))
    }

    fn primary<'a>(
        &'a self,
        said: &'a Diagnostic,
    ) -> impl Iterator<Item = (usize, Range<usize>)> + 'a {
        said.spans.iter().filter(|span| span.is_primary).filter_map(|span| self.locate(span))
    }

    fn unused<'a>(
        &'a self,
        items: &'a [Part],
        said: &'a Diagnostic,
    ) -> impl Iterator<Item = usize> + 'a {
        let is_about =
            move |(at, range): &(usize, Range<usize>)| match (code(said), &items[*at].kind) {
                ("unused_imports", Kind::Import { .. }) | ("unused_macros", Kind::Macro(_)) => true,
                ("unused_macro_rules", Kind::Rule) => range.start == 0,
                // Not a field, a variant or an item inside it.
                ("dead_code", Kind::Named | Kind::Type(_) | Kind::Trait) => {
                    items[*at].text.get(range.clone()) == Some(&items[*at].name)
                        && !items[*at].text[..range.start].contains('{')
                }
                _ => false,
            };
        self.primary(said).filter(is_about).map(|(at, _)| at)
    }

    /// The imports that lead to something that has gone.
    fn dangling<'a>(
        &'a self,
        items: &'a [Part],
        error: &'a Diagnostic,
    ) -> impl Iterator<Item = usize> + 'a {
        self.primary(error)
            .map(|(at, _)| at)
            .filter(|&at| code(error) == "E0432" && matches!(items[at].kind, Kind::Import { .. }))
    }

    /// Applies the compiler's own fixes for patterns, which mean the same in every edition.
    fn mend(&self, items: &mut [Part], diagnostics: &[Diagnostic]) -> bool {
        let is_pattern = |said: &&Diagnostic| {
            code(said) == "rust_2024_incompatible_pat"
                || said.code.is_none() && said.message.contains("pattern")
        };
        let spans = diagnostics
            .iter()
            .filter(is_pattern)
            .flat_map(|said| &said.children)
            .flat_map(|child| &child.spans);
        let sure = spans
            .filter(|span| span.suggestion_applicability == Some(Applicability::MachineApplicable));
        let mut fixes: Vec<_> = sure
            .filter_map(|span| Some((self.locate(span)?, span.suggested_replacement.as_ref()?)))
            .collect();
        fixes.sort_by_key(|((at, range), _)| std::cmp::Reverse((*at, range.start)));
        fixes.dedup();
        for ((at, range), text) in &fixes {
            items[*at].text.replace_range(range.clone(), &format!(" {text}"));
        }
        !fixes.is_empty()
    }
}

fn code(said: &Diagnostic) -> &str {
    said.code.as_ref().map_or("", |code| &code.code)
}

/// The names that an error speaks of.
fn blamed(error: &Diagnostic) -> HashSet<&str> {
    let labels = error.spans.iter().filter_map(|span| span.label.as_ref());
    let texts =
        error.children.iter().map(|child| &child.message).chain(labels).chain([&error.message]);
    texts.flat_map(|text| text.split('`').skip(1).step_by(2)).flat_map(words).collect()
}
