//! Which parts to drop after a round that compiled, and which to put back after one that did not.

use std::collections::{HashMap, HashSet};

use cargo_metadata::diagnostic::Diagnostic;

use super::reachability::State;
use crate::graph::SOLUTION;
use crate::rust::parts::round::Round;
use crate::rust::parts::{ancestors, module_of, Kind, Part, Scopes};
use crate::rust::rustc::code;
use crate::rust::syntax::tokens::{may_name_item, words};

/// How often an import may be dropped. rustc's lint for imports is exact, so an import that was
/// put back needlessly can safely go again.
const IMPORT_DROPS: u8 = 3;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Record {
    pub(crate) state: State,
    /// How many more times the part may be dropped. This limit ensures that trimming ends.
    pub(crate) drops_left: u8,
}

pub(crate) struct Trimmer<'a> {
    parts: &'a [Part],
    scopes: &'a Scopes,
    pub(crate) records: Vec<Record>,
    /// The parts by the name that an error would give them.
    named: HashMap<&'a str, Vec<usize>>,
    /// The parts that were dropped after the last round that compiled.
    dropped: Vec<usize>,
}

impl<'a> Trimmer<'a> {
    /// The parts with the `conditional` names of the `solution` are never dropped.
    pub(crate) fn new(
        parts: &'a [Part],
        scopes: &'a Scopes,
        solution: &str,
        conditional: &[String],
    ) -> Self {
        let mut named: HashMap<_, Vec<_>> = HashMap::new();
        for (at, part) in parts
            .iter()
            .enumerate()
            .filter(|(_, part)| !matches!(part.kind, Kind::Implementation | Kind::Call(_)))
        {
            let owner = if matches!(part.kind, Kind::Rule) {
                &parts[part.parent.unwrap_or(at)]
            } else {
                part
            };
            named.entry(owner.name.trim_end_matches('!')).or_default().push(at);
        }
        named.retain(|name, _| !["", "*", "_"].contains(name));
        let record = |part: &Part| Record {
            state: State::Normal,
            drops_left: if part.import().is_some() { IMPORT_DROPS } else { 1 },
        };
        let mut trimmer = Self {
            parts,
            scopes,
            records: parts.iter().map(record).collect(),
            named,
            dropped: Vec::new(),
        };
        trimmer
            .referred_to_by(conditional, solution, SOLUTION)
            .into_iter()
            .for_each(|at| trimmer.records[at].drops_left = 0);
        trimmer
    }

    pub(crate) fn states(&self) -> Vec<State> {
        self.records.iter().map(|record| record.state).collect()
    }

    /// The parts with these names that a crate's code can refer to.
    fn named_by(&self, names: &[impl AsRef<str>], unit: usize) -> Vec<usize> {
        let lists =
            names.iter().filter_map(|name| self.named.get(name.as_ref().trim_end_matches('!')));
        lists
            .flatten()
            .copied()
            .filter(|&at| self.scopes[unit].contains(&self.parts[at].unit))
            .collect()
    }

    /// As [`named_by`](Self::named_by), for names in `code`. A variable or a method there does not
    /// mean a module's function of the same name, such as `rand::rng`.
    fn referred_to_by(&self, names: &[String], code: &str, unit: usize) -> Vec<usize> {
        let mut found = self.named_by(names, unit);
        found.retain(|&at| {
            let Part { name, parent, .. } = &self.parts[at];
            *parent != module_of(self.parts, at) || may_name_item(code, name)
        });
        found
    }

    pub(crate) fn drop_unused(&mut self, round: &Round, diagnostics: &[Diagnostic]) {
        let unused: HashSet<_> = diagnostics.iter().flat_map(|lint| round.unused(lint)).collect();
        let mut spared = HashSet::new();
        for at in (0..self.parts.len()).filter(|at| round.kept[*at] && !unused.contains(at)) {
            spared.extend(self.needed_under_cfg(at, &unused));
        }
        self.dropped = unused
            .difference(&spared)
            .copied()
            .filter(|&at| self.records[at].drops_left > 0)
            .collect();
        self.dropped.clone().into_iter().for_each(|at| self.drop(at));
    }

    /// The parts that a kept part uses under a `cfg`, which rustc may report as unused here.
    fn needed_under_cfg(&self, at: usize, unused: &HashSet<usize>) -> Vec<usize> {
        let part = &self.parts[at];
        if ancestors(self.parts, at).any(|above| unused.contains(&above)) {
            return Vec::new();
        }
        // Code under an open `cfg` may be off here and on at the judge.
        let is_under_cfg =
            ancestors(self.parts, at).any(|above| !self.parts[above].conditional.is_empty());
        let names = if is_under_cfg { &part.mentions } else { &part.conditional };
        let mut needed = self.referred_to_by(names, &part.text, part.unit);
        needed.retain(|&other| {
            let Part { unit, parent, text, .. } = &self.parts[other];
            // A private import is of no use outside its module.
            let is_hidden = text.starts_with("use ")
                && ancestors(self.parts, at).all(|above| Some(above) != *parent);
            *unit == part.unit && !is_hidden
        });
        if !names.is_empty() {
            let module = module_of(self.parts, at);
            needed.extend(unused.iter().filter(|&&glob| {
                self.parts[glob].name == "*" && self.parts[glob].parent == module
            }));
        }
        needed
    }

    fn drop(&mut self, at: usize) {
        self.records[at] =
            Record { state: State::Dead, drops_left: self.records[at].drops_left - 1 };
    }

    /// Changes what is kept so that these errors may go away. Tells whether anything changed.
    pub(crate) fn repair(&mut self, round: &Round, errors: &[&Diagnostic]) -> bool {
        let (parts, before, dropped) = (self.parts, self.records.clone(), self.dropped.clone());
        let (mut named, mut dangling, mut sources) = (HashSet::new(), HashSet::new(), Vec::new());
        for error in errors {
            let source = round.source_of(error);
            let is_untouched = Record { state: State::Normal, drops_left: IMPORT_DROPS };
            match source {
                // An import of a dropped item is dropped too.
                Some(import) if code(error) == "E0432" && before[import] == is_untouched => {
                    dangling.insert(import);
                }
                _ => {
                    let unit = source.map_or(SOLUTION, |at| parts[at].unit);
                    named.extend(self.named_by(&quoted_names(error), unit));
                }
            }
            sources.extend(source);
        }
        let is_dead = |at: usize| before[at].state == State::Dead;
        named.iter().filter(|&&at| is_dead(at)).for_each(|&at| self.restore(at));
        dangling.into_iter().for_each(|import| self.drop(import));

        // If the errors named no dead part, try ever wider sets of parts until one changes something.
        let in_module =
            |at: usize| sources.iter().any(|&source| module_of(parts, source) == parts[at].parent);
        let in_crate =
            |at: usize| sources.iter().any(|&source| parts[source].unit == parts[at].unit);
        let is_mentioned = |at: usize| {
            sources.iter().any(|&source| parts[source].mentions.contains(&parts[at].name))
        };
        let is_unresolved =
            errors.iter().any(|error| !["E0308", "E0277", "E0282"].contains(&code(error)));
        let steps: [&dyn Fn(usize) -> bool; 9] = [
            &|at| named.contains(&at),
            &|at| in_module(at) && parts[at].name == "*" && is_unresolved,
            &|at| is_dead(at) && is_mentioned(at) && parts[at].import().is_none(),
            &|at| in_module(at) && parts[at].import().is_some() && is_dead(at),
            &|at| in_module(at) && dropped.contains(&at),
            &|at| dropped.contains(&at),
            &is_dead,
            &in_crate,
            &|_| true,
        ];
        for step in steps {
            if self.records != before {
                break;
            }
            (0..parts.len())
                .filter(|&at| !round.kept[at] && step(at))
                .for_each(|at| self.restore(at));
        }
        self.records != before
    }

    /// A dead part becomes normal again. Any other part was dropped as unreached, and is forced to stay.
    fn restore(&mut self, at: usize) {
        let state = &mut self.records[at].state;
        *state = if *state == State::Dead { State::Normal } else { State::Forced };
    }
}

/// The names that an error quotes. Its suggestions are left out, since they name unrelated items.
fn quoted_names(error: &Diagnostic) -> Vec<&str> {
    let labels =
        error.spans.iter().filter(|span| span.is_primary).filter_map(|span| span.label.as_ref());
    let texts = labels.chain([&error.message]);
    texts.flat_map(|text| text.split('`').skip(1).step_by(2)).flat_map(words).collect()
}
