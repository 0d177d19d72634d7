//! What a part needs in order to be kept. Most need a mention of their name. An `impl` has no name,
//! and needs the types and the trait in its header. A macro's call needs one of the items it writes.

use std::collections::{HashMap, HashSet};

use proc_macro2::TokenStream;
use syn::Item;

use super::expand::expand;
use super::split::{macro_name, Splitter};
use super::{ancestors, is_piece_of_rule, module_of, Import, Kind, Need, Part, Path, Scopes};
use crate::rust::syntax::tokens::{is_punct, list, words};

/// The types and traits that need no import. Such a name may mean std's, even if a library
/// defines it too.
const STD_PRELUDE: &str = "AsMut AsRef Box Clone Copy Default DoubleEndedIterator Drop Eq ExactSizeIterator Extend \
    Fn FnMut FnOnce From FromIterator Future Into IntoIterator Iterator Option Ord PartialEq PartialOrd Result Send \
    Sized String Sync ToOwned ToString TryFrom TryInto Unpin Vec";

/// The limit on nested expansions of one macro call. Past it, the call is always kept.
const MAX_EXPANSIONS: usize = 1000;

/// Fills in the needs of every part.
pub(crate) fn assign(parts: &mut Vec<Part>, scopes: &Scopes) {
    // For each macro, the parts that stand for the items that it writes.
    let mut written: HashMap<usize, Vec<usize>> = HashMap::new();
    let mut waiting: Vec<_> = (0..parts.len()).filter(|&at| parts[at].is_call()).collect();
    // A call may define a macro, so those that could not be expanded are tried again.
    let mut has_new_macro = true;
    while std::mem::take(&mut has_new_macro) {
        let index = Index::of(parts, scopes);
        let expanded: Vec<_> = std::mem::take(&mut waiting)
            .into_iter()
            .map(|call| (call, index.generated_by(call)))
            .collect();
        for (call, items) in expanded {
            let (unit, mut children) = (parts[call].unit, Vec::new());
            for (writer, item) in items.iter().flatten() {
                children.push(parts.len());
                written.entry(*writer).or_default().push(parts.len());
                has_new_macro |= matches!(item, Item::Macro(_));
                Splitter { parts, unit }.add_generated(item, call);
            }
            parts[call].needs =
                vec![if items.is_some() { Need::All(vec![children]) } else { Need::Nothing }];
            waiting.extend(items.is_none().then_some(call));
        }
    }
    let index = Index { written, ..Index::of(parts, scopes) };
    let needs: Vec<_> = (0..parts.len()).map(|at| index.needs(at)).collect();
    parts.iter_mut().zip(needs).for_each(|(part, needs)| part.needs = needs);
}

/// The parts by their names.
struct Index<'a> {
    parts: &'a [Part],
    scopes: &'a Scopes,
    named: HashMap<&'a str, Vec<usize>>,
    variants: HashSet<&'a str>,
    /// The modules that have a `use std::…::*`.
    with_std_glob: HashSet<Option<usize>>,
    written: HashMap<usize, Vec<usize>>,
    /// The names of the traits that have an `impl`.
    implemented: HashSet<Option<&'a String>>,
}

impl<'a> Index<'a> {
    fn of(parts: &'a [Part], scopes: &'a Scopes) -> Self {
        let (named, variants, with_std_glob, written, implemented) = Default::default();
        let mut index =
            Self { parts, scopes, named, variants, with_std_glob, written, implemented };
        for (at, part) in parts.iter().enumerate() {
            index.named.entry(&part.name).or_default().push(at);
            index.variants.extend(variants_of(part).iter().map(String::as_str));
            if let Kind::Impl { of_trait: Some(path), .. } = &part.kind {
                index.implemented.insert(path.last());
            }
            if part.import().is_some_and(|import| import.is_std && import.original == "*") {
                index.with_std_glob.insert(part.parent);
            }
        }
        index
    }

    /// The parts with this name that the part `from` may refer to.
    fn find(&self, name: &str, from: usize) -> impl Iterator<Item = usize> + '_ {
        let scope = &self.scopes[self.parts[from].unit];
        self.named
            .get(name)
            .into_iter()
            .flatten()
            .copied()
            .filter(|&at| scope.contains(&self.parts[at].unit))
    }

    fn generated_by(&self, call: usize) -> Option<Vec<(usize, Item)>> {
        let Part { kind: Kind::Call(arguments), name, .. } = &self.parts[call] else { return None };
        self.generated(call, name, arguments, &mut 0)
    }

    /// The items that a call writes, through any calls that it makes, each with the macro that
    /// writes it. `None` if we cannot tell.
    fn generated(
        &self,
        call: usize,
        name: &str,
        arguments: &TokenStream,
        count: &mut usize,
    ) -> Option<Vec<(usize, Item)>> {
        *count += 1;
        let (writer, code) = match self.rules(name, call) {
            Some((writer, rules)) if *count <= MAX_EXPANSIONS => {
                (writer, expand(rules, arguments)?)
            }
            // It writes items with the names that it is given. The last may lack its `;`.
            _ if name == "thread_local!" => {
                let end =
                    (!is_punct(list(arguments.clone()).last(), ';')).then(|| quote::quote!(;));
                (call, quote::quote!(#arguments #end))
            }
            _ => return None,
        };
        let mut items = Vec::new();
        for item in syn::parse2::<syn::File>(code).ok()?.items {
            match item {
                Item::Macro(inner) if inner.ident.is_none() => items.extend(self.generated(
                    call,
                    &macro_name(&inner.mac),
                    &inner.mac.tokens,
                    count,
                )?),
                item => items.push((writer, item)),
            }
        }
        Some(items)
    }

    /// The macro that a call means, with its rules, if that is certain.
    fn rules(&self, name: &str, call: usize) -> Option<(usize, &'a TokenStream)> {
        let renamed =
            self.find(name.trim_end_matches('!'), call).filter_map(|at| self.parts[at].import());
        let mut names: Vec<_> = renamed.map(|import| format!("{}!", import.original)).collect();
        names.push(name.into());
        let mut found: Vec<_> = names.iter().flat_map(|name| self.find(name, call)).collect();
        found.retain(|&at| matches!(self.parts[at].kind, Kind::Macro(_)));
        found.sort_unstable();
        found.dedup();
        let is_in_scope = |&&at: &&usize| {
            at < call
                && ancestors(self.parts, call).any(|above| Some(above) == self.parts[at].parent)
        };
        let only = if let [only] = &found[..] { Some(only) } else { None };
        let at = *only.or(found.iter().rfind(is_in_scope))?;
        let part = &self.parts[at];
        match &part.kind {
            Kind::Macro(rules) if part.conditional.is_empty() => Some((at, rules)),
            _ => None,
        }
    }

    fn needs(&self, at: usize) -> Vec<Need> {
        let part = &self.parts[at];
        let if_mentioned = Need::Mention(part.name.clone());
        match &part.kind {
            Kind::Module | Kind::Rule | Kind::Fixed => vec![Need::Nothing],
            Kind::Type(_) | Kind::Named => vec![if_mentioned],
            Kind::Trait(members) => [members.clone(), vec![if_mentioned]].concat(),
            // Its name may also be an argument of another macro.
            Kind::Macro(_) => vec![if_mentioned, Need::Mention(part.name.replace('!', ""))],
            Kind::Import(import) if import.is_std => vec![Need::Nothing],
            Kind::Import(import) => self.needs_of_import(at, import),
            Kind::Impl { paths, bounds, .. } => {
                // If no library implements a bound, only code that names that trait can meet it.
                let unmet = bounds.iter().filter(|bound| !self.implemented.contains(&bound.last()));
                let types = paths.iter().chain(unmet).map(|path| self.definitions(path, at));
                vec![Need::All(types.filter(|candidates| !candidates.is_empty()).collect())]
            }
            Kind::Implementation => vec![self.need_of_implementation(at).unwrap_or(Need::Nothing)],
            Kind::Call(_) => part.needs.clone(),
        }
    }

    /// The types and traits that a path may name. Empty if it may name one from outside the
    /// libraries.
    fn definitions(&self, path: &Path, from: usize) -> Vec<usize> {
        let (first, last, module) = (&path[0], &path[path.len() - 1], module_of(self.parts, from));
        let is_here = |at: &usize| module_of(self.parts, *at) == module;
        let is_type = |at: &usize| matches!(self.parts[*at].kind, Kind::Type(_) | Kind::Trait(_));
        let candidates: Vec<_> = self.find(last, from).filter(is_type).collect();
        if path.len() == 1 && candidates.iter().any(is_here) {
            return candidates.into_iter().filter(is_here).collect();
        }
        let import = self.find(first, from).filter(is_here).find_map(|at| self.parts[at].import());
        let may_be_std = match import {
            Some(import) => import.is_std,
            None => {
                ["std", "core", "alloc"].contains(&first.as_str())
                    || first != "crate" && self.with_std_glob.contains(&module)
                    || STD_PRELUDE.split(' ').any(|name| name == first)
            }
        };
        // An alias or a renamed import stands for some other type, which may be in use without it.
        let is_indirect = |at: usize| match &self.parts[at].kind {
            Kind::Import(import) => {
                import.original != *last || import.is_std && !import.stem.starts_with("use")
            }
            Kind::Named => self.parts[at].parent == module_of(self.parts, at),
            _ => false,
        };
        if may_be_std || self.find(last, from).any(is_indirect) {
            return Vec::new();
        }
        candidates
    }

    /// A method in an `impl` of a library's trait is kept as long as the trait keeps that method.
    fn need_of_implementation(&self, at: usize) -> Option<Need> {
        let (name, parent) = (&self.parts[at].name, self.parts[at].parent?);
        let blocks = match self.parts[parent].kind {
            Kind::Rule => self.generated_impls_with(name, self.parts[parent].parent?)?,
            _ => vec![parent],
        };
        let mut declarations = Vec::new();
        for block in blocks {
            let Kind::Impl { of_trait: Some(path), .. } = &self.parts[block].kind else {
                return None;
            };
            let traits = Some(self.definitions(path, block)).filter(|traits| !traits.is_empty())?;
            for owner in traits {
                declarations.push(
                    self.find(name, at).find(|&method| self.parts[method].parent == Some(owner))?,
                );
            }
        }
        (!declarations.is_empty()).then(|| Need::All(vec![declarations]))
    }

    /// The `impl`s with this method that a macro writes, if we have expanded all of its calls.
    fn generated_impls_with(&self, method: &str, writer: usize) -> Option<Vec<usize>> {
        let Part { name, unit, .. } = &self.parts[writer];
        let mut callers =
            self.parts.iter().filter(|part| part.unit == *unit && part.mentions.contains(name));
        let is_expanded = |caller: &Part| match caller.kind {
            Kind::Call(_) => !matches!(caller.needs[..], [Need::Nothing]),
            Kind::Rule => true,
            _ => is_piece_of_rule(self.parts, caller),
        };
        if name.ends_with("_macro!") || !callers.all(is_expanded) {
            return None;
        }
        let written = self.written.get(&writer)?;
        let blocks = self.find(method, writer).filter_map(|at| self.parts[at].parent);
        Some(blocks.filter(|block| written.binary_search(block).is_ok()).collect())
    }

    fn needs_of_import(&self, at: usize, Import { stem, original, .. }: &Import) -> Vec<Need> {
        let name = &self.parts[at].name;
        let both = |name: &str| [name.to_owned(), format!("{name}!")];
        let mut targets: Vec<_> =
            both(original).iter().flat_map(|name| self.find(name, at)).collect();
        targets.retain(|&target| self.is_definition(target));
        let is_module =
            targets.iter().any(|&target| matches!(self.parts[target].kind, Kind::Module));
        let is_trait =
            targets.iter().any(|&target| matches!(self.parts[target].kind, Kind::Trait(_)));
        let source = self.find(words(stem).last().unwrap_or_default(), at);
        let variants: Vec<_> = source.flat_map(|at| variants_of(&self.parts[at])).collect();
        let is_variant = self.variants.contains(original.as_str());
        let if_mentioned = both(name).map(Need::Mention);
        if original == "*" && !variants.is_empty() {
            variants.into_iter().cloned().map(Need::Mention).collect()
        } else if targets.is_empty() && !is_variant {
            // It may be a trait, which is used without being named. The compiler will say.
            vec![Need::Nothing]
        } else if name == "_" || name == original && !is_module && !is_variant {
            vec![Need::All(vec![targets])]
        } else if is_trait {
            [Need::All(vec![targets])].into_iter().chain(if_mentioned).collect()
        } else {
            if_mentioned.into()
        }
    }

    /// Whether an import can refer to this part.
    fn is_definition(&self, at: usize) -> bool {
        let part = &self.parts[at];
        match &part.kind {
            Kind::Import(import) => import.original != part.name,
            Kind::Call(_) => false,
            _ => part.parent.is_some_and(|parent| {
                matches!(self.parts[parent].kind, Kind::Module | Kind::Call(_))
            }),
        }
    }
}

fn variants_of(part: &Part) -> &[String] {
    match &part.kind {
        Kind::Type(variants) => variants,
        _ => &[],
    }
}
