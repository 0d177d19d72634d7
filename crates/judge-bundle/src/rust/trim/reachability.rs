//! The parts that the solution's names reach. Names are matched whatever their module, so this
//! keeps more than is needed.

use std::collections::{HashMap, HashSet};

use crate::graph::SOLUTION;
use crate::rust::parts::{is_piece_of_rule, Kind, Need, Part, Scopes};

/// What earlier rounds have decided about a part.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum State {
    /// It is kept if it is reached.
    Normal,
    /// rustc reported it as unused.
    Dead,
    /// It is kept even if it is not reached.
    Forced,
}

/// Which parts are kept, given the names in the solution.
pub(crate) fn reachable(
    parts: &[Part],
    scopes: &Scopes,
    roots: &[String],
    states: &[State],
) -> Vec<bool> {
    // For each name, the crates whose code mentions it.
    let mut mentions: HashMap<&str, HashSet<usize>> =
        roots.iter().map(|name| (name.as_str(), [SOLUTION].into())).collect();
    let is_mentioned = |mentions: &HashMap<&str, HashSet<usize>>, name: &str, unit| {
        mentions
            .get(name)
            .is_some_and(|units| units.iter().any(|&from| scopes[from].contains(&unit)))
    };
    let mut kept = vec![false; parts.len()];
    let mut waiting: Vec<_> = (0..parts.len()).filter(|&at| states[at] != State::Dead).collect();
    let mut count = 0;
    while std::mem::replace(&mut count, waiting.len()) != waiting.len() {
        waiting.retain(|&at| {
            let part = &parts[at];
            let is_met = |need: &Need| match need {
                Need::Nothing => true,
                Need::Mention(name) => is_mentioned(&mentions, name, part.unit),
                Need::All(lists) => lists.iter().all(|list| list.iter().any(|&other| kept[other])),
            };
            // A macro call is kept if one of the items that it writes is, so those need no kept parent.
            let has_parent =
                part.parent.is_none_or(|parent| kept[parent] || parts[parent].is_call());
            kept[at] = has_parent && (states[at] == State::Forced || part.needs.iter().any(is_met));
            if kept[at] {
                // A macro may be called from any crate, so its names count as the solution's.
                let is_in_rule = matches!(part.kind, Kind::Rule) || is_piece_of_rule(parts, part);
                let from = if is_in_rule { SOLUTION } else { part.unit };
                for name in &part.mentions {
                    mentions.entry(name).or_default().insert(from);
                }
            }
            !kept[at]
        });
    }
    // Drop empty blocks, but not a module that some path names. A module with only imports is empty.
    let mut has_child = vec![false; parts.len()];
    for (at, part) in parts.iter().enumerate().rev() {
        kept[at] &= has_child[at]
            || match part.kind {
                Kind::Module => is_mentioned(&mentions, &part.name, part.unit),
                Kind::Impl { of_trait: None, .. } | Kind::Macro(_) => part.text.is_empty(),
                _ => true,
            };
        if let Some(parent) = part.parent {
            has_child[parent] |= kept[at] && (part.import().is_none() || parent == 0);
        }
    }
    for (at, part) in parts.iter().enumerate() {
        kept[at] &= part.parent.is_none_or(|parent| kept[parent]);
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rust::parts::keep_rules;
    use crate::rust::parts::render::render;
    use crate::rust::parts::split::Splitter;

    /// What stays of `library` for a solution that mentions `names`, with no line breaks.
    fn kept_code(library: &str, names: &str) -> String {
        let (mut parts, scopes) = (Vec::new(), vec![[SOLUTION].into()]);
        let container = syn::parse_str(&format!("mod bundled {{ {library} }}")).unwrap();
        Splitter { parts: &mut parts, unit: SOLUTION }.add(container, None);
        keep_rules::assign(&mut parts, &scopes);
        let roots: Vec<_> = names.split(' ').map(String::from).collect();
        let kept = reachable(&parts, &scopes, &roots, &vec![State::Normal; parts.len()]);
        render(&parts, &kept, true).0.replace('\n', "")
    }

    #[test]
    fn a_library_is_split_trimmed_and_put_together_again() {
        let writer = "macro_rules!m{($n:ident)=>{fn$n(){}};}";
        for (library, names, expected) in [
            ("fn a(){b()} fn b(){} fn c(){}", "a", "fn a(){b()}fn b(){}"),
            ("struct A; impl A{fn f(){} fn g(){}}", "A g", "struct A;impl A{fn g(){}}"),
            ("struct A; impl A{fn f(){}}", "A", "struct A;"),
            (
                "struct A; struct B; impl Copy for A{} impl Copy for B{}",
                "A",
                "struct A;impl Copy for A{}",
            ),
            (
                "trait T{fn f(); fn g();} impl T for u8{fn f(){} fn g(){}}",
                "f",
                "trait T{fn f();}impl T for u8{fn f(){}}",
            ),
            ("trait A{} trait B{} impl<T:B> A for Box<T>{}", "A", "trait A{}"),
            (
                "trait A{} trait B{} impl<T:B> A for T{}",
                "A B",
                "trait A{}trait B{}impl<T:B>A for T{}",
            ),
            (
                "trait A{} trait B{} impl B for u8{} impl<T:B> A for T{}",
                "A",
                "trait A{}trait B{}impl B for u8{}impl<T:B>A for T{}",
            ),
            ("mod a{fn f(){}} mod b{fn g(){}}", "g", "mod b{fn g(){}}"),
            (
                "use m::{a, b, c}; mod m{fn a(){} fn b(){} fn c(){}}",
                "a c",
                "use m::{a,c};mod m{fn a(){}fn c(){}}",
            ),
            ("#[no_mangle] fn a(){} fn b(){}", "c", "#[no_mangle]fn a(){}"),
            (&format!("{writer} m!(a); m!(b);"), "b", &format!("{writer}m!(b);")),
            ("unknown!(a); fn b(){}", "c", "unknown!(a);"),
        ] {
            assert_eq!(kept_code(library, names), expected);
        }
    }
}
