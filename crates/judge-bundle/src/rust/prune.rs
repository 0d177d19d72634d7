//! The parts that the solution's names reach. Names are matched whatever their module, so this
//! keeps more than is needed.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::gates::Need;
use super::item::{Items, Kind};

/// Which parts are kept, given the solution's names and the parts that are known to be dead.
pub(super) fn prune(items: &Items, roots: &[String], dead: &HashSet<usize>) -> Vec<bool> {
    // Names with the crate that they are meant for. Code can only mean its own or a dependency.
    let everywhere: BTreeSet<usize> = items.reach.keys().copied().collect();
    let mut mentioned: HashSet<_> = within(roots, &everywhere).collect();
    let mut defined: HashMap<&str, Vec<usize>> = HashMap::new();
    let mut kept = vec![false; items.len()];
    let mut is_growing = true;
    while std::mem::take(&mut is_growing) {
        for (at, part) in items.iter().enumerate() {
            if kept[at] || dead.contains(&at) || part.parent.is_some_and(|parent| !kept[parent]) {
                continue;
            }
            let is_defined = |name: &String| {
                defined.get(name.as_str()).is_some_and(|units| {
                    units.iter().any(|unit| items.reach[&part.unit].contains(unit))
                })
            };
            let is_met = |need: &Need| match need {
                Need::Nothing => true,
                Need::Mention(name) => mentioned.contains(&(name.as_str(), part.unit)),
                Need::All(names) => names.iter().all(is_defined),
            };
            if part.needs.iter().any(is_met) {
                (kept[at], is_growing) = (true, true);
                // A macro's code lands wherever it is called.
                let is_macro = matches!(part.kind, Kind::Rule);
                mentioned.extend(within(
                    &part.mentions,
                    if is_macro { &everywhere } else { &items.reach[&part.unit] },
                ));
                if part.is_definition(items) {
                    defined.entry(&part.name).or_default().push(part.unit);
                }
            }
        }
    }
    // Blocks that were left empty go too, unless a path leads to them.
    let mut has_child = vec![false; items.len()];
    for (at, part) in items.iter().enumerate().rev() {
        kept[at] &= has_child[at]
            || match part.kind {
                Kind::Module => mentioned.contains(&(part.name.as_str(), part.unit)),
                Kind::Methods => false,
                _ => true,
            };
        if let Some(parent) = part.parent {
            has_child[parent] |= kept[at];
        }
    }
    kept
}

fn within<'a>(
    names: &'a [String],
    units: &'a BTreeSet<usize>,
) -> impl Iterator<Item = (&'a str, usize)> {
    names.iter().flat_map(|name| units.iter().map(|&unit| (name.as_str(), unit)))
}
